//! Inserting rows, and the engine's values as cells.

use rusqlite::types::Value as Cell;
use rusqlite::{Connection, Statement, ToSql};
use serde::Serialize;
use wherefore::{News, Subject, Value};

/// A prepared insert into one table.
pub(super) struct Table<'a>(Statement<'a>);

impl<'a> Table<'a> {
    pub fn open(database: &'a Connection, name: &str) -> rusqlite::Result<Self> {
        let columns = database.prepare(&format!("SELECT * FROM {name}"))?.column_count();
        database.prepare(&format!("INSERT INTO {name} VALUES ({})", vec!["?"; columns].join(", "))).map(Self)
    }

    /// Returns the row's id. A null in an `id` column takes the next one.
    pub fn add(&mut self, cells: &[&dyn ToSql]) -> rusqlite::Result<i64> {
        self.0.insert(cells)
    }
}

/// The word that JSON replies use for a status, a source or the like.
pub(super) fn word(value: impl Serialize) -> String {
    match serde_json::to_value(value) {
        Ok(serde_json::Value::String(word)) => word,
        _ => String::new(),
    }
}

/// Six decimal places, so that 0.6 is not shown as 0.60000002384.
pub(super) fn real(value: f32) -> f64 {
    (f64::from(value) * 1e6).round() / 1e6
}

pub(super) fn cell(value: &Value) -> Cell {
    match value {
        Value::Flag(flag) => Cell::Integer((*flag).into()),
        Value::Number(number) => Cell::Real(*number),
        other => Cell::Text(other.to_string()),
    }
}

pub(super) fn version(news: News) -> u32 {
    news.version().map_or(0, u32::from)
}

pub(super) fn split(subject: Subject) -> (Option<wherefore::Entity>, Option<News>) {
    match subject {
        Subject::Entity(entity) => (Some(entity), None),
        Subject::News(news) => (None, Some(news)),
        _ => (None, None),
    }
}

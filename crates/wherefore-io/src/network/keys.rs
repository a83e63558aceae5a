//! The attributes that a graph file declares for its nodes or its edges, or that its records turn out to have.

use std::collections::HashMap;

use super::columns::{self, Column, MOST_COLUMNS, Meaning, Vocabulary};
use super::fold;
use super::number::Decimals;
use super::record::Record;
use crate::Error;
use crate::error::excerpt;

/// A default is copied for every element, so a long one would make a small file slow.
const MOST_DEFAULT_BYTES: usize = 64 << 10;

/// One element's values, by the position of their column.
pub(super) type Values = HashMap<usize, String>;

#[derive(Default)]
pub(super) struct Key {
    title: String,
    default: String,
    pub is_text: bool,
    pub is_ignored: bool,
}

pub(super) struct Keys {
    vocabulary: &'static Vocabulary,
    /// By the id under which each was declared.
    positions: HashMap<String, usize>,
    keys: Vec<Key>,
    /// Worked out at first use, and again after a later declaration.
    columns: Vec<Column>,
}

impl Keys {
    pub fn new(vocabulary: &'static Vocabulary) -> Self {
        Self { vocabulary, positions: HashMap::new(), keys: Vec::new(), columns: Vec::new() }
    }

    /// Keys with one title share a column: NetworkX declares `weight` once for each type of number that it meets.
    pub fn declare(&mut self, id: &str, title: &str, default: String, line: usize) -> Result<(), Error> {
        if self.positions.len() == MOST_COLUMNS {
            return Err(Error::limit(line, format!("the file has more than the limit of {MOST_COLUMNS} attributes")));
        }
        let position = self.column(title);
        self.positions.insert(id.to_owned(), position);
        if !default.is_empty() {
            self.keys[position].default = default;
        }
        if self.keys.iter().map(|key| key.default.len()).sum::<usize>() > MOST_DEFAULT_BYTES {
            return Err(Error::limit(line, format!("the defaults pass the limit of {} KiB", MOST_DEFAULT_BYTES >> 10)));
        }
        Ok(())
    }

    /// The one that was declared under this id, to change how it is read.
    pub fn declared(&mut self, id: &str) -> Option<&mut Key> {
        let position = *self.positions.get(id)?;
        self.columns.clear();
        self.keys.get_mut(position)
    }

    pub fn has_title(&self, title: &str) -> bool {
        self.keys.iter().any(|key| key.title == title)
    }

    /// The position of the column with this title, which is added if need be.
    pub fn column(&mut self, title: &str) -> usize {
        let title = fold(title);
        self.keys.iter().position(|held| held.title == title).unwrap_or_else(|| {
            self.keys.push(Key { title, ..Key::default() });
            self.keys.len() - 1
        })
    }

    /// The position of the column that a value refers to by its key.
    pub fn find(&self, id: &str, line: usize) -> Result<usize, Error> {
        let position = self.positions.get(id).copied();
        position.ok_or_else(|| Error::invalid(line, format!("the attribute {} is used but not declared", excerpt(id))))
    }

    /// For formats without declarations, in which each value comes with its title.
    pub fn titled(&mut self, fields: Vec<(String, String)>, line: usize) -> Result<Values, Error> {
        let mut values = Values::new();
        for (title, value) in fields {
            if !self.positions.contains_key(&title) {
                self.declare(&title, &title, String::new(), line)?;
            }
            values.insert(self.find(&title, line)?, value);
        }
        Ok(values)
    }

    /// Hands `read` an element's values, over the defaults.
    pub fn with_record<T>(
        &mut self,
        given: Values,
        line: usize,
        read: impl FnOnce(&Record<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if self.columns.len() != self.keys.len() {
            let titles: Vec<String> = self.keys.iter().map(|key| key.title.clone()).collect();
            self.columns = columns::without_identity(columns::interpret(&titles, self.vocabulary, line)?);
            for (column, key) in self.columns.iter_mut().zip(&self.keys) {
                column.is_text = key.is_text;
                column.meaning = if key.is_ignored { Some(Meaning::Ignored) } else { column.meaning };
            }
        }
        let mut values: Vec<String> = self.keys.iter().map(|key| key.default.clone()).collect();
        for (position, value) in given {
            values[position] = value;
        }
        read(&Record { columns: &self.columns, values: &values, decimals: Decimals::Customary('.'), line })
    }
}

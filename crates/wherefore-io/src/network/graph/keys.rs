//! The attributes that a graph file declares for its nodes or its edges.

use std::collections::HashMap;

use super::markup::Element;
use crate::Error;
use crate::error::excerpt;
use crate::network::columns::{self, Column, MOST_COLUMNS, Vocabulary};
use crate::network::fold;
use crate::network::number::Decimals;
use crate::network::record::Record;

/// A default is copied for every element, so a long one would make a small file slow.
const MOST_DEFAULT_BYTES: usize = 64 << 10;

pub(super) struct Keys {
    vocabulary: &'static Vocabulary,
    positions: HashMap<String, usize>,
    titles: Vec<String>,
    defaults: Vec<String>,
    /// Worked out at first use, and again after a later declaration.
    columns: Vec<Column>,
}

impl Keys {
    pub fn new(vocabulary: &'static Vocabulary) -> Self {
        Self { vocabulary, positions: HashMap::new(), titles: Vec::new(), defaults: Vec::new(), columns: Vec::new() }
    }

    /// Keys with one title share a column: NetworkX declares `weight` once for each type of number that it meets.
    pub fn declare(&mut self, id: &str, title: &str, default: String, line: usize) -> Result<(), Error> {
        if self.positions.len() == MOST_COLUMNS {
            return Err(Error::limit(
                line,
                format!("the file declares more than the limit of {MOST_COLUMNS} attributes"),
            ));
        }
        let position = self.column(title);
        self.positions.insert(id.to_owned(), position);
        if !default.is_empty() {
            self.defaults[position] = default;
        }
        if self.defaults.iter().map(String::len).sum::<usize>() > MOST_DEFAULT_BYTES {
            return Err(Error::limit(line, format!("the defaults pass the limit of {} KiB", MOST_DEFAULT_BYTES >> 10)));
        }
        Ok(())
    }

    /// The position of the column with this title, which is added if need be.
    pub fn column(&mut self, title: &str) -> usize {
        let title = fold(title);
        self.titles.iter().position(|held| *held == title).unwrap_or_else(|| {
            self.titles.push(title);
            self.defaults.push(String::new());
            self.titles.len() - 1
        })
    }

    /// The position of the column that a value refers to by its key.
    pub fn find(&self, id: &str, line: usize) -> Result<usize, Error> {
        let position = self.positions.get(id).copied();
        position.ok_or_else(|| Error::invalid(line, format!("the attribute {} is used but not declared", excerpt(id))))
    }

    /// Hands `read` the element's values, given by position, over the defaults.
    pub fn with_record<T>(
        &mut self,
        element: &Element,
        given: HashMap<usize, String>,
        read: impl FnOnce(&Record<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if self.columns.len() != self.titles.len() {
            self.columns = columns::without_identity(columns::interpret(&self.titles, self.vocabulary, element.line)?);
        }
        let mut values = self.defaults.clone();
        for (position, value) in given {
            values[position] = value;
        }
        read(&Record {
            columns: &self.columns,
            values: &values,
            decimals: Decimals::Customary('.'),
            line: element.line,
        })
    }
}

//! A table of content: entries in order of name, found by name or by their typed id.

use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;

use crate::ground::error::{Error, Result};
use crate::ground::names::fold;
use crate::ground::numbers::ContentId;

/// Entries are sorted by name, so the order of files changes nothing, and additions keep the order of the rest.
#[derive(Debug)]
pub(crate) struct Table<I, T> {
    what: &'static str,
    names: Vec<String>,
    entries: Vec<T>,
    ids: FxHashMap<String, I>,
    former_names: FxHashMap<String, I>,
}

impl<I: ContentId, T: Default> Table<I, T> {
    /// Blank entries for `names`, which are folded, sorted and distinct. Entries can then refer to one another.
    pub(super) fn blank(what: &'static str, names: Vec<String>) -> Self {
        let ids = names.iter().cloned().zip((0..).map(I::at)).collect();
        let entries = names.iter().map(|_| T::default()).collect();
        Table { what, names, entries, ids, former_names: FxHashMap::default() }
    }
}

impl<I: ContentId, T: Default> Default for Table<I, T> {
    fn default() -> Self {
        Table::blank("name", Vec::new())
    }
}

impl<I: ContentId, T> Table<I, T> {
    pub(crate) fn get(&self, name: &str) -> Option<I> {
        self.ids.get(name).or_else(|| self.ids.get(&*fold(name))).copied()
    }

    pub(crate) fn find(&self, name: &str) -> Result<I> {
        self.get(name).ok_or_else(|| Error::unknown(self.what, name, self.names()))
    }

    /// Finds a name from a save, which content may since have changed with `was`.
    pub(crate) fn get_saved(&self, name: &str) -> Option<I> {
        self.get(name).or_else(|| self.former_names.get(name).copied())
    }

    pub(super) fn add_former_name(&mut self, name: String, id: I) -> Result<()> {
        if self.get_saved(&name).is_some() {
            return Err(Error::invalid(format!("`was` names `{name}`, which another {} still uses", self.what)));
        }
        self.former_names.insert(name, id);
        Ok(())
    }

    pub(crate) fn what(&self) -> &'static str {
        self.what
    }

    pub(crate) fn name(&self, id: I) -> &str {
        &self.names[id.index()]
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = I> + use<I, T> {
        (0..self.len()).map(I::at)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        self.ids().zip(&self.entries)
    }
}

impl<I: ContentId, T> Index<I> for Table<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.entries[id.index()]
    }
}

impl<I: ContentId, T> IndexMut<I> for Table<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.entries[id.index()]
    }
}

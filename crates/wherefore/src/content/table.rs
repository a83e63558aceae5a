//! A table of content: entries in order of name, found by name or by small index.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::{Index, IndexMut};

use crate::ground::error::{Error, Result};
use crate::ground::names::fold;

/// Entries are sorted by name, so the order of files changes nothing, and additions keep the order of the rest.
#[derive(Debug)]
pub(crate) struct Table<T> {
    what: &'static str,
    names: Vec<String>,
    entries: Vec<T>,
    positions: HashMap<String, u16, BuildHasherDefault<NameHasher>>,
    former_names: HashMap<String, u16>,
}

/// FNV-1a: names are short and come from the game's own content, so speed matters more than resisting collisions.
#[derive(Default)]
struct NameHasher(u64);

impl Hasher for NameHasher {
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26)
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, byte| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3));
    }
}

impl<T: Default> Table<T> {
    /// Blank entries for `names`, which are folded, sorted and distinct. Entries can then refer to one another.
    pub(super) fn blank(what: &'static str, names: Vec<String>) -> Table<T> {
        let positions = names.iter().cloned().zip(0..).collect();
        let entries = names.iter().map(|_| T::default()).collect();
        Table { what, names, entries, positions, former_names: HashMap::new() }
    }
}

impl<T: Default> Default for Table<T> {
    fn default() -> Self {
        Table::blank("name", Vec::new())
    }
}

impl<T> Table<T> {
    pub(crate) fn get(&self, name: &str) -> Option<u16> {
        self.positions.get(name).or_else(|| self.positions.get(&*fold(name))).copied()
    }

    pub(crate) fn find(&self, name: &str) -> Result<u16> {
        self.get(name).ok_or_else(|| Error::unknown(self.what, name, self.names()))
    }

    /// Finds a name from a save, which content may since have changed with `was`.
    pub(crate) fn get_saved(&self, name: &str) -> Option<u16> {
        self.get(name).or_else(|| self.former_names.get(name).copied())
    }

    pub(super) fn add_former_name(&mut self, name: String, index: u16) -> Result<()> {
        if self.get_saved(&name).is_some() {
            return Err(Error::invalid(format!("`was` names `{name}`, which another {} still uses", self.what)));
        }
        self.former_names.insert(name, index);
        Ok(())
    }

    pub(crate) fn what(&self) -> &'static str {
        self.what
    }

    pub(crate) fn name(&self, index: u16) -> &str {
        &self.names[usize::from(index)]
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (u16, &T)> {
        (0..).zip(&self.entries)
    }
}

impl<T> Index<u16> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u16) -> &T {
        &self.entries[usize::from(index)]
    }
}

impl<T> IndexMut<u16> for Table<T> {
    fn index_mut(&mut self, index: u16) -> &mut T {
        &mut self.entries[usize::from(index)]
    }
}

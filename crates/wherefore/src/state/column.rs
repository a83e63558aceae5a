//! One more value for each of some rows, which takes no room while all have the same.

use super::rows::{allocated, make_room};

#[derive(Clone, Debug, Default)]
pub(super) struct Column<T> {
    /// What every row has while `each` is empty.
    same: T,
    each: Vec<T>,
}

impl<T: Copy + PartialEq> Column<T> {
    pub(super) const fn of(same: T) -> Column<T> {
        Column { same, each: Vec::new() }
    }

    #[inline]
    pub(super) fn get(&self, position: usize) -> T {
        *self.each.get(position).unwrap_or(&self.same)
    }

    /// The one value that all rows are known to have.
    #[inline]
    pub(super) fn same(&self) -> Option<T> {
        self.each.is_empty().then_some(self.same)
    }

    /// `rows` is how many there are.
    #[inline]
    pub(super) fn set(&mut self, position: usize, value: T, rows: usize) {
        if self.get(position) != value {
            self.each.resize(rows, self.same);
            self.each[position] = value;
        }
    }

    /// `rows` is how many there were before it.
    #[inline]
    pub(super) fn insert(&mut self, position: usize, value: T, rows: usize) {
        if rows == 0 {
            self.same = value;
        } else if self.same() != Some(value) {
            self.each.resize(rows, self.same);
            make_room(&mut self.each);
            self.each.insert(position, value);
        }
    }

    pub(super) fn remove(&mut self, position: usize) {
        if position < self.each.len() {
            self.each.remove(position);
        }
    }

    /// Frees its room, if all rows have come to have the same value again.
    pub(super) fn compact(&mut self) {
        if let Some((first, rest)) = self.each.split_first()
            && rest.iter().all(|value| value == first)
        {
            *self = Column::of(*first);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        allocated(&self.each)
    }
}

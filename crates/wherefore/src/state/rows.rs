//! What the short, sorted lists of rows in a mind have in common.

use std::ops::Range;

/// Where the rows with `key` are, in `rows` sorted by it. Short lists are quicker to count than to halve.
#[inline]
pub(super) fn run_of<T, K: Ord>(rows: &[T], key: K, key_of: impl Fn(&T) -> K) -> Range<usize> {
    let start = if rows.len() <= 12 {
        rows.iter().map(|row| usize::from(key_of(row) < key)).sum()
    } else {
        rows.partition_point(|row| key_of(row) < key)
    };
    start..start + rows[start..].iter().take_while(|row| key_of(row) == key).count()
}

/// Inserts a row after those with the same key, and returns its position.
#[inline]
pub(super) fn insert_in_order<T, K: Ord>(rows: &mut Vec<T>, row: T, key_of: impl Fn(&T) -> K) -> usize {
    // Minds are many and small, so they grow by a half and not by doubling.
    if rows.len() == rows.capacity() {
        rows.reserve_exact((rows.len() / 2).max(4));
    }
    let key = key_of(&row);
    if rows.last().is_none_or(|last| key_of(last) <= key) {
        rows.push(row);
        return rows.len() - 1;
    }
    let position = rows.partition_point(|other| key_of(other) <= key);
    rows.insert(position, row);
    position
}

/// The bytes that `rows` has allocated.
pub(super) fn allocated<T>(rows: &Vec<T>) -> usize {
    rows.capacity() * size_of::<T>()
}

//! What the short, sorted lists of rows in a mind have in common.

use std::ops::Range;

use smallvec::SmallVec;

/// Where the rows with `key` are, in `rows` sorted by it. Short lists are quicker to count than to halve.
#[inline]
pub(super) fn run_of<T, K: Ord>(rows: &[T], key: K, key_of: impl Fn(&T) -> K) -> Range<usize> {
    let start = if rows.len() <= 12 {
        rows.iter().map(|row| usize::from(key_of(row) < key)).sum()
    } else {
        halve(rows, |row| key_of(row) < key)
    };
    start..start + rows[start..].iter().take_while(|row| key_of(row) == key).count()
}

/// As `partition_point`, for rows that there are some of. It is small enough to be inlined.
#[inline(always)]
fn halve<T>(rows: &[T], is_before: impl Fn(&T) -> bool) -> usize {
    let (mut start, mut size) = (0, rows.len());
    while size > 1 {
        let middle = start + size / 2;
        start = std::hint::select_unpredictable(is_before(&rows[middle]), middle, start);
        size -= size / 2;
    }
    start + usize::from(is_before(&rows[start]))
}

/// Makes room for one more. Minds are many, so past their first few rows they grow by a little and do not double.
#[inline]
pub(super) fn make_room<T>(rows: &mut Vec<T>) {
    if rows.len() == rows.capacity() {
        rows.reserve_exact(if rows.len() < 32 { rows.len().clamp(1, 8) } else { rows.len().next_power_of_two() / 8 });
    }
}

/// Frees the room that is not in use, if that is most of it.
#[inline]
pub(super) fn trim<T>(rows: &mut Vec<T>) {
    if rows.capacity() > 2 * rows.len() {
        rows.shrink_to_fit();
    }
}

/// Inserts a row after those with the same key, and returns its position.
#[inline]
pub(super) fn insert_in_order<T, K: Ord>(rows: &mut Vec<T>, row: T, key_of: impl Fn(&T) -> K) -> usize {
    make_room(rows);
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
/// The same beyond its own place.
pub(super) fn spilled<T, const INLINE: usize>(rows: &SmallVec<[T; INLINE]>) -> usize {
    if rows.spilled() { rows.capacity() * size_of::<T>() } else { 0 }
}
/// Reads something from each line of the cache that `rows` lie in, unless they are very many, so that all are fetched
/// from memory together.
#[inline]
pub(super) fn touch<T>(rows: &[T], read: impl Fn(&T) -> u32) -> u32 {
    const LINE: usize = 64;
    let rows = if size_of_val(rows) <= 32 * LINE { rows } else { &[] };
    let lines = rows.chunks((LINE / size_of::<T>()).max(1));
    lines.fold(rows.last().map_or(0, &read), |any, line| any | read(&line[0]))
}

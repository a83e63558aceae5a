//! One byte of each thought's actor, target and kind, so that a mind is searched eight thoughts at a time.

use crate::state::rows::{allocated, touch};

#[derive(Clone, Copy)]
pub(super) enum Plane {
    Actor,
    Target,
    Kind,
}

/// One in each byte.
const ONES: u64 = u64::from_le_bytes([1; 8]);

/// Each word has the tags of eight thoughts in one plane, the first in its lowest byte.
#[derive(Clone, Debug, Default)]
pub(super) struct Tags(Vec<[u64; 3]>);

/// How many thoughts are searched at a time.
pub(super) const BLOCK: usize = 128;

/// One bit for each byte of `word` that is `tag`.
#[inline]
fn matches(word: u64, tag: u8) -> u64 {
    let (different, low) = (word ^ (u64::from(tag) * ONES), 0x7f * ONES);
    let zeros = !(((different & low) + low) | different | low);
    // The product gathers the top bit of each byte into the top byte.
    (zeros >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

impl Tags {
    /// One bit for each thought that has the tag, in the block that begins at `start`. `rows` is how many there are in
    /// all. Different entities can have one tag, so each must still be checked.
    #[inline]
    pub(super) fn find(&self, plane: Plane, tag: u8, start: usize, rows: usize) -> u128 {
        let half = |start: usize| {
            let words = self.0.get(start / 8..).unwrap_or_default().iter().zip(0..8);
            let found = words.fold(0, |found, (word, place)| found | matches(word[plane as usize], tag) << (8 * place));
            if rows < start + 64 { found & ((1 << rows.saturating_sub(start)) - 1) } else { found }
        };
        u128::from(half(start)) | if rows > start + 64 { u128::from(half(start + 64)) << 64 } else { 0 }
    }

    #[inline]
    pub(super) fn has(&self, plane: Plane, tag: u8, rows: usize) -> bool {
        let is_in = |(words, start): (&[u64; 3], usize)| {
            start + (matches(words[plane as usize], tag).trailing_zeros() as usize) < rows.min(start + 8)
        };
        self.0.iter().zip((0..).step_by(8)).any(is_in)
    }

    #[inline]
    pub(super) fn touch(&self) -> u32 {
        touch(&self.0, |words| words[0] as u32)
    }

    #[inline]
    pub(super) fn get(&self, plane: Plane, position: usize) -> u8 {
        (self.0[position / 8][plane as usize] >> (position % 8 * 8)) as u8
    }

    /// `rows` is how many there were before it.
    #[inline]
    pub(super) fn insert(&mut self, position: usize, tags: [u8; 3], rows: usize) {
        if rows == 8 * self.0.len() {
            if self.0.len() == self.0.capacity() {
                self.0.reserve_exact((self.0.len() / 4).max(2));
            }
            self.0.push([0; 3]);
        }
        let (mut carried, mut shift) = (tags.map(u64::from), position % 8 * 8);
        for words in &mut self.0[position / 8..] {
            for (word, carried) in words.iter_mut().zip(&mut carried) {
                let (kept, last) = (*word & ((1 << shift) - 1), *word >> 56);
                *word = kept | *carried << shift | (*word ^ kept) << 8;
                *carried = last;
            }
            shift = 0;
        }
    }

    /// `rows` is how many there are without it.
    pub(super) fn remove(&mut self, position: usize, rows: usize) {
        let mut shift = position % 8 * 8;
        for index in position / 8..self.0.len() {
            let following = self.0.get(index + 1).copied().unwrap_or_default();
            for (word, following) in self.0[index].iter_mut().zip(following) {
                *word = (*word & ((1 << shift) - 1)) | *word >> shift >> 8 << shift | following << 56;
            }
            shift = 0;
        }
        self.0.truncate(rows.div_ceil(8));
    }

    pub(super) fn bytes(&self) -> usize {
        allocated(&self.0)
    }
}

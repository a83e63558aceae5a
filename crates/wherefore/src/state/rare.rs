//! What few rows have, kept out of the way of those that do not.

use std::ops::Deref;

pub(crate) trait Blank: Default + 'static {
    const BLANK: &'static Self;
}

/// It reads as blank, and allocates nothing, until it is first written to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rare<T>(Option<Box<T>>);

impl<T> Rare<T> {
    /// `value`, unless it `is_blank`.
    pub(crate) fn unless(is_blank: bool, value: T) -> Rare<T> {
        Rare((!is_blank).then(|| Box::new(value)))
    }

    #[inline]
    pub(crate) fn written(&mut self) -> Option<&mut T> {
        self.0.as_deref_mut()
    }

    /// Its own size if it has been written, and what `inside` finds in it.
    pub(super) fn bytes(&self, inside: impl FnOnce(&T) -> usize) -> usize {
        self.0.as_deref().map_or(0, |value| size_of::<T>() + inside(value))
    }
}

impl<T: Blank> Deref for Rare<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.0.as_deref().unwrap_or(T::BLANK)
    }
}

impl<T: Blank> Rare<T> {
    #[inline]
    pub(crate) fn write(&mut self) -> &mut T {
        self.0.get_or_insert_default()
    }
}

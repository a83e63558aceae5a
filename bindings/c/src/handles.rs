//! Handles are serial numbers in the shape of pointers, so a stale one is looked up and missed, never followed.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use crate::status::{Refusal, Result, WHEREFORE_ERROR_HANDLE};

/// Shared by all registries, so that a handle of one type is not also a handle of another.
static NEXT_SERIAL: AtomicUsize = AtomicUsize::new(1);

pub(crate) struct Registry<T> {
    noun: &'static str,
    living: RwLock<BTreeMap<usize, Arc<T>>>,
}

impl<T> Registry<T> {
    pub(crate) const fn new(noun: &'static str) -> Self {
        Registry { noun, living: RwLock::new(BTreeMap::new()) }
    }

    pub(crate) fn insert(&self, value: T) -> *mut T {
        let mut living = self.living.write().unwrap_or_else(PoisonError::into_inner);
        // On a 32-bit machine the count can wrap round to a serial that is still in use.
        loop {
            let serial = NEXT_SERIAL.fetch_add(1, Ordering::Relaxed);
            if let (Entry::Vacant(vacant), 1..) = (living.entry(serial), serial) {
                vacant.insert(Arc::new(value));
                return std::ptr::without_provenance_mut(serial);
            }
        }
    }

    /// The value stays alive for the caller even if another thread frees the handle meanwhile.
    pub(crate) fn get(&self, handle: *const T) -> Result<Arc<T>> {
        let living = self.living.read().unwrap_or_else(PoisonError::into_inner);
        living.get(&handle.addr()).cloned().ok_or_else(|| self.refusal(handle))
    }

    pub(crate) fn remove(&self, handle: *const T) -> Result<()> {
        let removed = self.living.write().unwrap_or_else(PoisonError::into_inner).remove(&handle.addr());
        removed.map(drop).ok_or_else(|| self.refusal(handle))
    }

    fn refusal(&self, handle: *const T) -> Refusal {
        let fault = if handle.is_null() { "is null" } else { "has been freed, or never was one" };
        Refusal::new(WHEREFORE_ERROR_HANDLE, format!("the {} {fault}", self.noun))
    }
}

//! Where results are laid out for C to read.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char};
use std::sync::{Mutex, PoisonError};

use bumpalo::Bump;
use wherefore::Value;

use crate::status::c_string;
use crate::values::{WHEREFORE_VALUE_FLAG, WHEREFORE_VALUE_NUMBER, WHEREFORE_VALUE_TEXT, WhereforeValue};

/// Names that a world has handed out, so that per-frame calls return text that nobody has to free.
#[derive(Default)]
pub(crate) struct Names(Mutex<BTreeMap<String, CString>>);

impl Names {
    /// The same name always gives the same address.
    pub(crate) fn keep(&self, name: &str) -> *const c_char {
        let mut names = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match names.get(name) {
            Some(kept) => kept.as_ptr(),
            None => names.entry(name.to_owned()).or_insert(c_string(name)).as_ptr(),
        }
    }
}

/// What is put here stays at its address until the arena is dropped.
pub(crate) struct Store<'a> {
    pub(crate) arena: Bump,
    names: &'a Names,
}

impl<'a> Store<'a> {
    /// It allocates nothing until something is put in it.
    pub(crate) fn new(names: &'a Names) -> Store<'a> {
        Store { arena: Bump::new(), names }
    }

    pub(crate) fn name(&self, name: &str) -> *const c_char {
        self.names.keep(name)
    }

    /// With a NUL after them.
    pub(crate) fn bytes(&self, bytes: &[u8]) -> *const u8 {
        let copy = self.arena.alloc_slice_fill_copy(bytes.len() + 1, 0);
        copy[..bytes.len()].copy_from_slice(bytes);
        copy.as_ptr()
    }

    pub(crate) fn text(&self, text: &str) -> *const c_char {
        if text.contains('\0') { self.bytes(c_string(text).as_bytes()) } else { self.bytes(text.as_bytes()) }.cast()
    }

    pub(crate) fn place<T>(&self, value: T) -> *const T {
        self.arena.alloc(value)
    }

    pub(crate) fn list<T, U>(&self, items: &[T], mut lay_out: impl FnMut(&T) -> U) -> *const U {
        self.arena.alloc_slice_fill_with(items.len(), |index| lay_out(&items[index])).as_ptr()
    }

    pub(crate) fn value(&self, value: &Value) -> WhereforeValue {
        let unset = WhereforeValue::UNSET;
        match value {
            Value::Flag(flag) => WhereforeValue { kind: WHEREFORE_VALUE_FLAG, flag: *flag, ..unset },
            Value::Number(number) => WhereforeValue { kind: WHEREFORE_VALUE_NUMBER, number: *number, ..unset },
            Value::Text(text) => WhereforeValue { kind: WHEREFORE_VALUE_TEXT, text: self.text(text), ..unset },
            _ => unset,
        }
    }
}

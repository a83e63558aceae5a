//! What JavaScript needs and C does not: an allocator for its arguments, and a way to be a predicate.

use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::ffi::{c_char, c_void};

use crate::host::WhereforeWorld;
use crate::predicates::wherefore_define;
use crate::status::WhereforeStatus;
use crate::values::WhereforeValue;

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), align_of::<u64>()).ok()
}

/// `size` zeroed bytes, or null.
#[unsafe(no_mangle)]
extern "C" fn wherefore_allocate(size: usize) -> *mut u8 {
    layout(size).map_or(std::ptr::null_mut(), |layout| unsafe { alloc_zeroed(layout) })
}

/// Takes back what `wherefore_allocate` gave for the same `size`.
#[unsafe(no_mangle)]
unsafe extern "C" fn wherefore_release(pointer: *mut u8, size: usize) {
    if let Some(layout) = layout(size) {
        unsafe { dealloc(pointer, layout) }
    }
}

#[link(wasm_import_module = "game")]
unsafe extern "C" {
    fn wherefore_call_predicate(context: *mut c_void, arguments: *const WhereforeValue, count: usize) -> f64;
}

/// Defines a predicate that calls the module's one import, with a `context` that says which is meant.
#[unsafe(no_mangle)]
unsafe extern "C" fn wherefore_define_imported(
    world: *mut WhereforeWorld,
    name: *const c_char,
    context: *mut c_void,
) -> WhereforeStatus {
    unsafe { wherefore_define(world, name, Some(wherefore_call_predicate), context) }
}

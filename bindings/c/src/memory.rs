//! JavaScript has no allocator of its own inside a WebAssembly module, so it borrows this one for its arguments.

use std::alloc::{Layout, alloc_zeroed, dealloc};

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

//! Checks what the caller passes, before anything is changed.

use std::ffi::{CStr, c_char};
use std::ptr::NonNull;

use crate::status::{Refusal, Result};

/// No struct will grow to this many bytes, so a larger `size` was never set.
const LARGEST_STRUCT: usize = 4096;

fn null(name: &str) -> Refusal {
    Refusal::argument(format!("`{name}` is null"))
}

pub(crate) fn utf8<'a>(name: &str, bytes: &'a [u8]) -> Result<&'a str> {
    let refusal = |error: std::str::Utf8Error| format!("`{name}` is not UTF-8 at byte {}", error.valid_up_to());
    str::from_utf8(bytes).map_err(|error| Refusal::argument(refusal(error)))
}

pub(crate) unsafe fn text<'a>(name: &str, pointer: *const c_char) -> Result<&'a str> {
    unsafe { optional_text(name, pointer) }?.ok_or_else(|| null(name))
}

pub(crate) unsafe fn optional_text<'a>(name: &str, pointer: *const c_char) -> Result<Option<&'a str>> {
    (!pointer.is_null()).then(|| utf8(name, unsafe { CStr::from_ptr(pointer) }.to_bytes())).transpose()
}

fn vet_array<T>(name: &str, pointer: *const T, count: usize) -> Result<NonNull<T>> {
    if count == 0 {
        return Ok(NonNull::dangling());
    }
    if !pointer.is_aligned() || count > isize::MAX as usize / size_of::<T>() {
        return Err(Refusal::argument(format!("`{name}` is not an array of {count}")));
    }
    NonNull::new(pointer.cast_mut()).ok_or_else(|| null(name))
}

pub(crate) unsafe fn array<'a, T>(name: &str, pointer: *const T, count: usize) -> Result<&'a [T]> {
    Ok(unsafe { std::slice::from_raw_parts(vet_array(name, pointer, count)?.as_ptr(), count) })
}

/// What `read` makes of each item of an array.
pub(crate) unsafe fn each<'a, T: 'a, U>(
    name: &str,
    pointer: *const T,
    count: usize,
    read: impl FnMut(&'a T) -> Result<U>,
) -> Result<Vec<U>> {
    unsafe { array(name, pointer, count) }?.iter().map(read).collect()
}

/// Zeroes an array of numbers, which the caller need not have initialised.
pub(crate) unsafe fn room<'a, T: Copy>(name: &str, pointer: *mut T, count: usize) -> Result<&'a mut [T]> {
    let start = vet_array(name, pointer, count)?;
    unsafe {
        start.write_bytes(0, count);
        Ok(std::slice::from_raw_parts_mut(start.as_ptr(), count))
    }
}

/// The value that a constant stands for, by its position.
pub(crate) fn constant<T: Copy>(name: &str, number: u32, values: &[T]) -> Result<T> {
    values.get(number as usize).copied().ok_or_else(|| Refusal::argument(format!("{number} is no `{name}` constant")))
}

/// The reverse of [`constant`]. The generator lists every value, so there always is one.
pub(crate) fn position<T: PartialEq>(value: &T, values: &[T]) -> u32 {
    values.iter().take_while(|known| *known != value).count() as u32
}

/// A struct that later releases may lengthen. A new field must start at or past the old `size_of`, not in padding.
///
/// # Safety
/// It is `repr(C)`, starts with `size: usize`, and is valid when all zero.
pub(crate) unsafe trait Growing: Sized {
    /// Its size in the first release that had it.
    const FIRST_SIZE: usize = size_of::<Self>();
}

unsafe fn stated_size<T: Growing>(name: &str, pointer: *const T) -> Result<usize> {
    if pointer.is_null() {
        return Err(null(name));
    }
    let size = unsafe { pointer.cast::<usize>().read_unaligned() };
    if !(T::FIRST_SIZE..=LARGEST_STRUCT).contains(&size) {
        return Err(Refusal::argument(format!("`{name}.size` is {size}; set it to the sizeof its struct")));
    }
    Ok(size)
}

/// Copies a struct in. Fields that the caller's header lacks are zero, and fields that this library lacks must be.
pub(crate) unsafe fn growing<T: Growing>(name: &str, pointer: *const T) -> Result<T> {
    unsafe {
        let size = stated_size(name, pointer)?;
        let known = size.min(size_of::<T>());
        if array(name, pointer.cast::<u8>().add(known), size - known)?.iter().any(|byte| *byte != 0) {
            return Err(Refusal::argument(format!("`{name}` sets a field from a later release of the library")));
        }
        let mut value = std::mem::MaybeUninit::<T>::zeroed();
        value.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(pointer.cast(), known);
        Ok(value.assume_init())
    }
}

/// Where a result goes.
pub(crate) struct Output<T> {
    pointer: *mut T,
    /// The bytes of a `T` that the caller has room for and wants written.
    bytes: std::ops::Range<usize>,
}

impl<T> Output<T> {
    pub(crate) unsafe fn optional(pointer: *mut T) -> Self {
        Output { pointer, bytes: 0..size_of::<T>() }
    }

    pub(crate) unsafe fn required(name: &str, pointer: *mut T) -> Result<Self> {
        if pointer.is_null() { Err(null(name)) } else { Ok(unsafe { Output::optional(pointer) }) }
    }

    /// The caller's `size` is left as it is, and so are fields that this library lacks.
    pub(crate) unsafe fn growing(name: &str, pointer: *mut T) -> Result<Self>
    where
        T: Growing,
    {
        let size = unsafe { stated_size(name, pointer) }?;
        Ok(Output { pointer, bytes: size_of::<usize>()..size.min(size_of::<T>()) })
    }

    pub(crate) fn put(&self, value: T) {
        if !self.pointer.is_null() {
            let (start, length) = (self.bytes.start, self.bytes.len());
            unsafe {
                let source = (&raw const value).cast::<u8>().add(start);
                self.pointer.cast::<u8>().add(start).copy_from_nonoverlapping(source, length);
            }
        }
    }
}

impl<T> Output<*mut T> {
    /// Writes null at once, so that a refused call leaves no stray handle behind.
    pub(crate) unsafe fn handle(name: &str, pointer: *mut *mut T) -> Result<Self> {
        let output = unsafe { Output::required(name, pointer) }?;
        output.put(std::ptr::null_mut());
        Ok(output)
    }
}

//! The wrapping of a save or recording: what it is, its format, its length and its checksum.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::ground::error::{Error, Result};

/// The version of the format that this release writes. It opens this one and all before it.
pub const SAVE_FORMAT: u32 = 1;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Form {
    magic: &'static [u8; 8],
    name: &'static str,
}

pub(crate) const SAVE: Form = Form { magic: b"WHRFSAVE", name: "save" };
pub(crate) const RECORDING: Form = Form { magic: b"WHRFCALL", name: "recording" };

/// Eight bytes of magic, then, little-endian: the format (4), the length of the body (8) and its XXH3 (8).
const HEADER: usize = 28;

/// `fill` appends the body.
pub(crate) fn seal(form: Form, fill: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = vec![0; HEADER];
    fill(&mut bytes);
    let (header, body) = bytes.split_at_mut(HEADER);
    let checksum = xxh3_64_with_seed(body, SAVE_FORMAT.into());
    header.copy_from_slice(
        &[&form.magic[..], &SAVE_FORMAT.to_le_bytes(), &(body.len() as u64).to_le_bytes(), &checksum.to_le_bytes()]
            .concat(),
    );
    bytes
}

/// The body, once it is known to be whole.
pub(crate) fn open(form: Form, bytes: &[u8]) -> Result<&[u8]> {
    let name = form.name;
    let refuse = |message: String| Err(Error::save(message));
    if let Some(other) = [SAVE, RECORDING].iter().find(|other| **other != form && bytes.starts_with(other.magic)) {
        return refuse(format!("this is a {}, not a {name}", other.name));
    }
    if bytes.iter().zip(form.magic).any(|(byte, wanted)| byte != wanted) {
        return refuse(format!("this is not a Wherefore {name}"));
    }
    let Some((header, body)) = bytes.split_at_checked(HEADER) else {
        return refuse(format!("the {name} is truncated: it has only {} bytes", bytes.len()));
    };
    let number = |range: std::ops::Range<usize>| {
        header[range].iter().rev().fold(0_u64, |number, byte| number << 8 | u64::from(*byte))
    };
    let (format, length, checksum) = (number(8..12), number(12..20), number(20..28));
    if format > SAVE_FORMAT.into() {
        return refuse(format!(
            "the {name} has format {format}, from a newer release; this one opens up to format {SAVE_FORMAT}"
        ));
    }
    if (body.len() as u64) < length {
        return refuse(format!("the {name} is truncated: it has {} of its {length} bytes", body.len()));
    }
    if body.len() as u64 > length || format == 0 || xxh3_64_with_seed(body, format) != checksum {
        return refuse(format!("the {name} is corrupted: its checksum does not match"));
    }
    Ok(body)
}

pub(crate) fn put(bytes: &mut Vec<u8>, value: &impl Serialize) {
    // Writing to memory fails only for types that postcard cannot hold, and none is saved.
    *bytes = postcard::to_extend(value, std::mem::take(bytes)).unwrap_or_default();
}

/// Reads one value off the front of `bytes`.
pub(crate) fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).map_err(|error| corrupted(&error.to_string()))?;
    *bytes = rest;
    Ok(value)
}

#[cold]
pub(super) fn corrupted(cause: &str) -> Error {
    Error::save(format!("the data is corrupted: {cause}"))
}

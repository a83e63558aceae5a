//! The wrapping of a save or recording: what it is, its format, its length and its checksum.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::ground::error::{Error, Result};

/// The version of the format that this release writes. It opens this one and all before it.
pub const SAVE_FORMAT: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct FileKind {
    magic: &'static [u8; 8],
    name: &'static str,
}

pub(super) const SAVE: FileKind = FileKind { magic: b"WHRFSAVE", name: "save" };
pub(super) const RECORDING: FileKind = FileKind { magic: b"WHRFCALL", name: "recording" };

/// Eight bytes of magic, then, little-endian: the format (4), the length of the body (8) and its XXH3 (8).
const HEADER: usize = 28;

/// `fill` appends the body.
pub(super) fn seal(kind: FileKind, fill: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = vec![0; HEADER];
    fill(&mut bytes);
    let (header, body) = bytes.split_at_mut(HEADER);
    let checksum = xxh3_64_with_seed(body, SAVE_FORMAT.into());
    header.copy_from_slice(
        &[&kind.magic[..], &SAVE_FORMAT.to_le_bytes(), &(body.len() as u64).to_le_bytes(), &checksum.to_le_bytes()]
            .concat(),
    );
    bytes
}

/// The format and the body, once that is known to be whole.
pub(super) fn open(kind: FileKind, bytes: &[u8]) -> Result<(u32, &[u8])> {
    let name = kind.name;
    let refuse = |message: String| Err(Error::save(message));
    if let Some(other) = [SAVE, RECORDING].iter().find(|other| **other != kind && bytes.starts_with(other.magic)) {
        return refuse(format!("this is a {}, not a {name}", other.name));
    }
    if bytes.iter().zip(kind.magic).any(|(byte, wanted)| byte != wanted) {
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
    Ok((format as u32, body))
}

//! How format 2 lays out bytes, so that it can grow without becoming another format.
//!
//! A body is sections in any order. A section is its name, its rows, and a zero. A row is one more than its length, and
//! then a value in postcard. A section that is missing has no rows, and a row reads as if zeros followed it. So a type
//! can gain a field at its end, as long as zero means what older saves meant: `None`, false, 0 or an empty list.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::ground::error::{Error, Result};
use crate::ground::names::shorten;

/// The most zeros that are left off the end of a row. Leaving them off keeps a row's bytes, and so the hash, the same
/// when its type gains a field that is not in use.
const TRIMMED: usize = 64;
/// The zeros that a row is read with: those left off, and as many again for fields that are newer than it.
const PADDING: [u8; 2 * TRIMMED] = [0; 2 * TRIMMED];

#[cold]
pub(super) fn corrupted(cause: &str) -> Error {
    Error::save(format!("the data is corrupted: {cause}"))
}

#[cold]
fn unreadable(cause: &str) -> Error {
    Error::save(format!("the data is corrupted, or from a newer release: {cause}"))
}

fn put(bytes: &mut Vec<u8>, value: &impl Serialize) {
    match postcard::to_extend(value, std::mem::take(bytes)) {
        Ok(longer) => *bytes = longer,
        // Only a list of unknown length or a value that reports an error could do this, and no saved type has either.
        Err(error) => unreachable!("a saved type cannot be written: {error}"),
    }
}

/// Reads one value off the front of `bytes`.
pub(super) fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).map_err(|error| corrupted(&error.to_string()))?;
    *bytes = rest;
    Ok(value)
}

fn put_row(bytes: &mut Vec<u8>, value: &impl Serialize) {
    // Most rows are short enough for their length to fit in the one byte that is kept for it.
    let start = bytes.len();
    bytes.push(0);
    put(bytes, value);
    let zeros = bytes[start + 1..].iter().rev().take(TRIMMED).take_while(|byte| **byte == 0).count();
    bytes.truncate(bytes.len() - zeros);
    let marker = bytes.len() - start;
    if marker < 0x80 {
        bytes[start] = marker as u8;
    } else {
        let mut long = Vec::new();
        put(&mut long, &(marker as u64));
        bytes.splice(start..=start, long);
    }
}

/// The bytes of the next row, or `None` at the zero that ends a section.
fn take_row<'a>(bytes: &mut &'a [u8]) -> Result<Option<&'a [u8]>> {
    let Some(length) = take::<u64>(bytes)?.checked_sub(1) else { return Ok(None) };
    let row = usize::try_from(length).ok().and_then(|length| bytes.split_off(..length));
    row.map(Some).ok_or_else(|| corrupted("a row is longer than what is left"))
}

fn decode<T: DeserializeOwned>(row: &[u8], scratch: &mut Vec<u8>) -> Result<T> {
    scratch.clear();
    scratch.extend_from_slice(row);
    scratch.extend_from_slice(&PADDING);
    match postcard::take_from_bytes(scratch) {
        Ok((value, rest)) if rest.len() <= PADDING.len() => Ok(value),
        Ok(_) => Err(unreadable("a row has more fields than this release knows")),
        Err(error) => Err(unreadable(&error.to_string())),
    }
}

/// A value of an older type as the newer type that has only grown from it: by fields at its end, or by variants.
pub(super) fn carry<T: DeserializeOwned>(older: &impl Serialize) -> Result<T> {
    let mut bytes = Vec::new();
    put(&mut bytes, older);
    decode(&bytes, &mut Vec::new())
}

pub(super) fn put_section<T: Serialize>(bytes: &mut Vec<u8>, name: &str, rows: impl IntoIterator<Item = T>) {
    stream_section(bytes, name, rows, |_| {});
}

/// Calls `flush` after each row, so that a hash need not hold them all. A section with no rows is left out.
pub(super) fn stream_section<T: Serialize>(
    bytes: &mut Vec<u8>,
    name: &str,
    rows: impl IntoIterator<Item = T>,
    mut flush: impl FnMut(&mut Vec<u8>),
) {
    let mut rows = rows.into_iter().peekable();
    if rows.peek().is_none() {
        return;
    }
    put(bytes, &name);
    for row in rows {
        put_row(bytes, &row);
        flush(bytes);
    }
    bytes.push(0);
}

pub(super) struct Sections<'a>(BTreeMap<&'a str, &'a [u8]>);

impl<'a> Sections<'a> {
    /// Refuses a section that is not `known`, since opening the rest would lose it.
    pub(super) fn split(mut body: &'a [u8], known: &[&str]) -> Result<Sections<'a>> {
        let mut sections = BTreeMap::new();
        while !body.is_empty() {
            let name: &str = take(&mut body)?;
            if !known.contains(&name) || sections.insert(name, body).is_some() {
                return Err(unreadable(&format!("it has an unexpected section {:?}", shorten(name))));
            }
            while take_row(&mut body)?.is_some() {}
        }
        Ok(Sections(sections))
    }

    pub(super) fn rows<T: DeserializeOwned>(&self, name: &str) -> impl Iterator<Item = Result<T>> + use<'a, T> {
        let (mut bytes, mut scratch) = (self.0.get(name).copied().unwrap_or(&[0]), Vec::new());
        // `split` has already walked these rows, so their lengths are sound.
        std::iter::from_fn(move || Some(decode(take_row(&mut bytes).ok()??, &mut scratch))).fuse()
    }

    /// The one row of a section, or a row of zeros.
    pub(super) fn single<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        self.rows(name).next().unwrap_or_else(|| decode(&[], &mut Vec::new()))
    }
}

/// A list within a row, whose items are rows too and can gain fields.
#[derive(Clone)]
pub(in crate::snapshot) struct Rows<T>(pub(super) Vec<T>);

impl<T> Default for Rows<T> {
    fn default() -> Self {
        Rows(Vec::new())
    }
}

impl<T> FromIterator<T> for Rows<T> {
    fn from_iter<I: IntoIterator<Item = T>>(rows: I) -> Self {
        Rows(rows.into_iter().collect())
    }
}

impl<T> IntoIterator for Rows<T> {
    type IntoIter = std::vec::IntoIter<T>;
    type Item = T;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<T: Serialize> Serialize for Rows<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut bytes = Vec::with_capacity(self.0.len() * size_of::<T>());
        for row in &self.0 {
            put_row(&mut bytes, row);
        }
        serializer.serialize_bytes(&bytes)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Rows<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(RowsVisitor(PhantomData))
    }
}

struct RowsVisitor<T>(PhantomData<T>);

impl<T: DeserializeOwned> Visitor<'_> for RowsVisitor<T> {
    type Value = Rows<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("rows")
    }

    fn visit_bytes<E: serde::de::Error>(self, mut bytes: &[u8]) -> Result<Rows<T>, E> {
        let (mut rows, mut scratch) = (Vec::new(), Vec::new());
        while !bytes.is_empty() {
            let row = take_row(&mut bytes).map_err(E::custom)?.ok_or_else(|| E::custom("a list ends early"))?;
            rows.push(decode(row, &mut scratch).map_err(E::custom)?);
        }
        Ok(Rows(rows))
    }
}

#[cfg(test)]
mod tests {
    use super::{Rows, Sections, put_section};

    #[test]
    fn a_row_can_gain_a_field_and_a_body_a_section() {
        let (mut older, mut newer) = (Vec::new(), Vec::new());
        put_section(&mut older, "rows", [(7_u32, Rows(vec![("x".repeat(300),)]))]);
        put_section(&mut newer, "rows", [(7_u32, Rows(vec![("x".repeat(300), None::<u8>)]), 0.0_f32)]);
        assert_eq!(older, newer);
        let sections = Sections::split(&older, &["rows", "more"]).unwrap();
        let (first, inner, last): (u32, Rows<(String, Option<u8>)>, f32) = sections.single("rows").unwrap();
        assert_eq!((first, inner.0, last), (7, vec![("x".repeat(300), None)], 0.0));
        assert_eq!(sections.rows::<u32>("more").count(), 0);
    }

    #[test]
    fn what_a_newer_release_has_added_is_refused_and_not_dropped() {
        let mut bytes = Vec::new();
        put_section(&mut bytes, "rows", [(7_u32, true)]);
        assert!(Sections::split(&bytes, &["other"]).is_err_and(|error| error.to_string().contains("newer release")));
        let read = Sections::split(&bytes, &["rows"]).unwrap().single::<(u32,)>("rows");
        assert!(read.unwrap_err().to_string().contains("newer release"));
    }
}

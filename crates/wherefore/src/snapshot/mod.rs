//! State into bytes and back. A save names the content that it uses, so it opens under patched content.
//!
//! `format2` has the types that are written today, and `writing` and `reading` go between those and the stores. An
//! older format is first upgraded to that one.

mod envelope;
mod flags;
mod format1;
pub(crate) mod format2;
mod legend;
mod reading;
mod rows;
mod writing;

use std::borrow::Cow;

pub use envelope::SAVE_FORMAT;
use format2::recording::{self, Ending, Recording};
use format2::section;
pub(crate) use reading::{ChoiceReader, Loaded};
use rows::{Sections, put_section};
pub(crate) use writing::write_choice;
use xxhash_rust::xxh3::Xxh3;

use crate::content::rulebook::Rulebook;
use crate::ground::error::Result;
use crate::state::State;

pub(crate) fn write(book: &Rulebook, state: &State) -> Vec<u8> {
    envelope::seal(envelope::SAVE, |bytes| {
        put_section(bytes, section::CONTENT, [book.stamp]);
        writing::write(book, state, bytes, |_| {});
    })
}

/// Names are numbered in order of first use, so content that the state does not use leaves no trace.
pub(crate) fn hash(book: &Rulebook, state: &State) -> u64 {
    let (mut hasher, mut bytes) = (Xxh3::new(), Vec::new());
    writing::write(book, state, &mut bytes, |bytes| {
        hasher.update(bytes);
        bytes.clear();
    });
    hasher.update(&bytes);
    hasher.digest()
}

pub(crate) fn read(book: &Rulebook, bytes: &[u8]) -> Result<Loaded> {
    let body = match envelope::open(envelope::SAVE, bytes)? {
        (1, body) => Cow::Owned(format1::upgrade(body)?),
        (_, body) => Cow::Borrowed(body),
    };
    reading::read(book, &Sections::split(&body, &section::ALL)?)
}

pub(crate) fn write_recording(recorded: &Recording, ending: &Ending) -> Vec<u8> {
    envelope::seal(envelope::RECORDING, |bytes| {
        put_section(bytes, recording::ENDING, [ending]);
        put_section(bytes, recording::CONTENT, [&recorded.content]);
        put_section(bytes, recording::START, [&recorded.start]);
        put_section(bytes, recording::STEPS, &recorded.steps);
    })
}

pub(crate) fn read_recording(bytes: &[u8]) -> Result<(Recording, Ending)> {
    let body = match envelope::open(envelope::RECORDING, bytes)? {
        (1, body) => return format1::upgrade_recording(body),
        (_, body) => body,
    };
    let sections = Sections::split(body, &recording::SECTIONS)?;
    let steps = sections.rows(recording::STEPS).collect::<Result<_>>()?;
    let recorded =
        Recording { content: sections.single(recording::CONTENT)?, start: sections.single(recording::START)?, steps };
    Ok((recorded, sections.single(recording::ENDING)?))
}

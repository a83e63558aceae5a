//! Comparing names as people type them.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::error::{Error, Result};
use super::limits;

/// The form in which names are compared: composed, and in lower case.
pub(crate) fn fold(name: &str) -> Cow<'_, str> {
    if name.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return Cow::Borrowed(name);
    }
    // By way of upper case, so that letters with two lower-case forms (σ and ς) meet.
    Cow::Owned(name.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc().collect())
}

pub(crate) fn is_id_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || is_combining_mark(letter)
}

/// The one of `known` that `name` is most likely a slip for.
pub fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = fold(name);
    let length = name.chars().count();
    if length > 64 {
        return None;
    }
    let allowed = length.div_ceil(3).clamp(1, 3);
    known
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= allowed)
        .map(|candidate| (strsim::osa_distance(&name, &fold(candidate)), candidate))
        .filter(|(distance, _)| *distance <= allowed)
        .min()
        .map(|(_, candidate)| candidate)
}

/// Cuts input short for an error message.
pub(crate) fn shorten(text: &str) -> Cow<'_, str> {
    match text.char_indices().nth(80) {
        Some((end, _)) => Cow::Owned(format!("{}…", &text[..end])),
        None => Cow::Borrowed(text),
    }
}

/// Finds `name` in a short fixed list.
pub(crate) fn pick<T: Copy>(what: &str, name: &str, choices: &[(&'static str, T)]) -> Result<T> {
    let folded = fold(name);
    choices.iter().find(|(choice, _)| *choice == folded).map(|(_, value)| *value).ok_or_else(|| {
        let all: Vec<&str> = choices.iter().map(|(choice, _)| *choice).collect();
        Error::invalid(format!("{what} must be one of {}, not `{}`", all.join(", "), shorten(name)))
    })
}

pub(crate) fn vet_text(what: &str, text: &str) -> Result<()> {
    if text.len() > limits::TEXT_BYTES {
        return Err(Error::limit(format!("{what} is longer than the limit of {} bytes", limits::TEXT_BYTES)));
    }
    Ok(())
}

pub(crate) fn vet_name(what: &str, name: &str) -> Result<()> {
    vet_text(what, name)?;
    if name.trim().is_empty() {
        return Err(Error::invalid(format!("{what} cannot be empty")));
    }
    if name.contains(char::is_control) {
        return Err(Error::invalid(format!("{what} cannot hold control characters: {:?}", shorten(name))));
    }
    Ok(())
}

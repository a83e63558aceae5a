//! Comparing names as people type them.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// How many unknown ids in one world's content are given a suggestion, since each compares it with the whole cast.
pub(crate) const SUGGESTIONS: usize = 100;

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

//! Text in double quotes, straight or as a word processor curls them.

use std::borrow::Cow;

use crate::ground::error::{Error, Result};
use crate::ground::names::{is_id_letter, shorten};

pub(super) fn opens(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”' | '„' | '«')
}

/// Reads the quoted text at the start of `source`. Returns it, and what follows it.
pub(super) fn read(source: &str) -> Result<(String, &str)> {
    let mut letters = source.char_indices().peekable();
    // Between straight quotes, curly ones are only text.
    let curled = letters.next().is_some_and(|(_, opener)| opener != '"');
    let mut text = String::new();
    while let Some((index, letter)) = letters.next() {
        if letter == '"' || (curled && matches!(letter, '”' | '“' | '»')) {
            return Ok((text, &source[index + letter.len_utf8()..]));
        }
        // Any other backslash stands for itself, as in a Windows path.
        let escaped = letters.next_if(|(_, next)| letter == '\\' && matches!(next, '"' | '\\'));
        text.push(escaped.map_or(letter, |(_, next)| next));
    }
    Err(Error::syntax(format!("a closing quote is missing after {}", shorten(source))))
}

/// Writes a name so that a command reads it back unchanged: bare if it is an id, else in quotes.
pub fn quote(name: &str) -> Cow<'_, str> {
    if !name.is_empty() && name.chars().all(is_id_letter) {
        return Cow::Borrowed(name);
    }
    Cow::Owned(format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\"")))
}

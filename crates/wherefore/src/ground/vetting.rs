//! Checks of single values from outside.

use super::error::{Error, Refusal, Result};
use super::limits;
use super::names::{fold, shorten};

/// Refuses a number outside `low..=high`, and so also NaN.
#[inline]
pub(crate) fn within(what: &str, value: f32, low: f32, high: f32) -> Result<f32> {
    if (low..=high).contains(&value) {
        Ok(value)
    } else {
        Err(Error::refused(Refusal::OutOfRange, format!("{what} must be from {low} to {high}, not {value}")))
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

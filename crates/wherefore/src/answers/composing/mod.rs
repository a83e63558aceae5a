//! The planning between meaning and words: what to leave out, what to join, and how strongly to put it.

pub(super) mod feelings;
pub(super) mod reasons;
pub(super) mod repeats;
pub(super) mod stories;

use crate::ground::meaning::{Argument, Line};

pub(super) fn both(first: Line, second: Line) -> Line {
    Line::new("both").with("first", first).with("second", second)
}

pub(super) fn but(option: impl Into<Argument>, reason: Line) -> Line {
    Line::new("but").with("option", option).with("reason", reason)
}

pub(super) fn still(reason: Line) -> Line {
    Line::new("still").with("reason", reason)
}

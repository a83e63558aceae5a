//! The planning between meaning and words: what to leave out, what to join, and how strongly to put it.

pub(super) mod feelings;
pub(super) mod reasons;
pub(super) mod repeats;
pub(super) mod stories;

use crate::ground::meaning::{Argument, Line};

pub(in crate::answers) fn both(first: Line, second: Line) -> Line {
    Line::new("both").with("first", first).with("second", second)
}

pub(super) fn but(option: impl Into<Argument>, reason: Line) -> Line {
    Line::new("but").with("option", option).with("reason", reason)
}

pub(super) fn still(reason: Line) -> Line {
    Line::new("still").with("reason", reason)
}

/// As `joint` would set two lines against each other, unless one has a "but" of its own. Then each is a sentence.
pub(super) fn set_against(joint: &'static str, option: Line, reason: Line) -> Line {
    const CONCEDING: [&str; 8] =
        ["but", "partly-deserved", "even-though", "started-it", "provoked", "made-amends", "forgiven", "half-forgiven"];
    let (id, reason) = match [&option, &reason].map(|line| CONCEDING.contains(&line.id)) {
        [false, false] => (joint, reason),
        [true, false] => ("in-turn", still(reason)),
        [_, true] => ("in-turn", reason),
    };
    Line::new(id).with("option", option).with("reason", reason)
}

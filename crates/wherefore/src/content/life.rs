//! The content by which characters live by themselves.

use super::condition::{Query, Term};
use super::rulebook::{Consideration, Rulebook};
use crate::ground::error::{Error, Result};
use crate::ground::numbers::ActionId;

#[derive(Debug, Default)]
pub(crate) struct Drive {
    /// Milliseconds from 0 to 1.
    pub(crate) rises: i64,
    pub(crate) says: String,
}

#[derive(Debug, Default)]
pub(crate) struct Aim {
    pub(crate) when: Option<Query>,
    /// `None` only while content is being read, or is in error.
    pub(crate) goal: Option<(ActionId, Vec<Term>)>,
    /// The slot of the news that the plan calls `it`.
    pub(crate) it: Option<usize>,
    pub(crate) weight: f32,
    pub(crate) consider: Vec<Consideration>,
    /// In milliseconds.
    pub(crate) cooldown: i64,
}

#[derive(Debug, Default)]
pub(crate) struct StoryPattern {
    /// `None` only while content is being read, or is in error.
    pub(crate) when: Option<Query>,
    pub(crate) says: String,
}

impl Rulebook {
    /// Refuses `what` in an edition that has no life.
    pub(crate) fn vet_life(&self, what: &str) -> Result<()> {
        if self.edition.has_dealings() {
            return Ok(());
        }
        Err(Error::invalid(format!("{what} needs edition 2; set `edition = 2` under [world]")))
    }
}

//! One row of how a mind regards another entity: a perception of a relation, or a tally.

use serde::{Deserialize, Serialize};

use super::flags;
use crate::ground::fading::{FAINT, Rate};
use crate::ground::ids::Entity;
use crate::ground::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tie {
    /// When it had this strength.
    pub(crate) since: Time,
    pub(crate) target: Entity,
    /// For a tally, its text. For a perception, the event for which a rule made it, or 0.
    pub(crate) cause: u32,
    /// Signed in a tally.
    pub(crate) strength: f32,
    pub(crate) polarity: f32,
    /// From content, so it is worked out again on loading.
    #[serde(skip)]
    pub(crate) rate: Rate,
    /// The relation kind of a perception; the event kind of folded deeds.
    pub(crate) kind: u16,
    pub(crate) form: Form,
    pub(crate) flags: TieFlags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Form {
    Perception,
    /// Nudges with one cause.
    Tally,
    /// What is left of forgotten events of one kind.
    Folded,
}

flags! {
    TieFlags {
        ENDED = 0,
        /// The far side of a directed fact: the child's view of `parent`.
        REVERSE = 1,
        PINNED = 2,
        SECRET = 3,
        /// It came of merely meeting, so it does not displace a group's stance.
        CASUAL = 4,
        /// Its kind makes the holder a member of the target.
        JOINS = 5,
        /// The game gave its polarity. Otherwise it follows its kind, through patches too.
        OWN_POLARITY = 6,
    }
}

impl Tie {
    pub(crate) fn tally(form: Form, target: Entity, cause: u32, kind: u16, rate: Rate, since: Time) -> Tie {
        Tie { since, target, cause, strength: 0.0, polarity: 1.0, rate, kind, form, flags: TieFlags::default() }
    }

    #[inline]
    pub(crate) fn strength_at(&self, now: Time) -> f32 {
        self.strength * self.rate.left(self.since, now)
    }

    /// A perception that has not been ended, however faint.
    #[inline]
    pub(crate) fn is_valid(&self) -> bool {
        self.form == Form::Perception && !self.flags.has(TieFlags::ENDED)
    }

    /// A valid perception that has not faded away.
    #[inline]
    pub(crate) fn is_live(&self, now: Time) -> bool {
        self.is_valid() && {
            let left = self.rate.left(self.since, now);
            self.strength * left >= FAINT || left > 0.5
        }
    }

    #[inline]
    pub(crate) fn is_membership(&self) -> bool {
        self.flags.has(TieFlags::JOINS) && !self.flags.has(TieFlags::ENDED)
    }

    /// Adds to a tally, which stays within -1 to 1.
    #[inline]
    pub(crate) fn add(&mut self, amount: f32, now: Time) {
        self.strength = (self.strength_at(now) + amount).clamp(-1.0, 1.0);
        self.since = now;
    }
}

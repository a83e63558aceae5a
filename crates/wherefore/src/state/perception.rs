//! One side's view of a relation.

use bitflags::bitflags;

use super::rows::run_of;
use super::{Mind, Range};
use crate::content::rulebook::Rulebook;
use crate::ground::fading::{FAINT, Rate};
use crate::ground::ids::Entity;
use crate::ground::numbers::{EventId, RelationId};
use crate::ground::time::Time;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Perception {
    /// When it had this strength.
    pub(crate) since: Time,
    pub(crate) target: Entity,
    /// The event for which a rule made or ended it.
    pub(crate) cause: Option<EventId>,
    pub(crate) strength: f32,
    pub(crate) polarity: f32,
    /// The store works it out, from content and from the relation's regularity.
    pub(crate) rate: Rate,
    pub(crate) kind: RelationId,
    pub(crate) flags: PerceptionFlags,
}

const _: () = assert!(size_of::<Perception>() == 32);

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct PerceptionFlags: u8 {
        const ENDED = 1;
        /// The far side of a directed fact: the child's view of `parent`.
        const REVERSE = 1 << 1;
        const PINNED = 1 << 2;
        const SECRET = 1 << 3;
        /// It came of merely meeting, so it does not displace a group's stance.
        const CASUAL = 1 << 4;
        /// Its kind makes the holder a member of the target. The store works it out.
        const JOINS = 1 << 5;
        /// The game gave its polarity. Otherwise it follows its kind, through patches too.
        const OWN_POLARITY = 1 << 6;
        /// A new one of an exclusive kind ended it when the other side was already gone, so it still counts.
        const OUTLIVED = 1 << 7;
    }
}

impl Perception {
    #[inline]
    pub(crate) fn strength_at(&self, now: Time) -> f32 {
        self.strength * self.rate.left(self.since, now)
    }

    /// It has not been ended, however faint it is.
    #[inline]
    pub(crate) fn is_valid(&self) -> bool {
        !self.flags.contains(PerceptionFlags::ENDED)
    }

    /// It is valid, and has not faded away.
    #[inline]
    pub(crate) fn is_live(&self, now: Time) -> bool {
        let left = self.rate.left(self.since, now);
        self.is_valid() && (self.strength * left >= FAINT || left > 0.5)
    }

    #[inline]
    pub(crate) fn is_outlived(&self) -> bool {
        self.flags.contains(PerceptionFlags::OUTLIVED)
    }

    #[inline]
    pub(crate) fn is_reverse(&self) -> bool {
        self.flags.contains(PerceptionFlags::REVERSE)
    }

    #[inline]
    pub(crate) fn is_secret(&self) -> bool {
        self.flags.contains(PerceptionFlags::SECRET)
    }

    #[inline]
    pub(crate) fn is_casual(&self) -> bool {
        self.flags.contains(PerceptionFlags::CASUAL)
    }

    #[inline]
    pub(crate) fn joins(&self) -> bool {
        self.flags.contains(PerceptionFlags::JOINS)
    }

    #[inline]
    pub(crate) fn is_membership(&self) -> bool {
        self.joins() && self.is_valid()
    }
}

/// Whether two perceptions are the work of one and the same change. Contact moves `since`, so that is left out.
pub(crate) fn is_same_change(one: Option<Perception>, other: Option<Perception>) -> bool {
    let essence = |held: Perception| {
        let polarity = held.flags.contains(PerceptionFlags::OWN_POLARITY).then_some(held.polarity);
        (held.target, held.kind, held.cause, polarity, held.is_valid())
    };
    one.map(essence) == other.map(essence)
}

impl Mind {
    /// In order of target, ended ones too.
    #[inline]
    pub(crate) fn perceptions(&self) -> &[Perception] {
        &self.perceptions
    }

    #[inline]
    pub(crate) fn perceptions_of(&self, target: Entity) -> &[Perception] {
        &self.perceptions[self.perception_range(target)]
    }

    /// There is at most one for each target and top-level kind.
    pub(crate) fn perception(&self, book: &Rulebook, target: Entity, root: RelationId) -> Option<Perception> {
        self.perceptions_of(target).iter().find(|held| book.relations[held.kind].root == root).copied()
    }

    #[inline]
    pub(super) fn perception_range(&self, target: Entity) -> Range<usize> {
        run_of(&self.perceptions, target, |held| held.target)
    }

    /// Undoes a `share` of the time that each live perception of `target` has spent fading, if it agrees with `tone`.
    pub(crate) fn freshen(&mut self, target: Entity, tone: f32, share: f32, now: Time) {
        for position in self.perception_range(target) {
            let held = &mut self.perceptions[position];
            if held.is_live(now) && held.polarity * tone >= 0.0 {
                held.since.0 += ((now.0 - held.since.0) as f64 * f64::from(share)) as i64;
            }
        }
    }
}

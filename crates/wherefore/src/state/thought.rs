//! A thought: one version of an event, as one character holds it.

use bitflags::bitflags;

use super::events::{Event, TellingId, Version};
use crate::content::condition::Kind;
use crate::content::rulebook::Rulebook;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::EventId;
use crate::ground::standing::Source;
use crate::ground::time::Time;

/// It is put together from the store on each read, and has nothing that says whether it is true.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Thought {
    pub(crate) happened: Time,
    pub(crate) learned: Time,
    pub(crate) event: EventId,
    pub(crate) actor: Entity,
    pub(crate) target: Entity,
    /// The last link in the event's chain of tellings. `None` is first-hand knowledge.
    pub(crate) telling: Option<TellingId>,
    pub(crate) certainty: f32,
    pub(crate) scale: f32,
    /// What relations made its target mean to the holder when it was learned, from -1 to 1.
    pub(crate) care: f32,
    /// The share of it that is no longer held against its doer.
    pub(crate) forgiven: f32,
    /// Its place among all that the holder has learned, for those learned in one instant.
    pub(crate) turn: u32,
    pub(crate) kind: Kind,
    pub(crate) version: u16,
    pub(crate) source: Source,
    pub(crate) flags: ThoughtFlags,
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct ThoughtFlags: u16 {
        /// Of the rival versions in this mind, this is the one that counts.
        const BELIEVED = 1;
        const DISBELIEVED = 1 << 1;
        /// The holder made it up.
        const LYING = 1 << 2;
        const PINNED = 1 << 3;
        /// The holder still wants to pass it on.
        const EAGER = 1 << 4;
        const SECRET = 1 << 5;
        /// The story says who was behind a mask, so it is no rival to one that names the mask.
        const BEHIND_MASK = 1 << 6;
        /// It is secret only as the holder's own misdeed or plot, and so not from those who saw it done.
        const ASHAMED = 1 << 7;
        /// It was disproved by evidence short of certain, so a surer word for it still wins.
        const TENTATIVE = 1 << 8;
        /// It has stirred its kind's own feelings; or, being welcome or resented, their opposite.
        const STIRRED = 1 << 9;
        const STIRRED_CONTRARY = 1 << 10;
        /// Its event names an earlier one openly, so it may answer that or make amends for it.
        const NAMES_NEWS = 1 << 11;
        /// The holder has owned up to it, so it is no secret from those who have heard it since.
        const OWNED_UP = 1 << 12;
        /// Those that judging a deed reads.
        const JUDGED = Self::BELIEVED.bits() | Self::PINNED.bits() | Self::NAMES_NEWS.bits();
    }
}

impl Thought {
    /// A first-hand thought of one version of an event, for a caller to adjust.
    #[inline]
    pub(crate) fn of(book: &Rulebook, id: EventId, event: &Event, version: u16, now: Time) -> Thought {
        let Version { kind, scale, ref roles } = *event.version(version);
        let (actor, target) = book.parties(kind, roles);
        let mut flags = ThoughtFlags::empty();
        flags.set(ThoughtFlags::PINNED, event.pinned);
        flags.set(ThoughtFlags::NAMES_NEWS, event.named().next().is_some());
        Thought {
            happened: event.happened,
            learned: now,
            event: id,
            actor,
            target,
            telling: None,
            certainty: 1.0,
            scale,
            care: 0.0,
            forgiven: 0.0,
            turn: 0,
            kind,
            version,
            source: Source::FoundOut,
            flags,
        }
    }

    #[inline]
    pub(crate) fn is_believed(&self) -> bool {
        self.flags.contains(ThoughtFlags::BELIEVED)
    }

    #[inline]
    pub(crate) fn is_disbelieved(&self) -> bool {
        self.flags.contains(ThoughtFlags::DISBELIEVED)
    }

    pub(crate) fn is_lie(&self) -> bool {
        self.flags.contains(ThoughtFlags::LYING)
    }

    pub(crate) fn is_secret(&self) -> bool {
        self.flags.contains(ThoughtFlags::SECRET)
    }

    /// The holder has no reason to think it false.
    pub(crate) fn is_credible(&self) -> bool {
        !self.is_disbelieved() && !self.is_lie()
    }

    pub(crate) fn news(&self) -> News {
        News { event: self.event, version: Some(self.version) }
    }

    pub(crate) fn is_of(&self, news: News) -> bool {
        self.event == news.event && news.version.is_none_or(|version| version == self.version)
    }
}

/// How the other deeds that its holder believes bear on one. It follows from the thoughts alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bearing {
    /// How much it counts after the like deeds before it, and after what of it went to make amends.
    pub(crate) novelty: f32,
    /// The harm that it answered, and how fully: from 0 to 1.
    pub(crate) provocation: Option<(EventId, f32)>,
    /// The greatest thing done to put it right, and the share that has been.
    pub(crate) amends: Option<(EventId, f32)>,
}

impl Bearing {
    pub(crate) const ALONE: Bearing = Bearing { novelty: 1.0, provocation: None, amends: None };
}

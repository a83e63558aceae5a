//! The small handles that a game holds.

use serde::{Deserialize, Serialize};

use super::numbers::EventId;

/// A character, group, object or place. It stays valid for the life of the world and of its saves.
///
/// It is a plain number, and does not record its world. In another world it names whoever has that number there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Entity(pub(crate) u32);

impl Entity {
    /// Stands for a role that is unknown or empty, in rows too small for an `Option`.
    pub(crate) const NOBODY: Entity = Entity(u32::MAX);

    /// The handle as a number, to pass through another language. Entities are numbered from 0 in order of creation.
    pub fn to_bits(self) -> u32 {
        self.0
    }

    /// The reverse of [`Entity::to_bits`]. A number that names nothing is refused when it is used.
    pub fn from_bits(bits: u32) -> Entity {
        Entity(bits)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn known(self) -> Option<Entity> {
        (self != Entity::NOBODY).then_some(self)
    }

    /// What a variable holds when it stands for news. It lies beyond every entity.
    pub(crate) fn for_event(event: EventId) -> Entity {
        Entity(event.number() | 1 << 31)
    }

    /// The reverse of [`Entity::for_event`].
    #[inline]
    pub(crate) fn as_event(self) -> Option<EventId> {
        self.known()?.0.checked_sub(1 << 31).map(EventId::from)
    }

    /// Itself, unless it is nobody or stands for news.
    #[inline]
    pub(crate) fn as_entity(self) -> Option<Entity> {
        (self.0 < 1 << 31).then_some(self)
    }
}

/// Something that can be known and told: an event, a secret relation, or one false version of either.
///
/// It goes stale once nobody knows of it any more, unless it has a label or is pinned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct News {
    pub(crate) event: EventId,
    pub(crate) version: Option<u16>,
}

impl News {
    pub(crate) fn whole(event: EventId) -> News {
        News { event, version: None }
    }

    /// The event's number, which all its versions share. Events are numbered from 1 in order of reporting.
    pub fn event(self) -> u32 {
        self.event.number()
    }

    /// Which version it names, counted from 0 for the original. `None` is the event as a whole.
    pub fn version(self) -> Option<u16> {
        self.version
    }

    /// The handle as a number, to pass through another language. Never 0.
    pub fn to_bits(self) -> u64 {
        u64::from(self.event()) | self.version.map_or(0, |version| u64::from(version) + 1) << 32
    }

    /// The reverse of [`News::to_bits`]. A number that names nothing is refused when it is used.
    pub fn from_bits(bits: u64) -> News {
        News {
            event: EventId::from(bits as u32),
            version: (bits >> 32).checked_sub(1).map(|version| version.min(0xffff) as u16),
        }
    }
}

/// Names one request to perform an action, so that a late report cannot complete a different one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ticket(pub(crate) u64);

impl Ticket {
    /// The ticket as a number. Never 0.
    pub fn to_bits(self) -> u64 {
        self.0
    }

    /// The reverse of [`Ticket::to_bits`].
    pub fn from_bits(bits: u64) -> Ticket {
        Ticket(bits)
    }
}

/// What an entity is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Sort {
    /// Knows, feels, plans and speaks.
    Character,
    /// Has members, and a stance that they share.
    Group,
    /// Can be owned, stolen and cared about.
    Object,
    /// Where characters are and events happen.
    Place,
}

impl Sort {
    pub(crate) const NAMES: [(&'static str, Sort); 4] =
        [("character", Sort::Character), ("group", Sort::Group), ("object", Sort::Object), ("place", Sort::Place)];

    /// The word that content and the console use.
    pub fn name(self) -> &'static str {
        Sort::NAMES[self as usize].0
    }
}

/// How an entity is spoken of on second mention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pronouns {
    /// She, her.
    She,
    /// He, him.
    He,
    /// They, them: one character, or a group or things in the plural.
    They,
    /// It.
    It,
}

impl Pronouns {
    pub(crate) const NAMES: [(&'static str, Pronouns); 4] =
        [("she", Pronouns::She), ("he", Pronouns::He), ("they", Pronouns::They), ("it", Pronouns::It)];

    /// The word that content and the console use.
    pub fn name(self) -> &'static str {
        Pronouns::NAMES[self as usize].0
    }
}

//! One row of knowledge: a version of an event, as one character holds it.

use serde::{Deserialize, Serialize};

use super::flags;
use crate::content::condition::Kind;
use crate::ground::ids::{Entity, News};
use crate::ground::time::Time;

/// It carries a copy of what opinions need from the event, and nothing that says whether it is true.
/// Saves leave the copy out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Thought {
    #[serde(skip)]
    pub(crate) happened: Time,
    pub(crate) learned: Time,
    pub(crate) event: u32,
    #[serde(skip, default = "Entity::nobody")]
    pub(crate) actor: Entity,
    #[serde(skip, default = "Entity::nobody")]
    pub(crate) target: Entity,
    /// The last link in the event's chain of tellings, counted from 1; 0 for first-hand knowledge.
    pub(crate) telling: u32,
    pub(crate) certainty: f32,
    #[serde(skip)]
    pub(crate) scale: f32,
    #[serde(skip)]
    pub(crate) kind: Kind,
    pub(crate) version: u16,
    pub(crate) source: Source,
    pub(crate) flags: ThoughtFlags,
}

/// How a character came to know something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Source {
    /// It had a role in it.
    TookPart,
    /// It was there.
    Saw,
    /// It found out for itself afterwards.
    FoundOut,
    /// Someone told it.
    Told,
}

flags! {
    ThoughtFlags {
        /// Of the rival versions in this mind, this is the one that counts.
        BELIEVED = 0,
        DISBELIEVED = 1,
        /// The holder made it up.
        LYING = 2,
        PINNED = 3,
        /// The holder still wants to pass it on.
        EAGER = 4,
        SECRET = 5,
    }
}

impl Thought {
    #[inline]
    pub(crate) fn is_believed(&self) -> bool {
        self.flags.has(ThoughtFlags::BELIEVED)
    }

    #[inline]
    pub(crate) fn is_disbelieved(&self) -> bool {
        self.flags.has(ThoughtFlags::DISBELIEVED)
    }

    pub(crate) fn news(&self) -> News {
        News { event: self.event, version: Some(self.version) }
    }

    pub(crate) fn is_of(&self, news: News) -> bool {
        self.event == news.event && news.version.is_none_or(|version| version == self.version)
    }
}

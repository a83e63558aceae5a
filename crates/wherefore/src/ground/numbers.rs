//! The engine's own numbers for things, each a type of its own so that none is taken for another.

use std::fmt;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

/// The position of an entry in its table of content. It holds only under the rulebook that gave it.
pub(crate) trait ContentId: Copy + Ord {
    fn at(position: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! content_ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(u16);

        impl ContentId for $name {
            #[inline]
            fn at(position: usize) -> Self {
                $name(position as u16)
            }

            #[inline]
            fn index(self) -> usize {
                usize::from(self.0)
            }
        }
    )*};
}

content_ids!(ActionId, AttributeId, ClassId, DimensionId, EmotionId, EventKindId);
content_ids!(LineId, NormId, PredicateId, QuestId, ReactionId, RelationId, RuleId, TallyId);
content_ids!(AimId, DriveId, StoryId);

/// An event or secret relation. Numbers start at 1 and are never used again, so their order is that of reporting.
///
/// It holds one more than its number, so that an `Option` of it takes no more room, even for a handle to nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub(crate) struct EventId(NonZeroU32);

impl EventId {
    #[inline]
    pub(crate) fn number(self) -> u32 {
        self.0.get() - 1
    }
}

impl From<u32> for EventId {
    #[inline]
    fn from(number: u32) -> EventId {
        EventId(NonZeroU32::MIN.saturating_add(number))
    }
}

impl From<EventId> for u32 {
    fn from(event: EventId) -> u32 {
        event.number()
    }
}

impl fmt::Debug for EventId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(formatter)
    }
}

//! Group thoughts: what several members feel alike about one subject, stored once.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use smallvec::SmallVec;

use super::allocated;
use super::feeling::{Feeling, Span};
use crate::ground::ids::Entity;
use crate::ground::time::Time;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SharedThought {
    pub(crate) group: Entity,
    pub(crate) subject: Entity,
    /// The member who felt it first.
    pub(crate) origin: Entity,
    pub(crate) began: Time,
    /// In order of emotion.
    pub(crate) feelings: SmallVec<[Feeling; 3]>,
    /// One span for each emotion, standing for a typical member's past.
    pub(crate) history: SmallVec<[Span; 3]>,
    /// Counted again on loading.
    #[serde(skip)]
    pub(crate) members: u32,
}

/// A mind's share in a group thought.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Share {
    pub(crate) subject: Entity,
    pub(crate) thought: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SharedThoughts {
    pub(crate) slots: Vec<Option<SharedThought>>,
    /// Groups, each with a subject on which it no longer merges.
    pub(crate) stopped: BTreeSet<(Entity, Entity)>,
    /// The lowest is used first, so a loaded world fills slots as the saved one would have.
    #[serde(skip)]
    pub(crate) free: BTreeSet<u32>,
}

impl SharedThoughts {
    #[inline]
    pub(crate) fn get(&self, slot: u32) -> Option<&SharedThought> {
        self.slots.get(slot as usize)?.as_ref()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &SharedThought> {
        self.slots.iter().flatten()
    }

    pub(crate) fn reserve(&mut self) -> u32 {
        self.free.pop_first().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() as u32 - 1
        })
    }

    pub(crate) fn put(&mut self, slot: u32, thought: Option<SharedThought>) {
        if thought.is_none() {
            self.free.insert(slot);
        }
        self.slots[slot as usize] = thought;
    }

    /// One member fewer. The thought goes with its last member.
    pub(crate) fn release(&mut self, slot: u32) {
        if let Some(thought) = &mut self.slots[slot as usize] {
            thought.members = thought.members.saturating_sub(1);
            if thought.members == 0 {
                self.put(slot, None);
            }
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        let rows = |thought: &SharedThought| spilled(&thought.feelings) + spilled(&thought.history);
        allocated(&self.slots) + self.iter().map(rows).sum::<usize>()
    }
}

/// The bytes that `rows` has allocated beyond its own place.
fn spilled<T>(rows: &SmallVec<[T; 3]>) -> usize {
    if rows.spilled() { rows.capacity() * size_of::<T>() } else { 0 }
}

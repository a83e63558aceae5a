//! The shared side of relations: one description for each pair and top-level kind. Perceptions are ties, in minds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use smallvec::SmallVec;

use super::allocated;
use super::cast::attribute_bytes;
use super::tie::{Tie, TieFlags};
use crate::ground::ids::Entity;
use crate::ground::time::Time;
use crate::ground::value::Attributes;

/// The pair, the lower first, and the top-level kind.
pub(crate) type Key = (Entity, Entity, u16);

pub(crate) fn key(one: Entity, other: Entity, root: u16) -> Key {
    (one.min(other), one.max(other), root)
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Description {
    pub(crate) since: Time,
    pub(crate) origin: String,
    pub(crate) regularity: f32,
    pub(crate) history: Vec<Milestone>,
    pub(crate) attributes: Attributes,
    /// The attributes of each side's perception, the lower entity's first.
    pub(crate) private: [Attributes; 2],
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Milestone {
    pub(crate) time: Time,
    pub(crate) by: Entity,
    pub(crate) kind: u16,
    pub(crate) turn: Turn,
}

/// What happened to a relation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Turn {
    /// It began, or began again.
    Began,
    /// Its strength or polarity was set anew.
    Changed,
    /// It took the place of another kind.
    Replaced,
    /// It was marked invalid.
    Ended,
    /// A change was undone, because the rumour behind it was disproved.
    Restored,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Relations {
    pub(crate) descriptions: BTreeMap<Key, Description>,
    /// For each entity, in order, those who hold a perception of it.
    holders: Vec<Vec<Entity>>,
    /// For each entity, in order of group, a copy of what its ties say of its memberships.
    joined: Vec<SmallVec<[Joined; 2]>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Joined {
    pub(crate) group: Entity,
    pub(crate) kind: u16,
    pub(crate) secret: bool,
}

impl Relations {
    pub(crate) fn holders(&self, target: Entity) -> &[Entity] {
        self.holders.get(target.index()).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn set_holder(&mut self, holder: Entity, target: Entity, holds: bool) {
        if self.holders.len() <= target.index() {
            self.holders.resize_with(target.index() + 1, Vec::new);
        }
        let holders = &mut self.holders[target.index()];
        match (holders.binary_search(&holder), holds) {
            (Err(position), true) => holders.insert(position, holder),
            (Ok(position), false) => drop(holders.remove(position)),
            _ => {}
        }
    }

    #[inline]
    pub(crate) fn joined(&self, member: Entity) -> &[Joined] {
        self.joined.get(member.index()).map_or(&[], SmallVec::as_slice)
    }

    /// `ties` are all of `member`'s ties to `group`.
    pub(crate) fn set_joined(&mut self, member: Entity, group: Entity, ties: &[Tie]) {
        if self.joined.len() <= member.index() {
            self.joined.resize_with(member.index() + 1, SmallVec::new);
        }
        let joined = &mut self.joined[member.index()];
        joined.retain(|known| known.group != group);
        let memberships = ties.iter().filter(|tie| tie.is_membership());
        joined.extend(memberships.map(|tie| Joined { group, kind: tie.kind, secret: tie.flags.has(TieFlags::SECRET) }));
        joined.sort_by_key(|known| known.group);
    }

    pub(crate) fn between(&self, one: Entity, other: Entity) -> impl Iterator<Item = (u16, &Description)> {
        let range = key(one, other, 0)..=key(one, other, u16::MAX);
        self.descriptions.range(range).map(|((_, _, root), description)| (*root, description))
    }

    pub(crate) fn bytes(&self) -> usize {
        let bytes = |description: &Description| {
            let attributes = description.private.iter().chain([&description.attributes]).map(attribute_bytes);
            size_of::<(Key, Description)>() + allocated(&description.history) + attributes.sum::<usize>()
        };
        self.descriptions.values().map(bytes).sum::<usize>()
            + allocated(&self.holders)
            + allocated(&self.joined)
            + self.holders.iter().map(allocated).sum::<usize>()
    }
}

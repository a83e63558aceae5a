//! Relations: the description that both sides share, and the indexes over the perceptions in minds.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::cast::attribute_bytes;
use super::hubs::{self, Hubs};
use super::perception::{Perception, PerceptionFlags};
use super::rare::{Blank, Rare};
use super::rows::{insert_in_order, spilled};
use super::{State, allocated};
use crate::content::rulebook::Rulebook;
use crate::ground::fading::Rate;
use crate::ground::ids::{Entity, Sort};
use crate::ground::limits;
use crate::ground::numbers::{ContentId, RelationId};
use crate::ground::standing::Turn;
use crate::ground::time::Time;
use crate::ground::value::Attributes;

/// Names one description: two entities, the lower first, and a top-level kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pair {
    pub(crate) lower: Entity,
    pub(crate) higher: Entity,
    pub(crate) root: RelationId,
}

impl Pair {
    pub(crate) fn new(one: Entity, other: Entity, root: RelationId) -> Pair {
        Pair { lower: one.min(other), higher: one.max(other), root }
    }

    fn sides(self) -> [(Entity, Entity); 2] {
        [(self.lower, self.higher), (self.higher, self.lower)]
    }
}

/// It lasts as long as either side has a perception.
#[derive(Clone, Debug, Default)]
pub(crate) struct Description {
    pub(crate) since: Time,
    pub(crate) regularity: f32,
    pub(crate) history: SmallVec<[Milestone; 1]>,
    pub(crate) more: Rare<Particulars>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Particulars {
    pub(crate) origin: String,
    pub(crate) attributes: Attributes,
    /// The attributes of each side's perception, the lower entity's first.
    pub(crate) private: [Attributes; 2],
    /// Whom each side has its perception from, if a rule handed it on.
    pub(crate) inherited: [Option<Entity>; 2],
}

impl Blank for Particulars {
    const BLANK: &'static Particulars = &Particulars {
        origin: String::new(),
        attributes: Attributes::new(),
        private: [Attributes::new(), Attributes::new()],
        inherited: [None; 2],
    };
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Milestone {
    pub(crate) time: Time,
    pub(crate) by: Entity,
    pub(crate) kind: RelationId,
    pub(crate) turn: Turn,
}

/// One membership, as the member's perception has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Joined {
    pub(crate) group: Entity,
    pub(crate) kind: RelationId,
    pub(crate) secret: bool,
}

impl Joined {
    pub(super) fn of(held: &Perception) -> Option<Joined> {
        held.is_membership().then_some(Joined { group: held.target, kind: held.kind, secret: held.is_secret() })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Relations {
    descriptions: BTreeMap<Pair, Description>,
    holders: Vec<Vec<Entity>>,
    joined: Vec<SmallVec<[Joined; 2]>>,
    pub(super) hubs: Hubs,
}

impl Relations {
    pub(crate) fn descriptions(&self) -> &BTreeMap<Pair, Description> {
        &self.descriptions
    }

    pub(crate) fn description(&self, one: Entity, other: Entity, root: RelationId) -> Option<&Description> {
        self.descriptions.get(&Pair::new(one, other, root))
    }

    pub(crate) fn between(&self, one: Entity, other: Entity) -> impl Iterator<Item = (RelationId, &Description)> {
        let range =
            Pair::new(one, other, RelationId::at(0))..=Pair::new(one, other, RelationId::at(limits::TABLE_ENTRIES));
        self.descriptions.range(range).map(|(pair, description)| (pair.root, description))
    }

    /// Those who hold a perception of `target`, in order.
    pub(crate) fn holders(&self, target: Entity) -> &[Entity] {
        self.holders.get(target.index()).map_or(&[], Vec::as_slice)
    }

    #[inline]
    pub(crate) fn has_hubs(&self) -> bool {
        !self.hubs.is_empty()
    }

    /// In order of group.
    #[inline]
    pub(crate) fn joined(&self, member: Entity) -> &[Joined] {
        self.joined.get(member.index()).map_or(&[], SmallVec::as_slice)
    }

    /// `perceptions` are all that `holder` now has of `target`.
    fn index(&mut self, holder: Entity, target: Entity, perceptions: &[Perception]) {
        if self.holders.len() <= target.index() {
            self.holders.resize_with(target.index() + 1, Vec::new);
        }
        let holders = &mut self.holders[target.index()];
        match holders.binary_search(&holder) {
            Err(position) if !perceptions.is_empty() => holders.insert(position, holder),
            Ok(position) if perceptions.is_empty() => drop(holders.remove(position)),
            _ => {}
        }
        if self.joined.len() <= holder.index() && perceptions.iter().any(Perception::is_membership) {
            self.joined.resize_with(holder.index() + 1, SmallVec::new);
        }
        if let Some(joined) = self.joined.get_mut(holder.index()) {
            joined.retain(|known| known.group != target);
            joined.extend(perceptions.iter().filter_map(Joined::of));
            joined.sort_by_key(|known| known.group);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let bytes = |description: &Description| {
            let attributes =
                |more: &Particulars| more.private.iter().chain([&more.attributes]).map(attribute_bytes).sum();
            // The nodes of a B-tree are a little over half full.
            size_of::<(Pair, Description)>() * 7 / 4
                + spilled(&description.history)
                + description.more.bytes(attributes)
        };
        self.descriptions.values().map(bytes).sum::<usize>()
            + allocated(&self.holders)
            + allocated(&self.joined)
            + hubs::bytes(&self.hubs)
            + self.holders.iter().map(allocated).sum::<usize>()
    }
}

impl State {
    /// Puts `perception` in the place of the holder's one of that target and top-level kind, and returns the old one.
    pub(crate) fn set_perception(
        &mut self,
        book: &Rulebook,
        holder: Entity,
        perception: Perception,
    ) -> Option<Perception> {
        let (target, root, since) = (perception.target, book.relations[perception.kind].root, perception.since);
        let description = self.relations.descriptions.entry(Pair::new(holder, target, root));
        let regularity = description.or_insert_with(|| Description { since, ..Description::default() }).regularity;
        let perception = self.derived(book, holder, perception, regularity);
        let mind = &mut self.minds[holder.index()];
        let position = mind
            .perception_range(target)
            .find(|position| book.relations[mind.perceptions[*position].kind].root == root);
        let before = position.map(|position| mind.perceptions[position]);
        match position {
            Some(position) => mind.perceptions[position] = perception,
            None => drop(insert_in_order(&mut mind.perceptions, perception, |held| held.target)),
        }
        self.follow_perceptions(book, holder, target);
        before
    }

    /// Returns the perception that there was. The description goes with the last of its two.
    pub(crate) fn remove_perception(
        &mut self,
        book: &Rulebook,
        holder: Entity,
        target: Entity,
        root: RelationId,
    ) -> Option<Perception> {
        let before = self.mind(holder).perception(book, target, root)?;
        self.mind_mut(holder).perceptions.retain(|held| (held.target, held.kind) != (target, before.kind));
        if self.mind(target).perception(book, holder, root).is_none() {
            self.relations.descriptions.remove(&Pair::new(holder, target, root));
        }
        self.follow_perceptions(book, holder, target);
        Some(before)
    }

    /// Changes what two share of a relation, if they have it. A new regularity counts from now on.
    pub(crate) fn describe(&mut self, book: &Rulebook, pair: Pair, change: impl FnOnce(&mut Description)) {
        let Some(description) = self.relations.descriptions.get_mut(&pair) else { return };
        let before = description.regularity;
        change(description);
        if description.regularity == before {
            return;
        }
        let now = self.now();
        for (holder, target) in pair.sides() {
            if let Some(held) = self.mind(holder).perception(book, target, pair.root) {
                let rebased = if held.is_live(now) {
                    Perception { since: now, strength: held.strength_at(now), ..held }
                } else {
                    held
                };
                self.set_perception(book, holder, rebased);
            }
        }
    }

    /// Takes a description from a save, before its perceptions. [`State::drop_unheld_descriptions`] must follow those.
    pub(crate) fn restore_description(&mut self, pair: Pair, description: Description) {
        self.relations.descriptions.entry(pair).or_insert(description);
    }

    pub(crate) fn drop_unheld_descriptions(&mut self, book: &Rulebook) {
        let holds = |(holder, target): (Entity, Entity), root| {
            self.minds[holder.index()].perception(book, target, root).is_some()
        };
        self.relations.descriptions.retain(|pair, _| pair.sides().into_iter().any(|side| holds(side, pair.root)));
    }

    /// The perception with what it has from content: its fading, its polarity, and whether it joins.
    pub(super) fn derived(&self, book: &Rulebook, holder: Entity, mut held: Perception, regularity: f32) -> Perception {
        let kind = &book.relations[held.kind];
        let is_still = held.flags.intersects(PerceptionFlags::PINNED | PerceptionFlags::ENDED)
            || self.cast.record(holder).sort == Sort::Group;
        held.rate = if is_still {
            Rate::NEVER
        } else {
            Rate(kind.rate.0 / (1.0 + (book.settings.opinion.regularity - 1.0) * regularity))
        };
        if !held.flags.intersects(PerceptionFlags::OWN_POLARITY | PerceptionFlags::CASUAL) || held.is_reverse() {
            held.polarity = kind.polarity[usize::from(held.is_reverse())];
        }
        held.flags.set(PerceptionFlags::JOINS, kind.joins && !held.is_reverse());
        held
    }

    /// Brings in step all that follows from the perceptions that `holder` has of `target`.
    fn follow_perceptions(&mut self, book: &Rulebook, holder: Entity, target: Entity) {
        let perceptions = self.minds[holder.index()].perceptions_of(target);
        self.relations.index(holder, target, perceptions);
        perceptions.iter().for_each(|held| self.cast.hint(holder, held));
        if !perceptions.iter().any(Perception::is_membership) {
            self.leave_thoughts(book, holder, |thought| thought.group == target);
        }
        self.follow_hubs(holder, target);
    }
}

//! Knowledge: the versions of events that each character holds.

use bitflags::bitflags;

use super::events::{Event, TellingId, Version};
use super::rows::{insert_in_order, run_of};
use super::{Mind, Range, State};
use crate::content::condition::Kind;
use crate::content::rulebook::Rulebook;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::EventId;
use crate::ground::standing::Source;
use crate::ground::time::Time;

/// It carries a copy of what opinions need from the event, and nothing that says whether it is true.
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

const _: () = assert!(size_of::<Thought>() == 64);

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

/// A Bloom filter of the actors in a mind's thoughts, so that most opinions need not look there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Actors(u64);

impl Actors {
    /// Set once a thought is about a relation.
    const RELATIONS: u64 = 1 << 63;

    #[inline]
    fn bit(actor: Entity) -> u64 {
        1 << ((u64::from(actor.0.wrapping_mul(0x9e37_79b9)) * 63) >> 32)
    }

    pub(super) fn of(thoughts: &[Thought]) -> Actors {
        thoughts.iter().fold(Actors::default(), Actors::with)
    }

    #[inline]
    fn with(self, thought: &Thought) -> Actors {
        match thought.kind {
            Kind::Event(_) => Actors(self.0 | Actors::bit(thought.actor)),
            Kind::Relation(_) => Actors(self.0 | Actors::RELATIONS),
        }
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn may_hold(self, actor: Entity) -> bool {
        self.0 & Actors::bit(actor) != 0
    }

    #[inline]
    pub(crate) fn has_relations(self) -> bool {
        self.0 & Actors::RELATIONS != 0
    }
}

impl Mind {
    /// In order of event.
    #[inline]
    pub(crate) fn thoughts(&self) -> &[Thought] {
        &self.thoughts
    }

    #[inline]
    pub(crate) fn actors(&self) -> Actors {
        self.actors
    }

    #[inline]
    pub(crate) fn thought_range(&self, event: EventId) -> Range<usize> {
        match self.thoughts.last() {
            Some(last) if last.event >= event => run_of(&self.thoughts, event, |thought| thought.event),
            _ => self.thoughts.len()..self.thoughts.len(),
        }
    }

    pub(crate) fn versions(&self, event: EventId) -> &[Thought] {
        &self.thoughts[self.thought_range(event)]
    }

    pub(crate) fn has_heard_of(&self, event: EventId) -> bool {
        !self.thought_range(event).is_empty()
    }

    /// Its own thought of the same version.
    pub(crate) fn held(&self, like: &Thought) -> Option<&Thought> {
        self.versions(like.event).iter().find(|held| held.version == like.version)
    }

    pub(crate) fn belief(&self, event: EventId) -> Option<&Thought> {
        self.versions(event).iter().find(|thought| thought.is_believed())
    }

    fn position_of(&self, like: &Thought) -> Option<usize> {
        self.thought_range(like.event).find(|position| self.thoughts[*position].version == like.version)
    }

    /// Changes how the same version is held. Does nothing if it is not.
    pub(crate) fn revise_thought(&mut self, revised: Thought) {
        let Some(position) = self.position_of(&revised) else { return };
        let Thought { learned, telling, certainty, care, forgiven, turn, source, flags, .. } = revised;
        self.thoughts[position] =
            Thought { learned, telling, certainty, care, forgiven, turn, source, flags, ..self.thoughts[position] };
    }

    /// Sets `flag` on the versions of `event` that are `chosen`, and clears it on the rest.
    pub(crate) fn flag_versions(&mut self, event: EventId, flag: ThoughtFlags, chosen: impl Fn(&Thought) -> bool) {
        for position in self.thought_range(event) {
            let is_chosen = chosen(&self.thoughts[position]);
            self.thoughts[position].flags.set(flag, is_chosen);
        }
    }

    /// Keeps an event from everyone, also from those who saw it.
    pub(crate) fn keep_secret(&mut self, event: EventId) {
        self.flag_versions(event, ThoughtFlags::SECRET, |_| true);
        self.flag_versions(event, ThoughtFlags::ASHAMED, |_| false);
    }

    /// Keeps an event from everyone but those who saw it.
    pub(crate) fn keep_among_witnesses(&mut self, event: EventId) {
        self.flag_versions(event, ThoughtFlags::SECRET | ThoughtFlags::ASHAMED, |_| true);
        self.flag_versions(event, ThoughtFlags::EAGER, |_| false);
    }

    pub(crate) fn lose_interest(&mut self, is_stale: impl Fn(&Thought) -> bool) {
        for thought in
            self.thoughts.iter_mut().filter(|thought| thought.flags.contains(ThoughtFlags::EAGER) && is_stale(thought))
        {
            thought.flags.remove(ThoughtFlags::EAGER);
        }
    }

    /// Moves the same version behind its rivals.
    pub(crate) fn make_latest(&mut self, like: &Thought) {
        if let Some(position) = self.position_of(like) {
            let end = self.thought_range(like.event).end;
            self.thoughts[position..end].rotate_left(1);
        }
    }
}

impl State {
    /// Adds a version that `holder` does not have yet. Does nothing if the event is no longer stored.
    #[inline]
    pub(crate) fn add_thought(&mut self, holder: Entity, thought: Thought) {
        if self.events.add_holder(thought.event) {
            let mind = self.mind_mut(holder);
            mind.actors = mind.actors.with(&thought);
            insert_in_order(&mut mind.thoughts, thought, |held| held.event);
        }
    }

    /// Removes the same version. With an event's last version go the feelings about it.
    pub(crate) fn remove_thought(&mut self, holder: Entity, like: &Thought) {
        let mind = self.mind_mut(holder);
        let Some(position) = mind.position_of(like) else { return };
        mind.thoughts.remove(position);
        mind.actors = Actors::of(&mind.thoughts);
        if !mind.has_heard_of(like.event) {
            mind.drop_traces_of(like.event);
        }
        self.events.remove_holders(like.event, 1);
    }

    /// Removes every version of each event, and the feelings about it.
    pub(crate) fn forget(&mut self, holder: Entity, events: &[EventId]) {
        let mind = &mut self.minds[holder.index()];
        for &event in events {
            let count = mind.thoughts.drain(mind.thought_range(event)).count();
            mind.drop_traces_of(event);
            self.events.remove_holders(event, count as u32);
        }
        mind.actors = Actors::of(&mind.thoughts);
    }

    /// Those who have heard of an event, in order. The cast is searched only once it has gone beyond its witnesses.
    pub(crate) fn knowers(&self, event: EventId) -> Vec<Entity> {
        let knows = |entity: &Entity| self.mind(*entity).has_heard_of(event);
        let witnesses = self.events.get(event).map_or(&[][..], |event| &event.witnesses);
        let thoughts: usize = witnesses.iter().map(|witness| self.mind(*witness).versions(event).len()).sum();
        if thoughts == self.events.holders(event) {
            witnesses.iter().copied().filter(knows).collect()
        } else {
            self.cast.entities().filter(knows).collect()
        }
    }

    /// Drops the tellings that lead to nobody's thought. It renumbers the rest, so no copy of a thought may be in use.
    pub(crate) fn thin_tellings(&mut self, event: EventId) {
        let mut ends: Vec<&mut TellingId> = Vec::new();
        for mind in &mut self.minds {
            let range = mind.thought_range(event);
            ends.extend(mind.thoughts[range].iter_mut().filter_map(|thought| thought.telling.as_mut()));
        }
        self.events.keep_tellings(event, ends);
    }
}

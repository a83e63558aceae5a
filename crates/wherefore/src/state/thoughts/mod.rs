//! The store of one mind's thoughts. What a version says is kept once for the whole world, as its gist; a row has only
//! what is the holder's own, and how the deed weighs among the others that the holder knows of.

pub(crate) mod known;
mod tags;

use known::Place;
use tags::{Plane, Tags};

use super::cast::Marks;
use super::column::Column;
use super::events::TellingId;
use super::events::gists::{Gist, GistId};
use super::rare::{Blank, Rare};
use super::rows::{allocated, make_room, run_of};
use super::thought::{Bearing, Thought, ThoughtFlags};
use super::{Mind, Range, State};
use crate::content::condition::Kind;
use crate::content::rulebook::Rulebook;
use crate::ground::fixed::Fixed;
use crate::ground::ids::Entity;
use crate::ground::numbers::EventId;
use crate::ground::standing::Source;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
struct Row {
    gist: GistId,
    event: EventId,
    turn: u32,
    novelty: f32,
    care: Fixed,
    desert: Fixed,
    flags: ThoughtFlags,
    source: Source,
    /// It is among the `entangled`.
    is_entangled: bool,
}

const _: () = assert!(size_of::<Row>() == 24);

impl Row {
    #[inline]
    fn is_believed(&self) -> bool {
        self.flags.contains(ThoughtFlags::BELIEVED)
    }
}

/// What is the same for everything that was seen as it happened, and not forgiven.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, packed(4))]
struct Manner {
    /// Milliseconds from when it happened to when it was learned.
    delay: i64,
    telling: Option<TellingId>,
    certainty: f32,
    forgiven: f32,
}

impl Manner {
    const SEEN: Manner = Manner { delay: 0, telling: None, certainty: 1.0, forgiven: 0.0 };

    #[inline]
    fn of(&Thought { happened, learned, telling, certainty, forgiven, .. }: &Thought) -> Manner {
        Manner { delay: learned.0 - happened.0, telling, certainty, forgiven }
    }
}

#[derive(Clone, Debug)]
struct Particulars {
    manners: Column<Manner>,
    /// The deeds that answered another or have been made amends for, in order.
    entangled: Vec<(EventId, Bearing)>,
    /// How many thoughts are about a relation.
    relations: u32,
    has_blamed_group: bool,
}

const NO_PARTICULARS: Particulars =
    Particulars { manners: Column::of(Manner::SEEN), entangled: Vec::new(), relations: 0, has_blamed_group: false };

impl Default for Particulars {
    fn default() -> Particulars {
        NO_PARTICULARS
    }
}

impl Blank for Particulars {
    const BLANK: &'static Particulars = &NO_PARTICULARS;
}

#[derive(Clone, Debug, Default)]
#[repr(C)]
pub(super) struct Thoughts {
    /// In order of event.
    rows: Vec<Row>,
    tags: Tags,
    rare: Rare<Particulars>,
}

/// A belief that has come, gone or changed, so that the deeds which it bears on must be weighed again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Unweighed {
    pub(crate) holder: Entity,
    pub(crate) actor: Entity,
    pub(crate) target: Entity,
}

#[inline]
fn entity_tag(entity: Entity) -> u8 {
    entity.0 as u8
}

impl Thoughts {
    #[inline]
    fn range(&self, event: EventId) -> Range<usize> {
        match self.rows.last() {
            Some(last) if last.event >= event => run_of(&self.rows, event, |row| row.event),
            _ => self.rows.len()..self.rows.len(),
        }
    }

    #[inline(always)]
    fn unpack(&self, position: usize, gists: &[Gist]) -> Thought {
        let Row { gist, event, turn, care, flags, source, .. } = self.rows[position];
        let Gist { happened, actor, target, scale, kind, version, .. } = gists[gist.index()];
        let Manner { delay, telling, certainty, forgiven } = self.rare.manners.get(position);
        let (learned, care) = (happened.after(delay), care.value());
        Thought {
            happened,
            learned,
            event,
            actor,
            target,
            telling,
            certainty,
            scale,
            care,
            forgiven,
            turn,
            kind,
            version,
            source,
            flags,
        }
    }

    #[inline(always)]
    fn bearing(&self, position: usize) -> Bearing {
        let row = &self.rows[position];
        if row.is_entangled
            && let Ok(found) = self.rare.entangled.binary_search_by_key(&row.event, |(event, _)| *event)
        {
            return self.rare.entangled[found].1;
        }
        Bearing { novelty: row.novelty, ..Bearing::ALONE }
    }

    fn set_bearing(&mut self, position: usize, bearing: Bearing) {
        let (row, is_entangled) = (&mut self.rows[position], bearing.provocation.is_some() || bearing.amends.is_some());
        if row.is_entangled {
            self.rare.write().entangled.retain(|(event, _)| *event != row.event);
        }
        if is_entangled {
            let place = self.rare.entangled.partition_point(|(event, _)| *event < row.event);
            self.rare.write().entangled.insert(place, (row.event, bearing));
        }
        (row.novelty, row.is_entangled) = (bearing.novelty, is_entangled);
    }

    #[inline]
    fn insert(&mut self, position: usize, thought: &Thought, gist: GistId) {
        let (&Thought { event, turn, care, flags, source, .. }, rows) = (thought, self.rows.len());
        let (care, desert) = (Fixed::of(care), Fixed::ZERO);
        if self.rows.capacity() == 0 {
            self.rows.reserve_exact(8);
        }
        make_room(&mut self.rows);
        self.rows.insert(
            position,
            Row { gist, event, turn, novelty: 1.0, care, desert, flags, source, is_entangled: false },
        );
        self.tags.insert(position, [entity_tag(thought.actor), entity_tag(thought.target), thought.kind.tag()], rows);
        if self.rare.manners.same() != Some(Manner::of(thought)) {
            self.rare.write().manners.insert(position, Manner::of(thought), rows);
        }
        if let Kind::Relation(_) = thought.kind {
            self.rare.write().relations += 1;
        }
    }

    fn remove(&mut self, position: usize, gists: &[Gist]) -> (Thought, GistId) {
        let thought = self.unpack(position, gists);
        self.set_bearing(position, Bearing::ALONE);
        let gist = self.rows.remove(position).gist;
        self.tags.remove(position, self.rows.len());
        if let Some(rare) = self.rare.written() {
            rare.manners.remove(position);
            rare.relations -= u32::from(matches!(thought.kind, Kind::Relation(_)));
        }
        (thought, gist)
    }

    /// Whether no other thought can bear on one with these parties, nor it on any other.
    #[inline]
    fn is_apart(&self, book: &Rulebook, actor: Entity, target: Entity) -> bool {
        let has = |plane, party| self.tags.has(plane, entity_tag(party), self.rows.len());
        !has(Plane::Actor, actor)
            && !(book.settings.opinion.has_circumstances() && (has(Plane::Target, actor) || has(Plane::Actor, target)))
    }

    fn position_of(&self, like: &Thought, gists: &[Gist]) -> Option<usize> {
        self.range(like.event).find(|position| gists[self.rows[*position].gist.index()].version == like.version)
    }

    #[inline]
    pub(super) fn touch(&self) -> u32 {
        self.tags.touch()
    }

    #[inline]
    pub(super) fn touch_end(&self) -> u32 {
        self.tags.touch() | self.rows.last().map_or(0, |row| row.turn)
    }

    pub(super) fn bytes(&self) -> usize {
        allocated(&self.rows)
            + self.tags.bytes()
            + self.rare.bytes(|rare| rare.manners.bytes() + allocated(&rare.entangled))
    }

    /// Whether its tags and counts say what its rows do.
    pub(super) fn are_indexes_in_step(&self, gists: &[Gist]) -> bool {
        let all = || (0..self.rows.len()).map(|position| (position, self.unpack(position, gists)));
        let is_tagged = |(position, thought): (usize, Thought)| {
            [Plane::Actor, Plane::Target, Plane::Kind].map(|plane| self.tags.get(plane, position))
                == [entity_tag(thought.actor), entity_tag(thought.target), thought.kind.tag()]
        };
        let entangled = self.rows.iter().filter(|row| row.is_entangled).map(|row| row.event);
        all().all(is_tagged)
            && all().filter(|(_, thought)| matches!(thought.kind, Kind::Relation(_))).count()
                == self.rare.relations as usize
            && entangled.eq(self.rare.entangled.iter().map(|(event, _)| *event))
    }
}

impl Mind {
    #[inline]
    pub(crate) fn thought_count(&self) -> usize {
        self.thoughts.rows.len()
    }

    #[inline]
    pub(crate) fn has_heard_of(&self, event: EventId) -> bool {
        !self.thoughts.range(event).is_empty()
    }

    /// Sets or clears flags on every version of `event`. They must be none that a judgement reads.
    pub(crate) fn flag_event(&mut self, event: EventId, flags: ThoughtFlags, is_set: bool) {
        for position in self.thoughts.range(event) {
            self.flag_thought(Place(position), flags, is_set);
        }
    }

    /// The same for one thought.
    #[inline]
    pub(crate) fn flag_thought(&mut self, place: Place, flags: ThoughtFlags, is_set: bool) {
        self.thoughts.rows[place.0].flags.set(flags, is_set);
    }

    /// Keeps an event from everyone, also from those who saw it.
    pub(crate) fn keep_secret(&mut self, event: EventId) {
        self.flag_event(event, ThoughtFlags::SECRET, true);
        self.flag_event(event, ThoughtFlags::ASHAMED, false);
    }

    /// Keeps an event from everyone but those who saw it.
    pub(crate) fn keep_among_witnesses(&mut self, event: EventId) {
        self.flag_event(event, ThoughtFlags::SECRET | ThoughtFlags::ASHAMED, true);
        self.flag_event(event, ThoughtFlags::EAGER, false);
    }

    pub(crate) fn set_bearing(&mut self, place: Place, bearing: Bearing) {
        self.thoughts.set_bearing(place.0, bearing);
    }

    /// `None` says that it has to be worked out on each read.
    pub(crate) fn set_desert(&mut self, place: Place, desert: Option<f32>) {
        self.thoughts.rows[place.0].desert = desert.map_or(Fixed::UNKNOWN, Fixed::of);
    }
}

impl State {
    /// Whether every bearing that is kept is up to date. It is, between calls.
    #[inline]
    pub(crate) fn is_weighed(&self) -> bool {
        self.unweighed.is_empty()
    }

    /// The caller must go on to weigh all that they bear on.
    pub(crate) fn take_unweighed(&mut self) -> impl Iterator<Item = Unweighed> {
        self.unweighed.drain(..)
    }

    #[inline]
    fn unweigh(&mut self, holder: Entity, thought: &Thought) {
        if thought.is_believed() && matches!(thought.kind, Kind::Event(_)) {
            self.unweighed.push(Unweighed { holder, actor: thought.actor, target: thought.target });
        }
    }

    /// Adds a version that `holder` does not have yet, and returns where it is. `None` if the event is no longer stored.
    #[inline]
    pub(crate) fn add_thought(&mut self, book: &Rulebook, holder: Entity, thought: &Thought) -> Option<Place> {
        let gist = self.events.add_holder(thought)?;
        if !self.mind(holder).thoughts.is_apart(book, thought.actor, thought.target) {
            self.unweigh(holder, thought);
        }
        let thoughts = &mut self.minds[holder.index()].thoughts;
        if self.cast.marks(thought.actor).contains(Marks::GROUP) {
            thoughts.rare.write().has_blamed_group = true;
        }
        let position = thoughts.range(thought.event).end;
        thoughts.insert(position, thought, gist);
        Some(Place(position))
    }

    /// Changes how the same version is held. Does nothing if it is not.
    pub(crate) fn revise_thought(&mut self, holder: Entity, revised: Thought) {
        let (thoughts, gists) = (&mut self.minds[holder.index()].thoughts, self.events.gists());
        let Some(position) = thoughts.position_of(&revised, gists) else { return };
        let (before, rows) = (thoughts.unpack(position, gists), thoughts.rows.len());
        if Manner::of(&revised) != Manner::of(&before) {
            thoughts.rare.write().manners.set(position, Manner::of(&revised), rows);
        }
        if !revised.is_believed() {
            thoughts.set_bearing(position, Bearing::ALONE);
        }
        let row = &mut thoughts.rows[position];
        (row.turn, row.care, row.flags, row.source) =
            (revised.turn, Fixed::of(revised.care), revised.flags, revised.source);
        let judged = |held: &Thought| (held.flags & ThoughtFlags::JUDGED, held.certainty, held.care, held.forgiven);
        if judged(&before) != judged(&revised) {
            self.unweigh(holder, if before.is_believed() { &before } else { &revised });
        }
    }

    /// Makes one version of an event, or none, the one that counts.
    pub(crate) fn believe_version(&mut self, holder: Entity, event: EventId, version: Option<u16>) {
        for position in self.mind(holder).thoughts.range(event) {
            let mut held = self.known(holder).at(Place(position));
            if held.is_believed() != (Some(held.version) == version) {
                held.flags.toggle(ThoughtFlags::BELIEVED);
                self.revise_thought(holder, held);
            }
        }
    }

    pub(crate) fn lose_interest(&mut self, holder: Entity, is_stale: impl Fn(&Thought) -> bool) {
        let (thoughts, gists) = (&mut self.minds[holder.index()].thoughts, self.events.gists());
        for position in 0..thoughts.rows.len() {
            if thoughts.rows[position].flags.contains(ThoughtFlags::EAGER)
                && is_stale(&thoughts.unpack(position, gists))
            {
                thoughts.rows[position].flags.remove(ThoughtFlags::EAGER);
            }
        }
    }

    /// Moves the same version behind its rivals.
    pub(crate) fn make_latest(&mut self, holder: Entity, like: &Thought) {
        let (thoughts, gists) = (&mut self.minds[holder.index()].thoughts, self.events.gists());
        let last = thoughts.range(like.event).end.saturating_sub(1);
        if let Some(position) = thoughts.position_of(like, gists).filter(|position| *position < last) {
            let (thought, gist) = thoughts.remove(position, gists);
            thoughts.insert(last, &thought, gist);
            self.unweigh(holder, &thought);
        }
    }

    fn remove_thought_at(&mut self, holder: Entity, position: usize) {
        let (thought, _) = self.minds[holder.index()].thoughts.remove(position, self.events.gists());
        self.unweigh(holder, &thought);
        self.events.remove_holder(thought.event);
    }

    /// Removes the same version. With an event's last version go the feelings about it.
    pub(crate) fn remove_thought(&mut self, holder: Entity, like: &Thought) {
        let Some(position) = self.mind(holder).thoughts.position_of(like, self.events.gists()) else { return };
        self.remove_thought_at(holder, position);
        if !self.mind(holder).has_heard_of(like.event) {
            self.mind_mut(holder).drop_traces_of(like.event);
        }
    }

    /// Removes every version of each event, and the feelings about it.
    pub(crate) fn forget(&mut self, holder: Entity, events: &[EventId]) {
        for &event in events {
            for position in self.mind(holder).thoughts.range(event).rev() {
                self.remove_thought_at(holder, position);
            }
            self.mind_mut(holder).drop_traces_of(event);
        }
    }

    /// Those who have heard of an event, in order. The cast is searched only once it has gone beyond its witnesses.
    pub(crate) fn knowers(&self, event: EventId) -> Vec<Entity> {
        let knows = |entity: &Entity| self.mind(*entity).has_heard_of(event);
        let witnesses = self.events.get(event).map_or(&[][..], |event| &event.witnesses);
        let thoughts: usize = witnesses.iter().map(|witness| self.mind(*witness).thoughts.range(event).len()).sum();
        if thoughts == self.events.holders(event) {
            witnesses.iter().copied().filter(knows).collect()
        } else {
            self.cast.entities().filter(knows).collect()
        }
    }

    /// Drops the tellings that lead to nobody's thought. It renumbers the rest, so no copy of a thought may be in use.
    pub(crate) fn thin_tellings(&mut self, event: EventId) {
        let knowers = self.knowers(event);
        let versions = |knower: &Entity| self.known(*knower).versions(event).zip(std::iter::repeat(*knower));
        let mut told: Vec<(Thought, Entity)> = knowers.iter().flat_map(versions).collect();
        self.events.keep_tellings(event, told.iter_mut().filter_map(|(thought, _)| thought.telling.as_mut()).collect());
        for (thought, knower) in told {
            self.revise_thought(knower, thought);
        }
    }
}

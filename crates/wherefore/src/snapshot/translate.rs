//! One walk over the state for both saving and loading. It renumbers content, drops what has lost its content, and
//! notes any value that the engine could not have written.

use super::envelope::corrupted;
use super::legend::{List, Names};
use crate::content::condition::Kind;
use crate::ground::definitions::Roles;
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::ground::time::{LONGEST, Time};
use crate::ground::value::Attributes;
use crate::state::cast::Record;
use crate::state::events::Event;
use crate::state::feeling::{About, Feeling, Span};
use crate::state::mind::{Mind, Rare, Undo};
use crate::state::plan::Choice;
use crate::state::reason::{Basis, Belief, Cause, Entry, Fact, Regard};
use crate::state::relations::{Description, Key};
use crate::state::shared::SharedThoughts;
use crate::state::tie::{Form, Tie};

pub(super) struct Translator<N> {
    pub(super) names: N,
    entities: usize,
    sound: bool,
}

impl<N: Names> Translator<N> {
    pub(super) fn new(names: N, entities: usize) -> Self {
        Translator { names, entities, sound: true }
    }

    pub(super) fn finish(self) -> Result<N> {
        if self.sound { Ok(self.names) } else { Err(corrupted("it holds a value that is out of range")) }
    }

    #[inline]
    pub(super) fn require(&mut self, holds: bool) {
        self.sound &= holds || !N::CHECKS;
    }

    #[inline]
    pub(super) fn entity(&mut self, entity: Entity) {
        self.require(entity.index() < self.entities);
    }

    /// An entity, or nobody.
    pub(super) fn role(&mut self, role: Entity) {
        role.known().into_iter().for_each(|entity| self.entity(entity));
    }

    #[inline]
    pub(super) fn time(&mut self, time: Time) {
        self.require((-2 * LONGEST..=4 * LONGEST).contains(&time.0));
    }

    #[inline]
    fn within(&mut self, value: f32, least: f32, most: f32) {
        self.require((least..=most).contains(&value));
    }

    #[inline]
    fn renumber(&mut self, list: List, index: &mut u16) -> Option<()> {
        self.names.index(list, *index).map(|found| *index = found)
    }

    pub(super) fn with_roles(&mut self, list: List, index: &mut u16, roles: &mut Roles) -> Option<()> {
        roles.iter().for_each(|role| self.role(*role));
        self.names.arrange(list, *index, roles);
        self.renumber(list, index)
    }

    fn news<'r>(&mut self, kind: &mut Kind, versions: impl Iterator<Item = &'r mut Roles>) -> Option<()> {
        let (list, index) = match kind {
            Kind::Event(index) => (List::Event, index),
            Kind::Relation(index) => (List::Relation, index),
        };
        for roles in versions {
            self.with_roles(list, &mut { *index }, roles);
        }
        self.renumber(list, index)
    }

    fn attributes(&mut self, attributes: &Attributes) {
        self.require(attributes.iter().all(|(key, value)| value.vet(key).is_ok()));
    }

    pub(super) fn record(&mut self, record: &mut Record) {
        record.class = record.class.and_then(|class| self.names.index(List::Class, class));
        [record.place, record.mask, record.worn_by].into_iter().flatten().for_each(|entity| self.entity(entity));
        self.attributes(&record.attributes);
    }

    pub(super) fn event(&mut self, event: &mut Event) -> Option<()> {
        let versions = event.versions.len();
        self.require((1..=crate::ground::limits::VERSIONS).contains(&versions));
        self.require(
            event.labels.iter().all(|(_, version)| version.is_none_or(|version| usize::from(version) < versions)),
        );
        // Each link points to an earlier one, so every chain ends.
        self.require((0..).zip(&event.tellings).all(|(position, telling)| telling.previous <= position));
        [event.happened, event.reported].into_iter().for_each(|time| self.time(time));
        self.within(event.scale, 0.0, 100.0);
        let pairs = event.masks.iter().copied().chain(event.deceits.iter().map(|deceit| (deceit.0, deceit.1)));
        let named = pairs
            .flat_map(<[Entity; 2]>::from)
            .chain(event.place)
            .chain(event.tellings.iter().flat_map(|telling| telling.wearer.into_iter().chain([telling.teller])));
        named.for_each(|entity| self.entity(entity));
        self.news(&mut event.kind, event.versions.iter_mut())
    }

    /// If its top-level kind has gone, the kind that it last had stands for it.
    pub(super) fn description(&mut self, key: &mut Key, description: &mut Description) -> Option<()> {
        [key.0, key.1].into_iter().for_each(|entity| self.entity(entity));
        self.time(description.since);
        self.within(description.regularity, 0.0, 1.0);
        description.private.iter().chain([&description.attributes]).for_each(|attributes| self.attributes(attributes));
        description.history.retain_mut(|milestone| {
            self.time(milestone.time);
            self.renumber(List::Relation, &mut milestone.kind).is_some()
        });
        self.renumber(List::Relation, &mut key.2)
            .or_else(|| description.history.last().map(|milestone| key.2 = milestone.kind))
    }

    pub(super) fn shared(&mut self, shared: &mut SharedThoughts) {
        shared.stopped.iter().flat_map(|pair| <[Entity; 2]>::from(*pair)).for_each(|entity| self.entity(entity));
        for thought in shared.slots.iter_mut().flatten() {
            [thought.group, thought.subject, thought.origin].into_iter().for_each(|entity| self.entity(entity));
            self.time(thought.began);
            self.require(thought.feelings.iter().all(|feeling| feeling.about == About::entity(thought.subject)));
            thought.feelings.retain(|feeling| self.feeling(feeling).is_some());
            thought.history.retain(|span| self.span(span).is_some());
        }
    }

    #[inline]
    fn about(&mut self, about: About) {
        about.as_entity().into_iter().for_each(|entity| self.entity(entity));
    }

    #[inline]
    fn feeling(&mut self, feeling: &mut Feeling) -> Option<()> {
        self.time(feeling.since);
        self.about(feeling.about);
        self.within(feeling.strength, 0.0, 1.0);
        self.renumber(List::Emotion, &mut feeling.emotion)
    }

    #[inline]
    fn span(&mut self, span: &mut Span) -> Option<()> {
        self.time(span.from);
        self.about(span.about);
        self.within(span.peak, 0.0, 1.0);
        self.within(span.sum, 0.0, f32::MAX);
        self.renumber(List::Emotion, &mut span.emotion)
    }

    #[inline]
    fn tie(&mut self, tie: &mut Tie) -> Option<()> {
        self.time(tie.since);
        self.entity(tie.target);
        self.within(tie.strength, if tie.form == Form::Perception { 0.0 } else { -1.0 }, 1.0);
        self.within(tie.polarity, -1.0, 1.0);
        self.require(tie.form == Form::Perception || tie.flags == Default::default());
        match tie.form {
            Form::Perception => self.renumber(List::Relation, &mut tie.kind),
            Form::Folded => self.renumber(List::Event, &mut tie.kind),
            Form::Tally => self.names.text(tie.cause).map(|text| tie.cause = text),
        }
    }

    pub(super) fn mind(&mut self, mind: &mut Mind) {
        if N::CHECKS {
            self.require(
                mind.ties.is_sorted_by_key(|tie| tie.target) && mind.thoughts.is_sorted_by_key(|thought| thought.event),
            );
            self.require(
                mind.feelings.is_sorted_by_key(|feeling| feeling.about)
                    && mind.shares.is_sorted_by(|one, other| one.subject < other.subject),
            );
            mind.next_chat.into_iter().for_each(|time| self.time(time));
            for thought in &mind.thoughts {
                self.time(thought.learned);
                self.within(thought.certainty, 0.0, 1.0);
            }
        }
        mind.ties.retain_mut(|tie| self.tie(tie).is_some());
        mind.feelings.retain_mut(|feeling| self.feeling(feeling).is_some());
        mind.history.0.retain_mut(|span| self.span(span).is_some());
        mind.choice.take_if(|choice| self.choice(choice).is_none());
        if let Some(rare) = &mut mind.rare {
            self.rare(rare);
        }
    }

    fn rare(&mut self, rare: &mut Rare) {
        rare.next_check.into_iter().chain([rare.last_stirred]).for_each(|time| self.time(time));
        rare.plans.retain_mut(|plan| self.plan(plan).is_some());
        rare.latches.retain_mut(|latch| self.with_roles(List::Rule, &mut latch.rule, &mut latch.row).is_some());
        rare.unmasked.iter().flat_map(|pair| <[Entity; 2]>::from(*pair)).for_each(|entity| self.entity(entity));
        rare.said.retain_mut(|said| {
            self.time(said.time);
            self.renumber(List::Reaction, &mut said.reaction).is_some()
        });
        rare.fired.retain_mut(|(rule, time)| {
            self.time(*time);
            self.renumber(List::Rule, rule).is_some()
        });
        rare.quests.retain_mut(|taken| {
            taken.closed.into_iter().for_each(|time| self.time(time));
            taken.bindings.iter().for_each(|(_, entity)| self.entity(*entity));
            self.renumber(List::Quest, &mut taken.quest).is_some()
        });
        rare.consequences.retain_mut(|done| {
            self.entity(done.holder);
            match &mut done.undo {
                Undo::Perception { before, after } => [before, after].into_iter().flatten().all(|tie| {
                    self.require(tie.form == Form::Perception);
                    self.tie(tie).is_some()
                }),
                Undo::Nudge { target, amount, time, .. } => {
                    self.entity(*target);
                    self.time(*time);
                    self.within(*amount, -2.0, 2.0);
                    true
                }
            }
        });
    }

    pub(super) fn choice(&mut self, choice: &mut Choice) -> Option<()> {
        self.time(choice.time);
        self.entries(&mut choice.reasons);
        self.with_roles(List::Action, &mut choice.action, &mut choice.roles)
    }

    pub(super) fn entries(&mut self, entries: &mut Vec<Entry>) {
        entries.retain_mut(|entry| self.cause(&mut entry.cause).is_some());
    }

    fn belief(&mut self, belief: &mut Belief) -> Option<()> {
        belief.teller.into_iter().for_each(|teller| self.entity(teller));
        self.news(&mut belief.kind, std::iter::once(&mut belief.roles))
    }

    pub(super) fn cause(&mut self, cause: &mut Cause) -> Option<()> {
        match cause {
            Cause::Limit | Cause::Weight | Cause::Whim | Cause::Fact(Fact::Ignorant | Fact::Circumstance) => {}
            Cause::Feeling { emotion, subject, because, shared_in } => {
                shared_in.iter().chain([&*subject]).for_each(|entity| self.role(*entity));
                because.take_if(|belief| self.belief(belief).is_none());
                self.renumber(List::Emotion, emotion)?;
            }
            Cause::Recalled { dimension, subject, .. } => {
                self.entity(*subject);
                self.renumber(List::Dimension, dimension)?;
            }
            Cause::Opinion { of, entries, .. } => {
                self.entity(*of);
                entries.retain_mut(|entry| self.regard(&mut entry.cause).is_some());
            }
            Cause::Company(entity)
            | Cause::Fact(Fact::Attribute { owner: entity, .. } | Fact::Amount { owner: entity, .. }) => {
                self.entity(*entity)
            }
            Cause::Fact(Fact::Relation { kind, from, to, .. }) => {
                [*from, *to].into_iter().for_each(|role| self.role(role));
                self.renumber(List::Relation, kind)?;
            }
            Cause::Fact(Fact::Knows(belief)) => self.belief(belief)?,
        }
        Some(())
    }

    fn regard(&mut self, regard: &mut Regard) -> Option<()> {
        if let Some(through) = &mut regard.through {
            [through.member, through.group].into_iter().for_each(|entity| self.entity(entity));
            self.renumber(List::Relation, &mut through.kind)?;
        }
        let (list, kind, named) = match &mut regard.basis {
            Basis::Perception { kind, target, because, .. } => {
                because.take_if(|belief| self.belief(belief).is_none());
                (List::Relation, kind, [*target; 2])
            }
            Basis::Stance { group, kind, toward } => (List::Relation, kind, [*group, *toward]),
            Basis::Folded { kind, actor } => (List::Event, kind, [*actor; 2]),
            Basis::Deed(belief) => return self.belief(belief),
            Basis::Tally { target, .. } => {
                self.entity(*target);
                return Some(());
            }
            Basis::Limit => return Some(()),
        };
        named.into_iter().for_each(|entity| self.entity(entity));
        self.renumber(list, kind)
    }
}

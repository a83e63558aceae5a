//! What one character may know: its own mind and the public facts.

use smallvec::SmallVec;

use super::game::GameValues;
use crate::content::condition::Kind;
use crate::content::rulebook::{Rulebook, Sides, Vector};
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::limits;
use crate::ground::numbers::{EventId, RelationId};
use crate::ground::standing::Source;
use crate::ground::time::Time;
use crate::state::State;
use crate::state::cast::{Cast, Marks};
use crate::state::events::{ActionRole, Event, NewsRole};
use crate::state::feeling::{About, Feeling};
use crate::state::mind::Mind;
use crate::state::perception::{Perception, PerceptionFlags};
use crate::state::reason::ChoiceReason;
use crate::state::reason::{Association, Belief};
use crate::state::relations::{Description, Joined};
use crate::state::shared::SharedThought;
use crate::state::texts::TextId;
use crate::state::thought::{Thought, ThoughtFlags};
use crate::state::thoughts::known::Known;

/// The state is private to this file, so whatever is built on a view cannot look into other minds or at the truth.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(crate) book: &'a Rulebook,
    pub(crate) me: Entity,
    pub(crate) mind: &'a Mind,
    pub(crate) now: Time,
    /// It leaves out all that rests on something told, which could yet be disproved.
    pub(crate) is_first_hand: bool,
    /// It is asked by a norm's own condition, so it leaves norms out. That keeps judgement free of circles.
    pub(crate) is_within_norm: bool,
    state: &'a State,
    game: &'a GameValues,
}

/// A group that someone is in, directly or through another group.
#[derive(Clone, Copy)]
pub(crate) struct Membership {
    pub(crate) member: Entity,
    pub(crate) kind: RelationId,
    pub(crate) group: Entity,
    /// 1 for a group that it is in itself.
    pub(crate) depth: u8,
}

impl Membership {
    pub(crate) fn association(&self) -> Association {
        Association { member: self.member, kind: self.kind, group: self.group }
    }
}

pub(crate) type Memberships = SmallVec<[Membership; 8]>;

/// Climbs from `member` through the groups that `direct` gives for each entity, nearest first.
pub(crate) fn climb(member: Entity, direct: impl Fn(Entity, &mut dyn FnMut(RelationId, Entity))) -> Memberships {
    let mut found = Memberships::new();
    let (mut from, mut depth, mut next) = (member, 1, 0);
    loop {
        direct(from, &mut |kind, group| {
            if group != member && found.len() < limits::GROUPS && found.iter().all(|known| known.group != group) {
                found.push(Membership { member: from, kind, group, depth });
            }
        });
        let Some(last) = found.get(next) else { return found };
        (from, depth, next) = (last.group, last.depth + 1, next + 1);
    }
}

impl<'a> View<'a> {
    #[inline]
    pub(crate) fn new(book: &'a Rulebook, state: &'a State, game: &'a GameValues, me: Entity) -> View<'a> {
        View {
            book,
            me,
            mind: state.mind(me),
            now: state.now(),
            is_first_hand: false,
            is_within_norm: false,
            state,
            game,
        }
    }

    pub(crate) fn first_hand(self) -> View<'a> {
        View { is_first_hand: true, ..self }
    }

    pub(super) fn within_norm(self) -> View<'a> {
        View { is_within_norm: true, ..self }
    }

    /// Lends the stores to what will look at them only through this view.
    pub(super) fn lend<T>(self, to: fn(&'a State, &'a GameValues, View<'a>) -> T) -> T {
        to(self.state, self.game, self)
    }

    #[inline]
    pub(crate) fn known(&self) -> Known<'a> {
        self.state.known_in(self.mind)
    }

    /// Whether the bearings that are kept with my thoughts hold for this view.
    #[inline]
    pub(crate) fn is_weighed(&self) -> bool {
        self.state.is_weighed() && !self.is_first_hand
    }

    /// Whether I know it to be retired.
    #[inline]
    pub(crate) fn is_gone(&self, entity: Entity) -> bool {
        if !self.cast().is_retired(entity) {
            return false;
        }
        let Some(news) = self.cast().record(entity).retired_by.filter(|_| entity != self.me) else { return true };
        if !self.mind.has_heard_of(news.event) {
            return self.mind.journal().deaths().contains(&(entity, news.event));
        }
        // To know that someone was killed is not to know who.
        let is_named = |event: &Event| event.roles(0).contains(&entity);
        self.known().belief(news.event).is_some_and(|held| {
            held.is_of(news)
                && (self.roles(&held).contains(&entity) || !self.state.events().get(news.event).is_some_and(is_named))
        })
    }

    /// Whether a perception of mine counts: it is valid, or is to someone whom I have outlived.
    #[inline]
    pub(crate) fn counts(&self, held: &Perception) -> bool {
        held.is_valid() || (held.is_outlived() && self.is_gone(held.target))
    }

    /// Whom I have my perception of that kind from, if it was handed on to me.
    pub(crate) fn inherited_from(&self, target: Entity, kind: RelationId) -> Option<Entity> {
        let description: &Description =
            self.state.relations().description(self.me, target, self.book.relations[kind].root)?;
        description.more.inherited[usize::from(self.me > target)]
    }

    /// Names, sorts and attributes are public, but for attributes that content declares private.
    #[inline]
    pub(crate) fn cast(&self) -> &'a Cast {
        self.state.cast()
    }

    /// The same mind, as it will be at `now` if nothing happens.
    pub(crate) fn at(self, now: Time) -> View<'a> {
        View { now, ..self }
    }

    pub(crate) fn seed(&self) -> u64 {
        self.state.clock().seed
    }

    #[inline]
    pub(crate) fn marks(&self) -> Marks {
        self.state.cast().marks(self.me)
    }

    pub(crate) fn temperament(&self) -> Option<&'a Vector> {
        self.state.cast().temperament(self.me)
    }

    pub(crate) fn text(&self, id: TextId) -> &'a std::sync::Arc<str> {
        self.state.texts().get(id)
    }

    /// Whether anyone may see that `holder` has this perception. What a character feels is private; a group's stance is not.
    pub(crate) fn is_public(&self, holder: Entity, perception: &Perception) -> bool {
        perception.is_valid()
            && !perception.is_secret()
            && (self.book.relations[perception.kind].sides != Sides::Felt
                || self.cast().marks(holder).intersects(Marks::GROUP))
    }

    /// The stance of one of my groups towards `target`.
    pub(crate) fn stance(&self, group: Entity, target: Entity) -> impl Iterator<Item = &'a Perception> {
        let is_group = self.cast().record(group).sort == Sort::Group && !self.is_gone(group);
        let perceptions = if is_group { self.state.mind(group).perceptions_of(target) } else { &[] };
        perceptions.iter().filter(|perception| {
            perception.is_valid() && !perception.flags.intersects(PerceptionFlags::JOINS | PerceptionFlags::SECRET)
        })
    }

    /// Whether a group that I am in itself may have a stance, or is in a group that may.
    #[inline]
    pub(crate) fn may_have_stance(&self) -> bool {
        self.known().has_relations()
            || self
                .state
                .relations()
                .joined(self.me)
                .iter()
                .any(|joined| !self.state.mind(joined.group).perceptions().is_empty())
    }

    /// The relations of others that I have heard of and believe: the kind, from whom, and to whom.
    pub(crate) fn heard_relations(&self) -> impl Iterator<Item = (RelationId, Entity, Entity)> + use<'a> {
        let (me, is_first_hand) = (self.me, self.is_first_hand);
        self.known().relations().filter_map(move |thought| match thought.kind {
            // I know my own relations first-hand, from either side, whatever I once knew or said of them.
            _ if thought.actor == me || thought.source == Source::TookPart => None,
            Kind::Relation(kind) if thought.is_believed() && !is_first_hand => {
                Some((kind, thought.actor.known()?, thought.target.known()?))
            }
            _ => None,
        })
    }

    #[inline]
    pub(crate) fn may_have_groups(&self, member: Entity) -> bool {
        self.cast().marks(member).intersects(Marks::JOINED) || self.known().has_relations()
    }

    /// The groups that I am in myself.
    #[inline]
    pub(super) fn joined(&self) -> &'a [Joined] {
        self.state.relations().joined(self.me)
    }

    /// Whether I have no perception of anything that has members but of belonging to it, and my groups have no stance.
    /// It may say no when that is so.
    #[inline]
    pub(crate) fn is_unaligned(&self) -> bool {
        !self.marks().intersects(Marks::REGARDS_GROUP) && !self.cast().has_odd_members() && !self.may_have_stance()
    }

    /// The groups that I believe `member` to be in itself.
    pub(crate) fn direct_groups(&self, member: Entity, mut visit: impl FnMut(RelationId, Entity)) {
        for joined in self.state.relations().joined(member) {
            if !joined.secret || member == self.me || joined.group == self.me {
                visit(joined.kind, joined.group);
            }
        }
        for (kind, from, to) in self.heard_relations() {
            if from == member && self.book.relations[kind].joins {
                visit(kind, to);
            }
        }
    }

    pub(crate) fn groups(&self, member: Entity) -> Memberships {
        climb(member, |from, visit| self.direct_groups(from, visit))
    }

    /// Whether I believe that `member` is in `group` itself.
    #[inline]
    pub(crate) fn is_member(&self, member: Entity, group: Entity) -> bool {
        self.state.relations().joined(member).iter().any(|joined| joined.group == group && !joined.secret)
            || (self.known().has_relations() && self.has_heard_joined(member, group))
    }

    #[inline(never)]
    fn has_heard_joined(&self, member: Entity, group: Entity) -> bool {
        self.heard_relations().any(|(kind, from, to)| (from, to) == (member, group) && self.book.relations[kind].joins)
    }

    /// Who has each role in my version of it.
    pub(crate) fn roles(&self, thought: &Thought) -> &'a [Entity] {
        self.state.events().get(thought.event).map_or(&[], |event| event.roles(thought.version))
    }

    /// The same. For most kinds the thought has them all, which spares a look at an event that is seldom in the cache.
    #[inline]
    pub(crate) fn copy_roles(&self, thought: &Thought) -> Roles {
        match thought.kind {
            Kind::Event(kind) if !self.book.events[kind].is_between_two() => Roles::from_slice(self.roles(thought)),
            _ => Roles::from_slice(&[thought.actor, thought.target]),
        }
    }

    /// Starts fetching the events of several thoughts all at once. In a large world they would be waited for in turn.
    pub(crate) fn warm_up_events(&self, thoughts: &[Thought]) {
        let events = thoughts.iter().filter_map(|thought| self.state.events().get(thought.event));
        let firsts = events.map(|event| (event.witnesses.first(), event.tellings.last().map(|link| &link.teller)));
        std::hint::black_box(
            firsts.fold(0, |any, (one, other)| any | one.map_or(0, |one| one.0) | other.map_or(0, |other| other.0)),
        );
    }

    /// From my teller back to the first.
    pub(crate) fn tellers(&self, thought: &Thought) -> impl Iterator<Item = Entity> + use<'a> {
        let (telling, unmasked) = (thought.telling, self.mind.secrets().unmasked());
        let event = telling.and_then(|_| self.state.events().get(thought.event));
        let chain = event.into_iter().flat_map(move |event| event.chain(telling));
        chain.map(|link| link.wearer.filter(|wearer| unmasked.contains(&(link.teller, *wearer))).unwrap_or(link.teller))
    }

    /// Where it happened, which is part of any telling of it.
    pub(crate) fn place_of(&self, thought: &Thought) -> Option<Entity> {
        self.state.events().get(thought.event)?.place
    }

    /// Whether any telling of it puts `party` at its place. One who never noticed a deed may have been elsewhere.
    pub(crate) fn puts_at_scene(&self, thought: &Thought, party: Entity) -> bool {
        let was_unaware =
            |event: &Event| event.roles(0).contains(&party) && event.witnesses.binary_search(&party).is_err();
        self.copy_roles(thought).contains(&party)
            && (thought.actor == party || !self.state.events().get(thought.event).is_some_and(was_unaware))
    }

    /// The news in the roles of an event, which is part of any telling of it.
    pub(crate) fn news_roles(&self, event: EventId) -> &'a [NewsRole] {
        self.state.events().get(event).map_or(&[], |event| &event.more.news_roles)
    }

    /// The same for the actions in them.
    pub(crate) fn action_roles(&self, event: EventId) -> &'a [ActionRole] {
        self.state.events().get(event).map_or(&[], |event| &event.more.action_roles)
    }

    /// The cause that was named for it, if I believe that too.
    pub(crate) fn cause_of(&self, event: EventId) -> Option<Thought> {
        self.known().belief(self.state.events().get(event)?.because?)
    }

    /// A story against `accused` that I know to be false, and of which some version was named as the cause of an event.
    pub(crate) fn charge_behind(&self, event: EventId, accused: Entity) -> Option<Thought> {
        let cause = self.state.events().get(event)?.because.filter(|_| accused != Entity::NOBODY)?;
        self.known().versions(cause).find(|held| held.is_disbelieved() && held.actor == accused)
    }

    /// The beliefs on which I chose to bring it about. None if another did.
    pub(crate) fn motives(&self, event: EventId) -> &'a [News] {
        let motive = self.state.events().get(event).and_then(|event| event.more.motive.as_ref());
        motive.filter(|motive| motive.chooser == self.me).map_or(&[], |motive| &motive.beliefs)
    }

    /// The motive that the game gave for a deed of mine.
    pub(crate) fn stated_motive(&self, event: EventId) -> Option<&'a str> {
        let motive = self.state.events().get(event)?.more.motive.as_ref().filter(|motive| motive.chooser == self.me)?;
        if let ChoiceReason::Words(words) = motive.reason.as_deref()? { Some(words) } else { None }
    }

    /// The kind and roles of a version that I once held.
    pub(crate) fn as_held(&self, event: EventId, version: u16) -> Option<(Kind, &'a [Entity])> {
        let version = self.state.events().get(event).filter(|_| self.mind.has_heard_of(event))?.version(version);
        Some((version.kind, &version.roles))
    }

    /// Whether I was there when it happened, and saw that `other` was.
    pub(crate) fn saw_together(&self, event: EventId, other: Entity) -> bool {
        let were_there = |event: &Event| [self.me, other].iter().all(|one| event.witnesses.binary_search(one).is_ok());
        self.mind.has_heard_of(event) && self.state.events().get(event).is_some_and(were_there)
    }

    /// The roles of the version that a question names, which the asker has thereby said.
    pub(crate) fn version(&self, news: News) -> Option<&'a [Entity]> {
        Some(self.state.events().get(news.event)?.roles(news.version?))
    }

    /// Whoever is openly known to own a thing.
    pub(crate) fn owner(&self, thing: Entity) -> Option<Entity> {
        self.ownership(thing).map(|(owner, _)| owner)
    }

    /// The same, with the kind of relation by which it does.
    pub(crate) fn ownership(&self, thing: Entity) -> Option<(Entity, RelationId)> {
        self.state.relations().holders(thing).iter().find_map(|holder| {
            let owns = |held: &&Perception| {
                !held.is_reverse() && self.book.relations[held.kind].possessive && self.is_public(*holder, held)
            };
            Some((*holder, self.state.mind(*holder).perceptions_of(thing).iter().find(owns)?.kind))
        })
    }

    /// The news that a label names, whether or not I have heard of it.
    pub(crate) fn labelled(&self, label: &str) -> Option<News> {
        self.state.events().labelled(label)
    }

    /// Whether `fuller` only fills in what `vague` leaves unknown, or says who was behind a mask in it.
    pub(crate) fn is_refined_by(&self, vague: &Thought, fuller: &Thought) -> bool {
        let event = self.state.events().get(vague.event).filter(|_| fuller.flags.contains(ThoughtFlags::BEHIND_MASK));
        let masks = event.map_or(&[][..], |event| &event.more.masks);
        let refines =
            |(old, new): (&Entity, &Entity)| old == new || *old == Entity::NOBODY || masks.contains(&(*old, *new));
        let (old, new) = (self.roles(vague), self.roles(fuller));
        vague.kind == fuller.kind && old != new && old.iter().zip(new).all(refines)
    }

    pub(crate) fn belief(&self, thought: &Thought) -> Box<Belief> {
        Box::new(Belief {
            news: thought.news(),
            kind: thought.kind,
            roles: self.copy_roles(thought),
            source: thought.source,
            teller: self.tellers(thought).next(),
            certainty: thought.certainty,
        })
    }

    pub(crate) fn belief_in(&self, event: Option<EventId>) -> Option<Box<Belief>> {
        Some(self.belief(&self.known().belief(event?)?))
    }

    /// The group thought that I share about `subject`.
    #[inline]
    pub(crate) fn shared(&self, subject: Entity) -> Option<&'a SharedThought> {
        self.state.shared().get(self.mind.share(subject)?)
    }

    fn all_shared(&self) -> impl Iterator<Item = &'a SharedThought> + use<'a> {
        let state = self.state;
        self.mind.shares().iter().filter_map(move |share| state.shared().get(share.thought))
    }

    /// All my feelings, ended ones too, each with the group that I have it from.
    pub(crate) fn all_feelings(&self) -> impl Iterator<Item = (&'a Feeling, Option<Entity>)> + use<'a> {
        let shared = self.all_shared().flat_map(|shared| {
            shared.feelings.iter().map(|feeling| (feeling, (shared.members > 1).then_some(shared.group)))
        });
        self.mind
            .feelings()
            .iter()
            .filter(|feeling| !feeling.is_displaced())
            .map(|feeling| (feeling, None))
            .chain(shared)
    }

    /// My own feelings about `about`, ended ones too, and then those that I have from a group.
    #[inline(always)]
    pub(crate) fn feeling_rows(&self, about: About) -> [(&'a [Feeling], Option<Entity>); 2] {
        let shared = about.as_entity().and_then(|subject| self.shared(subject));
        [
            (self.mind.feelings_about(about), None),
            shared.map_or((&[], None), |shared| (&shared.feelings, (shared.members > 1).then_some(shared.group))),
        ]
    }

    /// Visits my live feelings about `about`, each with the group that I have it from.
    #[inline]
    pub(crate) fn feelings(&self, about: About, mut visit: impl FnMut(&'a Feeling, Option<Entity>)) {
        for (feelings, group) in self.feeling_rows(about) {
            feelings.iter().filter(|feeling| !feeling.has_ended()).for_each(|feeling| visit(feeling, group));
        }
    }
}

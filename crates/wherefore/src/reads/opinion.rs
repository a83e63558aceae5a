//! How one entity regards another, and how much it cares what happens to it.

use smallvec::SmallVec;

use super::view::{Membership, View};
use crate::content::condition::Kind;
use crate::content::rulebook::EventKind;
use crate::ground::fading::Rate;
use crate::ground::ids::Entity;
use crate::ground::time::Time;
use crate::state::cast::Marks;
use crate::state::reason::{Association, Basis, Regard, Sink};
use crate::state::thought::{Thought, ThoughtFlags};
use crate::state::tie::{Form, Tie, TieFlags};

/// From -1 to 1. The amounts given to `sink` add up to it.
#[inline]
pub(crate) fn opinion<S: Sink<Regard>>(view: &View<'_>, target: Entity, sink: &mut S) -> f32 {
    opinion_with(view, target, view.mind.ties_to(target), sink)
}

/// Reads many opinions of one mind. While the targets ascend, it walks the ties and does not search them.
pub(crate) struct Sweep<'v, 'a> {
    view: &'v View<'a>,
    rest: &'a [Tie],
    last: Entity,
    /// It holds nothing against or for any group, knows of no deeds and has no stance, so ties are all that count.
    by_ties_alone: bool,
}

impl<'v, 'a> Sweep<'v, 'a> {
    pub(crate) fn new(view: &'v View<'a>) -> Self {
        let regards_group =
            |tie: &Tie| view.cast().marks(tie.target).has(Marks::HAS_MEMBERS) & !tie.flags.has(TieFlags::JOINS);
        let by_ties_alone =
            view.mind.actors.is_empty() && !view.may_have_stance() && !view.mind.ties.iter().any(regards_group);
        Sweep { view, rest: &view.mind.ties, last: Entity(0), by_ties_alone }
    }

    #[inline]
    pub(crate) fn opinion(&mut self, target: Entity) -> f32 {
        if target < self.last {
            self.rest = &self.view.mind.ties;
        }
        self.last = Entity(target.0 + 1);
        let from = &self.rest[self.rest.iter().take_while(|tie| tie.target < target).count()..];
        let ties;
        (ties, self.rest) = from.split_at(from.iter().take_while(|tie| tie.target == target).count());
        if self.by_ties_alone {
            limit(ties_amount(self.view, ties, &mut ()), &mut ())
        } else {
            opinion_with(self.view, target, ties, &mut ())
        }
    }
}

/// `ties` are my ties to `target`, for callers that have already found them.
#[inline]
fn opinion_with<S: Sink<Regard>>(view: &View<'_>, target: Entity, ties: &[Tie], sink: &mut S) -> f32 {
    let mut sum = ties_amount(view, ties, sink);
    let cast = view.cast();
    if !view.mind.actors.is_empty() || (cast.marks(view.me) | cast.marks(target)).has(Marks::JOINED) {
        sum += beyond_ties(view, target, ties, sink);
    }
    limit(sum, sink)
}

#[inline]
fn ties_amount<S: Sink<Regard>>(view: &View<'_>, ties: &[Tie], sink: &mut S) -> f32 {
    ties.iter().fold(0.0, |sum, tie| sum + tie_amount(view, tie, 1.0, sink))
}

#[inline]
fn limit<S: Sink<Regard>>(sum: f32, sink: &mut S) -> f32 {
    let value = sum.clamp(-1.0, 1.0);
    sink.note(value - sum, || Basis::Limit.into());
    value
}

#[inline]
fn tie_amount<S: Sink<Regard>>(view: &View<'_>, tie: &Tie, share: f32, sink: &mut S) -> f32 {
    if tie.flags.has(TieFlags::ENDED) {
        return 0.0;
    }
    let amount = tie.strength_at(view.now) * tie.polarity * share;
    sink.note(amount, || {
        Regard::from(match tie.form {
            Form::Perception => Basis::Perception {
                kind: tie.kind,
                target: tie.target,
                reverse: tie.flags.has(TieFlags::REVERSE),
                secret: tie.flags.has(TieFlags::SECRET),
                because: view.belief_in(tie.cause),
            },
            Form::Tally => Basis::Tally { text: view.text(tie.cause).clone(), target: tie.target },
            Form::Folded => Basis::Folded { kind: tie.kind, actor: tie.target },
        })
    });
    amount
}

/// Deeds, guilt and credit by association, and my groups' stance.
#[inline(never)]
fn beyond_ties<S: Sink<Regard>>(view: &View<'_>, target: Entity, ties: &[Tie], sink: &mut S) -> f32 {
    if target == view.me {
        return 0.0;
    }
    let mut sum = deeds(view, target, 1.0, sink);
    let theirs = if view.may_have_groups(target) { view.groups(target) } else { SmallVec::new() };
    for membership in &theirs {
        let association = view.book.settings.opinion.association;
        let share = (0..membership.depth).fold(1.0, |share, _| share * association);
        let sink = &mut Through { membership, sink: &mut *sink };
        // Belonging to a group myself says nothing of its other members.
        for tie in view.mind.ties_to(membership.group).iter().filter(|tie| !tie.flags.has(TieFlags::JOINS)) {
            sum += tie_amount(view, tie, share, sink);
        }
        if membership.group != view.me {
            sum += deeds(view, membership.group, share, sink);
        }
    }
    if view.marks().has(Marks::JOINED) && view.may_have_stance() && !has_own_relation(view, ties) {
        sum += stance(view, target, &theirs, sink);
    }
    sum
}

fn has_own_relation(view: &View<'_>, ties: &[Tie]) -> bool {
    ties.iter().any(|tie| !tie.flags.has(TieFlags::CASUAL) && tie.is_live(view.now))
}

/// Each of my groups speaks for itself. One that has no stance leaves it to the groups around it.
fn stance<S: Sink<Regard>>(view: &View<'_>, target: Entity, theirs: &[Membership], sink: &mut S) -> f32 {
    let mut sum = 0.0;
    let mut settled: SmallVec<[Entity; 8]> = SmallVec::new();
    for mine in view.groups(view.me) {
        let group = mine.group;
        let mut add = |toward: Entity, through: Option<Association>| {
            view.stance(group, toward).fold(false, |_, tie| {
                let amount = tie.strength * tie.polarity;
                sink.note(amount, || Regard { basis: Basis::Stance { group, kind: tie.kind, toward }, through });
                sum += amount;
                true
            })
        };
        let mut spoken = settled.contains(&mine.member) || add(target, None);
        let mut nearest = if spoken { 0 } else { u8::MAX };
        for their in theirs {
            if their.depth <= nearest
                && !has_own_relation(view, view.mind.ties_to(their.group))
                && add(their.group, Some(their.association()))
            {
                (spoken, nearest) = (true, their.depth);
            }
        }
        if spoken {
            settled.push(group);
        }
    }
    sum
}

/// Marks each reason as one that falls on a member through a group.
struct Through<'s, S> {
    membership: &'s Membership,
    sink: &'s mut S,
}

impl<S: Sink<Regard>> Sink<Regard> for Through<'_, S> {
    #[inline]
    fn note(&mut self, amount: f32, cause: impl FnOnce() -> Regard) {
        self.sink.note(amount, || Regard { through: Some(self.membership.association()), ..cause() });
    }
}

#[inline]
fn deeds<S: Sink<Regard>>(view: &View<'_>, actor: Entity, share: f32, sink: &mut S) -> f32 {
    let mut sum = 0.0;
    if view.mind.actors.may_hold(actor) {
        each_deed(view, actor, |thought, kind, novelty| {
            let amount = deed_amount(view, thought, kind) * novelty * share;
            sink.note(amount, || Basis::Deed(view.belief(thought)).into());
            sum += amount;
        });
    }
    sum
}

/// What one deed counts for, were it the first of its kind.
#[inline]
pub(crate) fn deed_amount(view: &View<'_>, thought: &Thought, kind: &EventKind) -> f32 {
    let left = deed_rate(thought, kind).left(thought.happened, view.now);
    kind.impact * thought.scale * thought.certainty * care_for_target(view, thought, kind) * left
}

#[inline]
pub(crate) fn deed_rate(thought: &Thought, kind: &EventKind) -> Rate {
    if thought.flags.has(ThoughtFlags::PINNED) { Rate::NEVER } else { kind.rate }
}

/// A deed that is done to nobody matters to everybody.
#[inline]
pub(crate) fn care_for_target(view: &View<'_>, thought: &Thought, kind: &EventKind) -> f32 {
    if kind.target.is_some() { care(view, thought.target) } else { 1.0 }
}

/// Visits what I believe `actor` did, each deed with how much it counts after the like deeds before it.
///
/// Deeds are alike if they are of one kind and have one target. Being used to them wears off as they fade.
pub(crate) fn each_deed<'a>(view: &View<'a>, actor: Entity, mut visit: impl FnMut(&'a Thought, &'a EventKind, f32)) {
    let mut habits: SmallVec<[(u16, Entity, f32, Time); 16]> = SmallVec::new();
    for thought in view.mind.thoughts.iter().filter(|thought| thought.actor == actor && thought.is_believed()) {
        let Kind::Event(index) = thought.kind else { continue };
        let kind = &view.book.events[index];
        match habits.iter_mut().find(|habit| (habit.0, habit.1) == (index, thought.target)) {
            Some((_, _, count, last)) => {
                *count *= kind.rate.left(*last, thought.happened);
                visit(thought, kind, libm::powf(kind.repeat, *count));
                (*count, *last) = (*count + 1.0, thought.happened.max(*last));
            }
            None => {
                habits.push((index, thought.target, 1.0, thought.happened));
                visit(thought, kind, 1.0);
            }
        }
    }
}

/// From -1 to 1: how much what happens to `target` matters to me. Below 0, I am glad of its troubles.
#[inline]
pub(crate) fn care(view: &View<'_>, target: Entity) -> f32 {
    if target == view.me {
        return 1.0;
    }
    let settings = &view.book.settings.opinion;
    let of_tie = |tie: &Tie| {
        view.book.relations[tie.kind].care[usize::from(tie.flags.has(TieFlags::REVERSE))] * tie.strength_at(view.now)
    };
    let (mut most, mut least) = (0.0_f32, 0.0_f32);
    for care in view.mind.ties_to(target).iter().filter(|tie| tie.is_valid()).map(of_tie) {
        (most, least) = (most.max(care), least.min(care));
    }
    if view.marks().has(Marks::JOINED) && target != Entity::NOBODY && view.may_have_groups(target) {
        for tie in view.mind.ties.iter().filter(|tie| tie.is_membership()) {
            let fellow = of_tie(tie) * settings.fellow_care;
            if fellow > most && view.is_member(target, tie.target) {
                most = fellow;
            }
        }
    }
    let care = most + least;
    care + settings.stranger_care * (1.0 - care.abs())
}

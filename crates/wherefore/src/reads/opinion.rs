//! How one entity regards another.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::care::{Carer, has_own_relation};
use super::conduct::conduct;
use super::judgement::Judgement;
use super::view::{Membership, View};
use crate::ground::ids::Entity;
use crate::state::cast::Marks;
use crate::state::perception::Perception;
use crate::state::reason::Circumstance;
use crate::state::reason::{Association, Basis, OpinionReason, Sink};
use crate::state::tally::{Tallied, Tally};

/// From -1 to 1. The amounts given to `sink` add up to it.
#[inline]
pub(crate) fn opinion<S: Sink<OpinionReason>>(view: &View<'_>, target: Entity, sink: &mut S) -> f32 {
    if view.mind.thought_count() > 0 {
        view.mind.warm_up_for_judging();
    }
    let perceptions = view.mind.perceptions_of(target);
    let mut sum = perceptions.iter().fold(0.0, |sum, held| sum + perception_amount(view, held, 1.0, sink));
    if !view.mind.tallies().is_empty() {
        sum = view.mind.tallies().on(target).fold(sum, |sum, tally| sum + tally_amount(view, &tally, 1.0, sink));
    }
    let cast = view.cast();
    if view.mind.thought_count() > 0 || (cast.marks(view.me) | cast.marks(target)).contains(Marks::JOINED) {
        sum += beyond_ties(view, target, perceptions, sink);
    }
    limit(sum, sink)
}

/// Reads many opinions of one mind. In a crowd they are all in its tallies, which have faded alike.
pub(crate) struct Sweep<'v, 'a> {
    view: &'v View<'a>,
    /// The share that is left of each tally. `None` if there may be more to an opinion of a stranger.
    left: Option<f32>,
    /// The first and the last of those of whom it has a perception.
    tied: RangeInclusive<Entity>,
}

impl<'v, 'a> Sweep<'v, 'a> {
    #[inline]
    pub(crate) fn new(view: &'v View<'a>) -> Self {
        let (tallies, perceptions) = (view.mind.tallies(), view.mind.perceptions());
        let is_plain = view.mind.thought_count() == 0 && view.is_unaligned() && !tallies.has_groups();
        let [first, last] =
            [perceptions.first(), perceptions.last()].map(|held| held.map_or(Entity::NOBODY, |held| held.target));
        Sweep { view, left: tallies.left(view.now).filter(|_| is_plain), tied: first..=last }
    }

    #[inline]
    pub(crate) fn opinion(&self, target: Entity) -> f32 {
        match (self.left, self.view.mind.tallies().unfaded(target)) {
            (Some(left), [amount]) if !self.tied.contains(&target) => amount * left,
            (Some(_), []) if !self.tied.contains(&target) => 0.0,
            _ => slow_opinion(self.view, target),
        }
    }
}

#[inline(never)]
fn slow_opinion(view: &View<'_>, target: Entity) -> f32 {
    opinion(view, target, &mut ())
}

#[inline]
fn limit<S: Sink<OpinionReason>>(sum: f32, sink: &mut S) -> f32 {
    let value = sum.clamp(-1.0, 1.0);
    sink.note(value - sum, || Basis::Limit.into());
    value
}

#[inline]
fn perception_amount<S: Sink<OpinionReason>>(view: &View<'_>, held: &Perception, share: f32, sink: &mut S) -> f32 {
    if !view.counts(held) {
        return 0.0;
    }
    let amount = held.strength_at(view.now) * held.polarity * share;
    sink.note(amount, || {
        let (reverse, secret, because) = (held.is_reverse(), held.is_secret(), view.belief_in(held.cause));
        Basis::Perception { kind: held.kind, target: held.target, reverse, secret, because }.into()
    });
    amount
}

#[inline]
fn tally_amount<S: Sink<OpinionReason>>(view: &View<'_>, tally: &Tally, share: f32, sink: &mut S) -> f32 {
    let amount = tally.amount_at(view.now) * share;
    sink.note(amount, || match tally.cause.unpacked() {
        Tallied::Nudges(text) => Basis::Tally { text: view.text(text).clone(), target: tally.target }.into(),
        Tallied::Deeds(kind) => Basis::Folded { kind, actor: tally.target }.into(),
    });
    amount
}

/// Deeds, guilt and credit by association, and my groups' stance.
#[inline(never)]
fn beyond_ties<S: Sink<OpinionReason>>(
    view: &View<'_>,
    target: Entity,
    perceptions: &[Perception],
    sink: &mut S,
) -> f32 {
    if target == view.me {
        return 0.0;
    }
    let mut sum = deeds(view, target, 1.0, sink);
    if view.is_unaligned() && !view.known().may_blame_groups() && !view.mind.tallies().has_groups() {
        return sum;
    }
    let theirs = if view.may_have_groups(target) { view.groups(target) } else { SmallVec::new() };
    for membership in &theirs {
        let association = view.book.settings.opinion.association;
        let share = (0..membership.depth).fold(1.0, |share, _| share * association);
        let sink = &mut Through { membership, sink: &mut *sink };
        // Belonging to a group myself says nothing of its other members.
        for perception in view.mind.perceptions_of(membership.group).iter().filter(|perception| !perception.joins()) {
            sum += perception_amount(view, perception, share, sink);
        }
        for tally in view.mind.tallies().on(membership.group) {
            sum += tally_amount(view, &tally, share, sink);
        }
        if membership.group != view.me {
            sum += deeds(view, membership.group, share, sink);
        }
    }
    if view.marks().intersects(Marks::JOINED) && view.may_have_stance() && !has_own_relation(view, perceptions) {
        sum += stance(view, target, &theirs, sink);
    }
    sum
}

/// Each of my groups speaks for itself. One that has no stance leaves it to the groups around it.
fn stance<S: Sink<OpinionReason>>(view: &View<'_>, target: Entity, theirs: &[Membership], sink: &mut S) -> f32 {
    let mut sum = 0.0;
    let mut settled: SmallVec<[Entity; 8]> = SmallVec::new();
    for mine in view.groups(view.me) {
        let group = mine.group;
        let mut add = |toward: Entity, through: Option<Association>| {
            let mut has_stance = false;
            for held in view.stance(group, toward) {
                let amount = held.strength * held.polarity;
                sink.note(amount, || OpinionReason {
                    basis: Basis::Stance { group, kind: held.kind, toward },
                    through,
                });
                sum += amount;
                has_stance = true;
            }
            has_stance
        };
        let mut spoken = settled.contains(&mine.member) || add(target, None);
        let mut nearest = if spoken { 0 } else { u8::MAX };
        for their in theirs {
            if their.depth <= nearest
                && !has_own_relation(view, view.mind.perceptions_of(their.group))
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

impl<S: Sink<OpinionReason>> Sink<OpinionReason> for Through<'_, S> {
    #[inline]
    fn note(&mut self, amount: f32, cause: impl FnOnce() -> OpinionReason) {
        self.sink.note(amount, || OpinionReason { through: Some(self.membership.association()), ..cause() });
    }
}

#[inline]
fn deeds<S: Sink<OpinionReason>>(view: &View<'_>, actor: Entity, share: f32, sink: &mut S) -> f32 {
    let (grave, mut carer) = (view.book.settings.opinion.grave, None);
    let (mut sum, mut favours, mut gravest) = (0.0, 0.0, (None, 0.0));
    conduct(view, actor, |&deed| {
        let amount =
            Judgement::by(carer.get_or_insert_with(|| Carer::new(view)), deed).amount(view, view.now, share, sink);
        sum += amount;
        if grave == 0.0 {
            return;
        }
        if -amount > gravest.1 {
            gravest = (Some(deed.place), -amount);
        }
        favours += if deed.size().abs() < grave { amount.max(0.0) } else { 0.0 };
    });
    match gravest {
        (Some(wrong), weight) if 2.0 * weight > grave => {
            let unbought = -excess_of_favours(view, actor, favours, share, weight);
            sink.note(unbought, || Basis::Judged(view.belief(&view.known().at(wrong)), Circumstance::Grave).into());
            sum + unbought
        }
        _ => sum,
    }
}

/// How much of what `actor`'s small favours come to cannot count against a wrong of this weight. Forgotten ones are
/// favours too. The bound loosens as the wrong fades or is forgiven, and is gone at half of `grave`.
fn excess_of_favours(view: &View<'_>, actor: Entity, remembered: f32, share: f32, wrong: f32) -> f32 {
    let settings = &view.book.settings.opinion;
    let is_small = |tally: &Tally| matches!(tally.cause.unpacked(), Tallied::Deeds(kind) if view.book.events[kind].impact.abs() < settings.grave);
    let forgotten: f32 =
        view.mind.tallies().on(actor).filter(is_small).map(|tally| tally.amount_at(view.now).max(0.0)).sum();
    let gravity = (2.0 * wrong / settings.grave - 1.0).min(1.0);
    (remembered + forgotten * share - settings.favours * wrong / gravity).max(0.0)
}

//! How one entity regards another.

use smallvec::SmallVec;

use super::care::has_own_relation;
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
    opinion_with(view, target, Ties::to(view, target), sink)
}

/// What I hold of one entity itself.
#[derive(Clone, Copy)]
struct Ties<'a> {
    perceptions: &'a [Perception],
    tallies: &'a [Tally],
}

impl<'a> Ties<'a> {
    #[inline]
    fn to(view: &View<'a>, target: Entity) -> Ties<'a> {
        Ties { perceptions: view.mind.perceptions_of(target), tallies: view.mind.tallies_on(target) }
    }

    fn all(view: &View<'a>) -> Ties<'a> {
        Ties { perceptions: view.mind.perceptions(), tallies: view.mind.tallies() }
    }

    #[inline]
    fn amount<S: Sink<OpinionReason>>(self, view: &View<'_>, sink: &mut S) -> f32 {
        let sum = self.perceptions.iter().fold(0.0, |sum, held| sum + perception_amount(view, held, 1.0, sink));
        self.tallies.iter().fold(sum, |sum, tally| sum + tally_amount(view, tally, 1.0, sink))
    }
}

/// Reads many opinions of one mind. While the targets ascend, it walks the rows and does not search them.
pub(crate) struct Sweep<'v, 'a> {
    view: &'v View<'a>,
    rest: Ties<'a>,
    last: Entity,
    /// It holds nothing against or for any group, knows of no deeds and has no stance, so ties are all that count.
    by_ties_alone: bool,
}

impl<'v, 'a> Sweep<'v, 'a> {
    pub(crate) fn new(view: &'v View<'a>) -> Self {
        let (ties, is_group) = (Ties::all(view), |target| view.cast().marks(target).contains(Marks::HAS_MEMBERS));
        let regards_group = || {
            ties.perceptions.iter().any(|held| is_group(held.target) & !held.joins())
                || ties.tallies.iter().any(|tally| is_group(tally.target))
        };
        let by_ties_alone = view.mind.actors().is_empty() && !view.may_have_stance() && !regards_group();
        Sweep { view, rest: ties, last: Entity(0), by_ties_alone }
    }

    #[inline]
    pub(crate) fn opinion(&mut self, target: Entity) -> f32 {
        if target < self.last {
            self.rest = Ties::all(self.view);
        }
        self.last = Entity(target.0 + 1);
        let ties = Ties {
            perceptions: take_run(&mut self.rest.perceptions, target, |held| held.target),
            tallies: take_run(&mut self.rest.tallies, target, |tally| tally.target),
        };
        if self.by_ties_alone {
            limit(ties.amount(self.view, &mut ()), &mut ())
        } else {
            opinion_with(self.view, target, ties, &mut ())
        }
    }
}

/// Takes the rows on `target`, and those before them, off the front of `rest`.
#[inline]
fn take_run<'a, T>(rest: &mut &'a [T], target: Entity, target_of: impl Fn(&T) -> Entity) -> &'a [T] {
    let from = &rest[rest.iter().take_while(|row| target_of(row) < target).count()..];
    let rows;
    (rows, *rest) = from.split_at(from.iter().take_while(|row| target_of(row) == target).count());
    rows
}

#[inline]
fn opinion_with<S: Sink<OpinionReason>>(view: &View<'_>, target: Entity, ties: Ties<'_>, sink: &mut S) -> f32 {
    let mut sum = ties.amount(view, sink);
    let cast = view.cast();
    if !view.mind.actors().is_empty() || (cast.marks(view.me) | cast.marks(target)).contains(Marks::JOINED) {
        sum += beyond_ties(view, target, ties.perceptions, sink);
    }
    limit(sum, sink)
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
    let theirs = if view.may_have_groups(target) { view.groups(target) } else { SmallVec::new() };
    for membership in &theirs {
        let association = view.book.settings.opinion.association;
        let share = (0..membership.depth).fold(1.0, |share, _| share * association);
        let sink = &mut Through { membership, sink: &mut *sink };
        // Belonging to a group myself says nothing of its other members.
        for perception in view.mind.perceptions_of(membership.group).iter().filter(|perception| !perception.joins()) {
            sum += perception_amount(view, perception, share, sink);
        }
        for tally in view.mind.tallies_on(membership.group) {
            sum += tally_amount(view, tally, share, sink);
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
    if !view.mind.actors().may_hold(actor) {
        return 0.0;
    }
    let grave = view.book.settings.opinion.grave;
    let (mut sum, mut favours, mut gravest) = (0.0, 0.0, (None, 0.0));
    for deed in conduct(view, actor) {
        let amount = Judgement::of(view, deed).amount(view, view.now, share, sink);
        sum += amount;
        if -amount > gravest.1 {
            gravest = (Some(deed.thought), -amount);
        } else if amount > 0.0 && deed.size().abs() < grave {
            favours += amount;
        }
    }
    match gravest {
        (Some(wrong), weight) if grave > 0.0 && 2.0 * weight > grave => {
            let unbought = -excess_of_favours(view, actor, favours, share, weight);
            sink.note(unbought, || Basis::Judged(view.belief(wrong), Circumstance::Grave).into());
            sum + unbought
        }
        _ => sum,
    }
}

/// How much of what `actor`'s small favours come to cannot count against a wrong of this weight. Forgotten ones are
/// favours too. The bound loosens as the wrong fades or is forgiven, and is gone at half of `grave`.
fn excess_of_favours(view: &View<'_>, actor: Entity, remembered: f32, share: f32, wrong: f32) -> f32 {
    let settings = &view.book.settings.opinion;
    let is_small = |tally: &&Tally| matches!(tally.cause.unpacked(), Tallied::Deeds(kind) if view.book.events[kind].impact.abs() < settings.grave);
    let forgotten: f32 =
        view.mind.tallies_on(actor).iter().filter(is_small).map(|tally| tally.amount_at(view.now).max(0.0)).sum();
    let gravity = (2.0 * wrong / settings.grave - 1.0).min(1.0);
    (remembered + forgotten * share - settings.favours * wrong / gravity).max(0.0)
}

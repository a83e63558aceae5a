//! Scores an action: its weight, its appeal to my feelings, and whatever else it considers.

use super::norms::judging;
use super::query::{Solver, Story};
use super::view::View;
use super::{facts, recall};
use crate::content::condition::{Bindings, Kind, Term, bind};
use crate::content::rulebook::{ActionKind, Consideration};
use crate::ground::chance::{Purpose, Roll};
use crate::ground::definitions::Roles;
use crate::ground::ids::Entity;
use crate::ground::numbers::{ActionId, ContentId, DimensionId, EmotionId};
use crate::state::cast::Marks;
use crate::state::feeling::About;
use crate::state::reason::{ChoiceReason, Sink};

/// The amounts given to `sink` add up to the score.
pub(crate) fn score<S: Sink>(
    solver: &Solver<'_>,
    view: &View<'_>,
    action: ActionId,
    roles: &[Entity],
    sink: &mut S,
) -> f32 {
    Scorer::new(solver, view).score(action, roles, sink)
}

/// What is the same for all of one chooser's options.
pub(crate) struct Scorer<'s, 'a> {
    solver: &'s Solver<'a>,
    view: &'s View<'a>,
    marks: Marks,
    luck: Roll,
}

impl<'s, 'a> Scorer<'s, 'a> {
    #[inline]
    pub(crate) fn new(solver: &'s Solver<'a>, view: &'s View<'a>) -> Self {
        let luck = Roll::new(view.seed(), Purpose::Whim).and(view.now.0 as u64 ^ u64::from(view.me.0) << 40);
        Scorer { solver, view, marks: view.marks(), luck }
    }

    #[inline]
    pub(crate) fn score<S: Sink>(&self, action: ActionId, roles: &[Entity], sink: &mut S) -> f32 {
        let (solver, view) = (self.solver, self.view);
        let kind = &view.book.actions[action];
        let mut sum = kind.weight;
        sink.note(kind.weight, || ChoiceReason::Weight);
        if !kind.appeal.is_empty() {
            let subject = match &kind.about {
                Some(Term::Slot(slot @ 1..)) => roles.get(usize::from(*slot) - 1).copied(),
                Some(term) => solver.entity(term, &bind(view.me, roles)),
                None => None,
            };
            sum += match subject {
                Some(subject) if self.marks.intersects(Marks::RECALLS_MEAN | Marks::RECALLS_MAX) => {
                    by_memory(view, kind, subject, sink)
                }
                Some(subject) => by_feelings(view, kind, subject, self.marks.intersects(Marks::TEMPERED), sink),
                None => by_mood(view, kind, sink),
            };
        }
        if !kind.consider.is_empty() {
            sum += by_considerations(solver, view, &kind.consider, &bind(view.me, roles), sink);
        }
        for &(drive, share) in &kind.satisfies {
            let amount = share * view.mind.drive(view.book, drive, view.now);
            sink.note(amount, || ChoiceReason::Drive(drive));
            sum += amount;
        }
        if !kind.judged_deeds.is_empty() {
            sum += by_norms(solver, view, kind, roles, sink);
        }
        if kind.whim > 0.0 {
            let amount = self.whim(kind.whim, fingerprint(kind, roles));
            sink.note(amount, || ChoiceReason::Whim);
            sum += amount;
        }
        sum
    }

    #[inline]
    pub(super) fn whim(&self, most: f32, fingerprint: u64) -> f32 {
        most * self.luck.and(fingerprint).fraction()
    }
}

/// What an option's luck goes by.
#[inline]
pub(super) fn fingerprint(kind: &ActionKind, roles: &[Entity]) -> u64 {
    roles.iter().fold(kind.name_hash, |hash, role| hash.wrapping_mul(0x100_0000_01b3) ^ u64::from(role.0))
}

/// Whether everyone in its roles is still there, and its `needs` are met.
pub(crate) fn is_possible(solver: &Solver<'_>, view: &View<'_>, action: ActionId, roles: &[Entity]) -> bool {
    let kind = &view.book.actions[action];
    gone(view, kind, roles).is_none()
        && kind.needs.as_ref().is_none_or(|needs| solver.holds(&needs.test, &bind(view.me, roles)))
}

/// Whoever fills a role of the action and is no longer there for it.
#[inline]
pub(crate) fn gone(view: &View<'_>, kind: &ActionKind, roles: &[Entity]) -> Option<Entity> {
    let cast = view.cast();
    let is_gone = |(role, entity): &(usize, &Entity)| {
        !cast.is_active(**entity)
            && entity.known().is_none_or(|entity| view.is_gone(entity) && !kind.may_be_retired.contains(role))
    };
    roles.iter().enumerate().find(is_gone).map(|(_, entity)| *entity)
}

pub(super) fn by_considerations<S: Sink>(
    solver: &Solver<'_>,
    view: &View<'_>,
    considered: &[Consideration],
    bindings: &Bindings,
    sink: &mut S,
) -> f32 {
    considered.iter().fold(0.0, |sum, consideration| {
        let value = solver.value(&consideration.formula, bindings).number().unwrap_or(0.0);
        let amount = value.clamp(-1e9, 1e9) as f32 * consideration.weight;
        sink.note(amount, || facts::of_value(solver, view, &consideration.formula, bindings));
        sum + amount
    })
}

/// What I would think of anyone who did what the action does.
#[inline(never)]
fn by_norms<S: Sink>(solver: &Solver<'_>, view: &View<'_>, kind: &ActionKind, roles: &[Entity], sink: &mut S) -> f32 {
    let (bindings, mut sum) = (bind(view.me, roles), 0.0);
    for (event, terms) in &kind.judged_deeds {
        let roles: Roles = terms.iter().map(|term| solver.entity(term, &bindings).unwrap_or(Entity::NOBODY)).collect();
        for norm in judging(view, Story { news: None, kind: Kind::Event(*event), roles: &roles }) {
            let amount = view.book.norms[norm].weight;
            sink.note(amount, || ChoiceReason::Norm(norm));
            sum += amount;
        }
    }
    sum
}

/// The dot product of the action's appeal and what I feel now. No dimension counts for more than 1.
#[inline(always)]
pub(super) fn by_feelings<S: Sink>(
    view: &View<'_>,
    kind: &ActionKind,
    subject: Entity,
    tempered: bool,
    sink: &mut S,
) -> f32 {
    let (mut sum, mut felt_in, mut overlap) = (0.0, 0, 0);
    for (feelings, shared_in) in view.feeling_rows(About::entity(subject)) {
        for feeling in feelings.iter().filter(|feeling| !feeling.has_ended()) {
            let pull = kind.pulls[feeling.emotion.index()];
            let appeal = if tempered { tempered_appeal(view, kind, feeling.emotion) } else { pull.appeal };
            let amount = appeal * (feeling.strength * pull.rate.left(feeling.since, view.now));
            sink.note(amount, || ChoiceReason::Feeling {
                emotion: feeling.emotion,
                subject,
                because: view.belief_in(feeling.cause),
                shared_in,
            });
            sum += amount;
            (overlap, felt_in) = (overlap | felt_in & pull.dimensions, felt_in | pull.dimensions);
        }
    }
    // Only then can a dimension have passed 1.
    if overlap != 0 || tempered { within_limits(view, kind, subject, sum, sink) } else { sum }
}

#[inline(never)]
fn tempered_appeal(view: &View<'_>, kind: &ActionKind, emotion: EmotionId) -> f32 {
    let factor = |dimension: DimensionId| view.temperament().map_or(1.0, |factors| factors[dimension.index()]);
    kind.appeal
        .iter()
        .map(|(dimension, appeal)| appeal * view.book.emotions[emotion].weight(*dimension) * factor(*dimension))
        .sum()
}

#[inline(never)]
fn within_limits<S: Sink>(view: &View<'_>, kind: &ActionKind, subject: Entity, sum: f32, sink: &mut S) -> f32 {
    let felt = super::feelings::vector(view, About::entity(subject));
    let limited: f32 = kind.appeal.iter().map(|(dimension, appeal)| appeal * felt[dimension.index()]).sum();
    if (limited - sum).abs() <= 1e-6 {
        return sum;
    }
    sink.note(limited - sum, || ChoiceReason::Limit);
    limited
}

/// An action that is about nothing appeals to my mood. The feeling that adds most to each dimension speaks for it.
#[inline(never)]
fn by_mood<S: Sink>(view: &View<'_>, kind: &ActionKind, sink: &mut S) -> f32 {
    let mood = super::feelings::mood(view);
    let mut sum = 0.0;
    for (dimension, appeal) in &kind.appeal {
        let amount = appeal * mood[dimension.index()];
        sink.note(amount, || facts::of_mood(view, *dimension).unwrap_or(ChoiceReason::Limit));
        sum += amount;
    }
    sum
}

#[inline(never)]
fn by_memory<S: Sink>(view: &View<'_>, kind: &ActionKind, subject: Entity, sink: &mut S) -> f32 {
    let peak = view.marks().intersects(Marks::RECALLS_MAX);
    let recalled = recall::recall(view, About::entity(subject), recall::ALL_TIME);
    let felt = if peak { recalled.max } else { recalled.mean };
    kind.appeal.iter().fold(0.0, |sum, &(dimension, appeal)| {
        let amount = appeal * felt[dimension.index()];
        sink.note(amount, || ChoiceReason::Recalled { dimension, subject, peak });
        sum + amount
    })
}

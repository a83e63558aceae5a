//! Scores an action: its weight, its appeal to my feelings, and whatever else it considers.

use smallvec::SmallVec;

use super::feelings::strength;
use super::opinion::Sweep;
use super::query::Solver;
use super::view::View;
use super::{facts, recall};
use crate::content::condition::{Term, bind};
use crate::content::rulebook::ActionKind;
use crate::ground::chance::{Purpose, Roll};
use crate::ground::definitions::Roles;
use crate::ground::ids::Entity;
use crate::state::cast::Marks;
use crate::state::feeling::{About, Feeling};
use crate::state::plan::Choice;
use crate::state::reason::{Cause, Sink, keep_weightiest};

/// How many reasons a plan or a decision keeps for each choice.
pub(crate) const KEPT_REASONS: usize = 4;

/// The amounts given to `sink` add up to the score.
#[inline]
pub(crate) fn score<S: Sink>(solver: &Solver<'_>, view: &View<'_>, action: u16, roles: &[Entity], sink: &mut S) -> f32 {
    let kind = &view.book.actions[action];
    let mut sum = kind.weight;
    sink.note(kind.weight, || Cause::Weight);
    if !kind.appeal.is_empty() {
        let subject = match &kind.about {
            Some(Term::Slot(slot @ 1..)) => roles.get(usize::from(*slot) - 1).copied(),
            Some(term) => solver.entity(term, &bind(view.me, roles)),
            None => None,
        };
        sum += match subject {
            Some(subject) if view.marks().has(Marks::RECALLS_MEAN | Marks::RECALLS_MAX) => {
                by_memory(view, kind, subject, sink)
            }
            Some(subject) => by_feelings(view, kind, subject, sink),
            None => by_mood(view, kind, sink),
        };
    }
    for consideration in &kind.consider {
        let bindings = bind(view.me, roles);
        let value = solver.value(&consideration.formula, &bindings).number().unwrap_or(0.0);
        let amount = value.clamp(-1e9, 1e9) as f32 * consideration.weight;
        sink.note(amount, || facts::of_value(solver, view, &consideration.formula, &bindings));
        sum += amount;
    }
    if kind.whim > 0.0 {
        let roll = Roll::new(view.seed(), Purpose::Whim)
            .and(view.now.0 as u64 ^ u64::from(view.me.0) << 40)
            .and(kind.name_hash);
        let amount = kind.whim * roles.iter().fold(roll, |roll, role| roll.and(role.0)).fraction();
        sink.note(amount, || Cause::Whim);
        sum += amount;
    }
    sum
}

/// The position of the best option that is possible, and the choice of it. Ties go to the first.
///
/// `company` is those who have already chosen, each with the position of their option.
pub(crate) fn decide(
    solver: &Solver<'_>,
    view: &View<'_>,
    options: &[(u16, Roles)],
    company: &[(Entity, usize)],
) -> (usize, Choice) {
    let mut scores: SmallVec<[f32; 32]> =
        options.iter().map(|(action, roles)| score(solver, view, *action, roles, &mut ())).collect();
    let mut amounts: SmallVec<[f32; 64]> = SmallVec::with_capacity(company.len());
    let mut regard = Sweep::new(view);
    for (other, option) in company {
        let amount = view.book.actions[options[*option].0].company * regard.opinion(*other);
        scores[*option] += amount;
        amounts.push(amount);
    }
    let mut best = (false, f32::NEG_INFINITY, 0);
    for (position, ((action, roles), score)) in options.iter().zip(scores).enumerate() {
        let needs = view.book.actions[*action].needs.as_ref();
        let possible = needs.is_none_or(|needs| solver.holds(&needs.test, &bind(view.me, roles)));
        if (possible, score) > (best.0, best.1) {
            best = (possible, score, position);
        }
    }
    let (action, roles) = &options[best.2];
    let mut reasons = Vec::with_capacity(2 * KEPT_REASONS);
    score(solver, view, *action, roles, &mut reasons);
    for ((other, _), amount) in company.iter().zip(amounts).filter(|((_, option), _)| *option == best.2) {
        reasons.note(amount, || Cause::Company(*other));
    }
    keep_weightiest(&mut reasons, KEPT_REASONS);
    (best.2, Choice { time: view.now, action: *action, roles: roles.clone(), reasons })
}

/// Whoever fills a role of the action and is no longer there for it.
#[inline]
pub(crate) fn gone(view: &View<'_>, kind: &ActionKind, roles: &[Entity]) -> Option<Entity> {
    let cast = view.cast();
    let is_gone = |(role, entity): &(usize, &Entity)| {
        !cast.is_active(**entity)
            && entity.known().is_none_or(|entity| cast.record(entity).retired && !kind.may_be_retired.contains(role))
    };
    roles.iter().enumerate().find(is_gone).map(|(_, entity)| *entity)
}

/// The dot product of the action's appeal and what I feel now. No dimension counts for more than 1.
#[inline]
fn by_feelings<S: Sink>(view: &View<'_>, kind: &ActionKind, subject: Entity, sink: &mut S) -> f32 {
    let temperament = view.temperament();
    let (mut sum, mut load) = (0.0, 0.0);
    view.feelings(About::entity(subject), |feeling, shared_in| {
        let felt = strength(view, feeling);
        let appeal = match temperament {
            None => kind.appeal_of_emotion[usize::from(feeling.emotion)],
            Some(factors) => {
                let emotion = &view.book.emotions[feeling.emotion];
                let term = |(dimension, appeal): &(u16, f32)| {
                    appeal * emotion.weight(*dimension) * factors[usize::from(*dimension)]
                };
                kind.appeal.iter().map(term).sum()
            }
        };
        let because = || view.belief_in(feeling.cause);
        sink.note(appeal * felt, || Cause::Feeling {
            emotion: feeling.emotion,
            subject,
            because: because(),
            shared_in,
        });
        sum += appeal * felt;
        load += felt;
    });
    // Only then can a dimension have passed 1.
    if load > 1.0 || temperament.is_some() {
        let felt = super::feelings::vector(view, About::entity(subject));
        let limited: f32 = kind.appeal.iter().map(|(dimension, appeal)| appeal * felt[usize::from(*dimension)]).sum();
        if (limited - sum).abs() > 1e-6 {
            sink.note(limited - sum, || Cause::Limit);
            return limited;
        }
    }
    sum
}

/// An action that is about nothing appeals to my mood. The feeling that adds most to each dimension speaks for it.
fn by_mood<S: Sink>(view: &View<'_>, kind: &ActionKind, sink: &mut S) -> f32 {
    let mood = super::feelings::mood(view);
    let mut sum = 0.0;
    for (dimension, appeal) in &kind.appeal {
        let amount = appeal * mood[usize::from(*dimension)];
        sink.note(amount, || {
            let part =
                |feeling: &Feeling| strength(view, feeling) * view.book.emotions[feeling.emotion].weight(*dimension);
            let live = view.all_feelings().filter(|(feeling, _)| !feeling.ended);
            live.max_by(|one, other| part(one.0).total_cmp(&part(other.0))).map_or(
                Cause::Limit,
                |(feeling, shared_in)| {
                    let subject = feeling.about.as_entity().unwrap_or(Entity::NOBODY);
                    Cause::Feeling {
                        emotion: feeling.emotion,
                        subject,
                        because: view.belief_in(feeling.cause),
                        shared_in,
                    }
                },
            )
        });
        sum += amount;
    }
    sum
}

fn by_memory<S: Sink>(view: &View<'_>, kind: &ActionKind, subject: Entity, sink: &mut S) -> f32 {
    let peak = view.marks().has(Marks::RECALLS_MAX);
    let recalled = recall::recall(view, About::entity(subject), recall::ALL_TIME);
    let felt = if peak { recalled.max } else { recalled.mean };
    kind.appeal.iter().fold(0.0, |sum, &(dimension, appeal)| {
        let amount = appeal * felt[usize::from(dimension)];
        sink.note(amount, || Cause::Recalled { dimension, subject, peak });
        sum + amount
    })
}

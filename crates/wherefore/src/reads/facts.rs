//! Turns the parts of a condition into reasons: what was missing, or what counted.

use std::ops::ControlFlow::Break;

use super::feelings::strength;
use super::game::Operand;
use super::judgement::care;
use super::opinion::opinion;
use super::query::Solver;
use super::view::View;
use crate::content::condition::{Bindings, Formula, NewsTerm, Term, Test};
use crate::content::vet::keys;
use crate::ground::ids::Entity;
use crate::ground::numbers::PredicateId;
use crate::ground::numbers::{DimensionId, RelationId};
use crate::ground::syntax::expression::Comparison;
use crate::state::feeling::{About, Feeling};
use crate::state::perception::Perception;
use crate::state::reason::{Basis, ChoiceReason, Fact, OpinionReason, Weighted, keep_weightiest, net_deeds};
use crate::state::thought::Thought;
use crate::syntax::expression::Operator;

/// How many of an opinion's entries a choice keeps.
const KEPT_ENTRIES: usize = 4;

/// The parts of `test` that make it come out as it does, which is `holds`.
pub(crate) fn deciding(
    solver: &Solver<'_>,
    view: &View<'_>,
    test: &Test,
    holds: bool,
    bindings: &Bindings,
) -> Vec<ChoiceReason> {
    let mut bindings = if holds { solver.first(test, bindings).unwrap_or(*bindings) } else { *bindings };
    let entity = |term| solver.entity(term, &bindings).unwrap_or(Entity::NOBODY);
    let cause = match test {
        Test::Not(inner) => return deciding(solver, view, inner, !holds, &bindings),
        Test::All(parts) if !holds => {
            for part in parts {
                match solver.first(part, &bindings) {
                    Some(further) => bindings = further,
                    None => return deciding(solver, view, part, false, &bindings),
                }
            }
            ChoiceReason::Fact(Fact::Circumstance)
        }
        Test::All(parts) | Test::Any(parts) => {
            let agreeing = parts.iter().filter(|part| solver.holds(part, &bindings) == holds);
            return agreeing.flat_map(|part| deciding(solver, view, part, holds, &bindings)).take(2).collect();
        }
        Test::Related { kind, from, to } => {
            ChoiceReason::Fact(Fact::Relation { kind: *kind, from: entity(from), to: entity(to), holds })
        }
        Test::Knows { knower, news, .. } => {
            let mut known = None;
            if let Some(own) = solver.sight.inside(view.me).filter(|_| holds) {
                let _ = solver.thoughts(&own, news, Thought::is_believed, &mut { bindings }, &mut |thought, _| {
                    known = Some(own.belief(thought));
                    Break(())
                });
            }
            ChoiceReason::Fact(known.map_or_else(|| unheard(solver, view, knower, news, &bindings), Fact::Knows))
        }
        Test::Within { member, group } if let Some(kind) = membership(view, entity(member), entity(group)) => {
            ChoiceReason::Fact(Fact::Relation { kind, from: entity(member), to: entity(group), holds })
        }
        Test::Retired(who) if entity(who) != Entity::NOBODY => {
            ChoiceReason::Fact(Fact::Retired { who: entity(who), holds })
        }
        Test::Compare { left, comparison: comparison @ (Comparison::Equal | Comparison::Unequal), right, .. }
            if let Some((owner, place)) =
                placing(solver, left, right, &bindings).or_else(|| placing(solver, right, left, &bindings)) =>
        {
            ChoiceReason::Fact(Fact::Place { owner, place, holds: holds == (*comparison == Comparison::Equal) })
        }
        Test::Holds { formula, .. } => of_value(solver, view, formula, &bindings),
        Test::Compare { left, comparison, right, .. } => {
            let flipped = matches!(left, Formula::Constant(_));
            let formula = if flipped { right } else { left };
            let wants_more = match comparison {
                Comparison::Greater | Comparison::AtLeast => Some(!flipped),
                Comparison::Less | Comparison::AtMost => Some(flipped),
                Comparison::Equal | Comparison::Unequal => None,
            };
            match of_value(solver, view, formula, &bindings) {
                ChoiceReason::Fact(Fact::Amount { owner, key, .. }) if holds && wants_more == Some(false) => {
                    ChoiceReason::Fact(Fact::Amount { owner, key, too_much: Some(false) })
                }
                ChoiceReason::Fact(Fact::Predicate { name, of, .. }) if let Some(wants_more) = wants_more => {
                    ChoiceReason::Fact(Fact::Predicate { name, of, holds: wants_more == holds })
                }
                // A good opinion is no reason why a better one was wanted.
                ChoiceReason::Opinion { of, value, .. }
                    if !holds && value != 0.0 && wants_more == Some(value > 0.0) =>
                {
                    ChoiceReason::Fact(Fact::Lukewarm { of, is_good: value > 0.0 })
                }
                ChoiceReason::Fact(Fact::Amount { owner, key, .. }) if !holds => {
                    ChoiceReason::Fact(Fact::Amount { owner, key, too_much: wants_more.map(|more| !more) })
                }
                ChoiceReason::Fact(Fact::Attribute { owner, key, .. }) if wants_more.is_some() && !holds => {
                    ChoiceReason::Fact(Fact::Amount { owner, key, too_much: wants_more.map(|more| !more) })
                }
                // Too little of a feeling is not that feeling.
                ChoiceReason::Feeling { .. }
                | ChoiceReason::Recalled { .. }
                | ChoiceReason::Drive(_)
                | ChoiceReason::Fact(Fact::Relation { .. } | Fact::Knows(_))
                    if wants_more != Some(holds)
                        && !matches!(formula, Formula::Whether(_) | Formula::Judgement(..)) =>
                {
                    ChoiceReason::Fact(Fact::Circumstance)
                }
                cause => cause,
            }
        }
        _ => ChoiceReason::Fact(Fact::Circumstance),
    };
    vec![cause]
}

fn unheard(solver: &Solver<'_>, view: &View<'_>, knower: &Term, news: &NewsTerm, bindings: &Bindings) -> Fact {
    let NewsTerm::Pattern(pattern) = news else { return Fact::Ignorant };
    if solver.entity(knower, bindings) != Some(view.me) {
        return Fact::Circumstance;
    }
    Fact::Unheard { kind: pattern.kind, roles: solver.fill(pattern, bindings) }
}

/// Who is where, if the two sides of a comparison are `ID.at` and a place.
fn placing(solver: &Solver<'_>, side: &Formula, other: &Formula, bindings: &Bindings) -> Option<(Entity, Entity)> {
    let Formula::Attribute(owner, key) = side else { return None };
    let place = match solver.value(other, bindings) {
        _ if key != keys::AT => return None,
        Operand::Entity(place) => place,
        Operand::Text(id) => entity_named(solver, id, bindings)?,
        _ => return None,
    };
    Some((solver.entity(owner, bindings)?, place))
}

fn entity_named(solver: &Solver<'_>, id: &str, bindings: &Bindings) -> Option<Entity> {
    solver.entity(&Term::Named(id.to_owned()), bindings)
}

/// The relation that makes me care most about `target`, or least if I wish it ill.
pub(crate) fn of_care(view: &View<'_>, target: Entity) -> Option<ChoiceReason> {
    let side = care(view, target).signum();
    let amount = |held: &&Perception| {
        side * view.book.relations[held.kind].care[usize::from(held.is_reverse())] * held.strength_at(view.now)
    };
    let held = view
        .mind
        .perceptions_of(target)
        .iter()
        .filter(|held| held.is_valid() && amount(held) > 0.0)
        .max_by(|one, other| amount(one).total_cmp(&amount(other)))?;
    let (from, to) = if held.is_reverse() { (target, view.me) } else { (view.me, target) };
    Some(ChoiceReason::Fact(Fact::Relation { kind: held.kind, from, to, holds: true }))
}

/// What a value in a score or a comparison stands for.
pub(crate) fn of_value(solver: &Solver<'_>, view: &View<'_>, formula: &Formula, bindings: &Bindings) -> ChoiceReason {
    let entity = |term| solver.entity(term, bindings);
    let cause = match formula {
        Formula::Opinion(_, target) => entity(target).map(|of| of_opinion(view, of)),
        Formula::Feels { dimension, subject, .. } => {
            entity(subject).and_then(|subject| of_feeling(view, *dimension, subject))
        }
        Formula::Recalls { dimension, subject, peak, .. } => {
            entity(subject).map(|subject| ChoiceReason::Recalled { dimension: *dimension, subject, peak: *peak })
        }
        Formula::Attribute(owner, key) => entity(owner).map(|owner| {
            let (value, key) = (solver.value(formula, bindings), key.clone());
            ChoiceReason::Fact(match value {
                Operand::Flag(_) | Operand::Unset => Fact::Attribute { owner, key, holds: value.is_true() },
                _ => Fact::Amount { owner, key, too_much: None },
            })
        }),
        Formula::Whether(test) => {
            deciding(solver, view, test, solver.holds(test, bindings), bindings).into_iter().next()
        }
        Formula::Calculate(left, operator, right) => {
            let is_flipped = matches!(**left, Formula::Constant(_));
            let wants_less = is_flipped && matches!(operator, Operator::Subtract | Operator::Divide);
            Some(match of_value(solver, view, if is_flipped { right } else { left }, bindings) {
                ChoiceReason::Fact(Fact::Amount { owner, key, .. }) if wants_less => {
                    ChoiceReason::Fact(Fact::Amount { owner, key, too_much: Some(false) })
                }
                cause => cause,
            })
        }
        Formula::Care(_, target) => entity(target).and_then(|target| of_care(view, target)),
        Formula::OfRelation { from, kind, to, .. } => {
            let related = Test::Related { kind: *kind, from: from.clone(), to: to.clone() };
            deciding(solver, view, &related, solver.holds(&related, bindings), bindings).pop()
        }
        Formula::Drive(_, drive) => Some(ChoiceReason::Drive(*drive)),
        Formula::Game(name, arguments) => {
            let has_words = |predicate: &PredicateId| !view.book.predicates[*predicate].says.is_empty();
            let argument = |position: usize| match arguments.get(position).map(|given| solver.value(given, bindings)) {
                Some(Operand::Entity(entity)) => entity,
                Some(Operand::Text(id)) => entity_named(solver, id, bindings).unwrap_or(Entity::NOBODY),
                _ => Entity::NOBODY,
            };
            view.book.predicates.get(name).filter(has_words).map(|_| {
                let holds = solver.value(formula, bindings).is_true();
                ChoiceReason::Fact(Fact::Predicate { name: name.clone(), of: [argument(0), argument(1)], holds })
            })
        }
        Formula::Judgement(_, news) => view
            .belief_in(solver.named(news, bindings).map(|news| news.event))
            .map(|belief| ChoiceReason::Fact(Fact::Knows(belief))),
        Formula::Certainty(knower, news) => {
            let knows = Test::Knows { knower: knower.clone(), news: news.clone(), teller: None };
            deciding(solver, view, &knows, solver.holds(&knows, bindings), bindings).pop()
        }
        Formula::Count(test) | Formula::Total { over: test, .. } => {
            deciding(solver, view, test, solver.holds(test, bindings), bindings).into_iter().next()
        }
        Formula::Mood(_, dimension) => of_mood(view, *dimension),
        _ => None,
    };
    cause.unwrap_or(ChoiceReason::Fact(Fact::Circumstance))
}

pub(crate) fn of_opinion(view: &View<'_>, of: Entity) -> ChoiceReason {
    let mut entries: Vec<Weighted<OpinionReason>> = Vec::new();
    let value = opinion(view, of, &mut entries);
    entries.retain(|entry| entry.cause.basis != Basis::Limit);
    net_deeds(&mut entries);
    keep_weightiest(&mut entries, KEPT_ENTRIES);
    ChoiceReason::Opinion { of, value, entries }
}

/// The feeling that gives most to one dimension.
fn of_feeling(view: &View<'_>, dimension: DimensionId, subject: Entity) -> Option<ChoiceReason> {
    let mut strongest = (0.0, None);
    view.feelings(About::entity(subject), |feeling, shared_in| {
        let amount = strength(view, feeling) * view.book.emotions[feeling.emotion].weight(dimension);
        if amount > strongest.0 {
            strongest = (amount, Some((feeling, shared_in)));
        }
    });
    let (feeling, shared_in) = strongest.1?;
    Some(ChoiceReason::Feeling { emotion: feeling.emotion, subject, because: view.belief_in(feeling.cause), shared_in })
}

/// The feeling that adds most to one dimension of my mood.
pub(super) fn of_mood(view: &View<'_>, dimension: DimensionId) -> Option<ChoiceReason> {
    let part = |feeling: &Feeling| strength(view, feeling) * view.book.emotions[feeling.emotion].weight(dimension);
    let live = view.all_feelings().filter(|(feeling, _)| !feeling.has_ended() && part(feeling) > 0.0);
    let (feeling, shared_in) = live.max_by(|one, other| part(one.0).total_cmp(&part(other.0)))?;
    let subject = feeling.about.as_entity().unwrap_or(Entity::NOBODY);
    Some(ChoiceReason::Feeling { emotion: feeling.emotion, subject, because: view.belief_in(feeling.cause), shared_in })
}

/// The kind of relation by which `member` is in `group`, or would be.
fn membership(view: &View<'_>, member: Entity, group: Entity) -> Option<RelationId> {
    let own = member.known().and_then(|member| view.groups(member).into_iter().find(|found| found.group == group));
    own.map(|found| found.kind)
        .or_else(|| view.book.relations.iter().find(|(_, kind)| kind.joins).map(|(_, kind)| kind.root))
}

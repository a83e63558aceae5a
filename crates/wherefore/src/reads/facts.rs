//! Turns the parts of a condition into reasons: what was missing, or what counted.

use std::ops::ControlFlow::Break;

use super::opinion::opinion;
use super::query::Solver;
use super::view::View;
use crate::content::condition::{Bindings, Formula, Test};
use crate::ground::ids::Entity;
use crate::ground::numbers::DimensionId;
use crate::ground::syntax::expression::Comparison;
use crate::state::feeling::About;
use crate::state::reason::{Basis, ChoiceReason, Fact, OpinionReason, Weighted, keep_weightiest};
use crate::state::thought::Thought;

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
        Test::Knows { news, .. } => {
            let mut known = None;
            if let Some(own) = solver.sight.inside(view.me).filter(|_| holds) {
                let _ = solver.thoughts(&own, news, Thought::is_believed, &mut { bindings }, &mut |thought, _| {
                    known = Some(own.belief(thought));
                    Break(())
                });
            }
            ChoiceReason::Fact(known.map_or(Fact::Ignorant, Fact::Knows))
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
                ChoiceReason::Fact(Fact::Amount { owner, key, .. }) if !holds => {
                    ChoiceReason::Fact(Fact::Amount { owner, key, too_much: wants_more.map(|more| !more) })
                }
                ChoiceReason::Fact(Fact::Attribute { owner, key, .. }) if wants_more.is_some() && !holds => {
                    ChoiceReason::Fact(Fact::Amount { owner, key, too_much: wants_more.map(|more| !more) })
                }
                // Too little of a feeling is not that feeling.
                ChoiceReason::Feeling { .. } | ChoiceReason::Recalled { .. } if wants_more != Some(holds) => {
                    ChoiceReason::Fact(Fact::Circumstance)
                }
                cause => cause,
            }
        }
        _ => ChoiceReason::Fact(Fact::Circumstance),
    };
    vec![cause]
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
                super::game::Operand::Flag(_) | super::game::Operand::Unset => {
                    Fact::Attribute { owner, key, holds: value.is_true() }
                }
                _ => Fact::Amount { owner, key, too_much: None },
            })
        }),
        Formula::Whether(test) => {
            deciding(solver, view, test, solver.holds(test, bindings), bindings).into_iter().next()
        }
        Formula::Calculate(left, _, right) => {
            let varying = if matches!(**left, Formula::Constant(_)) { right } else { left };
            Some(of_value(solver, view, varying, bindings))
        }
        _ => None,
    };
    cause.unwrap_or(ChoiceReason::Fact(Fact::Circumstance))
}

pub(crate) fn of_opinion(view: &View<'_>, of: Entity) -> ChoiceReason {
    let mut entries: Vec<Weighted<OpinionReason>> = Vec::new();
    let value = opinion(view, of, &mut entries);
    entries.retain(|entry| entry.cause.basis != Basis::Limit);
    keep_weightiest(&mut entries, KEPT_ENTRIES);
    ChoiceReason::Opinion { of, value, entries }
}

/// The feeling that gives most to one dimension.
fn of_feeling(view: &View<'_>, dimension: DimensionId, subject: Entity) -> Option<ChoiceReason> {
    let mut strongest = (0.0, None);
    view.feelings(About::entity(subject), |feeling, shared_in| {
        let amount = super::feelings::strength(view, feeling) * view.book.emotions[feeling.emotion].weight(dimension);
        if amount > strongest.0 {
            strongest = (amount, Some((feeling, shared_in)));
        }
    });
    let (feeling, shared_in) = strongest.1?;
    Some(ChoiceReason::Feeling { emotion: feeling.emotion, subject, because: view.belief_in(feeling.cause), shared_in })
}

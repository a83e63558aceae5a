//! Reactions or quests in order of fit, with the parts of their conditions that can be tried before the whole.
//!
//! Hundreds of them are made of a few parts, such as `friend(me, other)`. So each part is worked out once for all.

use std::collections::BTreeMap;

use super::condition::{Formula, Term, Test};
use super::rulebook::Offer;
use super::table::Table;
use crate::ground::numbers::ContentId;
use crate::ground::syntax::expression::Comparison;
use crate::ground::value::Value;

#[derive(Debug)]
pub(crate) struct Sieve<I> {
    /// By priority, then the most specific, then by name. None matches unless it passes all its guards.
    pub(crate) order: Vec<(I, Vec<Guard>)>,
    pub(crate) tests: Vec<Test>,
    pub(crate) values: Vec<Formula>,
}

#[derive(Debug)]
pub(crate) enum Guard {
    /// The test at this position has some match.
    Holds(usize),
    Compares(usize, Comparison, Value),
}

impl<I> Default for Sieve<I> {
    fn default() -> Self {
        Sieve { order: Vec::new(), tests: Vec::new(), values: Vec::new() }
    }
}

impl<I: ContentId> Sieve<I> {
    /// The first `given` slots are filled before a condition is solved.
    pub(super) fn of(offers: &Table<I, Offer>, given: u8) -> Sieve<I> {
        let specificity = |offer: &Offer| offer.when.as_ref().map_or(0, |when| when.reads.specificity);
        let mut ranked: Vec<_> = offers.iter().collect();
        ranked.sort_by(|(_, one), (_, other)| {
            other.priority.total_cmp(&one.priority).then(specificity(other).cmp(&specificity(one)))
        });
        let (mut sieve, mut tests, mut values) = (Sieve::default(), BTreeMap::new(), BTreeMap::new());
        for (id, offer) in ranked {
            let parts = offer.when.iter().flat_map(|when| when.test.parts());
            let guards = parts.filter_map(|part| match part {
                Test::Compare { left, comparison, right: Formula::Constant(bound), .. } if is_settled(left, given) => {
                    Some(Guard::Compares(position(&mut values, &mut sieve.values, left), *comparison, bound.clone()))
                }
                _ => is_needed_alone(part, given).then(|| Guard::Holds(position(&mut tests, &mut sieve.tests, part))),
            });
            let guards = guards.collect();
            sieve.order.push((id, guards));
        }
        sieve
    }
}

/// Where `part` is among `parts`, to which it is added if it is new. `known` has those by how they are written.
fn position<T: Clone + std::fmt::Debug>(known: &mut BTreeMap<String, usize>, parts: &mut Vec<T>, part: &T) -> usize {
    *known.entry(format!("{part:?}")).or_insert_with(|| {
        parts.push(part.clone());
        parts.len() - 1
    })
}

fn is_given(term: &Term, given: u8) -> bool {
    matches!(term, Term::Named(_)) || matches!(term, Term::Slot(slot) if *slot < given)
}

/// Whether no variable can alter a value.
fn is_settled(formula: &Formula, given: u8) -> bool {
    match formula {
        Formula::Attribute(one, _) | Formula::Mood(one, _) | Formula::Drive(one, _) => is_given(one, given),
        Formula::Opinion(one, other)
        | Formula::Care(one, other)
        | Formula::Feels { feeler: one, subject: other, .. }
        | Formula::Recalls { feeler: one, subject: other, .. } => is_given(one, given) && is_given(other, given),
        Formula::Day | Formula::Hour => true,
        _ => false,
    }
}

/// Whether a part is cheap to try with its variables open, and the whole cannot hold unless it then does.
fn is_needed_alone(part: &Test, given: u8) -> bool {
    match part {
        Test::Related { from, to, .. } => is_given(from, given) || is_given(to, given),
        Test::Knows { knower: one, .. } | Test::Disbelieves { knower: one, .. } | Test::Within { member: one, .. } => {
            is_given(one, given)
        }
        Test::IsClass(_, one) | Test::Retired(one) => is_given(one, given),
        Test::Holds { formula, .. } => is_settled(formula, given),
        Test::Not(inner) => match &**inner {
            Test::Related { from, to, .. } => is_given(from, given) && is_given(to, given),
            Test::Holds { formula, .. } => is_settled(formula, given),
            _ => false,
        },
        _ => false,
    }
}

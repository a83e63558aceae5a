//! Reactions and quests: one mechanism that ranks the matches of conditions.

use super::discretion::confides;
use super::game::Operand;
use super::query::Solver;
use super::view::View;
use crate::content::condition::{Bindings, bind};
use crate::content::rulebook::Offer;
use crate::content::sieve::{Guard, Sieve};
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::ground::numbers::{ContentId, EventId, QuestId, ReactionId};
use crate::state::thought::{Thought, ThoughtFlags};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Match<I> {
    pub(crate) offer: I,
    /// Each variable without its `?`.
    pub(crate) bindings: Vec<(String, Entity)>,
}

/// Those that pass their guards, in order of fit.
fn sifted<'s, I: Copy>(solver: &'s Solver<'_>, sieve: &'s Sieve<I>, given: &'s Bindings) -> impl Iterator<Item = I> {
    let (mut tests, mut values) = (vec![None; sieve.tests.len()], vec![None; sieve.values.len()]);
    let mut passes = move |guard: &Guard| match guard {
        // One that runs out of work is left to the whole condition, which will say so.
        Guard::Holds(test) => *tests[*test]
            .get_or_insert_with(|| solver.afresh().holds(&sieve.tests[*test], given) || solver.finish(()).is_err()),
        Guard::Compares(value, comparison, bound) => {
            let value = *values[*value].get_or_insert_with(|| solver.value(&sieve.values[*value], given));
            solver.compare(value, *comparison, Operand::of(bound))
        }
    };
    sieve.order.iter().filter(move |(_, guards)| guards.iter().all(&mut passes)).map(|(id, _)| *id)
}

fn matches<I: ContentId>(
    solver: &Solver<'_>,
    id: I,
    offer: &Offer,
    given: &Bindings,
    pursues_retired: bool,
) -> Result<Vec<Match<I>>> {
    let Some(when) = &offer.when else { return Ok(vec![Match { offer: id, bindings: Vec::new() }]) };
    // A quest is not offered about someone whom its giver knows to be gone.
    let is_in_vain = |row: &Bindings| {
        let mut hunted = when.outputs.iter().filter(|slot| !pursues_retired && offer.retirable & 1 << **slot == 0);
        hunted.any(|slot| row[usize::from(*slot)].as_entity().is_some_and(|who| solver.sight.is_gone(who)))
    };
    let named = |row: Bindings| Match { offer: id, bindings: when.variables(&row) };
    Ok(solver.afresh().rows(when, given)?.into_iter().filter(|row| !is_in_vain(row)).map(named).collect())
}

fn secrets(view: &View<'_>, is_kept: impl Fn(&Thought) -> bool) -> Vec<EventId> {
    view.known().flagged(ThoughtFlags::SECRET).filter(is_kept).map(|held| held.event).collect()
}

/// The best reaction to `other` that is not cooling down, and that rests on no secret kept from them.
pub(crate) fn reaction(solver: &Solver<'_>, view: &View<'_>, other: Entity) -> Result<Option<Match<ReactionId>>> {
    let is_kept =
        |held: &Thought| !view.copy_roles(held).contains(&other) && !confides(solver, view, held.event, other);
    let solver = &solver.withholding(secrets(view, is_kept));
    let given = bind(view.me, &[other]);
    for id in sifted(solver, &view.book.reaction_sieve, &given) {
        let offer = &view.book.reactions[id];
        let last = view.mind.offers().said(id);
        if last.is_some_and(|said| view.now.0 - said.time.0 < offer.cooldown) {
            continue;
        }
        if let Some(found) = matches(solver, id, offer, &given, true)?.into_iter().next() {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// The quests that I could offer now. One that was closed comes back only if it has a cooldown, and after it.
pub(crate) fn quests(solver: &Solver<'_>, view: &View<'_>) -> Result<Vec<Match<QuestId>>> {
    // My own misdeeds may well be why I need something done.
    let (solver, mut open) = (&solver.withholding(secrets(view, |held| held.actor != view.me)), Vec::new());
    let given = bind(view.me, &[]);
    for id in sifted(solver, &view.book.quest_sieve, &given) {
        let offer = &view.book.quests[id];
        let is_taken = |found: &Match<QuestId>| {
            view.mind.offers().quests().iter().any(|taken| {
                let is_back =
                    taken.closed.is_some_and(|closed| offer.cooldown > 0 && view.now.0 - closed.0 >= offer.cooldown);
                taken.quest == id && taken.bindings == found.bindings && !is_back
            })
        };
        open.extend(
            matches(solver, id, offer, &given, view.book.settings.opinion.pursues_retired)?
                .into_iter()
                .filter(|found| !is_taken(found)),
        );
    }
    Ok(open)
}

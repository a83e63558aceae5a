//! Solves conditions by backtracking over the indexes. Testing one allocates nothing.

mod news;
mod values;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};

use super::discretion::{thinks_has_heard, thinks_knows};
use super::game::Operand;
use super::network::{Edge, Sight};
use super::view::View;
use crate::content::condition::{Bindings, Formula, Query, Term, Test};
use crate::content::rulebook::Sides;
use crate::content::vet::keys;
use crate::ground::error::{Error, Result};
use crate::ground::ids::Entity;
use crate::ground::limits;
use crate::ground::numbers::{EventId, RelationId};
use crate::ground::syntax::expression::Comparison;
use crate::state::hubs::{HUB, Way};
use crate::state::thought::Thought;
use values::rank;

pub(crate) use news::Story;

/// How many rows a search gathers before it first looks for those that it can drop.
const TIDY_AFTER: usize = 4096;

pub(crate) type Flow = ControlFlow<()>;
type Next<'n> = &'n mut dyn FnMut(&mut Bindings) -> Flow;

pub(crate) struct Solver<'a> {
    pub(crate) sight: Sight<'a>,
    /// Events that `knows` is to pass over, since what comes of it will be said aloud.
    withheld: Vec<EventId>,
    /// The same for relations, each under its top-level kind and in either direction.
    withheld_ties: Vec<Edge>,
    limit: u64,
    spent: Cell<u64>,
    /// By effect. A story's pattern asks of each effect whether any of many events led to it.
    lineages: RefCell<BTreeMap<EventId, news::Lineage>>,
}

/// How a term stands.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Is(Entity),
    Open,
    /// It names an id that nothing has.
    Missing,
}

impl<'a> Solver<'a> {
    #[inline]
    pub(crate) fn new(sight: Sight<'a>, limit: u64) -> Solver<'a> {
        Solver {
            sight,
            withheld: Vec::new(),
            withheld_ties: Vec::new(),
            limit,
            spent: Cell::new(0),
            lineages: RefCell::default(),
        }
    }

    pub(crate) fn withholding(&self, withheld: Vec<EventId>) -> Solver<'a> {
        Solver { withheld, ..Solver::new(self.sight, self.limit) }
    }

    pub(crate) fn withholding_ties(self, withheld_ties: Vec<Edge>) -> Solver<'a> {
        Solver { withheld_ties, ..self }
    }

    /// A death is withheld with the news of it, unless some other version of that is going round.
    fn is_gone(&self, entity: Entity) -> bool {
        let is_withheld = |view: View<'_>| {
            let news = view.cast().record(entity).retired_by;
            news.is_some_and(|news| self.withheld.contains(&news.event) && view.known().versions(news.event).len() == 1)
        };
        self.sight.is_gone(entity) && !self.sight.viewer.is_some_and(is_withheld)
    }

    fn withholds(&self, edge: &Edge) -> bool {
        self.withheld_ties.iter().any(|tie| {
            tie.kind == self.sight.book.relations[edge.kind].root
                && [(tie.from, tie.to), (tie.to, tie.from)].contains(&(edge.from, edge.to))
        })
    }

    /// Gives the next condition the whole limit again.
    #[inline]
    pub(crate) fn afresh(&self) -> &Self {
        self.spent.set(0);
        self
    }

    /// The steps of work that it has done since it was last made fresh.
    pub(crate) fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Refuses the result if the work ran out, since "gave up" is not "false".
    pub(crate) fn finish<T>(&self, result: T) -> Result<T> {
        if self.spent.get() > self.limit {
            let limit = self.limit;
            return Err(Error::limit(format!(
                "the condition gave up at its limit of {limit} steps; tie its variables together"
            )));
        }
        Ok(result)
    }

    #[inline]
    fn spend(&self, work: u64) -> Flow {
        self.spent.set(self.spent.get() + work);
        if self.spent.get() > self.limit { Break(()) } else { Continue(()) }
    }

    pub(crate) fn holds(&self, test: &Test, bindings: &Bindings) -> bool {
        self.first(test, bindings).is_some()
    }

    pub(crate) fn first(&self, test: &Test, bindings: &Bindings) -> Option<Bindings> {
        let mut found = None;
        let _ = self.solve(test, &mut { *bindings }, &mut |bindings| {
            found = Some(*bindings);
            Break(())
        });
        found
    }

    /// The distinct matches, in the query's order and then in order of creation.
    pub(crate) fn rows(&self, query: &Query, bindings: &Bindings) -> Result<Vec<Bindings>> {
        if query.outputs.is_empty() {
            return self.finish(self.first(&query.test, bindings).into_iter().take(query.limit.unwrap_or(1)).collect());
        }
        let mut rows: Vec<Bindings> = Vec::new();
        let wanted = query.limit.unwrap_or(usize::MAX);
        let mut tidy_at = TIDY_AFTER.min(wanted.saturating_mul(2));
        // Once there are all the rows that a limit asks for, no match beyond the last is worth looking for.
        let last: Cell<Option<Bindings>> = Cell::new(None);
        let is_beyond =
            |bindings: &Bindings| last.get().is_some_and(|last| comes_after(&query.outputs, bindings, &last));
        let _ = self.all(query.test.parts(), &is_beyond, &mut { *bindings }, &mut |bindings| {
            rows.push(*bindings);
            if rows.len() >= tidy_at {
                self.keep_best(query, &mut rows, wanted);
                if rows.len() > limits::QUERY_ROWS {
                    return Break(());
                }
                last.set(rows.last().copied().filter(|_| rows.len() == wanted && query.order.is_none()));
                tidy_at = tidy_at.max(2 * rows.len());
            }
            self.spend(4)
        });
        self.keep_best(query, &mut rows, wanted);
        if self.finish(rows.len())? > limits::QUERY_ROWS {
            return Err(Error::limit(format!(
                "the condition has more than the limit of {} matches",
                limits::QUERY_ROWS
            )));
        }
        self.sort(query, &mut rows);
        self.finish(rows)
    }

    /// Drops the rows that come twice, and all but the `wanted` first.
    fn keep_best(&self, query: &Query, rows: &mut Vec<Bindings>, wanted: usize) {
        rows.sort_unstable();
        rows.dedup();
        if rows.len() > wanted {
            self.sort(query, rows);
            rows.truncate(wanted);
        }
    }

    fn sort(&self, query: &Query, rows: &mut [Bindings]) {
        let Some((formula, descending)) = &query.order else { return };
        let mut keyed: Vec<_> = rows.iter().map(|row| (self.value(formula, row), *row)).collect();
        keyed.sort_by(|one, other| if *descending { rank(other.0, one.0) } else { rank(one.0, other.0) });
        for (row, (_, sorted)) in rows.iter_mut().zip(keyed) {
            *row = sorted;
        }
    }

    #[inline]
    fn place(&self, term: &Term, bindings: &Bindings) -> Place {
        match term {
            Term::Slot(slot) => bindings[usize::from(*slot)].known().map_or(Place::Open, Place::Is),
            Term::Named(id) => self.sight.state.cast().get(id).map_or(Place::Missing, Place::Is),
            Term::Anyone => Place::Open,
        }
    }

    #[inline]
    pub(crate) fn entity(&self, term: &Term, bindings: &Bindings) -> Option<Entity> {
        if let Place::Is(entity) = self.place(term, bindings) { entity.as_entity() } else { None }
    }

    /// Goes on to `next` with `term` standing for `entity`, if it can.
    #[inline]
    fn unify(&self, term: &Term, entity: Entity, bindings: &mut Bindings, next: Next<'_>) -> Flow {
        match (self.place(term, bindings), term) {
            (Place::Open, Term::Slot(_)) if entity == Entity::NOBODY => Continue(()),
            (Place::Open, Term::Slot(slot)) => {
                bindings[usize::from(*slot)] = entity;
                let flow = next(bindings);
                bindings[usize::from(*slot)] = Entity::NOBODY;
                flow
            }
            (Place::Open, _) => next(bindings),
            (place, _) if place == Place::Is(entity) => next(bindings),
            _ => Continue(()),
        }
    }

    /// Tries each entity that `term` could be.
    fn each(&self, term: &Term, bindings: &mut Bindings, visit: &mut dyn FnMut(Entity, &mut Bindings) -> Flow) -> Flow {
        match self.place(term, bindings) {
            Place::Is(entity) => visit(entity, bindings),
            Place::Missing => Continue(()),
            Place::Open => self.sight.state.cast().entities().try_for_each(|entity| {
                self.spend(1)?;
                self.unify(term, entity, bindings, &mut |bindings| visit(entity, bindings))
            }),
        }
    }

    fn each_free(&self, free: &[u8], bindings: &mut Bindings, next: Next<'_>) -> Flow {
        match free.split_first() {
            Some((slot, rest)) => {
                self.each(&Term::Slot(*slot), bindings, &mut |_, bindings| self.each_free(rest, bindings, next))
            }
            None => next(bindings),
        }
    }

    /// `is_hopeless` says that what is bound so far is not worth going on with.
    fn all(
        &self,
        tests: &[Test],
        is_hopeless: &impl Fn(&Bindings) -> bool,
        bindings: &mut Bindings,
        next: Next<'_>,
    ) -> Flow {
        let mut tests = tests;
        // Comparisons that bind nothing are most of the parts, and need no way back.
        while let Some((Test::Compare { left, comparison, right, free }, rest)) = tests.split_first()
            && free.is_empty()
        {
            self.spend(1)?;
            if !self.compare(self.value(left, bindings), *comparison, self.value(right, bindings)) {
                return Continue(());
            }
            tests = rest;
        }
        match tests.split_first() {
            _ if is_hopeless(bindings) => Continue(()),
            Some((Test::IsSort(sort, term @ Term::Slot(slot)), rest))
                if let Some(place) = self.whereabouts(*slot, rest, bindings) =>
            {
                let cast = self.sight.state.cast();
                cast.occupants(place).filter(|present| cast.record(*present).sort == *sort).try_for_each(|present| {
                    self.spend(1)?;
                    self.unify(term, present, bindings, &mut |bindings| self.all(rest, is_hopeless, bindings, next))
                })
            }
            Some((test, rest)) if let Some(narrower) = self.narrower(test, rest, bindings) => {
                self.solve(narrower, bindings, &mut |bindings| self.all(tests, is_hopeless, bindings, next))
            }
            Some((test, rest)) => {
                self.solve(test, bindings, &mut |bindings| self.all(rest, is_hopeless, bindings, next))
            }
            None => next(bindings),
        }
    }

    /// The place at which `rest` needs an open variable to be, so that the cast need not be searched for it.
    fn whereabouts(&self, slot: u8, rest: &[Test], bindings: &Bindings) -> Option<Entity> {
        let is_its_place = |side: &Formula| matches!(side, Formula::Attribute(Term::Slot(own), key) if *own == slot && key == keys::AT);
        let place = |side: &Formula| match side {
            Formula::Attribute(..) | Formula::Entity(_) | Formula::Constant(_) => match self.value(side, bindings) {
                Operand::Entity(place) => Some(place),
                Operand::Text(id) => self.sight.state.cast().get(id),
                _ => None,
            },
            _ => None,
        };
        rest.iter().take_while(|_| bindings[usize::from(slot)] == Entity::NOBODY).find_map(|test| match test {
            Test::Compare { left, comparison: Comparison::Equal, right, .. } if is_its_place(left) => place(right),
            Test::Compare { left, comparison: Comparison::Equal, right, .. } if is_its_place(right) => place(left),
            _ => None,
        })
    }

    /// A relation among `rest` that is better looked up first, if `test` would go through all those of a hub.
    #[inline]
    fn narrower<'t>(&self, test: &Test, rest: &'t [Test], bindings: &Bindings) -> Option<&'t Test> {
        let breadth = |test: &Test| {
            let Test::Related { kind, from, to } = test else { return None };
            match ((self.place(from, bindings), from), (self.place(to, bindings), to)) {
                ((Place::Is(from), _), (Place::Open, Term::Slot(_))) => Some(self.sight.breadth(from, *kind, Way::Out)),
                ((Place::Open, Term::Slot(_)), (Place::Is(to), _)) => Some(self.sight.breadth(to, *kind, Way::In)),
                _ => None,
            }
        };
        if rest.is_empty() || !self.sight.state.relations().has_hubs() {
            return None;
        }
        let wide = breadth(test).filter(|wide| *wide >= HUB)?;
        // Other parts may have variables of their own, so nothing is taken from beyond them.
        let is_plain = |test: &&Test| {
            matches!(
                test,
                Test::Related { .. } | Test::Compare { left: Formula::Entity(_), right: Formula::Entity(_), .. }
            )
        };
        let others = rest.iter().take_while(is_plain).filter_map(|other| Some((breadth(other)?, other)));
        others.filter(|(narrow, _)| *narrow < wide).min_by_key(|(narrow, _)| *narrow).map(|(_, other)| other)
    }

    /// Calls `next` for each way in which `test` holds.
    pub(crate) fn solve(&self, test: &Test, bindings: &mut Bindings, next: Next<'_>) -> Flow {
        self.spend(1)?;
        let cast = &self.sight.state.cast();
        let mut when = |holds: bool, bindings: &mut Bindings| if holds { next(bindings) } else { Continue(()) };
        match test {
            Test::All(tests) => self.all(tests, &|_| false, bindings, next),
            Test::Any(tests) => tests.iter().try_for_each(|test| self.solve(test, bindings, next)),
            Test::Not(inner) => {
                let holds = self.holds(inner, bindings);
                self.spend(0)?;
                when(!holds, bindings)
            }
            Test::Related { kind, from, to } => self.related(*kind, from, to, bindings, next),
            Test::Within { member, group } => self.each(member, bindings, &mut |member, bindings| {
                self.sight.groups(member).iter().try_for_each(|found| self.unify(group, found.group, bindings, next))
            }),
            Test::Knows { knower, news, teller } => self.each(knower, bindings, &mut |knower, bindings| {
                let Some(view) = self.sight.inside(knower) else { return Continue(()) };
                self.thoughts(&view, news, Thought::is_believed, bindings, &mut |thought, bindings| match teller {
                    None => next(bindings),
                    Some(teller) => {
                        view.tellers(thought).take(1).try_for_each(|who| self.unify(teller, who, bindings, next))
                    }
                })
            }),
            Test::Disbelieves { knower, news } => self.each(knower, bindings, &mut |knower, bindings| {
                let Some(view) = self.sight.inside(knower) else { return Continue(()) };
                self.thoughts(&view, news, Thought::is_disbelieved, bindings, &mut |_, bindings| next(bindings))
            }),
            Test::ThinksKnows { thinker, other, news } => self.each(thinker, bindings, &mut |thinker, bindings| {
                let Some(view) = self.sight.inside(thinker) else { return Continue(()) };
                let is_whole = self.named(news, bindings).is_some_and(|news| news.version.is_none());
                self.thoughts(
                    &view,
                    news,
                    |held| held.is_believed() || held.is_lie(),
                    bindings,
                    &mut |thought, bindings| {
                        self.each(other, bindings, &mut |other, bindings| {
                            let knows = if is_whole {
                                thinks_has_heard(&view, thought.event, other)
                            } else {
                                thinks_knows(&view, thought, other)
                            };
                            when(knows, bindings)
                        })
                    },
                )
            }),
            Test::Promised { giver, taker, action } => self.promised([giver, taker], action.as_ref(), bindings, next),
            Test::Happened(news) => self.happened(news, bindings, next),
            Test::IsSort(sort, term) => {
                self.each(term, bindings, &mut |entity, bindings| when(cast.record(entity).sort == *sort, bindings))
            }
            Test::Retired(term) => {
                self.each(term, bindings, &mut |entity, bindings| when(self.is_gone(entity), bindings))
            }
            Test::IsClass(class, term) => self.each(term, bindings, &mut |entity, bindings| {
                let own = cast.record(entity).class;
                when(own.is_some_and(|own| self.sight.book.classes[own].lineage.contains(class)), bindings)
            }),
            Test::Compare { left, comparison, right, free } => self.each_free(free, bindings, &mut |bindings| {
                when(self.compare(self.value(left, bindings), *comparison, self.value(right, bindings)), bindings)
            }),
            Test::Holds { formula, free } => {
                self.each_free(free, bindings, &mut |bindings| when(self.value(formula, bindings).is_true(), bindings))
            }
        }
    }

    fn related(&self, kind: RelationId, from: &Term, to: &Term, bindings: &mut Bindings, next: Next<'_>) -> Flow {
        let places = [self.place(from, bindings), self.place(to, bindings)];
        if places.contains(&Place::Missing) {
            return Continue(());
        }
        let [start, end] = places.map(|place| if let Place::Is(entity) = place { Some(entity) } else { None });
        let kinds = &self.sight.book.relations;
        for backwards in [false, true].into_iter().take(1 + usize::from(kinds[kind].reads_both_ways)) {
            let ((from, start), (to, end)) =
                if backwards { ((to, end), (from, start)) } else { ((from, start), (to, end)) };
            let wanted =
                |held: RelationId| kinds[held].is(kind) && (!backwards || kinds[held].sides == Sides::Directed);
            self.sight.edges(start, end, wanted, |edge| {
                self.spend(1)?;
                match edge.filter(|edge| !self.withholds(edge)) {
                    Some(edge) => {
                        self.unify(from, edge.from, bindings, &mut |bindings| self.unify(to, edge.to, bindings, next))
                    }
                    None => Continue(()),
                }
            })?;
        }
        Continue(())
    }

    /// The names of the values that the game supplies.
    pub(crate) fn defined(&self) -> Vec<&'a str> {
        self.sight.game.names()
    }
}

/// Whether every match that `partial` could grow into sorts after `row`.
fn comes_after(outputs: &[u8], partial: &Bindings, row: &Bindings) -> bool {
    let pairs = outputs.iter().map(|slot| (partial[usize::from(*slot)], row[usize::from(*slot)]));
    pairs
        .take_while(|(own, _)| *own != Entity::NOBODY)
        .find(|(own, other)| own != other)
        .is_some_and(|(own, other)| own > other)
}

//! Solves conditions by backtracking over the indexes. Testing one allocates nothing.

use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::ControlFlow::{self, Break, Continue};

use smallvec::SmallVec;

use super::game::Operand;
use super::network::Sight;
use super::view::View;
use super::{feelings, opinion, recall};
use crate::content::condition::{Bindings, Formula, NewsTerm, Pattern, Query, Term, Test};
use crate::content::rulebook::Sides;
use crate::content::vet::keys;
use crate::ground::error::{Error, Result};
use crate::ground::ids::Entity;
use crate::ground::limits;
use crate::ground::names::fold;
use crate::ground::syntax::expression::{Comparison, Operator};
use crate::state::feeling::About;
use crate::state::relations::key;
use crate::state::thought::Thought;

pub(crate) type Flow = ControlFlow<()>;
type Next<'n> = &'n mut dyn FnMut(&mut Bindings) -> Flow;

pub(crate) struct Solver<'a> {
    pub(crate) sight: Sight<'a>,
    /// Events that `knows` is to pass over, since what comes of it will be said aloud.
    withheld: Vec<u32>,
    limit: u64,
    spent: Cell<u64>,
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
        Solver { sight, withheld: Vec::new(), limit, spent: Cell::new(0) }
    }

    pub(crate) fn withholding(&self, withheld: Vec<u32>) -> Solver<'a> {
        Solver { withheld, ..Solver::new(self.sight, self.limit) }
    }

    /// Gives the next condition the whole limit again.
    #[inline]
    pub(crate) fn afresh(&self) -> &Self {
        self.spent.set(0);
        self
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
        let tidy = |rows: &mut Vec<Bindings>| {
            rows.sort_unstable();
            rows.dedup();
        };
        let mut tidy_at = 4096;
        let _ = self.solve(&query.test, &mut { *bindings }, &mut |bindings| {
            rows.push(*bindings);
            if rows.len() >= tidy_at {
                tidy(&mut rows);
                if rows.len() > limits::QUERY_ROWS {
                    return Break(());
                }
                tidy_at = (2 * rows.len()).max(4096);
            }
            self.spend(4)
        });
        tidy(&mut rows);
        if self.finish(rows.len())? > limits::QUERY_ROWS {
            return Err(Error::limit(format!(
                "the condition has more than the limit of {} matches",
                limits::QUERY_ROWS
            )));
        }
        if let Some((formula, descending)) = &query.order {
            let mut keyed: Vec<_> = rows.iter().map(|row| (self.value(formula, row), *row)).collect();
            keyed.sort_by(|one, other| if *descending { rank(other.0, one.0) } else { rank(one.0, other.0) });
            rows = keyed.into_iter().map(|(_, row)| row).collect();
        }
        rows.truncate(query.limit.unwrap_or(usize::MAX));
        self.finish(rows)
    }

    #[inline]
    fn place(&self, term: &Term, bindings: &Bindings) -> Place {
        match term {
            Term::Slot(slot) => bindings[usize::from(*slot)].known().map_or(Place::Open, Place::Is),
            Term::Named(id) => self.sight.state.cast.get(id).map_or(Place::Missing, Place::Is),
            Term::Anyone => Place::Open,
        }
    }

    #[inline]
    pub(crate) fn entity(&self, term: &Term, bindings: &Bindings) -> Option<Entity> {
        if let Place::Is(entity) = self.place(term, bindings) { Some(entity) } else { None }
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
            Place::Open => self.sight.state.cast.entities().try_for_each(|entity| {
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

    fn all(&self, tests: &[Test], bindings: &mut Bindings, next: Next<'_>) -> Flow {
        match tests.split_first() {
            Some((test, rest)) => self.solve(test, bindings, &mut |bindings| self.all(rest, bindings, next)),
            None => next(bindings),
        }
    }

    /// Calls `next` for each way in which `test` holds.
    pub(crate) fn solve(&self, test: &Test, bindings: &mut Bindings, next: Next<'_>) -> Flow {
        self.spend(1)?;
        let cast = &self.sight.state.cast;
        let mut when = |holds: bool, bindings: &mut Bindings| if holds { next(bindings) } else { Continue(()) };
        match test {
            Test::All(tests) => self.all(tests, bindings, next),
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
            Test::IsSort(sort, term) => {
                self.each(term, bindings, &mut |entity, bindings| when(cast.record(entity).sort == *sort, bindings))
            }
            Test::Retired(term) => {
                self.each(term, bindings, &mut |entity, bindings| when(cast.record(entity).retired, bindings))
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

    fn related(&self, kind: u16, from: &Term, to: &Term, bindings: &mut Bindings, next: Next<'_>) -> Flow {
        let places = [self.place(from, bindings), self.place(to, bindings)];
        if places.contains(&Place::Missing) {
            return Continue(());
        }
        let [start, end] = places.map(|place| if let Place::Is(entity) = place { Some(entity) } else { None });
        let kinds = &self.sight.book.relations;
        for backwards in [false, true].into_iter().take(1 + usize::from(kinds[kind].reads_both_ways)) {
            let ((from, start), (to, end)) =
                if backwards { ((to, end), (from, start)) } else { ((from, start), (to, end)) };
            self.sight.edges(start, end, |edge| {
                self.spend(1)?;
                match edge.filter(|edge| {
                    kinds[edge.kind].is(kind) && (!backwards || kinds[edge.kind].sides == Sides::Directed)
                }) {
                    Some(edge) => {
                        self.unify(from, edge.from, bindings, &mut |bindings| self.unify(to, edge.to, bindings, next))
                    }
                    None => Continue(()),
                }
            })?;
        }
        Continue(())
    }

    /// Visits the thoughts that are `wanted` and that match `news`.
    pub(crate) fn thoughts(
        &self,
        view: &View<'a>,
        news: &NewsTerm,
        wanted: fn(&Thought) -> bool,
        bindings: &mut Bindings,
        visit: &mut dyn FnMut(&'a Thought, &mut Bindings) -> Flow,
    ) -> Flow {
        let wanted = |thought: &Thought| wanted(thought) && !self.withheld.contains(&thought.event);
        match news {
            NewsTerm::Label(label) => {
                let Some(news) = self.sight.state.events.labelled(label) else { return Continue(()) };
                let mut versions =
                    view.mind.versions(news.event).iter().filter(|thought| wanted(thought) && thought.is_of(news));
                versions.try_for_each(|thought| visit(thought, bindings))
            }
            NewsTerm::Pattern(pattern) => view.mind.thoughts.iter().try_for_each(|thought| {
                self.spend(1)?;
                if !wanted(thought) || !self.sight.book.kind_is(thought.kind, pattern.kind) {
                    return Continue(());
                }
                self.roles(&pattern.roles, view.roles(thought), bindings, &mut |bindings| visit(thought, bindings))
            }),
        }
    }

    fn roles(&self, wanted: &[(usize, Term)], roles: &[Entity], bindings: &mut Bindings, next: Next<'_>) -> Flow {
        let Some(((role, term), rest)) = wanted.split_first() else { return next(bindings) };
        let entity = roles.get(*role).copied().unwrap_or(Entity::NOBODY);
        self.unify(term, entity, bindings, &mut |bindings| self.roles(rest, roles, bindings, next))
    }

    /// The bindings under which `roles` fit the pattern of a rule.
    pub(crate) fn fit(&self, pattern: &Pattern, roles: &[Entity], mut bindings: Bindings) -> Option<Bindings> {
        let mut found = None;
        let _ = self.roles(&pattern.roles, roles, &mut bindings, &mut |bindings| {
            found = Some(*bindings);
            Break(())
        });
        found
    }

    fn compare(&self, left: Operand<'_>, comparison: Comparison, right: Operand<'_>) -> bool {
        let order = match (left, right) {
            (Operand::Unknown, _) | (_, Operand::Unknown) => return false,
            (Operand::Entity(one), Operand::Entity(other)) => (one == other).then_some(Ordering::Equal),
            (Operand::Entity(entity), Operand::Text(id)) | (Operand::Text(id), Operand::Entity(entity)) => {
                (self.sight.state.cast.get(id) == Some(entity)).then_some(Ordering::Equal)
            }
            (Operand::Entity(entity), Operand::Number(id)) | (Operand::Number(id), Operand::Entity(entity)) => {
                (self.sight.state.cast.record(entity).id.parse() == Ok(id)).then_some(Ordering::Equal)
            }
            (Operand::Text(one), Operand::Text(other)) => Some(fold(one).cmp(&fold(other))),
            // Opinions are single precision, so 0.3 in one must equal the 0.3 that was typed.
            _ => left.number().zip(right.number()).and_then(|(one, other)| {
                let near = one.abs() <= 1.0 && one as f32 == other as f32;
                if near { Some(Ordering::Equal) } else { one.partial_cmp(&other) }
            }),
        };
        match comparison {
            Comparison::Unequal => order != Some(Ordering::Equal),
            Comparison::Equal => order == Some(Ordering::Equal),
            Comparison::Less => order == Some(Ordering::Less),
            Comparison::Greater => order == Some(Ordering::Greater),
            Comparison::AtMost => order.is_some_and(Ordering::is_le),
            Comparison::AtLeast => order.is_some_and(Ordering::is_ge),
        }
    }

    pub(crate) fn value<'f>(&self, formula: &'f Formula, bindings: &Bindings) -> Operand<'f>
    where
        'a: 'f,
    {
        self.try_value(formula, bindings).unwrap_or(Operand::Unknown)
    }

    fn try_value<'f>(&self, formula: &'f Formula, bindings: &Bindings) -> Option<Operand<'f>>
    where
        'a: 'f,
    {
        let entity = |term| self.entity(term, bindings);
        let mind = |term| self.sight.inside(entity(term)?);
        let about = |term: &Term| match term {
            Term::Named(label) if self.entity(term, bindings).is_none() => {
                self.sight.state.events.labelled(label).map(|news| About::event(news.event))
            }
            _ => self.entity(term, bindings).map(About::entity),
        };
        let number: f32 = match formula {
            Formula::Constant(value) => return Some(Operand::of(value)),
            Formula::Entity(term) => return entity(term).map(Operand::Entity),
            Formula::Attribute(owner, key) => return self.attribute(entity(owner)?, key),
            Formula::Whether(test) => return Some(Operand::Flag(self.holds(test, bindings))),
            Formula::OfRelation { from, kind, to, key } => {
                return self.of_relation(entity(from)?, *kind, entity(to)?, key);
            }
            Formula::Calculate(left, operator, right) => {
                let (left, right) = (self.value(left, bindings).number()?, self.value(right, bindings).number()?);
                return finite(match operator {
                    Operator::Add => left + right,
                    Operator::Subtract => left - right,
                    Operator::Multiply => left * right,
                    Operator::Divide => left / right,
                });
            }
            Formula::Game(name, arguments) => {
                let values: SmallVec<[Operand<'_>; limits::ROLES]> =
                    arguments.iter().map(|argument| self.value(argument, bindings)).collect();
                return finite(self.sight.game.0.get(name)?(&values));
            }
            Formula::Opinion(holder, target) => opinion::opinion(&mind(holder)?, entity(target)?, &mut ()),
            Formula::Care(holder, target) => opinion::care(&mind(holder)?, entity(target)?),
            Formula::Feels { feeler, dimension, subject } => {
                feelings::felt(&mind(feeler)?, about(subject)?, *dimension)
            }
            Formula::Mood(feeler, dimension) => feelings::mood(&mind(feeler)?)[usize::from(*dimension)],
            Formula::Recalls { feeler, dimension, subject, peak } => {
                let recalled = recall::recall(&mind(feeler)?, about(subject)?, recall::ALL_TIME);
                (if *peak { recalled.max } else { recalled.mean })[usize::from(*dimension)]
            }
            Formula::Hops(from, to) => {
                self.spend(0).continue_value()?;
                let (path, work) = self.sight.path(entity(from)?, entity(to)?);
                self.spend(work).continue_value()?;
                path?.len() as f32
            }
            Formula::Certainty(knower, news) => {
                let mut most = 0.0_f32;
                let _ =
                    self.thoughts(&mind(knower)?, news, Thought::is_believed, &mut { *bindings }, &mut |thought, _| {
                        most = most.max(thought.certainty);
                        Continue(())
                    });
                most
            }
            Formula::Count(test) => {
                let mut rows = BTreeSet::new();
                let _ = self.solve(test, &mut { *bindings }, &mut |bindings| {
                    rows.insert(*bindings);
                    self.spend(40)
                });
                rows.len() as f32
            }
        };
        Some(Operand::Number(number.into()))
    }

    fn attribute(&self, owner: Entity, key: &str) -> Option<Operand<'a>> {
        let book = self.sight.book;
        let record = self.sight.state.cast.record(owner);
        Some(match key {
            keys::NAME => Operand::Text(&record.name),
            keys::PRONOUNS => Operand::Text(record.pronouns(book).name()),
            keys::AT => record.place.map_or(Operand::Unset, Operand::Entity),
            keys::CLASS => record.class.map_or(Operand::Unset, |class| Operand::Text(book.classes.name(class))),
            "retired" if record.retired => Operand::Flag(true),
            _ => {
                if self.is_private(key) {
                    self.sight.inside(owner)?;
                }
                record.attribute(key, book).map_or(Operand::Unset, Operand::of)
            }
        })
    }

    fn is_private(&self, key: &str) -> bool {
        let attributes = &self.sight.book.attributes;
        self.sight.viewer.is_some() && attributes.get(key).is_some_and(|index| attributes[index].private)
    }

    fn of_relation(&self, from: Entity, kind: u16, to: Entity, name: &str) -> Option<Operand<'a>> {
        let Sight { book, state, .. } = self.sight;
        if matches!(name, "strength" | "polarity") {
            let view = self.sight.inside(from)?;
            let tie = view.mind.perceptions_of(to).find(|tie| tie.is_valid() && book.relations[tie.kind].is(kind));
            let value = tie.map(|tie| if name == "strength" { tie.strength_at(view.now) } else { tie.polarity });
            return Some(value.map_or(Operand::Unset, |value| Operand::Number(value.into())));
        }
        if self
            .related(
                kind,
                &Term::Slot(0),
                &Term::Slot(1),
                &mut crate::content::condition::bind(from, &[to]),
                &mut |_| Break(()),
            )
            .is_continue()
        {
            return Some(Operand::Unset);
        }
        let Some(description) = state.relations.descriptions.get(&key(from, to, book.relations[kind].root)) else {
            return Some(Operand::Unset);
        };
        if self.is_private(name) {
            self.sight.inside(from)?;
        }
        let value = description.private[usize::from(from > to)].get(name).or_else(|| description.attributes.get(name));
        Some(match name {
            "regularity" => Operand::Number(description.regularity.into()),
            "origin" => Operand::Text(&description.origin),
            _ => value
                .or_else(|| book.attributes[book.attributes.get(name)?].default.as_ref())
                .map_or(Operand::Unset, Operand::of),
        })
    }
}

fn finite(number: f64) -> Option<Operand<'static>> {
    number.is_finite().then_some(Operand::Number(number))
}

/// A total order for `order by`: numbers, then texts, then entities, then the unknown.
fn rank(one: Operand<'_>, other: Operand<'_>) -> Ordering {
    let key = |operand| match operand {
        Operand::Text(text) => (1, 0.0, fold(text)),
        Operand::Entity(entity) => (2, f64::from(entity.0), "".into()),
        _ => operand.number().map_or((3, 0.0, "".into()), |number| (0, number + 0.0, "".into())),
    };
    let (one, other) = (key(one), key(other));
    one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)).then(one.2.cmp(&other.2))
}

//! The relations as someone sees them: all of them for the game, and only what it may know for a character.

use std::collections::{BTreeMap, VecDeque};
use std::ops::ControlFlow;

use super::game::GameValues;
use super::view::{Memberships, View, climb};
use crate::content::rulebook::{Rulebook, Sides};
use crate::ground::ids::Entity;
use crate::ground::numbers::RelationId;
use crate::state::State;
use crate::state::perception::Perception;

/// Everything that a read needs, and whose eyes it is through. `None` is all-seeing.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub(crate) book: &'a Rulebook,
    pub(super) state: &'a State,
    pub(super) game: &'a GameValues,
    pub(super) viewer: Option<View<'a>>,
}

/// One relation, as it reads: `from` is `kind` to `to`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Edge {
    pub(crate) from: Entity,
    pub(crate) kind: RelationId,
    pub(crate) to: Entity,
}

impl<'a> Sight<'a> {
    #[inline]
    pub(crate) fn new(book: &'a Rulebook, state: &'a State, game: &'a GameValues, viewer: Option<Entity>) -> Sight<'a> {
        Sight { book, state, game, viewer: viewer.map(|viewer| View::new(book, state, game, viewer)) }
    }

    pub(super) fn of(view: View<'a>) -> Sight<'a> {
        view.lend(|state, game, view| Sight { book: view.book, state, game, viewer: Some(view) })
    }

    /// Whether it is retired, as far as this sight knows.
    pub(crate) fn is_gone(&self, entity: Entity) -> bool {
        self.viewer.map_or_else(|| self.state.cast().record(entity).retired, |view| view.is_gone(entity))
    }

    /// The inside of a mind, if this sight reaches there.
    #[inline]
    pub(crate) fn inside(&self, entity: Entity) -> Option<View<'a>> {
        match self.viewer {
            Some(view) => (view.me == entity).then_some(view),
            None => Some(View::new(self.book, self.state, self.game, entity)),
        }
    }

    /// Whether `holder` can be seen to have this perception.
    #[inline]
    fn shows(&self, holder: Entity, perception: &Perception) -> bool {
        match &self.viewer {
            _ if perception.is_reverse() => false,
            Some(view) if view.me != holder => {
                let shared = perception.is_valid()
                    && perception.target == view.me
                    && self.book.relations[perception.kind].sides != Sides::Felt;
                shared || view.is_public(holder, perception)
            }
            _ => perception.is_live(self.state.now()),
        }
    }

    /// Visits the relations from `from` to `to`, where `None` is anyone, if their kind is `wanted`. One may come twice.
    ///
    /// `visit` is given `None` for each row that is looked at and does not count, so that it can count the work.
    pub(crate) fn edges<B>(
        &self,
        from: Option<Entity>,
        to: Option<Entity>,
        wanted: impl Fn(RelationId) -> bool,
        mut visit: impl FnMut(Option<Edge>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut of_holder = |holder: Entity| {
            let mind = self.state.mind(holder);
            let perceptions = to.map_or(mind.perceptions(), |to| mind.perceptions_of(to));
            perceptions.iter().try_for_each(|perception| {
                let counts = wanted(perception.kind) && self.shows(holder, perception);
                visit(counts.then_some(Edge { from: holder, kind: perception.kind, to: perception.target }))
            })
        };
        match (from, to) {
            (Some(from), _) => of_holder(from)?,
            (None, Some(to)) => self.state.relations().holders(to).iter().try_for_each(|holder| of_holder(*holder))?,
            (None, None) => self.state.cast().entities().try_for_each(of_holder)?,
        }
        for (kind, one, other) in self.viewer.iter().flat_map(View::heard_relations) {
            let both_ways = self.book.relations[kind].sides == Sides::Mutual;
            for (start, end) in [(one, other), (other, one)].into_iter().take(1 + usize::from(both_ways)) {
                let own = self.viewer.is_some_and(|view| view.me == start);
                if !own && from.is_none_or(|from| from == start) && to.is_none_or(|to| to == end) {
                    visit(wanted(kind).then_some(Edge { from: start, kind, to: end }))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits the relations from and to `entity`.
    pub(crate) fn around(&self, entity: Entity, mut visit: impl FnMut(Edge)) {
        for (from, to) in [(Some(entity), None), (None, Some(entity))] {
            let _: ControlFlow<()> = self.edges(
                from,
                to,
                |_| true,
                |edge| {
                    if let Some(edge) = edge {
                        visit(edge);
                    }
                    ControlFlow::Continue(())
                },
            );
        }
    }

    pub(crate) fn groups(&self, member: Entity) -> Memberships {
        match &self.viewer {
            Some(view) => view.groups(member),
            None => climb(member, |from, visit| {
                self.state.relations().joined(from).iter().for_each(|joined| visit(joined.kind, joined.group))
            }),
        }
    }

    /// The shortest chain of relations, followed in either direction, and how many relations were looked at.
    pub(crate) fn path(&self, from: Entity, to: Entity) -> (Option<Vec<Edge>>, u64) {
        let mut reached_by: BTreeMap<Entity, Edge> = BTreeMap::new();
        let mut queue = VecDeque::from([from]);
        let mut work = 0;
        let far_end = |edge: &Edge, near: Entity| if edge.from == near { edge.to } else { edge.from };
        while let Some(near) = queue.pop_front().filter(|_| from != to && !reached_by.contains_key(&to)) {
            self.around(near, |edge| {
                work += 8;
                let far = far_end(&edge, near);
                if far != from && !reached_by.contains_key(&far) {
                    reached_by.insert(far, edge);
                    queue.push_back(far);
                }
            });
        }
        let mut path = Vec::new();
        let mut end = to;
        while let Some(edge) = reached_by.get(&end) {
            path.push(*edge);
            end = far_end(edge, end);
        }
        path.reverse();
        ((end == from).then_some(path), work)
    }
}

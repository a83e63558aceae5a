//! The relations as someone sees them: all of them for the game, and only what it may know for a character.

use std::collections::hash_map::Entry;
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::game::GameValues;
use super::view::{Memberships, View, climb};
use crate::content::rulebook::{Rulebook, Sides};
use crate::ground::ids::Entity;
use crate::ground::numbers::RelationId;
use crate::state::State;
use crate::state::hubs::{HUB, Way};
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
        self.viewer.map_or_else(|| self.state.cast().is_retired(entity), |view| view.is_gone(entity))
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
        let mut among = |holder: Entity, to: Option<Entity>, only: Option<RelationId>| {
            let mind = self.state.mind(holder);
            let perceptions = to.map_or(mind.perceptions(), |to| mind.perceptions_of(to));
            perceptions.iter().try_for_each(|held| {
                let counts =
                    only.map_or_else(|| wanted(held.kind), |only| only == held.kind) && self.shows(holder, held);
                visit(counts.then_some(Edge { from: holder, kind: held.kind, to: held.target }))
            })
        };
        let of_hub = |hub: Entity, way: Way| {
            let kinds = self.state.spokes(hub, way)?.iter().filter(|(kind, _)| wanted(**kind));
            Some(kinds.flat_map(|(kind, others)| others.iter().map(|other| (*other, Some(*kind)))))
        };
        match (from, to) {
            (Some(from), None) if let Some(mut spokes) = of_hub(from, Way::Out) => {
                spokes.try_for_each(|(to, kind)| among(from, Some(to), kind))?
            }
            (None, Some(to)) if let Some(mut spokes) = of_hub(to, Way::In) => {
                spokes.try_for_each(|(from, kind)| among(from, Some(to), kind))?
            }
            (Some(from), _) => among(from, to, None)?,
            (None, Some(target)) => {
                self.state.relations().holders(target).iter().try_for_each(|holder| among(*holder, to, None))?
            }
            (None, None) => self.state.cast().entities().try_for_each(|holder| among(holder, None, None))?,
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

    /// At most how many relations of a kind go one way from `entity`. It only guides the order of a search.
    pub(super) fn breadth(&self, entity: Entity, kind: RelationId, way: Way) -> usize {
        let Some(spokes) = self.state.spokes(entity, way) else { return HUB / 2 };
        spokes.iter().filter(|(held, _)| self.book.relations[**held].is(kind)).map(|(_, others)| others.len()).sum()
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

    /// The shortest chain of relations, followed in either direction, and the work of finding it.
    ///
    /// It searches from both ends, whichever has reached fewer. Among chains as short, it gives the one that a search from
    /// the start alone would.
    pub(crate) fn path(&self, from: Entity, to: Entity) -> (Option<Vec<Edge>>, u64) {
        let (mut ahead, mut back, mut work) = (Search::from(from), Search::from(to), 0);
        let mut meeting = loop {
            if let Some(meeting) = ahead.frontier.iter().find(|entity| back.reached.contains_key(entity)) {
                break *meeting;
            }
            let fewer = if ahead.frontier.len() <= back.frontier.len() { &mut ahead } else { &mut back };
            if fewer.frontier.is_empty() {
                return (None, work);
            }
            work += fewer.widen(self);
        };
        let mut path: Vec<Edge> = Vec::new();
        let mut end = meeting;
        while let Some((_, Some(edge))) = ahead.reached.get(&end) {
            path.push(*edge);
            end = edge.far_end(end);
        }
        path.reverse();
        let distance = |entity: Entity| back.reached.get(&entity).map(|(distance, _)| *distance);
        for left in (0..distance(meeting).unwrap_or(0)).rev() {
            let mut nearer = None;
            self.around(meeting, |edge| {
                nearer = nearer.or((distance(edge.far_end(meeting)) == Some(left)).then_some(edge))
            });
            meeting = nearer.map_or(meeting, |edge| edge.far_end(meeting));
            path.extend(nearer);
        }
        (Some(path), work)
    }
}

impl Edge {
    fn far_end(&self, near: Entity) -> Entity {
        if self.from == near { self.to } else { self.from }
    }
}

/// A search by breadth from one entity.
struct Search {
    /// Each with its distance, and the relation by which it was first reached.
    reached: FxHashMap<Entity, (u32, Option<Edge>)>,
    /// The farthest, in the order in which they were reached.
    frontier: Vec<Entity>,
    distance: u32,
}

impl Search {
    fn from(start: Entity) -> Search {
        Search { reached: FxHashMap::from_iter([(start, (0, None))]), frontier: vec![start], distance: 0 }
    }

    /// Goes one relation further, and returns the work.
    fn widen(&mut self, sight: &Sight<'_>) -> u64 {
        let mut work = 0;
        self.distance += 1;
        for near in std::mem::take(&mut self.frontier) {
            sight.around(near, |edge| {
                work += 8;
                if let Entry::Vacant(entry) = self.reached.entry(edge.far_end(near)) {
                    self.frontier.push(*entry.key());
                    entry.insert((self.distance, Some(edge)));
                }
            });
        }
        work
    }
}

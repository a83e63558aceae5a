//! The relations of those who have very many, such as a player whom everyone knows, listed by kind.
//!
//! Whether an entity is listed follows from its count alone, so a loaded world does the same work as the saved one.

use std::collections::{BTreeMap, BTreeSet};

use super::State;
use crate::ground::ids::Entity;
use crate::ground::numbers::RelationId;

/// With this many perceptions, or this many who hold one of it, an entity is a hub.
pub(crate) const HUB: usize = 128;

/// Whether an entity holds the perceptions, or is their target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Way {
    Out,
    In,
}

/// For each kind, the entities at the other end.
pub(crate) type Spokes = BTreeMap<RelationId, BTreeSet<Entity>>;

pub(super) type Hubs = BTreeMap<(Entity, Way), Spokes>;

pub(super) fn bytes(hubs: &Hubs) -> usize {
    hubs.values().flat_map(Spokes::values).map(|others| 2 * others.len() * size_of::<Entity>()).sum()
}

impl State {
    fn is_hub(&self, entity: Entity, way: Way) -> bool {
        match way {
            Way::Out => self.mind(entity).perceptions.len() >= HUB,
            Way::In => self.relations.holders(entity).len() >= HUB,
        }
    }

    /// `None` if it is no hub.
    #[inline]
    pub(crate) fn spokes(&self, entity: Entity, way: Way) -> Option<&Spokes> {
        if self.relations.has_hubs() { self.relations.hubs.get(&(entity, way)) } else { None }
    }

    fn find_spokes(&self, entity: Entity, way: Way) -> Spokes {
        let mut spokes = Spokes::new();
        let mut add = |kind, other| spokes.entry(kind).or_default().insert(other);
        match way {
            Way::Out => self.mind(entity).perceptions.iter().for_each(|held| _ = add(held.kind, held.target)),
            Way::In => {
                for holder in self.relations.holders(entity) {
                    self.mind(*holder).perceptions_of(entity).iter().for_each(|held| _ = add(held.kind, *holder));
                }
            }
        }
        spokes
    }

    /// Follows a change in the perceptions that `holder` has of `target`.
    pub(super) fn follow_hubs(&mut self, holder: Entity, target: Entity) {
        for (entity, way, other) in [(holder, Way::Out, target), (target, Way::In, holder)] {
            if !self.is_hub(entity, way) {
                self.relations.hubs.remove(&(entity, way));
            } else if let Some(spokes) = self.relations.hubs.get_mut(&(entity, way)) {
                spokes.retain(|_, others| !others.remove(&other) || !others.is_empty());
                for held in self.minds[holder.index()].perceptions_of(target) {
                    spokes.entry(held.kind).or_default().insert(other);
                }
            } else {
                self.relations.hubs.insert((entity, way), self.find_spokes(entity, way));
            }
        }
    }

    pub(super) fn is_hub_in_step(&self, entity: Entity) -> bool {
        let found = |way| self.is_hub(entity, way).then(|| self.find_spokes(entity, way));
        [Way::Out, Way::In].into_iter().all(|way| self.spokes(entity, way) == found(way).as_ref())
    }
}

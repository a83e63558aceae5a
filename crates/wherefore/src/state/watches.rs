//! Which planners a change may concern. The index is brought up to date only when it is asked.

use std::collections::BTreeSet;

use super::State;
use crate::ground::ids::Entity;
use crate::ground::numbers::ActionId;

/// Something that a plan depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Watched {
    /// Its attributes, its relations, and whether it is still there.
    Entity(Entity),
    /// Whatever the conditions of this action search through.
    Search(ActionId),
    /// A condition names an id that nothing has yet.
    Anything,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Watches {
    planners: BTreeSet<(Watched, Entity)>,
    /// Those whose plans have changed since they were listed.
    pub(super) unlisted: Vec<Entity>,
}

impl Watches {
    pub(super) fn bytes(&self) -> usize {
        self.planners.len() * size_of::<(Watched, Entity)>() + super::allocated(&self.unlisted)
    }
}

impl State {
    /// Those who watch any of `wanted`, in order. `watched_by` says what one planner does, and is asked only of those
    /// whose plans have changed.
    pub(crate) fn watchers(
        &mut self,
        wanted: impl IntoIterator<Item = Watched>,
        watched_by: impl Fn(&State, Entity) -> Vec<Watched>,
    ) -> Vec<Entity> {
        while let Some(planner) = self.watches.unlisted.pop() {
            let watched = watched_by(self, planner);
            let Some(plans) = &mut self.minds[planner.index()].plans else { continue };
            plans.is_unlisted = false;
            if plans.watched != watched {
                for old in &plans.watched {
                    self.watches.planners.remove(&(*old, planner));
                }
                self.watches.planners.extend(watched.iter().map(|new| (*new, planner)));
                plans.watched = watched;
            }
        }
        let listed = |watched| self.watches.planners.range((watched, Entity(0))..=(watched, Entity::NOBODY));
        let mut watchers: Vec<Entity> = wanted.into_iter().flat_map(listed).map(|(_, planner)| *planner).collect();
        watchers.sort_unstable();
        watchers.dedup();
        watchers
    }
}

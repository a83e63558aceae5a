//! Whose rules and plans a change gives cause to check again, and when.

use super::outbox::{Interest, Job};
use super::plans::watching;
use super::update::Update;
use crate::ground::chance::{Purpose, Roll};
use crate::ground::ids::{Entity, News};
use crate::ground::names::fold;
use crate::ground::numbers::ActionId;
use crate::ground::time::{HOUR, Time, YEAR};
use crate::state::State;
use crate::state::agenda::Task;
use crate::state::watches::Watched;

impl Update<'_> {
    /// Something in this mind has changed, perhaps because of a belief.
    #[inline]
    pub(crate) fn recheck(&mut self, entity: Entity, because: Option<News>) {
        let triggers = &self.book.triggers;
        let is_watched = !triggers.watching.is_empty() || watching::has_conditions(self.book, self.state.mind(entity));
        if is_watched && self.state.cast().is_active(entity) {
            self.queue(Job::Check(entity, because.or(self.cause_for(entity))));
        }
        if self.outbox.wants(Interest::Quests) {
            self.outbox.quest_givers.push(entity);
        }
    }

    /// Whether anything could come of rechecking anyone.
    pub(crate) fn is_watched(&self) -> bool {
        !self.book.triggers.watching.is_empty() || self.book.triggers.plans_read || self.outbox.wants(Interest::Quests)
    }

    pub(crate) fn recheck_everyone(&mut self) {
        for entity in self.state.cast().entities() {
            self.recheck(entity, None);
        }
    }

    /// Those whose plans involve any of `entities`, or have one of the actions that would find them by `searching`.
    pub(crate) fn recheck_planners(&mut self, entities: &[Entity], searching: &[ActionId]) {
        let wanted =
            entities.iter().copied().map(Watched::Entity).chain(searching.iter().copied().map(Watched::Search));
        let book = self.book;
        let watched_by = |state: &State, planner| watching::watched(book, state, planner);
        for planner in self.state.watchers(wanted.chain([Watched::Anything]), watched_by) {
            self.queue(Job::Check(planner, None));
        }
    }

    /// An attribute has changed. Only conditions that read it are checked again.
    pub(crate) fn recheck_readers(&mut self, owner: Entity, key: &str) {
        self.recheck(owner, None);
        let triggers = &self.book.triggers;
        if let Some(owners) = triggers.rule_attributes.get(key) {
            let id = fold(self.id(owner));
            if owners.iter().any(|named| named.as_deref() == Some(&*id)) {
                self.recheck_everyone();
            } else if owners.contains(&None) {
                self.recheck_neighbours(owner);
            }
        }
        if let Some(searching) = triggers.plan_attributes.get(key) {
            self.recheck_planners(&[owner], searching);
        }
    }

    /// Those tied to `entity` look again at once, and everyone else on the hour.
    pub(crate) fn recheck_neighbours(&mut self, entity: Entity) {
        for holder in self.state.relations().holders(entity).to_vec() {
            self.recheck(holder, None);
        }
        self.state.schedule(Task::Sweep, self.now().next_beat(HOUR, 0));
    }

    /// Conditions can become true as things fade. Each mind checks once an hour at a time of its own, and less often
    /// the longer it has been left alone, since fading slows down too. `stirred` says that more than time has passed.
    pub(crate) fn schedule_check(&mut self, entity: Entity, stirred: bool) {
        let now = self.now();
        if stirred {
            self.state.mind_mut(entity).rule_memory_mut().stir(now);
        }
        if self.book.triggers.reads_clock {
            return self.schedule_check_at(entity, now.next_beat(HOUR, 0));
        }
        let own_time = Roll::new(self.state.clock().seed, Purpose::CheckTime).and(entity.0).below(HOUR as u64) as i64;
        // The game's own values do not slow down, but even they are not worth a check an hour for ever.
        let grace = if self.book.triggers.reads_game { YEAR } else { 0 };
        let quiet = now.0 - self.state.mind(entity).rule_memory().last_stirred().0 - grace;
        self.schedule_check_at(entity, Time(now.0 + quiet.max(0) / 32).next_beat(HOUR, own_time));
    }

    pub(crate) fn schedule_check_at(&mut self, entity: Entity, time: Time) {
        if self.state.cast().is_active(entity) {
            self.state.schedule(Task::Check(entity), time);
        }
    }
}

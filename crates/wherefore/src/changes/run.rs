//! One change in progress, and whom it gives cause to look again.

use super::outbox::{Interest, Job, Outbox};
use crate::content::rulebook::Rulebook;
use crate::ground::chance::{Purpose, Roll};
use crate::ground::ids::{Entity, News};
use crate::ground::limits;
use crate::ground::names::fold;
use crate::ground::time::{HOUR, Time, YEAR};
use crate::reads::game::GameValues;
use crate::reads::network::Sight;
use crate::reads::query::Solver;
use crate::reads::view::View;
use crate::state::State;
use crate::state::agenda::Phase;

pub(crate) struct Run<'a> {
    pub(crate) book: &'a Rulebook,
    pub(crate) state: &'a mut State,
    pub(crate) game: &'a GameValues,
    pub(crate) outbox: &'a mut Outbox,
    /// While a rule runs because of a thought: whose, and which.
    pub(crate) cause: Option<(Entity, News)>,
    /// How many rules are in the chain that led here.
    pub(crate) depth: u32,
}

impl Run<'_> {
    #[inline]
    pub(crate) fn now(&self) -> Time {
        self.state.clock.now
    }

    #[inline]
    pub(crate) fn view(&self, me: Entity) -> View<'_> {
        View::new(self.book, self.state, me)
    }

    #[inline]
    pub(crate) fn solver(&self, viewer: Option<Entity>) -> Solver<'_> {
        Solver::new(Sight::new(self.book, self.state, self.game, viewer), limits::RULE_WORK)
    }

    pub(crate) fn id(&self, entity: Entity) -> &str {
        &self.state.cast.record(entity).id
    }

    pub(crate) fn queue(&mut self, job: Job) {
        if self.outbox.jobs.back().is_none_or(|(last, _)| *last != job) {
            self.outbox.jobs.push_back((job, self.depth));
        }
    }

    /// Something in this mind has changed, perhaps because of a belief.
    #[inline]
    pub(crate) fn touch(&mut self, entity: Entity, because: Option<News>) {
        let triggers = &self.book.triggers;
        let watched =
            !triggers.watching.is_empty() || (triggers.plans_read && self.state.agenda.planners.contains(&entity));
        if watched && self.state.cast.is_active(entity) {
            let because = because.or(self.cause.filter(|(knower, _)| *knower == entity).map(|(_, news)| news));
            self.queue(Job::Check(entity, because));
        }
        if self.outbox.wants(Interest::Quests) {
            self.outbox.quest_givers.push(entity);
        }
    }

    /// Whether anything would come of touching anyone.
    pub(crate) fn is_watched(&self) -> bool {
        !self.book.triggers.watching.is_empty() || self.book.triggers.plans_read || self.outbox.wants(Interest::Quests)
    }

    /// Conditions can become true as things fade. Each mind checks once an hour at a time of its own, and less often
    /// the longer it has been left alone, since fading slows down too.
    pub(crate) fn schedule_check(&mut self, entity: Entity, written: bool) {
        let (now, reads_game) = (self.now(), self.book.triggers.reads_game);
        let own_time = Roll::new(self.state.clock.seed, Purpose::CheckTime).and(entity.0).below(HOUR as u64) as i64;
        let rare = self.state.mind_mut(entity).rare_mut();
        if written {
            rare.last_stirred = now;
        }
        // The game's own values do not slow down, but even they are not worth a check an hour for ever.
        let quiet = now.0 - rare.last_stirred.0 - if reads_game { YEAR } else { 0 };
        self.schedule_check_at(entity, Time(now.0 + quiet.max(0) / 32).next_beat(HOUR, own_time));
    }

    pub(crate) fn schedule_check_at(&mut self, entity: Entity, time: Time) {
        if !self.state.cast.is_active(entity) {
            return;
        }
        let rare = self.state.mind_mut(entity).rare_mut();
        if rare.next_check.is_none_or(|next| time < next) {
            rare.next_check = Some(time);
            self.state.agenda.add(time, Phase::Check, entity);
        }
    }

    pub(crate) fn touch_everyone(&mut self) {
        self.state.cast.entities().for_each(|entity| self.touch(entity, None));
    }

    pub(crate) fn touch_planners(&mut self) {
        for planner in self.state.agenda.planners.clone() {
            self.queue(Job::Check(planner, None));
        }
    }

    /// An attribute has changed. Only conditions that read it are checked again.
    pub(crate) fn touch_readers(&mut self, owner: Entity, key: &str) {
        self.touch(owner, None);
        let triggers = &self.book.triggers;
        if let Some(owners) = triggers.rule_attributes.get(key) {
            let id = fold(self.id(owner));
            if owners.iter().any(|named| named.as_deref() == Some(&*id)) {
                self.touch_everyone();
            } else if owners.contains(&None) {
                self.touch_neighbours(owner);
            }
        }
        if triggers.plan_attributes.binary_search_by(|read| read.as_str().cmp(key)).is_ok() {
            self.touch_planners();
        }
    }

    /// Those tied to `entity` look again at once, and everyone else on the hour.
    pub(crate) fn touch_neighbours(&mut self, entity: Entity) {
        for holder in self.state.relations.holders(entity).to_vec() {
            self.touch(holder, None);
        }
        if self.state.clock.next_sweep.is_none() {
            let time = self.now().next_beat(HOUR, 0);
            self.state.clock.next_sweep = Some(time);
            self.state.agenda.add(time, Phase::Sweep, Entity::NOBODY);
        }
    }
}

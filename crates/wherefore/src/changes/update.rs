//! One change in progress, with all that it may read and write.

use super::outbox::{Job, Outbox};
use crate::content::condition::Bindings;
use crate::content::rulebook::Rulebook;
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::limits;
use crate::ground::numbers::RuleId;
use crate::ground::time::Time;
use crate::reads::facts::deciding;
use crate::reads::game::GameValues;
use crate::reads::network::Sight;
use crate::reads::query::Solver;
use crate::reads::view::View;
use crate::state::State;
use crate::state::motive::Motive;
use crate::state::reason::{ChoiceReason, Fact};
use crate::state::rule_memory::{Consequence, Undo};

pub(crate) struct Update<'a> {
    pub(crate) book: &'a Rulebook,
    pub(crate) state: &'a mut State,
    pub(crate) game: &'a GameValues,
    pub(crate) outbox: &'a mut Outbox,
    /// While a rule runs because of a thought: whose, and which.
    pub(crate) cause: Option<(Entity, News)>,
    /// While a rule runs: which, and on what match.
    pub(crate) firing: Option<(RuleId, Bindings)>,
    /// While an action's commands run: who chose it, and on what beliefs.
    pub(crate) motive: Option<Motive>,
    /// How many rules are in the chain that led here.
    pub(crate) depth: u32,
}

impl Update<'_> {
    #[inline]
    pub(crate) fn now(&self) -> Time {
        self.state.now()
    }

    #[inline]
    pub(crate) fn view(&self, me: Entity) -> View<'_> {
        View::new(self.book, self.state, self.game, me)
    }

    #[inline]
    pub(crate) fn solver(&self, viewer: Option<Entity>) -> Solver<'_> {
        Solver::new(Sight::new(self.book, self.state, self.game, viewer), limits::RULE_WORK)
    }

    pub(crate) fn id(&self, entity: Entity) -> &str {
        &self.state.cast().record(entity).id
    }

    /// The belief of `knower`'s that has set off the rule now running, if one has.
    pub(crate) fn cause_for(&self, knower: Entity) -> Option<News> {
        self.cause.filter(|(holder, _)| *holder == knower).map(|(_, news)| news)
    }

    /// Why the rule that is running for `me` has fired: the news that set it off, or else what made its condition hold.
    pub(crate) fn prompts(&self, me: Entity) -> Vec<ChoiceReason> {
        let view = self.view(me);
        if let Some(belief) = view.belief_in(self.cause_for(me).map(|news| news.event)) {
            return vec![ChoiceReason::Fact(Fact::Knows(belief))];
        }
        let Some((rule, bindings)) = self.firing.filter(|(_, bindings)| bindings[0] == me) else { return Vec::new() };
        let Some(when) = &self.book.rules[rule].when else { return Vec::new() };
        let mut reasons = deciding(&self.solver(Some(me)), &view, &when.test, true, &bindings);
        reasons.retain(|reason| *reason != ChoiceReason::Fact(Fact::Circumstance));
        reasons
    }

    /// The beliefs behind the rule or the action that is running.
    pub(crate) fn motive(&self) -> Option<Motive> {
        let (chooser, mut beliefs) = match (self.cause, self.firing) {
            (Some((chooser, news)), _) => (chooser, vec![news]),
            (None, Some((_, bindings))) => (bindings[0], Vec::new()),
            (None, None) => return self.motive.clone(),
        };
        if let Some((rule, bindings)) = self.firing
            && let Some(when) = &self.book.rules[rule].when
        {
            let reasons = deciding(&self.solver(Some(chooser)), &self.view(chooser), &when.test, true, &bindings);
            let held = reasons.iter().flat_map(ChoiceReason::beliefs).map(|belief| belief.news);
            beliefs.extend(held);
        }
        Motive::of(chooser, beliefs)
    }

    /// Whether the rule that is running is a group's, all of whose changes are undone with it.
    pub(crate) fn is_for_group(&self) -> bool {
        self.cause.is_some_and(|(knower, _)| self.state.cast().record(knower).sort == Sort::Group)
    }

    /// Keeps what a rule has just done to `holder`'s mind, so that disproof of its cause can undo it.
    pub(crate) fn keep_undo(&mut self, holder: Entity, undo: impl FnOnce() -> Undo) {
        if let Some((knower, cause)) = self.cause {
            self.state.mind_mut(knower).add_consequence(Consequence { cause, holder, undo: undo() });
        }
    }

    pub(crate) fn queue(&mut self, job: Job) {
        if self.outbox.jobs.back().is_none_or(|(last, _)| *last != job) {
            self.outbox.jobs.push_back((job, self.depth));
        }
    }

    /// Has `planner` carry on with its plans, once rules have settled.
    pub(crate) fn queue_growth(&mut self, planner: Entity) {
        self.outbox.growing.push_back((planner, self.depth));
    }
}

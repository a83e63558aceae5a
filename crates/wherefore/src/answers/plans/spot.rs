//! How a node stands and why an attempt failed, in the tense that its status calls for.

use super::failures;
use crate::answers::phrasing::{Phrasing, because, plain};
use crate::answers::question::Question;
use crate::answers::reply::{Reply, SpokenReason};
use crate::content::condition::{Kind, bind};
use crate::ground::asking::Asking;
use crate::ground::definitions::Action;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Argument, Clause, Line, Tense};
use crate::ground::numbers::ActionId;
use crate::ground::standing::{Link, Stage, Status};
use crate::reads::view::View;
use crate::state::dealings::Dealing;
use crate::state::mind::Mind;
use crate::state::plan::{LetDown, Node, NodeId, Plan, Setback};
use crate::state::reason::{ChoiceReason, Weighted};
use crate::state::thought::{Thought, ThoughtFlags};

/// One node of one of the speaker's plans.
#[derive(Clone, Copy)]
pub(crate) struct Spot<'a> {
    pub(crate) plan: &'a Plan,
    /// Of the plan, counted from the latest.
    pub(crate) position: usize,
    pub(crate) index: NodeId,
}

impl<'a> Spot<'a> {
    pub(in crate::answers) fn node(self) -> &'a Node {
        self.plan.node(self.index)
    }

    pub(in crate::answers) fn at(self, index: NodeId) -> Spot<'a> {
        Spot { index, ..self }
    }

    pub(in crate::answers) fn parent(self) -> Spot<'a> {
        self.at(self.node().parent())
    }

    pub(in crate::answers) fn children(self) -> impl Iterator<Item = Spot<'a>> {
        self.plan.children(self.index).map(move |child| self.at(child))
    }

    /// The others that could have been done in its place.
    pub(in crate::answers) fn rivals(self) -> impl Iterator<Item = Spot<'a>> {
        let is_option = !matches!(self.node().link, Link::Goal | Link::Step);
        self.parent()
            .children()
            .filter(move |other| is_option && other.index != self.index && other.node().link != Link::Step)
    }

    pub(in crate::answers) fn is_over(self) -> bool {
        !matches!(self.node().status, Status::Untried | Status::InProgress)
    }

    pub(in crate::answers) fn is_abandoned(self) -> bool {
        self.node().status == Status::Failed && self.node().setbacks.last() == Some(&Setback::Abandoned)
    }

    pub(in crate::answers) fn tense(self) -> Tense {
        let node = self.node();
        match node.status {
            Status::Untried if self.plan.lineage(self.index).all(|above| self.at(above).is_certain()) => Tense::Future,
            Status::Untried => Tense::Could,
            Status::InProgress if self.plan.stage == Stage::Aside => Tense::Future,
            Status::InProgress => Tense::Progressive,
            Status::Successful => Tense::Past,
            Status::Failed if self.is_abandoned() => Tense::Stopped,
            Status::Failed => Tense::WasAble,
            Status::Moot if node.needless => Tense::CouldHave,
            Status::Moot => Tense::WouldHave,
        }
    }

    fn is_certain(self) -> bool {
        self.node().status != Status::Untried || matches!(self.node().link, Link::Goal | Link::Step)
    }

    /// The workaround that has succeeded in its place, or is under way.
    pub(super) fn workaround(self) -> Option<Spot<'a>> {
        self.children().find(|child| {
            child.node().link == Link::Instead && matches!(child.node().status, Status::Successful | Status::InProgress)
        })
    }

    /// The workaround that succeeded in its place.
    pub(in crate::answers) fn stand_in(self) -> Option<Spot<'a>> {
        self.children().find(|child| child.node().link == Link::Instead && child.node().status == Status::Successful)
    }

    pub(in crate::answers) fn clause_in(self, phrasing: &Phrasing<'_>, tense: Tense) -> Clause {
        match self.node().doer() {
            Some(doer) => phrasing.errand(doer, &self.node().act(), tense),
            None => phrasing.action(self.node().action, &self.node().roles, tense),
        }
    }

    /// In the tense of its status.
    pub(in crate::answers) fn clause(self, phrasing: &Phrasing<'_>) -> Clause {
        Clause { negated: self.tense() == Tense::WasAble, ..self.clause_in(phrasing, self.tense()) }
    }

    /// What was done in its place is told as that, and not as the node itself.
    pub(in crate::answers) fn standing(self, phrasing: &Phrasing<'_>) -> Line {
        match std::iter::successors(self.stand_in(), |done| done.stand_in()).last() {
            Some(done) => Line::new("instead").with("clause", done.clause(phrasing)),
            None => plain(self.clause(phrasing)),
        }
    }

    pub(in crate::answers) fn could_not(self, phrasing: &Phrasing<'_>) -> Clause {
        Clause { negated: true, ..self.clause_in(phrasing, Tense::WasAble) }
    }

    /// By its action where that finds it, since that stays right as plans come and go.
    pub(in crate::answers) fn question(self, view: &View<'_>, asking: Asking) -> Question {
        let node = self.node();
        match find(view.mind, node.action, &node.roles) {
            Some((plan, index))
                if std::ptr::eq(plan, self.plan) && index == self.index && !node.roles.contains(&Entity::NOBODY) =>
            {
                Question::of_action(asking, Action::new(view.book.actions.name(node.action), &node.roles))
            }
            _ => Question::of_node(asking, self.position, self.index.index()),
        }
    }
}

/// The active node for an action, or else the latest.
pub(crate) fn find<'a>(mind: &'a Mind, action: ActionId, roles: &[Entity]) -> Option<(&'a Plan, NodeId)> {
    let nodes = mind
        .plans()
        .iter()
        .enumerate()
        .flat_map(|(age, plan)| plan.ids().zip(plan.nodes()).map(move |(index, node)| (age, plan, index, node)));
    let matching = nodes.filter(|(.., node)| node.action == action && node.roles.as_slice() == roles);
    let rank = |(age, plan, index, node): &(usize, &Plan, NodeId, &Node)| {
        (plan.stage == Stage::Running && node.status == Status::InProgress, *age, node.order, std::cmp::Reverse(*index))
    };
    matching.max_by_key(rank).map(|(_, plan, index, _)| (plan, index))
}

pub(crate) fn standing(phrasing: &Phrasing<'_>, plan: &Plan, index: NodeId) -> Line {
    Spot { plan, position: 0, index }.standing(phrasing)
}

/// A clause that can follow "because".
pub(crate) fn setback(phrasing: &Phrasing<'_>, plan: &Plan, setback: &Setback) -> Line {
    let phrasing = phrasing.in_past(true);
    match setback {
        Setback::Reported(text) if text.trim().is_empty() => Line::new("setback-unexplained"),
        Setback::Reported(text) => Line::new("words").with("text", Argument::Text(text.clone())),
        Setback::Unmet(causes) => causes.first().map_or_else(
            || phrasing.line("circumstance"),
            |cause| phrasing.cause(&Weighted { amount: 0.0, cause: cause.clone() }),
        ),
        Setback::Gone(entity) => Line::new("setback-gone").with("who", *entity),
        Setback::Circular => phrasing.line("setback-circular"),
        Setback::GaveUp => phrasing.line("setback-gave-up"),
        Setback::Part(child) if plan.node(*child).link == Link::Step => {
            plain(Spot { plan, position: 0, index: *child }.could_not(&phrasing))
        }
        Setback::Part(child)
            if plan.nodes().iter().zip(plan.ids()).any(|(node, index)| {
                node.setbacks.last() == Some(&Setback::GaveUp)
                    && plan.lineage(index).any(|above| above == plan.node(*child).parent())
            }) =>
        {
            phrasing.line("setback-gave-up")
        }
        Setback::Part(_) => phrasing.line("setback-all-failed"),
        Setback::NoWay => phrasing.line("setback-no-way"),
        Setback::Abandoned => phrasing.line("setback-abandoned"),
        Setback::LetDown(let_down) => phrasing.let_down(let_down),
    }
}

impl Reply<'_> {
    /// Whether a node lies in an action that content marks as secret, or has done or asked what I keep quiet.
    pub(crate) fn hides(&self, spot: Spot<'_>) -> bool {
        let (view, node) = (&self.view, spot.node());
        let is_its_deed = |held: &Thought| {
            let is_reported =
                matches!(held.kind, Kind::Event(kind) if view.book.actions[node.action].reports.contains(&kind));
            is_reported && held.actor == view.me && (node.roles.is_empty() || node.roles.contains(&held.target))
        };
        let is_misdeed = || {
            node.status == Status::Successful
                && view.known().all().filter(is_its_deed).any(|held| !self.may_tell(held.event))
        };
        let is_secret = self.is_secret(spot)
            || matches!(node.setbacks.last(), Some(Setback::LetDown(let_down)) if self.hides_let_down(let_down));
        self.listener != Some(view.me) && (is_secret || (self.listener.is_some() && is_misdeed()))
    }

    /// Whether I keep the answer to a request to myself, as when I asked in disguise.
    fn hides_let_down(&self, let_down: &LetDown) -> bool {
        // A plot's answers are kept among those who heard them, and are told with the plot itself.
        let is_kept = |held: Thought| held.is_secret() && !held.flags.contains(ThoughtFlags::ASHAMED);
        let_down
            .news
            .is_some_and(|news| self.view.known().versions(news.event).any(is_kept) && !self.may_tell(news.event))
    }

    /// A secret action is none from one who has agreed to a part in it, nor where its `unless` holds.
    fn is_secret(&self, spot: Spot<'_>) -> bool {
        let view = &self.view;
        let promised = spot.plan.promise.and_then(|promise| view.mind.dealing(promise));
        if promised.is_some_and(|row| row.plot.is_some() && row.answer.is_some_and(|answer| !self.may_tell(answer))) {
            return true;
        }
        let secrets = || {
            spot.plan
                .lineage(spot.index)
                .map(|above| spot.plan.node(above))
                .filter(|node| view.book.actions[node.action].secret)
        };
        let Some(listener) = self.listener else { return secrets().next().is_some() };
        let is_shared = |node: &Node| {
            let is_part = |row: &Dealing| {
                row.status.is_promise() && [row.plot.as_ref(), Some(&row.act)].contains(&Some(&node.act()))
            };
            view.mind.dealings().iter().any(|row| row.other(view.me) == listener && is_part(row))
        };
        let is_lifted = |node: &Node| {
            let bindings = bind(view.me, &[node.roles.as_slice(), &[listener]].concat());
            view.book.actions[node.action]
                .unless
                .as_ref()
                .is_some_and(|unless| self.solver.afresh().holds(&unless.test, &bindings))
        };
        !secrets().any(is_shared) && !secrets().all(is_lifted)
    }

    pub(in crate::answers) fn mention(&mut self, spot: Spot<'_>) {
        let index = spot.index.index();
        if !self.answer.mentions.contains(&index) && self.answer.node != Some((spot.position, index)) {
            self.answer.mentions.push(index);
        }
    }

    /// Words what was missing. `None` if it is a secret.
    pub(in crate::answers) fn grounds_of_unmet(&mut self, causes: &[ChoiceReason], over: bool) -> Option<SpokenReason> {
        causes.iter().find_map(|cause| self.grounds(&Weighted { amount: 0.0, cause: cause.clone() }, -1.0, over))
    }

    pub(in crate::answers) fn grounds_of_setback(
        &mut self,
        plan: &Plan,
        cause: &Setback,
        over: bool,
    ) -> Option<SpokenReason> {
        match cause {
            Setback::Unmet(causes) => self.grounds_of_unmet(causes, over),
            Setback::Reported(text) if text.trim().is_empty() => None,
            Setback::LetDown(let_down) if self.hides_let_down(let_down) => None,
            _ => Some(setback(&self.phrasing, plan, cause).into()),
        }
    }

    /// Says that a node could not be done and why, following its parts down to what really went wrong.
    pub(in crate::answers) fn say_failure(&mut self, spot: Spot<'_>) {
        self.mention(spot);
        if self.composes() {
            return failures::say(self, spot);
        }
        let clause = if spot.is_abandoned() { spot.clause(&self.phrasing) } else { spot.could_not(&self.phrasing) };
        let Some(cause) = spot.node().setbacks.last() else { return self.say(plain(clause)) };
        let Setback::Part(child) = cause else {
            // What I lacked is less to the point than why I could not get it.
            let cause = spot
                .failed_fix()
                .filter(|fix| matches!(cause, Setback::Unmet(_)) && !self.hides(*fix))
                .and_then(|fix| fix.node().setbacks.last())
                .unwrap_or(cause);
            return match self.grounds_of_setback(spot.plan, cause, true) {
                Some(grounds) => self.give_because(clause, grounds),
                None => self.say(plain(clause)),
            };
        };
        let failed = spot.children().filter(|part| part.node().link == Link::Way && !part.node().setbacks.is_empty());
        let parts: Vec<Spot<'_>> =
            if spot.at(*child).node().link == Link::Way { failed.collect() } else { vec![spot.at(*child)] };
        if parts.len() > 1 {
            self.say(because(clause, setback(&self.phrasing, spot.plan, cause)));
        } else {
            self.say(plain(clause));
        }
        for part in parts.into_iter().take(3) {
            // A long chain of parts is one failure, so only its last link is worth a sentence.
            let below = |above: &Spot<'_>| {
                if let Some(Setback::Part(below)) = above.node().setbacks.last() { Some(spot.at(*below)) } else { None }
            };
            self.say_failure(std::iter::successors(Some(part), below).last().unwrap_or(part));
        }
    }
}

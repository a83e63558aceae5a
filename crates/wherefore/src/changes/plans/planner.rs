//! Grows one plan's tree as far as the next thing to perform. It reads the world and writes only the plan.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use crate::content::condition::{Bindings, NewsTerm, Query, Term, bind};
use crate::content::rulebook::{ActionKind, Branch, Delegation};
use crate::ground::definitions::{Roles, Terms};
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::{ActionId, EventId};
use crate::ground::standing::{Link, Stage, Status};
use crate::reads::choice::{Scorer, gone, is_possible, score};
use crate::reads::facts::{deciding, of_opinion};
use crate::reads::opinion::opinion;
use crate::reads::query::Solver;
use crate::reads::view::View;
use crate::state::dealings::Act;
use crate::state::plan::{Errand, Node, NodeId, Plan, Setback};
use crate::state::reason::{ChoiceReason, Sink, Weighted, Weightiest};

/// How many failed attempts a node remembers.
const KEPT_SETBACKS: usize = 8;

pub(super) enum Move {
    Start(NodeId),
    /// Go on to the node's next step, or to its best way left.
    Proceed(NodeId),
    Succeed(NodeId),
    Fail(NodeId, Setback),
    WorkAround(NodeId),
    /// The node has ended; its parent decides what follows.
    After(NodeId),
}

/// Why growing has stopped.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pause {
    /// The game is to perform the current node.
    Perform,
    /// The current node has succeeded, and its commands must run before the plan goes on.
    Effects,
    /// Someone else is to do the current node.
    Ask,
    Over,
}

/// One action that a branch stands for: its roles, and whom it is asked of.
pub(super) type Match = (Roles, Option<Box<Errand>>);

/// The children of one node that have one link, in order of action.
type Listed = SmallVec<[(ActionId, NodeId); 8]>;

fn is_node_for(node: &Node, (roles, errand): &Match) -> bool {
    let terms = |errand: &Errand| (errand.doer, errand.offer.clone(), errand.threat);
    node.roles == *roles && node.errand.as_deref().map(terms) == errand.as_deref().map(terms)
}

/// What growing a plan leaves to be done outside it.
#[derive(Default)]
pub(super) struct Outcome {
    /// Nodes that stir feelings, each with the status that it has just taken.
    pub(super) stirring: SmallVec<[(NodeId, Status); 4]>,
    /// Nodes that I have done myself. With each, whether that was the last time for its `until`.
    pub(super) finished: SmallVec<[(NodeId, bool); 4]>,
    /// The requests of errands that have ended.
    pub(super) dropped: Vec<EventId>,
}

pub(super) struct Planner<'a> {
    pub(super) solver: Solver<'a>,
    pub(super) view: View<'a>,
    pub(super) plan: &'a mut Plan,
    pub(super) outcome: &'a mut Outcome,
    /// Whether a way that was shut is tried again once it has opened.
    pub(super) reopens_ways: bool,
    /// Options that have been weighed and not yet tried, each node's best last. The world stands still while a plan grows,
    /// so they need not be weighed again when one of them fails.
    pub(super) ranking: SmallVec<[NodeId; 16]>,
}

impl<'a> Planner<'a> {
    pub(super) fn kind(&self, id: NodeId) -> &'a ActionKind {
        self.plan.node(id).kind(self.view.book)
    }

    pub(super) fn grow(&mut self, mut next: Move) -> Pause {
        loop {
            let outcome = match next {
                Move::Start(id) => self.start(id),
                Move::Proceed(id) => Ok(self.proceed(id)),
                Move::Succeed(id) => self.succeed(id),
                Move::Fail(id, setback) => Ok(self.fail(id, setback)),
                Move::WorkAround(id) => Ok(self.work_around(id)),
                Move::After(id) => self.after(id),
            };
            match outcome {
                Ok(following) => next = following,
                Err(pause) => return pause,
            }
        }
    }

    /// Takes the plan on from wherever it was left.
    pub(super) fn carry_on(&mut self) -> Pause {
        let current = self.plan.current;
        match self.plan.node(current).status {
            Status::Untried => self.grow(Move::Start(current)),
            Status::InProgress => match self.obstacle() {
                Some((id, setback)) => self.go_round(id, setback),
                None if self.plan.node(current).errand.is_some() => Pause::Ask,
                None => Pause::Perform,
            },
            _ => self.grow(Move::After(current)),
        }
    }

    /// Fails a node that is under way, and goes on from there.
    pub(super) fn go_round(&mut self, id: NodeId, setback: Setback) -> Pause {
        self.cut_below(Some(id), &setback);
        self.grow(Move::Fail(id, setback))
    }

    /// Ends the current node, which someone else was to do. The plan goes on from there when its turn comes.
    pub(super) fn end_errand(&mut self, setback: Option<Setback>) {
        let (id, status) = (self.plan.current, if setback.is_some() { Status::Failed } else { Status::Successful });
        if let Some(setback) = setback {
            self.note(id, setback);
        }
        self.close(id, status);
        if self.plan.stage == Stage::Awaiting {
            self.plan.stage = Stage::Aside;
        }
    }

    /// What set a rule off is the first reason for its goal.
    pub(super) fn weigh_goal(&mut self, prompts: Vec<ChoiceReason>) {
        self.weigh(NodeId::GOAL);
        let reasons = &mut self.plan.node_mut(NodeId::GOAL).reasons;
        let amount = reasons.first().map_or(1.0, |weightiest| weightiest.amount.abs());
        reasons.splice(..0, prompts.into_iter().map(|cause| Weighted { amount, cause }));
    }

    fn set_status(&mut self, id: NodeId, status: Status) {
        self.plan.node_mut(id).status = status;
        self.plan.current = id;
        let kind = self.kind(id);
        if !(kind.hopes.is_empty() && kind.success.is_empty() && kind.failure.is_empty()) {
            self.outcome.stirring.push((id, status));
        }
    }

    fn start(&mut self, id: NodeId) -> Result<Move, Pause> {
        self.drop_ranking(id);
        self.plan.attempts = self.plan.attempts.saturating_add(1);
        self.plan.node_mut(id).order = self.plan.attempts;
        self.set_status(id, Status::InProgress);
        if let Some(errand) = &mut self.plan.node_mut(id).errand {
            errand.request = None;
        }
        let (plan, node) = (&*self.plan, self.plan.node(id));
        let is_same = |above: NodeId| {
            let above = plan.node(above);
            above.action == node.action && above.roles == node.roles
        };
        if node.errand.is_none() && plan.lineage(id).skip(1).any(is_same) {
            return Ok(Move::Fail(id, Setback::Circular));
        }
        if plan.lineage(id).count() > self.view.book.settings.planning.depth {
            return Ok(Move::Fail(id, Setback::GaveUp));
        }
        if let Some(setback) = self.gone(id).or_else(|| self.unmet(id)) {
            return Ok(Move::Fail(id, setback));
        }
        let kind = self.kind(id);
        let (branches, link) = if kind.steps.is_empty() { (&kind.ways, Link::Way) } else { (&kind.steps, Link::Step) };
        if branches.is_empty() {
            return Err(if self.plan.node(id).errand.is_some() { Pause::Ask } else { Pause::Perform });
        }
        let mut next = self.plan.node(id).first_child();
        while let Some(child) = next {
            let node = self.plan.node_mut(child);
            if node.status == Status::Moot && node.link == link {
                node.status = Status::Untried;
            }
            next = node.next_sibling();
        }
        Ok(self.branch_out(id, branches, link).map_or_else(|setback| Move::Fail(id, setback), |()| Move::Proceed(id)))
    }

    #[inline]
    pub(super) fn gone(&self, id: NodeId) -> Option<Setback> {
        let node = self.plan.node(id);
        if node.roles.is_empty() && node.errand.is_none() {
            return None;
        }
        let doer = || node.doer().filter(|doer| *doer == Entity::NOBODY || self.view.is_gone(*doer));
        gone(&self.view, &self.view.book.actions[node.action], &node.roles).or_else(doer).map(Setback::Gone)
    }

    pub(super) fn needs_hold(&self, id: NodeId) -> bool {
        let needs = self.kind(id).needs.as_ref().filter(|_| id != NodeId::GOAL || self.plan.terms != Terms::Forced);
        needs
            .is_none_or(|needs| self.solver.afresh().holds(&needs.test, &bind(self.view.me, &self.plan.node(id).roles)))
    }

    #[inline]
    fn unmet(&self, id: NodeId) -> Option<Setback> {
        self.kind(id).needs.as_ref().filter(|_| !self.needs_hold(id)).map(|needs| self.lack(id, needs))
    }

    /// Why `needs`, which have just been tried, do not hold.
    fn lack(&self, id: NodeId, needs: &Query) -> Setback {
        if self.solver.finish(()).is_err() {
            return Setback::GaveUp;
        }
        let bindings = bind(self.view.me, &self.plan.node(id).roles);
        Setback::Unmet(deciding(&self.solver, &self.view, &needs.test, false, &bindings))
    }

    /// Each action that `branch` stands for here.
    pub(super) fn matches(&self, id: NodeId, branch: &Branch) -> Result<SmallVec<[Match; 1]>, Setback> {
        let given = bind(self.view.me, &self.plan.node(id).roles);
        let found = |row: &Bindings| {
            (self.roles(&branch.roles, row), branch.asking.as_ref().and_then(|asking| self.errand(asking, row)))
        };
        match &branch.source {
            None => Ok(SmallVec::from_buf([found(&given)])),
            Some(source) => {
                let rows = self.solver.afresh().rows(source, &given).map_err(|_| Setback::GaveUp)?;
                Ok(SmallVec::from_vec(rows.iter().map(found).collect()))
            }
        }
    }

    #[inline]
    fn roles(&self, terms: &[Term], row: &Bindings) -> Roles {
        let mut roles = Roles::new();
        for term in terms {
            roles.push(self.solver.entity(term, row).unwrap_or(Entity::NOBODY));
        }
        roles
    }

    /// `None` if it falls to me after all.
    fn errand(&self, asking: &Delegation, row: &Bindings) -> Option<Box<Errand>> {
        let doer = self.solver.entity(&asking.doer, row).unwrap_or(Entity::NOBODY);
        let offer = asking.offer.as_ref().map(|(action, terms)| Act { action: *action, roles: self.roles(terms, row) });
        // A label that names nothing is news that I do not hold.
        let it = |news: &NewsTerm| self.plan.it.filter(|_| matches!(news, NewsTerm::Label(label, _) if label == "it"));
        let threat =
            asking.threat.as_ref().map(|news| it(news).or(self.solver.named(news, row)).unwrap_or(News::from_bits(0)));
        (doer != self.view.me).then(|| Box::new(Errand { doer, offer, threat, request: None }))
    }

    fn listed(&self, id: NodeId, link: Link) -> Listed {
        let mut listed: Listed =
            self.plan.linked(id, link).map(|child| (self.plan.node(child).action, child)).collect();
        listed.sort_unstable();
        listed
    }

    /// The matches of a branch that are not among the `listed` nodes, or the best few if there are many.
    ///
    /// When the first few have failed, only those that could be begun are worth a node.
    fn shortlist(
        &self,
        id: NodeId,
        link: Link,
        branch: &Branch,
        listed: &Listed,
    ) -> Result<SmallVec<[Match; 1]>, Setback> {
        let (mut found, most) = (self.matches(id, branch)?, self.view.book.settings.planning.ways);
        let listed = &listed[listed.partition_point(|(action, _)| *action < branch.action)..];
        let known = || {
            listed.iter().take_while(|(action, _)| *action == branch.action).map(|(_, child)| self.plan.node(*child))
        };
        let is_more = branch.source.is_some() && known().count() >= most;
        if is_more {
            let known: BTreeSet<_> = known().map(|child| (child.roles.as_slice(), child.doer())).collect();
            found.retain(|(roles, errand)| {
                !known.contains(&(roles.as_slice(), errand.as_ref().map(|errand| errand.doer)))
            });
            found.retain(|(roles, errand)| {
                errand.is_some() || is_possible(self.solver.afresh(), &self.view, branch.action, roles)
            });
        } else if known().next().is_some() {
            found.retain(|found| !known().any(|child| is_node_for(child, found)));
        }
        if link == Link::Step || found.len() <= most {
            return Ok(found);
        }
        let scorer = Scorer::new(&self.solver, &self.view);
        let value = |(roles, errand): &Match| match errand {
            _ if roles.contains(&Entity::NOBODY) => f32::MIN,
            Some(errand) => errand.doer.known().map_or(f32::MIN, |doer| opinion(&self.view, doer, &mut ())),
            None => {
                self.solver.afresh();
                scorer.score(branch.action, roles, &mut ())
            }
        };
        let mut ranked: Vec<(f32, usize)> = found.iter().map(value).zip(0..).collect();
        ranked.select_nth_unstable_by(most, |one, other| other.0.total_cmp(&one.0).then(one.1.cmp(&other.1)));
        ranked[..most].sort_unstable_by_key(|(_, position)| *position);
        Ok(ranked[..most].iter().map(|(_, position)| found[*position].clone()).collect())
    }

    pub(super) fn has_unlisted(&self, id: NodeId, way: &Branch) -> bool {
        self.shortlist(id, Link::Way, way, &self.listed(id, Link::Way)).is_ok_and(|found| !found.is_empty())
    }

    /// Whether more options were found than had been made nodes. They are now.
    fn branch_further(&mut self, id: NodeId, branches: &[Branch], link: Link) -> bool {
        let size = self.plan.nodes().len();
        self.is_cut_short(id, link) && self.branch_out(id, branches, link).is_ok() && self.plan.nodes().len() > size
    }

    fn is_cut_short(&self, id: NodeId, link: Link) -> bool {
        link != Link::Step && self.plan.linked(id, link).count() >= self.view.book.settings.planning.ways
    }

    /// Makes nodes of `branches`. On a retry it adds only ways that a query or a patch has newly brought.
    fn branch_out(&mut self, id: NodeId, branches: &[Branch], link: Link) -> Result<(), Setback> {
        let adds = link == Link::Way || self.plan.linked(id, link).next().is_none() || self.is_cut_short(id, link);
        if branches.is_empty() || !adds {
            return Ok(());
        }
        self.drop_ranking(id);
        let (size, most) = (self.plan.nodes().len(), self.view.book.settings.planning.nodes);
        let is_fixed = |branch: &Branch| branch.source.is_none() && branch.asking.is_none();
        if self.plan.node(id).first_child().is_none() && size + branches.len() <= most && branches.iter().all(is_fixed)
        {
            let given = bind(self.view.me, &self.plan.node(id).roles);
            for branch in branches {
                self.plan.add(id, link, branch.action, self.roles(&branch.roles, &given));
            }
            return Ok(());
        }
        let listed = self.listed(id, link);
        let mut wanted: SmallVec<[(ActionId, Match); 8]> = SmallVec::new();
        for branch in branches {
            wanted.extend(self.shortlist(id, link, branch, &listed)?.into_iter().map(|found| (branch.action, found)));
            if size + wanted.len() > most {
                return Err(Setback::GaveUp);
            }
        }
        for (action, (roles, errand)) in wanted {
            let child = self.plan.add(id, link, action, roles);
            self.plan.node_mut(child).errand = errand;
        }
        Ok(())
    }

    fn proceed(&mut self, id: NodeId) -> Move {
        if !self.kind(id).steps.is_empty() {
            let left = self.plan.linked(id, Link::Step).find(|step| self.plan.node(*step).status != Status::Successful);
            return left.map_or(Move::Succeed(id), Move::Start);
        }
        let further = |planner: &mut Self| {
            planner.branch_further(id, &planner.kind(id).ways, Link::Way).then(|| planner.best(id, Link::Way))
        };
        self.best(id, Link::Way).or_else(|| further(self)?).map(Move::Start).unwrap_or_else(|| {
            let last = self.plan.linked(id, Link::Way).max_by_key(|way| self.plan.node(*way).order);
            Move::Fail(id, last.map_or(Setback::NoWay, Setback::Part))
        })
    }

    /// Whether a node failed for want of something that it now has.
    pub(super) fn is_unblocked(&self, id: NodeId) -> bool {
        let node = self.plan.node(id);
        node.status == Status::Failed && matches!(node.setbacks.last(), Some(Setback::Unmet(_))) && self.needs_hold(id)
    }

    /// Forgets how the options of a node, and of all that came after it, were ranked.
    fn drop_ranking(&mut self, id: NodeId) {
        while self.ranking.last().is_some_and(|option| self.plan.node(*option).parent() >= id) {
            self.ranking.pop();
        }
    }

    /// The best of the open options. Ties go to the first.
    fn best(&mut self, id: NodeId, link: Link) -> Option<NodeId> {
        self.drop_ranking(NodeId(id.0 + 1));
        let is_ranked =
            |option: &NodeId| (self.plan.node(*option).parent(), self.plan.node(*option).link) == (id, link);
        if self.ranking.last().is_some_and(is_ranked) {
            return self.ranking.pop();
        }
        self.drop_ranking(id);
        let (start, mut next) = (self.ranking.len(), self.plan.node(id).first_child());
        while let Some(child) = next {
            let node = self.plan.node(child);
            next = node.next_sibling();
            let has_opened = || link == Link::Way && self.reopens_ways && self.is_unblocked(child);
            if node.link == link && (node.status == Status::Untried || has_opened()) {
                self.weigh(child);
                self.plan.node_mut(child).obstacle = self.gone(child).or_else(|| self.unmet(child)).map(Box::new);
                self.ranking.push(child);
            }
        }
        let plan = &*self.plan;
        let worth =
            |option: &NodeId| if plan.node(*option).is_vacant() { f32::MIN } else { plan.node(*option).score + 0.0 };
        self.ranking[start..].sort_unstable_by(|one, other| worth(one).total_cmp(&worth(other)).then(other.cmp(one)));
        if self.ranking.len() > start { self.ranking.pop() } else { None }
    }

    /// Scores a node, and keeps the reasons as they stand.
    fn weigh(&mut self, id: NodeId) {
        let mut reasons = Weightiest(std::mem::take(&mut self.plan.node_mut(id).reasons));
        reasons.0.clear();
        let node = self.plan.node(id);
        if node.is_vacant() {
            return;
        }
        // I cannot read their minds, so I go first to whom I think best of.
        let value = match node.doer().map(|doer| of_opinion(&self.view, doer)) {
            Some(regard @ ChoiceReason::Opinion { value, .. }) => {
                reasons.note(value, || regard);
                value
            }
            _ => score(self.solver.afresh(), &self.view, node.action, &node.roles, &mut reasons),
        };
        let node = self.plan.node_mut(id);
        (node.score, node.reasons, node.weighed) = (value, reasons.0, self.view.now);
    }

    /// Ends a node, and makes moot whatever below it was still to come.
    fn close(&mut self, id: NodeId, status: Status) {
        self.set_status(id, status);
        if let Some(request) = self.plan.node(id).errand.as_ref().and_then(|errand| errand.request) {
            self.outcome.dropped.push(request);
        }
        self.plan.descend(id, |node| {
            let is_open = node.status == Status::Untried;
            if is_open {
                node.status = if node.setbacks.is_empty() { Status::Moot } else { Status::Failed };
                // Steps are never needless: the plan either reaches them or falls short of them.
                node.needless = status == Status::Successful && node.link != Link::Step;
            }
            is_open
        });
    }

    fn succeed(&mut self, id: NodeId) -> Result<Move, Pause> {
        self.close(id, Status::Successful);
        if (id != NodeId::GOAL || self.kind(id).until.is_some()) && !self.kind(id).effects.statements.is_empty() {
            Err(Pause::Effects)
        } else {
            Ok(Move::After(id))
        }
    }

    fn note(&mut self, id: NodeId, setback: Setback) {
        if self.plan.node(id).setbacks.len() >= KEPT_SETBACKS {
            self.plan.node_mut(id).setbacks.remove(0);
            // One whose setback has been forgotten then points past the end.
            for child in self.plan.children(id).collect::<Vec<_>>() {
                let node = self.plan.node_mut(child);
                node.prompted_by = node.prompted_by.wrapping_sub(1);
            }
        }
        self.plan.node_mut(id).setbacks.push(setback);
    }

    fn fail(&mut self, id: NodeId, setback: Setback) -> Move {
        let kind = self.kind(id);
        let fixes: &[Branch] = if matches!(setback, Setback::Gone(_)) { &[] } else { &kind.fixes };
        let hopeless = matches!(setback, Setback::Circular | Setback::GaveUp);
        self.note(id, setback);
        if hopeless {
            self.close(id, Status::Failed);
            return Move::After(id);
        }
        match self.branch_out(id, fixes, Link::Fix).and_then(|()| self.branch_out(id, &kind.instead, Link::Instead)) {
            Ok(()) => Move::WorkAround(id),
            Err(setback) => Move::Fail(id, setback),
        }
    }

    fn work_around(&mut self, id: NodeId) -> Move {
        let fixable = !matches!(self.plan.node(id).setbacks.last(), Some(Setback::Gone(_)));
        let further = |planner: &mut Self| {
            planner.branch_further(id, &planner.kind(id).fixes, Link::Fix).then(|| planner.best(id, Link::Fix))
        };
        let fix = if fixable { self.best(id, Link::Fix).or_else(|| further(self)?) } else { None };
        let Some(workaround) = fix.or_else(|| self.best(id, Link::Instead)) else {
            self.close(id, Status::Failed);
            return Move::After(id);
        };
        self.plan.node_mut(workaround).prompted_by = self.plan.node(id).setbacks.len().saturating_sub(1) as u8;
        Move::Start(workaround)
    }

    /// What follows a success whose `until` does not hold yet.
    fn again(&mut self, id: NodeId) -> Option<Move> {
        let (node, until) = (self.plan.node(id), self.kind(id).until.as_ref()?);
        let rounds = node.rounds + 1;
        let is_enough = self.solver.afresh().holds(&until.test, &bind(self.view.me, &node.roles));
        let is_last = is_enough || usize::from(rounds) >= self.view.book.settings.planning.repeats;
        self.plan.node_mut(id).rounds = if is_last { 0 } else { rounds };
        if is_last {
            return (!is_enough).then_some(Move::Fail(id, Setback::GaveUp));
        }
        self.plan.descend(id, |node| {
            node.status = Status::Untried;
            true
        });
        Some(Move::Start(id))
    }

    fn after(&mut self, id: NodeId) -> Result<Move, Pause> {
        if self.plan.node(id).status == Status::Successful {
            let again = self.again(id);
            if self.plan.node(id).errand.is_none() {
                self.outcome.finished.push((id, again.is_none()));
            }
            if let Some(again) = again {
                return Ok(again);
            }
        }
        let node = self.plan.node(id);
        let parent = node.parent();
        Ok(match (node.link, node.status == Status::Successful) {
            (Link::Goal, _) => return Err(Pause::Over),
            (Link::Step, true) | (Link::Way, false) => Move::Proceed(parent),
            (Link::Step, false) => Move::Fail(parent, Setback::Part(id)),
            (Link::Way | Link::Instead, true) => Move::Succeed(parent),
            (Link::Fix | Link::Instead, false) => Move::WorkAround(parent),
            (Link::Fix, true) => {
                self.reopen_below(parent);
                Move::Start(parent)
            }
        })
    }

    /// For a retry: the steps and ways that failed are open again, all the way down. Workarounds stay used.
    fn reopen_below(&mut self, id: NodeId) {
        self.plan.descend(id, |node| {
            let reopens = node.status == Status::Moot
                || (node.status == Status::Failed && matches!(node.link, Link::Step | Link::Way));
            if reopens {
                node.status = Status::Untried;
            }
            reopens
        });
    }

    /// Fails what is under way from the current node up to, but not including, `top`.
    pub(super) fn cut_below(&mut self, top: Option<NodeId>, setback: &Setback) {
        let path: SmallVec<[NodeId; 16]> =
            self.plan.lineage(self.plan.current).take_while(|id| Some(*id) != top).collect();
        for id in path {
            if matches!(self.plan.node(id).status, Status::InProgress | Status::Untried) {
                self.note(id, setback.clone());
                self.close(id, Status::Failed);
            }
        }
    }

    /// The highest node under way that can no longer be done, with why.
    pub(super) fn obstacle(&self) -> Option<(NodeId, Setback)> {
        let path: SmallVec<[NodeId; 16]> = self.plan.lineage(self.plan.current).collect();
        path.iter().enumerate().rev().find_map(|(height, &id)| {
            let below = height.checked_sub(1).map(|below| self.plan.node(path[below]).link);
            // What a node needs may be just what a workaround is fetching, or what its own first steps used up.
            let begun = below == Some(Link::Fix)
                || self.plan.linked(id, Link::Step).any(|step| self.plan.node(step).status == Status::Successful);
            let setback = match below {
                Some(Link::Instead) => None,
                _ => self.gone(id).or_else(|| if begun { None } else { self.unmet(id) }),
            };
            setback.map(|setback| (id, setback))
        })
    }
}

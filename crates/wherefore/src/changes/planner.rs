//! Grows one plan's tree as far as the next thing to perform. It reads the world and writes only the plan.

use smallvec::SmallVec;

use crate::content::condition::bind;
use crate::content::rulebook::{ActionKind, Branch};
use crate::ground::definitions::{Roles, Terms};
use crate::ground::ids::Entity;
use crate::reads::choice::{gone, score};
use crate::reads::facts::deciding;
use crate::reads::query::Solver;
use crate::reads::view::View;
use crate::state::plan::{Link, Plan, Setback, Status};
use crate::state::reason::Weightiest;

/// How many failed attempts a node remembers.
const KEPT_SETBACKS: usize = 8;

pub(super) enum Move {
    Start(u16),
    /// Go on to the node's next step, or to its best way left.
    Proceed(u16),
    Succeed(u16),
    Fail(u16, Setback),
    WorkAround(u16),
    /// The node has ended; its parent decides what follows.
    After(u16),
}

/// Why growing has stopped.
#[derive(PartialEq)]
pub(super) enum Pause {
    /// The game is to perform the current node.
    Perform,
    /// The current node has succeeded, and its commands must run before the plan goes on.
    Effects,
    Over,
}

pub(super) struct Planner<'a> {
    pub(super) solver: Solver<'a>,
    pub(super) view: View<'a>,
    pub(super) plan: &'a mut Plan,
    /// Nodes that stir feelings, each with the status that it has just taken.
    pub(super) stirring: SmallVec<[(u16, Status); 4]>,
}

impl<'a> Planner<'a> {
    fn kind(&self, index: u16) -> &'a ActionKind {
        &self.view.book.actions[self.plan.node(index).action]
    }

    pub(super) fn grow(&mut self, mut next: Move) -> Pause {
        loop {
            let outcome = match next {
                Move::Start(index) => self.start(index),
                Move::Proceed(index) => Ok(self.proceed(index)),
                Move::Succeed(index) => self.succeed(index),
                Move::Fail(index, setback) => Ok(self.fail(index, setback)),
                Move::WorkAround(index) => Ok(self.work_around(index)),
                Move::After(index) => self.after(index),
            };
            match outcome {
                Ok(following) => next = following,
                Err(pause) => return pause,
            }
        }
    }

    fn set_status(&mut self, index: u16, status: Status) {
        self.plan.node_mut(index).status = status;
        self.plan.current = index;
        let kind = self.kind(index);
        if !(kind.hopes.is_empty() && kind.success.is_empty() && kind.failure.is_empty()) {
            self.stirring.push((index, status));
        }
    }

    fn start(&mut self, index: u16) -> Result<Move, Pause> {
        self.plan.attempts = self.plan.attempts.saturating_add(1);
        self.plan.node_mut(index).order = self.plan.attempts;
        self.set_status(index, Status::InProgress);
        let (plan, node) = (&*self.plan, self.plan.node(index));
        let is_same = |above: u16| plan.node(above).action == node.action && plan.node(above).roles == node.roles;
        if plan.lineage(index).skip(1).any(is_same) {
            return Ok(Move::Fail(index, Setback::Circular));
        }
        if plan.lineage(index).count() > self.view.book.settings.planning.depth {
            return Ok(Move::Fail(index, Setback::GaveUp));
        }
        if let Some(setback) = self.gone(index).or_else(|| self.unmet(index)) {
            return Ok(Move::Fail(index, setback));
        }
        let kind = self.kind(index);
        let (branches, link) = if kind.steps.is_empty() { (&kind.ways, Link::Way) } else { (&kind.steps, Link::Step) };
        if branches.is_empty() {
            return Err(Pause::Perform);
        }
        let mut child = self.plan.node(index).first_child;
        while child != 0 {
            let node = self.plan.node_mut(child);
            if node.status == Status::Moot && node.link == link {
                node.status = Status::Untried;
            }
            child = node.next_sibling;
        }
        Ok(self
            .branch_out(index, branches, link)
            .map_or_else(|setback| Move::Fail(index, setback), |()| Move::Proceed(index)))
    }

    fn gone(&self, index: u16) -> Option<Setback> {
        gone(&self.view, self.kind(index), &self.plan.node(index).roles).map(Setback::Gone)
    }

    fn needs_hold(&self, index: u16) -> bool {
        let needs = self.kind(index).needs.as_ref().filter(|_| index != 0 || self.plan.terms != Terms::Forced);
        needs.is_none_or(|needs| {
            self.solver.afresh().holds(&needs.test, &bind(self.view.me, &self.plan.node(index).roles))
        })
    }

    fn unmet(&self, index: u16) -> Option<Setback> {
        let needs = self.kind(index).needs.as_ref().filter(|_| !self.needs_hold(index))?;
        if self.solver.finish(()).is_err() {
            return Some(Setback::GaveUp);
        }
        let bindings = bind(self.view.me, &self.plan.node(index).roles);
        Some(Setback::Unmet(deciding(&self.solver, &self.view, &needs.test, false, &bindings)))
    }

    /// Each action that `branch` stands for here.
    fn matches(&self, index: u16, branch: &Branch) -> Result<SmallVec<[Roles; 1]>, Setback> {
        let given = bind(self.view.me, &self.plan.node(index).roles);
        let roles =
            |row| branch.roles.iter().map(|term| self.solver.entity(term, &row).unwrap_or(Entity::NOBODY)).collect();
        match &branch.source {
            None => Ok(SmallVec::from_buf([roles(given)])),
            Some(source) => Ok(self
                .solver
                .afresh()
                .rows(source, &given)
                .map_err(|_| Setback::GaveUp)?
                .into_iter()
                .map(roles)
                .collect()),
        }
    }

    fn has_child(&self, index: u16, link: Link, action: u16, roles: &Roles) -> bool {
        self.plan
            .linked(index, link)
            .any(|child| self.plan.node(child).action == action && self.plan.node(child).roles == *roles)
    }

    /// Makes nodes of `branches`. On a retry it adds only ways that a query or a patch has newly brought.
    fn branch_out(&mut self, index: u16, branches: &[Branch], link: Link) -> Result<(), Setback> {
        let again = self.plan.linked(index, link).next().is_some();
        let size = self.plan.nodes.len();
        let mut wanted: SmallVec<[(u16, Roles); 8]> = SmallVec::new();
        for branch in branches.iter().filter(|_| !again || link == Link::Way) {
            let found = self.matches(index, branch)?.into_iter();
            wanted.extend(
                found
                    .filter(|roles| !again || !self.has_child(index, link, branch.action, roles))
                    .map(|roles| (branch.action, roles)),
            );
            if size + wanted.len() > self.view.book.settings.planning.nodes {
                return Err(Setback::GaveUp);
            }
        }
        for (action, roles) in wanted {
            self.plan.add(index, link, action, roles);
        }
        Ok(())
    }

    fn proceed(&mut self, index: u16) -> Move {
        if !self.kind(index).steps.is_empty() {
            let left =
                self.plan.linked(index, Link::Step).find(|step| self.plan.node(*step).status != Status::Successful);
            return left.map_or(Move::Succeed(index), Move::Start);
        }
        self.best(index, Link::Way).map(Move::Start).unwrap_or_else(|| {
            let last = self.plan.linked(index, Link::Way).max_by_key(|way| self.plan.node(*way).order);
            Move::Fail(index, last.map_or(Setback::NoWay, Setback::Part))
        })
    }

    /// Whether a node failed for want of something that it now has.
    fn is_unblocked(&self, index: u16) -> bool {
        let node = self.plan.node(index);
        node.status == Status::Failed
            && matches!(node.setbacks.last(), Some(Setback::Unmet(_)))
            && self.needs_hold(index)
    }

    /// Weighs the open options, keeps the reasons as they stand, and picks the best. Ties go to the first.
    fn best(&mut self, index: u16, link: Link) -> Option<u16> {
        let mut best: Option<(u16, f32)> = None;
        let mut next = self.plan.node(index).first_child;
        while next != 0 {
            let (child, node) = (next, self.plan.node(next));
            next = node.next_sibling;
            if node.link != link || !(node.status == Status::Untried || (link == Link::Way && self.is_unblocked(child)))
            {
                continue;
            }
            let (value, unmet) = (self.weigh(child), self.gone(child).or_else(|| self.unmet(child)));
            self.plan.node_mut(child).obstacle = unmet.map(Box::new);
            if best.is_none_or(|(_, most)| value > most) {
                best = Some((child, value));
            }
        }
        best.map(|(child, _)| child)
    }

    pub(super) fn weigh(&mut self, index: u16) -> f32 {
        let mut reasons = Weightiest(std::mem::take(&mut self.plan.node_mut(index).reasons));
        reasons.0.clear();
        let node = self.plan.node(index);
        if node.roles.contains(&Entity::NOBODY) {
            return f32::MIN;
        }
        let value = score(self.solver.afresh(), &self.view, node.action, &node.roles, &mut reasons);
        let node = self.plan.node_mut(index);
        (node.score, node.reasons, node.weighed) = (value, reasons.0, self.view.now);
        value
    }

    /// Ends a node, and makes moot whatever below it was still to come.
    fn close(&mut self, index: u16, status: Status) {
        self.set_status(index, status);
        let mut open: SmallVec<[u16; 16]> = self.plan.children(index).collect();
        while let Some(child) = open.pop() {
            let node = self.plan.node_mut(child);
            if node.status == Status::Untried {
                node.status = if node.setbacks.is_empty() { Status::Moot } else { Status::Failed };
                // Steps are never needless: the plan either reaches them or falls short of them.
                node.needless = status == Status::Successful && node.link != Link::Step;
                open.extend(self.plan.children(child));
            }
        }
    }

    fn succeed(&mut self, index: u16) -> Result<Move, Pause> {
        self.close(index, Status::Successful);
        if index != 0 && !self.kind(index).effects.statements.is_empty() {
            Err(Pause::Effects)
        } else {
            Ok(Move::After(index))
        }
    }

    fn note(&mut self, index: u16, setback: Setback) {
        if self.plan.node(index).setbacks.len() >= KEPT_SETBACKS {
            self.plan.node_mut(index).setbacks.remove(0);
            // One whose setback has been forgotten then points past the end.
            self.plan
                .nodes
                .iter_mut()
                .filter(|node| node.parent == index)
                .for_each(|node| node.prompted_by = node.prompted_by.wrapping_sub(1));
        }
        self.plan.node_mut(index).setbacks.push(setback);
    }

    fn fail(&mut self, index: u16, setback: Setback) -> Move {
        let kind = self.kind(index);
        let fixes: &[Branch] = if matches!(setback, Setback::Gone(_)) { &[] } else { &kind.fixes };
        let hopeless = matches!(setback, Setback::Circular | Setback::GaveUp);
        self.note(index, setback);
        if hopeless {
            self.close(index, Status::Failed);
            return Move::After(index);
        }
        match self
            .branch_out(index, fixes, Link::Fix)
            .and_then(|()| self.branch_out(index, &kind.instead, Link::Instead))
        {
            Ok(()) => Move::WorkAround(index),
            Err(setback) => Move::Fail(index, setback),
        }
    }

    fn work_around(&mut self, index: u16) -> Move {
        let fixable = !matches!(self.plan.node(index).setbacks.last(), Some(Setback::Gone(_)));
        let fix = if fixable { self.best(index, Link::Fix) } else { None };
        let Some(workaround) = fix.or_else(|| self.best(index, Link::Instead)) else {
            self.close(index, Status::Failed);
            return Move::After(index);
        };
        self.plan.node_mut(workaround).prompted_by = self.plan.node(index).setbacks.len().saturating_sub(1) as u8;
        Move::Start(workaround)
    }

    fn after(&mut self, index: u16) -> Result<Move, Pause> {
        let node = self.plan.node(index);
        let parent = node.parent;
        Ok(match (node.link, node.status == Status::Successful) {
            (Link::Goal, _) => return Err(Pause::Over),
            (Link::Step, true) | (Link::Way, false) => Move::Proceed(parent),
            (Link::Step, false) => Move::Fail(parent, Setback::Part(index)),
            (Link::Way | Link::Instead, true) => Move::Succeed(parent),
            (Link::Fix | Link::Instead, false) => Move::WorkAround(parent),
            (Link::Fix, true) => {
                self.reopen_below(parent);
                Move::Start(parent)
            }
        })
    }

    /// For a retry: the steps and ways that failed are open again, all the way down. Workarounds stay used.
    fn reopen_below(&mut self, index: u16) {
        let mut open: SmallVec<[u16; 16]> = self.plan.children(index).collect();
        while let Some(child) = open.pop() {
            let node = self.plan.node_mut(child);
            if node.status == Status::Moot
                || (node.status == Status::Failed && matches!(node.link, Link::Step | Link::Way))
            {
                node.status = Status::Untried;
                open.extend(self.plan.children(child));
            }
        }
    }

    /// Fails what is under way from the current node up to, but not including, `top`.
    pub(super) fn cut_below(&mut self, top: Option<u16>, setback: &Setback) {
        let path: SmallVec<[u16; 16]> =
            self.plan.lineage(self.plan.current).take_while(|index| Some(*index) != top).collect();
        for index in path {
            if matches!(self.plan.node(index).status, Status::InProgress | Status::Untried) {
                self.note(index, setback.clone());
                self.close(index, Status::Failed);
            }
        }
    }

    /// The highest node under way that can no longer be done, with why.
    pub(super) fn obstacle(&self) -> Option<(u16, Setback)> {
        let path: SmallVec<[u16; 16]> = self.plan.lineage(self.plan.current).collect();
        path.iter().enumerate().rev().find_map(|(height, &index)| {
            let below = height.checked_sub(1).map(|below| self.plan.node(path[below]).link);
            // What a node needs may be just what a workaround is fetching, or what its own first steps used up.
            let begun = below == Some(Link::Fix)
                || self.plan.linked(index, Link::Step).any(|step| self.plan.node(step).status == Status::Successful);
            let setback = match below {
                Some(Link::Instead) => None,
                _ => self.gone(index).or_else(|| if begun { None } else { self.unmet(index) }),
            };
            setback.map(|setback| (index, setback))
        })
    }

    /// For a standing goal that waits: opens the path to each node that is no longer blocked. Returns whether there is one.
    pub(super) fn wake(&mut self) -> bool {
        let has_new_way = |index: u16| {
            let sourced = self.kind(index).ways.iter().filter(|way| way.source.is_some());
            let is_new = |way: &Branch| {
                self.matches(index, way)
                    .is_ok_and(|found| found.iter().any(|roles| !self.has_child(index, Link::Way, way.action, roles)))
            };
            matches!(self.plan.node(index).setbacks.last(), Some(Setback::NoWay | Setback::Part(_)))
                && sourced.into_iter().any(is_new)
        };
        let is_reachable = |index: u16| {
            self.plan.lineage(index).all(|step| {
                let node = self.plan.node(step);
                let parent_allows =
                    step == 0 || matches!(node.link, Link::Fix | Link::Instead) || self.needs_hold(node.parent);
                node.status == Status::Failed && self.gone(step).is_none() && parent_allows
            })
        };
        let nodes = 0..self.plan.nodes.len() as u16;
        let freed: Vec<u16> =
            nodes.filter(|index| (self.is_unblocked(*index) || has_new_way(*index)) && is_reachable(*index)).collect();
        for index in freed.iter().flat_map(|index| self.plan.lineage(*index)).collect::<Vec<_>>() {
            self.plan.node_mut(index).status = Status::Untried;
        }
        if !freed.is_empty() {
            self.plan.current = 0;
        }
        !freed.is_empty()
    }
}

//! Takes a plan up again: a standing goal when a way opens, and any other if one opens in the instant that it was cut.

use super::{Planner, edit, set_aside, stirs, with_planner};
use crate::changes::outbox::{Change, Upset};
use crate::changes::update::Update;
use crate::content::rulebook::{Branch, Rulebook};
use crate::ground::definitions::Terms;
use crate::ground::ids::Entity;
use crate::ground::standing::{Link, Stage, Status};
use crate::ground::time::Time;
use crate::limits::WAKINGS;
use crate::state::plan::{Node, NodeId, Plan, Setback};

pub(super) fn wake(update: &mut Update<'_>, me: Entity) {
    let now = update.now();
    for position in 0..update.state.mind(me).plans().len() {
        let plan = &update.state.mind(me).plans()[position];
        if plan.revivable && plan.stopped < now {
            edit(update, me, |plans| plans[position].revivable = false);
        } else if plan.revivable || plan.stage == Stage::Waiting {
            let retries = plan.stage == Stage::Waiting;
            let freed = with_planner(update, me, position, |planner| planner.freed(retries));
            if !freed.is_empty() && count_upset(update, me, position, Upset::Woken) {
                reopen(update, me, position, &freed);
            }
        }
    }
    schedule_retry(update, me);
}

/// An action can stir the very feeling that forbids it, and would then start and stop for ever. So each goal is woken,
/// or cut short, only so often in one cascade. Returns whether this once more is within that.
pub(super) fn count_upset(update: &mut Update<'_>, me: Entity, position: usize, upset: Upset) -> bool {
    let plan = &update.state.mind(me).plans()[position];
    let count = update.outbox.upsets.entry((me, plan.goal().action, plan.goal().roles.clone(), upset)).or_default();
    *count += 1;
    // Each of its nodes may well be cut once.
    if *count <= WAKINGS + if upset == Upset::Cut { plan.nodes().len() as u32 } else { 0 } {
        return true;
    }
    let (id, goal) = (update.id(me), update.book.actions.name(plan.goal().action));
    let outcome = if plan.terms == Terms::Standing { "it waits" } else { "it is given up" };
    update.outbox.warn(format!(
        "`{id}` keeps starting and stopping `{goal}`, so {outcome}; does an action undo what it `needs`?"
    ));
    false
}

fn reopen(update: &mut Update<'_>, me: Entity, position: usize, freed: &[NodeId]) {
    let plan = &update.state.mind(me).plans()[position];
    let opened: Vec<NodeId> = freed.iter().flat_map(|node| plan.lineage(*node)).collect();
    let was_over = plan.stage == Stage::Over;
    if was_over {
        stirs::withdraw(update, me, position, &opened);
        let ending = Change::PlanEnded { who: me, successful: false };
        if let Some(undrained) = update.outbox.changes.iter().rposition(|change| *change == ending) {
            update.outbox.changes.remove(undrained);
        }
    }
    edit(update, me, |plans| {
        let plan = &mut plans[position];
        for node in opened {
            plan.node_mut(node).status = Status::Untried;
        }
        (plan.current, plan.stage, plan.revivable) = (NodeId::GOAL, Stage::Aside, false);
        if was_over {
            // It goes before whichever plan took its place.
            set_aside(plans);
            plans[position..].rotate_left(1);
        }
    });
}

/// When a node that the game failed, or that someone would not do, is worth another try.
fn retry_time(book: &Rulebook, plan: &Plan, node: &Node) -> Option<Time> {
    let wait = match node.setbacks.last().filter(|_| node.status == Status::Failed)? {
        Setback::Reported(_) => book.settings.planning.retry,
        Setback::LetDown(_) => book.settings.dealings.within,
        _ => return None,
    };
    Some(Time(plan.stopped.0 + wait))
}

/// Nothing announces that what once failed so might now work, so it is tried again after a while.
pub(super) fn schedule_retry(update: &mut Update<'_>, me: Entity) {
    let waiting = update.state.mind(me).plans().iter().filter(|plan| plan.stage == Stage::Waiting);
    let times = waiting.flat_map(|plan| plan.nodes().iter().filter_map(|node| retry_time(update.book, plan, node)));
    if let Some(time) = times.filter(|time| *time > update.now()).min() {
        update.schedule_check_at(me, time);
    }
}

impl Planner<'_> {
    /// The failed nodes that are worth another try, and that the plan could reach.
    fn freed(&self, retries: bool) -> Vec<NodeId> {
        let is_free = |id: NodeId| {
            self.is_unblocked(id)
                || self.has_new_way(id)
                || (retries
                    && retry_time(self.view.book, self.plan, self.plan.node(id))
                        .is_some_and(|time| time <= self.view.now)
                    && self.needs_hold(id))
        };
        self.plan.ids().filter(|id| is_free(*id) && self.is_reachable(*id)).collect()
    }

    fn has_new_way(&self, id: NodeId) -> bool {
        let is_new = |way: &Branch| self.has_unlisted(id, way);
        matches!(self.plan.node(id).setbacks.last(), Some(Setback::NoWay | Setback::Part(_)))
            && self.kind(id).ways.iter().filter(|way| way.source.is_some()).any(is_new)
    }

    fn is_reachable(&self, id: NodeId) -> bool {
        self.plan.lineage(id).all(|step| {
            let node = self.plan.node(step);
            let parent_allows =
                matches!(node.link, Link::Goal | Link::Fix | Link::Instead) || self.needs_hold(node.parent());
            node.status == Status::Failed && self.gone(step).is_none() && parent_allows
        })
    }
}

//! Carries a plan's tree over. A node whose action has gone is cut out with all below it.

use super::Vetter;
use super::minds::event;
use crate::ground::definitions::Terms;
use crate::ground::ids::Ticket;
use crate::ground::standing::{Link, Stage, Status};
use crate::snapshot::format2::{mind as saved, reasons as saved_reasons};
use crate::state::plan::{Errand, LetDown, Node, NodeId, Plan, Setback};

impl Vetter {
    /// `None` if the goal itself has gone.
    pub(super) fn plan(&self, saved: saved::Plan) -> Option<Plan> {
        if !self.require(is_tree(&saved)) {
            return None;
        }
        let nodes = saved.nodes.0;
        let (action, roles) = self.with_roles(nodes[0].action, &nodes[0].roles)?;
        let mut plan = Plan::new(action, roles, saved.terms);
        let mut moved = vec![Some(NodeId::GOAL)];
        for node in &nodes[1..] {
            let kept = moved[usize::from(node.parent)].zip(self.with_roles(node.action, &node.roles));
            moved.push(kept.map(|(parent, (action, roles))| plan.add(parent, node.link, action, roles)));
        }
        let mut lineage = std::iter::successors(Some(saved.current), |child| Some(nodes[usize::from(*child)].parent));
        plan.current = lineage.find_map(|above| moved[usize::from(above)])?;
        for (node, id) in nodes.into_iter().zip(&moved) {
            if let Some(id) = id {
                self.fill_node(plan.node_mut(*id), node, &moved);
            }
        }
        (plan.stage, plan.attempts, plan.stopped) = (saved.stage, saved.attempts, self.time(saved.stopped));
        plan.revivable = saved.revivable && plan.stage == Stage::Over;
        (plan.promise, plan.is_own, plan.it) = (event(saved.promise), saved.is_own, saved.it);
        if moved[usize::from(saved.current)].is_some() {
            plan.ticket = (saved.ticket != 0 && plan.stage == Stage::Running).then_some(Ticket(saved.ticket));
        } else if matches!(plan.stage, Stage::Running | Stage::Aside | Stage::Awaiting) {
            // What was being done has gone, so the node above it starts again with what is left.
            plan.node_mut(plan.current).status = Status::Untried;
        }
        Some(plan)
    }

    fn fill_node(&self, node: &mut Node, saved: saved::Node, moved: &[Option<NodeId>]) {
        (node.status, node.order, node.needless, node.prompted_by) =
            (saved.status, saved.order, saved.needless, saved.prompted_by);
        (node.score, node.weighed, node.reasons) =
            (saved.score, self.time(saved.weighed), self.weighted(saved.reasons));
        node.rounds = saved.rounds.min(u16::MAX - 1);
        node.errand = saved.errand.map(|errand| {
            let offer = errand.offer.and_then(|offer| self.act(&offer));
            Box::new(Errand {
                doer: self.role(errand.doer),
                offer,
                threat: errand.threat,
                request: event(errand.request),
            })
        });
        node.obstacle = saved.obstacle.map(|setback| Box::new(self.setback(setback, moved)));
        node.setbacks = saved.setbacks.into_iter().map(|setback| self.setback(setback, moved)).collect();
    }

    fn setback(&self, setback: saved_reasons::Setback, moved: &[Option<NodeId>]) -> Setback {
        match setback {
            saved_reasons::Setback::Reported(text) => Setback::Reported(text),
            saved_reasons::Setback::Unmet(reasons) => {
                Setback::Unmet(reasons.into_iter().filter_map(|reason| self.reason_for_choice(reason)).collect())
            }
            saved_reasons::Setback::Gone(entity) => Setback::Gone(self.role(entity)),
            saved_reasons::Setback::Circular => Setback::Circular,
            saved_reasons::Setback::GaveUp => Setback::GaveUp,
            saved_reasons::Setback::Part(part) => moved[usize::from(part)].map_or(Setback::NoWay, Setback::Part),
            saved_reasons::Setback::NoWay => Setback::NoWay,
            saved_reasons::Setback::Abandoned => Setback::Abandoned,
            saved_reasons::Setback::LetDown { doer, act, status, news } => {
                self.act(&act).map_or(Setback::NoWay, |act| {
                    Setback::LetDown(Box::new(LetDown { doer: self.entity(doer), act, status, news }))
                })
            }
        }
    }
}

/// Whether every number in the plan points where the planner could have pointed it.
fn is_tree(plan: &saved::Plan) -> bool {
    let nodes = &plan.nodes.0;
    let fits = |(position, node): (usize, &saved::Node)| {
        let points_down = |setback: &saved_reasons::Setback| match setback {
            saved_reasons::Setback::Part(part) => {
                *part != 0 && nodes.get(usize::from(*part)).is_some_and(|child| usize::from(child.parent) == position)
            }
            _ => true,
        };
        (node.link == Link::Goal) == (position == 0)
            && (position > 0 || node.errand.is_none())
            && usize::from(node.parent) < position.max(1)
            && node.setbacks.iter().all(points_down)
            && !matches!(node.obstacle, Some(saved_reasons::Setback::Part(_)))
    };
    usize::from(plan.current) < nodes.len()
        && nodes.len() <= usize::from(u16::MAX)
        && (plan.stage != Stage::Waiting || plan.terms == Terms::Standing)
        && nodes.iter().enumerate().all(fits)
}

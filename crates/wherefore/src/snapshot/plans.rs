//! Carries a plan's tree over. A node whose action has gone is cut out with all below it.

use super::legend::{List, Names};
use super::translate::Translator;
use crate::ground::definitions::Terms;
use crate::state::plan::{Link, Plan, Setback, Stage, Status};

impl<N: Names> Translator<N> {
    /// `None` if the goal itself has gone.
    pub(super) fn plan(&mut self, plan: &mut Plan) -> Option<()> {
        let is_tree = is_tree(plan);
        self.require(is_tree);
        is_tree.then_some(())?;

        let nodes = std::mem::take(&mut plan.nodes);
        let parents: Vec<u16> = nodes.iter().map(|node| node.parent).collect();
        let mut moved: Vec<Option<u16>> = Vec::with_capacity(nodes.len());
        for mut node in nodes {
            let parent = if moved.is_empty() { Some(0) } else { moved[usize::from(node.parent)] };
            let kept = self.with_roles(List::Action, &mut node.action, &mut node.roles).and(parent);
            self.time(node.weighed);
            self.entries(&mut node.reasons);
            node.setbacks.iter_mut().chain(node.obstacle.as_deref_mut()).for_each(|setback| self.setback(setback));
            (node.first_child, node.next_sibling) = (0, 0);
            moved.push(kept.map(|parent| plan.attach(crate::state::plan::Node { parent, ..node })));
        }
        moved[0]?;
        for setback in plan.nodes.iter_mut().flat_map(|node| &mut node.setbacks) {
            if let Setback::Part(part) = setback {
                *setback = moved[usize::from(*part)].map_or(Setback::NoWay, Setback::Part);
            }
        }
        let mut lineage = std::iter::successors(Some(plan.current), |child| Some(parents[usize::from(*child)]));
        let was_cut = moved[usize::from(plan.current)].is_none();
        plan.current = lineage.find_map(|above| moved[usize::from(above)])?;
        if was_cut && matches!(plan.stage, Stage::Running | Stage::Aside) {
            // What was being done has gone, so the node above it starts again with what is left.
            (plan.node_mut(plan.current).status, plan.ticket) = (Status::Untried, 0);
        }
        Some(())
    }

    fn setback(&mut self, setback: &mut Setback) {
        match setback {
            Setback::Unmet(causes) => causes.retain_mut(|cause| self.cause(cause).is_some()),
            Setback::Gone(entity) => self.role(*entity),
            _ => {}
        }
    }
}

/// Whether every number in the plan points where the planner could have pointed it.
fn is_tree(plan: &Plan) -> bool {
    let is_child = |part: u16, index: usize| {
        plan.nodes.get(usize::from(part)).is_some_and(|child| part != 0 && usize::from(child.parent) == index)
    };
    let fits = |(index, node): (usize, &crate::state::plan::Node)| {
        let points_down =
            |setback: &Setback| if let Setback::Part(part) = setback { is_child(*part, index) } else { true };
        (node.link == Link::Goal) == (index == 0)
            && usize::from(node.parent) < index.max(1)
            && node.setbacks.iter().all(points_down)
            && !matches!(node.obstacle.as_deref(), Some(Setback::Part(_)))
    };
    usize::from(plan.current) < plan.nodes.len()
        && plan.nodes.len() <= usize::from(u16::MAX)
        && (plan.stage != Stage::Waiting || plan.terms == Terms::Standing)
        && plan.nodes.iter().enumerate().all(fits)
}

//! What a character's plans depend on, so that they are looked at again only when that has changed.

use crate::content::condition::Query;
use crate::content::rulebook::Rulebook;
use crate::ground::ids::Entity;
use crate::ground::standing::Stage;
use crate::state::State;
use crate::state::mind::Mind;
use crate::state::plan::{Node, Plan};
use crate::state::watches::Watched;

/// It has failed, but would be taken up again if a way opened.
fn is_stalled(plan: &Plan) -> bool {
    plan.revivable || plan.stage == Stage::Waiting
}

/// One that is set aside is looked at when it is taken up again.
fn is_under_way(plan: &Plan) -> bool {
    matches!(plan.stage, Stage::Running | Stage::Awaiting)
}

/// Whether any of its plans hangs on a condition, which a change in the mind or the passing of time could turn.
#[inline]
pub(crate) fn has_conditions(book: &Rulebook, mind: &Mind) -> bool {
    let has_needs = |plan: &Plan| plan.lineage(plan.current).any(|id| plan.node(id).kind(book).needs.is_some());
    let hangs = |plan: &Plan| is_stalled(plan) || (is_under_way(plan) && has_needs(plan));
    book.triggers.plans_read && mind.plans().iter().any(hangs)
}

/// In order, each once.
pub(crate) fn watched(book: &Rulebook, state: &State, planner: Entity) -> Vec<Watched> {
    let mut watched = Vec::new();
    let mut add = |node: &Node, with_ways: bool| {
        watched.extend(node.roles.iter().copied().chain(node.doer()).map(Watched::Entity));
        let kind = node.kind(book);
        let sources = kind.ways.iter().filter(|_| with_ways).filter_map(|way| way.source.as_ref());
        for Query { reads, .. } in kind.needs.iter().chain(sources) {
            let named = |id: &String| state.cast().get(id).map_or(Watched::Anything, Watched::Entity);
            watched.extend(reads.entities.iter().map(named));
            if reads.far_relations || !reads.far_attributes.is_empty() {
                watched.push(Watched::Search(node.action));
            }
        }
    };
    for plan in state.mind(planner).plans() {
        plan.lineage(plan.current).take_while(|_| is_under_way(plan)).for_each(|id| add(plan.node(id), false));
        plan.nodes().iter().take_while(|_| is_stalled(plan)).for_each(|node| add(node, true));
    }
    watched.sort_unstable();
    watched.dedup();
    watched
}

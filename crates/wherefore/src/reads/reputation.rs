//! What a group's members think of someone, on average. Only the all-seeing know it.

use std::collections::BTreeSet;

use super::network::Sight;
use super::opinion::opinion;
use crate::ground::ids::Entity;
use crate::state::State;
use crate::state::cast::Marks;

/// The active characters in `group` and in the groups within it, secret members too, in order.
pub(crate) fn members(state: &State, group: Entity) -> Vec<Entity> {
    let (mut members, mut open, mut within) = (Vec::new(), vec![group], BTreeSet::new());
    while let Some(outer) = open.pop() {
        let belongs = |holder: &&Entity| state.relations().joined(**holder).iter().any(|joined| joined.group == outer);
        for &member in state.relations().holders(outer).iter().filter(belongs) {
            let marks = state.cast().marks(member);
            if marks.contains(Marks::ACTIVE) {
                members.push(member);
            } else if marks.contains(Marks::HAS_MEMBERS) && member != group && within.insert(member) {
                open.push(member);
            }
        }
    }
    if !within.is_empty() {
        members.sort_unstable();
        members.dedup();
    }
    members
}

/// Those whose opinions make up a reputation. Nobody has a say in their own.
pub(crate) fn judges(sight: &Sight<'_>, subject: Entity, group: Entity) -> Vec<Entity> {
    let mut judges = members(sight.state, group);
    judges.retain(|member| *member != subject);
    judges
}

/// The mean of their opinions, or 0 if there are none. `None` if the sight does not reach into their minds.
pub(crate) fn reputation(sight: &Sight<'_>, subject: Entity, judges: &[Entity]) -> Option<f32> {
    let mut sum = 0.0_f64;
    for judge in judges {
        sum += f64::from(opinion(&sight.inside(*judge)?, subject, &mut ()));
    }
    sight.viewer.is_none().then(|| (sum / judges.len().max(1) as f64) as f32)
}

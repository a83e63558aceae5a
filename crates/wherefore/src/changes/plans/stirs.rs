//! The feelings that pursuing a goal stirs.

use crate::changes::feelings;
use crate::changes::update::Update;
use crate::content::rulebook::{Rulebook, Stir};
use crate::ground::ids::Entity;
use crate::ground::numbers::{ActionId, EmotionId};
use crate::ground::standing::Status;
use crate::reads::feelings::of_emotion;
use crate::state::feeling::{About, Feeling};
use crate::state::plan::NodeId;

/// How strongly the end of a goal is felt when its action does not say.
const OUTCOME_STRENGTH: f32 = 0.3;

fn subject(stir: &Stir, me: Entity, roles: &[Entity]) -> Entity {
    stir.role.and_then(|role| roles.get(role)?.known()).unwrap_or(me)
}

/// A node of the plan at `position` has just taken `status`.
pub(super) fn of_node(update: &mut Update<'_>, me: Entity, position: usize, node: NodeId, status: Status) {
    let node = update.state.mind(me).plans()[position].node(node);
    let (kind, roles) = (&update.book.actions[node.action], node.roles.clone());
    let (hope, outcome): (f32, &[Stir]) = match status {
        Status::InProgress => (1.0, &[]),
        Status::Successful => (0.0, &kind.success),
        _ => (0.0, &kind.failure),
    };
    for stir in &kind.hopes {
        raise(update, me, subject(stir, me, &roles), stir.emotion, stir.strength * hope);
    }
    for stir in outcome {
        raise(update, me, subject(stir, me, &roles), stir.emotion, stir.strength);
    }
}

/// What the end of a goal stirs in the planner about itself, unless its action says otherwise.
fn outcome(book: &Rulebook, goal: ActionId, successful: bool) -> Option<EmotionId> {
    let own = if successful { &book.actions[goal].success } else { &book.actions[goal].failure };
    book.outcomes[usize::from(successful)].filter(|_| own.is_empty())
}

pub(super) fn of_ending(update: &mut Update<'_>, me: Entity, goal: ActionId, successful: bool) {
    if let Some(emotion) = outcome(update.book, goal, successful) {
        raise(update, me, me, emotion, OUTCOME_STRENGTH);
    }
}

/// Takes back what the failure of these nodes, and so of their goal, stirred in this instant.
pub(super) fn withdraw(update: &mut Update<'_>, me: Entity, position: usize, nodes: &[NodeId]) {
    let (book, now, plan) = (update.book, update.now(), &update.state.mind(me).plans()[position]);
    let mut felt: Vec<(Entity, EmotionId)> =
        Vec::from_iter(outcome(book, plan.goal().action, false).map(|emotion| (me, emotion)));
    for node in nodes.iter().map(|node| plan.node(*node)) {
        felt.extend(
            book.actions[node.action].failure.iter().map(|stir| (subject(stir, me, &node.roles), stir.emotion)),
        );
    }
    for (subject, emotion) in felt {
        update.state.mind_mut(me).withdraw_feeling(About::entity(subject), emotion, now);
    }
}

/// Raises a feeling to `strength`, and leaves a stronger one as it is. 0 ends it.
fn raise(update: &mut Update<'_>, me: Entity, subject: Entity, emotion: EmotionId, strength: f32) {
    if strength == 0.0 || strength >= of_emotion(&update.view(me), subject, emotion) {
        feelings::set(update, me, Feeling::new(About::entity(subject), emotion, strength, update.now()));
    }
}

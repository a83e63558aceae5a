//! What stands, or stood, in the way of an action, by what the speaker knows.

use super::spot::Spot;
use crate::answers::reply::{Reply, SpokenReason};
use crate::content::condition::bind;
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use crate::ground::numbers::ActionId;
use crate::reads::choice::gone;
use crate::reads::facts::deciding;

/// What stands in the way of an action now, by what I know.
pub(in crate::answers) fn obstacle_now(
    reply: &mut Reply<'_>,
    action: ActionId,
    roles: &[Entity],
) -> Option<SpokenReason> {
    let (view, kind) = (reply.view, &reply.view.book.actions[action]);
    if let Some(gone) = gone(&view, kind, roles) {
        return Some(Line::new("setback-gone").with("who", gone).into());
    }
    let bindings = bind(view.me, roles);
    let needs = kind.needs.as_ref().filter(|needs| !reply.solver.holds(&needs.test, &bindings))?;
    let causes = deciding(reply.solver, &view, &needs.test, false, &bindings);
    Some(reply.grounds_of_unmet(&causes, false).unwrap_or_else(|| reply.phrasing.line("circumstance").into()))
}

/// The same for a node. What another needs for its part is not for me to know.
pub(in crate::answers) fn obstacle_at(reply: &mut Reply<'_>, spot: Spot<'_>) -> Option<SpokenReason> {
    match spot.node().doer() {
        Some(doer) => reply.is_gone(doer).then(|| Line::new("setback-gone").with("who", doer).into()),
        None => obstacle_now(reply, spot.node().action, &spot.node().roles),
    }
}

pub(in crate::answers) fn is_blocked_now(reply: &Reply<'_>, spot: Spot<'_>) -> bool {
    obstacle_at(&mut Reply::new(reply.solver, reply.view, reply.listener), spot).is_some()
}

/// For an option that was not tried: by what I knew then if its moment has passed, and else by what I know now.
pub(in crate::answers) fn is_blocked(reply: &Reply<'_>, spot: Spot<'_>) -> bool {
    if spot.is_over() { spot.node().obstacle.is_some() } else { is_blocked_now(reply, spot) }
}

/// Whether it could be, or could have been, done in another's place, and may be spoken of.
pub(in crate::answers) fn is_alternative(reply: &Reply<'_>, spot: Spot<'_>) -> bool {
    !is_blocked(reply, spot) && !reply.hides(spot)
}

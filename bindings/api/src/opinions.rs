//! Opinions and their reasons.

use wherefore::{Entity, World};

use crate::choosing::side_by_side;
use crate::error::Result;

/// [`World::opinion`] for each of `holders` and its entry in `targets`, written to `values`.
///
/// # Errors
/// The three lists differ in length.
pub fn opinions(world: &World, holders: &[Entity], targets: &[Entity], values: &mut [f32]) -> Result<()> {
    side_by_side(["holders", "targets"], [holders.len(), targets.len()])?;
    side_by_side(["holders", "values"], [holders.len(), values.len()])?;
    let pairs: Vec<_> = holders.iter().copied().zip(targets.iter().copied()).collect();
    Ok(world.opinions(&pairs, values)?)
}

/// The reasons for an opinion, weightiest first. Their amounts add up to it, and they keep no secrets.
pub fn explain(world: &World, holder: Entity, target: Entity) -> Result<Vec<wherefore::Reason>> {
    Ok(world.explain(holder, target)?.reasons)
}

/// The reasons for a reputation, which add up to it. One that several members have is given once, with how many do.
pub fn explain_reputation(world: &World, subject: Entity, group: Entity) -> Result<Vec<wherefore::Reason>> {
    Ok(world.explain_reputation(subject, group)?.reasons)
}

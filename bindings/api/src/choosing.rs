//! Choices and changes for crowds. Decisions go straight into a batch, so that a crowd needs no handle for each.

use wherefore::{Batch, Entity, Options, World};

use crate::error::{Error, Result};

/// The two lists of a call are read side by side.
pub(crate) fn side_by_side(names: [&str; 2], lengths: [usize; 2]) -> Result<()> {
    if lengths[0] == lengths[1] {
        return Ok(());
    }
    let ([one, other], [short, long]) = (names, lengths);
    Err(Error::Argument(format!("`{one}` has {short} entries and `{other}` has {long}; they must be as long")))
}

/// An empty batch: feelings, nudges and decisions that [`World::apply`] then does at once.
pub fn batch(_world: &World) -> Batch {
    Batch::new()
}

/// Empties a batch, keeping its memory.
pub fn batch_clear(_world: &World, batch: &mut Batch) {
    batch.clear();
}

/// Adds to a batch what [`World::feel`] would do. `strength` is from 0 to 1.
pub fn batch_feel(_world: &World, batch: &mut Batch, feeler: Entity, emotion: &str, subject: Entity, strength: f32) {
    batch.feel(feeler, emotion, subject, strength);
}

/// Adds to a batch what [`World::nudge`] would do, for each of `targets` and its entry in `amounts`.
pub fn batch_nudge(
    _world: &World,
    batch: &mut Batch,
    holder: Entity,
    targets: &[Entity],
    amounts: &[f32],
    because: &str,
) -> Result<()> {
    side_by_side(["targets", "amounts"], [targets.len(), amounts.len()])?;
    batch.nudge(holder, because, targets.iter().copied().zip(amounts.iter().copied()));
    Ok(())
}

/// Picks the best option, and returns its position. Once the batch is applied, the chooser can be asked why.
///
/// `company` is those who have already chosen, and `choices` is the position of each one's option. The chooser's
/// opinion of each counts towards that option by the action's `company` weight.
///
/// # Errors
/// The options were made under other content, or a position is past their end.
pub fn decide(
    world: &World,
    batch: &mut Batch,
    chooser: Entity,
    options: &Options,
    company: &[Entity],
    choices: &[u32],
) -> Result<u32> {
    side_by_side(["company", "choices"], [company.len(), choices.len()])?;
    let company: Vec<_> = company.iter().zip(choices).map(|(other, choice)| (*other, *choice as usize)).collect();
    let decision = world.decide(chooser, options, &company)?;
    let choice = decision.option() as u32;
    batch.commit(decision);
    Ok(choice)
}

/// [`World::decide`] for each of `choosers` in turn, with those before it as its company. The position of each one's
/// option is written to `choices`. It is much quicker than as many calls.
///
/// # Errors
/// The options were made under other content, or the two lists differ in length.
pub fn decide_together(
    world: &World,
    batch: &mut Batch,
    choosers: &[Entity],
    options: &Options,
    choices: &mut [u32],
) -> Result<()> {
    side_by_side(["choosers", "choices"], [choosers.len(), choices.len()])?;
    for (decision, choice) in world.decide_together(choosers, options)?.into_iter().zip(choices) {
        *choice = decision.option() as u32;
        batch.commit(decision);
    }
    Ok(())
}

/// Does everything in a batch, in order, or nothing if any part is refused. The batch is left as it is.
///
/// # Errors
/// As for [`World::feel`] and [`World::nudge`], or a decision is from another world or other content.
pub fn apply(world: &mut World, batch: &Batch) -> Result<()> {
    Ok(world.apply(std::slice::from_ref(batch))?)
}

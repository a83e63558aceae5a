//! Goals, the actions that they want performed, and quests.

use wherefore::{Action, Entity, Terms, Ticket, World};

use crate::error::Result;

/// Starts a plan for an action: its name in content with its `roles`, or all of it as the console writes it. Any other
/// plan is set aside until this one ends.
///
/// # Errors
/// The action is unknown or has the wrong number of roles.
pub fn goal(world: &mut World, planner: Entity, action: &str, roles: &[Entity], terms: Terms) -> Result<()> {
    let action =
        if roles.is_empty() && action.contains('(') { world.action(action)? } else { Action::new(action, roles) };
    Ok(world.goal(planner, &action, terms)?)
}

/// An action as the console writes it, for the calls that take one. `roles` are in the order that content gives them.
pub fn write_action(world: &World, name: &str, roles: &[Entity]) -> Result<String> {
    for role in roles {
        world.profile(*role)?;
    }
    Ok(world.write_action(&Action::new(name, roles)))
}

/// An action that a character wants the game to perform.
pub struct Want {
    /// Its name in content.
    pub action: String,
    /// Who fills each role, in the order that content gives them.
    pub roles: Vec<Entity>,
    /// To report back with.
    pub ticket: Ticket,
}

/// What a character wants performed now, if anything.
pub fn next(world: &World, planner: Entity) -> Result<Option<Want>> {
    let want = world.next(planner)?;
    Ok(want.map(|want| Want { action: want.name.to_owned(), roles: want.roles.to_vec(), ticket: want.ticket }))
}

/// The ticket of what a character wants performed now, if anything. It is for asking each frame whether that is new.
pub fn ticket(world: &World, planner: Entity) -> Result<Option<Ticket>> {
    Ok(world.next(planner)?.map(|want| want.ticket))
}

fn row(bindings: &[(&str, Option<Entity>)]) -> Vec<(String, Entity)> {
    bindings.iter().filter_map(|(name, entity)| Some(((*name).to_owned(), (*entity)?))).collect()
}

/// Accepts the first match of a quest that agrees with `bindings`, which may be empty. It is no longer offered.
///
/// # Errors
/// No such quest is on offer.
pub fn accept_quest(world: &mut World, giver: Entity, quest: &str, bindings: &[(&str, Option<Entity>)]) -> Result<()> {
    Ok(world.accept_quest(giver, quest, &row(bindings))?)
}

/// Closes a quest that is accepted or on offer. It comes back only if it has a cooldown.
///
/// # Errors
/// No such quest is accepted or on offer.
pub fn close_quest(world: &mut World, giver: Entity, quest: &str, bindings: &[(&str, Option<Entity>)]) -> Result<()> {
    Ok(world.close_quest(giver, quest, &row(bindings))?)
}

//! Goals, and the actions that they want performed.

use std::ffi::c_char;

use wherefore::{Action, Terms, Ticket, limits};

use crate::arguments::{Growing, Output, constant, optional_text, text};
use crate::cast::{WHEREFORE_NOBODY, WhereforeEntity, entities_in, entity_in, entity_out};
use crate::status::{WhereforeStatus, guard};
use crate::world::{WORLDS, WhereforeWorld, write};

/// Names one request to perform an action, so that a late report cannot complete a different one. 0 is none.
pub type WhereforeTicket = u64;

/// The room for roles in a `WhereforeWant`.
pub const WHEREFORE_MAX_ROLES: usize = 16;
const _: () = assert!(limits::ROLES <= WHEREFORE_MAX_ROLES);

/// On what terms a character takes up a goal: one of `WHEREFORE_TERMS_*`.
pub type WhereforeTerms = u32;
/// It tries until it succeeds or runs out of ways.
pub const WHEREFORE_TERMS_ONCE: WhereforeTerms = 0;
/// When every way is shut it waits, and takes the goal up again when one opens.
pub const WHEREFORE_TERMS_STANDING: WhereforeTerms = 1;
/// It obeys whatever the goal's own `needs` say, and claims no motive.
pub const WHEREFORE_TERMS_FORCED: WhereforeTerms = 2;

/// An action that a character wants the game to perform.
#[repr(C)]
pub struct WhereforeWant {
    /// The sizeof this struct.
    pub size: usize,
    /// The action's name in content, or empty.
    pub action: *const c_char,
    /// To report back with. 0 if nothing is wanted.
    pub ticket: WhereforeTicket,
    /// Who fills each role, in the order that content gives them.
    pub roles: [WhereforeEntity; WHEREFORE_MAX_ROLES],
    /// How many `roles`.
    pub role_count: usize,
}

unsafe impl Growing for WhereforeWant {}

fn optional_ticket(ticket: WhereforeTicket) -> Option<Ticket> {
    (ticket != 0).then(|| Ticket::from_bits(ticket))
}

/// Starts a plan for the action with this name in content. Any other plan is set aside until this one ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_goal(
    world: *mut WhereforeWorld,
    planner: WhereforeEntity,
    action: *const c_char,
    roles: *const WhereforeEntity,
    role_count: usize,
    terms: WhereforeTerms,
) -> WhereforeStatus {
    guard(|| {
        let action = unsafe { Action::new(text("action", action)?, &entities_in("roles", roles, role_count)?) };
        let terms = constant("terms", terms, &[Terms::Once, Terms::Standing, Terms::Forced])?;
        let planner = entity_in("planner", planner)?;
        write(world, |world| world.goal(planner, &action, terms))
    })
}

/// Gives up the plan under way.
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_abandon(world: *mut WhereforeWorld, planner: WhereforeEntity) -> WhereforeStatus {
    guard(|| {
        let planner = entity_in("planner", planner)?;
        write(world, |world| world.abandon(planner))
    })
}

/// What a character wants performed now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_next(
    world: *const WhereforeWorld,
    planner: WhereforeEntity,
    want: *mut WhereforeWant,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, planner) = (Output::growing("want", want)?, entity_in("planner", planner)?);
        let host = WORLDS.get(world)?;
        output.put(host.read(|world| {
            let want = world.next(planner)?;
            let roles = want.map_or(&[][..], |want| want.roles);
            Ok(WhereforeWant {
                size: 0,
                action: host.keep(want.map_or("", |want| want.name)),
                ticket: want.map_or(0, |want| want.ticket.to_bits()),
                roles: std::array::from_fn(|role| roles.get(role).map_or(WHEREFORE_NOBODY, |who| entity_out(*who))),
                role_count: roles.len(),
            })
        })?)
    })
}

/// The wanted action has succeeded, and the plan grows on. A `ticket` of 0 is whichever is wanted now.
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_done(
    world: *mut WhereforeWorld,
    planner: WhereforeEntity,
    ticket: WhereforeTicket,
) -> WhereforeStatus {
    guard(|| {
        let planner = entity_in("planner", planner)?;
        write(world, |world| world.done(planner, optional_ticket(ticket)))
    })
}

/// The wanted action has failed. `because` is a clause to say, such as "the door is barred", or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_fail(
    world: *mut WhereforeWorld,
    planner: WhereforeEntity,
    ticket: WhereforeTicket,
    because: *const c_char,
) -> WhereforeStatus {
    guard(|| {
        let (planner, because) = (entity_in("planner", planner)?, unsafe { optional_text("because", because) }?);
        write(world, |world| world.fail(planner, optional_ticket(ticket), because.unwrap_or_default()))
    })
}

//! Goals, and the actions that they want performed.

use godot::prelude::*;
use wherefore::{Action, Terms, Ticket};

use super::WhereforeWorld;
use crate::conversion::{entities, ids};

fn optional_ticket(ticket: i64) -> Option<Ticket> {
    (ticket != 0).then(|| Ticket::from_bits(ticket.cast_unsigned()))
}

#[godot_api(secondary)]
impl WhereforeWorld {
    /// Starts a plan for an action from content. Any other is set aside until this one ends.
    #[func]
    fn goal(
        &mut self,
        planner: String,
        action: String,
        roles: PackedStringArray,
        #[opt(default = 0)] terms: i32,
    ) -> bool {
        self.succeeds(|world| {
            let terms = match terms {
                Self::TERMS_ONCE => Terms::Once,
                Self::TERMS_STANDING => Terms::Standing,
                Self::TERMS_FORCED => Terms::Forced,
                _ => return Err(format!("{terms} is none of the TERMS constants").into()),
            };
            Ok(world.goal(world.entity(&planner)?, &Action::new(&action, &entities(world, &roles)?), terms)?)
        })
    }

    /// Gives up the plan under way.
    #[func]
    fn abandon(&mut self, planner: String) -> bool {
        self.succeeds(|world| Ok(world.abandon(world.entity(&planner)?)?))
    }

    /// What a character wants performed now, with `action`, `roles` and `ticket`, or an empty dictionary.
    #[func]
    fn next(&mut self, planner: String) -> VarDictionary {
        self.attempt(|world| {
            let Some(want) = world.next(world.entity(&planner)?)? else { return Ok(VarDictionary::new()) };
            let ticket = want.ticket.to_bits().cast_signed();
            Ok(vdict! { "action" => want.name, "roles" => &ids(world, want.roles), "ticket" => ticket })
        })
    }

    /// The wanted action has succeeded, and the plan grows on. A `ticket` of 0 is whichever is wanted now.
    #[func]
    pub(crate) fn done(&mut self, planner: String, #[opt(default = 0)] ticket: i64) -> bool {
        self.succeeds(|world| Ok(world.done(world.entity(&planner)?, optional_ticket(ticket))?))
    }

    /// The wanted action has failed. `because` is a clause to say, such as "the door is barred".
    #[func]
    pub(crate) fn fail(
        &mut self,
        planner: String,
        #[opt(default = 0)] ticket: i64,
        #[opt(default = "")] because: GString,
    ) -> bool {
        self.succeeds(|world| Ok(world.fail(world.entity(&planner)?, optional_ticket(ticket), &because.to_string())?))
    }
}

//! Goals, whose terms are the node's constants.

use godot::prelude::*;
use wherefore::Terms;
use wherefore_api as api;

use crate::conversion::entities;
use crate::world::WhereforeWorld;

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
            let (planner, roles) = (world.entity(&planner)?, entities(world, &roles)?);
            Ok(api::plans::goal(world, planner, &action, &roles, terms)?)
        })
    }
}

//! A compiled condition, as an object that a script can keep.

use godot::prelude::*;

/// From `WhereforeWorld.compile`, for `WhereforeWorld.holds`.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct WhereforeCondition {
    pub(crate) compiled: wherefore::Condition,
}

//! Calls that fill a list in other languages, and return a packed array here.

use godot::prelude::*;
use wherefore::{Section, World};
use wherefore_api as api;

use crate::conversion::{Result, entities, given};
use crate::generated::types::{WhereforeActionOptions, WhereforeBatch};
use crate::world::WhereforeWorld;

/// The blend shapes and the posture values.
fn expression(world: &World, feeler: &str) -> Result<[Vec<f32>; 2]> {
    let [mut shapes, mut posture] =
        [Section::BlendShapes, Section::Postures].map(|list| vec![0.0; world.names(list).len()]);
    world.express(world.entity(feeler)?, &mut shapes, &mut posture)?;
    Ok([shapes, posture])
}

#[godot_api(secondary)]
impl WhereforeWorld {
    /// `opinion` for each of `holders` and its entry in `targets`.
    #[func]
    fn opinions(&mut self, holders: PackedStringArray, targets: PackedStringArray) -> PackedFloat32Array {
        self.attempt(|world| {
            let mut values = vec![0.0; holders.len()];
            api::opinions::opinions(world, &entities(world, &holders)?, &entities(world, &targets)?, &mut values)?;
            Ok(values.into())
        })
    }

    /// `decide` for each of `choosers` in turn, with those before it as its company. Gives each one's choice.
    #[func]
    fn decide_together(
        &mut self,
        batch: Option<Gd<WhereforeBatch>>,
        choosers: PackedStringArray,
        options: Option<Gd<WhereforeActionOptions>>,
    ) -> PackedInt64Array {
        self.attempt(|world| {
            let (mut batch, options) = (given("batch", batch)?, given("options", options)?);
            let (choosers, mut choices) = (entities(world, &choosers)?, vec![0; choosers.len()]);
            api::choosing::decide_together(
                world,
                &mut batch.bind_mut().held,
                &choosers,
                &options.bind().held,
                &mut choices,
            )?;
            Ok(choices.into_iter().map(i64::from).collect())
        })
    }

    /// A character's mood as blend shapes, from 0 to 1, in the order of `names("blend_shapes")`.
    #[func]
    fn blend_shapes(&mut self, feeler: String) -> PackedFloat32Array {
        self.attempt(|world| Ok(expression(world, &feeler)?[0].as_slice().into()))
    }

    /// A character's mood as posture values, from -1 to 1, in the order of `names("postures")`.
    #[func]
    fn posture(&mut self, feeler: String) -> PackedFloat32Array {
        self.attempt(|world| Ok(expression(world, &feeler)?[1].as_slice().into()))
    }
}

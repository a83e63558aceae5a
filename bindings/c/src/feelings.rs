//! Feelings and faces.

use std::ffi::c_char;

use crate::arguments::{Output, room, text};
use crate::cast::{WhereforeEntity, entity_in};
use crate::events::{WhereforeNews, optional_news};
use crate::reply::WhereforeReply;
use crate::status::{WhereforeStatus, guard};
use crate::world::{WhereforeWorld, read, write};

/// Sets one feeling about an entity, with a `strength` from 0 to 1; 0 ends it. `because` may be 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_feel(
    world: *mut WhereforeWorld,
    feeler: WhereforeEntity,
    emotion: *const c_char,
    subject: WhereforeEntity,
    strength: f32,
    because: WhereforeNews,
) -> WhereforeStatus {
    guard(|| {
        let (feeler, subject) = (entity_in("feeler", feeler)?, entity_in("subject", subject)?);
        let emotion = unsafe { text("emotion", emotion) }?;
        write(world, |world| world.feel(feeler, emotion, subject, strength, optional_news(because)))
    })
}

/// One dimension of what `feeler` feels about an entity, from 0 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_felt(
    world: *const WhereforeWorld,
    feeler: WhereforeEntity,
    dimension: *const c_char,
    subject: WhereforeEntity,
    strength: *mut f32,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, dimension) = (Output::required("strength", strength)?, text("dimension", dimension)?);
        let (feeler, subject) = (entity_in("feeler", feeler)?, entity_in("subject", subject)?);
        output.put(read(world, |world| world.felt(feeler, dimension, subject))?)
    })
}

/// A character's mood as blend shapes, from 0 to 1, and posture values, from -1 to 1. `wherefore_names` gives the
/// order and number of each. The two arrays must not overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_express(
    world: *const WhereforeWorld,
    feeler: WhereforeEntity,
    blend_shapes: *mut f32,
    blend_shape_count: usize,
    posture: *mut f32,
    posture_count: usize,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (feeler, shapes) = (entity_in("feeler", feeler)?, room("blend_shapes", blend_shapes, blend_shape_count)?);
        let posture = room("posture", posture, posture_count)?;
        read(world, |world| world.express(feeler, shapes, posture))
    })
}

/// What a character feels most, in the first person, as the reply's text. It keeps secrets, and may be empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_bubble(
    world: *const WhereforeWorld,
    feeler: WhereforeEntity,
    reply: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, feeler) = (Output::handle("reply", reply)?, entity_in("feeler", feeler)?);
        WhereforeReply::of_text(&read(world, |world| world.face(feeler))?.bubble).give(&output)
    })
}

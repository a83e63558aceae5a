//! Feelings and faces.

use wherefore::{Entity, News, Recollection, Subject, Time, World};

use crate::error::{Error, Result};

/// Sets one feeling about an entity, with a `strength` from 0 to 1, and counts as one occasion. 0 ends it.
///
/// # Errors
/// The emotion is unknown, the strength is out of range, or the feeler has not heard of the news.
pub fn feel(
    world: &mut World,
    feeler: Entity,
    emotion: &str,
    subject: Entity,
    strength: f32,
    because: Option<News>,
) -> Result<()> {
    Ok(world.feel(feeler, emotion, subject, strength, because)?)
}

/// As [`World::feel`], about a piece of news.
pub fn feel_about_news(
    world: &mut World,
    feeler: Entity,
    emotion: &str,
    subject: News,
    strength: f32,
    because: Option<News>,
) -> Result<()> {
    Ok(world.feel(feeler, emotion, subject, strength, because)?)
}

/// One dimension of what `feeler` feels about an entity, from 0 to 1.
pub fn felt(world: &World, feeler: Entity, dimension: &str, subject: Entity) -> Result<f32> {
    Ok(world.felt(feeler, dimension, subject)?)
}

/// As [`World::felt`], about a piece of news.
pub fn felt_about_news(world: &World, feeler: Entity, dimension: &str, subject: News) -> Result<f32> {
    Ok(world.felt(feeler, dimension, subject)?)
}

/// Samples the past, in hindsight, from `since` to `until`, in game seconds since the world began. With neither, it
/// samples all of it.
///
/// # Errors
/// The dimension is unknown, or only one of the two times is given.
pub fn recall(
    world: &World,
    feeler: Entity,
    dimension: &str,
    subject: Subject,
    since: Option<f64>,
    until: Option<f64>,
) -> Result<Recollection> {
    let moment = |seconds: f64| Time::from_milliseconds((seconds * 1000.0).round() as i64);
    let span = match (since, until) {
        (None, None) => None,
        (Some(since), Some(until)) if since.is_finite() && until.is_finite() => Some((moment(since), moment(until))),
        _ => return Err(Error::Argument("give `since` and `until` as two finite numbers, or give neither".to_owned())),
    };
    Ok(world.recall(feeler, dimension, subject, span)?)
}

/// A character's mood as blend shapes, from 0 to 1, and posture values, from -1 to 1. [`World::names`] gives the order
/// and number of each.
///
/// # Errors
/// A list is too short.
pub fn express(world: &World, feeler: Entity, blend_shapes: &mut [f32], posture: &mut [f32]) -> Result<()> {
    Ok(world.express(feeler, blend_shapes, posture)?)
}

/// What a character feels most, in the first person. It keeps secrets, and may be empty.
pub fn bubble(world: &World, feeler: Entity) -> Result<String> {
    Ok(world.face(feeler)?.bubble)
}

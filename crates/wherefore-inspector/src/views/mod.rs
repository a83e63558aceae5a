//! What each view of the page shows, as JSON. All of it only reads the world. `page/replies.d.ts` states the shapes.

pub(crate) mod cast;
mod grounds;
pub(crate) mod mind;
pub(crate) mod network;
pub(crate) mod plan;
mod reasons;
mod reputation;
pub(crate) mod rumour;
pub(crate) mod story;
pub(crate) mod talk;

use serde_json::{Value, json};
use wherefore::{Entity, Sort, Subject, World};

/// Entities that a view looks through, so that it stays quick in the largest world. Any can still be found by its id.
pub(crate) const MOST_SCANNED: usize = 100_000;

/// How the page names an entity. Null for one that is unknown.
fn mention(world: &World, entity: impl Into<Option<Entity>>) -> Value {
    let Some(profile) = entity.into().and_then(|entity| world.profile(entity).ok()) else { return Value::Null };
    json!({ "id": profile.id, "name": profile.name, "sort": profile.sort, "retired": profile.retired })
}

/// The same, but one whose end `viewer` has not heard of is not shown as retired.
fn mention_to(world: &World, viewer: Option<Entity>, entity: Entity) -> wherefore::Result<Value> {
    let mut entry = mention(world, entity);
    if viewer.is_some() && entry["retired"] == true {
        entry["retired"] = world.holds(&world.compile("retired(other)")?, viewer, Some(entity))?.into();
    }
    Ok(entry)
}

/// An entity as a mention, or news as its text and key.
fn subject(world: &World, subject: Subject) -> Value {
    match subject {
        Subject::Entity(entity) => json!({ "entity": mention(world, entity) }),
        Subject::News(news) => json!({ "news": news.event(), "text": world.rumour(news).ok().map(|told| told.text) }),
        _ => json!({}),
    }
}

fn is(world: &World, entity: Entity, sort: Sort) -> bool {
    world.profile(entity).is_ok_and(|profile| profile.sort == sort)
}

/// Four decimal places, so that slow fading does not redraw the page on every refresh.
pub(crate) fn rounded(value: f32) -> f64 {
    let mut steps = (f64::from(value) * 1e4).round();
    // The page rounds again, to two places, and must come to what the console prints.
    if steps.abs() % 100.0 == 50.0 {
        let printed: f64 = format!("{value:.2}").parse().unwrap_or_default();
        steps += (printed * 1e4 - steps).signum();
    }
    steps / 1e4
}

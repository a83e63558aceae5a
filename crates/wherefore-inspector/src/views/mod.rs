//! What each view of the page shows, as JSON. All of it only reads the world. `page/replies.d.ts` states the shapes.

pub(crate) mod cast;
pub(crate) mod mind;
pub(crate) mod network;
pub(crate) mod plan;
pub(crate) mod rumour;

use serde_json::{Value, json};
use wherefore::{Entity, Sort, Subject, World};

/// Entities that a view looks through, so that it stays quick in the largest world. Any can still be found by its id.
const MOST_SCANNED: usize = 100_000;

/// How the page names an entity. Null for one that is unknown.
fn mention(world: &World, entity: impl Into<Option<Entity>>) -> Value {
    let Some(profile) = entity.into().and_then(|entity| world.profile(entity).ok()) else { return Value::Null };
    json!({ "id": profile.id, "name": profile.name, "sort": profile.sort, "retired": profile.retired })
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
    (f64::from(value) * 1e4).round() / 1e4
}

//! Setting and reading relations.

use wherefore::{Edge, Entity, News, Value, World};

use crate::arguments::duration;
use crate::error::Result;

/// A relation, which reads as a sentence: `from` loves `to`.
pub struct RelationDefinition<'a> {
    /// Who holds it.
    pub from: Entity,
    /// Its kind in content.
    pub kind: &'a str,
    /// To whom.
    pub to: Entity,
    /// 0 to 1. By default, the kind's.
    pub strength: Option<f32>,
    /// -1 to 1. By default, the kind's.
    pub polarity: Option<f32>,
    /// How it came about.
    pub origin: Option<&'a str>,
    /// The share of days on which the two meet, 0 to 1. It slows fading.
    pub regularity: Option<f32>,
    /// How long ago it began, in game seconds from 0 up. Its strength is still as of now.
    pub seconds_ago: Option<f64>,
    /// A pinned relation never fades. By default, as the kind has it.
    pub pinned: Option<bool>,
    /// Makes it a secret, known only to those who hold it and to those in `known`.
    pub secret: bool,
    /// Who else knows of it. Naming anyone makes it a secret too.
    pub known: Vec<Entity>,
    /// A new label that names it as news, so that it can be told.
    pub label: Option<&'a str>,
    /// Custom attributes: shared, unless content declares them private to a perception.
    pub attributes: Vec<(&'a str, Value)>,
}

/// Sets a relation, replacing any of the same top-level kind.
///
/// # Errors
/// The kind is unknown, a number is out of range, the label is taken, or both sides are one entity.
pub fn relate(world: &mut World, relation: &RelationDefinition<'_>) -> Result<()> {
    relate_for_news(world, relation).map(drop)
}

/// As [`World::relate`], and returns the news that the relation is, if it is secret or labelled.
pub fn relate_for_news(world: &mut World, relation: &RelationDefinition<'_>) -> Result<Option<News>> {
    let mut made = wherefore::RelationDefinition::new(relation.from, relation.kind, relation.to);
    if let Some(strength) = relation.strength {
        made = made.strength(strength);
    }
    if let Some(polarity) = relation.polarity {
        made = made.polarity(polarity);
    }
    if let Some(origin) = relation.origin {
        made = made.origin(origin);
    }
    if let Some(regularity) = relation.regularity {
        made = made.regularity(regularity);
    }
    if let Some(seconds) = relation.seconds_ago {
        made = made.ago(duration(world, "seconds_ago", seconds)?);
    }
    if let Some(pinned) = relation.pinned {
        made = made.pinned(pinned);
    }
    if relation.secret || !relation.known.is_empty() {
        made = made.known(&relation.known);
    }
    if let Some(label) = relation.label {
        made = made.label(label);
    }
    for (key, value) in &relation.attributes {
        made = made.attribute(key, value.clone());
    }
    Ok(world.relate(&made)?)
}

/// The shortest chain of relations between two, followed in either direction, as `viewer` may know them. It is empty
/// if there is none.
pub fn path(world: &World, from: Entity, to: Entity, viewer: Option<Entity>) -> Result<Vec<Edge>> {
    Ok(world.path(from, to, viewer)?.unwrap_or_default())
}

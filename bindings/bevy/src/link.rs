//! The component that gives a Wherefore entity a body.

use bevy_ecs::lifecycle::{Despawn, Discard};
use bevy_ecs::prelude::*;
use wherefore::{EntityDefinition, Sort};

use crate::messages::Warning;
use crate::society::Society;

/// Makes a Bevy entity the body of a Wherefore entity, from the next [`WhereforeSystems`](crate::WhereforeSystems) on.
///
/// Despawning the body retires the entity. To unload a body and keep the entity in play, remove its `Link` first.
#[derive(Component, Clone, Debug)]
#[component(immutable)]
pub struct Link {
    id: String,
    missing: Option<EntityDefinition>,
}

impl Link {
    /// Links to the entity with this id, which content or a save has made.
    pub fn new(id: &str) -> Link {
        Link { id: id.to_owned(), missing: None }
    }

    /// If the world has no such entity, adds it, with whatever `define` fills in.
    #[must_use]
    pub fn or_add(self, sort: Sort, define: impl FnOnce(EntityDefinition) -> EntityDefinition) -> Link {
        Link { missing: Some(define(EntityDefinition::new(sort, &self.id))), ..self }
    }
}

fn attach(society: &mut Society, body: Entity, link: &Link) -> Result<(), Box<dyn std::error::Error>> {
    let entity = match &link.missing {
        Some(definition) if society.entity_by_id(&link.id).is_none() => society.add(definition)?,
        _ => society.entity(&link.id)?,
    };
    let id = society.profile(entity)?.id.to_owned();
    if let Some(other) = society.bodies.body(&id).filter(|other| *other != body) {
        return Err(format!("`{id}` already has the body {other}").into());
    }
    society.bodies.insert(id, body);
    Ok(())
}

pub(crate) fn link(
    mut society: ResMut<Society>,
    all: Query<(Entity, &Link)>,
    changed: Query<(Entity, &Link), Changed<Link>>,
    mut warnings: MessageWriter<Warning>,
) {
    let caught_up = std::mem::replace(&mut society.bodies.caught_up, true);
    let mut waiting: Vec<_> = if caught_up { changed.iter().collect() } else { all.iter().collect() };
    // The order of creation is part of the state, and the order of a query is not promised.
    waiting.sort_by_key(|(body, link)| (&link.id, *body));
    for (body, link) in waiting {
        if let Err(error) = attach(&mut society, body, link) {
            warnings.write(Warning(format!("{body} cannot be linked: {error}")));
        }
    }
}

/// Bevy triggers this before [`unlink`].
pub(crate) fn retire(
    despawn: On<Despawn, Link>,
    society: Option<ResMut<Society>>,
    mut warnings: MessageWriter<Warning>,
) {
    let Some(mut society) = society else { return };
    let in_play = |entity: &wherefore::Entity| society.profile(*entity).is_ok_and(|profile| !profile.retired);
    if let Some(entity) = society.linked(despawn.entity).filter(in_play) {
        warnings.write_batch(society.retire(entity).err().map(|error| Warning(error.to_string())));
    }
}

pub(crate) fn unlink(discard: On<Discard, Link>, society: Option<ResMut<Society>>) {
    if let Some(mut society) = society {
        society.bodies.remove(discard.entity);
    }
}

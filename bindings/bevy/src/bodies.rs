//! Which Bevy entity stands for which Wherefore entity.

use std::collections::HashMap;

use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;

/// Kept by id, since a load renumbers the entities and a save cannot hold Bevy's.
#[derive(Default)]
pub(crate) struct Bodies {
    bodies: HashMap<String, Entity>,
    ids: EntityHashMap<String>,
    /// Bodies that were spawned before this society was inserted have been looked at.
    pub(crate) caught_up: bool,
}

impl Bodies {
    pub(crate) fn id(&self, body: Entity) -> Option<&str> {
        self.ids.get(&body).map(String::as_str)
    }

    pub(crate) fn body(&self, id: &str) -> Option<Entity> {
        self.bodies.get(id).copied()
    }

    pub(crate) fn insert(&mut self, id: String, body: Entity) {
        self.ids.insert(body, id.clone());
        self.bodies.insert(id, body);
    }

    pub(crate) fn remove(&mut self, body: Entity) {
        if let Some(id) = self.ids.remove(&body) {
            self.bodies.remove(&id);
        }
    }
}

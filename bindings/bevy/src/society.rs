//! The resource that holds the world.

use std::ops::{Deref, DerefMut};

use bevy_ecs::prelude::*;
use wherefore::Interest;
use wherefore_console::{Console, Reply};

use crate::bodies::Bodies;

/// A [`wherefore::World`], to which it dereferences. Insert it once its content has loaded.
#[derive(Resource)]
pub struct Society {
    /// Game seconds for each second of Bevy's [`Time`], from 0 up. By default 1; at 0 the game calls `advance` itself.
    pub pace: f64,
    /// The most tasks done in one frame, from 1 up; a task is one character's chat or check. By default 1,000. The
    /// rest wait for the next frame, so it never alters a result.
    pub budget: u64,
    pub(crate) world: wherefore::World,
    pub(crate) bodies: Bodies,
    console: Console,
}

impl Society {
    /// Subscribes to every kind of change. Call `subscribe` to turn off those that the game does not read.
    pub fn new(mut world: wherefore::World) -> Society {
        use Interest::{Dealings, Happenings, Knowledge, Plans, Quests, Relations};
        for interest in [Knowledge, Relations, Plans, Quests, Dealings, Happenings] {
            world.subscribe(interest, true);
        }
        Society { pace: 1.0, budget: 1000, world, bodies: Bodies::default(), console: Console::new() }
    }

    /// The Wherefore entity that a Bevy entity is [linked](crate::Link) to.
    pub fn linked(&self, body: Entity) -> Option<wherefore::Entity> {
        self.world.entity_by_id(self.bodies.id(body)?)
    }

    /// The Bevy entity that is [linked](crate::Link) to a Wherefore entity.
    pub fn body(&self, entity: wherefore::Entity) -> Option<Entity> {
        self.bodies.body(self.world.profile(entity).ok()?.id)
    }

    /// Runs one line of the console, which has no access to files. A comment has no reply.
    ///
    /// # Errors
    /// The command cannot be read, or is refused.
    pub fn run(&mut self, line: &str) -> Result<Option<Reply>, wherefore_console::Error> {
        self.console.run(&mut self.world, line)
    }
}

impl Deref for Society {
    type Target = wherefore::World;

    fn deref(&self) -> &wherefore::World {
        &self.world
    }
}

impl DerefMut for Society {
    fn deref_mut(&mut self) -> &mut wherefore::World {
        &mut self.world
    }
}

//! The node that stands for one character in a scene.

use godot::prelude::*;

use crate::world::{WORLD_GROUP, WhereforeWorld};

/// Links its parent to a character, and repeats that character's signals. Leaving the tree retires nobody.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub(crate) struct WhereforeCharacter {
    /// The character's id, read on entering the tree. If the world has no such character, it is added.
    #[export]
    id: GString,
    /// Left empty, it becomes the first `WhereforeWorld` in the tree.
    #[export]
    world: Option<Gd<WhereforeWorld>>,
    base: Base<Node>,
}

#[godot_api]
impl INode for WhereforeCharacter {
    fn ready(&mut self) {
        let first = || self.base().get_tree().get_first_node_in_group(WORLD_GROUP)?.try_cast().ok();
        self.world = self.world.clone().filter(Gd::is_instance_valid).or_else(first);
        match self.world.clone() {
            Some(mut world) => world.bind_mut().link(&self.id.to_string(), self.base().instance_id()),
            None => godot_error!("Wherefore: `{}` has no WhereforeWorld to live in", self.id),
        }
    }

    fn exit_tree(&mut self) {
        // So that it links again if it comes back.
        self.base_mut().request_ready();
    }
}

#[godot_api]
impl WhereforeCharacter {
    /// It has come to believe `news`. `teller` is empty for what it knows first-hand.
    #[signal]
    fn learned(news: i64, teller: GString);

    /// It has come to disbelieve `news`.
    #[signal]
    fn disbelieved(news: i64);

    /// Its relation to `target` has begun, changed or ended.
    #[signal]
    fn related(target: GString);

    /// It wants an action performed. Report back with `done` or `fail`.
    #[signal]
    fn wants(action: GString, roles: PackedStringArray, ticket: i64);

    /// Its plan has ended, or its standing goal has begun to wait.
    #[signal]
    fn plan_ended(successful: bool);

    /// It has a quest to offer that it did not have before.
    #[signal]
    fn quest_offered(quest: GString);

    /// A request to it from `taker` has been made or answered, or its promise has been given or has ended.
    #[signal]
    fn dealing_changed(taker: GString, news: i64, status: GString);

    /// As `WhereforeWorld.opinion`.
    #[func]
    fn opinion_of(&self, target: GString) -> f64 {
        self.in_world(|world, id| world.opinion(id, target))
    }

    /// As `WhereforeWorld.face`.
    #[func]
    fn face(&self) -> VarDictionary {
        self.in_world(WhereforeWorld::face)
    }

    /// As `WhereforeWorld.ask`.
    #[func]
    fn ask(&self, question: GString, #[opt(default = "")] by: GString) -> VarDictionary {
        self.in_world(|world, id| world.ask(id, question, by))
    }

    /// As `WhereforeWorld.questions`.
    #[func]
    fn questions(&self, #[opt(default = "")] by: GString) -> Array<VarDictionary> {
        self.in_world(|world, id| world.questions(id, by))
    }

    /// As `WhereforeWorld.done`.
    #[func]
    fn done(&self, ticket: i64) -> bool {
        self.in_world(|world, id| world.done(id, ticket))
    }

    /// As `WhereforeWorld.fail`.
    #[func]
    fn fail(&self, ticket: i64, #[opt(default = "")] because: GString) -> bool {
        self.in_world(|world, id| world.fail(id, ticket, because))
    }
}

impl WhereforeCharacter {
    fn in_world<T: Default>(&self, call: impl FnOnce(&mut WhereforeWorld, GString) -> T) -> T {
        let Some(mut world) = self.world.clone().filter(Gd::is_instance_valid) else {
            godot_error!("Wherefore: `{}` has no WhereforeWorld to live in", self.id);
            return T::default();
        };
        call(&mut world.bind_mut(), self.id.clone())
    }
}

#[godot_api(secondary)]
impl WhereforeWorld {
    /// The node in the tree that stands for a character, or null.
    #[func]
    fn character(&self, id: String) -> Option<Gd<WhereforeCharacter>> {
        self.node_of(&id)?.try_cast().ok()
    }
}

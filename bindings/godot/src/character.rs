//! The node that stands for one character in a scene.

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo};

use crate::conversion::string;
use crate::editor::WhereforeContent;
use crate::world::{WhereforeWorld, first_world, is_in_editor};

/// Links its parent to a character, and repeats that character's signals. Leaving the tree retires nobody.
///
/// Several nodes can stand for one character. One that comes while the character wants an action hears of that.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub(crate) struct WhereforeCharacter {
    /// The character's id, which may be changed at any time. If the world has no such character, it is added.
    #[export]
    #[var(set = set_id)]
    id: GString,
    /// It is meant not to be in the content, so its id is not warned of.
    #[export]
    is_new: bool,
    /// Left empty, it becomes the first `WhereforeWorld` in the tree.
    #[export]
    #[var(set = set_world)]
    world: Option<Gd<WhereforeWorld>>,
    /// The world that it is linked in.
    home: Option<Gd<WhereforeWorld>>,
    /// The rest of its scene is in the tree too.
    has_entered: bool,
    base: Base<Node>,
}

#[godot_api]
impl INode for WhereforeCharacter {
    // A script that extends the node replaces its `_ready`, but not its notifications.
    fn on_notification(&mut self, what: NodeNotification) {
        if matches!(what, NodeNotification::POST_ENTER_TREE | NodeNotification::EXIT_TREE) {
            self.has_entered = what == NodeNotification::POST_ENTER_TREE;
            self.link();
        }
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        if property.property_name == "id" && is_in_editor() {
            let ids = WhereforeContent::ids_in(self.world.clone(), &self.to_gd().upcast(), "character");
            property.hint_info =
                PropertyHintInfo { hint: PropertyHint::ENUM_SUGGESTION, hint_string: string(&ids.join(",")) };
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        if self.id.is_empty() {
            return [string("Pick an `id`.")].into();
        }
        let ids = WhereforeContent::ids_in(self.world.clone(), &self.to_gd().upcast(), "character");
        WhereforeContent::unless_among(if self.is_new { &[] } else { &ids }, "character", &self.id.to_string())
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

    /// Makes it stand for another character.
    #[func]
    fn set_id(&mut self, id: GString) {
        self.id = id;
        self.link();
    }

    /// Makes it live in another world.
    #[func]
    fn set_world(&mut self, world: Option<Gd<WhereforeWorld>>) {
        self.world = world;
        self.link();
    }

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
    /// A node with no id stands for nobody, as one that waits in a pool does.
    fn link(&mut self) {
        let (node, id) = (self.to_gd().upcast::<Node>(), self.id.to_string());
        if is_in_editor() {
            return self.base_mut().update_configuration_warnings();
        }
        if let Some(mut home) = self.home.take().filter(Gd::is_instance_valid) {
            home.bind_mut().links.remove(node.instance_id());
        }
        if !self.has_entered {
            return;
        }
        self.world = self.world.take().filter(Gd::is_instance_valid).or_else(|| first_world(&node));
        let Some(mut world) = self.world.clone() else {
            return godot_error!("Wherefore: `{id}` has no WhereforeWorld to live in");
        };
        if !id.is_empty() {
            if !self.is_new {
                world.bind().warn_of_slip(&id);
            }
            world.bind_mut().link(&id, node.instance_id());
            self.home = Some(world);
        }
    }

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
    /// The first node in the tree that stands for a character, or null.
    #[func]
    fn character(&self, id: String) -> Option<Gd<WhereforeCharacter>> {
        self.node_of(&id)?.try_cast().ok()
    }
}

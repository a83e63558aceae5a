//! The world node: its settings, its signals and its frame. The other files here each add one subject's calls.

mod cast;
mod dialogue;
mod events;
mod minds;
mod plans;
mod signals;
mod state;

use std::collections::HashMap;

use godot::prelude::*;
use wherefore::{Content, EntityDefinition, Interest, World};
use wherefore_console::Console;
use wherefore_inspector::Inspector;

use crate::character::WhereforeCharacter;
use crate::content;
use crate::conversion::{Result, duration};

pub(crate) const WORLD_GROUP: &str = "wherefore_worlds";

/// A society. It starts on entering the tree, and each frame moves game time on and emits what has changed.
///
/// A refused call changes nothing, logs an error, sets `last_error` and returns false, 0 or something empty.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub(crate) struct WhereforeWorld {
    /// Files, or folders of `.toml` and `.ftl` files, such as `res://society`.
    #[export]
    content: PackedStringArray,
    /// Decides every roll of chance.
    #[export]
    seed: i64,
    /// Game seconds for each second of play, from 0 up. At 0 the game calls `advance` itself.
    #[export(range = (0.0, 3600.0, 0.1, or_greater))]
    #[init(val = 1.0)]
    pace: f64,
    /// The most tasks done in one frame, from 1 up; a task is one character's chat or check. It never alters a result.
    #[export(range = (1.0, 100_000.0, 1.0, or_greater))]
    #[init(val = 1000)]
    budget: u32,
    /// Why the last call was refused, or empty if it was not.
    #[var(no_set)]
    last_error: GString,
    world: Option<World>,
    #[init(val = Console::new())]
    console: Console,
    inspector: Option<Inspector>,
    /// By id, since a load renumbers the entities.
    characters: HashMap<String, InstanceId>,
    /// Counts the starts and loads so far.
    era: u64,
    base: Base<Node>,
}

#[godot_api]
impl INode for WhereforeWorld {
    fn enter_tree(&mut self) {
        self.base_mut().add_to_group(WORLD_GROUP);
        if self.world.is_none() {
            self.start();
        }
    }

    #[func(gd_self)]
    fn process(mut this: Gd<Self>, delta: f64) {
        this.bind_mut().step(delta);
        signals::emit_changes(this);
    }
}

#[godot_api]
impl WhereforeWorld {
    /// `who` has come to believe `news`. `teller` is empty for what it knows first-hand.
    #[signal]
    fn learned(who: GString, news: i64, teller: GString);

    /// `who` has come to disbelieve `news`.
    #[signal]
    fn disbelieved(who: GString, news: i64);

    /// A relation that `who` has to `target` has begun, changed or ended.
    #[signal]
    fn related(who: GString, target: GString);

    /// `who` wants an action performed. Report back with `done` or `fail`.
    #[signal]
    fn wants(who: GString, action: GString, roles: PackedStringArray, ticket: i64);

    /// A plan has ended, or a standing goal has begun to wait.
    #[signal]
    fn plan_ended(who: GString, successful: bool);

    /// `who` has a quest to offer that it did not have before.
    #[signal]
    fn quest_offered(who: GString, quest: GString);

    /// For `goal`: it tries until it succeeds or runs out of ways.
    #[constant]
    const TERMS_ONCE: i32 = 0;

    /// For `goal`: when every way is shut it waits, and takes the goal up again when one opens.
    #[constant]
    const TERMS_STANDING: i32 = 1;

    /// For `goal`: it obeys whatever the goal's own `needs` say, and claims no motive.
    #[constant]
    const TERMS_FORCED: i32 = 2;

    /// Starts afresh from `content` and `seed`.
    #[func]
    fn start(&mut self) -> bool {
        self.begin(content::read(&self.content))
    }

    /// Starts afresh from `seed` and a dictionary of file names to their text or bytes.
    #[func]
    fn start_from(&mut self, files: AnyDictionary) -> bool {
        self.begin(content::from_dictionary(&files))
    }

    /// Lets game time pass, with no budget. The signals follow in the next frame.
    #[func]
    fn advance(&mut self, seconds: f64) -> bool {
        self.succeeds(|world| Ok(world.advance(duration("seconds", seconds)?)?))
    }

    /// Game seconds since the world began.
    #[func]
    fn now(&mut self) -> f64 {
        self.attempt(|world| Ok(world.now().milliseconds() as f64 / 1000.0))
    }

    /// The node in the tree that stands for a character, or null.
    #[func]
    fn character(&self, id: String) -> Option<Gd<WhereforeCharacter>> {
        let world = self.world.as_ref()?;
        let node = self.characters.get(world.profile(world.entity_by_id(&id)?).ok()?.id)?;
        Gd::<WhereforeCharacter>::try_from_instance_id(*node).ok().filter(|node| node.is_inside_tree())
    }
}

impl WhereforeWorld {
    fn step(&mut self, delta: f64) {
        let Some(world) = &mut self.world else { return };
        if let Some(inspector) = &mut self.inspector {
            inspector.poll(world);
        }
        let budget = self.budget.max(1).into();
        let advanced = duration("pace", self.pace)
            .and_then(|_| Ok(world.advance_within(duration("the frame's time", delta * self.pace)?, budget)?));
        if let Err(error) = advanced {
            godot_error!("Wherefore: {error}; game time is stopped");
            self.pace = 0.0;
        }
    }

    fn begin(&mut self, content: Result<Content>) -> bool {
        let world = content.and_then(|content| Ok(World::new(&content, self.seed.cast_unsigned())?));
        let Some(mut world) = self.noted(world) else { return false };
        for interest in [Interest::Knowledge, Interest::Relations, Interest::Plans, Interest::Quests] {
            world.subscribe(interest, true);
        }
        self.world = Some(world);
        self.link_again();
        true
    }

    pub(crate) fn link(&mut self, id: &str, node: InstanceId) {
        let known_as = self.attempt(|world| {
            let entity = world.entity_by_id(id).map_or_else(|| world.add(&EntityDefinition::character(id)), Ok)?;
            Ok(Some(world.profile(entity)?.id.to_owned()))
        });
        // Without a world yet, it is kept for when one starts.
        self.characters.insert(known_as.unwrap_or_else(|| id.to_owned()), node);
    }

    /// After a start or a load, nodes that are still in the tree stand for characters in the new state.
    fn link_again(&mut self) {
        self.era += 1;
        let mut characters: Vec<_> = self.characters.drain().collect();
        characters.sort_by(|one, other| one.0.cmp(&other.0));
        for (id, node) in characters {
            if Gd::<Node>::try_from_instance_id(node).is_ok_and(|node| node.is_inside_tree()) {
                self.link(&id, node);
            }
        }
    }

    fn noted<T>(&mut self, outcome: Result<T>) -> Option<T> {
        self.last_error = GString::new();
        outcome
            .inspect_err(|error| {
                godot_error!("Wherefore: {error}");
                self.last_error = error.to_string().as_str().into();
            })
            .ok()
    }

    /// Every call from a script runs in here. A refused one gives its type's default.
    fn attempt<T: Default>(&mut self, call: impl FnOnce(&mut World) -> Result<T>) -> T {
        let outcome = self.world.as_mut().ok_or_else(not_started).and_then(call);
        self.noted(outcome).unwrap_or_default()
    }

    fn succeeds(&mut self, call: impl FnOnce(&mut World) -> Result<()>) -> bool {
        self.attempt(|world| call(world).map(|()| true))
    }
}

fn not_started() -> Box<dyn std::error::Error> {
    "the world has not started: it is outside the tree, or its content has mistakes".into()
}

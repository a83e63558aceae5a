//! The world node: its settings, its signals and its state.

use crate::conversion::word_out;
use crate::generated::types::REFUSAL_WORDS;
use std::collections::HashMap;

use godot::prelude::*;
use wherefore::{Content, EntityDefinition, Interest, World};
use wherefore_console::Console;
use wherefore_inspector::Inspector;

use crate::content;
use crate::conversion::{Result, duration};
use crate::predicates::Predicates;

pub(crate) const WORLD_GROUP: &str = "wherefore_worlds";

/// A society. It starts on entering the tree, and each frame moves game time on and emits what has changed.
///
/// A refused call changes nothing, logs an error, sets `last_error` and returns false, 0 or something empty.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub(crate) struct WhereforeWorld {
    /// Files, or folders of `.toml` and `.ftl` files, such as `res://society`.
    #[export]
    pub(crate) content: PackedStringArray,
    /// Decides every roll of chance.
    #[export]
    seed: i64,
    /// Game seconds for each second of play, from 0 up. At 0 the game calls `advance` itself.
    #[export(range = (0.0, 3600.0, 0.1, or_greater))]
    #[init(val = 1.0)]
    pub(crate) pace: f64,
    /// The most tasks done in one frame, from 1 up; a task is one character's chat or check. It never alters a result.
    #[export(range = (1.0, 100_000.0, 1.0, or_greater))]
    #[init(val = 1000)]
    pub(crate) budget: u32,
    /// Why the last call was refused, or empty if it was not.
    #[var(no_set)]
    pub(crate) last_error: GString,
    /// Its exact cause, such as `not_heard`, where it is one that a game may want to handle. Otherwise it is empty.
    #[var(no_set)]
    last_refusal: GString,
    pub(crate) world: Option<World>,
    #[init(val = Console::new())]
    pub(crate) console: Console,
    pub(crate) inspector: Option<Inspector>,
    /// By id, since a load renumbers the entities.
    characters: HashMap<String, InstanceId>,
    pub(crate) predicates: Predicates,
    /// Counts the starts and loads so far.
    pub(crate) era: u64,
    base: Base<Node>,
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

    /// A request to `who` from `taker` has been made or answered, or a promise by `who` has been given or has ended.
    #[signal]
    fn dealing_changed(who: GString, taker: GString, news: i64, status: GString);

    /// An event has happened, on stage or off. A lie is none.
    #[signal]
    fn happened(news: i64);

    /// For `goal`: it tries until it succeeds or runs out of ways.
    #[constant]
    pub(crate) const TERMS_ONCE: i32 = 0;

    /// For `goal`: when every way is shut it waits, and takes the goal up again when one opens.
    #[constant]
    pub(crate) const TERMS_STANDING: i32 = 1;

    /// For `goal`: it obeys whatever the goal's own `needs` say, and claims no motive.
    #[constant]
    pub(crate) const TERMS_FORCED: i32 = 2;

    /// Starts afresh from `content` and `seed`.
    #[func]
    pub(crate) fn start(&mut self) -> bool {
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

    /// Lets conditions call the game's own code, as `distance(me, ?x) < 5`. It gets an entity as its id, and null for
    /// what is unset or unknown. It returns a number or a bool, and cannot call this node. Saves do not hold it.
    #[func]
    fn define(&mut self, name: String, predicate: Callable) -> bool {
        let world = self.world.as_mut().ok_or_else(not_started);
        let defined = world.and_then(|world| self.predicates.define(world, &name, predicate));
        self.noted(defined).is_some()
    }
}

impl WhereforeWorld {
    /// The node in the tree that stands for a character.
    pub(crate) fn node_of(&self, id: &str) -> Option<Gd<Node>> {
        let world = self.world.as_ref()?;
        let node = self.characters.get(world.profile(world.entity_by_id(id)?).ok()?.id)?;
        Gd::<Node>::try_from_instance_id(*node).ok().filter(|node| node.is_inside_tree())
    }

    fn begin(&mut self, content: Result<Content>) -> bool {
        let world = content.and_then(|content| Ok(World::new(&content, self.seed.cast_unsigned())?));
        let Some(world) = self.noted(world) else { return false };
        self.world = Some(world);
        self.adopt();
        true
    }

    /// Gives a new world what the node has had: its signals, its predicates and its characters.
    pub(crate) fn adopt(&mut self) {
        use Interest::{Dealings, History, Knowledge, Plans, Quests, Relations};
        let Some(world) = &mut self.world else { return };
        for interest in [Knowledge, Relations, Plans, Quests, Dealings, History] {
            world.subscribe(interest, true);
        }
        self.predicates.define_all(world);
        self.link_again();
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
    pub(crate) fn link_again(&mut self) {
        self.era += 1;
        let mut characters: Vec<_> = self.characters.drain().collect();
        characters.sort_by(|one, other| one.0.cmp(&other.0));
        for (id, node) in characters {
            if Gd::<Node>::try_from_instance_id(node).is_ok_and(|node| node.is_inside_tree()) {
                self.link(&id, node);
            }
        }
    }

    pub(crate) fn noted<T>(&mut self, outcome: Result<T>) -> Option<T> {
        (self.last_error, self.last_refusal) = Default::default();
        outcome
            .inspect_err(|error| {
                godot_error!("Wherefore: {error}");
                self.last_error = error.to_string().as_str().into();
                if let Some(refusal) = error.downcast_ref().and_then(wherefore::Error::refusal) {
                    self.last_refusal = word_out(&refusal, REFUSAL_WORDS);
                }
            })
            .ok()
    }

    /// Every call from a script runs in here. A refused one gives its type's default.
    pub(crate) fn attempt<T: Default>(&mut self, call: impl FnOnce(&mut World) -> Result<T>) -> T {
        let outcome = self.world.as_mut().ok_or_else(not_started).and_then(call);
        self.noted(outcome).unwrap_or_default()
    }

    pub(crate) fn succeeds(&mut self, call: impl FnOnce(&mut World) -> Result<()>) -> bool {
        self.attempt(|world| call(world).map(|()| true))
    }
}

pub(crate) fn not_started() -> Box<dyn std::error::Error> {
    "the world has not started: it is outside the tree, or its content has mistakes".into()
}

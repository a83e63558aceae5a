//! The world node: its settings, its signals and its state.

use godot::classes::{Engine, TranslationServer};
use godot::prelude::*;
use wherefore::syntax::suggest;
use wherefore::{Content, EntityDefinition, Interest, Sort, World};
use wherefore_console::Console;
use wherefore_inspector::Inspector;

use crate::content;
use crate::conversion::{Result, duration, word_out};
use crate::generated::types::REFUSAL_WORDS;
use crate::links::Links;
use crate::predicates::Predicates;

pub(crate) const WORLD_GROUP: &str = "wherefore_worlds";

/// A society. It starts on entering the tree, and each frame moves game time on and emits what has changed.
///
/// A refused call changes nothing, logs an error, sets `last_error` and returns false, 0 or something empty.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub(crate) struct WhereforeWorld {
    /// Files, or folders of `.toml` and `.ftl` files, such as `res://society`. The folders within those are read too.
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
    /// Speech is in the language of `TranslationServer`, where the content or Wherefore has it, and otherwise in English.
    #[export]
    #[init(val = true)]
    follow_locale: bool,
    /// In a debug build, serves the web inspector when the game starts, and prints its address.
    #[export]
    pub(crate) serve_inspector: bool,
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
    pub(crate) links: Links,
    /// What `content` was, if the world was started from other files than those.
    pub(crate) passed_over: Option<PackedStringArray>,
    /// The locale that was last followed, so that `set_language` holds until it changes.
    locale: GString,
    /// The era that `restarted` was last emitted for.
    pub(crate) announced_era: u64,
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

    /// The state has been replaced by a start, a load or a replay. It comes before that state's other signals.
    #[signal]
    fn restarted();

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
        self.begin(content::read(&self.content), None)
    }

    /// Starts afresh from `seed` and a dictionary of file names to their text or bytes.
    #[func]
    fn start_from(&mut self, files: AnyDictionary) -> bool {
        self.begin(content::from_dictionary(&files), Some(self.content.clone()))
    }

    /// The first world in the tree that `node` is in, or null.
    #[func]
    fn first_for(node: Gd<Node>) -> Option<Gd<WhereforeWorld>> {
        first_world(&node)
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
    /// The first node in the tree that stands for a character.
    pub(crate) fn node_of(&self, id: &str) -> Option<Gd<Node>> {
        let world = self.world.as_ref()?;
        self.links.of(world.profile(world.entity_by_id(id)?).ok()?.id).next()
    }

    fn begin(&mut self, content: Result<Content>, passed_over: Option<PackedStringArray>) -> bool {
        let world = content.and_then(|content| Ok(World::new(&content, self.seed.cast_unsigned())?));
        let Some(world) = self.noted(world) else { return false };
        (self.world, self.passed_over) = (Some(world), passed_over);
        self.adopt();
        true
    }

    /// Gives a new world what the node has had: its signals, its predicates and its characters.
    pub(crate) fn adopt(&mut self) {
        use Interest::{Dealings, Happenings, Knowledge, Plans, Quests, Relations};
        let Some(world) = &mut self.world else { return };
        for interest in [Knowledge, Relations, Plans, Quests, Dealings, Happenings] {
            world.subscribe(interest, true);
        }
        self.predicates.define_all(world);
        self.locale = GString::new();
        self.follow_locale();
        self.link_again();
    }

    pub(crate) fn follow_locale(&mut self) {
        let locale = TranslationServer::singleton().get_locale();
        let Some(world) = self.world.as_mut().filter(|_| self.follow_locale && locale != self.locale) else { return };
        if world.set_language(&locale.to_string().replace('_', "-")).is_err() {
            let _ = world.set_language("en");
        }
        self.locale = locale;
    }

    /// A character whose id is nearly another's is more likely a slip than someone new.
    pub(crate) fn warn_of_slip(&self, id: &str) {
        let Some(world) = self.world.as_ref().filter(|world| world.entity_by_id(id).is_none()) else { return };
        let profiles = world.entities().filter_map(|entity| world.profile(entity).ok());
        if let Some(near) = suggest(id, profiles.filter(|each| each.sort == Sort::Character).map(|each| each.id)) {
            godot_warn!("Wherefore: `{id}` is added as someone new; did you mean `{near}`? If not, set `is_new`");
        }
    }

    pub(crate) fn link(&mut self, id: &str, node: InstanceId) {
        let known_as = self.world.is_some().then(|| {
            self.attempt(|world| {
                let known = world.entity_by_id(id);
                let entity = known.map_or_else(|| world.add(&EntityDefinition::character(id)), Ok)?;
                Ok(Some(world.profile(entity)?.id.to_owned()))
            })
        });
        // Without a world yet, it is kept for when one starts.
        self.links.add(known_as.flatten().as_deref().unwrap_or(id), node);
    }

    /// After a start or a load, nodes that are still in the tree stand for characters in the new state.
    pub(crate) fn link_again(&mut self) {
        self.era += 1;
        for (id, node) in self.links.take() {
            self.link(&id, node);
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

pub(crate) fn first_world(node: &Gd<Node>) -> Option<Gd<WhereforeWorld>> {
    node.is_inside_tree().then(|| node.get_tree())?.get_first_node_in_group(WORLD_GROUP)?.try_cast().ok()
}

/// In the editor the nodes only describe themselves: nothing starts, links or moves on.
pub(crate) fn is_in_editor() -> bool {
    Engine::singleton().is_editor_hint()
}

pub(crate) fn not_started() -> Box<dyn std::error::Error> {
    "the world has not started: it is outside the tree, or its content has mistakes".into()
}

//! What the world node does each frame: move time on, and turn its changes into signals.

use godot::classes::Os;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use wherefore::{Change, Entity, World};

use crate::conversion::{duration, id, ids, news_out, string, word_out};
use crate::editor::WhereforeContent;
use crate::generated::types::DEALING_STATUS_WORDS;
use crate::world::{WORLD_GROUP, WhereforeWorld, is_in_editor};

/// In the node's tooltip. The Wherefore panel lists them all.
const MOST_WARNINGS: usize = 8;

#[godot_api]
impl INode for WhereforeWorld {
    // A script that extends the node replaces its `_enter_tree`, but not its notifications.
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::ENTER_TREE => self.enter(),
            NodeNotification::TRANSLATION_CHANGED => self.follow_locale(),
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        if self.content.is_empty() {
            return [string("`content` names no folder, so nobody lives here yet.")].into();
        }
        let problems = WhereforeContent::problems(self.content.clone());
        let described = problems.iter_shared().map(|problem| match &*problem.bind() {
            problem if problem.file.is_empty() => problem.message.clone(),
            problem => string(&format!("{}:{}: {}", problem.file, problem.line, problem.message)),
        });
        described.take(MOST_WARNINGS).collect()
    }

    #[func(gd_self)]
    fn process(mut this: Gd<Self>, delta: f64) {
        this.bind_mut().step(delta);
        emit_changes(this);
    }
}

impl WhereforeWorld {
    fn enter(&mut self) {
        self.base_mut().add_to_group(WORLD_GROUP);
        if self.world.is_none()
            && !is_in_editor()
            && self.start()
            && self.serve_inspector
            && Os::singleton().is_debug_build()
        {
            godot_print!("Wherefore's inspector is at {}", self.open_inspector(0, true));
        }
    }

    fn step(&mut self, delta: f64) {
        let Some(world) = &mut self.world else { return };
        if let Some(inspector) = &mut self.inspector {
            inspector.poll(world);
        }
        if is_in_editor() {
            return;
        }
        let budget = self.budget.max(1).into();
        let advanced = duration("pace", self.pace)
            .and_then(|_| Ok(world.advance_within(duration("the frame's time", delta * self.pace)?, budget)?));
        if let Err(error) = advanced {
            godot_error!("Wherefore: {error}; game time is stopped");
            self.pace = 0.0;
        }
    }
}

/// One change, as a signal.
struct Signal {
    name: &'static str,
    /// Whom it is about. Its nodes repeat it.
    who: Option<GString>,
    /// The others.
    arguments: Vec<Variant>,
}

fn wants(world: &World, who: Entity) -> Option<Signal> {
    let want = world.next(who).ok()??;
    let arguments = vslice![want.name, ids(world, want.roles), want.ticket.to_bits().cast_signed()].to_vec();
    Some(Signal { name: "wants", who: Some(id(world, who)), arguments })
}

fn signal(world: &World, change: Change) -> Option<Signal> {
    let (name, who, arguments) = match change {
        Change::Learned { who, news, teller, .. } => {
            ("learned", who, vslice![news_out(news), id(world, teller)].to_vec())
        }
        Change::Disbelieved { who, news, .. } => ("disbelieved", who, vslice![news_out(news)].to_vec()),
        Change::Related { who, target, .. } => ("related", who, vslice![id(world, target)].to_vec()),
        // The plan may have moved on since, and then there is nothing to perform.
        Change::Wants { who, ticket, .. } if world.next(who).ok()??.ticket == ticket => return wants(world, who),
        Change::PlanEnded { who, successful, .. } => ("plan_ended", who, vslice![successful].to_vec()),
        Change::Quest { who, quest, .. } => ("quest_offered", who, vslice![quest].to_vec()),
        Change::Dealing { giver, taker, news, status, .. } => {
            let status = word_out(&status, DEALING_STATUS_WORDS);
            ("dealing_changed", giver, vslice![id(world, taker), news_out(news), status].to_vec())
        }
        Change::Happened { news, .. } => {
            return Some(Signal { name: "happened", who: None, arguments: vslice![news_out(news)].to_vec() });
        }
        _ => return None,
    };
    Some(Signal { name, who: Some(id(world, who)), arguments })
}

/// One frame's signals. What a handler changes is emitted in the next, so that handlers cannot keep one going for ever.
///
/// The node is not borrowed while a handler runs, so the handler can call it, or even free it.
struct Emission {
    node: Gd<WhereforeWorld>,
    era: u64,
}

impl Emission {
    /// Nothing, once a handler has freed the node, loaded or started afresh.
    fn read<T>(&self, read: impl FnOnce(&WhereforeWorld, &World) -> Option<T>) -> Option<T> {
        let node = self.node.is_instance_valid().then(|| self.node.bind()).filter(|node| node.era == self.era)?;
        read(&node, node.world.as_ref()?)
    }

    fn repeat(&self, signal: &Signal, id: &str, mut character: Gd<Node>) {
        let linked = |node: &WhereforeWorld, _: &World| {
            node.links.stands_for(character.instance_id_unchecked(), id).then_some(())
        };
        if character.is_instance_valid() && self.read(linked).is_some() {
            character.emit_signal(signal.name, &signal.arguments);
        }
    }

    fn change(&mut self, change: Change) -> Option<()> {
        let signal = self.read(|_, world| signal(world, change))?;
        let id = signal.who.as_ref().map(GString::to_string).unwrap_or_default();
        let characters: Vec<_> = self.node.bind().links.of(&id).collect();
        let named = signal.who.iter().map(GString::to_variant).chain(signal.arguments.iter().cloned());
        self.node.emit_signal(signal.name, &named.collect::<Vec<_>>());
        characters.into_iter().for_each(|character| self.repeat(&signal, &id, character));
        Some(())
    }

    /// Tells a node that has just been linked what its character had already wanted of the game.
    fn catch_up(&self, id: &str, character: Gd<Node>, announced: &[Entity]) -> Option<()> {
        let signal = self.read(|_, world| {
            let who = world.entity_by_id(id).filter(|who| !announced.contains(who))?;
            let is_offstage = world.holds(&world.compile("me.control == offstage").ok()?, Some(who), None);
            wants(world, who).filter(|_| !is_offstage.unwrap_or(false))
        })?;
        self.repeat(&signal, id, character);
        Some(())
    }
}

fn emit_changes(node: Gd<WhereforeWorld>) {
    let era = node.bind().era;
    let mut emission = Emission { node, era };
    if std::mem::replace(&mut emission.node.bind_mut().announced_era, era) != era {
        emission.node.emit_signal("restarted", &[]);
    }
    if emission.read(|_, _| Some(())).is_none() {
        return;
    }
    let changes: Vec<_> = emission.node.bind_mut().world.iter_mut().flat_map(take_changes).collect();
    let newcomers = emission.node.bind_mut().links.take_newcomers();
    let mut announced = Vec::new();
    for change in changes {
        let planner = if let Change::Wants { who, .. } = change { Some(who) } else { None };
        announced.extend(emission.change(change).and(planner));
    }
    for (id, character) in newcomers {
        emission.catch_up(&id, character, &announced);
    }
}

fn take_changes(world: &mut World) -> Vec<Change> {
    world.take_warnings().iter().for_each(|warning| godot_warn!("Wherefore: {warning}"));
    world.drain().collect()
}

//! What the world node does each frame: move time on, and turn its changes into signals.

use godot::prelude::*;
use wherefore::{Change, World};

use crate::conversion::{duration, id, ids, news_out, word_out};
use crate::generated::types::DEALING_STATUS_WORDS;
use crate::world::{WORLD_GROUP, WhereforeWorld};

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
        emit_changes(this);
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
}

/// A signal's name, whom it is about, and its other arguments.
fn signal(world: &World, change: Change) -> Option<(&'static str, Option<GString>, Vec<Variant>)> {
    let (name, who, arguments) = match change {
        Change::Learned { who, news, teller, .. } => {
            ("learned", who, vslice![news_out(news), id(world, teller)].to_vec())
        }
        Change::Disbelieved { who, news, .. } => ("disbelieved", who, vslice![news_out(news)].to_vec()),
        Change::Related { who, target, .. } => ("related", who, vslice![id(world, target)].to_vec()),
        Change::Wants { who, ticket, .. } => {
            // The plan may have moved on since, and then there is nothing to perform.
            let want = world.next(who).ok()?.filter(|want| want.ticket == ticket)?;
            ("wants", who, vslice![want.name, ids(world, want.roles), ticket.to_bits().cast_signed()].to_vec())
        }
        Change::PlanEnded { who, successful, .. } => ("plan_ended", who, vslice![successful].to_vec()),
        Change::Quest { who, quest, .. } => ("quest_offered", who, vslice![quest].to_vec()),
        Change::Dealing { giver, taker, news, status, .. } => {
            let status = word_out(&status, DEALING_STATUS_WORDS);
            ("dealing_changed", giver, vslice![id(world, taker), news_out(news), status].to_vec())
        }
        Change::Happened { news, .. } => return Some(("happened", None, vslice![news_out(news)].to_vec())),
        _ => return None,
    };
    Some((name, Some(id(world, who)), arguments))
}

/// What a handler changes is emitted in the next frame, so that handlers cannot keep one frame going for ever.
///
/// The node is not borrowed while a handler runs, so the handler can call it, or even free it.
fn emit_changes(mut this: Gd<WhereforeWorld>) {
    let era = this.bind().era;
    let changes: Vec<_> = this.bind_mut().world.iter_mut().flat_map(take_changes).collect();
    // A handler that loads or starts afresh makes the rest stale.
    let is_current = |this: &Gd<WhereforeWorld>| this.is_instance_valid() && this.bind().era == era;
    for change in changes {
        let Some((name, who, arguments)) = this.bind().world.as_ref().and_then(|world| signal(world, change)) else {
            continue;
        };
        let character = who.as_ref().and_then(|who| this.bind().node_of(&who.to_string()));
        let named: Vec<_> = who.iter().map(GString::to_variant).chain(arguments.iter().cloned()).collect();
        this.emit_signal(name, &named);
        if let Some(mut character) = character.filter(|character| character.is_instance_valid() && is_current(&this)) {
            character.emit_signal(name, &arguments);
        }
        if !is_current(&this) {
            return;
        }
    }
}

fn take_changes(world: &mut World) -> Vec<Change> {
    world.take_warnings().iter().for_each(|warning| godot_warn!("Wherefore: {warning}"));
    world.drain().collect()
}

//! Turns the world's changes into signals.

use godot::prelude::*;
use wherefore::{Change, World};

use super::WhereforeWorld;
use crate::conversion::{id, ids, news_out};

/// A signal's name, whom it is about, and its other arguments.
fn signal(world: &World, change: Change) -> Option<(&'static str, GString, Vec<Variant>)> {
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
        _ => return None,
    };
    Some((name, id(world, who), arguments))
}

/// What a handler changes is emitted in the next frame, so that handlers cannot keep one frame going for ever.
///
/// The node is not borrowed while a handler runs, so the handler can call it, or even free it.
pub(super) fn emit_changes(mut this: Gd<WhereforeWorld>) {
    let era = this.bind().era;
    let changes: Vec<_> = this.bind_mut().world.iter_mut().flat_map(take_changes).collect();
    // A handler that loads or starts afresh makes the rest stale.
    let is_current = |this: &Gd<WhereforeWorld>| this.is_instance_valid() && this.bind().era == era;
    for change in changes {
        let Some((name, who, arguments)) = this.bind().world.as_ref().and_then(|world| signal(world, change)) else {
            continue;
        };
        let character = this.bind().character(who.to_string());
        this.emit_signal(name, &[&[who.to_variant()], arguments.as_slice()].concat());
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

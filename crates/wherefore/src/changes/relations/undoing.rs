//! Undoes what rules did to relations, tallies and attributes because of a belief that is held no more.

use super::perceptions::{add_milestone, find, remove, write};
use super::tallies;
use crate::changes::cast;
use crate::changes::update::Update;
use crate::ground::ids::{Entity, News};
use crate::ground::standing::Turn;
use crate::ground::value::Value;
use crate::state::cast::Edit;
use crate::state::perception::{Perception, is_same_change};
use crate::state::rule_memory::{Consequence, Undo};

/// What the game has since set otherwise stands.
pub(crate) fn undo(update: &mut Update<'_>, knower: Entity, cause: News) {
    let memory = update.state.mind(knower).rule_memory();
    if memory.latches().is_empty() && memory.consequences().is_empty() {
        return;
    }
    update.state.mind_mut(knower).rule_memory_mut().release_latches(|latch| latch.cause == Some(cause));
    let outer = update.cause.take();
    while let Some(Consequence { holder, undo, .. }) =
        update.state.mind_mut(knower).rule_memory_mut().take_consequence(cause)
    {
        match undo {
            Undo::Nudge { target, text, amount, time } => {
                let left = update.book.tally_rate(&text).left(time, update.now());
                tallies::add(update, holder, target, -amount * left, &text);
                update.state.mind_mut(holder).drop_spent_tallies(target);
            }
            Undo::Perception { before, after } => restore(update, holder, before, after),
            Undo::Set { key, before, after } => {
                if update.state.cast().record(holder).attributes.get(&key) == Some(&after) {
                    cast::change(
                        update,
                        holder,
                        &key,
                        before.map_or(Edit::Unset(key.clone()), |before| Edit::Attribute(key.clone(), before)),
                    );
                }
            }
            Undo::Increase { key, amount } => {
                // A bounty that has been paid off does not become a debt.
                if let Some(&Value::Number(now)) = update.state.cast().record(holder).attribute(&key, update.book) {
                    let back = if now >= 0.0 { amount.min(now) } else { amount };
                    let _ = cast::increase(update, holder, &key, -back);
                }
            }
        }
    }
    update.cause = outer;
}

fn restore(update: &mut Update<'_>, holder: Entity, before: Option<Perception>, after: Option<Perception>) {
    let Some(Perception { target, kind, .. }) = before.or(after) else { return };
    let root = update.book.relations[kind].root;
    if !is_same_change(find(update, holder, target, root), after) {
        return;
    }
    match before {
        Some(before) => {
            write(update, holder, before);
            add_milestone(update, holder, target, kind, Turn::Restored);
        }
        None => remove(update, holder, target, root),
    }
}

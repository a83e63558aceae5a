//! Dealing with someone keeps relations fresh, and makes strangers acquainted.

use super::perceptions::{self, add_milestone, remove, write};
use crate::changes::update::Update;
use crate::ground::ids::Entity;
use crate::ground::standing::Turn;
use crate::state::perception::{Perception, PerceptionFlags};

/// How strongly two people know each other after merely meeting.
const CASUAL_STRENGTH: f32 = 0.2;

/// Freshens the perceptions that agree with `tone`. With `meet`, it also makes strangers acquainted.
pub(crate) fn contact(update: &mut Update<'_>, one: Entity, other: Entity, tone: f32, meet: bool) {
    let (now, share) = (update.now(), update.book.settings.opinion.contact);
    let sides = [(one, other), (other, one)];
    for (holder, target) in sides {
        update.state.mind_mut(holder).freshen(target, tone, share, now);
    }
    let Some(kind) = update.book.meeting.filter(|_| meet) else { return };
    let held = sides.map(|(holder, target)| update.state.mind(holder).perceptions_of(target));
    // One side may have forgotten a mere acquaintance whom the other still knows.
    if held.iter().any(|perceptions| perceptions.iter().any(|held| !held.is_casual() || !held.is_valid())) {
        return;
    }
    let strangers = held.map(<[Perception]>::is_empty);
    let outer = update.cause.take();
    for ((holder, target), is_stranger) in sides.into_iter().zip(strangers) {
        if is_stranger {
            drop_oldest_acquaintance(update, holder);
            let casual = Perception {
                flags: PerceptionFlags::CASUAL,
                ..perceptions::new(update, target, kind, CASUAL_STRENGTH)
            };
            write(update, holder, casual);
        }
    }
    if strangers == [true, true] {
        add_milestone(update, one, other, kind, Turn::Began);
    }
    update.cause = outer;
}

/// Only the holder forgets. The other side has a cap of its own.
fn drop_oldest_acquaintance(update: &mut Update<'_>, holder: Entity) {
    let casual = || update.state.mind(holder).perceptions().iter().filter(|held| held.is_casual());
    if casual().count() >= update.book.settings.memory.acquaintances
        && let Some(oldest) = casual().min_by_key(|held| held.since).copied()
    {
        remove(update, holder, oldest.target, update.book.relations[oldest.kind].root);
    }
}

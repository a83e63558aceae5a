//! The feelings that a belief stirs.

use crate::changes::update::Update;
use crate::content::condition::Kind;
use crate::ground::definitions::Roles;
use crate::ground::ids::Entity;
use crate::ground::standing::Source;
use crate::reads::opinion::{care_for_target, deed_rate, each_deed};
use crate::state::feeling::{About, Feeling, FeelingFlags};
use crate::state::thought::Thought;

/// How a belief comes to a mind.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Arrival {
    /// It is the first thing that the mind knows of its actor.
    OfStranger,
    New,
    /// It only strengthens the feelings that still last.
    Again,
}

#[inline]
pub(crate) fn stir(update: &mut Update<'_>, me: Entity, thought: &Thought, roles: &[Entity], arrival: Arrival) {
    let Kind::Event(id) = thought.kind else { return };
    let (book, view) = (update.book, update.view(me));
    let kind = &book.events[id];
    if kind.stirs.is_empty() || thought.actor == me {
        return;
    }
    let mut force = kind.intensity * thought.scale * thought.certainty * care_for_target(&view, thought, kind);
    if arrival != Arrival::OfStranger {
        each_deed(&view, thought.actor, |deed, _, novelty| {
            if deed.event == thought.event {
                force *= novelty;
            }
        });
    }
    if force <= 0.0 {
        return;
    }
    // Old news stirs less. What one lived through long ago has been fading ever since.
    force *= deed_rate(thought, kind).left(thought.happened, thought.learned);
    let since = if matches!(thought.source, Source::Saw | Source::TookPart) { thought.happened } else { view.now };
    let mind = update.state.mind_mut(me);
    for stir in &kind.stirs {
        let subject = stir.role.and_then(|role| roles.get(role)?.known()).filter(|subject| *subject != me);
        let about = subject.map_or(About::event(thought.event), About::entity);
        let feeling = Feeling {
            cause: Some(thought.event),
            flags: FeelingFlags::STIRRED | FeelingFlags::OWN_OCCASION,
            ..Feeling::new(about, stir.emotion, (force * stir.strength).min(1.0), since)
        };
        if arrival == Arrival::Again {
            mind.strengthen(&feeling);
        } else {
            mind.add_feeling(book, feeling);
        }
    }
}

/// Ends what `gone` stirred. Later deeds of the same kind were dulled by it, and are felt again without it.
pub(crate) fn take_back(update: &mut Update<'_>, me: Entity, gone: &Thought) {
    update.state.mind_mut(me).take_back_feelings(gone.event);
    let view = update.view(me);
    let is_repeat = |held: &&Thought| {
        held.is_believed()
            && held.event > gone.event
            && (held.kind, held.actor, held.target) == (gone.kind, gone.actor, gone.target)
    };
    let repeats: Vec<(Thought, Roles)> =
        view.mind.thoughts().iter().filter(is_repeat).map(|held| (*held, view.roles(held).into())).collect();
    for (repeat, roles) in &repeats {
        stir(update, me, repeat, roles, Arrival::Again);
    }
}

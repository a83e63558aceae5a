//! Nudging an opinion.

use crate::changes::outbox::{Change, Interest};
use crate::changes::update::Update;
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::ground::numbers::EventId;
use crate::ground::vetting::{vet_text, within};
use crate::state::perception::Perception;
use crate::state::rule_memory::Undo;
use crate::state::tally::{Tally, TallyCause};

pub(crate) fn nudge(update: &mut Update<'_>, holder: Entity, target: Entity, amount: f32, because: &str) -> Result<()> {
    update.state.cast().vet_present(holder)?;
    update.state.cast().vet(target)?;
    within("the amount", amount, -2.0, 2.0)?;
    vet_text("the cause", because)?;
    let (amount, time) = (add(update, holder, target, amount, because), update.now());
    update.keep_undo(holder, || Undo::Nudge { target, text: because.to_owned(), amount, time });
    Ok(())
}

/// Returns how far the tally moved, which is less than `amount` at the end of its range.
pub(super) fn add(update: &mut Update<'_>, holder: Entity, target: Entity, amount: f32, because: &str) -> f32 {
    let (book, since) = (update.book, update.now());
    update.state.collect_texts();
    let cause = TallyCause::nudges(update.state.intern(because));
    let moved =
        update.state.add_to_tally(book, holder, Tally { since, target, cause, amount, rate: book.tally_rate(because) });
    update.recheck(holder, None);
    moved
}

/// Takes a share off each relation and each nudge against `doer` that rules gave `me` because of an event.
pub(crate) fn soften(update: &mut Update<'_>, me: Entity, doer: Entity, event: EventId, share: f32) {
    let is_grudge = |held: &&Perception| held.cause == Some(event) && held.is_valid() && held.polarity < 0.0;
    let grudges: Vec<Perception> =
        update.state.mind(me).perceptions_of(doer).iter().filter(is_grudge).copied().collect();
    for held in grudges {
        update.state.set_perception(update.book, me, Perception { strength: held.strength * (1.0 - share), ..held });
        update.outbox.announce(Interest::Relations, || Change::Related { who: me, target: doer });
    }
    if update.state.mind(me).rule_memory().consequences().is_empty() {
        return;
    }
    for (text, amount, time) in update.state.mind_mut(me).rule_memory_mut().lessen_nudges(event, me, doer, share) {
        let left = update.book.tally_rate(&text).left(time, update.now());
        add(update, me, doer, -amount * left, &text);
        update.state.mind_mut(me).drop_spent_tallies(doer);
    }
}

//! Nudging an opinion.

use crate::changes::update::Update;
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::ground::vetting::{vet_text, within};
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
    let moved = update
        .state
        .mind_mut(holder)
        .add_to_tally(book, Tally { since, target, cause, amount, rate: book.tally_rate(because) });
    update.recheck(holder, None);
    moved
}

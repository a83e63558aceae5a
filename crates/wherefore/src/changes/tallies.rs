//! Tallies: many small causes of one kind, in one row.

use super::run::Run;
use crate::content::rulebook::Rulebook;
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::ground::vetting::{vet_text, within};
use crate::state::mind::{Consequence, Mind, Undo};
use crate::state::texts::tally_rate;
use crate::state::tie::{Form, Tie};

pub(crate) fn nudge(run: &mut Run<'_>, holder: Entity, target: Entity, amount: f32, because: &str) -> Result<()> {
    run.state.cast.vet_present(holder)?;
    run.state.cast.vet(target)?;
    within("the amount", amount, -2.0, 2.0)?;
    vet_text("the cause", because)?;
    let amount = add_for(run, holder, target, amount, because);
    if let Some((knower, cause)) = run.cause {
        let undo = Undo::Nudge { target, text: because.to_owned(), amount, time: run.now() };
        run.state.mind_mut(knower).rare_mut().consequences.push(Consequence { cause, holder, undo });
    }
    Ok(())
}

/// Returns how far the tally moved, which is less than `amount` at the end of its range.
pub(super) fn add_for(run: &mut Run<'_>, holder: Entity, target: Entity, amount: f32, because: &str) -> f32 {
    run.state.texts.collect(&run.state.minds);
    let blank =
        Tie::tally(Form::Tally, target, run.state.texts.intern(because), 0, tally_rate(run.book, because), run.now());
    let moved = add(run.state.mind_mut(holder), run.book, blank, amount);
    run.touch(holder, None);
    moved
}

/// Adds to the tally that is like `blank`. Folded deeds of opposite signs are kept apart.
pub(super) fn add(mind: &mut Mind, book: &Rulebook, blank: Tie, amount: f32) -> f32 {
    let now = blank.since;
    let is_alike = |tie: &Tie| {
        (tie.form, tie.cause, tie.kind, tie.flags) == (blank.form, blank.cause, blank.kind, blank.flags)
            && (tie.form == Form::Tally || (tie.strength < 0.0) == (amount < 0.0))
    };
    let position = match mind.tie_range(blank.target).find(|position| is_alike(&mind.ties[*position])) {
        Some(position) => position,
        None if amount == 0.0 => return 0.0,
        None => {
            make_room(mind, book, &blank);
            mind.add_tie(blank)
        }
    };
    let tally = &mut mind.ties[position];
    let before = tally.strength_at(now);
    tally.add(amount, now);
    tally.strength - before
}

/// At the cap, the faintest tally goes.
fn make_room(mind: &mut Mind, book: &Rulebook, blank: &Tie) {
    let cap = book.settings.memory.tallies;
    let tallies = || mind.ties.iter().zip(0..).filter(|(tie, _)| tie.form != Form::Perception);
    if mind.ties.len() >= cap && tallies().count() >= cap {
        let sizes = tallies().map(|(tie, position)| (tie.strength_at(blank.since).abs(), position));
        if let Some((_, faintest)) = sizes.min_by(|one, other| one.0.total_cmp(&other.0)) {
            mind.ties.remove(faintest);
        }
    }
}

//! The reason that is given for a refusal, and how the one refused repeats it.

use crate::answers::phrasing::{NOTABLE, Phrasing};
use crate::answers::reply::Reply;
use crate::ground::meaning::{Argument, Line};
use crate::ground::standing::Source;
use crate::state::dealings::Dealing;
use crate::state::reason::{Basis, Belief, ChoiceReason, DealingReason, Fact, OpinionReason, Weighted};

/// A reason of my own is given if it is at least this share of the weightiest.
const WORTH_GIVING: f32 = 0.15;

/// The reason against that I would give this listener, with nothing in it that I keep to myself.
///
/// One of my own says more than that the thing is a bother, so it comes first if it weighs enough.
pub(crate) fn sayable(reply: &Reply<'_>, reasons: &[Weighted]) -> Option<Weighted> {
    let is_cost = |entry: &&Weighted| entry.cause == ChoiceReason::Dealing(DealingReason::Cost);
    let against = || reasons.iter().filter(|entry| entry.amount < 0.0);
    let most = against().next()?.amount;
    let has_words = |entry: &&Weighted| entry.cause != ChoiceReason::Fact(Fact::Circumstance);
    let mut own = against().filter(has_words).filter(|entry| !is_cost(entry) && entry.amount <= WORTH_GIVING * most);
    let own = own.find_map(|entry| Some(Weighted { amount: entry.amount, cause: in_the_open(reply, &entry.cause)? }));
    // What has no words of its own is put down to the trouble, unless it is why the thing cannot be done.
    let wordless = || against().find(|entry| !has_words(entry)).cloned();
    let grievance = || reasons.iter().find_map(|entry| grievance(reply, entry));
    own.or_else(grievance).or_else(|| against().find(is_cost).cloned()).or_else(wordless)
}

/// A wrong that counted against it, though the opinion that it is a part of counted for it.
fn grievance(reply: &Reply<'_>, entry: &Weighted) -> Option<Weighted> {
    let ChoiceReason::Opinion { of, value, entries } = &entry.cause else { return None };
    let is_wrong = |ground: &&Weighted<OpinionReason>| {
        ground.amount <= -NOTABLE && ground.cause.basis.deed().is_some() && reply.may_say(&ground.cause)
    };
    let wrong = entries.iter().find(is_wrong).filter(|_| entry.amount > 0.0 && *value > 0.0)?;
    let cause = ChoiceReason::Opinion { of: *of, value: wrong.amount, entries: vec![wrong.clone()] };
    Some(Weighted { amount: wrong.amount, cause })
}

fn in_the_open(reply: &Reply<'_>, cause: &ChoiceReason) -> Option<ChoiceReason> {
    let is_open = cause.beliefs().iter().all(|belief| reply.may_tell(belief.news.event));
    match cause {
        ChoiceReason::Limit | ChoiceReason::Whim => None,
        ChoiceReason::Opinion { of, value, entries } => {
            let leaning =
                || entries.iter().filter(|entry| entry.amount * value > 0.0 && entry.cause.basis != Basis::Limit);
            // What someone has done says more than the company that they keep.
            let open = || leaning().filter(|entry| reply.may_say(&entry.cause));
            let is_deed = |entry: &&Weighted<OpinionReason>| {
                entry.cause.through.is_none() && entry.cause.basis.deed().is_some() && entry.amount.abs() >= NOTABLE
            };
            let ground = open().find(is_deed).or_else(|| open().next());
            let said = ChoiceReason::Opinion { of: *of, value: *value, entries: ground.into_iter().cloned().collect() };
            (ground.is_some() || leaning().next().is_none()).then_some(said)
        }
        ChoiceReason::Fact(Fact::Relation { kind, from, to, holds: true }) if reply.hides_tie(*kind, *from, *to) => {
            None
        }
        _ => is_open.then(|| cause.clone()),
    }
}

/// "He says he doesn't have it", from the row of the one who was refused.
pub(in crate::answers) fn reported(reply: &Reply<'_>, row: &Dealing) -> Option<Line> {
    if !row.words.is_empty() {
        return Some(Line::new("their-words").with("who", row.giver).with("text", Argument::Text(row.words.clone())));
    }
    let mut said = row.reasons.first()?.clone();
    if said.cause == ChoiceReason::Dealing(DealingReason::Cost) || row.threat.is_some() {
        return Some(Line::new("no-real-reason").with("who", row.giver));
    }
    if !said.cause.beliefs().iter().all(|belief| reply.may_tell(belief.news.event)) {
        return None;
    }
    for belief in sourced(&mut said.cause) {
        (belief.source, belief.teller) = (Source::TookPart, None);
    }
    // The reason is the other's, but it is put together from nothing but what I know.
    let mut theirs = reply.view;
    theirs.me = row.giver;
    Some(Line::new("their-reason").with("who", row.giver).with("reason", Phrasing::narrated(theirs).cause(&said)))
}

/// The beliefs whose source would be named, though it was never said.
fn sourced(cause: &mut ChoiceReason) -> Vec<&mut Belief> {
    match cause {
        ChoiceReason::Feeling { because: Some(belief), .. }
        | ChoiceReason::Fact(Fact::Knows(belief))
        | ChoiceReason::Dealing(DealingReason::Unreliable(belief)) => vec![belief],
        ChoiceReason::Opinion { entries, .. } => entries
            .iter_mut()
            .filter_map(|entry| match &mut entry.cause.basis {
                Basis::Deed(belief) | Basis::Judged(belief, _) | Basis::Perception { because: Some(belief), .. } => {
                    Some(&mut **belief)
                }
                _ => None,
            })
            .collect(),
        _ => Vec::new(),
    }
}

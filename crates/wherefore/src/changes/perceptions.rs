//! Writes one side of a relation, keeps the indexes in step, and undoes what a disproved rumour led to.

use super::outbox::{Change, Interest};
use super::run::Run;
use super::{feelings, tallies};
use crate::content::rulebook::Rulebook;
use crate::ground::fading::Rate;
use crate::ground::ids::{Entity, News, Sort};
use crate::state::State;
use crate::state::mind::{Consequence, Undo};
use crate::state::relations::{Description, Milestone, Turn, key};
use crate::state::texts::tally_rate;
use crate::state::tie::{Form, Tie, TieFlags};

pub(super) fn find(run: &Run<'_>, holder: Entity, target: Entity, root: u16) -> Option<Tie> {
    run.state.mind(holder).perceptions_of(target).find(|tie| run.book.relations[tie.kind].root == root).copied()
}

/// Works out what a perception has from content and from its description: its fading, its polarity, and whether it joins.
fn derive(book: &Rulebook, state: &State, holder: Entity, tie: &mut Tie) {
    let kind = &book.relations[tie.kind];
    let regularity =
        state.relations.descriptions.get(&key(holder, tie.target, kind.root)).map_or(0.0, |found| found.regularity);
    let still = tie.flags.has(TieFlags::PINNED | TieFlags::ENDED) || state.cast.record(holder).sort == Sort::Group;
    tie.rate = if still {
        Rate::NEVER
    } else {
        Rate(kind.rate.0 / (1.0 + (book.settings.opinion.regularity - 1.0) * regularity))
    };
    if !tie.flags.has(TieFlags::OWN_POLARITY | TieFlags::CASUAL) || tie.flags.has(TieFlags::REVERSE) {
        tie.polarity = kind.polarity[usize::from(tie.flags.has(TieFlags::REVERSE))];
    }
    tie.flags.set(TieFlags::JOINS, kind.joins && !tie.flags.has(TieFlags::REVERSE));
}

/// Saves leave out what `derive` works out, and the indexes that follow from it.
pub(super) fn derive_all(book: &Rulebook, state: &mut State) {
    for holder in state.cast.entities() {
        let mut ties = std::mem::take(&mut state.mind_mut(holder).ties);
        for tie in ties.iter_mut().filter(|tie| tie.form == Form::Perception) {
            derive(book, state, holder, tie);
            state.relations.set_holder(holder, tie.target, true);
        }
        for ties in
            ties.chunk_by(|one, other| one.target == other.target).filter(|ties| ties.iter().any(Tie::is_membership))
        {
            state.cast.mark_joined(holder, ties[0].target);
            state.relations.set_joined(holder, ties[0].target, ties);
        }
        state.mind_mut(holder).ties = ties;
    }
}

/// Puts `after` in the place of the holder's perception under `root`. `None` removes it.
pub(super) fn write(run: &mut Run<'_>, holder: Entity, target: Entity, root: u16, mut after: Option<Tie>) {
    if let Some(tie) = &mut after {
        derive(run.book, run.state, holder, tie);
    }
    let book = run.book;
    let mind = run.state.mind_mut(holder);
    let is_it = |tie: &Tie| tie.form == Form::Perception && book.relations[tie.kind].root == root;
    let position = mind.tie_range(target).find(|position| is_it(&mind.ties[*position]));
    let before = position.map(|position| mind.ties[position]);
    match (position, after) {
        (Some(position), Some(tie)) => mind.ties[position] = tie,
        (Some(position), None) => drop(mind.ties.remove(position)),
        (None, Some(tie)) => drop(mind.add_tie(tie)),
        (None, None) => return,
    }
    let (holds, is_member) =
        (mind.perceptions_of(target).next().is_some(), mind.ties_to(target).iter().any(Tie::is_membership));
    run.state.relations.set_holder(holder, target, holds);
    if is_member || before.as_ref().is_some_and(Tie::is_membership) {
        run.state.relations.set_joined(holder, target, run.state.minds[holder.index()].ties_to(target));
    }
    if is_member {
        run.state.cast.mark_joined(holder, target);
        feelings::schedule_merge(run);
    } else {
        feelings::leave_thoughts(run, holder, |group, _| group == target);
    }
    if after.is_none() && find(run, target, holder, root).is_none() {
        run.state.relations.descriptions.remove(&key(holder, target, root));
    }
    if let Some((knower, cause)) = run.cause {
        let undo = Undo::Perception { before, after };
        run.state.mind_mut(knower).rare_mut().consequences.push(Consequence { cause, holder, undo });
    }
    run.outbox.announce(Interest::Relations, || Change::Related { who: holder, target });
    touch_those_concerned(run, holder, target, [before, after].iter().flatten().any(Tie::is_membership));
}

fn touch_those_concerned(run: &mut Run<'_>, holder: Entity, target: Entity, membership: bool) {
    run.touch(holder, None);
    run.touch(target, None);
    let triggers = &run.book.triggers;
    // A stance or a membership moves the opinions of people who are no party to it.
    let far_reaching = membership || run.state.cast.record(holder).sort == Sort::Group;
    if triggers.rules_read_relations || (far_reaching && !triggers.watching.is_empty()) {
        run.touch_neighbours(holder);
        if run.state.cast.record(target).sort != Sort::Group {
            run.touch_neighbours(target);
        }
    }
    if triggers.plans_read_relations {
        run.touch_planners();
    }
}

/// The description of the pair, which begins now if they had none.
pub(super) fn describe<'r>(run: &'r mut Run<'_>, one: Entity, other: Entity, root: u16) -> &'r mut Description {
    let since = run.now();
    run.state
        .relations
        .descriptions
        .entry(key(one, other, root))
        .or_insert_with(|| Description { since, ..Description::default() })
}

pub(super) fn add_milestone(run: &mut Run<'_>, by: Entity, other: Entity, kind: u16, turn: Turn) {
    let (time, cap, root) = (run.now(), run.book.settings.memory.relation_history, run.book.relations[kind].root);
    let history = &mut describe(run, by, other, root).history;
    if history.len() >= cap {
        // How it began is worth more than what came second.
        history.drain(usize::from(cap > 1)..history.len() + usize::from(cap > 1) + 1 - cap);
    }
    history.reserve_exact(1);
    history.push(Milestone { time, by, kind, turn });
}

/// Whether two ties are the work of one and the same change. Contact moves `since`, so that is left out.
fn is_same(one: Option<Tie>, other: Option<Tie>) -> bool {
    let essence = |tie: Tie| {
        (
            tie.target,
            tie.kind,
            tie.cause,
            tie.flags.has(TieFlags::OWN_POLARITY).then_some(tie.polarity),
            tie.flags.has(TieFlags::ENDED),
        )
    };
    one.map(essence) == other.map(essence)
}

/// Undoes what rules did because `knower` believed `cause`, unless the game has since set it otherwise.
pub(super) fn undo(run: &mut Run<'_>, knower: Entity, cause: News) {
    let outer = run.cause.take();
    while let Some(position) =
        run.state.mind(knower).list(|rare| &rare.consequences).iter().rposition(|done| done.cause == cause)
    {
        let all = &mut run.state.mind_mut(knower).rare_mut().consequences;
        let Consequence { holder, undo, .. } = all.remove(position);
        match undo {
            Undo::Nudge { target, text, amount, time } => {
                let left = tally_rate(run.book, &text).left(time, run.now());
                tallies::add_for(run, holder, target, -amount * left, &text);
                // Rounding leaves a trace, which would show as a reason.
                let is_trace = |tie: &Tie| tie.target == target && tie.form == Form::Tally && tie.strength.abs() < 1e-6;
                run.state.mind_mut(holder).ties.retain(|tie| !is_trace(tie));
            }
            Undo::Perception { before, after } => {
                // If another rumour has built on this change, it inherits what there was before.
                let heir = all[position..].iter_mut().find_map(|later| match &mut later.undo {
                    Undo::Perception { before: theirs, .. }
                        if later.holder == holder && after.is_some() && is_same(*theirs, after) =>
                    {
                        Some(theirs)
                    }
                    _ => None,
                });
                match heir {
                    Some(theirs) => *theirs = before,
                    None => restore(run, holder, before, after),
                }
            }
        }
    }
    run.cause = outer;
}

fn restore(run: &mut Run<'_>, holder: Entity, before: Option<Tie>, after: Option<Tie>) {
    let Some(Tie { target, kind, .. }) = before.or(after) else { return };
    let root = run.book.relations[kind].root;
    if is_same(find(run, holder, target, root), after) {
        if before.is_some() {
            add_milestone(run, holder, target, kind, Turn::Restored);
        }
        write(run, holder, target, root, before);
    }
}

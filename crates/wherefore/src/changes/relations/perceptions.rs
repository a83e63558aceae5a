//! Writes one side of a relation, and tells those whom it concerns.

use crate::changes::feelings::schedule_merge;
use crate::changes::group_rules;
use crate::changes::outbox::{Change, Interest, Job};
use crate::changes::update::Update;
use crate::ground::fading::Rate;
use crate::ground::ids::{Entity, Sort};
use crate::ground::numbers::RelationId;
use crate::ground::standing::Turn;
use crate::state::perception::{Perception, PerceptionFlags};
use crate::state::relations::{Description, Milestone, Pair};
use crate::state::rule_memory::Undo;

pub(super) fn find(update: &Update<'_>, holder: Entity, target: Entity, root: RelationId) -> Option<Perception> {
    update.state.mind(holder).perception(update.book, target, root)
}

/// A perception that begins now, with no polarity or flags yet.
pub(super) fn new(update: &Update<'_>, target: Entity, kind: RelationId, strength: f32) -> Perception {
    let cause = update.cause.map(|(_, news)| news.event);
    Perception {
        since: update.now(),
        target,
        cause,
        strength,
        polarity: 0.0,
        rate: Rate::NEVER,
        kind,
        flags: PerceptionFlags::empty(),
    }
}

/// Puts `perception` in the place of the holder's one of that target and top-level kind.
pub(super) fn write(update: &mut Update<'_>, holder: Entity, perception: Perception) {
    let before = update.state.set_perception(update.book, holder, perception);
    let after = find(update, holder, perception.target, update.book.relations[perception.kind].root);
    follow(update, holder, perception.target, before, after);
}

pub(super) fn remove(update: &mut Update<'_>, holder: Entity, target: Entity, root: RelationId) {
    if let Some(before) = update.state.remove_perception(update.book, holder, target, root) {
        follow(update, holder, target, Some(before), None);
    }
}

fn follow(
    update: &mut Update<'_>,
    holder: Entity,
    target: Entity,
    before: Option<Perception>,
    after: Option<Perception>,
) {
    let [was_member, is_member] = [before, after].map(|held| held.is_some_and(|held| held.is_membership()));
    if is_member {
        schedule_merge(update);
    }
    if was_member && !is_member {
        group_rules::on_leaving(update, holder, Some(target));
    } else if is_member && !was_member && update.book.triggers.by_groups {
        update.queue(Job::Joined(holder));
    }
    update.keep_undo(holder, || Undo::Perception { before, after });
    update.outbox.announce(Interest::Relations, || Change::Related { who: holder, target });
    update.recheck(holder, None);
    update.recheck(target, None);
    let triggers = &update.book.triggers;
    let [by_group, of_group] = [holder, target].map(|side| update.state.cast().record(side).sort == Sort::Group);
    let is_read = before.iter().chain(&after).any(|held| triggers.rules_read(&update.book.relations[held.kind]));
    // A stance or a membership moves the opinions of people who are no party to it.
    if is_read || ((was_member || is_member || by_group) && !triggers.watching.is_empty()) {
        update.recheck_neighbours(holder);
        if !of_group {
            update.recheck_neighbours(target);
        }
    }
    if let Some(searching) = &triggers.plan_relations {
        update.recheck_planners(&[holder, target], searching);
    }
}

pub(super) fn add_milestone(update: &mut Update<'_>, by: Entity, other: Entity, kind: RelationId, turn: Turn) {
    let (book, time) = (update.book, update.now());
    let cap = book.settings.memory.relation_history;
    update.state.describe(book, Pair::new(by, other, book.relations[kind].root), |Description { history, .. }| {
        if history.len() >= cap {
            // How it began is worth more than what came second.
            let kept = usize::from(cap > 1);
            history.drain(kept..history.len() + kept + 1 - cap);
        }
        history.reserve_exact(1);
        history.push(Milestone { time, by, kind, turn });
    });
}

//! Rules that a group runs once for all its members, and undoes when none of them believes the news any more.

use super::outbox::Job;
use super::relations::undoing;
use super::rules;
use super::update::Update;
use crate::content::condition::{Bindings, bind};
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::numbers::{EventId, RuleId};
use crate::reads::query::Story;
use crate::reads::reputation::members;
use crate::reads::view::climb;
use crate::state::rule_memory::Latch;
use crate::state::thought::{Thought, ThoughtFlags};

fn groups(update: &Update<'_>, member: Entity) -> impl Iterator<Item = Entity> + use<> {
    let found = climb(member, |from, visit| {
        for joined in update.state.relations().joined(from) {
            visit(joined.kind, joined.group);
        }
    });
    found.into_iter().map(|membership| membership.group)
}

/// How a member's belief fits a rule. A member does not bring its own hidden misdeed before the group.
fn fit(
    update: &Update<'_>,
    rule: RuleId,
    group: Entity,
    member: Entity,
    event: EventId,
) -> Option<(Thought, Bindings)> {
    let view = update.view(member);
    let held = view
        .known()
        .belief(event)
        .filter(|held| !(held.actor == member && held.flags.contains(ThoughtFlags::SECRET)))?;
    let bindings = update.solver(Some(member)).fit(
        update.book.rules[rule].on.as_ref()?,
        Story::of(&held, &view.copy_roles(&held)),
        bind(group, &[]),
    )?;
    Some((held, bindings))
}

fn row(update: &Update<'_>, rule: RuleId, bindings: &Bindings) -> Roles {
    update.book.rules[rule].latched_slots().iter().map(|slot| bindings[usize::from(*slot)]).collect()
}

/// Runs a group's rule for what `member` believes of an event, unless it has run for that.
pub(super) fn on_learning(update: &mut Update<'_>, rule: RuleId, member: Entity, event: EventId) {
    let cast = update.state.cast();
    let named = update.book.rules[rule].group.as_deref().and_then(|id| cast.get(id));
    let is_there = |group: &Entity| cast.record(*group).sort == Sort::Group && !cast.record(*group).retired;
    let Some(group) = named.filter(is_there).filter(|group| groups(update, member).any(|own| own == *group)) else {
        return;
    };
    let Some((held, bindings)) = fit(update, rule, group, member, event) else { return };
    let row = row(update, rule, &bindings);
    let is_same =
        |latch: &Latch| latch.rule == rule && latch.row == row && latch.cause.is_some_and(|news| news.event == event);
    if update.state.mind(group).rule_memory().latches().iter().any(is_same) {
        return;
    }
    let_forgotten_stand(update, group);
    update.state.mind_mut(group).rule_memory_mut().add_latch(Latch {
        rule,
        row,
        cause: Some(held.news()),
        is_of_group: true,
    });
    rules::run(update, rule, &bindings, held.news());
}

/// What was done for news that every member has forgotten can no longer be undone, so it need not be kept. This looks
/// each time that as many have been added as a mind holds thoughts.
fn let_forgotten_stand(update: &mut Update<'_>, group: Entity) {
    let latches = update.state.mind(group).rule_memory().latches();
    if latches.is_empty() || !latches.len().is_multiple_of(update.book.settings.memory.thoughts) {
        return;
    }
    let members = members(update.state, group);
    let is_forgotten = |event: &EventId| members.iter().all(|member| !update.state.mind(*member).has_heard_of(*event));
    let forgotten: Vec<EventId> =
        latches.iter().filter_map(|latch| Some(latch.cause?.event)).filter(is_forgotten).collect();
    let memory = update.state.mind_mut(group).rule_memory_mut();
    memory.release_latches(|latch| latch.cause.is_some_and(|news| forgotten.contains(&news.event)));
    for event in forgotten {
        memory.forget(event);
    }
}

pub(super) fn on_joining(update: &mut Update<'_>, member: Entity) {
    if !update.state.cast().is_active(member) {
        return;
    }
    let believed: Vec<Thought> = update.state.known(member).all().filter(|held| held.is_believed()).collect();
    for held in believed {
        for &rule in update.book.triggers.on(held.kind) {
            on_learning(update, rule, member, held.event);
        }
    }
}

/// `member` has given up its belief in an event.
#[inline]
pub(super) fn on_doubting(update: &mut Update<'_>, member: Entity, event: EventId) {
    if update.book.triggers.by_groups {
        for group in groups(update, member) {
            update.queue(Job::Review(group, event));
        }
    }
}

/// `member` has left `group`, or has been retired. Its groups may have lost the last who believed something.
pub(super) fn on_leaving(update: &mut Update<'_>, member: Entity, group: Option<Entity>) {
    if !update.book.triggers.by_groups {
        return;
    }
    let events: Vec<EventId> =
        update.state.known(member).all().filter(|held| held.is_believed()).map(|held| held.event).collect();
    for group in group.into_iter().chain(groups(update, group.unwrap_or(member))) {
        for &event in &events {
            if update.state.mind(group).answers_for(event) {
                update.queue(Job::Review(group, event));
            }
        }
    }
}

pub(super) fn review(update: &mut Update<'_>, group: Entity, event: EventId) {
    let is_of_event = |latch: &&Latch| latch.is_of_group && latch.cause.is_some_and(|news| news.event == event);
    let latches: Vec<&Latch> = update.state.mind(group).rule_memory().latches().iter().filter(is_of_event).collect();
    if latches.is_empty() {
        return;
    }
    let mut believers = members(update.state, group);
    believers.retain(|member| update.state.known(*member).belief(event).is_some());
    let is_upheld = |latch: &Latch| {
        let mut fitting = believers.iter().filter_map(|member| fit(update, latch.rule, group, *member, event));
        fitting.any(|(_, bindings)| row(update, latch.rule, &bindings) == latch.row)
    };
    let fallen: Vec<News> = latches.iter().filter(|latch| !is_upheld(latch)).filter_map(|latch| latch.cause).collect();
    let rules: Vec<RuleId> = latches.iter().map(|latch| latch.rule).collect();
    for news in &fallen {
        undoing::undo(update, group, *news);
    }
    // All that one version set off is undone together, so a rule that another version still upholds runs again.
    for rule in rules.into_iter().filter(|_| !fallen.is_empty()) {
        for member in &believers {
            on_learning(update, rule, *member, event);
        }
    }
}

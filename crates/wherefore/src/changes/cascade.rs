//! Runs the rules and plans that a change has set off, and those that they set off in turn, up to a limit.

use super::knowledge::weighing::reweigh;
use super::outbox::Job;
use super::update::Update;
use super::{dealings, group_rules, life, offers, plans, rules};
use crate::ground::ids::{Entity, News};

#[inline]
pub(crate) fn settle(update: &mut Update<'_>) {
    reweigh(update);
    let outbox = &update.outbox;
    if !(outbox.jobs.is_empty()
        && outbox.growing.is_empty()
        && outbox.finished.is_empty()
        && outbox.thinking.is_empty()
        && outbox.quest_givers.is_empty())
    {
        run_jobs(update);
    }
}

fn run_jobs(update: &mut Update<'_>) {
    loop {
        if let Some((job, depth)) = update.outbox.jobs.pop_front() {
            update.depth = depth;
            match job {
                Job::Learned(me, news) => rules::on_learning(update, me, news),
                Job::Check(me, because) => check(update, me, because, true),
                Job::Due(me) => check(update, me, None, false),
                Job::Succeeded(me, act, motive, it) => rules::on_success(update, me, &act, motive, it),
                Job::Review(group, event) => group_rules::review(update, group, event),
                Job::Joined(member) => group_rules::on_joining(update, member),
                Job::Unwanted(me, request) => plans::take_back_request(update, me, request),
                Job::Thin(event) => update.state.thin_tellings(event),
            }
        } else if let Some((me, act, motive, depth)) = update.outbox.finished.pop_front() {
            update.depth = depth;
            dealings::requests::grant(update, me, &act);
            dealings::promises::keep(update, me, &act, motive);
        } else if let Some((me, depth)) = update.outbox.growing.pop_front() {
            update.depth = depth;
            plans::grow(update, me);
        } else if let Some(me) = update.outbox.thinking.pop_front() {
            update.depth = 0;
            life::think(update, me);
        } else {
            break;
        }
        reweigh(update);
        update.outbox.work += 1;
    }
    update.depth = 0;
    (update.outbox.chained_rules, update.outbox.cascade_work) = (0, 0);
    update.outbox.upsets.clear();
    update.outbox.have_chosen.clear();
    offers::announce_quests(update);
}

/// Fires the watching rules that have become true for `me`, and reviews its plans.
fn check(update: &mut Update<'_>, me: Entity, because: Option<News>, stirred: bool) {
    rules::watch(update, me, because);
    if update.state.mind(me).is_planning() {
        plans::review(update, me);
    }
    if !update.book.triggers.watching.is_empty() || plans::watching::has_conditions(update.book, update.state.mind(me))
    {
        update.schedule_check(me, stirred);
    }
}

//! Does what falls due as game time passes, in order of time and then of task.

use super::feelings::group_thoughts;
use super::knowledge::gossip;
use super::outbox::Job;
use super::update::Update;
use super::{cascade, dealings, delayed, life};
use crate::state::agenda::Task;

/// Does at most `budget` tasks. Returns whether that caught up with the game's time.
#[inline]
pub(crate) fn catch_up(update: &mut Update<'_>, mut budget: u64) -> bool {
    while update.state.is_behind() {
        if budget == 0 {
            return false;
        }
        budget -= 1;
        do_next(update);
    }
    true
}

fn do_next(update: &mut Update<'_>) {
    match update.state.take_task() {
        Some(Task::Chat(teller)) => gossip::chat(update, teller),
        Some(Task::Check(checker)) => update.queue(Job::Due(checker)),
        Some(Task::Deadline(party)) => dealings::fall_due(update, party),
        Some(Task::Finish(doer)) => life::finish(update, doer),
        Some(Task::Think(thinker)) => life::think(update, thinker),
        Some(Task::Delayed) => delayed::run_next(update),
        Some(Task::Posted) => delayed::run_posted(update),
        Some(Task::Merge) => group_thoughts::merge(update),
        // Each check is a task of its own, so that a budget can spread them over frames.
        Some(Task::Sweep) => {
            for entity in update.state.cast().entities() {
                update.schedule_check_at(entity, update.now());
            }
        }
        None => {}
    }
    update.outbox.work += 1;
    cascade::settle(update);
}

//! Moves game time on, doing what falls due in order of time, phase and entity.

use std::time::Duration;

use super::outbox::Job;
use super::run::Run;
use super::{cascade, gossip, group_thoughts};
use crate::ground::error::Result;
use crate::ground::time::{LONGEST, Time, too_long};
use crate::state::agenda::Phase;

/// Moves the game's own time on. No work is done yet.
pub(crate) fn extend(run: &mut Run<'_>, elapsed: Duration) -> Result<()> {
    let clock = &mut run.state.clock;
    let nanoseconds = elapsed.subsec_nanos() + clock.spare_nanoseconds;
    let seconds =
        i64::try_from(elapsed.as_secs()).ok().filter(|seconds| *seconds <= LONGEST / 1000).ok_or_else(too_long)?;
    let target = clock.target.0 + seconds * 1000 + i64::from(nanoseconds / 1_000_000);
    if target > LONGEST {
        return Err(too_long());
    }
    (clock.target, clock.spare_nanoseconds) = (Time(target), nanoseconds % 1_000_000);
    Ok(())
}

/// Does at most `budget` tasks. Returns whether that caught up with the game's time.
#[inline]
pub(crate) fn catch_up(run: &mut Run<'_>, mut budget: u64) -> bool {
    while run.state.agenda.is_due(run.state.clock.target) {
        if budget == 0 {
            return false;
        }
        budget -= u64::from(do_next(run));
    }
    run.state.clock.now = run.state.clock.target;
    true
}

/// Returns whether there was a task, and not only a note of one that has since been moved.
fn do_next(run: &mut Run<'_>) -> bool {
    let Some((time, phase, entity)) = run.state.agenda.take() else { return false };
    let state = &mut *run.state;
    let due = match phase {
        Phase::Sweep => &mut state.clock.next_sweep,
        Phase::Merge => &mut state.clock.next_merge,
        Phase::Chat => &mut state.mind_mut(entity).next_chat,
        Phase::Check => &mut state.mind_mut(entity).rare_mut().next_check,
    };
    if due.take_if(|due| *due == time).is_none() {
        return false;
    }
    state.clock.now = time;
    match phase {
        Phase::Chat => gossip::chat(run, entity),
        Phase::Check => run.queue(Job::Due(entity)),
        Phase::Merge => group_thoughts::merge(run),
        // Each check is a task of its own, so that a budget can spread them over frames.
        Phase::Sweep => run.state.cast.entities().for_each(|entity| run.schedule_check_at(entity, time)),
    }
    cascade::settle(run);
    true
}

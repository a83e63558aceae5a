//! Game time, the seed, and the count of tickets.

use std::time::Duration;

use super::State;
use crate::ground::error::Result;
use crate::ground::ids::Ticket;
use crate::ground::time::{LONGEST, Time, too_long};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    pub(crate) seed: u64,
    /// The moment up to which work is done.
    pub(crate) now: Time,
    /// The moment that the game has reached. It is ahead of `now` while a work budget holds things up.
    pub(crate) target: Time,
    /// What the game has advanced beyond `target`, less than a millisecond.
    pub(crate) spare_nanoseconds: u32,
    pub(crate) tickets: u64,
}

impl State {
    /// Moves the game's own time on. No work is done yet.
    #[inline]
    pub(crate) fn extend_time(&mut self, elapsed: Duration) -> Result<()> {
        let clock = &mut self.clock;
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

    pub(crate) fn issue_ticket(&mut self) -> Ticket {
        self.clock.tickets += 1;
        Ticket(self.clock.tickets)
    }
}

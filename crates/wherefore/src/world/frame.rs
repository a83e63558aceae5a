//! What a game does each frame: move time on, and drain what has changed.

use std::time::Duration;

use scope::Given;

use super::World;
use crate::changes::effects::Outcome;
use crate::changes::outbox::{Change, Interest};
use crate::changes::{clock, delayed, scope};
use crate::ground::command::Posted;
use crate::ground::definitions::EventDefinition;
use crate::ground::error::{Error, Result};
use crate::ground::syntax::Statement;
use crate::ground::time::Time;
use crate::snapshot::format2::recording::Call;

impl World {
    /// The game time up to which all work is done.
    #[inline]
    pub fn now(&self) -> Time {
        self.state.now()
    }

    /// A count that goes up with every call that may change the state, so that a tool can tell when to look again.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Lets game time pass: things fade, news spreads and rules fire. How time is sliced makes no difference.
    ///
    /// # Errors
    /// Time would pass [`limits::YEARS`](crate::limits::YEARS).
    pub fn advance(&mut self, elapsed: Duration) -> Result<()> {
        self.advance_within(elapsed, u64::MAX).map(drop)
    }

    /// As [`World::advance`], but does at most `budget` tasks, and returns whether that was all of them.
    ///
    /// A task is one character's chat, check, choice or deed off stage, or the merging of a thousand members' thoughts.
    /// The rest wait for the next call, and reads meanwhile see the world as of [`World::now`]. Any other change does
    /// the waiting tasks first, so the budget never alters a result. [`World::post`] waits its turn instead.
    ///
    /// # Errors
    /// Time would pass [`limits::YEARS`](crate::limits::YEARS).
    #[inline]
    pub fn advance_within(&mut self, elapsed: Duration, budget: u64) -> Result<bool> {
        self.recorded(
            || Call::Advance(elapsed, budget),
            |update| update.state.extend_time(elapsed).map(|()| clock::catch_up(update, budget)),
        )
    }

    /// Runs `command`, one that [rules can run](crate::syntax::COMMANDS), without doing the tasks that a budget has
    /// held up. It waits behind them as one more, and the result is the same as if it had been run at once.
    ///
    /// Its names are read when its turn comes. If it is refused then, a [warning](World::take_warnings) says so.
    ///
    /// # Errors
    /// It is no such command, or too many are waiting.
    pub fn post(&mut self, command: &str) -> Result<()> {
        self.post_change(Posted::Line(command.to_owned()))
    }

    /// The same for [`World::report`].
    ///
    /// # Errors
    /// Its kind is unknown, a number in it is out of range, or too many are waiting.
    pub fn post_event(&mut self, event: &EventDefinition) -> Result<()> {
        self.post_change(Posted::Event(Box::new(event.clone())))
    }

    pub(super) fn post_change(&mut self, change: Posted) -> Result<()> {
        self.recorded(|| Call::Post(change.clone()), |update| delayed::post(update, change.clone()))
    }

    /// Starts or stops queueing one kind of change for [`World::drain`]. None is queued at first.
    pub fn subscribe(&mut self, interest: Interest, on: bool) {
        self.outbox.subscribe(interest, on);
    }

    /// Takes the queued changes, oldest first. Those that the iterator does not reach stay queued.
    pub fn drain(&mut self) -> impl Iterator<Item = Change> {
        std::iter::from_fn(|| self.outbox.changes.pop_front())
    }

    /// Takes the warnings so far: commands in rules that were refused, cascades that reached their limit, and
    /// commands that look like mistakes.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.outbox.warnings)
    }

    /// Runs `command`, one that [rules can run](crate::syntax::COMMANDS), once `delay` has passed. Its labels and
    /// formulas are read then, and if it is refused then, a [warning](World::take_warnings) says so.
    ///
    /// # Errors
    /// The delay is less than a second, the command cannot be read, or too many are waiting.
    pub fn after(&mut self, delay: Duration, command: &str) -> Result<()> {
        let statement = Statement::parse(&format!("after {}ms {command}", delay.as_millis()))?;
        self.perform(&statement.ok_or_else(|| Error::syntax("a command is missing"))?).map(drop)
    }

    /// Runs one of the commands that rules can run, as listed in [`syntax::COMMANDS`](crate::syntax::COMMANDS).
    ///
    /// # Errors
    /// It is no such command, or the call that it stands for is refused.
    pub fn perform(&mut self, statement: &Statement) -> Result<Outcome> {
        // What its words stand for, and what its formulas come to, must not depend on a budget either.
        if self.state.is_behind() {
            self.advance(Duration::ZERO)?;
        }
        let (command, warnings) = scope::read(&self.update(), statement, Given::default());
        let outcome = self.command(&command?)?;
        for warning in warnings {
            self.outbox.warn(warning);
        }
        Ok(outcome)
    }
}

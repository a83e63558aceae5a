//! Commands that wait for their time.

use std::collections::{BTreeMap, VecDeque};

use super::State;
use super::agenda::Task;
use crate::ground::command::{Deferred, Posted};
use crate::ground::time::Time;

#[derive(Clone, Debug, Default)]
pub(crate) struct Delayed {
    /// By when they are due, and then in the order given.
    commands: BTreeMap<(Time, u64), Deferred>,
    given: u64,
    /// Each with the game's time when it was posted, in order.
    posted: VecDeque<(Time, Posted)>,
}

impl Delayed {
    pub(crate) fn len(&self) -> usize {
        self.commands.len()
    }

    /// In the order in which they will run.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Time, &Deferred)> {
        self.commands.iter().map(|((due, _), command)| (*due, command))
    }

    pub(crate) fn posted(&self) -> impl DoubleEndedIterator<Item = &(Time, Posted)> + ExactSizeIterator {
        self.posted.iter()
    }

    pub(super) fn bytes(&self) -> usize {
        let commands: usize = self.commands.values().map(|command| size_of::<Deferred>() + command.line.len()).sum();
        commands + self.posted.capacity() * size_of::<(Time, Posted)>()
    }
}

impl State {
    pub(crate) fn delay(&mut self, due: Time, command: Deferred) {
        self.delayed.given += 1;
        self.delayed.commands.insert((due, self.delayed.given), command);
        self.schedule(Task::Delayed, due);
    }

    /// `due` must be no earlier than that of the last.
    pub(crate) fn post(&mut self, due: Time, change: Posted) {
        self.delayed.posted.push_back((due, change));
        self.schedule(Task::Posted, due);
    }

    pub(crate) fn take_posted(&mut self) -> Option<Posted> {
        let (_, change) = self.delayed.posted.pop_front()?;
        if let Some((due, _)) = self.delayed.posted.front() {
            self.schedule(Task::Posted, *due);
        }
        Some(change)
    }

    /// Takes the first command, and puts the next on the agenda.
    pub(crate) fn take_delayed(&mut self) -> Option<Deferred> {
        let (_, command) = self.delayed.commands.pop_first()?;
        if let Some(((due, _), _)) = self.delayed.commands.first_key_value() {
            self.schedule(Task::Delayed, *due);
        }
        Some(command)
    }
}

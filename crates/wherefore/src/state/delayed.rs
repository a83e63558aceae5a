//! Commands that wait for their time.

use std::collections::BTreeMap;

use super::State;
use super::agenda::Task;
use crate::ground::command::Deferred;
use crate::ground::time::Time;

#[derive(Clone, Debug, Default)]
pub(crate) struct Delayed {
    /// By when they are due, and then in the order given.
    commands: BTreeMap<(Time, u64), Deferred>,
    given: u64,
}

impl Delayed {
    pub(crate) fn len(&self) -> usize {
        self.commands.len()
    }

    /// In the order in which they will run.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Time, &Deferred)> {
        self.commands.iter().map(|((due, _), command)| (*due, command))
    }

    pub(super) fn bytes(&self) -> usize {
        self.commands.values().map(|command| size_of::<Deferred>() + command.line.len()).sum()
    }
}

impl State {
    pub(crate) fn delay(&mut self, due: Time, command: Deferred) {
        self.delayed.given += 1;
        self.delayed.commands.insert((due, self.delayed.given), command);
        self.schedule(Task::Delayed, due);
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

//! Work that is due at a game time. Minds hold their own due times, and the agenda is the index over them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::State;
use crate::ground::ids::Entity;
use crate::ground::time::Time;

/// Work that falls due at the same moment is done in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Task {
    /// The first of the commands that wait for their time.
    Delayed,
    /// A request or a promise that this one is a party to has run out of time.
    Deadline(Entity),
    /// The action that this one is performing off stage has taken its time.
    Finish(Entity),
    /// This one is free, and looks for something to do.
    Think(Entity),
    Chat(Entity),
    /// Everyone's rules are due for a check.
    Sweep,
    Check(Entity),
    /// Some of the night's search for group thoughts.
    Merge,
    /// The first of the changes that the game has posted. It comes last, as it would have if the game had waited.
    Posted,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Agenda {
    /// May hold entries that have since been moved or cancelled. The task's own due time decides.
    pub(super) queue: BinaryHeap<Reverse<(Time, Task)>>,
    next_sweep: Option<Time>,
    next_merge: Option<Time>,
    next_delayed: Option<Time>,
    next_posted: Option<Time>,
}

impl Agenda {
    pub(super) fn bytes(&self) -> usize {
        self.queue.capacity() * size_of::<(Time, Task)>()
    }
}

impl State {
    #[inline]
    pub(crate) fn due(&self, task: Task) -> Option<Time> {
        match task {
            Task::Chat(teller) => self.mind(teller).next_chat,
            Task::Sweep => self.agenda.next_sweep,
            Task::Check(checker) => self.mind(checker).rule_memory().next_check,
            Task::Merge => self.agenda.next_merge,
            Task::Finish(doer) => self.mind(doer).life().next_finish,
            Task::Think(thinker) => self.mind(thinker).life().next_think,
            Task::Delayed => self.agenda.next_delayed,
            Task::Posted => self.agenda.next_posted,
            Task::Deadline(party) => self.mind(party).dealings.as_ref()?.next_deadline,
        }
    }

    #[inline]
    fn set_due(&mut self, task: Task, time: Option<Time>) {
        match task {
            Task::Chat(teller) => self.mind_mut(teller).next_chat = time,
            Task::Sweep => self.agenda.next_sweep = time,
            Task::Check(checker) => self.mind_mut(checker).rule_memory_mut().next_check = time,
            Task::Merge => self.agenda.next_merge = time,
            Task::Finish(doer) => self.mind_mut(doer).life_mut().next_finish = time,
            Task::Think(thinker) => self.mind_mut(thinker).life_mut().next_think = time,
            Task::Delayed => self.agenda.next_delayed = time,
            Task::Posted => self.agenda.next_posted = time,
            Task::Deadline(party) => self.mind_mut(party).dealings.get_or_insert_default().next_deadline = time,
        }
    }

    /// Makes a task due at `time`, unless it is already due sooner.
    #[inline]
    pub(crate) fn schedule(&mut self, task: Task, time: Time) {
        if self.due(task).is_none_or(|due| time < due) {
            self.set_due(task, Some(time));
            self.agenda.queue.push(Reverse((time, task)));
        }
    }

    pub(crate) fn cancel(&mut self, task: Task) {
        if self.due(task).is_some() {
            self.set_due(task, None);
        }
    }

    /// Whether a task is due by the game's own time. If none is, the clock catches up with that.
    #[inline]
    pub(crate) fn is_behind(&mut self) -> bool {
        while let Some(&Reverse((time, task))) = self.agenda.queue.peek()
            && time <= self.clock.target
        {
            if self.due(task) == Some(time) {
                return true;
            }
            self.agenda.queue.pop();
        }
        self.clock.now = self.clock.target;
        false
    }

    /// Takes the next task that is due, and moves the clock to its time.
    pub(crate) fn take_task(&mut self) -> Option<Task> {
        if !self.is_behind() {
            return None;
        }
        let Reverse((time, task)) = self.agenda.queue.pop()?;
        self.set_due(task, None);
        self.clock.now = time;
        Some(task)
    }
}

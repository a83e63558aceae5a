//! Work that is due at a game time. Minds hold their own due times; this is the index over them.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use crate::ground::ids::Entity;
use crate::ground::time::Time;

/// The order of work that falls due at the same moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Chat,
    Sweep,
    Check,
    Merge,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Agenda {
    /// May hold entries that have since been moved; the mind's own time decides.
    due: BinaryHeap<Reverse<(Time, Phase, Entity)>>,
    /// Everyone with a plan under way or a standing goal waiting.
    pub(crate) planners: BTreeSet<Entity>,
}

impl Agenda {
    #[inline]
    pub(crate) fn add(&mut self, time: Time, phase: Phase, entity: Entity) {
        self.due.push(Reverse((time, phase, entity)));
    }

    #[inline]
    pub(crate) fn is_due(&self, until: Time) -> bool {
        self.due.peek().is_some_and(|Reverse((time, ..))| *time <= until)
    }

    pub(crate) fn take(&mut self) -> Option<(Time, Phase, Entity)> {
        self.due.pop().map(|Reverse(task)| task)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.due.capacity() * size_of::<(Time, Phase, Entity)>()
    }
}

//! What rules have done for one character, and when they are next checked.

use super::perception::{Perception, is_same_change};
use super::{Mind, allocated};
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::{EventId, RuleId};
use crate::ground::time::Time;

pub(super) static EMPTY: RuleMemory = RuleMemory {
    next_check: None,
    last_stirred: Time(0),
    latches: Vec::new(),
    fired: Vec::new(),
    consequences: Vec::new(),
};

#[derive(Clone, Debug, Default)]
pub(crate) struct RuleMemory {
    pub(super) next_check: Option<Time>,
    last_stirred: Time,
    latches: Vec<Latch>,
    fired: Vec<(RuleId, Time)>,
    consequences: Vec<Consequence>,
}

/// A match of a watching rule that is true now, kept so that the rule fires only on becoming true.
#[derive(Clone, Debug)]
pub(crate) struct Latch {
    pub(crate) rule: RuleId,
    pub(crate) row: Roles,
    pub(crate) cause: Option<News>,
}

/// What a rule did because of a thought, kept so that disproof can undo it.
#[derive(Clone, Debug)]
pub(crate) struct Consequence {
    pub(crate) cause: News,
    pub(crate) holder: Entity,
    pub(crate) undo: Undo,
}

#[derive(Clone, Debug)]
pub(crate) enum Undo {
    Perception { before: Option<Perception>, after: Option<Perception> },
    Nudge { target: Entity, text: String, amount: f32, time: Time },
}

impl RuleMemory {
    /// When something other than time last gave cause for a check.
    pub(crate) fn last_stirred(&self) -> Time {
        self.last_stirred
    }

    pub(crate) fn stir(&mut self, now: Time) {
        self.last_stirred = now;
    }

    pub(crate) fn latches(&self) -> &[Latch] {
        &self.latches
    }

    pub(crate) fn add_latch(&mut self, latch: Latch) {
        self.latches.push(latch);
    }

    pub(crate) fn release_latches(&mut self, is_released: impl Fn(&Latch) -> bool) {
        self.latches.retain(|latch| !is_released(latch));
    }

    /// Rules with a cooldown, each with when it last fired.
    pub(crate) fn fired(&self) -> &[(RuleId, Time)] {
        &self.fired
    }

    pub(crate) fn note_firing(&mut self, rule: RuleId, time: Time) {
        self.fired.retain(|(other, _)| *other != rule);
        self.fired.push((rule, time));
    }

    /// Oldest first.
    pub(crate) fn consequences(&self) -> &[Consequence] {
        &self.consequences
    }

    /// Takes out the latest consequence of `cause` that has to be undone.
    ///
    /// A change that a later one has built on needs no undoing: the later one inherits what there was before.
    pub(crate) fn take_consequence(&mut self, cause: News) -> Option<Consequence> {
        loop {
            let position = self.consequences.iter().rposition(|done| done.cause == cause)?;
            let done = self.consequences.remove(position);
            let Undo::Perception { before, after: after @ Some(_) } = done.undo else { return Some(done) };
            let heir = self.consequences[position..].iter_mut().find_map(|later| match &mut later.undo {
                Undo::Perception { before, .. } if later.holder == done.holder && is_same_change(*before, after) => {
                    Some(before)
                }
                _ => None,
            });
            match heir {
                Some(theirs) => *theirs = before,
                None => return Some(done),
            }
        }
    }

    pub(super) fn forget(&mut self, event: EventId) {
        self.consequences.retain(|done| done.cause.event != event);
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<RuleMemory>() + allocated(&self.latches) + allocated(&self.fired) + allocated(&self.consequences)
    }
}

impl Mind {
    /// Keeps it for as long as its cause is remembered.
    pub(crate) fn add_consequence(&mut self, consequence: Consequence) {
        if self.has_heard_of(consequence.cause.event) {
            self.rule_memory_mut().consequences.push(consequence);
        }
    }
}

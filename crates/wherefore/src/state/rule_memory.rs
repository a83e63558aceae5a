//! What rules have done for one character, and when they are next checked.

use super::perception::{Perception, is_same_change};
use super::{Mind, allocated};
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::{EventId, RuleId};
use crate::ground::time::Time;
use crate::ground::value::Value;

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

/// A match of a watching rule that is true now, kept so that the rule fires only on becoming true. In a group's mind
/// it is news for which a rule has run, kept so that the rule runs once.
#[derive(Clone, Debug)]
pub(crate) struct Latch {
    pub(crate) rule: RuleId,
    pub(crate) row: Roles,
    pub(crate) cause: Option<News>,
    pub(crate) is_of_group: bool,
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
    Perception {
        before: Option<Perception>,
        after: Option<Perception>,
    },
    Nudge {
        target: Entity,
        text: String,
        amount: f32,
        time: Time,
    },
    /// Of an attribute. `None` is one that was not set.
    Set {
        key: String,
        before: Option<Value>,
        after: Value,
    },
    Increase {
        key: String,
        amount: f64,
    },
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

    /// Takes a share off each nudge against `doer` that `event` caused, and returns the tally, amount and time of what
    /// was taken off.
    pub(crate) fn lessen_nudges(
        &mut self,
        event: EventId,
        holder: Entity,
        doer: Entity,
        share: f32,
    ) -> Vec<(String, f32, Time)> {
        let mut lessened = Vec::new();
        for done in self.consequences.iter_mut().filter(|done| done.cause.event == event && done.holder == holder) {
            if let Undo::Nudge { target, text, amount, time } = &mut done.undo
                && *target == doer
                && *amount < 0.0
            {
                lessened.push((text.clone(), *amount * share, *time));
                *amount *= 1.0 - share;
            }
        }
        lessened
    }

    /// Lets what rules did because of an event stand for good.
    pub(crate) fn forget(&mut self, event: EventId) {
        self.consequences.retain(|done| done.cause.event != event);
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<RuleMemory>() + allocated(&self.latches) + allocated(&self.fired) + allocated(&self.consequences)
    }
}

impl Mind {
    /// Whether it holds the event, or as a group, has run a rule for it.
    pub(crate) fn answers_for(&self, event: EventId) -> bool {
        self.has_heard_of(event)
            || self
                .rule_memory()
                .latches()
                .iter()
                .any(|latch| latch.is_of_group && latch.cause.is_some_and(|news| news.event == event))
    }

    /// Keeps it for as long as its cause is remembered.
    pub(crate) fn add_consequence(&mut self, consequence: Consequence) {
        if self.answers_for(consequence.cause.event) {
            self.rule_memory_mut().consequences.push(consequence);
        }
    }
}

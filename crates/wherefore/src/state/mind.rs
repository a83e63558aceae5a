//! Everything that one entity holds. Its rows are small and lie together; what few have is allocated only for them.
//!
//! The methods for each kind of row are in that row's file.

use super::dealings::Dealings;
use super::feeling::{About, Feeling};
use super::history::History;
use super::journal::{self, Journal};
use super::life::Life;
use super::offers::Offers;
use super::perception::Perception;
use super::plan::{Choice, Plans};
use super::rule_memory::RuleMemory;
use super::secrets::Secrets;
use super::shared::Share;
use super::tally::Tally;
use super::thought::{Actors, Thought};
use super::{allocated, offers, rule_memory, secrets};
use crate::ground::numbers::EventId;
use crate::ground::time::Time;

/// The fields that an opinion reads come first, to share a cache line.
#[derive(Clone, Debug, Default)]
#[repr(C)]
pub(crate) struct Mind {
    /// In order of target.
    pub(super) perceptions: Vec<Perception>,
    /// In order of target.
    pub(super) tallies: Vec<Tally>,
    pub(super) actors: Actors,
    /// In order of event.
    pub(super) thoughts: Vec<Thought>,
    /// In order of subject.
    pub(super) feelings: Vec<Feeling>,
    /// In order of subject.
    pub(super) shares: Vec<Share>,
    pub(super) history: History,
    pub(super) next_chat: Option<Time>,
    choice: Option<Box<Choice>>,
    pub(super) plans: Option<Box<Plans>>,
    rule_memory: Option<Box<RuleMemory>>,
    pub(super) secrets: Option<Box<Secrets>>,
    offers: Option<Box<Offers>>,
    pub(super) journal: Option<Box<Journal>>,
    pub(super) dealings: Option<Box<Dealings>>,
    pub(super) life: Option<Box<Life>>,
    /// How many things it has learned, or come to hold otherwise.
    pub(super) turns: u32,
}

impl Mind {
    /// The last decision that was made outside a plan.
    pub(crate) fn choice(&self) -> Option<&Choice> {
        self.choice.as_deref()
    }

    /// Reuses the memory of the last, since a crowd decides again every day.
    #[inline]
    pub(crate) fn set_choice(&mut self, choice: &Choice) {
        match &mut self.choice {
            Some(last) => {
                (last.time, last.action) = (choice.time, choice.action);
                last.roles.clone_from(&choice.roles);
                last.reasons.clone_from(&choice.reasons);
            }
            None => self.choice = Some(Box::new(choice.clone())),
        }
    }

    #[inline]
    pub(crate) fn rule_memory(&self) -> &RuleMemory {
        self.rule_memory.as_deref().unwrap_or(&rule_memory::EMPTY)
    }

    pub(crate) fn rule_memory_mut(&mut self) -> &mut RuleMemory {
        self.rule_memory.get_or_insert_default()
    }

    #[inline]
    pub(crate) fn secrets(&self) -> &Secrets {
        self.secrets.as_deref().unwrap_or(&secrets::EMPTY)
    }

    pub(crate) fn journal(&self) -> &Journal {
        self.journal.as_deref().unwrap_or(&journal::EMPTY)
    }

    pub(crate) fn offers(&self) -> &Offers {
        self.offers.as_deref().unwrap_or(&offers::EMPTY)
    }

    pub(crate) fn offers_mut(&mut self) -> &mut Offers {
        self.offers.get_or_insert_default()
    }

    /// Drops what hangs on an event, once no thought of it is left.
    pub(super) fn drop_traces_of(&mut self, event: EventId) {
        self.feelings.drain(self.feeling_range(About::event(event)));
        self.history.remove(About::event(event));
        if let Some(memory) = &mut self.rule_memory {
            memory.forget(event);
        }
        if let Some(secrets) = &mut self.secrets {
            secrets.forget(event);
        }
        if let Some(journal) = &mut self.journal {
            journal.forget(event);
        }
    }

    /// Starts fetching its feelings from memory all at once. In a crowd they are cold, and would be waited for in turn.
    #[inline]
    pub(crate) fn warm_up(&self) {
        let spans = self.history.spans();
        let feelings = (self.feelings.first().map(|row| row.emotion), self.feelings.last().map(|row| row.emotion));
        let shares = (self.shares.first().map(|share| share.thought), self.shares.last().map(|share| share.thought));
        let history = (spans.first().map(|span| span.count), spans.last().map(|span| span.count));
        std::hint::black_box((feelings, shares, history));
    }

    /// The same, for the rows that an event reads and adds to.
    #[inline]
    pub(crate) fn warm_up_for_news(&self) {
        let perception = self.perceptions.first().map(|perception| perception.kind);
        let thought = self.thoughts.last().map(|thought| thought.version);
        std::hint::black_box((perception, thought, self.feelings.last().map(|feeling| feeling.emotion)));
    }

    pub(super) fn thought_bytes(&self) -> usize {
        allocated(&self.thoughts) + allocated(&self.feelings) + allocated(&self.shares) + self.history.bytes()
    }

    /// All but `thought_bytes`.
    pub(super) fn other_bytes(&self) -> usize {
        allocated(&self.perceptions)
            + allocated(&self.tallies)
            + self.choice.as_ref().map_or(0, |choice| size_of::<Choice>() + allocated(&choice.reasons))
            + self.plans.as_deref().map_or(0, Plans::bytes)
            + self.rule_memory.as_deref().map_or(0, RuleMemory::bytes)
            + self.secrets.as_deref().map_or(0, Secrets::bytes)
            + self.offers.as_deref().map_or(0, Offers::bytes)
            + self.journal.as_deref().map_or(0, Journal::bytes)
            + self.dealings.as_deref().map_or(0, Dealings::bytes)
            + self.life.as_deref().map_or(0, Life::bytes)
    }
}

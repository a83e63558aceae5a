//! Everything that one entity holds. Its rows are small and lie together; what few have is allocated only for them.
//!
//! The methods for each kind of row are in that row's file.

use super::choice::{Choice, KeptChoice};
use super::dealings::Dealings;
use super::feeling::{About, Feeling};
use super::history::History;
use super::journal::{self, Journal};
use super::life::Life;
use super::offers::Offers;
use super::perception::Perception;
use super::plan::Plans;
use super::rows::touch;
use super::rule_memory::RuleMemory;
use super::secrets::Secrets;
use super::shared::Share;
use super::tally::Tallies;
use super::thoughts::Thoughts;
use super::{allocated, offers, rule_memory, secrets};
use crate::ground::numbers::EventId;
use crate::ground::time::Time;

/// The fields that an opinion reads come first, to share a cache line.
#[derive(Clone, Debug, Default)]
#[repr(C)]
pub(crate) struct Mind {
    pub(super) tallies: Tallies,
    /// In order of target.
    pub(super) perceptions: Vec<Perception>,
    pub(super) thoughts: Thoughts,
    /// In order of subject.
    pub(super) feelings: Vec<Feeling>,
    /// In order of subject.
    pub(super) shares: Vec<Share>,
    pub(super) history: History,
    pub(super) next_chat: Option<Time>,
    choice: Option<Box<KeptChoice>>,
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
    pub(crate) fn choice(&self) -> Option<Choice> {
        self.choice.as_deref().map(Choice::from)
    }

    /// Reuses the memory of the last, since a crowd decides again every day.
    #[inline]
    pub(crate) fn set_choice(&mut self, choice: KeptChoice) {
        match &mut self.choice {
            Some(last) => **last = choice,
            None => self.choice = Some(Box::new(choice)),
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
        let feelings = touch(&self.feelings, |feeling| feeling.strength.to_bits());
        let history = touch(self.history.spans(), |span| span.count);
        std::hint::black_box(feelings | history | touch(&self.shares, |share| share.thought.0));
    }

    /// The same for all that a decision reads, and that committing it writes.
    #[inline]
    pub(crate) fn warm_up_for_deciding(&self) {
        self.warm_up();
        let choice = self.choice.as_deref().map_or(0, KeptChoice::touch);
        std::hint::black_box(choice | self.tallies.touch() | touch(&self.perceptions, |held| held.target.0));
    }

    /// The same for all that an opinion searches.
    #[inline]
    pub(crate) fn warm_up_for_judging(&self) {
        std::hint::black_box(touch(&self.perceptions, |held| held.target.0) | self.thoughts.touch());
    }

    /// The same, for the rows that an event reads and adds to.
    #[inline]
    pub(crate) fn warm_up_for_news(&self) {
        let (perception, feeling) = (self.perceptions.first(), self.feelings.last());
        let ends = (perception.map(|held| held.kind), feeling.map(|held| held.emotion), self.thoughts.touch_end());
        std::hint::black_box(ends);
    }

    pub(super) fn thought_bytes(&self) -> usize {
        self.thoughts.bytes() + allocated(&self.feelings) + allocated(&self.shares) + self.history.bytes()
    }

    /// All but `thought_bytes`.
    pub(super) fn other_bytes(&self) -> usize {
        allocated(&self.perceptions)
            + self.tallies.bytes()
            + self.choice.as_deref().map_or(0, KeptChoice::bytes)
            + self.plans.as_deref().map_or(0, Plans::bytes)
            + self.rule_memory.as_deref().map_or(0, RuleMemory::bytes)
            + self.secrets.as_deref().map_or(0, Secrets::bytes)
            + self.offers.as_deref().map_or(0, Offers::bytes)
            + self.journal.as_deref().map_or(0, Journal::bytes)
            + self.dealings.as_deref().map_or(0, Dealings::bytes)
            + self.life.as_deref().map_or(0, Life::bytes)
    }
}

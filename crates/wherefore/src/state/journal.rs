//! What one mind keeps about its own knowledge: whom it has shared each piece with, and how each stood before.

use super::rows::{insert_in_order, run_of};
use super::thought::Thought;
use super::{Mind, allocated};
use crate::content::rulebook::Rulebook;
use crate::ground::ids::Entity;
use crate::ground::numbers::EventId;
use crate::ground::standing::Source;
use crate::ground::time::Time;

pub(super) static EMPTY: Journal = Journal { exchanges: Vec::new(), revisions: Vec::new(), deaths: Vec::new() };

#[derive(Clone, Debug, Default)]
pub(crate) struct Journal {
    /// In order of event.
    exchanges: Vec<Exchange>,
    /// Oldest first.
    revisions: Vec<Revision>,
    deaths: Vec<(Entity, EventId)>,
}

/// The last thing that the holder and one other said of an event, whichever of them said it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Exchange {
    pub(crate) event: EventId,
    pub(crate) other: Entity,
    pub(crate) version: u16,
    /// It was said to be untrue.
    pub(crate) is_denial: bool,
}

const _: () = assert!(size_of::<Exchange>() == 12);

/// How a thought stood until it was corrected, confirmed or replaced.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Revision {
    pub(crate) event: EventId,
    pub(crate) version: u16,
    pub(crate) source: Source,
    pub(crate) teller: Option<Entity>,
    pub(crate) certainty: f32,
    pub(crate) was_disbelieved: bool,
    pub(crate) turn: u32,
    pub(crate) from: Time,
    pub(crate) until: Time,
}

impl Journal {
    pub(crate) fn all_exchanges(&self) -> &[Exchange] {
        &self.exchanges
    }

    pub(crate) fn exchanges(&self, event: EventId) -> &[Exchange] {
        &self.exchanges[run_of(&self.exchanges, event, |exchange| exchange.event)]
    }

    pub(crate) fn revisions(&self) -> &[Revision] {
        &self.revisions
    }

    /// When a thought came to stand as it does now.
    pub(crate) fn standing_since(&self, thought: &Thought) -> Time {
        let last = self.revisions.iter().rfind(|past| (past.event, past.version) == (thought.event, thought.version));
        last.map_or(thought.learned, |past| past.until)
    }

    /// Who last told the holder that this thought's version was true, before it came to stand as it does now.
    pub(crate) fn last_teller(&self, thought: &Thought) -> Option<Entity> {
        let is_of_it = |past: &&Revision| (past.event, past.version) == (thought.event, thought.version);
        self.revisions.iter().filter(is_of_it).rfind(|past| !past.was_disbelieved || past.certainty == 0.0)?.teller
    }

    /// Those known to be gone, each with the forgotten news by which that was learned.
    pub(crate) fn deaths(&self) -> &[(Entity, EventId)] {
        &self.deaths
    }

    pub(super) fn forget(&mut self, event: EventId) {
        self.exchanges.drain(run_of(&self.exchanges, event, |exchange| exchange.event));
        self.revisions.retain(|past| past.event != event);
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Journal>() + allocated(&self.exchanges) + allocated(&self.revisions) + allocated(&self.deaths)
    }
}

/// Drops the first rows, so that there is room for one more under the cap.
fn make_room<T>(rows: &mut Vec<T>, cap: usize) {
    rows.drain(..(rows.len() + 1).saturating_sub(cap));
}

impl Mind {
    /// The place of the next thing that it learns among all that it has.
    #[inline]
    pub(crate) fn take_turn(&mut self) -> u32 {
        self.turns = self.turns.saturating_add(1);
        self.turns
    }

    pub(crate) fn turns(&self) -> u32 {
        self.turns
    }

    /// Keeps it for as long as the event is remembered. At the cap, those of the oldest event go.
    pub(crate) fn note_exchange(&mut self, book: &Rulebook, exchange: Exchange) {
        if !self.has_heard_of(exchange.event) {
            return;
        }
        let exchanges = &mut self.journal.get_or_insert_default().exchanges;
        let mut run = run_of(exchanges, exchange.event, |known| known.event);
        match run.find(|position| exchanges[*position].other == exchange.other) {
            Some(position) => exchanges[position] = exchange,
            None => {
                make_room(exchanges, book.settings.memory.exchanges);
                insert_in_order(exchanges, exchange, |known| known.event);
            }
        }
    }

    pub(crate) fn note_revision(&mut self, book: &Rulebook, revision: Revision) {
        let revisions = &mut self.journal.get_or_insert_default().revisions;
        make_room(revisions, book.settings.memory.revisions);
        revisions.push(revision);
    }

    pub(crate) fn note_death(&mut self, book: &Rulebook, gone: Entity, news: EventId) {
        let deaths = &mut self.journal.get_or_insert_default().deaths;
        deaths.retain(|(known, _)| *known != gone);
        make_room(deaths, book.settings.memory.deaths);
        deaths.push((gone, news));
    }

    /// Takes rows from a save, whatever the caps now are. Those of events that it has not heard of are left out.
    pub(crate) fn restore_journal(
        &mut self,
        turns: u32,
        mut exchanges: Vec<Exchange>,
        mut revisions: Vec<Revision>,
        deaths: Vec<(Entity, EventId)>,
    ) {
        exchanges.retain(|exchange| self.has_heard_of(exchange.event));
        exchanges.sort_by_key(|exchange| exchange.event);
        revisions.retain(|past| self.has_heard_of(past.event));
        self.turns = turns;
        if !(exchanges.is_empty() && revisions.is_empty() && deaths.is_empty()) {
            self.journal = Some(Box::new(Journal { exchanges, revisions, deaths }));
        }
    }
}

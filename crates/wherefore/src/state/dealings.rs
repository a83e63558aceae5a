//! The requests and promises that one mind is a party to. Each is an event; this is how the mind has it standing.

use super::agenda::Task;
use super::reason::Weighted;
use super::{Mind, State, allocated};
use crate::content::rulebook::Rulebook;
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::{ActionId, EventId};
use crate::ground::standing::DealingStatus;
use crate::ground::time::Time;

/// An action with its roles filled.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Act {
    pub(crate) action: ActionId,
    pub(crate) roles: Roles,
}

/// Each of the two has a row of its own, so neither learns through it what it could not know.
#[derive(Clone, Debug)]
pub(crate) struct Dealing {
    /// The request, or the promise if nobody asked. The two rows share it.
    pub(crate) event: EventId,
    /// The promise or the refusal.
    pub(crate) answer: Option<EventId>,
    /// Who is to do it, and for whom.
    pub(crate) giver: Entity,
    pub(crate) taker: Entity,
    pub(crate) act: Act,
    pub(crate) status: DealingStatus,
    /// When it was asked or promised, whichever was later.
    pub(crate) since: Time,
    /// `None` for an offer whose time has not started.
    pub(crate) due: Option<Time>,
    /// The milliseconds that are allowed.
    pub(crate) within: i64,
    pub(crate) offer: Option<Act>,
    /// The news that is to be told, and the event of threatening it.
    pub(crate) threat: Option<(News, EventId)>,
    /// For an offer: the dealing that must be kept first.
    pub(crate) after: Option<EventId>,
    /// The secret action of the taker's that it is a part of.
    pub(crate) plot: Option<Act>,
    /// A plan made the request, and so takes up its offer too.
    pub(crate) is_planned: bool,
    /// It would have been refused but for the threat.
    pub(crate) is_forced: bool,
    /// It was refused as something that cannot be done.
    pub(crate) is_unable: bool,
    /// In the giver's row, the weightiest reasons for its answer. In the taker's, the one that was said aloud.
    pub(crate) reasons: Vec<Weighted>,
    /// What a player said in refusing.
    pub(crate) words: String,
}

impl Dealing {
    /// An open promise that nobody asked for, for a caller to adjust.
    pub(crate) fn new(event: EventId, giver: Entity, taker: Entity, act: Act, now: Time, within: i64) -> Dealing {
        Dealing {
            event,
            answer: Some(event),
            giver,
            taker,
            act,
            status: DealingStatus::Open,
            since: now,
            due: Some(Time(now.0 + within)),
            within,
            offer: None,
            threat: None,
            after: None,
            plot: None,
            is_planned: false,
            is_forced: false,
            is_unable: false,
            reasons: Vec::new(),
            words: String::new(),
        }
    }

    pub(crate) fn other(&self, me: Entity) -> Entity {
        if self.giver == me { self.taker } else { self.giver }
    }

    /// When something will have to be done about it.
    pub(super) fn deadline(&self) -> Option<Time> {
        self.due.filter(|_| self.status.is_pending())
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Dealings {
    /// In order of event.
    rows: Vec<Dealing>,
    pub(super) next_deadline: Option<Time>,
}

impl Dealings {
    pub(super) fn bytes(&self) -> usize {
        let own = |row: &Dealing| allocated(&row.reasons) + row.words.len();
        size_of::<Dealings>() + allocated(&self.rows) + self.rows.iter().map(own).sum::<usize>()
    }
}

impl Mind {
    /// Oldest first.
    #[inline]
    pub(crate) fn dealings(&self) -> &[Dealing] {
        self.dealings.as_deref().map_or(&[], |dealings| &dealings.rows)
    }

    pub(crate) fn dealing(&self, event: EventId) -> Option<&Dealing> {
        self.dealings().iter().find(|row| row.event == event)
    }

    /// Those that are asked or promised, and have not ended.
    pub(crate) fn pending_dealings(&self) -> impl Iterator<Item = &Dealing> {
        self.dealings().iter().filter(|row| row.status.is_pending())
    }
}

impl State {
    /// Adds a row, or puts it in the place of the one with its event. The oldest that have ended go, past the cap.
    pub(crate) fn set_dealing(&mut self, book: &Rulebook, holder: Entity, row: Dealing) {
        let event = row.event;
        self.restore_dealing(holder, row);
        let rows = &mut self.mind_mut(holder).dealings.get_or_insert_default().rows;
        let ended = rows.iter().filter(|row| !row.status.is_pending()).count();
        let mut excess = ended.saturating_sub(book.settings.memory.dealings);
        rows.retain(|row| {
            let goes = excess > 0 && !row.status.is_pending() && row.event != event;
            excess -= usize::from(goes);
            !goes
        });
    }

    /// The same, whatever the cap now is.
    pub(crate) fn restore_dealing(&mut self, holder: Entity, row: Dealing) {
        let rows = &mut self.mind_mut(holder).dealings.get_or_insert_default().rows;
        match rows.binary_search_by_key(&row.event, |known| known.event) {
            Ok(position) => rows[position] = row,
            Err(position) => rows.insert(position, row),
        }
        self.schedule_deadline(holder);
    }

    /// Puts the holder's first deadline on the agenda, in the place of any that is no longer one.
    pub(crate) fn schedule_deadline(&mut self, holder: Entity) {
        let first = self.mind(holder).dealings().iter().filter_map(Dealing::deadline).min();
        if self.due(Task::Deadline(holder)) != first {
            self.cancel(Task::Deadline(holder));
        }
        if let Some(first) = first {
            self.schedule(Task::Deadline(holder), first);
        }
    }
}

//! What really happened, as an all-seeing narrator tells it.

mod tale;
mod trace;

pub(crate) use tale::{cast_of, tale};
pub(crate) use trace::trace;

use super::phrasing::{Phrasing, full_clause, plain};
use crate::content::rulebook::Rulebook;
use crate::ground::ids::{Entity, News};
use crate::ground::meaning::Argument;
use crate::ground::meaning::{Clause, Line, Tense};
use crate::ground::numbers::EventId;
use crate::reads::game::GameValues;
use crate::reads::view::View;
use crate::state::State;
use crate::state::events::Event;
use crate::state::motive::Motive;
use crate::state::reason::ChoiceReason;
use crate::state::reason::Weighted;

#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub(crate) book: &'a Rulebook,
    pub(crate) state: &'a State,
    pub(crate) game: &'a GameValues,
}

impl<'a> Narrator<'a> {
    /// One version of an event, in the past.
    fn clause(&self, id: EventId, event: &Event, version: u16) -> Clause {
        let told = event.versions.get(usize::from(version)).unwrap_or(event.version(0));
        Clause { tense: Tense::Past, ..full_clause(self.book, self.state, id, told.kind, &told.roles) }
    }

    /// What happened; or for a lie, the telling of it.
    pub(crate) fn happening(&self, id: EventId, event: &Event) -> Line {
        let clause = self.clause(id, event, 0);
        if event.real {
            plain(clause)
        } else {
            Line::new("spread-lie").with("who", self.doer(event)).with("event", clause)
        }
    }

    fn doer(&self, event: &Event) -> Entity {
        event.doer(self.book)
    }

    fn parties(&self, event: &Event) -> (Entity, Entity) {
        self.book.parties(event.version(0).kind, event.roles(0))
    }

    fn phrasing(&self, of: Entity) -> Phrasing<'a> {
        Phrasing::narrated(View::new(self.book, self.state, self.game, of)).in_past(true)
    }

    /// The reason behind a choice that was no belief.
    fn reason(&self, motive: &Motive) -> Option<Line> {
        let cause = motive.reason.as_deref()?.clone();
        if let ChoiceReason::Words(words) = cause {
            return Some(Line::new("their-words").with("who", motive.chooser).with("text", Argument::Text(words)));
        }
        Some(self.phrasing(motive.chooser).cause(&Weighted { amount: 1.0, cause }))
    }
}

/// Whether a version has someone else do it, or has something else done. One that only leaves the doer out is not false.
fn is_false(event: &Event, news: News) -> bool {
    let (truth, told) = (event.version(0), event.versions.get(usize::from(news.version.unwrap_or(0))));
    let differs = |(real, said): (&Entity, &Entity)| real != said && *said != Entity::NOBODY;
    !event.real || told.is_some_and(|told| told.kind != truth.kind || truth.roles.iter().zip(&told.roles).any(differs))
}

//! The one front door. It wires the parts together and decides nothing itself. Each file holds one subject's calls.

pub(crate) mod asking;
pub(crate) mod cast;
pub(crate) mod catalogue;
pub(crate) mod choosing;
pub(crate) mod dealings;
pub(crate) mod feelings;
mod frame;
pub(crate) mod history;
pub(crate) mod inquiry;
pub(crate) mod knowledge;
pub(crate) mod offers;
pub(crate) mod opinions;
pub(crate) mod plans;
pub(crate) mod queries;
mod question_text;
pub(crate) mod recording;
pub(crate) mod relations;
mod saving;
pub(crate) mod saying;
mod starting;
mod wording;

use std::fmt;
use std::sync::Arc;

use crate::changes::effects::{Outcome, perform};
use crate::changes::outbox::Outbox;
use crate::changes::update::Update;
use crate::changes::{cascade, clock};
use crate::content::Content;
use crate::content::rulebook::Rulebook;
use crate::ground::command::Command;
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::ground::limits;
use crate::reads::game::GameValues;
use crate::reads::network::Sight;
use crate::reads::query::Solver;
use crate::reads::view::View;
use crate::snapshot::format2::recording::{Call, Recording};
use crate::speech::Wording;
use crate::state::State;

/// A society: its content, and everything that its characters know, feel and plan.
///
/// Calls that take `&self` change nothing, and may be made from several threads at once. Any call that takes an
/// [`Entity`] or [`News`](crate::News) refuses one that names nothing here. Handles are plain numbers, so one from another
/// world is not noticed if this one has that number too. Any call that has a character learn, feel or act refuses one
/// that is retired or no character.
#[derive(Clone)]
pub struct World {
    book: Arc<Rulebook>,
    wording: Arc<Wording>,
    content: Arc<Content>,
    state: State,
    game: GameValues,
    outbox: Outbox,
    language: String,
    revision: u64,
    recorder: Option<Box<Recording>>,
}

impl fmt::Debug for World {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("World");
        fields.field("now", &self.now()).field("entities", &self.state.cast().len()).finish_non_exhaustive()
    }
}

impl World {
    #[inline]
    fn update(&mut self) -> Update<'_> {
        let World { book, state, game, outbox, .. } = self;
        Update { book, state, game, outbox, cause: None, firing: None, motive: None, depth: 0 }
    }

    /// Every change to the state comes through here. `call` is what a recording keeps of it.
    #[inline]
    fn change<T>(&mut self, call: impl FnOnce() -> Call, work: impl FnOnce(&mut Update<'_>) -> Result<T>) -> Result<T> {
        self.recorded(call, |update| {
            // Work that a budget held up is done first, so that the result does not depend on the budget.
            clock::catch_up(update, u64::MAX);
            let result = work(update);
            cascade::settle(update);
            result
        })
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        self.change(|| Call::Command(command.clone()), |update| perform(update, command))
    }

    #[inline]
    fn view(&self, me: Entity) -> Result<View<'_>> {
        Ok(View::new(&self.book, &self.state, &self.game, self.state.cast().vet(me)?))
    }

    /// `viewer` has been checked.
    #[inline]
    fn sight(&self, viewer: Option<Entity>) -> Sight<'_> {
        Sight::new(&self.book, &self.state, &self.game, viewer)
    }

    #[inline]
    fn solver(&self, viewer: Option<Entity>) -> Solver<'_> {
        Solver::new(self.sight(viewer), limits::QUERY_WORK)
    }

    fn vet_viewer(&self, viewer: Option<Entity>) -> Result<Option<Entity>> {
        viewer.map(|viewer| self.state.cast().vet(viewer)).transpose()
    }
}

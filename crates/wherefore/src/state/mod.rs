//! The stores. They decide nothing, and keep their own counts and indexes in step.
//!
//! Rows are plain data, and are only ever lent out to be read. Whatever spans two stores, such as a thought and the count
//! of its event's holders, changes through one method of [`State`], in the file of its subject.

pub(crate) mod agenda;
mod audit;
pub(crate) mod cast;
pub(crate) mod choice;
pub(crate) mod clock;
mod column;
pub(crate) mod dealings;
pub(crate) mod delayed;
pub(crate) mod events;
pub(crate) mod feeling;
pub(crate) mod history;
pub(crate) mod hubs;
pub(crate) mod journal;
pub(crate) mod life;
pub(crate) mod mind;
pub(crate) mod motive;
pub(crate) mod night;
pub(crate) mod offers;
pub(crate) mod perception;
pub(crate) mod plan;
pub(crate) mod rare;
pub(crate) mod reason;
pub(crate) mod relations;
mod rows;
pub(crate) mod rule_memory;
pub(crate) mod secrets;
pub(crate) mod shared;
pub(crate) mod tally;
mod targets;
pub(crate) mod texts;
pub(crate) mod thought;
pub(crate) mod thoughts;
pub(crate) mod watches;

use std::ops::Range;

use crate::content::rulebook::Rulebook;
use crate::ground::fading::Rate;
use crate::ground::ids::Entity;
use crate::ground::threads;
use crate::ground::time::Time;
use agenda::Agenda;
use cast::Cast;
use clock::Clock;
use delayed::Delayed;
use events::Events;
use feeling::Feeling;
use mind::Mind;
use night::Night;
use relations::Relations;
use rows::allocated;
use shared::{SharedId, SharedThoughts};
use tally::TallyCause;
use texts::Texts;
use thoughts::Unweighed;
use watches::Watches;

#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    clock: Clock,
    cast: Cast,
    /// One for each entity, in the same order. Groups and things have only perceptions and tallies.
    minds: Vec<Mind>,
    unweighed: Vec<Unweighed>,
    relations: Relations,
    events: Events,
    shared: SharedThoughts,
    night: Night,
    texts: Texts,
    agenda: Agenda,
    watches: Watches,
    delayed: Delayed,
}

impl State {
    /// An empty state, whose next event follows the one numbered `last_event`.
    pub(crate) fn new(clock: Clock, last_event: u32) -> State {
        State { clock, events: Events::after(last_event), ..State::default() }
    }

    #[inline]
    pub(crate) fn clock(&self) -> &Clock {
        &self.clock
    }

    #[inline]
    pub(crate) fn now(&self) -> Time {
        self.clock.now
    }

    #[inline]
    pub(crate) fn cast(&self) -> &Cast {
        &self.cast
    }

    #[inline]
    pub(crate) fn mind(&self, entity: Entity) -> &Mind {
        &self.minds[entity.index()]
    }

    /// For what lies within one mind alone.
    #[inline]
    pub(crate) fn mind_mut(&mut self, entity: Entity) -> &mut Mind {
        &mut self.minds[entity.index()]
    }

    #[inline]
    pub(crate) fn relations(&self) -> &Relations {
        &self.relations
    }

    #[inline]
    pub(crate) fn events(&self) -> &Events {
        &self.events
    }

    #[inline]
    pub(crate) fn events_mut(&mut self) -> &mut Events {
        &mut self.events
    }

    #[inline]
    pub(crate) fn shared(&self) -> &SharedThoughts {
        &self.shared
    }

    #[inline]
    pub(crate) fn texts(&self) -> &Texts {
        &self.texts
    }

    pub(crate) fn delayed(&self) -> &Delayed {
        &self.delayed
    }

    /// The bytes allocated for thoughts, feelings and their history, and those for the whole state.
    pub(crate) fn bytes(&self) -> (usize, usize) {
        let thoughts = self.shared.bytes() + self.minds.iter().map(Mind::thought_bytes).sum::<usize>();
        let minds = allocated(&self.minds) + self.minds.iter().map(Mind::other_bytes).sum::<usize>();
        let stores = self.cast.bytes()
            + self.relations.bytes()
            + self.events.bytes()
            + self.agenda.bytes()
            + self.watches.bytes()
            + self.delayed.bytes();
        (thoughts, thoughts + minds + stores)
    }

    /// Runs each job on its range of minds: side by side if the ranges are apart and in order, and otherwise in turn.
    pub(crate) fn edit_crowds<T: Send>(
        &mut self,
        jobs: Vec<(Range<usize>, T)>,
        work: impl Fn(&mut Crowd<'_>, T) + Send + Sync,
    ) {
        let (shared, cast) = (&self.shared, &self.cast);
        let left = map_minds(&mut self.minds, jobs, |minds, first, job| {
            let mut crowd = Crowd { minds, first, cast, shared, left: Vec::new() };
            work(&mut crowd, job);
            crowd.left
        });
        for thought in left.into_iter().flatten() {
            self.shared.release(thought);
        }
    }
}

/// The minds that one job of [`State::edit_crowds`] may change.
pub(crate) struct Crowd<'a> {
    minds: &'a mut [Mind],
    first: usize,
    cast: &'a Cast,
    shared: &'a SharedThoughts,
    /// Group thoughts that have lost a member. They are counted down once all jobs are done.
    left: Vec<SharedId>,
}

impl Crowd<'_> {
    #[inline]
    pub(crate) fn mind_mut(&mut self, entity: Entity) -> &mut Mind {
        &mut self.minds[entity.index() - self.first]
    }

    /// As [`State::add_to_tally`], for each target and amount.
    #[inline]
    pub(crate) fn nudge(
        &mut self,
        book: &Rulebook,
        holder: Entity,
        cause: (TallyCause, Rate),
        nudges: &[(Entity, f32)],
        now: Time,
    ) {
        self.minds[holder.index() - self.first].nudge_many(book, self.cast, cause, nudges, now);
    }

    /// As [`State::set_feeling`].
    #[inline]
    pub(crate) fn set_feeling(&mut self, book: &Rulebook, feeler: Entity, feeling: Feeling) {
        let mind = &mut self.minds[feeler.index() - self.first];
        self.left.extend(mind.set_feeling(book, self.shared, feeling));
    }
}

/// `work` is given some minds, the index of the first of them, and a job whose range lies within them.
fn map_minds<T: Send, R: Send>(
    minds: &mut [Mind],
    jobs: Vec<(Range<usize>, T)>,
    work: impl Fn(&mut [Mind], usize, T) -> R + Send + Sync,
) -> Vec<R> {
    if jobs.windows(2).any(|pair| pair[0].0.end > pair[1].0.start) {
        return jobs.into_iter().map(|(_, job)| work(minds, 0, job)).collect();
    }
    let (mut rest, mut passed) = (minds, 0);
    let mut parts = Vec::with_capacity(jobs.len());
    for (range, job) in jobs {
        let (part, after) = std::mem::take(&mut rest).split_at_mut(range.end - passed);
        parts.push((part, passed, job));
        (rest, passed) = (after, range.end);
    }
    threads::map(parts, |(part, first, job)| work(part, first, job))
}

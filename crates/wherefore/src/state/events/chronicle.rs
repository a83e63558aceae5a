//! The history: the events that are kept whether or not anyone remembers them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Event, Events};
use crate::content::condition::Kind;
use crate::content::rulebook::Rulebook;
use crate::ground::fading::Rate;
use crate::ground::ids::Entity;
use crate::ground::numbers::EventId;
use crate::ground::time::{Time, YEAR};

/// What has happened counts for half as much after this long, when room is made.
const HALF_LIFE: i64 = 2 * YEAR;
/// How much of an event's claim to be kept its causes have.
const INHERITED: f32 = 0.97;

impl Event {
    /// How much it matters, from 0 up.
    pub(crate) fn weight(&self, book: &Rulebook) -> f32 {
        let first = self.version(0);
        first.scale * if let Kind::Event(kind) = first.kind { book.events[kind].intensity } else { 0.5 }
    }

    /// Who did it; or of a lie, who told it.
    pub(crate) fn doer(&self, book: &Rulebook) -> Entity {
        let liar = || self.tellings.iter().find(|link| link.lie).map(|link| link.wearer.unwrap_or(link.teller));
        let chooser = || self.more.motive.as_ref().map(|motive| motive.chooser);
        if self.real {
            book.parties(self.version(0).kind, self.roles(0)).0
        } else {
            liar().or_else(chooser).unwrap_or(Entity::NOBODY)
        }
    }

    /// Those causes that it was about, and that did not merely colour an opinion.
    pub(crate) fn chief_causes(&self) -> impl Iterator<Item = EventId> {
        let chief = self.more.motive.iter().flat_map(|motive| motive.beliefs.iter().take(motive.chief.into()));
        chief.map(|news| news.event).chain(self.named())
    }

    /// The earlier events that led to it, the chief of them first. One may come twice.
    pub(crate) fn causes(&self) -> impl Iterator<Item = EventId> {
        self.more.motive.iter().flat_map(|motive| &motive.beliefs).map(|news| news.event).chain(self.named())
    }
}

impl Events {
    /// Oldest first. Lies are among them, since they too have causes and effects.
    pub(crate) fn chronicle(&self) -> impl DoubleEndedIterator<Item = (EventId, &Event)> {
        // A large world remembers far more events than its history holds, so those are not gone through.
        let mut ids = self.chronicled_of(|_| true);
        ids.sort();
        ids.into_iter().filter_map(|id| Some((id, self.get(id)?)))
    }

    /// Those of the kinds that are `wanted`, by kind and then oldest first.
    pub(crate) fn chronicled_of(&self, wanted: impl Fn(Kind) -> bool) -> Vec<EventId> {
        self.chronicled.iter().filter(|(kind, _)| wanted(**kind)).flat_map(|(_, ids)| ids).copied().collect()
    }

    /// Puts an event in the history, with any of its causes that have dropped out and are still stored.
    pub(crate) fn add_to_chronicle(&mut self, book: &Rulebook, id: EventId, now: Time) {
        let mut open = vec![id];
        while let Some(next) = open.pop() {
            if let Some(event) = self.get(next).filter(|event| !event.is_chronicled) {
                open.extend(event.causes());
                self.set_chronicled(next, true);
            }
        }
        if self.chronicled.values().map(BTreeSet::len).sum::<usize>() > book.settings.memory.chronicle {
            self.thin_chronicle(book, now);
        }
    }

    /// Drops an eighth of the cap at once. The latest quarter stay, since what will come of them is not known yet.
    fn thin_chronicle(&mut self, book: &Rulebook, now: Time) {
        let (cap, rate) = (book.settings.memory.chronicle, Rate::of_half_life(HALF_LIFE));
        let (mut inherited, mut claims): (BTreeMap<EventId, f32>, Vec<(f32, EventId)>) = Default::default();
        for (id, event) in self.chronicle().rev() {
            let claim = (event.weight(book) * rate.left(event.happened, now)).max(inherited.remove(&id).unwrap_or(0.0));
            for cause in event.causes() {
                let own = inherited.entry(cause).or_default();
                *own = own.max(claim * INHERITED);
            }
            claims.push((claim, id));
        }
        let (excess, mut older) = (claims.len() + cap / 8 - cap, claims.split_off(cap / 4));
        older.sort_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        for (_, id) in older.into_iter().take(excess) {
            self.set_chronicled(id, false);
        }
    }

    fn set_chronicled(&mut self, id: EventId, is_in: bool) {
        let Some(stored) = self.stored.get_mut(&id) else { return };
        stored.event.is_chronicled = is_in;
        let alike = self.chronicled.entry(stored.event.version(0).kind).or_default();
        if is_in {
            alike.insert(id)
        } else {
            alike.remove(&id)
        };
        if stored.is_collectable() {
            self.unknown.insert(id)
        } else {
            self.unknown.remove(&id)
        };
    }
}

//! What has happened or been said to, stored once however many know of it.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;

use gists::{Gist, GistId, Gists};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::allocated;
use super::dealings::Act;
use super::feeling::About;
use super::motive::Motive;
use super::rare::{Blank, Rare};
use super::rows::spilled;
use super::thought::Thought;
use crate::content::condition::Kind;
use crate::ground::definitions::Roles;
use crate::ground::error::{Error, ErrorKind, Refusal, Result};
use crate::ground::ids::{Entity, News};
use crate::ground::limits;
use crate::ground::names::fold;
use crate::ground::numbers::EventId;
use crate::ground::standing::Drift;
use crate::ground::time::Time;

mod chronicle;
pub(crate) mod gists;

#[derive(Clone, Debug)]
pub(crate) struct Event {
    pub(crate) happened: Time,
    pub(crate) reported: Time,
    pub(crate) place: Option<Entity>,
    pub(crate) pinned: bool,
    /// Whether the first version is what really happened.
    pub(crate) real: bool,
    /// It is in the history.
    pub(crate) is_chronicled: bool,
    /// Never empty.
    pub(crate) versions: Versions,
    /// The cause that was named openly. It is always an earlier event.
    pub(crate) because: Option<EventId>,
    /// Those who were there and noticed, in order. Each knows that the others did.
    pub(crate) witnesses: Box<[Entity]>,
    /// Who told whom. It is kept here, so that a chain outlives the tellers' own memory of it.
    pub(crate) tellings: Vec<Telling>,
    pub(crate) more: Rare<Particulars>,
}

/// What a plain deed does without.
#[derive(Clone, Debug, Default)]
pub(crate) struct Particulars {
    pub(crate) news_roles: Vec<NewsRole>,
    pub(crate) action_roles: Vec<ActionRole>,
    pub(crate) motive: Option<Motive>,
    /// Each names the whole event, or one version of it.
    pub(crate) labels: Vec<(String, Option<u16>)>,
    /// Each mask that was worn in it, with its wearer.
    pub(crate) masks: Vec<(Entity, Entity)>,

    pub(crate) deceits: Vec<Deceit>,
}

impl Blank for Particulars {
    const BLANK: &'static Particulars = &Particulars {
        news_roles: Vec::new(),
        action_roles: Vec::new(),
        motive: None,
        labels: Vec::new(),
        masks: Vec::new(),
        deceits: Vec::new(),
    };
}

impl From<Particulars> for Rare<Particulars> {
    fn from(more: Particulars) -> Rare<Particulars> {
        let Particulars { news_roles, action_roles, motive, labels, masks, deceits } = &more;
        let rows = news_roles.len() + action_roles.len() + labels.len() + masks.len() + deceits.len();
        Rare::unless(rows == 0 && motive.is_none(), more)
    }
}

/// Most events have one, which is read without following another pointer.
pub(crate) type Versions = SmallVec<[Version; 1]>;

/// One way in which an event is told.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Version {
    pub(crate) kind: Kind,
    pub(crate) scale: f32,
    pub(crate) roles: Roles,
}

/// A role that holds earlier news. It has a copy of the version that was meant, so that it outlives that news.
#[derive(Clone, Debug)]
pub(crate) struct NewsRole {
    pub(crate) name: String,
    pub(crate) news: News,
    pub(crate) kind: Kind,
    pub(crate) roles: Roles,
}

/// Such a role, holding an action.
#[derive(Clone, Debug)]
pub(crate) struct ActionRole {
    pub(crate) name: String,
    pub(crate) act: Act,
    /// It is the event's target who is to do it, and not its actor.
    pub(crate) is_targets: bool,
}

/// The place of a telling among its event's, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TellingId(NonZeroU32);

impl TellingId {
    /// 0 is no telling.
    pub(crate) fn numbered(number: u32) -> Option<TellingId> {
        NonZeroU32::new(number).map(TellingId)
    }

    pub(crate) fn number(self) -> u32 {
        self.0.get()
    }

    pub(crate) fn index(self) -> usize {
        self.number() as usize - 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Telling {
    /// As the listener took it.
    pub(crate) teller: Entity,
    /// Who it was, if it was in disguise.
    pub(crate) wearer: Option<Entity>,
    /// How the teller came to know. It is always an earlier telling.
    pub(crate) previous: Option<TellingId>,
    pub(crate) lie: bool,
    /// How the teller changed the story.
    pub(crate) drift: Option<Drift>,
}

/// A lie about an event that has been found out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deceit {
    pub(crate) liar: Entity,
    pub(crate) dupe: Entity,
    /// The event that the lying became.
    pub(crate) event: EventId,
}

impl Event {
    pub(crate) fn new(kind: Kind, roles: Roles, now: Time) -> Event {
        Event {
            happened: now,
            reported: now,
            place: None,
            pinned: false,
            real: true,
            is_chronicled: false,
            versions: smallvec![Version { kind, scale: 1.0, roles }],
            because: None,
            witnesses: Box::default(),
            tellings: Vec::new(),
            more: Rare::default(),
        }
    }

    pub(crate) fn with_motive(mut self, motive: Option<Motive>) -> Event {
        if motive.is_some() {
            self.more.write().motive = motive;
        }
        self
    }

    pub(crate) fn version(&self, version: u16) -> &Version {
        &self.versions[usize::from(version)]
    }

    /// The version that is `base` with these roles, which is added if it is new.
    pub(crate) fn with_roles(&mut self, base: u16, roles: &[Entity]) -> Result<u16> {
        self.add_version(Version { roles: roles.into(), ..*self.version(base) })
    }

    fn add_version(&mut self, version: Version) -> Result<u16> {
        if let Some(known) = self.versions.iter().position(|known| *known == version) {
            return Ok(known as u16);
        }
        if self.versions.len() >= limits::VERSIONS {
            return Err(Error::limit(format!("an event has at most {} versions", limits::VERSIONS)));
        }
        self.versions.push(version);
        Ok(self.versions.len() as u16 - 1)
    }

    pub(crate) fn roles(&self, version: u16) -> &Roles {
        &self.version(version).roles
    }

    /// The earlier events that it names openly: its cause, and the news in its roles.
    pub(crate) fn named(&self) -> impl Iterator<Item = EventId> {
        self.because.into_iter().chain(self.more.news_roles.iter().map(|role| role.news.event))
    }

    /// From the last teller back to the first.
    pub(crate) fn chain(&self, last: Option<TellingId>) -> impl Iterator<Item = &Telling> {
        let link = |telling: Option<TellingId>| self.tellings.get(telling?.index());
        std::iter::successors(link(last), move |later| link(later.previous))
    }
}

#[derive(Clone, Debug)]
struct Stored {
    event: Event,
    /// Thoughts about it.
    holders: u32,
    /// The first of the gists that those are made of.
    gist: GistId,
}

impl Stored {
    fn is_collectable(&self) -> bool {
        self.holders == 0 && !self.event.pinned && !self.event.is_chronicled && self.event.more.labels.is_empty()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Events {
    stored: FxHashMap<EventId, Box<Stored>>,
    /// The keys of `stored`, whose own order must never be used.
    order: BTreeSet<EventId>,
    gists: Gists,
    last_number: u32,
    labels: BTreeMap<String, News>,
    /// Those that nobody knows of and nothing keeps.
    unknown: BTreeSet<EventId>,
    /// The history, by kind.
    chronicled: BTreeMap<Kind, BTreeSet<EventId>>,
}

impl Events {
    pub(super) fn after(last_number: u32) -> Events {
        Events { last_number, ..Events::default() }
    }

    pub(crate) fn last_number(&self) -> u32 {
        self.last_number
    }

    /// Oldest first.
    pub(crate) fn ids(&self) -> impl DoubleEndedIterator<Item = EventId> + ExactSizeIterator {
        self.order.iter().copied()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (EventId, &Event)> {
        self.ids().filter_map(|id| Some((id, self.get(id)?)))
    }

    #[inline]
    pub(crate) fn get(&self, id: EventId) -> Option<&Event> {
        self.stored.get(&id).map(|stored| &stored.event)
    }

    fn get_mut(&mut self, id: EventId) -> Option<&mut Event> {
        self.stored.get_mut(&id).map(|stored| &mut stored.event)
    }

    /// How many thoughts there are of it.
    pub(crate) fn holders(&self, id: EventId) -> usize {
        self.stored.get(&id).map_or(0, |stored| stored.holders as usize)
    }

    pub(crate) fn vet(&self, news: News) -> Result<&Event> {
        let has_version =
            |event: &&Event| news.version.is_none_or(|version| usize::from(version) < event.versions.len());
        self.get(news.event).filter(has_version).ok_or_else(stale)
    }

    pub(crate) fn labelled(&self, label: &str) -> Option<News> {
        self.labels.get(&*fold(label)).copied()
    }

    pub(crate) fn labels(&self) -> impl Iterator<Item = &str> {
        self.labels.keys().map(String::as_str)
    }

    /// By its label, or by its handle, written `@NUMBER`.
    pub(crate) fn find(&self, label: &str) -> Result<News> {
        if let Some(news) = self.labelled(label) {
            return Ok(news);
        }
        match label.strip_prefix('@').and_then(|bits| bits.parse().ok()).map(News::from_bits) {
            Some(news) => self.vet(news).map(|_| news),
            None => Err(Error::unknown("label", label, self.labels()).meaning(Refusal::NoSuchNews)),
        }
    }

    /// Refuses a new event or label for which there is no room.
    pub(crate) fn vet_new(&self, label: Option<&str>) -> Result<()> {
        if self.last_number >= About::EVENT_BIT - 1 {
            return Err(Error::limit(format!("a world has at most {} events in its life", About::EVENT_BIT - 1)));
        }
        match label.filter(|label| self.labelled(label).is_some()) {
            Some(label) => Err(Error::refused(Refusal::Taken, format!("the label `{label}` is already in use"))),
            None => Ok(()),
        }
    }

    /// Adds an event, and collects a few that were reported by `stale` and that nobody knows of.
    pub(crate) fn add(&mut self, event: Event, stale: Time) -> EventId {
        for _ in 0..2 {
            if let Some(&oldest) = self.unknown.first()
                && self.get(oldest).is_some_and(|event| event.reported <= stale)
            {
                self.unknown.remove(&oldest);
                self.order.remove(&oldest);
                self.stored.remove(&oldest);
            }
        }
        self.last_number += 1;
        let id = EventId::from(self.last_number);
        self.restore(id, event);
        id
    }

    /// Stores an event under a number that has been given out and is free.
    pub(crate) fn restore(&mut self, id: EventId, event: Event) {
        for (label, version) in &event.more.labels {
            self.labels.insert(fold(label).into_owned(), News { event: id, version: *version });
        }
        if event.is_chronicled {
            self.chronicled.entry(event.version(0).kind).or_default().insert(id);
        }
        let stored = Box::new(Stored { event, holders: 0, gist: GistId::NONE });
        if stored.is_collectable() {
            self.unknown.insert(id);
        }
        self.order.insert(id);
        self.stored.insert(id, stored);
    }

    pub(crate) fn add_label(&mut self, label: &str, news: News) {
        let Some(event) = self.get_mut(news.event) else { return };
        event.more.write().labels.push((label.to_owned(), news.version));
        self.labels.insert(fold(label).into_owned(), news);
        self.unknown.remove(&news.event);
    }

    /// As [`Event::with_roles`].
    pub(crate) fn with_roles(&mut self, id: EventId, base: u16, roles: &[Entity]) -> Result<u16> {
        self.get_mut(id).ok_or_else(stale)?.with_roles(base, roles)
    }

    /// Returns its number, whether or not it was new.
    pub(crate) fn add_version(&mut self, id: EventId, version: Version) -> Result<u16> {
        self.get_mut(id).ok_or_else(stale)?.add_version(version)
    }

    pub(crate) fn add_telling(&mut self, id: EventId, telling: Telling) -> Option<TellingId> {
        let tellings = &mut self.get_mut(id)?.tellings;
        if tellings.last() != Some(&telling) {
            tellings.push(telling);
        }
        TellingId::numbered(tellings.len() as u32)
    }

    pub(crate) fn set_deceit(&mut self, id: EventId, deceit: Deceit) {
        let earlier = self.get(id).into_iter().flat_map(|event| &event.more.deceits).map(|old| old.event);
        let collected: Vec<EventId> = earlier.filter(|old| self.get(*old).is_none()).collect();
        let Some(event) = self.get_mut(id) else { return };
        event.more.write().deceits.retain(|old| !collected.contains(&old.event));
        event.more.write().deceits.push(deceit);
    }

    /// Keeps the lies and the chains that lead to `ends`, and gives those their new numbers.
    pub(super) fn keep_tellings(&mut self, id: EventId, ends: Vec<&mut TellingId>) {
        let Some(event) = self.get_mut(id) else { return };
        let mut kept: Vec<bool> = event.tellings.iter().map(|telling| telling.lie).collect();
        for end in &ends {
            kept[end.index()] = true;
        }
        for (position, telling) in event.tellings.iter().enumerate().rev() {
            if let Some(previous) = telling.previous {
                kept[previous.index()] |= kept[position];
            }
        }
        let mut renumbered: Vec<Option<TellingId>> = Vec::with_capacity(kept.len());
        for (telling, is_kept) in std::mem::take(&mut event.tellings).into_iter().zip(kept) {
            if is_kept {
                let previous = telling.previous.and_then(|previous| renumbered[previous.index()]);
                event.tellings.push(Telling { previous, ..telling });
            }
            renumbered.push(TellingId::numbered(event.tellings.len() as u32));
        }
        event.tellings.shrink_to_fit();
        for end in ends {
            *end = renumbered[end.index()].unwrap_or(*end);
        }
    }

    #[inline]
    pub(super) fn gists(&self) -> &[Gist] {
        &self.gists.slots
    }

    /// Returns the gist of the thought's version, if its event is stored.
    #[inline]
    pub(super) fn add_holder(&mut self, thought: &Thought) -> Option<GistId> {
        let stored = self.stored.get_mut(&thought.event)?;
        if stored.is_collectable() {
            self.unknown.remove(&thought.event);
        }
        stored.holders += 1;
        Some(self.gists.find_or_add(&mut stored.gist, thought))
    }

    pub(super) fn remove_holder(&mut self, id: EventId) {
        let Some(stored) = self.stored.get_mut(&id) else { return };
        stored.holders -= 1;
        if stored.holders == 0 {
            self.gists.release(&mut stored.gist);
        }
        // The history has no use for a crowd's names.
        if stored.holders == 0 && stored.event.is_chronicled && stored.event.witnesses.len() > limits::ROLES {
            stored.event.witnesses = Box::default();
        }
        if stored.is_collectable() {
            self.unknown.insert(id);
        }
    }

    /// Whether the order, the labels and the list of unknown events say what the events themselves do.
    pub(super) fn are_indexes_in_step(&self) -> bool {
        let unknown = self.ids().filter(|id| self.stored.get(id).is_some_and(|stored| stored.is_collectable()));
        let labels = || {
            self.iter().flat_map(|(id, event)| {
                event.more.labels.iter().map(move |(label, version)| (label, News { event: id, version: *version }))
            })
        };
        self.iter().count() == self.stored.len()
            && self.order.len() == self.stored.len()
            && unknown.eq(self.unknown.iter().copied())
            && self
                .chronicle()
                .map(|(id, _)| id)
                .eq(self.iter().filter(|(_, event)| event.is_chronicled).map(|(id, _)| id))
            && labels().count() == self.labels.len()
            && labels().all(|(label, news)| self.labelled(label) == Some(news))
    }

    pub(super) fn bytes(&self) -> usize {
        let bytes = |(_, event): (EventId, &Event)| {
            let more = allocated(&event.tellings) + event.more.bytes(|more| allocated(&more.news_roles));
            size_of::<Stored>() + spilled(&event.versions) + size_of_val(&*event.witnesses) + more
        };
        self.stored.capacity() * size_of::<(EventId, Box<Stored>)>()
            + 2 * self.order.len() * size_of::<EventId>()
            + self.gists.bytes()
            + self.iter().map(bytes).sum::<usize>()
    }
}

#[cold]
fn stale() -> Error {
    Error::new(ErrorKind::Unknown, "the news handle is stale: nobody remembers it, or this world never had it")
        .meaning(Refusal::NoSuchNews)
}

//! What has happened or been said to, stored once however many know of it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::allocated;
use super::feeling::About;
use crate::content::condition::Kind;
use crate::ground::definitions::Roles;
use crate::ground::error::{Error, ErrorKind, Result};
use crate::ground::ids::{Entity, News};
use crate::ground::limits;
use crate::ground::names::fold;
use crate::ground::time::Time;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Event {
    pub(crate) kind: Kind,
    pub(crate) happened: Time,
    pub(crate) reported: Time,
    pub(crate) place: Option<Entity>,
    pub(crate) scale: f32,
    pub(crate) pinned: bool,
    /// Whether the first version is what really happened.
    pub(crate) real: bool,
    pub(crate) versions: Vec<Roles>,
    /// Each names the whole event, or one version of it.
    pub(crate) labels: Vec<(String, Option<u16>)>,
    /// Each mask that was worn in it, with its wearer.
    pub(crate) masks: Vec<(Entity, Entity)>,
    /// Who told whom. It is kept here, so that a chain outlives the tellers' own memory of it.
    pub(crate) tellings: Vec<Telling>,
    /// Each liar who has been found out, with whom they lied to and the event that this became.
    pub(crate) deceits: Vec<(Entity, Entity, u32)>,
    /// Thoughts about it. Counted again on loading.
    #[serde(skip)]
    pub(crate) holders: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Telling {
    /// As the listener took it.
    pub(crate) teller: Entity,
    /// Who it was, if it was in disguise.
    pub(crate) wearer: Option<Entity>,
    /// How the teller came to know, as in `Thought::telling`.
    pub(crate) previous: u32,
    pub(crate) lie: bool,
}

impl Event {
    pub(crate) fn new(kind: Kind, roles: Roles, now: Time) -> Event {
        Event {
            kind,
            happened: now,
            reported: now,
            place: None,
            scale: 1.0,
            pinned: false,
            real: true,
            versions: vec![roles],
            labels: Vec::new(),
            masks: Vec::new(),
            tellings: Vec::new(),
            deceits: Vec::new(),
            holders: 0,
        }
    }

    /// The version with these roles, which is added if it is new.
    pub(crate) fn version(&mut self, roles: &[Entity]) -> Result<u16> {
        if let Some(known) = self.versions.iter().position(|version| version.as_slice() == roles) {
            return Ok(known as u16);
        }
        if self.versions.len() >= limits::VERSIONS {
            return Err(Error::limit(format!("an event has at most {} versions", limits::VERSIONS)));
        }
        self.versions.push(roles.into());
        Ok(self.versions.len() as u16 - 1)
    }

    pub(crate) fn roles(&self, version: u16) -> &Roles {
        &self.versions[usize::from(version)]
    }

    /// From the last teller back to the first.
    pub(crate) fn chain(&self, telling: u32) -> impl Iterator<Item = &Telling> {
        let link = |number: u32| self.tellings.get((number as usize).wrapping_sub(1));
        std::iter::successors(link(telling), move |last| link(last.previous))
    }

    pub(crate) fn add_telling(&mut self, telling: Telling) -> u32 {
        if self.tellings.last() != Some(&telling) {
            self.tellings.push(telling);
        }
        self.tellings.len() as u32
    }

    /// Keeps the lies, and the chains that end in `wanted`. Returns the new number of each kept one, by its old number.
    pub(crate) fn keep_tellings(&mut self, wanted: impl Iterator<Item = u32>) -> Vec<u32> {
        let mut kept = vec![false; self.tellings.len() + 1];
        wanted.for_each(|number| kept[number as usize] = true);
        for (position, telling) in self.tellings.iter().enumerate().rev() {
            kept[position + 1] |= telling.lie;
            kept[telling.previous as usize] |= kept[position + 1];
        }
        let mut numbers = vec![0];
        for (telling, kept) in std::mem::take(&mut self.tellings).into_iter().zip(&kept[1..]) {
            if *kept {
                self.tellings.push(Telling { previous: numbers[telling.previous as usize], ..telling });
            }
            numbers.push(self.tellings.len() as u32);
        }
        self.tellings.shrink_to_fit();
        numbers
    }

    fn is_collectable(&self) -> bool {
        self.holders == 0 && !self.pinned && self.labels.is_empty()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Events {
    pub(crate) by_number: BTreeMap<u32, Event>,
    /// Numbers start at 1 and are never used again, so their order is the order of reporting.
    pub(crate) last_number: u32,
    labels: BTreeMap<String, News>,
    /// Those that nobody knows of and nothing keeps.
    unknown: BTreeSet<u32>,
}

impl Events {
    pub(crate) fn get(&self, number: u32) -> Option<&Event> {
        self.by_number.get(&number)
    }

    pub(crate) fn get_mut(&mut self, number: u32) -> Option<&mut Event> {
        self.by_number.get_mut(&number)
    }

    pub(crate) fn vet(&self, news: News) -> Result<&Event> {
        let has_version =
            |event: &&Event| news.version.is_none_or(|version| usize::from(version) < event.versions.len());
        self.get(news.event).filter(has_version).ok_or_else(|| {
            Error::new(ErrorKind::Unknown, "the news handle is stale: nobody remembers it, or it is from another world")
        })
    }

    pub(crate) fn labelled(&self, label: &str) -> Option<News> {
        self.labels.get(&*fold(label)).copied()
    }

    pub(crate) fn labels(&self) -> impl Iterator<Item = &str> {
        self.labels.keys().map(String::as_str)
    }

    /// By its label, or by its handle, written `@NUMBER`.
    pub(crate) fn find(&self, label: &str) -> Result<News> {
        if let Some(bits) =
            label.strip_prefix('@').and_then(|bits| bits.parse().ok()).filter(|_| self.labelled(label).is_none())
        {
            return self.vet(News::from_bits(bits)).map(|_| News::from_bits(bits));
        }
        self.labelled(label).ok_or_else(|| Error::unknown("label", label, self.labels()))
    }

    pub(crate) fn vet_room(&self) -> Result<()> {
        if self.last_number >= About::EVENT_BIT - 1 {
            return Err(Error::limit(format!("a world has at most {} events in its life", About::EVENT_BIT - 1)));
        }
        Ok(())
    }

    /// Adds an event, and collects a few that nobody has known of since `stale`.
    pub(crate) fn add(&mut self, event: Event, stale: Time) -> u32 {
        for _ in 0..2 {
            let oldest = self.unknown.first().copied();
            if let Some(number) = oldest.filter(|number| self.get(*number).is_none_or(|event| event.reported <= stale))
            {
                self.unknown.remove(&number);
                self.by_number.remove(&number);
            }
        }
        self.last_number += 1;
        self.insert(self.last_number, event);
        self.last_number
    }

    pub(crate) fn insert(&mut self, number: u32, event: Event) {
        let labels =
            event.labels.iter().map(|(label, version)| (fold(label).into(), News { event: number, version: *version }));
        self.labels.extend(labels);
        if event.is_collectable() {
            self.unknown.insert(number);
        }
        self.by_number.insert(number, event);
    }

    pub(crate) fn add_label(&mut self, label: &str, news: News) {
        if let Some(event) = self.by_number.get_mut(&news.event) {
            event.labels.push((label.to_owned(), news.version));
            self.labels.insert(fold(label).into_owned(), news);
            self.unknown.remove(&news.event);
        }
    }

    /// Counts thoughts that have begun or ended.
    pub(crate) fn count_holders(&mut self, number: u32, change: i32) {
        let Some(event) = self.by_number.get_mut(&number) else { return };
        let before = event.is_collectable();
        event.holders = event.holders.saturating_add_signed(change);
        match (before, event.is_collectable()) {
            (true, false) => drop(self.unknown.remove(&number)),
            (false, true) => drop(self.unknown.insert(number)),
            _ => {}
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        let bytes = |event: &Event| size_of::<Event>() + allocated(&event.versions) + allocated(&event.tellings);
        self.by_number.values().map(bytes).sum()
    }
}

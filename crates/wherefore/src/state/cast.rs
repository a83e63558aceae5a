//! Who and what there is.

use std::collections::{BTreeMap, BTreeSet};

use bitflags::bitflags;
use rustc_hash::FxHashMap;

use super::perception::Perception;
use super::{Mind, State, allocated};
use crate::content::rulebook::{Rulebook, Vector};
use crate::content::vet::keys;
use crate::ground::error::{Error, ErrorKind, Refusal, Result};
use crate::ground::ids::{Entity, News, Pronouns, Sort};
use crate::ground::limits;
use crate::ground::names::fold;
use crate::ground::numbers::{ClassId, ContentId, EventId};
use crate::ground::standing::Control;
use crate::ground::value::{Attributes, Value};
use crate::ground::vetting::pick;

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub(crate) id: String,
    pub(crate) sort: Sort,
    pub(crate) name: String,
    pub(crate) pronouns: Option<Pronouns>,
    pub(crate) class: Option<ClassId>,
    pub(crate) handle: Option<u64>,
    pub(crate) place: Option<Entity>,
    /// Whom witnesses take it for.
    pub(crate) mask: Option<Entity>,
    /// Who last went about as this entity.
    pub(crate) worn_by: Option<Entity>,
    pub(crate) retired: bool,
    /// The news by which others know that it is retired. With `None`, they all do.
    pub(crate) retired_by: Option<News>,
    pub(crate) attributes: Attributes,
}

bitflags! {
    /// What hot paths need to know of an entity, derived from its record.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Marks: u16 {
        /// A character who is not retired.
        const ACTIVE = 1;
        /// It has been a member of some group.
        const JOINED = 1 << 1;
        const SILENT = 1 << 2;
        const PROTECTED = 1 << 3;
        const TEMPERED = 1 << 4;
        const RECALLS_MEAN = 1 << 5;
        const RECALLS_MAX = 1 << 6;
        /// It has had a member.
        const HAS_MEMBERS = 1 << 7;
        const GROUP = 1 << 8;
        /// An object or a place.
        const THING = 1 << 9;
        /// It has had a perception of a group, other than of belonging to it.
        const REGARDS_GROUP = 1 << 10;
        const RETIRED = 1 << 11;

        /// Those that follow from its relations, and are never cleared. They only tell what need not be looked for.
        const HINTS = Self::JOINED.bits() | Self::HAS_MEMBERS.bits() | Self::REGARDS_GROUP.bits();
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cast {
    records: Vec<Record>,
    marks: Vec<Marks>,
    /// [`Control::Game`] for any that is not an active character.
    controls: Vec<Control>,
    by_id: FxHashMap<Box<str>, Entity>,
    by_handle: FxHashMap<u64, Entity>,
    /// Places, each with what is there.
    occupants: BTreeSet<(Entity, Entity)>,
    temperaments: BTreeMap<Entity, Box<Vector>>,
    merging: BTreeSet<Entity>,
    /// News, each with those who were retired by it.
    retirements: BTreeSet<(EventId, Entity)>,
    /// An unknown id is not compared with the known ones.
    is_terse: bool,
    /// Something that is no group has had a member.
    has_odd_members: bool,
}

impl Cast {
    pub(crate) fn len(&self) -> usize {
        self.records.len()
    }

    pub(crate) fn entities(&self) -> impl ExactSizeIterator<Item = Entity> + use<> {
        (0..self.records.len() as u32).map(Entity)
    }

    pub(crate) fn record(&self, entity: Entity) -> &Record {
        &self.records[entity.index()]
    }

    #[inline]
    pub(crate) fn marks(&self, entity: Entity) -> Marks {
        self.marks.get(entity.index()).copied().unwrap_or_default()
    }

    /// Quicker than its record, which is seldom in the cache.
    #[inline]
    pub(crate) fn is_retired(&self, entity: Entity) -> bool {
        self.marks(entity).intersects(Marks::RETIRED)
    }

    #[inline]
    pub(crate) fn is_active(&self, entity: Entity) -> bool {
        self.marks(entity).intersects(Marks::ACTIVE)
    }

    #[inline]
    pub(crate) fn control(&self, entity: Entity) -> Control {
        self.controls[entity.index()]
    }

    pub(crate) fn get(&self, id: &str) -> Option<Entity> {
        self.by_id.get(&*fold(id)).copied()
    }

    pub(crate) fn find(&self, id: &str) -> Result<Entity> {
        let ids = self.records.iter().take_while(|_| !self.is_terse).map(|record| record.id.as_str());
        self.get(id).ok_or_else(|| Error::unknown("entity", id, ids).meaning(Refusal::NoSuchEntity))
    }

    pub(crate) fn by_handle(&self, handle: u64) -> Option<Entity> {
        self.by_handle.get(&handle).copied()
    }

    /// Refuses a handle that names nothing here.
    #[inline]
    pub(crate) fn vet(&self, entity: Entity) -> Result<Entity> {
        if entity.index() < self.records.len() { Ok(entity) } else { Err(stale()) }
    }

    pub(crate) fn vet_present(&self, entity: Entity) -> Result<Entity> {
        let record = self.record(self.vet(entity)?);
        if record.retired {
            Err(Error::refused(Refusal::Retired, format!("`{}` is retired", record.id)))
        } else {
            Ok(entity)
        }
    }

    pub(crate) fn vet_sort(&self, entity: Entity, sort: Sort) -> Result<Entity> {
        let record = self.record(self.vet(entity)?);
        if record.sort == sort {
            return Ok(entity);
        }
        let article = if record.sort == Sort::Object { "an" } else { "a" };
        Err(Error::refused(
            Refusal::WrongSort,
            format!("`{}` is {article} {}, not a {}", record.id, record.sort.name(), sort.name()),
        ))
    }

    /// Refuses anyone who cannot learn, feel or act.
    #[inline]
    pub(crate) fn vet_active(&self, entity: Entity) -> Result<Entity> {
        if self.is_active(entity) { Ok(entity) } else { self.vet_present(self.vet_sort(entity, Sort::Character)?) }
    }

    fn add(&mut self, record: Record, book: &Rulebook) -> Entity {
        let entity = Entity(self.records.len() as u32);
        self.by_id.insert(fold(&record.id).into(), entity);
        self.by_handle.extend(record.handle.map(|handle| (handle, entity)));
        self.occupants.extend(record.place.map(|place| (place, entity)));
        self.retirements.extend(record.retired_by.map(|news| (news.event, entity)));
        self.records.push(record);
        self.marks.push(Marks::default());
        self.controls.push(Control::Game);
        self.derive(entity, book);
        entity
    }

    fn set_handle(&mut self, entity: Entity, handle: Option<u64>) -> Result<()> {
        self.vet(entity)?;
        self.vet_handle(handle.filter(|handle| self.by_handle(*handle) != Some(entity)))?;
        if let Some(old) = std::mem::replace(&mut self.records[entity.index()].handle, handle) {
            self.by_handle.remove(&old);
        }
        self.by_handle.extend(handle.map(|handle| (handle, entity)));
        Ok(())
    }

    /// Refuses a handle of the game's that is in use.
    fn vet_handle(&self, handle: Option<u64>) -> Result<()> {
        match handle.and_then(|handle| self.by_handle(handle)) {
            Some(other) => Err(Error::refused(
                Refusal::Taken,
                format!("that handle already belongs to `{}`", self.record(other).id),
            )),
            None => Ok(()),
        }
    }

    pub(super) fn hint(&mut self, holder: Entity, held: &Perception) {
        let is_group = self.marks(held.target).contains(Marks::GROUP);
        if held.is_membership() {
            self.has_odd_members |= !is_group;
            self.marks[holder.index()] |= Marks::JOINED;
            self.marks[held.target.index()] |= Marks::HAS_MEMBERS;
        } else if is_group && !held.joins() {
            self.marks[holder.index()] |= Marks::REGARDS_GROUP;
        }
    }

    fn derive(&mut self, entity: Entity, book: &Rulebook) {
        let record = &self.records[entity.index()];
        let flag = |key| record.attribute(key, book).map(Value::is_true);
        let recalls =
            |how| matches!(record.attribute(keys::RECALL, book), Some(Value::Text(text)) if fold(text) == how);
        let mut temperament: Option<Box<Vector>> = None;
        let defaults = record.class.iter().flat_map(|class| &book.classes[*class].defaults);
        for (key, value) in defaults.chain(&record.attributes) {
            let dimension = key.strip_prefix(keys::TEMPERAMENT).and_then(|name| book.dimensions.get_saved(name));
            if let (Some(dimension), Value::Number(factor)) = (dimension, value) {
                let factors = temperament.get_or_insert_with(|| Box::new([1.0; limits::DIMENSIONS]));
                factors[dimension.index()] = factor.clamp(0.0, 10.0) as f32;
            }
        }
        self.controls[entity.index()] =
            if record.sort == Sort::Character && !record.retired { record.control(book) } else { Control::Game };
        let marks = &mut self.marks[entity.index()];
        marks.set(Marks::ACTIVE, record.sort == Sort::Character && !record.retired);
        marks.set(Marks::RETIRED, record.retired);
        marks.set(Marks::GROUP, record.sort == Sort::Group);
        marks.set(Marks::THING, matches!(record.sort, Sort::Object | Sort::Place));
        marks.set(Marks::SILENT, flag(keys::GOSSIP) == Some(false));
        marks.set(Marks::PROTECTED, flag(keys::PROTECTED) == Some(true));
        marks.set(Marks::RECALLS_MEAN, recalls("mean"));
        marks.set(Marks::RECALLS_MAX, recalls("max"));
        marks.set(Marks::TEMPERED, temperament.is_some());
        self.temperaments.remove(&entity);
        self.temperaments.extend(temperament.map(|factors| (entity, factors)));
        self.merging.remove(&entity);
        if record.sort == Sort::Group && !record.retired && flag(keys::MERGE) == Some(true) {
            self.merging.insert(entity);
        }
    }

    #[inline]
    pub(crate) fn temperament(&self, entity: Entity) -> Option<&Vector> {
        self.marks(entity)
            .intersects(Marks::TEMPERED)
            .then(|| self.temperaments.get(&entity))
            .flatten()
            .map(|factors| &**factors)
    }

    pub(crate) fn occupants(&self, place: Entity) -> impl Iterator<Item = Entity> {
        self.occupants.range((place, Entity(0))..=(place, Entity::NOBODY)).map(|(_, entity)| *entity)
    }

    /// Those whose going is known through this event.
    #[inline]
    pub(crate) fn retired_by(&self, event: EventId) -> impl Iterator<Item = Entity> {
        self.retirements.range((event, Entity(0))..=(event, Entity::NOBODY)).map(|(_, entity)| *entity)
    }

    #[inline]
    pub(crate) fn has_retirements(&self) -> bool {
        !self.retirements.is_empty()
    }

    #[inline]
    pub(crate) fn has_odd_members(&self) -> bool {
        self.has_odd_members
    }

    /// The groups whose members share thoughts.
    pub(crate) fn merging(&self) -> &BTreeSet<Entity> {
        &self.merging
    }

    /// Whether a cast made anew from the records has the same indexes.
    pub(super) fn are_indexes_in_step(&self, book: &Rulebook) -> bool {
        let mut fresh = Cast::default();
        for record in &self.records {
            fresh.add(record.clone(), book);
        }
        let of_record = |marks: &Marks| *marks - Marks::HINTS;
        self.marks.iter().map(of_record).eq(fresh.marks)
            && (&self.by_id, &self.by_handle, &self.occupants) == (&fresh.by_id, &fresh.by_handle, &fresh.occupants)
            && (&self.temperaments, &self.merging) == (&fresh.temperaments, &fresh.merging)
            && self.retirements == fresh.retirements
            && self.controls == fresh.controls
    }

    pub(super) fn bytes(&self) -> usize {
        let own = |record: &Record| 2 * record.id.len() + record.name.len() + attribute_bytes(&record.attributes);
        allocated(&self.records)
            + allocated(&self.marks)
            + self.by_id.capacity() * size_of::<(Box<str>, Entity)>()
            + self.by_handle.capacity() * size_of::<(u64, Entity)>()
            + self.temperaments.len() * size_of::<Vector>()
            + self.records.iter().map(own).sum::<usize>()
    }
}

/// What may change in a record once it has been added.
pub(crate) enum Edit {
    Name(String),
    Pronouns(Pronouns),
    Class(ClassId),
    Place(Option<Entity>),
    Attribute(String, Value),
    Mask(Option<Entity>),
    WornBy(Entity),
    Unset(String),
    Retire(Option<News>),
    Revive,
}

impl State {
    /// Refuses an id or a handle that is in use.
    pub(crate) fn add_entity(&mut self, book: &Rulebook, record: Record) -> Result<Entity> {
        if self.cast.len() >= limits::ENTITIES {
            return Err(Error::limit(format!("a world has at most {} entities", limits::ENTITIES)));
        }
        if let Some(other) = self.cast.get(&record.id) {
            return Err(Error::refused(
                Refusal::Taken,
                format!("there is already an entity `{}`", self.cast.record(other).id),
            ));
        }
        self.cast.vet_handle(record.handle)?;
        self.minds.push(Mind::default());
        Ok(self.cast.add(record, book))
    }

    pub(crate) fn edit_entity(&mut self, book: &Rulebook, entity: Entity, edit: Edit) {
        let Cast { records, occupants, retirements, .. } = &mut self.cast;
        let record = &mut records[entity.index()];
        if let Edit::Place(place) = edit {
            if let Some(old) = record.place {
                occupants.remove(&(old, entity));
            }
            occupants.extend(place.map(|place| (place, entity)));
        }
        if let Some(news) = record.retired_by {
            retirements.remove(&(news.event, entity));
        }
        record.edit(edit);
        retirements.extend(record.retired_by.map(|news| (news.event, entity)));
        self.cast.derive(entity, book);
    }

    /// For a world that is only being searched for more mistakes.
    pub(crate) fn stop_suggesting(&mut self) {
        self.cast.is_terse = true;
    }

    pub(crate) fn set_handle(&mut self, entity: Entity, handle: Option<u64>) -> Result<()> {
        self.cast.set_handle(entity, handle)
    }
}

/// An estimate: a B-tree allocates its entries eleven at a time.
pub(super) fn attribute_bytes(attributes: &Attributes) -> usize {
    attributes.len().next_multiple_of(11) * size_of::<(String, Value)>()
}

#[cold]
fn stale() -> Error {
    Error::new(ErrorKind::Unknown, "the entity handle is stale or from another world").meaning(Refusal::NoSuchEntity)
}

impl Record {
    pub(crate) fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Name(name) => self.name = name,
            Edit::Pronouns(pronouns) => self.pronouns = Some(pronouns),
            Edit::Class(class) => self.class = Some(class),
            Edit::Place(place) => self.place = place,
            Edit::Attribute(key, value) => drop(self.attributes.insert(key, value)),
            Edit::Mask(mask) => self.mask = mask,
            Edit::WornBy(wearer) => self.worn_by = Some(wearer),
            Edit::Unset(key) => drop(self.attributes.remove(&key)),
            Edit::Retire(news) => (self.retired, self.retired_by, self.mask) = (true, news, None),
            Edit::Revive => (self.retired, self.retired_by) = (false, None),
        }
    }

    /// Its own value, else its class's, else the attribute's default.
    pub(crate) fn attribute<'a>(&'a self, key: &str, book: &'a Rulebook) -> Option<&'a Value> {
        self.attributes
            .get(key)
            .or_else(|| book.classes[self.class?].defaults.get(key))
            .or_else(|| book.attributes[book.attributes.get(key)?].default.as_ref())
    }

    fn control(&self, book: &Rulebook) -> Control {
        match self.attribute(keys::CONTROL, book) {
            Some(Value::Text(name)) if book.edition.has_dealings() => {
                pick("", name, &Control::NAMES).unwrap_or_default()
            }
            _ => Control::Game,
        }
    }

    pub(crate) fn pronouns(&self, book: &Rulebook) -> Pronouns {
        let of_class = || pick("", &self.attribute(keys::PRONOUNS, book)?.to_string(), &Pronouns::NAMES).ok();
        self.pronouns.or_else(of_class).unwrap_or(match self.sort {
            Sort::Character | Sort::Group => Pronouns::They,
            Sort::Object | Sort::Place => Pronouns::It,
        })
    }
}

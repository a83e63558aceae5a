//! Who and what there is.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::{allocated, flags};
use crate::content::rulebook::{Rulebook, Vector};
use crate::content::vet::keys;
use crate::ground::error::{Error, ErrorKind, Result};
use crate::ground::ids::{Entity, Pronouns, Sort};
use crate::ground::limits;
use crate::ground::names::fold;
use crate::ground::value::{Attributes, Value};
use crate::ground::vetting::pick;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) id: String,
    pub(crate) sort: Sort,
    pub(crate) name: String,
    pub(crate) pronouns: Option<Pronouns>,
    pub(crate) class: Option<u16>,
    pub(crate) handle: Option<u64>,
    pub(crate) place: Option<Entity>,
    /// Whom witnesses take it for.
    pub(crate) mask: Option<Entity>,
    /// Who last went about as this entity.
    pub(crate) worn_by: Option<Entity>,
    pub(crate) retired: bool,
    pub(crate) attributes: Attributes,
}

flags! {
    /// What hot paths need to know of an entity, derived from its record.
    Marks {
        /// A character who is not retired.
        ACTIVE = 0,
        /// It has been a member of some group.
        JOINED = 1,
        SILENT = 2,
        PROTECTED = 3,
        TEMPERED = 4,
        RECALLS_MEAN = 5,
        RECALLS_MAX = 6,
        /// It has had a member.
        HAS_MEMBERS = 7,
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cast {
    records: Vec<Record>,
    marks: Vec<Marks>,
    by_id: HashMap<Box<str>, Entity>,
    by_handle: HashMap<u64, Entity>,
    /// Places, each with what is there.
    occupants: BTreeSet<(Entity, Entity)>,
    temperaments: BTreeMap<Entity, Box<Vector>>,
    merging: BTreeSet<Entity>,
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

    #[inline]
    pub(crate) fn is_active(&self, entity: Entity) -> bool {
        self.marks(entity).has(Marks::ACTIVE)
    }

    pub(crate) fn get(&self, id: &str) -> Option<Entity> {
        self.by_id.get(&*fold(id)).copied()
    }

    pub(crate) fn find(&self, id: &str) -> Result<Entity> {
        self.get(id).ok_or_else(|| Error::unknown("entity", id, self.records.iter().map(|record| record.id.as_str())))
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
        if record.retired { Err(Error::invalid(format!("`{}` is retired", record.id))) } else { Ok(entity) }
    }

    pub(crate) fn vet_sort(&self, entity: Entity, sort: Sort) -> Result<Entity> {
        let record = self.record(self.vet(entity)?);
        if record.sort == sort {
            return Ok(entity);
        }
        let article = if record.sort == Sort::Object { "an" } else { "a" };
        Err(Error::invalid(format!("`{}` is {article} {}, not a {}", record.id, record.sort.name(), sort.name())))
    }

    /// Refuses anyone who cannot learn, feel or act.
    #[inline]
    pub(crate) fn vet_active(&self, entity: Entity) -> Result<Entity> {
        if self.is_active(entity) { Ok(entity) } else { self.vet_present(self.vet_sort(entity, Sort::Character)?) }
    }

    /// The caller has checked that the id and the handle are new.
    pub(crate) fn add(&mut self, record: Record, book: &Rulebook) -> Entity {
        let entity = Entity(self.records.len() as u32);
        self.by_id.insert(fold(&record.id).into(), entity);
        self.by_handle.extend(record.handle.map(|handle| (handle, entity)));
        self.occupants.extend(record.place.map(|place| (place, entity)));
        self.records.push(record);
        self.marks.push(Marks::default());
        self.derive(entity, book);
        entity
    }

    /// Changes anything in a record but its id and handle.
    pub(crate) fn edit(&mut self, entity: Entity, book: &Rulebook, change: impl FnOnce(&mut Record)) {
        let record = &mut self.records[entity.index()];
        let before = record.place;
        change(record);
        if before != record.place {
            before.map(|place| self.occupants.remove(&(place, entity)));
            self.occupants.extend(record.place.map(|place| (place, entity)));
        }
        self.derive(entity, book);
    }

    pub(crate) fn set_handle(&mut self, entity: Entity, handle: Option<u64>) -> Result<()> {
        self.vet(entity)?;
        self.vet_handle(handle.filter(|handle| self.by_handle(*handle) != Some(entity)))?;
        if let Some(old) = std::mem::replace(&mut self.records[entity.index()].handle, handle) {
            self.by_handle.remove(&old);
        }
        self.by_handle.extend(handle.map(|handle| (handle, entity)));
        Ok(())
    }

    /// Refuses a handle of the game's that is in use.
    pub(crate) fn vet_handle(&self, handle: Option<u64>) -> Result<()> {
        match handle.and_then(|handle| self.by_handle(handle)) {
            Some(other) => Err(Error::invalid(format!("that handle already belongs to `{}`", self.record(other).id))),
            None => Ok(()),
        }
    }

    pub(crate) fn mark_joined(&mut self, member: Entity, group: Entity) {
        self.marks[member.index()].set(Marks::JOINED, true);
        self.marks[group.index()].set(Marks::HAS_MEMBERS, true);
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
                factors[usize::from(dimension)] = factor.clamp(0.0, 10.0) as f32;
            }
        }
        let marks = &mut self.marks[entity.index()];
        marks.set(Marks::ACTIVE, record.sort == Sort::Character && !record.retired);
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
            .has(Marks::TEMPERED)
            .then(|| self.temperaments.get(&entity))
            .flatten()
            .map(|factors| &**factors)
    }

    pub(crate) fn occupants(&self, place: Entity) -> impl Iterator<Item = Entity> {
        self.occupants.range((place, Entity(0))..=(place, Entity::NOBODY)).map(|(_, entity)| *entity)
    }

    /// The groups whose members share thoughts.
    pub(crate) fn merging(&self) -> &BTreeSet<Entity> {
        &self.merging
    }

    pub(crate) fn bytes(&self) -> usize {
        let own = |record: &Record| 2 * record.id.len() + record.name.len() + attribute_bytes(&record.attributes);
        allocated(&self.records)
            + allocated(&self.marks)
            + self.by_id.capacity() * size_of::<(Box<str>, Entity)>()
            + self.by_handle.capacity() * size_of::<(u64, Entity)>()
            + self.temperaments.len() * size_of::<Vector>()
            + self.records.iter().map(own).sum::<usize>()
    }
}

/// An estimate: a B-tree allocates its entries eleven at a time.
pub(crate) fn attribute_bytes(attributes: &Attributes) -> usize {
    attributes.len().next_multiple_of(11) * size_of::<(String, Value)>()
}

#[cold]
fn stale() -> Error {
    Error::new(ErrorKind::Unknown, "the entity handle is stale or from another world")
}

impl Record {
    /// Its own value, else its class's, else the attribute's default.
    pub(crate) fn attribute<'a>(&'a self, key: &str, book: &'a Rulebook) -> Option<&'a Value> {
        self.attributes
            .get(key)
            .or_else(|| book.classes[self.class?].defaults.get(key))
            .or_else(|| book.attributes[book.attributes.get(key)?].default.as_ref())
    }

    pub(crate) fn pronouns(&self, book: &Rulebook) -> Pronouns {
        let of_class = || pick("", &self.attribute(keys::PRONOUNS, book)?.to_string(), &Pronouns::NAMES).ok();
        self.pronouns.or_else(of_class).unwrap_or(match self.sort {
            Sort::Character | Sort::Group => Pronouns::They,
            Sort::Object | Sort::Place => Pronouns::It,
        })
    }
}

//! Entities and their keys.

use super::World;
use crate::changes::cast;
use crate::content::vet::keys;
use crate::ground::command::Command;
use crate::ground::definitions::EntityDefinition;
use crate::ground::error::Result;
use crate::ground::ids::{Entity, News, Pronouns, Sort};
use crate::ground::names::fold;
use crate::ground::value::Value;
use crate::snapshot::format2::recording::Call;

/// The plain facts of an entity.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Profile<'a> {
    /// How commands and conditions name it.
    pub id: &'a str,
    /// What it is called in English speech.
    pub name: &'a str,
    /// What it is.
    pub sort: Sort,
    /// Its own, its class's, or the default for its sort.
    pub pronouns: Pronouns,
    /// The class that supplies its defaults.
    pub class: Option<&'a str>,
    /// The game's own handle for it.
    pub handle: Option<u64>,
    /// Where it is.
    pub place: Option<Entity>,
    /// Whom witnesses take it for.
    pub disguise: Option<Entity>,
    /// It no longer tells, learns or acts, but can still be talked about.
    pub retired: bool,
}

impl World {
    /// Adds an entity.
    ///
    /// # Errors
    /// Its id or handle is taken, or a key has a value that does not suit it.
    pub fn add(&mut self, definition: &EntityDefinition) -> Result<Entity> {
        self.change(|| Call::Command(Command::Add(definition.clone())), |update| cast::add(update, definition))
    }

    /// The entity with this id, in any letter case.
    ///
    /// # Errors
    /// There is none. The message suggests the closest id.
    pub fn entity(&self, id: &str) -> Result<Entity> {
        self.state.cast().find(id)
    }

    /// As [`World::entity`], without the cost of a suggestion.
    pub fn entity_by_id(&self, id: &str) -> Option<Entity> {
        self.state.cast().get(id)
    }

    /// The entity with this handle of the game's own.
    pub fn entity_by_handle(&self, handle: u64) -> Option<Entity> {
        self.state.cast().by_handle(handle)
    }

    /// The entity with this handle of the game's own. On first use it is created, as a nameless stranger or thing.
    ///
    /// # Errors
    /// The world is full, or the id that it would get, such as `character_7`, is taken.
    pub fn entity_for_handle(&mut self, handle: u64, sort: Sort) -> Result<Entity> {
        if let Some(entity) = self.entity_by_handle(handle) {
            return Ok(entity);
        }
        let name = ["a stranger", "some strangers", "something", "somewhere"][sort as usize];
        self.add(&EntityDefinition::new(sort, &format!("{}_{handle}", sort.name())).name(name).handle(handle))
    }

    /// Gives an entity a handle of the game's own, or with `None`, takes its handle away.
    ///
    /// # Errors
    /// Another entity has that handle.
    pub fn set_handle(&mut self, entity: Entity, handle: Option<u64>) -> Result<()> {
        self.command(&Command::SetHandle { entity, handle }).map(drop)
    }

    /// Every entity, the retired included, in order of creation.
    pub fn entities(&self) -> impl ExactSizeIterator<Item = Entity> + use<> {
        self.state.cast().entities()
    }

    /// The plain facts of an entity.
    pub fn profile(&self, entity: Entity) -> Result<Profile<'_>> {
        let record = self.state.cast().record(self.state.cast().vet(entity)?);
        Ok(Profile {
            id: &record.id,
            name: &record.name,
            sort: record.sort,
            pronouns: record.pronouns(&self.book),
            class: record.class.map(|class| self.book.classes.name(class)),
            handle: record.handle,
            place: record.place,
            disguise: record.mask,
            retired: record.retired,
        })
    }

    /// An attribute: the entity's own value, else its class's, else the attribute's default.
    pub fn attribute(&self, entity: Entity, key: &str) -> Result<Option<&Value>> {
        Ok(self.state.cast().record(self.state.cast().vet(entity)?).attribute(&fold(key), &self.book))
    }

    /// The attributes that are set on the entity itself, in order of key.
    pub fn attributes(&self, entity: Entity) -> Result<impl Iterator<Item = (&str, &Value)>> {
        Ok(self
            .state
            .cast()
            .record(self.state.cast().vet(entity)?)
            .attributes
            .iter()
            .map(|(key, value)| (key.as_str(), value)))
    }

    /// Sets `name`, `pronouns`, `at` (an id), `class`, `gossip`, `merge`, `protected`, `recall`, `voice`,
    /// `temperament.DIMENSION` or any attribute.
    ///
    /// # Errors
    /// The value does not suit the key.
    pub fn set(&mut self, entity: Entity, key: &str, value: impl Into<Value>) -> Result<()> {
        self.command(&Command::Set { entity, key: key.to_owned(), value: value.into() }).map(drop)
    }

    /// Sets where an entity is, and so which events it sees. `None` is nowhere.
    pub fn move_to(&mut self, entity: Entity, place: Option<Entity>) -> Result<()> {
        let id = place.map(|place| self.profile(place).map(|profile| Value::from(profile.id))).transpose()?;
        self.set(entity, keys::AT, id.unwrap_or(Value::Flag(false)))
    }

    /// Takes an entity out of play. Plans that need it adapt, and others can still name it.
    pub fn retire(&mut self, entity: Entity) -> Result<()> {
        self.command(&Command::Retire(entity, None)).map(drop)
    }

    /// As [`World::retire`], but only those who believe `news` know that it is gone.
    pub fn retire_because(&mut self, entity: Entity, news: News) -> Result<()> {
        self.command(&Command::Retire(entity, Some(news))).map(drop)
    }

    /// Brings a retired entity back into play, with the mind that it had. Everyone knows at once.
    ///
    /// # Errors
    /// It is not retired.
    pub fn revive(&mut self, entity: Entity) -> Result<()> {
        self.command(&Command::Revive(entity)).map(drop)
    }

    /// From now on witnesses take `wearer` for `mask`. `None` takes the disguise off.
    pub fn disguise(&mut self, wearer: Entity, mask: Option<Entity>) -> Result<()> {
        self.command(&Command::Disguise { wearer, mask }).map(drop)
    }

    /// Shows who was behind `mask`. Those shown move what was done in it onto the wearer.
    ///
    /// # Errors
    /// Nobody has worn it.
    pub fn unmask(&mut self, mask: Entity, to: &[Entity]) -> Result<()> {
        self.command(&Command::Unmask { mask, to: to.to_vec() }).map(drop)
    }
}

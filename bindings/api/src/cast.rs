//! Entities and their keys.

use std::borrow::Cow;

use wherefore::{Entity, Pronouns, Sort, Value, World};

use crate::error::Result;

/// A new entity.
pub struct EntityDefinition<'a> {
    /// How commands and conditions name it. It must be new, whatever its letter case.
    pub id: &'a str,
    /// What it is. By default a character.
    pub sort: Sort,
    /// What it is called in speech. By default, its id made readable.
    pub name: Option<&'a str>,
    /// `she`, `he`, `they` or `it`. By default, those of its class or sort.
    pub pronouns: Option<&'a str>,
    /// A class from content, which supplies defaults.
    pub class_name: Option<&'a str>,
    /// The game's own handle for it, which must be new.
    pub handle: Option<u64>,
}

/// Adds an entity.
///
/// # Errors
/// Its id or handle is taken, or its pronouns or class are unknown.
pub fn add(world: &mut World, definition: &EntityDefinition<'_>) -> Result<Entity> {
    let mut made = wherefore::EntityDefinition::new(definition.sort, definition.id);
    for (key, value) in [("name", definition.name), ("pronouns", definition.pronouns), ("class", definition.class_name)]
    {
        if let Some(value) = value {
            made = made.attribute(key, value);
        }
    }
    if let Some(handle) = definition.handle {
        made = made.handle(handle);
    }
    Ok(world.add(&made)?)
}

/// How many entities there are, the retired included.
pub fn entity_count(world: &World) -> u32 {
    world.entities().len() as u32
}

/// The plain facts of an entity.
pub struct Profile<'a> {
    /// How commands and conditions name it.
    pub id: Cow<'a, str>,
    /// What it is called in English speech.
    pub name: Cow<'a, str>,
    /// What it is.
    pub sort: Sort,
    /// The game's own handle for it.
    pub handle: Option<u64>,
    /// Where it is.
    pub place: Option<Entity>,
    /// It no longer tells, learns or acts, but can still be talked about.
    pub retired: bool,
}

/// The plain facts of an entity.
pub fn profile(world: &World, entity: Entity) -> Result<Profile<'_>> {
    let wherefore::Profile { id, name, sort, handle, place, retired, .. } = world.profile(entity)?;
    Ok(Profile { id: id.into(), name: name.into(), sort, handle, place, retired })
}

/// The facts of an entity that its [`Profile`] leaves out.
pub struct Particulars {
    /// How speech refers to it.
    pub pronouns: Pronouns,
    /// The class that supplies its defaults.
    pub class_id: Option<String>,
    /// Whom witnesses take it for.
    pub disguise: Option<Entity>,
}

/// An entity's pronouns, class and disguise.
pub fn particulars(world: &World, entity: Entity) -> Result<Particulars> {
    let wherefore::Profile { pronouns, class, disguise, .. } = world.profile(entity)?;
    Ok(Particulars { pronouns, class_id: class.map(str::to_owned), disguise })
}

/// An attribute: the entity's own value, else its class's, else the attribute's default.
pub fn attribute(world: &World, entity: Entity, key: &str) -> Result<Option<Value>> {
    Ok(world.attribute(entity, key)?.cloned())
}

/// Sets `name`, `pronouns`, `at` (the id of a place), `class`, `voice`, `control` or any attribute to text.
pub fn set_text(world: &mut World, entity: Entity, key: &str, value: &str) -> Result<()> {
    Ok(world.set(entity, key, value)?)
}

/// Sets `temperament.DIMENSION` or any attribute to a finite number.
pub fn set_number(world: &mut World, entity: Entity, key: &str, value: f64) -> Result<()> {
    Ok(world.set(entity, key, value)?)
}

/// Sets `gossip`, `protected` or any attribute to true or false.
pub fn set_flag(world: &mut World, entity: Entity, key: &str, value: bool) -> Result<()> {
    Ok(world.set(entity, key, value)?)
}

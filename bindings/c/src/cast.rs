//! Entities and their keys.

use std::ffi::c_char;

use wherefore::{Entity, EntityDefinition, Sort, Value};

use crate::arguments::{Growing, Output, array, constant, growing, optional_text, text};
use crate::status::{Refusal, Result, WHEREFORE_ERROR_UNKNOWN, WhereforeStatus, guard};
use crate::world::{WORLDS, WhereforeWorld, read, write};

/// A character, group, object or place. It stays valid for the life of the world and of its saves.
pub type WhereforeEntity = u32;
/// No entity.
pub const WHEREFORE_NOBODY: WhereforeEntity = 0;

/// What an entity is: one of `WHEREFORE_SORT_*`.
pub type WhereforeSort = u32;
/// Knows, feels, plans and speaks.
pub const WHEREFORE_SORT_CHARACTER: WhereforeSort = 0;
/// Has members, and a stance that they share.
pub const WHEREFORE_SORT_GROUP: WhereforeSort = 1;
/// Can be owned, stolen and cared about.
pub const WHEREFORE_SORT_OBJECT: WhereforeSort = 2;
/// Where characters are and events happen.
pub const WHEREFORE_SORT_PLACE: WhereforeSort = 3;

const SORTS: [Sort; 4] = [Sort::Character, Sort::Group, Sort::Object, Sort::Place];

/// A new entity.
#[repr(C)]
pub struct WhereforeEntityDefinition {
    /// The sizeof this struct.
    pub size: usize,
    /// How commands and conditions name it. It must be new, whatever its letter case.
    pub id: *const c_char,
    /// What it is called in speech. NULL is its id made readable.
    pub name: *const c_char,
    /// "she", "he", "they" or "it". NULL is the default for its class or sort.
    pub pronouns: *const c_char,
    /// A class from content, which supplies defaults, or NULL.
    pub class_name: *const c_char,
    /// What it is.
    pub sort: WhereforeSort,
    /// The game's own handle for it, if `has_handle`. It must be new.
    pub handle: u64,
    /// Whether `handle` is given.
    pub has_handle: bool,
}

/// The plain facts of an entity.
#[repr(C)]
pub struct WhereforeProfile {
    /// The sizeof this struct.
    pub size: usize,
    /// How commands and conditions name it.
    pub id: *const c_char,
    /// What it is called in English speech.
    pub name: *const c_char,
    /// What it is.
    pub sort: WhereforeSort,
    /// The game's own handle for it, if `has_handle`.
    pub handle: u64,
    /// Where it is, or nobody.
    pub place: WhereforeEntity,
    /// Whether it has a `handle`.
    pub has_handle: bool,
    /// It no longer tells, learns or acts, but can still be talked about.
    pub retired: bool,
}

unsafe impl Growing for WhereforeEntityDefinition {}
unsafe impl Growing for WhereforeProfile {}

/// The engine counts entities from 0. Here they count from 1, so that a zeroed field names nobody.
pub(crate) fn optional_entity(entity: WhereforeEntity) -> Option<Entity> {
    entity.checked_sub(1).map(Entity::from_bits)
}

pub(crate) fn entity_in(name: &str, entity: WhereforeEntity) -> Result<Entity> {
    optional_entity(entity).ok_or_else(|| Refusal(WHEREFORE_ERROR_UNKNOWN, format!("`{name}` is nobody")))
}

pub(crate) fn entity_out(entity: impl Into<Option<Entity>>) -> WhereforeEntity {
    entity.into().map_or(WHEREFORE_NOBODY, |entity| entity.to_bits().wrapping_add(1))
}

pub(crate) unsafe fn entities_in(name: &str, entities: *const WhereforeEntity, count: usize) -> Result<Vec<Entity>> {
    unsafe { array(name, entities, count) }?.iter().map(|entity| entity_in(name, *entity)).collect()
}

/// Adds an entity. `entity` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_add(
    world: *mut WhereforeWorld,
    definition: *const WhereforeEntityDefinition,
    entity: *mut WhereforeEntity,
) -> WhereforeStatus {
    guard(|| unsafe {
        let given = growing("definition", definition)?;
        let mut definition = EntityDefinition::new(constant("sort", given.sort, &SORTS)?, text("id", given.id)?);
        for (key, value) in [("name", given.name), ("pronouns", given.pronouns), ("class", given.class_name)] {
            if let Some(value) = optional_text(key, value)? {
                definition = definition.attribute(key, value);
            }
        }
        if given.has_handle {
            definition = definition.handle(given.handle);
        }
        Output::optional(entity).put(entity_out(write(world, |world| world.add(&definition))?))
    })
}

/// The entity with this id, in any letter case. If there is none, the message suggests the closest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_entity(
    world: *const WhereforeWorld,
    id: *const c_char,
    entity: *mut WhereforeEntity,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, id) = (Output::required("entity", entity)?, text("id", id)?);
        output.put(entity_out(read(world, |world| world.entity(id))?))
    })
}

/// The entity with this handle of the game's own, or nobody.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_entity_by_handle(
    world: *const WhereforeWorld,
    handle: u64,
    entity: *mut WhereforeEntity,
) -> WhereforeStatus {
    guard(|| unsafe {
        Output::required("entity", entity)?.put(entity_out(read(world, |world| Ok(world.entity_by_handle(handle)))?))
    })
}

/// The entity with this handle of the game's own. On first use it is created, as a nameless stranger or thing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_entity_for_handle(
    world: *mut WhereforeWorld,
    handle: u64,
    sort: WhereforeSort,
    entity: *mut WhereforeEntity,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, sort) = (Output::required("entity", entity)?, constant("sort", sort, &SORTS)?);
        output.put(entity_out(write(world, |world| world.entity_for_handle(handle, sort))?))
    })
}

/// Gives an entity a handle of the game's own, which saves keep. NULL takes its handle away.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_set_handle(
    world: *mut WhereforeWorld,
    entity: WhereforeEntity,
    handle: *const u64,
) -> WhereforeStatus {
    guard(|| {
        let handle = (!handle.is_null()).then(|| unsafe { handle.read_unaligned() });
        let entity = entity_in("entity", entity)?;
        write(world, |world| world.set_handle(entity, handle))
    })
}

/// How many entities there are, the retired included. They are numbered from 1 to `count` in order of creation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_entity_count(world: *const WhereforeWorld, count: *mut u32) -> WhereforeStatus {
    guard(|| unsafe { Output::required("count", count)?.put(read(world, |world| Ok(world.entities().len() as u32))?) })
}

/// The plain facts of an entity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_profile(
    world: *const WhereforeWorld,
    entity: WhereforeEntity,
    profile: *mut WhereforeProfile,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, entity) = (Output::growing("profile", profile)?, entity_in("entity", entity)?);
        let host = WORLDS.get(world)?;
        output.put(host.read(|world| {
            world.profile(entity).map(|profile| WhereforeProfile {
                size: 0,
                id: host.keep(profile.id),
                name: host.keep(profile.name),
                sort: SORTS.iter().take_while(|sort| **sort != profile.sort).count() as u32,
                handle: profile.handle.unwrap_or(0),
                place: entity_out(profile.place),
                has_handle: profile.handle.is_some(),
                retired: profile.retired,
            })
        })?)
    })
}

unsafe fn set(world: *mut WhereforeWorld, entity: WhereforeEntity, key: *const c_char, value: Value) -> Result<()> {
    let (entity, key) = (entity_in("entity", entity)?, unsafe { text("key", key) }?);
    write(world, |world| world.set(entity, key, value))
}

/// Sets `name`, `pronouns`, `at` (the id of a place), `class`, `voice` or any attribute to text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_set_text(
    world: *mut WhereforeWorld,
    entity: WhereforeEntity,
    key: *const c_char,
    value: *const c_char,
) -> WhereforeStatus {
    guard(|| unsafe { set(world, entity, key, text("value", value)?.into()) })
}

/// Sets `temperament.DIMENSION` or any attribute to a finite number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_set_number(
    world: *mut WhereforeWorld,
    entity: WhereforeEntity,
    key: *const c_char,
    value: f64,
) -> WhereforeStatus {
    guard(|| unsafe { set(world, entity, key, value.into()) })
}

/// Sets `gossip`, `protected` or any attribute to true or false.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_set_flag(
    world: *mut WhereforeWorld,
    entity: WhereforeEntity,
    key: *const c_char,
    value: bool,
) -> WhereforeStatus {
    guard(|| unsafe { set(world, entity, key, value.into()) })
}

/// Takes an entity out of play. Plans that need it adapt, and others can still name it.
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_retire(world: *mut WhereforeWorld, entity: WhereforeEntity) -> WhereforeStatus {
    guard(|| {
        let entity = entity_in("entity", entity)?;
        write(world, |world| world.retire(entity))
    })
}

/// From now on witnesses take `wearer` for `mask`. Nobody as the mask takes the disguise off.
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_disguise(
    world: *mut WhereforeWorld,
    wearer: WhereforeEntity,
    mask: WhereforeEntity,
) -> WhereforeStatus {
    guard(|| {
        let wearer = entity_in("wearer", wearer)?;
        write(world, |world| world.disguise(wearer, optional_entity(mask)))
    })
}

/// Shows who was behind `mask`. Those shown move what was done in it onto the wearer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_unmask(
    world: *mut WhereforeWorld,
    mask: WhereforeEntity,
    to: *const WhereforeEntity,
    to_count: usize,
) -> WhereforeStatus {
    guard(|| {
        let (mask, to) = (entity_in("mask", mask)?, unsafe { entities_in("to", to, to_count) }?);
        write(world, |world| world.unmask(mask, &to))
    })
}

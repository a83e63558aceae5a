//! Entities and their keys.

use godot::prelude::*;
use wherefore::{EntityDefinition, Sort};

use super::WhereforeWorld;
use crate::conversion::{self, entities, id, optional_entity};

const SORTS: [Sort; 4] = [Sort::Character, Sort::Group, Sort::Object, Sort::Place];

#[godot_api(secondary)]
impl WhereforeWorld {
    /// Adds a `character`, `group`, `object` or `place`. `keys` are those of `set_key`.
    #[func]
    fn add(&mut self, sort: String, id: String, keys: AnyDictionary) -> bool {
        self.succeeds(|world| {
            let unknown = || format!("the sort must be character, group, object or place, not `{sort}`");
            let sort = SORTS.into_iter().find(|known| known.name() == sort).ok_or_else(unknown)?;
            let mut definition = EntityDefinition::new(sort, &id);
            for (key, value) in keys.iter_shared() {
                let key = key.to_string();
                definition = definition.attribute(&key, conversion::value(&key, &value)?);
            }
            Ok(world.add(&definition).map(drop)?)
        })
    }

    /// Whether there is an entity with this id, in any letter case.
    #[func]
    fn has_entity(&mut self, id: String) -> bool {
        self.attempt(|world| Ok(world.entity_by_id(&id).is_some()))
    }

    /// The id of every entity, the retired included, in order of creation.
    #[func]
    fn entities(&mut self) -> PackedStringArray {
        self.attempt(|world| Ok(world.entities().map(|entity| id(world, entity)).collect()))
    }

    /// Gives `id`, `name`, `sort`, `place`, `disguise` and `retired`.
    #[func]
    fn profile(&mut self, entity: String) -> VarDictionary {
        self.attempt(|world| {
            let profile = world.profile(world.entity(&entity)?)?;
            Ok(vdict! {
                "id" => profile.id,
                "name" => profile.name,
                "sort" => profile.sort.name(),
                "place" => &id(world, profile.place),
                "disguise" => &id(world, profile.disguise),
                "retired" => profile.retired,
            })
        })
    }

    /// Gives an entity a number of the game's own, which saves keep.
    #[func]
    fn set_handle(&mut self, entity: String, handle: i64) -> bool {
        self.succeeds(|world| Ok(world.set_handle(world.entity(&entity)?, Some(handle.cast_unsigned()))?))
    }

    /// The id of the entity with this handle, or empty.
    #[func]
    fn entity_by_handle(&mut self, handle: i64) -> GString {
        self.attempt(|world| Ok(id(world, world.entity_by_handle(handle.cast_unsigned()))))
    }

    /// Sets `name`, `pronouns`, `at`, `class`, `gossip` or any attribute, to a bool, a number or text.
    #[func]
    fn set_key(&mut self, entity: String, key: String, value: Variant) -> bool {
        self.succeeds(|world| Ok(world.set(world.entity(&entity)?, &key, conversion::value(&key, &value)?)?))
    }

    /// Takes an entity out of play. Plans that need it adapt, and others can still name it.
    #[func]
    fn retire(&mut self, entity: String) -> bool {
        self.succeeds(|world| Ok(world.retire(world.entity(&entity)?)?))
    }

    /// From now on witnesses take `wearer` for `mask`. An empty mask takes the disguise off.
    #[func]
    fn disguise(&mut self, wearer: String, mask: String) -> bool {
        self.succeeds(|world| Ok(world.disguise(world.entity(&wearer)?, optional_entity(world, &mask)?)?))
    }

    /// Shows who was behind `mask`. Those shown move what was done in it onto the wearer.
    #[func]
    fn unmask(&mut self, mask: String, to: PackedStringArray) -> bool {
        self.succeeds(|world| Ok(world.unmask(world.entity(&mask)?, &entities(world, &to)?)?))
    }
}

//! Entities and relations, whose keys come in dictionaries.

use godot::prelude::*;
use wherefore::{EntityDefinition, News, RelationDefinition, World};

use crate::conversion::{self, Result, duration, flag, listed, news_out, number, text, word_in};
use crate::generated::types::SORT_WORDS;
use crate::world::WhereforeWorld;

const RELATION_KEYS: &str =
    "`strength`, `polarity`, `origin`, `regularity`, `ago`, `pinned`, `known`, `as` and `attributes`";

fn relate(world: &mut World, [from, kind, to]: [&str; 3], keys: &AnyDictionary) -> Result<Option<News>> {
    let mut relation = RelationDefinition::new(world.entity(from)?, kind, world.entity(to)?);
    for (key, value) in keys.iter_shared() {
        let key = key.to_string();
        relation = match key.as_str() {
            "strength" => relation.strength(number(&key, &value)? as f32),
            "polarity" => relation.polarity(number(&key, &value)? as f32),
            "origin" => relation.origin(&text(&key, &value)?),
            "regularity" => relation.regularity(number(&key, &value)? as f32),
            "ago" => relation.ago(duration(&key, number(&key, &value)?)?),
            "pinned" => relation.pinned(flag(&key, &value)?),
            "known" => relation.known(&listed(world, &key, &value)?),
            "as" => relation.label(&text(&key, &value)?),
            "attributes" => {
                let attributes: AnyDictionary = value.try_to().map_err(|_| "`attributes` must be a dictionary")?;
                for (name, value) in attributes.iter_shared() {
                    let name = name.to_string();
                    relation = relation.attribute(&name, conversion::value(&name, &value)?);
                }
                relation
            }
            other => return Err(format!("the keys are {RELATION_KEYS}, not `{other}`").into()),
        };
    }
    Ok(world.relate(&relation)?)
}

#[godot_api(secondary)]
impl WhereforeWorld {
    /// Adds a `character`, `group`, `object` or `place`. `keys` are those of `set_key`.
    #[func]
    fn add(&mut self, sort: String, id: String, keys: AnyDictionary) -> bool {
        self.succeeds(|world| {
            let mut definition = EntityDefinition::new(word_in("sort", &sort, SORT_WORDS)?, &id);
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

    /// Gives an entity a number of the game's own, which saves keep.
    #[func]
    fn set_handle(&mut self, entity: String, handle: i64) -> bool {
        self.succeeds(|world| Ok(world.set_handle(world.entity(&entity)?, Some(handle.cast_unsigned()))?))
    }

    /// Takes an entity's handle away.
    #[func]
    fn clear_handle(&mut self, entity: String) -> bool {
        self.succeeds(|world| Ok(world.set_handle(world.entity(&entity)?, None)?))
    }

    /// Sets `name`, `pronouns`, `at`, `class`, `gossip`, `control` or any attribute, to a bool, a number or text.
    #[func]
    fn set_key(&mut self, entity: String, key: String, value: Variant) -> bool {
        self.succeeds(|world| Ok(world.set(world.entity(&entity)?, &key, conversion::value(&key, &value)?)?))
    }

    /// Sets a relation. `keys` may have `strength` (0 to 1), `polarity` (-1 to 1), `origin`, `regularity` (0 to 1),
    /// `ago` (seconds), `pinned`, `known` (who else knows, which makes it a secret), `as` (a label) and `attributes`.
    #[func]
    fn relate(&mut self, from: String, kind: String, to: String, keys: AnyDictionary) -> bool {
        self.succeeds(|world| relate(world, [&from, &kind, &to], &keys).map(drop))
    }

    /// As `relate`, and returns the news that the relation is, if it is secret or labelled.
    #[func]
    fn relate_for_news(&mut self, from: String, kind: String, to: String, keys: AnyDictionary) -> i64 {
        self.attempt(|world| relate(world, [&from, &kind, &to], &keys).map(news_out))
    }
}

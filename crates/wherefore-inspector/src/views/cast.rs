//! The list of entities, with search.

use serde_json::json;
use wherefore::{Sort, World};

use super::{MOST_SCANNED, is, mention};
use crate::reply::Reply;

const MOST_LISTED: usize = 200;

/// Those whose id or name holds `text`, in any letter case. An exact match comes first.
pub(crate) fn search(world: &World, text: &str) -> Reply {
    let text = text.trim().to_lowercase();
    let exact = world.entity_by_id(&text);
    let matches = |entity: &_| {
        let holds = |name: &str| text.is_empty() || name.to_lowercase().contains(&text);
        Some(*entity) != exact && world.profile(*entity).is_ok_and(|profile| holds(profile.id) || holds(profile.name))
    };
    let mut found = exact.into_iter().chain(world.entities().take(MOST_SCANNED).filter(matches));
    let mut entities = Vec::new();
    for entity in found.by_ref().take(MOST_LISTED) {
        let mut entry = mention(world, entity);
        entry["acting"] = (is(world, entity, Sort::Character) && world.next(entity)?.is_some()).into();
        entities.push(entry);
    }
    Ok(json!({ "entities": entities, "more": found.next().is_some() }))
}

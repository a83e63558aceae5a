//! The list of entities, with search.

use serde_json::json;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use wherefore::{Entity, Sort, World};

use super::{MOST_SCANNED, is, mention_to};
use crate::reply::Reply;

const MOST_LISTED: usize = 200;

/// Those whose id or name holds `text`, whatever its case and accents. The nearest matches come first.
///
/// With a `viewer`, it marks nothing that this character could not know.
pub(crate) fn search(world: &World, text: &str, viewer: Option<&str>) -> Reply {
    let viewer = viewer.and_then(|id| world.entity_by_id(id));
    let (exact, text) = (world.entity_by_id(text.trim()), plain(text.trim()));
    let nearness = |name: &str| {
        let name = plain(name);
        let begins_word = name.split(|letter: char| !letter.is_alphanumeric()).any(|word| word.starts_with(&text));
        [name == text, name.starts_with(&text) || begins_word, name.contains(&text)].iter().position(|fits| *fits)
    };
    let rank = |entity: Entity| {
        let profile = world.profile(entity).ok().filter(|_| Some(entity) != exact)?;
        Some((nearness(profile.name).into_iter().chain(nearness(profile.id)).min()?, entity))
    };
    let mut found: Vec<Entity> = if text.is_empty() {
        unsearched(world)
    } else {
        let mut ranked: Vec<_> = world.entities().take(MOST_SCANNED).filter_map(rank).collect();
        ranked.sort_unstable();
        exact.into_iter().chain(ranked.into_iter().map(|(_, entity)| entity)).collect()
    };
    let more = found.len() > MOST_LISTED;
    found.truncate(MOST_LISTED);
    let mut entities = Vec::new();
    for entity in found {
        let mut entry = mention_to(world, viewer, entity)?;
        entry["acting"] =
            (viewer.is_none() && is(world, entity, Sort::Character) && world.next(entity)?.is_some()).into();
        entities.push(entry);
    }
    Ok(json!({ "entities": entities, "more": more }))
}

/// One more than can be listed, if there are so many. A crowd leaves room for some groups.
fn unsearched(world: &World) -> Vec<Entity> {
    let all = || world.entities().take(MOST_SCANNED);
    let groups: Vec<Entity> = all().filter(|entity| is(world, *entity, Sort::Group)).take(MOST_LISTED / 5).collect();
    let others: Vec<Entity> = all().filter(|entity| !groups.contains(entity)).take(MOST_LISTED + 1).collect();
    if others.len() + groups.len() <= MOST_LISTED { all().collect() } else { [groups, others].concat() }
}

/// In lower case, with each letter as someone would type it who has no key for it.
fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::new();
    for letter in text.nfkd().filter(|letter| !is_combining_mark(*letter)).flat_map(char::to_lowercase) {
        match letter {
            'æ' => plain += "ae",
            'œ' => plain += "oe",
            'ß' => plain += "ss",
            'þ' => plain += "th",
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' | 'ð' => plain.push('d'),
            'ı' => plain.push('i'),
            'ς' => plain.push('σ'),
            _ => plain.push(letter),
        }
    }
    plain
}

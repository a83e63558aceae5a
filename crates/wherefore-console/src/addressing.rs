//! Whom a typed line is put to, and whether it is meant as a question.

use wherefore::{Entity, Sort, Value, World};

const OPENINGS: &str = "what why how could couldn can did didn will won would do does who whom whose which where when is are was \
    were have has tell any";
const LEAD_INS: &str =
    "well so ok okay hey hi hello now look listen sorry please right alright thanks excuse and but then oh you i";
/// Candidates beyond this are not tried, so that a crowd cannot make a question slow.
const MOST: usize = 5000;

fn words(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(100)
        .map(str::to_lowercase)
        .collect()
}

pub(crate) fn is_question(text: &str) -> bool {
    text.ends_with('?')
        || words(text).first().is_some_and(|first| OPENINGS.split_whitespace().any(|opening| opening == first))
}

/// The name in "Doctor Vance, why…". "Well, why…" has none.
pub(crate) fn name_before_question(line: &str) -> Option<&str> {
    let (opening, rest) = line.split_once([',', ':'])?;
    let is_lead_in = words(opening).len() > 3
        || words(opening).first().is_some_and(|first| LEAD_INS.split_whitespace().any(|known| known == first));
    (is_question(rest.trim().trim_end_matches('?'))
        && !is_question(opening)
        && opening.starts_with(char::is_uppercase)
        && !is_lead_in)
        .then_some(opening)
}

/// Splits "Mara, why…" or "Mara: why…" into whom it is put to and the rest.
pub(crate) fn address<'t>(world: &World, line: &'t str) -> (Option<Entity>, &'t str) {
    let Some((name, rest)) = line.split_once([',', ':']) else { return (None, line) };
    called(world, name.trim()).map_or((None, line), |found| (Some(found), rest.trim()))
}

/// The character with this id, or the only one with these words in its name.
pub(crate) fn called(world: &World, name: &str) -> Option<Entity> {
    let wanted = words(name);
    let is_called = |entity: &Entity| {
        let profile = world.profile(*entity).ok().filter(|found| found.sort == Sort::Character);
        profile.is_some_and(|found| !wanted.is_empty() && wanted.iter().all(|word| words(found.name).contains(word)))
    };
    let has_alias = |entity: &Entity| match world.attribute(*entity, "aliases") {
        Ok(Some(Value::Text(aliases))) => {
            aliases.split(',').any(|alias| !wanted.is_empty() && words(alias).ends_with(&wanted))
        }
        _ => false,
    };
    world.entity_by_id(name).or_else(|| {
        let mut fitting = world.entities().take(MOST).filter(|entity| is_called(entity) || has_alias(entity));
        fitting.next().filter(|_| fitting.next().is_none())
    })
}

//! The small words that go with an English name.

use crate::speech::english_verbs::among;

const ON: &str = "balcony barge battlements beach boat bridge coast deck farm floor ferry gantry green ground heath hill \
    island isle landing ledge moor path pier plain platform porch quay ramparts ranch road roof ship shore stage \
    stairs steps terrace trail train veranda wall walls wharf";
const IN: &str = "alley armoury attic barn basement bay bedroom brig cabin canyon cave cell cellar chamber chapel city \
    corridor courtyard crypt den desert dungeon field fields forest galley gallery garage garden greenhouse hall hallway \
    hangar hold hut infirmary kitchen kitchens lab lane library lobby lounge marsh meadow medbay mess mine office orchard pantry \
    park parlour quarter quarters room sewers shed showers square stables street study swamp tent tower town tunnel tunnels \
    valley vault vestry village ward wood woods workshop yard";

/// "On" the deck, "in" the hold, "in" Rome, and "at" anything else.
pub(in crate::speech) fn preposition(name: &str) -> &'static str {
    let head = name.split(" of ").next().unwrap_or(name).rsplit(' ').next().unwrap_or(name);
    let is_town = name.starts_with(char::is_uppercase) && !name.starts_with("The ") && !name.contains(['\'', '’']);
    match head {
        _ if among(head, ON) || (is_town && among(name.split(' ').next().unwrap_or(name), ON)) => "on",
        _ if among(head, IN)
            || ["room", "chamber", "yard", "hall"].iter().any(|ending| head.ends_with(ending))
            || is_town =>
        {
            "in"
        }
        _ => "at",
    }
}

/// A name after "a" or "an", which takes the place of any article of its own.
pub(super) fn indefinite(name: &str) -> String {
    let noun = name.split_once(' ').filter(|(first, _)| among(first, "the a an")).map_or(name, |(_, noun)| noun);
    let lower = noun.to_lowercase();
    let starts = |beginnings: &str| beginnings.split(' ').any(|beginning| lower.starts_with(beginning));
    let is_voiced = lower.starts_with(['a', 'e', 'i', 'o', 'u', '8'])
        && !starts("eu ewe one- unic unif unio uniq unit univ use usu ute uto uran");
    format!("{} {noun}", if is_voiced || starts("heir honest honor honour hour") { "an" } else { "a" })
}

/// Whether a group is named for its `members` ("the officers"), as a `collective` ("the guild") or by a `proper` name.
pub(in crate::speech) fn naming(name: &str) -> &'static str {
    match name.strip_prefix("the ").or(name.strip_prefix("The ")) {
        Some(noun)
            if ["s", "men", "ren", "folk", "people"].iter().any(|ending| noun.ends_with(ending))
                && !noun.ends_with("ss")
                && !noun.contains(" of ") =>
        {
            "members"
        }
        Some(_) => "collective",
        None => "proper",
    }
}

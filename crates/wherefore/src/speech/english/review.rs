//! Finds English phrases that will come out wrong.

use super::template::{Predicate, Token};
use crate::ground::meaning::Topic;
use crate::speech::english_verbs::{among, english_forms, irregular, irregular_lemma};

const ADJECTIVES: &str = "able absent afraid alert alive alone angry asleep awake away bad bare blind bold brave calm \
    clean clever cold cruel dark dead deaf dear dry dull fair fast fat fierce fine fit foul frail free fresh full glad good \
    great hard honest hot humble hurt idle ill kind lame late lost loud mad mean meek mute nice noble old open pale polite \
    poor present proud pure quick quiet rich ripe rude sad safe secret secure shut shy sick slow sly smart sober soft stern \
    strict strong stubborn stuck sure tall tame timid tough vain warm weak well wet wild wise young";
const ADJECTIVE_ENDINGS: &str =
    "ed en ful ous ive ing less al ic ent ant able ible ish ly ry dy ty sy py ky gy fy zy hy ny my";
const NOUN_ENDINGS: &str = "tion sion ness ship hood ity ing";
/// They end as an inflected verb or a noun would, and are neither.
const VERBS: &str = "bed shed wed embed shred sled bring sing ring sting swing fling cling string spring wring \
    question mention petition sanction station ration auction audition commission caution position worship pity \
    found wound ground lay fell saw bore bit rent felt smelt focus";

fn ends_in(word: &str, endings: &str) -> bool {
    endings.split(' ').any(|ending| word.len() > ending.len() + 1 && word.ends_with(ending))
}

/// What is wrong with a phrase, if anything. `is_written` is false for one that was made from a name.
pub(crate) fn review(topic: Topic, name: &str, template: &str, is_written: bool) -> Option<String> {
    let predicate = Predicate::parse(template, topic == Topic::Action);
    let verb = predicate.verb.as_str();
    let words = || predicate.rest.iter().map(Token::word).filter(|word| !word.is_empty());
    let is_inflected = !among(verb, VERBS)
        && irregular(verb).is_none()
        && (irregular_lemma(verb).is_some()
            || (verb.ends_with("ed") && !verb.ends_with("eed"))
            || ends_in(verb, "ing")
            || (ends_in(verb, "s") && !ends_in(verb, "ss us")));
    let [_, _, past, _] = english_forms(verb);
    if !is_written {
        let first = words().next().unwrap_or_default();
        let is_described = among(first, ADJECTIVES)
            || ends_in(first, ADJECTIVE_ENDINGS)
            || among(first, "in on at off under out")
            || irregular_lemma(first).is_some();
        let is_noun = is_inflected
            || (ends_in(verb, "al ous ful ic")
                && name.rsplit_once('_').is_some_and(|(_, last)| ends_in(last, NOUN_ENDINGS)))
            || (ends_in(verb, NOUN_ENDINGS) && !among(verb, VERBS))
            || among(verb, ADJECTIVES)
                && !among(verb, "alert blind calm clean dry free hurt open present secure shut slow tame warm");
        return match topic {
            Topic::Attribute if verb == "be" && !is_described && !name.starts_with("is_") => Some(format!(
                "`{name}` has no `says`, so it is spoken as \"he wasn't {}\"; give [attribute.{name}] one, such as \"{{a}} have the {0}\"",
                name.replace('_', " ")
            )),
            Topic::Action | Topic::Event if is_noun => {
                Some(format!("`{name}` has no `says`, so it is spoken as \"he {past}\"; give it one"))
            }
            _ => None,
        };
    }
    let has_own_pronoun = words()
        .find(|word| among(word, "his himself herself"))
        .filter(|_| predicate.rest.iter().all(|token| !matches!(token, Token::Role(_))));
    match has_own_pronoun {
        _ if among(verb, "i to he she they") => {
            Some(format!("the `says` of `{name}` starts with \"{verb}\"; start it with the bare verb"))
        }
        _ if verb.starts_with(char::is_uppercase) => {
            Some(format!("the `says` of `{name}` has a capital in \"{verb}\", which will stay in mid-sentence"))
        }
        _ if is_inflected => Some(format!(
            "the `says` of `{name}` has \"{verb}\" for its verb, so its past is \"{past}\"; write the bare verb, or mark the right one with `*`"
        )),
        _ if among(verb, "afraid asleep awake alive angry fond proud jealous loyal friends") => {
            Some(format!("the `says` of `{name}` lacks a verb; put \"be\" before \"{verb}\""))
        }
        Some(word) => Some(format!(
            "the `says` of `{name}` has \"{word}\", whoever it is said of; write \"my\" or \"myself\" for the subject, or {{ROLE}}'s for another"
        )),
        None => None,
    }
}

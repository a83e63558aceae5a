//! What can be checked of a command from content alone: its names and its ranges.

use std::time::Duration;

use super::compile::Compiler;
use super::condition::Kind;
use super::rulebook::{Rulebook, ValueType};
use crate::ground::command::Command;
use crate::ground::definitions::{Action, EventDefinition, RelationDefinition};
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::Pronouns;
use crate::ground::names::{fold, suggest};
use crate::ground::numbers::RelationId;
use crate::ground::standing::Control;
use crate::ground::syntax::reader::{EVENT_KEYS, RELATION_KEYS};
use crate::ground::time::{SECOND, milliseconds};
use crate::ground::value::Value;
use crate::ground::vetting::{pick, vet_name, vet_text, within};

/// Keys of an entity that the engine itself reads.
pub(crate) mod keys {
    pub(crate) const NAME: &str = "name";
    pub(crate) const PRONOUNS: &str = "pronouns";
    pub(crate) const AT: &str = "at";
    pub(crate) const CLASS: &str = "class";
    pub(crate) const GOSSIP: &str = "gossip";
    pub(crate) const MERGE: &str = "merge";
    pub(crate) const PROTECTED: &str = "protected";
    pub(crate) const RECALL: &str = "recall";
    pub(crate) const VOICE: &str = "voice";
    pub(crate) const TEMPERAMENT: &str = "temperament.";
    /// Names with commas between them.
    pub(crate) const ALIASES: &str = "aliases";
    pub(crate) const PREPOSITION: &str = "preposition";
    pub(crate) const CONTROL: &str = "control";
    pub(crate) const TITLE: &str = "title";
    /// To the first edition these are attributes like any other.
    pub(crate) const LATER: [&str; 4] = [ALIASES, PREPOSITION, CONTROL, TITLE];
    pub(crate) const ALL: [&str; 9] = [NAME, PRONOUNS, AT, CLASS, GOSSIP, MERGE, PROTECTED, RECALL, VOICE];
}

/// Checks one key of an entity. `key` is folded.
pub(crate) fn setting(book: &Rulebook, key: &str, value: &Value) -> Result<()> {
    let wrong = |wanted: &str| Err(Error::invalid(format!("`{key}` must be {wanted}, not `{value}`")));
    match (key, value) {
        (keys::NAME | keys::VOICE, Value::Text(text)) => vet_name(key, text),
        (keys::PRONOUNS, Value::Text(text)) => pick(key, text, &Pronouns::NAMES).map(drop),
        (keys::CLASS, Value::Text(text)) => book.classes.find(text).map(drop),
        (keys::RECALL, Value::Text(text)) => pick(key, text, &[("now", ()), ("mean", ()), ("max", ())]),
        (keys::AT, Value::Text(_) | Value::Flag(false)) => Ok(()),
        (keys::GOSSIP | keys::MERGE | keys::PROTECTED, Value::Flag(_)) => Ok(()),
        (keys::GOSSIP | keys::MERGE | keys::PROTECTED, _) => wrong("true or false"),
        _ if keys::ALL.contains(&key) => wrong("text"),
        (keys::CONTROL, _) if book.edition.has_dealings() => pick(key, &value.to_string(), &Control::NAMES).map(drop),
        _ => match (key.strip_prefix(keys::TEMPERAMENT), value) {
            (None, _) => attribute(book, key, value),
            (Some(dimension), Value::Number(factor)) => {
                book.dimensions.find(dimension)?;
                within(key, *factor as f32, 0.0, 10.0).map(drop)
            }
            (Some(_), _) => wrong("a number from 0 to 10"),
        },
    }
}

/// Checks a custom attribute against its declaration, if it has one.
pub(crate) fn attribute(book: &Rulebook, key: &str, value: &Value) -> Result<()> {
    vet_name("the key", key)?;
    value.vet(key)?;
    let Some(declared) = book.attributes.get(key).map(|index| &book.attributes[index]) else { return Ok(()) };
    let wrong = |wanted: &str| Error::invalid(format!("`{key}` must be {wanted}, not `{value}`"));
    let beyond = |bound: String| Err(wrong(&bound).meaning(Refusal::OutOfRange));
    match (declared.value_type, value, declared.range) {
        (_, Value::Number(number), (Some(least), _)) if *number < least => beyond(format!("at least {least}")),
        (_, Value::Number(number), (_, Some(most))) if *number > most => beyond(format!("at most {most}")),
        (Some(ValueType::Flag), Value::Number(_) | Value::Text(_), _) => Err(wrong("true or false")),
        (Some(ValueType::Number), Value::Flag(_) | Value::Text(_), _) => Err(wrong("a number")),
        (Some(ValueType::Text), Value::Flag(_) | Value::Number(_), _) => Err(wrong("text")),
        _ => Ok(()),
    }
}

/// Refuses an undeclared attribute that is one slip away from a built-in key, since it would silently do nothing.
pub(crate) fn not_a_slip(book: &Rulebook, key: &str, known: &[&str]) -> Result<()> {
    if known.contains(&key) || book.attributes.get(key).is_some() {
        return Ok(());
    }
    let slip = suggest(key, known.iter().copied()).filter(|near| {
        let mut letters = [key, near].map(|word| word.chars().collect::<Vec<_>>());
        for word in &mut letters {
            word.sort_unstable();
        }
        // Short words are often one letter apart by chance (fame, name), so for them only swaps count.
        strsim::osa_distance(key, near) == 1 && (near.len() > 5 || (near.len() > 2 && letters[0] == letters[1]))
    });
    match slip {
        Some(near) => Err(Error::invalid(format!(
            "unknown key `{key}`; did you mean `{near}`? If not, declare it as [attribute.{key}]"
        ))),
        None => Ok(()),
    }
}

pub(crate) fn relation(book: &Rulebook, definition: &RelationDefinition) -> Result<RelationId> {
    let kind = book.relations.find(&definition.kind)?;
    within("strength", definition.strength.unwrap_or(0.0), 0.0, 1.0)?;
    within("polarity", definition.polarity.unwrap_or(0.0), -1.0, 1.0)?;
    within("regularity", definition.regularity.unwrap_or(0.0), 0.0, 1.0)?;
    milliseconds(definition.ago.unwrap_or_default())?;
    vet_text("the origin", definition.origin.as_deref().unwrap_or_default())?;
    if let Some(label) = &definition.label {
        vet_name("the label", label)?;
    }
    for (key, value) in &definition.attributes {
        not_a_slip(book, &fold(key), &RELATION_KEYS)?;
        attribute(book, &fold(key), value)?;
    }
    Ok(kind)
}

/// Checks all but the kind and the roles.
pub(crate) fn event(definition: &EventDefinition) -> Result<()> {
    within("scale", definition.scale, 0.0, 100.0)?;
    milliseconds(definition.ago)?;
    definition.motive.as_deref().map_or(Ok(()), |motive| vet_text("the motive", motive))?;
    definition.label.as_deref().map_or(Ok(()), |label| vet_name("the label", label))
}

pub(crate) fn certainty(certainty: Option<f32>) -> Result<()> {
    within("the certainty", certainty.unwrap_or(1.0), 0.01, 1.0).map(drop)
}

fn action(book: &Rulebook, action: &Action) -> Result<()> {
    book.find_action(&action.name, action.roles.len()).map(drop)
}

/// Checks what a request and a promise have in common, and returns the milliseconds that they allow.
pub(crate) fn time_allowed(book: &Rulebook, within: Option<Duration>, label: Option<&str>) -> Result<i64> {
    book.dealing_kinds()?;
    label.map_or(Ok(()), |label| vet_name("the label", label))?;
    match within.map_or(Ok(book.settings.dealings.within), milliseconds)? {
        ..SECOND => Err(Error::refused(Refusal::OutOfRange, "`within` must be at least 1s")),
        allowed => Ok(allowed),
    }
}

/// Checks a command that is not to be run yet.
pub(crate) fn command(book: &Rulebook, command: &Command) -> Result<()> {
    let roles = |kind: Kind, story: &EventDefinition| {
        story.news_roles.iter().try_for_each(|(role, _)| book.vet_news_role(kind, role))?;
        for (role, held) in &story.action_roles {
            book.vet_news_role(kind, role).and(action(book, held))?;
        }
        story.roles.iter().try_for_each(|(role, _)| book.find_role(kind, role, &EVENT_KEYS).map(drop)).and(event(story))
    };
    match command {
        Command::Add(entity) => entity.settings.iter().try_for_each(|(key, value)| setting(book, &fold(key), value)),
        Command::Set { key, value, .. } => setting(book, &fold(key), value),
        Command::Relate(definition) => relation(book, definition).map(drop),
        Command::End { kind, .. } | Command::Erase { kind, .. } => book.relations.find(kind).map(drop),
        Command::Nudge { amount, .. } => within("the amount", *amount, -2.0, 2.0).map(drop),
        Command::Report(story) => roles(Kind::Event(book.events.find(&story.kind)?), story),
        Command::Lie { story, .. } if story.retells.is_none() => roles(book.find_kind(&story.kind)?, story),
        Command::Secret { unless: Some(unless), .. } => unless_condition(book, unless, &[]).map(drop),
        Command::Feel { emotion, strength, .. } => {
            book.emotions.find(emotion).and(within("the strength", *strength, 0.0, 1.0)).map(drop)
        }
        Command::Learn { certainty, .. } | Command::Tell { certainty, .. } | Command::Disprove { certainty, .. } => {
            self::certainty(*certainty)
        }
        Command::Forgive { share, .. } => within("the share", *share, 0.0, 1.0).map(drop),
        Command::Goal { action: goal, .. } => action(book, goal),
        Command::Request(request) => {
            time_allowed(book, request.within, request.label.as_deref())?;
            request.offer.iter().chain([&request.action]).try_for_each(|asked| action(book, asked))
        }
        Command::Promise(promise) => {
            time_allowed(book, promise.within, promise.label.as_deref()).and(action(book, &promise.action))
        }
        Command::Answer { because, .. } => book.dealing_kinds().and(vet_text("the cause", because)),
        _ => Ok(()),
    }
}

/// The condition on which a secret is told. `other` is the listener.
pub(crate) fn unless_condition(book: &Rulebook, source: &str, defined: &[&str]) -> Result<super::condition::Query> {
    Compiler::new(book, &["other".to_owned()], defined).query(source)
}

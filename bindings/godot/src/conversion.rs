//! Between Godot's values and the engine's.

use std::time::Duration;

use godot::prelude::*;
use wherefore::{Entity, News, Subject, Value, World};

pub(crate) type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn mismatch<T>(name: &str, wanted: &str, value: &Variant) -> Result<T> {
    Err(format!("`{name}` must be {wanted}, not {value:?}").into())
}

pub(crate) fn text(name: &str, value: &Variant) -> Result<String> {
    match value.get_type() {
        VariantType::STRING | VariantType::STRING_NAME => Ok(value.to_string()),
        _ => mismatch(name, "text", value),
    }
}

pub(crate) fn number(name: &str, value: &Variant) -> Result<f64> {
    let whole = || value.try_to::<i64>().map(|whole| whole as f64);
    value.try_to::<f64>().or_else(|_| whole()).or_else(|_| mismatch(name, "a number", value))
}

pub(crate) fn flag(name: &str, value: &Variant) -> Result<bool> {
    value.try_to().or_else(|_| mismatch(name, "true or false", value))
}

pub(crate) fn value(name: &str, value: &Variant) -> Result<Value> {
    match value.get_type() {
        VariantType::BOOL => flag(name, value).map(Value::from),
        VariantType::INT | VariantType::FLOAT => number(name, value).map(Value::from),
        VariantType::STRING | VariantType::STRING_NAME => text(name, value).map(Value::from),
        _ => mismatch(name, "a bool, a number or text", value),
    }
}

pub(crate) fn duration(name: &str, seconds: f64) -> Result<Duration> {
    Duration::try_from_secs_f64(seconds).map_err(|_| format!("`{name}` must be from 0 up, not {seconds:?}").into())
}

/// An empty id is nobody.
pub(crate) fn optional_entity(world: &World, id: &str) -> Result<Option<Entity>> {
    Ok((!id.is_empty()).then(|| world.entity(id)).transpose()?)
}

pub(crate) fn entities(world: &World, ids: &PackedStringArray) -> Result<Vec<Entity>> {
    ids.as_slice().iter().map(|id| Ok(world.entity(&id.to_string())?)).collect()
}

pub(crate) fn listed(world: &World, name: &str, ids: &Variant) -> Result<Vec<Entity>> {
    match ids.get_type() {
        VariantType::ARRAY | VariantType::PACKED_STRING_ARRAY => entities(world, &ids.try_to_relaxed()?),
        _ => mismatch(name, "an array of ids", ids),
    }
}

/// Nobody is an empty id.
pub(crate) fn id(world: &World, entity: impl Into<Option<Entity>>) -> GString {
    entity.into().and_then(|entity| world.profile(entity).ok()).map(|profile| profile.id.into()).unwrap_or_default()
}

pub(crate) fn ids(world: &World, entities: &[Entity]) -> PackedStringArray {
    entities.iter().map(|entity| id(world, *entity)).collect()
}

pub(crate) fn news_in(bits: i64) -> News {
    News::from_bits(bits.cast_unsigned())
}

/// No news is 0.
pub(crate) fn news_out(news: impl Into<Option<News>>) -> i64 {
    news.into().map_or(0, |news| news.to_bits().cast_signed())
}

pub(crate) fn string(text: &str) -> GString {
    text.into()
}

pub(crate) fn strings(texts: &[String]) -> PackedStringArray {
    texts.iter().map(|text| string(text)).collect()
}

pub(crate) fn whole<T: TryFrom<i64>>(name: &str, number: i64) -> Result<T> {
    T::try_from(number).map_err(|_| format!("`{name}` is out of range at {number}").into())
}

pub(crate) fn each<T, U>(items: &[T], convert: impl FnMut(&T) -> Result<U>) -> Result<Vec<U>> {
    items.iter().map(convert).collect()
}

pub(crate) fn given<T>(name: &str, object: Option<T>) -> Result<T> {
    object.ok_or_else(|| format!("the {name} is null; the call that should have made it may have been refused").into())
}

pub(crate) fn word_in<T: Copy>(name: &str, word: &str, words: &[(T, &str)]) -> Result<T> {
    let all = || words.iter().map(|(_, known)| *known).collect::<Vec<_>>().join(", ");
    let found = words.iter().find(|(_, known)| *known == word);
    found.map(|(value, _)| *value).ok_or_else(|| format!("the {name} must be one of {}, not `{word}`", all()).into())
}

pub(crate) fn word_out<T: PartialEq>(value: &T, words: &[(T, &str)]) -> GString {
    words.iter().find(|(known, _)| known == value).map(|(_, word)| string(word)).unwrap_or_default()
}

pub(crate) fn value_out(value: &Value) -> Variant {
    match value {
        Value::Flag(flag) => flag.to_variant(),
        Value::Number(number) => number.to_variant(),
        Value::Text(text) => text.to_variant(),
        _ => Variant::nil(),
    }
}

/// An entity is its id, and news is its number.
pub(crate) fn subject_in(world: &World, name: &str, subject: &Variant) -> Result<Subject> {
    match subject.get_type() {
        VariantType::INT => Ok(news_in(subject.to()).into()),
        VariantType::STRING | VariantType::STRING_NAME => Ok(world.entity(&subject.to_string())?.into()),
        _ => mismatch(name, "an id or news", subject),
    }
}

pub(crate) fn subject_out(world: &World, subject: &Subject) -> Variant {
    match subject {
        Subject::Entity(entity) => id(world, *entity).to_variant(),
        Subject::News(news) => news_out(*news).to_variant(),
        _ => Variant::nil(),
    }
}

/// From names to ids, of which an empty one is unknown.
pub(crate) fn roles_in(world: &World, roles: &AnyDictionary) -> Result<Vec<(String, Option<Entity>)>> {
    let role = |(name, id): (Variant, Variant)| {
        let name = name.to_string();
        let filler = optional_entity(world, &text(&name, &id)?)?;
        Ok((name, filler))
    };
    roles.iter_shared().map(role).collect()
}

pub(crate) fn borrowed<T: Clone>(pairs: &[(String, T)]) -> Vec<(&str, T)> {
    pairs.iter().map(|(name, value)| (name.as_str(), value.clone())).collect()
}

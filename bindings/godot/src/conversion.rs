//! Between Godot's values and the engine's.

use std::time::Duration;

use godot::prelude::*;
use wherefore::{Entity, EventDefinition, News, Offer, Row, Value, World};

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

pub(crate) fn row_in(world: &World, row: &AnyDictionary) -> Result<Row> {
    let pair = |(name, id): (Variant, Variant)| Ok((name.to_string(), world.entity(&text(&name.to_string(), &id)?)?));
    row.iter_shared().map(pair).collect()
}

pub(crate) fn row_out(world: &World, row: &Row) -> VarDictionary {
    row.iter().map(|(name, entity)| (name.to_variant(), id(world, *entity).to_variant())).collect()
}

pub(crate) fn offer(world: &World, offer: &Offer) -> VarDictionary {
    vdict! {
        "name" => offer.name.as_str(),
        "text" => offer.text.as_str(),
        "line" => offer.line.as_str(),
        "bindings" => &row_out(world, &offer.bindings),
    }
}

/// The keys are those of the console's `event`: any that is not a detail is a role.
pub(crate) fn event(world: &World, mut event: EventDefinition, details: &AnyDictionary) -> Result<EventDefinition> {
    for (key, value) in details.iter_shared() {
        let key = key.to_string();
        event = match key.as_str() {
            "at" => event.at(world.entity(&text(&key, &value)?)?),
            "seen" => event.seen(&listed(world, &key, &value)?),
            "unaware" => event.unaware(&listed(world, &key, &value)?),
            "as" => event.label(&text(&key, &value)?),
            "ago" => event.ago(duration(&key, number(&key, &value)?)?),
            "scale" => event.scale(number(&key, &value)? as f32),
            "pinned" => event.pinned(flag(&key, &value)?),
            role => event.role(role, optional_entity(world, &text(role, &value)?)?),
        };
    }
    Ok(event)
}

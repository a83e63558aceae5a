//! The small values that saves and recordings have in common.

use serde::{Deserialize, Serialize};

/// `u32::MAX` is nobody.
pub(super) type Entity = u32;
pub(super) type Time = i64;
pub(super) type Roles = Vec<Entity>;
pub(super) type Attributes = Vec<(String, Value)>;

#[derive(Serialize, Deserialize)]
pub(super) struct News {
    event: u32,
    version: Option<u16>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Kind {
    Event(u16),
    Relation(u16),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Value {
    Flag(bool),
    Number(f64),
    Text(String),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Sort {
    Character,
    Group,
    Object,
    Place,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Source {
    TookPart,
    Saw,
    FoundOut,
    Told,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Terms {
    Once,
    Standing,
    Forced,
}

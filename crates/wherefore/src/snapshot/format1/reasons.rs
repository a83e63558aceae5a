//! Choices and their reasons.

use serde::{Deserialize, Serialize};

use super::plain::{Entity, Kind, News, Roles, Source, Time};

#[derive(Serialize, Deserialize)]
pub(super) struct Choice {
    time: Time,
    action: u16,
    roles: Roles,
    reasons: Vec<(f32, Cause)>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Cause {
    Limit,
    Weight,
    Whim,
    Feeling { emotion: u16, subject: Entity, because: Option<Belief>, shared_in: Option<Entity> },
    Recalled { dimension: u16, subject: Entity, peak: bool },
    Opinion { of: Entity, value: f32, entries: Vec<(f32, Regard)> },
    Company(Entity),
    Fact(Fact),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Regard {
    basis: Basis,
    /// The member, the kind of relation, and the group.
    through: Option<(Entity, u16, Entity)>,
}

#[derive(Serialize, Deserialize)]
enum Basis {
    Perception { kind: u16, target: Entity, reverse: bool, secret: bool, because: Option<Belief> },
    Stance { group: Entity, kind: u16, toward: Entity },
    Deed(Belief),
    Tally { text: String, target: Entity },
    Folded { kind: u16, actor: Entity },
    Limit,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Belief {
    news: News,
    kind: Kind,
    roles: Roles,
    source: Source,
    teller: Option<Entity>,
    certainty: f32,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Fact {
    Attribute { owner: Entity, key: String, holds: bool },
    Amount { owner: Entity, key: String, too_much: Option<bool> },
    Relation { kind: u16, from: Entity, to: Entity, holds: bool },
    Knows(Belief),
    Ignorant,
    Circumstance,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Setback {
    Reported(String),
    Unmet(Vec<Cause>),
    Gone(Entity),
    Circular,
    GaveUp,
    Part(u16),
    NoWay,
    Abandoned,
}

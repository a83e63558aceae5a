//! Reasons as they are saved. Games can serialise them too, within a [`Decision`](crate::Decision), so their names are
//! fixed as well as their order, and they grow only by variants.

use serde::{Deserialize, Serialize};

use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News};
use crate::ground::standing::{DealingStatus, Source};
use crate::ground::time::Time;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub time: Time,
    pub action: u16,
    pub roles: Roles,
    pub reasons: Vec<Weighted<ChoiceReason>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Entry")]
pub(crate) struct Weighted<C> {
    pub amount: f32,
    pub cause: C,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Cause")]
pub(crate) enum ChoiceReason {
    Limit,
    Weight,
    Whim,
    Feeling { emotion: u16, subject: Entity, because: Option<Belief>, shared_in: Option<Entity> },
    Recalled { dimension: u16, subject: Entity, peak: bool },
    Opinion { of: Entity, value: f32, entries: Vec<Weighted<OpinionReason>> },
    Company(Entity),
    Fact(Fact),
    Norm(u16),
    Dealing(DealingReason),
    Drive(u16),
    Words(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum DealingReason {
    Cost,
    Favour(Belief),
    Offer(Entity, Act),
    Unreliable(Belief),
    Threat(Entity, Belief),
    Word(Entity, bool, Option<Belief>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Act {
    pub action: u16,
    pub roles: Roles,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Regard")]
pub(crate) struct OpinionReason {
    pub basis: Basis,
    pub through: Option<Association>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Association {
    pub member: Entity,
    pub kind: u16,
    pub group: Entity,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Basis {
    Perception { kind: u16, target: Entity, reverse: bool, secret: bool, because: Option<Belief> },
    Stance { group: Entity, kind: u16, toward: Entity },
    Deed(Belief),
    Tally { text: String, target: Entity },
    Folded { kind: u16, actor: Entity },
    Limit,
    Judged(Belief, Circumstance),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Circumstance {
    Enemy(Entity),
    Property(Entity),
    Desert(Belief),
    Provocation(Belief),
    Norm(u16),
    Amends(Belief),
    Forgiven(f32),
    Grave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Belief {
    pub news: News,
    pub kind: Kind,
    pub roles: Roles,
    pub source: Source,
    pub teller: Option<Entity>,
    pub certainty: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Kind {
    Event(u16),
    Relation(u16),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Fact {
    Attribute { owner: Entity, key: String, holds: bool },
    Amount { owner: Entity, key: String, too_much: Option<bool> },
    Relation { kind: u16, from: Entity, to: Entity, holds: bool },
    Knows(Belief),
    Ignorant,
    Circumstance,
    Unheard { kind: Kind, roles: Roles },
    Place { owner: Entity, place: Entity, holds: bool },
    Retired { who: Entity, holds: bool },
    Lukewarm { of: Entity, is_good: bool },
    Predicate { name: String, of: [Entity; 2], holds: bool },
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Setback {
    Reported(String),
    Unmet(Vec<ChoiceReason>),
    Gone(Entity),
    Circular,
    GaveUp,
    Part(u16),
    NoWay,
    Abandoned,
    LetDown { doer: Entity, act: Act, status: DealingStatus, news: Option<News> },
}

//! Every change that a rule, a console line or a recording can ask for, as data.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::definitions::{
    Action, EntityDefinition, EventDefinition, PromiseDefinition, RelationDefinition, RequestDefinition, Subject, Terms,
};
use super::ids::{Entity, News};
use super::value::Value;

/// Recordings store these by position, so a new command or field goes at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    Add(EntityDefinition),
    Set { entity: Entity, key: String, value: Value },
    Increase { entity: Entity, key: String, amount: f64 },
    Retire(Entity, Option<News>),
    Relate(RelationDefinition),
    Nudge { holder: Entity, target: Entity, amount: f32, because: String },
    End { from: Entity, kind: String, to: Entity },
    Erase { from: Entity, kind: String, to: Entity },
    Report(EventDefinition),
    Learn { learner: Entity, news: News, roles: Vec<(String, Option<Entity>)>, certainty: Option<f32> },
    Tell { teller: Entity, listener: Entity, news: News, certainty: Option<f32> },
    Talk(Entity, Entity),
    Secret { keeper: Entity, news: News, unless: Option<String> },
    Lie { liar: Entity, listener: Entity, story: EventDefinition },
    Disprove { news: News, to: Vec<Entity>, by: Option<Entity>, certainty: Option<f32> },
    Disguise { wearer: Entity, mask: Option<Entity> },
    Unmask { mask: Entity, to: Vec<Entity> },
    Feel { feeler: Entity, emotion: String, subject: Subject, strength: f32, because: Option<News> },
    StopTrend { group: Entity, subject: Entity },
    Goal { planner: Entity, action: Action, terms: Terms },
    Abandon(Entity),
    SetHandle { entity: Entity, handle: Option<u64> },
    Revive(Entity),
    Forgive { forgiver: Entity, news: News, share: f32 },
    Confront { accused: Entity, news: News, by: Entity },
    After(Duration, Deferred),
    Request(RequestDefinition),
    Promise(PromiseDefinition),
    Answer { giver: Entity, by: Option<Entity>, agrees: bool, because: String },
}

/// A command that is read only when it falls due, with what a rule or an action gave it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deferred {
    pub(crate) line: String,
    /// The names of roles and variables, `me` first.
    pub(crate) slots: Vec<String>,
    pub(crate) bindings: Vec<Entity>,
    /// The news that set the rule off.
    pub(crate) it: Option<News>,
}
/// A change that the game has posted, to be made once time has caught up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Posted {
    Line(String),
    Event(Box<EventDefinition>),
}

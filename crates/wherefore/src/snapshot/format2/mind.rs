//! The rows of one mind. An event is its number, or 0 for none. A subject is an entity, or with the top bit set, an event.

use serde::{Deserialize, Serialize};

use super::reasons::{Act, Choice, ChoiceReason, Setback, Weighted};
use crate::ground::definitions::{Roles, Terms};
use crate::ground::ids::{Entity, News};
use crate::ground::standing::{DealingStatus, Link, Source, Stage, Status};
use crate::ground::time::Time;
use crate::ground::value::Value;
use crate::snapshot::rows::Rows;

#[derive(Default, Serialize, Deserialize)]
pub(in crate::snapshot) struct Mind {
    pub perceptions: Rows<Perception>,
    pub tallies: Rows<Tally>,
    pub thoughts: Rows<Thought>,
    pub feelings: Rows<Feeling>,
    pub history: Rows<Span>,
    /// The slots of the group thoughts that it shares.
    pub shares: Vec<u32>,
    pub next_chat: Option<Time>,
    /// One at most.
    pub choice: Rows<Choice>,
    pub plans: Rows<Plan>,
    pub next_check: Option<Time>,
    pub last_stirred: Time,
    pub latches: Rows<Latch>,
    pub fired: Rows<(u16, Time)>,
    pub consequences: Rows<Consequence>,
    pub confidences: Rows<(u32, String)>,
    pub unmasked: Rows<(Entity, Entity)>,
    pub said: Rows<Said>,
    pub quests: Rows<Quest>,
    pub turns: u32,
    pub exchanges: Rows<Exchange>,
    pub revisions: Rows<Revision>,
    /// Who is gone, and the event by which that was known.
    pub deaths: Rows<(Entity, u32)>,
    pub dealings: Rows<Dealing>,
    /// When each drive was at 0, and when each aim was last taken up.
    pub drives: Rows<(u16, Time)>,
    pub aims: Rows<(u16, Time)>,
    pub next_think: Option<Time>,
    pub next_finish: Option<Time>,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Dealing {
    pub event: u32,
    pub answer: u32,
    pub giver: Entity,
    pub taker: Entity,
    pub act: Act,
    pub status: DealingStatus,
    pub since: Time,
    pub due: Option<Time>,
    pub within: i64,
    pub offer: Option<Act>,
    pub threat: Option<(News, u32)>,
    pub after: u32,
    pub plot: Option<Act>,
    pub is_planned: bool,
    pub is_forced: bool,
    pub is_unable: bool,
    pub reasons: Vec<Weighted<ChoiceReason>>,
    pub words: String,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Errand {
    pub doer: Entity,
    pub offer: Option<Act>,
    pub threat: Option<News>,
    pub request: u32,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Exchange {
    pub event: u32,
    pub other: Entity,
    pub version: u16,
    pub is_denial: bool,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Revision {
    pub event: u32,
    pub version: u16,
    pub source: Source,
    pub teller: Option<Entity>,
    pub certainty: f32,
    pub was_disbelieved: bool,
    pub turn: u32,
    pub from: Time,
    pub until: Time,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Perception {
    pub target: Entity,
    pub kind: u16,
    pub since: Time,
    pub strength: f32,
    pub polarity: f32,
    pub flags: u32,
    pub cause: u32,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Tally {
    pub target: Entity,
    pub since: Time,
    pub amount: f32,
    pub cause: Tallied,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) enum Tallied {
    /// The position of a text.
    Nudges(u32),
    Deeds(u16),
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Thought {
    pub event: u32,
    pub learned: Time,
    pub certainty: f32,
    pub flags: u32,
    pub source: Source,
    /// Counted from 1, or 0.
    pub telling: u32,
    pub version: u16,
    pub turn: u32,
    pub care: f32,
    pub forgiven: f32,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Feeling {
    pub about: u32,
    pub emotion: u16,
    pub since: Time,
    pub strength: f32,
    pub flags: u32,
    pub cause: u32,
    pub ended_by: u32,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Span {
    pub from: Time,
    pub seconds: u32,
    pub about: u32,
    pub sum: f32,
    pub peak: f32,
    pub count: u32,
    pub emotion: u16,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Plan {
    pub nodes: Rows<Node>,
    pub terms: Terms,
    pub stage: Stage,
    pub current: u16,
    /// 0 for none.
    pub ticket: u64,
    pub attempts: u32,
    pub stopped: Time,
    pub revivable: bool,
    pub promise: u32,
    pub is_own: bool,
    pub it: Option<News>,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Node {
    pub action: u16,
    pub roles: Roles,
    pub link: Link,
    pub status: Status,
    pub parent: u16,
    pub order: u32,
    pub needless: bool,
    pub prompted_by: u8,
    pub obstacle: Option<Setback>,
    pub score: f32,
    pub weighed: Time,
    pub reasons: Vec<Weighted<ChoiceReason>>,
    pub setbacks: Vec<Setback>,
    pub errand: Option<Errand>,
    pub rounds: u16,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Latch {
    pub rule: u16,
    pub row: Roles,
    pub cause: Option<News>,
    pub is_of_group: bool,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Consequence {
    pub cause: News,
    pub holder: Entity,
    pub undo: Undo,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) enum Undo {
    /// Each has one row at most.
    Perception {
        before: Rows<Perception>,
        after: Rows<Perception>,
    },
    Nudge {
        target: Entity,
        text: String,
        amount: f32,
        time: Time,
    },
    Set {
        key: String,
        before: Option<Value>,
        after: Value,
    },
    Increase {
        key: String,
        amount: f64,
    },
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Said {
    pub reaction: u16,
    pub time: Time,
    pub count: u32,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Quest {
    pub quest: u16,
    pub bindings: Vec<(String, Entity)>,
    pub closed: Option<Time>,
}

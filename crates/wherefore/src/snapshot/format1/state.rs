//! What a save holds.

use serde::{Deserialize, Serialize};

use super::plain::{Attributes, Entity, Kind, News, Roles, Sort, Source, Terms, Time};
use super::reasons::{Cause, Choice, Setback};

#[derive(Deserialize)]
pub(super) struct Legend {
    /// The names in use with their roles: relations, events, emotions, dimensions, actions, rules, reactions, quests, classes.
    pub lists: [Vec<(String, Vec<String>)>; 9],
    pub texts: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Clock {
    seed: u64,
    pub now: Time,
    target: Time,
    spare_nanoseconds: u32,
    tickets: u64,
    next_sweep: Option<Time>,
    next_merge: Option<Time>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    id: String,
    sort: Sort,
    name: String,
    pronouns: Option<Pronouns>,
    class: Option<u16>,
    handle: Option<u64>,
    place: Option<Entity>,
    mask: Option<Entity>,
    worn_by: Option<Entity>,
    retired: bool,
    attributes: Attributes,
}

#[derive(Serialize, Deserialize)]
enum Pronouns {
    She,
    He,
    They,
    It,
}

#[derive(Deserialize)]
pub(super) struct Event {
    pub kind: Kind,
    pub happened: Time,
    pub reported: Time,
    pub place: Option<Entity>,
    pub scale: f32,
    pub pinned: bool,
    pub real: bool,
    pub versions: Vec<Roles>,
    pub labels: Vec<(String, Option<u16>)>,
    pub masks: Vec<(Entity, Entity)>,
    pub tellings: Vec<Telling>,
    pub deceits: Vec<(Entity, Entity, u32)>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Telling {
    teller: Entity,
    wearer: Option<Entity>,
    previous: u32,
    lie: bool,
}

#[derive(Deserialize)]
pub(super) struct Description {
    pub sides: [Entity; 2],
    pub root: u16,
    pub since: Time,
    pub origin: String,
    pub regularity: f32,
    pub history: Vec<Milestone>,
    pub attributes: Attributes,
    pub private: [Attributes; 2],
}

#[derive(Serialize, Deserialize)]
pub(super) struct Milestone {
    time: Time,
    by: Entity,
    kind: u16,
    turn: Turn,
}

#[derive(Serialize, Deserialize)]
enum Turn {
    Began,
    Changed,
    Replaced,
    Ended,
    Restored,
}

#[derive(Deserialize)]
pub(super) struct SharedThoughts {
    pub slots: Vec<Option<SharedThought>>,
    pub stopped: Vec<(Entity, Entity)>,
}

#[derive(Deserialize)]
pub(super) struct SharedThought {
    pub group: Entity,
    pub subject: Entity,
    pub origin: Entity,
    pub began: Time,
    pub feelings: Vec<Feeling>,
    pub history: Vec<Span>,
}

#[derive(Deserialize)]
pub(super) struct Mind {
    pub ties: Vec<Tie>,
    pub thoughts: Vec<Thought>,
    pub feelings: Vec<Feeling>,
    /// Each subject, with the slot of the group thought.
    pub shares: Vec<(Entity, u32)>,
    pub history: Vec<Span>,
    pub next_chat: Option<Time>,
    pub choice: Option<Choice>,
    pub rare: Option<Rare>,
}

#[derive(Deserialize)]
pub(super) struct Tie {
    pub since: Time,
    pub target: Entity,
    /// For a tally, its text. For a perception, an event or 0.
    pub cause: u32,
    pub strength: f32,
    pub polarity: f32,
    pub kind: u16,
    pub form: TieForm,
    pub flags: u8,
}

#[derive(Deserialize)]
pub(super) enum TieForm {
    Perception,
    Tally,
    Folded,
}

#[derive(Deserialize)]
pub(super) struct Thought {
    pub learned: Time,
    pub event: u32,
    pub telling: u32,
    pub certainty: f32,
    pub version: u16,
    pub source: Source,
    pub flags: u8,
}

#[derive(Deserialize)]
pub(super) struct Feeling {
    pub since: Time,
    pub about: u32,
    pub cause: u32,
    pub ended_by: u32,
    pub strength: f32,
    pub emotion: u16,
    pub ended: bool,
    pub in_history: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Span {
    from: Time,
    seconds: u32,
    about: u32,
    sum: f32,
    peak: f32,
    count: u32,
    emotion: u16,
}

#[derive(Default, Deserialize)]
pub(super) struct Rare {
    pub plans: Vec<Plan>,
    /// The rule, its match, and the belief that made it true.
    pub latches: Vec<(u16, Roles, Option<News>)>,
    pub next_check: Option<Time>,
    pub last_stirred: Time,
    pub consequences: Vec<Consequence>,
    pub confidences: Vec<(u32, String)>,
    pub unmasked: Vec<(Entity, Entity)>,
    /// The reaction, when it was last used, and how often.
    pub said: Vec<(u16, Time, u32)>,
    pub fired: Vec<(u16, Time)>,
    pub quests: Vec<Quest>,
}

#[derive(Deserialize)]
pub(super) struct Plan {
    pub nodes: Vec<Node>,
    pub terms: Terms,
    pub stage: Stage,
    pub current: u16,
    pub ticket: u64,
    pub attempts: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Stage {
    Running,
    Aside,
    Waiting,
    Over,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Node {
    action: u16,
    roles: Roles,
    link: Link,
    status: Status,
    parent: u16,
    order: u32,
    needless: bool,
    prompted_by: u8,
    obstacle: Option<Setback>,
    score: f32,
    weighed: Time,
    reasons: Vec<(f32, Cause)>,
    setbacks: Vec<Setback>,
}

#[derive(Serialize, Deserialize)]
enum Link {
    Goal,
    Step,
    Way,
    Fix,
    Instead,
}

#[derive(Serialize, Deserialize)]
enum Status {
    Untried,
    InProgress,
    Failed,
    Successful,
    Moot,
}

#[derive(Deserialize)]
pub(super) struct Consequence {
    pub cause: News,
    pub holder: Entity,
    pub undo: Undo,
}

#[derive(Deserialize)]
pub(super) enum Undo {
    Perception { before: Option<Tie>, after: Option<Tie> },
    Nudge { target: Entity, text: String, amount: f32, time: Time },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Quest {
    quest: u16,
    bindings: Vec<(String, Entity)>,
    closed: Option<Time>,
}

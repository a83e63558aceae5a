//! What a recording holds. Its body is a [`Recorder`], and then the hash at its end.

use serde::{Deserialize, Serialize};

use super::plain::{Attributes, Entity, News, Roles, Sort, Terms, Value};
use super::reasons::Choice;

/// Seconds and nanoseconds.
type Duration = (u64, u32);

#[derive(Deserialize)]
pub(super) struct Recorder {
    pub content: Content,
    pub start: Vec<u8>,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
pub(super) struct Step {
    pub call: Call,
    pub interests: u8,
    pub defined: Vec<String>,
    pub values: Vec<f64>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Content {
    rules: Vec<Text>,
    /// The language, the voice and the file.
    wordings: Vec<(String, Option<String>, Text)>,
}

#[derive(Serialize, Deserialize)]
struct Text {
    name: String,
    body: String,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Call {
    Command(Command),
    Advance(Duration, u64),
    Performed(Entity, Option<u64>, Option<String>),
    Said(Entity, String),
    Quest { giver: Entity, quest: String, bindings: Vec<(String, Entity)>, close: bool },
    Apply(Vec<Batch>),
    Load(Vec<u8>),
    Reload(Content),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Command {
    Add { sort: Sort, id: String, handle: Option<u64>, settings: Attributes },
    Set { entity: Entity, key: String, value: Value },
    Increase { entity: Entity, key: String, amount: f64 },
    Retire(Entity),
    Relate(RelationDefinition),
    Nudge { holder: Entity, target: Entity, amount: f32, because: String },
    End { from: Entity, kind: String, to: Entity },
    Erase { from: Entity, kind: String, to: Entity },
    Report(EventDefinition),
    Learn { learner: Entity, news: News, roles: Vec<(String, Option<Entity>)> },
    Tell { teller: Entity, listener: Entity, news: News },
    Talk(Entity, Entity),
    Secret { keeper: Entity, news: News, unless: Option<String> },
    Lie { liar: Entity, listener: Entity, story: EventDefinition },
    Disprove { news: News, to: Vec<Entity>, by: Option<Entity> },
    Disguise { wearer: Entity, mask: Option<Entity> },
    Unmask { mask: Entity, to: Vec<Entity> },
    Feel { feeler: Entity, emotion: String, subject: Subject, strength: f32, because: Option<News> },
    StopTrend { group: Entity, subject: Entity },
    Goal { planner: Entity, action: String, roles: Roles, terms: Terms },
    Abandon(Entity),
    SetHandle { entity: Entity, handle: Option<u64> },
}

#[derive(Serialize, Deserialize)]
pub(super) struct RelationDefinition {
    from: Entity,
    kind: String,
    to: Entity,
    strength: Option<f32>,
    polarity: Option<f32>,
    origin: Option<String>,
    regularity: Option<f32>,
    ago: Option<Duration>,
    pinned: Option<bool>,
    known: Option<Vec<Entity>>,
    label: Option<String>,
    attributes: Attributes,
}

#[derive(Serialize, Deserialize)]
pub(super) struct EventDefinition {
    kind: String,
    retells: Option<News>,
    roles: Vec<(String, Option<Entity>)>,
    place: Option<Entity>,
    seen: Vec<Entity>,
    unaware: Vec<Entity>,
    ago: Duration,
    scale: f32,
    pinned: bool,
    label: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Subject {
    Entity(Entity),
    News(News),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Batch {
    items: Vec<(Entity, Item)>,
    names: Vec<String>,
    nudges: Vec<(Entity, f32)>,
    decisions: Vec<Decision>,
}

#[derive(Serialize, Deserialize)]
enum Item {
    Feel { emotion: u32, subject: Entity, strength: f32 },
    Nudge { cause: u32, start: u32, end: u32 },
    Decide(u32),
}

#[derive(Serialize, Deserialize)]
struct Decision {
    chooser: Entity,
    option: u32,
    choice: Choice,
    entities: u32,
    stamp: u64,
}

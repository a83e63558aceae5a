//! Game characters with relationships, feelings and plans, who can say why.
//!
//! Make a [`World`] from [`Content`], report what happens in the game, advance time, and ask. Every answer is read off
//! one chain: event, who knows of it, thought, feeling and opinion, choice, plan, spoken answer.
//!
//! ```
#![doc = include_str!("../examples/chain.rs")]
//! ```
//!
//! A call that is refused returns an [`Error`] that names the cause, and changes nothing. The same content, seed and
//! calls give the same [`World::hash`] on every platform.

mod answers;
mod changes;
mod content;
mod ground;
mod reads;
mod snapshot;
mod speech;
mod state;
mod understanding;
mod world;

pub use answers::{Answer, Question};
pub use changes::batch::{Batch, Decision};
pub use changes::effects::Outcome;
pub use changes::outbox::{Change, Interest};
pub use content::Content;
pub use content::edition::library_text;
pub use ground::asking::Asking;
pub use ground::definitions::{
    Action, EntityDefinition, EventDefinition, PromiseDefinition, RelationDefinition, RequestDefinition, Subject, Terms,
};
pub use ground::error::{Error, ErrorKind, Problem, Refusal, Result};
pub use ground::ids::{Entity, News, Pronouns, Sort, Ticket};
pub use ground::meaning::{Argument, Clause, Line, Tense, Topic};
pub use ground::standing::{DealingStatus, Drift, Link, Source, Stage, Status, Turn};
pub use ground::time::Time;
pub use ground::value::Value;
pub use ground::{limits, syntax};
pub use reads::game::{Operand, Roster};
pub use snapshot::SAVE_FORMAT;
pub use speech::ENGLISH_LINES;
pub use world::World;
pub use world::asking::{Prompt, Testimony};
pub use world::cast::Profile;
pub use world::catalogue::{Section, Stats};
pub use world::choosing::{Options, Ranking, Score};
pub use world::dealings::{Dealing, Favour, Response, Willingness};
pub use world::feelings::{Face, Feeling, Feelings, Occasions, Recollection, Trend};
pub use world::history::{Happening, Step, Story, Usage};
pub use world::inquiry::{Confrontation, JournalEntry};
pub use world::knowledge::{Knowledge, Rumour, Thought};
pub use world::offers::Offer;
pub use world::opinions::{Opinion, Reason};
pub use world::plans::{Errand, Node, Plan, Want};
pub use world::queries::{Condition, Formula, Row};
pub use world::recording::Replay;
pub use world::relations::{Edge, Milestone, Relation, Sides};
pub use world::saying::Exchange;

/// The JSON Schema of a content file, with which editors complete and check it.
pub const CONTENT_SCHEMA: &str = include_str!("../content.schema.json");

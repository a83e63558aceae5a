//! A recording: content, a save, and the calls that followed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::crowd::Batch;
use crate::content::Content;
use crate::ground::command::{Command, Posted};
use crate::ground::ids::{Entity, News, Ticket};

pub(in crate::snapshot) const ENDING: &str = "ending";
pub(in crate::snapshot) const CONTENT: &str = "content";
pub(in crate::snapshot) const START: &str = "start";
pub(in crate::snapshot) const STEPS: &str = "steps";
pub(in crate::snapshot) const SECTIONS: [&str; 4] = [ENDING, CONTENT, START, STEPS];

#[derive(Clone)]
pub(crate) struct Recording {
    pub content: Content,
    /// A whole save.
    pub start: Vec<u8>,
    pub steps: Vec<Step>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Ending {
    pub hash: u64,
    /// The version of the library that made it. `None` is the first release.
    pub release: Option<String>,
}

/// The call comes last, so that a call too can gain a field at its end.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Step {
    /// Subscriptions decide which conditions are checked, and so what is asked of the game.
    pub interests: u8,
    pub defined: Vec<String>,
    /// What the game's own functions returned, in order, so that a replay needs none of its code.
    pub values: Vec<f64>,
    pub call: Call,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Call {
    Command(Command),
    Advance(Duration, u64),
    Performed(Entity, Option<Ticket>, Option<String>),
    Said(Entity, String),
    Quest {
        giver: Entity,
        quest: String,
        bindings: Vec<(String, Entity)>,
        close: bool,
    },
    Apply(Vec<Batch>),
    Load(Vec<u8>),
    Reload(Content),
    /// The teller, the listener, and the versions that an answer gave away.
    Heard(Entity, Entity, Vec<News>),
    Label(News, String),
    Post(Posted),
}

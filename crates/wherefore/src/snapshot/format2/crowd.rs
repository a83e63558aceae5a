//! What a [`Batch`](crate::Batch) and a [`Decision`](crate::Decision) are serialised as, in recordings and by games.
//! Content is numbered as in the rulebook that has the decision's stamp.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::reasons::Choice;
use crate::ground::ids::Entity;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Decision {
    pub chooser: Entity,
    pub option: u32,
    pub choice: Choice,
    pub entities: u32,
    pub stamp: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Batch {
    pub items: Vec<(Entity, Item)>,
    pub names: Vec<String>,
    pub nudges: Vec<(Entity, f32)>,
    pub decisions: Vec<Decision>,
}

/// Each number is a position in one of the batch's lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Item {
    Feel { emotion: u32, subject: Entity, strength: f32 },
    Nudge { cause: u32, nudges: Range<u32> },
    Decide(u32),
}

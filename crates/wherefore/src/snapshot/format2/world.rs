//! The rows that belong to no one mind.

use serde::{Deserialize, Serialize};

use super::mind::{Feeling, Span};
use super::reasons::{Act, ChoiceReason, Kind};
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News, Pronouns, Sort};
use crate::ground::standing::{Drift, Source, Turn};
use crate::ground::time::Time;
use crate::ground::value::Attributes;
use crate::snapshot::rows::Rows;

/// The tables of content that state refers to.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum List {
    Relation,
    Event,
    Emotion,
    Dimension,
    Action,
    Rule,
    Reaction,
    Quest,
    Class,
    Norm,
    Drive,
    Aim,
}

impl List {
    pub(crate) const ALL: [List; 12] = [
        List::Relation,
        List::Event,
        List::Emotion,
        List::Dimension,
        List::Action,
        List::Rule,
        List::Reaction,
        List::Quest,
        List::Class,
        List::Norm,
        List::Drive,
        List::Aim,
    ];
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Name {
    pub list: List,
    pub name: String,
    /// What the entities that are kept in order for it stand for: its roles, or a rule's variables.
    pub roles: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Clock {
    pub seed: u64,
    pub now: Time,
    pub target: Time,
    pub spare_nanoseconds: u32,
    pub tickets: u64,
    pub next_sweep: Option<Time>,
    pub next_merge: Option<Time>,
    pub last_event: u32,
    /// While a night's merging is under way, the number of the first group that it has yet to do.
    pub merging_from: u32,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Record {
    pub id: String,
    pub sort: Sort,
    pub name: String,
    pub pronouns: Option<Pronouns>,
    pub class: Option<u16>,
    pub handle: Option<u64>,
    pub place: Option<Entity>,
    pub mask: Option<Entity>,
    pub worn_by: Option<Entity>,
    pub retired: bool,
    pub attributes: Attributes,
    pub retired_by: Option<News>,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Event {
    pub number: u32,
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
    pub tellings: Rows<Telling>,
    /// The liar, whom it lied to, and the event that this became.
    pub deceits: Vec<(Entity, Entity, u32)>,
    pub witnesses: Vec<Entity>,
    /// The versions whose kind or scale is not the event's own: the number of each, and its kind and scale.
    pub drifted: Rows<(u16, Kind, f32)>,
    pub news_roles: Rows<NewsRole>,
    /// An event's number, or 0.
    pub because: u32,
    /// Who chose it, and the beliefs behind that.
    pub motive: Option<(Entity, Vec<News>)>,
    /// The roles that hold actions: the name of each, its action, and whether that is the target's to do.
    pub action_roles: Rows<(String, Act, bool)>,
    pub is_chronicled: bool,
    /// The rest of its motive: how the chooser came by each belief, the goal, and a reason that is no belief.
    pub sources: Rows<Provenance>,
    pub goal: Option<Act>,
    pub reason: Option<ChoiceReason>,
    /// How many of the beliefs, from the last, only coloured an opinion.
    pub lesser: u8,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Provenance {
    pub source: Source,
    pub tellers: Vec<Entity>,
    pub liar: Option<Entity>,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct NewsRole {
    pub name: String,
    pub news: News,
    pub kind: Kind,
    pub roles: Roles,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Telling {
    pub teller: Entity,
    pub wearer: Option<Entity>,
    /// Counted from 1, or 0.
    pub previous: u32,
    pub lie: bool,
    pub drift: Option<Drift>,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Description {
    pub sides: [Entity; 2],
    pub root: u16,
    pub since: Time,
    pub origin: String,
    pub regularity: f32,
    pub history: Rows<Milestone>,
    pub attributes: Attributes,
    pub private: [Attributes; 2],
    pub inherited: [Option<Entity>; 2],
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct Milestone {
    pub time: Time,
    pub by: Entity,
    pub kind: u16,
    pub turn: Turn,
}

#[derive(Serialize, Deserialize)]
pub(in crate::snapshot) struct GroupThought {
    pub group: Entity,
    pub subject: Entity,
    pub origin: Entity,
    pub began: Time,
    pub feelings: Rows<Feeling>,
    pub history: Rows<Span>,
}

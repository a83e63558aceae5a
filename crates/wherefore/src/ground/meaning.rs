//! What a character means, before any language has put it into words.

use serde::Serialize;

use super::ids::Entity;

/// One sentence or part of a sentence: a stable id, which is also its Fluent message, and typed arguments.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Line {
    /// Stable across releases and languages, so that voice-over can be keyed on it.
    pub id: &'static str,
    /// The values that fill the line, by name.
    pub arguments: Vec<(&'static str, Argument)>,
}

impl Line {
    pub(crate) fn new(id: &'static str) -> Line {
        Line { id, arguments: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, argument: impl Into<Argument>) -> Line {
        self.arguments.push((name, argument.into()));
        self
    }
}

/// A value that fills a [`Line`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Argument {
    /// Someone or something. `None` is one that the speaker cannot name.
    Entity(Option<Entity>),
    /// Something done, felt or being the case.
    Clause(Clause),
    /// A line within the line.
    Line(Line),
    /// All of these.
    All(Vec<Argument>),
    /// Any one of these.
    Any(Vec<Argument>),
    /// A fixed word that selects among wordings, such as `strong`. It is never spoken.
    Choice(&'static str),
    /// Words that the game supplied, spoken as they are unless a language translates them.
    Text(String),
}

impl From<Entity> for Argument {
    fn from(entity: Entity) -> Argument {
        Argument::Entity(entity.known())
    }
}

impl From<Clause> for Argument {
    fn from(clause: Clause) -> Argument {
        Argument::Clause(clause)
    }
}

impl From<Line> for Argument {
    fn from(line: Line) -> Argument {
        Argument::Line(line)
    }
}

/// A piece of content with its roles filled, in a tense.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Clause {
    /// Which table of content `name` is in.
    pub topic: Topic,
    /// The name in content, such as `sneak`.
    pub name: String,
    /// Who acts, for an action. Other topics name their subject among their roles.
    pub subject: Option<Entity>,
    /// Who fills each role. `None` is one that the speaker cannot name.
    pub roles: Vec<(String, Option<Entity>)>,
    /// When, and how surely.
    pub tense: Tense,
    /// Whether it is denied.
    pub negated: bool,
}

/// The tables of content that can be spoken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    /// `sneak past {who}`: a verb phrase without its subject.
    Action,
    /// `{actor} poison {target}`.
    Event,
    /// `{a} teach {b}`.
    Relation,
    /// `{a} be afraid of {b}`.
    Emotion,
    /// `{a} be asleep`.
    Attribute,
    /// `{a} hunt well with {b}`: a tally above zero.
    Credit,
    /// `{b} hunt without {a}`: a tally below zero.
    Grudge,
    /// `{b} be always dangerous`: the worst or best that is recalled in one dimension.
    Peak,
}

/// The tense and mood of a [`Clause`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tense {
    /// He sneaks.
    Present,
    /// He snuck.
    Past,
    /// He is sneaking.
    Progressive,
    /// He was sneaking.
    PastProgressive,
    /// He had snuck.
    PastPerfect,
    /// He will sneak.
    Future,
    /// He can sneak.
    Can,
    /// He could sneak, as a possibility that is still open.
    Could,
    /// He was able to sneak. Negated: he couldn't sneak.
    WasAble,
    /// He could have snuck.
    CouldHave,
    /// He would have snuck.
    WouldHave,
    /// He stopped sneaking.
    Stopped,
    /// Sneak: no subject, and no "to".
    Infinitive,
    /// Sneaking: no subject.
    Gerund,
}

//! What a character means, before any language has put it into words.

use serde::Serialize;

use super::ids::{Entity, News};

/// One sentence or part of a sentence: a stable id, which is also its Fluent message, and typed arguments.
///
/// Two lines are equal if they mean the same, whatever their words.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Line {
    /// Stable across releases, languages and wordings.
    pub id: &'static str,
    /// The values that fill the line, by name.
    pub arguments: Vec<(&'static str, Argument)>,
    /// Its words, if it is a line of an answer. Empty in any other line.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// Names a recording: it is the same whenever the same speaker says the same `text`. Empty if that is.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub key: String,
    /// The thoughts that saying it gives away, apart from those of the lines within it.
    #[serde(skip)]
    pub(crate) news: Vec<News>,
    #[serde(skip)]
    pub(crate) delivery: Delivery,
}

/// How a line of an answer is to be worded. It stays with the line, so that wording it again gives the same words.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Delivery {
    /// Picks among wordings. With `None`, the first comes first.
    pub(crate) roll: Option<u64>,
    /// How many wordings further on to go.
    pub(crate) take: u32,
    /// It is part of a composed answer, which contracts more and names people less.
    pub(crate) composed: bool,
    /// It is part of a story, in which many come and go, so that a pronoun is sooner mistaken.
    pub(crate) in_tale: bool,
    /// Whom the question has named.
    pub(crate) given: [Option<Entity>; 2],
}

impl PartialEq for Line {
    fn eq(&self, other: &Line) -> bool {
        self.id == other.id && self.arguments == other.arguments
    }
}

impl Line {
    pub(crate) fn new(id: &'static str) -> Line {
        Line {
            id,
            arguments: Vec::new(),
            text: String::new(),
            key: String::new(),
            news: Vec::new(),
            delivery: Delivery::default(),
        }
    }

    pub(crate) fn telling(mut self, news: News) -> Line {
        self.news.push(news);
        self
    }

    pub(crate) fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|(known, _)| *known == name).map(|(_, argument)| argument)
    }

    /// Visits each argument, at any depth, in order.
    pub(crate) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Argument)) {
        for (_, argument) in &self.arguments {
            argument.walk(visit);
        }
    }

    /// The news that this line and the lines within it rest on, which saying it gives away. Some may come twice.
    pub fn all_news(&self) -> Vec<News> {
        let mut all = self.news.clone();
        self.walk(&mut |argument| {
            if let Argument::Line(inner) = argument {
                all.extend(&inner.news);
            }
        });
        all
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
    /// A count, by which a language also chooses its plural.
    Number(f64),
}

impl Argument {
    pub(crate) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Argument)) {
        visit(self);
        match self {
            Argument::Line(line) => line.walk(visit),
            Argument::Clause(clause) => {
                for (_, inner) in &clause.news {
                    inner.walk(visit);
                }
            }
            Argument::All(items) | Argument::Any(items) => {
                for item in items {
                    item.walk(visit);
                }
            }
            _ => {}
        }
    }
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
    /// What each role that holds news stands for, as a clause of its own. One that the speaker cannot name is left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub news: Vec<(String, Argument)>,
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
    /// A writer's whole line. Its name ends in the number of the wording: `never_forgive-1`.
    Line,
    /// `drink is a sin`: a whole clause, with no roles.
    Norm,
    /// `{a} be lonely`.
    Drive,
    /// `{a} be worn out`, of a value that the game supplies.
    Predicate,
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
    /// He has snuck.
    Perfect,
}

/// What stands between the braces of a whole line: `who`, `who.bounty` or `who.bounty: crown | crowns`.
pub(crate) struct Placeholder<'a> {
    pub(crate) role: &'a str,
    pub(crate) key: Option<&'a str>,
    /// What is said in place of the value: for one, and for any other number.
    pub(crate) forms: Option<(&'a str, &'a str)>,
}

impl Placeholder<'_> {
    pub(crate) fn read(inside: &str) -> Placeholder<'_> {
        let (value, forms) = inside.split_once(':').unwrap_or((inside, ""));
        let (role, key) = value.split_once('.').map_or((value, None), |(role, key)| (role, Some(key.trim())));
        Placeholder {
            role: role.trim(),
            key,
            forms: forms.split_once('|').map(|(one, other)| (one.trim(), other.trim())),
        }
    }
}

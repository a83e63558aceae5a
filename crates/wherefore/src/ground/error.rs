//! What goes wrong, and why.

use std::fmt;

use serde::Serialize;

/// The result of a call that can be refused. A refused call changes nothing.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call was refused. Its text names the cause.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Detail>);

#[derive(Clone, Debug, PartialEq)]
struct Detail {
    kind: ErrorKind,
    refusal: Option<Refusal>,
    message: String,
    problems: Vec<Problem>,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A name or handle stands for nothing in this world.
    Unknown,
    /// A value is out of range, or the call makes no sense as things stand.
    Invalid,
    /// A command or condition cannot be read.
    Syntax,
    /// The content has mistakes; see [`Error::problems`].
    Content,
    /// A save or recording is damaged, foreign or too new.
    Save,
    /// One of the [limits](crate::limits) was passed.
    Limit,
}

/// The exact cause of a refusal that a correct game can meet in play, and may want to handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// No entity has that id or number.
    NoSuchEntity,
    /// No news has that label, or nobody remembers the news any more.
    NoSuchNews,
    /// The two have no relation of that kind.
    NoSuchRelation,
    /// The quest is neither on offer nor accepted.
    NoSuchQuest,
    /// The character has no such plan, or no such node in one.
    NoSuchPlan,
    /// The entity has been retired.
    Retired,
    /// The entity is of another sort than the call needs, such as an object in place of a character.
    WrongSort,
    /// The id, the game's handle or the label is already in use.
    Taken,
    /// The character has not heard of the news.
    NotHeard,
    /// The character wants no action performed.
    NothingWanted,
    /// The ticket is for an action that is no longer wanted.
    StaleTicket,
    /// A number is outside its range.
    OutOfRange,
    /// The options or the decision were made under other content, or for a larger cast.
    Outdated,
    /// The character has no request to answer.
    NothingAsked,
}

impl Error {
    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The exact cause, where it is one that a game may want to handle. `None` for a mistake in code or content.
    pub fn refusal(&self) -> Option<Refusal> {
        self.0.refusal
    }

    /// Every mistake in the content, when that is the cause.
    pub fn problems(&self) -> &[Problem] {
        &self.0.problems
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Error {
        Error(Box::new(Detail { kind, refusal: None, message: message.into(), problems: Vec::new() }))
    }

    #[cold]
    pub(crate) fn refused(refusal: Refusal, message: impl Into<String>) -> Error {
        Error::invalid(message).meaning(refusal)
    }

    pub(crate) fn meaning(mut self, refusal: Refusal) -> Error {
        self.0.refusal = Some(refusal);
        self
    }

    /// The same error in other words.
    pub(crate) fn reworded(mut self, reword: impl FnOnce(&str) -> String) -> Error {
        self.0.message = reword(&self.0.message);
        self
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn syntax(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Syntax, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Limit, message)
    }

    pub(crate) fn save(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Save, message)
    }

    /// `name` is no known `what`; the closest of `known` is offered.
    pub(crate) fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
        let others = known.into_iter().filter(|other| *other != name);
        let hint = super::names::suggest(name, others).map(|near| format!("; did you mean `{near}`?"));
        let name = super::names::shorten(name);
        Error::new(ErrorKind::Unknown, format!("unknown {what} `{name}`{}", hint.unwrap_or_default()))
    }

    pub(crate) fn content(problems: Vec<Problem>) -> Error {
        let message = problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n");
        Error(Box::new(Detail { kind: ErrorKind::Content, refusal: None, message, problems }))
    }
}

/// One mistake in content, or one thing that looks like a mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The name that the file was given.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// What is wrong, with a suggestion where there is one.
    pub message: String,
    /// The content loads in spite of it.
    pub warning: bool,
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = if self.warning { "warning: " } else { "" };
        write!(formatter, "{}:{}: {level}{}", self.file, self.line, self.message)
    }
}

//! What can be asked, and what comes back.

use serde::Serialize;

use crate::ground::asking::Asking;
use crate::ground::definitions::{Action, Subject};
use crate::ground::ids::{Entity, News};
use crate::ground::meaning::Line;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Focus {
    Current,
    Action(Action),
    Node {
        plan: usize,
        node: usize,
    },
    Subject(Subject),
    /// A pattern of news or a condition, as it was written.
    Matter(String),
}

/// A question for [`World::ask`](crate::World::ask).
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Question {
    pub(crate) asking: Asking,
    pub(crate) focus: Focus,
    #[serde(skip_serializing_if = "is_first")]
    pub(crate) part: u32,
    #[serde(skip_serializing_if = "is_first")]
    pub(crate) take: u32,
}

fn is_first(number: &u32) -> bool {
    *number == 0
}

impl Question {
    /// Of the current action, or else of the latest goal or decision. [`Asking::About`] asks about the speaker.
    pub fn new(asking: Asking) -> Question {
        Question::on(asking, Focus::Current)
    }

    /// Of the active, or else the latest, node for an action.
    pub fn of_action(asking: Asking, action: Action) -> Question {
        Question::on(asking, Focus::Action(action))
    }

    /// Of one node, by its position and that of its plan in [`World::plans`](crate::World::plans).
    pub fn of_node(asking: Asking, plan: usize, node: usize) -> Question {
        Question::on(asking, Focus::Node { plan, node })
    }

    /// What the speaker thinks of an entity, or knows of some news.
    pub fn about(subject: impl Into<Subject>) -> Question {
        Question::of_subject(Asking::About, subject)
    }

    /// [`Asking::Whereabouts`] of an entity; or of some news, whether it happened, who did it, when, where, why, and how
    /// the speaker knows.
    pub fn of_subject(asking: Asking, subject: impl Into<Subject>) -> Question {
        Question::on(asking, Focus::Subject(subject.into()))
    }

    /// The same of whatever news fits a pattern, such as `steal(actor=?, target=lin)`. [`Asking::Whether`] and
    /// [`Asking::Who`] also take a condition, in which `me` is the speaker and `other` the asker.
    pub fn of_matter(asking: Asking, matter: &str) -> Question {
        Question::on(asking, Focus::Matter(matter.trim().to_owned()))
    }

    /// Asks for a further part of the same answer, counted from 1. [`Answer::more`] says whether there is one.
    #[must_use]
    pub fn more(self, part: u32) -> Question {
        Question { part, ..self }
    }

    /// Asks for the same meaning in another wording, counted from 1, where there is one.
    #[must_use]
    pub fn take(self, take: u32) -> Question {
        Question { take, ..self }
    }

    fn on(asking: Asking, focus: Focus) -> Question {
        Question { asking, focus, part: 0, take: 0 }
    }

    /// Which kind it is.
    pub fn asking(&self) -> Asking {
        self.asking
    }
}

/// A reply: its meaning, and its words in the world's language.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// The words.
    pub text: String,
    /// The meaning, one line to a sentence.
    pub lines: Vec<Line>,
    /// Yes or no, for `could`, `could-have`, `did`, `will` and `whether`. `None` is maybe, or not known.
    pub verdict: Option<bool>,
    /// The node that it is about: the position of its plan in [`World::plans`](crate::World::plans), and its own.
    pub node: Option<(usize, usize)>,
    /// Other nodes of that plan that it speaks of, such as the parent for `why`.
    pub mentions: Vec<usize>,
    /// The thoughts that it gave away. [`World::hear`](crate::World::hear) makes the asker learn them.
    pub revealed: Vec<News>,
    /// It holds back, from distrust or to keep a secret. A lie does not show here.
    pub withheld: bool,
    /// The next why: up to the goal, then on through feeling and opinion to the news behind them.
    pub next: Option<Question>,
    /// Whom it names as its source, to be asked in turn.
    pub teller: Option<Entity>,
    /// Another part is left, which [`Question::more`] asks for.
    pub more: bool,
}

//! What can be asked, and what comes back.

use serde::Serialize;

use crate::ground::definitions::{Action, Subject};
use crate::ground::ids::{Entity, News};
use crate::ground::meaning::Line;

/// The kinds of question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Asking {
    /// What are you doing?
    What,
    /// What is it for? The parent of a node, or the motive of a goal.
    Why,
    /// The children of a node.
    How,
    /// Is it possible now, and what else is?
    Could,
    /// Was it possible, by what you knew then?
    CouldHave,
    /// Why was it passed over, or why did it fail?
    WhyNot,
    /// Did it happen?
    Did,
    /// Is it going to?
    Will,
    /// What do you think of it, or know of it?
    About,
    /// Have you heard anything?
    News,
}

impl Asking {
    pub(crate) const NAMES: [(&'static str, Asking); 10] = [
        ("what", Asking::What),
        ("why", Asking::Why),
        ("how", Asking::How),
        ("could", Asking::Could),
        ("could-have", Asking::CouldHave),
        ("why-not", Asking::WhyNot),
        ("did", Asking::Did),
        ("will", Asking::Will),
        ("about", Asking::About),
        ("news", Asking::News),
    ];

    /// The word that the console uses.
    pub fn name(self) -> &'static str {
        Asking::NAMES[self as usize].0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Focus {
    Current,
    Action(Action),
    Node { plan: usize, node: usize },
    Subject(Subject),
}

/// A question for [`World::ask`](crate::World::ask).
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Question {
    pub(crate) asking: Asking,
    pub(crate) focus: Focus,
}

impl Question {
    /// Of the current action, or else of the latest goal or decision. [`Asking::About`] asks about the speaker.
    pub fn new(asking: Asking) -> Question {
        Question { asking, focus: Focus::Current }
    }

    /// Of the active, or else the latest, node for an action.
    pub fn of_action(asking: Asking, action: Action) -> Question {
        Question { asking, focus: Focus::Action(action) }
    }

    /// Of one node, by its position and that of its plan in [`World::plans`](crate::World::plans).
    pub fn of_node(asking: Asking, plan: usize, node: usize) -> Question {
        Question { asking, focus: Focus::Node { plan, node } }
    }

    /// What the speaker thinks of an entity, or knows of some news.
    pub fn about(subject: impl Into<Subject>) -> Question {
        Question { asking: Asking::About, focus: Focus::Subject(subject.into()) }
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
    /// Yes or no, for `could`, `could-have`, `did` and `will`. `None` is maybe.
    pub verdict: Option<bool>,
    /// The node that it is about: the position of its plan in [`World::plans`](crate::World::plans), and its own.
    pub node: Option<(usize, usize)>,
    /// Other nodes of that plan that it speaks of, such as the parent for `why`.
    pub mentions: Vec<usize>,
    /// The thoughts that it gave away. [`World::tell`](crate::World::tell) makes the asker learn them.
    pub revealed: Vec<News>,
    /// It holds back, from distrust or to keep a secret. A lie does not show here.
    pub withheld: bool,
    /// The next why: up to the goal, then on through feeling and opinion to the news behind them.
    pub next: Option<Question>,
    /// Whom it names as its source, to be asked in turn.
    pub teller: Option<Entity>,
}

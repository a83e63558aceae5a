//! The kinds of question.

use serde::Serialize;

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
    /// What do you think of it, or know of it? Of the speaker: who are you?
    About,
    /// Have you heard anything?
    News,
    /// Did this news happen, or does this condition hold, as you see it?
    Whether,
    /// Who fills the `?` of this pattern or condition?
    Who,
    /// When did it happen?
    When,
    /// Where did it happen?
    Where,
    /// How do you know of it?
    Source,
    /// Why was it done? The speaker's own motive, or the cause that it believes.
    WhyDid,
    /// How are you?
    Feeling,
    /// Where did you last see this entity, or hear of it?
    Whereabouts,
}

impl Asking {
    pub(crate) const NAMES: [(&'static str, Asking); 18] = [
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
        ("whether", Asking::Whether),
        ("who", Asking::Who),
        ("when", Asking::When),
        ("where", Asking::Where),
        ("source", Asking::Source),
        ("why-did", Asking::WhyDid),
        ("feeling", Asking::Feeling),
        ("whereabouts", Asking::Whereabouts),
    ];

    /// The word that the console uses.
    pub fn name(self) -> &'static str {
        Asking::NAMES[self as usize].0
    }

    /// Whether it asks after an action of the speaker's.
    pub(crate) fn is_of_plans(self) -> bool {
        (self as usize) < Asking::About as usize
    }

    /// Whether it asks after some news, and means nothing without.
    pub(crate) fn is_of_news(self) -> bool {
        matches!(self, Asking::Whether | Asking::Who | Asking::When | Asking::Where | Asking::Source | Asking::WhyDid)
    }
}

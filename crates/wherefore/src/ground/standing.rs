//! The fixed words for how a thought, a relation or a plan stands. Games and saves both use them, so each only ever
//! gains words at its end.

use serde::{Deserialize, Serialize};

/// How a character came to know something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Source {
    /// It had a role in it.
    TookPart,
    /// It was there.
    Saw,
    /// It found out for itself afterwards.
    FoundOut,
    /// Someone told it.
    Told,
}

/// How a story changed in one telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Drift {
    /// It grew in scale.
    Grew,
    /// It lost a role.
    Blurred,
    /// It fell on someone whom the teller dislikes.
    Blamed,
    /// It became its kind's `grows_into`.
    Worsened,
}

/// What happened to a relation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Turn {
    /// It began, or began again.
    Began,
    /// Its strength or polarity was set anew.
    Changed,
    /// It took the place of another kind.
    Replaced,
    /// It was marked invalid.
    Ended,
    /// A change was undone, because the rumour behind it was disproved.
    Restored,
}

/// How a node of a plan stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// It may yet be tried.
    Untried,
    /// It, or something below it, is under way.
    InProgress,
    /// It was tried, or begun, and did not work.
    Failed,
    /// It worked, or something that does as well worked.
    Successful,
    /// It was never tried, and now will not be.
    Moot,
}

/// What a node is to its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Link {
    /// It has no parent.
    Goal,
    /// One of several, all done in order.
    Step,
    /// One of several, of which any will do.
    Way,
    /// Done after a failure, before trying again.
    Fix,
    /// Done after a failure, in the parent's place.
    Instead,
}

/// Whether a plan is being worked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// It is under way.
    Running,
    /// Set aside for another plan.
    Aside,
    /// A standing goal whose ways are all shut.
    Waiting,
    /// It succeeded, failed or was abandoned.
    Over,
    /// It has asked someone else to do a step, and waits for the answer or the deed.
    Awaiting,
}

/// How a request, or the promise that came of it, stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DealingStatus {
    /// It has been asked, and not yet answered.
    Asked,
    /// The answer was no.
    Refused,
    /// No answer came in time, or the asker took it back.
    Unanswered,
    /// It has been promised, and not yet done.
    Open,
    /// It was done.
    Kept,
    /// Its time ran out.
    Broken,
    /// It is no longer owed: one of the two is gone, or it is no longer wanted.
    Released,
}

impl DealingStatus {
    pub(crate) fn is_pending(self) -> bool {
        matches!(self, DealingStatus::Asked | DealingStatus::Open)
    }

    pub(crate) fn is_promise(self) -> bool {
        !matches!(self, DealingStatus::Asked | DealingStatus::Refused | DealingStatus::Unanswered)
    }
}

/// Who decides for a character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Control {
    #[default]
    Game,
    /// It chooses goals of its own too.
    Free,
    /// It also performs its own actions, as time passes.
    Offstage,
    /// The game answers requests too.
    Player,
}

impl Control {
    pub(crate) const NAMES: [(&'static str, Control); 4] = [
        ("game", Control::Game),
        ("free", Control::Free),
        ("offstage", Control::Offstage),
        ("player", Control::Player),
    ];

    pub(crate) fn chooses(self) -> bool {
        matches!(self, Control::Free | Control::Offstage)
    }
}

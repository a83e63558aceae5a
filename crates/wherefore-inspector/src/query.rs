//! What the page can ask.

use serde::{Deserialize, Serialize};

use crate::views::network::Lens;
use crate::views::plan::Interview;
use crate::views::story::Window;
use crate::views::talk::{Pair, Turn};

#[derive(Deserialize)]
#[serde(tag = "query", rename_all = "snake_case")]
pub(crate) enum Query {
    /// The clock, the scene, and the console's entries after the one with this number.
    Status {
        after: u64,
    },
    Cast {
        text: String,
        viewer: Option<String>,
    },
    Network(Lens),
    /// For a group, its reputations.
    Mind {
        who: String,
        of: Option<String>,
    },

    Rumour {
        news: Option<u32>,
        group: Option<String>,
    },
    Plan(Interview),
    Story(Window),
    /// The stories that are found in the history.
    Stories {
        who: Option<String>,
    },
    /// What can be asked.
    Talk(Pair),
    Say(Turn),
    Run {
        line: String,
    },
    /// Reports on the wanted action, if it still has this ticket.
    Report {
        who: String,
        ticket: String,
        verdict: Verdict,
    },
    Complete {
        line: String,
    },
    /// The names of the scenes on offer.
    Scenes,
    /// Readies a scene at its first line.
    OpenScene {
        name: String,
    },
    /// Runs the scene's next command.
    Step,
    Restart,
    /// Takes up the content that is in the files. Unless `anyway`, only if that drops nothing.
    Reload {
        anyway: bool,
    },
    Go(Destination),
    /// In game minutes for each real second. Without one, it pauses.
    Play {
        speed: Option<u32>,
    },
    /// The state as a flat save.
    Save,
    Pace {
        pace: Pace,
    },
    /// The text that `Keep` would write, with what to know first.
    Draft {
        form: Form,
        name: Option<String>,
        /// Leaves out the warnings that take a trial run.
        #[serde(default)]
        unchecked: bool,
    },
    /// Writes a new file in the world's folder. `name` has no extension.
    Keep {
        form: Form,
        name: String,
        /// Leaves alone the scenes that repeat what becomes content.
        #[serde(default)]
        spare_scenes: bool,
    },
    /// A `[line]` to be said in place of an answer.
    DraftLine {
        #[serde(flatten)]
        pair: Pair,
        question: String,
    },
    /// Adds this text to the content.
    KeepLine {
        text: String,
    },
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Form {
    Scene,
    Content,
}

impl Form {
    /// Those of the files that keeping may write.
    pub fn extensions(self) -> &'static [&'static str] {
        if self == Self::Scene { &["scene", "save"] } else { &["toml"] }
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Done,
    Fail,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(tag = "to", rename_all = "snake_case")]
pub(crate) enum Destination {
    Undo,
    Redo,
    /// One of the timeline's.
    Stop {
        number: u32,
    },
    /// The tip of one that was left.
    Branch {
        moment: usize,
    },
}

/// What the page wants of a game that can be paused.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pace {
    Running,
    Paused,
    /// One step, then paused.
    Step,
    /// The game has said that it will take no more steps.
    #[serde(skip_deserializing)]
    Finished,
}

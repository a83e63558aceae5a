//! What the page can ask.

use serde::{Deserialize, Serialize};

use crate::transcript::Form;
use crate::views::network::Lens;
use crate::views::plan::Interview;

#[derive(Deserialize)]
#[serde(tag = "query", rename_all = "snake_case")]
pub(crate) enum Query {
    /// The clock, the scene, and the console's entries after the one with this number.
    Status {
        after: u64,
    },
    Cast {
        text: String,
    },
    Network(Lens),
    Mind {
        who: String,
        of: Option<String>,
    },
    Rumour {
        news: Option<u32>,
        group: Option<String>,
    },
    Plan(Interview),
    Run {
        line: String,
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
    Pace {
        pace: Pace,
    },
    /// The text that `Keep` would write.
    Draft {
        form: Form,
    },
    /// Writes a new file in the world's folder. `name` has no extension.
    Keep {
        form: Form,
        name: String,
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
}

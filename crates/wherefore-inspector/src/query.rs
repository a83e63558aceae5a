//! What the page can ask.

use serde::Deserialize;

use crate::session::Pace;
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

pub(crate) type Reply = Result<serde_json::Value, Refusal>;

/// Why a query was refused, in words for the page.
pub(crate) struct Refusal(pub String);

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

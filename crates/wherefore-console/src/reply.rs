//! What comes back from a command.

use serde_json::{Map, Value};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// What a command has to say, for people and for programs.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    text: String,
    speaker: Option<String>,
    json: Value,
}

impl Reply {
    pub(crate) fn new(text: impl Into<String>) -> Reply {
        let text = text.into();
        let fields = Map::from_iter([("ok".to_owned(), true.into()), ("text".to_owned(), text.as_str().into())]);
        Reply { text, speaker: None, json: fields.into() }
    }

    /// One line for each of `lines`, or `otherwise` if there are none.
    pub(crate) fn listing(lines: impl IntoIterator<Item = String>, otherwise: &str) -> Reply {
        let text = lines.into_iter().collect::<Vec<_>>().join("\n");
        Reply::new(if text.is_empty() { otherwise } else { &text })
    }

    pub(crate) fn with(mut self, key: &str, value: impl Into<Value>) -> Reply {
        self.json[key] = value.into();
        self
    }

    pub(crate) fn spoken_by(self, name: String) -> Reply {
        Reply { speaker: Some(name), ..self }
    }

    pub(crate) fn warned(self, mut warnings: Vec<String>) -> Reply {
        if warnings.is_empty() {
            return self;
        }
        warnings.splice(..0, self.warnings().map(str::to_owned));
        self.with("warnings", warnings)
    }

    /// For people. It may be empty or have several lines.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The name of the character whose words the text is, if it is speech.
    pub fn speaker(&self) -> Option<&str> {
        self.speaker.as_deref()
    }

    /// What a load could not keep, and what went wrong in rules that the command set off.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.json.get("warnings").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str)
    }

    /// For programs: an object with `ok`, `text` and the command's own fields.
    pub fn json(&self) -> &Value {
        &self.json
    }
}

/// Why a command did not go through. Nothing has changed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It was bad input. The message names the cause.
    #[error("{0}")]
    Refused(String),
    /// It was an `expect` that did not hold.
    #[error("{0}")]
    Unmet(String),
}

impl Error {
    /// For programs: an object with `ok` and `error`.
    pub fn json(&self) -> Value {
        serde_json::json!({ "ok": false, "error": self.to_string() })
    }

    pub(crate) fn refused(message: impl Into<String>) -> Error {
        Error::Refused(message.into())
    }
}

impl From<wherefore::Error> for Error {
    fn from(error: wherefore::Error) -> Error {
        Error::Refused(error.to_string())
    }
}

#[cfg(feature = "files")]
impl From<wherefore_io::Error> for Error {
    fn from(error: wherefore_io::Error) -> Error {
        Error::Refused(error.to_string())
    }
}

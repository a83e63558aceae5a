//! What can go wrong with a file, and where.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

/// Why a file could not be read or written. The message names the file, the line and the cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The operating system refused.
    #[error("{}: cannot {action}: {cause}", path.display())]
    System {
        /// The file, as the caller named it.
        path: PathBuf,
        /// `read` or `write`.
        action: &'static str,
        /// The system's reason.
        cause: io::Error,
    },
    /// The path names a folder, a device or a pipe.
    #[error("{}: this is {found}, not a file", path.display())]
    NotAFile {
        /// The path, as the caller named it.
        path: PathBuf,
        /// What it names, in words.
        found: &'static str,
    },
    /// The data is malformed or ambiguous, or the format cannot hold it.
    #[error("{location}{cause}")]
    Invalid {
        /// Where the trouble is.
        location: Location,
        /// What is wrong and, where there is one, the fix.
        cause: String,
    },
    /// The data passes a stated limit.
    #[error("{location}{cause}")]
    Limit {
        /// Where the limit was passed.
        location: Location,
        /// Which limit, with its value.
        cause: String,
    },
    /// The engine refused what the file holds.
    #[error("{location}{cause}")]
    Engine {
        /// Where the trouble is, as far as it is known.
        location: Location,
        /// The engine's reason.
        cause: wherefore::Error,
    },
}

impl From<wherefore::Error> for Error {
    fn from(cause: wherefore::Error) -> Self {
        Self::engine(None, cause)
    }
}

/// A place in a file, as far as it is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// Absent when the data came from memory.
    pub path: Option<PathBuf>,
    /// The sheet, in a workbook. Its rows count as lines.
    pub sheet: Option<String>,
    /// Counted from 1. Absent when the trouble is with the whole file.
    pub line: Option<usize>,
}

/// Prints as the start of a message, such as `cast.csv:3: ` or `cast.xlsx[Ties]:3: `.
impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sheet = self.sheet.as_ref().map_or(String::new(), |sheet| format!("[{sheet}]"));
        match (&self.path, self.line) {
            (Some(path), Some(line)) => write!(formatter, "{}{sheet}:{line}: ", path.display()),
            (Some(path), None) => write!(formatter, "{}{sheet}: ", path.display()),
            (None, Some(line)) => write!(formatter, "line {line}: "),
            (None, None) => Ok(()),
        }
    }
}

impl Error {
    pub(crate) fn invalid(line: impl Into<Option<usize>>, cause: impl Into<String>) -> Self {
        Self::Invalid { location: Location { line: line.into(), ..Location::default() }, cause: cause.into() }
    }

    pub(crate) fn limit(line: impl Into<Option<usize>>, cause: impl Into<String>) -> Self {
        Self::Limit { location: Location { line: line.into(), ..Location::default() }, cause: cause.into() }
    }

    pub(crate) fn engine(line: impl Into<Option<usize>>, cause: wherefore::Error) -> Self {
        Self::Engine { location: Location { line: line.into(), ..Location::default() }, cause }
    }

    pub(crate) fn system(path: &Path, action: &'static str, cause: io::Error) -> Self {
        Self::System { path: path.to_owned(), action, cause }
    }

    pub(crate) fn not_a_file(path: &Path, metadata: &std::fs::Metadata) -> Self {
        let found = if metadata.is_dir() { "a folder" } else { "a device, a pipe or a socket" };
        Self::NotAFile { path: path.to_owned(), found }
    }

    /// Names the file, for errors raised by code that saw only its bytes.
    pub(crate) fn in_file(self, path: &Path) -> Self {
        self.within(&Location { path: Some(path.to_owned()), ..Location::default() })
    }

    /// Takes the file and the sheet from `place`, unless it has its own.
    pub(crate) fn within(mut self, place: &Location) -> Self {
        if let Self::Invalid { location, .. } | Self::Limit { location, .. } | Self::Engine { location, .. } = &mut self
        {
            location.path = location.path.take().or_else(|| place.path.clone());
            location.sheet = location.sheet.take().or_else(|| place.sheet.clone());
        }
        self
    }
}

/// A piece of the file, made short and single-lined for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown: String =
        text.chars().take(LONGEST).map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
    if text.chars().nth(LONGEST).is_some() { format!("`{shown}…`") } else { format!("`{shown}`") }
}

//! Why a call was refused.

use std::fmt;

/// The engine's errors, and the two kinds that arise around it.
#[derive(Debug)]
pub enum Error {
    /// The engine refused.
    Engine(wherefore::Error),
    /// The console refused a command.
    Command(wherefore_console::Error),
    /// The arguments do not fit together.
    Argument(String),
    /// A value is out of range, or the call makes no sense as things stand.
    Invalid(String),
}

/// What a call gives, unless it is refused.
pub type Result<T> = std::result::Result<T, Error>;

impl From<wherefore::Error> for Error {
    fn from(error: wherefore::Error) -> Error {
        Error::Engine(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Engine(error) => error.fmt(formatter),
            Error::Command(error) => error.fmt(formatter),
            Error::Argument(message) | Error::Invalid(message) => formatter.write_str(message),
        }
    }
}

impl std::error::Error for Error {}

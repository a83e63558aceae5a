//! The syntax that content and consoles share. A game needs this only to write a console of its own.

pub(crate) mod commands;
pub(crate) mod expression;
mod quoting;
pub(crate) mod reader;
mod statement;

pub use commands::{COMMANDS, purpose};
pub use quoting::quote;
pub use statement::{Statement, Word};

pub use super::names::suggest;
pub use super::time::parse_duration;

//! The syntax that content and consoles share. A game needs this only to write a console of its own.

pub(crate) mod effect;
pub(crate) mod expression;
mod quoting;
mod statement;

pub use super::names::suggest;
pub use super::time::parse_duration;
pub use effect::COMMANDS;
pub use quoting::quote;
pub use statement::{Statement, Word};

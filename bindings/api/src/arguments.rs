//! Each function here makes one of the engine's types from what other languages pass for it, in every call.

use std::time::Duration;

use wherefore::{Action, Question, World};

use crate::error::{Error, Result};

/// In game seconds, from 0 up.
pub fn duration(_world: &World, name: &str, seconds: f64) -> Result<Duration> {
    Duration::try_from_secs_f64(seconds)
        .map_err(|_| Error::Invalid(format!("`{name}` must be a length of time from 0 up, not {seconds:?}")))
}

/// As the console writes it: `what`, `why-not bribe(guard)`, `about guard`.
pub fn question(world: &World, _name: &str, text: &str) -> Result<Question> {
    Ok(world.question(text)?)
}

/// As the console writes it: `bribe(guard)`, or `cut_tail`.
pub fn action(world: &World, _name: &str, text: &str) -> Result<Action> {
    Ok(world.action(text)?)
}

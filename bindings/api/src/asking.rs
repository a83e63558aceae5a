//! An answer that is kept, to be worded again.

use wherefore::{Entity, Line, Question, World};

use crate::error::Result;

/// What an answer meant when it was given.
pub struct Meaning {
    lines: Vec<Line>,
    speaker: Entity,
    by: Option<Entity>,
}

/// As [`World::ask`], but keeps the answer's meaning for [`World::speak`].
pub fn meaning(world: &World, speaker: Entity, question: &Question, by: Option<Entity>) -> Result<Meaning> {
    Ok(Meaning { lines: world.ask(speaker, question, by)?.lines, speaker, by })
}

/// Words an answer again, as after a change of language, however the speaker's mind has changed since.
pub fn speak(world: &World, meaning: &Meaning) -> String {
    world.speak(&meaning.lines, Some(meaning.speaker), meaning.by)
}

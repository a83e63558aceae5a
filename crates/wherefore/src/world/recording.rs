//! Recording a game's calls and playing them again, so that a bug report is a file.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::World;
use crate::changes::batch::Batch;
use crate::changes::run::Run;
use crate::content::Content;
use crate::ground::command::Command;
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, Ticket};
use crate::reads::game::{Function, GameValues};
use crate::snapshot::{self, envelope};

/// Recordings store these by position, so new ones go at the end.
#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Call {
    Command(Command),
    Advance(Duration, u64),
    Performed(Entity, Option<Ticket>, Option<String>),
    Said(Entity, String),
    Quest { giver: Entity, quest: String, bindings: Vec<(String, Entity)>, close: bool },
    Apply(Vec<Batch>),
    Load(Vec<u8>),
    Reload(Content),
}

#[derive(Clone, Serialize, Deserialize)]
struct Step {
    call: Call,
    /// Subscriptions decide which conditions are checked, and so what is asked of the game.
    interests: u8,
    defined: Vec<String>,
    /// What the game's own functions returned, in order, so that a replay needs none of its code.
    values: Vec<f64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Recorder {
    content: Content,
    start: Vec<u8>,
    steps: Vec<Step>,
}

impl World {
    /// Starts keeping every call that changes the world, from its present state. Any earlier recording is dropped.
    pub fn start_recording(&mut self) {
        self.recorder =
            Some(Box::new(Recorder { content: (*self.content).clone(), start: self.save(), steps: Vec::new() }));
    }

    /// Stops recording, and frees what was kept.
    pub fn stop_recording(&mut self) {
        self.recorder = None;
    }

    /// The content, the starting state, the calls so far and the present hash, as bytes. `None` if not recording.
    pub fn recording(&self) -> Option<Vec<u8>> {
        let recorder = self.recorder.as_deref()?;
        Some(envelope::seal(envelope::RECORDING, |bytes| envelope::put(bytes, &(recorder, self.hash()))))
    }

    /// Plays a recording, and returns the world at its end.
    ///
    /// # Errors
    /// The bytes are damaged or no recording, or playing them gives another hash, as under a release that has
    /// corrected a result.
    pub fn replay(bytes: &[u8]) -> Result<World> {
        let (recorder, hash): (Recorder, u64) = envelope::take(&mut envelope::open(envelope::RECORDING, bytes)?)?;
        let mut world = World::new(&recorder.content, 0)?;
        world.load(&recorder.start)?;
        for Step { call, interests, defined, values } in recorder.steps {
            let values = Mutex::new(VecDeque::from(values));
            let answer: Arc<Function> =
                Arc::new(move |_| values.lock().ok().and_then(|mut left| left.pop_front()).unwrap_or(f64::NAN));
            world.game = GameValues(defined.into_iter().map(|name| (name, answer.clone())).collect());
            world.outbox.interests = interests;
            // A refused call may still have caught up on waiting work. Whether all went as before, the hash says.
            let _ = world.repeat(call);
            world.outbox.changes.clear();
        }
        (world.game, world.outbox.interests) = (GameValues::default(), 0);
        if world.hash() != hash {
            return Err(Error::save(format!(
                "the replay ends at the hash {:016x}, but the recording at {hash:016x}",
                world.hash()
            )));
        }
        Ok(world)
    }

    fn repeat(&mut self, call: Call) -> Result<()> {
        match call {
            Call::Command(command) => self.command(&command).map(drop),
            Call::Advance(elapsed, budget) => self.advance_within(elapsed, budget).map(drop),
            Call::Performed(planner, ticket, None) => self.done(planner, ticket),
            Call::Performed(planner, ticket, Some(because)) => self.fail(planner, ticket, &because),
            Call::Said(speaker, reaction) => self.said(speaker, &reaction),
            Call::Quest { giver, quest, bindings, close } => self.turn_quest(giver, &quest, &bindings, close),
            Call::Apply(batches) => {
                let mut decisions = batches.iter().flat_map(Batch::decisions);
                decisions.try_for_each(|decision| snapshot::vet_choice(&self.book, &self.state, &decision.choice))?;
                self.apply(&batches)
            }
            Call::Load(bytes) => self.load(&bytes).map(drop),
            Call::Reload(content) => self.reload(&content).map(drop),
        }
    }

    #[inline]
    pub(super) fn recorded<T>(
        &mut self,
        call: impl FnOnce() -> Call,
        work: impl FnOnce(&mut Run<'_>) -> Result<T>,
    ) -> Result<T> {
        self.revision += 1;
        if self.recorder.is_none() {
            return work(&mut self.run());
        }
        let values = Arc::new(Mutex::new(Vec::new()));
        let overheard = overhear(&self.game, &values);
        let result = work(&mut Run { game: &overheard, ..self.run() });
        self.keep(call(), values.lock().map(|values| values.clone()).unwrap_or_default());
        result
    }

    #[cold]
    fn keep(&mut self, call: Call, values: Vec<f64>) {
        let step =
            Step { call, interests: self.outbox.interests, defined: self.game.0.keys().cloned().collect(), values };
        self.recorder.iter_mut().for_each(|recorder| recorder.steps.push(step.clone()));
    }
}

/// The game's functions, each noting what it returns.
fn overhear(game: &GameValues, values: &Arc<Mutex<Vec<f64>>>) -> GameValues {
    let noting = |(name, function): (&String, &Arc<Function>)| {
        let (function, values) = (function.clone(), values.clone());
        let noting: Arc<Function> = Arc::new(move |operands| {
            let value = function(operands);
            values.lock().iter_mut().for_each(|values| values.push(value));
            value
        });
        (name.clone(), noting)
    };
    GameValues(game.0.iter().map(noting).collect())
}

//! Recording a game's calls and playing them again, so that a bug report is a file.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use super::{GameValues, Update, World};
use crate::changes::batch::Batch;
use crate::ground::error::{Error, Result};
use crate::reads::game::Function;
use crate::snapshot;
use crate::snapshot::format2::recording::{Call, Ending, Recording, Step};

const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// A recording that has been played to its end, from [`World::play_back`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The world after the last call.
    pub world: World,
    /// The hash that the world had when the recording was made.
    pub recorded_hash: u64,
    /// Another release made it. Hashes may differ between releases, so a difference then shows no fault.
    pub from_another_release: bool,
}

impl Replay {
    /// In words, how the hash differs from the recorded one. `None` if it is the same.
    pub fn difference(&self) -> Option<String> {
        let (played, recorded) = (self.world.hash(), self.recorded_hash);
        let cause = if self.from_another_release {
            "; another release made it, and hashes may differ between releases"
        } else {
            ""
        };
        (played != recorded)
            .then(|| format!("the replay ends at the hash {played:016x}, but the recording at {recorded:016x}{cause}"))
    }
}

impl World {
    /// Starts keeping every call that changes the world, from its present state. Any earlier recording is dropped.
    pub fn start_recording(&mut self) {
        self.recorder =
            Some(Box::new(Recording { content: (*self.content).clone(), start: self.save(), steps: Vec::new() }));
    }

    /// Stops recording, and frees what was kept.
    pub fn stop_recording(&mut self) {
        self.recorder = None;
    }

    /// The content, the starting state, the calls so far and the present hash, as bytes. `None` if not recording.
    pub fn recording(&self) -> Option<Vec<u8>> {
        let recorded = self.recorder.as_deref()?;
        Some(snapshot::write_recording(recorded, &Ending { hash: self.hash(), release: Some(RELEASE.to_owned()) }))
    }

    /// Plays a recording, and returns the world at its end. If another release made it and the hash differs, a
    /// [warning](World::take_warnings) says so.
    ///
    /// # Errors
    /// The bytes are damaged or no recording, or this release made it and playing it gives another hash.
    pub fn replay(bytes: &[u8]) -> Result<World> {
        let mut replay = World::play_back(bytes)?;
        match replay.difference() {
            Some(difference) if replay.from_another_release => replay.world.outbox.warnings.insert(0, difference),
            Some(difference) => return Err(Error::save(difference)),
            None => {}
        }
        Ok(replay.world)
    }

    /// Plays a recording to its end, whatever hash that gives.
    ///
    /// # Errors
    /// The bytes are damaged or no recording.
    pub fn play_back(bytes: &[u8]) -> Result<Replay> {
        let (recorded, ending) = snapshot::read_recording(bytes)?;
        let mut world = World::new(&recorded.content, 0)?;
        world.load(&recorded.start)?;
        for Step { call, interests, defined, values } in recorded.steps {
            let values = Mutex::new(VecDeque::from(values));
            let answer: Arc<Function> =
                Arc::new(move |_, _| values.lock().ok().and_then(|mut left| left.pop_front()).unwrap_or(f64::NAN));
            world.game = GameValues(defined.into_iter().map(|name| (name, answer.clone())).collect());
            world.outbox.interests = interests;
            // A refused call may still have caught up on waiting work. Whether all went as before, the hash says.
            let _ = world.repeat(call);
            world.outbox.changes.clear();
        }
        (world.game, world.outbox.interests) = (GameValues::default(), 0);
        Ok(Replay {
            world,
            recorded_hash: ending.hash,
            from_another_release: ending.release.as_deref() != Some(RELEASE),
        })
    }

    fn repeat(&mut self, call: Call) -> Result<()> {
        match call {
            Call::Command(command) => self.command(&command).map(drop),
            Call::Advance(elapsed, budget) => self.advance_within(elapsed, budget).map(drop),
            Call::Performed(planner, ticket, None) => self.done(planner, ticket),
            Call::Performed(planner, ticket, Some(because)) => self.fail(planner, ticket, &because),
            Call::Said(speaker, reaction) => self.said(speaker, &reaction),
            Call::Label(news, label) => self.label(news, &label),
            Call::Quest { giver, quest, bindings, close } => self.turn_quest(giver, &quest, &bindings, close),
            Call::Apply(batches) => self.apply(&batches.into_iter().map(Batch::from).collect::<Vec<_>>()),
            Call::Heard(teller, listener, news) => self.take_in(teller, listener, &news),
            Call::Post(change) => self.post_change(change),
            Call::Load(bytes) => self.load(&bytes).map(drop),
            Call::Reload(content) => self.reload(&content).map(drop),
        }
    }

    #[inline]
    pub(super) fn recorded<T>(
        &mut self,
        call: impl FnOnce() -> Call,
        work: impl FnOnce(&mut Update<'_>) -> Result<T>,
    ) -> Result<T> {
        self.revision += 1;
        if self.recorder.is_none() {
            return work(&mut self.update());
        }
        let values = Arc::new(Mutex::new(Vec::new()));
        let overheard = overhear(&self.game, &values);
        let result = work(&mut Update { game: &overheard, ..self.update() });
        self.keep(call(), values.lock().map(|values| values.clone()).unwrap_or_default());
        result
    }

    #[cold]
    fn keep(&mut self, call: Call, values: Vec<f64>) {
        if let Some(recorded) = &mut self.recorder {
            recorded.steps.push(Step {
                call,
                interests: self.outbox.interests,
                defined: self.game.0.keys().cloned().collect(),
                values,
            });
        }
    }
}

/// The game's functions, each noting what it returns.
fn overhear(game: &GameValues, values: &Arc<Mutex<Vec<f64>>>) -> GameValues {
    let noting = |(name, function): (&String, &Arc<Function>)| {
        let (function, values) = (function.clone(), values.clone());
        let noting: Arc<Function> = Arc::new(move |operands, roster| {
            let value = function(operands, roster);
            if let Ok(mut values) = values.lock() {
                values.push(value);
            }
            value
        });
        (name.clone(), noting)
    };
    GameValues(game.0.iter().map(noting).collect())
}

//! Runs scenes, and replays recordings.

use std::path::Path;

use serde_json::json;
use wherefore::World;
use wherefore_console::{Console, Error};

use crate::arguments::Run;
use crate::failure::Failure;
use crate::output::{self, complain, print};
use crate::stage::{Scene, Stage};

/// The most bytes that a recording may hold: 4 GiB.
const RECORDING_LIMIT: u64 = 4 << 30;

#[derive(Clone, Copy, Default)]
pub struct Manner {
    pub json: bool,
    pub keep_going: bool,
    /// The commands before a scene's first comment are not shown, since they would give the plot away.
    pub hides_set_up: bool,
}

pub fn run(arguments: &Run) -> Result<(), Failure> {
    arguments.common.start_threads();
    let stage = Stage::open(&arguments.world)?;
    let mut world = stage.world(arguments.common.seed)?;
    let scenes = stage.scenes_or_story(&arguments.world, &arguments.scenes)?;
    if arguments.record.is_some() {
        world.start_recording();
    }
    let mut console = stage.console().with_budget(arguments.budget.unwrap_or(u64::MAX));
    let result = perform(
        &mut world,
        &mut console,
        &scenes,
        Manner { json: arguments.common.json, keep_going: arguments.keep_going, hides_set_up: false },
    );
    if let Some((path, bytes)) = arguments.record.as_ref().zip(world.recording()) {
        wherefore_io::write_atomically(path, &bytes)?;
    }
    result
}

/// As text, a scene reads as a story: its comments as prose, then each command with what came of it.
pub fn perform(world: &mut World, console: &mut Console, scenes: &[Scene], manner: Manner) -> Result<(), Failure> {
    let mut status = 0;
    for scene in scenes {
        console.set_scene_folder(scene.folder());
        let mut is_hidden = manner.hides_set_up;
        for (line, number) in scene.text.lines().map(str::trim).zip(1..) {
            let result = console.run(world, line);
            is_hidden &= !line.starts_with('#');
            if is_hidden && result.is_ok() {
                continue;
            }
            let is_met_expectation = matches!(&result, Ok(Some(reply)) if reply.json().get("expected").is_some());
            if !manner.json && !is_met_expectation {
                print(if matches!(result, Ok(None)) {
                    line.trim_start_matches('#').trim().to_owned()
                } else {
                    format!("  > {line}")
                })?;
            }
            match result {
                Ok(Some(reply)) => output::reply(&reply, manner.json, "    ")?,
                Ok(None) => {}
                Err(error) => {
                    status = status.max(if matches!(error, Error::Unmet(_)) { 1 } else { 2 });
                    if manner.json {
                        print(
                            json!({ "ok": false, "error": error.to_string(), "file": scene.name, "line": number })
                                .to_string(),
                        )?;
                    }
                    complain(&format!("{}:{number}: {error}", scene.name));
                    if !manner.keep_going {
                        return Err(Failure::Reported(status));
                    }
                }
            }
        }
    }
    if status == 0 { Ok(()) } else { Err(Failure::Reported(status)) }
}

pub fn replay(recording: &Path, save: Option<&Path>, json: bool) -> Result<(), Failure> {
    let bytes = wherefore_io::read_bytes(recording, RECORDING_LIMIT)?;
    let replay =
        World::play_back(&bytes).map_err(|error| Failure::Input(format!("{}: {error}", recording.display())))?;
    if let Some(path) = save {
        wherefore_io::save(&replay.world, path)?;
    }
    let (hash, now) = (format!("{:016x}", replay.world.hash()), replay.world.now());
    match replay.difference().map(|difference| format!("{}: {difference}", recording.display())) {
        None if json => print(json!({ "ok": true, "hash": hash }).to_string()),
        None => print(format!("The replay ends as it was recorded: {now}, hash {hash}.")),
        Some(message) if replay.from_another_release => {
            print(if json {
                json!({ "ok": false, "error": message, "hash": hash, "another_release": true }).to_string()
            } else {
                format!("The recording was played to its end: {now}, hash {hash}.")
            })?;
            complain(&message);
            Err(Failure::Reported(1))
        }
        Some(message) => Err(Failure::Input(message)),
    }
}

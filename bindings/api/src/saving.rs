//! Content, saves and recordings.

use wherefore::{Content, Problem, World};

use crate::error::{Error, Result};

/// Replaces the state with a save's, under this world's content. Returns what could not be kept.
///
/// Entities from before the load mean what they meant in the saved world. Queued changes are dropped, and plans that
/// wait for the game are announced again.
///
/// # Errors
/// The bytes are cut short, damaged, not a save, or from a newer release.
pub fn load(world: &mut World, save: &[u8]) -> Result<Vec<String>> {
    Ok(world.load(save)?)
}

/// Carries the running state over to patched content, as a save and a load would. Returns what could not be kept.
///
/// # Errors
/// The content has mistakes.
pub fn reload(world: &mut World, files: &Content) -> Result<Vec<String>> {
    Ok(world.reload(files)?)
}

/// Every mistake in some content, with warnings of what looks like one. This world plays no part in it.
pub fn check_content(_world: &World, files: &Content) -> Vec<Problem> {
    World::check(files)
}

/// The text of each file of the content that it runs on.
pub fn content_files(world: &World) -> Vec<(&str, &str)> {
    world.content().files().collect()
}

/// The content, the starting state, the calls so far and the present hash, as bytes.
///
/// # Errors
/// It is not recording.
pub fn recording(world: &World) -> Result<Vec<u8>> {
    world.recording().ok_or_else(|| Error::Invalid("the world is not recording".to_owned()))
}

/// Plays a recording, and makes this world the one at its end: with that content, in English, and with no
/// subscriptions or predicates. If another release made it and the hash differs, a warning says so.
///
/// # Errors
/// The bytes are damaged or no recording, or this release made it and playing it gives another hash.
pub fn replay(world: &mut World, recording: &[u8]) -> Result<()> {
    *world = World::replay(recording)?;
    Ok(())
}

/// How a recording ended.
pub struct Playback {
    /// The hash that the world had when the recording was made.
    pub recorded_hash: u64,
    /// Another release made it. Hashes may differ between releases, so a difference then shows no fault.
    pub from_another_release: bool,
    /// In words, how the hash differs from the recorded one. `None` if it is the same.
    pub difference: Option<String>,
}

/// As [`World::replay`], whatever hash that gives.
///
/// # Errors
/// The bytes are damaged or no recording.
pub fn play_back(world: &mut World, recording: &[u8]) -> Result<Playback> {
    let replay = World::play_back(recording)?;
    let difference = replay.difference();
    *world = replay.world;
    Ok(Playback { recorded_hash: replay.recorded_hash, from_another_release: replay.from_another_release, difference })
}

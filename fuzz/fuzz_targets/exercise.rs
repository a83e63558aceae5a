//! What every target does with a world that it has got past the checks.

use std::sync::LazyLock;
use std::time::Duration;

use wherefore::{Content, World};
use wherefore_console::Console;

macro_rules! released {
    ($path:literal) => {
        include_str!(concat!("../../crates/wherefore-cli/tests/released/", $path))
    };
}

/// A little of everything, in each edition.
pub static FIRST: LazyLock<World> = LazyLock::new(|| world(released!("0.1/everything/world.toml"), ""));
pub static SECOND: LazyLock<World> =
    LazyLock::new(|| world(released!("0.1.1/everything/world.toml"), released!("0.1.1/everything/setup.scene")));

fn world(content: &str, scene: &str) -> World {
    let (mut world, mut console) =
        (World::new(&Content::new().toml("world.toml", content), 0).unwrap(), Console::new());
    for line in scene.lines() {
        console.run(&mut world, line).unwrap();
    }
    world
}

/// Reads it, plays it on, and checks that its save opens.
pub fn exercise(mut world: World) {
    let mut console = Console::new();
    for entity in world.entities().take(4) {
        let _ = (
            world.thoughts(entity),
            world.plans(entity),
            world.relations_of(entity),
            world.face(entity),
            world.quests(entity),
            world.promises(entity),
            world.journal(entity, None),
            world.brief(entity, None),
        );
        for prompt in world.questions(entity, None).unwrap_or_default() {
            let _ = world.ask(entity, &prompt.question, None);
        }
        let _ = (world.done(entity, None), world.fail(entity, None, ""));
    }
    let _ = world.advance_within(Duration::from_secs(100_000), 200);
    let _ = (console.run(&mut world, "history"), console.run(&mut world, "stories"));
    world.load(&world.save()).unwrap();
}

/// Opens a save or a recording, with the header put right so that the loader goes on to the body.
pub fn open(start: &World, format: u32, bytes: &[u8]) {
    let mut bytes = bytes.to_vec();
    if let Some((header, body)) = bytes.split_at_mut_checked(28) {
        header[8..12].copy_from_slice(&format.to_le_bytes());
        header[12..20].copy_from_slice(&(body.len() as u64).to_le_bytes());
        header[20..].copy_from_slice(&xxhash_rust::xxh3::xxh3_64_with_seed(body, format.into()).to_le_bytes());
    }
    let mut world = start.clone();
    if let Ok(world) = world.load(&bytes).map(|_| world).or_else(|_| World::replay(&bytes)) {
        exercise(world);
    }
}

/// A refused import must change nothing.
pub fn import(bytes: &[u8]) {
    let (file, mut world) = (tempfile::NamedTempFile::new().unwrap(), FIRST.clone());
    std::fs::write(&file, bytes).unwrap();
    let _ = wherefore_io::convert(&world, &[&file], &wherefore_io::ImportOptions::new());
    if wherefore_io::import(&mut world, &file, None).is_err() {
        assert_eq!(world.hash(), FIRST.hash());
    }
}

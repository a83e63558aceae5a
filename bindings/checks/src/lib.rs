//! What the bindings are checked against.

pub mod town;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use wherefore::{Content, World};
use wherefore_console::Console;

/// The seed that each binding plays the tavern with.
pub const SEED: u64 = 7;

const HERE: &str = env!("CARGO_MANIFEST_DIR");

/// The TOML files of a sample world, in order of name.
fn files_of(world: &str) -> std::io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(Path::new(HERE).join("../../crates/wherefore-cli/worlds").join(world))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    Ok(paths)
}

fn read(paths: &[PathBuf]) -> Result<Content, Box<dyn Error>> {
    let mut content = Content::new();
    for path in paths {
        content = content.toml(&path.file_name().unwrap_or_default().to_string_lossy(), &fs::read_to_string(path)?);
    }
    Ok(content)
}

/// The tavern.
pub fn tavern() -> Result<Content, Box<dyn Error>> {
    read(&files_of("tavern")?)
}

/// The files that [`town::play`] is for.
pub fn town_files() -> std::io::Result<Vec<PathBuf>> {
    Ok([files_of("valley")?, vec![Path::new(HERE).join("town.toml")]].concat())
}

/// What [`town::play`] gives for those files.
pub fn town() -> Result<(String, Vec<u8>), Box<dyn Error>> {
    town::play(&read(&town_files()?)?)
}

/// The hashes after the console has run `story.scene` in the tavern, and then `epilogue.scene`.
pub fn hashes() -> Result<[u64; 2], Box<dyn Error>> {
    let (mut world, mut console) = (World::new(&tavern()?, SEED)?, Console::new());
    let mut play = |scene: &str| {
        for line in scene.lines() {
            console.run(&mut world, line).map_err(|error| format!("{line}: {error}"))?;
        }
        Ok::<_, String>(world.hash())
    };
    Ok([play(include_str!("../story.scene"))?, play(include_str!("../epilogue.scene"))?])
}

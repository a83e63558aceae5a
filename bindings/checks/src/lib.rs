//! What the bindings are checked against.

use std::error::Error;
use std::fs;
use std::path::Path;

use wherefore::{Content, World};
use wherefore_console::Console;

/// The seed that each binding plays the tavern with.
pub const SEED: u64 = 7;

const BINDINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const TAVERN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/wherefore-cli/worlds/tavern");

/// The tavern's TOML files, in order of name.
pub fn tavern() -> Result<Content, Box<dyn Error>> {
    let mut paths = fs::read_dir(TAVERN)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    paths
        .iter()
        .try_fold(Content::new(), |content, path| Ok(content.toml(&path.to_string_lossy(), &fs::read_to_string(path)?)))
}

/// The hashes after the console has run the tavern's own story, and then `epilogue.scene`.
pub fn hashes() -> Result<[u64; 2], Box<dyn Error>> {
    let (mut world, mut console) = (World::new(&tavern()?, SEED)?, Console::new());
    let mut play = |scene: &str| {
        for line in scene.lines() {
            console.run(&mut world, line).map_err(|error| format!("{line}: {error}"))?;
        }
        Ok::<_, String>(world.hash())
    };
    Ok([play(&fs::read_to_string(Path::new(TAVERN).join("story.scene"))?)?, play(include_str!("../epilogue.scene"))?])
}

/// Where the C header is committed.
pub const HEADER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../c/include/wherefore.h");

/// The C header, as the code now stands.
pub fn header() -> Result<String, Box<dyn Error>> {
    let source = Path::new(BINDINGS).join("c");
    let config = cbindgen::Config::from_file(source.join("cbindgen.toml"))?;
    let mut header = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src(source.join("src/lib.rs")).generate()?.write(&mut header);
    Ok(String::from_utf8(header)?)
}

#[test]
fn the_committed_header_matches_the_code() {
    let matches = header().unwrap() == fs::read_to_string(HEADER).unwrap();
    assert!(matches, "wherefore.h is out of date; run `cargo run --bin write-header` in bindings/");
}

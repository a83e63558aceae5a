//! The worlds that are built into the program. They are content like any other.

/// Each file's name and text.
pub type Files = &'static [(&'static str, &'static str)];

macro_rules! files {
    ($world:literal: $($file:literal),*) => {
        &[$(($file, include_str!(concat!("../worlds/", $world, "/", $file)))),*]
    };
}

pub const NAMES: [&str; 5] = ["empty", "valley", "tavern", "quest", "mystery"];

/// What `wherefore new` writes.
pub const STARTER: Files = files!("starter": "world.toml", "story.scene");

/// In order of file name, as a folder is read.
pub fn find(name: &str) -> Option<Files> {
    Some(match name.to_lowercase().as_str() {
        "empty" => &[],
        "valley" => files!("valley": "cast.toml", "life.toml", "opening.scene", "story.scene"),
        "tavern" => files!("tavern": "cast.toml", "rules.toml", "story.scene"),
        "quest" => files!("quest": "es.ftl", "story.scene", "world.toml"),
        "mystery" => files!("mystery": "cast.toml", "rules.toml", "story.scene"),
        _ => return None,
    })
}

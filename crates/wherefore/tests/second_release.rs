//! What only the API can put into a save of format 2 still opens: work that a budget has held up, and the game's own
//! predicates as reasons. The files in `format2` are that release's own bytes, written once by [`record`].

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::path::{Path, PathBuf};
use std::time::Duration;

use wherefore::{Content, EntityDefinition, EventDefinition, RelationDefinition, RequestDefinition, World};

fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format2").join(name)
}

fn new_world() -> World {
    World::new(&Content::new().toml("world.toml", include_str!("format2/world.toml")), 0).unwrap()
}

/// Stops between two groups' merging at midnight, with two changes posted behind that.
fn record() {
    let mut world = new_world();
    world.define("weary", |_| 1.0).unwrap();
    // More than one task's worth of members.
    let watch = world.entity("watch").unwrap();
    for number in 0..1024 {
        let member = world.add(&EntityDefinition::character(&format!("m{number}"))).unwrap();
        world.relate(&RelationDefinition::new(member, "member", watch)).unwrap();
    }
    world.start_recording();
    let [ann, bob, cat] = ["ann", "bob", "cat"].map(|id| world.entity(id).unwrap());
    let mine = world.entity("mine").unwrap();
    for member in [ann, bob, cat, world.entity("dan").unwrap()] {
        world.feel(member, "fear", mine, 0.8, None).unwrap();
    }
    world.request(&RequestDefinition::new(ann, &world.action("dig").unwrap(), bob)).unwrap();
    assert!(!world.advance_within(Duration::from_secs(90_000), 1).unwrap());
    let theft = EventDefinition::new("steal").role("actor", cat).role("target", bob).motive("I was hungry");
    world.post_event(&theft.label("theft")).unwrap();
    world.post("tell bob ann theft").unwrap();
    std::fs::write(file("behind.save"), world.save()).unwrap();
    std::fs::write(file("behind.recording"), world.recording().unwrap()).unwrap();
}

#[test]
fn a_world_that_was_behind_catches_up_from_its_save_and_from_its_recording() {
    if std::env::var_os("WHEREFORE_UPDATE").is_some() && !file("behind.save").exists() {
        record();
    }
    let mut loaded = new_world();
    assert_eq!(loaded.load(&std::fs::read(file("behind.save")).unwrap()).unwrap(), [""; 0]);
    let replayed = World::play_back(&std::fs::read(file("behind.recording")).unwrap()).unwrap().world;
    for mut world in [loaded, replayed] {
        let [ann, cat, guild, watch] = ["ann", "cat", "guild", "watch"].map(|id| world.entity(id).unwrap());
        assert!(world.news("theft").is_err() && world.trends(watch).unwrap().is_empty());
        world.advance(Duration::ZERO).unwrap();
        assert_eq!([guild, watch].map(|group| world.trends(group).unwrap().len()), [1, 1]);
        assert!(world.knows(ann, world.news("theft").unwrap()).unwrap());
        let answer = |who, question: &str| world.ask(who, &world.question(question).unwrap(), Some(who)).unwrap().text;
        assert!(answer(cat, "why-did theft").contains("I was hungry"));
        assert!(answer(ann, "why-not dig").contains("worn out"));
        assert_eq!(world.audit(), Ok(()));
    }
}

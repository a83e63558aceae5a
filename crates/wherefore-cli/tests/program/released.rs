//! The two promises: what a release ran still runs, and what it saved still opens, whole.
//!
//! Each folder in `tests/released` is a world as a release had it, frozen, with its scenes, a save of each kind from
//! `setup.scene`, and `facts.json`: what `facts.scene` read from that state. `WHEREFORE_UPDATE=1` writes the files that
//! are missing, and never one that is there.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::{is_updating, replies_in, wherefore_in};

fn frozen_worlds() -> Vec<PathBuf> {
    let listed = |folder: PathBuf| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let worlds: Vec<PathBuf> =
        listed(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released")).flat_map(listed).collect();
    assert!(worlds.len() >= 4);
    worlds
}

/// Wording may improve, so it is no fact.
fn without_words(value: Value) -> Value {
    match value {
        Value::Object(fields) => {
            let facts =
                fields.into_iter().filter(|(key, _)| !["text", "line", "bubble", "failures"].contains(&key.as_str()));
            facts.map(|(key, value)| (key, without_words(value))).collect()
        }
        Value::Array(items) => items.into_iter().map(without_words).collect(),
        other => other,
    }
}

/// A later release may add fields.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn released_content_and_scenes_still_run() {
    for world in frozen_worlds() {
        let ran = wherefore_in(&world, &["run", "."], "");
        assert_eq!(ran.status, 0, "{}: {}", world.display(), ran.errors);
    }
}

#[test]
fn released_saves_still_open_whole() {
    for world in frozen_worlds() {
        let read = |file: &str| std::fs::read_to_string(world.join(file)).unwrap();
        let facts = read("facts.scene");
        if is_updating() && !world.join("facts.json").exists() {
            let saved =
                replies_in(&world, ".", &format!("{}save state.save\nsave state.sqlite\n{facts}", read("setup.scene")));
            let lines = saved[saved.len() - facts.lines().count()..]
                .iter()
                .map(|reply| format!("{}\n", without_words(reply.clone())));
            std::fs::write(world.join("facts.json"), lines.collect::<String>()).unwrap();
        }
        for save in ["state.save", "state.sqlite"] {
            let mut opened = replies_in(&world, ".", &format!("load {save}\n{facts}"));
            assert_eq!(opened.remove(0)["warnings"], serde_json::json!([]));
            assert_eq!(opened.len(), read("facts.json").lines().count());
            for ((now, then), line) in opened.iter().zip(read("facts.json").lines()).zip(facts.lines()) {
                assert!(
                    holds(now, &serde_json::from_str(then).unwrap()),
                    "{} {save}, `{line}`:\n{now}\n{then}",
                    world.display()
                );
            }
        }
    }
}

#[test]
fn an_older_recording_plays_to_its_end_and_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let recording = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format1/forgetful.recording");
    let ran = wherefore_in(folder.path(), &["replay", recording.to_str().unwrap(), "--save", "end.save"], "");
    assert!(ran.status == 1 && ran.errors.contains("another release"), "{}", ran.errors);
    replies_in(folder.path(), "empty", "load end.save\nexpect knows(y, gift(actor=x))");
}

#[test]
fn any_world_can_be_tried_in_the_latest_edition() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str], scene: &str| wherefore_in(folder.path(), arguments, scene);
    assert!(run(&["check", "tavern"], "").errors.contains("--edition 2"));
    assert_eq!(run(&["check", "tavern", "--edition", "2", "--json"], "").json()[0]["edition"], 2);
    assert_eq!(run(&["run", "tavern", "--edition", "2"], "").status, 0);

    // The choice outlasts a reload, and a save from the first edition follows it.
    std::fs::write(folder.path().join("world.toml"), "character.ann.coin = 3").unwrap();
    let first = run(&["run", ".", "-", "--json"], "set ann.purse ann.coin-1\nsave first.save").json();
    assert!(first[0]["warnings"][0].as_str().unwrap().contains("(ann.coin - 1)"), "{first:?}");
    let scene = "load first.save\nreload\nset ann.coin (ann.coin - 1)\nexpect ann.coin == 2";
    assert_eq!(run(&["run", ".", "-", "--edition", "2"], scene).status, 0);
}

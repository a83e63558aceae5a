//! Runs every scene under `tests/scenes` in each manner that must make no difference.
//!
//! A line that ends in `#! TEXT` must be refused with a message that holds that text, and must change nothing.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::path::{Path, PathBuf};

use wherefore::{Asking, Content, Question, World};
use wherefore_console::{Console, Error};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Manner {
    Plain,
    SavedAndLoaded,
    Reloaded,
    UnderBudget,
    ReadBetween,
    Replayed,
}

fn sorted(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn read_everything(world: &World) {
    for entity in world.entities().take(6) {
        let _ = (world.thoughts(entity), world.face(entity), world.plans(entity), world.questions(entity, None));
        for other in world.entities().take(6) {
            let _ = (
                world.explain(entity, other),
                world.react(entity, other),
                world.ask(entity, &Question::about(other), None),
            );
        }
        let _ = world.ask(entity, &Question::new(Asking::Why), None);
    }
}

/// Every reply, and the hash at the end.
fn run(content: &Content, scene: &str, manner: Manner) -> Result<(Vec<String>, u64), String> {
    let blank = World::new(content, 0).map_err(|error| error.to_string())?;
    let mut world = blank.clone();
    let mut console = if manner == Manner::UnderBudget { Console::new().with_budget(1) } else { Console::new() };
    if manner == Manner::Replayed {
        world.start_recording();
    }
    let mut replies = Vec::new();
    for (line, number) in scene.lines().zip(1..) {
        let refusal = line.split_once("#!").map(|(_, wanted)| (wanted.trim(), world.hash()));
        match (console.run(&mut world, line), refusal) {
            // Bytes in memory are no part of the logical state.
            (Ok(_), None) if line.trim() == "stats" => {}
            (Ok(reply), None) => replies.extend(reply.map(|reply| reply.json().to_string())),
            (Err(Error::Refused(message)), Some((wanted, hash)))
                if message.contains(wanted) && world.hash() == hash => {}
            (other, _) => return Err(format!("line {number}, `{line}`: {other:?}")),
        }
        world.audit().map_err(|finding| format!("after line {number}, `{line}`: {finding}"))?;
        match manner {
            Manner::Reloaded => assert_eq!(world.reload(content).unwrap(), [""; 0]),
            Manner::SavedAndLoaded => {
                let (bytes, language) = (world.save(), world.language().to_owned());
                world = blank.clone();
                assert_eq!(world.load(&bytes).unwrap(), [""; 0]);
                world.set_language(&language).unwrap();
            }
            Manner::ReadBetween => read_everything(&world),
            _ => {}
        }
    }
    let end = world.recording().map_or(Ok(world), |bytes| World::replay(&bytes)).map_err(|error| error.to_string())?;
    Ok((replies, end.hash()))
}

#[test]
fn every_scene_holds_in_every_manner() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders =
        [root.join("tests/scenes"), root.join("../wherefore-cli/worlds")].map(|folder| sorted(&folder)).concat();
    let (mut faults, mut count) = (Vec::new(), 0);
    for folder in folders {
        let content = wherefore_io::read_world(&folder).unwrap();
        for path in
            sorted(&folder).into_iter().filter(|path| path.extension().is_some_and(|extension| extension == "scene"))
        {
            let scene = std::fs::read_to_string(&path).unwrap();
            count += 1;
            let plain = run(&content, &scene, Manner::Plain);
            faults.extend(plain.as_ref().err().map(|fault| format!("{}: {fault}", path.display())));
            for manner in
                [Manner::SavedAndLoaded, Manner::Reloaded, Manner::UnderBudget, Manner::ReadBetween, Manner::Replayed]
            {
                if plain.is_ok() && run(&content, &scene, manner) != plain {
                    faults.push(format!("{}: {manner:?} differs from a plain run", path.display()));
                }
            }
        }
    }
    assert!(count > 0 && faults.is_empty(), "of {count} scenes:\n{}", faults.join("\n"));
}

//! Each test runs this program again as a child, which saves and comes to grief.

use std::path::Path;
use std::process::{Command, Stdio};

use wherefore::{EntityDefinition, World};
use wherefore_io::{load, save};

use crate::village::{SAVES, empty, village};

const TARGET: &str = "WHEREFORE_TEST_SAVE_TO";

fn crowd() -> World {
    let mut world = village();
    for number in 0..1000 {
        let story = format!("{number} ").repeat(500);
        world.add(&EntityDefinition::character(&format!("extra_{number}")).attribute("story", story)).unwrap();
    }
    world
}

fn hash_of(path: &Path) -> u64 {
    let mut world = empty();
    load(&mut world, path).unwrap();
    world.hash()
}

/// The size of the unfinished file beside `path`, if there is one.
fn draft_size(path: &Path) -> Option<u64> {
    let draft = std::fs::read_dir(path.parent()?).ok()?.flatten().find(|entry| entry.path() != path)?;
    Some(draft.metadata().ok()?.len())
}

#[test]
fn a_kill_in_mid_save_leaves_a_whole_save() {
    let (old, new) = (village(), crowd());
    if let Some(path) = std::env::var_os(TARGET) {
        return (0..2000).for_each(|_| save(&new, &path).unwrap());
    }
    for name in SAVES {
        // A draft left behind proves that the kill came in mid-save. Every other round waits for it to hold data.
        let interrupted = (0..200).filter(|round| {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join(name);
            save(&old, &path).unwrap();
            let mut command = Command::new(std::env::current_exe().unwrap());
            command.args(["--exact", "crashes::a_kill_in_mid_save_leaves_a_whole_save"]).env(TARGET, &path);
            let mut child = command.stdout(Stdio::null()).spawn().unwrap();
            while draft_size(&path).is_none_or(|size| size < round % 2) && child.try_wait().unwrap().is_none() {
                std::thread::yield_now();
            }
            child.kill().unwrap();
            child.wait().unwrap();
            assert!([old.hash(), new.hash()].contains(&hash_of(&path)));
            draft_size(&path).is_some()
        });
        assert_eq!(interrupted.take(4).count(), 4);
    }
}

#[test]
fn a_full_disk_is_reported_and_leaves_the_previous_save() {
    if let Some(path) = std::env::var_os(TARGET) {
        return println!("{}", save(&crowd(), path).unwrap_err());
    }
    for name in SAVES {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        save(&village(), &path).unwrap();
        // With the signal ignored, a write past the size limit fails as it does on a full disk.
        let mut command = Command::new("sh");
        command.args(["-c", r#"trap '' XFSZ; ulimit -f 500; exec "$@""#, "sh"]).arg(std::env::current_exe().unwrap());
        command.args(["--nocapture", "--exact", "crashes::a_full_disk_is_reported_and_leaves_the_previous_save"]);
        let output = command.env(TARGET, &path).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains(&format!("{name}: cannot write")), "{output:?}");
        assert_eq!(hash_of(&path), village().hash());
        assert_eq!(draft_size(&path), None);
    }
}

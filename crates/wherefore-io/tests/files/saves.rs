use std::fs;

use wherefore::{Content, World};
use wherefore_io::{load, save};

use crate::village::{SAVES, empty, village};

#[test]
fn a_save_comes_back_the_same_under_any_name() {
    let (folder, world) = (tempfile::tempdir().unwrap(), village());
    for name in SAVES {
        let (path, renamed) = (folder.path().join(format!("100% é#{name}")), folder.path().join("renamed.txt"));
        save(&world, &path).unwrap();
        fs::rename(&path, &renamed).unwrap();
        let (mut loaded, before) = (empty(), fs::read(&renamed).unwrap());
        assert_eq!(load(&mut loaded, &renamed).unwrap(), [""; 0]);
        assert_eq!(loaded.save(), world.save());
        assert_eq!(before.starts_with(b"SQLite"), name.ends_with("SQLite"));
        assert_eq!(fs::read(&renamed).unwrap(), before);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn what_a_patch_removed_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    for path in SAVES.iter().map(|name| folder.path().join(name)) {
        save(&village(), &path).unwrap();
        let warnings = load(&mut World::new(&Content::new(), 0).unwrap(), &path).unwrap();
        assert!(warnings.iter().any(|warning| warning.contains("enter")), "{warnings:?}");
    }
}

#[test]
fn a_file_cut_short_is_refused_as_truncated() {
    let (folder, mut world) = (tempfile::tempdir().unwrap(), empty());
    for path in SAVES.iter().map(|name| folder.path().join(name)) {
        save(&village(), &path).unwrap();
        let whole = fs::read(&path).unwrap();
        for length in [0, 20, 99, whole.len() / 2, whole.len() - 1] {
            fs::write(&path, &whole[..length]).unwrap();
            let message = load(&mut world, &path).unwrap_err().to_string();
            assert!(message.contains("truncated") && message.contains("slot."), "{message}");
        }
    }
    assert_eq!(world.hash(), empty().hash());
}

/// A database has unused bytes, and text that loading never reads, so some damage is harmless.
#[test]
fn a_damaged_byte_is_refused_or_harmless() {
    let (folder, saved) = (tempfile::tempdir().unwrap(), village());
    for path in SAVES.iter().map(|name| folder.path().join(name)) {
        save(&saved, &path).unwrap();
        let (whole, blank, mut refused) = (fs::read(&path).unwrap(), empty(), 0);
        for position in (0..100).chain((100..whole.len()).step_by(whole.len() / 300 + 1)) {
            let (mut bytes, mut world) = (whole.clone(), blank.clone());
            bytes[position] ^= 0x55;
            fs::write(&path, bytes).unwrap();
            let loaded = load(&mut world, &path).is_ok();
            assert_eq!(world.hash(), if loaded { saved.hash() } else { blank.hash() }, "byte {position}");
            refused += usize::from(!loaded);
        }
        assert!(refused > 20);
    }
}

#[test]
fn other_files_are_refused_and_none_is_created() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |name: &str| load(&mut empty(), folder.path().join(name)).unwrap_err().to_string();
    assert!(refusal("absent.sqlite").contains("absent.sqlite: cannot read"));
    assert!(refusal("").contains("a folder"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    fs::write(folder.path().join("letter.db"), "Dear Mara").unwrap();
    assert!(refusal("letter.db").ends_with("letter.db: this is not a Wherefore save"));
}

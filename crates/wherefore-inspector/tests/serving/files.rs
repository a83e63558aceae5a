use std::fs;
use std::path::PathBuf;

use serde_json::json;
use tempfile::TempDir;
use wherefore::World;
use wherefore_console::Console;

use crate::game::{CAST, Game};

/// The world's folder lies within the temporary one, which stands for the rest of the disk.
fn game_in_folder() -> (TempDir, PathBuf, Game) {
    let disk = tempfile::tempdir().unwrap();
    let folder = disk.path().join("world");
    fs::create_dir(&folder).and(fs::write(folder.join("cast.toml"), CAST)).unwrap();
    let game = Game::new(|inspector| inspector.with_folder(&folder));
    (disk, folder, game)
}

#[test]
fn the_page_reaches_no_file_outside_the_worlds_folder() {
    let (disk, folder, mut game) = game_in_folder();
    fs::write(disk.path().join("outside.csv"), "x,y")
        .and(fs::write(disk.path().join("outside.scene"), "hash"))
        .unwrap();
    #[cfg(unix)]
    for (target, link) in [("..", "up"), ("../outside.scene", "link.scene"), ("../made.scene", "dangling.scene")] {
        std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
    }
    let absolute = format!("save {:?}", disk.path().join("made.save"));
    for line in ["save ../made.save", &absolute, "import ../outside.csv", "import up/outside.csv", "export up/made.csv"]
    {
        assert!(!game.type_in(line), "{line}");
    }
    assert!(game.type_in("save slot.save\nload slot.save"));
    for name in ["../outside.scene", "link.scene", "cast.toml"] {
        assert!(game.ask(json!({ "query": "open_scene", "name": name }))["error"].is_string(), "{name}");
    }
    for name in ["../made", "up/made", "", ".hidden"].into_iter().chain(cfg!(unix).then_some("dangling")) {
        assert!(game.ask(json!({ "query": "keep", "form": "scene", "name": name }))["error"].is_string(), "{name}");
    }
    assert_eq!(fs::read_dir(disk.path()).unwrap().count(), 3);
    assert!(!Game::new(|inspector| inspector).type_in(&absolute));
}

#[test]
fn changed_content_reloads_and_broken_content_changes_nothing() {
    let (_disk, folder, mut game) = game_in_folder();
    assert!(game.type_in("relate cy hates ann"));
    let before = game.world.hash();
    fs::write(folder.join("more.toml"), "[character.dee]\npronouns = 'xe'").unwrap();
    let status = game.await_status(|status| status["fault"].is_string());
    assert!(status["fault"].as_str().unwrap().contains("more.toml:2"), "{status}");
    assert_eq!(game.world.hash(), before);

    fs::write(folder.join("more.toml"), "[character.dee]").unwrap();
    assert!(game.await_status(|status| status["entityCount"] == 4)["fault"].is_null());
    assert!(game.type_in("expect hates(cy, ann)"));
}

#[test]
fn kept_content_and_a_kept_scene_rebuild_the_world_between_them() {
    let (_disk, folder, mut game) = game_in_folder();
    assert!(game.type_in(
        "add character dee name=\"Dee \\\"D\\\" #1\" # new\nrelate dee loves ann\nevent insult actor=ann target=dee"
    ));
    assert!(!game.type_in("relate dee lvoes ann"));
    let mut keep = |form, name| game.ask(json!({ "query": "keep", "form": form, "name": name }));
    assert!(keep("content", "cast")["error"].is_string());
    assert_eq!(keep("content", "kept")["file"], "kept.toml");
    assert_eq!(keep("scene", "kept")["file"], "kept.scene");
    assert_eq!(fs::read_to_string(folder.join("cast.toml")).unwrap(), CAST);

    let mut rebuilt = World::new(&wherefore_io::read_world(&folder).unwrap(), 0).unwrap();
    for line in fs::read_to_string(folder.join("kept.scene")).unwrap().lines() {
        Console::new().run(&mut rebuilt, line).unwrap();
    }
    assert_eq!(rebuilt.hash(), game.world.hash());
}

#[test]
fn content_that_the_world_could_not_start_with_is_not_kept() {
    let (_disk, folder, mut game) = game_in_folder();
    game.world.add(&wherefore::EntityDefinition::character("spawned")).unwrap();
    assert!(game.type_in("relate ann likes spawned"));
    let reply = game.ask(json!({ "query": "keep", "form": "content", "name": "kept" }));
    assert!(reply["error"].as_str().unwrap().contains("spawned"));
    assert!(!folder.join("kept.toml").exists());
}

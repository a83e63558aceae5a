use std::fs;
use std::path::Path;

use wherefore::World;
use wherefore_io::read_world;

fn ids(path: &Path) -> Vec<String> {
    let world = World::new(&read_world(path).unwrap(), 0).unwrap();
    world.entities().map(|entity| world.profile(entity).unwrap().id.to_owned()).collect()
}

#[test]
fn a_folder_is_read_in_order_of_name_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let utf16: Vec<u8> = "\u{feff}[character.cleo]\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::create_dir(path("b")).and(fs::create_dir(path(".git"))).unwrap();
    for (name, bytes) in [
        ("c.TOML", &utf16[..]),
        ("b/cast.toml", b"[character.\"ren\xE9e\"]"),
        ("a.toml", b"[character.anna]"),
        (".#a.toml", b"broken"),
        (".git/x.toml", b"broken"),
        ("story.scene", b"broken"),
    ] {
        fs::write(path(name), bytes).unwrap();
    }
    assert_eq!(ids(folder.path()), ["anna", "renée", "cleo"]);
    assert_eq!(ids(&path("a.toml")), ["anna"]);

    fs::write(path("b/es.ftl"), "\n= broken").unwrap();
    let problems = World::check(&read_world(folder.path()).unwrap());
    assert_eq!((Path::new(&problems[0].file), problems[0].line), (path("b/es.ftl").as_path(), 2));
}

#[test]
fn what_is_no_world_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |name| read_world(folder.path().join(name)).unwrap_err().to_string();
    fs::write(folder.path().join("story.scene"), "").unwrap();
    assert!(refusal("").contains("no .toml or .ftl files"));
    assert!(refusal("tavren").contains("tavren: cannot read"));
    assert!(refusal("story.scene").contains("a folder or a .toml file"));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(".", folder.path().join("again")).unwrap();
        assert!(refusal("").contains("loop"));
    }
}

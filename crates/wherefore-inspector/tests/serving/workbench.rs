//! A world in a folder that the inspector serves by itself, as `wherefore inspect` does.

use std::fs;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use wherefore::World;
use wherefore_console::Console;
use wherefore_inspector::Inspector;

use crate::game::{exchange, post};

/// Its people chat and fall out by themselves.
pub const TOWN: &str = r#"
[world]
edition = 2
start = ["relate bo dislikes cleo"]

[character]
ana = { control = "offstage", at = "green", relations = ["friend bo", "friend cleo"] }
bo = { control = "offstage", at = "green" }
cleo = { control = "offstage", at = "green" }

[place.green]

[event.sink]
says = "{actor} sink {target}'s boat"
impact = -0.9

[action.row]
says = "row across"

[aim.needle]
when = "dislikes(me, ?who)"
goal = "needle(?who)"
cooldown = "1d"

[action.needle]
roles = ["who"]
says = "needle {who}"
takes = "3h"
risk = 0.3
do = ["event insult actor=me target=who"]
"#;

pub struct Workbench {
    address: SocketAddr,
    folder: TempDir,
    /// The folder, or the one file in it that is the world.
    source: PathBuf,
}

impl Workbench {
    pub fn new(content: &str) -> Self {
        Self::set_up(content, "", |_, inspector| inspector)
    }

    pub fn set_up(content: &str, source: &str, prepare: impl FnOnce(&mut World, Inspector) -> Inspector) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("world.toml"), content).unwrap();
        let source = folder.path().join(source);
        let mut world = World::new(&wherefore_io::read_world(&source).unwrap(), 0).unwrap();
        let inspector = prepare(&mut world, Inspector::bind(0).unwrap().with_folder(&source));
        let address = inspector.address();
        thread::spawn(move || inspector.serve(world));
        Self { address, folder, source }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::write(self.path(file), text).unwrap();
    }

    pub fn try_to(&self, query: Value) -> Value {
        let response = exchange(self.address, &post("/query", &query));
        serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    #[track_caller]
    pub fn ask(&self, query: Value) -> Value {
        let reply = self.try_to(query.clone());
        assert!(reply["error"].is_null(), "{query}: {reply}");
        reply
    }

    pub fn status(&self) -> Value {
        self.ask(json!({ "query": "status", "after": u64::MAX }))
    }

    pub fn await_status(&self, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut statuses = (0..3000).map(|_| {
            thread::sleep(Duration::from_millis(20));
            self.status()
        });
        statuses.find(wanted).unwrap()
    }

    /// The console's entry for the last line. Every line must go through.
    #[track_caller]
    pub fn type_in(&self, lines: &str) -> Value {
        let mut entry = Value::Null;
        for line in lines.lines() {
            let latest = self.status()["latest"].clone();
            let reply = self.ask(json!({ "query": "run", "line": line }));
            entry = self.ask(json!({ "query": "status", "after": latest }))["entries"][0].take();
            assert_eq!(reply["ok"], true, "{entry}");
        }
        entry
    }

    #[track_caller]
    pub fn go(&self, to: &str) {
        self.ask(json!({ "query": "go", "to": to }));
    }

    #[track_caller]
    pub fn keep(&self, form: &str, name: &str) {
        self.ask(json!({ "query": "keep", "form": form, "name": name }));
    }

    pub fn warnings(&self, form: &str) -> String {
        self.ask(json!({ "query": "draft", "form": form }))["warnings"].to_string()
    }

    /// The whole state, read without a command.
    pub fn state(&self) -> Value {
        self.ask(json!({ "query": "save" }))["save"].take()
    }

    pub fn hash(&self) -> String {
        self.type_in("hash")["text"].as_str().unwrap().to_owned()
    }

    /// Runs a scene on a new world from the files, as the command line would, and returns the hash.
    #[track_caller]
    pub fn run_elsewhere(&self, scene: &str) -> String {
        let mut world = World::new(&wherefore_io::read_world(&self.source).unwrap(), 0).unwrap();
        let mut console = Console::new().with_files_within(self.folder.path());
        for line in scene.lines() {
            console.run(&mut world, line).unwrap_or_else(|error| panic!("{line}: {error}"));
        }
        console.run(&mut world, "hash").unwrap().unwrap().text().to_owned()
    }
}

//! The program, run as a user runs it.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod contract;
mod files;
mod manual;
mod released;
mod simulate;
mod stories;
mod villages;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

struct Ran {
    status: i32,
    output: String,
    errors: String,
}

impl Ran {
    fn json(&self) -> Vec<Value> {
        self.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn wherefore_in(folder: &Path, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wherefore"));
    // A locale with decimal commas must make no difference.
    command.current_dir(folder).args(arguments).env("LC_ALL", "de_DE.UTF-8");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || pipe.write_all(&input));
    let ran = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: ran.status.code().unwrap(), output: text(ran.stdout), errors: text(ran.stderr) }
}

fn wherefore(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    wherefore_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

/// The JSON reply to each command of a scene that must run through.
fn replies_in(folder: &Path, world: &str, scene: &str) -> Vec<Value> {
    let ran = wherefore_in(folder, &["run", world, "-", "--json"], scene);
    assert_eq!(ran.status, 0, "{}", ran.errors);
    ran.json()
}

fn replies(world: &str, scene: &str) -> Vec<Value> {
    replies_in(tempfile::tempdir().unwrap().path(), world, scene)
}

/// Whether to write expected results anew, and not compare with them.
fn is_updating() -> bool {
    std::env::var_os("WHEREFORE_UPDATE").is_some()
}

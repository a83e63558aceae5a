//! Starting a world, and checking one.

use std::path::Path;

use serde_json::json;
use wherefore::World;
use wherefore::syntax::quote;

use crate::arguments::Source;
use crate::failure::Failure;
use crate::output::{complain, print};
use crate::samples;
use crate::stage::Stage;

pub fn check(world: &Source, json: bool) -> Result<(), Failure> {
    let content = Stage::open(world)?.content;
    let (problems, edition) = (World::check(&content), World::new(&content, 0).ok().map(|world| world.edition()));
    let mistakes = problems.iter().filter(|problem| !problem.warning).count();
    let counted = |count: usize, what: &str| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
    let summary = format!("{}, {}.", counted(mistakes, "mistake"), counted(problems.len() - mistakes, "warning"));
    if json {
        let mut report = json!({ "ok": mistakes == 0, "problems": problems, "edition": edition });
        if mistakes > 0 {
            report["error"] = summary.into();
        }
        print(report.to_string())?;
    } else {
        problems.iter().try_for_each(|problem| print(problem.to_string()))?;
        print(summary)?;
        if edition == Some(1) {
            complain(
                "This world is in edition 1. `--edition 2` tries the latest, and `edition = 2` under [world] moves to it.",
            );
        }
    }
    if mistakes == 0 { Ok(()) } else { Err(Failure::Reported(2)) }
}

pub fn new(folder: &Path, from: Option<&str>, json: bool) -> Result<(), Failure> {
    let name = folder.display().to_string();
    let refused = |error: std::io::Error| Failure::Input(format!("{name}: cannot make a world there: {error}"));
    std::fs::create_dir_all(folder).map_err(refused)?;
    let is_visible = |entry: &std::fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    if folder.read_dir().map_err(refused)?.flatten().any(|entry| is_visible(&entry)) {
        return Err(Failure::Input(format!("{name}: the folder is not empty, so nothing was written")));
    }
    let schema = [("wherefore.schema.json", wherefore::CONTENT_SCHEMA)];
    let files = || from.and_then(samples::find).unwrap_or(samples::STARTER).iter().chain(&schema);
    files().try_for_each(|(file, text)| wherefore_io::write_atomically(folder.join(file), text.as_bytes()))?;
    let files: Vec<&str> = files().map(|(file, _)| *file).collect();
    let shown = if name.contains(' ') { quote(&name) } else { name.as_str().into() };
    print(if json {
        json!({ "ok": true, "files": files }).to_string()
    } else {
        format!("Wrote {}. Now try: wherefore run {shown}", files.join(", "))
    })
}

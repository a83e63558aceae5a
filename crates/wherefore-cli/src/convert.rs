//! Tables and graph files as content.

use std::path::{Path, PathBuf};

use serde_json::json;
use wherefore::{Content, World};
use wherefore_io::ImportOptions;

use crate::arguments::{Convert, Source};
use crate::failure::Failure;
use crate::output::{complain, print};
use crate::stage::Stage;

/// How each file that it writes begins. It replaces no other.
const MARK: &str = "# Written by `wherefore convert`";

pub fn convert(arguments: &Convert) -> Result<(), Failure> {
    let mut options = ImportOptions::new();
    for (key, text) in arguments.keys() {
        options.set(key, text)?;
    }
    let out = arguments.out.as_deref();
    let previous = out.filter(|out| out.exists()).map(wherefore_io::read_text).transpose()?.unwrap_or_default();
    if let Some(out) = out.filter(|_| !previous.trim().is_empty() && !previous.starts_with(MARK)) {
        return Err(Failure::Input(format!(
            "{}: this was not written by `convert`, so it was left as it is",
            out.display()
        )));
    }
    let rest = rest_of_world(arguments)?;
    let name = out.map_or("the converted content".into(), Path::to_string_lossy);
    // The world's other files may name the cast and the kinds that were written last time.
    let (world, leans_on_previous) = match World::new(&rest, 0) {
        Ok(world) => (world, false),
        Err(_) => (World::new(&rest.clone().toml(&name, &previous), 0)?, true),
    };
    let converted = wherefore_io::convert(&world, &arguments.files, &options)?;
    let sources: Vec<_> =
        arguments.files.iter().filter_map(|file| file.file_name()).map(|file| file.to_string_lossy()).collect();
    let sources = sources.join(", ").replace(char::is_control, " ");
    let kinds = previous.split("\n\n").filter(|section| leans_on_previous && section.starts_with("[relation."));
    let kinds: String = kinds.map(|section| format!("{}\n\n", section.trim_end())).collect();
    let text = format!("{MARK} from {sources}. Make changes there, and convert again.\n\n{kinds}{}", converted.content);
    World::new(&rest.toml(&name, &text), 0)?;

    if let Some(out) = out {
        wherefore_io::write_atomically(out, text.as_bytes())?;
    }
    let imported = converted.imported;
    if arguments.json {
        let (entities, relations, assumptions) = (imported.entities, imported.relations, imported.assumptions);
        let report = json!({ "ok": true, "entities": entities, "relations": relations, "assumptions": assumptions, "content": text });
        return print(report.to_string());
    }
    complain(&format!("Converted {} entities and {} relations.", imported.entities, imported.relations));
    for sentence in &imported.assumptions {
        complain(sentence);
    }
    if out.is_none() { print(text.trim_end()) } else { Ok(()) }
}

/// The content that the result is to lie beside, without the file that it replaces.
fn rest_of_world(arguments: &Convert) -> Result<Content, Failure> {
    let Some(path) = arguments.world.clone() else { return Ok(Content::new().edition(arguments.edition.unwrap_or(2))) };
    let stage = Stage::open(&Source { path, edition: arguments.edition })?;
    let (Some(source), Some(out)) = (&stage.source, arguments.out.as_ref().and_then(|out| out.canonicalize().ok()))
    else {
        return Ok(stage.content);
    };
    let is_kept = |file: &PathBuf| file.canonicalize().ok().as_ref() != Some(&out);
    let mut content = Content::new();
    for file in wherefore_io::world_files(source)?.into_iter().filter(is_kept) {
        content = content.file(&file.to_string_lossy(), &wherefore_io::read_text(&file)?);
    }
    Ok(content.edition(arguments.edition))
}

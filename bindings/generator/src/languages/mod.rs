//! One writer for each layer. Each has `lower`, from a value to its slots, and `lift`, from slots to a value.

mod c;
mod cpp;
mod csharp;
mod godot;
mod javascript;
mod python;
mod reference;
mod rust;

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::model::Api;
use crate::reading::files_under;
use crate::source::NOTICE;

/// Each file's path from `bindings/`, with its text.
pub fn write_all(api: &Api) -> Result<Vec<(&'static str, String)>> {
    let mut files = c::write(api)?;
    files.extend(godot::write(api)?);
    files.extend(cpp::write(api));
    files.extend(csharp::write(api));
    files.extend(javascript::write(api));
    files.extend(python::write(api));
    files.extend(reference::write(api));
    Ok(files)
}

/// Each call that a binding is to write for itself is there.
pub fn vet_by_hand(api: &Api, bindings: &Path) -> Result<()> {
    let settings = &api.settings;
    for (folder, language) in [
        ("c/src", &settings.c),
        ("cpp/include", &settings.cpp),
        ("csharp/dev.wherefore.engine/Runtime", &settings.csharp),
        ("javascript/src", &settings.javascript),
        ("python/wherefore", &settings.python),
        ("godot/src", &settings.godot),
    ] {
        let texts = files_under(&bindings.join(folder))?.into_iter().filter_map(|path| fs::read_to_string(path).ok());
        let written: String = texts.filter(|text| !text.contains(NOTICE)).collect();
        for (call, word) in language.by_hand.iter().chain(&settings.by_hand) {
            // Godot calls the engine itself, so its code names no function of the C library.
            let word = if folder == "godot/src" && word == "world_new" { "World::new" } else { word };
            ensure!(written.contains(word), "`{call}` is missing from bindings/{folder}, which has no `{word}`");
        }
    }
    Ok(())
}

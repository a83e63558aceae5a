//! Reads content through Godot's own file system, so that it is found inside an exported pack too.

use godot::classes::{DirAccess, FileAccess};
use godot::prelude::*;
use wherefore::Content;

use crate::conversion::Result;

/// Folders within folders, as for the `wherefore` program. It also ends a loop of symbolic links.
const DEEPEST: usize = 16;

/// Each path is a file, or a folder whose `.toml` and `.ftl` files are read in order of name, with those below it.
pub(crate) fn read(paths: &PackedStringArray) -> Result<Content> {
    let mut content = Content::new();
    for path in files(paths)? {
        content = add(content, &path, &FileAccess::get_file_as_bytes(&path).to_variant())?;
    }
    Ok(content)
}

pub(crate) fn files(paths: &PackedStringArray) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for path in paths.as_slice() {
        let before = files.len();
        if FileAccess::file_exists(path) {
            files.push(path.to_string());
        } else if !gather(path, 0, &mut files)? {
            return Err(format!("there is no `{path}`").into());
        } else if files.len() == before {
            return Err(format!("`{path}` has no `.toml` or `.ftl` file").into());
        }
    }
    Ok(files)
}

/// Returns whether `path` is a folder.
fn gather(path: &GString, depth: usize, files: &mut Vec<String>) -> Result<bool> {
    let Some(folder) = DirAccess::open(path).filter(|_| !path.is_empty()) else { return Ok(false) };
    if depth > DEEPEST {
        return Err(format!("`{path}` is nested deeper than the limit of {DEEPEST} folders").into());
    }
    let mut entries = Vec::new();
    for (names, is_folder) in [(folder.get_files(), false), (folder.get_directories(), true)] {
        entries.extend(names.as_slice().iter().map(|name| (name.to_string(), is_folder)));
    }
    entries.retain(|(name, _)| !name.starts_with('.') && name != "__MACOSX");
    entries.sort();
    for (name, is_folder) in entries {
        if is_folder {
            gather(&path.path_join(&name), depth + 1, files)?;
        } else if [".toml", ".ftl"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending)) {
            files.push(path.path_join(&name).to_string());
        }
    }
    Ok(true)
}

/// From file names to their text or bytes.
pub(crate) fn from_dictionary(files: &AnyDictionary) -> Result<Content> {
    files.iter_shared().try_fold(Content::new(), |content, (name, body)| add(content, &name.to_string(), &body))
}

fn add(content: Content, name: &str, body: &Variant) -> Result<Content> {
    // Any value converts to a packed array, as an empty one, so the type has to be looked at.
    if body.get_type() == VariantType::PACKED_BYTE_ARRAY {
        let bytes = body.to::<PackedByteArray>();
        let text = str::from_utf8(bytes.as_slice()).map_err(|error| format!("`{name}` is not UTF-8: {error}"))?;
        return Ok(content.file(name, text));
    }
    Ok(content.file(name, &crate::conversion::text(name, body)?))
}

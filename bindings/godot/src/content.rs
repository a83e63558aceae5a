//! Reads content through Godot's own file system, so that it is found inside an exported pack too.

use godot::classes::{DirAccess, FileAccess};
use godot::prelude::*;
use wherefore::Content;

use crate::conversion::Result;

/// Each path is a file, or a folder whose `.toml` and `.ftl` files are read in order of name.
pub(crate) fn read(paths: &PackedStringArray) -> Result<Content> {
    let mut content = Content::new();
    for path in paths.as_slice().iter().map(files).collect::<Result<Vec<_>>>()?.concat() {
        if !FileAccess::file_exists(&path) {
            return Err(format!("there is no `{path}`; an export must include `*.toml, *.ftl` in its filter").into());
        }
        content = add(content, &path, &FileAccess::get_file_as_bytes(&path).to_variant())?;
    }
    Ok(content)
}

fn files(path: &GString) -> Result<Vec<String>> {
    let Some(folder) = DirAccess::open(path) else { return Ok(vec![path.to_string()]) };
    let mut files: Vec<_> = folder.get_files().as_slice().iter().map(|name| path.path_join(name).to_string()).collect();
    files.retain(|file| [".toml", ".ftl"].iter().any(|ending| file.to_ascii_lowercase().ends_with(ending)));
    files.sort();
    if files.is_empty() {
        return Err(format!("`{path}` has no `.toml` or `.ftl` file").into());
    }
    Ok(files)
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

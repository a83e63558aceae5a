//! Finds and reads the files that a world is made from.

use std::fs;
use std::path::{Path, PathBuf};

use wherefore::Content;

use crate::{Error, read_text};

/// Files and folders that are looked at, so that naming a whole disk by mistake ends quickly.
const MOST_ENTRIES: usize = 50_000;
/// Folders within folders. It also ends a loop of symbolic links.
const DEEPEST: usize = 16;
/// Bytes of text in all the files together.
const MOST_BYTES: usize = 256 << 20;

/// Reads a world: one `.toml` file, or the [`world_files`] of a folder. Nothing is checked until a world is made of it.
///
/// Each file is named in the content by its path, so that mistakes point at a place that an editor can open.
///
/// # Errors
/// As for [`world_files`], or a file is unreadable or not text, or the files hold more than 256 MiB.
pub fn read_world(path: impl AsRef<Path>) -> Result<Content, Error> {
    let path = path.as_ref();
    let (mut content, mut bytes) = (Content::new(), 0);
    for file in world_files(path)? {
        let text = read_text(&file)?;
        bytes += text.len();
        if bytes > MOST_BYTES {
            let cause = format!("the content is larger than the limit of {} MiB", MOST_BYTES >> 20);
            return Err(Error::limit(None, cause).in_file(path));
        }
        content = content.file(&file.strip_prefix(".").unwrap_or(&file).to_string_lossy(), &text);
    }
    Ok(content)
}

/// The files that [`read_world`] reads, for watching: the `.toml` and `.ftl` files of a folder and its subfolders,
/// sorted by name. Names that start with a dot are skipped.
///
/// # Errors
/// The path does not exist, is a file of another kind, or is a folder with no content. Or the folder has more than
/// 50,000 entries or 16 levels.
pub fn world_files(path: impl AsRef<Path>) -> Result<Vec<PathBuf>, Error> {
    let path = path.as_ref();
    let refuse = |cause| Err(Error::invalid(None, cause).in_file(path));
    if !fs::metadata(path).map_err(|cause| Error::system(path, "read", cause))?.is_dir() {
        return if has_extension(path, &["toml"]) {
            Ok(vec![path.to_owned()])
        } else {
            refuse("a world is a folder or a .toml file")
        };
    }
    let mut files = Vec::new();
    gather(path, 0, &mut 0, &mut files).map_err(|error| error.in_file(path))?;
    if files.is_empty() { refuse("this folder holds no .toml or .ftl files") } else { Ok(files) }
}

fn gather(folder: &Path, depth: usize, seen: &mut usize, files: &mut Vec<PathBuf>) -> Result<(), Error> {
    if depth > DEEPEST {
        let cause = format!("folders are nested deeper than the limit of {DEEPEST}; do symbolic links form a loop?");
        return Err(Error::limit(None, cause));
    }
    let failed = |cause| Error::system(folder, "read", cause);
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(failed)? {
        let entry = entry.map_err(failed)?;
        *seen += 1;
        if *seen > MOST_ENTRIES {
            return Err(Error::limit(None, format!("the folder holds more than the limit of {MOST_ENTRIES} entries")));
        }
        // macOS adds `__MACOSX` to zip files, with a binary twin of each file.
        let name = entry.file_name();
        if !name.as_encoded_bytes().starts_with(b".") && name != "__MACOSX" {
            paths.push(entry.path());
        }
    }
    paths.sort();
    for path in paths {
        if path.is_dir() {
            gather(&path, depth + 1, seen, files)?;
        } else if has_extension(&path, &["toml", "ftl"]) {
            files.push(path);
        }
    }
    Ok(())
}

/// In any letter case.
pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

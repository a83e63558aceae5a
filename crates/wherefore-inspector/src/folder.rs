//! The world's folder: the scenes in it, and new files kept there. Nothing outside it can be named.

use std::fs;
use std::path::{Path, PathBuf};

use crate::reply::Refusal;

/// Entries of the folder that are looked at for scenes.
const MOST_ENTRIES: usize = 2000;

pub(crate) struct Folder(PathBuf);

impl Folder {
    /// `source` is the folder, or a file in it.
    pub fn of(source: &Path) -> Self {
        let folder = if source.is_file() { source.parent().unwrap_or(source) } else { source };
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        Self(folder.canonicalize().unwrap_or_else(|_| folder.to_owned()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn name(&self) -> String {
        self.0.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Links are left out, since they may lead elsewhere.
    pub fn scenes(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().take(MOST_ENTRIES).flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|found| found.is_file()));
        let names = files.filter_map(|entry| entry.file_name().into_string().ok());
        names.filter(|name| name.to_ascii_lowercase().ends_with(".scene") && !name.starts_with('.')).collect()
    }

    /// `None` unless it is one of [`Folder::scenes`].
    pub fn scene(&self, name: &str) -> Result<Option<String>, Refusal> {
        let listed = self.scenes().iter().any(|scene| scene == name);
        Ok(listed.then(|| wherefore_io::read_text(self.0.join(name))).transpose()?)
    }

    /// It never replaces a file.
    pub fn create(&self, file: &str, text: &str) -> Result<(), Refusal> {
        let is_plain = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '-' | ' ');
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        if stem.trim().is_empty() || !stem.chars().all(is_plain) {
            return Err(Refusal("a name may hold only letters, digits, spaces, `_` and `-`".to_owned()));
        }
        let path = self.0.join(file);
        if path.symlink_metadata().is_ok() {
            return Err(Refusal(format!("`{file}` already exists; choose another name")));
        }
        Ok(wherefore_io::write_atomically(path, text.as_bytes())?)
    }
}

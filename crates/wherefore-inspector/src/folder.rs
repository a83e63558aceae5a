//! The world's folder: the scenes in it, and new files kept there. Nothing outside it can be named.

use std::fs;
use std::path::{Path, PathBuf};

use wherefore::Content;

use crate::reply::Refusal;

/// Entries of the folder that are looked at for scenes.
const MOST_ENTRIES: usize = 2000;

#[derive(Clone)]
pub(crate) struct Folder {
    path: PathBuf,
    /// The folder or the one file that holds the content, as the game named it.
    source: PathBuf,
}

impl Folder {
    pub fn of(source: &Path) -> Self {
        let folder = if source.is_file() { source.parent().unwrap_or(source) } else { source };
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        Self { path: folder.canonicalize().unwrap_or_else(|_| folder.to_owned()), source: source.to_owned() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn read_content(&self) -> Result<Content, wherefore_io::Error> {
        wherefore_io::read_world(&self.source)
    }

    /// The name of the file, if the world is one file. It would read no other that was put beside it.
    pub fn only_file(&self) -> Option<String> {
        self.source.file_name().filter(|_| self.source.is_file()).map(|name| name.to_string_lossy().into_owned())
    }

    /// Links are left out, since they may lead elsewhere.
    pub fn scenes(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().take(MOST_ENTRIES).flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|found| found.is_file()));
        let names = files.filter_map(|entry| entry.file_name().into_string().ok());
        let is_scene = |name: &String| name.to_ascii_lowercase().ends_with(".scene") && !name.starts_with('.');
        let mut scenes: Vec<String> = names.filter(is_scene).collect();
        scenes.sort();
        scenes
    }

    pub fn scene_paths(&self) -> impl Iterator<Item = (String, PathBuf)> {
        self.scenes().into_iter().map(|name| (name.clone(), self.path.join(name)))
    }

    /// "kept", or else "kept 2" and so on: the first that no file has with any of these extensions.
    pub fn free_name(&self, extensions: &[&str]) -> String {
        let is_free = |name: &String| extensions.iter().all(|ending| self.vet_new(&format!("{name}.{ending}")).is_ok());
        let numbered = (2..MOST_ENTRIES).map(|number| format!("kept {number}"));
        ["kept".to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    /// For a name that came from the page.
    pub fn vet_new(&self, file: &str) -> Result<(), Refusal> {
        let is_plain = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '-' | ' ');
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        if stem.trim().is_empty() || !stem.chars().all(is_plain) {
            return Err(Refusal("a name may hold only letters, digits, spaces, `_` and `-`".to_owned()));
        }
        if self.path.join(file).symlink_metadata().is_ok() {
            return Err(Refusal(format!("`{file}` already exists; choose another name")));
        }
        Ok(())
    }

    /// It never replaces a file.
    pub fn create(&self, file: &str, bytes: &[u8]) -> Result<(), Refusal> {
        self.vet_new(file)?;
        Ok(wherefore_io::write_atomically(self.path.join(file), bytes)?)
    }

    /// Empty if there is no such file. Here and below, `file` is the inspector's own choice, and not the page's.
    pub fn text(&self, file: &str) -> Result<String, Refusal> {
        let path = self.no_link(file)?;
        Ok(if path.exists() { wherefore_io::read_text(path)? } else { String::new() })
    }

    pub fn replace(&self, file: &str, text: &str) -> Result<(), Refusal> {
        Ok(wherefore_io::write_atomically(self.no_link(file)?, text.as_bytes())?)
    }

    /// After a blank line, and with the line endings that the file has.
    pub fn append(&self, file: &str, more: &str) -> Result<(), Refusal> {
        let text = self.text(file)?;
        let gap = if text.is_empty() {
            ""
        } else if text.ends_with('\n') {
            "\n"
        } else {
            "\n\n"
        };
        let more = format!("{gap}{}\n", more.trim_end());
        self.replace(file, &if text.contains("\r\n") { text + &more.replace('\n', "\r\n") } else { text + &more })
    }

    fn no_link(&self, file: &str) -> Result<PathBuf, Refusal> {
        let path = self.path.join(file);
        if path.is_symlink() {
            return Err(Refusal(format!("`{file}` is a link, which may lead out of the world's folder")));
        }
        Ok(path)
    }
}

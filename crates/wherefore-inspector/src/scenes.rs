//! The scenes on offer, and the place reached in the one that is being stepped through.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};
use wherefore::syntax::Statement;

use crate::folder::Folder;
use crate::reply::Refusal;
use crate::watcher::{Stamp, stamp};

/// Lines that the page is shown, from the next one on.
const LINES_AHEAD: usize = 30;
/// Lines that one step may pass, however long a run of comments is.
const LONGEST_STEP: usize = 100;

#[derive(Default)]
pub(crate) struct Scenes {
    offered: BTreeMap<String, Source>,
    open: Option<Open>,
}

#[derive(Clone)]
enum Source {
    Text(String),
    File(PathBuf),
}

/// A scene's name, and how many of its lines have run.
#[derive(Clone)]
pub(crate) struct Bookmark(Arc<str>, usize);

struct Open {
    name: Arc<str>,
    /// Its file, as that stood when it was read.
    file: Option<(PathBuf, Stamp)>,
    lines: Vec<String>,
    /// How many of them have run.
    position: usize,
}

impl Scenes {
    pub fn offer(&mut self, name: &str, text: &str) {
        self.offered.insert(name.to_owned(), Source::Text(text.to_owned()));
    }

    pub fn offer_file(&mut self, path: &Path) {
        let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if !self.offered.values().any(|source| matches!(source, Source::File(known) if *known == real)) {
            self.offered.insert(path.display().to_string(), Source::File(real));
        }
    }

    /// A file that is in the folder is listed once, by its name there.
    fn all(&self, folder: Option<&Folder>) -> BTreeMap<String, Source> {
        let mut all = self.offered.clone();
        for (name, path) in folder.into_iter().flat_map(Folder::scene_paths) {
            all.retain(|_, source| !matches!(source, Source::File(offered) if *offered == path));
            all.insert(name, Source::File(path));
        }
        all
    }

    pub fn names(&self, folder: Option<&Folder>) -> BTreeSet<String> {
        self.all(folder).into_keys().collect()
    }

    pub fn open(&mut self, name: &str, folder: Option<&Folder>) -> Result<(), Refusal> {
        let (text, file) = match self.all(folder).remove(name) {
            Some(Source::Text(text)) => (text, None),
            Some(Source::File(path)) => {
                let stamp = stamp(&path);
                (wherefore_io::read_text(&path)?, Some((path, stamp)))
            }
            None => return Err(Refusal(format!("there is no scene `{name}`"))),
        };
        self.open = Some(Open { name: name.into(), file, lines: lines_of(&text), position: 0 });
        Ok(())
    }

    /// Takes up any edit of the open scene's file. One that can no longer be read keeps its old text.
    pub fn refresh(&mut self) {
        let Some(Open { file: Some((path, read)), lines, position, .. }) = &mut self.open else { return };
        let now = stamp(path);
        if now != *read
            && !path.is_symlink()
            && let Ok(text) = wherefore_io::read_text(&*path)
        {
            let edited = lines_of(&text);
            *position = same_place(lines, *position, &edited);
            (*read, *lines) = (now, edited);
        }
    }

    /// The next command, after the comments that lead up to it.
    pub fn advance(&mut self) -> Vec<String> {
        self.refresh();
        let Some(open) = &mut self.open else { return Vec::new() };
        let rest = &open.lines[open.position..];
        let is_comment = |line: &&String| Statement::without_comment(line).is_ok_and(str::is_empty);
        let count = (rest.iter().take(LONGEST_STEP).take_while(is_comment).count() + 1).min(rest.len());
        open.position += count;
        rest[..count].to_vec()
    }

    pub fn has_more(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.position < open.lines.len())
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        self.open.as_ref().map(|open| Bookmark(Arc::clone(&open.name), open.position))
    }

    /// The bookmark of another scene, or none, means that this one had not begun.
    pub fn return_to(&mut self, bookmark: Option<&Bookmark>) {
        if let Some(open) = &mut self.open {
            let own = bookmark.filter(|Bookmark(name, _)| *name == open.name);
            open.position = own.map_or(0, |Bookmark(_, position)| open.lines.len().min(*position));
        }
    }

    pub fn rewind(&mut self) {
        self.refresh();
        self.return_to(None);
    }

    pub fn standing(&self) -> Value {
        self.open.as_ref().map_or(Value::Null, |open| {
            let ahead: Vec<_> = open.lines[open.position..].iter().take(LINES_AHEAD).collect();
            json!({ "name": *open.name, "position": open.position, "length": open.lines.len(), "ahead": ahead })
        })
    }
}

fn lines_of(text: &str) -> Vec<String> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

/// After the nearest of the lines that have run which is still there, the latest tried first.
fn same_place(lines: &[String], position: usize, edited: &[String]) -> usize {
    let moved = |index: usize| {
        let alike = (0..edited.len()).filter(|other| edited[*other] == lines[index]);
        // The lines after it, which have run too, are taken to have been reworded.
        Some(alike.min_by_key(|other| other.abs_diff(index))? + position - index)
    };
    (0..position).rev().take(LINES_AHEAD).find_map(moved).unwrap_or(position).min(edited.len())
}

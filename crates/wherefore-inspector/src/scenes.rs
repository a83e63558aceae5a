//! The scenes on offer, and the place reached in the one that is being stepped through.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use wherefore::syntax::Statement;

use crate::folder::Folder;
use crate::reply::Refusal;

/// Lines that the page is shown, from the next one on.
const LINES_AHEAD: usize = 30;
/// Lines that one step may pass, however long a run of comments is.
const LONGEST_STEP: usize = 100;

#[derive(Default)]
pub(crate) struct Scenes {
    offered: BTreeMap<String, String>,
    open: Option<Open>,
}

struct Open {
    name: String,
    lines: Vec<String>,
    /// How many of them have run.
    position: usize,
}

impl Scenes {
    pub fn offer(&mut self, name: &str, text: &str) {
        self.offered.insert(name.to_owned(), text.to_owned());
    }

    pub fn names(&self, folder: Option<&Folder>) -> BTreeSet<String> {
        self.offered.keys().cloned().chain(folder.into_iter().flat_map(Folder::scenes)).collect()
    }

    pub fn open(&mut self, name: &str, folder: Option<&Folder>) -> Result<(), Refusal> {
        let on_disk = folder.map(|folder| folder.scene(name)).transpose()?.flatten();
        let text = on_disk.as_ref().or(self.offered.get(name));
        let text = text.ok_or_else(|| Refusal(format!("there is no scene `{name}`")))?;
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect();
        self.open = Some(Open { name: name.to_owned(), lines, position: 0 });
        Ok(())
    }

    /// The next command, after the comments that lead up to it.
    pub fn advance(&mut self) -> Vec<String> {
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

    pub fn rewind(&mut self) {
        self.open.iter_mut().for_each(|open| open.position = 0);
    }

    pub fn standing(&self) -> Value {
        self.open.as_ref().map_or(Value::Null, |open| {
            let ahead: Vec<_> = open.lines[open.position..].iter().take(LINES_AHEAD).collect();
            json!({ "name": open.name, "position": open.position, "length": open.lines.len(), "ahead": ahead })
        })
    }
}

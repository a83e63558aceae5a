//! What the console has shown, and the commands that can be kept as a scene or as content.

use std::collections::VecDeque;

use serde::Deserialize;
use serde_json::{Value, json};
use wherefore::syntax::Statement;
use wherefore_console::{Error, Reply};

use crate::reply::Refusal;

/// Entries that a page which opens late is shown.
const MOST_ENTRIES: usize = 300;
/// Characters shown of one command or reply.
const LONGEST_TEXT: usize = 20_000;
/// Bytes of commands that are remembered for keeping.
const MOST_SCRIPT_BYTES: usize = 8 << 20;
/// The commands that make the cast and its relations.
const CONTENT_VERBS: [&str; 5] = ["add", "set", "relate", "end", "erase"];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Author {
    Typed,
    Scene,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Form {
    Scene,
    Content,
}

impl Form {
    pub fn extension(self) -> &'static str {
        if self == Self::Scene { "scene" } else { "toml" }
    }
}

#[derive(Default)]
pub(crate) struct Transcript {
    entries: VecDeque<Value>,
    /// The number of the last entry. They count from 1.
    latest: u64,
    /// Every line that went through since the world began, so that it replays from the start.
    script: String,
    /// Those typed that make the cast and its relations, and are not yet kept.
    made: Vec<String>,
}

impl Transcript {
    pub fn add(&mut self, line: &str, author: Author, outcome: &Result<Option<Reply>, Error>) {
        let line = line.trim();
        if line.is_empty() {
            return;
        }
        self.show(match outcome {
            Ok(None) => json!({ "note": shortened(line.trim_start_matches('#').trim()) }),
            Ok(Some(reply)) => json!({
                "line": shortened(line), "text": shortened(reply.text()), "speaker": reply.speaker(),
                "warnings": reply.warnings().take(100).collect::<Vec<_>>(),
            }),
            Err(error) => json!({ "line": shortened(line), "refusal": shortened(&error.to_string()) }),
        });
        if outcome.is_ok() && self.script.len() <= MOST_SCRIPT_BYTES {
            self.script.extend([line, "\n"]);
            let makes = |statement: Statement| CONTENT_VERBS.contains(&statement.verb.as_str());
            if author == Author::Typed && Statement::parse(line).ok().flatten().is_some_and(makes) {
                self.made.push(Statement::without_comment(line).unwrap_or(line).to_owned());
            }
        }
    }

    pub fn announce(&mut self, note: &str, warnings: Vec<String>) {
        self.show(json!({ "note": note, "warnings": warnings }));
    }

    fn show(&mut self, mut entry: Value) {
        self.latest += 1;
        entry["number"] = self.latest.into();
        self.entries.push_back(entry);
        if self.entries.len() > MOST_ENTRIES {
            self.entries.pop_front();
        }
    }

    pub fn latest(&self) -> u64 {
        self.latest
    }

    pub fn after(&self, number: u64) -> Vec<&Value> {
        let unseen = self.latest.saturating_sub(number).min(self.entries.len() as u64) as usize;
        self.entries.range(self.entries.len() - unseen..).collect()
    }

    pub fn begin_again(&mut self) {
        (self.script, self.made) = Default::default();
        self.announce("The world began again.", Vec::new());
    }

    pub fn draft(&self, form: Form) -> Result<String, Refusal> {
        let refuse = |cause: &str| Err(Refusal(cause.to_owned()));
        match form {
            _ if self.script.len() > MOST_SCRIPT_BYTES => refuse("The commands have passed the limit of 8 MiB."),
            Form::Scene if self.script.is_empty() => refuse("No command has run yet."),
            Form::Scene => Ok(self.script.clone()),
            Form::Content if self.made.is_empty() => {
                refuse("Nothing to keep yet. Type `add` or `relate` commands first.")
            }
            Form::Content => {
                // A JSON string is also a TOML string.
                let lines: String = self.made.iter().map(|line| format!("    {},\n", json!(line))).collect();
                Ok(format!("# Made in the inspector.\n\n[world]\nstart = [\n{lines}]\n"))
            }
        }
    }

    /// What has become content happens when the world starts, so a scene must not do it again.
    pub fn kept(&mut self, form: Form, file: &str) {
        if form == Form::Content {
            let made = std::mem::take(&mut self.made);
            let is_made = |line: &str| made.iter().any(|made| Statement::without_comment(line) == Ok(made));
            self.script = self.script.lines().filter(|line| !is_made(line)).flat_map(|line| [line, "\n"]).collect();
        }
        self.announce(&format!("Kept as {file}."), Vec::new());
    }
}

fn shortened(text: &str) -> String {
    text.char_indices().nth(LONGEST_TEXT).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

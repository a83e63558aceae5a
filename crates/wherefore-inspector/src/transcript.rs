//! What the console has shown.

use std::collections::VecDeque;

use serde_json::{Value, json};
use wherefore_console::{Error, Reply};

/// Entries that a page which opens late is shown.
const MOST_ENTRIES: usize = 300;
/// Characters shown of one command or reply.
const LONGEST_TEXT: usize = 20_000;
const MOST_WARNINGS: usize = 100;

#[derive(Default)]
pub(crate) struct Transcript {
    entries: VecDeque<Value>,
    /// The number of the last entry. They count from 1.
    latest: u64,
}

impl Transcript {
    pub fn add(&mut self, line: &str, outcome: &Result<Option<Reply>, Error>) {
        if line.is_empty() {
            return;
        }
        let shown = |text: &str| shortened(text, LONGEST_TEXT);
        self.show(match outcome {
            Ok(None) => json!({ "note": shown(line.trim_start_matches('#').trim()) }),
            Ok(Some(reply)) => json!({
                "line": shown(line), "text": shown(reply.text()), "speaker": reply.speaker(),
                "warnings": reply.warnings().take(MOST_WARNINGS).collect::<Vec<_>>(),
            }),
            Err(error) => json!({ "line": shown(line), "refusal": shown(&error.to_string()) }),
        });
    }

    pub fn announce(&mut self, note: &str, mut warnings: Vec<String>) {
        warnings.truncate(MOST_WARNINGS);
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
}

pub(crate) fn shortened(text: &str, letters: usize) -> String {
    text.char_indices().nth(letters).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

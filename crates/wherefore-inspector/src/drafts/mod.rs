//! The texts that the page can keep: a scene, an amendment to the content, and a writer's line.

pub(crate) mod amendment;
pub(crate) mod fallout;
pub(crate) mod line;
pub(crate) mod rehearsal;
pub(crate) mod script;

/// As a TOML string.
fn quoted(text: &str) -> String {
    // JSON escapes all that TOML does, but for one character.
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}

/// Some words as a name for an entry of content.
fn entry_name(words: &str) -> String {
    let words = words.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.take(6).collect::<Vec<_>>().join("_").to_lowercase()
}

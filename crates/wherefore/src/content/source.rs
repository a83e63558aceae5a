//! Content as the game hands it over: named pieces of text, since its assets may not be files.

use crate::ground::languages::is_plainly_a_tag;
use serde::{Deserialize, Serialize};

/// The text that a world is made from. Nothing is checked until a [`World`](crate::World) is made of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Content {
    pub(crate) rules: Vec<Text>,
    pub(crate) wordings: Vec<Translation>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Text {
    pub(crate) name: String,
    pub(crate) body: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Translation {
    pub(crate) language: String,
    pub(crate) voice: Option<String>,
    pub(crate) text: Text,
}

/// Names the file that holds an edition chosen over the content's own. Being a file, it needs no field of its own in
/// the released serialised form, and counts as a patch.
pub(super) const CHOSEN_EDITION: &str = "the chosen edition";

impl Text {
    fn new(name: &str, body: &str) -> Text {
        let body = body.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Text { name: name.to_owned(), body }
    }
}

impl Content {
    /// The standard library alone.
    pub fn new() -> Content {
        Content::default()
    }

    /// Adds a TOML file. `name` appears in error messages. Entities are created in the order given.
    pub fn toml(mut self, name: &str, text: &str) -> Content {
        self.rules.push(Text::new(name, text));
        self
    }

    /// Adds a Fluent file, which adds to or overrides the wording of one language.
    ///
    /// The language is read from `name`: `es.ftl` and `es/verbs.ftl` are Spanish, and `en.pirate.ftl` and
    /// `en/lines.pirate.ftl` are English in the voice `pirate`.
    pub fn fluent(mut self, name: &str, text: &str) -> Content {
        let mut parts = name.rsplit(['/', '\\']);
        let (file, folder) = (parts.next().unwrap_or(name), parts.next());
        let stem = file.strip_suffix(".ftl").or_else(|| file.strip_suffix(".FTL")).unwrap_or(file);
        let (language, voice) = stem.split_once('.').map_or((stem, None), |(language, voice)| (language, Some(voice)));
        let language =
            folder.filter(|folder| is_plainly_a_tag(folder) && !is_plainly_a_tag(language)).unwrap_or(language);
        let voice = voice.map(|voice| crate::ground::names::fold(voice).into_owned());
        self.wordings.push(Translation { language: language.to_owned(), voice, text: Text::new(name, text) });
        self
    }

    /// Reads the content in this edition, whichever its own `edition` key names. `None` leaves it to that key.
    pub fn edition(mut self, edition: impl Into<Option<u32>>) -> Content {
        self.rules.retain(|text| text.name != CHOSEN_EDITION);
        match edition.into() {
            Some(edition) => self.toml(CHOSEN_EDITION, &format!("world.edition = {edition}")),
            None => self,
        }
    }

    /// What was given to [`Content::edition`], for carrying it over to the same content read anew.
    pub fn chosen_edition(&self) -> Option<u32> {
        self.rules.iter().find(|text| text.name == CHOSEN_EDITION)?.body.rsplit(' ').next()?.parse().ok()
    }

    /// The name and the text of each file: the TOML files in their order, and then the Fluent files in theirs.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = self.rules.iter().chain(self.wordings.iter().map(|wording| &wording.text));
        all.map(|file| (file.name.as_str(), file.body.as_str()))
    }

    /// Adds a file as Fluent if its name ends in `.ftl`, and otherwise as TOML.
    pub fn file(self, name: &str, text: &str) -> Content {
        if name.to_ascii_lowercase().ends_with(".ftl") { self.fluent(name, text) } else { self.toml(name, text) }
    }
}

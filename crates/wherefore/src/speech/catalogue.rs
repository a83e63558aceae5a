//! Parsed Fluent files, and the order in which they override one another.

use crate::ground::languages::{canonical, fallbacks, negotiate, primary};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};
use xxhash_rust::xxh3::xxh3_64;

use super::parsing::{Fault, Message, parse};
use super::setting::{BuiltIn, Voice};

const ENGINE_LINES: &str = "en/lines.ftl";
pub(super) const STAND_INS: &str = "stand_ins.ftl";

/// The engine's own lines in English, as a Fluent file: every id that a game can reword, with its variables.
pub const ENGLISH_LINES: &str = include_str!("../../languages/en/lines.ftl");

/// The language, voice, name and text of each file. The stand-ins come last.
pub(super) const BUILT_IN: [(&str, Option<&str>, &str, &str); 14] = [
    ("en", None, "en/grammar.ftl", include_str!("../../languages/en/grammar.ftl")),
    ("en", None, "en/phrases.ftl", include_str!("../../languages/en/phrases.ftl")),
    ("en", None, ENGINE_LINES, ENGLISH_LINES),
    ("en", Some("blunt"), "en/blunt.ftl", include_str!("../../languages/en/blunt.ftl")),
    ("en", Some("formal"), "en/formal.ftl", include_str!("../../languages/en/formal.ftl")),
    ("en", Some("warm"), "en/warm.ftl", include_str!("../../languages/en/warm.ftl")),
    ("es", None, "es/grammar.ftl", include_str!("../../languages/es/grammar.ftl")),
    ("es", None, "es/verbs.ftl", include_str!("../../languages/es/verbs.ftl")),
    ("es", None, "es/lines.ftl", include_str!("../../languages/es/lines.ftl")),
    ("es", None, "es/standard.ftl", include_str!("../../languages/es/standard.ftl")),
    ("es", Some("blunt"), "es/blunt.ftl", include_str!("../../languages/es/blunt.ftl")),
    ("es", Some("formal"), "es/formal.ftl", include_str!("../../languages/es/formal.ftl")),
    ("es", Some("warm"), "es/warm.ftl", include_str!("../../languages/es/warm.ftl")),
    ("", None, STAND_INS, include_str!("../../languages/stand_ins.ftl")),
];

/// Parsed once for all worlds.
static PARSED: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let layer = |(language, voice, name, text): (&str, Option<&str>, &str, &str)| {
        let mut faults = Vec::new();
        let messages = parse(name, text, &mut faults);
        debug_assert_eq!(faults, []);
        Layer::new(language.to_owned(), voice.map(str::to_owned), true, messages)
    };
    BUILT_IN.into_iter().map(layer).collect()
});

fn built_in(wanted: &str) -> Option<&'static Layer> {
    PARSED.get(BUILT_IN.iter().position(|(_, _, name, _)| *name == wanted)?)
}

/// The lines that a language must word itself, since no others can stand in for them.
pub(super) fn required_lines() -> impl Iterator<Item = &'static str> {
    let ids = built_in(ENGINE_LINES).into_iter().flat_map(|layer| layer.messages.keys());
    ids.map(String::as_str)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .filter(|id| !id.starts_with('-') && stand_in(id).is_none())
}

fn stand_in(id: &str) -> Option<&'static Pattern<String>> {
    PARSED.last()?.messages.get(id)?.value.as_ref()
}

/// One of the game's Fluent files.
#[derive(Clone, Debug)]
pub(crate) struct FluentFile {
    pub(crate) language: String,
    /// Set if the file words only one voice.
    pub(crate) voice: Option<String>,
    /// What faults call the file.
    pub(crate) name: String,
    pub(crate) text: String,
}

#[derive(Debug)]
struct Layer {
    language: String,
    voice: Option<String>,
    is_built_in: bool,
    /// It words some entity.
    has_entities: bool,
    /// Terms are here too, under their leading `-`.
    messages: Messages,
}

/// In order of the hash of each id. A hash map in a static would show as a leak in a game's run of Valgrind.
#[derive(Debug)]
struct Messages(Vec<(u64, String, Message)>);

impl Messages {
    fn new(messages: BTreeMap<String, Message>) -> Messages {
        let mut rows: Vec<_> =
            messages.into_iter().map(|(id, message)| (xxh3_64(id.as_bytes()), id, message)).collect();
        rows.sort_by_key(|(hash, ..)| *hash);
        Messages(rows)
    }

    fn get(&self, id: &str) -> Option<&Message> {
        let hash = xxh3_64(id.as_bytes());
        let mut alike = self.0[self.0.partition_point(|row| row.0 < hash)..].iter().take_while(|row| row.0 == hash);
        alike.find(|row| row.1 == id).map(|row| &row.2)
    }

    fn keys(&self) -> impl Iterator<Item = &String> {
        self.0.iter().map(|row| &row.1)
    }
}

impl Layer {
    fn new(language: String, voice: Option<String>, is_built_in: bool, messages: BTreeMap<String, Message>) -> Layer {
        let has_entities = messages.keys().any(|id| id.starts_with("entity-"));
        Layer { language, voice, is_built_in, has_entities, messages: Messages::new(messages) }
    }
}

/// The game's files, which lie over the built-in ones. A later file overrides an earlier one.
#[derive(Debug)]
pub(super) struct Catalogue {
    layers: Vec<Layer>,
    /// Each language that there is, with those whose files serve it.
    fallbacks: BTreeMap<String, Vec<String>>,
}

/// The files that serve one language in one voice, most particular first.
#[derive(Clone, Debug)]
pub(super) struct Language<'a> {
    pub(super) tag: String,
    pub(super) is_english: bool,
    pub(super) has_entities: bool,
    layers: Vec<&'a Layer>,
}

impl Catalogue {
    pub(super) fn new(files: &[FluentFile]) -> (Catalogue, Vec<Fault>) {
        let (mut layers, mut faults) = (Vec::new(), Vec::new());
        for file in files {
            let Some(language) = canonical(&file.language) else {
                let message = format!(
                    "`{}` is not a language tag such as `es` or `pt-BR`, and neither is the folder that it lies in",
                    file.language
                );
                faults.push(Fault { file: file.name.clone(), line: 1, message });
                continue;
            };
            let voice = file.voice.as_deref().map(str::to_lowercase);
            layers.push(Layer::new(language, voice, false, parse(&file.name, &file.text, &mut faults)));
        }
        let tags = PARSED.iter().chain(&layers).map(|layer| &layer.language).filter(|tag| !tag.is_empty());
        let fallbacks = tags.map(|tag| (tag.clone(), fallbacks(tag))).collect();
        (Catalogue { layers, fallbacks }, faults)
    }

    pub(super) fn languages(&self) -> Vec<String> {
        self.fallbacks.keys().cloned().collect()
    }

    pub(super) fn resolve(&self, tag: &str) -> Option<String> {
        if self.fallbacks.contains_key(tag) {
            return Some(tag.to_owned());
        }
        negotiate(tag, self.fallbacks.keys().map(String::as_str))
    }

    /// The messages of this id in any voice and region of a language, or with `None` in any language.
    pub(super) fn messages(&self, language: Option<&str>, id: &str) -> impl Iterator<Item = &Message> {
        let serves = move |layer: &&Layer| {
            layer.language.is_empty() || language.is_none_or(|tag| primary(tag) == primary(&layer.language))
        };
        PARSED.iter().chain(&self.layers).filter(serves).filter_map(move |layer| layer.messages.get(id))
    }

    /// English if there is no such language. Whatever the game has worded comes before the engine's own voices.
    pub(super) fn language(&self, tag: &str, voice: Option<Voice<'_>>) -> Language<'_> {
        let tag = self.resolve(tag).unwrap_or_else(|| "en".to_owned());
        let name = voice.map(|voice| voice.name.to_lowercase());
        let has_built_in = voice.is_some_and(|voice| match voice.built_in {
            BuiltIn::Never => false,
            BuiltIn::UnlessReplaced => self.layers.iter().all(|layer| layer.voice != name),
            BuiltIn::Always => true,
        });
        let mut layers: Vec<&Layer> = Vec::with_capacity(8);
        for (files, name) in [(&self.layers, name.as_ref()), (&*PARSED, name.as_ref().filter(|_| has_built_in))] {
            for voice in name.into_iter().map(Some).chain([None]) {
                for tag in self.fallbacks.get(&tag).into_iter().flatten() {
                    layers.extend(
                        files.iter().rev().filter(|layer| layer.language == *tag && layer.voice.as_ref() == voice),
                    );
                }
            }
        }
        Language {
            is_english: primary(&tag) == "en",
            has_entities: layers.iter().any(|layer| layer.has_entities),
            tag,
            layers,
        }
    }
}

impl<'a> Language<'a> {
    /// A message's value or attribute. Each is overridden on its own, so a game can change one form of a verb.
    pub(super) fn pattern(&self, id: &str, attribute: Option<&str>) -> Option<&'a Pattern<String>> {
        self.layers.iter().filter_map(|layer| layer.messages.get(id)).find_map(|message| match attribute {
            None => message.value.as_ref(),
            Some(name) => message.attributes.iter().find(|found| found.id.name == name).map(|found| &found.value),
        })
    }

    /// The first file that words a message, by its position, and the message.
    fn worded(&self, id: &str) -> Option<(usize, &'a Message)> {
        let found = |(position, layer): (usize, &&'a Layer)| {
            Some((position, layer.messages.get(id).filter(|message| message.value.is_some())?))
        };
        self.layers.iter().enumerate().find_map(found)
    }

    /// A message's value and its `.or` attributes, all from one file.
    ///
    /// Other lines stand in for it where the language lacks it and has those, or where the game has reworded one of them.
    pub(super) fn wordings(&self, id: &str) -> Vec<&'a Pattern<String>> {
        let own = self.worded(id);
        if let Some(stand_in) = stand_in(id) {
            let parts: Vec<Option<usize>> =
                references(stand_in).map(|part| self.worded(part).map(|(position, _)| position)).collect();
            let stands_in = match own {
                None => parts.iter().all(Option::is_some),
                Some((own, _)) => parts.iter().flatten().any(|part| *part < own && !self.layers[*part].is_built_in),
            };
            if stands_in {
                return vec![stand_in];
            }
        }
        own.into_iter().flat_map(|(_, message)| message.value.iter().chain(numbered(message, "or"))).collect()
    }

    /// The wordings of a phrase in one shade. A file that words the phrase itself hides the shades below it.
    pub(super) fn shades(&self, id: &str, shade: &str) -> Vec<&'a Pattern<String>> {
        let mut messages = self.layers.iter().filter_map(|layer| layer.messages.get(id));
        let message = messages.find(|message| message.value.is_some() || numbered(message, shade).next().is_some());
        message.into_iter().flat_map(|message| numbered(message, shade)).collect()
    }
}

/// The attributes `name`, `name2` and so on.
fn numbered<'m>(message: &'m Message, name: &str) -> impl Iterator<Item = &'m Pattern<String>> {
    let is_one = move |found: &str| found.trim_end_matches(|letter: char| letter.is_ascii_digit()) == name;
    message.attributes.iter().filter(move |found| is_one(&found.id.name)).map(|found| &found.value)
}

/// The lines that a stand-in says.
fn references(pattern: &Pattern<String>) -> impl Iterator<Item = &str> {
    pattern
        .elements
        .iter()
        .filter_map(|element| match element {
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::MessageReference { id, .. }),
            } => Some(id.name.as_str()),
            _ => None,
        })
        .filter(|id| !id.starts_with("grammar-"))
}

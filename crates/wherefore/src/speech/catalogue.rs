//! Parsed Fluent files, and the order in which they override one another.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Attribute, Entry, Pattern};
use unic_langid::LanguageIdentifier;

const ENGINE_LINES: &str = "en/lines.ftl";

/// The engine's own lines in English, as a Fluent file: every id that a game can reword, with its variables.
pub const ENGLISH_LINES: &str = include_str!("../../languages/en/lines.ftl");

const BUILT_IN: [(&str, &str, &str); 6] = [
    ("en", "en/grammar.ftl", include_str!("../../languages/en/grammar.ftl")),
    ("en", ENGINE_LINES, ENGLISH_LINES),
    ("es", "es/grammar.ftl", include_str!("../../languages/es/grammar.ftl")),
    ("es", "es/verbs.ftl", include_str!("../../languages/es/verbs.ftl")),
    ("es", "es/lines.ftl", include_str!("../../languages/es/lines.ftl")),
    ("es", "es/standard.ftl", include_str!("../../languages/es/standard.ftl")),
];

/// The parser recurses on braces and brackets, so it is not handed a file with more than this in one message.
const MAX_OPENINGS: usize = 256;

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

/// A mistake in a Fluent file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub(crate) file: String,
    /// Counted from 1.
    pub(crate) line: u32,
    pub(crate) message: String,
}

#[derive(Debug)]
struct Message {
    value: Option<Pattern<String>>,
    attributes: Vec<Attribute<String>>,
}

#[derive(Debug)]
struct Layer {
    language: String,
    voice: Option<String>,
    /// Terms are here too, under their leading `-`.
    messages: BTreeMap<String, Message>,
}

/// Every file. The built-in ones come first, and a later file overrides an earlier one.
#[derive(Debug)]
pub(super) struct Catalogue {
    layers: Vec<Layer>,
}

/// The files that serve one language in one voice, most particular first.
#[derive(Clone, Debug)]
pub(super) struct Language<'a> {
    pub(super) is_english: bool,
    layers: Vec<&'a Layer>,
}

impl Catalogue {
    pub(super) fn new(files: &[FluentFile]) -> (Catalogue, Vec<Fault>) {
        let mut faults = Vec::new();
        let mut layers = Vec::new();
        for (language, name, text) in BUILT_IN {
            layers.push(Layer { language: language.to_owned(), voice: None, messages: parse(name, text, &mut faults) });
        }
        for file in files {
            let Some(language) = canonical(&file.language) else {
                let message = format!("`{}` is not a language tag such as `es` or `pt-BR`", file.language);
                faults.push(Fault { file: file.name.clone(), line: 1, message });
                continue;
            };
            let voice = file.voice.as_deref().map(str::to_lowercase);
            layers.push(Layer { language, voice, messages: parse(&file.name, &file.text, &mut faults) });
        }
        (Catalogue { layers }, faults)
    }

    pub(super) fn languages(&self) -> Vec<String> {
        let tags: BTreeSet<&String> = self.layers.iter().map(|layer| &layer.language).collect();
        tags.into_iter().cloned().collect()
    }

    pub(super) fn resolve(&self, tag: &str) -> Option<String> {
        let tag = canonical(tag)?;
        let primary = broadening(&tag).last()?;
        let tags = || self.layers.iter().map(|layer| layer.language.as_str());
        let broader = broadening(&tag).find(|wanted| tags().any(|tag| tag == *wanted));
        // Another region's wording is closer than none: `pt-BR` serves `pt`.
        broader.or_else(|| tags().filter(|tag| broadening(tag).last() == Some(primary)).min()).map(str::to_owned)
    }

    /// English if there is no such language.
    pub(super) fn language(&self, tag: &str, voice: Option<&str>) -> Language<'_> {
        let tag = self.resolve(tag).unwrap_or_else(|| "en".to_owned());
        let voice = voice.map(str::to_lowercase);
        let mut layers = Vec::new();
        for voice in voice.iter().map(Some).chain([None]) {
            for tag in broadening(&tag) {
                let serves = |layer: &&Layer| layer.language == tag && layer.voice.as_ref() == voice;
                layers.extend(self.layers.iter().rev().filter(serves));
            }
        }
        Language { is_english: broadening(&tag).last() == Some("en"), layers }
    }

    pub(super) fn engine_lines(&self) -> impl Iterator<Item = &str> {
        let layers = self.layers.iter().zip(BUILT_IN).filter(|(_, (_, name, _))| *name == ENGINE_LINES);
        layers.flat_map(|(layer, _)| layer.messages.keys()).map(String::as_str).filter(|id| !id.starts_with('-'))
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
}

/// Each variable in a file, without any `-gender` or the like: its line, the message that it is in, and its name.
fn variables(text: &str) -> impl Iterator<Item = (u32, &str, &str)> {
    let mut id = "";
    (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')).flat_map(move |(number, line)| {
        if line.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '-') {
            id = line.split('=').next().unwrap_or_default().trim();
        }
        let (id, is_end) = (id, |letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
        line.split('$')
            .skip(1)
            .filter_map(move |rest| rest.split(is_end).next().filter(|name| name.starts_with(char::is_alphabetic)))
            .map(move |name| (number, id, name))
    })
}

/// Variables that a game's wording of an engine line uses and that the line does not have, which would be said as nothing.
pub(crate) fn unknown_variables(file: &str, text: &str) -> Vec<Fault> {
    let built_in: Vec<(u32, &str, &str)> = BUILT_IN
        .iter()
        .filter(|(_, name, _)| name.ends_with("lines.ftl"))
        .flat_map(|(.., text)| variables(text))
        .collect();
    let is_engine_line =
        |id: &str| ENGLISH_LINES.lines().any(|line| line.strip_prefix(id).is_some_and(|rest| rest.starts_with(" =")));
    let fault = |(line, id, name): (u32, &str, &str)| {
        let own = built_in.iter().filter(|(_, known, _)| *known == id).map(|(.., name)| *name);
        let known: BTreeSet<&str> = own.chain(["speaker", "listener"]).collect();
        let message = format!("`{id}` has no `${name}`; it has ${}", Vec::from_iter(known.iter().copied()).join(", $"));
        (!known.contains(name) && !["me", "tense"].contains(&name)).then(|| Fault {
            file: file.to_owned(),
            line,
            message,
        })
    };
    variables(text).filter(|(_, id, _)| is_engine_line(id)).filter_map(fault).collect()
}

fn canonical(tag: &str) -> Option<String> {
    tag.trim().parse::<LanguageIdentifier>().ok().map(|tag| tag.to_string())
}

/// `zh-Hant-TW`, `zh-Hant`, `zh`.
fn broadening(tag: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(tag), |tag| tag.rsplit_once('-').map(|(broader, _)| broader))
}

fn parse(name: &str, text: &str, faults: &mut Vec<Fault>) -> BTreeMap<String, Message> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut fault = |line: usize, message: String| {
        faults.push(Fault { file: name.to_owned(), line: u32::try_from(line).unwrap_or(u32::MAX), message });
    };
    if let Some((line, message)) = unsafe_to_parse(&text) {
        fault(line, message.to_owned());
        return BTreeMap::new();
    }
    let resource = fluent_syntax::parser::parse_runtime(text.clone()).unwrap_or_else(|(resource, errors)| {
        for error in errors {
            // An unclosed brace is noticed only on the next message's line; the fault belongs to the one before.
            let end = error.slice.map_or(text.len(), |junk| junk.end).saturating_sub(1);
            let breaks = text.bytes().take(error.pos.start.min(end)).filter(|byte| *byte == b'\n').count();
            fault(breaks + 1, error.kind.to_string());
        }
        resource
    });
    let entries = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => {
            Some((message.id.name, Message { value: message.value, attributes: message.attributes }))
        }
        Entry::Term(term) => {
            Some((format!("-{}", term.id.name), Message { value: Some(term.value), attributes: term.attributes }))
        }
        _ => None,
    });
    entries.collect()
}

/// The first line that could exhaust the parser's stack, or make it panic by slicing through a letter.
fn unsafe_to_parse(text: &str) -> Option<(usize, &'static str)> {
    let mut openings = 0;
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.starts_with('#')) {
        let after_id = line.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter));
        if after_id.len() < line.len() && after_id.trim_start().starts_with('=') {
            openings = 0;
        }
        openings += line.matches(['{', '(']).count();
        if openings > MAX_OPENINGS {
            return Some((number, "this message has too many braces and brackets; split it into several"));
        }
        let is_cut_short = |(escape, digits): (&str, usize)| {
            line.split(escape).skip(1).any(|code| {
                code.chars().take(digits).find(|digit| !digit.is_ascii_hexdigit()).is_some_and(|odd| !odd.is_ascii())
            })
        };
        if [("\\u", 4), ("\\U", 6)].into_iter().any(is_cut_short) {
            return Some((number, "`\\u` needs four hexadecimal digits, and `\\U` six"));
        }
    }
    None
}

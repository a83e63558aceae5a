//! Reads a Fluent file, and finds its mistakes.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Attribute, Entry, Pattern};

use super::catalogue::{BUILT_IN, ENGLISH_LINES, STAND_INS};

/// The parser recurses on braces and brackets, so it is not handed a file with more than this in one message.
const MAX_OPENINGS: usize = 256;

/// A mistake in a Fluent file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub(crate) file: String,
    /// Counted from 1.
    pub(crate) line: u32,
    pub(crate) message: String,
}

#[derive(Debug)]
pub(super) struct Message {
    pub(super) value: Option<Pattern<String>>,
    pub(super) attributes: Vec<Attribute<String>>,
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
        .filter(|(_, _, name, _)| name.ends_with("lines.ftl") || *name == STAND_INS)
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

pub(super) fn parse(name: &str, text: &str, faults: &mut Vec<Fault>) -> BTreeMap<String, Message> {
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
            let has_tab = text.lines().nth(breaks).is_some_and(|line| line.trim_start_matches(' ').starts_with('\t'))
                || text.as_bytes().get(error.pos.start) == Some(&b'\t');
            let tab = "Fluent takes no tab for indenting or spacing; use spaces";
            fault(breaks + 1, if has_tab { tab.to_owned() } else { error.kind.to_string() });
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
pub(super) fn unsafe_to_parse(text: &str) -> Option<(usize, &'static str)> {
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

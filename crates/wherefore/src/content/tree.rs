//! Every TOML file merged into one tree whose values remember where they were written.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::ground::error::Problem;
use crate::ground::limits;
use crate::ground::names::{fold, is_id_letter};

/// A file, by its position among the files, and a line in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Location {
    pub(super) file: usize,
    pub(super) line: u32,
}

/// The standard library comes first, and only its keys may be written again.
pub(super) const STANDARD_FILE: usize = 0;

pub(super) struct Node {
    pub(super) location: Location,
    pub(super) data: Data,
}

pub(super) enum Data {
    Text(String),
    Number(f64),
    Flag(bool),
    List(Vec<Node>),
    Table(Vec<Entry>),
}

pub(super) struct Entry {
    pub(super) key: String,
    pub(super) written: String,
    pub(super) node: Node,
}

/// Collects mistakes, so that one run lists them all.
#[derive(Default)]
pub(super) struct Report {
    pub(super) files: Vec<String>,
    found: RefCell<Vec<(Location, bool, String)>>,
}

impl Report {
    pub(super) fn error(&self, location: Location, message: impl ToString) {
        self.found.borrow_mut().push((location, false, message.to_string()));
    }

    pub(super) fn warn(&self, location: Location, message: impl ToString) {
        self.found.borrow_mut().push((location, true, message.to_string()));
    }

    pub(super) fn problem(&self, location: Location, warning: bool, message: String) -> Problem {
        let file = self.files.get(location.file).cloned().unwrap_or_default();
        Problem { file, line: location.line.max(1), message, warning }
    }

    pub(super) fn problems(&self) -> Vec<Problem> {
        let mut found = self.found.take();
        found.sort();
        found.dedup();
        found.into_iter().map(|(location, warning, message)| self.problem(location, warning, message)).collect()
    }
}

/// Reads one file. `None` if it is not TOML, since what follows from a broken file would mislead.
pub(super) fn parse(file: usize, text: &str, report: &Report) -> Option<Vec<Entry>> {
    if text.len() > limits::CONTENT_BYTES {
        let message = format!("the file is larger than the limit of {} bytes", limits::CONTENT_BYTES);
        report.error(Location { file, line: 1 }, message);
        return None;
    }
    let reader = Reader { file, line_ends: text.match_indices('\n').map(|(end, _)| end).collect(), report };
    let (table, errors) = DeTable::parse_recoverable(text);
    if errors.is_empty() {
        return Some(reader.table(table.get_ref()));
    }
    let straightened: String = straighten(text).split_inclusive('\n').map(quote_header).collect();
    if straightened != text && DeTable::parse(&straightened).is_ok() {
        return parse(file, &straightened, report);
    }
    let mut last_line = 0;
    for error in errors.iter().take(100) {
        let location = reader.locate(error.span().map_or(0, |span| span.start));
        if std::mem::replace(&mut last_line, location.line) != location.line {
            report.error(location, format!("not valid TOML: {}", error.message()));
        }
    }
    None
}

/// An id may be in any script, but TOML wants `[character.zoë]` written with quotes.
fn quote_header(line: &str) -> String {
    let header = line.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']'));
    match header
        .filter(|(keys, _)| !keys.is_ascii() && keys.chars().all(|letter| is_id_letter(letter) || letter == '.'))
    {
        Some((keys, rest)) => format!("[\"{}\"]{rest}", keys.replace('.', "\".\"")),
        None => line.to_owned(),
    }
}

/// Undoes what a word processor does to the quotes and spaces between values, and leaves the text within them.
fn straighten(text: &str) -> String {
    let mut closer = None;
    let mut escaped = false;
    let straight = text.chars().map(|letter| {
        let was_escaped = std::mem::take(&mut escaped);
        match (closer, letter) {
            (_, '\n') => closer = None,
            (Some('"' | '”'), '\\') => escaped = !was_escaped,
            (Some(_), _) if was_escaped => {}
            (Some('”'), '”' | '“' | '"') => return closer.take().map_or(letter, |_| '"'),
            (Some(wanted), _) if wanted == letter => closer = None,
            (None, '“' | '”' | '„') => return closer.replace('”').map_or('"', |_| letter),
            (None, '"' | '\'') => closer = Some(letter),
            (None, '#') => closer = Some('\n'),
            (None, '\u{a0}') => return ' ',
            _ => {}
        }
        letter
    });
    straight.collect()
}

struct Reader<'a> {
    file: usize,
    line_ends: Vec<usize>,
    report: &'a Report,
}

impl Reader<'_> {
    fn locate(&self, offset: usize) -> Location {
        Location { file: self.file, line: self.line_ends.partition_point(|end| *end < offset) as u32 + 1 }
    }

    fn table(&self, table: &DeTable<'_>) -> Vec<Entry> {
        let mut entries = Vec::new();
        let read = table.iter().map(|(key, value)| {
            let written = key.get_ref().to_string();
            let node = Node { location: self.locate(key.span().start), data: self.data(value) };
            Entry { key: fold(&written).into_owned(), written, node }
        });
        // Merging into nothing finds keys that differ only in letter case.
        merge(&mut entries, read.collect(), 0, self.report);
        entries
    }

    fn data(&self, value: &Spanned<DeValue<'_>>) -> Data {
        match value.get_ref() {
            DeValue::String(text) => Data::Text(text.to_string()),
            DeValue::Integer(number) => Data::Number(
                i64::from_str_radix(number.as_str(), number.radix()).map_or(f64::NAN, |whole| whole as f64),
            ),
            DeValue::Float(number) => Data::Number(number.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Boolean(flag) => Data::Flag(*flag),
            DeValue::Datetime(moment) => Data::Text(moment.to_string()),
            DeValue::Array(items) => Data::List(
                items
                    .iter()
                    .map(|item| Node { location: self.locate(item.span().start), data: self.data(item) })
                    .collect(),
            ),
            DeValue::Table(table) => Data::Table(self.table(table)),
        }
    }
}

/// Adds `newer` to `entries`. Sections and their entries merge key by key; starting commands add up, and
/// anything else is replaced whole.
pub(super) fn merge(entries: &mut Vec<Entry>, newer: Vec<Entry>, depth: u32, report: &Report) {
    let mut positions: FxHashMap<String, usize> =
        entries.iter().enumerate().map(|(position, entry)| (entry.key.clone(), position)).collect();
    for entry in newer {
        let Some(older) = positions.get(&entry.key).map(|position| &mut entries[*position]) else {
            positions.insert(entry.key.clone(), entries.len());
            entries.push(entry);
            continue;
        };
        let first = older.node.location;
        match (&mut older.node.data, entry.node.data) {
            (Data::Table(inner), Data::Table(more)) if depth < 2 => {
                older.node.location = entry.node.location;
                merge(inner, more, depth + 1, report);
            }
            (Data::List(commands), Data::List(more))
                if matches!((depth, entry.key.as_str()), (1, "start") | (2, "relations")) =>
            {
                commands.extend(more)
            }
            (_, data) if first.file == STANDARD_FILE => older.node = Node { location: entry.node.location, data },
            _ => {
                let file = report.files.get(first.file).map_or("", String::as_str);
                let message = format!("`{}` is already set at {file}:{}; keep one of them", entry.written, first.line);
                report.error(entry.node.location, message);
            }
        }
    }
}

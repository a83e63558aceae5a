//! What a table or a graph file holds, with no reference to a world.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;
use wherefore::Sort;

use super::Attributes;
use crate::Location;

/// After a read, ids are distinct under [`fold`], every end of a tie is spelled as its node's id, and no tie is
/// repeated or joins an entity to itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Network {
    /// In order of first mention.
    pub nodes: Vec<Node>,
    pub ties: Vec<Tie>,
    /// Whole sentences, for the person who asked for the import.
    pub assumptions: Vec<String>,
    /// The file, and the sheet of a workbook.
    pub origin: Location,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Node {
    /// As the file first spells it. It may hold spaces and punctuation.
    pub id: String,
    pub naming: Naming,
    pub name: Option<String>,
    pub sort: Option<Sort>,
    /// `she`, `he`, `they` or `it`.
    pub pronouns: Option<String>,
    pub class: Option<String>,
    /// The other columns, under their titles in lower case.
    pub attributes: Attributes,
    /// Where the file first mentions it.
    pub line: usize,
}

/// How far a node's id can be trusted to say which entity is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Naming {
    /// It is the end of a tie, or a name without an id, and may be what someone is called.
    #[default]
    Mention,
    Id,
    /// A tool numbered it, and would give another file's nodes the same numbers.
    Generated,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tie {
    pub source: String,
    pub target: String,
    /// In lower case.
    pub kind: Option<String>,
    /// What a drawing writes along it. It may be a kind, or any remark.
    pub label: Option<String>,
    /// Absent when the file does not say; such a tie is counted as directed.
    pub directed: Option<bool>,
    /// 0 to 1.
    pub strength: Option<f32>,
    /// -1 to 1. Only a polarity column sets it.
    pub polarity: Option<f32>,
    /// The weight, the sign or the polarity is below zero: the tie is dislike.
    pub negative: bool,
    pub origin: Option<String>,
    pub regularity: Option<String>,
    pub pinned: bool,
    /// False for a relation that has ended.
    pub valid: bool,
    /// Who knows of a secret relation; empty for a public one. They need not be in the file.
    pub known: Vec<String>,
    /// The other columns, under their titles in lower case.
    pub attributes: Attributes,
    pub line: usize,
}

impl Tie {
    /// A valid, public tie about which nothing else is said.
    pub fn new(source: impl Into<String>, target: impl Into<String>) -> Self {
        Self {
            source: source.into(),
            target: target.into(),
            kind: None,
            label: None,
            directed: None,
            strength: None,
            polarity: None,
            negative: false,
            origin: None,
            regularity: None,
            pinned: false,
            valid: true,
            known: Vec::new(),
            attributes: Attributes::new(),
            line: 0,
        }
    }

    /// Equal for two ties that state the same relation.
    pub(super) fn identity(&self) -> Identity {
        let mut ends = [fold(&self.source), fold(&self.target)];
        let undirected = self.directed == Some(false);
        if undirected {
            ends.sort();
        }
        Identity { ends, kind: self.kind.as_deref().or(self.label.as_deref()).map(fold), undirected }
    }
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Identity {
    ends: [String; 2],
    kind: Option<String>,
    undirected: bool,
}

/// Distinct relations. For each kind, a directed tie counts once for each direction given, an undirected one once.
pub(crate) fn relation_count<'a>(ties: impl Iterator<Item = &'a Tie>) -> usize {
    ties.map(Tie::identity).collect::<HashSet<_>>().len()
}

/// An accent typed as a separate mark looks the same as the accented letter, so it must read the same.
pub(super) fn compose(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

/// The form in which ids compare: lower case, with accents composed.
pub(crate) fn fold(id: &str) -> String {
    if id.is_ascii() { id.to_ascii_lowercase() } else { compose(&id.to_lowercase()) }
}

//! Turns the titled values of one row, or of one element of a graph file, into a node or a tie.

use wherefore::Sort;

use super::columns::{Column, Meaning};
use super::datum::{Datum, is_missing, truth};
use super::number::{self, Decimals};
use super::rows::split_list;
use super::{Naming, Node, Tie, fold};
use crate::Error;
use crate::error::excerpt;

pub(super) struct Record<'a> {
    pub columns: &'a [Column],
    /// One for each column, or fewer. An empty value says nothing.
    pub values: &'a [String],
    pub decimals: Decimals,
    pub line: usize,
}

/// A tie whose numbers are still the file's, because scaling has to see them all.
pub(super) struct UnscaledTie {
    pub tie: Tie,
    pub weight: Option<f64>,
    pub polarity: Option<f64>,
}

impl UnscaledTie {
    /// A sign may stand in a column of its own.
    pub fn signed_weight(&self) -> f64 {
        self.weight.unwrap_or(1.0).copysign(if self.tie.negative { -1.0 } else { 1.0 })
    }
}

impl Record<'_> {
    pub fn node(&self) -> Result<Node, Error> {
        let mut node = Node { line: self.line, naming: Naming::Id, ..Node::default() };
        for (column, value) in self.filled() {
            let refuse = |expected| self.refuse(column, value, expected);
            match column.meaning {
                Some(Meaning::Id) => node.id = value.to_owned(),
                Some(Meaning::Name) => node.name = Some(value.to_owned()),
                Some(Meaning::SpareName) if !self.has(Meaning::Name) => node.name = Some(value.to_owned()),
                Some(Meaning::Class) => node.class = Some(value.to_owned()),
                Some(Meaning::Sort) => {
                    node.sort = Some(sort(value).ok_or_else(|| refuse("is not character, group, object or place"))?);
                }
                Some(Meaning::Type) if sort(value).is_some() && !self.has(Meaning::Sort) => node.sort = sort(value),
                Some(Meaning::Pronouns) => {
                    node.pronouns = Some(pronouns(value).ok_or_else(|| refuse("is not she, he, they or it"))?);
                }
                _ => drop(node.attributes.insert(column.key.clone(), self.datum(column, value))),
            }
        }
        Ok(node)
    }

    pub fn tie(&self) -> Result<UnscaledTie, Error> {
        let mut tie = Tie { line: self.line, ..Tie::new("", "") };
        let (mut weight, mut polarity) = (None, None);
        for (column, value) in self.filled() {
            let refuse = |expected| self.refuse(column, value, expected);
            let number = || number::parse(value, self.decimals).map_err(refuse);
            let flag = || truth(value).ok_or_else(|| refuse("is not true or false"));
            match column.meaning {
                Some(Meaning::Source) => tie.source = value.to_owned(),
                Some(Meaning::Target) => tie.target = value.to_owned(),
                Some(Meaning::Kind) => tie.kind = Some(fold(value)),
                Some(Meaning::Direction) => {
                    let directed = direction(value).or(truth(value));
                    tie.directed = Some(directed.ok_or_else(|| refuse("is not directed or undirected"))?);
                }
                Some(Meaning::Type) if direction(value).is_some() => tie.directed = tie.directed.or(direction(value)),
                Some(Meaning::Type) if !self.has(Meaning::Kind) => tie.kind = Some(fold(value)),
                Some(Meaning::Weight) => weight = Some(number()?),
                Some(Meaning::SpareWeight) if self.get(Meaning::Weight) == Some(value) => {}
                Some(Meaning::Label) => tie.label = Some(value.to_owned()),
                Some(Meaning::Polarity) => polarity = Some(word_sign(value).map_or_else(number, Ok)?),
                Some(Meaning::Sign) => match word_sign(value).map_or_else(number, Ok)? {
                    -1.0 => tie.negative = true,
                    1.0 | 0.0 => {}
                    _ => return Err(refuse("is not 1, 0 or -1; title the column Weight if it holds amounts")),
                },
                Some(Meaning::Origin) => tie.origin = Some(value.to_owned()),
                Some(Meaning::Regularity) => tie.regularity = Some(self.text(value)),
                Some(Meaning::Pinned) => tie.pinned = flag()?,
                Some(Meaning::Valid) => tie.valid = flag()?,
                Some(Meaning::Known) => tie.known = split_list(value).ok_or_else(|| refuse("is not a list of ids"))?,
                _ => drop(tie.attributes.insert(column.key.clone(), self.datum(column, value))),
            }
        }
        tie.negative |= weight.into_iter().chain(polarity).any(|amount| amount < 0.0);
        Ok(UnscaledTie { tie, weight, polarity })
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.get(meaning).is_some()
    }

    fn get(&self, meaning: Meaning) -> Option<&str> {
        self.filled().find(|(column, _)| column.meaning == Some(meaning)).map(|(_, value)| value)
    }

    fn filled(&self) -> impl Iterator<Item = (&Column, &str)> {
        self.columns.iter().zip(self.values.iter().map(String::as_str)).filter(|(column, value)| match column.meaning {
            Some(Meaning::Ignored) => false,
            // Anyone may be called NA, and an attribute is judged with its whole column.
            None | Some(Meaning::Id | Meaning::Name | Meaning::Source | Meaning::Target | Meaning::Origin) => {
                !value.is_empty()
            }
            Some(_) => !value.is_empty() && !is_missing(value),
        })
    }

    fn datum(&self, column: &Column, value: &str) -> Datum {
        if column.is_text { Datum::of(&value.into()) } else { Datum::read(value, self.decimals) }
    }

    /// In a file with decimal commas, a number among words has them too.
    fn text(&self, value: &str) -> String {
        let has_commas = matches!(self.decimals, Decimals::Comma | Decimals::Customary(','));
        has_commas.then(|| number::with_decimal_point(value)).flatten().unwrap_or_else(|| value.to_owned())
    }

    fn refuse(&self, column: &Column, value: &str, cause: &str) -> Error {
        Error::invalid(self.line, format!("{} under {} {cause}", excerpt(value), excerpt(&column.key)))
    }
}

/// Whether the word says that a tie is directed.
pub(super) fn direction(word: &str) -> Option<bool> {
    match fold(word).as_str() {
        "directed" | "one-way" => Some(true),
        "undirected" | "mutual" | "both" | "two-way" => Some(false),
        _ => None,
    }
}

pub(crate) fn word_sign(word: &str) -> Option<f64> {
    match fold(word).as_str() {
        "+" | "positive" | "pos" => Some(1.0),
        "neutral" => Some(0.0),
        "-" | "\u{2212}" | "–" | "negative" | "neg" => Some(-1.0),
        _ => None,
    }
}

/// Plurals are for the name of a sheet.
pub(crate) fn sort(word: &str) -> Option<Sort> {
    let word = fold(word);
    match word.strip_suffix('s').unwrap_or(&word) {
        "character" | "person" | "npc" => Some(Sort::Character),
        "group" | "faction" => Some(Sort::Group),
        "object" | "item" => Some(Sort::Object),
        "place" | "location" => Some(Sort::Place),
        _ => None,
    }
}

/// `She/her` is `she`.
fn pronouns(text: &str) -> Option<String> {
    let first = fold(text.split('/').next()?.trim());
    matches!(first.as_str(), "she" | "he" | "they" | "it").then_some(first)
}

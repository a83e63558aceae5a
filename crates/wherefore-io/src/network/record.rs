//! Turns the titled values of one row, or of one element of a graph file, into a node or a tie.

use super::columns::{Column, Meaning};
use super::number::{self, Decimals};
use super::rows::split_list;
use super::{Node, Sort, Tie, fold};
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

impl Record<'_> {
    pub fn node(&self) -> Result<Node, Error> {
        let mut node = Node { line: self.line, ..Node::default() };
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
                _ => drop(node.attributes.insert(column.key.clone(), self.text(value))),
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
                _ => drop(tie.attributes.insert(column.key.clone(), self.text(value))),
            }
        }
        tie.negative |= weight.into_iter().chain(polarity).any(|amount| amount < 0.0);
        Ok(UnscaledTie { tie, weight, polarity })
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.filled().any(|(column, _)| column.meaning == Some(meaning))
    }

    fn filled(&self) -> impl Iterator<Item = (&Column, &str)> {
        self.columns.iter().zip(self.values.iter().map(String::as_str)).filter(|(_, value)| !value.is_empty())
    }

    /// In a file with decimal commas, numbers among the attributes have them too.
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
        "directed" => Some(true),
        "undirected" | "mutual" => Some(false),
        _ => None,
    }
}

/// Spreadsheets translate TRUE and FALSE when they save.
pub(super) fn truth(word: &str) -> Option<bool> {
    match fold(word).as_str() {
        "true" | "yes" | "y" | "1" | "x" | "wahr" | "vrai" | "verdadero" => Some(true),
        "false" | "no" | "n" | "0" | "falsch" | "faux" | "falso" => Some(false),
        _ => None,
    }
}

fn word_sign(word: &str) -> Option<f64> {
    match fold(word).as_str() {
        "+" | "positive" | "pos" => Some(1.0),
        "neutral" => Some(0.0),
        "-" | "\u{2212}" | "negative" | "neg" => Some(-1.0),
        _ => None,
    }
}

fn sort(word: &str) -> Option<Sort> {
    match fold(word).as_str() {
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

//! Lays nodes and ties out as titled text, under titles that import reads back with the same meaning.

use std::collections::HashSet;

use crate::Error;
use crate::error::excerpt;
use crate::network::columns::{ATTRIBUTE_PREFIX, is_known_title};
use crate::network::{Attributes, Datum, Network, Node, Tie, fold};
use crate::text::is_binary;

/// Titles with their values. What is not given is left out.
pub(super) type Fields = Vec<(String, Field)>;

#[derive(Default)]
pub(super) struct Field {
    /// As a table has it.
    pub cell: String,
    /// Set for an attribute.
    pub datum: Option<Datum>,
}

pub(super) const TIE_TITLES: [&str; 10] =
    ["type", "kind", "strength", "polarity", "sign", "origin", "regularity", "pinned", "valid", "known"];
pub(super) const NODE_TITLES: [&str; 4] = ["label", "sort", "pronouns", "class"];

pub(super) struct Sheet<'a> {
    /// Every entity, including those that only a tie mentions.
    pub nodes: Vec<(&'a str, Fields)>,
    pub ties: Vec<(&'a Tie, Fields)>,
}

impl<'a> Sheet<'a> {
    pub fn new(network: &'a Network) -> Result<Self, Error> {
        let mut nodes: Vec<_> = network.nodes.iter().map(|node| (node.id.as_str(), node_fields(node))).collect();
        let mut listed: HashSet<&str> = nodes.iter().map(|(id, _)| *id).collect();
        let mut ties = Vec::new();
        for tie in &network.ties {
            let ends = [tie.source.as_str(), tie.target.as_str()];
            nodes.extend(ends.into_iter().filter(|id| listed.insert(id)).map(|id| (id, Fields::new())));
            ties.push((tie, tie_fields(tie)?));
        }
        if nodes.iter().any(|(id, _)| id.trim().is_empty()) {
            return Err(Error::invalid(None, "an entity has an empty id"));
        }
        let sheet = Self { nodes, ties };
        sheet.check_characters()?;
        Ok(sheet)
    }

    fn check_characters(&self) -> Result<(), Error> {
        let fields =
            self.nodes.iter().flat_map(|(_, fields)| fields).chain(self.ties.iter().flat_map(|(_, fields)| fields));
        let mut texts =
            self.nodes.iter().map(|(id, _)| *id).chain(fields.flat_map(|(title, value)| [title.as_str(), &value.cell]));
        match texts.find(|text| text.contains(is_unwritable)) {
            Some(text) => Err(Error::invalid(None, format!("{} holds a control character; remove it", excerpt(text)))),
            None => Ok(()),
        }
    }
}

/// The titles that `rows` use: the standard ones in their order, then the attributes.
pub(super) fn titles_in<'a>(rows: impl Iterator<Item = &'a Fields>) -> Vec<&'a str> {
    let mut titles: Vec<&str> =
        rows.flatten().map(|(title, _)| title.as_str()).collect::<HashSet<_>>().into_iter().collect();
    let rank = |title: &str| TIE_TITLES.iter().chain(&NODE_TITLES).position(|standard| *standard == title);
    titles.sort_by_key(|&title| (rank(title).unwrap_or(usize::MAX), title));
    titles
}

/// XML has no way to write these, and import takes most of them for a sign of binary data.
fn is_unwritable(letter: char) -> bool {
    is_binary(letter) || matches!(letter, '\u{b}' | '\u{c}' | '\u{fffe}' | '\u{ffff}')
}

fn node_fields(node: &Node) -> Fields {
    let sort = node.sort.map(|sort| sort.name().to_owned());
    assemble(NODE_TITLES, [node.name.clone(), sort, node.pronouns.clone(), node.class.clone()], &node.attributes)
}

fn tie_fields(tie: &Tie) -> Result<Fields, Error> {
    let fits = |amount: Option<f32>, lowest: f32| amount.is_none_or(|amount| (lowest..=1.0).contains(&amount));
    if !fits(tie.strength, 0.0) || !fits(tie.polarity, -1.0) {
        let (source, target) = (excerpt(&tie.source), excerpt(&tie.target));
        return Err(Error::invalid(
            None,
            format!("the strength or polarity from {source} to {target} is out of range"),
        ));
    }
    let needs_sign = tie.negative && tie.polarity.is_none_or(|polarity| polarity >= 0.0);
    let known: Vec<String> = tie.known.iter().map(|id| list_item(id)).collect();
    let values = [
        tie.directed.map(|directed| if directed { "Directed" } else { "Undirected" }.to_owned()),
        tie.kind.clone(),
        tie.strength.map(|strength| strength.to_string()),
        tie.polarity.map(|polarity| polarity.to_string()),
        needs_sign.then(|| "-1".to_owned()),
        tie.origin.clone(),
        tie.regularity.clone(),
        tie.pinned.then(|| "true".to_owned()),
        (!tie.valid).then(|| "false".to_owned()),
        Some(known.join(",")),
    ];
    Ok(assemble(TIE_TITLES, values, &tie.attributes))
}

fn list_item(id: &str) -> String {
    let is_plain = id.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '-' | ' '));
    if is_plain { id.to_owned() } else { format!("\"{}\"", id.replace('"', "\"\"")) }
}

fn assemble<const N: usize>(titles: [&str; N], values: [Option<String>; N], attributes: &Attributes) -> Fields {
    let standard = titles
        .into_iter()
        .zip(values)
        .filter_map(|(title, value)| Some((title.to_owned(), Field { cell: value?, datum: None })));
    let attributes = attributes.iter().map(|(key, value)| {
        let key = fold(key);
        let prefix = if is_known_title(&key) || key.starts_with(ATTRIBUTE_PREFIX) { ATTRIBUTE_PREFIX } else { "" };
        (format!("{prefix}{key}"), Field { cell: value.cell(), datum: Some(value.clone()) })
    });
    standard.chain(attributes).filter(|(_, value)| !value.cell.is_empty()).collect()
}

//! Reads GraphML and GEXF, which differ in how they declare attributes and agree on nodes and edges.

mod gexf;
mod graphml;
mod keys;
mod markup;

use std::collections::HashMap;

use keys::Keys;
use markup::{Element, Markup};

use super::builder::Builder;
use super::columns::{NODE_WORDS, TIE_WORDS};
use super::record;
use crate::Error;
use crate::error::excerpt;

struct Graph<'a> {
    markup: Markup<'a>,
    node_keys: Keys,
    edge_keys: Keys,
    builder: &'a mut Builder,
}

/// A bare `<` is not enough, because a table may start with a name like `<b>`.
pub(super) fn is_xml(text: &str) -> bool {
    let opening: String = text.trim_start().chars().take(10).flat_map(char::to_lowercase).collect();
    ["<?xml", "<!--", "<!doctype", "<graphml", "<gexf", "<html"].iter().any(|start| opening.starts_with(start))
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), Error> {
    let (node_keys, edge_keys) = (Keys::new(NODE_WORDS), Keys::new(TIE_WORDS));
    let mut graph = Graph { markup: Markup::new(text), node_keys, edge_keys, builder };
    let root = graph.markup.root()?.ok_or_else(|| Error::invalid(None, "the XML has no elements"))?;
    match root.name.as_str() {
        "graphml" => graphml::read(&mut graph, &root)?,
        "gexf" => gexf::read(&mut graph, &root)?,
        other => {
            let cause = format!("this is XML, but it starts with {}, not `graphml` or `gexf`", excerpt(other));
            return Err(Error::invalid(root.line, cause));
        }
    }
    match graph.markup.root()? {
        Some(second) => Err(Error::invalid(second.line, "a second document starts here; give each its own file")),
        None => Ok(()),
    }
}

impl Graph<'_> {
    fn add_node(&mut self, element: &Element, values: HashMap<usize, String>) -> Result<(), Error> {
        let mut node = self.node_keys.with_record(element, values, |record| record.node())?;
        node.id = element.require("id")?.to_owned();
        self.builder.add_node(node)
    }

    /// `directed` is what the markup says. A direction among the attributes is more specific, and wins.
    fn add_edge(
        &mut self,
        element: &Element,
        values: HashMap<usize, String>,
        directed: Option<bool>,
    ) -> Result<(), Error> {
        let mut unscaled = self.edge_keys.with_record(element, values, |record| record.tie())?;
        unscaled.tie.source = element.require("source")?.to_owned();
        unscaled.tie.target = element.require("target")?.to_owned();
        unscaled.tie.directed = unscaled.tie.directed.or(directed);
        self.builder.add_tie(unscaled)
    }
}

/// What an XML attribute such as `edgedefault` says about direction, if it is there.
fn direction(element: &Element, attribute: &str) -> Result<Option<bool>, Error> {
    let Some(word) = element.get(attribute) else { return Ok(None) };
    match record::direction(word).or(record::truth(word)) {
        None => Err(Error::invalid(element.line, format!("{} is not a direction for `{attribute}`", excerpt(word)))),
        directed => Ok(directed),
    }
}

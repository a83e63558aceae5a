//! Reads GraphML and GEXF, which differ in how they declare attributes and agree on nodes and edges.

mod drawing;
mod gexf;
pub(super) mod graphml;
pub(super) mod markup;

use markup::{Element, Markup};

use super::Node;
use super::builder::Builder;
use super::columns::{NODE_WORDS, TIE_WORDS};
use super::datum::truth;
use super::keys::{Keys, Values};
use super::record::{self, UnscaledTie};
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
    ["<?xml", "<!--", "<!doctype", "<graphml", "<gexf", "<html", "<mxfile", "<mxgraph", "<svg", "<graph ", "<gxl"]
        .iter()
        .any(|start| opening.starts_with(start))
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), Error> {
    let (node_keys, edge_keys) = (Keys::new(NODE_WORDS), Keys::new(TIE_WORDS));
    let mut graph = Graph { markup: Markup::new(text), node_keys, edge_keys, builder };
    let root = graph.markup.root()?.ok_or_else(|| Error::invalid(None, "the XML has no elements"))?;
    match root.name.as_str() {
        "graphml" => graphml::read(&mut graph, &root)?,
        "gexf" => gexf::read(&mut graph, &root)?,
        other => {
            let format = match other {
                "mxfile" | "mxGraphModel" => "a draw.io diagram",
                "graph" => "XGMML",
                "gxl" => "GXL",
                "svg" => "an SVG picture",
                "html" => "a web page",
                "Workbook" | "document" => "a workbook saved as XML, and not as .xlsx or .ods",
                _ => "XML",
            };
            let cause = format!("this is {format}: it starts with {}, not `graphml` or `gexf`", excerpt(other));
            return Err(Error::invalid(root.line, cause));
        }
    }
    // An export gives each node its sort, and its ids are the world's own.
    if !graph.node_keys.has_title("sort") {
        graph.builder.distrust_numbered_ids();
    }
    match graph.markup.root()? {
        Some(second) => Err(Error::invalid(second.line, "a second document starts here; give each its own file")),
        None => Ok(()),
    }
}

impl Graph<'_> {
    fn node(&mut self, element: &Element, values: Values) -> Result<Node, Error> {
        let node = self.node_keys.with_record(values, element.line, |record| record.node())?;
        Ok(Node { id: element.require("id")?.to_owned(), ..node })
    }

    /// `directed` is what the markup says. A direction among the attributes is more specific, and wins.
    fn edge(&mut self, element: &Element, values: Values, directed: Option<bool>) -> Result<UnscaledTie, Error> {
        let mut unscaled = self.edge_keys.with_record(values, element.line, |record| record.tie())?;
        unscaled.tie.source = element.require("source")?.to_owned();
        unscaled.tie.target = element.require("target")?.to_owned();
        unscaled.tie.directed = unscaled.tie.directed.or(directed);
        Ok(unscaled)
    }
}

/// What an XML attribute such as `edgedefault` says about direction, if it is there.
fn direction(element: &Element, attribute: &str) -> Result<Option<bool>, Error> {
    let Some(word) = element.get(attribute) else { return Ok(None) };
    match record::direction(word).or(truth(word)) {
        None => Err(Error::invalid(element.line, format!("{} is not a direction for `{attribute}`", excerpt(word)))),
        directed => Ok(directed),
    }
}

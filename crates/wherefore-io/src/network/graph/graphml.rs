//! GraphML, as Gephi, NetworkX, igraph and yEd write it.

use std::collections::HashSet;

use wherefore::Sort;

use super::drawing::Drawing;
use super::markup::Element;
use super::{Graph, direction};
use crate::Error;
use crate::network::Tie;
use crate::network::keys::Values;
use crate::network::record::UnscaledTie;

/// How an export describes a key under which even `true` and `-2` are text. Other tools call most things strings.
pub(in crate::network) const ONLY_TEXT: &str = "only text";
/// The keys, each its own id, under which Gephi keeps a node's looks. It always writes the first three.
const LOOKS: [&str; 7] = ["x", "y", "size", "z", "r", "g", "b"];

struct Reader<'g, 'a> {
    graph: &'g mut Graph<'a>,
    /// The ids of the keys under which yEd keeps drawings.
    drawings: HashSet<String>,
    has_dropped_looks: bool,
}

pub(super) fn read(graph: &mut Graph<'_>, root: &Element) -> Result<(), Error> {
    let mut reader = Reader { graph, drawings: HashSet::new(), has_dropped_looks: false };
    let mut has_graph = false;
    while let Some(child) = reader.graph.markup.child(root)? {
        if child.name == "key" {
            reader.key(&child)?;
        } else if child.name == "graph" {
            if has_graph {
                reader.graph.builder.note(child.line, "A further graph in the file was merged with the first");
            }
            has_graph = true;
            reader.contents(&child, None)?;
        }
    }
    if has_graph { Ok(()) } else { Err(Error::invalid(root.line, "<graphml> has no <graph>")) }
}

impl Reader<'_, '_> {
    fn key(&mut self, key: &Element) -> Result<(), Error> {
        let (graph, id) = (&mut *self.graph, key.require("id")?);
        if key.get("yfiles.type").or(key.get("y:attr.uri")).is_some() {
            self.drawings.insert(id.to_owned());
            return Ok(());
        }
        let (mut default, mut is_text) = (String::new(), false);
        while let Some(child) = graph.markup.child(key)? {
            match child.name.as_str() {
                "default" => default = graph.markup.text(&child)?,
                "desc" => is_text = graph.markup.text(&child)? == ONLY_TEXT,
                _ => {}
            }
        }
        for (owner, keys) in [("node", &mut graph.node_keys), ("edge", &mut graph.edge_keys)] {
            if key.get("for").is_none_or(|stated| stated == owner || stated == "all") {
                keys.declare(id, key.get("attr.name").unwrap_or(id), default.clone(), key.line)?;
                if let Some(declared) = keys.declared(id) {
                    declared.is_text = is_text;
                }
            }
        }
        if LOOKS[..3].iter().all(|id| graph.node_keys.declared(id).is_some()) {
            for id in LOOKS {
                if let Some(declared) = graph.node_keys.declared(id) {
                    declared.is_ignored = true;
                }
            }
            if !std::mem::replace(&mut self.has_dropped_looks, true) {
                graph.builder.assume("Colours, sizes and positions were left out.");
            }
        }
        Ok(())
    }

    /// `group` is the id of the box that a drawing has around them.
    fn contents(&mut self, element: &Element, group: Option<&str>) -> Result<(), Error> {
        let directed = direction(element, "edgedefault")?;
        while let Some(child) = self.graph.markup.child(element)? {
            match child.name.as_str() {
                "key" => self.key(&child)?,
                "node" => self.node(&child, group)?,
                "edge" => self.edge(&child, direction(&child, "directed")?.or(directed))?,
                "hyperedge" => {
                    return Err(Error::invalid(child.line, "a tie joins two entities, so <hyperedge> is not read"));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn node(&mut self, element: &Element, group: Option<&str>) -> Result<(), Error> {
        let own = element.get("yfiles.foldertype").and(element.get("id"));
        let (values, _) = self.values(element, own)?;
        let mut node = self.graph.node(element, values)?;
        node.sort = node.sort.or(own.map(|_| Sort::Group));
        let (builder, id) = (&mut *self.graph.builder, node.id.clone());
        builder.add_node(node)?;
        let Some(group) = group else { return Ok(()) };
        builder.note(element.line, "A node in a group box became a `member` of that group");
        let tie =
            Tie { kind: Some("member".to_owned()), directed: Some(true), line: element.line, ..Tie::new(id, group) };
        builder.add_tie(UnscaledTie { tie, weight: None, polarity: None })
    }

    /// yEd calls every edge directed, whatever it looks like.
    fn edge(&mut self, element: &Element, directed: Option<bool>) -> Result<(), Error> {
        let (values, drawing) = self.values(element, None)?;
        let drawn = drawing.heads.map(|(source, target)| source != target);
        let mut edge = self.graph.edge(element, values, drawn.or(directed))?;
        if drawing.heads == Some((true, false)) {
            std::mem::swap(&mut edge.tie.source, &mut edge.tie.target);
        } else if drawn == Some(false) {
            self.graph.builder.note(element.line, "A line with no arrowhead, or with two, was taken as undirected");
        }
        for label in drawing.labels.into_iter().skip(1) {
            let tie = Tie { label: Some(label), ..edge.tie.clone() };
            self.graph.builder.add_tie(UnscaledTie { tie, ..edge })?;
        }
        self.graph.builder.add_tie(edge)
    }

    fn values(&mut self, owner: &Element, group: Option<&str>) -> Result<(Values, Drawing), Error> {
        let (mut values, mut drawing) = (Values::new(), Drawing::default());
        let is_node = owner.name == "node";
        while let Some(child) = self.graph.markup.child(owner)? {
            if child.name == "graph" {
                if group.is_none() {
                    self.graph.builder.note(child.line, "A nested graph was flattened");
                }
                self.contents(&child, group)?;
            } else if child.name == "data" && self.drawings.contains(child.require("key")?) {
                drawing.read(&mut self.graph.markup, &child)?;
            } else if child.name == "data" {
                let keys = if is_node { &self.graph.node_keys } else { &self.graph.edge_keys };
                values.insert(keys.find(child.require("key")?, child.line)?, self.graph.markup.text(&child)?);
            }
        }
        // Gephi writes an edge's kind as an attribute of the markup.
        if let Some(label) = drawing.labels.first().cloned().or(owner.get("label").map(str::to_owned)) {
            let keys = if is_node { &mut self.graph.node_keys } else { &mut self.graph.edge_keys };
            let held = values.entry(keys.column("label")).or_default();
            if held.is_empty() {
                *held = label;
            }
        }
        Ok((values, drawing))
    }
}

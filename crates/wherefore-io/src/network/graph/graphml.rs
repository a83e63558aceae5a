//! GraphML, as Gephi, NetworkX, igraph and yEd write it.

use std::collections::{HashMap, HashSet};

use super::markup::{Element, Markup};
use super::{Graph, direction};
use crate::Error;

/// The ids of the keys under which yEd keeps drawings. Only the label in a drawing is data.
type Drawings = HashSet<String>;

pub(super) fn read(graph: &mut Graph<'_>, root: &Element) -> Result<(), Error> {
    let mut drawings = Drawings::new();
    let mut has_graph = false;
    while let Some(child) = graph.markup.child(root)? {
        match child.name.as_str() {
            "key" if child.get("yfiles.type").is_some() => drop(drawings.insert(child.require("id")?.to_owned())),
            "key" => read_key(graph, &child)?,
            "graph" => {
                if has_graph {
                    graph.builder.note(child.line, "A further graph in the file was merged with the first");
                }
                has_graph = true;
                read_graph(graph, &child, &drawings)?;
            }
            _ => {}
        }
    }
    if has_graph { Ok(()) } else { Err(Error::invalid(root.line, "<graphml> has no <graph>")) }
}

fn read_key(graph: &mut Graph<'_>, key: &Element) -> Result<(), Error> {
    let id = key.require("id")?;
    let title = key.get("attr.name").unwrap_or(id);
    let mut default = String::new();
    while let Some(child) = graph.markup.child(key)? {
        if child.name == "default" {
            default = graph.markup.text(&child)?;
        }
    }
    let owner = key.get("for").unwrap_or("all");
    if matches!(owner, "node" | "all") {
        graph.node_keys.declare(id, title, default.clone(), key.line)?;
    }
    if matches!(owner, "edge" | "all") {
        graph.edge_keys.declare(id, title, default, key.line)?;
    }
    Ok(())
}

fn read_graph(graph: &mut Graph<'_>, element: &Element, drawings: &Drawings) -> Result<(), Error> {
    let directed = direction(element, "edgedefault")?;
    while let Some(child) = graph.markup.child(element)? {
        match child.name.as_str() {
            "node" => {
                let values = read_values(graph, &child, drawings)?;
                graph.add_node(&child, values)?;
            }
            "edge" => {
                let values = read_values(graph, &child, drawings)?;
                graph.add_edge(&child, values, direction(&child, "directed")?.or(directed))?;
            }
            "hyperedge" => {
                return Err(Error::invalid(child.line, "a tie joins two entities, so <hyperedge> is not read"));
            }
            _ => {}
        }
    }
    Ok(())
}

fn read_values(graph: &mut Graph<'_>, owner: &Element, drawings: &Drawings) -> Result<HashMap<usize, String>, Error> {
    let mut values = HashMap::new();
    while let Some(child) = graph.markup.child(owner)? {
        if child.name == "graph" {
            graph.builder.note(child.line, "A nested graph was flattened");
            read_graph(graph, &child, drawings)?;
        } else if child.name == "data" {
            let keys = if owner.name == "node" { &mut graph.node_keys } else { &mut graph.edge_keys };
            let key = child.require("key")?;
            if !drawings.contains(key) {
                values.insert(keys.find(key, child.line)?, graph.markup.text(&child)?);
            } else if let Some(label) = drawn_label(&mut graph.markup, &child)? {
                values.entry(keys.column("label")).or_insert(label);
            }
        }
    }
    Ok(values)
}

fn drawn_label(markup: &mut Markup<'_>, parent: &Element) -> Result<Option<String>, Error> {
    while let Some(child) = markup.child(parent)? {
        let label = match child.name.as_str() {
            "NodeLabel" | "EdgeLabel" => Some(markup.text(&child)?).filter(|label| !label.is_empty()),
            _ => drawn_label(markup, &child)?,
        };
        if label.is_some() {
            return Ok(label);
        }
    }
    Ok(None)
}

//! GEXF, Gephi's own format. Colours, positions and spells of time are passed over.

use super::markup::Element;
use super::{Graph, direction};
use crate::Error;
use crate::network::keys::Values;

pub(super) fn read(graph: &mut Graph<'_>, root: &Element) -> Result<(), Error> {
    let mut has_graph = false;
    while let Some(child) = graph.markup.child(root)? {
        if child.name == "graph" {
            has_graph = true;
            if child.get("mode") == Some("dynamic") {
                graph.builder.note(child.line, "Times were ignored, and each attribute has the last value listed");
            }
            // The format makes a graph undirected unless it says otherwise.
            let directed = direction(&child, "defaultedgetype")?.unwrap_or(false);
            read_contents(graph, &child, directed)?;
        }
    }
    graph.builder.default_weights_to_one();
    if has_graph { Ok(()) } else { Err(Error::invalid(root.line, "<gexf> has no <graph>")) }
}

fn read_contents(graph: &mut Graph<'_>, parent: &Element, directed: bool) -> Result<(), Error> {
    while let Some(child) = graph.markup.child(parent)? {
        match child.name.as_str() {
            "attributes" => read_declarations(graph, &child)?,
            "nodes" | "edges" => read_contents(graph, &child, directed)?,
            "node" => {
                let values = read_values(graph, &child, &["label"], directed)?;
                let node = graph.node(&child, values)?;
                graph.builder.add_node(node)?;
            }
            "edge" => {
                let values = read_values(graph, &child, &["label", "weight", "kind"], directed)?;
                let edge = graph.edge(&child, values, direction(&child, "type")?.or(Some(directed)))?;
                graph.builder.add_tie(edge)?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn read_declarations(graph: &mut Graph<'_>, list: &Element) -> Result<(), Error> {
    let keys = match list.require("class")? {
        "node" => &mut graph.node_keys,
        "edge" => &mut graph.edge_keys,
        _ => return Ok(()),
    };
    while let Some(attribute) = graph.markup.child(list)? {
        let mut default = String::new();
        while let Some(child) = graph.markup.child(&attribute)? {
            if child.name == "default" {
                default = graph.markup.text(&child)?;
            }
        }
        let id = attribute.require("id")?;
        keys.declare(id, attribute.get("title").unwrap_or(id), default, attribute.line)?;
    }
    Ok(())
}

/// `built_in` lists the XML attributes that hold data and need no declaration.
fn read_values(graph: &mut Graph<'_>, owner: &Element, built_in: &[&str], directed: bool) -> Result<Values, Error> {
    let is_node = owner.name == "node";
    let keys = if is_node { &mut graph.node_keys } else { &mut graph.edge_keys };
    let mut values: Values =
        built_in.iter().filter_map(|name| owner.get(name).map(|value| (keys.column(name), value.to_owned()))).collect();
    while let Some(child) = graph.markup.child(owner)? {
        if matches!(child.name.as_str(), "nodes" | "edges") {
            graph.builder.note(child.line, "A nested graph was flattened");
            read_contents(graph, &child, directed)?;
        } else if child.name == "attvalues" {
            let keys = if is_node { &mut graph.node_keys } else { &mut graph.edge_keys };
            while let Some(value) = graph.markup.child(&child)? {
                // Version 1.0 said `id` where later ones say `for`.
                let key = value.get("id").map_or_else(|| value.require("for"), Ok)?;
                let position = match keys.find(key, value.line) {
                    Err(_) if built_in.contains(&key) => keys.column(key),
                    found => found?,
                };
                values.insert(position, value.get("value").unwrap_or_default().to_owned());
            }
        }
    }
    Ok(values)
}

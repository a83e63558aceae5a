//! GraphML.

use super::fields::{Fields, Sheet, titles_in};

pub(super) fn render(sheet: &Sheet<'_>) -> String {
    let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    text += "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
    let node_titles = titles_in(sheet.nodes.iter().map(|(_, fields)| fields));
    let edge_titles = titles_in(sheet.ties.iter().map(|(_, fields)| fields));
    for (owner, titles) in [("node", &node_titles), ("edge", &edge_titles)] {
        for (index, title) in titles.iter().enumerate() {
            let form = match *title {
                "strength" | "polarity" | "sign" => "double",
                "pinned" | "valid" => "boolean",
                _ => "string",
            };
            let name = escape(title);
            text +=
                &format!("  <key id=\"{owner}{index}\" for=\"{owner}\" attr.name=\"{name}\" attr.type=\"{form}\"/>\n");
        }
    }
    // NetworkX refuses a graph that mixes directions in its markup, so there each tie's `type` tells them apart.
    let undirected = !sheet.ties.is_empty() && sheet.ties.iter().all(|(tie, _)| tie.directed == Some(false));
    text += &format!("  <graph edgedefault=\"{}\">\n", if undirected { "undirected" } else { "directed" });
    for (id, fields) in &sheet.nodes {
        text += &element("node", &format!("id=\"{}\"", escape(id)), fields, &node_titles);
    }
    for (tie, fields) in &sheet.ties {
        let ends = format!("source=\"{}\" target=\"{}\"", escape(&tie.source), escape(&tie.target));
        text += &element("edge", &ends, fields, &edge_titles);
    }
    text + "  </graph>\n</graphml>\n"
}

fn element(name: &str, attributes: &str, fields: &Fields, titles: &[&str]) -> String {
    let mut text = format!("    <{name} {attributes}>\n");
    for (title, value) in fields {
        if let Some(index) = titles.iter().position(|held| held == title) {
            text += &format!("      <data key=\"{name}{index}\">{}</data>\n", escape(value));
        }
    }
    text + &format!("    </{name}>\n")
}

/// XML readers turn a literal tab or line end in an attribute into a space.
fn escape(text: &str) -> String {
    quick_xml::escape::escape(text).replace('\t', "&#9;").replace('\n', "&#10;").replace('\r', "&#13;")
}

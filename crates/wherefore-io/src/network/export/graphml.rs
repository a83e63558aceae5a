//! GraphML.

use std::collections::HashMap;

use wherefore::Value;

use super::fields::{Field, Fields, Sheet, titles_in};
use crate::network::graph::graphml::ONLY_TEXT;

/// What all the values under one key are.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Number,
    Flag,
    Text,
    /// They are written as the cells of a table would be.
    Cells,
}

/// The keys of nodes or of edges: each title's number and form.
type Keys<'a> = HashMap<&'a str, (usize, Form)>;

pub(super) fn render(sheet: &Sheet<'_>) -> String {
    let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    text += "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
    let node_keys = declare("node", sheet.nodes.iter().map(|(_, fields)| fields), &mut text);
    let edge_keys = declare("edge", sheet.ties.iter().map(|(_, fields)| fields), &mut text);
    // NetworkX refuses a graph that mixes directions in its markup, so there each tie's `type` tells them apart.
    let undirected = !sheet.ties.is_empty() && sheet.ties.iter().all(|(tie, _)| tie.directed == Some(false));
    text += &format!("  <graph edgedefault=\"{}\">\n", if undirected { "undirected" } else { "directed" });
    for (id, fields) in &sheet.nodes {
        text += &element("node", &format!("id=\"{}\"", escape(id)), fields, &node_keys);
    }
    for (tie, fields) in &sheet.ties {
        let ends = format!("source=\"{}\" target=\"{}\"", escape(&tie.source), escape(&tie.target));
        text += &element("edge", &ends, fields, &edge_keys);
    }
    text + "  </graph>\n</graphml>\n"
}

fn form_of(title: &str, field: &Field) -> Form {
    match (title, field.datum.as_ref().map(|datum| datum.value())) {
        (_, Some(Value::Number(_))) | ("strength" | "polarity" | "sign", None) => Form::Number,
        ("regularity", None) if field.cell.parse::<f64>().is_ok() => Form::Number,
        (_, Some(Value::Flag(_))) | ("pinned" | "valid", None) => Form::Flag,
        (_, Some(_)) => Form::Text,
        (_, None) => Form::Cells,
    }
}

fn declare<'a>(owner: &str, rows: impl Iterator<Item = &'a Fields> + Clone, text: &mut String) -> Keys<'a> {
    let mut forms: HashMap<&str, Form> = HashMap::new();
    for (title, field) in rows.clone().flatten() {
        let form = form_of(title, field);
        forms.entry(title).and_modify(|all| *all = if *all == form { form } else { Form::Cells }).or_insert(form);
    }
    let mut keys = Keys::new();
    for (index, title) in titles_in(rows).into_iter().enumerate() {
        let form = forms.get(title).copied().unwrap_or(Form::Cells);
        let (name, inside) = match form {
            Form::Number => ("double", String::new()),
            Form::Flag if title == "valid" => ("boolean", "<default>true</default>".to_owned()),
            Form::Flag => ("boolean", String::new()),
            Form::Text => ("string", format!("<desc>{ONLY_TEXT}</desc>")),
            Form::Cells => ("string", String::new()),
        };
        let key = |id: &str, title: &str| {
            format!("  <key id=\"{id}\" for=\"{owner}\" attr.name=\"{title}\" attr.type=\"{name}\">{inside}</key>\n")
        };
        *text += &key(&format!("{owner}{index}"), &escape(title));
        // NetworkX, igraph and Gephi weigh edges by this title alone.
        if title == "strength" {
            *text += &key("weight", "weight");
        }
        keys.insert(title, (index, form));
    }
    keys
}

fn element(name: &str, attributes: &str, fields: &Fields, keys: &Keys<'_>) -> String {
    let mut text = format!("    <{name} {attributes}>\n");
    for (title, field) in fields {
        let Some((index, form)) = keys.get(title.as_str()) else { continue };
        let value =
            escape(field.datum.as_ref().filter(|_| *form == Form::Text).map_or(&field.cell, |datum| &datum.text));
        text += &format!("      <data key=\"{name}{index}\">{value}</data>\n");
        if title == "strength" {
            text += &format!("      <data key=\"weight\">{value}</data>\n");
        }
    }
    text + &format!("    </{name}>\n")
}

/// XML readers turn a literal tab or line end in an attribute into a space.
fn escape(text: &str) -> String {
    quick_xml::escape::escape(text).replace('\t', "&#9;").replace('\n', "&#10;").replace('\r', "&#13;")
}

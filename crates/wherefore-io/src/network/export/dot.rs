//! DOT, for drawing with Graphviz. It shows names, sorts, kinds and strengths, and is not read back.

use super::fields::{Fields, Sheet};

pub(super) fn render(sheet: &Sheet<'_>) -> String {
    let mut text = String::from("digraph wherefore {\n");
    for (id, fields) in &sheet.nodes {
        let shape = match field(fields, "sort") {
            Some("group") => "box",
            Some("object") => "diamond",
            Some("place") => "house",
            _ => "ellipse",
        };
        text += &format!("  {} [label={}, shape={shape}];\n", quote(id), label(field(fields, "label").unwrap_or(id)));
    }
    for (tie, _) in &sheet.ties {
        let style = if tie.valid { (!tie.known.is_empty()).then_some("dashed") } else { Some("dotted") };
        let settings = [
            tie.kind.as_deref().map(|kind| format!("label={}", label(kind))),
            tie.strength.map(|strength| format!("penwidth={:.2}", 0.5 + 2.5 * strength)),
            (tie.directed == Some(false)).then(|| "dir=none".to_owned()),
            tie.negative.then(|| "color=firebrick".to_owned()),
            style.map(|style| format!("style={style}")),
        ];
        let settings: Vec<String> = settings.into_iter().flatten().collect();
        text += &format!("  {} -> {} [{}];\n", quote(&tie.source), quote(&tie.target), settings.join(", "));
    }
    text + "}\n"
}

fn field<'a>(fields: &'a Fields, title: &str) -> Option<&'a str> {
    fields.iter().find(|(held, _)| held == title).map(|(_, value)| value.cell.as_str())
}

fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r"))
}

/// Graphviz expands HTML entities even in a quoted label.
fn label(text: &str) -> String {
    quote(&text.replace('&', "&amp;"))
}

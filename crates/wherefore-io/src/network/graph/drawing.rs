//! What yEd draws for a node or an edge. Only its labels and its arrowheads are data.

use super::markup::{Element, Markup};
use crate::Error;

#[derive(Default)]
pub(super) struct Drawing {
    pub labels: Vec<String>,
    /// Whether there is a head at the source, and at the target.
    pub heads: Option<(bool, bool)>,
}

impl Drawing {
    pub fn read(&mut self, markup: &mut Markup<'_>, parent: &Element) -> Result<(), Error> {
        // A group has one look while it is open and another while it is closed, each with a label.
        let shown = parent.get("active").filter(|_| parent.name == "Realizers").and_then(|active| active.parse().ok());
        let mut position = 0_usize;
        while let Some(child) = markup.child(parent)? {
            match (child.name.as_str(), child.get("Text")) {
                _ if shown.is_some_and(|shown: usize| shown != position) => {}
                ("NodeLabel" | "EdgeLabel" | "Label.Text", _) => self.take_label(&markup.text(&child)?),
                ("Label", Some(text)) => self.take_label(text),
                ("Arrows", _) => {
                    let has_head = |end| child.get(end).is_some_and(|head| head != "none");
                    self.heads = Some((has_head("source"), has_head("target")));
                }
                _ => self.read(markup, &child)?,
            }
            position += 1;
        }
        Ok(())
    }

    fn take_label(&mut self, written: &str) {
        let is_html = written.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("<html>"));
        let plain = if is_html { without_tags(written) } else { written.to_owned() };
        let label = plain.split_whitespace().collect::<Vec<_>>().join(" ");
        if !label.is_empty() {
            self.labels.push(label);
        }
    }
}

fn without_tags(html: &str) -> String {
    const WITHIN_A_WORD: [&str; 8] = ["b", "i", "u", "em", "strong", "font", "span", "small"];
    let mut text = String::new();
    for piece in html.split('<') {
        let (tag, after) = piece.split_once('>').unwrap_or(("b", piece));
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
        if !WITHIN_A_WORD.iter().any(|known| name.eq_ignore_ascii_case(known)) {
            text.push(' ');
        }
        text.push_str(after);
    }
    let text = text.replace("&nbsp;", " ");
    quick_xml::escape::unescape(&text).map_or(text.clone(), Into::into)
}

//! One table: a row for each tie, then a row without a target for each entity that the ties do not fully describe.

use std::collections::HashSet;

use super::fields::{Field, Fields, NODE_TITLES, Sheet, TIE_TITLES, titles_in};
use crate::Error;
use crate::network::table::guard;

pub(super) fn render(sheet: &Sheet<'_>, separator: u8) -> Result<Vec<u8>, Error> {
    let tied: HashSet<&str> = sheet.ties.iter().flat_map(|(tie, _)| [tie.source.as_str(), &tie.target]).collect();
    let mut rows: Vec<(&str, &str, &Fields)> =
        sheet.ties.iter().map(|(tie, fields)| (tie.source.as_str(), tie.target.as_str(), fields)).collect();
    let nodes = sheet.nodes.iter().filter(|(id, fields)| !fields.is_empty() || !tied.contains(id));
    rows.extend(nodes.map(|(id, fields)| (*id, "", fields)));

    // The Sort column is what tells import that a row without a target is meant.
    let marker: Fields = vec![("sort".to_owned(), Field::default())];
    let has_entities = rows.len() > sheet.ties.len();
    let titles = titles_in(rows.iter().map(|&(_, _, fields)| fields).chain(has_entities.then_some(&marker)));

    let failed = |cause: &dyn std::error::Error| Error::invalid(None, format!("cannot write the table: {cause}"));
    let mut writer = csv::WriterBuilder::new().delimiter(separator).comment(Some(b'#')).from_writer(Vec::new());
    let header =
        ["Source".to_owned(), "Target".to_owned()].into_iter().chain(titles.iter().map(|title| heading(title)));
    writer.write_record(header).map_err(|cause| failed(&cause))?;
    for (source, target, fields) in rows {
        let value = |title: &&str| fields.iter().find(|(held, _)| held == title).map_or("", |(_, value)| &value.cell);
        let cells = [source, target].into_iter().chain(titles.iter().map(value));
        writer.write_record(cells.map(guard)).map_err(|cause| failed(&cause))?;
    }
    let bytes = writer.into_inner().map_err(|cause| failed(cause.error()))?;
    // Without a byte-order mark, Excel reads UTF-8 in the local code page.
    Ok(if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() })
}

fn heading(title: &str) -> String {
    match title.split_at_checked(1) {
        _ if title == "label" => "Name".to_owned(),
        Some((first, rest)) if TIE_TITLES.contains(&title) || NODE_TITLES.contains(&title) => {
            first.to_uppercase() + rest
        }
        _ => guard(title),
    }
}

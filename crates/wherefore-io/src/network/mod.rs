//! Tables and graph files, read into and written from one neutral [`Network`].
//!
//! Each reader cuts its format into titled values. `columns` says what the titles mean, `record` turns the values
//! into a node or a tie, and `builder` merges, scales and counts them, so every format follows the same rules.

mod builder;
mod columns;
mod export;
mod graph;
mod model;
mod number;
mod record;
mod rows;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use table::guard;

use std::path::Path;

use builder::Builder;
pub(crate) use model::{Network, Node, Sort, Tie, fold};

use crate::{Error, TEXT_LIMIT, read_bytes, text, write_atomically};

/// Reads a table, GraphML or GEXF. The content decides which, because edge lists come under any name.
pub(crate) fn read_network(path: &Path) -> Result<Network, Error> {
    parse_network(&read_bytes(path, TEXT_LIMIT)?).map_err(|error| error.in_file(path))
}

pub(crate) fn parse_network(bytes: &[u8]) -> Result<Network, Error> {
    let decoded = text::decode(bytes)?;
    let mut builder = Builder::default();
    if decoded.guessed {
        builder.assume("The file is not UTF-8, so it was read as Windows-1252.");
    }
    if graph::is_xml(&decoded.text) {
        graph::read(&decoded.text, &mut builder)?;
    } else if let Some(format) = unread_format(&decoded.text) {
        return Err(Error::invalid(None, format!("this looks like {format}; import reads tables, GraphML and GEXF")));
    } else {
        table::read(&decoded.text, &mut builder)?;
    }
    Ok(builder.finish())
}

/// Writes the format that the extension names, atomically.
pub(crate) fn write_network(path: &Path, network: &Network) -> Result<(), Error> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let bytes = export::render(&extension, network).map_err(|error| error.in_file(path))?;
    write_atomically(path, &bytes)
}

/// Other graph formats would pass for tables of nonsense, so they are known by their opening.
fn unread_format(text: &str) -> Option<&'static str> {
    let opening: String = text.trim_start().chars().take(200).flat_map(char::to_lowercase).collect();
    let first_word = opening.split([' ', '\t', '\n', '{', '[']).next().unwrap_or_default();
    let after_bracket = opening.strip_prefix(['{', '[']).map(str::trim_start);
    match first_word {
        "digraph" | "graph" | "strict" if opening.contains('{') => Some("DOT"),
        "graph" | "creator" if opening.contains('[') => Some("GML"),
        "*vertices" | "*network" => Some("a Pajek network"),
        _ if after_bracket.is_some_and(|rest| rest.starts_with(['"', '{', '[', ']', '}'])) => Some("JSON"),
        _ => None,
    }
}

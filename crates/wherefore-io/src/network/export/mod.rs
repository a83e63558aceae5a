//! Writes a network as a table, GraphML or DOT. In each, every name stays text.

mod dot;
mod fields;
mod graphml;
mod table;

use fields::Sheet;

use super::Network;
use crate::Error;

pub(super) fn render(extension: &str, network: &Network) -> Result<Vec<u8>, Error> {
    let sheet = Sheet::new(network)?;
    match extension {
        "csv" => table::render(&sheet, b','),
        "tsv" => table::render(&sheet, b'\t'),
        "graphml" => Ok(graphml::render(&sheet).into_bytes()),
        "dot" | "gv" => Ok(dot::render(&sheet).into_bytes()),
        _ => Err(Error::invalid(None, "the name must end in .csv, .tsv, .graphml, .dot or .gv to choose a format")),
    }
}

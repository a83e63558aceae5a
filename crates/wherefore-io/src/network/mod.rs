//! Tables, workbooks and graph files, read into and written from one neutral [`Network`].
//!
//! Each reader cuts its format into titled values. `columns` says what the titles mean, `record` turns the values
//! into a node or a tie, and `builder` merges, scales and counts them, so every format follows the same rules.

mod builder;
mod columns;
mod datum;
mod export;
mod foreign;
mod graph;
mod json;
mod keys;
mod model;
mod networkx;
mod number;
mod reading;
mod record;
mod rows;
mod scaling;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

use std::path::Path;

use builder::Builder;
pub(crate) use datum::{Attributes, Datum};
pub(crate) use model::{Naming, Network, Node, Tie, fold, relation_count};
pub(crate) use reading::Reading;
pub use reading::{Links, Scale, Table};
pub(crate) use record::{sort as sort_named, word_sign};
pub(crate) use table::guard;

use crate::{Error, TEXT_LIMIT, read_bytes, text, write_atomically};

/// One network, or one for each sheet of a workbook. The content decides the format, since lists come under any name.
pub(crate) fn read_networks(path: &Path, reading: &Reading) -> Result<Vec<Network>, Error> {
    let bytes = read_bytes(path, TEXT_LIMIT)?;
    let networks = if workbook::is_archive(&bytes) {
        workbook::read(&bytes, reading)
    } else {
        parse_network(&bytes, reading).map(|network| vec![network])
    };
    let mut networks = networks.map_err(|error| error.in_file(path))?;
    for network in &mut networks {
        network.origin.path = Some(path.to_owned());
    }
    Ok(networks)
}

fn parse_network(bytes: &[u8], reading: &Reading) -> Result<Network, Error> {
    let (text::Decoded { text, guessed }, mut builder) = (text::decode(bytes)?, Builder::new(reading));
    if guessed {
        builder.assume("The file is not UTF-8, so it was read as Windows-1252.");
    }
    if graph::is_xml(&text) {
        graph::read(&text, &mut builder)?;
    } else if json::is_json(&text) {
        json::read(&text, &mut builder)?;
    } else if networkx::is_adjacency_list(&text) {
        networkx::read_adjacency_list(&text, &mut builder)?;
    } else if networkx::is_edge_list(&text) {
        networkx::read_edge_list(&text, &mut builder)?;
    } else if let Some(format) = foreign::name_of(&text).filter(|_| reading.table.is_none()) {
        let cause =
            format!("this looks like {format}; import reads tables, workbooks, GraphML, GEXF and node-link JSON");
        return Err(Error::invalid(None, cause));
    } else {
        table::read(&text, &mut builder)?;
    }
    builder.finish()
}

/// Writes the format that the extension names, atomically.
pub(crate) fn write_network(path: &Path, network: &Network) -> Result<(), Error> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let bytes = export::render(&extension, network).map_err(|error| error.in_file(path))?;
    write_atomically(path, &bytes)
}

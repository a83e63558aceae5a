//! Whole files in, whole networks out.

mod graphs;
mod round_trips;
mod tables;

use super::{Naming, Network, Reading};

fn parse_network(bytes: &[u8]) -> Result<Network, crate::Error> {
    super::parse_network(bytes, &Reading::default())
}

#[track_caller]
fn read(text: &str) -> Network {
    parse_network(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\nin\n{text}"))
}

#[track_caller]
fn assert_refused(text: &str, expected: &str) {
    let message = parse_network(text.as_bytes()).expect_err(text).to_string();
    assert!(message.contains(expected), "{message}\nfor\n{text}");
}

fn assumes(network: &Network, words: &str) -> bool {
    network.assumptions.iter().any(|sentence| sentence.contains(words))
}

/// The network without what depends on the layout of its file.
fn content(mut network: Network) -> Network {
    network.assumptions.clear();
    network.nodes.sort_by(|one, other| one.id.cmp(&other.id));
    network.nodes.iter_mut().for_each(|node| (node.line, node.naming) = (0, Naming::Id));
    network.ties.iter_mut().for_each(|tie| tie.line = 0);
    network
}

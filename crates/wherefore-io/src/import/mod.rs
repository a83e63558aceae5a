//! Brings a table or a graph file into a world.

mod cast;
mod probe;
mod ties;

use std::path::Path;

use wherefore::{Value, World};

use crate::Error;
use crate::network::{Network, read_network};

/// What a file held, and how it was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Distinct entities, those that the world already had included.
    pub entities: usize,
    /// Distinct relations. A directed tie counts once for each direction given, and an undirected one once.
    pub relations: usize,
    /// Whole sentences, for the person who asked for the import.
    pub assumptions: Vec<String>,
}

/// Adds the entities and ties of a table, a GraphML file or a GEXF file. Entities that the world has are reused.
///
/// `kind` is for ties that name none. Without it, undirected ties are `friend`, or `hostile` if negative, and directed
/// ones are `likes`, or `dislikes` if negative.
///
/// # Errors
/// The file is unreadable or ambiguous, or the world refuses something in it. The world is then untouched.
pub fn import(world: &mut World, path: impl AsRef<Path>, kind: Option<&str>) -> Result<Imported, Error> {
    let path = path.as_ref();
    kind.map(|kind| world.sides(kind)).transpose()?;
    let network = read_network(path)?;
    let mut changed = world.clone();
    let assumptions = apply(&mut changed, &network, kind).map_err(|error| error.in_file(path))?;
    *world = changed;
    Ok(Imported { entities: network.entity_count(), relations: network.relation_count(), assumptions })
}

fn apply(world: &mut World, network: &Network, kind: Option<&str>) -> Result<Vec<String>, Error> {
    let mut assumptions = network.assumptions.clone();
    cast::add(world, &network.nodes, &mut assumptions)?;
    ties::add(world, &network.ties, kind, &mut assumptions)?;
    // The retired can be given no relations, so they leave last.
    cast::retire(world, &network.nodes)?;
    Ok(assumptions)
}

/// A cell as a flag or a number, if nothing is lost by it: `007` and a 20-digit code stay text.
fn typed(text: &str) -> Value {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let padded = digits.starts_with('0') && digits[1..].starts_with(|letter: char| letter.is_ascii_digit());
    let plain = digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    match text.parse::<f64>() {
        Ok(number) if plain && !padded && (digits.len() <= 15 || number.to_string() == text) => number.into(),
        _ if text.eq_ignore_ascii_case("true") => true.into(),
        _ if text.eq_ignore_ascii_case("false") => false.into(),
        _ => text.into(),
    }
}

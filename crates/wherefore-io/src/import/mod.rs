//! Brings tables, workbooks and graph files into a world, or writes them as content.

mod cast;
mod content;
mod identities;
mod kinds;
mod ledger;
mod options;
mod probe;
mod ties;

use std::path::Path;

use wherefore::World;

use crate::Error;
use crate::network::{Naming, Network, read_networks, relation_count};
use ledger::Ledger;
pub use options::ImportOptions;

/// What some files held, and how it was understood.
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

/// Files as content, from [`convert`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Converted {
    /// TOML. It names no edition, so that it can lie beside a world's other files.
    pub content: String,
    /// What an import of the files would say.
    pub imported: Imported,
}

/// Adds the entities and ties of a table, a workbook, or a GraphML, GEXF or JSON file. Entities that the world has are reused.
///
/// `kind` is for ties that name none. Without it, undirected ties are `friend`, or `hostile` if negative, and directed
/// ones are `likes`, or `dislikes` if negative.
///
/// # Errors
/// The file is unreadable or ambiguous, or the world refuses something in it. The world is then untouched.
pub fn import(world: &mut World, path: impl AsRef<Path>, kind: Option<&str>) -> Result<Imported, Error> {
    import_all(world, &[path], &kind.map_or(ImportOptions::new(), |kind| ImportOptions::new().kind(kind)))
}

/// As [`import`], for several files together and with any options. Tables of cast are taken first.
///
/// A kind that the options declare is added to the world's content, as by a [`World::reload`].
///
/// # Errors
/// As for [`import`]. Nothing of any file is then kept.
pub fn import_all(world: &mut World, paths: &[impl AsRef<Path>], options: &ImportOptions) -> Result<Imported, Error> {
    let (mut changed, mut ledger) = (world.clone(), Ledger::default());
    let mut imported = apply(&mut changed, paths, options, &mut ledger)?;
    if !ledger.kinds.is_empty() {
        let names = ledger.kinds.keys().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
        imported.assumptions.push(format!(
            "New kinds were declared for this run alone: {names}. A reload or a later load needs them in the content, where `wherefore convert` can write them."
        ));
    }
    *world = changed;
    Ok(imported)
}

/// Writes what [`import_all`] would make of the files as content. `world` supplies the kinds and classes, and is not changed.
///
/// # Errors
/// As for [`import`].
pub fn convert(world: &World, paths: &[impl AsRef<Path>], options: &ImportOptions) -> Result<Converted, Error> {
    let (mut changed, mut ledger) = (world.clone(), Ledger::default());
    ledger.steps = Some(Vec::new());
    // Content gives relations before it retires anyone.
    for entity in world.entities() {
        if world.profile(entity)?.retired {
            changed.revive(entity)?;
        }
    }
    let mut imported = apply(&mut changed, paths, options, &mut ledger)?;
    let (content, notes) = content::write(&changed, &ledger)?;
    imported.assumptions.extend(notes);
    Ok(Converted { content, imported })
}

fn apply(
    world: &mut World,
    paths: &[impl AsRef<Path>],
    options: &ImportOptions,
    ledger: &mut Ledger,
) -> Result<Imported, Error> {
    options.kind.as_deref().map(|kind| world.sides(kind)).transpose()?;
    let mut networks = Vec::new();
    for path in paths {
        networks.extend(read_networks(path.as_ref(), &options.reading)?);
    }
    // Those that give ids go first, so that the others can call their entities by name.
    let has_ids = |network: &Network| network.nodes.iter().any(|node| node.naming == Naming::Id);
    networks.sort_by_key(|network| (network.nodes.is_empty(), !has_ids(network), !network.ties.is_empty()));
    ledger.kinds = kinds::resolve(world, &mut networks, &options.map)?;
    if !ledger.kinds.is_empty() {
        let text: String = ledger.kinds.iter().map(|(name, declaration)| declaration.written(name)).collect();
        world.reload(&world.content().clone().toml("the imported kinds", &text))?;
    }
    let mut each = |step: &mut dyn FnMut(&mut Network) -> Result<(), Error>| {
        networks.iter_mut().try_for_each(|network| step(network).map_err(|error| error.within(&network.origin)))
    };
    each(&mut |network| {
        identities::resolve(world, network)?;
        cast::add(world, network, options.sort, ledger)
    })?;
    each(&mut |network| cast::describe(world, network, ledger))?;
    each(&mut |network| ties::add(world, network, options.kind.as_deref(), ledger))?;
    // The retired can be given no relations, so they leave last.
    each(&mut |network| cast::retire(world, &network.nodes, ledger))?;
    let relations = relation_count(networks.iter().flat_map(|network| &network.ties));
    Ok(Imported { entities: ledger.cast.len(), relations, assumptions: assumptions(&networks, paths.len() > 1) })
}

/// Each after its file and its sheet, where there are several.
fn assumptions(networks: &[Network], names_files: bool) -> Vec<String> {
    let mut sentences = Vec::new();
    for Network { origin, assumptions, .. } in networks {
        let place = match &origin.sheet {
            _ if names_files => origin.to_string(),
            Some(sheet) if networks.len() > 1 => format!("{sheet}: "),
            _ => String::new(),
        };
        sentences.extend(assumptions.iter().map(|sentence| format!("{place}{sentence}")));
    }
    sentences
}

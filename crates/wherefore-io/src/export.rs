//! Writes a world's entities and relations as a table or a graph file.

use std::collections::HashMap;
use std::path::Path;

use wherefore::{Entity, Relation, Result, Sides, Sort, World};

use crate::Error;
use crate::network::{Attributes, Datum, Naming, Network, Node, Tie, write_network};

/// The attribute that says where an entity is.
pub(crate) const AT: &str = "at";
/// The attribute that marks an entity as out of play.
pub(crate) const RETIRED: &str = "retired";

/// What was written, counted as [`import`](crate::import) counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exported {
    /// The retired included.
    pub entities: usize,
    /// Ended ones included. A mutual relation counts once if both sides see it alike, and otherwise twice.
    pub relations: usize,
}

/// Writes the cast and its relations, atomically, as `.csv`, `.tsv`, `.graphml`, `.dot` or `.gv`.
///
/// It is not a save: thoughts, feelings, plans and history are left out.
///
/// # Errors
/// The name has another extension, or the file cannot be written.
pub fn export(world: &World, path: impl AsRef<Path>) -> Result<Exported, Error> {
    let nodes = world.entities().map(|entity| node(world, entity)).collect::<Result<_>>()?;
    let network = Network { nodes, ties: ties(world)?, ..Network::default() };
    write_network(path.as_ref(), &network)?;
    Ok(Exported { entities: network.nodes.len(), relations: network.ties.len() })
}

fn id(world: &World, entity: Entity) -> Result<String> {
    Ok(world.profile(entity)?.id.to_owned())
}

fn node(world: &World, entity: Entity) -> Result<Node> {
    let profile = world.profile(entity)?;
    let mut attributes: Attributes =
        world.attributes(entity)?.map(|(key, value)| (key.to_owned(), Datum::of(value))).collect();
    if let Some(place) = profile.place {
        attributes.insert(AT.to_owned(), Datum::of(&id(world, place)?.as_str().into()));
    }
    if profile.retired {
        attributes.insert(RETIRED.to_owned(), Datum::of(&true.into()));
    }
    Ok(Node {
        id: profile.id.to_owned(),
        name: Some(profile.name.to_owned()),
        naming: Naming::Id,
        sort: Some(profile.sort),
        pronouns: Some(profile.pronouns.name().to_owned()),
        class: profile.class.map(str::to_owned),
        attributes,
        line: 0,
    })
}

fn ties(world: &World) -> Result<Vec<Tie>> {
    let (mut ties, mut knowers) = (Vec::new(), None);
    for holder in world.entities() {
        for relation in world.relations_of(holder)?.into_iter().filter(|relation| !relation.reverse) {
            let mutual = world.sides(&relation.kind)? == Sides::Mutual;
            let undirected = mutual && is_seen_alike(world, &relation)?;
            if undirected && relation.target < holder {
                continue;
            }
            let mut known = Vec::new();
            if relation.secret {
                let knowers = match &knowers {
                    Some(knowers) => knowers,
                    None => knowers.insert(knowers_of_secrets(world)?),
                };
                let find = |from, to| knowers.get(&(from, relation.kind.clone(), to));
                let found = find(holder, relation.target).or(find(relation.target, holder).filter(|_| mutual));
                // An empty list would make it public, and those who hold it know of it in any case.
                let party = [holder, relation.target]
                    .into_iter()
                    .find(|party| world.profile(*party).is_ok_and(|profile| profile.sort == Sort::Character));
                let entities = found.filter(|found| !found.is_empty()).map_or(party.as_slice(), Vec::as_slice);
                known = entities.iter().map(|entity| id(world, *entity)).collect::<Result<_>>()?;
            }
            ties.push(Tie { directed: Some(!undirected), known, ..tie(world, relation)? });
        }
    }
    Ok(ties)
}

fn tie(world: &World, relation: Relation) -> Result<Tie> {
    Ok(Tie {
        kind: Some(relation.kind),
        strength: Some(relation.strength),
        polarity: Some(relation.polarity),
        negative: relation.polarity < 0.0,
        origin: Some(relation.origin),
        regularity: (relation.regularity > 0.0).then(|| relation.regularity.to_string()),
        pinned: relation.pinned,
        valid: relation.valid,
        attributes: relation.attributes.into_iter().map(|(key, value)| (key, Datum::of(&value))).collect(),
        ..Tie::new(id(world, relation.holder)?, id(world, relation.target)?)
    })
}

fn is_seen_alike(world: &World, mine: &Relation) -> Result<bool> {
    Ok(world.relations(mine.target, mine.holder)?.iter().any(|theirs| {
        theirs.aware
            && (&theirs.kind, theirs.strength, theirs.polarity, theirs.valid, &theirs.attributes)
                == (&mine.kind, mine.strength, mine.polarity, mine.valid, &mine.attributes)
    }))
}

/// Those who believe in each relation that is news, by its first side, its kind and its second side.
fn knowers_of_secrets(world: &World) -> Result<HashMap<(Entity, String, Entity), Vec<Entity>>> {
    let mut knowers = HashMap::new();
    for news in world.all_news() {
        let rumour = world.rumour(news)?;
        if let ([(_, Some(from)), (_, Some(to))], Some(original)) = (rumour.roles.as_slice(), rumour.versions.first())
            && rumour.real
            && world.sides(&rumour.kind).is_ok()
        {
            let believers = world.spread(news)?.into_iter().filter(|held| held.believed && held.news == *original);
            knowers.insert((*from, rumour.kind, *to), believers.map(|held| held.holder).collect());
        }
    }
    Ok(knowers)
}

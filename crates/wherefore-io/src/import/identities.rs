//! Settles which entity each id in a file stands for.

use std::collections::{HashMap, HashSet};

use wherefore::World;

use crate::Error;
use crate::error::excerpt;
use crate::network::{Naming, Network, Node, fold};

/// On one line, as an id or a name must be. A cell or a label may have several.
pub(super) fn tidy(text: &str) -> String {
    if text.contains(char::is_control) {
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    } else {
        text.to_owned()
    }
}

/// The ids of those who have each name.
pub(super) struct Names(HashMap<String, Vec<String>>);

impl Names {
    pub fn of(world: &World) -> Names {
        let mut names: HashMap<String, Vec<String>> = HashMap::new();
        for profile in world.entities().filter_map(|entity| world.profile(entity).ok()) {
            names.entry(fold(profile.name)).or_default().push(profile.id.to_owned());
        }
        Names(names)
    }

    fn called(&self, name: &str) -> &[String] {
        self.0.get(&fold(name)).map_or(&[], Vec::as_slice)
    }

    /// The id that is meant by a word that may be a name. An id wins.
    pub fn meant(&self, world: &World, word: &str, line: usize) -> Result<String, Error> {
        match self.called(word) {
            _ if world.entity_by_id(word).is_some() => Ok(word.to_owned()),
            [] => Ok(word.to_owned()),
            [id] => Ok(id.clone()),
            [one, other, ..] => {
                let (word, one, other) = (excerpt(word), excerpt(one), excerpt(other));
                Err(Error::invalid(line, format!("{word} is the name of both {one} and {other}; write the id")))
            }
        }
    }
}

/// Rewrites the network's ids as the world has them, or is to have them.
pub(super) fn resolve(world: &World, network: &mut Network) -> Result<(), Error> {
    let names = Names::of(world);
    // The first edition has always kept a tool's numbers, and scenes rely on them where they clash with nothing.
    let is_clash = |node: &Node| {
        let held = world.entity_by_id(&node.id).and_then(|entity| world.profile(entity).ok());
        held.zip(node.name.as_ref()).is_some_and(|(held, name)| fold(held.name) != fold(&tidy(name)))
    };
    let generated = || network.nodes.iter().filter(|node| node.naming == Naming::Generated);
    let goes_by_names = world.edition() > 1 || generated().any(is_clash);
    let (mut ids, mut taken) = (HashMap::new(), HashSet::new());
    let (mut by_name, mut renamed, mut twin) = (0, 0, None);
    let mut repeats: HashMap<String, usize> = HashMap::new();
    for node in &mut network.nodes {
        let own = tidy(&node.id);
        node.name = node.name.as_deref().map(tidy);
        let id = match (node.naming, &node.name) {
            (Naming::Generated, name) if goes_by_names => {
                renamed += 1;
                let wanted = name.as_ref().map_or(Ok(own.clone()), |name| names.meant(world, name, node.line))?;
                // Two nodes with one label are two entities, and one with none is nobody that the world has.
                let is_free =
                    |id: &String| !taken.contains(&fold(id)) && (name.is_some() || world.entity_by_id(id).is_none());
                let (mut id, count) = (wanted.clone(), repeats.entry(fold(&wanted)).or_insert(1));
                while !is_free(&id) {
                    *count += 1;
                    id = format!("{wanted} {count}");
                }
                id
            }
            (Naming::Mention, _) => {
                let id = names.meant(world, &own, node.line)?;
                by_name += usize::from(id != own);
                id
            }
            _ => {
                if let (None, [other, ..]) = (world.entity_by_id(&own), names.called(&own)) {
                    twin.get_or_insert((own.clone(), other, 0)).2 += 1;
                }
                own
            }
        };
        taken.insert(fold(&id));
        ids.insert(std::mem::replace(&mut node.id, id.clone()), id);
    }
    for tie in &mut network.ties {
        for end in [&mut tie.source, &mut tie.target] {
            *end = ids.get(end).unwrap_or(end).clone();
        }
        for knower in &mut tie.known {
            *knower = ids.get(knower).map_or_else(|| names.meant(world, knower, tie.line), |id| Ok(id.clone()))?;
        }
    }
    let count = network.ties.len();
    network.ties.retain(|tie| fold(&tie.source) != fold(&tie.target));
    let notes = [
        (renamed, "The file only numbers its nodes, so their names became their ids ({count})."),
        (by_name, "Names that are no ids ({count}) were taken for the entities who are called so."),
        (count - network.ties.len(), "Ties from an entity to its own name ({count}) were left out."),
    ];
    let notes = notes.into_iter().filter(|(count, _)| *count > 0);
    network.assumptions.extend(notes.map(|(count, note)| note.replace("{count}", &count.to_string())));
    if let Some((name, id, count)) = twin {
        let (name, id) = (excerpt(&name), excerpt(id));
        network.assumptions.push(format!(
            "New entities ({count}) have the name of one that was there: {name} is not {id}. To mean that one, write its id."
        ));
    }
    Ok(())
}

//! Turns the nodes of a file into entities.

use std::collections::{BTreeMap, HashMap, HashSet};

use wherefore::{EntityDefinition, Sort, Value, World};

use super::typed;
use crate::Error;
use crate::error::excerpt;
use crate::export::{AT, RETIRED};
use crate::network::{self, Node};

pub(super) fn add(world: &mut World, nodes: &[Node], assumptions: &mut Vec<String>) -> Result<(), Error> {
    assumptions.extend(namesake(world, nodes).into_iter().chain(odd_cells(nodes)));
    let (mut reused, mut unsorted) = (0, 0);
    for node in nodes {
        let (refused, sort) = (|cause| Error::engine(node.line, cause), node.sort.map(engine_sort));
        let Some(entity) = world.entity_by_id(&node.id) else {
            unsorted += usize::from(sort.is_none());
            world.add(&EntityDefinition::new(sort.unwrap_or(Sort::Character), &node.id)).map_err(refused)?;
            continue;
        };
        reused += 1;
        let held = world.profile(entity)?.sort;
        if let Some(sort) = sort.filter(|sort| *sort != held) {
            let (id, held, sort) = (excerpt(&node.id), held.name(), sort.name());
            let cause = format!("the sort of {id} is {sort} here, but {held} in the world; give it another id");
            return Err(Error::invalid(node.line, cause));
        }
    }
    // Keys come second, since `at` may name a place further down the file.
    let prose = prose_columns(nodes);
    for node in nodes {
        describe(world, node, &prose).map_err(|cause| Error::engine(node.line, cause))?;
    }
    if unsorted > 0 {
        assumptions.push(format!("Entities of no stated sort ({unsorted}) became characters."));
    }
    if reused > 0 {
        assumptions.push(format!("Entities that the world already had ({reused}) were reused."));
    }
    Ok(())
}

/// A writer's sheet may give the name where the id is wanted.
fn namesake(world: &World, nodes: &[Node]) -> Option<String> {
    let ids: HashMap<&str, &str> =
        world.entities().filter_map(|entity| world.profile(entity).ok()).map(|known| (known.name, known.id)).collect();
    let mut twins = nodes
        .iter()
        .filter(|node| world.entity_by_id(&node.id).is_none())
        .filter_map(|node| Some((node, ids.get(node.id.as_str())?)));
    let (node, id) = twins.next()?;
    let (name, count) = (excerpt(&node.id), 1 + twins.count());
    Some(format!(
        "New entities ({count}) have the name of one that was there: {name} is not {}. To mean that one, write its id.",
        excerpt(id)
    ))
}

/// For each column of numbers, the first cell that is none, such as `1,250.5` or `#DIV/0!`.
fn odd_cells(nodes: &[Node]) -> Vec<String> {
    let (mut numeric, mut first_odd) = (HashSet::new(), BTreeMap::new());
    for (node, (key, text)) in nodes.iter().flat_map(|node| node.attributes.iter().map(move |cell| (node, cell))) {
        if let Value::Number(_) = typed(text) {
            numeric.insert(key);
        } else {
            first_odd.entry(key).or_insert((text, node.line));
        }
    }
    first_odd
        .into_iter()
        .filter(|(key, _)| numeric.contains(key))
        .map(|(key, (text, line))| {
            let (key, text) = (excerpt(key), excerpt(text));
            format!("{key} holds numbers, but {text} on line {line} is not a plain number and was not read as one.")
        })
        .collect()
}

pub(super) fn retire(world: &mut World, nodes: &[Node]) -> Result<(), Error> {
    for node in nodes.iter().filter(|node| is_retired(node)) {
        let entity = world.entity(&node.id)?;
        if !world.profile(entity)?.retired {
            world.retire(entity).map_err(|cause| Error::engine(node.line, cause))?;
        }
    }
    Ok(())
}

fn is_retired(node: &Node) -> bool {
    node.attributes.get(RETIRED).is_some_and(|text| yes_or_no(text) == Some(true))
}

fn yes_or_no(text: &str) -> Option<bool> {
    let answers = [("yes", true), ("true", true), ("no", false), ("false", false)];
    answers.into_iter().find(|(word, _)| text.eq_ignore_ascii_case(word)).map(|(_, answer)| answer)
}

/// The columns that hold more than yes and no. Beside `SE` and `DK`, `NO` is a country.
fn prose_columns(nodes: &[Node]) -> HashSet<&str> {
    let cells = nodes.iter().flat_map(|node| &node.attributes);
    cells.filter(|(_, text)| yes_or_no(text).is_none()).map(|(key, _)| key.as_str()).collect()
}

fn describe(world: &mut World, node: &Node, prose: &HashSet<&str>) -> wherefore::Result<()> {
    let entity = world.entity(&node.id)?;
    for (key, text) in [("class", &node.class), ("name", &node.name), ("pronouns", &node.pronouns)] {
        text.as_deref().map(|text| world.set(entity, key, text)).transpose()?;
    }
    for (key, text) in node.attributes.iter().filter(|(key, _)| *key != RETIRED || !is_retired(node)) {
        let value = match yes_or_no(text) {
            _ if key == AT => text.as_str().into(),
            Some(answer) if !prose.contains(key.as_str()) => answer.into(),
            _ => typed(text),
        };
        // Content may declare as text what looks like a number.
        world.set(entity, key, value).or_else(|cause| world.set(entity, key, text.as_str()).map_err(|_| cause))?;
    }
    Ok(())
}

fn engine_sort(sort: network::Sort) -> Sort {
    match sort {
        network::Sort::Character => Sort::Character,
        network::Sort::Group => Sort::Group,
        network::Sort::Object => Sort::Object,
        network::Sort::Place => Sort::Place,
    }
}

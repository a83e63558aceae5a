//! Turns the nodes of a file into entities.

use wherefore::{EntityDefinition, Sort, Value, World};

use super::typed;
use crate::Error;
use crate::error::excerpt;
use crate::export::{AT, RETIRED};
use crate::network::{self, Node};

pub(super) fn add(world: &mut World, nodes: &[Node], assumptions: &mut Vec<String>) -> Result<(), Error> {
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
    for node in nodes {
        describe(world, node).map_err(|cause| Error::engine(node.line, cause))?;
    }
    if unsorted > 0 {
        assumptions.push(format!("Entities of no stated sort ({unsorted}) became characters."));
    }
    if reused > 0 {
        assumptions.push(format!("Entities that the world already had ({reused}) were reused."));
    }
    Ok(())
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
    node.attributes.get(RETIRED).is_some_and(|text| typed(text) == Value::Flag(true))
}

fn describe(world: &mut World, node: &Node) -> wherefore::Result<()> {
    let entity = world.entity(&node.id)?;
    for (key, text) in [("class", &node.class), ("name", &node.name), ("pronouns", &node.pronouns)] {
        text.as_deref().map(|text| world.set(entity, key, text)).transpose()?;
    }
    for (key, text) in node.attributes.iter().filter(|(key, _)| *key != RETIRED || !is_retired(node)) {
        let value = if key == AT { text.as_str().into() } else { typed(text) };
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

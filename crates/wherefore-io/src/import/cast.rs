//! Turns the nodes of a file into entities.

use std::collections::HashSet;

use wherefore::{Entity, EntityDefinition, Sort, Value, World};

use super::identities::Names;
use super::ledger::Ledger;
use crate::Error;
use crate::error::excerpt;
use crate::export::{AT, RETIRED};
use crate::network::{Naming, Network, Node, fold};

/// New entities that an import lists by name.
const MOST_STRANGERS: usize = 20;

/// Makes those that are new, and names them all. `unstated` is the sort that the caller gives to those without one.
pub(super) fn add(
    world: &mut World,
    network: &mut Network,
    unstated: Option<Sort>,
    ledger: &mut Ledger,
) -> Result<(), Error> {
    let (mut reused, mut unsorted) = (0, 0);
    let mut strangers = Vec::new();
    for node in &network.nodes {
        let refused = |cause| Error::engine(node.line, cause);
        let entity = match world.entity_by_id(&node.id) {
            Some(entity) => {
                reused += usize::from(!ledger.has(entity));
                entity
            }
            None => {
                let sort = node.sort.or(unstated);
                unsorted += usize::from(sort.is_none());
                strangers.extend((node.naming == Naming::Mention).then_some(&node.id));
                world.add(&EntityDefinition::new(sort.unwrap_or(Sort::Character), &node.id)).map_err(refused)?
            }
        };
        let held = world.profile(entity)?.sort;
        if let Some(sort) = node.sort.filter(|sort| *sort != held) {
            let (id, held, sort) = (excerpt(&node.id), held.name(), sort.name());
            let cause = format!("the sort of {id} is {sort} here, but {held} in the world; give it another id");
            return Err(Error::invalid(node.line, cause));
        }
        ledger.enter(entity);
        if let Some(name) = &node.name {
            set(world, ledger, entity, "name", name.as_str().into()).map_err(refused)?;
        }
    }
    // A few whom the cast lacks, among ties between those whom it has, are likely to be slips.
    if !network.ties.is_empty()
        && (1..=MOST_STRANGERS).contains(&strangers.len())
        && strangers.len() < network.nodes.len()
    {
        let names = strangers.iter().map(|id| excerpt(id)).collect::<Vec<_>>().join(", ");
        network.assumptions.push(format!("These are only named in ties, and were added to the cast: {names}."));
    }
    if unsorted > 0 {
        network.assumptions.push(format!("Entities of no stated sort ({unsorted}) became characters."));
    }
    if reused > 0 {
        network.assumptions.push(format!("Entities that the world already had ({reused}) were reused."));
    }
    Ok(())
}

fn set(world: &mut World, ledger: &mut Ledger, entity: Entity, key: &str, value: Value) -> wherefore::Result<()> {
    world.set(entity, key, value.clone())?;
    ledger.set(entity, key, value);
    Ok(())
}

/// Gives them their other keys. It comes once all are made, since `at` may name a place further on.
pub(super) fn describe(world: &mut World, network: &mut Network, ledger: &mut Ledger) -> Result<(), Error> {
    let names = Names::of(world);
    let genders: HashSet<String> = network.nodes.iter().filter_map(gender).collect();
    let (mut inferred, mut unread) = (0, None);
    for node in &network.nodes {
        let (entity, refused) = (world.entity(&node.id)?, |cause| Error::engine(node.line, cause));
        let mut pronouns = node.pronouns.as_deref();
        if let Some(word) =
            gender(node).filter(|_| pronouns.is_none() && node.sort.is_none_or(|sort| sort == Sort::Character))
        {
            pronouns = pronouns_for(&word, &genders);
            inferred += usize::from(pronouns.is_some());
            unread = unread.or(pronouns.is_none().then_some((word, node.line)));
        }
        for (key, text) in [("class", node.class.as_deref()), ("pronouns", pronouns)] {
            if let Some(text) = text {
                set(world, ledger, entity, key, text.into()).map_err(refused)?;
            }
        }
        for (key, datum) in node.attributes.iter().filter(|(key, _)| *key != RETIRED || !is_retired(node)) {
            let value =
                if key == AT { names.meant(world, &datum.text, node.line)?.as_str().into() } else { datum.value() };
            // Content may declare as text what looks like a number.
            if let Err(cause) = set(world, ledger, entity, key, value) {
                set(world, ledger, entity, key, datum.text.as_str().into()).map_err(|_| refused(cause))?;
            }
        }
    }
    if inferred > 0 {
        network
            .assumptions
            .push(format!("Pronouns ({inferred}) were set by the column of gender; a `Pronouns` column overrules it."));
    }
    if let Some((word, line)) = unread {
        network.assumptions.push(format!(
            "A gender such as {} on line {line} is not understood, and sets no pronouns.",
            excerpt(&word)
        ));
    }
    Ok(())
}

fn gender(node: &Node) -> Option<String> {
    node.attributes.get("gender").or(node.attributes.get("sex")).map(|datum| fold(&datum.text))
}

/// `all` are the words in its column. Beside `H` for *hombre*, `M` is *mujer*.
fn pronouns_for(gender: &str, all: &HashSet<String>) -> Option<&'static str> {
    match gender.split('/').next()?.trim() {
        "m" if all.contains("h") => Some("she"),
        "female" | "f" | "w" | "woman" | "girl" | "feminine" | "she" | "mujer" | "femenino" | "femme" | "weiblich"
        | "♀" => Some("she"),
        "male" | "m" | "h" | "man" | "boy" | "masculine" | "he" | "hombre" | "masculino" | "homme" | "männlich"
        | "♂" => Some("he"),
        "nonbinary" | "non-binary" | "non binary" | "nb" | "x" | "other" | "they" => Some("they"),
        _ => None,
    }
}

pub(super) fn retire(world: &mut World, nodes: &[Node], ledger: &mut Ledger) -> Result<(), Error> {
    for node in nodes.iter().filter(|node| is_retired(node)) {
        let entity = world.entity(&node.id)?;
        ledger.retired.push(entity);
        if !world.profile(entity)?.retired {
            world.retire(entity).map_err(|cause| Error::engine(node.line, cause))?;
        }
    }
    Ok(())
}

fn is_retired(node: &Node) -> bool {
    let says_so = |text: &str| text.eq_ignore_ascii_case("yes");
    node.attributes.get(RETIRED).is_some_and(|datum| datum.value() == Value::Flag(true) || says_so(&datum.text))
}

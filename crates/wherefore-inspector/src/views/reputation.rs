//! How a group's members regard others, and how other groups regard it.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use wherefore::{Entity, Result, Sort, World};

use super::{MOST_SCANNED, is, mention, reasons, rounded};
use crate::reply::Reply;

/// Those of whom a reputation is reckoned. Each costs an opinion for every member.
const MOST_WEIGHED: usize = 60;
/// Those tied to the group who are asked whom they regard.
const MOST_ASKED: usize = 200;
const MOST_GROUPS: usize = 24;

/// `of` is the entity whose reputation is opened. Without one, it is the weightiest.
pub(super) fn reputations(world: &World, group: Entity, of: Option<&str>) -> Reply {
    let candidates = candidates(world, group)?;
    let held =
        ranked(candidates.iter().take(MOST_WEIGHED).map(|subject| (*subject, world.reputation(*subject, group))))?;
    let others = world.entities().take(MOST_SCANNED).filter(|other| *other != group && is(world, *other, Sort::Group));
    let abroad = ranked(others.take(MOST_GROUPS).map(|other| (other, world.reputation(group, other))))?;
    let opened = of.and_then(|id| world.entity_by_id(id)).or(held.first().map(|(subject, _)| *subject));
    let explained = |subject| -> Result<Value> {
        let reputation = world.explain_reputation(subject, group)?;
        let reasons = reasons::listed(world, None, &reputation.reasons);
        Ok(json!({ "target": mention(world, subject), "value": rounded(reputation.value), "reasons": reasons }))
    };
    let rows = |ranked: &[(Entity, f32)]| -> Vec<Value> {
        ranked
            .iter()
            .map(|(entity, value)| json!({ "target": mention(world, *entity), "value": rounded(*value) }))
            .collect()
    };
    Ok(json!({
        "group": mention(world, group), "held": rows(&held), "more": candidates.len() > MOST_WEIGHED,
        "abroad": rows(&abroad), "opened": opened.map(explained).transpose()?,
    }))
}

/// Those about whom its members feel most, first.
fn candidates(world: &World, group: Entity) -> Result<Vec<Entity>> {
    let mut asked = vec![group];
    let mut next = 0;
    // The members of the groups within it count too.
    while let Some(&within) = asked.get(next).filter(|_| asked.len() < MOST_ASKED) {
        if is(world, within, Sort::Group) {
            let tied: Vec<Entity> = world.holders(within)?.iter().take(MOST_ASKED).copied().collect();
            asked.extend(tied.into_iter().filter(|holder| !asked.contains(holder)).collect::<Vec<_>>());
        }
        next += 1;
    }
    let mut weights = BTreeMap::<Entity, f32>::new();
    for holder in asked {
        for target in world.regarded(holder)?.into_iter().take(MOST_ASKED) {
            *weights.entry(target).or_default() += world.opinion(holder, target)?.abs();
        }
    }
    weights.remove(&group);
    let mut candidates: Vec<(Entity, f32)> = weights.into_iter().collect();
    candidates.sort_by(|one, other| other.1.total_cmp(&one.1));
    Ok(candidates.into_iter().map(|(entity, _)| entity).collect())
}

/// Weightiest first, without those at 0.
fn ranked(values: impl Iterator<Item = (Entity, Result<f32>)>) -> Result<Vec<(Entity, f32)>> {
    let mut ranked = values.map(|(entity, value)| Ok((entity, value?))).collect::<Result<Vec<_>>>()?;
    ranked.retain(|(_, value)| *value != 0.0);
    ranked.sort_by(|one, other| other.1.abs().total_cmp(&one.1.abs()));
    Ok(ranked)
}

//! Reading the cast, relations and opinions.

use serde_json::{Value, json};
use wherefore::{Entity, Reason, Relation, World};

use crate::json::{self, capitalised, id, name, number};
use crate::reply::{Reply, Result};

pub(super) fn cast(world: &World) -> Reply {
    let profiles = || world.entities().filter_map(|entity| world.profile(entity).ok());
    let line = |profile: wherefore::Profile<'_>| {
        format!(
            "{:<10} {:<20} {}{}",
            profile.sort.name(),
            profile.id,
            profile.name,
            if profile.retired { " (retired)" } else { "" }
        )
    };
    Reply::listing(profiles().map(line), "There is nobody yet.")
        .with("entities", profiles().map(|profile| profile.id).collect::<Value>())
}

pub(super) fn show(world: &World, entity: Entity) -> Result<Reply> {
    let (profile, relations) = (world.profile(entity)?, world.relations_of(entity)?);
    let retired = if profile.retired { ", retired" } else { "" };
    let heading =
        format!("{} ({}, {}{retired})", capitalised(profile.name), profile.sort.name(), profile.pronouns.name());
    let keys = [("class", profile.class), ("at", profile.place.map(|place| id(world, place)))];
    let keys = keys.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}", value?)));
    let attributes = world.attributes(entity)?.map(|(key, value)| format!("{key} = {value}"));
    let lines = std::iter::once(heading)
        .chain(keys)
        .chain(attributes)
        .chain(relations.iter().map(|relation| describe(world, relation)));
    Ok(Reply::listing(lines, "")
        .with("id", profile.id)
        .with("name", profile.name)
        .with("sort", profile.sort.name())
        .with("pronouns", profile.pronouns.name())
        .with("class", profile.class)
        .with("at", json::maybe_id(world, profile.place))
        .with("retired", profile.retired)
        .with(
            "attributes",
            world.attributes(entity)?.map(|(key, value)| (key, json::attribute(value))).collect::<Value>(),
        )
        .with("relations", relations.iter().map(|relation| fields(world, relation)).collect::<Value>()))
}

fn describe(world: &World, relation: &Relation) -> String {
    let (holder, target) = (id(world, relation.holder), id(world, relation.target));
    let (from, to) = if relation.reverse { (target, holder) } else { (holder, target) };
    let mut parts = vec![format!("strength {:.2}", relation.strength), format!("polarity {:+.2}", relation.polarity)];
    let marks = [
        (!relation.full, "one-sided"),
        (!relation.valid, "ended"),
        (relation.secret, "secret"),
        (relation.pinned, "pinned"),
    ];
    parts.extend(marks.into_iter().filter(|(is, _)| *is).map(|(_, mark)| mark.to_owned()));
    parts.extend((!relation.origin.is_empty()).then(|| format!("origin \"{}\"", relation.origin)));
    parts.extend(relation.attributes.iter().map(|(key, value)| format!("{key} {value}")));
    let mut kinds: Vec<&str> =
        relation.history.iter().map(|past| past.kind.as_str()).filter(|kind| *kind != relation.kind).collect();
    kinds.dedup();
    parts.extend((!kinds.is_empty()).then(|| format!("was {}", kinds.join(", then "))));
    format!("{from} {} {to}: {}", relation.kind, parts.join(", "))
}

fn fields(world: &World, relation: &Relation) -> Value {
    json!({
        "kind": relation.kind,
        "target": id(world, relation.target),
        "reverse": relation.reverse,
        "full": relation.full,
        "valid": relation.valid,
        "secret": relation.secret,
        "pinned": relation.pinned,
        "strength": number(relation.strength),
        "polarity": number(relation.polarity),
        "origin": relation.origin,
        "regularity": number(relation.regularity),
        "since": relation.since,
        "history": relation.history,
        "attributes": relation.attributes.iter().map(|(key, value)| (key.clone(), json::attribute(value))).collect::<Value>(),
    })
}

pub(super) fn relation(world: &World, holder: Entity, target: Entity) -> Result<Reply> {
    let (aware, unaware): (Vec<_>, Vec<_>) =
        world.relations(holder, target)?.into_iter().partition(|relation| relation.aware);
    let none = format!("{} has no relation to {}.", capitalised(name(world, holder)), name(world, target));
    let listed = |relations: &[Relation]| relations.iter().map(|relation| fields(world, relation)).collect::<Value>();
    Ok(Reply::listing(aware.iter().map(|relation| describe(world, relation)), &none)
        .with("relations", listed(&aware))
        .with("unaware", listed(&unaware)))
}

pub(super) fn reason_lines(reasons: &[Reason]) -> impl Iterator<Item = String> {
    let (shown, faint): (Vec<_>, Vec<_>) =
        reasons.iter().enumerate().partition(|(rank, reason)| *rank < 3 || reason.amount.abs() >= 0.005);
    let rest = (!faint.is_empty()).then(|| {
        format!(
            "  {:+.2}  Fainter reasons: {}.",
            faint.iter().map(|(_, reason)| reason.amount).sum::<f32>(),
            faint.len()
        )
    });
    shown.into_iter().map(|(_, reason)| format!("  {:+.2}  {}", reason.amount, reason.text)).chain(rest)
}

pub(super) fn opinion(world: &World, holder: Entity, target: Entity) -> Result<Reply> {
    let opinion = world.explain(holder, target)?;
    let heading =
        format!("{}'s opinion of {}: {:+.2}", capitalised(name(world, holder)), name(world, target), opinion.value);
    Ok(Reply::listing(std::iter::once(heading).chain(reason_lines(&opinion.reasons)), "")
        .with("value", number(opinion.value))
        .with("reasons", json::reasons(world, &opinion.reasons)))
}

pub(super) fn reputation(world: &World, subject: Entity, group: Entity) -> Result<Reply> {
    let reputation = world.explain_reputation(subject, group)?;
    let heading = format!(
        "{}'s reputation with {}: {:+.2}",
        capitalised(name(world, subject)),
        name(world, group),
        reputation.value
    );
    Ok(Reply::listing(std::iter::once(heading).chain(reason_lines(&reputation.reasons)), "")
        .with("value", number(reputation.value))
        .with("reasons", json::reasons(world, &reputation.reasons)))
}

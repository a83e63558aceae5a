//! Reading who knows what.

use serde_json::{Value, json};
use wherefore::{Entity, Knowledge, News, World};

use crate::json::{self, capitalised, name, number};
use crate::reply::{Reply, Result};

fn describe(world: &World, held: &Knowledge) -> Result<String> {
    let stance = match held {
        Knowledge { believed: true, .. } => format!("believes, at {:.2}", held.certainty),
        Knowledge { disbelieved: true, .. } => "disbelieves".to_owned(),
        Knowledge { lying: true, .. } => "lies".to_owned(),
        _ => "has heard but doubts".to_owned(),
    };
    let tellers: Vec<&str> = held.via.iter().map(|teller| name(world, *teller)).collect();
    let via = if tellers.is_empty() { String::new() } else { format!(" (from {})", tellers.join(", from ")) };
    Ok(format!("{} {stance}{via}: {}", capitalised(name(world, held.holder)), world.rumour(held.news)?.text))
}

fn fields(world: &World, held: &Knowledge) -> Value {
    json!({
        "knows": held.believed,
        "certainty": number(if held.believed { held.certainty } else { 0.0 }),
        "via": json::ids(world, &held.via),
        "roles": json::roles(world, &held.roles),
        "source": held.source,
        "disbelieves": held.disbelieved,
        "lying": held.lying,
        "secret": held.secret,
    })
}

/// Adds the fields of the object `more` to the object `base`.
fn extended(mut base: Value, more: Value) -> Value {
    if let (Some(base), Value::Object(more)) = (base.as_object_mut(), more) {
        base.extend(more);
    }
    base
}

pub(super) fn knows(world: &World, knower: Entity, news: News) -> Result<Reply> {
    let (text, fields) = match world.knowledge(knower, news)? {
        Some(held) => (describe(world, &held)?, fields(world, &held)),
        None => (
            format!("{} has not heard of it.", capitalised(name(world, knower))),
            json!({ "knows": false, "certainty": 0.0, "via": [], "roles": {}, "disbelieves": false }),
        ),
    };
    Ok(fields
        .as_object()
        .into_iter()
        .flatten()
        .fold(Reply::new(text), |reply, (key, value)| reply.with(key, value.clone())))
}

pub(super) fn rumour(world: &World, news: News) -> Result<Reply> {
    let (rumour, spread) = (world.rumour(news)?, world.spread(news)?);
    let heading = format!("{} {}", rumour.text, if rumour.real { "That is true." } else { "That is false." });
    let lines = std::iter::once(Ok(heading))
        .chain(spread.iter().map(|held| describe(world, held)))
        .collect::<Result<Vec<_>>>()?;
    let holders =
        spread.iter().map(|held| extended(json!({ "holder": json::id(world, held.holder) }), fields(world, held)));
    Ok(Reply::listing(lines, "").with("real", rumour.real).with("holders", holders.collect::<Value>()))
}

pub(super) fn thoughts(world: &World, thinker: Entity) -> Result<Reply> {
    let thoughts = world.thoughts(thinker)?;
    let listed = thoughts.iter().map(|thought| {
        let own = json!({
            "about": json::subject(world, thought.subject),
            "text": thought.text,
            "salience": number(thought.salience),
            "group": json::maybe_id(world, thought.group),
        });
        match &thought.knowledge {
            Some(held) => extended(own, fields(world, held)),
            None => own,
        }
    });
    let lines = thoughts.iter().map(|thought| format!("{:.2}  {}", thought.salience, thought.text));
    Ok(Reply::listing(lines, "Nothing is on their mind.").with("thoughts", listed.collect::<Value>()))
}

//! Reading who knows what.

use serde_json::{Value, json};
use wherefore::Question;
use wherefore::syntax::Statement;
use wherefore::{Drift, Entity, JournalEntry, Knowledge, News, World};

use super::{Context, catalogue};
use crate::help::misused;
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
        .chain(spread.iter().map(|held| Ok(describe(world, held)? + &change(world, held))))
        .collect::<Result<Vec<_>>>()?;
    let holder = |held: &Knowledge| {
        let version = json!({
        "news": format!("@{}", held.news.to_bits()),
        "kind": held.kind,
        "scale": number(held.scale),
        "changed_by": json::maybe_id(world, held.changed_by),
        "change": held.drift,
        });
        extended(extended(json!({ "holder": json::id(world, held.holder) }), fields(world, held)), version)
    };
    Ok(Reply::listing(lines, "")
        .with("real", rumour.real)
        .with("holders", spread.iter().map(holder).collect::<Value>()))
}

/// Who changed a version and how, with the number by which commands can name it. Empty if nobody did.
fn change(world: &World, held: &Knowledge) -> String {
    let Some((teller, drift)) = held.changed_by.zip(held.drift) else { return String::new() };
    let how = match drift {
        Drift::Grew => format!("made it bigger, to a scale of {}", held.scale),
        Drift::Blurred => "left someone out".to_owned(),
        Drift::Blamed => "put it on another".to_owned(),
        _ => "made it worse".to_owned(),
    };
    format!(" [@{}: {} {how}]", held.news.to_bits(), name(world, teller))
}

pub(super) fn journal(world: &World, keeper: Entity, about: Option<Entity>) -> Result<Reply> {
    let entries = world.journal(keeper, about)?;
    let line = |entry: &JournalEntry| {
        let mark = if entry.stands { "" } else { " (no longer believed)" };
        format!("{}  {}{mark}  [{}]", capitalised(&entry.time.to_string()), entry.text, json::label(world, entry.news))
    };
    let fields = |entry: &JournalEntry| {
        json!({
        "time": entry.time,
        "text": entry.text,
        "source": entry.source,
        "teller": json::maybe_id(world, entry.teller),
        "news": json::label(world, entry.news),
        "certainty": number(entry.certainty),
        "correction": entry.correction,
        "stands": entry.stands,
        })
    };
    Ok(Reply::listing(entries.iter().map(line), "Nothing has been learned.")
        .with("entries", entries.iter().map(fields).collect::<Value>()))
}

pub(super) fn confront(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    statement.follow(catalogue::find("confront").map_or("", catalogue::Command::usage))?;
    let (accused, news) = (context.first(statement)?, context.news(&statement.words[1])?);
    let by = context.asker(statement)?.ok_or_else(|| misused("confront"))?;
    let outcome = context.world.confront(accused, news, by)?;
    (context.conversation.addressee, context.conversation.asker) = (Some(accused), Some(by));
    let world = &*context.world;
    context.conversation.context = world.context(accused, &Question::about(news));
    Ok(Reply::new(outcome.text)
        .spoken_by(world.title(accused)?)
        .with("admits", outcome.admits)
        .with("speaker", json::id(world, accused))
        .with("lines", outcome.lines.iter().map(|line| json::line(world, line)).collect::<Value>())
        .with("score", number(outcome.score))
        .with("reasons", json::reasons(world, &outcome.reasons)))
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

//! The commands that rules can run too, with a word on what came of each; and the passing of time.

use std::time::Duration;

use serde_json::{Value, json};
use wherefore::syntax::{Statement, Word, parse_duration};
use wherefore::{Entity, News, Outcome, World};

use super::{Context, dealings, knowledge, plans};
use crate::json::{self, capitalised, name};
use crate::reply::{Reply, Result};

pub(super) fn perform(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    match statement.verb.as_str() {
        "confront" => return knowledge::confront(context, statement),
        "request" => return dealings::request(context, statement),
        _ => {}
    }
    let outcome = context.world.perform(statement)?;
    let named: Vec<Entity> =
        statement.words.iter().filter_map(|word| context.world.entity_by_id(&word.text())).collect();
    let world = &*context.world;
    let mut reply = match (statement.verb.as_str(), named.as_slice(), outcome.news) {
        ("goal" | "force" | "abandon", [planner, ..], _) => return plans::next(context, *planner),
        ("event", _, None) => Reply::new("The content's filter turned it away.").with("filtered", true),
        ("event" | "lie" | "promise" | "agree" | "refuse", _, Some(news)) => {
            let text = in_words(world, news);
            Reply::new(if statement.verb == "lie" { format!("The lie: {text}") } else { text })
        }
        ("tell" | "talk", [one, other, ..], _) => told(world, &outcome, [*one, *other]),
        _ => Reply::new(""),
    };
    if let Some(entity) = outcome.entity {
        reply = reply.with("entity", json::id(world, entity));
    }
    if let Some(news) = outcome.news {
        reply = reply.with("news", json::label(world, news));
    }
    Ok(reply)
}

/// The rules that a command sets off can crowd its news out of every mind before the command returns.
fn in_words(world: &World, news: News) -> String {
    world.rumour(news).map_or("Something that is already forgotten.".to_owned(), |rumour| rumour.text)
}

fn told(world: &World, outcome: &Outcome, pair: [Entity; 2]) -> Reply {
    let (mut lines, mut told) = (Vec::new(), Vec::new());
    for (teller, news) in &outcome.told {
        let listener = pair[usize::from(pair[0] == *teller)];
        let text = in_words(world, *news);
        let is_correction = world.knowledge(*teller, *news).is_ok_and(|held| held.is_some_and(|held| held.disbelieved));
        let how = if is_correction { " that it is untrue" } else { "" };
        lines.push(format!("{} hears from {}{how}: {text}", capitalised(name(world, listener)), name(world, *teller)));
        told.push(json!({ "teller": json::id(world, *teller), "news": json::label(world, *news) }));
    }
    Reply::listing(lines, "Nothing new is taken in.").with("told", Value::from(told))
}

pub(super) fn wait(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    let mut elapsed = parse_duration(&statement.words.iter().map(Word::text).collect::<String>())?;
    while !context.world.advance_within(elapsed, context.settings.budget.unwrap_or(u64::MAX))? {
        elapsed = Duration::ZERO;
    }
    let now = context.world.now();
    Ok(Reply::new(format!("It is {now}.")).with("time", now.milliseconds()))
}

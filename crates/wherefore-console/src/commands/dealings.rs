//! Requests and promises.

use serde_json::{Value, json};
use wherefore::syntax::{Statement, Word, parse_duration};
use wherefore::{Asking, Dealing, DealingStatus, Entity, Question, RequestDefinition, Willingness, World};

use super::relations::reason_lines;
use super::{Context, catalogue};
use crate::help::misused;
use crate::json::{self, capitalised, name, number};
use crate::reply::{Reply, Result};

fn definition(context: &Context<'_>, statement: &Statement) -> Result<RequestDefinition> {
    let (world, asked) = (&*context.world, context.first(statement)?);
    let by = context.asker(statement)?.ok_or_else(|| misused(&statement.verb))?;
    let mut request = RequestDefinition::new(asked, &world.action(statement.words[1].typed())?, by);
    if let Some(offer) = statement.option("offer") {
        request = request.offer(&world.action(offer.typed())?);
    }
    if let Some(threat) = statement.option("threat") {
        request = request.threat(context.news(threat)?);
    }
    if let Some(within) = statement.option("within") {
        request = request.within(parse_duration(&within.text())?);
    }
    Ok(statement.option("as").map(Word::text).into_iter().fold(request, |request, label| request.label(&label)))
}

fn with_willingness(reply: Reply, world: &World, weighed: &Willingness) -> Reply {
    reply
        .with("agrees", weighed.agrees)
        .with("score", number(weighed.score))
        .with("reasons", json::reasons(world, &weighed.reasons))
}

pub(super) fn would(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    let weighed = context.world.would(&definition(context, statement)?)?;
    let verdict = format!("{}: {:+.3}", if weighed.agrees { "Yes" } else { "No" }, weighed.score);
    let lines = std::iter::once(verdict).chain(reason_lines(&weighed.reasons));
    Ok(with_willingness(Reply::listing(lines, ""), context.world, &weighed))
}

pub(super) fn request(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    statement.follow(catalogue::find("request").map_or("", catalogue::Command::usage))?;
    let (asked, by) = (context.first(statement)?, context.asker(statement)?);
    let response = context.world.request(&definition(context, statement)?)?;
    let world = &*context.world;
    let reply = match &response.willingness {
        Some(weighed) => {
            (context.conversation.addressee, context.conversation.asker) = (Some(asked), by);
            context.conversation.context =
                world.context(asked, &Question::of_action(Asking::Will, world.action(statement.words[1].typed())?));
            with_willingness(Reply::new(response.text).spoken_by(world.title(asked)?), world, weighed)
        }
        None => Reply::new(format!("{} is to answer, with `agree` or `refuse`.", world.title(asked)?))
            .with("agrees", Value::Null),
    };
    Ok(reply
        .with("news", json::label(world, response.news))
        .with("lines", response.lines.iter().map(|line| json::line(world, line)).collect::<Value>()))
}

/// `parties` is who it is by and to: a promise is the giver's, and a request the taker's.
fn row(world: &World, dealing: &Dealing, parties: [Entity; 2]) -> Value {
    json!({
        "by": json::id(world, parties[0]),
        "to": json::id(world, parties[1]),
        "action": world.write_action(&dealing.action),
        "due": dealing.due.map(|due| due.milliseconds()),
        "status": dealing.status,
        "offer": dealing.offer.as_ref().map(|offer| world.write_action(offer)),
        "threat": dealing.threat.map(|threat| json::label(world, threat)),
        "news": json::label(world, dealing.news),
        "text": dealing.text,
    })
}

pub(super) fn promises(world: &World, party: Entity) -> Result<Reply> {
    let promises = world.promises(party)?;
    let line = |promise: &Dealing| match promise.due.filter(|_| promise.status == DealingStatus::Open) {
        Some(due) => format!("{} [open until {due}]", promise.text),
        None => format!("{} [{}]", promise.text, json::word(promise.status)),
    };
    let rows: Value = promises.iter().map(|promise| row(world, promise, [promise.giver, promise.taker])).collect();
    Ok(Reply::listing(promises.iter().map(line), "There are no promises.").with("promises", rows))
}

pub(super) fn requests(world: &World, party: Entity) -> Result<Reply> {
    let requests = world.requests(party)?;
    let line = |asked: &Dealing| {
        format!("{} to {}: {}", capitalised(name(world, asked.taker)), name(world, asked.giver), asked.text)
    };
    let rows: Value = requests.iter().map(|asked| row(world, asked, [asked.taker, asked.giver])).collect();
    Ok(Reply::listing(requests.iter().map(line), "Nothing is being asked.").with("requests", rows))
}

pub(super) fn favours(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    let (world, by) = (&*context.world, context.asker(statement)?.ok_or_else(|| misused("favours"))?);
    let favours = world.favours(context.first(statement)?, by)?;
    let lines = favours.iter().map(|favour| format!("{}: {}", world.write_action(&favour.action), favour.text));
    let rows =
        favours.iter().map(|favour| json!({ "action": world.write_action(&favour.action), "text": favour.text }));
    Ok(Reply::listing(lines, "There is nothing to ask for.").with("favours", rows.collect::<Value>()))
}

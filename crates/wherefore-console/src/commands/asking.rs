//! Questions, in the console's own form and as a player types them.

use serde_json::{Value, json};
use wherefore::syntax::{Statement, Word};
use wherefore::{Answer, Entity, Exchange, Question, World};

use super::Context;
use crate::addressing::{address, called, is_question, name_before_question};
use crate::help::misused;
use crate::json::{self, name};
use crate::reply::{Error, Reply, Result};

/// These go on with a pattern or a condition, which is read whole.
const OF_NEWS: [&str; 7] = ["whether", "who", "when", "where", "source", "why-did", "why_did"];

/// Who is asked, by whom, and what.
fn read(context: &Context<'_>, line: &str, usage: &str) -> Result<(Entity, Option<Entity>, Question)> {
    let statement = Statement::parse(line)?.ok_or_else(|| misused("ask"))?;
    let is_of_news = statement.words.get(1).is_some_and(|word| OF_NEWS.contains(&word.typed().to_lowercase().as_str()));
    if !is_of_news {
        statement.follow(usage)?;
    }
    let (world, by) = (&*context.world, context.asker(&statement)?);
    let speaker = context.first(&statement).or_else(|error| called(world, &statement.words[0].text()).ok_or(error))?;
    let words: Vec<&str> = statement.words[1..].iter().map(Word::typed).collect();
    let keys =
        statement.options.iter().filter(|(key, _)| key != "by").map(|(key, word)| format!(" {key}={}", word.typed()));
    let typed = match line.split_once(&format!(" {} ", words[0])).filter(|_| is_of_news) {
        // `a.coin==3` would be taken for a key, so the words are kept as they came.
        Some((_, rest)) => format!(
            "{} {}",
            words[0],
            statement.option("by").map_or(rest.to_owned(), |by| rest.replacen(&format!("by={}", by.typed()), "", 1))
        ),
        None => words.join(" ") + &keys.collect::<String>(),
    };
    let question = world.question(&typed).and_then(|question| {
        if is_of_news { world.ask(speaker, &question, by).map(|_| question) } else { Ok(question) }
    });
    // Two words without a question mark are the console's own form, whose mistakes deserve its own errors.
    let is_plain = (words.len() > 2
        || typed.trim_end_matches(['"', '”']).ends_with('?')
        || statement.words[1].text().contains(' '))
        && !(is_of_news && typed.contains(['(', '<', '>']));
    let question = match question {
        Err(error) if is_plain => {
            let understood = world.say(speaker, &words.join(" "), by, &context.conversation.context)?.understood;
            understood.ok_or_else(|| {
                if ["about", "whether"].contains(&words[0]) { error.into() } else { not_understood(world, speaker) }
            })?
        }
        question => question?,
    };
    Ok((speaker, by, question))
}

fn not_understood(world: &World, speaker: Entity) -> Error {
    Error::refused(format!(
        "that is no question that {} understands; `questions {}` lists some",
        name(world, speaker),
        json::id(world, speaker)
    ))
}

pub(super) fn ask(context: &mut Context<'_>, line: &str, usage: &str) -> Result<Reply> {
    let (speaker, by, question) = read(context, line, usage)?;
    let answer = context.world.ask(speaker, &question, by)?;
    reply(context, speaker, by, Some(&question), answer)
}

pub(super) fn hear(context: &mut Context<'_>, line: &str, usage: &str) -> Result<Reply> {
    let (speaker, by, question) = read(context, line, usage)?;
    let answer = context.world.hear(speaker, &question, by.ok_or_else(|| misused("hear"))?)?;
    reply(context, speaker, by, Some(&question), answer)
}

pub(super) fn say(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    let (speaker, by) = (context.first(statement)?, context.asker(statement)?);
    let text: Vec<String> = statement.words[1..].iter().map(Word::text).collect();
    let before = statement.option("context").map_or_else(|| context.conversation.context.clone(), Word::text);
    let exchange = context.world.say(speaker, &text.join(" "), by, &before)?;
    exchanged(context, speaker, by, exchange)
}

/// A line that is no command. `None` if it is not meant for a character either.
pub(super) fn plain(context: &mut Context<'_>, line: &str) -> Option<Result<Reply>> {
    let world = &*context.world;
    let (named, text) = address(world, line);
    let is_meant = named.is_some() || is_question(text);
    // "Doctor Vance, why…" must not be answered by someone else.
    if let Some(name) = name_before_question(line).filter(|_| named.is_none()) {
        return Some(Err(Error::refused(format!(
            "nobody, or more than one, is called `{}`; `show` lists the cast",
            name.chars().take(80).collect::<String>()
        ))));
    }
    let is_there = |entity: &Entity| world.profile(*entity).is_ok_and(|profile| !profile.retired);
    let speaker = named
        .or(context.conversation.addressee.filter(is_there))
        .or_else(|| world.entities().find(|entity| world.next(*entity).is_ok_and(|wanted| wanted.is_some())));
    let by = world
        .entity_by_id("player")
        .or(context.conversation.asker.filter(is_there))
        .filter(|asker| Some(*asker) != speaker);
    let exchange = speaker.map(|speaker| (speaker, world.say(speaker, text, by, &context.conversation.context)));
    let is_followed = matches!(&exchange, Some((_, Ok(exchange))) if exchange.suggestions.is_empty());
    match exchange {
        // A mistyped command is still an error, but "go on" and "thanks" are not.
        _ if !is_meant && (!is_followed || text.contains('=') || world.entity_by_id(text).is_some()) => None,
        None => Some(Err(Error::refused("say whom you are asking, as in: NAME, what are you doing?"))),
        Some((speaker, exchange)) => {
            Some(exchange.map_err(Error::from).and_then(|exchange| exchanged(context, speaker, by, exchange)))
        }
    }
}

fn exchanged(context: &mut Context<'_>, speaker: Entity, by: Option<Entity>, exchange: Exchange) -> Result<Reply> {
    let reply = reply(context, speaker, by, exchange.understood.as_ref(), exchange.answer)?;
    context.conversation.context.clone_from(&exchange.context);
    let world = &*context.world;
    Ok(reply
        .with("understood", exchange.understood.map(|question| world.write_question(&question)))
        .with("suggestions", exchange.suggestions.iter().map(|prompt| json::prompt(world, prompt)).collect::<Value>())
        .with("context", exchange.context))
}

fn reply(
    context: &mut Context<'_>,
    speaker: Entity,
    by: Option<Entity>,
    question: Option<&Question>,
    answer: Answer,
) -> Result<Reply> {
    let world = &*context.world;
    (context.conversation.addressee, context.conversation.asker) = (Some(speaker), by);
    if let Some(question) = question {
        context.conversation.context = world.context(speaker, question);
    }
    let plans = if answer.node.is_some() { world.plans(speaker)? } else { Vec::new() };
    let action = |node: usize| Some(world.write_action(&plans.get(answer.node?.0)?.nodes.get(node)?.action));
    let meaning = json!({
        "speaker": json::id(world, speaker),
        "question": question.map(|question| world.write_question(question)),
        "lines": answer.lines.iter().map(|line| json::line(world, line)).collect::<Value>(),
        "verdict": answer.verdict,
        "node": answer.node.map(|(_, node)| node),
        "action": answer.node.and_then(|(_, node)| action(node)),
        "mentions": answer.mentions.iter().map(|node| action(*node)).collect::<Value>(),
        "revealed": answer.revealed.iter().map(|news| json::label(world, *news)).collect::<Value>(),
        "withheld": answer.withheld,
        "next": answer.next.as_ref().map(|next| world.write_question(next)),
        "teller": json::maybe_id(world, answer.teller),
        "more": answer.more,
    });
    Ok(Reply::new(answer.text).spoken_by(world.title(speaker)?).with("answer", meaning))
}

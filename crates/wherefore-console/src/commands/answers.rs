//! Everything that a character says: answers, reactions and quests.

use serde_json::{Value, json};
use wherefore::syntax::{Statement, Word};
use wherefore::{Entity, Offer, Question, World};

use super::Context;
use crate::help::misused;
use crate::json::{self, name};
use crate::plain_questions::{address, called, follow_up, is_question, understand};
use crate::reply::{Error, Reply, Result};
use crate::settings::Thread;

pub(super) fn ask(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    let by = context.asker(statement)?;
    let speaker =
        context.first(statement).or_else(|error| called(context.world, &statement.words[0].text()).ok_or(error))?;
    let words: Vec<&str> = statement.words[1..].iter().map(Word::typed).collect();
    let keys =
        statement.options.iter().filter(|(key, _)| key != "by").map(|(key, word)| format!(" {key}={}", word.typed()));
    let typed = words.join(" ") + &keys.collect::<String>();
    // Two words without a question mark are the console's own form, whose mistakes deserve its own errors.
    let is_plain =
        words.len() > 2 || typed.trim_end_matches(['"', '”']).ends_with('?') || statement.words[1].text().contains(' ');
    let question = match context.world.question(&typed) {
        Err(error) if is_plain => understand(context.world, speaker, by, &typed)
            .ok_or_else(|| if words[0] == "about" { error.into() } else { not_understood(context.world, speaker) })?,
        parsed => parsed?,
    };
    answer(context, speaker, &question, by)
}

fn not_understood(world: &World, speaker: Entity) -> Error {
    Error::refused(format!(
        "that is no question that {} understands; `questions {}` lists some",
        name(world, speaker),
        json::id(world, speaker)
    ))
}

/// A line that is no command. `None` if it is no question either.
pub(super) fn plain(context: &mut Context<'_>, line: &str) -> Option<Result<Reply>> {
    let world = &*context.world;
    let (named, text) = address(world, line);
    if !is_question(text) {
        return None;
    }
    // "Doctor Vance, why…" must not be answered by someone else.
    let (opening, rest) = line.split_once([',', ':']).unwrap_or_default();
    if named.is_none()
        && is_question(rest.trim().trim_end_matches('?'))
        && !is_question(opening)
        && opening.starts_with(char::is_uppercase)
    {
        return Some(Err(Error::refused(format!(
            "nobody, or more than one, is called `{}`; `show` lists the cast",
            opening.chars().take(80).collect::<String>()
        ))));
    }
    let is_there = |entity: &Entity| world.profile(*entity).is_ok_and(|profile| !profile.retired);
    let speaker = named
        .or(context.conversation.addressee.filter(is_there))
        .or_else(|| world.entities().find(|entity| world.next(*entity).is_ok_and(|wanted| wanted.is_some())));
    let Some(speaker) = speaker else {
        return Some(Err(Error::refused("say whom you are asking, as in: NAME, what are you doing?")));
    };
    let by =
        world.entity_by_id("player").or(context.conversation.asker.filter(is_there)).filter(|asker| *asker != speaker);
    let thread = context
        .conversation
        .thread
        .as_ref()
        .filter(|thread| (thread.speaker, thread.revision) == (speaker, world.revision()));
    Some(match thread.and_then(|thread| follow_up(thread, text)).or_else(|| understand(world, speaker, by, text)) {
        Some(question) => answer(context, speaker, &question, by),
        None => Err(not_understood(world, speaker)),
    })
}

fn answer(context: &mut Context<'_>, speaker: Entity, question: &Question, by: Option<Entity>) -> Result<Reply> {
    let world = &*context.world;
    let answer = world.ask(speaker, question, by)?;
    (context.conversation.addressee, context.conversation.asker) = (Some(speaker), by);
    let (next, news) = (answer.next.clone(), answer.revealed.first().copied());
    context.conversation.thread = Some(Thread { speaker, revision: world.revision(), next, news });
    let plans = if answer.node.is_some() { world.plans(speaker)? } else { Vec::new() };
    let action = |node: usize| Some(world.write_action(&plans.get(answer.node?.0)?.nodes.get(node)?.action));
    let meaning = json!({
        "speaker": json::id(world, speaker),
        "question": world.write_question(question),
        "lines": answer.lines.iter().map(|line| json::line(world, line)).collect::<Value>(),
        "verdict": answer.verdict,
        "node": answer.node.map(|(_, node)| node),
        "action": answer.node.and_then(|(_, node)| action(node)),
        "mentions": answer.mentions.iter().map(|node| action(*node)).collect::<Value>(),
        "revealed": answer.revealed.iter().map(|news| json::label(world, *news)).collect::<Value>(),
        "withheld": answer.withheld,
        "next": answer.next.as_ref().map(|next| world.write_question(next)),
        "teller": json::maybe_id(world, answer.teller),
    });
    Ok(Reply::new(answer.text).spoken_by(world.title(speaker)?).with("answer", meaning))
}

pub(super) fn questions(context: &mut Context<'_>, speaker: Entity, by: Option<Entity>) -> Result<Reply> {
    let world = &*context.world;
    let prompts = world.questions(speaker, by)?;
    (context.conversation.addressee, context.conversation.asker) = (Some(speaker), by);
    let fields = prompts.iter().map(|prompt| json!({ "question": world.write_question(&prompt.question), "text": prompt.text, "line": json::line(world, &prompt.line) }));
    let lines = prompts.iter().map(|prompt| format!("{}  [{}]", prompt.text, world.write_question(&prompt.question)));
    Ok(Reply::listing(lines, "").with("questions", fields.collect::<Value>()))
}

pub(super) fn language(world: &mut World, tag: Option<&Word>) -> Result<Reply> {
    tag.map(|tag| world.set_language(&tag.text())).transpose()?;
    Ok(Reply::new(format!("The language is {}.", world.language()))
        .with("language", world.language())
        .with("languages", world.languages()))
}

pub(super) fn react(world: &World, speaker: Entity, other: Entity) -> Result<Reply> {
    Ok(match world.react(speaker, other)? {
        Some(Offer { name: reaction, line, text, bindings, .. }) => Reply::new(text)
            .spoken_by(world.title(speaker)?)
            .with("reaction", reaction)
            .with("line", line)
            .with("bindings", json::row(world, &bindings)),
        None => Reply::new("").with("reaction", Value::Null),
    })
}

pub(super) fn quests(world: &World, giver: Entity) -> Result<Reply> {
    let (open, accepted) = (world.quests(giver)?, world.accepted_quests(giver)?);
    let fields = |quests: &[Offer]| {
        quests.iter().map(|quest| json!({ "quest": quest.name, "text": quest.text, "bindings": json::row(world, &quest.bindings) })).collect::<Value>()
    };
    let lines = open.iter().map(|quest| format!("{}: {}", quest.name, quest.text));
    Ok(Reply::listing(lines, "There is no quest.").with("quests", fields(&open)).with("accepted", fields(&accepted)))
}

pub(super) fn quest(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    let (turn, giver, quest) = (&statement.words[0], context.second(statement)?, &statement.words[2]);
    let bindings = statement
        .options
        .iter()
        .map(|(variable, word)| Ok((variable.clone(), context.entity(word)?)))
        .collect::<Result<Vec<_>>>()?;
    match turn.text().to_lowercase().as_str() {
        "accept" => context.world.accept_quest(giver, &quest.text(), &bindings)?,
        "close" => context.world.close_quest(giver, &quest.text(), &bindings)?,
        _ => return Err(misused("quest")),
    }
    Ok(Reply::new(""))
}

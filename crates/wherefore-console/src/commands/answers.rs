//! What a character offers to say: its menu, its facts, its reactions and its quests.

use serde_json::{Value, json};
use wherefore::syntax::{Statement, Word};
use wherefore::{Entity, Offer, Subject, World};

use super::Context;
use crate::help::misused;
use crate::json::{self, name};
use crate::reply::{Reply, Result};

pub(super) fn questions(context: &mut Context<'_>, speaker: Entity, by: Option<Entity>) -> Result<Reply> {
    let world = &*context.world;
    let prompts = world.questions(speaker, by)?;
    (context.conversation.addressee, context.conversation.asker) = (Some(speaker), by);
    let fields = prompts.iter().map(|prompt| json::prompt(world, prompt));
    let lines = prompts.iter().map(|prompt| format!("{}  [{}]", prompt.text, world.write_question(&prompt.question)));
    Ok(Reply::listing(lines, "").with("questions", fields.collect::<Value>()))
}

pub(super) fn brief(world: &World, speaker: Entity, by: Option<Entity>) -> Result<Reply> {
    let facts = world.brief(speaker, by)?;
    let fields = facts.iter().map(|fact| {
        let subject = fact.subject.map(|subject| match subject {
            Subject::Entity(entity) => json::id(world, entity).into(),
            Subject::News(news) => Value::from(json::label(world, news)),
            _ => Value::Null,
        });
        json!({
            "kind": fact.kind,
            "text": fact.text,
            "line": json::line(world, &fact.line),
            "subject": subject,
            "news": fact.news.map(|news| json::label(world, news)),
            "source": fact.source,
            "teller": json::maybe_id(world, fact.teller),
            "certainty": fact.certainty,
        })
    });
    let lines = facts.iter().map(|fact| match fact.teller {
        Some(teller) => format!("{}  [from {}]", fact.text, name(world, teller)),
        None => fact.text.clone(),
    });
    Ok(Reply::listing(lines, "There is nothing to tell.").with("facts", fields.collect::<Value>()))
}

pub(super) fn language(world: &mut World, tag: Option<&Word>) -> Result<Reply> {
    tag.map(|tag| world.set_language(&tag.text())).transpose()?;
    Ok(Reply::new(format!("The language is {}.", world.language()))
        .with("language", world.language())
        .with("languages", world.languages()))
}

pub(super) fn react(world: &World, speaker: Entity, other: Entity) -> Result<Reply> {
    Ok(match world.react(speaker, other)? {
        Some(Offer { name: reaction, line, text, key, bindings, .. }) => Reply::new(text)
            .spoken_by(world.title(speaker)?)
            .with("reaction", reaction)
            .with("speaker", json::id(world, speaker))
            .with("line", line)
            .with("key", key)
            .with("bindings", json::row(world, &bindings)),
        None => Reply::new("").with("reaction", Value::Null),
    })
}

pub(super) fn quests(world: &World, giver: Entity) -> Result<Reply> {
    let (open, accepted) = (world.quests(giver)?, world.accepted_quests(giver)?);
    let fields = |quests: &[Offer]| {
        quests.iter().map(|quest| json!({ "quest": quest.name, "speaker": json::id(world, giver), "line": quest.line, "text": quest.text, "key": quest.key, "bindings": json::row(world, &quest.bindings) })).collect::<Value>()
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

//! A `[line]` for a writer to finish, which is said where the engine's answer was.

use serde_json::json;
use wherefore::syntax::quote;
use wherefore::{Answer, Entity, Knowledge, Section, World};

use super::{entry_name, quoted};
use crate::reply::Reply;
use crate::views::talk::Pair;

/// Pieces of news that the condition asks the speaker to believe.
const MOST_BELIEFS: usize = 2;

pub(crate) fn draft(world: &mut World, pair: &Pair, question: &str) -> Reply {
    let (speaker, by) = pair.find(world)?;
    // A line stands for the first part of an answer, and is written in English whatever it is translated into.
    let question = world.question(question)?.more(0).take(0);
    let language = world.language().to_owned();
    world.set_language("en")?;
    let answer = world.ask(speaker, &question, by);
    world.set_language(&language)?;
    let answer = answer?;

    let asked = lasting_question(world, speaker, &world.write_question(&question), &answer);
    let id = world.profile(speaker)?.id;
    let beliefs = answer.revealed.iter().filter_map(|news| world.knowledge(speaker, *news).ok()?);
    let beliefs = beliefs.filter(|held| held.believed && !held.secret).take(MOST_BELIEFS);
    let when: String = beliefs.map(|held| format!(" and knows(me, {})", pattern(world, &held))).collect();
    let (name, earlier) = free_name(world, &entry_name(&format!("{id} {asked}")));
    // It must beat any that was written for this answer before.
    let priority = if earlier > 0 { format!("priority = {earlier}\n") } else { String::new() };
    let text = format!(
        "[line.{name}]\nquestion = {}\nwhen = {}\n{priority}says = [{}]\n",
        quoted(&asked),
        quoted(&format!("me == {}{when}", quote(id))),
        // Braces would be read as a name to fill in.
        quoted(&answer.text.replace('{', "(").replace('}', ")")),
    );
    Ok(json!({ "text": text }))
}

/// The number of a node or of some news means nothing in another run, so it is put as an action or a pattern.
fn lasting_question(world: &World, speaker: Entity, written: &str, answer: &Answer) -> String {
    let (word, rest) = written.split_once(' ').unwrap_or((written, ""));
    let action = || {
        let (plan, node) = answer.node.filter(|_| rest.is_empty() || rest.starts_with("node="))?;
        Some(world.write_action(&world.plans(speaker).ok()?.get(plan)?.nodes.get(node)?.action))
    };
    let is_numbered = rest.starts_with('@') || rest.starts_with("node=");
    let news = || {
        let news = world.news(rest).ok().filter(|_| is_numbered)?;
        Some(pattern(world, &world.knowledge(speaker, news).ok()??))
    };
    match action().or_else(news) {
        Some(focus) => format!("{word} {focus}"),
        None if is_numbered => word.to_owned(),
        None => written.to_owned(),
    }
}

fn pattern(world: &World, held: &Knowledge) -> String {
    let role = |(role, filler): &(String, Option<Entity>)| {
        Some(format!("{role}={}", quote(world.profile((*filler)?).ok()?.id)))
    };
    format!("{}({})", held.kind, held.roles.iter().filter_map(role).collect::<Vec<_>>().join(", "))
}

/// `wanted`, or that with a number above all that it has had; and how many came before.
fn free_name(world: &World, wanted: &str) -> (String, u32) {
    let number = |name: &str| match name.strip_prefix(wanted)? {
        "" => Some(1),
        rest => rest.strip_prefix('_')?.parse::<u16>().ok().map(u32::from),
    };
    match world.names(Section::Lines).into_iter().filter_map(number).max() {
        Some(last) => (format!("{wanted}_{}", last + 1), last),
        None => (wanted.to_owned(), 0),
    }
}

//! A conversation with one character. It changes nothing, so the page keeps the turns.

use serde::Deserialize;
use serde_json::{Value, json};
use wherefore::{Answer, Entity, Prompt, Question, Sort, World};

use super::{grounds, is, mention};
use crate::reply::{Refusal, Reply};

/// Characters who are offered as the asker.
const MOST_ASKERS: usize = 2000;

#[derive(Deserialize)]
pub(crate) struct Pair {
    who: String,
    /// Without one, a stranger asks.
    by: Option<String>,
}

#[derive(Deserialize)]
pub(crate) struct Turn {
    #[serde(flatten)]
    pair: Pair,
    /// In place of the speaker's own.
    voice: Option<String>,
    /// As the console writes it. Without one, `text` is what a player typed.
    question: Option<String>,
    #[serde(default)]
    text: String,
    #[serde(default)]
    context: String,
}

impl Pair {
    /// The speaker and the asker.
    pub fn find(&self, world: &World) -> Result<(Entity, Option<Entity>), Refusal> {
        let speaker = world.entity(&self.who)?;
        if !is(world, speaker, Sort::Character) {
            return Err(Refusal(format!("Only characters talk, and `{}` is not one.", self.who)));
        }
        Ok((speaker, self.by.as_deref().map(|id| world.entity(id)).transpose()?))
    }
}

pub(crate) fn menu(world: &World, pair: &Pair) -> Reply {
    let (speaker, by) = pair.find(world)?;
    let askers = world.entities().filter(|entity| is(world, *entity, Sort::Character)).take(MOST_ASKERS);
    let menu = world.questions(speaker, by);
    Ok(json!({
        "who": mention(world, speaker),
        "by": mention(world, by),
        "askers": askers.map(|asker| mention(world, asker)).collect::<Vec<_>>(),
        "voice": world.attribute(speaker, "voice")?.map(ToString::to_string),
        "voices": world.voices(),
        "menu": prompts(world, menu.as_deref().unwrap_or_default()),
        "refusal": menu.as_ref().err().map(ToString::to_string),
    }))
}

fn prompts(world: &World, prompts: &[Prompt]) -> Vec<Value> {
    prompts
        .iter()
        .map(|prompt| json!({ "question": world.write_question(&prompt.question), "text": prompt.text }))
        .collect()
}

pub(crate) fn say(world: &World, turn: &Turn) -> Reply {
    let (speaker, by) = turn.pair.find(world)?;
    let mut revoiced = None;
    if let Some(voice) = &turn.voice {
        revoiced.insert(world.clone()).set(speaker, "voice", voice.as_str())?;
    }
    let world = revoiced.as_ref().unwrap_or(world);
    let (question, answer, suggestions, context) = match &turn.question {
        Some(written) => {
            let question = world.question(written)?;
            let (answer, context) = (world.ask(speaker, &question, by)?, world.context(speaker, &question));
            (Some(question), answer, Vec::new(), context)
        }
        None => {
            let exchange = world.say(speaker, &turn.text, by, &turn.context)?;
            (exchange.understood, exchange.answer, exchange.suggestions, exchange.context)
        }
    };
    let written = question.as_ref().map(|question| world.write_question(question));
    let subject = written.as_deref().and_then(|written| grounds::subject_of(world, written));
    let mut sentences = Vec::new();
    for line in answer.lines.iter().filter(|line| !line.text.is_empty()) {
        let grounds = grounds::of(world, speaker, line, &answer, subject)?;
        sentences.push(json!({ "text": line.text, "line": line.id, "grounds": grounds }));
    }
    Ok(json!({
        "now": world.now().to_string(),
        "language": world.language(),
        "question": written,
        "sentences": sentences,
        "inwardly": question.as_ref().and_then(|question| inwardly(world, speaker, question, &answer)),
        "withheld": answer.withheld,
        "reveals": !answer.revealed.is_empty(),
        "next": answer.next.as_ref().map(|next| world.write_question(next)),
        "more": written.filter(|_| answer.more).map(|written| further(&written)),
        "suggestions": prompts(world, &suggestions),
        "context": context,
    }))
}

/// The honest answer, if `answer` holds back or lies.
fn inwardly(world: &World, speaker: Entity, question: &Question, answer: &Answer) -> Option<String> {
    if !answer.withheld && !lies(world, speaker, answer) {
        return None;
    }
    Some(world.ask(speaker, question, Some(speaker)).ok()?.text).filter(|text| *text != answer.text)
}

pub(super) fn lies(world: &World, speaker: Entity, answer: &Answer) -> bool {
    answer
        .revealed
        .iter()
        .any(|news| world.knowledge(speaker, *news).is_ok_and(|held| held.is_some_and(|held| held.lying)))
}

/// The question that asks for the next part of the answer.
fn further(written: &str) -> String {
    let numbered = written.rsplit_once(" more=").and_then(|(rest, number)| Some((rest, number.parse::<u32>().ok()?)));
    let (rest, part) = numbered.unwrap_or((written, 0));
    format!("{rest} more={}", part.saturating_add(1))
}

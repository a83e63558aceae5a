//! What really happened, and the stories in it.

use serde_json::{Map, Value, json};
use wherefore::syntax::{Statement, parse_duration};
use wherefore::{Happening, News, Step, Story, World};

use super::Context;
use crate::help::misused;
use crate::json::{self, capitalised, name, number};
use crate::reply::{Error, Reply, Result};

/// The label of the case that `accuse` closes.
const MYSTERY: &str = "mystery";

fn labels(world: &World, all: &[News]) -> Value {
    all.iter().map(|news| json::label(world, *news)).collect()
}

pub(super) fn history(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    let (world, mut about, mut within) = (&*context.world, None, None);
    for word in &statement.words {
        match context.entity(word) {
            Ok(entity) if about.is_none() => about = Some(entity),
            Ok(_) => return Err(misused("history")),
            Err(error) => within = Some(parse_duration(&word.text()).map_err(|_| error)?),
        }
    }
    let events = world.chronicle(about, within)?;
    let row = |event: &Happening| {
        let roles: Map<String, Value> = event
            .roles
            .iter()
            .map(|(role, filler)| (role.clone(), filler.map(|filler| json::id(world, filler)).into()))
            .collect();
        json!({
            "news": json::label(world, event.news),
            "kind": event.kind,
            "roles": roles,
            "time": event.time.milliseconds(),
            "place": event.place.map(|place| json::id(world, place)),
            "because": labels(world, &event.because),
            "text": event.text,
        })
    };
    let lines = events.iter().map(|event| {
        format!("{}  {}  [{}]", capitalised(&event.time.to_string()), event.text, json::label(world, event.news))
    });
    Ok(Reply::listing(lines, "Nothing has happened.").with("events", events.iter().map(row).collect::<Value>()))
}

pub(super) fn trace(world: &World, news: News) -> Result<Reply> {
    let steps = world.trace(news)?;
    let label = |step: &Step| step.news.map(|news| json::label(world, news));
    let lines = steps.iter().map(|step| {
        format!(
            "{}{}{}",
            "  ".repeat(step.depth),
            step.text,
            label(step).map(|label| format!("  [{label}]")).unwrap_or_default()
        )
    });
    let row = |step: &Step| match label(step) {
        Some(news) => json!({ "text": step.text, "depth": step.depth, "news": news }),
        None => json!({ "text": step.text, "depth": step.depth }),
    };
    Ok(Reply::listing(lines, "").with("steps", steps.iter().map(row).collect::<Value>()))
}

fn row(world: &World, story: &Story) -> Value {
    json!({ "name": story.name, "title": story.title, "text": story.text, "events": labels(world, &story.events), "weight": number(story.weight) })
}

pub(super) fn stories(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    let world = &*context.world;
    let mut stories = world.stories(statement.words.first().map(|word| context.entity(word)).transpose()?)?;
    if let Some(word) = statement.option("limit") {
        stories.truncate(word.text().parse().map_err(|_| Error::refused("`limit` must be a whole number"))?);
    }
    let lines = stories.iter().map(|story| format!("{}\n  {}", story.title, story.text));
    Ok(Reply::listing(lines, "There is no story yet.")
        .with("stories", stories.iter().map(|story| row(world, story)).collect::<Value>()))
}

pub(super) fn mystery(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    let sleuth = context.first(statement)?;
    let opened = context.world.news(MYSTERY).ok();
    let news = if opened.is_some() { opened } else { context.world.mystery()? };
    let news = news.ok_or_else(|| Error::refused("nobody who is still about has done any wrong"))?;
    let case = context.world.happening(news)?;
    let unknown = case.roles.iter().filter(|(_, filler)| *filler == case.doer).map(|(role, _)| (role.as_str(), None));
    context.world.learn(sleuth, case.news, &unknown.collect::<Vec<_>>())?;
    if opened.is_none() {
        context.world.label(news, MYSTERY)?;
    }
    let world = &*context.world;
    let entry = world.journal(sleuth, None)?.into_iter().rfind(|entry| entry.news.event() == case.news.event());
    let place = case.place.map(|place| format!(", at {}", name(world, place))).unwrap_or_default();
    let text = format!("{} ({}{place})", entry.map(|entry| entry.text).unwrap_or_default(), case.time);
    context.conversation.asker = Some(sleuth);
    Ok(Reply::new(text).with("news", MYSTERY))
}

pub(super) fn accuse(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    let (world, accused) = (&*context.world, context.first(statement)?);
    let news = world.news(MYSTERY).map_err(|_| Error::refused("there is no case yet; open one with `mystery A`"))?;
    let case = world.happening(news)?;
    let (is_right, story) = (case.doer == Some(accused), world.story(case.news)?);
    let culprit = case.doer.map_or("nobody", |doer| name(world, doer));
    let verdict = if is_right {
        format!("Yes, it was {culprit}.")
    } else {
        format!("No, it was not {}. It was {culprit}.", name(world, accused))
    };
    Ok(Reply::listing([verdict, story.text.clone()], "")
        .with("right", is_right)
        .with("culprit", case.doer.map(|doer| json::id(world, doer)))
        .with("story", row(world, &story)))
}

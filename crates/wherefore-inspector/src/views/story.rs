//! A stretch of the history, with a lane for each character in it; the found stories; and the trace of one event.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};
use wherefore::{Entity, Happening, News, Result, Rumour, Sort, Time, World};

use super::{is, mention};
use crate::reply::Reply;

/// Events in one stretch, apart from the lies that caused them.
const MOST_EVENTS: usize = 36;
/// A story is shown among other events, up to this many in all.
const MOST_AROUND: usize = 20;
/// A stretch ends once it has this many lanes.
const MOST_LANES: usize = 16;
/// Where no history is kept, so many of the latest news stand in for it.
const MOST_NEWS: usize = 2000;
const MOST_STEPS: usize = 200;

#[derive(Deserialize)]
pub(crate) struct Window {
    /// Only what this entity had a part in.
    who: Option<String>,
    /// The last event of the stretch. Without one, the latest.
    until: Option<u32>,
    /// The event whose trace is opened. Unless `until` is given, the stretch holds it.
    event: Option<u32>,
    /// The events of a story, which the stretch then holds in place of its usual ones.
    #[serde(default)]
    story: Vec<u32>,
}

#[derive(Clone)]
struct Event {
    key: u32,
    kind: String,
    text: String,
    time: Time,
    /// Its doer, of whatever sort, and then the other characters in it.
    parties: Vec<Entity>,
    has_doer: bool,
    because: Vec<u32>,
    is_real: bool,
}

fn whole(key: u32) -> News {
    News::from_bits(key.into())
}

impl Event {
    fn of(world: &World, happening: Happening, is_real: bool) -> Event {
        let Happening { news, kind, text, time, roles, doer, because, .. } = happening;
        let (parties, because) = (parties(world, doer, &roles), because.into_iter().map(News::event).collect());
        Event { key: news.event(), kind, text, time, parties, has_doer: doer.is_some(), because, is_real }
    }

    /// `None` if it has been forgotten.
    fn find(world: &World, key: u32) -> Option<Event> {
        let told = world.rumour(whole(key)).ok()?;
        if let Ok(happening) = world.happening(whole(key)) {
            return Some(Event::of(world, happening, told.real));
        }
        let doer = told.roles.iter().find(|(role, _)| role == "actor").and_then(|(_, filler)| *filler);
        let (parties, because) =
            (parties(world, doer, &told.roles), told.because.into_iter().map(News::event).collect());
        let Rumour { kind, text, happened: time, real: is_real, .. } = told;
        Some(Event { key, kind, text, time, parties, has_doer: doer.is_some(), because, is_real })
    }
}

fn parties(world: &World, doer: Option<Entity>, roles: &[(String, Option<Entity>)]) -> Vec<Entity> {
    let characters = roles.iter().filter_map(|(_, filler)| *filler).filter(|party| is(world, *party, Sort::Character));
    each_once(doer.into_iter().chain(characters))
}

fn each_once(entities: impl Iterator<Item = Entity>) -> Vec<Entity> {
    let mut seen = BTreeSet::new();
    entities.filter(|entity| seen.insert(*entity)).collect()
}

fn keeps_history(world: &World) -> bool {
    world.edition() > 1
}

/// Oldest first.
fn all_events(world: &World, who: Option<Entity>) -> Result<Vec<Event>> {
    if keeps_history(world) {
        return Ok(world
            .chronicle(who, None)?
            .into_iter()
            .map(|happening| Event::of(world, happening, true))
            .collect());
    }
    let events = world.all_news().rev().take(MOST_NEWS).filter_map(|news| Event::find(world, news.event()));
    let mut events: Vec<Event> = events.filter(|event| who.is_none_or(|who| event.parties.contains(&who))).collect();
    events.sort_by_key(|event| (event.time, event.key));
    Ok(events)
}

/// How many of these, from the first, make one stretch.
fn fitting<'a>(events: impl Iterator<Item = &'a Event>) -> usize {
    let mut lanes = BTreeSet::<Entity>::new();
    let has_room = |event: &&Event| {
        let had_room = lanes.len() < MOST_LANES;
        lanes.extend(&event.parties);
        had_room
    };
    events.take(MOST_EVENTS).take_while(has_room).count()
}

pub(crate) fn history(world: &World, window: &Window) -> Reply {
    let who = window.who.as_deref().map(|id| world.entity(id)).transpose()?;
    let all = all_events(world, who)?;
    let after = |key: Option<u32>| Some(all.iter().position(|event| Some(event.key) == key)? + 1);
    let start_of = |end: usize| end - fitting(all[..end].iter().rev());
    let chosen = after(window.event).filter(|end| *end <= start_of(all.len()));
    let end = after(window.until).or(chosen).unwrap_or(all.len());
    let start = start_of(end);

    let story: Vec<Event> = window.story.iter().take(MOST_EVENTS).filter_map(|key| Event::find(world, *key)).collect();
    let is_paged = story.is_empty();
    let mut shown = if is_paged { all[start..end].to_vec() } else { around(&all, story) };
    let keys: BTreeSet<u32> = shown.iter().map(|event| event.key).collect();
    let causes: BTreeSet<u32> = shown.iter().flat_map(|event| &event.because).copied().collect();
    shown.extend(causes.difference(&keys).filter_map(|key| Event::find(world, *key)).filter(|cause| !cause.is_real));
    shown.sort_by_key(|event| (event.time, event.key));

    let lanes = each_once(shown.iter().flat_map(|event| event.parties.iter().copied()));
    let drawn = |event: &Event| {
        let parties: Vec<_> = event.parties.iter().map(|party| lanes.iter().position(|lane| lane == party)).collect();
        json!({
            "news": event.key, "kind": event.kind, "text": event.text, "time": event.time.to_string(),
            "lanes": parties, "hasDoer": event.has_doer, "because": event.because, "real": event.is_real,
        })
    };
    let last_of = |end: usize| all[..end].last().map(|event| event.key);
    Ok(json!({
        "who": mention(world, who),
        "keepsHistory": keeps_history(world),
        "lanes": lanes.iter().map(|lane| mention(world, *lane)).collect::<Vec<_>>(),
        "events": shown.iter().map(drawn).collect::<Vec<_>>(),
        "eventCount": all.len(),
        "stretch": is_paged.then(|| json!({
            "first": start + 1, "last": end, "until": last_of(end), "earlier": last_of(start),
            "later": last_of(end + fitting(all[end..].iter())).filter(|_| end < all.len()),
        })),
        "trace": window.event.and_then(|key| trace(world, key)),
    }))
}

/// The story, with an even sample of what else its people did among themselves meanwhile.
fn around(all: &[Event], mut story: Vec<Event>) -> Vec<Event> {
    let cast: BTreeSet<Entity> = story.iter().flat_map(|event| event.parties.iter().copied()).collect();
    let times = || story.iter().map(|event| event.time);
    let span = times().min().unwrap_or_default()..=times().max().unwrap_or_default();
    let is_near = |event: &&Event| {
        span.contains(&event.time)
            && !event.parties.is_empty()
            && event.parties.iter().all(|party| cast.contains(party))
            && story.iter().all(|own| own.key != event.key)
    };
    let near: Vec<&Event> = all.iter().filter(is_near).collect();
    let room = MOST_AROUND.saturating_sub(story.len()).max(1);
    story.extend(near.iter().step_by(near.len().div_ceil(room).max(1)).map(|event| (*event).clone()));
    story
}

fn trace(world: &World, key: u32) -> Option<Value> {
    let event = Event::find(world, key)?;
    let steps = world.trace(whole(key)).unwrap_or_default().into_iter().take(MOST_STEPS);
    let steps = steps.map(|step| json!({ "text": step.text, "depth": step.depth, "news": step.news.map(News::event) }));
    Some(json!({
        "news": key, "text": event.text, "time": event.time.to_string(), "real": event.is_real,
        "steps": steps.collect::<Vec<_>>(),
    }))
}

pub(crate) fn stories(world: &World, who: Option<&str>) -> Reply {
    let who = who.map(|id| world.entity(id)).transpose()?;
    let found = if keeps_history(world) { world.stories(who) } else { Ok(Vec::new()) };
    let rows = found.iter().flatten().map(|story| {
        let events: Vec<u32> = story.events.iter().map(|news| news.event()).collect();
        json!({ "name": story.name, "title": story.title, "text": story.text, "events": events })
    });
    Ok(json!({ "stories": rows.collect::<Vec<_>>(), "refusal": found.as_ref().err().map(ToString::to_string) }))
}

//! Chains of cause in the history that are worth telling. Only the all-seeing read them.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::query::Solver;
use crate::content::condition::{Bindings, Kind, UNBOUND};
use crate::content::rulebook::Rulebook;
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::ground::numbers::{EventId, StoryId};
use crate::state::State;
use crate::state::events::{Event, Events, Version};

/// The most events in a chain that is found without a pattern.
const LONGEST: usize = 6;
/// An event that weighs less neither begins nor ends a story.
const SLIGHT: f32 = 0.08;
/// What it adds to a story's worth to begin where the trouble did.
const BEGINNING: f32 = 0.6;
/// What each further person takes from a story's worth.
const STRANGER: f32 = 0.45;
/// The most matches of one pattern, and chains without one, that are told.
const MATCHES: usize = 3;
const CHAINS: usize = 5;

pub(crate) struct Found {
    pub(crate) pattern: Option<(StoryId, Bindings)>,
    /// Oldest first.
    pub(crate) events: Vec<EventId>,
    pub(crate) weight: f32,
}

/// Each event counts by its weight, and for less if its kind has come before. A story is about a few people, so each
/// one past the third counts against it.
fn worth(book: &Rulebook, events: &Events, chain: &[EventId]) -> f32 {
    let stored: Vec<&Event> = chain.iter().filter_map(|id| events.get(*id)).collect();
    let each = stored.iter().enumerate().map(|(position, event)| {
        let repeats =
            stored[..position].iter().filter(|earlier| earlier.version(0).kind == event.version(0).kind).count();
        (0.2 + event.weight(book)) / (1 + 3 * repeats) as f32
    });
    let people: BTreeSet<Entity> =
        stored.iter().flat_map(|event| event.roles(0).iter().copied().chain([event.doer(book)])).collect();
    let is_whole = stored.first().is_some_and(|first| first.chief_causes().next().is_none());
    each.sum::<f32>() + if is_whole { BEGINNING } else { 0.0 } - STRANGER * people.len().saturating_sub(3) as f32
}

/// Whether a reader would see why one led to the other: the later was about it, or paid its doer back in kind.
fn follows(book: &Rulebook, events: &Events, cause: EventId, effect: &Event) -> bool {
    let sides = |event: &Event| {
        let first = event.version(0);
        (book.parties(first.kind, &first.roles), book.impact(first.kind))
    };
    let is_paid_back = |cause: &Event| {
        let (((doer, target), first), (parties, second)) = (sides(cause), sides(effect));
        parties == (target, doer) && first * second > 0.0 && first.abs() >= 0.5 * second.abs()
    };
    effect.chief_causes().any(|chief| chief == cause) || events.get(cause).is_some_and(is_paid_back)
}

/// Whether it came in the same instant as a weightier cause, and so would be a flat ending.
fn is_aftermath(book: &Rulebook, events: &Events, event: &Event) -> bool {
    let mut causes = event.chief_causes().filter_map(|cause| events.get(cause));
    causes.any(|cause| cause.happened == event.happened && cause.weight(book) > event.weight(book))
}

/// For each event in the history, the best chain that ends in it.
fn chains(book: &Rulebook, events: &Events) -> BTreeMap<EventId, (f32, Vec<EventId>)> {
    let mut best: BTreeMap<EventId, (f32, Vec<EventId>)> = BTreeMap::new();
    for (id, event) in events.chronicle() {
        let is_notable =
            |chain: &&(f32, Vec<EventId>)| events.get(chain.1[0]).is_some_and(|first| first.weight(book) >= SLIGHT);
        let earlier = event
            .causes()
            .filter(|cause| follows(book, events, *cause, event))
            .filter_map(|cause| best.get(&cause))
            .filter(is_notable);
        let tails = earlier.flat_map(|(_, chain)| {
            (chain.len().saturating_sub(LONGEST - 1)..chain.len()).map(move |start| &chain[start..])
        });
        let longer = tails.map(|tail| [tail, &[id]].concat());
        let weighed = longer.chain([vec![id]]).map(|chain| (worth(book, events, &chain), chain));
        let own = weighed.reduce(|best, other| if other.0 > best.0 { other } else { best });
        best.extend(own.map(|own| (id, own)));
    }
    best
}

/// The best chain that ends in one event.
pub(crate) fn leading_to(book: &Rulebook, events: &Events, last: EventId) -> Found {
    let (weight, chain) = chains(book, events).remove(&last).unwrap_or((0.0, vec![last]));
    Found { pattern: None, events: chain, weight }
}

/// The events on one path of causes from `effect` back to `cause`, without those two.
fn between(book: &Rulebook, events: &Events, cause: EventId, effect: EventId) -> Option<Vec<EventId>> {
    let (mut open, mut led_to) = (VecDeque::from([effect]), BTreeMap::new());
    while let Some(later) = open.pop_front().filter(|_| !led_to.contains_key(&cause)) {
        let causes = events.get(later).into_iter().flat_map(Event::causes);
        for earlier in causes.filter(|earlier| {
            *earlier >= cause && events.get(later).is_some_and(|later| follows(book, events, *earlier, later))
        }) {
            led_to.entry(earlier).or_insert_with(|| {
                open.push_back(earlier);
                later
            });
        }
    }
    let first = led_to.get(&cause).copied()?;
    Some(
        std::iter::successors(Some(first), |step| led_to.get(step).copied())
            .filter(|step| *step != effect)
            .take(LONGEST)
            .collect(),
    )
}

/// Keeps the weightiest that mostly tell what none before them has. No more than `retold` have one plot.
fn keep_best(events: &Events, mut found: Vec<Found>, most: usize, retold: usize) -> Vec<Found> {
    found.sort_by(|one, other| other.weight.total_cmp(&one.weight));
    let (mut told, mut plots): (BTreeSet<EventId>, Vec<Vec<Kind>>) = (BTreeSet::new(), Vec::new());
    let is_fresh = |story: &Found| {
        let plot: Vec<Kind> = story.events.iter().filter_map(|id| Some(events.get(*id)?.version(0).kind)).collect();
        let is_fresh = 3 * story.events.iter().filter(|event| told.contains(event)).count() <= story.events.len()
            && plots.iter().filter(|other| **other == plot).count() < retold;
        if is_fresh {
            told.extend(&story.events);
            plots.push(plot);
        }
        is_fresh
    };
    found.into_iter().filter(is_fresh).take(most).collect()
}

/// Weightiest first. With `about`, only those in which it has a role.
pub(crate) fn find(solver: &Solver<'_>, about: Option<Entity>) -> Result<Vec<Found>> {
    let (book, events) = (solver.sight.book, solver.sight.state.events());
    let concerns = |story: &Found| {
        about.is_none_or(|about| {
            story.events.iter().filter_map(|id| events.get(*id)).any(|event| event.roles(0).contains(&about))
        })
    };
    let mut all = Vec::new();
    for (id, pattern) in book.stories.iter() {
        let Some(when) = &pattern.when else { continue };
        let rows = solver
            .afresh()
            .rows(when, &UNBOUND)
            .map_err(|error| error.reworded(|message| format!("story `{}`: {message}", book.stories.name(id))))?;
        let told = |row: Bindings| {
            let mut chain: Vec<EventId> = row.iter().filter_map(|filler| filler.as_event()).collect();
            chain.sort_unstable();
            let links: Vec<Option<Vec<EventId>>> =
                chain.windows(2).map(|pair| between(book, events, pair[0], pair[1])).collect();
            chain.extend(links.iter().flatten().flatten());
            chain.sort_unstable();
            chain.dedup();
            let gaps = links.iter().filter(|link| link.is_none()).count() + chain.len().saturating_sub(LONGEST);
            Found { pattern: Some((id, row)), weight: worth(book, events, &chain) / (1 + gaps) as f32, events: chain }
        };
        all.extend(keep_best(events, rows.into_iter().map(told).filter(concerns).collect(), MATCHES, MATCHES));
    }
    let ends_well = |(last, (_, chain)): &(EventId, (f32, Vec<EventId>))| {
        chain.len() > 1
            && events.get(*last).is_some_and(|last| last.weight(book) >= SLIGHT && !is_aftermath(book, events, last))
            && all.iter().all(|story: &Found| story.events != *chain)
    };
    let chains = chains(book, events).into_iter().filter(ends_well).map(|(_, (weight, events))| Found {
        pattern: None,
        events,
        weight,
    });
    all.extend(keep_best(events, chains.filter(concerns).collect(), CHAINS, 1));
    all.sort_by(|one, other| other.weight.total_cmp(&one.weight));
    Ok(all)
}

/// The worst wrong in the history by someone who is still about. One whose doer few can name counts for twice as much.
pub(crate) fn gravest(book: &Rulebook, state: &State) -> Option<EventId> {
    let (events, chains) = (state.events(), chains(book, state.events()));
    let people: Vec<Entity> = state.cast().entities().filter(|entity| state.cast().is_active(*entity)).collect();
    let gravity = |(id, event): (EventId, &Event)| {
        let Version { kind: kind @ Kind::Event(own), scale, roles } = event.version(0) else { return None };
        let (harm, (doer, target)) = (-book.events[*own].impact * scale, book.parties(*kind, roles));
        let can_name = |judge: &&Entity| state.known(**judge).belief(id).is_some_and(|held| held.actor == doer);
        let is_hidden = || {
            3 * people.iter().filter(can_name).count() < people.len()
                && !people.iter().filter(can_name).any(|judge| *judge == target)
        };
        let story = 0.05 * chains.get(&id).map_or(0.0, |(worth, _)| *worth);
        (event.real && harm > 0.0 && state.cast().is_active(doer))
            .then(|| ((harm + story) * if is_hidden() { 2.0 } else { 1.0 }, id))
    };
    events.chronicle().filter_map(gravity).max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, id)| id)
}

//! Format 1 into format 2. It needs no content and checks no values: what it makes is read like any other save.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{calls, state as old};
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::ground::time::Time;
use crate::snapshot::format2::recording::{Ending, Recording, Step};
use crate::snapshot::format2::world::{self, List, Name};
use crate::snapshot::format2::{mind, section};
use crate::snapshot::rows::{Rows, carry, corrupted, put_section, take};

/// Bits of format 2 that format 1 held another way, or did not have.
const BEHIND_MASK: u32 = 1 << 6;
const STIRRED_WITH_OWN_OCCASION: u32 = 0b110;

/// The body of a save of format 2 that holds all that `body` does.
pub(in crate::snapshot) fn upgrade(mut body: &[u8]) -> Result<Vec<u8>> {
    let (body, mut bytes) = (&mut body, Vec::new());
    let (stamp, legend): (u64, old::Legend) = take(body)?;
    let (clock, [entities, events, descriptions], last_event): (old::Clock, [u64; 3], u32) = take(body)?;
    put_section(&mut bytes, section::CONTENT, [stamp]);
    let lists = List::ALL.into_iter().zip(legend.lists);
    put_section(
        &mut bytes,
        section::NAMES,
        lists.flat_map(|(list, names)| names.into_iter().map(move |(name, roles)| Name { list, name, roles })),
    );
    put_section(&mut bytes, section::TEXTS, legend.texts);
    put_section(&mut bytes, section::CLOCK, [carry::<world::Clock>(&(&clock, last_event))?]);
    let records = take_many(body, entities, |record: old::Record| carry::<world::Record>(&record))?;
    put_section(&mut bytes, section::ENTITIES, records);
    let events = take_many(body, events, event)?;
    put_section(&mut bytes, section::EVENTS, &events);
    put_section(&mut bytes, section::RELATIONS, take_many(body, descriptions, description)?);
    let shared: old::SharedThoughts = take(body)?;
    let slots = shared.slots.into_iter().map(|slot| slot.map(group_thought).transpose());
    put_section(&mut bytes, section::GROUP_THOUGHTS, slots.collect::<Result<Vec<_>>>()?);
    put_section(&mut bytes, section::STOPPED_TRENDS, shared.stopped);
    put_section(&mut bytes, section::MINDS, take_many(body, entities, |old| mind(old, &events, Time(clock.now)))?);
    if body.is_empty() { Ok(bytes) } else { Err(corrupted("it goes on past its last mind")) }
}

/// The save that it starts from is left as it is, to be upgraded when it is loaded.
pub(in crate::snapshot) fn upgrade_recording(mut body: &[u8]) -> Result<(Recording, Ending)> {
    let (calls::Recorder { content, start, steps }, hash) = take(&mut body)?;
    let step =
        |calls::Step { call, interests, defined, values }| Ok(Step { interests, defined, values, call: carry(&call)? });
    let steps = steps.into_iter().map(step).collect::<Result<_>>()?;
    Ok((Recording { content: carry(&content)?, start, steps }, Ending { hash, release: None }))
}

fn take_many<Old: DeserializeOwned, New>(
    body: &mut &[u8],
    count: u64,
    upgrade: impl Fn(Old) -> Result<New>,
) -> Result<Vec<New>> {
    (0..count).map(|_| upgrade(take(body)?)).collect()
}

fn carry_rows<New: DeserializeOwned>(older: &[impl Serialize]) -> Result<Rows<New>> {
    older.iter().map(carry).collect()
}

fn event((number, event): (u32, old::Event)) -> Result<world::Event> {
    Ok(world::Event {
        number,
        kind: carry(&event.kind)?,
        happened: Time(event.happened),
        reported: Time(event.reported),
        place: event.place.map(Entity),
        scale: event.scale,
        pinned: event.pinned,
        real: event.real,
        versions: carry(&event.versions)?,
        labels: event.labels,
        masks: carry(&event.masks)?,
        witnesses: Vec::new(),
        tellings: carry_rows(&event.tellings)?,
        deceits: carry(&event.deceits)?,
        drifted: Rows::default(),
        news_roles: Rows::default(),
        because: 0,
        motive: None,
        action_roles: Rows::default(),
        is_chronicled: false,
        sources: Rows::default(),
        goal: None,
        reason: None,
        lesser: 0,
    })
}

fn description(old: old::Description) -> Result<world::Description> {
    Ok(world::Description {
        sides: old.sides.map(Entity),
        root: old.root,
        since: Time(old.since),
        origin: old.origin,
        regularity: old.regularity,
        history: carry_rows(&old.history)?,
        attributes: carry(&old.attributes)?,
        private: carry(&old.private)?,
        inherited: [None; 2],
    })
}

fn group_thought(old: old::SharedThought) -> Result<world::GroupThought> {
    Ok(world::GroupThought {
        group: Entity(old.group),
        subject: Entity(old.subject),
        origin: Entity(old.origin),
        began: Time(old.began),
        feelings: old.feelings.into_iter().map(feeling).collect(),
        history: carry_rows(&old.history)?,
    })
}

fn mind(old: old::Mind, events: &[world::Event], now: Time) -> Result<mind::Mind> {
    let rare = old.rare.unwrap_or_default();
    let (mut perceptions, mut tallies) = (Rows::default(), Rows::default());
    for tie in old.ties {
        let tally =
            |cause| mind::Tally { target: Entity(tie.target), since: Time(tie.since), amount: tie.strength, cause };
        match tie.form {
            old::TieForm::Perception => perceptions.0.push(perception(tie)),
            old::TieForm::Tally => tallies.0.push(tally(mind::Tallied::Nudges(tie.cause))),
            old::TieForm::Folded => tallies.0.push(tally(mind::Tallied::Deeds(tie.kind))),
        }
    }
    Ok(mind::Mind {
        perceptions,
        tallies,
        thoughts: old.thoughts.into_iter().map(|old| thought(old, events)).collect::<Result<_>>()?,
        feelings: old.feelings.into_iter().map(feeling).collect(),
        history: carry_rows(&old.history)?,
        shares: old.shares.into_iter().map(|(_, slot)| slot).collect(),
        next_chat: old.next_chat.map(Time),
        choice: carry_rows(old.choice.as_slice())?,
        plans: rare.plans.into_iter().map(|old| plan(old, now)).collect::<Result<_>>()?,
        next_check: rare.next_check.map(Time),
        last_stirred: Time(rare.last_stirred),
        latches: carry_rows(&rare.latches)?,
        fired: carry_rows(&rare.fired)?,
        consequences: rare.consequences.into_iter().map(consequence).collect::<Result<_>>()?,
        confidences: Rows(rare.confidences),
        unmasked: carry_rows(&rare.unmasked)?,
        said: carry_rows(&rare.said)?,
        quests: carry_rows(&rare.quests)?,
        ..mind::Mind::default()
    })
}

fn perception(tie: old::Tie) -> mind::Perception {
    mind::Perception {
        target: Entity(tie.target),
        kind: tie.kind,
        since: Time(tie.since),
        strength: tie.strength,
        polarity: tie.polarity,
        flags: tie.flags.into(),
        cause: tie.cause,
    }
}

/// In format 1, any version that named the true wearer of a mask counted as saying who was behind it.
fn thought(old: old::Thought, events: &[world::Event]) -> Result<mind::Thought> {
    let names_wearer = events.binary_search_by_key(&old.event, |event| event.number).is_ok_and(|position| {
        let (event, version) = (&events[position], usize::from(old.version));
        event.versions.get(version).is_some_and(|roles| event.masks.iter().any(|(_, wearer)| roles.contains(wearer)))
    });
    Ok(mind::Thought {
        event: old.event,
        learned: Time(old.learned),
        certainty: old.certainty,
        flags: u32::from(old.flags) | if names_wearer { BEHIND_MASK } else { 0 },
        source: carry(&old.source)?,
        telling: old.telling,
        version: old.version,
        turn: 0,
        care: 0.0,
        forgiven: 0.0,
    })
}

fn feeling(old: old::Feeling) -> mind::Feeling {
    mind::Feeling {
        about: old.about,
        emotion: old.emotion,
        since: Time(old.since),
        strength: old.strength,
        flags: u32::from(old.ended) | if old.in_history { 0 } else { STIRRED_WITH_OWN_OCCASION },
        cause: old.cause,
        ended_by: old.ended_by,
    }
}

/// Format 1 did not say when a goal began to wait, so its time to try again runs from the save.
fn plan(old: old::Plan, now: Time) -> Result<mind::Plan> {
    Ok(mind::Plan {
        nodes: carry_rows(&old.nodes)?,
        terms: carry(&old.terms)?,
        stage: carry(&old.stage)?,
        current: old.current,
        ticket: old.ticket,
        attempts: old.attempts,
        stopped: now,
        revivable: false,
        promise: 0,
        is_own: false,
        it: None,
    })
}

fn consequence(old: old::Consequence) -> Result<mind::Consequence> {
    let undo = match old.undo {
        old::Undo::Perception { before, after } => {
            let [before, after] = [before, after].map(|tie| tie.into_iter().map(perception).collect());
            mind::Undo::Perception { before, after }
        }
        old::Undo::Nudge { target, text, amount, time } => {
            mind::Undo::Nudge { target: Entity(target), text, amount, time: Time(time) }
        }
    };
    Ok(mind::Consequence { cause: carry(&old.cause)?, holder: Entity(old.holder), undo })
}

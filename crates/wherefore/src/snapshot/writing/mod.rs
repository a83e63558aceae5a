//! The stores into format 2.

mod minds;
mod reasons;

use super::format2::{reasons as saved_reasons, section, world};
use super::legend::{AsInRulebook, Numbering, Outgoing};
use super::rows::{put_section, stream_section};
use crate::content::rulebook::Rulebook;
use crate::ground::numbers::EventId;
use crate::state::State;
use crate::state::agenda::Task;
use crate::state::cast::Record;
use crate::state::choice::Choice;
use crate::state::clock::Clock;
use crate::state::events::{Deceit, Event, NewsRole, Particulars, Telling, TellingId, Version};
use crate::state::relations::{self, Description, Milestone, Pair};
use crate::state::shared::{SharedId, SharedThought};

/// Appends the state to `bytes`. `flush` may empty them now and then.
pub(super) fn write(book: &Rulebook, state: &State, bytes: &mut Vec<u8>, mut flush: impl FnMut(&mut Vec<u8>)) {
    let state = &*state.with_mergers_made();
    let (names, cast) = (&mut Outgoing::default(), state.cast());
    put_section(bytes, section::CLOCK, [clock(state)]);
    let records = cast.entities().map(|entity| record(names, cast.record(entity)));
    stream_section(bytes, section::ENTITIES, records, &mut flush);
    let events = state.events().iter().map(|(id, stored)| event(names, id, stored));
    stream_section(bytes, section::EVENTS, events, &mut flush);
    let descriptions =
        state.relations().descriptions().iter().map(|(pair, described)| description(names, *pair, described));
    stream_section(bytes, section::RELATIONS, descriptions, &mut flush);
    let slots = state.shared().iter().last().map_or(0, |(last, _)| last.0 + 1);
    let thoughts = (0..slots).map(|slot| Some(group_thought(names, state.shared().get(SharedId(slot))?)));
    stream_section(bytes, section::GROUP_THOUGHTS, thoughts, &mut flush);
    put_section(bytes, section::STOPPED_TRENDS, state.shared().stopped());
    stream_section(bytes, section::MINDS, cast.entities().map(|entity| minds::mind(names, state, entity)), &mut flush);
    put_section(bytes, section::DELAYED, state.delayed().iter());
    put_section(bytes, section::POSTED, state.delayed().posted());
    put_section(bytes, section::NAMES, names.names(book));
    put_section(bytes, section::TEXTS, names.texts().iter().map(|text| &**state.texts().get(*text)));
}

/// For a decision that a game or a recording keeps.
pub(crate) fn write_choice(choice: &Choice) -> saved_reasons::Choice {
    reasons::choice(&mut AsInRulebook, choice)
}

fn clock(state: &State) -> world::Clock {
    let Clock { seed, now, target, spare_nanoseconds, tickets } = *state.clock();
    let (next_sweep, next_merge) = (state.due(Task::Sweep), state.due(Task::Merge));
    world::Clock {
        seed,
        now,
        target,
        spare_nanoseconds,
        tickets,
        next_sweep,
        next_merge,
        last_event: state.events().last_number(),
        merging_from: state.night().next_group.0,
    }
}

fn record(names: &mut Outgoing, record: &Record) -> world::Record {
    let Record { id, sort, name, pronouns, class, handle, place, mask, worn_by, retired, retired_by, attributes } =
        record.clone();
    let class = class.map(|class| names.number(class));
    world::Record { id, sort, name, pronouns, class, handle, place, mask, worn_by, retired, retired_by, attributes }
}

fn event(names: &mut Outgoing, id: EventId, event: &Event) -> world::Event {
    let Event {
        happened,
        reported,
        place,
        pinned,
        real,
        is_chronicled,
        ref versions,
        because,
        ref witnesses,
        ref tellings,
        ref more,
    } = *event;
    let Particulars { news_roles, action_roles, motive, labels, masks, deceits } = (**more).clone();
    let Version { kind, scale, .. } = versions[0];
    let drifted = (0..).zip(versions).filter(|(_, version)| (version.kind, version.scale) != (kind, scale));
    let drifted =
        drifted.map(|(number, version)| (number, reasons::kind(names, version.kind), version.scale)).collect();
    let news_role =
        |NewsRole { name, news, kind, roles }| world::NewsRole { name, news, kind: reasons::kind(names, kind), roles };
    let news_roles = news_roles.into_iter().map(news_role).collect();
    let telling = |Telling { teller, wearer, previous, lie, drift }| world::Telling {
        teller,
        wearer,
        previous: previous.map_or(0, TellingId::number),
        lie,
        drift,
    };
    world::Event {
        number: id.number(),
        kind: reasons::kind(names, kind),
        happened,
        reported,
        place,
        scale,
        pinned,
        real,
        versions: versions.iter().map(|version| version.roles.clone()).collect(),
        drifted,
        news_roles,
        because: because.map_or(0, EventId::number),
        is_chronicled,
        lesser: motive.as_ref().map_or(0, |motive| (motive.beliefs.len() as u8).saturating_sub(motive.chief)),
        sources: motive
            .iter()
            .flat_map(|motive| &motive.sources)
            .map(|how| world::Provenance { source: how.source, tellers: how.tellers.to_vec(), liar: how.liar })
            .collect(),
        goal: motive.as_ref().and_then(|motive| Some(reasons::act(names, motive.goal.as_ref()?))),
        reason: motive.as_ref().and_then(|motive| Some(reasons::of_choice(names, motive.reason.as_ref()?))),
        motive: motive.map(|motive| (motive.chooser, motive.beliefs)),
        labels,
        masks,
        tellings: tellings.iter().copied().map(telling).collect(),
        deceits: deceits.into_iter().map(|Deceit { liar, dupe, event }| (liar, dupe, event.number())).collect(),
        witnesses: witnesses.to_vec(),
        action_roles: action_roles
            .into_iter()
            .map(|role| (role.name, reasons::act(names, &role.act), role.is_targets))
            .collect(),
    }
}

fn description(names: &mut Outgoing, pair: Pair, description: &Description) -> world::Description {
    let Description { since, regularity, ref history, ref more } = *description;
    let relations::Particulars { origin, attributes, private, inherited } = (**more).clone();
    let root = names.number(pair.root);
    let milestone = |Milestone { time, by, kind, turn }| world::Milestone { time, by, kind: names.number(kind), turn };
    let history = history.iter().copied().map(milestone).collect();
    world::Description {
        sides: [pair.lower, pair.higher],
        root,
        since,
        origin,
        regularity,
        history,
        attributes,
        private,
        inherited,
    }
}

fn group_thought(names: &mut Outgoing, thought: &SharedThought) -> world::GroupThought {
    let SharedThought { group, subject, origin, began, ref feelings, ref history, members: _ } = *thought;
    world::GroupThought {
        group,
        subject,
        origin,
        began,
        feelings: feelings.iter().map(|feeling| minds::feeling(names, feeling)).collect(),
        history: history.iter().map(|span| minds::span(names, span)).collect(),
    }
}

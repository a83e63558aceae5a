//! Requests and promises. Each turn in one is an event, and each party keeps a row of how it has it standing.

pub(crate) mod promises;
pub(crate) mod requests;

use super::knowledge::{disproof, events};
use super::life;
use super::outbox::{Change, Interest};
use super::plans::errands;
use super::update::Update;
use crate::content::condition::Kind;
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::{EventId, EventKindId};
use crate::ground::standing::DealingStatus;
use crate::state::dealings::{Act, Dealing};
use crate::state::events::{ActionRole, Event};

/// An event between two, which nobody has heard of yet. `act` goes in its first role that holds news, if it has one.
fn draft(update: &Update<'_>, kind: EventKindId, [actor, target]: [Entity; 2], act: Option<&Act>) -> Event {
    let content = &update.book.events[kind];
    let party = |role| match Some(role) {
        role if role == content.actor => actor,
        role if role == content.target => target,
        _ => Entity::NOBODY,
    };
    let mut event = Event::new(Kind::Event(kind), (0..content.roles.len()).map(party).collect(), update.now());
    if let Some((name, act)) = content.news_roles.first().zip(act) {
        let is_targets = update.book.dealings.is_some_and(|kinds| kinds.request == kind);
        event.more.write().action_roles.push(ActionRole { name: name.clone(), act: act.clone(), is_targets });
    }
    event
}

/// Only the two know of it, and of them only those who are there.
fn publish(update: &mut Update<'_>, event: Event, parties: &[Entity], label: Option<&str>) -> EventId {
    let mut witnesses: Vec<Entity> =
        parties.iter().copied().filter(|party| update.state.cast().is_active(*party)).collect();
    witnesses.sort_unstable();
    events::publish(update, event, &witnesses, label)
}

/// A later turn in a dealing, which stays between the two if it is part of a plot.
fn publish_turn(update: &mut Update<'_>, row: &Dealing, mut event: Event, parties: &[Entity]) -> EventId {
    // What is done under threat is no favour.
    let is_credit = matches!(event.versions[0].kind, Kind::Event(kind) if update.book.events[kind].impact > 0.0);
    if row.is_forced && is_credit {
        event.versions[0].scale = 0.0;
    }
    let id = publish(update, event, parties, None);
    for party in parties.iter().filter(|_| row.plot.is_some()) {
        update.state.mind_mut(*party).keep_among_witnesses(id);
    }
    id
}

/// Refuses `more` open dealings, or their events, if there is no room for them.
fn vet_room(update: &Update<'_>, parties: [Entity; 2], more: usize, label: Option<&str>) -> Result<()> {
    update.state.events().vet_new(label)?;
    let cap = update.book.settings.memory.dealings;
    match parties.into_iter().find(|party| update.state.mind(*party).pending_dealings().count() + more > cap) {
        Some(full) => Err(Error::limit(format!(
            "`{}` would have more than {cap} open requests and promises, which is the cap `[memory] dealings`",
            update.id(full)
        ))),
        None => Ok(()),
    }
}

fn announce(update: &mut Update<'_>, row: &Dealing) {
    let Dealing { giver, taker, event, status, .. } = *row;
    update.outbox.announce(Interest::Dealings, || Change::Dealing { giver, taker, news: News::whole(event), status });
}

fn set(update: &mut Update<'_>, party: Entity, row: Dealing) {
    let is_owed = row.giver == party && row.status == DealingStatus::Open;
    update.state.set_dealing(update.book, party, row);
    update.recheck(party, None);
    if is_owed {
        life::prompt(update, party);
    }
}

fn pending(update: &Update<'_>, party: Entity, event: EventId) -> Option<Dealing> {
    update.state.mind(party).dealing(event).filter(|row| row.status.is_pending()).cloned()
}

/// Ends a dealing for each of `parties` that has it open, and carries on whatever waited for it. `news` tells of its end.
fn conclude(update: &mut Update<'_>, parties: &[Entity], event: EventId, status: DealingStatus, news: Option<EventId>) {
    let mut is_announced = false;
    for &party in parties {
        let Some(mut row) = pending(update, party, event) else { continue };
        let is_taken_back = row.status == DealingStatus::Asked && status == DealingStatus::Released;
        row.status = if is_taken_back { DealingStatus::Unanswered } else { status };
        set(update, party, row.clone());
        if !std::mem::replace(&mut is_announced, true) {
            announce(update, &row);
        }
        if party == row.taker {
            errands::end(update, &row, news);
        } else {
            errands::drop_promised(update, &row);
        }
    }
    let offers = parties.iter().flat_map(|party| update.state.mind(*party).pending_dealings());
    let Some(offer) = offers.filter(|row| row.after == Some(event)).map(|row| row.event).next() else { return };
    if status == DealingStatus::Kept {
        promises::start_offer(update, parties, offer);
    } else {
        conclude(update, parties, offer, DealingStatus::Released, None);
    }
}

/// The taker no longer wants it, and says so.
pub(super) fn release(update: &mut Update<'_>, taker: Entity, event: EventId) {
    if let Some(row) = pending(update, taker, event) {
        conclude(update, &[row.giver, taker], event, DealingStatus::Released, None);
    }
}

/// The first of `party`'s dealings has run out of time.
pub(super) fn fall_due(update: &mut Update<'_>, party: Entity) {
    let now = update.now();
    let due = update.state.mind(party).pending_dealings().find(|row| row.due.is_some_and(|due| due <= now)).cloned();
    match due {
        Some(row) if row.status == DealingStatus::Open => promises::break_word(update, &row),
        Some(row) => conclude(update, &[row.giver, row.taker], row.event, DealingStatus::Unanswered, None),
        None => {}
    }
    update.state.schedule_deadline(party);
}

/// Its own dealings end. Those who know that it is gone hold nothing open with it; the others go on waiting.
pub(super) fn retire(update: &mut Update<'_>, gone: Entity) {
    let open: Vec<(EventId, Entity)> =
        update.state.mind(gone).pending_dealings().map(|row| (row.event, row.other(gone))).collect();
    for (event, other) in open {
        let parties = [gone, other];
        let told = if update.view(other).is_gone(gone) { &parties[..] } else { &parties[..1] };
        conclude(update, told, event, DealingStatus::Released, None);
    }
}

/// `knower` now knows that `gone` is, and so also why a promise that fell due after that was never kept.
pub(super) fn notice_going(update: &mut Update<'_>, knower: Entity, gone: Entity) {
    let with_gone = update.state.mind(knower).dealings().iter().filter(|row| row.other(knower) == gone);
    for row in with_gone.cloned().collect::<Vec<_>>() {
        conclude(update, &[knower], row.event, DealingStatus::Released, None);
        let is_unjust = |event: &EventId| {
            update
                .state
                .events()
                .get(*event)
                .is_some_and(|event| !event.real && event.because.is_some() && event.because == row.answer)
        };
        let blamed = update.state.known(knower).by(gone).filter(|(_, held)| held.telling.is_none());
        let blame = blamed.map(|(_, held)| held.event).find(is_unjust);
        if let Some(blame) = blame.filter(|_| row.status == DealingStatus::Broken) {
            let _ = disproof::disprove(update, News { event: blame, version: Some(0) }, &[knower], None, None);
            set(update, knower, Dealing { status: DealingStatus::Released, ..row });
        }
    }
}

//! Giving one's word, keeping it and breaking it.

use super::{announce, conclude, draft, pending, publish, publish_turn, set, vet_room};
use crate::changes::plans::errands;
use crate::changes::update::Update;
use crate::content::vet;
use crate::ground::definitions::PromiseDefinition;
use crate::ground::error::Result;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::EventId;
use crate::ground::standing::DealingStatus;
use crate::ground::time::Time;
use crate::reads::bargaining::{vet_act, vet_parties};
use crate::state::dealings::{Act, Dealing};
use crate::state::events::Event;
use crate::state::motive::Motive;

pub(crate) fn promise(update: &mut Update<'_>, definition: &PromiseDefinition) -> Result<News> {
    let (giver, taker, label) = (definition.giver, definition.taker, definition.label.as_deref());
    let (kinds, within) = (update.book.dealing_kinds()?, vet::time_allowed(update.book, definition.within, label)?);
    vet_parties(update.state, giver, taker)?;
    let act = vet_act(update.book, update.state, &definition.action)?;
    vet_room(update, [giver, taker], 1, label)?;
    let event = draft(update, kinds.promise, [giver, taker], Some(&act)).with_motive(update.motive());
    let event = publish(update, event, &[giver, taker], label);
    open(update, &Dealing::new(event, giver, taker, act, update.now(), within));
    Ok(News::whole(event))
}

/// Gives each of the two who is there a row.
pub(super) fn open(update: &mut Update<'_>, row: &Dealing) {
    for party in [row.giver, row.taker] {
        if update.state.cast().is_active(party) {
            set(update, party, row.clone());
        }
    }
    announce(update, row);
}

/// The other side has done its part, so the time for what was offered starts.
pub(super) fn start_offer(update: &mut Update<'_>, parties: &[Entity], offer: EventId) {
    for &party in parties {
        let Some(mut row) = pending(update, party, offer) else { continue };
        row.due = Some(Time(update.now().0 + row.within));
        set(update, party, row.clone());
        if party == row.giver && row.is_planned {
            errands::take_up_promised(update, &row);
        }
    }
}

/// `giver` has done `act`. That keeps its oldest promise of it to each of those who have one.
pub(crate) fn keep(update: &mut Update<'_>, giver: Entity, act: &Act, motive: Option<Motive>) {
    let is_kept = |row: &&Dealing| row.status == DealingStatus::Open && row.giver == giver && row.act == *act;
    let mut kept: Vec<Dealing> = Vec::new();
    for row in update.state.mind(giver).dealings().iter().filter(is_kept) {
        if kept.iter().all(|other| other.taker != row.taker) {
            kept.push(row.clone());
        }
    }
    for row in kept {
        let parties = [giver, row.taker];
        let event = update.book.dealings.map(|kinds| Event {
            because: row.answer,
            ..draft(update, kinds.kept, parties, Some(act)).with_motive(motive.clone())
        });
        let news = event.map(|event| publish_turn(update, &row, event, &parties));
        conclude(update, &parties, row.event, DealingStatus::Kept, news);
    }
}

/// One who waits for someone who has died unseen thinks it broken too, though it is not.
pub(super) fn break_word(update: &mut Update<'_>, row: &Dealing) {
    let (both, real) = ([row.giver, row.taker], pending(update, row.giver, row.event).is_some());
    let parties = if real { &both[..] } else { &both[1..] };
    let broken = |kind| Event { because: row.answer, real, ..draft(update, kind, both, Some(&row.act)) };
    let event = update.book.dealings.map(|kinds| broken(kinds.broken));
    let news = event.map(|event| publish_turn(update, row, event, parties));
    conclude(update, parties, row.event, DealingStatus::Broken, news);
}

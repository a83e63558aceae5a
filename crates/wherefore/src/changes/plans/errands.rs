//! Steps that someone else is asked to do, and goals that are taken up because they were promised.

use super::{edit, give_up, keep_within_caps, latest, motive, push, with_planner};
use crate::changes::dealings::requests::{self, Purpose};
use crate::changes::update::Update;
use crate::ground::definitions::Terms;
use crate::ground::ids::{Entity, Sort};
use crate::ground::numbers::EventId;
use crate::ground::standing::{DealingStatus, Stage};
use crate::reads::bargaining::{Proposal, leverage, word};
use crate::state::dealings::Dealing;
use crate::state::plan::{LetDown, NodeId, Plan, Setback};
use crate::state::reason::{KEPT_REASONS, Weighted};

/// The running plan has come to an errand. It asks, unless it has already, and waits.
pub(super) fn ask(update: &mut Update<'_>, me: Entity) {
    let (book, mind, position) = (update.book, update.state.mind(me), latest(update, me));
    let plan = &mind.plans()[position];
    let Some(errand) = plan.node(plan.current).errand.as_deref() else { return };
    let proposal = Proposal {
        giver: errand.doer,
        asker: me,
        act: plan.node(plan.current).act(),
        offer: errand.offer.clone(),
        threat: errand.threat.and_then(|news| leverage(update.state.known(me), news)),
        within: book.settings.dealings.within,
    };
    let is_possible = update.state.cast().record(errand.doer).sort == Sort::Character
        && errand.threat.is_some() == proposal.threat.is_some();
    let plot = plan.secret_above(book, plan.current).map(|secret| plan.node(secret).act());
    let asked = match proposal.pending(mind).map(|row| row.event) {
        Some(request) if plan.awaited() == Some(request) => Ok((request, None)),
        // I am asked for something that turns on the very thing that I am waiting for.
        Some(request) if plan.promise.is_some() && is_awaited(mind.plans(), request) => Err(Setback::Circular),
        Some(request) => Ok((request, None)),
        None if !is_possible => Err(Setback::NoWay),
        None => {
            let purpose = Purpose { motive: motive(book, me, plan), plot, is_planned: true };
            requests::put(update, &proposal, purpose, None).map_err(|_| Setback::GaveUp)
        }
    };
    match asked {
        Ok((request, willingness)) => {
            let now = update.now();
            edit(update, me, |plans| {
                let plan = &mut plans[position];
                (plan.stage, plan.ticket, plan.stopped) = (Stage::Awaiting, None, now);
                if let Some(errand) = &mut plan.node_mut(plan.current).errand {
                    errand.request = Some(request);
                }
            });
            if let Some(willingness) = willingness {
                requests::answer(update, proposal.giver, request, &willingness);
            }
        }
        Err(setback) => {
            with_planner(update, me, position, |planner| planner.end_errand(Some(setback)));
            edit(update, me, |plans| plans[position].ticket = None);
        }
    }
    keep_within_caps(update, me);
    update.queue_growth(me);
}

pub(super) fn is_awaited(plans: &[Plan], request: EventId) -> bool {
    plans.iter().any(|plan| plan.stage != Stage::Over && plan.awaited() == Some(request))
}

/// A dealing has ended for its taker, whose plans that waited for it go on when their turn comes.
pub(in crate::changes) fn end(update: &mut Update<'_>, row: &Dealing, news: Option<EventId>) {
    let me = row.taker;
    let setback = match row.status {
        DealingStatus::Kept => None,
        _ if !update.state.cast().is_active(me) => Some(Setback::Gone(me)),
        _ if update.view(me).is_gone(row.giver) => Some(Setback::Gone(row.giver)),
        status => {
            let news = news.and_then(|event| update.state.known(me).belief(event)).map(|held| held.news());
            Some(Setback::LetDown(Box::new(LetDown { doer: row.giver, act: row.act.clone(), status, news })))
        }
    };
    let waits = |plan: &Plan| plan.stage != Stage::Over && plan.awaited() == Some(row.event);
    while let Some(position) = update.state.mind(me).plans().iter().position(waits) {
        with_planner(update, me, position, |planner| planner.end_errand(setback.clone()));
        update.queue_growth(me);
    }
}

/// The giver takes up what it has promised, and keeps trying for as long as the promise is open.
pub(in crate::changes) fn take_up_promised(update: &mut Update<'_>, row: &Dealing) {
    let (me, now) = (row.giver, update.now());
    let is_same = |plan: &&Plan| plan.stage != Stage::Over && plan.goal().act() == row.act;
    let held = update.state.mind(me).plans().iter().rfind(is_same).map(|plan| (plan.terms, plan.promise));
    let (terms, promise) = held.unwrap_or((Terms::Standing, Some(row.event)));
    let amount = row.reasons.first().map_or(1.0, |weightiest| weightiest.amount);
    let given = Weighted { amount, cause: word(&update.view(me), row) };
    let is_new = push(update, me, row.act.action, &row.act.roles, terms);
    edit(update, me, |plans| {
        let Some(plan) = plans.last_mut() else { return };
        plan.promise = promise;
        if is_new {
            let goal = plan.node_mut(NodeId::GOAL);
            goal.reasons = std::iter::once(given).chain(row.reasons.iter().cloned()).take(KEPT_REASONS).collect();
            goal.weighed = now;
        }
    });
    keep_within_caps(update, me);
    update.queue_growth(me);
}

/// A promise has ended for its giver, who has no more use for a plan that was for its sake alone.
pub(in crate::changes) fn drop_promised(update: &mut Update<'_>, row: &Dealing) {
    let (me, mind) = (row.giver, update.state.mind(row.giver));
    let Some(position) =
        mind.plans().iter().position(|plan| plan.stage != Stage::Over && plan.promise == Some(row.event))
    else {
        return;
    };
    let is_alike = |other: &&Dealing| other.status == DealingStatus::Open && other.giver == me && other.act == row.act;
    match mind.dealings().iter().find(is_alike).map(|other| other.event) {
        Some(other) => edit(update, me, |plans| plans[position].promise = Some(other)),
        None => {
            give_up(update, me, position);
            keep_within_caps(update, me);
            update.queue_growth(me);
        }
    }
}

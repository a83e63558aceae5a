//! Asking, and the answer.

use super::{announce, conclude, draft, pending, promises, publish, publish_turn, set, vet_room};
use crate::answers::Reply;
use crate::answers::dealings::excuses::sayable;
use crate::changes::feelings;
use crate::changes::knowledge::telling::relay;
use crate::changes::plans::errands;
use crate::changes::update::Update;
use crate::content::rulebook::DealingKinds;
use crate::ground::definitions::RequestDefinition;
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::EventId;
use crate::ground::standing::{Control, DealingStatus, Stage};
use crate::ground::time::Time;
use crate::ground::vetting::vet_text;
use crate::reads::bargaining::{Proposal, Willingness, leverage, weigh};
use crate::reads::discretion::take_for;
use crate::state::dealings::{Act, Dealing};
use crate::state::events::{Event, NewsRole};
use crate::state::feeling::{About, Feeling};
use crate::state::motive::Motive;
use crate::state::reason::{KEPT_REASONS, Weighted};

/// How strongly `[world] coercion` is felt.
const COERCED: f32 = 0.6;

pub(crate) struct Response {
    pub(crate) news: News,
    /// `None` while it waits for a player.
    pub(crate) willingness: Option<Willingness>,
}

/// What a request is for.
#[derive(Default)]
pub(in crate::changes) struct Purpose {
    pub(in crate::changes) motive: Option<Motive>,
    /// The secret action that it is a part of.
    pub(in crate::changes) plot: Option<Act>,
    pub(in crate::changes) is_planned: bool,
}

pub(crate) fn request(update: &mut Update<'_>, definition: &RequestDefinition) -> Result<Response> {
    let (proposal, kinds) = (Proposal::of(update.book, update.state, definition)?, update.book.dealing_kinds()?);
    let label = definition.label.as_deref();
    // To ask again for what is asked or promised already changes nothing.
    if let Some(row) = proposal.pending(update.state.mind(proposal.giver)) {
        let (news, is_promised) = (News::whole(row.event), row.status == DealingStatus::Open);
        if let Some(label) = label {
            update.state.events().vet_new(Some(label))?;
            update.state.events_mut().add_label(label, news);
        }
        return Ok(Response { news, willingness: is_promised.then(|| weigh_now(update, kinds, &proposal)) });
    }
    let purpose = Purpose { motive: update.motive(), plot: plot_behind(update, &proposal), is_planned: false };
    let (event, willingness) = put(update, &proposal, purpose, label)?;
    if let Some(willingness) = &willingness {
        answer(update, proposal.giver, event, willingness);
    }
    Ok(Response { news: News::whole(event), willingness })
}

/// The secret action of the asker's that has this one in its plan; or this one, if it is secret itself.
fn plot_behind(update: &Update<'_>, proposal: &Proposal) -> Option<Act> {
    let (book, action) = (update.book, proposal.act.action);
    let mut plans = update.state.mind(proposal.asker).plans().iter().rev().filter(|plan| plan.stage != Stage::Over);
    let planned = plans.find_map(|plan| {
        let secret = plan.ids().filter(|id| plan.node(*id).action == action).find_map(|id| plan.secret_above(book, id));
        Some(plan.node(secret?).act())
    });
    planned.or_else(|| book.actions[action].secret.then(|| proposal.act.clone()))
}

fn weigh_now(update: &Update<'_>, kinds: DealingKinds, proposal: &Proposal) -> Willingness {
    weigh(&update.solver(Some(proposal.giver)), &update.view(proposal.giver), kinds, proposal)
}

fn answers_itself(update: &Update<'_>, giver: Entity) -> bool {
    let cast = update.state.cast();
    cast.is_active(giver) && cast.control(giver) != Control::Player
}

/// Makes the request. It is weighed before its events are, so a threat counts as a wrong only after the answer.
pub(in crate::changes) fn put(
    update: &mut Update<'_>,
    proposal: &Proposal,
    Purpose { motive, plot, is_planned }: Purpose,
    label: Option<&str>,
) -> Result<(EventId, Option<Willingness>)> {
    let (kinds, parties) = (update.book.dealing_kinds()?, [proposal.asker, proposal.giver]);
    vet_room(update, parties, 1 + usize::from(proposal.offer.is_some()), label)?;
    let willingness = answers_itself(update, proposal.giver).then(|| weigh_now(update, kinds, proposal));
    let asking = draft(update, kinds.request, parties, Some(&proposal.act)).with_motive(motive);
    let event = publish(update, asking, &parties, label);
    if plot.is_some() {
        update.state.mind_mut(proposal.asker).keep_among_witnesses(event);
    }
    let threat = proposal.threat.map(|told| {
        let mut threatening = Event { because: Some(event), ..draft(update, kinds.threat, parties, None) };
        let roles = update.view(proposal.asker).roles(&told).into();
        let name = update.book.events[kinds.threat].news_roles.first().cloned();
        threatening.more.write().news_roles.extend(name.map(|name| NewsRole {
            name,
            news: told.news(),
            kind: told.kind,
            roles,
        }));
        (told.news(), publish(update, threatening, &parties, None))
    });
    let row = Dealing::new(event, proposal.giver, proposal.asker, proposal.act.clone(), update.now(), proposal.within);
    let offer = proposal.offer.clone();
    promises::open(
        update,
        &Dealing { answer: None, status: DealingStatus::Asked, offer, threat, plot, is_planned, ..row },
    );
    Ok((event, willingness))
}

/// `giver` answers for itself.
pub(in crate::changes) fn answer(update: &mut Update<'_>, giver: Entity, event: EventId, willingness: &Willingness) {
    let Some(mut row) = pending(update, giver, event) else { return };
    let side = if willingness.agrees() { 1.0 } else { -1.0 };
    let agreeing = willingness.reasons.iter().filter(|reason| reason.amount * side > 0.0);
    row.reasons = agreeing.take(KEPT_REASONS).cloned().collect();
    (row.is_forced, row.is_unable) = (willingness.is_forced(), willingness.is_unable);
    if willingness.agrees() { agree(update, row) } else { refuse(update, row) }
}

/// Returns the promise or the refusal.
pub(crate) fn answer_as_player(
    update: &mut Update<'_>,
    giver: Entity,
    by: Option<Entity>,
    agrees: bool,
    because: &str,
) -> Result<News> {
    update.book.dealing_kinds()?;
    vet_text("the cause", because)?;
    let mind = update.state.mind(update.state.cast().vet_active(giver)?);
    by.map(|asker| update.state.cast().vet(asker)).transpose()?;
    let waits = |row: &&Dealing| {
        row.status == DealingStatus::Asked && row.giver == giver && by.is_none_or(|by| by == row.taker)
    };
    let Some(row) = mind.dealings().iter().find(waits).cloned() else {
        let from = by.map(|asker| format!(" from `{}`", update.id(asker))).unwrap_or_default();
        return Err(Error::refused(
            Refusal::NothingAsked,
            format!("`{}` has no request{from} to answer", update.id(giver)),
        ));
    };
    let answer = News::whole(EventId::from(update.state.events().last_number() + 1));
    if agrees {
        agree(update, Dealing { is_forced: row.threat.is_some(), ..row });
    } else {
        refuse(update, Dealing { words: because.trim().to_owned(), ..row });
    }
    Ok(answer)
}

/// One that is no longer a player answers what was left waiting.
pub(in crate::changes) fn answer_waiting(update: &mut Update<'_>, giver: Entity) {
    let Some(kinds) = update.book.dealings.filter(|_| answers_itself(update, giver)) else { return };
    let waiting = update
        .state
        .mind(giver)
        .dealings()
        .iter()
        .filter(|row| row.status == DealingStatus::Asked && row.giver == giver);
    for Dealing { event, taker, act, offer, threat, within, .. } in waiting.cloned().collect::<Vec<_>>() {
        let threat = threat.and_then(|(news, _)| leverage(update.state.known(taker), news));
        let willingness = weigh_now(update, kinds, &Proposal { giver, asker: taker, act, offer, threat, within });
        answer(update, giver, event, &willingness);
    }
}

/// The giver's answer as an event, with the beliefs behind it.
fn answering(update: &Update<'_>, row: &Dealing, agrees: bool) -> Option<Event> {
    let kinds = update.book.dealings?;
    let threat = row.threat.filter(|_| row.is_forced || !agrees).map(|(_, threatening)| News::whole(threatening));
    let motive = Motive::new(row.giver, threat.into_iter().chain([News::whole(row.event)]));
    let motive = motive.and_reasons(row.reasons.iter().map(|reason| &reason.cause));
    let event =
        draft(update, if agrees { kinds.promise } else { kinds.refusal }, [row.giver, row.taker], Some(&row.act));
    Some(Event { because: Some(row.event), ..event.with_motive(Some(motive)) })
}

/// `giver` has done `act`. To do what one has been asked is to agree to it, in the same breath.
pub(crate) fn grant(update: &mut Update<'_>, giver: Entity, act: &Act) {
    let waits = |row: &&Dealing| row.status == DealingStatus::Asked && row.giver == giver && row.act == *act;
    let waiting: Vec<Dealing> = update.state.mind(giver).dealings().iter().filter(waits).cloned().collect();
    for row in waiting {
        agree(update, Dealing { is_forced: row.threat.is_some(), ..row });
    }
}

fn agree(update: &mut Update<'_>, mut row: Dealing) {
    let (parties, now) = ([row.giver, row.taker], update.now());
    let Some((kinds, event)) = update.book.dealings.zip(answering(update, &row, true)) else { return };
    row.answer = Some(publish_turn(update, &row, event, &parties));
    (row.status, row.since, row.due) = (DealingStatus::Open, now, Some(Time(now.0 + row.within)));
    set(update, row.giver, row.clone());
    let is_heard = pending(update, row.taker, row.event).is_some();
    if is_heard {
        set(
            update,
            row.taker,
            Dealing { reasons: Vec::new(), is_forced: row.threat.is_some() && row.is_forced, ..row.clone() },
        );
    }
    announce(update, &row);
    if let Some(plot) = &row.plot {
        update.state.mind_mut(row.giver).keep_among_witnesses(row.event);
        if let Some(kind) = kinds.plot {
            let plotting =
                Event { because: Some(row.event), ..draft(update, kind, [row.taker, row.giver], Some(plot)) };
            publish_turn(update, &row, plotting, &parties);
        }
    }
    if let Some(offer) = row.offer.clone().filter(|_| is_heard) {
        let Dealing { plot, is_planned, within, .. } = row.clone();
        let terms = Dealing::new(row.event, row.taker, row.giver, offer, now, within);
        let terms = Dealing { due: None, after: Some(row.event), plot, is_planned, ..terms };
        let offering =
            Event { because: row.answer, ..draft(update, kinds.promise, [row.taker, row.giver], Some(&terms.act)) };
        let event = publish_turn(update, &terms, offering, &parties);
        promises::open(update, &Dealing { event, answer: Some(event), ..terms });
    }
    if let Some((emotion, (_, threatening))) = kinds.coercion.zip(row.threat).filter(|_| row.is_forced) {
        let view = update.view(row.giver);
        let hatred = Feeling::new(About::entity(take_for(&view, row.taker)), emotion, COERCED, now);
        let cause = view.mind.has_heard_of(threatening).then_some(threatening);
        feelings::set(update, row.giver, Feeling { cause, ..hatred });
    }
    errands::take_up_promised(update, &row);
}

fn refuse(update: &mut Update<'_>, mut row: Dealing) {
    let parties = [row.giver, row.taker];
    let Some(event) = answering(update, &row, false) else { return };
    let said: Vec<Weighted> = {
        let (solver, view) = (update.solver(Some(row.giver)), update.view(row.giver));
        sayable(&Reply::new(&solver, view, Some(take_for(&view, row.taker))), &row.reasons).into_iter().collect()
    };
    let refusal = publish(update, event, &parties, None);
    row.answer = Some(refusal);
    if row.plot.is_some() {
        update.state.mind_mut(row.taker).keep_among_witnesses(refusal);
    }
    if pending(update, row.taker, row.event).is_some() {
        let news: Vec<News> = said.iter().flat_map(|reason| reason.cause.beliefs()).map(|belief| belief.news).collect();
        let _ = relay(update, row.giver, row.taker, &news);
        set(update, row.taker, Dealing { reasons: said, ..row.clone() });
    }
    let event = row.event;
    set(update, row.giver, row);
    conclude(update, &parties, event, DealingStatus::Refused, Some(refusal));
}

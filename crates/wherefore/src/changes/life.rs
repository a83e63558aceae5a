//! Free characters choosing what to do, and those off stage doing it.

use super::knowledge::events;
use super::outbox::{Change, Interest, Used};
use super::update::Update;
use super::{cast, plans};
use crate::content::condition::Kind;
use crate::content::vet::keys;
use crate::ground::chance::{Purpose, Roll};
use crate::ground::ids::{Entity, News, Ticket};
use crate::ground::numbers::ActionId;
use crate::ground::standing::{Control, Stage};
use crate::ground::time::{MINUTE, Time};
use crate::reads::aims::errand_at;
use crate::reads::aims::{self, Ground};
use crate::state::agenda::Task;
use crate::state::cast::Edit;
use crate::state::dealings::Act;
use crate::state::thought::Thought;

/// How long it takes to react to something. It lets a budget spread a crowd's thinking over frames.
const MOMENT: i64 = MINUTE;

/// Brings a character into line with its `control`, which may have changed. It can be in mid-action.
pub(crate) fn take_control(update: &mut Update<'_>, me: Entity) {
    let control = update.state.cast().control(me);
    if control.chooses() {
        update.outbox.thinking.push_back(me);
    }
    if let Some(ticket) = update.state.mind(me).running().and_then(|plan| plan.ticket) {
        hand_over(update, me, ticket);
    }
}

/// Gives the wanted action to whoever is to perform it. One that was begun off stage keeps its time.
pub(super) fn hand_over(update: &mut Update<'_>, me: Entity, ticket: Ticket) {
    if update.state.cast().control(me) != Control::Offstage {
        return update.outbox.announce(Interest::Plans, || Change::Wants { who: me, ticket });
    }
    let Some(plan) = update.state.mind(me).running().filter(|_| update.state.due(Task::Finish(me)).is_none()) else {
        return;
    };
    let Act { action, roles } = plan.node(plan.current).act();
    let place = place_of(update, me, action, &roles);
    update.state.schedule(Task::Finish(me), Time(update.now().0 + update.book.actions[action].takes));
    if place.is_some() && place != update.state.cast().record(me).place {
        cast::change(update, me, keys::AT, Edit::Place(place));
    }
}

/// Where an action is done off stage.
fn place_of(update: &Update<'_>, me: Entity, action: ActionId, roles: &[Entity]) -> Option<Entity> {
    errand_at(&update.solver(None), me, action, roles).0
}

/// Where the events of an action that has just succeeded happen, unless they say. That is where its doer went for it.
pub(super) fn scene_of(update: &Update<'_>, me: Entity, action: ActionId, roles: &[Entity]) -> Option<Entity> {
    let cast = update.state.cast();
    if cast.control(me) == Control::Free {
        return cast.record(me).place;
    }
    let place = (cast.control(me) == Control::Offstage).then(|| place_of(update, me, action, roles)).flatten()?;
    let kind = &update.book.actions[action];
    if kind.steps.is_empty() && kind.ways.is_empty() { cast.record(me).place.or(Some(place)) } else { Some(place) }
}

pub(super) fn finish(update: &mut Update<'_>, me: Entity) {
    let is_offstage = update.state.cast().control(me) == Control::Offstage;
    let Some(plan) = update.state.mind(me).running().filter(|plan| is_offstage && plan.ticket.is_some()) else {
        return;
    };
    let (view, node) = (update.view(me), plan.node(plan.current));
    let kind = &update.book.actions[node.action];
    let is_sought = |(role, who): &(usize, &Entity)| !kind.may_be_retired.contains(role) && !view.is_gone(**who);
    let death = |(_, who): (usize, &Entity)| view.cast().record(who.known()?).retired_by;
    if let Some(news) = node.roles.iter().enumerate().filter(is_sought).find_map(death) {
        return find_gone(update, me, news);
    }
    let roll = Roll::new(update.state.clock().seed, Purpose::Risk).and(update.now().0 as u64).and(me.0);
    let _ = plans::report(update, me, None, (roll.fraction() < kind.risk).then_some(""));
}

/// To go looking for someone who is gone is to find out what became of them, though not at whose hands.
fn find_gone(update: &mut Update<'_>, me: Entity, news: News) {
    if let Some(Kind::Event(kind)) = update.state.events().get(news.event).map(|event| event.version(0).kind) {
        let kind = &update.book.events[kind];
        let unknown: Vec<_> = kind.actor.map(|role| (kind.roles[role].clone(), None)).into_iter().collect();
        let _ = events::learn(update, me, news, &unknown, None);
    }
    let _ = plans::report(update, me, None, Some(""));
}

/// Has a free character think again in a moment.
pub(super) fn prompt(update: &mut Update<'_>, me: Entity) {
    if update.state.cast().control(me).chooses() {
        update.state.schedule(Task::Think(me), Time(update.now().0 + MOMENT));
    }
}

/// A free character has come to believe something.
pub(super) fn notice(update: &mut Update<'_>, me: Entity, thought: &Thought) {
    let intensity =
        if let Kind::Event(kind) = thought.kind { update.book.events[kind].intensity * thought.scale } else { 1.0 };
    if intensity >= update.book.settings.life.notice {
        prompt(update, me);
    }
}

/// Takes up the best aim, if there is nothing in hand or it is much weightier. A goal that was given is never set aside.
pub(super) fn think(update: &mut Update<'_>, me: Entity) {
    let (book, now, view) = (update.book, update.now(), update.view(me));
    if !update.state.cast().control(me).chooses() || (book.aims.len() == 0 && aims::owed(&view).next().is_none()) {
        return;
    }
    let least = match view.mind.plans().iter().rfind(|plan| matches!(plan.stage, Stage::Running | Stage::Aside)) {
        // A goal can end in the instant that it begins, and would then be taken up for ever.
        _ if update.outbox.have_chosen.contains(&me) => None,
        Some(plan) => plan.is_own.then(|| (plan.goal().score + book.settings.life.stick).next_up()),
        None => Some(0.0),
    };
    let solver = update.solver(Some(me));
    let picked = least.map_or(Ok(None), |least| aims::best(&solver, &view, least));
    match picked.map(|pick| pick.map(|pick| (aims::reasons(&solver, &view, &pick), pick))) {
        Ok(Some(((reasons, it), pick))) => {
            update.outbox.have_chosen.insert(me);
            if let Ground::Aim(aim, _) = pick.ground {
                update.outbox.count(Used::Aim, aim);
                if book.aims[aim].cooldown > 0 {
                    update.state.mind_mut(me).life_mut().set_taken(aim, now);
                }
            }
            plans::take_up_own(update, me, &pick, reasons, it);
        }
        Ok(None) => {}
        Err(error) => update.outbox.warn(error.to_string()),
    }
    let idle = book.settings.life.idle;
    let own_time = Roll::new(update.state.clock().seed, Purpose::ThinkTime).and(me.0).below(idle as u64);
    update.state.cancel(Task::Think(me));
    update.state.schedule(Task::Think(me), now.next_beat(idle, own_time as i64));
}

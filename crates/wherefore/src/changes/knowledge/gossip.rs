//! News travelling by itself. Only those with something to tell are on the agenda.

use crate::ground::standing::Control;
use smallvec::SmallVec;

use super::drift::drift;
use super::learning::schedule_chat;
use super::telling::{Hearing, pass_on_changed};
use crate::changes::update::Update;
use crate::ground::chance::{Purpose, Roll};
use crate::ground::ids::{Entity, Sort};
use crate::reads::discretion::{take_for, thinks_knows, would_tell};
use crate::reads::salience::saliences_of;
use crate::state::cast::Marks;
use crate::state::journal::Exchange;
use crate::state::perception::Perception;
use crate::state::thought::{Thought, ThoughtFlags};

/// How many of its relations a teller tries before giving up on finding company this time.
const TRIES: u32 = 4;

/// The teller meets one person, and offers the news that it is still eager to tell.
pub(crate) fn chat(update: &mut Update<'_>, teller: Entity) {
    let (now, settings, seed) = (update.now(), &update.book.settings.gossip, update.state.clock().seed);
    let cast = update.state.cast();
    // What a player passes on is the player's to decide.
    let is_silent = cast.marks(teller).contains(Marks::SILENT) || cast.control(teller) == Control::Player;
    update.state.lose_interest(teller, |held| {
        is_silent || now.0 - held.learned.0 > settings.fresh_for || !(held.is_believed() || held.is_disbelieved())
    });
    let news: SmallVec<[Thought; 4]> = update.state.known(teller).flagged(ThoughtFlags::EAGER).collect();
    if news.is_empty() {
        return;
    }
    let mut eager = news.len();
    let roll = |purpose| Roll::new(seed, purpose).and(now.0 as u64).and(teller.0);
    let company = (0..TRIES).find_map(|attempt| partner(update, teller, roll(Purpose::Partner).and(attempt)));
    if let Some((listener, readiness)) = company
        && (readiness >= 1.0 || roll(Purpose::Telling).fraction() < readiness)
    {
        for told in topics(update, teller, listener, news) {
            let is_wasted =
                offer(update, teller, listener, &told, roll(Purpose::Drift).and(told.event.number())) != Hearing::New;
            if is_wasted && roll(Purpose::LoseInterest).and(told.event.number()).fraction() < settings.lose_interest {
                update.state.lose_interest(teller, |held| held.is_of(told.news()));
                eager -= 1;
            }
        }
    }
    if eager > 0 {
        schedule_chat(update, teller);
    }
}

fn offer(update: &mut Update<'_>, teller: Entity, listener: Entity, own: &Thought, roll: Roll) -> Hearing {
    let view = update.view(teller);
    if update.book.settings.gossip.tracked && thinks_knows(&view, own, take_for(&view, listener)) {
        return Hearing::Stale;
    }
    let Some((told, change)) = drift(update, teller, listener, own, roll) else {
        return pass_on_changed(update, teller, listener, own, None, None);
    };
    let (hearing, other) = (
        pass_on_changed(update, teller, listener, &told, None, Some(change)),
        take_for(&update.view(teller), listener),
    );
    // The teller does not notice the change.
    update
        .state
        .mind_mut(teller)
        .note_exchange(update.book, Exchange { event: own.event, other, version: own.version, is_denial: false });
    hearing
}

/// The most salient of `news` that the teller would tell this listener.
fn topics(
    update: &Update<'_>,
    teller: Entity,
    listener: Entity,
    mut news: SmallVec<[Thought; 4]>,
) -> SmallVec<[Thought; 4]> {
    let (view, solver, most) = (update.view(teller), update.solver(Some(teller)), update.book.settings.gossip.topics);
    view.warm_up_events(&news);
    // Nobody tells a thing back to the one who told them.
    news.retain(|told| view.tellers(told).next() != Some(listener) && would_tell(&solver, &view, told, listener));
    if news.len() <= most {
        return news;
    }
    // What the listener is thought to know comes up only if there is room, and then only to be dropped.
    let (seeming, is_tracked) = (take_for(&view, listener), update.book.settings.gossip.tracked);
    let mut ranked: Vec<(f32, usize)> = saliences_of(&view, &news).into_iter().zip(0..).collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    let is_fresh = |(salience, position): &(f32, usize)| {
        *salience > 0.0 && !(is_tracked && thinks_knows(&view, &news[*position], seeming))
    };
    let fresh: SmallVec<[usize; 4]> =
        ranked.into_iter().filter(is_fresh).take(most).map(|(_, position)| position).collect();
    let rest = (0..news.len()).filter(|position| !fresh.contains(position));
    fresh.iter().copied().chain(rest).take(most).map(|position| news[position]).collect()
}

/// Someone at the far end of one of the teller's relations, with how readily news travels along it.
fn partner(update: &Update<'_>, teller: Entity, roll: Roll) -> Option<(Entity, f32)> {
    let state = &*update.state;
    let held = any_valid(state.mind(teller).perceptions(), roll)?;
    let listener = if held.is_membership() && state.cast().record(held.target).sort != Sort::Character {
        let members = state.relations().holders(held.target);
        let fellow = *members.get(roll.and(1_u32).below(members.len() as u64) as usize)?;
        state.mind(fellow).perceptions_of(held.target).iter().any(Perception::is_membership).then_some(fellow)?
    } else {
        held.target
    };
    let marks = state.cast().marks(listener);
    // Even a slight tie carries news half as well as a strong one.
    let readiness = update.book.relations[held.kind].gossip * (0.5 + 0.5 * held.strength_at(update.now()));
    let is_available = listener != teller
        && marks.contains(Marks::ACTIVE)
        && !marks.contains(Marks::SILENT)
        && held.is_live(update.now());
    (is_available && readiness > 0.0).then_some((listener, readiness))
}

/// Each valid perception is as likely as any other. Only a roll that falls on an ended one has to count them.
fn any_valid(perceptions: &[Perception], roll: Roll) -> Option<&Perception> {
    let first = perceptions.get(roll.below(perceptions.len() as u64) as usize)?;
    if first.is_valid() {
        return Some(first);
    }
    let valid = || perceptions.iter().filter(|held| held.is_valid());
    valid().nth(roll.and(2_u32).below(valid().count() as u64) as usize)
}

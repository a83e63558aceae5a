//! Keeps a mind within its cap. The least salient thoughts go first, and what it saw for itself folds into tallies.

use std::collections::BTreeSet;

use crate::changes::outbox::Job;
use crate::changes::update::Update;
use crate::content::condition::Kind;
use crate::ground::ids::Entity;
use crate::ground::numbers::{EventId, EventKindId};
use crate::ground::standing::{Source, Stage};
use crate::reads::conduct::conduct;
use crate::reads::judgement::Judgement;
use crate::reads::salience::{saliences, staying_power};
use crate::reads::view::View;
use crate::state::State;
use crate::state::tally::{Tally, TallyCause};
use crate::state::thought::{Thought, ThoughtFlags};

/// Forgets an eighth of the cap at once, to spread the cost of the search. `spared` is the event being learned.
pub(super) fn make_room(update: &mut Update<'_>, me: Entity, spared: EventId) {
    let cap = update.book.settings.memory.thoughts;
    let view = update.view(me);
    let is_loose = |thought: &Thought| !thought.flags.contains(ThoughtFlags::PINNED);
    let loose = view.mind.thought_count() - view.known().flagged(ThoughtFlags::PINNED).count();
    if loose < cap {
        return;
    }
    let is_in_hand = |thought: &Thought| {
        view.mind.plans().iter().any(|plan| {
            plan.it.is_some_and(|it| it.event == thought.event)
                && (plan.stage != Stage::Over || plan.stopped == view.now)
        })
    };
    // All versions of an event go together, or a rival would come back to life.
    let mut events: Vec<(f32, EventId, usize)> = Vec::with_capacity(loose);
    for (thought, salience) in view
        .known()
        .all()
        .zip(saliences(&view))
        .filter(|(thought, _)| is_loose(thought) && thought.event != spared && !is_in_hand(thought))
    {
        let salience = staying_power(&view, &thought, salience);
        match events.last_mut() {
            Some((most, event, count)) if *event == thought.event => (*most, *count) = (most.max(salience), *count + 1),
            _ => events.push((salience, thought.event, 1)),
        }
    }
    events.sort_by(|one, other| one.0.total_cmp(&other.0));
    let mut excess = loose + cap.div_ceil(8) - cap;
    let (mut first_hand, mut hearsay) = (Vec::new(), Vec::new());
    for (_, event, count) in events {
        if excess == 0 {
            break;
        }
        excess = excess.saturating_sub(count);
        match view.known().belief(event) {
            Some(thought) if thought.source != Source::Told => first_hand.push(event),
            _ => hearsay.push(event),
        }
    }
    forget(update, me, &hearsay);
    fold_into_tallies(update, me, &first_hand);
}

/// Forgets events without moving any opinion: what they counted for goes into tallies.
fn fold_into_tallies(update: &mut Update<'_>, me: Entity, events: &[EventId]) {
    let (book, known) = (update.book, update.state.known(me));
    let deed = |event: &EventId| match known.belief(*event)? {
        Thought { kind: Kind::Event(kind), actor, .. } if actor != me => Some((actor.known()?, kind)),
        _ => None,
    };
    let deeds: BTreeSet<(Entity, EventKindId)> = events.iter().filter_map(deed).collect();
    let before: Vec<f32> = deeds.iter().map(|(actor, kind)| worth(&update.view(me), *actor, *kind)).collect();
    forget(update, me, events);
    for ((actor, kind), before) in deeds.into_iter().zip(before) {
        let amount = before - worth(&update.view(me), actor, kind);
        if amount.abs() > 1e-4 {
            let lost = Tally {
                since: update.now(),
                target: actor,
                cause: TallyCause::deeds(kind),
                amount,
                rate: book.events[kind].rate,
            };
            update.state.add_to_tally(book, me, lost);
        }
    }
}

/// What `actor`'s deeds of one kind count for. A tally cannot be disproved, so it takes nothing from what hearsay says
/// of their circumstances.
fn worth(view: &View<'_>, actor: Entity, wanted: EventKindId) -> f32 {
    let view = &if view.book.settings.opinion.has_circumstances() { view.first_hand() } else { *view };
    let mut sum = 0.0;
    conduct(view, actor, |deed| {
        if deed.thought.kind == Kind::Event(wanted) {
            sum += Judgement::of(view, *deed).amount(view, view.now, 1.0, &mut ());
        }
    });
    sum
}

fn forget(update: &mut Update<'_>, me: Entity, events: &[EventId]) {
    // The dead stay dead when the news of it has been forgotten.
    let view = update.view(me);
    let retired = events.iter().flat_map(|event| view.cast().retired_by(*event).map(|gone| (gone, *event)));
    for (gone, event) in retired.filter(|(gone, _)| view.is_gone(*gone)).collect::<Vec<_>>() {
        update.state.mind_mut(me).note_death(update.book, gone, event);
    }
    update.state.forget(me, events);
    for &event in events {
        if is_worth_thinning(update.state, event) {
            update.queue(Job::Thin(event));
        }
    }
}

/// Thinning searches every mind, so it waits for a halving of the holders, and for enough tellings to pay for it.
fn is_worth_thinning(state: &State, event: EventId) -> bool {
    let (holders, tellings) =
        (state.events().holders(event), state.events().get(event).map_or(0, |event| event.tellings.len()));
    holders.max(1).is_power_of_two() && tellings > (16 * holders).max(state.cast().len() / 16).max(32)
}

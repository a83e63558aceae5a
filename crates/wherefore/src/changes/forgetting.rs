//! Keeps a mind within its cap. The least salient thoughts go first, and what it saw for itself folds into tallies.

use super::outbox::Job;
use super::run::Run;
use super::tallies;
use crate::content::condition::Kind;
use crate::ground::ids::Entity;
use crate::reads::opinion::{deed_amount, each_deed};
use crate::reads::salience::saliences;
use crate::state::events::Event;
use crate::state::feeling::About;
use crate::state::thought::{Source, Thought, ThoughtFlags};
use crate::state::tie::{Form, Tie};

/// Forgets an eighth of the cap at once, to spread the cost of the search. `spared` is the event being learned.
pub(super) fn make_room(run: &mut Run<'_>, me: Entity, spared: u32) {
    let cap = run.book.settings.memory.thoughts;
    let view = run.view(me);
    let thoughts = &view.mind.thoughts;
    let is_loose = |thought: &&Thought| !thought.flags.has(ThoughtFlags::PINNED);
    let loose = thoughts.iter().filter(is_loose).count();
    if loose < cap {
        return;
    }

    // All versions of an event go together, or a rival would come back to life.
    let mut events: Vec<(f32, u32, usize)> = Vec::with_capacity(loose);
    for (thought, salience) in
        thoughts.iter().zip(saliences(&view)).filter(|(thought, _)| is_loose(thought) && thought.event != spared)
    {
        match events.last_mut() {
            Some((most, event, count)) if *event == thought.event => (*most, *count) = (most.max(salience), *count + 1),
            _ => events.push((salience, thought.event, 1)),
        }
    }
    events.sort_by(|one, other| one.0.total_cmp(&other.0));
    let mut excess = loose + cap.div_ceil(8) - cap;
    let doomed = events.iter().take_while(|(_, _, count)| {
        let wanted = excess > 0;
        excess = excess.saturating_sub(*count);
        wanted
    });
    let is_first_hand = |event: &u32| view.mind.belief(*event).is_some_and(|thought| thought.source != Source::Told);
    let (first_hand, hearsay): (Vec<u32>, Vec<u32>) = doomed.map(|(_, event, _)| *event).partition(is_first_hand);
    forget(run, me, &hearsay);
    fold(run, me, &first_hand);
}

/// Forgets events without moving any opinion: what they counted for goes into tallies.
fn fold(run: &mut Run<'_>, me: Entity, events: &[u32]) {
    let mind = run.state.mind(me);
    let deed = |event: &u32| match *mind.belief(*event)? {
        Thought { kind: Kind::Event(kind), actor, .. } if actor != me => Some((actor.known()?, kind)),
        _ => None,
    };
    let mut deeds: Vec<(Entity, u16)> = events.iter().filter_map(deed).collect();
    deeds.sort_unstable();
    deeds.dedup();
    let worth = |run: &Run<'_>, (actor, index): (Entity, u16)| {
        let (view, mut sum) = (run.view(me), 0.0);
        each_deed(&view, actor, |thought, kind, novelty| {
            if thought.kind == Kind::Event(index) {
                sum += deed_amount(&view, thought, kind) * novelty;
            }
        });
        sum
    };
    let before: Vec<f32> = deeds.iter().map(|deed| worth(run, *deed)).collect();
    forget(run, me, events);
    for ((actor, kind), before) in deeds.into_iter().zip(before) {
        let lost = before - worth(run, (actor, kind));
        if lost.abs() > 1e-4 {
            let blank = Tie::tally(Form::Folded, actor, 0, kind, run.book.events[kind].rate, run.now());
            tallies::add(run.state.mind_mut(me), run.book, blank, lost);
        }
    }
}

fn forget(run: &mut Run<'_>, me: Entity, events: &[u32]) {
    for event in events {
        let mind = run.state.mind_mut(me);
        let count = mind.thoughts.drain(mind.thought_range(*event)).count();
        mind.feelings.drain(mind.feeling_range(About::event(*event)));
        mind.history.0.drain(mind.history.range(About::event(*event)));
        if let Some(rare) = &mut mind.rare {
            rare.consequences.retain(|done| done.cause.event != *event);
            rare.confidences.retain(|(secret, _)| secret != event);
        }
        run.state.events.count_holders(*event, -(count as i32));
        if run.state.events.get(*event).is_some_and(|event| is_worth_thinning(event, run.state.minds.len())) {
            run.queue(Job::Thin(*event));
        }
    }
    run.state.mind_mut(me).index_actors();
}

/// Thinning searches every mind, so it waits for a halving of the holders, and for enough tellings to pay for it.
fn is_worth_thinning(event: &Event, minds: usize) -> bool {
    let holders = event.holders as usize;
    holders.max(1).is_power_of_two() && event.tellings.len() > (16 * holders).max(minds / 16).max(32)
}

/// Drops the tellings that lead to nobody's thought. It renumbers the rest, so no copy of a thought may be in use.
pub(super) fn thin_tellings(run: &mut Run<'_>, number: u32) {
    let Some(event) = run.state.events.get_mut(number) else { return };
    let mut held: Vec<&mut Thought> = run.state.minds.iter_mut().flat_map(|mind| mind.versions_mut(number)).collect();
    let renumbered = event.keep_tellings(held.iter().map(|thought| thought.telling));
    held.iter_mut().for_each(|thought| thought.telling = renumbered[thought.telling as usize]);
}

//! How much a thought is on one's mind. It decides what is told first and forgotten last.

use super::care::{Carer, base_care};
use super::conduct::deed_rate;
use super::feelings::strength;
use super::view::View;
use crate::content::condition::Kind;
use crate::ground::fading::Rate;
use crate::ground::numbers::EventId;
use crate::ground::time::DAY;
use crate::state::thought::Thought;

/// Without the feelings that raise it.
fn importance(carer: &Carer<'_, '_>, thought: &Thought) -> f32 {
    let view = carer.view;
    let (intensity, care, rate) = match thought.kind {
        Kind::Event(kind) => {
            let kind = &view.book.events[kind];
            (kind.intensity, carer.for_target(thought, kind).0, deed_rate(thought, kind))
        }
        Kind::Relation(_) => {
            (0.5, base_care(view, thought.actor).max(base_care(view, thought.target)), Rate::of_half_life(365 * DAY))
        }
    };
    // A version that has lost to a rival is hardly thought of.
    let standing = if thought.is_believed() || thought.is_disbelieved() { 1.0 } else { 0.25 };
    intensity
        * thought.scale
        * thought.certainty
        * standing
        * (0.25 + 0.75 * care.abs())
        * rate.left(thought.happened, view.now)
}

/// The salience of each of my thoughts, in their order.
pub(crate) fn saliences(view: &View<'_>) -> Vec<f32> {
    saliences_of(view, &view.known().all().collect::<Vec<_>>())
}

/// The same for some of them, which are in order of event.
pub(crate) fn saliences_of(view: &View<'_>, thoughts: &[Thought]) -> Vec<f32> {
    let (carer, bit) = (Carer::new(view), |event: EventId| 1_u128 << (event.number() % 128));
    let mut saliences: Vec<f32> = thoughts.iter().map(|thought| importance(&carer, thought)).collect();
    let among = thoughts.iter().fold(0, |bits, thought| bits | bit(thought.event));
    for feeling in view.mind.feelings().iter().filter(|feeling| !feeling.has_ended()) {
        let about = feeling.about.as_event().filter(|event| Some(*event) != feeling.cause);
        for event in [about, feeling.cause] {
            let Some(event) = event.filter(|event| among & bit(*event) != 0) else { continue };
            let first = thoughts.partition_point(|thought| thought.event < event);
            let mut versions = thoughts[first..].iter().take_while(|thought| thought.event == event);
            if let Some(believed) = versions.position(Thought::is_believed) {
                saliences[first + believed] += strength(view, feeling);
            }
        }
    }
    saliences
}

/// Those of my thoughts that are `wanted`, the most salient first.
pub(crate) fn most_salient(view: &View<'_>, wanted: impl Fn(&Thought) -> bool) -> Vec<Thought> {
    let (known, mut found) = (view.known(), Vec::new());
    for place in known.places() {
        let held = known.at(place);
        if wanted(&held) {
            found.push(held);
        }
    }
    if found.len() < 2 {
        return found;
    }
    let mut ranked: Vec<(f32, usize)> = saliences_of(view, &found).into_iter().zip(0..).collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    ranked.into_iter().map(|(_, position)| found[position]).collect()
}

/// A wrong of at least this impact is the last thing that its doer forgets.
const UNFORGETTABLE: f32 = 0.8;
/// How many times as well a lesser wrong is remembered by its doer.
const OWN_WRONG: f32 = 4.0;

/// What decides which thought is forgotten first. In edition 2 one's own wrongs stay, though one is slow to tell them.
pub(crate) fn staying_power(view: &View<'_>, thought: &Thought, salience: f32) -> f32 {
    let is_mine = view.book.edition.has_dealings() && thought.actor == view.me && thought.is_believed();
    match -view.book.impact(thought.kind) {
        harm if is_mine && harm >= UNFORGETTABLE => salience + OWN_WRONG,
        harm if is_mine && harm > 0.0 => salience * OWN_WRONG,
        _ => salience,
    }
}

/// Whether I could have done such a thing and lost it since. A mind that has had to forget stays nearly full.
pub(crate) fn may_have_forgotten(view: &View<'_>, kind: Kind) -> bool {
    let cap = view.book.settings.memory.thoughts;
    view.book.edition.has_dealings()
        && view.mind.thought_count() + cap.div_ceil(8) >= cap
        && -view.book.impact(kind) < UNFORGETTABLE
}

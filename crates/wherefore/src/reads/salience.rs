//! How much a thought is on one's mind. It decides what is told first and forgotten last.

use super::care::{base_care, care_for_target};
use super::conduct::deed_rate;
use super::feelings::strength;
use super::view::View;
use crate::content::condition::Kind;
use crate::ground::fading::Rate;
use crate::ground::time::DAY;
use crate::state::feeling::About;
use crate::state::thought::Thought;

/// Without the feelings that raise it.
fn importance(view: &View<'_>, thought: &Thought) -> f32 {
    let (intensity, care, rate) = match thought.kind {
        Kind::Event(kind) => {
            let kind = &view.book.events[kind];
            (kind.intensity, care_for_target(view, thought).0, deed_rate(thought, kind))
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

pub(crate) fn salience(view: &View<'_>, thought: &Thought) -> f32 {
    let mut sum = importance(view, thought);
    if thought.is_believed() {
        super::feelings::each_about(view, About::event(thought.event), |feeling| sum += strength(view, feeling));
    }
    sum
}

/// The salience of each of my thoughts, in their order.
pub(crate) fn saliences(view: &View<'_>) -> Vec<f32> {
    let thoughts = &view.mind.thoughts();
    let mut saliences: Vec<f32> = thoughts.iter().map(|thought| importance(view, thought)).collect();
    for feeling in view.mind.feelings().iter().filter(|feeling| !feeling.has_ended()) {
        let about = feeling.about.as_event().filter(|event| Some(*event) != feeling.cause);
        for event in [about, feeling.cause].into_iter().flatten() {
            if let Some(believed) = view.mind.thought_range(event).find(|position| thoughts[*position].is_believed()) {
                saliences[believed] += strength(view, feeling);
            }
        }
    }
    saliences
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
        && view.mind.thoughts().len() + cap.div_ceil(8) >= cap
        && -view.book.impact(kind) < UNFORGETTABLE
}

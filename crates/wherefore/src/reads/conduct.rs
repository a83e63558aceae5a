//! What a character believes that someone has done, and how those deeds bear on one another.
//!
//! Nothing here depends on the time or on a relation, so it changes only when the character's thoughts do.

use smallvec::SmallVec;

use super::view::View;
use crate::content::condition::Kind;
use crate::content::rulebook::EventKind;
use crate::ground::fading::Rate;
use crate::ground::ids::Entity;
use crate::ground::numbers::EventKindId;
use crate::ground::standing::Source;
use crate::ground::time::Time;
use crate::state::thought::{Thought, ThoughtFlags};

#[derive(Clone, Copy)]
pub(crate) struct Deed<'a> {
    pub(crate) thought: &'a Thought,
    pub(crate) kind: &'a EventKind,
    /// How much it counts after the like deeds before it, and after what of it went to make amends.
    pub(crate) novelty: f32,
    /// The harm that it answered, and how fully: from 0 to 1.
    pub(crate) provocation: Option<(&'a Thought, f32)>,
    /// The greatest thing done to put it right, and the share that has been.
    pub(crate) amends: Option<(&'a Thought, f32)>,
}

pub(crate) type Conduct<'a> = SmallVec<[Deed<'a>; 8]>;

impl<'a> Deed<'a> {
    /// As if it were all that is known of its doer and its target.
    #[inline]
    pub(crate) fn alone(thought: &'a Thought, kind: &'a EventKind) -> Deed<'a> {
        Deed { thought, kind, novelty: 1.0, provocation: None, amends: None }
    }

    /// How good or bad it is for its target.
    #[inline]
    pub(crate) fn size(&self) -> f32 {
        self.kind.impact * self.thought.scale
    }
}

#[inline]
pub(crate) fn deed_rate(thought: &Thought, kind: &EventKind) -> Rate {
    if thought.flags.intersects(ThoughtFlags::PINNED) { Rate::NEVER } else { kind.rate }
}

/// Whether this view lets a thought bear on another.
pub(super) fn bears(view: &View<'_>, thought: &Thought) -> bool {
    thought.is_believed() && !(view.is_first_hand && thought.source == Source::Told)
}

/// In order of event. Deeds of one kind with one target count for less as they repeat, which wears off as they fade.
pub(crate) fn conduct<'a>(view: &View<'a>, actor: Entity) -> Conduct<'a> {
    let mut deeds = Conduct::new();
    if !view.mind.actors().may_hold(actor) {
        return deeds;
    }
    let mut habits: SmallVec<[(EventKindId, Entity, f32, Time); 16]> = SmallVec::new();
    for thought in view.mind.thoughts().iter().filter(|thought| thought.actor == actor && thought.is_believed()) {
        let Kind::Event(index) = thought.kind else { continue };
        let mut deed = Deed::alone(thought, &view.book.events[index]);
        match habits.iter_mut().find(|habit| (habit.0, habit.1) == (index, thought.target)) {
            Some((_, _, count, last)) => {
                *count *= deed.kind.rate.left(*last, thought.happened);
                deed.novelty = libm::powf(deed.kind.repeat, *count);
                (*count, *last) = (*count + 1.0, thought.happened.max(*last));
            }
            None => habits.push((index, thought.target, 1.0, thought.happened)),
        }
        deeds.push(deed);
    }
    let settings = &view.book.settings.opinion;
    let may_answer = |deed: &Deed<'_>| deed.size() < 0.0 && view.mind.actors().may_hold(deed.thought.target);
    if settings.provocation > 0.0 && actor != Entity::NOBODY && deeds.iter().any(may_answer) {
        note_provocations(view, actor, &mut deeds);
    }
    if settings.amends > 0.0 {
        note_amends(view, &mut deeds);
    }
    deeds
}

fn harm(view: &View<'_>, thought: &Thought) -> f32 {
    -view.book.impact(thought.kind) * thought.scale
}

/// Goes through each quarrel of `actor`'s blow by blow. Only the part of a blow that was not itself an answer can
/// excuse the next, so whoever began it is not excused by being struck back.
fn note_provocations<'a>(view: &View<'a>, actor: Entity, deeds: &mut Conduct<'a>) {
    let other = |blow: &Thought| if blow.actor == actor { blow.target } else { blow.actor };
    let is_blow = |held: &&Thought| {
        (held.actor == actor) != (held.target == actor)
            && other(held) != Entity::NOBODY
            && held.is_believed()
            && harm(view, held) > 0.0
    };
    let mut blows: SmallVec<[(&Thought, f32); 16]> =
        view.mind.thoughts().iter().filter(is_blow).map(|blow| (blow, 0.0)).collect();
    blows.sort_by_key(|(blow, _)| (other(blow), blow.happened, blow.event));
    let window = view.book.settings.opinion.answer_within;
    for quarrel in blows.chunk_by_mut(|one, next| other(one.0) == other(next.0)) {
        for position in 0..quarrel.len() {
            let (blow, earlier) = (quarrel[position].0, &quarrel[..position]);
            let recent = earlier.iter().rev().take_while(|(first, _)| blow.happened.0 - first.happened.0 <= window);
            let named = named_cause(view, blow).map(|cause| {
                earlier
                    .iter()
                    .copied()
                    .find(|(first, _)| first.event == cause.event)
                    .unwrap_or((cause, harm(view, cause)))
            });
            let answered = recent
                .copied()
                .chain(named)
                .filter(|(first, unexcused)| first.actor == blow.target && *unexcused > 0.0 && bears(view, first))
                .map(|(first, unexcused)| (first, (unexcused / harm(view, blow)).min(1.0) * first.certainty))
                .max_by(|one, other| one.1.total_cmp(&other.1));
            quarrel[position].1 = harm(view, blow) * (1.0 - answered.map_or(0.0, |(_, share)| share));
            if let Ok(own) = deeds.binary_search_by_key(&blow.event, |deed| deed.thought.event) {
                deeds[own].provocation = answered;
            }
        }
    }
}

fn named_cause<'a>(view: &View<'a>, thought: &Thought) -> Option<&'a Thought> {
    if thought.flags.contains(ThoughtFlags::NAMES_NEWS) { view.cause_of(thought) } else { None }
}

/// A good deed that names a wrong of its doer's goes first to put that right, and only what is left is a favour.
fn note_amends<'a>(view: &View<'a>, deeds: &mut Conduct<'a>) {
    for position in 0..deeds.len() {
        let good = deeds[position];
        if !good.thought.flags.contains(ThoughtFlags::NAMES_NEWS) || good.size() <= 0.0 || !bears(view, good.thought) {
            continue;
        }
        let whole = good.size() * good.novelty * good.thought.certainty * view.book.settings.opinion.amends;
        let mut left = whole;
        let in_roles = view.news_roles(good.thought.event).iter().map(|role| role.news.event);
        for event in in_roles.chain(view.cause_of(good.thought).map(|cause| cause.event)) {
            let Some(wrong) = deeds.iter_mut().find(|deed| deed.thought.event == event) else { continue };
            // What only a norm makes wrong has no impact to go by.
            let size =
                if wrong.size() == 0.0 && !wrong.kind.norms.is_empty() { wrong.kind.intensity } else { -wrong.size() };
            let (greatest, before) = wrong.amends.unwrap_or((good.thought, 0.0));
            let spent = left.min(size * (1.0 - before));
            if spent > 0.0 {
                left -= spent;
                wrong.amends =
                    Some((if spent / size > before { good.thought } else { greatest }, before + spent / size));
            }
        }
        if left < whole {
            deeds[position].novelty *= left / whole;
        }
    }
}

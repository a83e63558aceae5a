//! What a character believes that someone has done, and how those deeds bear on one another.
//!
//! Nothing here depends on the time or on a relation. So it is worked out when the character's thoughts change, and kept
//! with them.

use smallvec::SmallVec;

use super::view::View;
use crate::content::condition::Kind;
use crate::content::rulebook::EventKind;
use crate::ground::fading::Rate;
use crate::ground::ids::Entity;
use crate::ground::numbers::{EventId, EventKindId};
use crate::ground::standing::Source;
use crate::ground::time::Time;
use crate::state::thought::{Bearing, Thought, ThoughtFlags};
use crate::state::thoughts::known::Place;

#[derive(Clone, Copy)]
pub(crate) struct Deed<'a> {
    pub(crate) place: Place,
    pub(crate) thought: Thought,
    pub(crate) kind: &'a EventKind,
    pub(crate) bearing: Bearing,
}

impl<'a> Deed<'a> {
    /// With the bearing that is kept. `None` if the thought is no believed deed.
    #[inline(always)]
    pub(crate) fn as_kept(view: &View<'a>, place: Place, thought: Thought) -> Option<Deed<'a>> {
        match thought.kind {
            Kind::Event(kind) if thought.is_believed() => {
                Some(Deed { place, thought, kind: &view.book.events[kind], bearing: view.known().bearing(place) })
            }
            _ => None,
        }
    }

    /// The version of an event that I believe, if it is a deed.
    pub(crate) fn of(view: &View<'a>, event: EventId) -> Option<Deed<'a>> {
        let place = view.known().place_of_belief(event)?;
        let thought = view.known().at(place);
        if view.is_weighed() {
            Deed::as_kept(view, place, thought)
        } else {
            weigh(view, thought.actor).into_iter().find(|deed| deed.place == place)
        }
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
#[inline]
pub(super) fn bears(view: &View<'_>, thought: &Thought) -> bool {
    thought.is_believed() && !(view.is_first_hand && thought.source == Source::Told)
}

/// Visits the deeds of `actor`'s that I believe, in order of event.
#[inline(always)]
pub(crate) fn conduct<'a>(view: &View<'a>, actor: Entity, mut visit: impl FnMut(&Deed<'a>)) {
    let (known, afresh) = (view.known(), if view.is_weighed() { Vec::new() } else { weigh(view, actor) });
    let mut afresh = afresh.iter();
    for place in known.with(Some(actor), None) {
        let Some(mut deed) = Deed::as_kept(view, place, known.at(place)) else { continue };
        if let Some(fresh) = afresh.next() {
            deed.bearing = fresh.bearing;
        }
        visit(&deed);
    }
}

/// The same, with each bearing worked out afresh. Deeds of one kind with one target count for less as they repeat, which
/// wears off as they fade.
#[inline(never)]
pub(crate) fn weigh<'a>(view: &View<'a>, actor: Entity) -> Vec<Deed<'a>> {
    let mut deeds = Vec::new();
    let mut habits: SmallVec<[(EventKindId, Entity, f32, Time); 16]> = SmallVec::new();
    for place in view.known().with(Some(actor), None) {
        let thought = view.known().at(place);
        let (Kind::Event(index), true) = (thought.kind, thought.is_believed()) else { continue };
        let mut deed = Deed { place, thought, kind: &view.book.events[index], bearing: Bearing::ALONE };
        match habits.iter_mut().find(|habit| (habit.0, habit.1) == (index, thought.target)) {
            Some((_, _, count, last)) => {
                *count *= deed.kind.rate.left(*last, thought.happened);
                deed.bearing.novelty = libm::powf(deed.kind.repeat, *count);
                (*count, *last) = (*count + 1.0, thought.happened.max(*last));
            }
            None => habits.push((index, thought.target, 1.0, thought.happened)),
        }
        if deeds.is_empty() {
            deeds.reserve(10);
        }
        deeds.push(deed);
    }
    let settings = &view.book.settings.opinion;
    if settings.provocation > 0.0 && actor != Entity::NOBODY && deeds.iter().any(|deed| deed.size() < 0.0) {
        note_provocations(view, actor, &mut deeds);
    }
    if settings.amends > 0.0 {
        note_amends(view, &mut deeds);
    }
    deeds
}

/// One harm in a quarrel of the actor's.
#[derive(Clone, Copy)]
struct Blow {
    /// The one on the other side.
    other: Entity,
    happened: Time,
    event: EventId,
    actor: Entity,
    harm: f32,
    /// The part of that which was not itself an answer.
    unexcused: f32,
    certainty: f32,
    bears: bool,
    names_news: bool,
}

impl Blow {
    fn of(view: &View<'_>, thought: &Thought, other: Entity) -> Blow {
        let (&Thought { happened, event, actor, certainty, .. }, harm) =
            (thought, -view.book.impact(thought.kind) * thought.scale);
        let names_news = thought.flags.contains(ThoughtFlags::NAMES_NEWS);
        Blow {
            other,
            happened,
            event,
            actor,
            harm,
            unexcused: harm,
            certainty,
            bears: bears(view, thought),
            names_news,
        }
    }
}

/// Goes through each quarrel of `actor`'s blow by blow. Only the part of a blow that was not itself an answer can
/// excuse the next, so whoever began it is not excused by being struck back.
fn note_provocations(view: &View<'_>, actor: Entity, deeds: &mut [Deed<'_>]) {
    let is_blow = |blow: &Blow| blow.harm > 0.0 && blow.other != actor && blow.other != Entity::NOBODY;
    let mut blows: SmallVec<[Blow; 16]> = SmallVec::new();
    for place in view.known().with(None, Some(actor)) {
        let held = view.known().at(place);
        let taken = Blow::of(view, &held, held.actor);
        if held.is_believed() && is_blow(&taken) {
            blows.push(taken);
        }
    }
    let dealt = || deeds.iter().map(|deed| Blow::of(view, &deed.thought, deed.thought.target)).filter(is_blow);
    if dealt().all(|own| !own.names_news && blows.iter().all(|taken| taken.other != own.other)) {
        return;
    }
    blows.extend(dealt());
    blows.sort_unstable_by_key(|blow| (blow.other, blow.happened, blow.event));
    let window = view.book.settings.opinion.answer_within;
    for quarrel in blows.chunk_by_mut(|one, next| one.other == next.other) {
        for position in 0..quarrel.len() {
            let (blow, earlier) = (quarrel[position], &quarrel[..position]);
            let recent = earlier.iter().rev().take_while(|first| blow.happened.0 - first.happened.0 <= window);
            let named = blow.names_news.then(|| view.cause_of(blow.event)).flatten().map(|cause| {
                let known = earlier.iter().find(|first| first.event == cause.event);
                known.copied().unwrap_or_else(|| Blow::of(view, &cause, blow.other))
            });
            let struck = if blow.actor == actor { blow.other } else { actor };
            let answered = recent
                .chain(&named)
                .filter(|first| first.actor == struck && first.unexcused > 0.0 && first.bears)
                .map(|first| (first.event, (first.unexcused / blow.harm).min(1.0) * first.certainty))
                .max_by(|one, other| one.1.total_cmp(&other.1));
            quarrel[position].unexcused = blow.harm * (1.0 - answered.map_or(0.0, |(_, share)| share));
            if let Ok(own) = deeds.binary_search_by_key(&blow.event, |deed| deed.thought.event) {
                deeds[own].bearing.provocation = answered;
            }
        }
    }
}

/// A good deed that names a wrong of its doer's goes first to put that right, and only what is left is a favour.
fn note_amends(view: &View<'_>, deeds: &mut [Deed<'_>]) {
    for position in 0..deeds.len() {
        let good = &deeds[position];
        if !good.thought.flags.contains(ThoughtFlags::NAMES_NEWS) || good.size() <= 0.0 || !bears(view, &good.thought) {
            continue;
        }
        let whole = good.size() * good.bearing.novelty * good.thought.certainty * view.book.settings.opinion.amends;
        let (good, mut left) = (good.thought.event, whole);
        let in_roles = view.news_roles(good).iter().map(|role| role.news.event);
        for event in in_roles.chain(view.cause_of(good).map(|cause| cause.event)) {
            let Some(wrong) = deeds.iter_mut().find(|deed| deed.thought.event == event) else { continue };
            // What only a norm makes wrong has no impact to go by.
            let size =
                if wrong.size() == 0.0 && !wrong.kind.norms.is_empty() { wrong.kind.intensity } else { -wrong.size() };
            let (greatest, before) = wrong.bearing.amends.unwrap_or((good, 0.0));
            let spent = left.min(size * (1.0 - before));
            if spent > 0.0 {
                left -= spent;
                wrong.bearing.amends =
                    Some((if spent / size > before { good } else { greatest }, before + spent / size));
            }
        }
        if left < whole {
            deeds[position].bearing.novelty *= left / whole;
        }
    }
}

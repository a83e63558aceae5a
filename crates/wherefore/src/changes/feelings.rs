//! Beginning and ending feelings.

use super::run::Run;
use crate::content::rulebook::Rulebook;
use crate::ground::definitions::Subject;
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News};
use crate::ground::time::{DAY, Time};
use crate::ground::vetting::within;
use crate::state::agenda::Phase;
use crate::state::feeling::{About, Feeling};
use crate::state::mind::Mind;
use crate::state::shared::SharedThoughts;

pub(crate) fn feel(
    run: &mut Run<'_>,
    feeler: Entity,
    emotion: &str,
    subject: Subject,
    strength: f32,
    because: Option<News>,
) -> Result<()> {
    run.state.cast.vet_active(feeler)?;
    let emotion = run.book.emotions.find(emotion)?;
    within("the strength", strength, 0.0, 1.0)?;
    if let Subject::Entity(entity) = subject {
        run.state.cast.vet(entity)?;
    }
    for news in subject.news().into_iter().chain(because) {
        run.state.events.vet(news)?;
        if run.state.mind(feeler).versions(news.event).is_empty() {
            return Err(Error::invalid(format!(
                "`{}` has not heard of that, so can feel nothing of it",
                run.id(feeler)
            )));
        }
    }
    let because = because.or(run.cause.filter(|(knower, _)| *knower == feeler).map(|(_, news)| news));
    let cause = because.map_or(0, |news| news.event);
    set_for(run, feeler, Feeling { cause, ..Feeling::new(About::of(subject), emotion, strength, run.now()) });
    Ok(())
}

pub(super) fn set_for(run: &mut Run<'_>, feeler: Entity, feeling: Feeling) {
    let state = &mut *run.state;
    let left = set(&mut state.minds[feeler.index()], run.book, &state.shared, feeling);
    left.into_iter().for_each(|slot| state.shared.release(slot));
    schedule_merge(run);
    run.touch(feeler, None);
}

/// Group thoughts are looked for at the end of any day on which someone felt something of their own.
pub(crate) fn schedule_merge(run: &mut Run<'_>) {
    if run.state.clock.next_merge.is_none() && !run.state.cast.merging().is_empty() {
        let time = run.now().next_beat(DAY, 0);
        run.state.clock.next_merge = Some(time);
        run.state.agenda.add(time, Phase::Merge, Entity::NOBODY);
    }
}

/// Puts `feeling` in the place of any of that emotion about that subject, as one occasion. Strength 0 ends it.
///
/// Returns the group thought that the mind has split off from, for the caller to release.
pub(super) fn set(mind: &mut Mind, book: &Rulebook, shared: &SharedThoughts, feeling: Feeling) -> Option<u32> {
    let (now, cap) = (feeling.since, book.settings.memory.history);
    let left = feeling.about.as_entity().and_then(|subject| split_off(mind, book, shared, subject, now));
    let mut last = None;
    for position in mind.feeling_range(feeling.about).rev() {
        let old = mind.feelings[position];
        if old.emotion == feeling.emotion {
            if !old.in_history {
                mind.history.add(old.occasion(), now, cap);
            }
            last = last.or(Some(position));
            if let Some(kept) = last.filter(|kept| *kept != position) {
                mind.feelings.remove(position);
                last = Some(kept - 1);
            }
        }
    }
    mind.history.add(feeling.occasion(), now, cap);
    match last.map(|position| &mut mind.feelings[position]) {
        Some(old) if feeling.strength > 0.0 => *old = feeling,
        Some(old) => (old.ended, old.ended_by, old.in_history) = (true, feeling.cause, true),
        None if feeling.strength > 0.0 => add(mind, book, feeling),
        None => {}
    }
    left
}

#[inline]
pub(super) fn add(mind: &mut Mind, book: &Rulebook, feeling: Feeling) {
    if mind.feelings.len() >= book.settings.memory.feelings {
        drop_faintest(mind, book, feeling.since);
    }
    mind.add_feeling(feeling);
}

/// Drops an eighth of the cap at once, to spread the cost of the search. Their occasions stay in the history.
fn drop_faintest(mind: &mut Mind, book: &Rulebook, now: Time) {
    let memory = &book.settings.memory;
    let strength = |feeling: &Feeling| {
        if feeling.ended {
            -1.0
        } else {
            feeling.strength * book.emotions[feeling.emotion].rate.left(feeling.since, now)
        }
    };
    let mut ranked: Vec<(f32, usize)> = mind.feelings.iter().map(strength).zip(0..).collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut dropped: Vec<usize> =
        ranked.drain(memory.feelings - memory.feelings.div_ceil(8)..).map(|(_, position)| position).collect();
    dropped.sort_unstable();
    for position in dropped.into_iter().rev() {
        let feeling = mind.feelings.remove(position);
        if !feeling.in_history {
            mind.history.add(feeling.occasion(), now, memory.history);
        }
    }
}

/// Gives the mind its own copy of a group thought. Returns the slot, for the caller to release.
#[inline]
pub(super) fn split_off(
    mind: &mut Mind,
    book: &Rulebook,
    shared: &SharedThoughts,
    subject: Entity,
    now: Time,
) -> Option<u32> {
    let share = mind.shares.remove(mind.share_position(subject).ok()?);
    let thought = shared.get(share.thought)?;
    thought.feelings.iter().for_each(|feeling| add(mind, book, *feeling));
    thought.history.iter().for_each(|span| mind.history.add(*span, now, book.settings.memory.history));
    Some(share.thought)
}

/// Makes `member` split off from the group thoughts that `leaves` picks by group and subject.
pub(super) fn leave_thoughts(run: &mut Run<'_>, member: Entity, leaves: impl Fn(Entity, Entity) -> bool) {
    let (now, state) = (run.now(), &mut *run.state);
    for share in state.mind(member).shares.clone() {
        if state.shared.get(share.thought).is_some_and(|thought| leaves(thought.group, thought.subject)) {
            split_off(&mut state.minds[member.index()], run.book, &state.shared, share.subject, now);
            state.shared.release(share.thought);
        }
    }
}

/// Ends the feelings that `event` began or that are about it. Those that it stirred are no longer recalled either.
pub(super) fn end_those_of(mind: &mut Mind, event: u32) {
    for feeling in &mut mind.feelings {
        if !feeling.ended && (feeling.cause == event || feeling.about == About::event(event)) {
            (feeling.ended, feeling.ended_by, feeling.in_history) = (true, event, true);
        }
    }
}

/// Ends every feeling that needs its subject to be there, as hope does.
pub(super) fn lose_subject(run: &mut Run<'_>, subject: Entity) {
    let lapses = |feeling: &Feeling| run.book.emotions[feeling.emotion].needs_subject && !feeling.ended;
    let mut touched = Vec::new();
    for (entity, mind) in run.state.cast.entities().zip(&mut run.state.minds) {
        let range = mind.feeling_range(About::entity(subject));
        for feeling in mind.feelings[range].iter_mut().filter(|feeling| lapses(feeling)) {
            feeling.ended = true;
            touched.push(entity);
        }
    }
    for thought in run.state.shared.slots.iter_mut().flatten().filter(|thought| thought.subject == subject) {
        thought.feelings.retain(|feeling| !lapses(feeling));
    }
    touched.into_iter().for_each(|entity| run.touch(entity, None));
}

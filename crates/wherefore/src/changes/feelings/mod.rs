//! Beginning and ending feelings.

pub(crate) mod group_thoughts;
pub(super) mod stirring;

use super::update::Update;
use crate::ground::definitions::Subject;
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::{Entity, News};
use crate::ground::time::DAY;
use crate::ground::vetting::within;
use crate::state::agenda::Task;
use crate::state::feeling::{About, Feeling};

pub(crate) fn feel(
    update: &mut Update<'_>,
    feeler: Entity,
    emotion: &str,
    subject: Subject,
    strength: f32,
    because: Option<News>,
) -> Result<()> {
    update.state.cast().vet_active(feeler)?;
    let emotion = update.book.emotions.find(emotion)?;
    within("the strength", strength, 0.0, 1.0)?;
    if let Subject::Entity(entity) = subject {
        update.state.cast().vet(entity)?;
    }
    for news in [subject.news(), because].into_iter().flatten() {
        update.state.events().vet(news)?;
        if !update.state.mind(feeler).has_heard_of(news.event) {
            let message = format!("`{}` has not heard of that, so can feel nothing of it", update.id(feeler));
            return Err(Error::refused(Refusal::NotHeard, message));
        }
    }
    let cause = because.or(update.cause_for(feeler)).map(|news| news.event);
    set(update, feeler, Feeling { cause, ..Feeling::new(About::of(subject), emotion, strength, update.now()) });
    Ok(())
}

pub(super) fn set(update: &mut Update<'_>, feeler: Entity, feeling: Feeling) {
    update.state.set_feeling(update.book, feeler, feeling);
    schedule_merge(update);
    update.recheck(feeler, None);
}

/// Group thoughts are looked for at the end of any day on which someone felt something of their own.
pub(super) fn schedule_merge(update: &mut Update<'_>) {
    if !update.state.cast().merging().is_empty() {
        update.state.schedule(Task::Merge, update.now().next_beat(DAY, 0));
    }
}

/// Ends one mind's feelings that need their subject to be there, as hope does.
pub(super) fn miss_subject(update: &mut Update<'_>, feeler: Entity, subject: Entity) {
    let book = update.book;
    update.state.leave_thoughts(book, feeler, |thought| thought.subject == subject);
    update.state.mind_mut(feeler).end_feelings_about(subject, |emotion| book.emotions[emotion].needs_subject);
}

/// The same for everyone.
pub(super) fn lose_subject(update: &mut Update<'_>, subject: Entity) {
    let emotions = &update.book.emotions;
    for feeler in update.state.end_feelings_about(subject, |emotion| emotions[emotion].needs_subject) {
        update.recheck(feeler, None);
    }
}

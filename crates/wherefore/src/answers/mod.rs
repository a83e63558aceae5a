//! The meaning of replies, read off a character's own view. Wording is a later step.

pub(crate) mod brief;
mod candour;
pub(crate) mod chronicle;
mod circumstances;
mod composing;
pub(crate) mod confession;
pub(crate) mod dealings;
pub(crate) mod journal;
pub(crate) mod menu;
pub(crate) mod news;
mod parts;
mod people;
mod phrasing;
pub(crate) mod plans;
mod question;
mod reply;
pub(crate) mod reputation;
pub(crate) mod thoughts;
mod written;

pub(crate) use phrasing::{Phrasing, full_clause};
pub(crate) use question::Focus;
pub use question::{Answer, Question};
pub(crate) use reply::Reply;

use crate::ground::asking::Asking;
use crate::ground::definitions::Subject;
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use crate::reads::query::Solver;
use crate::reads::view::View;
use news::matter::Matter;

/// The question's entities and action have been checked. The answer has no words yet.
///
/// `roll` picks among wordings, if they vary.
pub(crate) fn answer(
    solver: &Solver<'_>,
    view: View<'_>,
    question: &Question,
    listener: Option<Entity>,
    roll: u64,
) -> Result<Answer> {
    let mut reply = Reply::new(solver, view, listener);
    let matter = Matter::of(&reply, question)?;
    let subject = match (&question.focus, question.asking) {
        (Focus::Subject(Subject::Entity(entity)), _) => Some(*entity),
        (Focus::Current, Asking::About | Asking::Whereabouts) => Some(view.me),
        _ => None,
    };
    // Even someone whom I distrust is told what I hold against them.
    let concerns_listener = listener.is_some_and(|listener| {
        subject == Some(listener)
            || matter.as_ref().is_some_and(|matter| matter.concerns(&view, listener) || matter.is_confided(&reply))
    });
    match (&matter, subject, question.asking) {
        _ if reply.is_guarded() && !concerns_listener => reply.hold_back("guarded"),
        (Some(matter), _, asking) => news::answer(&mut reply, asking, matter)?,
        (_, Some(subject), Asking::Whereabouts) => people::whereabouts(&mut reply, subject),
        (_, Some(subject), _) => people::about(&mut reply, subject),
        (_, _, Asking::News) => news::latest(&mut reply),
        (_, _, Asking::Feeling) => people::feeling(&mut reply),
        _ => plans::answer(&mut reply, question)?,
    }
    let written = written::line(&reply, question, subject, matter.as_ref(), roll);
    let given = parts::named_in(&reply, question, matter.as_ref());
    let mut answer = parts::one_part(reply, question.part, written);
    parts::deliver(&view, &mut answer.lines, roll, question.take, given);
    Ok(answer)
}

/// A reply that is one line with no arguments, such as a greeting.
pub(crate) fn remark(view: &View<'_>, id: &'static str, roll: u64) -> Answer {
    let mut lines = vec![Line::new(id)];
    parts::deliver(view, &mut lines, roll, 0, [None; 2]);
    Answer { lines, ..Answer::default() }
}

//! Answers about someone or something, the speaker included.

mod attitude;
mod listed;
mod oneself;
mod portrait;
mod regard;
mod whereabouts;

pub(super) use oneself::feeling;
pub(super) use portrait::grievance_or_bond;
pub(super) use whereabouts::whereabouts;

use super::question::Question;
use super::reply::Reply;
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;

pub(super) fn about(reply: &mut Reply<'_>, subject: Entity) {
    if subject == reply.view.me {
        return oneself::introduce(reply);
    }
    if let Some((_, wearer)) = reply.view.mind.secrets().unmasked().iter().rfind(|(mask, _)| *mask == subject) {
        reply.say(Line::new("unmasked").with("mask", subject).with("who", *wearer));
        reply.answer.next = Some(Question::about(*wearer));
    }
    if reply.composes() { portrait::draw(reply, subject) } else { listed::list(reply, subject) }
}
pub(super) use attitude::remark_on;
pub(super) use regard::GRAVE;

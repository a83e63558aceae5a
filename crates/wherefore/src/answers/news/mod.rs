//! Answers about what has happened, and what is so.

mod conditions;
pub(super) mod details;
pub(crate) mod matter;
mod telling;
mod whether;

pub(super) use conditions::truth;
pub(super) use telling::{latest, say_account};

use super::reply::Reply;
use crate::ground::asking::Asking;
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use matter::Matter;

/// The most pieces of news that are told of one pattern.
const MATCHES: usize = 2;

pub(super) fn answer(reply: &mut Reply<'_>, asking: Asking, matter: &Matter) -> Result<()> {
    if let Matter::Condition(query) = matter {
        return if asking == Asking::Who { conditions::who(reply, query) } else { conditions::whether(reply, query) };
    }
    let mut accounts = matter.accounts(reply);
    // Asked after a story that I have seen through, I do not answer about the true one.
    if asking != Asking::Whether
        && let Some(refuted) =
            matter.refuted(reply).filter(|_| accounts.is_empty() || matches!(matter, Matter::News(_)))
    {
        accounts = vec![refuted];
    }
    if accounts.is_empty()
        && let Some(lie) = matter.admitted_lie(reply)
    {
        let admission = Line::new("my-lie").with("event", reply.phrasing.event(&reply.view.belief(&lie)));
        reply.answer.verdict = (asking == Asking::Whether).then_some(true);
        reply.say(if asking == Asking::Whether { Line::new("yes").with("clause", admission) } else { admission });
        return Ok(());
    }
    if accounts.is_empty()
        && reply.is_inward()
        && let Some(lie) = matter.own_lie(reply)
    {
        reply.answer.verdict = (asking == Asking::Whether).then_some(false);
        reply.say(Line::new("my-lie").with("event", reply.phrasing.event(&reply.view.belief(&lie))));
        return Ok(());
    }
    reply.answer.withheld = matter.is_hidden(reply);
    reply.ends_chain = asking == Asking::About;
    match (asking, accounts.first()) {
        (_, None) if reply.answer.withheld && !reply.feigns() => reply.say(Line::new("nothing-to-say")),
        (Asking::Whether, _) => whether::answer(reply, matter, &accounts),
        (_, None) if asking != Asking::Who && whether::deny_own(reply, matter) => {}
        // Nobody has merely not heard of what was done to them.
        (_, None) if reply.composes() && done_to(reply, matter) == Some(reply.view.me) => {
            reply.say(Line::new("nothing-of-the-kind"))
        }
        (_, None) => reply.say(Line::new("unheard")),
        (Asking::Source, Some(held))
            if held.is_disbelieved() && reply.composes() && details::first_source(reply, held) => {}
        (_, Some(held)) if held.is_disbelieved() => telling::about(reply, held),
        (Asking::Who, Some(_)) => details::who(reply, matter, &accounts),
        (Asking::When, Some(held)) => details::when(reply, held),
        (Asking::Where, Some(held)) => details::place(reply, held),
        (Asking::Source, Some(held)) => details::source(reply, held),
        (Asking::WhyDid, Some(held)) => details::why(reply, held),
        (_, Some(_)) => {
            for held in accounts.iter().take(MATCHES) {
                reply.pause();
                telling::about(reply, held);
            }
        }
    }
    Ok(())
}

fn done_to(reply: &Reply<'_>, matter: &Matter) -> Option<Entity> {
    let Matter::Like(wanted) = matter else { return None };
    Some(reply.view.book.parties(wanted.kind, &wanted.roles).1)
}

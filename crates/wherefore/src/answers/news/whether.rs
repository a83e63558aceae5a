//! Did it happen?

use super::details;
use super::matter::{Matter, Wanted};
use super::telling::denial;
use crate::answers::composing::stories::{DOUBTFUL, Sourcing};
use crate::answers::phrasing::news_clause;
use crate::answers::reply::Reply;
use crate::content::condition::Kind;
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use crate::ground::standing::Source;
use crate::reads::salience::may_have_forgotten;
use crate::state::thought::Thought;

pub(super) fn answer(reply: &mut Reply<'_>, matter: &Matter, accounts: &[Thought]) {
    let view = reply.view;
    let Some(held) = accounts.first() else {
        return match matter {
            Matter::Like(wanted) => unheard(reply, matter, wanted),
            _ => reply.say(Line::new("not-that-i-know")),
        };
    };
    // A label may name one version, of which I may hold a vaguer one or a rival.
    let asked = if let Matter::News(news) = matter { view.version(*news) } else { None };
    let pairs = || asked.into_iter().flatten().zip(view.roles(held));
    let is_rival = pairs().any(|(asked, own)| asked != own && ![asked, own].contains(&&Entity::NOBODY));
    let is_vaguer = pairs().any(|(asked, own)| asked != own && *own == Entity::NOBODY);
    let belief = reply.as_told(held);
    if held.is_disbelieved() {
        reply.answer.verdict = (!is_rival).then_some(false);
        let id = if belief.roles.contains(&Entity::NOBODY) || matches!(held.kind, Kind::Relation(_)) {
            "untrue"
        } else {
            "denial"
        };
        return reply.say(if is_rival {
            Line::new("not-that-i-know")
        } else if reply.vouches_for_twin(held) {
            Line::new("no")
        } else {
            Line::new("no").with("clause", denial(reply, id, &belief))
        });
    }
    let story = reply.story(
        std::slice::from_ref(&belief),
        if belief.source == Source::Told { Sourcing::Named } else { Sourcing::IfItMatters },
    );
    if is_rival {
        reply.answer.verdict = Some(false);
        return reply.say(Line::new("no").with("clause", story));
    }
    if is_vaguer {
        reply.say(story);
        return reply.say(reply.phrasing.line("unknown-who"));
    }
    reply.answer.verdict = Some(true);
    reply.say(if belief.source == Source::Told { story } else { Line::new("yes").with("clause", story) });
    if belief.certainty < DOUBTFUL {
        reply.say(reply.doubt(held));
    } else if reply.vouches_for(held) {
        reply.say(Line::new("saw-it"));
    }
    reply.pause();
    details::further_source(reply, held);
}

/// People know what they did not do. Returns whether the matter is such a deed.
pub(super) fn deny_own(reply: &mut Reply<'_>, matter: &Matter) -> bool {
    let Matter::Like(wanted @ Wanted { kind: Kind::Event(_), .. }) = matter else { return false };
    let is_own = reply.view.book.parties(wanted.kind, &wanted.roles).0 == reply.view.me;
    if is_own && may_have_forgotten(&reply.view, wanted.kind) {
        reply.say(Line::new("no-memory"));
    } else if is_own {
        reply.say(never(reply, wanted));
    }
    is_own
}

fn never(reply: &Reply<'_>, wanted: &Wanted) -> Line {
    let book = reply.view.book;
    // The question has not said which promise.
    let lacks_act = book.dealings.is_some_and(|kinds| {
        [kinds.request, kinds.promise, kinds.refusal, kinds.kept, kinds.broken].map(Kind::Event).contains(&wanted.kind)
    });
    let is_vague = lacks_act || wanted.roles.contains(&Entity::NOBODY);
    let line = Line::new(if is_vague { "no-such-deed" } else { "denial" })
        .with("event", news_clause(book, wanted.kind, &wanted.roles));
    if is_vague { line.with("who", book.parties(wanted.kind, &wanted.roles).0) } else { line }
}

/// Says no, if I have seen through that very story, or know that the promise ended the other way.
fn contradict(reply: &mut Reply<'_>, matter: &Matter, wanted: &Wanted) -> bool {
    let view = reply.view;
    let other_end = view.book.dealings.and_then(|kinds| {
        let ends = [(kinds.kept, kinds.broken), (kinds.broken, kinds.kept)];
        let (_, other) = ends.into_iter().find(|(end, _)| Kind::Event(*end) == wanted.kind)?;
        let other = Wanted { kind: Kind::Event(other), roles: wanted.roles.clone(), gap: None };
        reply.tellable(|held| held.is_believed() && other.fits(&view, held)).first().copied()
    });
    let names_doer = view.book.parties(wanted.kind, &wanted.roles).0 != Entity::NOBODY;
    let grounds = match (matter.refuted(reply), other_end) {
        _ if !names_doer => return false,
        (Some(refuted), _) if refuted.actor != view.me => denial(reply, "denial", &view.belief(&refuted)),
        (_, Some(held)) => reply.story(&[reply.as_told(&held)], Sourcing::IfItMatters),
        _ => return false,
    };
    reply.answer.verdict = Some(false);
    reply.say(Line::new("no").with("clause", grounds));
    true
}

fn unheard(reply: &mut Reply<'_>, matter: &Matter, wanted: &Wanted) {
    let view = reply.view;
    let (actor, target) = view.book.parties(wanted.kind, &wanted.roles);
    if reply.composes() && contradict(reply, matter, wanted) {
        return;
    }
    let is_obvious = matches!(wanted.kind, Kind::Event(kind) if view.book.events[kind].obvious);
    let is_ruled_out = view.known().all().any(|held| {
        matter.takes_in(&view, &held) && reply.may_tell(held.event) && view.known().belief(held.event).is_some()
    });
    // What I do know of such a deed: that it was another's, or the other way round.
    let is_near = |held: &Thought| {
        // Nobody brings up a part of their own in it.
        if view.copy_roles(held).contains(&view.me) && held.target != view.me && !held.is_lie() {
            return false;
        }
        let shares_a_party = (target != Entity::NOBODY && held.target == target)
            || (is_ruled_out && held.actor != actor)
            || (held.actor, held.target) == (target, actor);
        let is_fatal = |kind| view.book.impact(kind) <= -0.9 && reply.is_gone(target) && held.target == target;
        (held.kind == wanted.kind || (is_fatal(held.kind) && is_fatal(wanted.kind)))
            && !held.is_disbelieved()
            && shares_a_party
    };
    let near = reply.tellable(is_near).first().map(|held| reply.as_told(held));
    let is_open = near.as_ref().is_some_and(|near| view.book.parties(near.kind, &near.roles).0 == Entity::NOBODY);
    let is_deed = matches!(wanted.kind, Kind::Event(_)) && actor != Entity::NOBODY;
    if is_deed && actor == view.me && may_have_forgotten(&view, wanted.kind) {
        reply.say(Line::new("no-memory"));
    } else if is_deed && (actor == view.me || (!is_open && (is_ruled_out || (target == view.me && is_obvious)))) {
        reply.answer.verdict = Some(false);
        reply.say(Line::new("no").with("clause", never(reply, wanted)));
    } else if !is_open {
        reply.say(Line::new(if reply.composes() && target == view.me {
            "nothing-of-the-kind"
        } else {
            "not-that-i-know"
        }));
    }
    if let Some(near) = near.filter(|_| actor != view.me || !is_open) {
        let story = reply.story(std::slice::from_ref(&near), Sourcing::IfItMatters);
        let (doer, done_to) = view.book.parties(near.kind, &near.roles);
        let is_all_but_said = near.kind == wanted.kind && [done_to, Entity::NOBODY].contains(&target);
        reply.say(if is_all_but_said { super::details::by_doer_alone(reply, story, doer) } else { story });
        if is_open {
            reply.say(reply.phrasing.line("unknown-who"));
        }
    }
}

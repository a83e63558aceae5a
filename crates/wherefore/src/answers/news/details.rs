//! Who did it, when, where and why, and how the speaker knows.

use super::matter::Matter;
use super::telling;
use crate::answers::composing::stories::{self, DOUBTFUL, Sourcing};
use crate::answers::dealings::recalled;
use crate::answers::people::grievance_or_bond;
use crate::answers::phrasing::because;
use crate::answers::plans::motive_of_deed;
use crate::answers::reply::Reply;
use crate::content::condition::Kind;
use crate::ground::ids::{Entity, Sort};
use crate::ground::meaning::{Argument, Line};
use crate::ground::standing::Source;
use crate::ground::time::{DAY, HOUR, MINUTE, YEAR};
use crate::reads::conduct::Deed;
use crate::state::reason::Belief;
use crate::state::thought::Thought;

/// Each unit of time, and the age from which it is used.
const UNITS: [(&str, i64, i64); 6] = [
    ("year", YEAR, YEAR),
    ("month", 30 * DAY, 60 * DAY),
    ("week", 7 * DAY, 14 * DAY),
    ("day", DAY, DAY),
    ("hour", HOUR, HOUR),
    ("minute", MINUTE, 0),
];

/// Gives a line the `count` and `unit` of an age in milliseconds.
pub(in crate::answers) fn with_age(line: Line, age: i64) -> Line {
    let (unit, length, _) = UNITS.into_iter().find(|(.., from)| age >= *from).unwrap_or(UNITS[5]);
    line.with("count", Argument::Number((age / length).max(1) as f64)).with("unit", Argument::Choice(unit))
}

/// A line that takes the event as known, and so still owns that it happened.
fn detail(reply: &Reply<'_>, id: &'static str, held: &Thought) -> Line {
    reply.phrasing.line(id).with("event", reply.event(&reply.as_told(held))).telling(held.news())
}

/// Cuts a story down to who did it, for a question that has said the rest.
pub(super) fn by_doer_alone(reply: &Reply<'_>, mut story: Line, doer: Entity) -> Line {
    if reply.composes()
        && ![reply.view.me, Entity::NOBODY].contains(&doer)
        && story.id != "heard-from-doer"
        && let Some((_, event)) = story.arguments.iter_mut().find(|(name, _)| *name == "event")
    {
        *event = Line::new("it-was").with("who", doer).with("event", event.clone()).into();
    }
    story
}

pub(super) fn who(reply: &mut Reply<'_>, matter: &Matter, accounts: &[Thought]) {
    let view = reply.view;
    let filler = |held: &Thought| match matter {
        Matter::Like(wanted) => wanted.gap.and_then(|gap| view.roles(held).get(gap).copied()).unwrap_or(held.actor),
        _ => held.actor,
    };
    let (known, unknown): (Vec<&Thought>, Vec<_>) =
        accounts.iter().filter(|held| !held.is_disbelieved()).partition(|held| filler(held) != Entity::NOBODY);
    let mut rest: Vec<Belief> = known.iter().map(|held| reply.as_told(held)).collect();
    while !rest.is_empty() && reply.answer.lines.len() < 4 {
        let told =
            if reply.composes() { stories::gather(view.book, rest.remove(0), &mut rest) } else { vec![rest.remove(0)] };
        let story =
            reply.story(&told, if told[0].source == Source::Told { Sourcing::Named } else { Sourcing::IfItMatters });
        let (doer, done_to) = view.book.parties(told[0].kind, &told[0].roles);
        let is_all_but_said = match matter {
            Matter::Like(wanted) => done_to == Entity::NOBODY || wanted.roles.contains(&done_to),
            _ => true,
        };
        let is_one_deed =
            matches!((known.as_slice(), told[0].kind), ([held], Kind::Event(_)) if filler(held) == held.actor);
        reply.say(if is_one_deed && is_all_but_said { by_doer_alone(reply, story, doer) } else { story });
    }
    match (known.as_slice(), unknown.first()) {
        ([], Some(held)) if !view.book.has_actor(held.kind) => telling::about(reply, held),
        ([], Some(held)) => reply.say(reply.phrasing.line("wish-i-knew").telling(held.news())),
        ([held], _) if reply.as_told(held).certainty < DOUBTFUL => reply.say(reply.doubt(held)),
        ([held], _) if reply.vouches_for(held) => reply.say(Line::new("saw-it")),
        _ => {}
    }
}

pub(super) fn when(reply: &mut Reply<'_>, held: &Thought) {
    let age = reply.view.now.0 - held.happened.0;
    reply.say(if age < MINUTE { detail(reply, "just-now", held) } else { with_age(detail(reply, "ago", held), age) });
}

pub(super) fn place(reply: &mut Reply<'_>, held: &Thought) {
    reply.say(match reply.view.place_of(held) {
        Some(place) => detail(reply, "at-place", held).with("place", place),
        None => reply.phrasing.line("unknown-where"),
    });
}

pub(super) fn source(reply: &mut Reply<'_>, held: &Thought) {
    let belief = reply.as_told(held);
    reply.say(match (belief.source, belief.teller) {
        (Source::Told, teller) => detail(reply, "told-by", held).with("teller", Argument::Entity(teller)),
        (Source::Saw, _) => Line::new("saw-it").telling(held.news()),
        (Source::TookPart, _) => detail(reply, "was-there", held),
        _ => detail(reply, "found-it-out", held),
    });
    further_source(reply, held);
}

/// Who told me a story that I have since seen through. Returns whether I remember.
pub(super) fn first_source(reply: &mut Reply<'_>, held: &Thought) -> bool {
    let mut earlier = reply.view.mind.journal().revisions().iter().filter(|past| past.event == held.event);
    let Some(teller) =
        earlier.find_map(|past| past.teller.filter(|_| past.version == held.version && !past.was_disbelieved))
    else {
        return false;
    };
    reply.say(Line::new("told-by").with("teller", teller));
    reply.say(telling::denial(reply, "no-truth-in-it", &reply.as_told(held)));
    true
}

/// Whom my teller had it from.
pub(super) fn further_source(reply: &mut Reply<'_>, held: &Thought) {
    let tellers: Vec<Entity> = reply.view.tellers(held).take(2).collect();
    if let (Source::Told, &[teller, source]) = (reply.as_told(held).source, tellers.as_slice()) {
        reply.say(Line::new("had-it-from").with("teller", teller).with("source", source));
    }
}

pub(in crate::answers) fn why(reply: &mut Reply<'_>, held: &Thought) {
    let (view, phrasing) = (reply.view, reply.phrasing);
    let can_be_asked = held.actor != Entity::NOBODY
        && !reply.is_gone(held.actor)
        && view.cast().record(held.actor).sort != Sort::Object;
    let named = view
        .cause_of(held.event)
        .filter(|cause| !held.is_lie() && reply.may_tell(cause.event) && !recalled::only_follows(reply, held));
    let named = named.filter(|_| view.stated_motive(held.event).is_none());
    let line = if let Some(line) = recalled::why_did(reply, held) {
        line
    } else if let Some(line) = mistaken_cause(reply, held) {
        line.telling(held.news())
    } else if let Some(cause) = named {
        told_as_cause(reply, held, &cause)
    } else if held.actor == view.me {
        let motive = motive_of_deed(reply, held).or_else(|| {
            let mut behind = view.motives(held.event).iter().filter(|news| reply.may_tell(news.event));
            let cause = behind.find_map(|news| view.known().versions(news.event).find(|cause| cause.is_of(*news)))?;
            Some(amends(reply, held, &cause).unwrap_or_else(|| reply.story(&[*view.belief(&cause)], Sourcing::Owned)))
        });
        match motive {
            Some(motive) if reply.composes() => motive,
            Some(motive) => because(reply.event(&reply.as_told(held)), motive),
            None if view.cause_of(held.event).is_some_and(|cause| !reply.may_tell(cause.event)) => {
                reply.answer.withheld = true;
                Line::new("my-reasons")
            }
            None if reply.composes()
                && let Some(ground) = grievance_or_bond(reply, held) =>
            {
                ground
            }
            None => Line::new(if view.book.impact(held.kind) > 0.0 { "right-thing" } else { "had-reasons" }),
        }
        .telling(held.news())
    } else if let Some(first) = provocation(reply, held) {
        told_as_cause(reply, held, &first)
    } else if reply.listener == Some(held.actor) {
        phrasing.line("tell-me")
    } else if can_be_asked {
        phrasing.line("ask-them").with("who", held.actor)
    } else {
        phrasing.line("dont-know")
    };
    reply.say(line);
}

/// A deed that was done on a story that I no longer believe is explained by that story, and not by the true one.
fn mistaken_cause(reply: &Reply<'_>, deed: &Thought) -> Option<Line> {
    let view = &reply.view;
    if deed.is_lie() || view.stated_motive(deed.event).is_some() || recalled::only_follows(reply, deed) {
        return None;
    }
    let charge = view.charge_behind(deed.event, deed.target);
    if let Some(charge) = charge.filter(|_| reply.composes() && deed.target == view.me) {
        return Some(telling::denial(reply, "blamed", &view.belief(&charge)));
    }
    if deed.actor != view.me {
        let charge = charge.filter(|charge| reply.may_tell(charge.event))?;
        return Some(telling::denial(reply, "wronged", &view.belief(&charge)).with("who", deed.target));
    }
    let now = view.cause_of(deed.event).filter(|now| reply.may_tell(now.event))?;
    let kept = view.motives(deed.event).iter().copied().find(|news| news.event == now.event);
    let news = kept.or(charge.map(|charge| charge.news()))?;
    let (kind, roles) = view.as_held(news.event, news.version?)?;
    let still_holds = |(then, now): (&Entity, &Entity)| *then == Entity::NOBODY || then == now;
    let then = Belief { news, kind, roles: roles.into(), ..*view.belief(&now) };
    (kind != now.kind || !roles.iter().zip(view.roles(&now)).all(still_holds))
        .then(|| Line::new("i-believed").with("event", reply.event(&then)))
}

/// A wrong of my own is the cause of a kindness of my own only by way of regret.
fn amends(reply: &Reply<'_>, deed: &Thought, cause: &Thought) -> Option<Line> {
    let (book, me) = (reply.view.book, reply.view.me);
    let is_amends =
        [deed.actor, cause.actor] == [me; 2] && book.impact(deed.kind) >= 0.0 && book.impact(cause.kind) < 0.0;
    let line = || Line::new("to-make-up").with("cause", reply.event(&reply.as_told(cause))).telling(cause.news());
    let wronged = [Some(cause.target), cause.target.known().and_then(|thing| reply.view.owner(thing))];
    (is_amends && wronged.contains(&Some(deed.target)) && reply.composes()).then(line)
}

fn told_as_cause(reply: &mut Reply<'_>, deed: &Thought, cause: &Thought) -> Line {
    // That I had promised it says less than why I promised.
    let is_own_turn = [deed.actor, cause.actor] == [reply.view.me; 2];
    if let Some(line) =
        amends(reply, deed, cause).or_else(|| is_own_turn.then(|| recalled::why_did(reply, cause)).flatten())
    {
        return line.telling(deed.news());
    }
    let story = reply.story(&[reply.as_told(cause)], Sourcing::Owned);
    if reply.composes() {
        Line::new("reason").with("why", story)
    } else {
        because(reply.event(&reply.as_told(deed)), story)
    }
    .telling(deed.news())
}

/// The harm that I take a deed to have answered.
fn provocation<'a>(reply: &Reply<'a>, held: &Thought) -> Option<Thought> {
    let deed = Deed::of(&reply.view, held.event).filter(|deed| deed.thought.news() == held.news())?;
    deed.bearing
        .provocation
        .and_then(|(first, _)| reply.view.known().belief(first))
        .filter(|first| reply.may_tell(first.event))
}

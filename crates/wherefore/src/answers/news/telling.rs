//! Telling one piece of news, and choosing which to tell.

use super::details;
use crate::answers::composing::both;
use crate::answers::composing::stories::{self, DOUBTFUL, Sourcing};
use crate::answers::dealings::recalled;
use crate::answers::people::{GRAVE, remark_on};
use crate::answers::plans::motive_of_deed;
use crate::answers::question::Question;
use crate::answers::reply::Reply;
use crate::content::rulebook::Rulebook;
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use crate::ground::standing::Source;
use crate::ground::time::DAY;
use crate::reads::judgement::care;
use crate::state::reason::{Basis, Belief, Circumstance};
use crate::state::thought::Thought;

/// The most pieces of news that "go on" brings.
const ITEMS: usize = 6;

pub(in crate::answers) fn say_account(reply: &mut Reply<'_>, held: &Thought) {
    let belief = reply.as_told(held);
    reply.reveal(&belief);
    reply.say(if held.is_disbelieved() { denial(reply, "untrue", &belief) } else { reply.phrasing.belief(&belief) });
}

pub(super) fn denial(reply: &Reply<'_>, id: &'static str, belief: &Belief) -> Line {
    Line::new(id).with("event", reply.phrasing.event(belief)).telling(belief.news)
}

pub(super) fn about(reply: &mut Reply<'_>, held: &Thought) {
    if reply.composes() {
        return compose(reply, held);
    }
    say_account(reply, held);
    // The chain ends here, or goes on with the teller.
    reply.answer.next = None;
    let tellers: Vec<Entity> = reply.view.tellers(held).take(2).collect();
    match (reply.as_told(held).source, tellers.as_slice()) {
        _ if held.certainty == 0.0 => {}
        (_, [teller, ..]) if held.is_disbelieved() => reply.say(Line::new("corrected-by").with("teller", *teller)),
        (Source::Told, [teller, source]) => {
            reply.say(Line::new("had-it-from").with("teller", *teller).with("source", *source))
        }
        (Source::Saw, _) => reply.say(Line::new("saw-it")),
        _ => {}
    }
    if held.is_believed() && held.certainty < DOUBTFUL {
        reply.say(Line::new("unsure"));
    }
}

fn compose(reply: &mut Reply<'_>, held: &Thought) {
    let (me, belief) = (reply.view.me, reply.as_told(held));
    if held.is_disbelieved() {
        if held.actor == me {
            reply.say(Line::new("slander"));
            return reply.say(denial(reply, "denial", &belief));
        }
        reply.say(denial(reply, "untrue", &belief));
        if let Some(teller) = belief.teller.filter(|_| held.certainty > 0.0) {
            reply.say(Line::new("corrected-by").with("teller", teller));
        }
        return;
    }
    let is_first_hand = matches!(belief.source, Source::Saw | Source::TookPart);
    let is_theirs = is_first_hand && held.actor != me && reply.listener == Some(held.actor);
    if is_theirs && reply.view.book.settings.speech.sentences != 1 {
        reply.say(Line::new("you-know"));
    }
    let is_from_victim = belief.teller == Some(held.target) && belief.certainty >= DOUBTFUL;
    let story =
        reply.story(std::slice::from_ref(&belief), if is_from_victim { Sourcing::Owned } else { Sourcing::Named });
    let (story, remark) = judge(reply, held, story);
    if let Some(outcome) = recalled::let_down(reply, held) {
        let outcome = reply.story(&[reply.as_told(&outcome)], Sourcing::Owned);
        return reply.say(outcome);
    }
    reply.say(story);
    if held.actor == Entity::NOBODY && reply.view.book.has_actor(held.kind) {
        reply.say(reply.phrasing.line("unknown-who"));
    } else if belief.certainty < DOUBTFUL {
        reply.say(reply.doubt(held));
    } else if held.actor == me {
        motive_of_deed(reply, held).into_iter().for_each(|motive| reply.say(motive));
    } else if let Some(reaction) = reaction(reply, held).or(remark) {
        reply.say(reaction);
    }
    if reply.vouches_for(held) {
        reply.say(Line::new("saw-it"));
    }
    reply.pause();
    details::further_source(reply, held);
}

/// The story with the circumstance that I weigh it by, or else with what I make of it.
fn judge(reply: &Reply<'_>, held: &Thought, story: Line) -> (Line, Option<Line>) {
    let is_judged = held.is_believed() && held.certainty >= DOUBTFUL && held.actor != reply.view.me;
    let mut entries = held.actor.known().filter(|_| is_judged).map(|doer| reply.entries_of(doer)).unwrap_or_default();
    reply.keep_to_the_point(&mut entries);
    let is_it = |deed: &Belief| deed.news.event == held.event;
    let entry =
        entries.iter().find(|entry| entry.cause.through.is_none() && entry.cause.basis.deed().is_some_and(is_it));
    match entry.map(|entry| (&entry.cause.basis, entry.amount)) {
        Some((Basis::Deed(deed) | Basis::Judged(deed, _), amount)) if held.forgiven > 0.0 => {
            (reply.phrasing.judged(story, deed, &Circumstance::Forgiven(held.forgiven), amount), None)
        }
        Some((basis @ Basis::Judged(..), _)) if let Some(moral) = reply.phrasing.moral(basis) => (story, Some(moral)),
        Some((Basis::Judged(deed, circumstance), amount))
            if !matches!(circumstance, Circumstance::Enemy(_) | Circumstance::Grave) =>
        {
            (reply.phrasing.judged(story, deed, circumstance, amount), None)
        }
        // Grave news needs no comment, and the room is better spent on how it is known.
        Some((Basis::Deed(deed) | Basis::Judged(deed, _), amount)) if reply.view.book.impact(deed.kind) > GRAVE => {
            (story, remark_on(reply, deed, amount))
        }
        _ => (story, None),
    }
}

/// Only the loss of someone dear calls for more than the news itself.
fn reaction(reply: &Reply<'_>, held: &Thought) -> Option<Line> {
    let is_grave = reply.view.book.impact(held.kind) <= GRAVE || !reply.view.book.has_actor(held.kind);
    (is_grave
        && reply.is_gone(held.target)
        && care(&reply.view, held.target) >= 0.6
        && !held.is_lie()
        && held.actor != reply.view.me)
        .then(|| Line::new("stricken"))
}

/// How much it is worth as news: the graver and fresher the more, whoever it touched.
fn worth(reply: &Reply<'_>, held: &Thought) -> f32 {
    let (view, gravity) = (&reply.view, stories::intensity(reply.view.book, held.kind) * held.scale);
    let loss =
        if reply.is_gone(held.target) && (gravity >= 0.8 || !view.book.has_actor(held.kind)) { 1.8 } else { 1.0 };
    // A grave matter is news for a week, and a slight one for a day.
    let days = (view.now.0 - held.learned.0) as f32 / DAY as f32 / (1.0 + 6.0 * gravity.min(1.0).powi(3));
    gravity * loss * (1.0 + 0.5 * care(view, held.target).abs()) / (1.0 + days)
}

pub(in crate::answers) fn latest(reply: &mut Reply<'_>) {
    let (view, listener) = (reply.view, reply.listener);
    let is_from_listener = |held: &Thought| listener.is_some() && view.tellers(held).next() == listener;
    let is_stale = |held: &Thought| {
        if reply.composes() {
            reply.listener_knows(held)
        } else {
            is_from_listener(held) || Some(held.actor) == listener
        }
    };
    let (stale, mut fresh): (Vec<Thought>, Vec<_>) =
        reply.tellable(|held| !recalled::is_overtaken(reply, held)).into_iter().partition(is_stale);
    // What the listener is said to have done is news to them, in a way.
    if fresh.is_empty() {
        let is_put_to_them = |held: &Thought| {
            Some(held.actor) == listener && !is_from_listener(held) && !view.saw_together(held.event, held.actor)
        };
        fresh.extend(stale.iter().copied().filter(is_put_to_them));
    }
    fresh.retain(|held| !held.is_disbelieved() || !reply.vouches_for_twin(held));
    if fresh.is_empty() {
        return reply.say(Line::new(if stale.is_empty() { "no-news" } else { "old-news" }));
    }
    if reply.composes() {
        fresh.sort_by(|one, other| worth(reply, other).total_cmp(&worth(reply, one)));
        return compose_latest(reply, &fresh);
    }
    fresh.into_iter().take(view.book.settings.gossip.topics).for_each(|held| say_account(reply, &held));
    reply.answer.next = reply.answer.revealed.first().map(|news| Question::about(*news));
}

/// One piece of news to a part.
fn compose_latest(reply: &mut Reply<'_>, fresh: &[Thought]) {
    let book = reply.view.book;
    let mut rest: Vec<Belief> =
        fresh.iter().filter(|held| !held.is_disbelieved()).map(|held| reply.as_told(held)).collect();
    let all = rest.clone();
    rest.retain(|lesser| all.iter().all(|greater| !stories::covers(book, greater, lesser)));
    let mut items = 0;
    for held in fresh {
        let belief = reply.as_told(held);
        if items == ITEMS || !(held.is_disbelieved() || rest.contains(&belief)) {
            continue;
        }
        items += 1;
        reply.pause();
        reply.cited.clear();
        if held.is_disbelieved() {
            reply.say(denial(reply, "put-about", &belief));
            continue;
        }
        rest.retain(|other| *other != belief);
        let exchange =
            fresh.iter().find(|other| is_exchange(book, held, other) && rest.contains(&reply.as_told(other)));
        if let Some(other) = exchange {
            let mut pair = [(held.happened, held.event, belief), (other.happened, other.event, reply.as_told(other))];
            rest.retain(|left| *left != pair[1].2);
            pair.sort_by_key(|(happened, event, _)| (*happened, *event));
            let [(.., first), (.., second)] = pair;
            let line = both(reply.story(&[first], Sourcing::IfItMatters), reply.story(&[second], Sourcing::Hedged));
            reply.say(line);
            continue;
        }
        let told = stories::gather(book, belief, &mut rest);
        let story =
            reply.story(&told, if held.source == Source::FoundOut { Sourcing::Named } else { Sourcing::IfItMatters });
        reply.say(story);
        if held.actor == Entity::NOBODY && book.has_actor(held.kind) {
            reply.say(reply.phrasing.line("unknown-who"));
        }
    }
}

/// One deed answers the other: "I proposed to her, and she turned me down".
fn is_exchange(book: &Rulebook, one: &Thought, other: &Thought) -> bool {
    let is_reversed = (one.actor, one.target) == (other.target, other.actor)
        && one.actor != one.target
        && ![one.actor, one.target].contains(&Entity::NOBODY);
    let is_known_alike = (one.source == Source::Told) == (other.source == Source::Told);
    let is_of_one_tone = book.impact(one.kind) * book.impact(other.kind) >= 0.0;
    let is_about_other_news = [one, other].iter().any(|held| !book.news_roles(held.kind).is_empty());
    is_reversed
        && is_known_alike
        && is_of_one_tone
        && !is_about_other_news
        && (one.happened.0 - other.happened.0).abs() <= DAY
}

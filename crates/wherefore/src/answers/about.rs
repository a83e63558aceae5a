//! What a character thinks of someone, and what it knows of some news.

use super::phrasing::NOTABLE;
use super::question::Question;
use super::reply::Reply;
use crate::content::condition::Kind;
use crate::ground::ids::{Entity, News};
use crate::ground::meaning::Line;
use crate::ground::numbers::EventId;
use crate::ground::standing::Source;
use crate::reads::feelings::{CALM, accumulate, like, strength};
use crate::reads::opinion::opinion;
use crate::reads::recall::{ALL_TIME, recall};
use crate::reads::salience::saliences;
use crate::state::cast::Marks;
use crate::state::feeling::About;
use crate::state::reason::{Basis, Belief, ChoiceReason, OpinionReason, Weighted, keep_weightiest};
use crate::state::thought::{Thought, ThoughtFlags};

/// A feeling or a memory fainter than this is not worth a sentence.
const FELT: f32 = 0.15;
/// An event of this intensity is worth telling of anyone in it.
const GRAVE: f32 = 0.5;
/// Hearsay less certain than this is said with a doubt.
const DOUBTFUL: f32 = 0.5;

pub(super) fn entity(reply: &mut Reply<'_>, subject: Entity) {
    if subject == reply.view.me {
        return match super::thoughts::strongest_feeling(&reply.view).and_then(|entry| reply.grounds(&entry, 1.0, false))
        {
            Some(grounds) => reply.give(grounds, |line| line),
            None => reply.say(Line::new(if super::thoughts::is_stirred(&reply.view) { "preoccupied" } else { "calm" })),
        };
    }
    let view = reply.view;
    if let Some((_, wearer)) = view.mind.secrets().unmasked().iter().rfind(|(mask, _)| *mask == subject) {
        reply.say(Line::new("unmasked").with("mask", subject).with("who", *wearer));
        reply.answer.next = Some(Question::about(*wearer));
    }
    let mut entries: Vec<Weighted<OpinionReason>> = Vec::new();
    opinion(&view, subject, &mut entries);
    keep_weightiest(&mut entries, usize::MAX);
    say_opinion(reply, subject, &entries);
    if reply.answer.lines.is_empty() {
        say_relations(reply, subject);
    }
    say_feelings(reply, subject);
    // What was merely done to them is no part of an opinion, so it comes up only if it is grave or there is no other.
    let has_spoken = !reply.answer.lines.is_empty();
    let is_grave = |held: &Thought| !matches!(held.kind, Kind::Event(kind) if view.book.events[kind].intensity < GRAVE);
    let involves = |held: &Thought| {
        let is_new = !reply.answer.revealed.iter().any(|said| said.event == held.event);
        is_new && view.roles(held).contains(&subject) && (held.actor == subject || !has_spoken || is_grave(held))
    };
    for held in tellable(reply, involves).into_iter().take(if reply.answer.lines.len() > 2 { 1 } else { 2 }) {
        say_account(reply, held);
    }
    if reply.answer.lines.is_empty() {
        let is_known =
            reply.answer.withheld || view.mind.perceptions_of(subject).iter().any(|perception| perception.is_valid());
        reply.say(reply.phrasing.line(if is_known { "opinion-neutral" } else { "stranger" }).with("who", subject));
    }
}

/// Relations that count for nothing in an opinion are still something to say.
fn say_relations(reply: &mut Reply<'_>, subject: Entity) {
    let view = reply.view;
    for perception in view
        .mind
        .perceptions_of(subject)
        .iter()
        .filter(|perception| perception.is_live(view.now) && !perception.is_casual())
    {
        let (reverse, secret) = (perception.is_reverse(), perception.is_secret());
        let regard = OpinionReason::from(Basis::Perception {
            kind: perception.kind,
            target: subject,
            reverse,
            secret,
            because: None,
        });
        if perception.cause.is_none() && reply.may_say(&regard) {
            reply.say(reply.phrasing.basis(&regard.basis, 0.0));
        }
    }
}

fn say_opinion(reply: &mut Reply<'_>, subject: Entity, entries: &[Weighted<OpinionReason>]) {
    // What is said adds up from what may be said, or the verdict alone would give a secret away.
    let open: Vec<Weighted<OpinionReason>> =
        entries.iter().filter(|entry| reply.may_say(&entry.cause)).cloned().collect();
    reply.answer.withheld |=
        entries.iter().any(|entry| entry.cause.basis != Basis::Limit && !reply.may_say(&entry.cause));
    let (phrasing, value) = (
        reply.phrasing.in_past(reply.view.cast().record(subject).retired),
        open.iter().map(|entry| entry.amount).sum::<f32>().clamp(-1.0, 1.0),
    );
    let Some(weightiest) = open.first().filter(|entry| entry.amount.abs() >= 0.01) else { return };
    let leaning = if value.abs() >= NOTABLE {
        value
    } else {
        open.iter().find(|entry| entry.cause.basis.belief().is_some()).unwrap_or(weightiest).amount
    };
    let is_bond =
        |entry: &&Weighted<OpinionReason>| entry.cause.through.is_none() && phrasing.is_bond(&entry.cause.basis);
    if let Some(bond) = open.iter().find(is_bond) {
        reply.say(phrasing.line("bond").with("who", subject));
        bond.cause.basis.belief().iter().for_each(|belief| reply.reveal(belief));
    }
    let mut chosen = reply.sayable(&open, leaning, 3);
    if !chosen.first().is_some_and(|entry| reply.speaks_for_itself(entry)) {
        reply.say(phrasing.verdict(subject, value, &open, leaning));
    }
    let agreeing = chosen.len();
    let weighs =
        |entry: &&Weighted<OpinionReason>| entry.cause.basis.belief().is_some() || entry.amount.abs() >= 2.0 * NOTABLE;
    chosen.extend(reply.sayable(&open, -leaning, 1).into_iter().filter(weighs));
    let contrary = chosen.split_off(agreeing);
    for (entries, id) in [(chosen, None), (contrary, Some("still"))] {
        let entries: Vec<_> = entries.into_iter().filter(|entry| !is_bond(entry)).collect();
        for line in reply.regards(&phrasing, subject, &entries) {
            reply.say(match id {
                Some(id) => Line::new(id).with("reason", line),
                None => line,
            });
        }
    }
}

fn say_feelings(reply: &mut Reply<'_>, subject: Entity) {
    let view = reply.view;
    let mut felt: Vec<Weighted> = Vec::new();
    if view.marks().intersects(Marks::RECALLS_MAX) {
        let peaks = view.book.dimensions.ids().zip(recall(&view, About::entity(subject), ALL_TIME).max);
        felt.extend(peaks.map(|(dimension, amount)| Weighted {
            amount,
            cause: ChoiceReason::Recalled { dimension, subject, peak: true },
        }));
    } else {
        view.feelings(About::entity(subject), |feeling, shared_in| {
            let because = view.belief_in(feeling.cause);
            if because.as_ref().is_none_or(|belief| reply.may_tell(belief.news.event)) {
                let because = because.filter(|belief| !reply.answer.revealed.contains(&belief.news));
                felt.push(Weighted {
                    amount: strength(&view, feeling),
                    cause: ChoiceReason::Feeling { emotion: feeling.emotion, subject, because, shared_in },
                });
            }
        });
    }
    keep_weightiest(&mut felt, if view.marks().intersects(Marks::RECALLS_MAX) { 1 } else { 2 });
    let least = felt.first().map_or(0.0, |entry| entry.amount * super::reply::WORTH_SAYING).max(FELT);
    let mut last_liking = 0.0;
    for entry in felt.iter().filter(|entry| entry.amount >= least) {
        entry.cause.beliefs().iter().for_each(|belief| reply.reveal(belief));
        let (line, mut vector) = (reply.phrasing.cause(entry), CALM);
        if let ChoiceReason::Feeling { emotion, .. } = entry.cause {
            accumulate(view.book, &mut vector, emotion, 1.0);
        }
        let liking = like(view.book, &vector);
        reply.say(if std::mem::replace(&mut last_liking, liking) * liking < 0.0 {
            Line::new("still").with("reason", line)
        } else {
            line
        });
    }
}

/// What I would say of an event: my lie, else my belief, else my disbelief. `None` if I keep it to myself.
fn account<'a>(reply: &Reply<'a>, event: EventId) -> Option<&'a Thought> {
    let versions = reply.view.mind.versions(event);
    let with = |flags| versions.iter().rfind(|held| held.flags.intersects(flags));
    let honest =
        with(ThoughtFlags::BELIEVED).or_else(|| with(ThoughtFlags::DISBELIEVED)).filter(|_| reply.may_tell(event));
    honest.or_else(|| with(ThoughtFlags::LYING))
}

/// My account of each event that is `wanted`, most salient first.
pub(super) fn tellable<'a>(reply: &Reply<'a>, wanted: impl Fn(&Thought) -> bool) -> Vec<&'a Thought> {
    let is_account = |held: &Thought| account(reply, held.event).is_some_and(|told| told.version == held.version);
    let ranked = reply.view.mind.thoughts().iter().zip(saliences(&reply.view));
    let mut ranked: Vec<(&Thought, f32)> = ranked.filter(|(held, _)| is_account(held) && wanted(held)).collect();
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    ranked.into_iter().map(|(held, _)| held).collect()
}

/// A liar claims to have seen it.
fn as_told(reply: &Reply<'_>, held: &Thought) -> Belief {
    let belief = *reply.view.belief(held);
    if held.is_lie() { Belief { source: Source::Saw, ..belief } } else { belief }
}

fn say_account(reply: &mut Reply<'_>, held: &Thought) {
    let belief = as_told(reply, held);
    reply.reveal(&belief);
    reply.say(if held.is_disbelieved() {
        Line::new("untrue").with("event", reply.phrasing.event(&belief))
    } else {
        reply.phrasing.belief(&belief)
    });
}

pub(super) fn news(reply: &mut Reply<'_>, news: News) {
    let Some(held) = account(reply, news.event) else {
        let knows = !reply.view.mind.versions(news.event).is_empty();
        reply.answer.withheld = knows;
        return reply.say(Line::new(if knows { "nothing-to-say" } else { "unheard" }));
    };
    say_account(reply, held);
    // The chain ends here, or goes on with the teller.
    reply.answer.next = None;
    let tellers: Vec<Entity> = reply.view.tellers(held).take(2).collect();
    match (as_told(reply, held).source, tellers.as_slice()) {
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

pub(super) fn latest(reply: &mut Reply<'_>) {
    let is_news = |held: &Thought| {
        reply
            .listener
            .is_none_or(|listener| reply.view.tellers(held).next() != Some(listener) && held.actor != listener)
    };
    for held in tellable(reply, is_news).into_iter().take(reply.view.book.settings.gossip.topics) {
        say_account(reply, held);
    }
    match reply.answer.revealed.first() {
        Some(news) => reply.answer.next = Some(Question::about(*news)),
        None => reply.say(Line::new("no-news")),
    }
}

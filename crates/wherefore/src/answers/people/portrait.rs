//! What the speaker thinks of someone, composed: the one or two things that matter, and the rest on "go on".

use super::regard::{GRAVE, Regard, Tie, weight};
use crate::answers::composing::both;
use crate::answers::composing::feelings::{FELT, KEEN};
use crate::answers::composing::set_against;
use crate::answers::composing::stories::{self, Sourcing, intensity};
use crate::answers::composing::{but, still};
use crate::answers::phrasing::NOTABLE;
use crate::answers::reply::Reply;
use crate::ground::ids::{Entity, Sort};
use crate::ground::meaning::Line;
use crate::ground::meaning::Topic;
use crate::ground::standing::Source;
use crate::ground::time::DAY;
use crate::reads::judgement::care;
use crate::reads::recall::{ALL_TIME, recall};
use crate::state::cast::Marks;
use crate::state::feeling::About;
use crate::state::reason::{Basis, Belief, ChoiceReason, Circumstance, OpinionReason, Weighted};
use crate::state::thought::Thought;

/// The most further grounds, and the most other news, that "go on" brings.
const FURTHER: usize = 4;
/// A kindness of this impact or less, done to another, is set against no wrong.
const SMALL: f32 = 0.3;
/// Lines that tell of a wrong, and end in its doer's favour.
const RELENTING: [&str; 3] = ["made-amends", "forgiven", "half-forgiven"];
/// News of this intensity is worth telling of anyone in it.
const MOMENTOUS: f32 = 0.5;

pub(super) fn draw(reply: &mut Reply<'_>, subject: Entity) {
    let mut regard = Regard::of(reply, subject);
    let is_thing = is_thing(reply, subject);
    let lasting = peak(reply, subject);
    if reply.is_gone(subject) && !is_thing && regard.value > -NOTABLE {
        remember(reply, &mut regard);
    } else if regard.most < 0.5
        && regard.value > -NOTABLE
        && let Some(line) = cleared(reply, subject)
    {
        reply.say(line);
    } else if let Some(charge) = doubted_charge(reply, subject) {
        regard.grounds.retain(|ground| ground.cause.basis.belief().is_none_or(|deed| deed.news.event != charge.event));
        let story = reply.story(&[reply.as_told(&charge)], Sourcing::Named);
        reply.say(story);
        reply.say(reply.doubt(&charge));
    } else if !weigh(reply, &mut regard) {
        if let Some(line) = &lasting {
            reply.say(line.clone());
            regard.feelings.clear();
        }
        place(reply, &mut regard, is_thing);
    }
    reply.pause();
    lasting.into_iter().for_each(|line| reply.say(line));
    go_on(reply, &mut regard);
}

fn is_thing(reply: &Reply<'_>, subject: Entity) -> bool {
    matches!(reply.view.cast().record(subject).sort, Sort::Object | Sort::Place)
}

/// Of someone who has been cleared of a wrong. If I had acted on it, the mistake was mine.
fn cleared(reply: &Reply<'_>, subject: Entity) -> Option<Line> {
    let (view, is_wrong) = (&reply.view, |held: &Thought| reply.view.book.impact(held.kind) < 0.0);
    let is_cleared = |held: &Thought| {
        held.actor == subject
            && held.is_disbelieved()
            && held.certainty > 0.0
            && is_wrong(held)
            && reply.may_tell(held.event)
            && !reply.vouches_for_twin(held)
    };
    let charge = view.known().all().rfind(is_cleared)?;
    let has_acted = view.known().all().any(|held| {
        (held.actor, held.target) == (view.me, subject)
            && held.event > charge.event
            && is_wrong(&held)
            && reply.may_tell(held.event)
    });
    let line = reply.phrasing.line(if has_acted { "misjudged" } else { "wronged" }).with("who", subject);
    Some(if has_acted { line } else { line.with("event", reply.phrasing.event(&view.belief(&charge))) })
}

/// The gravest thing that is said of someone of whom I can hardly believe it.
fn doubted_charge(reply: &Reply<'_>, subject: Entity) -> Option<Thought> {
    let is_charge = |held: &Thought| {
        held.actor == subject
            && held.is_believed()
            && reply.view.book.impact(held.kind) <= GRAVE
            && reply.is_hard_to_believe(held)
    };
    reply.tellable(is_charge).first().copied()
}

/// One who dwells on extremes says what the subject is always like.
fn peak(reply: &Reply<'_>, subject: Entity) -> Option<Line> {
    let view = Some(reply.view).filter(|view| view.marks().intersects(Marks::RECALLS_MAX))?;
    let peaks = view.book.dimensions.ids().zip(recall(&view, About::entity(subject), ALL_TIME).max);
    let (dimension, amount) =
        peaks.filter(|(_, amount)| *amount >= FELT).max_by(|one, other| one.1.total_cmp(&other.1))?;
    Some(reply.phrasing.cause(&Weighted { amount, cause: ChoiceReason::Recalled { dimension, subject, peak: true } }))
}

/// Answers by what they have done, if that weighs enough.
fn weigh(reply: &mut Reply<'_>, regard: &mut Regard<'_>) -> bool {
    let book = reply.view.book;
    let holds_dear = regard.is_dear();
    let is_overshadowed = regard.grounds.first().is_some_and(|ground| {
        let is_grave = |deed: &Belief| book.impact(deed.kind) <= GRAVE && deed.certainty >= stories::DOUBTFUL;
        ground.amount < 0.0 && ground.cause.through.is_none() && ground.cause.basis.deed().is_some_and(is_grave)
    });
    let leaning = if is_overshadowed {
        -1.0
    } else if regard.value.abs() >= 2.0 * NOTABLE || (holds_dear && regard.value > 0.0) {
        regard.value
    } else {
        regard.grounds.first().map_or(regard.value, |ground| ground.amount)
    };
    let weighs = |regard: &Regard<'_>, side: f32, least: f32| {
        regard
            .ground(side)
            .filter(|found| weight(book, &regard.grounds[*found]).max(regard.grounds[*found].amount.abs()) >= least)
    };
    let me = reply.view.me;
    let is_small_favour =
        |deed: &Belief| book.impact(deed.kind) > 0.0 && book.impact(deed.kind) <= SMALL && !deed.roles.contains(&me);
    // "He hit my husband, but he robbed her, and it served her right" is no defence of him.
    let is_welcome_harm = |ground: &Weighted<OpinionReason>| {
        ground.amount > 0.0
            && matches!(&ground.cause.basis, Basis::Judged(deed, Circumstance::Desert(_)) if book.impact(deed.kind) < 0.0)
    };
    let counter = |regard: &Regard<'_>| {
        regard.ground(-leaning).filter(|found| {
            !is_overshadowed
                && !regard.grounds[*found].cause.basis.deed().is_some_and(is_small_favour)
                && !is_welcome_harm(&regard.grounds[*found])
                && weight(book, &regard.grounds[*found]) >= (0.35 * regard.most).max(0.2)
                && (regard.grounds[*found].amount.abs() >= 0.1 || regard.most < 0.7)
        })
    };
    let has_feeling = regard
        .feelings
        .first()
        .is_some_and(|felt| felt.strength >= KEEN && felt.liking * leaning > 0.0 && felt.because.is_some());
    let least = match (holds_dear, has_feeling) {
        (true, _) => 0.25,
        (false, true) => 0.0,
        (false, false) => (0.3 * regard.most).min(NOTABLE),
    };
    // The company that they keep is said only when there is nothing else.
    let is_all =
        counter(regard).is_none() && regard.ties.iter().all(|tie| !tie.is_close) && regard.sentiments.is_empty();
    // Of someone dear, a kindness to another that is small, or that I only heard of, is not the first thing to say.
    let is_aside = |deed: &Belief| {
        holds_dear
            && leaning > 0.0
            && (is_small_favour(deed) || (deed.source == Source::Told && !deed.roles.contains(&me)))
    };
    let Some(mut main) = weighs(regard, leaning, least)
        .filter(|main| !regard.grounds[*main].cause.basis.deed().is_some_and(is_aside))
        .filter(|main| is_all || regard.grounds[*main].cause.through.is_none() || leaning < 0.0)
    else {
        return counter(regard).map(|counter| despite(reply, regard, leaning, counter)).is_some();
    };
    // A tally is a judgement, so the deed behind it comes first.
    let mut judgement = None;
    let is_deed = |ground: &Weighted<_>| matches!(ground, Weighted { cause: OpinionReason { basis: Basis::Deed(_) | Basis::Judged(..), through: None }, amount } if amount * leaning > 0.0);
    if matches!(regard.grounds[main].cause, OpinionReason { basis: Basis::Tally { .. }, through: None })
        && regard.grounds.iter().any(is_deed)
    {
        judgement = Some(regard.tell(reply, main));
        main = regard.grounds.iter().position(is_deed).unwrap_or(main);
    }
    let ground = regard.grounds[main].clone();
    let is_theirs = ground.cause.through.is_none() && !matches!(ground.cause.basis, Basis::Stance { .. });
    let is_worth_saying = |tie: &Tie| {
        tie.is_close
            && (tie.line.id == "kin" || regard.value > -0.4)
            && (reply.listener != Some(regard.subject) || (tie.amount >= 0.4 && leaning < 0.0) || tie.line.id != "kin")
    };
    let tie = regard.ties.first().is_some_and(is_worth_saying).then(|| regard.take_tie()).flatten();
    let is_mixed = is_theirs && (tie.is_none() || leaning > 0.0) && counter(regard).is_some();
    if is_mixed && let Some((contrast, ends_leaning)) = regard.contrast(reply, leaning) {
        // The weightiest ground may lean against the opinion as a whole.
        let ends_agreeing = ends_leaning == (leaning * regard.value >= 0.0);
        let verdict = judgement
            .or_else(|| (regard.value.abs() >= NOTABLE && !ends_agreeing).then(|| regard.verdict(reply)))
            .filter(|_| tie.is_none());
        let lines = tie
            .map(|tie| tie.line)
            .into_iter()
            .chain([contrast])
            .chain(verdict.map(|line| if ends_agreeing { line } else { still(line) }));
        lines.for_each(|line| reply.say(line));
        return true;
    }
    let moral = reply.phrasing.moral(&ground.cause.basis).filter(|_| is_theirs);
    if let Some(deed) = ground.cause.basis.deed().filter(|_| moral.is_some()) {
        regard.grounds[main].cause.basis = Basis::Deed(Box::new(deed.clone()));
    }
    let story = regard.tell(reply, main);
    match tie {
        Some(tie) if leaning < 0.0 && tie.amount >= 2.0 * NOTABLE => reply.say(set_against("but", tie.line, story)),
        Some(tie) => [tie.line, story].into_iter().for_each(|line| reply.say(line)),
        None => reply.say(story),
    }
    moral.into_iter().for_each(|moral| reply.say(moral));
    // A tally, and what is held against a group, say their own verdict.
    if is_theirs && !matches!(ground.cause.basis, Basis::Tally { .. }) {
        judgement
            .or_else(|| regard.attitude(reply, &ground.cause.basis, ground.amount))
            .into_iter()
            .for_each(|line| reply.say(line));
    }
    true
}

/// What they are to me still stands, for all that they have done.
fn despite(reply: &mut Reply<'_>, regard: &mut Regard<'_>, leaning: f32, counter: usize) {
    let agrees = regard
        .ties
        .first()
        .is_some_and(|tie| tie.amount * leaning > 0.0 && (tie.is_close || regard.sentiments.is_empty()));
    let base = if agrees { regard.take_tie() } else { regard.take_sentiment(leaning) };
    let line =
        set_against("but", base.map_or_else(|| regard.verdict(reply), |base| base.line), regard.tell(reply, counter));
    reply.say(line);
}

/// Answers by what they are to me, since nothing that they have done weighs.
fn place(reply: &mut Reply<'_>, regard: &mut Regard<'_>, is_thing: bool) {
    let (subject, value) = (regard.subject, regard.value);
    let sentiment = regard
        .take_sentiment(0.0)
        .map(|tie| (tie.line, tie.amount))
        .or_else(|| Some((regard.take_feeling(|felt| is_thing || felt.strength >= 2.0 * FELT)?, 0.0)));
    let is_unsaid = reply.answer.lines.is_empty();
    // What has become of a thing says more than whose it is.
    let news = news_of(reply, subject).into_iter().next().filter(|_| is_thing);
    if news.is_some() {
        regard.ties.clear();
    }
    let tie = regard.ties.first().is_some_and(|tie| {
        sentiment.is_none()
            || (tie.is_close && (tie.line.id == "kin" || sentiment.as_ref().is_some_and(|(_, amount)| *amount <= 0.0)))
    });
    match (tie.then(|| regard.take_tie()).flatten(), sentiment) {
        (Some(tie), Some((sentiment, amount))) if amount < 0.0 && tie.amount >= 2.0 * NOTABLE => {
            reply.say(but(tie.line, sentiment))
        }
        (Some(tie), Some((sentiment, _))) => reply.say(both(tie.line, sentiment)),
        (None, Some((sentiment, _))) => reply.say(sentiment),
        (Some(tie), None) => {
            if (tie.line.id == "kin" || is_thing) && is_unsaid && reply.listener != Some(subject) {
                reply.say(Line::new("echo").with("who", subject));
            }
            let is_cordial = !tie.is_close
                && tie.line.id != "former"
                && reply.view.cast().record(subject).sort == Sort::Character
                && value >= NOTABLE
                && tie.amount > 0.0;
            reply.say(if is_cordial { Line::new("on-good-terms").with("tie", tie.line) } else { tie.line });
        }
        (None, None) if is_unsaid && !is_thing && value >= NOTABLE => reply.say(regard.verdict(reply)),
        (None, None) if is_unsaid && !is_thing => return introduce(reply, regard),
        (None, None) => {}
    }
    if let Some(belief) = news {
        let story = reply.story(&[belief], Sourcing::IfItMatters);
        reply.say(story);
    }
    if reply.answer.lines.is_empty() {
        reply.say(regard.phrasing.line("unfamiliar").with("who", subject));
    }
}

/// Someone who is nothing to me.
fn introduce(reply: &mut Reply<'_>, regard: &Regard<'_>) {
    let (me, subject) = (reply.view.me, regard.subject);
    let shares_a_group =
        reply.view.groups(me).iter().any(|mine| mine.depth == 1 && reply.view.is_member(subject, mine.group));
    let news = news_of(reply, subject);
    let own_deed = news.iter().find(|belief| reply.view.book.parties(belief.kind, &belief.roles) == (subject, me));
    // However slight the news, it would be untrue to know nothing of someone who is in it.
    let slight = || {
        let view = reply.view;
        let held = reply.tellable(|held| !held.is_disbelieved() && view.copy_roles(held).contains(&subject)).pop();
        held.map(|held| reply.as_told(&held))
    };
    let is_known = shares_a_group || !news.is_empty();
    // With the thing that matters kept back, a trifle in its place would be no answer.
    if reply.answer.withheld {
        return reply.say(reply.phrasing.line("unfamiliar").with("who", subject));
    }
    if let Some(belief) = if is_known { own_deed.cloned() } else { slight() } {
        let story = reply.story(&[belief], Sourcing::IfItMatters);
        return reply.say(story);
    }
    let id = match reply.view.cast().record(subject).sort {
        Sort::Character if is_known => "nothing-against",
        Sort::Character if regard.has_met => "hardly-know",
        Sort::Character => "stranger",
        _ => "nothing-against",
    };
    reply.say(reply.phrasing.line(id).with("who", subject));
}

/// Someone who is gone, and whom I bore no ill will.
fn remember(reply: &mut Reply<'_>, regard: &mut Regard<'_>) {
    let (book, subject) = (reply.view.book, regard.subject);
    let death = reply.view.cast().record(subject).retired_by;
    let suffered = reply.tellable(|held| {
        held.target == subject
            && death.is_none_or(|death| death.event == held.event)
            && !held.is_disbelieved()
            && (book.impact(held.kind) <= -0.8 || !book.has_actor(held.kind))
    });
    let end = suffered.into_iter().max_by_key(|held| held.happened).map(|held| reply.as_told(&held));
    let is_dear = regard.is_dear();
    let was = if regard.ties.first().is_some_and(|tie| tie.is_close) {
        regard.take_tie()
    } else {
        regard.take_sentiment(0.0).or_else(|| regard.take_tie())
    };
    let is_killing = end.as_ref().is_some_and(|end| book.parties(end.kind, &end.roles).0 != Entity::NOBODY);
    // Grief is the feeling that is neither for nor much against them.
    let grief = regard
        .feelings
        .iter()
        .position(|felt| felt.liking < 0.0 && felt.liking > -0.5)
        .map(|found| regard.feelings.remove(found));
    let mourning = match (grief, regard.take_feeling(|felt| felt.liking >= 0.0)) {
        (Some(grief), _) if is_dear || grief.strength >= KEEN => {
            let clause = reply.phrasing.pair(Topic::Emotion, book.emotions.name(grief.emotion), reply.view.me, subject);
            Line::new("grieving").with("who", subject).with("clause", clause)
        }
        (_, Some(feeling)) => feeling,

        _ if is_dear => {
            Line::new("grieving").with("who", subject).with("clause", Line::new("setback-gone").with("who", subject))
        }
        _ => Line::new(if end.is_some() { "pity" } else { "setback-gone" }).with("who", subject),
    };
    was.into_iter().for_each(|was| reply.say(was.line));
    if let Some(end) = end.filter(|_| is_killing) {
        let story = reply.story(&[end], Sourcing::Owned);
        reply.say(story);
        reply.pause();
    }
    reply.say(mourning);
}

/// What else I have heard of them: what they did, what was grave, and anything at all of a thing.
fn news_of(reply: &Reply<'_>, subject: Entity) -> Vec<Belief> {
    let view = &reply.view;
    let (is_thing, is_person) = (is_thing(reply, subject), view.cast().record(subject).sort == Sort::Character);
    let is_of = |held: &Thought| {
        let matters =
            is_thing || held.actor == subject || held.actor == view.me || intensity(view.book, held.kind) >= MOMENTOUS;
        !held.is_disbelieved()
            && matters
            && (view.copy_roles(held).contains(&subject) || (!is_person && view.place_of(held) == Some(subject)))
    };
    let said: Vec<_> = reply.answer.lines.iter().flat_map(Line::all_news).collect();
    let (told, mut rest): (Vec<Belief>, Vec<Belief>) = reply
        .tellable(is_of)
        .into_iter()
        .map(|held| reply.as_told(&held))
        .partition(|belief| said.contains(&belief.news));
    rest.retain(|belief| told.iter().all(|told| !stories::covers(view.book, told, belief)));
    rest
}

fn go_on(reply: &mut Reply<'_>, regard: &mut Regard<'_>) {
    let leaning = if regard.value < 0.0 { -1.0 } else { 1.0 };
    for side in [leaning, -leaning] {
        let mut lines = Vec::new();
        while lines.len() < FURTHER
            && let Some(position) = regard.ground(side)
        {
            lines.push(regard.tell(reply, position));
        }
        lines.extend(regard.take_sentiment(side).map(|tie| tie.line));
        lines.extend(regard.take_feeling(|felt| felt.liking * side >= 0.0 && felt.strength >= KEEN));
        for (position, line) in lines.into_iter().enumerate() {
            // "But she did try to put it right" has made the turn already.
            let has_turned = reply.answer.lines.last().is_some_and(|last| RELENTING.contains(&last.id));
            reply.say(if side != leaning && position == 0 && !has_turned { still(line) } else { line });
        }
    }
    while let Some(tie) = regard.take_tie() {
        reply.say(tie.line);
    }
    let mut rest = news_of(reply, regard.subject);
    for _ in 0..FURTHER {
        if rest.is_empty() {
            break;
        }
        let told = stories::gather(reply.view.book, rest.remove(0), &mut rest);
        let story = reply.story(&told, Sourcing::IfItMatters);
        reply.pause();
        reply.say(story);
    }
}

/// What I already held for or against the one that I did a deed to, where no plan says why I did it.
pub(in crate::answers) fn grievance_or_bond(reply: &mut Reply<'_>, deed: &Thought) -> Option<Line> {
    let side = reply.view.book.impact(deed.kind);
    let target = deed.target.known().filter(|target| side != 0.0 && *target != reply.view.me)?;
    let view = reply.view;
    // A deed answers the latest of theirs that points the same way, if that was fresh in my mind or touched me and mine.
    let answers = |held: &Thought| {
        let has_moved_me = deed.happened.0 - held.learned.0 <= 3 * DAY || care(&view, held.target) >= 0.6;
        let was_known = held.event < deed.event && (held.learned <= deed.happened || held.is_disbelieved());
        held.actor == target && !held.is_lie() && view.book.impact(held.kind) * side > 0.0 && was_known && has_moved_me
    };
    let believed = reply.tellable(|held| answers(held) && held.is_believed());
    if let Some(held) = believed.into_iter().max_by_key(|held| (held.learned, held.event)) {
        return Some(reply.story(&[reply.as_told(&held)], Sourcing::Owned));
    }
    let disproved_since = |held: &Thought| {
        answers(held)
            && held.is_disbelieved()
            && held.certainty > 0.0
            && held.learned >= deed.happened
            && reply.may_tell(held.event)
    };
    if let Some(held) = view.known().all().rfind(disproved_since) {
        return Some(Line::new("i-believed").with("event", reply.event(&view.belief(&held))));
    }
    let mut regard = Regard::of(reply, target);
    match regard.take_tie() {
        Some(tie) if side > 0.0 && tie.is_close => Some(tie.line),
        _ => regard
            .take_sentiment(side)
            .map(|sentiment| sentiment.line)
            .or_else(|| regard.take_feeling(|felt| felt.liking * side > 0.0 && felt.because.is_none())),
    }
}

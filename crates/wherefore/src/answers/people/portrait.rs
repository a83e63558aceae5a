//! What the speaker thinks of someone, composed: the one or two things that matter, and the rest on "go on".

use super::regard::Regard;
use crate::answers::composing::feelings::{FELT, KEEN};
use crate::answers::composing::stories::{self, Sourcing, impact, intensity};
use crate::answers::composing::{both, but, still};
use crate::answers::phrasing::NOTABLE;
use crate::answers::reply::Reply;
use crate::ground::ids::{Entity, Sort};
use crate::ground::meaning::Line;
use crate::reads::recall::{ALL_TIME, recall};
use crate::state::cast::Marks;
use crate::state::feeling::About;
use crate::state::reason::{Basis, Belief, ChoiceReason, OpinionReason, Weighted};
use crate::state::thought::Thought;

/// The most further grounds, and the most other news, that "go on" brings.
const FURTHER: usize = 4;
/// News of this intensity is worth telling of anyone in it.
const GRAVE: f32 = 0.5;

pub(super) fn draw(reply: &mut Reply<'_>, subject: Entity) {
    let mut regard = Regard::of(reply, subject);
    let is_thing = matches!(reply.view.cast().record(subject).sort, Sort::Object | Sort::Place);
    let lasting = peak(reply, subject);
    if reply.is_gone(subject) && !is_thing && regard.value > -NOTABLE {
        remember(reply, &mut regard);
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

/// One who dwells on extremes says what the subject is always like.
fn peak(reply: &Reply<'_>, subject: Entity) -> Option<Line> {
    let view = Some(reply.view).filter(|view| view.marks().intersects(Marks::RECALLS_MAX))?;
    let peaks = view.book.dimensions.ids().zip(recall(&view, About::entity(subject), ALL_TIME).max);
    let (dimension, amount) =
        peaks.filter(|(_, amount)| *amount >= FELT).max_by(|one, other| one.1.total_cmp(&other.1))?;
    Some(reply.phrasing.cause(&Weighted { amount, cause: ChoiceReason::Recalled { dimension, subject, peak: true } }))
}

/// Answers by what they have done, if that weighs enough. The side that wins is said last.
fn weigh(reply: &mut Reply<'_>, regard: &mut Regard<'_>) -> bool {
    let leaning = if regard.value.abs() >= NOTABLE {
        regard.value
    } else {
        regard.grounds.first().map_or(regard.value, |ground| ground.amount)
    };
    let weighs = |regard: &Regard<'_>, side: f32, least: f32| {
        regard.ground(side).filter(|found| regard.grounds[*found].amount.abs() >= least)
    };
    let has_feeling = regard
        .feelings
        .first()
        .is_some_and(|felt| felt.strength >= KEEN && felt.liking * leaning > 0.0 && felt.because.is_some());
    let main = weighs(
        regard,
        leaning,
        if has_feeling && regard.ties.iter().all(|tie| !tie.is_close) { 0.0 } else { (0.3 * regard.most).min(NOTABLE) },
    );
    let against = (0.25 * regard.most).max(0.1);
    let Some(mut main) = main else {
        let Some(counter) = weighs(regard, -leaning, against) else { return false };
        let agrees = regard
            .ties
            .first()
            .is_some_and(|tie| tie.amount * leaning > 0.0 && (tie.is_close || regard.sentiments.is_empty()));
        let base = if agrees { regard.take_tie() } else { regard.take_sentiment(leaning) };
        let line = but(base.map_or_else(|| regard.verdict(reply), |base| base.line), regard.tell(reply, counter));
        reply.say(line);
        regard
            .take_feeling(|felt| felt.liking * leaning < 0.0 && felt.strength >= 0.7 * KEEN)
            .into_iter()
            .for_each(|line| reply.say(line));
        return true;
    };
    // A tally is a judgement, so the deed behind it comes first.
    let mut judgement = None;
    let is_deed = |ground: &Weighted<_>| matches!(ground, Weighted { cause: OpinionReason { basis: Basis::Deed(_), through: None }, amount } if amount * leaning > 0.0);
    if matches!(regard.grounds[main].cause, OpinionReason { basis: Basis::Tally { .. }, through: None })
        && regard.grounds.iter().any(is_deed)
    {
        judgement = Some(regard.tell(reply, main));
        main = regard.grounds.iter().position(is_deed).unwrap_or(main);
    }
    let ground = regard.grounds[main].clone();
    let tie = regard.ties.first().is_some_and(|tie| tie.is_close).then(|| regard.take_tie()).flatten();
    let is_at_ease = tie.is_none() || leaning > 0.0;
    if is_at_ease
        && weighs(regard, -leaning, against).is_some()
        && let Some((contrast, ends_agreeing)) = regard.contrast(reply, leaning)
    {
        if let Some(tie) = tie {
            reply.say(tie.line);
            reply.say(contrast);
            return true;
        }
        reply.say(contrast);
        let line = judgement
            .or_else(|| Some(regard.take_sentiment(regard.value)?.line))
            .unwrap_or_else(|| regard.verdict(reply));
        reply.say(if ends_agreeing || regard.value.abs() < NOTABLE { line } else { still(line) });
        return true;
    }
    let story = regard.tell(reply, main);
    match tie {
        Some(tie) if leaning > 0.0 => {
            reply.say(tie.line);
            reply.say(story);
            judgement.into_iter().for_each(|line| reply.say(line));
            return true;
        }
        Some(tie) => reply.say(but(tie.line, story)),
        None => reply.say(story),
    }
    // A tally, and what is held against a group, say their own verdict.
    if ground.cause.through.is_none() && !matches!(ground.cause.basis, Basis::Stance { .. } | Basis::Tally { .. }) {
        let line = judgement.unwrap_or_else(|| regard.attitude(reply, ground.cause.basis.belief(), ground.amount));
        reply.say(line);
    }
    true
}

/// Answers by what they are to me, since nothing that they have done weighs.
fn place(reply: &mut Reply<'_>, regard: &mut Regard<'_>, is_thing: bool) {
    let (subject, value) = (regard.subject, regard.value);
    let liking = regard.feelings.first().map_or(0.0, |felt| felt.liking);
    let sentiment = regard
        .take_sentiment(0.0)
        .map(|tie| (tie.line, tie.amount))
        .or_else(|| Some((regard.take_feeling(|_| true)?, liking)));
    let is_unsaid = reply.answer.lines.is_empty();
    match (regard.take_tie(), sentiment) {
        (Some(tie), Some((sentiment, amount))) if amount < 0.0 && tie.amount >= 0.0 => {
            reply.say(if tie.amount > 0.0 { but(tie.line, sentiment) } else { both(tie.line, sentiment) })
        }
        (Some(tie), Some((sentiment, _))) => [tie.line, sentiment].into_iter().for_each(|line| reply.say(line)),
        (None, Some((sentiment, _))) => reply.say(sentiment),
        (Some(tie), None) => {
            if tie.line.id == "kin" && is_unsaid && reply.listener != Some(subject) {
                reply.say(Line::new("echo").with("who", subject));
            }
            let is_person = reply.view.cast().record(subject).sort == Sort::Character;
            reply.say(match tie.line.id {
                "own-people" if let Some(second) = regard.take_tie() => both(tie.line, second.line),
                _ if !tie.is_close && is_person && value >= NOTABLE && tie.amount > 0.0 => {
                    Line::new("on-good-terms").with("tie", tie.line)
                }
                _ => tie.line,
            });
        }
        (None, None) if is_unsaid && !is_thing => return introduce(reply, regard),
        (None, None) => {}
    }
    if is_thing && let Some(belief) = news_of(reply, subject).into_iter().next() {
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
    let id = match reply.view.cast().record(subject).sort {
        _ if news.iter().any(|belief| belief.roles.contains(&me)) => "opinion-neutral",
        Sort::Character if regard.has_met => "hardly-know",
        Sort::Character if !shares_a_group => "stranger",
        _ => "nothing-against",
    };
    let line = reply.phrasing.line(id).with("who", subject);
    let Some(belief) = news.into_iter().next() else { return reply.say(line) };
    let story = reply.story(std::slice::from_ref(&belief), Sourcing::IfItMatters);
    if reply.view.book.parties(belief.kind, &belief.roles) == (subject, me) {
        reply.say(story);
    } else if id == "stranger" {
        reply.say(but(line, story));
    } else {
        reply.say(line);
        reply.pause();
        reply.say(story);
    }
}

/// Someone who is gone, and whom I bore no ill will.
fn remember(reply: &mut Reply<'_>, regard: &mut Regard<'_>) {
    let (book, subject) = (reply.view.book, regard.subject);
    let suffered =
        reply.tellable(|held| held.target == subject && !held.is_disbelieved() && impact(book, held.kind) <= -0.8);
    let end = suffered.into_iter().max_by_key(|held| held.happened).map(|held| reply.as_told(held));
    let grief = regard
        .feelings
        .iter()
        .position(|felt| felt.liking <= 0.0 && felt.liking > -0.5)
        .filter(|_| regard.value >= NOTABLE)
        .map(|found| regard.feelings.remove(found));
    let was = regard.take_tie().or_else(|| regard.take_sentiment(0.0)).map(|tie| tie.line);
    let has_tie = was.is_some();
    was.into_iter().for_each(|line| reply.say(line));
    match end {
        Some(end) => {
            let story = reply.story(&[end], Sourcing::IfItMatters);
            reply.say(story);
        }
        None if has_tie => {}
        None => reply.say(Line::new("setback-gone").with("who", subject)),
    }
    if let Some(grief) = grief {
        let clause = reply.phrasing.pair(
            crate::ground::meaning::Topic::Emotion,
            book.emotions.name(grief.emotion),
            reply.view.me,
            subject,
        );
        reply.say(Line::new("grieving").with("who", subject).with("clause", clause));
    }
}

/// What else I have heard of them: what they did, what was grave, and anything at all of a thing.
fn news_of(reply: &Reply<'_>, subject: Entity) -> Vec<Belief> {
    let view = &reply.view;
    let is_thing = matches!(view.cast().record(subject).sort, Sort::Object | Sort::Place);
    let is_of = |held: &Thought| {
        let matters =
            is_thing || held.actor == subject || held.actor == view.me || intensity(view.book, held.kind) >= GRAVE;
        !held.is_disbelieved()
            && matters
            && (view.roles(held).contains(&subject) || view.place_of(held) == Some(subject))
    };
    let said: Vec<_> = reply.answer.lines.iter().flat_map(Line::all_news).collect();
    let (told, mut rest): (Vec<Belief>, Vec<Belief>) = reply
        .tellable(is_of)
        .into_iter()
        .map(|held| reply.as_told(held))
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
            reply.say(if side != leaning && position == 0 { still(line) } else { line });
        }
    }
    while let Some(tie) = regard.take_tie() {
        reply.say(tie.line);
    }
    let mut rest = news_of(reply, regard.subject);
    for _ in 0..FURTHER.min(rest.len()) {
        if rest.is_empty() {
            break;
        }
        let told = stories::gather(reply.view.book, rest.remove(0), &mut rest);
        let story = reply.story(&told, Sourcing::IfItMatters);
        reply.pause();
        reply.say(story);
    }
}

//! A chain of events told as a paragraph: each follows from the last, and a bystander is brought in before it acts.

use super::{Narrator, is_false};
use crate::answers::news::details::with_age;
use crate::answers::phrasing::plain;
use crate::content::condition::Kind;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Argument, Line};
use crate::ground::numbers::EventId;
use crate::ground::standing::Source;
use crate::ground::time::{DAY, MINUTE};
use crate::state::events::Event;
use crate::state::reason::{ChoiceReason, Fact};

/// A harm of at least this size that answers another is told as a revenge.
const BLOW: f32 = 0.3;

#[derive(Clone, Copy)]
struct Moment<'a> {
    id: EventId,
    event: &'a Event,
}

impl Moment<'_> {
    fn impact(&self, narrator: &Narrator<'_>) -> f32 {
        let first = self.event.version(0);
        if self.event.real { narrator.book.impact(first.kind) * first.scale } else { -BLOW }
    }
}

/// The two who have most to do with a chain.
pub(crate) fn cast_of(narrator: &Narrator<'_>, chain: &[EventId]) -> Line {
    let mut parts: Vec<(Entity, usize)> = Vec::new();
    for event in chain.iter().filter_map(|id| narrator.state.events().get(*id)) {
        for party in [narrator.doer(event), narrator.parties(event).1].into_iter().filter_map(Entity::known) {
            match parts.iter_mut().find(|(known, _)| *known == party) {
                Some((_, count)) => *count += 1,
                None => parts.push((party, 1)),
            }
        }
    }
    parts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    Line::new("named").with("who", Argument::All(parts.into_iter().take(2).map(|(party, _)| party.into()).collect()))
}

pub(crate) fn tale(narrator: &Narrator<'_>, chain: &[EventId]) -> Vec<Line> {
    let moments: Vec<Moment<'_>> =
        chain.iter().filter_map(|id| Some(Moment { id: *id, event: narrator.state.events().get(*id)? })).collect();
    let (mut lines, mut reasons): (Vec<Line>, Vec<Line>) = Default::default();
    // A turn, such as a promise that is broken, is told without its day. So days count from the last that had one.
    let (mut last_when, mut dated) = ("", None);
    for (position, &moment) in moments.iter().enumerate() {
        let last = position.checked_sub(1).map(|last| moments[last]);
        let cause = last.filter(|last| moment.event.causes().any(|cause| cause == last.id));
        if let Some((id, before)) =
            cause.and_then(|cause| turn(narrator, cause, moment)).and_then(|id| Some((id, lines.pop()?)))
        {
            lines.push(Line::new(id).with("before", before).with("who", narrator.doer(moment.event)));
            continue;
        }
        let heard = cause.and_then(|cause| how_known(narrator, cause, moment));
        let is_prompt = heard.is_some();
        lines.extend(heard);
        let (mut when, what) =
            (when(last.zip(dated.replace(moment)), moment, is_prompt), what(narrator, cause, moment));
        if when.id == "same-day" && last_when == when.id {
            when = Line::new("thereupon");
        }
        last_when = when.id;
        let reason = reason(narrator, cause, moment).filter(|reason| !reasons.contains(reason));
        reasons.extend(reason.clone());
        let is_reversed = cause.is_some_and(|cause| {
            narrator.doer(moment.event) == narrator.parties(cause.event).1
                && narrator.parties(moment.event).1 == narrator.doer(cause.event)
        });
        let (before, now) = (cause.map_or(0.0, |cause| cause.impact(narrator)), moment.impact(narrator));
        let id = match () {
            () if reason.is_some() => "tale-so",
            () if is_reversed && before < 0.0 && now <= -BLOW && lines.iter().all(|line| line.id != "tale-revenge") => {
                "tale-revenge"
            }
            () if before * now < 0.0 && !is_prompt && lines.last().is_some_and(|line| line.id != "tale-but") => {
                "tale-but"
            }
            () if position + 1 == moments.len()
                && position >= 3
                && !is_prompt
                && (now > 0.0 || moment.event.weight(narrator.book) >= 2.0 * BLOW) =>
            {
                "tale-end"
            }
            () => "tale-next",
        };
        let line = Line::new(id).with("when", when).with("event", what).with("who", narrator.doer(moment.event));
        lines.push(reason.into_iter().fold(line, |line, reason| line.with("reason", reason)));
    }
    lines.iter_mut().for_each(|line| line.delivery.in_tale = true);
    lines
}

/// What has to be known of the doer: a trait, what set it off if nothing else did, or its tie to whoever was wronged.
fn reason(narrator: &Narrator<'_>, cause: Option<Moment<'_>>, moment: Moment<'_>) -> Option<Line> {
    let motive = moment.event.more.motive.as_ref()?;
    let is_due = match (motive.reason.as_deref()?, cause) {
        (ChoiceReason::Fact(Fact::Relation { from, to, .. }), Some(cause)) => {
            let victim = narrator.parties(cause.event).1;
            [*from, *to].contains(&victim) && !cause.event.roles(0).contains(&motive.chooser)
        }
        (ChoiceReason::Fact(Fact::Attribute { holds, .. }), _) => *holds,
        // A tie between others only says whom an aim could be taken up against.
        (ChoiceReason::Fact(Fact::Relation { from, to, .. }), None) => [*from, *to].contains(&motive.chooser),
        (ChoiceReason::Norm(_), _) => true,
        (ChoiceReason::Drive(_) | ChoiceReason::Fact(Fact::Predicate { .. }), None) => true,
        _ => false,
    };
    narrator.reason(motive).filter(|_| is_due)
}

/// The line that joins an answer, or the end of a promise, to the turn before it.
fn turn(narrator: &Narrator<'_>, cause: Moment<'_>, moment: Moment<'_>) -> Option<&'static str> {
    let (kinds, Kind::Event(kind), Kind::Event(earlier)) =
        (narrator.book.dealings?, moment.event.version(0).kind, cause.event.version(0).kind)
    else {
        return None;
    };
    let is_asked = moment.event.because.is_some()
        && [Some(cause.id), cause.event.because].contains(&moment.event.because)
        && [kinds.request, kinds.threat].contains(&earlier);
    match () {
        () if !moment.event.real => None,
        () if is_asked && kind == kinds.threat => Some("tale-threatened"),
        () if is_asked && kind == kinds.refusal => Some("tale-refused"),
        () if is_asked && kind == kinds.promise => {
            Some(if earlier == kinds.threat { "tale-gave-in" } else { "tale-agreed" })
        }
        () if earlier == kinds.promise && kind == kinds.kept => Some("tale-kept"),
        () if earlier == kinds.promise && kind == kinds.broken => Some("tale-broken"),
        () => None,
    }
}

fn when(before: Option<(Moment<'_>, Moment<'_>)>, moment: Moment<'_>, is_prompt: bool) -> Line {
    let day = |moment: Moment<'_>| moment.event.happened.0.div_euclid(DAY);
    match before.map(|(last, dated)| (day(moment) - day(dated), moment.event.happened.0 - last.event.happened.0)) {
        None if day(moment) < 0 => Line::new("at-first"),
        None => Line::new("on-day").with("count", Argument::Number((day(moment) + 1) as f64)),
        Some((_, ..MINUTE)) if !is_prompt => Line::new("thereupon"),
        Some((..=0, _)) => Line::new("same-day"),
        Some((1, _)) => Line::new("next-day"),
        Some((days, _)) => with_age(Line::new("later"), days * DAY),
    }
}

/// The event, with "it" for the one just told where its words allow.
fn what(narrator: &Narrator<'_>, cause: Option<Moment<'_>>, moment: Moment<'_>) -> Line {
    let (mut clause, event) = (narrator.clause(moment.id, moment.event, 0), moment.event);
    let says = narrator.book.says(clause.topic, &clause.name);
    let is_threat = narrator.book.dealings.is_some_and(|kinds| event.version(0).kind == Kind::Event(kinds.threat));
    for role in event
        .more
        .news_roles
        .iter()
        .filter(|role| event.real && !is_threat && cause.is_some_and(|cause| cause.id == role.news.event))
    {
        let takes_it = ["for", "over", "about", "of", "to"]
            .iter()
            .any(|word| says.contains(&format!(" {word} {{{}}}", role.name)));
        for (_, said) in clause.news.iter_mut().filter(|(name, _)| takes_it && *name == role.name) {
            *said = Line::new("it").into();
        }
    }
    if event.real { plain(clause) } else { narrator.happening(moment.id, event) }
}

/// How the doer came to know of the event before, unless it was there as a party to it.
fn how_known(narrator: &Narrator<'_>, cause: Moment<'_>, moment: Moment<'_>) -> Option<Line> {
    let motive = moment.event.more.motive.as_ref()?;
    let (news, how) = motive.beliefs.iter().zip(&motive.sources).find(|(news, _)| news.event == cause.id)?;
    let teller = how.tellers.first().copied();
    let id = match how.source {
        _ if motive.chooser == narrator.doer(cause.event) => return None,
        Source::Told if !cause.event.real => "tale-believed",
        Source::Told if is_false(cause.event, *news) && how.liar == teller => "tale-lied-to",
        Source::Told if is_false(cause.event, *news) => "tale-misheard",
        _ if is_false(cause.event, *news) => "believed-wrongly",
        Source::Told if teller == Some(narrator.doer(cause.event)) => "tale-admitted",
        Source::Told => "tale-heard",
        Source::Saw => "tale-saw",
        Source::FoundOut => "tale-found-out",
        _ => return None,
    };
    let believed = narrator.clause(cause.id, cause.event, news.version.unwrap_or(0));
    Some(Line::new(id).with("me", motive.chooser).with("teller", Argument::Entity(teller)).with("event", believed))
}

//! A request as the asker puts it, and the answer as it is given.

use crate::answers::full_clause;
use crate::answers::parts::deliver;
use crate::answers::plans::{Spot, in_favour};
use crate::answers::reply::Reply;
use crate::ground::meaning::{Argument, Line, Tense};
use crate::ground::standing::DealingStatus;
use crate::state::dealings::Dealing;
use crate::state::plan::NodeId;
use crate::state::reason::{ChoiceReason, DealingReason, Weighted};

/// From this opinion up, a thing is done for the asker's sake.
const FOND: f32 = 0.4;

fn delivered(mut reply: Reply<'_>, roll: u64) -> Vec<Line> {
    deliver(&reply.view, &mut reply.answer.lines, roll, 0, [None; 2]);
    reply.answer.lines
}

/// The speaker is the asker.
pub(crate) fn request(mut reply: Reply<'_>, row: &Dealing, roll: u64) -> Vec<Line> {
    let (view, phrasing) = (reply.view, reply.phrasing);
    reply.say(Line::new("will-you").with("action", phrasing.deed(row.giver, &row.act)));
    if let Some(plan) = view.mind.plans().iter().rfind(|plan| plan.awaited() == Some(row.event)) {
        let goal = Spot { plan, position: 0, index: NodeId::GOAL };
        // Whoever is asked into a plot is told of it only on agreeing.
        if !reply.hides(goal) && row.plot.is_none() {
            reply.say(phrasing.line("aim").with("purpose", goal.clause_in(&phrasing, Tense::Infinitive)));
        }
    }
    if let Some(offer) = &row.offer {
        reply.say(Line::new("in-return").with("action", phrasing.deed(view.me, offer)));
    }
    if let Some(role) = row.threat.and_then(|(_, threatening)| view.news_roles(threatening).first()) {
        let told = full_clause(view.book, &view, role.news.event, role.kind, &role.roles);
        reply.say(Line::new("or-else").with("event", told));
    }
    delivered(reply, roll)
}

/// The speaker is the one asked, and `row` its own. `excuse` is what the asker has been told.
pub(crate) fn answer(
    mut reply: Reply<'_>,
    row: &Dealing,
    excuse: Option<&Weighted>,
    is_again: bool,
    roll: u64,
) -> Vec<Line> {
    match row.status {
        DealingStatus::Asked | DealingStatus::Unanswered => {}
        DealingStatus::Refused => refusal(&mut reply, row, excuse, roll),
        _ if is_again => reply.say(Line::new("said-i-would")),
        _ => agreement(&mut reply, row),
    }
    delivered(reply, roll)
}

fn agreement(reply: &mut Reply<'_>, row: &Dealing) {
    let id = match row.reasons.first().map(|weightiest| &weightiest.cause) {
        _ if row.is_forced => "give-in",
        Some(ChoiceReason::Dealing(DealingReason::Favour(_))) => "agree-owed",
        _ if row.offer.is_some() => "agree-deal",
        Some(ChoiceReason::Opinion { of, value, .. }) if Some(*of) == reply.listener => {
            if *value >= FOND && !reply.hides_affair(*of) { "agree-for-you" } else { "agree" }
        }
        Some(ChoiceReason::Dealing(_)) | None => "agree",
        Some(_) => {
            reply.say(Line::new("agree"));
            return in_favour(reply, &row.reasons[..1], false).into_iter().for_each(|grounds| reply.say(grounds.main));
        }
    };
    reply.say(Line::new(id));
}

fn refusal(reply: &mut Reply<'_>, row: &Dealing, excuse: Option<&Weighted>, roll: u64) {
    // One who defies a threat does not go on to explain.
    let excuse = excuse.filter(|_| row.threat.is_none() || row.is_unable);
    let mut grounds = excuse.and_then(|excuse| reply.grounds(excuse, -1.0, false)).map(|grounds| grounds.main);
    // That it is a bother and that the asker is nothing to me are two sides of one reason, so either may be said.
    let is_stranger = reply.view.mind.perceptions_of(row.taker).iter().all(|held| held.is_casual())
        && reply.entries_of(row.taker).iter().all(|entry| entry.cause.basis.belief().is_none());
    if let Some(line) = grounds.as_mut().filter(|line| line.id == "too-much-trouble")
        && is_stranger
        && reply.view.book.settings.speech.varied
        && (roll >> 8).is_multiple_of(3)
    {
        *line = reply.phrasing.line("no-obligation").with("who", row.taker);
    }
    let id = match () {
        () if row.is_unable => "cannot",
        () if row.threat.is_some() => "defy",
        () if row.reasons.is_empty() && row.words.is_empty() => "why-should-i",
        () => "refuse",
    };
    reply.say(Line::new(id));
    if !row.words.is_empty() {
        reply.say(Line::new("words").with("text", Argument::Text(row.words.clone())));
    }
    grounds.into_iter().for_each(|line| reply.say(line));
}

//! Questions about a request or a promise, after it was made.

use super::excuses::{reported, sayable};
use crate::answers::plans::{Spot, find, in_favour, why_undone};
use crate::answers::reply::Reply;
use crate::content::condition::{Kind, bind};
use crate::ground::asking::Asking;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Argument, Clause, Line, Tense};
use crate::ground::standing::{DealingStatus, Stage};
use crate::reads::bargaining::word;
use crate::state::dealings::{Act, Dealing};
use crate::state::plan::{Errand, LetDown, NodeId};
use crate::state::reason::{ChoiceReason, DealingReason, Weighted};
use crate::state::thought::Thought;

/// The last time that I was asked for this or promised it, if no plan of mine can say more.
pub(in crate::answers) fn latest<'a>(reply: &Reply<'a>, act: &Act) -> Option<&'a Dealing> {
    let mind = reply.view.mind;
    let row = mind.dealings().iter().rfind(|row| row.giver == reply.view.me && row.act == *act)?;
    let is_planned = find(mind, act.action, &act.roles).is_some_and(|(plan, _)| match row.status {
        _ if plan.stage != Stage::Over => true,
        DealingStatus::Broken => row.due.is_some_and(|due| plan.stopped > due),
        status => plan.stopped > row.since || (plan.stopped == row.since && status != DealingStatus::Refused),
    });
    let says_enough = matches!(row.status, DealingStatus::Refused | DealingStatus::Open | DealingStatus::Broken);
    (!is_planned && says_enough && row.answer.is_some_and(|answer| reply.may_tell(answer))).then_some(row)
}

/// Whether I refused it, though nothing stood or stands in its way.
pub(in crate::answers) fn is_unwilling(reply: &Reply<'_>, row: &Dealing) -> bool {
    let needs = reply.view.book.actions[row.act.action].needs.as_ref();
    row.status == DealingStatus::Refused
        && !row.is_unable
        && !row.act.roles.iter().any(|role| reply.is_gone(*role))
        && needs.is_none_or(|needs| reply.solver.holds(&needs.test, &bind(reply.view.me, &row.act.roles)))
}

/// Any question about an action for which [`latest`] has found a row.
pub(in crate::answers) fn of_action(reply: &mut Reply<'_>, row: &Dealing, asking: Asking) {
    let (view, phrasing) = (reply.view, reply.phrasing);
    let turn = row.answer.and_then(|answer| view.known().belief(answer)).map(|held| held.news());
    let told = |id| {
        turn.into_iter().fold(
            phrasing.line(id).with("action", phrasing.deed(view.me, &row.act)).with("who", row.taker),
            Line::telling,
        )
    };
    let promised = phrasing.cause(&Weighted { amount: 1.0, cause: word(&view, row) });
    match (row.status, asking) {
        (DealingStatus::Refused, Asking::Did | Asking::Will) => {
            reply.answer.verdict = Some(false);
            reply.say(Line::new("no").with("clause", told("i-refused")));
        }
        (DealingStatus::Refused, Asking::Could) => {
            reply.answer.verdict = Some(true);
            let option = Clause { tense: Tense::Can, ..phrasing.deed(view.me, &row.act) };
            let reason = why_refused(reply, row);
            reply.say(phrasing.line("could-have-but").with("option", option).with("reason", reason));
        }
        (DealingStatus::Refused, _) => {
            let line = why_refused(reply, row);
            reply.say(line);
        }
        (DealingStatus::Open, Asking::Will) => {
            reply.answer.verdict = Some(true);
            reply.say(Line::new("yes").with("clause", promised));
        }
        (DealingStatus::Open, Asking::Why) => reply.say(promised),
        (status, _) => {
            reply.answer.verdict = matches!(asking, Asking::Did | Asking::Will).then_some(false);
            let cause = (status == DealingStatus::Broken && asking == Asking::WhyNot)
                .then(|| why_undone(reply, &row.act))
                .flatten();
            reply
                .say(cause.unwrap_or_else(|| told(if status == DealingStatus::Open { "mean-to" } else { "meant-to" })));
        }
    }
}

fn why_refused(reply: &mut Reply<'_>, row: &Dealing) -> Line {
    let grounds = sayable(reply, &row.reasons).and_then(|excuse| {
        let is_cost = excuse.cause == ChoiceReason::Dealing(DealingReason::Cost);
        reply.grounds(&excuse, -1.0, is_cost)
    });
    match grounds {
        Some(grounds) => grounds.main,
        None if !row.words.is_empty() => Line::new("words").with("text", Argument::Text(row.words.clone())),
        None if row.reasons.is_empty() => Line::new("saw-no-reason"),
        None => {
            reply.answer.withheld = true;
            Line::new("my-reasons")
        }
    }
}

/// What the one who refused me said of it.
pub(in crate::answers) fn excuse_for(reply: &Reply<'_>, let_down: &LetDown) -> Option<Line> {
    let refusal = let_down.news.filter(|_| let_down.status == DealingStatus::Refused)?.event;
    reported(reply, reply.view.mind.dealings().iter().find(|row| row.answer == Some(refusal))?)
        .filter(|line| line.id != "no-real-reason")
}

/// Whether the cause that an event names is only the turn before it in a dealing, and so no reason for it.
pub(in crate::answers) fn only_follows(reply: &Reply<'_>, held: &Thought) -> bool {
    let turns =
        reply.view.book.dealings.map(|kinds| [Some(kinds.refusal), Some(kinds.broken), Some(kinds.threat), kinds.plot]);
    turns.into_iter().flatten().flatten().any(|kind| held.kind == Kind::Event(kind))
}

/// A request or a promise is no longer news once I know what came of it.
pub(crate) fn is_overtaken(reply: &Reply<'_>, held: &Thought) -> bool {
    next_turns(reply, held).next().is_some()
}

/// That a promise was broken, or a request refused, if I believe so.
pub(in crate::answers) fn let_down(reply: &Reply<'_>, held: &Thought) -> Option<Thought> {
    let kinds = reply.view.book.dealings?;
    next_turns(reply, held)
        .find(|later| later.is_believed() && [kinds.refusal, kinds.broken].map(Kind::Event).contains(&later.kind))
}

/// What I would tell of all that came of a request or a promise, the latest first.
fn next_turns<'r>(reply: &'r Reply<'_>, held: &'r Thought) -> impl Iterator<Item = Thought> + 'r {
    let view = &reply.view;
    let is_opening =
        view.book.dealings.is_some_and(|kinds| [kinds.request, kinds.promise].map(Kind::Event).contains(&held.kind));
    view.known().all().rev().take_while(move |later| is_opening && later.event > held.event).filter(move |later| {
        view.cause_of(later.event).is_some_and(|cause| cause.event == held.event) && reply.may_tell(later.event)
    })
}

/// Why a turn in one of my own dealings was taken, as far as I know.
pub(in crate::answers) fn why_did(reply: &mut Reply<'_>, held: &Thought) -> Option<Line> {
    let (view, phrasing) = (reply.view, reply.phrasing.in_past(true));
    let is_broken = held.kind == Kind::Event(view.book.dealings?.broken);
    if held.actor == view.me && held.kind == Kind::Event(view.book.dealings?.kept) && held.target != Entity::NOBODY {
        return Some(phrasing.line("gave-word").with("who", held.target).telling(held.news()));
    }
    let named = view.action_roles(held.event).first().map(|role| &role.act);
    let is_its = |row: &&Dealing| {
        [Some(row.event), row.answer, row.threat.map(|(_, threatening)| threatening)].contains(&Some(held.event))
            || (is_broken && row.status == DealingStatus::Broken && row.giver == held.actor && Some(&row.act) == named)
    };
    let row = view.mind.dealings().iter().rfind(is_its)?;
    let line = match (row.giver == view.me, held.actor == view.me) {
        (true, true) if is_broken => why_undone(reply, &row.act)
            .unwrap_or_else(|| phrasing.line("meant-to").with("action", phrasing.deed(view.me, &row.act))),
        (true, true) if row.status == DealingStatus::Refused => why_refused(reply, row),
        (true, true) => in_favour(reply, &row.reasons, true)?.main,
        (false, false) if row.status == DealingStatus::Refused => reported(reply, row)?,
        (false, true) => {
            let asked = |errand: &Errand| errand.request == Some(row.event);
            let plan = view
                .mind
                .plans()
                .iter()
                .rfind(|plan| plan.nodes().iter().any(|node| node.errand.as_deref().is_some_and(asked)))?;
            let goal = Some(Spot { plan, position: 0, index: NodeId::GOAL }).filter(|goal| !reply.hides(*goal))?;
            phrasing.line("goal-wanted").with("action", goal.clause_in(&phrasing, Tense::Infinitive))
        }
        _ => return None,
    };
    Some(line.telling(held.news()))
}

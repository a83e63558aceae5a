//! Why something was chosen, and why something else was not.

use super::choices::{fell_short, in_favour, passed_over};
use super::obstacles::is_blocked_now;
use super::progress;
use super::spot::Spot;
use super::{failures, purposes};
use crate::answers::phrasing::{because, plain};
use crate::answers::reply::Reply;
use crate::ground::asking::Asking;
use crate::ground::definitions::Terms;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Clause, Line, Tense};
use crate::ground::standing::{Link, Stage, Status};
use crate::state::choice::Choice;

pub(in crate::answers) fn why(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let (node, parent, phrasing) = (spot.node(), spot.parent(), reply.phrasing);
    if node.link == Link::Goal {
        return if reply.composes() { purposes::why_goal(reply, spot) } else { why_goal(reply, spot) };
    }
    reply.mention(parent);
    reply.answer.next = Some(parent.question(&reply.view, Asking::Why));
    if reply.composes() {
        return purposes::why(reply, spot);
    }
    let action = if node.status == Status::Failed || spot.stand_in().is_some() {
        phrasing.line("tried").with("action", spot.clause_in(&phrasing, Tense::Infinitive))
    } else {
        plain(spot.clause(&phrasing))
    };
    let (id, tense) = match node.link {
        Link::Instead => ("why-instead", Tense::WasAble),
        Link::Way => ("why-way", Tense::Infinitive),
        _ => ("why-step", Tense::Infinitive),
    };
    let purpose = Clause { negated: node.link == Link::Instead, ..parent.clause_in(&phrasing, tense) };
    let phrasing = phrasing.in_past(spot.is_over());
    reply.say(phrasing.line(id).with("action", action).with("purpose", purpose));
    if node.order == 0 {
        return;
    }
    let trouble = parent.node().setbacks.get(usize::from(node.prompted_by));
    let is_past = spot.is_over() || !is_blocked_now(reply, parent);
    if matches!(node.link, Link::Fix | Link::Instead)
        && let Some(grounds) = trouble.and_then(|cause| reply.grounds_of_setback(spot.plan, cause, is_past))
    {
        reply.give(grounds, |cause| phrasing.in_past(is_past).line("trouble").with("cause", cause));
    }
    let failed_before =
        spot.rivals().filter(|rival| rival.node().status == Status::Failed && rival.node().order < node.order);
    if let Some(failed) = failed_before.max_by_key(|rival| rival.node().order) {
        reply.say_failure(failed);
    }
    if spot.rivals().next().is_some()
        && let Some(grounds) = in_favour(reply, &node.reasons, spot.is_over())
    {
        reply.give_because(phrasing.line("preferred"), grounds);
    }
}

fn why_goal(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let phrasing = reply.phrasing.in_past(spot.is_over());
    let goal = |id| phrasing.line(id).with("action", spot.clause_in(&phrasing, Tense::Infinitive));
    if spot.plan.terms == Terms::Forced {
        return reply.say(goal("goal-forced"));
    }
    match in_favour(reply, &spot.node().reasons, spot.is_over()) {
        Some(grounds) => reply.give_because(goal("goal-wanted"), grounds),
        None if reply.answer.withheld => reply.say(Line::new("my-reasons")),
        None => reply.say(goal("goal-itself")),
    }
}

pub(in crate::answers) fn why_not(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let (node, phrasing) = (spot.node(), reply.phrasing);
    match spot.tense() {
        Tense::WasAble | Tense::Stopped => reply.say_failure(spot),
        Tense::Progressive | Tense::Past
            if reply.composes()
                && let Some(other) = spot.workaround() =>
        {
            let why = failures::failure(reply, spot, reply.names_action);
            reply.mention(other);
            reply.say(
                Line::new("so")
                    .with("why", why)
                    .with("what", Line::new("instead").with("clause", other.clause(&phrasing))),
            );
        }
        Tense::Progressive if !node.setbacks.is_empty() && spot.plan.current != spot.index => {
            reply.say_failure(spot);
            progress::how(reply, spot);
        }
        Tense::Past if spot.stand_in().is_some() => {
            reply.say_failure(spot);
            reply.say(spot.standing(&phrasing));
        }
        Tense::Future if spot.plan.stage == Stage::Aside => progress::what(reply, spot),
        Tense::Progressive | Tense::Past => reply.say(Line::new("objection").with("clause", spot.clause(&phrasing))),
        Tense::Future => progress::say_what_comes_first(reply, spot),
        Tense::WouldHave => fell_short(reply, spot),
        _ => passed_over(reply, spot),
    }
}

/// Any question about a decision that was made outside a plan. `roles` may be of another option than the one taken.
pub(in crate::answers) fn of_decision(reply: &mut Reply<'_>, decision: &Choice, asking: Asking, roles: &[Entity]) {
    let phrasing = reply.phrasing;
    let mut decided =
        phrasing.line("chose").with("action", phrasing.action(decision.action, &decision.roles, Tense::Infinitive));
    let is_other = roles != decision.roles.as_slice();
    if matches!(asking, Asking::Did | Asking::Will) {
        reply.answer.verdict = Some(!is_other);
        return reply.say(Line::new(if is_other { "no" } else { "yes" }).with("clause", decided));
    }
    if is_other {
        let option = Clause { negated: true, ..phrasing.action(decision.action, roles, Tense::Past) };
        reply.say(plain(option));
    } else if asking == Asking::WhyNot {
        decided = Line::new("objection").with("clause", decided);
    }
    if !matches!(asking, Asking::Why | Asking::WhyNot | Asking::CouldHave) {
        return reply.say(decided);
    }
    let whim = decision.reasons.iter().find(|entry| entry.amount > 0.0);
    match (in_favour(reply, &decision.reasons, true), whim) {
        (Some(grounds), _) if reply.composes() && asking == Asking::Why && !is_other => {
            reply.give(grounds, purposes::reason)
        }
        (Some(grounds), _) => reply.give_because(decided, grounds),
        (None, _) if reply.answer.withheld => reply.say(Line::new("my-reasons")),
        (None, Some(entry)) => reply.say(because(decided, phrasing.in_past(true).cause(entry))),
        (None, None) => reply.say(because(decided, phrasing.line("nothing-better"))),
    }
}

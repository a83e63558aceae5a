//! Why something is done, composed: what it is for, and the motive behind that.

use super::choices::in_favour;
use super::failures;
use super::spot::Spot;
use crate::answers::phrasing::{because, plain};
use crate::answers::reply::Reply;
use crate::content::condition::Kind;
use crate::ground::definitions::Terms;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Argument, Line, Tense};
use crate::ground::numbers::ActionId;
use crate::ground::standing::{Link, Status};
use crate::state::plan::{NodeId, Setback};
use crate::state::reason::{ChoiceReason, Fact};
use crate::state::thought::Thought;

pub(super) fn reason(why: Line) -> Line {
    Line::new("reason").with("why", why)
}

/// What spoke for the node itself, and not equally for the others that could have been done.
fn motive(reply: &mut Reply<'_>, spot: Spot<'_>) -> Option<(Line, Vec<Line>)> {
    let grounds = in_favour(reply, &spot.node().reasons, spot.is_over())?;
    Some((grounds.main, grounds.support))
}

/// Whether two phrases have a telling word in common, so that one would seem only to repeat the other.
fn overlap(one: &str, other: &str) -> bool {
    let words = |phrase: &'_ str| -> Vec<String> {
        let telling = phrase.split(' ').filter(|word| word.len() > 4 && word.chars().all(char::is_alphabetic));
        telling.map(|word| word.chars().take(5).collect()).collect()
    };
    words(one).iter().any(|word| words(other).contains(word))
}

/// What it is for: the nearest node above it that says something new.
fn end_of<'a>(reply: &Reply<'_>, spot: Spot<'a>) -> Spot<'a> {
    let says = |spot: Spot<'_>| reply.view.book.actions[spot.node().action].says.as_str();
    let mut above = spot.plan.lineage(spot.index).skip(1).map(|index| spot.at(index));
    above.find(|above| !overlap(says(spot), says(*above))).unwrap_or(spot.parent())
}

fn purpose(reply: &Reply<'_>, spot: Spot<'_>, id: &'static str) -> Line {
    let phrasing = reply.phrasing;
    let action = if spot.node().status == Status::Failed || spot.stand_in().is_some() {
        phrasing.line("tried").with("action", spot.clause_in(&phrasing, Tense::Infinitive))
    } else {
        plain(spot.clause(&phrasing))
    };
    phrasing
        .in_past(spot.is_over())
        .line(id)
        .with("action", action)
        .with("purpose", end_of(reply, spot).clause_in(&phrasing, Tense::Infinitive))
}

pub(super) fn why_goal(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let phrasing = reply.phrasing.in_past(spot.is_over());
    let goal = |id| phrasing.line(id).with("action", spot.clause_in(&phrasing, Tense::Infinitive));
    if spot.plan.terms == Terms::Forced {
        return reply.say(goal("no-choice"));
    }
    match motive(reply, spot) {
        Some((main, support)) => {
            reply.say(if reply.names_action || main.id == "kin" {
                reason(main)
            } else {
                because(spot.clause(&reply.phrasing), main)
            });
            reply.pause();
            support.into_iter().for_each(|line| reply.say(line));
        }
        None if reply.answer.withheld && !reply.feigns() => reply.say(Line::new("my-reasons")),
        None => reply.say(goal("wanted-to")),
    }
}

pub(super) fn why(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let (node, parent, goal) = (spot.node(), spot.parent(), spot.at(NodeId::GOAL));
    if node.link == Link::Instead {
        let line = failures::failure(reply, parent, false);
        return reply.say(line);
    }
    let failed = spot.rivals().filter(|rival| {
        rival.node().status == Status::Failed && rival.node().order < node.order && !reply.hides(*rival)
    });
    // The attempt that the game reported on says more than one that was never begun.
    let failed = failed
        .max_by_key(|rival| (matches!(rival.node().setbacks.last(), Some(Setback::Reported(_))), rival.node().order));
    let is_choice = node.link == Link::Way && spot.rivals().next().is_some();
    // That she is my aunt says why it is she that I ask, and not why I ask at all.
    let is_of_whom = matches!(
        node.reasons
            .iter()
            .find(|entry| entry.amount > 0.0 && entry.cause != ChoiceReason::Weight)
            .map(|entry| &entry.cause),
        Some(ChoiceReason::Opinion { .. } | ChoiceReason::Fact(Fact::Relation { .. }))
    );
    let has_aim =
        goal.node().reasons.iter().any(|entry| !matches!(entry.cause, ChoiceReason::Weight | ChoiceReason::Whim));
    let own = if is_choice && failed.is_none() && !(is_of_whom && (has_aim || !reply.names_action)) {
        motive(reply, spot)
    } else {
        None
    };
    let id = match (node.link, reply.names_action) {
        (Link::Way, true) => "in-order-to",

        (_, true) => "so-that",
        (_, false) => "why-step",
    };
    let is_whim = is_choice
        && !has_aim
        && node.reasons.iter().any(|entry| entry.cause == ChoiceReason::Whim && entry.amount > 0.0);
    if let Some((main, _)) = own {
        reply.say(if reply.names_action { reason(main) } else { because(spot.clause(&reply.phrasing), main) });
        reply.pause();
    } else if is_whim && failed.is_none() && reply.names_action {
        reply.say(reply.phrasing.in_past(spot.is_over()).line("whim"));
        reply.pause();
    }
    let (end, is_first) = (end_of(reply, spot), reply.answer.lines.is_empty());
    // The motive comes before what is done about it, unless the goal already says as much.
    let mut behind = if spot.plan.terms == Terms::Forced { None } else { motive(reply, goal).map(|(main, _)| main) };
    let leads = |line: &mut Line| {
        end.index == NodeId::GOAL
            && is_first
            && failed.is_none()
            && !line.news.is_empty()
            && !is_implied(reply, line, goal)
    };
    if let Some(line) = behind.take_if(leads) {
        reply.say(line);
    }
    reply.say(purpose(reply, spot, id));
    let trouble = parent
        .node()
        .setbacks
        .get(usize::from(node.prompted_by))
        .filter(|cause| node.link == Link::Fix && matches!(cause, Setback::Reported(_)));
    if let Some(failed) = failed {
        let line = failures::failure(reply, failed, false);
        reply.say(line);
    } else if let Some(grounds) = trouble.and_then(|cause| reply.grounds_of_setback(spot.plan, cause, true)) {
        reply.say(grounds.main);
    }
    if end.index == NodeId::GOAL {
        if behind.as_ref().is_some_and(|line| !line.news.is_empty() || line.id == "kin") {
            reply.pause();
        }
        return behind.into_iter().for_each(|line| reply.say(line));
    }
    reply.pause();
    let phrasing = reply.phrasing.in_past(goal.is_over());
    reply.say(phrasing.line("intention").with("action", goal.clause_in(&phrasing, Tense::Infinitive)));
    behind.into_iter().for_each(|line| reply.say(line));
}

/// "Someone killed him" adds nothing to "find out who killed him", nor "she called a strike" to "break the strike".
fn is_implied(reply: &Reply<'_>, motive: &Line, goal: Spot<'_>) -> bool {
    let (book, mut is_implied) = (reply.view.book, false);
    motive.walk(&mut |argument| {
        if let Argument::Clause(clause) = argument {
            is_implied |= clause.roles.first().is_some_and(|(_, doer)| doer.is_none())
                || overlap(&book.says(clause.topic, &clause.name), &book.actions[goal.node().action].says);
        }
    });
    is_implied
}

/// Why I did a deed, if a plan or a decision that I remember brought it about.
pub(in crate::answers) fn motive_of_deed(reply: &mut Reply<'_>, deed: &Thought) -> Option<Line> {
    let (view, Kind::Event(kind)) = (reply.view, deed.kind) else { return None };
    let brought_about = |action: ActionId, roles: &[Entity]| {
        view.book.actions[action].reports.contains(&kind)
            && (roles.is_empty() || roles.iter().any(|role| view.roles(deed).contains(role)))
    };
    let plans = view.mind.plans().iter().rev().enumerate().filter(|(_, plan)| plan.goal().weighed <= deed.happened);
    let mut spots = plans.flat_map(|(position, plan)| plan.ids().map(move |index| Spot { plan, position, index }));
    let Some(spot) = spots
        .find(|spot| spot.node().status == Status::Successful && brought_about(spot.node().action, &spot.node().roles))
    else {
        let choice = view
            .mind
            .choice()
            .filter(|choice| choice.time <= deed.happened && brought_about(choice.action, &choice.roles))?;
        return in_favour(reply, &choice.reasons, true).map(|grounds| grounds.main);
    };
    if reply.hides(spot) {
        reply.answer.withheld = true;
        return None;
    }
    let phrasing = reply.phrasing.in_past(true);
    if spot.plan.terms == Terms::Forced && spot.index == NodeId::GOAL {
        return Some(phrasing.line("no-choice").with("action", spot.clause_in(&phrasing, Tense::Infinitive)));
    }
    let goal = spot.at(NodeId::GOAL);
    let wanted = || {
        (spot.index != NodeId::GOAL)
            .then(|| phrasing.line("goal-wanted").with("action", goal.clause_in(&phrasing, Tense::Infinitive)))
    };
    let behind = if spot.plan.terms == Terms::Forced { None } else { motive(reply, goal) };
    let is_chosen = !matches!(spot.node().link, Link::Step | Link::Goal);
    behind.or_else(|| is_chosen.then(|| motive(reply, spot)).flatten()).map(|(main, _)| main).or_else(wanted)
}

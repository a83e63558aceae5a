//! Why something is done, composed: what it is for, and the motive behind that.

use super::choices::in_favour;
use super::failures;
use super::spot::Spot;
use crate::answers::composing::both;
use crate::answers::phrasing::plain;
use crate::answers::reply::Reply;
use crate::content::condition::Kind;
use crate::ground::definitions::Terms;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Argument, Line, Tense, Topic};
use crate::ground::numbers::ActionId;
use crate::ground::standing::{Link, Status};
use crate::ground::syntax::Statement;
use crate::state::plan::{NodeId, Setback};
use crate::state::reason::{ChoiceReason, Fact};
use crate::state::thought::Thought;

pub(super) fn reason(why: Line) -> Line {
    Line::new("reason").with("why", why)
}

/// What spoke for the node itself, and not equally for the others that could have been done.
fn motive(reply: &mut Reply<'_>, spot: Spot<'_>) -> Option<(Line, Vec<Line>)> {
    let mut grounds = in_favour(reply, &spot.node().reasons, spot.is_over())?;
    // That I was asked is only half of it, and my liking for the asker goes without saying.
    if grounds.main.id == "was-asked"
        && grounds.support.first().is_some_and(|why| ["favour-owed", "offered", "would-tell"].contains(&why.id))
    {
        grounds.main = both(grounds.main, grounds.support.remove(0));
    }
    Some((grounds.main, grounds.support))
}

/// Whether two phrases have a telling word in common, so that one would seem only to repeat the other.
fn overlap(one: &str, other: &str) -> bool {
    let words = |phrase: &'_ str| -> Vec<String> {
        let telling = phrase.split(' ').filter(|word| {
            word.len() > 3
                && !["with", "from", "into", "that", "over", "some"].contains(word)
                && word.chars().all(char::is_alphabetic)
        });
        telling.map(|word| word.chars().take(5).collect()).collect()
    };
    words(one).iter().any(|word| words(other).contains(word))
}

/// What it is for. Asked in general, that is the goal; asked of one action, the nearest node above that says something new.
fn end_of<'a>(reply: &Reply<'_>, spot: Spot<'a>) -> Spot<'a> {
    if !reply.names_action && spot.node().link != Link::Fix {
        return spot.at(NodeId::GOAL);
    }
    let says = |spot: Spot<'_>| reply.view.book.actions[spot.node().action].says.as_str();
    let mut above = spot.plan.lineage(spot.index).skip(1).map(|index| spot.at(index));
    above.find(|above| !overlap(says(spot), says(*above))).unwrap_or(spot.parent())
}

/// The asker knows what I am doing, so only its end is said: the goal, or a part of it.
fn purpose(reply: &Reply<'_>, spot: Spot<'_>) -> Line {
    let (phrasing, end, goal) = (reply.phrasing, end_of(reply, spot), spot.at(NodeId::GOAL));
    let is_part = end.index != goal.index;
    let line = phrasing
        .in_past(spot.is_over())
        .line(if is_part { "means" } else { "aim" })
        .with("action", plain(spot.clause(&phrasing)));
    line.with("purpose", end.clause_in(&phrasing, Tense::Infinitive))
}

pub(super) fn why_goal(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let phrasing = reply.phrasing.in_past(spot.is_over());
    let goal = |id| phrasing.line(id).with("action", spot.clause_in(&phrasing, Tense::Infinitive));
    if spot.plan.terms == Terms::Forced {
        return reply.say(goal("no-choice"));
    }
    match motive(reply, spot) {
        Some((main, support)) => {
            reply.say(reason(main));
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
    let is_choice = node.link == Link::Way && spot.rivals().next().is_some() && failed.is_none();
    let behind = if spot.plan.terms == Terms::Forced { None } else { motive(reply, goal).map(|(main, _)| main) };
    // A goal with no motive is mere routine, and then it is the choice of way that wants explaining.
    let is_of_whom = matches!(
        node.reasons
            .iter()
            .find(|entry| entry.amount > 0.0 && entry.cause != ChoiceReason::Weight)
            .map(|entry| &entry.cause),
        Some(ChoiceReason::Opinion { .. } | ChoiceReason::Fact(Fact::Relation { .. }))
    );
    let mut own = is_choice.then(|| motive(reply, spot)).flatten().map(|(main, _)| main);
    let is_whim = is_choice
        && own.is_none()
        && node.reasons.iter().any(|entry| entry.cause == ChoiceReason::Whim && entry.amount > 0.0);
    let whim = is_whim.then(|| reply.phrasing.in_past(spot.is_over()).line("whim"));
    if behind.is_none()
        && parent.index == NodeId::GOAL
        && let Some(line) = own.take_if(|_| !is_of_whom).map(reason).or(whim)
    {
        reply.say(line);
        reply.pause();
    }
    // The motive comes before what is done about it, unless the goal already says as much.
    let mut behind = behind;
    let is_of_goal = end_of(reply, spot).index == NodeId::GOAL;
    if let Some(line) = behind
        .take_if(|line| is_of_goal && (!line.news.is_empty() || is_emotion(line)) && !is_implied(reply, line, goal))
    {
        reply.say(line);
    }
    reply.say(purpose(reply, spot));
    if let Some(line) = behind.take_if(|line| is_of_goal && line.id == "felt" && is_of_a_role(line, goal)) {
        reply.say(line);
    }
    reply.pause();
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
    behind.into_iter().chain(own).for_each(|line| reply.say(line));
}

fn is_emotion(motive: &Line) -> bool {
    matches!(motive.argument("clause"), Some(Argument::Clause(clause)) if clause.topic == Topic::Emotion)
}

/// Whether a motive names someone in the goal, without which the listener could not see the link.
fn is_of_a_role(motive: &Line, goal: Spot<'_>) -> bool {
    let mut is_named = false;
    motive.walk(&mut |argument| {
        is_named |= matches!(argument, Argument::Clause(clause) if clause.roles.iter().any(|(_, filler)| filler.is_some_and(|filler| goal.node().roles.contains(&filler))));
    });
    is_named
}

/// "Someone killed him" adds nothing to "find out who killed him", nor "she called a strike" to "break the strike".
fn is_implied(reply: &Reply<'_>, motive: &Line, goal: Spot<'_>) -> bool {
    let (book, mut is_implied) = (reply.view.book, false);
    motive.walk(&mut |argument| {
        if let Argument::Clause(clause) = argument {
            is_implied |= clause.topic == Topic::Event
                && clause
                    .roles
                    .iter()
                    .any(|(_, filler)| filler.is_some() && *filler == reply.listener && *filler != Some(reply.view.me));
            is_implied |= clause.roles.first().is_some_and(|(_, doer)| doer.is_none())
                || overlap(&book.says(clause.topic, &clause.name), &book.actions[goal.node().action].says);
        }
    });
    is_implied
}

/// Why I did a deed, if the game said, or a plan or a decision that I remember brought it about.
pub(in crate::answers) fn motive_of_deed(reply: &mut Reply<'_>, deed: &Thought) -> Option<Line> {
    let (view, Kind::Event(kind)) = (reply.view, deed.kind) else { return None };
    if let Some(words) = view.stated_motive(deed.event).filter(|_| !deed.is_lie()) {
        return Some(Line::new("words").with("text", Argument::Text(words.to_owned())));
    }
    let brought_about = |action: ActionId, roles: &[Entity]| {
        let reports = |effect: &Statement| {
            effect.verb == "event"
                && effect.words.first().is_some_and(|word| view.book.events.get(&word.text()) == Some(kind))
        };
        let is_to_another = |role: &Entity| {
            !view.roles(deed).contains(role)
                && view.book.actions[action].effects.statements.iter().any(|effect| {
                    let own = view.book.actions[action].roles.iter().zip(roles).find(|(_, filler)| *filler == role);
                    reports(effect)
                        && own.is_some_and(|(name, _)| effect.options.iter().any(|(_, word)| word.typed() == name))
                })
        };
        view.book.actions[action].effects.statements.iter().any(reports) && !roles.iter().any(is_to_another)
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
    let behind = behind.filter(|(main, _)| main.id != "felt" || is_of_a_role(main, goal) || spot.index == NodeId::GOAL);
    let is_chosen = !matches!(spot.node().link, Link::Step | Link::Goal);
    behind.or_else(|| is_chosen.then(|| motive(reply, spot)).flatten()).map(|(main, _)| main).or_else(wanted)
}

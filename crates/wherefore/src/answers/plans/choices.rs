//! What spoke for the option that was taken, and against those that were not.

use super::failures::failure;
use super::obstacles::{obstacle_at, obstacle_now};
use super::progress::never_considered;
use super::spot::Spot;
use crate::answers::composing::but;
use crate::answers::phrasing::{because, plain};
use crate::answers::reply::{Reply, SpokenReason, WORTH_SAYING};
use crate::content::condition::bind;
use crate::ground::asking::Asking;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Clause, Line, Tense};
use crate::ground::numbers::ActionId;
use crate::ground::standing::Status;
use crate::reads::choice::score;
use crate::reads::facts::deciding;
use crate::state::plan::{Node, NodeId, Setback};
use crate::state::reason::{Basis, Belief, ChoiceReason, Fact, Weighted};

/// The reasons that spoke for a choice, as far as they matter and may be said.
pub(in crate::answers) fn in_favour(reply: &mut Reply<'_>, reasons: &[Weighted], over: bool) -> Option<SpokenReason> {
    // Merely to have met someone is no reason for anything.
    let meeting = reply.view.book.meeting.filter(|_| reply.composes());
    let is_meeting = |cause: &ChoiceReason| match cause {
        ChoiceReason::Fact(Fact::Relation { kind, .. }) => Some(*kind) == meeting,
        ChoiceReason::Opinion { entries, .. } => entries
            .first()
            .is_some_and(|entry| matches!(entry.cause.basis, Basis::Perception { kind, .. } if Some(kind) == meeting)),
        _ => false,
    };
    let favouring =
        || reasons.iter().filter(|entry| entry.amount > 0.0 && entry.cause.is_telling() && !is_meeting(&entry.cause));
    let least = WORTH_SAYING * favouring().next()?.amount;
    let company = |entry: &Weighted| if let ChoiceReason::Company(other) = entry.cause { Some(other) } else { None };
    let mut companions: Vec<Entity> = favouring().filter_map(company).collect();
    let mut all = Vec::new();
    for entry in favouring().filter(|entry| entry.amount >= least) {
        match company(entry) {
            _ if all.len() >= 2 => break,
            Some(_) if companions.is_empty() => {}
            Some(_) => all.push(reply.phrasing.company(std::mem::take(&mut companions), true).into()),
            None => all.extend(reply.grounds(entry, 1.0, over)),
        }
    }
    all.into_iter().reduce(|mut first: SpokenReason, second| {
        first.support.extend(std::iter::once(second.main).chain(second.support));
        first
    })
}

/// The plan never got as far as this node.
pub(in crate::answers) fn fell_short(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let ended =
        spot.plan.lineage(spot.index).map(|above| spot.at(above)).find(|above| above.node().order != 0).unwrap_or(spot);
    let cause = match ended.node().setbacks.last() {
        Some(Setback::Part(part)) => spot.at(*part),
        _ => ended,
    };
    reply.mention(cause);
    reply.answer.next = Some(cause.question(&reply.view, Asking::WhyNot));
    let phrasing = reply.phrasing;
    if reply.composes() && cause.node().status == Status::Failed && !reply.hides(cause) {
        reply.say(
            Line::new("never-got-there")
                .with("action", Clause { negated: true, ..spot.clause_in(&phrasing, Tense::Past) }),
        );
        let line = failure(reply, cause, false);
        return reply.say(line);
    }
    let what = if cause.node().status == Status::Failed { cause.clause(&phrasing) } else { cause.could_not(&phrasing) };
    reply.say(but(spot.clause(&phrasing), plain(what)));
}

/// "I could have, but…", where the question has said what.
fn could_have_but(reply: &Reply<'_>, option: Clause, over: bool) -> impl FnOnce(Line) -> Line + use<> {
    let line = if reply.composes() && reply.names_action {
        reply.phrasing.in_past(over).line("could-have-but")
    } else {
        Line::new("but")
    };
    move |reason| line.with("option", option).with("reason", reason)
}

/// How much a reason of one option counted against it, beyond what it did against the other.
fn weight_against(entry: &Weighted, other: &Node) -> f32 {
    match &entry.cause {
        cause if !cause.is_telling() || other.reasons.contains(entry) => 0.0,
        ChoiceReason::Opinion { value, entries, .. } => {
            entries.iter().map(|inner| (-inner.amount * entry.amount / value).max(0.0)).sum()
        }
        _ => -entry.amount,
    }
}

/// An option that was, or so far is, left untried for another.
pub(in crate::answers) fn passed_over(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let (node, phrasing, over) = (spot.node(), reply.phrasing, spot.is_over());
    let option = spot.clause(&phrasing);
    let Some(chosen) = spot.rivals().filter(|rival| rival.node().order != 0).max_by_key(|rival| rival.node().order)
    else {
        return reply.say(but(option, Line::new("not-yet")));
    };
    if reply.composes() && reply.hides(chosen) {
        reply.answer.withheld = true;
        return never_considered(reply, Asking::WhyNot, node.action, &node.roles);
    }
    reply.mention(chosen);
    let obstacle = if over {
        node.obstacle.as_deref().and_then(|cause| reply.grounds_of_setback(spot.plan, cause, true))
    } else {
        obstacle_at(reply, spot)
    };
    if reply.composes()
        && reply.names_action
        && let Some(grounds) = obstacle
    {
        let is_yes_or_no = reply.answer.verdict.is_some();
        reply.give(grounds, |why| if is_yes_or_no { Line::new("no").with("clause", why) } else { why });
        return had_i_known(reply, spot, chosen);
    }
    if let Some(grounds) = obstacle {
        reply.give_because(
            Clause { negated: true, tense: if over { Tense::CouldHave } else { Tense::Can }, ..option },
            grounds,
        );
        return had_i_known(reply, spot, chosen);
    }

    let against = node
        .reasons
        .iter()
        .map(|entry| (weight_against(entry, chosen.node()), entry))
        .max_by(|one, other| one.0.total_cmp(&other.0));
    let favouring: Vec<Weighted> =
        chosen.node().reasons.iter().filter(|entry| !node.reasons.contains(entry)).cloned().collect();
    let most_for =
        favouring.iter().filter(|entry| entry.cause.is_telling()).map(|entry| entry.amount).fold(0.0, f32::max);
    let against =
        against.filter(|(weight, _)| *weight > 0.01 && *weight >= 0.25 * most_for && chosen.node().score > node.score);
    if let Some(grounds) = against.and_then(|(_, entry)| reply.grounds(entry, -1.0, over)) {
        let frame = could_have_but(reply, option, over);
        reply.give(grounds, frame);
    } else if reply.composes() {
        let rather =
            phrasing.in_past(over).line("rather").with("action", chosen.clause_in(&phrasing, Tense::Infinitive));
        // Whether it could have been done is answered first, if that is the question.
        let grounds = (chosen.node().score > node.score)
            .then(|| in_favour(reply, &favouring, over))
            .flatten()
            .map(|grounds| grounds.main);
        let line = if reply.answer.verdict.is_some() { could_have_but(reply, option, over)(rather) } else { rather };
        match grounds {
            Some(why) if why.news.is_empty() && reply.answer.verdict.is_none() && why.id != "i-believed" => {
                reply.say(because(line, why))
            }
            why => std::iter::once(line).chain(why).for_each(|line| reply.say(line)),
        }
        reply.answer.next.get_or_insert(chosen.question(&reply.view, Asking::Why));
    } else {
        let id = if chosen.tense() == Tense::Progressive { "chose-for-now" } else { "chose" };
        let tense = if chosen.tense() == Tense::Progressive { Tense::Progressive } else { Tense::Infinitive };
        let choice = but(option, phrasing.line(id).with("action", chosen.clause_in(&phrasing, tense)));
        match (chosen.node().score > node.score).then(|| in_favour(reply, &favouring, over)).flatten() {
            Some(grounds) => reply.give_because(choice, grounds),
            None => reply.say(choice),
        }
        reply.answer.next.get_or_insert(chosen.question(&reply.view, Asking::Why));
    }
    had_i_known(reply, spot, chosen);
}

/// Adds what has been learned since the choice, if it would have changed it.
fn had_i_known(reply: &mut Reply<'_>, passed: Spot<'_>, chosen: Spot<'_>) {
    let (view, phrasing, nodes) = (reply.view, reply.phrasing, [passed.node(), chosen.node()]);
    if nodes.iter().any(|node| node.roles.contains(&Entity::NOBODY) || node.errand.is_some()) {
        return;
    }
    let mut entries: Vec<Weighted> = Vec::new();
    let [of_passed, of_chosen] = nodes.map(|node| score(reply.solver, &view, node.action, &node.roles, &mut entries));
    entries.sort_by(|one, other| other.amount.abs().total_cmp(&one.amount.abs()));
    let bindings = bind(view.me, &nodes[0].roles);
    let needs = view.book.actions[nodes[0].action].needs.as_ref();
    if needs.is_some_and(|needs| !reply.solver.holds(&needs.test, &bindings)) {
        return;
    }
    let (causes, tense): (Vec<ChoiceReason>, _) = match needs.filter(|_| nodes[0].obstacle.is_some()) {
        Some(needs) => (deciding(reply.solver, &view, &needs.test, true, &bindings), Tense::CouldHave),
        None if of_passed > of_chosen && nodes[0].score <= nodes[1].score => {
            (entries.into_iter().map(|entry| entry.cause).collect(), Tense::WouldHave)
        }
        None => return,
    };
    let known_then: Vec<&Belief> =
        nodes.iter().flat_map(|node| &node.reasons).flat_map(|entry| entry.cause.beliefs()).collect();
    let is_new = |belief: &&Belief| {
        let learned = view.known().belief(belief.news.event).map(|held| held.learned);
        learned >= Some(nodes[0].weighed) && known_then.iter().all(|known| known.news != belief.news)
    };
    let is_disproved = |belief: &&Belief| {
        view.known().versions(belief.news.event).any(|held| held.is_of(belief.news) && held.is_disbelieved())
    };
    let disproved = known_then.iter().copied().find(is_disproved).map(|belief| ("had-i-known-false", belief));
    let found = disproved
        .or_else(|| causes.iter().flat_map(ChoiceReason::beliefs).find(is_new).map(|belief| ("had-i-known", belief)));
    if let Some((id, belief)) = found.filter(|(_, belief)| reply.may_tell(belief.news.event)) {
        reply.reveal(belief);
        reply.say(
            phrasing
                .line(id)
                .with("event", phrasing.event(belief))
                .with("action", passed.clause_in(&phrasing, tense))
                .telling(belief.news),
        );
    }
}

/// For one of the many whom I weighed for an action and kept no node for. Returns whether it is such a one.
pub(in crate::answers) fn not_shortlisted(reply: &mut Reply<'_>, action: ActionId, roles: &[Entity]) -> bool {
    let (view, phrasing) = (reply.view, reply.phrasing);
    let plans = view.mind.plans().iter().rev().enumerate();
    let spots = plans.flat_map(|(position, plan)| plan.ids().rev().map(move |index| Spot { plan, position, index }));
    let is_picked = |spot: &Spot<'_>| {
        let is_of_many = if spot.index == NodeId::GOAL {
            spot.plan.is_own
        } else {
            spot.rivals().count() + 1 >= view.book.settings.planning.ways
        };
        spot.node().action == action && spot.node().order != 0 && is_of_many && !reply.hides(*spot)
    };
    let Some(chosen) = spots.into_iter().find(is_picked) else { return false };
    let mut reasons: Vec<Weighted> = Vec::new();
    score(reply.solver, &view, action, roles, &mut reasons);
    let against = reasons
        .iter()
        .filter(|entry| entry.amount < 0.0 && entry.cause.is_telling())
        .min_by(|one, other| one.amount.total_cmp(&other.amount));
    match obstacle_now(reply, action, roles).or_else(|| reply.grounds(against?, -1.0, false)) {
        Some(grounds) => reply.give(grounds, |why| why),
        None => reply.say(
            phrasing
                .in_past(chosen.is_over())
                .line("rather")
                .with("action", chosen.clause_in(&phrasing, Tense::Infinitive)),
        ),
    }
    true
}

//! What is being done and how, and what is, was or will be possible.

use super::choices::{fell_short, passed_over};
use super::failures::failure;
use super::obstacles::{is_alternative, is_blocked, obstacle_at, obstacle_now};
use super::spot::Spot;
use crate::answers::composing::but;
use crate::answers::composing::stories::Sourcing;
use crate::answers::news::details;
use crate::answers::phrasing::plain;
use crate::answers::reply::{Reply, SpokenReason};
use crate::content::condition::{Kind, bind};
use crate::ground::asking::Asking;
use crate::ground::definitions::Roles;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Argument, Clause, Line, Tense};
use crate::ground::numbers::ActionId;
use crate::ground::standing::{Link, Stage, Status};
use crate::state::dealings::Act;
use crate::state::events::ActionRole;
use crate::state::plan::{NodeId, Setback};
use crate::state::thought::Thought;

/// The most actions that one list in speech holds.
const LISTED: usize = 5;

fn verdict(reply: &mut Reply<'_>, verdict: bool, clause: impl Into<Argument>) {
    reply.answer.verdict = Some(verdict);
    reply.say(Line::new(if verdict { "yes" } else { "no" }).with("clause", clause));
}

fn denied(clause: Clause) -> Clause {
    Clause { negated: true, ..clause }
}

pub(in crate::answers) fn what(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let phrasing = reply.phrasing;
    reply.answer.next = Some(spot.question(&reply.view, Asking::Why));
    let action = spot.clause_in(&phrasing, Tense::Infinitive);
    match spot.plan.stage {
        Stage::Waiting if spot.index == NodeId::GOAL => {
            reply.say(Line::new("waiting").with("action", action));
            let own = spot.node().setbacks.last().filter(|cause| !matches!(cause, Setback::Part(_)));
            match own.and_then(|cause| reply.grounds_of_setback(spot.plan, cause, false)) {
                Some(grounds) => reply.give(grounds, |cause| phrasing.line("trouble").with("cause", cause)),
                None => reply.say_failure(spot),
            }
        }
        Stage::Awaiting
            if spot.index == spot.plan.current
                && let Some(doer) = spot.node().doer() =>
        {
            reply.say(
                phrasing.line("waiting-for").with("who", doer).with("action", phrasing.deed(doer, &spot.node().act())),
            )
        }
        Stage::Aside if !spot.is_over() => reply.say(Line::new("set-aside").with("action", action)),
        _ if reply.composes() && !reply.names_action && spot.tense() == Tense::Progressive => {
            reply.say(Line::new("doing").with("clause", spot.clause(&phrasing)))
        }
        _ => reply.say(spot.standing(&phrasing)),
    }
}

/// Says nodes of one status as one list.
fn say_list(reply: &mut Reply<'_>, id: &'static str, spots: &[Spot<'_>]) {
    let Some(first) = spots.first() else { return };
    let spots = &spots[..spots.len().min(LISTED)];
    spots.iter().for_each(|spot| reply.mention(*spot));
    let clauses = spots.iter().map(|spot| spot.stand_in().unwrap_or(*spot).clause(&reply.phrasing).into()).collect();
    let list = if first.node().link == Link::Step || first.node().order != 0 {
        Argument::All(clauses)
    } else {
        Argument::Any(clauses)
    };
    reply.say(Line::new(id).with("clause", list));
}

pub(in crate::answers) fn how(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let mut children: Vec<Spot<'_>> = spot.children().collect();
    if children.is_empty() {
        return how_untried(reply, spot);
    }
    children.retain(|child| !matches!(child.tense(), Tense::Could | Tense::CouldHave) || is_alternative(reply, *child));
    if reply.composes() {
        let count = children.len();
        children.retain(|child| !reply.hides(*child));
        reply.answer.withheld |= children.len() < count;
        // What has failed is no part of how it is done, unless everything has.
        if spot.node().status != Status::Failed && children.iter().any(|child| child.node().status != Status::Failed) {
            children.retain(|child| child.node().status != Status::Failed);
        }
        if spot.node().status == Status::Successful
            && children.iter().any(|child| child.node().status == Status::Successful)
        {
            children.retain(|child| child.node().status == Status::Successful);
        }
    }
    children.sort_by_key(|child| (child.node().order == 0, child.node().order));
    let leading = children.iter().rfind(|child| child.node().order != 0);
    reply.answer.next = leading.map(|child| child.question(&reply.view, Asking::How));
    if children.is_empty() {
        return reply.say(reply.phrasing.in_past(spot.is_over()).line("how-unknown"));
    }
    // Of steps under way, what is done needs no telling.
    if let Some(at) =
        children.iter().position(|child| child.node().link == Link::Step && child.tense() == Tense::Progressive)
        && reply.composes()
        && at + 1 < children.len()
    {
        let (phrasing, step) = (reply.phrasing, children[at]);
        reply.mention(step);
        reply.say(
            Line::new("first-step")
                .with("action", step.clause_in(&phrasing, Tense::Infinitive))
                .with("clause", step.clause(&phrasing)),
        );
        children.drain(..=at);
    }
    let mut failures = 0;
    for run in children.chunk_by(|one, other| one.tense() == other.tense() && one.node().status != Status::Failed) {
        failures += usize::from(run[0].node().status == Status::Failed);
        match run[0].tense() {
            Tense::WasAble | Tense::Stopped if failures > LISTED => {}
            Tense::Future if !reply.answer.lines.is_empty() => say_list(reply, "then", run),
            Tense::Could if !reply.answer.lines.is_empty() => say_list(reply, "otherwise", run),
            Tense::Progressive if reply.composes() && !reply.answer.lines.is_empty() => say_list(reply, "now", run),
            _ => say_list(reply, "clause", run),
        }
    }
}

/// A node that has not started has no children yet, but content says what they will be.
fn how_untried(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let (node, phrasing) = (spot.node(), reply.phrasing);
    let kind = node.kind(reply.view.book);
    if node.status == Status::Failed {
        return reply.say_failure(spot);
    }
    let (branches, by_steps) = if kind.steps.is_empty() { (&kind.ways, false) } else { (&kind.steps, true) };
    let tense = match (spot.is_over(), by_steps) {
        (true, true) => Tense::WouldHave,
        (true, false) => Tense::CouldHave,
        (false, true) if spot.tense() == Tense::Future => Tense::Future,
        (false, _) => Tense::Could,
    };
    let given = bind(reply.view.me, &node.roles);
    let mut clauses: Vec<Argument> = Vec::new();
    for branch in branches.iter().filter(|branch| node.order == 0 && !reply.view.book.actions[branch.action].secret) {
        let rows =
            branch.source.as_ref().map_or(vec![given], |source| reply.solver.rows(source, &given).unwrap_or_default());
        for row in rows.iter().take(LISTED - clauses.len()) {
            let roles: Roles =
                branch.roles.iter().map(|term| reply.solver.entity(term, row).unwrap_or(Entity::NOBODY)).collect();
            let doer =
                branch.asking.as_ref().map(|asking| reply.solver.entity(&asking.doer, row).unwrap_or(Entity::NOBODY));
            let clause = match doer.filter(|doer| *doer != reply.view.me) {
                Some(doer) => phrasing.errand(doer, &Act { action: branch.action, roles }, tense),
                None => phrasing.action(branch.action, &roles, tense),
            };
            clauses.push(clause.into());
        }
    }
    reply.say(match (clauses.is_empty(), branches.is_empty()) {
        (true, true) => Line::new("how-simply").with("clause", spot.clause(&phrasing)),
        (true, false) => phrasing.in_past(spot.is_over()).line("how-unknown"),
        (false, _) => {
            Line::new("clause").with("clause", if by_steps { Argument::All(clauses) } else { Argument::Any(clauses) })
        }
    });
}

fn say_whether_possible(reply: &mut Reply<'_>, can: Clause, obstacle: Option<SpokenReason>) {
    match obstacle {
        Some(grounds) => {
            reply.answer.verdict = Some(false);
            if reply.composes() {
                return reply.give(grounds, |why| Line::new("no").with("clause", why));
            }
            let cannot = Line::new("no").with("clause", denied(can));
            reply.give_because(cannot, grounds);
        }
        None => verdict(reply, true, Clause { tense: Tense::Could, ..can }),
    }
}

/// The nearest options in the tense `wanted`: among its own children, or else beside it or above it.
fn alternatives<'a>(reply: &Reply<'_>, spot: Spot<'a>, wanted: Tense) -> Vec<Spot<'a>> {
    let is_open =
        |other: &Spot<'_>| other.tense() == wanted && other.index != spot.index && is_alternative(reply, *other);
    let around =
        spot.plan.lineage(spot.index).map(|above| spot.at(above).children().filter(is_open).collect::<Vec<_>>());
    let anywhere = || {
        spot.plan
            .ids()
            .map(|index| spot.at(index))
            .filter(|other| spot.index == NodeId::GOAL && is_open(other))
            .collect()
    };
    around.into_iter().find(|found| !found.is_empty()).unwrap_or_else(anywhere)
}

/// `in_general` says that no action was named, so it is the alternatives that are wanted.
pub(in crate::answers) fn could(reply: &mut Reply<'_>, spot: Spot<'_>, in_general: bool) {
    let node = spot.node();
    match node.status {
        Status::Untried => {
            let obstacle = obstacle_at(reply, spot);
            say_whether_possible(reply, spot.clause_in(&reply.phrasing, Tense::Can), obstacle);
        }
        Status::InProgress
            if reply.composes()
                && !in_general
                && let Some(grounds) = obstacle_at(reply, spot) =>
        {
            reply.answer.verdict = Some(false);
            reply.give(grounds, |why| Line::new("not-until").with("why", why));
        }
        Status::InProgress if reply.composes() && spot.workaround().is_some() => did(reply, spot),
        Status::InProgress if reply.composes() && !in_general => verdict(reply, true, spot.clause(&reply.phrasing)),
        Status::InProgress if reply.composes() && alternatives(reply, spot, Tense::Could).is_empty() => {
            reply.answer.verdict = Some(true);
            reply.say(Line::new("no-other-way").with("clause", spot.clause(&reply.phrasing)));
        }
        Status::InProgress => {
            reply.answer.verdict = Some(true);
            reply.say(plain(spot.clause(&reply.phrasing)));
            let others = alternatives(reply, spot, Tense::Could);
            say_list(reply, "otherwise", &others);
        }
        _ => could_have(reply, spot, in_general),
    }
}

pub(in crate::answers) fn could_have(reply: &mut Reply<'_>, spot: Spot<'_>, in_general: bool) {
    let others = if in_general {
        [alternatives(reply, spot, Tense::CouldHave), alternatives(reply, spot, Tense::Could)]
            .into_iter()
            .find(|found| !found.is_empty())
    } else {
        None
    };
    if let Some(others) = others {
        reply.answer.verdict = Some(true);
        return say_list(reply, "clause", &others);
    }
    match spot.tense() {
        Tense::CouldHave | Tense::Could => {
            reply.answer.verdict = Some(!is_blocked(reply, spot));
            passed_over(reply, spot);
        }
        Tense::WouldHave => {
            reply.answer.verdict = Some(false);
            fell_short(reply, spot);
        }
        Tense::WasAble if reply.composes() => did(reply, spot),
        Tense::WasAble => {
            reply.answer.verdict = Some(false);
            reply.say_failure(spot);
        }
        Tense::Stopped => reply.say_failure(spot),
        Tense::Past if spot.stand_in().is_some() => did(reply, spot),
        _ => {
            verdict(reply, true, spot.clause(&reply.phrasing));
            let own: Vec<Spot<'_>> = spot
                .children()
                .filter(|child| child.tense() == Tense::CouldHave && is_alternative(reply, *child))
                .collect();
            say_list(reply, "clause", &own);
        }
    }
}

pub(in crate::answers) fn did(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let phrasing = reply.phrasing;
    if let Some(stand_in) = spot.stand_in() {
        reply.mention(stand_in);
        verdict(reply, false, spot.could_not(&phrasing));
        return reply.say(spot.standing(&phrasing));
    }
    match spot.node().status {
        Status::Successful => verdict(reply, true, spot.clause(&phrasing)),
        Status::Failed | Status::InProgress
            if reply.composes() && ((spot.is_over() && !spot.is_abandoned()) || spot.workaround().is_some()) =>
        {
            reply.answer.verdict = Some(false);
            let failure = failure(reply, spot, reply.names_action);
            reply.say(if failure.id.starts_with("tried") { failure } else { Line::new("no").with("clause", failure) });
        }
        Status::Failed => verdict(reply, false, spot.clause(&phrasing)),
        Status::Moot => verdict(reply, false, denied(spot.clause_in(&phrasing, Tense::Past))),
        Status::Untried | Status::InProgress => {
            reply.answer.verdict = Some(false);
            reply.say(
                Line::new(if reply.composes() { "still-at-it" } else { "not-so-far" })
                    .with("clause", spot.clause(&phrasing)),
            );
        }
    }
    let next = if spot.node().status == Status::Successful { Asking::How } else { Asking::WhyNot };
    reply.answer.next = Some(spot.question(&reply.view, next));
}

pub(in crate::answers) fn will(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let phrasing = reply.phrasing;
    match spot.tense() {
        _ if spot.plan.stage == Stage::Waiting && spot.index == NodeId::GOAL => what(reply, spot),
        Tense::Progressive if reply.composes() && spot.workaround().is_some() => did(reply, spot),
        Tense::Future | Tense::Progressive
            if (spot.node().order == 0 || (reply.composes() && spot.tense() == Tense::Progressive))
                && let Some(grounds) = obstacle_at(reply, spot) =>
        {
            let intention = phrasing.line("intention").with("action", spot.clause_in(&phrasing, Tense::Infinitive));
            reply.give(grounds, |reason| but(intention, reason));
        }
        Tense::Future | Tense::Progressive => verdict(reply, true, spot.clause(&phrasing)),
        Tense::Could => reply
            .say(Line::new(if reply.composes() { "perhaps" } else { "maybe" }).with("clause", spot.clause(&phrasing))),
        Tense::Past if spot.stand_in().is_some() => did(reply, spot),
        Tense::Past => {
            reply.answer.verdict = Some(false);
            reply.say(Line::new("already").with("clause", spot.clause(&phrasing)));
        }
        Tense::CouldHave => {
            verdict(reply, false, denied(spot.clause_in(&phrasing, Tense::Future)));
            reply.say(Line::new("no-need"));
        }
        Tense::WouldHave => {
            verdict(reply, false, denied(spot.clause_in(&phrasing, Tense::Future)));
            fell_short(reply, spot);
        }
        _ => verdict(reply, false, spot.clause(&phrasing)),
    }
}

/// For a step that is still to come.
pub(in crate::answers) fn say_what_comes_first(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let phrasing = reply.phrasing;
    let first = spot
        .parent()
        .children()
        .find(|step| step.node().status == Status::InProgress)
        .unwrap_or(spot.at(spot.plan.current));
    if first.index == spot.index {
        return reply.say(plain(spot.clause(&phrasing)));
    }
    reply.mention(first);
    reply.say(
        Line::new("first")
            .with("action", spot.clause(&phrasing))
            .with("first", first.clause_in(&phrasing, Tense::Infinitive)),
    );
}

pub(in crate::answers) fn never_considered(reply: &mut Reply<'_>, asking: Asking, action: ActionId, roles: &[Entity]) {
    let phrasing = reply.phrasing;
    let unconsidered = Line::new("never-considered").with("action", phrasing.action(action, roles, Tense::Gerund));
    let may_have_forgotten = reply.view.mind.plans().len() >= reply.view.book.settings.memory.plans;
    match asking {
        Asking::Could => {
            let obstacle = obstacle_now(reply, action, roles);
            say_whether_possible(reply, phrasing.action(action, roles, Tense::Can), obstacle);
            if !reply.composes() || (!may_have_forgotten && own_deed(reply, action, roles).is_none()) {
                reply.pause();
                reply.say(Line::new("never-thought-of-it"));
            }
        }
        Asking::Did
            if reply.composes()
                && let Some(deed) = own_deed(reply, action, roles) =>
        {
            let story = reply.story(&[reply.as_told(&deed)], Sourcing::IfItMatters);
            verdict(reply, true, story);
        }
        Asking::Did if let Some(kept) = kept_promise(reply, action, roles) => {
            let story = reply.story(&[reply.as_told(&kept)], Sourcing::IfItMatters);
            verdict(reply, true, story);
        }
        Asking::Did if reply.composes() && !may_have_forgotten => {
            verdict(reply, false, denied(phrasing.action(action, roles, Tense::Past)));
        }
        // Old plans are forgotten, so this claims no more than is remembered.
        Asking::Did => {
            reply.answer.verdict = Some(false);
            reply.say(Line::new("not-remembered").with("action", phrasing.action(action, roles, Tense::Gerund)));
        }
        Asking::Will => {
            reply.answer.verdict = Some(false);
            reply.say(Line::new("no-plans").with("action", phrasing.action(action, roles, Tense::Infinitive)));
        }
        // A deed outlasts the plan behind it, and was certainly thought of.
        _ if reply.composes()
            && let Some(deed) = own_deed(reply, action, roles) =>
        {
            if asking == Asking::Why {
                return details::why(reply, &deed);
            }
            let story = reply.story(&[reply.as_told(&deed)], Sourcing::IfItMatters);
            reply.say(story);
        }
        Asking::Why | Asking::How | Asking::What if reply.composes() && may_have_forgotten => {
            reply.say(Line::new("not-remembered").with("action", phrasing.action(action, roles, Tense::Gerund)));
        }
        _ => reply.say(unconsidered),
    }
}

/// The news that I kept a promise of it, which outlasts the plan.
fn kept_promise(reply: &Reply<'_>, action: ActionId, roles: &[Entity]) -> Option<Thought> {
    let (view, kept) = (&reply.view, Kind::Event(reply.view.book.dealings?.kept));
    let is_it = |role: &ActionRole| role.act.action == action && role.act.roles.as_slice() == roles;
    let is_kept = |held: &Thought| {
        held.is_believed()
            && (held.kind, held.actor) == (kept, view.me)
            && view.action_roles(held.event).iter().any(is_it)
    };
    reply.tellable(is_kept).first().copied()
}

/// A deed of mine that the action would have reported, done outside any plan.
fn own_deed<'a>(reply: &Reply<'a>, action: ActionId, roles: &[Entity]) -> Option<Thought> {
    let view = &reply.view;
    let is_reported =
        |held: &Thought| matches!(held.kind, Kind::Event(kind) if view.book.actions[action].reports.contains(&kind));
    reply
        .tellable(|held| {
            held.is_believed()
                && held.actor == view.me
                && is_reported(held)
                && roles.iter().all(|role| view.roles(held).contains(role))
        })
        .first()
        .copied()
}

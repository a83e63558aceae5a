//! A character's plans as a whole: taking up goals, tickets, setting aside, waiting, and what their ends stir.

use smallvec::SmallVec;

use super::feelings::set_for;
use super::outbox::{Change, Interest, Job};
use super::planner::{Move, Pause, Planner};
use super::run::Run;
use crate::content::rulebook::Stir;
use crate::ground::definitions::{Action, Terms};
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, Ticket};
use crate::ground::vetting::vet_text;
use crate::reads::feelings::of_emotion;
use crate::state::feeling::{About, Feeling};
use crate::state::plan::{Link, Plan, Setback, Stage, Status};
use crate::state::reason::{Cause, Entry, Fact};

/// How strongly the end of a goal is felt when its action does not say.
const OUTCOME_STRENGTH: f32 = 0.3;

fn plans<'r>(run: &'r mut Run<'_>, me: Entity) -> &'r mut Vec<Plan> {
    &mut run.state.mind_mut(me).rare_mut().plans
}

/// Works on one plan, then stirs the feelings that came of it.
fn with_planner<T>(run: &mut Run<'_>, me: Entity, position: usize, work: impl FnOnce(&mut Planner<'_>) -> T) -> T {
    // The planner reads the whole state, so the plans are lifted out of it meanwhile.
    let mut lifted = std::mem::take(plans(run, me));
    let plan = &mut lifted[position];
    let mut planner = Planner { solver: run.solver(Some(me)), view: run.view(me), plan, stirring: SmallVec::new() };
    let result = work(&mut planner);
    let stirring = std::mem::take(&mut planner.stirring);
    drop(planner);
    for (index, status) in stirring {
        let (book, node) = (run.book, lifted[position].node(index));
        let kind = &book.actions[node.action];
        let (hope, outcome): (f32, &[Stir]) = match status {
            Status::InProgress => (1.0, &[]),
            Status::Successful => (0.0, &kind.success),
            _ => (0.0, &kind.failure),
        };
        for (stir, share) in kind.hopes.iter().map(|stir| (stir, hope)).chain(outcome.iter().map(|stir| (stir, 1.0))) {
            let subject = stir.role.and_then(|role| node.roles.get(role)?.known()).unwrap_or(me);
            stir_up(run, me, subject, stir.emotion, stir.strength * share);
        }
    }
    *plans(run, me) = lifted;
    result
}

/// Raises a feeling to `strength`, and leaves a stronger one as it is. 0 ends it.
fn stir_up(run: &mut Run<'_>, me: Entity, subject: Entity, emotion: u16, strength: f32) {
    if strength == 0.0 || strength >= of_emotion(&run.view(me), subject, emotion) {
        set_for(run, me, Feeling::new(About::entity(subject), emotion, strength, run.now()));
    }
}

pub(crate) fn take_up(run: &mut Run<'_>, me: Entity, action: &Action, terms: Terms) -> Result<()> {
    run.state.cast.vet_active(me)?;
    let index = run.book.find_action(&action.name, action.roles.len())?;
    action.roles.iter().try_for_each(|role| run.state.cast.vet(*role).map(drop))?;
    let terms = if terms == Terms::Once && run.book.actions[index].standing { Terms::Standing } else { terms };
    let all = plans(run, me);
    let is_this = |plan: &Plan| plan.node(0).action == index && plan.node(0).roles == action.roles;
    // A goal that is already held is taken up where it was left.
    let held =
        all.iter().rposition(|plan| is_this(plan) && plan.stage != Stage::Over).map(|position| all.remove(position));
    for plan in all.iter_mut().filter(|plan| plan.stage == Stage::Running) {
        (plan.stage, plan.ticket) = (Stage::Aside, 0);
    }
    let plan = match held.filter(|plan| plan.stage != Stage::Waiting) {
        Some(plan) => Plan { stage: Stage::Running, terms, ..plan },
        None => {
            let mut plan = Plan {
                nodes: Vec::with_capacity(12),
                terms,
                stage: Stage::Running,
                current: 0,
                ticket: 0,
                attempts: 0,
            };
            plan.add(0, Link::Goal, index, action.roles.clone());
            plan
        }
    };
    let is_new = plan.attempts == 0;
    all.push(plan);
    let position = all.len() - 1;
    if is_new && terms != Terms::Forced {
        let prompt =
            run.cause.filter(|(knower, _)| *knower == me).and_then(|(_, news)| run.view(me).belief_in(news.event));
        with_planner(run, me, position, |planner| planner.weigh(0));
        // The news that set a rule off is the first reason for its goal.
        let reasons = &mut plans(run, me)[position].node_mut(0).reasons;
        let amount = reasons.first().map_or(1.0, |weightiest| weightiest.amount.abs());
        reasons.splice(..0, prompt.map(|belief| Entry { amount, cause: Cause::Fact(Fact::Knows(belief)) }));
    }
    keep_within_caps(run, me);
    run.state.agenda.planners.insert(me);
    run.outbox.growing.push_back((me, run.depth));
    Ok(())
}

/// Gives up the oldest unfinished plans, and forgets the oldest finished ones.
fn keep_within_caps(run: &mut Run<'_>, me: Entity) {
    let cap = run.book.settings.memory.plans;
    let is_kept_for_later = |plan: &Plan| matches!(plan.stage, Stage::Aside | Stage::Waiting);
    while plans(run, me).iter().filter(|plan| is_kept_for_later(plan)).count() > cap {
        let oldest = plans(run, me).iter().position(is_kept_for_later).unwrap_or(0);
        give_up(run, me, oldest);
    }
    let all = plans(run, me);
    while all.iter().filter(|plan| plan.stage == Stage::Over).count() > cap {
        all.remove(all.iter().position(|plan| plan.stage == Stage::Over).unwrap_or(0));
    }
}

fn give_up(run: &mut Run<'_>, me: Entity, position: usize) {
    let cause = if run.state.cast.is_active(me) { Setback::Abandoned } else { Setback::Gone(me) };
    with_planner(run, me, position, |planner| planner.cut_below(None, &cause));
    let plan = &mut plans(run, me)[position];
    (plan.stage, plan.ticket) = (Stage::Over, 0);
    run.outbox.announce(Interest::Plans, || Change::PlanEnded { who: me, successful: false });
}

/// Makes a plan the latest, and returns its new position.
fn bring_forward(run: &mut Run<'_>, me: Entity, position: usize) -> usize {
    let all = plans(run, me);
    all[position..].rotate_left(1);
    all.len() - 1
}

pub(crate) fn abandon(run: &mut Run<'_>, me: Entity) -> Result<()> {
    let mind = run.state.mind(run.state.cast.vet_active(me)?);
    let Some(position) = mind.running().or_else(|| mind.plans().iter().rposition(|plan| plan.stage != Stage::Over))
    else {
        return Err(Error::invalid(format!("`{}` has no plan to abandon", run.id(me))));
    };
    let position = bring_forward(run, me, position);
    give_up(run, me, position);
    keep_within_caps(run, me);
    run.outbox.growing.push_back((me, run.depth));
    Ok(())
}

/// The game's report on the wanted action: `failure` is its cause, which may be empty.
pub(crate) fn report(run: &mut Run<'_>, me: Entity, ticket: Option<Ticket>, failure: Option<&str>) -> Result<()> {
    let mind = run.state.mind(run.state.cast.vet_active(me)?);
    failure.map(|because| vet_text("the cause", because)).transpose()?;
    let Some(position) = mind.running().filter(|position| mind.plans()[*position].ticket != 0) else {
        return Err(Error::invalid(format!("`{}` is not waiting for any action to be performed", run.id(me))));
    };
    let Plan { ticket: wanted, current, .. } = mind.plans()[position];
    if let Some(Ticket(stale)) = ticket.filter(|ticket| ticket.0 != wanted) {
        return Err(Error::invalid(format!("ticket {stale} is stale: `{}` now waits on ticket {wanted}", run.id(me))));
    }
    let position = bring_forward(run, me, position);
    let next =
        failure.map_or(Move::Succeed(current), |because| Move::Fail(current, Setback::Reported(because.to_owned())));
    advance(run, me, position, |planner| planner.grow(next));
    Ok(())
}

/// Carries on whichever plan should be running, if it is not already waiting for the game.
pub(crate) fn grow(run: &mut Run<'_>, me: Entity) {
    let mind = run.state.mind(me);
    let resumed = || mind.plans().iter().rposition(|plan| plan.stage == Stage::Aside);
    let Some(position) = mind.running().or_else(resumed).filter(|_| run.state.cast.is_active(me)) else {
        if mind.plans().iter().all(|plan| plan.stage == Stage::Over) {
            run.state.agenda.planners.remove(&me);
        }
        return;
    };
    let plan = &mut plans(run, me)[position];
    plan.stage = Stage::Running;
    if plan.ticket == 0 {
        let (current, status) = (plan.current, plan.node(plan.current).status);
        advance(run, me, position, |planner| match status {
            Status::Untried => planner.grow(Move::Start(current)),
            Status::InProgress => go_round_obstacle(planner).unwrap_or(Pause::Perform),
            _ => planner.grow(Move::After(current)),
        });
    }
}

fn go_round_obstacle(planner: &mut Planner<'_>) -> Option<Pause> {
    let (index, setback) = planner.obstacle()?;
    planner.cut_below(Some(index), &setback);
    Some(planner.grow(Move::Fail(index, setback)))
}

fn advance(run: &mut Run<'_>, me: Entity, position: usize, work: impl FnOnce(&mut Planner<'_>) -> Pause) {
    let pause = with_planner(run, me, position, work);
    settle(run, me, position, pause);
}

fn settle(run: &mut Run<'_>, me: Entity, position: usize, pause: Pause) {
    if pause == Pause::Perform {
        run.state.clock.tickets += 1;
        let ticket = run.state.clock.tickets;
        plans(run, me)[position].ticket = ticket;
        run.outbox.announce(Interest::Plans, || Change::Wants { who: me, ticket: Ticket(ticket) });
        return schedule_review(run, me);
    }
    let book = run.book;
    let plan = &mut plans(run, me)[position];
    plan.ticket = 0;
    let node = plan.node(plan.current);
    let (kind, successful) = (&book.actions[node.action], node.status == Status::Successful);
    let job = (successful && !kind.effects.statements.is_empty())
        .then(|| Job::Succeeded(me, node.action, node.roles.clone()));
    if pause == Pause::Over {
        plan.stage = if !successful && plan.terms == Terms::Standing { Stage::Waiting } else { Stage::Over };
        let is_felt = plan.stage == Stage::Over && (if successful { &kind.success } else { &kind.failure }).is_empty();
        if let Some(emotion) = book.outcomes[usize::from(successful)].filter(|_| is_felt) {
            stir_up(run, me, me, emotion, OUTCOME_STRENGTH);
        }
        run.outbox.announce(Interest::Plans, || Change::PlanEnded { who: me, successful });
        keep_within_caps(run, me);
        schedule_review(run, me);
    }
    run.outbox.jobs.extend(job.map(|job| (job, run.depth)));
    run.outbox.growing.push_back((me, run.depth));
}

/// What a plan needs can change as things fade, so a planner must have a check on the agenda.
fn schedule_review(run: &mut Run<'_>, me: Entity) {
    if run.book.triggers.plans_read {
        run.schedule_check(me, true);
    }
}

/// Looks at the plans again after the world has changed.
pub(crate) fn review(run: &mut Run<'_>, me: Entity) {
    if !run.state.cast.is_active(me) {
        while let Some(position) = plans(run, me).iter().position(|plan| plan.stage != Stage::Over) {
            give_up(run, me, position);
        }
    }
    for position in 0..plans(run, me).len() {
        if plans(run, me)[position].stage == Stage::Waiting && with_planner(run, me, position, |planner| planner.wake())
        {
            plans(run, me)[position].stage = Stage::Aside;
        }
    }
    let mind = run.state.mind(me);
    match mind.running().filter(|position| mind.plans()[*position].ticket != 0) {
        Some(position) => {
            if let Some(pause) = with_planner(run, me, position, go_round_obstacle) {
                settle(run, me, position, pause);
            }
        }
        None => run.outbox.growing.push_back((me, run.depth)),
    }
}

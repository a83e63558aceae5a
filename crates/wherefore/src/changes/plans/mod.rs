//! A character's plans as a whole: taking up goals, tickets, setting aside and giving up.

pub(super) mod errands;
mod planner;
mod stirs;
mod waking;
pub(super) mod watching;

use smallvec::SmallVec;

use super::outbox::{Change, Interest, Job, Upset, Used};
use super::update::Update;
use super::{dealings, life};
use crate::content::rulebook::Rulebook;
use crate::ground::definitions::{Action, Roles, Terms};
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::{Entity, News, Ticket};
use crate::ground::limits;
use crate::ground::numbers::{ActionId, EventId};
use crate::ground::standing::{Stage, Status};
use crate::ground::vetting::vet_text;
use crate::reads::aims::{Ground, Pick};
use crate::reads::network::Sight;
use crate::reads::query::Solver;
use crate::reads::view::View;
use crate::state::agenda::Task;
use crate::state::motive::Motive;
use crate::state::plan::{NodeId, Plan, Setback};
use crate::state::reason::{ChoiceReason, Weighted};
use planner::{Move, Outcome, Pause, Planner};

/// Works on one plan, then stirs the feelings that came of it.
fn with_planner<T>(
    update: &mut Update<'_>,
    me: Entity,
    position: usize,
    work: impl FnOnce(&mut Planner<'_>) -> T,
) -> T {
    let (book, game) = (update.book, update.game);
    let mut outcome = Outcome::default();
    let result = update.state.edit_plans(me, |state, plans| {
        work(&mut Planner {
            solver: Solver::new(Sight::new(book, state, game, Some(me)), limits::RULE_WORK),
            view: View::new(book, state, game, me),
            plan: &mut plans[position],
            outcome: &mut outcome,
            reopens_ways: true,
            ranking: SmallVec::new(),
        })
    });
    for &(node, status) in &outcome.stirring {
        stirs::of_node(update, me, position, node, status);
    }
    for &(node, is_last) in &outcome.finished {
        let (mind, now) = (update.state.mind(me), update.now());
        let (plan, action) = (&mind.plans()[position], mind.plans()[position].node(node).action);
        if is_last && mind.pending_dealings().next().is_some() {
            update.outbox.finished.push_back((
                me,
                plan.node(node).act(),
                motive_of(book, me, plan, node),
                update.depth,
            ));
        }
        update.outbox.count(Used::Action, action);
        for &(drive, amount) in &book.actions[action].satisfies {
            update.state.mind_mut(me).satisfy(book, drive, amount, now);
        }
    }
    for &request in &outcome.dropped {
        update.queue(Job::Unwanted(me, request));
    }
    result
}

/// Changes the plans without reading the world.
fn edit<T>(update: &mut Update<'_>, me: Entity, edit: impl FnOnce(&mut Vec<Plan>) -> T) -> T {
    update.state.edit_plans(me, |_, plans| edit(plans))
}

fn latest(update: &Update<'_>, me: Entity) -> usize {
    update.state.mind(me).plans().len().saturating_sub(1)
}

/// Once the game has acted on how things stand, no plan that has ended comes back.
fn accept_endings(plans: &mut [Plan]) {
    for plan in plans {
        plan.revivable = false;
    }
}

fn set_aside(plans: &mut [Plan]) {
    for plan in plans.iter_mut().filter(|plan| plan.stage == Stage::Running) {
        (plan.stage, plan.ticket) = (Stage::Aside, None);
    }
}

pub(crate) fn take_up(update: &mut Update<'_>, me: Entity, action: &Action, terms: Terms) -> Result<()> {
    update.state.cast().vet_active(me)?;
    let id = update.book.find_action(&action.name, action.roles.len())?;
    for role in &action.roles {
        update.state.cast().vet(*role)?;
    }
    let terms = if terms == Terms::Once && update.book.actions[id].standing { Terms::Standing } else { terms };
    if push(update, me, id, &action.roles, terms) && terms != Terms::Forced {
        let prompts = update.prompts(me);
        let it = update.cause_for(me).filter(|_| update.book.edition.has_dealings());
        edit(update, me, |plans| plans.last_mut().into_iter().for_each(|plan| plan.it = it));
        with_planner(update, me, latest(update, me), |planner| planner.weigh_goal(prompts));
    }
    keep_within_caps(update, me);
    update.queue_growth(me);
    Ok(())
}

/// The same for what a free character has picked.
pub(super) fn take_up_own(update: &mut Update<'_>, me: Entity, pick: &Pick, reasons: Vec<Weighted>, it: Option<News>) {
    let now = update.now();
    push(update, me, pick.act.action, &pick.act.roles, Terms::Once);
    edit(update, me, |plans| {
        let Some(plan) = plans.last_mut() else { return };
        (plan.is_own, plan.it) = (true, it);
        plan.promise = if let Ground::Promise(promise) = pick.ground { Some(promise) } else { None };
        let goal = plan.node_mut(NodeId::GOAL);
        (goal.score, goal.reasons, goal.weighed) = (pick.score, reasons, now);
    });
    keep_within_caps(update, me);
    update.queue_growth(me);
}

/// Makes a goal the running one, and returns whether it is new. One that is already held is taken up where it was left.
fn push(update: &mut Update<'_>, me: Entity, action: ActionId, roles: &Roles, terms: Terms) -> bool {
    edit(update, me, |plans| {
        let is_held =
            |plan: &Plan| plan.goal().action == action && plan.goal().roles == *roles && plan.stage != Stage::Over;
        let held = plans
            .iter()
            .rposition(is_held)
            .map(|position| plans.remove(position))
            .filter(|plan| plan.stage != Stage::Waiting);
        accept_endings(plans);
        set_aside(plans);
        let mut plan = held.unwrap_or_else(|| Plan::new(action, roles.clone(), terms));
        (plan.stage, plan.terms, plan.promise, plan.is_own) = (Stage::Running, terms, None, false);
        let is_new = plan.attempts == 0;
        plans.push(plan);
        is_new
    })
}

/// A node that had asked for something has been cut short. The request is taken back, unless another plan waits for it.
pub(super) fn take_back_request(update: &mut Update<'_>, me: Entity, request: EventId) {
    if !errands::is_awaited(update.state.mind(me).plans(), request) {
        dealings::release(update, me, request);
    }
}

/// Gives up the oldest unfinished plans, and forgets the oldest finished ones.
fn keep_within_caps(update: &mut Update<'_>, me: Entity) {
    let cap = update.book.settings.memory.plans;
    let beyond_cap = |plans: &[Plan], counts: fn(&Plan) -> bool| {
        (plans.len() > cap && plans.iter().filter(|plan| counts(plan)).count() > cap)
            .then(|| plans.iter().position(counts))?
    };
    while let Some(oldest) =
        beyond_cap(update.state.mind(me).plans(), |plan| !matches!(plan.stage, Stage::Running | Stage::Over))
    {
        give_up(update, me, oldest);
    }
    while let Some(oldest) = beyond_cap(update.state.mind(me).plans(), |plan| plan.stage == Stage::Over) {
        edit(update, me, |plans| plans.remove(oldest));
    }
}

fn give_up(update: &mut Update<'_>, me: Entity, position: usize) {
    let cause = if update.state.cast().is_active(me) { Setback::Abandoned } else { Setback::Gone(me) };
    let now = update.now();
    with_planner(update, me, position, |planner| {
        planner.cut_below(None, &cause);
        (planner.plan.stage, planner.plan.ticket, planner.plan.stopped) = (Stage::Over, None, now);
    });
    update.outbox.announce(Interest::Plans, || Change::PlanEnded { who: me, successful: false });
    life::prompt(update, me);
}

pub(crate) fn abandon(update: &mut Update<'_>, me: Entity) -> Result<()> {
    let plans = update.state.mind(update.state.cast().vet_active(me)?).plans();
    let Some(position) = plans.iter().rposition(|plan| plan.stage != Stage::Over) else {
        return Err(Error::refused(Refusal::NoSuchPlan, format!("`{}` has no plan to abandon", update.id(me))));
    };
    edit(update, me, |plans| {
        accept_endings(plans);
        plans[position..].rotate_left(1);
    });
    give_up(update, me, latest(update, me));
    keep_within_caps(update, me);
    update.queue_growth(me);
    Ok(())
}

/// The game's report on the wanted action: `failure` is its cause, which may be empty.
pub(crate) fn report(update: &mut Update<'_>, me: Entity, ticket: Option<Ticket>, failure: Option<&str>) -> Result<()> {
    let mind = update.state.mind(update.state.cast().vet_active(me)?);
    vet_text("the cause", failure.unwrap_or_default())?;
    let Some(&Plan { ticket: Some(wanted), current, .. }) = mind.running() else {
        return Err(Error::refused(
            Refusal::NothingWanted,
            format!("`{}` is not waiting for any action to be performed", update.id(me)),
        ));
    };
    if let Some(stale) = ticket.filter(|ticket| *ticket != wanted) {
        let message = format!("ticket {} is stale: `{}` now waits on ticket {}", stale.0, update.id(me), wanted.0);
        return Err(Error::refused(Refusal::StaleTicket, message));
    }
    if mind.plans().iter().any(|plan| plan.revivable) {
        edit(update, me, |plans| accept_endings(plans));
    }
    let next =
        failure.map_or(Move::Succeed(current), |because| Move::Fail(current, Setback::Reported(because.to_owned())));
    let pause = with_planner(update, me, latest(update, me), |planner| planner.grow(next));
    rest(update, me, pause, false);
    Ok(())
}

/// Carries on whichever plan should be running, if it is not already waiting for the game.
pub(super) fn grow(update: &mut Update<'_>, me: Entity) {
    let plans = update.state.mind(me).plans();
    let Some(position) = plans.iter().rposition(|plan| matches!(plan.stage, Stage::Running | Stage::Aside)) else {
        return;
    };
    if plans[position].ticket.is_some() || !update.state.cast().is_active(me) {
        return;
    }
    let later = plans.len() - 1 - position;
    if plans[position].stage == Stage::Aside {
        edit(update, me, |plans| plans[position].stage = Stage::Running);
    }
    let pause = with_planner(update, me, latest(update, me), |planner| planner.carry_on());
    rest(update, me, pause, false);
    if pause == Pause::Over && later > 0 {
        // It never ran again, so it goes back behind the plans that did.
        edit(update, me, |plans| {
            let position = plans.len().saturating_sub(later + 1);
            plans[position..].rotate_right(1);
        });
    }
}

/// Does what follows when the running plan has stopped growing. `is_cut` says that a change in the world made it.
fn rest(update: &mut Update<'_>, me: Entity, pause: Pause, is_cut: bool) {
    let (book, now, position) = (update.book, update.now(), latest(update, me));
    if pause == Pause::Ask {
        errands::ask(update, me);
        return schedule_review(update, me);
    }
    if pause == Pause::Perform {
        let ticket = update.state.issue_ticket();
        edit(update, me, |plans| plans[position].ticket = Some(ticket));
        update.state.cancel(Task::Finish(me));
        life::hand_over(update, me, ticket);
        return schedule_review(update, me);
    }
    let plan = &update.state.mind(me).plans()[position];
    let node = plan.node(plan.current);
    let (action, successful) = (node.action, node.status == Status::Successful);
    // An action with `until` has run its commands before it could tell whether it was over.
    let kind = node.kind(book);
    let has_effects =
        successful && !kind.effects.statements.is_empty() && (pause == Pause::Effects || kind.until.is_none());
    let effects = has_effects.then(|| Job::Succeeded(me, node.act(), motive(book, me, plan), plan.it));
    let is_own = plan.is_own;
    let stage = match pause {
        Pause::Over if !successful && plan.terms == Terms::Standing => Stage::Waiting,
        Pause::Over => Stage::Over,
        _ => Stage::Running,
    };
    edit(update, me, |plans| {
        let plan = &mut plans[position];
        (plan.ticket, plan.stage, plan.stopped, plan.revivable) = (None, stage, now, is_cut && stage == Stage::Over);
    });
    // A day's errands are no triumph.
    if stage == Stage::Over && !is_own {
        stirs::of_ending(update, me, action, successful);
    }
    if stage != Stage::Running {
        update.outbox.announce(Interest::Plans, || Change::PlanEnded { who: me, successful });
        keep_within_caps(update, me);
        schedule_review(update, me);
        waking::schedule_retry(update, me);
        if update.state.cast().control(me).chooses() {
            update.outbox.thinking.push_back(me);
        }
    }
    update.outbox.jobs.extend(effects.map(|job| (job, update.depth)));
    update.queue_growth(me);
}

/// The beliefs that spoke for the current node, and for those above it. The goal's come first.
fn motive(book: &Rulebook, me: Entity, plan: &Plan) -> Option<Motive> {
    motive_of(book, me, plan, plan.current)
}

fn motive_of(book: &Rulebook, me: Entity, plan: &Plan, node: NodeId) -> Option<Motive> {
    let lineage: SmallVec<[_; 16]> = plan.lineage(node).collect();
    let reasons = || {
        lineage
            .iter()
            .rev()
            .flat_map(|id| &plan.node(*id).reasons)
            .filter(|reason| reason.amount > 0.0)
            .map(|reason| &reason.cause)
    };
    // What is tried after someone has let me down is done because of that.
    let setbacks = lineage.iter().flat_map(|id| plan.children(*id)).flat_map(|tried| &plan.node(tried).setbacks);
    let let_downs =
        setbacks.filter_map(|setback| if let Setback::LetDown(let_down) = setback { let_down.news } else { None });
    let motive = Motive::new(me, let_downs.take(1)).and_reasons(reasons());
    if book.settings.memory.chronicle == 0 {
        return Some(motive).filter(|motive| !motive.beliefs.is_empty());
    }
    let is_own = |cause: &&ChoiceReason| {
        cause.is_telling() && cause.beliefs().is_empty() && !matches!(cause, ChoiceReason::Opinion { .. })
    };
    Some(Motive { goal: Some(plan.goal().act()), reason: reasons().find(is_own).cloned().map(Box::new), ..motive })
}

/// What a plan needs can change as things fade, so a planner must have a check on the agenda.
fn schedule_review(update: &mut Update<'_>, me: Entity) {
    if watching::has_conditions(update.book, update.state.mind(me)) {
        update.schedule_check(me, true);
    }
}

/// Looks at the plans again after the world has changed.
pub(super) fn review(update: &mut Update<'_>, me: Entity) {
    if !update.state.cast().is_active(me) {
        while let Some(position) = update.state.mind(me).plans().iter().position(|plan| plan.stage != Stage::Over) {
            give_up(update, me, position);
        }
        return edit(update, me, |plans| accept_endings(plans));
    }
    waking::wake(update, me);
    for position in 0..update.state.mind(me).plans().len() {
        if update.state.mind(me).plans()[position].stage == Stage::Awaiting
            && with_planner(update, me, position, |planner| planner.obstacle()).is_some()
        {
            edit(update, me, |plans| plans[position].stage = Stage::Aside);
        }
    }
    if update.state.mind(me).running().is_none_or(|plan| plan.ticket.is_none()) {
        return update.queue_growth(me);
    }
    let position = latest(update, me);
    if let Some((node, setback)) = with_planner(update, me, position, |planner| planner.obstacle()) {
        let reopens_ways = waking::count_upset(update, me, position, Upset::Cut);
        let pause = with_planner(update, me, position, |planner| {
            planner.reopens_ways = reopens_ways;
            planner.go_round(node, setback)
        });
        rest(update, me, pause, reopens_ways);
    }
}

/// After a load: tells the game again what it is to perform, and carries on what a patch has cut short.
pub(super) fn resume(update: &mut Update<'_>, me: Entity) {
    let mind = update.state.mind(me);
    let is_stranded = |plan: &Plan| {
        let awaited = plan.awaited().and_then(|request| mind.dealing(request));
        plan.stage == Stage::Awaiting && !awaited.is_some_and(|row| row.status.is_pending())
    };
    for position in (0..mind.plans().len()).filter(|position| is_stranded(&mind.plans()[*position])).collect::<Vec<_>>()
    {
        edit(update, me, |plans| plans[position].stage = Stage::Aside);
    }
    match update.state.mind(me).running().and_then(|plan| plan.ticket) {
        Some(ticket) => life::hand_over(update, me, ticket),
        None => update.queue_growth(me),
    }
    waking::schedule_retry(update, me);
}

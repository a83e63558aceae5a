//! What a free character would take up now: the best match of any aim, or something that it has promised.

use super::bargaining::word;
use super::choice::{by_considerations, gone, score};
use super::facts::{deciding, of_opinion};
use super::opinion::opinion;
use super::query::Solver;
use super::view::View;
use crate::content::condition::{Bindings, Term, Test, bind};
use crate::content::life::Aim;
use crate::ground::chance::{Purpose, Roll};
use crate::ground::definitions::Roles;
use crate::ground::error::Result;
use crate::ground::ids::Sort;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::ActionId;
use crate::ground::numbers::{AimId, EventId};
use crate::ground::standing::{DealingStatus, Stage, Status};
use crate::state::dealings::{Act, Dealing};
use crate::state::plan::{Plan, Setback};
use crate::state::reason::{ChoiceReason, Fact, KEPT_REASONS, Sink, Weighted, Weightiest, keep_weightiest};

pub(crate) struct Pick {
    pub(crate) act: Act,
    pub(crate) score: f32,
    pub(crate) ground: Ground,
}

#[derive(Clone, Copy)]
pub(crate) enum Ground {
    Aim(AimId, Bindings),
    Promise(EventId),
}

/// The option that scores most, if that is at least `least`. Chance settles ties.
pub(crate) fn best(solver: &Solver<'_>, view: &View<'_>, least: f32) -> Result<Option<Pick>> {
    let (book, luck) = (view.book, Roll::new(view.seed(), Purpose::Aim).and(view.now.0 as u64).and(view.me.0));
    let (mut best, mut rank) = (None, (least, 0));
    let mut offer = |act: Act, score: f32, ground: Ground| {
        let own = (score, fortune(luck.and(book.actions[act.action].name_hash), &act.roles));
        if own >= rank && is_open(solver, view, &act) {
            (best, rank) = (Some(Pick { act, score, ground }), own);
        }
    };
    for (id, aim) in book.aims.iter() {
        let is_cool = view.mind.life().taken(id).is_none_or(|taken| view.now.0 - taken.0 >= aim.cooldown);
        let Some((action, terms)) = aim.goal.as_ref().filter(|_| is_cool) else { continue };
        let matches = matches(solver, view, aim, luck)
            .map_err(|error| error.reworded(|message| format!("aim `{}`: {message}", book.aims.name(id))))?;
        for row in matches {
            let roles: Roles = terms.iter().map(|term| solver.entity(term, &row).unwrap_or(Entity::NOBODY)).collect();
            let is_amiss = |(term, role): (&Term, &Entity)| {
                *role == Entity::NOBODY || (*role == view.me && matches!(term, Term::Slot(1..)))
            };
            if !terms.iter().zip(&roles).any(is_amiss) {
                let act = Act { action: *action, roles };
                let score = of_aim(solver, view, aim, &row, &act, &mut ());
                offer(act, score, Ground::Aim(id, row));
            }
        }
    }
    for row in owed(view) {
        offer(row.act.clone(), of_promise(solver, view, row, &mut ()), Ground::Promise(row.event));
    }
    Ok(best)
}

/// My promises whose time is running.
pub(crate) fn owed<'a>(view: &View<'a>) -> impl Iterator<Item = &'a Dealing> + use<'a> {
    let me = view.me;
    view.mind
        .dealings()
        .iter()
        .filter(move |row| row.giver == me && row.status == DealingStatus::Open && row.due.is_some())
}

fn fortune(luck: Roll, entities: &[Entity]) -> u64 {
    entities.iter().fold(luck, |roll, entity| roll.and(entity.0)).below(u64::MAX)
}

fn matches(solver: &Solver<'_>, view: &View<'_>, aim: &Aim, luck: Roll) -> Result<Vec<Bindings>> {
    let (given, most) = (bind(view.me, &[]), view.book.settings.life.candidates);
    let Some(when) = &aim.when else { return Ok(vec![given]) };
    let mut rows = solver.afresh().rows(when, &given)?;
    if rows.len() > most && when.order.is_none() {
        rows.sort_by_cached_key(|row| fortune(luck, &row[..when.slots.len()]));
    }
    rows.truncate(most);
    Ok(rows)
}

/// Whether it is not in hand already, has not just failed, and could be begun.
fn is_open(solver: &Solver<'_>, view: &View<'_>, act: &Act) -> bool {
    let (kind, settings) = (&view.book.actions[act.action], &view.book.settings);
    let rules_out = |plan: &Plan| {
        let was_let_down = || plan.nodes().iter().any(|node| matches!(node.setbacks.last(), Some(Setback::LetDown(_))));
        let is_fresh = || {
            view.now.0 - plan.stopped.0
                < if was_let_down() { settings.dealings.within } else { settings.planning.retry }
        };
        (plan.goal().action, &plan.goal().roles) == (act.action, &act.roles)
            && (plan.stage != Stage::Over || (plan.goal().status == Status::Failed && is_fresh()))
    };
    let needs = kind.needs.as_ref().filter(|_| kind.fixes.is_empty() && kind.instead.is_empty());
    !view.mind.plans().iter().any(rules_out)
        && gone(view, kind, &act.roles).is_none()
        && needs.is_none_or(|needs| solver.afresh().holds(&needs.test, &bind(view.me, &act.roles)))
}

fn of_aim<S: Sink>(solver: &Solver<'_>, view: &View<'_>, aim: &Aim, row: &Bindings, act: &Act, sink: &mut S) -> f32 {
    sink.note(aim.weight, || ChoiceReason::Weight);
    aim.weight
        + by_considerations(solver.afresh(), view, &aim.consider, row, sink)
        + score(solver.afresh(), view, act.action, &act.roles, sink)
}

fn of_promise<S: Sink>(solver: &Solver<'_>, view: &View<'_>, row: &Dealing, sink: &mut S) -> f32 {
    let settings = &view.book.settings;
    let regard = opinion(view, row.taker, &mut ());
    sink.note(settings.life.word, || word(view, row));
    sink.note(regard, || of_opinion(view, row.taker));
    settings.life.word + regard + score(solver.afresh(), view, row.act.action, &row.act.roles, sink)
}

/// Why it was picked, and the news that it is about. That news comes first, and then what spoke for it most.
pub(crate) fn reasons(solver: &Solver<'_>, view: &View<'_>, pick: &Pick) -> (Vec<Weighted>, Option<News>) {
    let mut scored = Weightiest::default();
    let (aim, row) = match pick.ground {
        Ground::Aim(id, row) => (&view.book.aims[id], row),
        Ground::Promise(event) => {
            view.mind.dealing(event).map(|row| of_promise(solver, view, row, &mut scored));
            return (scored.0, None);
        }
    };
    let mut all: Vec<Weighted> = Vec::new();
    of_aim(solver, view, aim, &row, &pick.act, &mut all);
    all.retain(|entry| entry.amount > 0.0);
    keep_weightiest(&mut all, KEPT_REASONS);
    let most = all.iter().find(|entry| entry.cause.is_telling()).map_or(1.0, |entry| entry.amount);
    let it = view.belief_in(aim.it.and_then(|slot| row[slot].as_event()));
    let news = it.as_ref().map(|belief| belief.news).or(aim.it.and_then(|slot| row[slot].as_event()).map(News::whole));
    let about = it.map(|belief| Weighted { amount: most, cause: ChoiceReason::Fact(Fact::Knows(belief)) });
    let parts = aim.when.iter().flat_map(|when| when.test.parts());
    // That something is not so may allow an aim, but is no reason for it.
    let grounds = parts
        .filter(|part| !matches!(part, Test::Not(_)))
        .flat_map(|part| deciding(solver.afresh(), view, part, true, &row));
    let grounds = grounds.map(|cause| Weighted { amount: 0.5 * most, cause });
    let mut reasons: Vec<Weighted> = Vec::new();
    let (telling, rest): (Vec<_>, Vec<_>) =
        about.into_iter().chain(all).chain(grounds).partition(|entry| entry.cause.is_telling());
    for entry in telling.into_iter().chain(rest) {
        if reasons.len() < KEPT_REASONS && reasons.iter().all(|known| known.cause != entry.cause) {
            reasons.push(entry);
        }
    }
    (reasons, news)
}

/// The place that an action's `at` comes to, and whom it names if that is no place.
pub(crate) fn errand_at(
    solver: &Solver<'_>,
    me: Entity,
    action: ActionId,
    roles: &[Entity],
) -> (Option<Entity>, Option<Entity>) {
    let cast = solver.sight.state.cast();
    let Some(at) = &solver.sight.book.actions[action].at else { return (cast.record(me).place, None) };
    match solver.entity(at, &bind(me, roles)) {
        Some(named) if cast.record(named).sort != Sort::Place => (cast.record(named).place, Some(named)),
        place => (place, None),
    }
}

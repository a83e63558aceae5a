//! Fires rules: on learning something, on a condition becoming true, and on an action succeeding.

use super::effects::perform;
use super::outbox::Used;
use super::scope::Given;
use super::update::Update;
use super::{group_rules, life, scope};
use crate::content::condition::{Bindings, Kind, Query, bind};
use crate::content::rulebook::Effects;
use crate::ground::command::Command;
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::{ActionId, RuleId};
use crate::limits::{CASCADE_DEPTH, CASCADE_RULES, CASCADE_WORK};
use crate::reads::query::Story;
use crate::state::dealings::Act;
use crate::state::motive::Motive;
use crate::state::rule_memory::Latch;
use crate::state::thought::Thought;

/// So that a rule which touches everyone once is never too much work.
const WORK_FOR_EACH_ENTITY: u64 = 1000;

/// Where a list of commands was written.
#[derive(Clone, Copy)]
enum Origin {
    Rule(RuleId),
    /// With the news that its plan is about, and where its events happen.
    Action(ActionId, Option<News>, Option<Entity>),
}

/// `me`'s thought of `news`, for as long as it believes it and is there to act on it.
fn belief(update: &Update<'_>, me: Entity, news: News) -> Option<Thought> {
    let held = update.state.known(me).belief(news.event)?;
    (held.is_of(news) && update.state.cast().is_active(me)).then_some(held)
}

pub(super) fn on_learning(update: &mut Update<'_>, me: Entity, news: News) {
    let book = update.book;
    let Some(learned) = belief(update, me, news) else { return };
    for &id in book.triggers.on(learned.kind) {
        if is_exhausted(update) {
            return stop(update, Origin::Rule(id));
        }
        let (rule, solver) = (&book.rules[id], update.solver(Some(me)));
        // An earlier rule may have changed its mind, or retired it.
        let (Some(on), Some(thought)) = (&rule.on, belief(update, me, news)) else { continue };
        if rule.group.is_some() {
            group_rules::on_learning(update, id, me, news.event);
        } else if let Some(bindings) =
            solver.fit(on, Story::of(&thought, &update.view(me).copy_roles(&thought)), bind(me, &[]))
        {
            run(update, id, &bindings, news);
        }
    }
}

/// Fires a rule that `news` fits, for each match of its condition.
pub(super) fn run(update: &mut Update<'_>, id: RuleId, bindings: &Bindings, news: News) {
    let solver = update.solver(Some(bindings[0]));
    let rows = update.book.rules[id].when.as_ref().map_or(Ok(vec![*bindings]), |when| solver.rows(when, bindings));
    update.outbox.cascade_work += if update.depth > 0 { solver.spent() } else { 0 };
    match rows {
        Ok(rows) => {
            for row in &rows {
                fire(update, Origin::Rule(id), row, Some(news));
            }
        }
        Err(error) => warn(update, Origin::Rule(id), &error.to_string()),
    }
}

/// Fires the watching rules that have become true for `me`.
pub(super) fn watch(update: &mut Update<'_>, me: Entity, because: Option<News>) {
    let book = update.book;
    let because = because.filter(|news| belief(update, me, *news).is_some());
    for &id in &book.triggers.watching {
        let Some(when) = book.rules[id].when.as_ref().filter(|_| update.state.cast().is_active(me)) else { continue };
        match update.solver(Some(me)).rows(when, &bind(me, &[])) {
            Ok(rows) => {
                for row in &latch(update, me, id, when, rows, because) {
                    fire(update, Origin::Rule(id), row, because);
                }
            }
            Err(error) => warn(update, Origin::Rule(id), &error.to_string()),
        }
    }
}

/// Notes that `rows` are the matches of a watching rule now, and returns those that were not before.
fn latch(
    update: &mut Update<'_>,
    me: Entity,
    rule: RuleId,
    when: &Query,
    mut rows: Vec<Bindings>,
    cause: Option<News>,
) -> Vec<Bindings> {
    let mind = update.state.mind_mut(me);
    if rows.is_empty() && mind.rule_memory().latches().is_empty() {
        return rows;
    }
    let key = |row: &Bindings| when.outputs.iter().map(|slot| row[usize::from(*slot)]).collect::<Roles>();
    let mut matching: Vec<Roles> = rows.iter().map(key).collect();
    matching.sort_unstable();
    let memory = mind.rule_memory_mut();
    memory.release_latches(|latch| latch.rule == rule && matching.binary_search(&latch.row).is_err());
    let mut latched: Vec<&Roles> =
        memory.latches().iter().filter(|latch| latch.rule == rule).map(|latch| &latch.row).collect();
    latched.sort_unstable();
    rows.retain(|row| latched.binary_search(&&key(row)).is_err());
    for row in &rows {
        memory.add_latch(Latch { rule, row: key(row), cause, is_of_group: false });
    }
    rows
}

pub(super) fn on_success(update: &mut Update<'_>, me: Entity, act: &Act, motive: Option<Motive>, it: Option<News>) {
    update.motive = motive;
    let origin = Origin::Action(act.action, it, life::scene_of(update, me, act.action, &act.roles));
    fire(update, origin, &bind(me, &act.roles), None);
    update.motive = None;
}

/// Whether a rule's command would aim an event at someone whom its character knows to be gone.
fn is_aimed_at_gone(update: &Update<'_>, origin: Origin, bindings: &Bindings, command: &Command) -> bool {
    let (book, Origin::Rule(rule), Command::Report(event)) = (update.book, origin, command) else { return false };
    let Some(kind) = book.events.get(&event.kind).filter(|_| !book.settings.opinion.pursues_retired) else {
        return false;
    };
    let is_target = |role: &str| book.find_role(Kind::Event(kind), role, &[]).ok() == book.events[kind].target;
    let Some(target) = event.roles.iter().find(|(role, _)| is_target(role)).and_then(|(_, target)| *target) else {
        return false;
    };
    let may_be_gone = |(slot, filler): (usize, &Entity)| {
        *filler == target && (slot == 0 || book.rules[rule].retirable & 1 << slot != 0)
    };
    update.view(bindings[0]).is_gone(target) && !bindings.iter().enumerate().any(may_be_gone)
}

fn fire(update: &mut Update<'_>, origin: Origin, bindings: &Bindings, because: Option<News>) {
    let (book, depth, me) = (update.book, update.depth, bindings[0]);
    if matches!(origin, Origin::Rule(rule) if !start_cooldown(update, rule, me)) {
        return;
    }
    update.outbox.chained_rules += u32::from(depth > 0);
    if depth >= CASCADE_DEPTH || (depth > 0 && update.outbox.chained_rules > CASCADE_RULES) || is_exhausted(update) {
        return stop(update, origin);
    }
    let Effects { statements, slots } = match origin {
        Origin::Rule(id) => &book.rules[id].effects,
        Origin::Action(id, ..) => &book.actions[id].effects,
    };
    (update.cause, update.depth) = (because.map(|news| (me, news)), depth + 1);
    update.firing = if let Origin::Rule(rule) = origin { Some((rule, *bindings)) } else { None };
    let (it, place) = match origin {
        Origin::Action(_, it, place) => (it, place),
        Origin::Rule(rule) => {
            update.outbox.count(Used::Rule, rule);
            (because, None)
        }
    };
    let mut that = None;
    for statement in statements {
        let (mut command, warnings) = scope::read(update, statement, Given { slots, bindings, it, that });
        if command.as_ref().is_ok_and(|command| is_aimed_at_gone(update, origin, bindings, command)) {
            continue;
        }
        if let Ok(Command::Report(event)) = &mut command {
            event.place = event.place.or(place.filter(|_| event.ago.is_zero()));
        }
        match command.and_then(|command| perform(update, &command)) {
            Ok(outcome) => {
                that = outcome.news.filter(|_| book.edition.has_dealings()).or(that);
                for warning in warnings {
                    warn(update, origin, &warning);
                }
            }
            Err(error) => warn(update, origin, &format!("`{}` was refused: {error}", statement.verb)),
        }
    }
    (update.cause, update.firing, update.depth) = (None, None, depth);
}

/// Whether the rules of this cascade have cost all that they may.
fn is_exhausted(update: &Update<'_>) -> bool {
    let most = CASCADE_WORK + WORK_FOR_EACH_ENTITY * update.state.cast().len() as u64;
    update.outbox.cascade_work > if update.depth > 0 { most } else { 10 * most }
}

fn stop(update: &mut Update<'_>, origin: Origin) {
    let limit = if is_exhausted(update) {
        "its work, most of which is the witnesses of events".to_owned()
    } else {
        format!("{CASCADE_DEPTH} deep, {CASCADE_RULES} rules")
    };
    warn(update, origin, &format!("stopped at the limit of a cascade ({limit}); do rules set one another off?"));
}

/// Returns whether the rule may fire.
fn start_cooldown(update: &mut Update<'_>, rule: RuleId, me: Entity) -> bool {
    let (cooldown, now) = (update.book.rules[rule].cooldown, update.now());
    if cooldown == 0 {
        return true;
    }
    let memory = update.state.mind_mut(me).rule_memory_mut();
    let is_cool = memory.fired().iter().all(|(other, time)| *other != rule || now.0 - time.0 >= cooldown);
    if is_cool {
        memory.note_firing(rule, now);
    }
    is_cool
}

fn warn(update: &mut Update<'_>, origin: Origin, message: &str) {
    let book = update.book;
    update.outbox.warn(match origin {
        Origin::Rule(id) => format!("rule `{}`: {message}", book.rules.name(id)),
        Origin::Action(id, ..) => format!("action `{}`: {message}", book.actions.name(id)),
    });
}

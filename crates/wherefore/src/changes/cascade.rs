//! Runs the rules and plans that a change has set off, and those that they set off in turn, up to a limit.

use super::effects::{Scope, perform};
use super::outbox::Job;
use super::run::Run;
use super::{forgetting, goals, offers};
use crate::content::condition::{Bindings, Kind, bind};
use crate::content::rulebook::Effects;
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News};
use crate::ground::limits;
use crate::ground::syntax::effect::interpret;
use crate::state::mind::Latch;

/// Where a list of commands was written, for warnings.
#[derive(Clone, Copy)]
enum Origin {
    Rule(u16),
    Action(u16),
}

struct Cascade<'r, 'a> {
    run: &'r mut Run<'a>,
    /// Rules that other rules have set off.
    chained: u32,
}

#[inline]
pub(crate) fn settle(run: &mut Run<'_>) {
    if !(run.outbox.jobs.is_empty() && run.outbox.growing.is_empty() && run.outbox.quest_givers.is_empty()) {
        Cascade { run, chained: 0 }.settle();
    }
}

impl Cascade<'_, '_> {
    fn settle(&mut self) {
        loop {
            if let Some((job, depth)) = self.run.outbox.jobs.pop_front() {
                self.run.depth = depth;
                match job {
                    Job::Learned(me, news) => self.on_learning(me, news),
                    Job::Check(me, because) => self.check(me, because, true),
                    Job::Thin(event) => forgetting::thin_tellings(self.run, event),
                    Job::Due(me) => self.check(me, None, false),
                    Job::Succeeded(me, action, roles) => self.fire(Origin::Action(action), &bind(me, &roles), None),
                }
            } else if let Some((me, depth)) = self.run.outbox.growing.pop_front() {
                self.run.depth = depth;
                goals::grow(self.run, me);
            } else {
                break;
            }
        }
        self.run.depth = 0;
        offers::announce_quests(self.run);
    }

    fn on_learning(&mut self, me: Entity, news: News) {
        let book = self.run.book;
        let belief = |run: &Run<'_>| {
            run.state
                .mind(me)
                .belief(news.event)
                .filter(|held| held.is_of(news) && run.state.cast.is_active(me))
                .copied()
        };
        let rules: &[u16] = match belief(self.run).map(|thought| thought.kind) {
            Some(Kind::Event(kind)) => &book.triggers.by_event[usize::from(kind)],
            Some(Kind::Relation(kind)) => &book.triggers.by_relation[usize::from(kind)],
            None => &[],
        };
        for &index in rules {
            let (rule, solver) = (&book.rules[index], self.run.solver(Some(me)));
            let (Some(on), Some(thought)) = (&rule.on, belief(self.run)) else { continue };
            let Some(bindings) = solver.fit(on, self.run.view(me).roles(&thought), bind(me, &[])) else { continue };
            let rows = rule.when.as_ref().map_or(Ok(vec![bindings]), |when| solver.rows(when, &bindings));
            match rows {
                Ok(rows) => rows.iter().for_each(|row| self.fire(Origin::Rule(index), row, Some(news))),
                Err(error) => self.warn(Origin::Rule(index), &error.to_string()),
            }
        }
    }

    /// Fires the watching rules that have become true for `me`, and reviews its plans.
    fn check(&mut self, me: Entity, because: Option<News>, written: bool) {
        let book = self.run.book;
        let because =
            because.filter(|news| self.run.state.mind(me).belief(news.event).is_some_and(|held| held.is_of(*news)));
        for &index in &book.triggers.watching {
            let Some(when) = book.rules[index].when.as_ref().filter(|_| self.run.state.cast.is_active(me)) else {
                continue;
            };
            let rows = match self.run.solver(Some(me)).rows(when, &bind(me, &[])) {
                Ok(rows) => rows,
                Err(error) => {
                    self.warn(Origin::Rule(index), &error.to_string());
                    continue;
                }
            };
            let key = |row: &Bindings| when.outputs.iter().map(|slot| row[usize::from(*slot)]).collect::<Roles>();
            let mind = self.run.state.mind_mut(me);
            if rows.is_empty() && mind.list(|rare| &rare.latches).is_empty() {
                continue;
            }
            let mut matching: Vec<Roles> = rows.iter().map(key).collect();
            matching.sort_unstable();
            let latches = &mut mind.rare_mut().latches;
            latches.retain(|latch| latch.rule != index || matching.binary_search(&latch.row).is_ok());
            let mut latched: Vec<&Roles> =
                latches.iter().filter(|latch| latch.rule == index).map(|latch| &latch.row).collect();
            latched.sort_unstable();
            let fresh: Vec<&Bindings> = rows.iter().filter(|row| latched.binary_search(&&key(row)).is_err()).collect();
            latches.extend(fresh.iter().map(|row| Latch { rule: index, row: key(row), cause: because }));
            fresh.into_iter().for_each(|row| self.fire(Origin::Rule(index), row, because));
        }
        let planning = self.run.state.agenda.planners.contains(&me);
        if planning {
            goals::review(self.run, me);
        }
        if !book.triggers.watching.is_empty() || (planning && book.triggers.plans_read) {
            self.run.schedule_check(me, written);
        }
    }

    fn fire(&mut self, origin: Origin, bindings: &Bindings, because: Option<News>) {
        let (book, depth) = (self.run.book, self.run.depth);
        if matches!(origin, Origin::Rule(rule) if !self.start_cooldown(rule, bindings[0])) {
            return;
        }
        self.chained += u32::from(depth > 0);
        if depth >= limits::CASCADE_DEPTH || (depth > 0 && self.chained > limits::CASCADE_RULES) {
            let (depth, rules) = (limits::CASCADE_DEPTH, limits::CASCADE_RULES);
            return self.warn(
                origin,
                &format!(
                    "stopped at the limit of a cascade ({depth} deep, {rules} rules); do rules set one another off?"
                ),
            );
        }
        let Effects { statements, slots } = match origin {
            Origin::Rule(index) => &book.rules[index].effects,
            Origin::Action(index) => &book.actions[index].effects,
        };
        (self.run.cause, self.run.depth) = (because.map(|news| (bindings[0], news)), depth + 1);
        for statement in statements {
            let scope = Scope { book, state: self.run.state, slots, bindings, it: because };
            if let Err(error) = interpret(statement, &scope).and_then(|command| perform(self.run, &command)) {
                self.warn(origin, &format!("`{}` was refused: {error}", statement.verb));
            }
        }
        (self.run.cause, self.run.depth) = (None, depth);
    }

    /// Returns whether the rule may fire.
    fn start_cooldown(&mut self, rule: u16, me: Entity) -> bool {
        let (cooldown, now) = (self.run.book.rules[rule].cooldown, self.run.now());
        if cooldown == 0 {
            return true;
        }
        let fired = &mut self.run.state.mind_mut(me).rare_mut().fired;
        fired.retain(|(other, time)| *other != rule || now.0 - time.0 < cooldown);
        let is_cool = fired.iter().all(|(other, _)| *other != rule);
        fired.extend(is_cool.then_some((rule, now)));
        is_cool
    }

    fn warn(&mut self, origin: Origin, message: &str) {
        let book = self.run.book;
        self.run.outbox.warn(match origin {
            Origin::Rule(index) => format!("rule `{}`: {message}", book.rules.name(index)),
            Origin::Action(index) => format!("action `{}`: {message}", book.actions.name(index)),
        });
    }
}

//! Commands that are given now and run later.

use std::time::Duration;

use super::clock;
use super::effects::perform;
use super::scope::{self, Given};
use super::update::Update;
use crate::content::vet;
use crate::ground::command::{Command, Deferred, Posted};
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::names::shorten;
use crate::ground::syntax::{COMMANDS, Statement};
use crate::ground::time::{LONGEST, Time, milliseconds, too_long};

pub(super) fn delay(update: &mut Update<'_>, delay: Duration, command: &Deferred) -> Result<()> {
    let (due, cap) = (update.now().0 + milliseconds(delay)?, update.book.settings.memory.delayed);
    if due > LONGEST {
        return Err(too_long());
    }
    if update.state.delayed().len() >= cap {
        return Err(Error::limit(format!("{cap} commands are waiting already, which is the cap `[memory] delayed`")));
    }
    for entity in command.bindings.iter().filter_map(|binding| binding.as_entity()) {
        update.state.cast().vet(entity)?;
    }
    update.state.delay(Time(due), command.clone());
    Ok(())
}

/// Puts a change behind all the work that is waiting, or makes it now if there is none.
pub(crate) fn post(update: &mut Update<'_>, change: Posted) -> Result<()> {
    let cap = update.book.settings.memory.delayed;
    if update.state.delayed().posted().len() >= cap {
        return Err(Error::limit(format!(
            "{cap} posted changes are waiting already, which is the cap `[memory] delayed`"
        )));
    }
    match &change {
        Posted::Line(line) => drop(read_posted(line)?),
        Posted::Event(event) => vet::event(event).and(update.book.events.find(&event.kind)).map(drop)?,
    }
    let is_behind = update.state.is_behind();
    update.state.post(update.state.clock().target, change);
    if !is_behind {
        clock::catch_up(update, 1);
    }
    Ok(())
}

fn read_posted(line: &str) -> Result<Statement> {
    let statement = Statement::parse(line)?.ok_or_else(|| Error::syntax("a command is missing"))?;
    if COMMANDS.iter().all(|(verb, _)| *verb != statement.verb) {
        return Err(Error::unknown("command", &statement.verb, COMMANDS.iter().map(|(verb, _)| *verb)));
    }
    Ok(statement)
}

pub(super) fn run_posted(update: &mut Update<'_>) {
    let (what, (command, warnings)) = match update.state.take_posted() {
        Some(Posted::Event(event)) => (format!("event {}", event.kind), (Ok(Command::Report(*event)), Vec::new())),
        Some(Posted::Line(line)) => {
            let Ok(statement) = read_posted(&line) else { return };
            (line, scope::read(update, &statement, Given::default()))
        }
        None => return,
    };
    carry_out(update, &what, command, warnings);
}

/// There is nobody left to return a refusal to, so it becomes a warning.
fn carry_out(update: &mut Update<'_>, what: &str, command: Result<Command>, mut warnings: Vec<String>) {
    if let Err(error) = command.and_then(|command| perform(update, &command)) {
        warnings.push(format!("`{}` was refused when its time came: {error}", shorten(what)));
    }
    for warning in warnings {
        update.outbox.warn(warning);
    }
}

pub(super) fn run_next(update: &mut Update<'_>) {
    let Some(Deferred { line, slots, bindings, it }) = update.state.take_delayed() else { return };
    let cause = bindings.first().copied().zip(it);
    if cause.is_some_and(|(knower, news)| is_given_up(update, knower, news)) {
        return;
    }
    let Ok(Some(statement)) = Statement::parse(&line) else { return };
    update.cause = cause;
    let (command, warnings) = scope::read(
        update,
        &statement,
        Given { slots: &slots, bindings: &bindings, it, that: it.filter(|_| update.book.edition.has_dealings()) },
    );
    carry_out(update, &line, command, warnings);
    update.cause = None;
}

/// Whether the belief for which a rule gave a command has been taken back. To forget it is not to take it back.
fn is_given_up(update: &Update<'_>, knower: Entity, news: News) -> bool {
    let mind = update.state.mind(knower);
    if update.state.cast().record(knower).sort == Sort::Group {
        return mind.rule_memory().latches().iter().all(|latch| latch.cause != Some(news));
    }
    mind.has_heard_of(news.event) && !update.state.known(knower).belief(news.event).is_some_and(|held| held.is_of(news))
}

//! Commands that are given now and run later.

use std::time::Duration;

use super::effects::perform;
use super::scope::{self, Given};
use super::update::Update;
use crate::ground::command::Deferred;
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::names::shorten;
use crate::ground::syntax::Statement;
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

pub(super) fn run_next(update: &mut Update<'_>) {
    let Some(Deferred { line, slots, bindings, it }) = update.state.take_delayed() else { return };
    let cause = bindings.first().copied().zip(it);
    if cause.is_some_and(|(knower, news)| is_given_up(update, knower, news)) {
        return;
    }
    let Ok(Some(statement)) = Statement::parse(&line) else { return };
    update.cause = cause;
    let (command, mut warnings) = scope::read(
        update,
        &statement,
        Given { slots: &slots, bindings: &bindings, it, that: it.filter(|_| update.book.edition.has_dealings()) },
    );
    if let Err(error) = command.and_then(|command| perform(update, &command)) {
        warnings.push(format!("`{}` was refused when its time came: {error}", shorten(&line)));
    }
    update.cause = None;
    for warning in warnings {
        update.outbox.warn(warning);
    }
}

/// Whether the belief for which a rule gave a command has been taken back. To forget it is not to take it back.
fn is_given_up(update: &Update<'_>, knower: Entity, news: News) -> bool {
    let mind = update.state.mind(knower);
    if update.state.cast().record(knower).sort == Sort::Group {
        return mind.rule_memory().latches().iter().all(|latch| latch.cause != Some(news));
    }
    mind.has_heard_of(news.event) && !mind.belief(news.event).is_some_and(|held| held.is_of(news))
}

//! Taking a loaded state up again, perhaps under content that has changed since it was saved.

use super::effects::{Scope, perform};
use super::outbox::{Change, Interest};
use super::run::Run;
use super::{cast, feelings, perceptions};
use crate::content::vet::keys;
use crate::ground::command::Command;
use crate::ground::definitions::EntityDefinition;
use crate::ground::error::Result;
use crate::ground::ids::{Entity, Ticket};
use crate::ground::syntax::effect::interpret;

/// Under unchanged content this alters nothing that is saved.
pub(crate) fn resume(run: &mut Run<'_>, patched: bool, warnings: &mut Vec<String>) {
    perceptions::derive_all(run.book, run.state);
    for who in run.state.agenda.planners.clone() {
        let mind = run.state.mind(who);
        match mind.running().map(|position| mind.plans()[position].ticket).filter(|ticket| *ticket != 0) {
            Some(ticket) => run.outbox.announce(Interest::Plans, || Change::Wants { who, ticket: Ticket(ticket) }),
            None => run.outbox.growing.push_back((who, 0)),
        }
    }
    if patched {
        add_newcomers(run, warnings);
        feelings::schedule_merge(run);
        run.touch_everyone();
    }
}

/// Adds the entities that the content has gained, and the starting relations that they are part of.
fn add_newcomers(run: &mut Run<'_>, warnings: &mut Vec<String>) {
    let (book, first) = (run.book, Entity(run.state.cast.len() as u32));
    let newcomers: Vec<_> = book
        .start
        .entities
        .iter()
        .map(|(entity, _)| entity)
        .filter(|entity| run.state.cast.get(&entity.id).is_none())
        .collect();
    let mut results = Vec::new();
    for definition in &newcomers {
        results.push(cast::add(run, &definition.without(keys::AT)).map(drop));
    }
    for definition in &newcomers {
        results.push(place(run, definition));
    }
    for (owner, statement, _) in book.start.commands.iter().filter(|_| !newcomers.is_empty()) {
        let Some(me) = owner.as_ref().and_then(|id| run.state.cast.get(id)) else { continue };
        let scope = Scope { book, state: run.state, slots: &["me".to_owned()], bindings: &[me], it: None };
        if let Ok(command) = interpret(statement, &scope)
            && matches!(&command, Command::Relate(relation) if relation.from >= first || relation.to >= first)
        {
            results.push(perform(run, &command).map(drop));
        }
    }
    warnings.extend(
        results.into_iter().filter_map(Result::err).map(|error| format!("a new entity was not set up whole: {error}")),
    );
}

/// Puts an entity from content where it starts. That waits until all are added, since a place may be written last.
pub(crate) fn place(run: &mut Run<'_>, definition: &EntityDefinition) -> Result<()> {
    let mut places = definition.settings.iter().filter(|(key, _)| key == keys::AT);
    places.try_for_each(|(key, value)| cast::set(run, run.state.cast.find(&definition.id)?, key, value))
}

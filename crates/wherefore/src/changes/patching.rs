//! Taking a loaded state up again, perhaps under content that has changed since it was saved.

use super::effects::perform;
use super::scope::Given;
use super::update::Update;
use super::{cast, dealings, feelings, life, plans, scope};
use crate::content::vet::keys;
use crate::ground::command::Command;
use crate::ground::definitions::EntityDefinition;
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::reads::care::care_to_keep;
use crate::state::agenda::Task;
use crate::state::thought::Thought;

/// Under unchanged content this alters nothing that is saved.
pub(crate) fn resume(update: &mut Update<'_>, patched: bool, warnings: &mut Vec<String>) {
    for planner in update.state.cast().entities() {
        if update.state.mind(planner).is_planning() {
            plans::resume(update, planner);
        }
    }
    if patched {
        add_newcomers(update, warnings);
        keep_care(update);
        feelings::schedule_merge(update);
        update.recheck_everyone();
        for entity in update.state.cast().entities() {
            // One who will soon think anyway is left to it, so that an edit of wording alone changes nothing that follows.
            let soon = update.now().after(update.book.settings.life.idle);
            if update.state.due(Task::Think(entity)).is_none_or(|due| due > soon) {
                life::prompt(update, entity);
            }
            dealings::requests::answer_waiting(update, entity);
        }
    }
}

/// Thoughts from before care was kept take it from how things stand now.
fn keep_care(update: &mut Update<'_>) {
    for me in update.state.cast().entities().filter(|_| update.book.settings.opinion.keeps_care()) {
        let view = update.view(me);
        let bare = view.known().all().filter(|held| held.care == 0.0);
        for kept in bare.map(|held| Thought { care: care_to_keep(&view, &held), ..held }).collect::<Vec<_>>() {
            update.state.revise_thought(me, kept);
        }
    }
}

/// Adds the entities that the content has gained, and the starting relations that they are part of.
fn add_newcomers(update: &mut Update<'_>, warnings: &mut Vec<String>) {
    let (book, first) = (update.book, Entity(update.state.cast().len() as u32));
    let newcomers: Vec<_> = book
        .start
        .entities
        .iter()
        .map(|(entity, _)| entity)
        .filter(|entity| update.state.cast().get(&entity.id).is_none())
        .collect();
    let mut results = Vec::new();
    for definition in &newcomers {
        results.push(cast::add(update, &definition.without(keys::AT)).map(drop));
    }
    for definition in &newcomers {
        results.push(place(update, definition));
    }
    for (owner, statement, _) in book.start.commands.iter().filter(|_| !newcomers.is_empty()) {
        let Some(me) = owner.as_ref().and_then(|id| update.state.cast().get(id)) else { continue };
        let (command, _) =
            scope::read(update, statement, Given { slots: &["me".to_owned()], bindings: &[me], it: None, that: None });
        if let Ok(command) = command
            && matches!(&command, Command::Relate(relation) if relation.from >= first || relation.to >= first)
        {
            results.push(perform(update, &command).map(drop));
        }
    }
    warnings.extend(
        results.into_iter().filter_map(Result::err).map(|error| format!("a new entity was not set up whole: {error}")),
    );
}

/// Puts an entity from content where it starts. That waits until all are added, since a place may be written last.
pub(crate) fn place(update: &mut Update<'_>, definition: &EntityDefinition) -> Result<()> {
    let mut places = definition.settings.iter().filter(|(key, _)| key == keys::AT);
    places.try_for_each(|(key, value)| cast::set(update, update.state.cast().find(&definition.id)?, key, value))
}

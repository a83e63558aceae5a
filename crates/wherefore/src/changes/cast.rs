//! Adding entities, setting their keys, and retiring them.

use super::feelings::{self, group_thoughts};
use super::knowledge::learning::schedule_chat;
use super::outbox::Job;
use super::update::Update;
use super::{dealings, group_rules, life};
use crate::content::vet::{self, keys};
use crate::ground::definitions::EntityDefinition;
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News, Pronouns, Sort};
use crate::ground::names::fold;
use crate::ground::time::Time;
use crate::ground::value::{Attributes, Value};
use crate::ground::vetting::{pick, vet_name};
use crate::state::agenda::Task;
use crate::state::cast::{Edit, Record};
use crate::state::rule_memory::Undo;

/// Checks one key with its value.
fn read_setting(update: &Update<'_>, key: &str, value: &Value) -> Result<Edit> {
    let key = fold(key);
    vet::setting(update.book, &key, value)?;
    let cast = update.state.cast();
    Ok(match (&*key, value) {
        (keys::NAME, Value::Text(name)) => Edit::Name(with_plain_spaces(name)),
        (keys::PRONOUNS, Value::Text(name)) => Edit::Pronouns(pick(&key, name, &Pronouns::NAMES)?),
        (keys::CLASS, Value::Text(name)) => Edit::Class(update.book.classes.find(name)?),
        (keys::AT, Value::Text(id)) if cast.get(id).is_some() || !matches!(&*fold(id), "nowhere" | "false" | "") => {
            Edit::Place(Some(cast.find(id)?))
        }
        (keys::AT, _) => Edit::Place(None),
        _ => {
            vet::not_a_slip(update.book, &key, &keys::ALL)?;
            if update.book.edition.has_dealings() {
                vet::not_a_slip(update.book, &key, &[keys::CONTROL])?;
            }
            Edit::Attribute(key.into_owned(), value.clone())
        }
    })
}

/// Pasted names have no-break spaces, which nobody can see, and which would hide the article of "the boat".
fn with_plain_spaces(name: &str) -> String {
    name.replace(|letter: char| letter.is_whitespace(), " ")
}

/// `old_tom` is "Old Tom", and the object `iron_key` is "the iron key". An id with capitals or spaces is already a name.
fn readable(id: &str, sort: Sort) -> String {
    let spaced = id.replace('_', " ");
    if id.contains(|letter: char| letter.is_uppercase() || letter.is_whitespace()) || spaced.trim().is_empty() {
        return if id.contains(' ') || spaced.trim().is_empty() { id.to_owned() } else { spaced };
    }
    if !id.starts_with(char::is_lowercase) {
        return spaced;
    }
    if sort != Sort::Character {
        return if spaced.starts_with("the ") { spaced } else { format!("the {spaced}") };
    }
    let capitalised = spaced.split(' ').map(|word| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    });
    capitalised.collect::<Vec<_>>().join(" ")
}

pub(crate) fn add(update: &mut Update<'_>, definition: &EntityDefinition) -> Result<Entity> {
    let id = &definition.id;
    vet_name("an id", id)?;
    let mut record = Record {
        id: id.clone(),
        sort: definition.sort,
        name: readable(&with_plain_spaces(id), definition.sort),
        pronouns: None,
        class: None,
        handle: definition.handle,
        place: None,
        mask: None,
        worn_by: None,
        retired: false,
        retired_by: None,
        attributes: Attributes::new(),
    };
    for (key, value) in &definition.settings {
        record.edit(read_setting(update, key, value)?);
    }
    let entity = update.state.add_entity(update.book, record)?;
    if update.now() > Time(0) && definition.sort == Sort::Character {
        let now = update.now();
        update.book.drives.ids().for_each(|drive| update.state.mind_mut(entity).life_mut().set_drive(drive, now));
    }
    life::prompt(update, entity);
    update.recheck(entity, None);
    if update.book.triggers.rules_read_cast {
        update.recheck_neighbours(entity);
    }
    Ok(entity)
}

pub(crate) fn set(update: &mut Update<'_>, entity: Entity, key: &str, value: &Value) -> Result<()> {
    update.state.cast().vet(entity)?;
    let edit = read_setting(update, key, value)?;
    if let Edit::Attribute(key, after) = &edit
        && update.is_for_group()
    {
        let before = update.state.cast().record(entity).attributes.get(key).cloned();
        update.keep_undo(entity, || Undo::Set { key: key.clone(), before, after: after.clone() });
    }
    change(update, entity, key, edit);
    Ok(())
}

pub(super) fn change(update: &mut Update<'_>, entity: Entity, key: &str, edit: Edit) {
    let control = update.state.cast().control(entity);
    update.state.edit_entity(update.book, entity, edit);
    let key = fold(key);
    if matches!(&*key, keys::MERGE | keys::PROTECTED | keys::CLASS) {
        group_thoughts::respect_protection(update, entity);
    }
    if update.state.cast().control(entity) != control {
        dealings::requests::answer_waiting(update, entity);
        life::take_control(update, entity);
    }
    update.recheck_readers(entity, &key);
}

pub(crate) fn increase(update: &mut Update<'_>, entity: Entity, key: &str, amount: f64) -> Result<()> {
    let record = update.state.cast().record(update.state.cast().vet(entity)?);
    let before = match record.attribute(&fold(key), update.book) {
        None => 0.0,
        Some(Value::Number(number)) => *number,
        Some(other) => return Err(Error::invalid(format!("`{}.{key}` is `{other}`, not a number", record.id))),
    };
    let (least, most) =
        update.book.attributes.get(key).map_or((None, None), |index| update.book.attributes[index].range);
    let after = before + amount;
    Value::Number(after).vet(key)?;
    let after = after.max(least.unwrap_or(f64::MIN)).min(most.unwrap_or(f64::MAX));
    let edit = read_setting(update, key, &Value::Number(after))?;
    if update.is_for_group() {
        update.keep_undo(entity, || Undo::Increase { key: fold(key).into_owned(), amount: after - before });
    }
    change(update, entity, key, edit);
    Ok(())
}

/// Plans that involve it adapt when their owners next look, which is at once.
pub(crate) fn retire(update: &mut Update<'_>, entity: Entity, because: Option<News>) -> Result<()> {
    update.state.cast().vet_present(entity)?;
    because.map(|news| update.state.events().vet(news)).transpose()?;
    update.state.edit_entity(update.book, entity, Edit::Retire(because));
    group_thoughts::respect_protection(update, entity);
    update.state.cancel(Task::Chat(entity));
    dealings::retire(update, entity);
    match because {
        Some(news) => {
            update.state.knowers(news.event).into_iter().for_each(|knower| notice_going(update, knower, entity))
        }
        None => feelings::lose_subject(update, entity),
    }
    group_rules::on_leaving(update, entity, None);
    if update.state.mind(entity).is_planning() {
        update.queue(Job::Check(entity, None));
    }
    update.recheck_planners(&[entity], &[]);
    update.recheck_readers(entity, "retired");
    Ok(())
}

/// What follows in one mind, if it now knows that `gone` is.
pub(super) fn notice_going(update: &mut Update<'_>, knower: Entity, gone: Entity) {
    if update.state.cast().is_active(knower) && update.view(knower).is_gone(gone) {
        feelings::miss_subject(update, knower, gone);
        dealings::notice_going(update, knower, gone);
        update.queue(Job::Check(knower, None));
        update.recheck(knower, None);
    }
}

/// Everyone knows at once. Plans that were given up stay so, but a standing goal wakes.
pub(crate) fn revive(update: &mut Update<'_>, entity: Entity) -> Result<()> {
    if !update.state.cast().record(update.state.cast().vet(entity)?).retired {
        return Err(Error::invalid(format!("`{}` is not retired", update.id(entity))));
    }
    update.state.edit_entity(update.book, entity, Edit::Revive);
    feelings::schedule_merge(update);
    life::prompt(update, entity);
    if update.state.cast().is_active(entity) && update.state.mind(entity).thought_count() > 0 {
        schedule_chat(update, entity);
        if update.book.triggers.by_groups {
            update.queue(Job::Joined(entity));
        }
    }
    // Any plan may have passed it over for being gone.
    for planner in update.state.cast().entities() {
        if update.state.mind(planner).is_planning() {
            update.queue(Job::Check(planner, None));
        }
    }
    update.recheck_readers(entity, "retired");
    Ok(())
}

//! Adding entities, setting their keys, and retiring them.

use super::run::Run;
use super::{feelings, group_thoughts};
use crate::content::vet::{self, keys};
use crate::ground::definitions::EntityDefinition;
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, Pronouns, Sort};
use crate::ground::limits;
use crate::ground::names::fold;
use crate::ground::value::{Attributes, Value};
use crate::ground::vetting::{pick, vet_name};
use crate::state::cast::Record;
use crate::state::mind::Mind;

/// One key with its value, checked and ready to be written.
enum Setting {
    Name(String),
    Pronouns(Pronouns),
    Class(u16),
    Place(Option<Entity>),
    Attribute(String, Value),
}

impl Setting {
    fn read(run: &Run<'_>, key: &str, value: &Value) -> Result<Setting> {
        let key = fold(key);
        vet::setting(run.book, &key, value)?;
        let cast = &run.state.cast;
        Ok(match (&*key, value) {
            (keys::NAME, Value::Text(name)) => Setting::Name(name.clone()),
            (keys::PRONOUNS, Value::Text(name)) => Setting::Pronouns(pick(&key, name, &Pronouns::NAMES)?),
            (keys::CLASS, Value::Text(name)) => Setting::Class(run.book.classes.find(name)?),
            (keys::AT, Value::Text(id))
                if cast.get(id).is_some() || !matches!(&*fold(id), "nowhere" | "false" | "") =>
            {
                Setting::Place(Some(cast.find(id)?))
            }
            (keys::AT, _) => Setting::Place(None),
            _ => {
                vet::not_a_slip(run.book, &key, &keys::ALL)?;
                Setting::Attribute(key.into_owned(), value.clone())
            }
        })
    }

    fn write(self, record: &mut Record) {
        match self {
            Setting::Name(name) => record.name = name,
            Setting::Pronouns(pronouns) => record.pronouns = Some(pronouns),
            Setting::Class(class) => record.class = Some(class),
            Setting::Place(place) => record.place = place,
            Setting::Attribute(key, value) => drop(record.attributes.insert(key, value)),
        }
    }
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

pub(crate) fn add(run: &mut Run<'_>, definition: &EntityDefinition) -> Result<Entity> {
    let (cast, id) = (&run.state.cast, &definition.id);
    vet_name("an id", id)?;
    if cast.len() >= limits::ENTITIES {
        return Err(Error::limit(format!("a world has at most {} entities", limits::ENTITIES)));
    }
    if let Some(other) = cast.get(id) {
        return Err(Error::invalid(format!("there is already an entity `{}`", run.id(other))));
    }
    cast.vet_handle(definition.handle)?;
    let mut record = Record {
        id: id.clone(),
        sort: definition.sort,
        name: readable(id, definition.sort),
        pronouns: None,
        class: None,
        handle: definition.handle,
        place: None,
        mask: None,
        worn_by: None,
        retired: false,
        attributes: Attributes::new(),
    };
    for (key, value) in &definition.settings {
        Setting::read(run, key, value)?.write(&mut record);
    }
    let entity = run.state.cast.add(record, run.book);
    run.state.minds.push(Mind::default());
    run.touch(entity, None);
    if run.book.triggers.rules_read_relations {
        run.touch_neighbours(entity);
    }
    Ok(entity)
}

pub(crate) fn set(run: &mut Run<'_>, entity: Entity, key: &str, value: &Value) -> Result<()> {
    run.state.cast.vet(entity)?;
    let setting = Setting::read(run, key, value)?;
    run.state.cast.edit(entity, run.book, |record| setting.write(record));
    let key = fold(key);
    if matches!(&*key, keys::MERGE | keys::PROTECTED | keys::CLASS) {
        group_thoughts::respect_protection(run, entity);
    }
    run.touch_readers(entity, &key);
    Ok(())
}

pub(crate) fn increase(run: &mut Run<'_>, entity: Entity, key: &str, amount: f64) -> Result<()> {
    let record = run.state.cast.record(run.state.cast.vet(entity)?);
    let before = match record.attribute(&fold(key), run.book) {
        None => 0.0,
        Some(Value::Number(number)) => *number,
        Some(other) => return Err(Error::invalid(format!("`{}.{key}` is `{other}`, not a number", record.id))),
    };
    let (least, most) = run.book.attributes.get(key).map_or((None, None), |index| run.book.attributes[index].range);
    let after = before + amount;
    Value::Number(after).vet(key)?;
    set(run, entity, key, &Value::Number(after.max(least.unwrap_or(f64::MIN)).min(most.unwrap_or(f64::MAX))))
}

/// Plans that involve it adapt when their owners next look, which is at once.
pub(crate) fn retire(run: &mut Run<'_>, entity: Entity) -> Result<()> {
    run.state.cast.vet_present(entity)?;
    run.state.cast.edit(entity, run.book, |record| (record.retired, record.mask) = (true, None));
    group_thoughts::respect_protection(run, entity);
    run.state.mind_mut(entity).next_chat = None;
    feelings::lose_subject(run, entity);
    run.touch_planners();
    run.touch_readers(entity, "retired");
    Ok(())
}

pub(crate) fn disguise(run: &mut Run<'_>, wearer: Entity, mask: Option<Entity>) -> Result<()> {
    run.state.cast.vet_active(wearer)?;
    if let Some(mask) = mask {
        if run.state.cast.vet(mask)? == wearer {
            return Err(Error::invalid(format!("`{}` cannot go disguised as itself", run.id(wearer))));
        }
        run.state.cast.edit(mask, run.book, |record| record.worn_by = Some(wearer));
    }
    run.state.cast.edit(wearer, run.book, |record| record.mask = mask);
    Ok(())
}

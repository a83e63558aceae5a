//! Attributes, classes, and the entities and commands that a world starts with.

use std::collections::BTreeSet;

use super::checks::{Checks, as_words, says, words};
use super::{declare, lineages};
use crate::content::compile::Compiler;
use crate::content::fields::Fields;
use crate::content::keys::PERSONAL;
use crate::content::rulebook::{AttributeKind, Class, Rulebook, ValueType};
use crate::content::tree::{Data, Entry};
use crate::content::vet::{self, keys};
use crate::ground::definitions::EntityDefinition;
use crate::ground::error::Error;
use crate::ground::ids::Sort;
use crate::ground::names::fold;
use crate::ground::numbers::ContentId;
use crate::ground::value::Value;
use crate::ground::vetting::vet_name;

pub(super) fn read(root: &Fields<'_>, book: &mut Rulebook) {
    read_attributes(root, book);
    let classes = declare(root, "class", "class", &mut book.classes);
    for (index, lineage) in lineages(&classes, &book.classes) {
        let mut defaults = lineage.get(1).map(|parent| book.classes[*parent].defaults.clone()).unwrap_or_default();
        let fields = &classes[index.index()];
        for (key, value) in settings(fields, book) {
            if PERSONAL.contains(&key.as_str()) {
                fields.report.error(fields.location, format!("a class cannot set `{key}`; set it on each entity"));
            }
            defaults.insert(key, value);
        }
        book.classes[index] = Class { lineage, defaults };
    }

    let mut ids = BTreeSet::new();
    for (sort, fields) in entities(root) {
        fields.check(fields.location, vet_name("an id", fields.written));
        if !ids.insert(fields.name) {
            fields.report.error(fields.location, format!("there is already an entity `{}`", fields.written));
        }
        book.start.renamed.extend(fields.names("was").into_iter().map(|former| (former, fields.written.to_owned())));

        let definition =
            EntityDefinition { settings: settings(&fields, book), ..EntityDefinition::new(sort, fields.written) };
        book.start.entities.push((definition, root.report.problem(fields.location, false, String::new())));
    }
    for (_, fields) in entities(root) {
        let known = |id: &str| ids.contains(&*fold(id));
        fields.parsed(
            keys::AT,
            |id| if known(id) { Ok(()) } else { Err(Error::unknown("place", id, ids.iter().copied())) },
        );
    }
}

/// Every entity, in the order written.
fn entities<'a>(root: &Fields<'a>) -> Vec<(Sort, Fields<'a>)> {
    let of_sort = |(name, sort)| root.section(name).tables().into_iter().map(move |fields| (sort, fields));
    let mut entities: Vec<_> = Sort::NAMES.into_iter().flat_map(of_sort).collect();
    entities.sort_by_key(|(_, fields)| fields.location);
    entities
}

fn read_attributes(root: &Fields<'_>, book: &mut Rulebook) {
    let entries = declare(root, "attribute", "attribute", &mut book.attributes);
    for (index, fields) in book.attributes.ids().zip(entries) {
        let default = fields.node("default").and_then(|node| Some((fields.value_of("default", node)?, node.location)));
        book.attributes[index] = AttributeKind {
            value_type: fields.given_choice("type", &[ValueType::Flag, ValueType::Number, ValueType::Text]),
            range: (fields.given_exactly("least"), fields.given_exactly("most")),
            default: default.clone().map(|(value, _)| value),
            private: fields.flag("private"),
            says: says(&fields, "says", &book.relation_roles[..1]).unwrap_or_default(),
            words: words(&fields, &book.relation_roles[..1]),
        };
        if let Some((value, location)) = default {
            fields.check(location, vet::attribute(book, fields.name, &value));
        }
        if keys::ALL.contains(&fields.name) {
            fields.report.error(fields.location, format!("`{}` is a built-in key; rename it", as_words(fields.name)));
        }
        fields.finish();
    }
}

/// The keys of an entity or class: built-in ones, a temperament, and any attributes.
fn settings(fields: &Fields<'_>, book: &Rulebook) -> Vec<(String, Value)> {
    let (temperament, attributes) = (fields.table("temperament"), fields.table("attributes"));
    // The later keys are kept as attributes, and cause no slips.
    let known: Vec<&str> = fields.key_names().filter(|key| !keys::LATER.contains(key)).chain(keys::ALL).collect();
    let read = |key: String, entry: &Entry| {
        let value = match &entry.node.data {
            Data::List(names) if key == keys::ALIASES => {
                let names: Vec<&str> = names.iter().filter_map(|name| fields.text_of(&key, name)).collect();
                Value::Text(names.join(", "))
            }
            _ => fields.value_of(&entry.written, &entry.node)?,
        };
        fields.check(entry.node.location, vet::setting(book, &key, &value))?;
        Some((key, value))
    };
    let is_setting = |entry: &&Entry| keys::ALL.contains(&entry.key.as_str()) || !known.contains(&entry.key.as_str());
    let plain = fields
        .entries()
        .iter()
        .filter(is_setting)
        .filter(|entry| fields.check(entry.node.location, vet::not_a_slip(book, &entry.key, &known)).is_some());
    let tempers =
        temperament.entries().iter().filter_map(|entry| read(format!("{}{}", keys::TEMPERAMENT, entry.key), entry));
    plain.chain(attributes.entries()).filter_map(|entry| read(entry.key.clone(), entry)).chain(tempers).collect()
}

/// Each entity's `relations`, then the world's own `start` commands, then those of each amendment.
pub(super) fn read_start(root: &Fields<'_>, world: &Fields<'_>, checks: &Checks, book: &mut Rulebook) {
    let mut commands = Vec::new();
    for (_, fields) in entities(root) {
        for (text, location) in fields.texts("relations") {
            let scope = Compiler::new(book, &[], &[]);
            let statement = checks.statement(&fields, location, &format!("relate me {text}"), Some(&scope), book);
            commands.extend(statement.map(|statement| (Some(fields.written.to_owned()), statement, location)));
        }
    }
    for (text, location) in world.texts("start") {
        commands
            .extend(checks.statement(world, location, text, None, book).map(|statement| (None, statement, location)));
    }
    // Their order is their own, since a game may hand its files over in any.
    let mut amendments = super::entries(root, "amendment");
    amendments.sort_by_key(|fields| (leading_number(fields.name), fields.name));
    for fields in &amendments {
        if fields.node("do").is_none() {
            root.report.error(fields.location, "`do` is missing; list the commands to run");
        }
        for (text, location) in fields.texts("do") {
            let statement = checks.statement(fields, location, text, None, book);
            commands.extend(statement.map(|statement| (None, statement, location)));
        }
        fields.finish();
        book.start.amendments.push(fields.name.to_owned());
    }
    let located = |(me, statement, location)| (me, statement, root.report.problem(location, false, String::new()));
    book.start.commands = commands.into_iter().map(located).collect();
}

/// 0 if the name begins with no digit.
fn leading_number(name: &str) -> u64 {
    let digits = name.chars().map_while(|letter| letter.to_digit(10));
    digits.fold(0, |number, digit| number.saturating_mul(10).saturating_add(digit.into()))
}

//! Builds the rulebook, section by section, and lists every mistake on the way.

mod actions;
mod cast;
mod checks;
mod events;
mod feelings;
mod relations;
mod rules;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::compile::is_built_in;
use super::fields::Fields;
use super::rulebook::Rulebook;
use super::settings::Settings;
use super::source::Content;
use super::table::Table;
use super::tree::{self, Report, STANDARD_FILE};
use crate::ground::error::{Error, Problem, Result};
use crate::ground::limits;
use crate::ground::names::{fold, is_id_letter};

const STANDARD: &str = include_str!("../../../standard.toml");

/// The rulebook, with any warnings.
pub(crate) fn load(content: &Content) -> Result<(Rulebook, Vec<Problem>)> {
    let mut report = Report::default();
    report.files.push("the standard library".to_owned());
    report.files.extend(content.rules.iter().map(|text| text.name.clone()));
    let files = content.rules.iter().zip(1..).map(|(text, file)| tree::parse(file, &text.body, &report));
    let files: Vec<_> = files.collect();
    let Some(files) = files.into_iter().collect::<Option<Vec<_>>>() else {
        return Err(Error::content(report.problems()));
    };

    let opts_out = files.iter().any(|file| Fields::root(file, &report).table("world").flag("standard") == Some(false));
    let mut entries = if opts_out { None } else { tree::parse(STANDARD_FILE, STANDARD, &report) }.unwrap_or_default();
    for file in files {
        tree::merge(&mut entries, file, 0, &report);
    }
    let mut book = read(&Fields::root(&entries, &report));
    book.stamp = content.rules.iter().fold(0, |stamp, text| xxh3_64_with_seed(text.body.as_bytes(), stamp));

    let problems = report.problems();
    if problems.iter().all(|problem| problem.warning) { Ok((book, problems)) } else { Err(Error::content(problems)) }
}

fn read(root: &Fields<'_>) -> Rulebook {
    let mut book = Rulebook { settings: Settings::read(root), ..Rulebook::default() };
    book.relation_roles = vec!["a".to_owned(), "b".to_owned()];

    // Every name is known before any entry is read, so entries can refer to one another in any order.
    let relations = declare(root, "relation", "relation kind", &mut book.relations);
    let events = declare(root, "event", "event kind", &mut book.events);
    let actions = declare(root, "action", "action", &mut book.actions);
    let rules = declare(root, "rule", "rule", &mut book.rules);
    let reactions = declare(root, "reaction", "reaction", &mut book.reactions);
    let quests = declare(root, "quest", "quest", &mut book.quests);
    let predicates = declare(root, "predicate", "predicate", &mut book.predicates);
    for fields in relations.iter().chain(&predicates).filter(|fields| is_built_in(fields.name)) {
        root.report.error(fields.location, format!("`{}` already has a meaning in conditions; rename it", fields.name));
    }
    for (index, fields) in (0..).zip(&predicates) {
        book.predicates[index] = fields.count("arguments", 0..=limits::ROLES as u32).unwrap_or(1);
        fields.finish();
    }

    feelings::read(root, &mut book);
    relations::read(root, &relations, &mut book);
    events::read(&events, &mut book);
    actions::read_roles(&actions, &mut book);
    cast::read(root, &mut book);

    let checks = checks::Checks::new(&book);
    events::read_filters(&events, &checks, &mut book);
    actions::read(&actions, &checks, &mut book);
    rules::read(&rules, &checks, &mut book);
    for (index, fields) in (0..).zip(&reactions) {
        book.reactions[index] = rules::read_offer(fields, &["other".to_owned()], &checks, &book);
    }
    for (index, fields) in (0..).zip(&quests) {
        book.quests[index] = rules::read_offer(fields, &[], &checks, &book);
    }

    let world = root.table("world");
    world.flag("standard");
    let optional = |text: &str, find: &dyn Fn(&str) -> Result<u16>| (!text.is_empty()).then(|| find(text)).transpose();
    book.meeting = world.parsed("meeting", |text| optional(text, &|name| book.relations.find(name))).flatten();
    book.found_out = world.parsed("found_out", |text| optional(text, &|name| book.events.find(name))).flatten();
    let outcome = |key| world.parsed(key, |text| optional(text, &|name| book.emotions.find(name))).flatten();
    book.outcomes = ["defeat", "triumph"].map(outcome);
    cast::read_start(root, &world, &checks, &mut book);
    read_verbs(root, &mut book);
    world.finish();
    root.finish();
    book
}

/// The entries of one section, in order of name. Those with unusable names are reported and left out.
fn entries<'a>(root: &Fields<'a>, section: &'static str) -> Vec<Fields<'a>> {
    let section = root.table(section);
    let mut entries = section.tables();
    entries.retain(|fields| {
        let usable = !fields.name.is_empty() && fields.name.chars().all(is_id_letter);
        if !usable {
            root.report.error(fields.location, format!("`{}` must be letters, digits and `_`", fields.written));
        }
        usable
    });
    if entries.len() > limits::TABLE_ENTRIES {
        let message = format!("`{}` has more than the limit of {} entries", section.name, limits::TABLE_ENTRIES);
        root.report.error(section.location, message);
        entries.truncate(limits::TABLE_ENTRIES);
    }
    entries.sort_by_key(|fields| fields.name);
    entries
}

/// Makes a blank `table` for a section, and returns the entries in the table's order.
fn declare<'a, T: Default>(
    root: &Fields<'a>,
    section: &'static str,
    what: &'static str,
    table: &mut Table<T>,
) -> Vec<Fields<'a>> {
    let entries = entries(root, section);
    *table = Table::blank(what, entries.iter().map(|fields| fields.name.to_owned()).collect());
    for (index, fields) in (0..).zip(&entries) {
        read_former_names(fields, index, table);
    }
    entries
}

fn read_former_names<T>(fields: &Fields<'_>, index: u16, table: &mut Table<T>) {
    for (name, location) in fields.texts("was") {
        fields.check(location, table.add_former_name(fold(name).into_owned(), index));
    }
}

/// Each entry's index with its lineage by `is`, parents before their children.
fn lineages<T>(entries: &[Fields<'_>], table: &Table<T>) -> Vec<(u16, Vec<u16>)> {
    const DEEPEST: usize = 256;
    let parents: Vec<Option<u16>> = entries.iter().map(|fields| fields.parsed("is", |name| table.find(name))).collect();
    let mut lineages = Vec::new();
    for (index, fields) in (0..).zip(entries) {
        let ancestors = std::iter::successors(Some(index), |child: &u16| parents[usize::from(*child)]);
        let mut lineage: Vec<u16> = ancestors.take(DEEPEST + 1).collect();
        if lineage.len() > DEEPEST {
            let message = format!("`is` leads from `{}` round in a circle, or deeper than {DEEPEST}", fields.name);
            fields.report.error(fields.node("is").map_or(fields.location, |node| node.location), message);
            lineage.truncate(1);
        }
        lineages.push((index, lineage));
    }
    lineages.sort_by_key(|(_, lineage)| lineage.len());
    lineages
}

fn read_verbs(root: &Fields<'_>, book: &mut Rulebook) {
    for fields in root.table("verb").tables() {
        let forms = ["third_person", "present_participle", "past", "past_participle"];
        book.verbs.push((fields.name.to_owned(), forms.map(|form| fields.text(form).map(str::to_owned))));
        fields.finish();
    }
}

//! Builds the rulebook, section by section, and lists every mistake on the way.

mod actions;
mod cast;
mod checks;
mod events;
mod feelings;
mod life;
mod lines;
mod norms;
mod relations;
mod rules;
mod wording;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::compile::is_built_in;
use super::edition::{Edition, LIBRARIES};
use super::fields::Fields;
use super::rulebook::{DealingKinds, Predicate, Rulebook};
use super::settings::Settings;
use super::sieve::Sieve;
use super::source::{CHOSEN_EDITION, Content};
use super::table::Table;
use super::tree::{self, Report, STANDARD_FILE};
use crate::content::compile::Compiler;
use crate::ground::error::{Error, Problem, Result};
use crate::ground::limits;
use crate::ground::names::{fold, is_id_letter};
use crate::ground::numbers::ContentId;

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

    let worlds: Vec<Fields<'_>> = files.iter().map(|file| Fields::root(file, &report).section("world")).collect();
    let opts_out = worlds.iter().any(|world| !world.flag("standard"));
    let chosen = content.rules.iter().position(|text| text.name == CHOSEN_EDITION);
    let editions = worlds.iter().map(|world| world.count("edition")).collect::<Vec<_>>();
    let edition = Edition::numbered(chosen.map(|file| editions[file]).or(editions.iter().copied().max()).unwrap_or(1));

    let library = if opts_out { &[] } else { edition.library() };
    let defaults = edition.defaults();
    let included = included(&worlds, edition, opts_out);
    let standard = library
        .iter()
        .chain([&defaults])
        .chain(included.iter().map(|(_, text, _)| text))
        .filter_map(|text| tree::parse(STANDARD_FILE, text, &report));
    let own = files.into_iter().enumerate().filter(|(file, _)| Some(*file) != chosen).map(|(_, entries)| entries);
    let mut entries = Vec::new();
    for file in standard.chain(own) {
        tree::merge(&mut entries, file, 0, &report);
    }
    let mut book = read(&Fields::root(&entries, &report), edition);
    book.stamp = content.rules.iter().fold(0, |stamp, text| xxh3_64_with_seed(text.body.as_bytes(), stamp));

    book.included = included.into_iter().map(|(name, _, spanish)| (name, spanish)).collect();
    let problems = report.problems();
    if problems.iter().all(|problem| problem.warning) { Ok((book, problems)) } else { Err(Error::content(problems)) }
}

/// The libraries that any file asks for, each once.
fn included(
    worlds: &[Fields<'_>],
    edition: Edition,
    opts_out: bool,
) -> Vec<(&'static str, &'static str, &'static str)> {
    let mut found = Vec::new();
    for world in worlds {
        for (name, location) in world.texts("include") {
            match LIBRARIES.into_iter().find(|(known, ..)| *known == fold(name)) {
                None => {
                    world.report.error(location, Error::unknown("library", name, LIBRARIES.map(|(known, ..)| known)))
                }
                Some(_) if !edition.has_dealings() => {
                    world.report.error(location, format!("`{name}` needs edition 2; set `edition = 2` under [world]"))
                }
                Some(_) if opts_out => world
                    .report
                    .error(location, format!("`{name}` builds on the standard library, so it needs `standard = true`")),
                Some(library) => found.extend(Some(library).filter(|library| !found.contains(library))),
            }
        }
    }
    found
}

fn read(root: &Fields<'_>, edition: Edition) -> Rulebook {
    let mut book = Rulebook { edition, settings: Settings::read(root), ..Rulebook::default() };
    book.relation_roles = vec!["a".to_owned(), "b".to_owned()];

    // Every name is known before any entry is read, so entries can refer to one another in any order.
    let relations = declare(root, "relation", "relation kind", &mut book.relations);
    let events = declare(root, "event", "event kind", &mut book.events);
    let norms = declare(root, "norm", "norm", &mut book.norms);
    let actions = declare(root, "action", "action", &mut book.actions);
    let rules = declare(root, "rule", "rule", &mut book.rules);
    let reactions = declare(root, "reaction", "reaction", &mut book.reactions);
    let quests = declare(root, "quest", "quest", &mut book.quests);
    let lines = declare_unsaved(root, "line", &mut book.lines);
    let drives = declare(root, "drive", "drive", &mut book.drives);
    let aims = declare(root, "aim", "aim", &mut book.aims);
    let stories = declare_unsaved(root, "story", &mut book.stories);
    let predicates = declare(root, "predicate", "predicate", &mut book.predicates);
    for fields in relations.iter().chain(&predicates).filter(|fields| is_built_in(fields.name)) {
        root.report.error(fields.location, format!("`{}` already has a meaning in conditions; rename it", fields.name));
    }
    for (index, fields) in book.predicates.ids().zip(&predicates) {
        let (arguments, roles) = (fields.count("arguments"), ["a".to_owned(), "b".to_owned()]);
        let says = checks::says(fields, "says", &roles[..arguments.min(2)]).unwrap_or_default();
        book.predicates[index] = Predicate { arguments, says };
        fields.finish();
    }

    feelings::read(root, &mut book);
    relations::read(root, &relations, &mut book);
    events::read(&events, &mut book);
    actions::read_roles(&actions, &mut book);
    cast::read(root, &mut book);

    let checks = checks::Checks::new(&book);
    book.dealings = dealing_kinds(&root.section("world"), &book);
    events::read_filters(&events, &checks, &mut book);
    actions::read(&actions, &checks, &mut book);
    rules::read(&rules, &checks, &mut book);
    for (index, fields) in book.reactions.ids().zip(&reactions) {
        let compiler = &mut Compiler::new(&book, &["other".to_owned()], &[]);
        book.reactions[index] = rules::read_offer(fields, compiler, true, &checks, &book);
    }
    for (index, fields) in book.quests.ids().zip(&quests) {
        book.quests[index] = rules::read_offer(fields, &mut Compiler::new(&book, &[], &[]), true, &checks, &book);
    }
    (book.reaction_sieve, book.quest_sieve) = (Sieve::of(&book.reactions, 2), Sieve::of(&book.quests, 1));

    for (index, fields) in book.lines.ids().zip(&lines) {
        book.lines[index] = lines::read(fields, &checks, &book);
    }
    for (index, fields) in book.drives.ids().zip(&drives) {
        book.drives[index] = life::drive(fields, &book);
    }
    for (index, fields) in book.aims.ids().zip(&aims) {
        book.aims[index] = life::aim(fields, &checks, &book);
    }
    for (index, fields) in book.stories.ids().zip(&stories) {
        book.stories[index] = life::story(fields, &checks, &book);
    }
    let world = root.section("world");
    book.meeting = named(&world, "meeting", &book.relations);
    book.found_out = named(&world, "found_out", &book.events);
    book.slandering = named(&world, "slandering", &book.events).filter(|_| book.found_out.is_some());
    book.outcomes = ["defeat", "triumph"].map(|key| named(&world, key, &book.emotions));
    [book.approval, book.resentment, book.guilt] =
        ["approval", "resentment", "guilt"].map(|key| named(&world, key, &book.emotions));
    norms::read(&norms, &checks, &mut book);
    cast::read_start(root, &world, &checks, &mut book);
    read_verbs(root, &mut book);
    wording::note_phrases(root, &mut book);
    world.finish();
    root.finish_root();
    book
}

fn dealing_kinds(world: &Fields<'_>, book: &Rulebook) -> Option<DealingKinds> {
    let keys = ["asking", "refusing", "promising", "keeping", "breaking", "threatening", "conspiring"];
    let [request, refusal, promise, kept, broken, threat, plot] = keys.map(|key| named(world, key, &book.events));
    let coercion = named(world, "coercion", &book.emotions);
    book.edition.has_dealings().then_some(DealingKinds {
        request: request?,
        refusal: refusal?,
        promise: promise?,
        kept: kept?,
        broken: broken?,
        threat: threat?,
        plot,
        coercion,
    })
}

/// The entry of `table` that `key` names. `""` names none.
fn named<I: ContentId, T>(fields: &Fields<'_>, key: &'static str, table: &Table<I, T>) -> Option<I> {
    fields.parsed(key, |name| if name.is_empty() { Ok(None) } else { table.find(name).map(Some) }).flatten()
}

/// The entries of one section, in order of name. Those with unusable names are reported and left out.
fn entries<'a>(root: &Fields<'a>, section: &'static str) -> Vec<Fields<'a>> {
    let section = root.section(section);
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
fn declare<'a, I: ContentId, T: Default>(
    root: &Fields<'a>,
    section: &'static str,
    what: &'static str,
    table: &mut Table<I, T>,
) -> Vec<Fields<'a>> {
    let entries = entries(root, section);
    *table = Table::blank(what, entries.iter().map(|fields| fields.name.to_owned()).collect());
    for (index, fields) in table.ids().zip(&entries) {
        read_former_names(fields, index, table);
    }
    entries
}

/// The same for a section that no save names, and whose entries so have no former names.
fn declare_unsaved<'a, I: ContentId, T: Default>(
    root: &Fields<'a>,
    section: &'static str,
    table: &mut Table<I, T>,
) -> Vec<Fields<'a>> {
    let entries = entries(root, section);
    *table = Table::blank(section, entries.iter().map(|fields| fields.name.to_owned()).collect());
    entries
}

fn read_former_names<I: ContentId, T>(fields: &Fields<'_>, index: I, table: &mut Table<I, T>) {
    for (name, location) in fields.texts("was") {
        fields.check(location, table.add_former_name(fold(name).into_owned(), index));
    }
}

/// Each entry's index with its lineage by `is`, parents before their children.
fn lineages<I: ContentId, T>(entries: &[Fields<'_>], table: &Table<I, T>) -> Vec<(I, Vec<I>)> {
    const DEEPEST: usize = 256;
    let parents: Vec<Option<I>> = entries.iter().map(|fields| fields.parsed("is", |name| table.find(name))).collect();
    let mut lineages = Vec::new();
    for (index, fields) in table.ids().zip(entries) {
        let ancestors = std::iter::successors(Some(index), |child: &I| parents[child.index()]);
        let mut lineage: Vec<I> = ancestors.take(DEEPEST + 1).collect();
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
    for fields in root.section("verb").tables() {
        let forms = ["third_person", "present_participle", "past", "past_participle"];
        book.verbs.push((fields.name.to_owned(), forms.map(|form| fields.given_text(form).map(str::to_owned))));
        fields.finish();
    }
}

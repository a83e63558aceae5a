//! Checks of the small languages within content: templates, roles, conditions and commands.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use crate::content::compile::Compiler;
use crate::content::condition::{Query, Reads};
use crate::content::fields::Fields;
use crate::content::keys::STIR;
use crate::content::rulebook::{Effects, Rulebook, Stir};
use crate::content::tree::{Data, Location};
use crate::content::vet;
use crate::ground::command::Deferred;
use crate::ground::definitions::EventDefinition;
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::limits;
use crate::ground::meaning::Placeholder;
use crate::ground::names::{SUGGESTIONS, fold, is_id_letter, suggest};
use crate::ground::numbers::EventId;
use crate::ground::syntax::commands::interpret;
use crate::ground::syntax::reader::{Filler, Resolver};
use crate::ground::syntax::{Statement, Word};
use crate::ground::value::Value;

/// A name as words: `cut_tail` is "cut tail".
pub(super) fn as_words(name: &str) -> String {
    name.replace('_', " ")
}

/// Checks that every `{placeholder}` is one of `roles`.
pub(super) fn template<'a>(text: &'a str, roles: &[String]) -> Result<&'a str> {
    for name in placeholders(text)? {
        vet_role(name, roles)?;
    }
    Ok(text)
}

/// The same for a whole sentence, which may also hold `{role.key}` and `{role.key: one | several}`.
pub(super) fn whole_line<'a>(text: &'a str, roles: &[String], book: &Rulebook) -> Result<&'a str> {
    for inside in placeholders(text)? {
        let Placeholder { role, key, forms } = Placeholder::read(inside);
        vet_role(role, roles)?;
        let declared = key.and_then(|key| book.attributes.get(key)).map(|index| &book.attributes[index]);
        if declared.is_some_and(|attribute| attribute.private) && fold(role) != "me" {
            return Err(Error::invalid(format!("`{{{inside}}}` is private, so only its owner can say it")));
        }
        if key == Some("") || (inside.contains(':') && (key.is_none() || forms.is_none())) {
            return Err(Error::syntax(format!(
                "write `{{{inside}}}` as {{{role}.KEY}} or {{{role}.KEY: crown | crowns}}"
            )));
        }
    }
    Ok(text)
}

fn placeholders(text: &str) -> Result<Vec<&str>> {
    let (mut rest, mut found) = (text, Vec::new());
    while let Some(brace) = rest.find(['{', '}']) {
        let inside = rest[brace..].strip_prefix('{').and_then(|after| after.split_once('}'));
        let Some((name, after)) = inside else {
            return Err(Error::syntax(format!("the braces do not pair up in \"{text}\"")));
        };
        found.push(name);
        rest = after;
    }
    Ok(found)
}

fn vet_role(name: &str, roles: &[String]) -> Result<()> {
    let known = || roles.iter().map(|role| role.trim_start_matches('?'));
    if known().any(|role| role == fold(name.trim())) {
        return Ok(());
    }
    let error = Error::unknown("role", name, known());
    let advice = match known().collect::<Vec<_>>().join(", ") {
        _ if fold(name.trim()) == "me" => "write `me` or `my` as a plain word".to_owned(),
        known if known.is_empty() => "here there are none".to_owned(),
        known => format!("here there are: {known}"),
    };
    Err(Error::syntax(format!("{error} ({advice})")))
}

/// The other ways in which a player may put an entry.
pub(super) fn words(fields: &Fields<'_>, roles: &[String]) -> Vec<String> {
    let checked = |(text, location)| fields.check(location, template(text, roles));
    fields.texts("words").into_iter().filter_map(checked).map(str::to_owned).collect()
}

pub(super) fn says(fields: &Fields<'_>, key: &'static str, roles: &[String]) -> Option<String> {
    fields.parsed(key, |text| template(text, roles)).map(str::to_owned)
}

pub(super) fn roles(fields: &Fields<'_>, reserved: &[&str]) -> Vec<String> {
    let mut roles: Vec<String> = Vec::new();
    for (text, location) in fields.texts("roles") {
        let role = fold(text).into_owned();
        let fault = match role.as_str() {
            name if name.is_empty() || !name.chars().all(is_id_letter) => "must be letters, digits and `_`".to_owned(),
            name if name == "me" || reserved.contains(&name) => "already has a meaning here; rename it".to_owned(),
            _ if roles.contains(&role) => "is given twice".to_owned(),
            _ if roles.len() >= limits::ROLES => format!("is past the limit of {} roles", limits::ROLES),
            _ => {
                roles.push(role);
                continue;
            }
        };
        fields.report.error(location, format!("the role `{text}` {fault}"));
    }
    roles
}

/// Reads `{ anger = "actor", fear = { about = "actor", strength = 0.5 } }`. `itself` is the word for no role.
pub(super) fn stirs(table: &Fields<'_>, roles: &[String], itself: &str, usual: f32, book: &Rulebook) -> Vec<Stir> {
    let find_role = |name: &str| match roles.iter().position(|role| *role == fold(name)) {
        None if fold(name) != itself => {
            Err(Error::unknown("role", name, roles.iter().map(String::as_str).chain([itself])))
        }
        role => Ok(role),
    };
    let mut stirs = Vec::new();
    for entry in table.entries() {
        let location = entry.node.location;
        let emotion = table.check(location, book.emotions.find(&entry.key));
        let (role, strength) = if matches!(entry.node.data, Data::Table(_)) {
            let detail = table.open(&entry.written, &entry.node, STIR);
            let read = (detail.parsed("about", find_role).flatten(), detail.given_number("strength"));
            detail.finish();
            read
        } else {
            let name = table.text_of(&entry.key, &entry.node);
            (name.and_then(|name| table.check(location, find_role(name))).flatten(), None)
        };
        stirs.extend(emotion.map(|emotion| Stir { emotion, role, strength: strength.unwrap_or(usual) }));
    }
    stirs.sort_by_key(|stir| stir.emotion);
    stirs
}

/// Knows which entities content creates, so that a misspelt one is noticed.
pub(super) struct Checks {
    unknown_ids: Cell<usize>,
    entities: BTreeSet<String>,
}

impl Checks {
    pub(super) fn new(book: &Rulebook) -> Checks {
        Checks {
            unknown_ids: Cell::new(0),
            entities: book.start.entities.iter().map(|(entity, _)| fold(&entity.id).into_owned()).collect(),
        }
    }

    /// A game may add entities later, so an unknown id is an error only where it looks like a misspelt role.
    pub(super) fn entity(&self, fields: &Fields<'_>, location: Location, id: &str, slots: &[String]) {
        if self.entities.contains(id) {
            return;
        }
        let roles = slots.iter().map(String::as_str);
        if id.chars().count() > 2 && suggest(id, roles.clone()).is_some() || slots.contains(&format!("?{id}")) {
            fields.report.error(location, Error::unknown("role", id, roles));
        } else {
            let is_suggested = self.unknown_ids.replace(self.unknown_ids.get() + 1) < SUGGESTIONS;
            let error =
                Error::unknown("entity", id, self.entities.iter().take_while(|_| is_suggested).map(String::as_str));
            fields.report.warn(location, format!("{error} (nothing matches it unless the game adds it)"));
        }
    }

    pub(super) fn group(&self, fields: &Fields<'_>, location: Location, id: &str, book: &Rulebook) {
        match book.start.entities.iter().find(|(entity, _)| fold(&entity.id) == id) {
            Some((entity, _)) if entity.sort != Sort::Group => {
                fields.report.error(location, format!("`{id}` is not a group"))
            }
            _ => self.entity(fields, location, id, &[]),
        }
    }

    /// `own` says that a character checks it from its own view.
    pub(super) fn reads(&self, fields: &Fields<'_>, location: Location, reads: &Reads, slots: &[String], own: bool) {
        for id in &reads.entities {
            self.entity(fields, location, id, slots);
        }
        if own && reads.truth {
            fields.report.warn(
                location,
                "only the all-seeing know a `reputation` or what `happened`; a character goes by `knows`",
            );
        }
        if own && reads.other_minds {
            fields.report.warn(location, "a character can see into no mind but its own, so write `me` there");
        }
    }

    pub(super) fn condition(
        &self,
        fields: &Fields<'_>,
        key: &'static str,
        compiler: &mut Compiler<'_>,
    ) -> Option<Query> {
        let query = fields.parsed(key, |source| compiler.query(source))?;
        self.reads(fields, fields.node(key)?.location, &query.reads, &query.slots, key != "filter");
        Some(query)
    }

    /// Reads the commands under `key`. With `judge` unset, their variables are not checked, as after a broken condition.
    pub(super) fn effects(
        &self,
        fields: &Fields<'_>,
        compiler: &Compiler<'_>,
        judge: bool,
        book: &Rulebook,
    ) -> Effects {
        let statements = fields
            .texts("do")
            .into_iter()
            .filter_map(|(line, location)| self.statement(fields, location, line, judge.then_some(compiler), book));
        Effects { statements: statements.collect(), slots: compiler.slots.clone() }
    }

    pub(super) fn statement(
        &self,
        fields: &Fields<'_>,
        location: Location,
        line: &str,
        scope: Option<&Compiler<'_>>,
        book: &Rulebook,
    ) -> Option<Statement> {
        let statement = fields.check(location, Statement::parse(line))??;
        self.command(fields, location, &statement, scope, book).map(|()| statement)
    }

    /// `None` if it has a mistake.
    fn command(
        &self,
        fields: &Fields<'_>,
        location: Location,
        statement: &Statement,
        scope: Option<&Compiler<'_>>,
        book: &Rulebook,
    ) -> Option<()> {
        if matches!(statement.verb.as_str(), "wait" | "save" | "load" | "reload" | "import" | "export") {
            fields.report.error(
                location,
                format!("content cannot use `{}`: it has no files and no say over time", statement.verb),
            );
            return None;
        }
        let rehearsal = Rehearsal {
            book,
            checks: self,
            fields,
            location,
            scope,
            ids: RefCell::default(),
            calculates: Cell::new(false),
        };
        let command = fields.check(location, interpret(statement, &rehearsal))?;
        // What a formula will come to is not known yet, so neither is whether that suits its key.
        let is_unknowable = |error: &Error| {
            rehearsal.calculates.get() && (error.refusal() == Some(Refusal::OutOfRange) || statement.verb == "set")
        };
        if let Some(error) = vet::command(book, &command).err().filter(|error| !is_unknowable(error)) {
            fields.report.error(location, error);
            return None;
        }
        // `feel` may name a label where it names an entity.
        if let Some(scope) = scope.filter(|_| statement.verb != "feel") {
            for id in rehearsal.ids.take() {
                self.entity(fields, location, &id, &scope.slots);
            }
        }
        Some(())
    }
}

/// Reads a command with nobody in particular in its roles.
struct Rehearsal<'a> {
    book: &'a Rulebook,
    checks: &'a Checks,
    fields: &'a Fields<'a>,
    location: Location,
    scope: Option<&'a Compiler<'a>>,
    ids: RefCell<Vec<String>>,
    /// The command has a formula.
    calculates: Cell<bool>,
}

impl Resolver for Rehearsal<'_> {
    fn entity(&self, word: &Word) -> Result<Entity> {
        let name = fold(&word.text()).into_owned();
        match self.scope {
            Some(scope) if !scope.is_bound(&name) && word.typed().starts_with('?') => {
                let bound = scope.slots.iter().map(String::as_str).filter(|slot| scope.is_bound(slot));
                return Err(Error::unknown("variable", &name, bound));
            }
            Some(scope) if !scope.is_bound(&name) => self.ids.borrow_mut().push(name),
            Some(scope) if scope.holds_news(&name) => {
                return Err(Error::invalid(format!("`{name}` is news, not an entity")));
            }
            _ => {}
        }
        Ok(Entity::NOBODY)
    }

    fn news(&self, word: &Word) -> Result<News> {
        let name = fold(word.typed());
        if name.starts_with('?') && self.scope.is_some_and(|scope| !scope.is_bound(&name) || !scope.holds_news(&name)) {
            return Err(Error::invalid(format!("`{name}` is not news; bind some with `as {name}`")));
        }
        if self.is_kind(&word.text()) && word.typed() != "it" {
            return Err(Error::invalid(format!(
                "`{}` is a kind; name one event by its label, or as `it`",
                word.typed()
            )));
        }
        Ok(News::whole(EventId::from(0)))
    }

    fn bound_id(&self, _: &Word) -> Option<String> {
        None
    }

    fn is_entity(&self, name: &str) -> bool {
        let name = fold(name);
        self.checks.entities.contains(&*name) || self.scope.is_some_and(|scope| scope.is_bound(&name))
    }

    fn is_kind(&self, name: &str) -> bool {
        self.book.find_kind(name).is_ok()
    }

    fn is_action(&self, name: &str) -> bool {
        self.book.actions.get(name).is_some()
    }

    fn filler(&self, story: &EventDefinition, role: &str) -> Option<Filler> {
        match story.retells {
            // The kind of what is retold is not known yet, and may well have a role of either name.
            Some(_) => ["because", "motive"].contains(&role).then_some(Filler::Entity),
            None => self.book.filler(self.book.find_kind(&story.kind).ok()?, role),
        }
    }

    fn defer(&self, statement: &Statement, line: String) -> Result<Deferred> {
        // It reports its own mistakes.
        self.checks.command(self.fields, self.location, statement, self.scope, self.book);
        Ok(Deferred { line, slots: Vec::new(), bindings: Vec::new(), it: None })
    }

    fn has_formulas(&self) -> bool {
        self.book.edition.has_formulas()
    }

    fn evaluate(&self, formula: &str) -> Result<Value> {
        self.calculates.set(true);
        if let Some(scope) = self.scope {
            let mut compiler = scope.branch();
            compiler.value(formula)?;
            self.checks.reads(self.fields, self.location, &compiler.reads, &compiler.slots, true);
        }
        Ok(Value::Number(0.0))
    }

    fn warn(&self, warning: String) {
        self.fields.report.warn(self.location, warning);
    }
}

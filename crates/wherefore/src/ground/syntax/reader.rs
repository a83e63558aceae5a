//! Reads the words and keys of one command as entities, news, numbers and definitions.

use std::time::Duration;

use super::expression::{Expression, bracketed, parse_expression};
use super::statement::{Statement, Word};
use crate::ground::command::{Command, Deferred};
use crate::ground::definitions::{
    Action, EntityDefinition, EventDefinition, PromiseDefinition, RelationDefinition, RequestDefinition, Subject,
};
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::names::{fold, shorten};
use crate::ground::time::{DAY, SECOND, parse_duration};
use crate::ground::value::Value;
use crate::ground::vetting::pick;

/// The keys of `event` and `lie`, which therefore cannot be roles.
pub(crate) const EVENT_KEYS: [&str; 7] = ["at", "seen", "unaware", "as", "ago", "scale", "pinned"];
pub(crate) const RELATION_KEYS: [&str; 8] =
    ["strength", "polarity", "origin", "regularity", "ago", "pinned", "known", "as"];

/// What fills a role of an event.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Filler {
    Entity,
    News,
}

/// Says what the words of a command stand for where it is run.
pub(crate) trait Resolver {
    fn entity(&self, word: &Word) -> Result<Entity>;
    fn news(&self, word: &Word) -> Result<News>;
    /// The id of the entity, if the word is a role or a variable.
    fn bound_id(&self, word: &Word) -> Option<String>;
    fn is_entity(&self, name: &str) -> bool;
    fn is_kind(&self, name: &str) -> bool;
    fn is_action(&self, name: &str) -> bool;
    /// What fills a role of the story's kind. `None` if it has no such role.
    fn filler(&self, story: &EventDefinition, role: &str) -> Option<Filler>;
    /// Checks a command that is to be run later, and keeps with it what its words will need.
    fn defer(&self, statement: &Statement, line: String) -> Result<Deferred>;
    /// Whether the edition takes a word in brackets for a formula.
    fn has_formulas(&self) -> bool;
    fn evaluate(&self, formula: &str) -> Result<Value>;
    /// Notes something that is allowed, and is likely to be a mistake.
    fn warn(&self, warning: String);
}

/// A statement that has the words which its usage shows.
pub(super) struct Reader<'a> {
    statement: &'a Statement,
    usage: &'static str,
    resolver: &'a dyn Resolver,
}

impl<'a> Reader<'a> {
    pub(super) fn new(statement: &'a Statement, usage: &'static str, resolver: &'a dyn Resolver) -> Result<Self> {
        let reader = Reader { statement, usage, resolver };
        statement.follow(usage).map_err(|error| {
            let rest: Vec<&str> = statement.words.iter().skip(1).map(Word::typed).collect();
            match reader.advice_on(&rest.join(" ")).filter(|_| matches!(&*statement.verb, "set" | "increase")) {
                Some(advice) => error.reworded(|message| format!("{message}; {advice}")),
                None => error,
            }
        })?;
        Ok(reader)
    }

    pub(super) fn misused(&self) -> Error {
        Error::syntax(format!("write it as: {}", self.usage))
    }

    pub(super) fn word(&self, position: usize) -> &'a Word {
        &self.statement.words[position]
    }

    pub(super) fn option(&self, key: &str) -> Option<&'a Word> {
        self.statement.option(key)
    }

    pub(super) fn text_of(&self, key: &str) -> Option<String> {
        self.option(key).map(Word::text)
    }

    pub(super) fn entity(&self, position: usize) -> Result<Entity> {
        self.resolver.entity(self.word(position))
    }

    pub(super) fn entity_of(&self, key: &str) -> Result<Option<Entity>> {
        self.option(key).map(|word| self.resolver.entity(word)).transpose()
    }

    pub(super) fn entities_of(&self, key: &str) -> Result<Vec<Entity>> {
        let Some(list) = self.option(key) else { return Ok(Vec::new()) };
        list.list()?.iter().map(|word| self.resolver.entity(word)).collect()
    }

    pub(super) fn news(&self, position: usize) -> Result<News> {
        self.resolver.news(self.word(position))
    }

    pub(super) fn news_of(&self, key: &str) -> Result<Option<News>> {
        self.option(key).map(|word| self.resolver.news(word)).transpose()
    }

    pub(super) fn subject(&self, position: usize) -> Result<Subject> {
        match self.entity(position) {
            Ok(entity) => Ok(Subject::Entity(entity)),
            Err(error) => self.news(position).map(Subject::News).map_err(|_| error),
        }
    }

    /// Reads `guard.asleep`.
    pub(super) fn field(&self, position: usize) -> Result<(Entity, String)> {
        let (owner, key) = self.word(position).field()?;
        Ok((self.resolver.entity(&owner)?, key))
    }

    pub(super) fn action(&self, position: usize) -> Result<Action> {
        self.action_in(self.word(position))
    }

    fn action_in(&self, word: &Word) -> Result<Action> {
        let (name, roles) = word.call()?;
        Ok(Action { name, roles: roles.iter().map(|word| self.resolver.entity(word)).collect::<Result<_>>()? })
    }

    fn within(&self) -> Result<Option<Duration>> {
        self.option("within").map(|word| parse_duration(&word.text())).transpose()
    }

    pub(super) fn request(&self) -> Result<RequestDefinition> {
        Ok(RequestDefinition {
            giver: self.entity(0)?,
            action: self.action(1)?,
            asker: self.entity_of("by")?.ok_or_else(|| self.misused())?,
            offer: self.option("offer").map(|word| self.action_in(word)).transpose()?,
            threat: self.news_of("threat")?,
            within: self.within()?,
            label: self.text_of("as"),
        })
    }

    pub(super) fn promise(&self) -> Result<PromiseDefinition> {
        Ok(PromiseDefinition {
            giver: self.entity(0)?,
            action: self.action(1)?,
            taker: self.entity_of("to")?.ok_or_else(|| self.misused())?,
            within: self.within()?,
            label: self.text_of("as"),
        })
    }

    /// A label wins over an action of the same name.
    fn is_action(&self, word: &Word) -> bool {
        let is_call = !word.is_quoted() && word.typed().contains('(');
        is_call || (self.resolver.is_action(&word.text()) && self.resolver.news(word).is_err())
    }

    fn role(&self, word: &Word) -> Result<Option<Entity>> {
        if word.typed() == "?" { Ok(None) } else { self.resolver.entity(word).map(Some) }
    }

    pub(super) fn learning(&self) -> Result<Command> {
        let (learner, news) = (self.entity(0)?, self.news(1)?);
        let (mut roles, mut certainty) = (Vec::new(), None);
        for (key, word) in &self.statement.options {
            if key == "certainty"
                && self.resolver.filler(&EventDefinition::version_of(news), key).is_none()
                && !self.resolver.is_entity(&word.text())
            {
                certainty = self.number_of(key)?;
            } else {
                roles.push((key.clone(), self.role(word)?));
            }
        }
        Ok(Command::Learn { learner, news, roles, certainty })
    }

    pub(super) fn deferral(&self) -> Result<Command> {
        let delay = parse_duration(&self.word(0).text())?;
        if delay.as_millis() < SECOND as u128 {
            return Err(Error::invalid("`after` needs a delay of at least 1s"));
        }
        let line = self.statement.line_after(1);
        let statement = Statement::parse(&line)?.ok_or_else(|| self.misused())?;
        if statement.verb == "after" {
            return Err(Error::syntax("`after` cannot follow `after`; add the two delays"));
        }
        Ok(Command::After(delay, self.resolver.defer(&statement, line)?))
    }

    pub(super) fn number_of(&self, key: &str) -> Result<Option<f32>> {
        self.option(key).map(|word| Ok(self.number(word, key)? as f32)).transpose()
    }

    fn formula(&self, word: &Word) -> Option<Result<Value>> {
        word.formula().filter(|_| self.resolver.has_formulas()).map(|formula| self.resolver.evaluate(formula))
    }

    pub(super) fn number(&self, word: &Word, what: &str) -> Result<f64> {
        match self.formula(word).transpose()? {
            Some(Value::Number(number)) => Ok(number),
            Some(Value::Flag(flag)) => Ok(f64::from(u8::from(flag))),
            Some(other) => {
                Err(Error::invalid(format!("{what} must be a number, but {} is `{other}`", shorten(word.typed()))))
            }
            None => word.number(what).map_err(|error| match self.advice_on(word.typed()) {
                Some(advice) => error.reworded(|message| format!("{message}; {advice}")),
                None => error,
            }),
        }
    }

    pub(super) fn value(&self, key: &str, word: &Word) -> Result<Value> {
        if let Some(id) = self.resolver.bound_id(word) {
            return Ok(Value::Text(id));
        }
        if let Some(value) = self.formula(word) {
            return value;
        }
        // Names stay as typed, even "007" or "Nan".
        let value =
            if matches!(&*fold(key), "name" | "at" | "class") { Value::Text(word.text()) } else { word.value() };
        if matches!(value, Value::Text(_))
            && !word.is_quoted()
            && let Some(advice) = self.advice_on(word.typed())
        {
            self.resolver.warn(format!("`{}` is stored as text; {advice}", shorten(word.typed())));
        }
        Ok(value)
    }

    /// How to write `typed` as the formula that it looks like. `None` if it looks like none.
    fn advice_on(&self, typed: &str) -> Option<String> {
        if !typed.contains(['.', '(']) || !self.calculates(&parse_expression(typed).ok()?, typed.starts_with('(')) {
            return None;
        }
        let edition = if self.resolver.has_formulas() { "" } else { "set `edition = 2` under [world] and " };
        Some(format!("for a formula, {edition}write {}", shorten(&bracketed(typed))))
    }

    /// `half-elf` and `example.com` can be read as formulas too, so it takes a known entity or brackets to look like one.
    fn calculates(&self, expression: &Expression, in_brackets: bool) -> bool {
        let names_entity = |expression: &Expression| matches!(expression, Expression::Word(name) | Expression::Variable(name) if self.resolver.is_entity(name));
        match expression {
            Expression::Field(owner, _) => names_entity(owner),
            Expression::Call(_, arguments) => {
                arguments.iter().any(|(_, argument)| names_entity(argument) || self.calculates(argument, false))
            }
            Expression::Calculate(left, _, right) | Expression::Compare(left, _, right) => {
                in_brackets || self.calculates(left, false) || self.calculates(right, false)
            }
            _ => false,
        }
    }

    pub(super) fn entity_definition(&self) -> Result<EntityDefinition> {
        let (sort, id) = (self.word(0), self.word(1));
        if !id.is_quoted() && super::quote(id.typed()) != id.typed() {
            let id = shorten(id.typed());
            return Err(Error::syntax(format!("an id is letters, digits and `_`; put `{id}` in double quotes")));
        }
        let mut definition = EntityDefinition::new(pick("the sort", &sort.text(), &Sort::NAMES)?, &id.text());
        for (key, word) in &self.statement.options {
            definition = if key == "handle" {
                let unreadable = |_| Error::syntax("`handle` must be a whole number that fits in 64 bits");
                definition.handle(word.text().parse().map_err(unreadable)?)
            } else {
                definition.attribute(key, self.value(key, word)?)
            };
        }
        Ok(definition)
    }

    pub(super) fn relation(&self) -> Result<RelationDefinition> {
        let mut definition = RelationDefinition::new(self.entity(0)?, &self.word(1).text(), self.entity(2)?);
        for (key, word) in &self.statement.options {
            definition = match key.as_str() {
                "strength" => definition.strength(self.number(word, key)? as f32),
                "polarity" => definition.polarity(self.number(word, key)? as f32),
                "origin" => definition.origin(&word.text()),
                "regularity" if word.formula().is_some() => definition.regularity(self.number(word, key)? as f32),
                "regularity" => definition.regularity(regularity(word)?),
                "ago" => definition.ago(parse_duration(&word.text())?),
                "pinned" => definition.pinned(word.flag(key)?),
                "known" => definition.known(&self.entities_of(key)?),
                "as" => definition.label(&word.text()),
                _ => definition.attribute(key, self.value(key, word)?),
            };
        }
        Ok(definition)
    }

    /// What a lie is about: news that it retells, or else a kind of event.
    pub(super) fn story(&self, position: usize) -> Result<EventDefinition> {
        let name = self.word(position).text();
        match self.news(position) {
            Ok(news) => Ok(EventDefinition::version_of(news)),
            Err(_) if self.resolver.is_kind(&name) => Ok(EventDefinition::new(&name)),
            Err(error) => Err(error.reworded(|message| format!("no such kind of event, and {message}"))),
        }
    }

    pub(super) fn event(&self, mut definition: EventDefinition) -> Result<EventDefinition> {
        for (key, word) in &self.statement.options {
            let in_key = |error: Error| error.reworded(|message| format!("in `{}=`: {message}", shorten(key)));
            definition = match key.as_str() {
                "at" => definition.at(self.resolver.entity(word)?),
                "seen" => definition.seen(&self.entities_of(key)?),
                "unaware" => definition.unaware(&self.entities_of(key)?),
                "as" => definition.label(&word.text()),
                "ago" => definition.ago(parse_duration(&word.text())?),
                "scale" => definition.scale(self.number(word, key)? as f32),
                "pinned" => definition.pinned(word.flag(key)?),
                _ => match self.resolver.filler(&definition, key) {
                    Some(Filler::News) if word.typed() == "?" => definition,
                    Some(Filler::News) if self.is_action(word) => {
                        definition.action_role(key, &self.action_in(word).map_err(in_key)?)
                    }
                    Some(Filler::News) => definition.news_role(key, self.resolver.news(word).map_err(in_key)?),
                    // A role of that name wins, since content could have one before the key did.
                    None if key == "because" => definition.because(self.resolver.news(word).map_err(in_key)?),
                    None if key == "motive" => definition.motive(&word.text()),
                    _ => definition.role(key, self.role(word).map_err(in_key)?),
                },
            };
        }
        Ok(definition)
    }
}

/// The share of days with contact, from a number, a word, or the time between meetings.
fn regularity(word: &Word) -> Result<f32> {
    const WORDS: [(&str, f32); 7] = [
        ("hourly", 1.0),
        ("daily", 1.0),
        ("weekly", 1.0 / 7.0),
        ("monthly", 1.0 / 30.0),
        ("yearly", 1.0 / 365.0),
        ("rarely", 1.0 / 365.0),
        ("never", 0.0),
    ];
    if let Ok(number) = word.number("") {
        return Ok(number as f32);
    }
    if let Ok(gap) = parse_duration(&word.text()) {
        return Ok((DAY as f32 / gap.as_millis().max(1) as f32).min(1.0));
    }
    pick("regularity, unless it is a number from 0 to 1 or a duration,", &word.text(), &WORDS)
}

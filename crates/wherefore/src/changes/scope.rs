//! What the words of a command stand for where it is run: roles and variables first, then ids and labels.

use std::cell::RefCell;

use super::update::Update;
use crate::content::compile::Compiler;
use crate::content::condition::bind;
use crate::content::vet;
use crate::ground::command::{Command, Deferred};
use crate::ground::definitions::EventDefinition;
use crate::ground::error::{Error, ErrorKind, Refusal, Result};
use crate::ground::ids::{Entity, News};
use crate::ground::names::{fold, shorten};
use crate::ground::syntax::reader::Filler;
use crate::ground::syntax::{Statement, Word};
use crate::ground::value::Value;
use crate::reads::game::Operand;
use crate::syntax::commands::interpret;
use crate::syntax::reader::Resolver;

/// What a rule or an action gives its commands. A console gives nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Given<'a> {
    /// The names of roles and variables, `me` first.
    pub(crate) slots: &'a [String],
    pub(crate) bindings: &'a [Entity],
    /// What `it` names: the news that set the rule off.
    pub(crate) it: Option<News>,
    /// What `that` names: the last news that an earlier command in the list has made.
    pub(crate) that: Option<News>,
}

/// The command that a statement stands for, with warnings of what looks like a mistake in it.
pub(crate) fn read(update: &Update<'_>, statement: &Statement, given: Given<'_>) -> (Result<Command>, Vec<String>) {
    let scope = Scope { update, given, warnings: RefCell::default() };
    (interpret(statement, &scope), scope.warnings.take())
}

struct Scope<'a> {
    update: &'a Update<'a>,
    given: Given<'a>,
    warnings: RefCell<Vec<String>>,
}

impl Scope<'_> {
    fn bound(&self, name: &str) -> Option<Entity> {
        let name = fold(name);
        self.given.slots.iter().zip(self.given.bindings).find(|(slot, _)| **slot == name).map(|(_, entity)| *entity)
    }
}

impl Resolver for Scope<'_> {
    fn entity(&self, word: &Word) -> Result<Entity> {
        match self.bound(word.typed()) {
            Some(news) if news.as_event().is_some() => {
                Err(Error::invalid(format!("`{}` is news, not an entity", word.typed())))
            }
            Some(entity) => {
                entity.known().ok_or_else(|| Error::invalid(format!("`{}` stands for nobody here", word.typed())))
            }
            None => self.update.state.cast().find(&word.text()),
        }
    }

    fn news(&self, word: &Word) -> Result<News> {
        if let Some(event) = self.bound(word.typed()).and_then(Entity::as_event) {
            // As `it` does, a variable names the version that its character believes.
            let belief = self.given.bindings.first().and_then(|me| self.update.state.known(*me).belief(event));
            return Ok(belief.map_or(News::whole(event), |held| held.news()));
        }
        let mut given = [("it", self.given.it), ("that", self.given.that)].into_iter();
        let named = given.find(|(name, _)| word.typed().eq_ignore_ascii_case(name)).and_then(|(_, news)| news);
        named.map_or_else(|| self.update.state.events().find(&word.text()), Ok)
    }

    fn bound_id(&self, word: &Word) -> Option<String> {
        let filler = self.bound(word.typed())?.known()?;
        Some(
            filler.as_event().map_or_else(|| self.update.id(filler).to_owned(), |event| format!("@{}", event.number())),
        )
    }

    fn is_entity(&self, name: &str) -> bool {
        self.bound(name).is_some() || self.update.state.cast().get(name).is_some()
    }

    fn is_kind(&self, name: &str) -> bool {
        self.update.book.find_kind(name).is_ok()
    }

    fn is_action(&self, name: &str) -> bool {
        self.update.book.actions.get(name).is_some()
    }

    fn filler(&self, story: &EventDefinition, role: &str) -> Option<Filler> {
        let (book, events) = (self.update.book, self.update.state.events());
        let retold =
            story.retells.and_then(|news| Some(events.vet(news).ok()?.version(news.version.unwrap_or(0)).kind));
        book.filler(retold.or_else(|| book.find_kind(&story.kind).ok())?, role)
    }

    fn defer(&self, statement: &Statement, line: String) -> Result<Deferred> {
        // Its news may be yet to come, and a formula in it may have no value until then.
        let has_formula = statement
            .words
            .iter()
            .chain(statement.options.iter().map(|(_, word)| word))
            .any(|word| word.formula().is_some());
        let is_early = |error: &Error| {
            error.refusal() == Some(Refusal::NoSuchNews) || (has_formula && error.kind() == ErrorKind::Invalid)
        };
        match interpret(statement, self).and_then(|command| vet::command(self.update.book, &command)) {
            Err(error) if !is_early(&error) => return Err(error),
            _ => {}
        }
        let Given { slots, bindings, it, that } = self.given;
        // A command that waits keeps one piece of news.
        let mut words = statement.words.iter().chain(statement.options.iter().map(|(_, word)| word));
        let it = that.filter(|_| words.any(|word| word.typed().eq_ignore_ascii_case("that"))).or(it);
        Ok(Deferred { line, slots: slots.to_vec(), bindings: bindings.iter().copied().take(slots.len()).collect(), it })
    }

    fn has_formulas(&self) -> bool {
        self.update.book.edition.has_formulas()
    }

    /// A rule works it out from what its character knows, and a console from everything.
    fn evaluate(&self, source: &str) -> Result<Value> {
        let (update, Given { slots, bindings, .. }) = (self.update, self.given);
        let (me, defined) = (bindings.first().copied(), update.game.names());
        let news_slots = bindings
            .iter()
            .enumerate()
            .fold(0, |bits, (slot, filler)| bits | u32::from(filler.as_event().is_some()) << slot);
        let mut compiler =
            Compiler::new(update.book, slots.get(1..).unwrap_or_default(), &defined).with_news(news_slots);
        let formula = compiler.value(source)?;
        if me.is_none() {
            if compiler.reads.slots & 1 != 0 {
                return Err(Error::invalid("the formula says `me`, which stands for nobody here"));
            }
            for id in compiler.reads.entities.iter().filter(|id| update.state.events().labelled(id).is_none()) {
                update.state.cast().find(id)?;
            }
        }
        let solver = update.solver(me);
        let value = solver.value(&formula, &bind(me.unwrap_or(Entity::NOBODY), bindings.get(1..).unwrap_or_default()));
        match solver.finish(value)? {
            Operand::Unset => Ok(Value::Number(0.0)),
            Operand::Flag(flag) => Ok(Value::Flag(flag)),
            Operand::Number(number) => Ok(Value::Number(number)),
            Operand::Text(text) => Ok(Value::Text(text.to_owned())),
            Operand::Entity(entity) => Ok(Value::Text(update.id(entity).to_owned())),
            Operand::Unknown => Err(Error::invalid(format!(
                "`{}` has no value: it divides by zero, or uses text or something that cannot be known",
                shorten(source)
            ))),
        }
    }

    fn warn(&self, warning: String) {
        self.warnings.borrow_mut().push(warning);
    }
}

//! What the words of a command stand for where it is run: roles and variables first, then ids and labels.

use std::cell::RefCell;

use super::update::Update;
use crate::content::compile::Compiler;
use crate::content::condition::bind;
use crate::ground::command::Command;
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News};
use crate::ground::names::{fold, shorten};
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
            Some(entity) => {
                entity.known().ok_or_else(|| Error::invalid(format!("`{}` stands for nobody here", word.typed())))
            }
            None => self.update.state.cast().find(&word.text()),
        }
    }

    fn news(&self, word: &Word) -> Result<News> {
        match self.given.it {
            Some(it) if word.typed().eq_ignore_ascii_case("it") => Ok(it),
            _ => self.update.state.events().find(&word.text()),
        }
    }

    fn bound_id(&self, word: &Word) -> Option<String> {
        Some(self.update.id(self.bound(word.typed())?.known()?).to_owned())
    }

    fn is_entity(&self, name: &str) -> bool {
        self.bound(name).is_some() || self.update.state.cast().get(name).is_some()
    }

    fn is_kind(&self, name: &str) -> bool {
        self.update.book.find_kind(name).is_ok()
    }

    fn has_formulas(&self) -> bool {
        self.update.book.edition.has_formulas()
    }

    /// A rule works it out from what its character knows, and a console from everything.
    fn evaluate(&self, source: &str) -> Result<Value> {
        let (update, Given { slots, bindings, .. }) = (self.update, self.given);
        let (me, defined) = (bindings.first().copied(), update.game.names());
        let mut compiler = Compiler::new(update.book, slots.get(1..).unwrap_or_default(), &defined);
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

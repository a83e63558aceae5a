//! Conditions: compiled once, tested often.

use crate::ground::names::suggest;
use std::borrow::Cow;
use std::sync::Arc;

use super::World;
use crate::content::compile::Compiler;
use crate::content::condition::{Query, bind};
use crate::ground::definitions::Subject;
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News};
use crate::ground::names::{fold, is_id_letter};
use crate::reads::game::{Operand, Roster};

/// A condition from [`World::compile`]. After the content changes it still works, but is compiled again on each use.
#[derive(Clone, Debug)]
pub struct Condition {
    source: String,
    query: Query,
    stamp: u64,
}

/// A value from [`World::formula`], such as a price. It outlasts a change of content as a [`Condition`] does.
#[derive(Clone, Debug)]
pub struct Formula(Condition);

/// One match: each variable without its `?`, and who fills it. A variable in an `or` that did not hold is left out.
pub type Row = Vec<(String, Entity)>;

/// Leaves out the variables that hold news.
pub(super) fn entities_in(mut row: Row) -> Row {
    row.retain(|(_, filler)| filler.as_event().is_none());
    row
}

impl World {
    /// Compiles a condition. It may name entities and labels that do not exist yet; see [`World::verify`].
    ///
    /// # Errors
    /// It cannot be read, or names a predicate, kind or dimension that is unknown.
    pub fn compile(&self, source: &str) -> Result<Condition> {
        let query = Compiler::new(&self.book, &["other".to_owned()], &self.game.names()).query(source)?;
        Ok(Condition { source: source.to_owned(), query, stamp: self.book.stamp })
    }

    /// Compiles a value in the language of conditions, such as `10 - 5 * opinion(me, other)`.
    ///
    /// # Errors
    /// As for [`World::compile`], or it has a variable that nothing binds.
    pub fn formula(&self, source: &str) -> Result<Formula> {
        let query = Compiler::new(&self.book, &["other".to_owned()], &self.game.names()).valued(source)?;
        Ok(Formula(Condition { source: source.to_owned(), query, stamp: self.book.stamp }))
    }

    /// A formula's value, seen as [`World::holds`] sees. `None` if it is no number, or `me` cannot know it.
    ///
    /// # Errors
    /// As for [`World::holds`].
    pub fn evaluate(&self, formula: &Formula, me: Option<Entity>, other: Option<Entity>) -> Result<Option<f64>> {
        let query = self.prepare(&formula.0, me, other, |source| Ok(self.formula(source)?.0))?;
        let (solver, bindings) = (self.solver(me), bind(me.unwrap_or(Entity::NOBODY), other.as_slice()));
        let value = query.order.as_ref().and_then(|(formula, _)| solver.value(formula, &bindings).number());
        solver.finish(value)
    }

    /// Checks that every id and label in a condition exists now.
    ///
    /// # Errors
    /// One does not. The message suggests the closest.
    pub fn verify(&self, condition: &Condition) -> Result<()> {
        let reads = &condition.query.reads;
        let mut ids = reads.entities.iter().filter(|id| self.state.events().labelled(id).is_none());
        ids.try_for_each(|id| self.entity(id).map(drop))?;
        reads.labels.iter().try_for_each(|label| self.news(label).map(drop))
    }

    /// As [`World::verify`], for a formula.
    pub fn verify_formula(&self, formula: &Formula) -> Result<()> {
        self.verify(&formula.0)
    }

    /// Whether it holds: from what `me` may know, or with `None`, all-seeing. It allocates nothing, unless it uses
    /// `count`, `hops` or text outside ASCII.
    ///
    /// # Errors
    /// It says `me` or `other` and nobody is given, or it gave up at [`limits::QUERY_WORK`](crate::limits::QUERY_WORK).
    pub fn holds(&self, condition: &Condition, me: Option<Entity>, other: Option<Entity>) -> Result<bool> {
        let query = self.prepare(condition, me, other, |source| self.compile(source))?;
        let solver = self.solver(me);
        let holds = solver.holds(&query.test, &bind(me.unwrap_or(Entity::NOBODY), other.as_slice()));
        solver.finish(holds)
    }

    /// The distinct matches, in the condition's order and then in order of creation. Variables that hold news are left out.
    ///
    /// # Errors
    /// As for [`World::holds`], or there are more than [`limits::QUERY_ROWS`](crate::limits::QUERY_ROWS).
    pub fn find(&self, condition: &Condition, me: Option<Entity>, other: Option<Entity>) -> Result<Vec<Row>> {
        let query = self.prepare(condition, me, other, |source| self.compile(source))?;
        let rows = self.solver(me).rows(&query, &bind(me.unwrap_or(Entity::NOBODY), other.as_slice()))?;
        Ok(rows.iter().map(|row| entities_in(query.variables(row))).collect())
    }

    /// As [`World::find`], with the variables that `as ?e` has bound to news too.
    pub fn matches(
        &self,
        condition: &Condition,
        me: Option<Entity>,
        other: Option<Entity>,
    ) -> Result<Vec<Vec<(String, Subject)>>> {
        let query = self.prepare(condition, me, other, |source| self.compile(source))?;
        let rows = self.solver(me).rows(&query, &bind(me.unwrap_or(Entity::NOBODY), other.as_slice()))?;
        let subject = |(name, filler): (String, Entity)| {
            (name, filler.as_event().map_or(filler.into(), |event| News::whole(event).into()))
        };
        Ok(rows.iter().map(|row| query.variables(row).into_iter().map(subject).collect()).collect())
    }

    /// Lets conditions call the game's own code, as `distance(me, ?x) < 5` or `carries(me, key)`. 0 is false.
    ///
    /// Content that uses it declares it as `[predicate.NAME]`. For one result each run, it must be a function of its
    /// arguments and of the game's state alone. Saves do not hold it.
    ///
    /// # Errors
    /// The name is no id, or already has a meaning in conditions.
    pub fn define(
        &mut self,
        name: &str,
        function: impl Fn(&[Operand<'_>]) -> f64 + Send + Sync + 'static,
    ) -> Result<()> {
        self.define_with(name, move |arguments, _| function(arguments))
    }

    /// As [`World::define`], for a function that needs the ids or the game's own handles of the entities that it gets.
    pub fn define_with(
        &mut self,
        name: &str,
        function: impl Fn(&[Operand<'_>], Roster<'_>) -> f64 + Send + Sync + 'static,
    ) -> Result<()> {
        let name = fold(name);
        if name.is_empty() || !name.chars().all(is_id_letter) {
            return Err(Error::invalid(format!("`{name}` must be letters, digits and `_`")));
        }
        if crate::content::compile::is_built_in(&name) || self.book.relations.get(&name).is_some() {
            return Err(Error::invalid(format!("`{name}` already has a meaning in conditions")));
        }
        if let Some(near) = suggest(&name, self.book.predicates.names()).filter(|near| *near != name) {
            self.outbox.warn(format!("no content declares the predicate `{name}`; did you mean `{near}`?"));
        }
        self.game.0.insert(name.into_owned(), Arc::new(function));
        Ok(())
    }

    fn prepare<'c>(
        &self,
        condition: &'c Condition,
        me: Option<Entity>,
        other: Option<Entity>,
        compile: impl FnOnce(&str) -> Result<Condition>,
    ) -> Result<Cow<'c, Query>> {
        for (slot, (name, given)) in [("me", me), ("other", other)].into_iter().enumerate() {
            if self.vet_viewer(given)?.is_none() && condition.query.reads.slots & 1 << slot != 0 {
                return Err(Error::invalid(format!("the condition says `{name}`, but nobody is given for it")));
            }
        }
        if condition.stamp == self.book.stamp {
            return Ok(Cow::Borrowed(&condition.query));
        }
        Ok(Cow::Owned(compile(&condition.source)?.query))
    }
}

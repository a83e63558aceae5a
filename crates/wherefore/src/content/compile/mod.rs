//! Gives the names in a condition their meaning, and orders its parts so that indexes do the work.

mod news;
mod values;

use super::condition::{Formula, Pattern, Query, Reads, SLOTS, Term, Test};
use super::rulebook::Rulebook;
use crate::ground::error::{Error, Result};
use crate::ground::ids::Sort;
use crate::ground::limits;
use crate::ground::names::fold;
use crate::ground::numbers::RelationId;
use crate::ground::syntax::expression::{Comparison, Expression, parse_expression, parse_search};
use crate::ground::value::Value;

const TESTS: [&str; 10] =
    ["knows", "told_by", "disbelieves", "within", "character", "group", "object", "place", "is", "retired"];
const VALUES: [&str; 12] = [
    "opinion",
    "care",
    "hops",
    "feels",
    "recalls",
    "recalls_max",
    "mood",
    "certainty",
    "strength",
    "polarity",
    "relation",
    "count",
];

/// Names that content's own relations and predicates win over.
const LATER_TESTS: [&str; 3] = ["thinks_knows", "promised", "happened"];
const LATER_VALUES: [&str; 9] =
    ["drive", "judgement", "age", "before", "led_to", "chance", "sum", "mean", "reputation"];

/// Whether the first release gave `name` a meaning in conditions. A name added since must never be listed here: it is
/// looked up only after content's own, so that a world which already uses it keeps working.
pub(crate) fn is_built_in(name: &str) -> bool {
    TESTS.contains(&name) || VALUES.contains(&name) || matches!(name, "and" | "or" | "not")
}

type Arguments = [(Option<String>, Expression)];

pub(crate) struct Compiler<'a> {
    book: &'a Rulebook,
    /// Names of values that the game has defined without declaring them in content.
    defined: &'a [&'a str],
    pub(crate) slots: Vec<String>,
    pub(crate) reads: Reads,
    /// How many slots are filled before the condition is solved.
    given: usize,
    /// One bit for each slot that is bound by this point in the condition.
    bound: u32,
    /// One bit for each slot that has been mentioned since this was last cleared.
    mentioned: u32,
    /// One bit for each slot that holds news.
    news_slots: u32,
    fills_gap: bool,
}

impl<'a> Compiler<'a> {
    /// `roles` are bound beforehand, after `me`.
    pub(crate) fn new(book: &'a Rulebook, roles: &[String], defined: &'a [&'a str]) -> Compiler<'a> {
        let slots: Vec<String> = std::iter::once("me".to_owned()).chain(roles.iter().cloned()).collect();
        let bound = (1 << slots.len().min(SLOTS)) - 1;
        let given = slots.len();
        Compiler {
            book,
            defined,
            slots,
            reads: Reads::default(),
            given,
            bound,
            mentioned: 0,
            news_slots: 0,
            fills_gap: false,
        }
    }

    /// A bare `?` is then a variable, whose filler is what is asked for.
    pub(crate) fn filling_gap(self) -> Compiler<'a> {
        Compiler { fills_gap: true, ..self }
    }

    /// Says which of the roles given beforehand hold news, with one bit for each slot.
    pub(crate) fn with_news(self, news_slots: u32) -> Compiler<'a> {
        Compiler { news_slots, ..self }
    }

    /// A compiler for something else that can use this one's roles and variables.
    pub(super) fn branch(&self) -> Compiler<'a> {
        Compiler { slots: self.slots.clone(), reads: Reads::default(), mentioned: 0, ..*self }
    }

    pub(crate) fn query(&mut self, source: &str) -> Result<Query> {
        let search = parse_search(source)?;
        let test = self.test(&search.condition)?;
        let is_output = |slot: &u8| self.bound & 1 << slot != 0 && self.slots[usize::from(*slot)].starts_with('?');
        let outputs = (0..self.slots.len() as u8).filter(is_output).collect();
        let order =
            search.order.map(|(value, descending)| Ok((self.bound_formula(&value)?, descending))).transpose()?;
        Ok(Query { test, order, limit: search.limit, slots: self.slots.clone(), outputs, reads: self.reads.clone() })
    }

    /// A value to be weighed. A condition counts as 1 or 0.
    pub(crate) fn value(&mut self, source: &str) -> Result<Formula> {
        let expression = parse_expression(source)?;
        if self.is_test(&expression) { self.formula(&expression) } else { self.bound_formula(&expression) }
    }

    /// A query that always holds, with the value as its order.
    pub(crate) fn valued(&mut self, source: &str) -> Result<Query> {
        let order = Some((self.value(source)?, false));
        Ok(Query {
            test: Test::All(Vec::new()),
            order,
            limit: None,
            slots: self.slots.clone(),
            outputs: Vec::new(),
            reads: self.reads.clone(),
        })
    }

    pub(crate) fn trigger(&mut self, source: &str) -> Result<Pattern> {
        let (news, variable) = match parse_expression(source)? {
            Expression::As(news, variable) => (*news, Some(variable)),
            news => (news, None),
        };
        let pattern = match news {
            Expression::Call(name, arguments) => self.pattern(&name, &arguments, variable.as_deref()),
            Expression::Word(name) => self.pattern(&name, &[], variable.as_deref()),
            _ => Err(Error::syntax("`on` must be an event such as betray(actor=?x, target=me)")),
        };
        self.bound |= self.mentioned;
        pattern
    }

    /// A term that is filled before the condition is solved.
    pub(super) fn given(&mut self, expression: &Expression) -> Result<Term> {
        let term = self.term(expression)?;
        self.reads.specificity += u32::from(!matches!(expression, Expression::Variable(_)));
        self.bound |= self.mentioned;
        Ok(term)
    }

    pub(crate) fn is_bound(&self, name: &str) -> bool {
        self.slots.iter().position(|slot| slot == name).is_some_and(|slot| self.bound & 1 << slot != 0)
    }

    pub(crate) fn holds_news(&self, name: &str) -> bool {
        self.slots.iter().position(|slot| slot == name).is_some_and(|slot| self.news_slots & 1 << slot != 0)
    }

    /// Whether the name is one of the game's own values.
    fn is_games(&self, name: &str) -> bool {
        self.book.predicates.get(name).is_some() || self.defined.contains(&name)
    }

    /// The slots to try every entity in. News is never searched for in that way.
    fn open(&self) -> Result<Vec<u8>> {
        let free = self.free();
        match free.iter().find(|slot| self.news_slots & 1 << **slot != 0).map(|slot| &self.slots[usize::from(*slot)]) {
            Some(name) => {
                Err(Error::syntax(format!("nothing says what news `{name}` is; add knows(me, EVENT(…) as {name})")))
            }
            None => Ok(free),
        }
    }

    fn bound_formula(&mut self, expression: &Expression) -> Result<Formula> {
        self.mentioned = 0;
        let formula = self.formula(expression)?;
        match self.free().first() {
            Some(slot) => Err(Error::syntax(format!("nothing says who `{}` is", self.slots[usize::from(*slot)]))),
            None => Ok(formula),
        }
    }

    fn free(&self) -> Vec<u8> {
        (0..self.slots.len() as u8).filter(|slot| self.mentioned & !self.bound & 1 << slot != 0).collect()
    }

    fn is_test(&self, expression: &Expression) -> bool {
        match expression {
            Expression::Call(name, _) => {
                TESTS.contains(&name.as_str())
                    || self.book.relations.get(name).is_some()
                    || (LATER_TESTS.contains(&name.as_str()) && !self.is_games(name))
            }
            Expression::Not(_) | Expression::All(_) | Expression::Any(_) | Expression::Compare(..) => true,
            _ => false,
        }
    }

    fn test(&mut self, expression: &Expression) -> Result<Test> {
        self.mentioned = 0;
        let test = match expression {
            Expression::All(parts) => return self.conjunction(parts),
            Expression::Any(parts) => {
                let (before, mut after) = (self.bound, self.bound);
                let mut tests = Vec::new();
                for part in parts {
                    tests.push(self.test(part)?);
                    after |= std::mem::replace(&mut self.bound, before);
                }
                self.bound = after;
                return Ok(Test::Any(tests));
            }
            Expression::Not(inner) => return Ok(Test::Not(Box::new(self.enclosed(inner)?))),
            Expression::Compare(left, comparison, right) => {
                let equality = matches!(comparison, Comparison::Equal | Comparison::Unequal);
                let (left, right) = (self.side(left, right, equality)?, self.side(right, left, equality)?);
                Test::Compare { left, comparison: *comparison, right, free: self.open()? }
            }
            Expression::Call(name, arguments) if self.is_test(expression) => self.predicate(name, arguments)?,
            _ => match self.formula(expression)? {
                Formula::Entity(_) | Formula::News(_) | Formula::Constant(Value::Text(_)) => {
                    return Err(Error::syntax("a name alone is not a condition; try one such as guard.asleep"));
                }
                formula => Test::Holds { formula, free: self.open()? },
            },
        };
        self.reads.specificity += 1;
        self.bound |= self.mentioned;
        Ok(test)
    }

    /// A test whose new variables stay inside it.
    fn enclosed(&mut self, expression: &Expression) -> Result<Test> {
        let (bound, mentioned) = (self.bound, self.mentioned);
        let test = self.test(expression);
        (self.bound, self.mentioned) = (bound, mentioned);
        test
    }

    /// Takes the cheapest part next: checks first, then lookups from something known, then scans.
    fn conjunction(&mut self, parts: &[Expression]) -> Result<Test> {
        let mut left: Vec<&Expression> = parts.iter().collect();
        let mut tests = Vec::new();
        while let Some(next) = (0..left.len()).min_by_key(|part| self.cost(left[*part])) {
            tests.push(self.test(left.remove(next))?);
        }
        Ok(Test::All(tests))
    }

    fn cost(&self, part: &Expression) -> u8 {
        match part {
            _ if !self.has_unbound(part) => 0,
            Expression::Call(_, arguments) if self.is_test(part) => {
                let anchors = |argument: &Expression| {
                    !self.has_unbound(argument) && !matches!(argument, Expression::Variable(name) if name == "?")
                };
                if arguments.len() > 1 && arguments.iter().any(|(_, argument)| anchors(argument)) { 1 } else { 3 }
            }
            Expression::Any(inner) => inner.iter().map(|part| self.cost(part)).max().unwrap_or(0).max(2),
            Expression::All(inner) => inner.iter().map(|part| self.cost(part)).max().unwrap_or(0).clamp(2, 4),
            Expression::Not(_) => 5,
            _ => 4,
        }
    }

    fn has_unbound(&self, expression: &Expression) -> bool {
        match expression {
            Expression::Word(_) | Expression::Quoted(_) => false,
            Expression::Variable(name) => name != "?" && !self.is_bound(name),
            Expression::Field(inner, _) | Expression::Not(inner) => self.has_unbound(inner),
            Expression::As(news, name) => self.has_unbound(news) || !self.is_bound(name),
            Expression::Call(_, arguments) => arguments.iter().any(|(_, argument)| self.has_unbound(argument)),
            Expression::All(parts) | Expression::Any(parts) => parts.iter().any(|part| self.has_unbound(part)),
            Expression::Compare(left, _, right)
            | Expression::Calculate(left, _, right)
            | Expression::For(left, right) => self.has_unbound(left) || self.has_unbound(right),
        }
    }

    /// In `me.job == cook`, `cook` may be text rather than an id, so it is not looked up.
    fn side(&mut self, side: &Expression, other: &Expression, equality: bool) -> Result<Formula> {
        if matches!(other, Expression::Variable(name) if equality && self.holds_news(name)) {
            return self.one_news(side).map(Formula::News);
        }
        let mentioned = self.reads.entities.len();
        let formula = self.formula(side)?;
        match formula {
            Formula::Entity(Term::Named(name))
                if equality && matches!(other, Expression::Field(..) | Expression::Call(..)) =>
            {
                self.reads.entities.truncate(mentioned);
                Ok(Formula::Constant(Value::Text(name)))
            }
            Formula::Entity(Term::Named(name)) if !equality => {
                Err(Error::syntax(format!("`{name}` is not a number, so it cannot be greater or less")))
            }
            formula => Ok(formula),
        }
    }

    fn predicate(&mut self, name: &str, arguments: &Arguments) -> Result<Test> {
        if let Some((_, sort)) = Sort::NAMES.iter().find(|(known, _)| *known == name) {
            let [entity] = positional(name, arguments, ["ID"])?;
            self.reads.cast = true;
            return Ok(Test::IsSort(*sort, self.term(entity)?));
        }
        Ok(match name {
            "knows" | "disbelieves" => {
                let [knower, news] = positional(name, arguments, ["A", "LABEL or EVENT(…)"])?;
                let (knower, news) = (self.mind(knower)?, self.news(news)?);
                if name == "knows" {
                    Test::Knows { knower, news, teller: None }
                } else {
                    Test::Disbelieves { knower, news }
                }
            }
            "told_by" => {
                let [knower, news, teller] = positional(name, arguments, ["A", "LABEL or EVENT(…)", "TELLER"])?;
                Test::Knows { knower: self.mind(knower)?, news: self.news(news)?, teller: Some(self.term(teller)?) }
            }
            "thinks_knows" if self.book.relations.get(name).is_none() => {
                let [thinker, other, news] = positional(name, arguments, ["A", "B", "LABEL or EVENT(…)"])?;
                Test::ThinksKnows { thinker: self.mind(thinker)?, other: self.term(other)?, news: self.news(news)? }
            }
            "promised" if self.book.relations.get(name).is_none() => {
                let [giver, taker, action] = positional(name, arguments, ["A", "B", "ACTION"])?;
                self.book.dealing_kinds()?;
                Test::Promised { giver: self.term(giver)?, taker: self.term(taker)?, action: self.any_action(action)? }
            }
            "happened" if self.book.relations.get(name).is_none() => {
                let [news] = positional(name, arguments, ["LABEL or EVENT(…)"])?;
                self.book.vet_life("`happened`")?;
                self.reads.truth = true;
                Test::Happened(self.news(news)?)
            }
            "is" => {
                let [entity, class] = positional(name, arguments, ["ID", "CLASS"])?;
                let entity = self.term(entity)?;
                self.read_attribute(&entity, "class");
                Test::IsClass(self.book.classes.find(word(class)?)?, entity)
            }
            "retired" => {
                let [entity] = positional(name, arguments, ["ID"])?;
                let entity = self.term(entity)?;
                self.read_attribute(&entity, "retired");
                Test::Retired(entity)
            }
            _ => {
                let [from, to] = positional(name, arguments, ["A", "B"])?;
                let (from, to) = (self.term(from)?, self.term(to)?);
                let kind = self.book.relations.get(name);
                self.read_relation(&from, kind, &to);
                match kind {
                    Some(kind) => Test::Related { kind, from, to },
                    None => Test::Within { member: from, group: to },
                }
            }
        })
    }

    fn is_far(&self, term: &Term) -> bool {
        match term {
            Term::Slot(slot) => usize::from(*slot) >= self.given,
            Term::Named(_) => false,
            Term::Anyone => true,
        }
    }

    /// With no `kind`, it is a chain of any relations that lies between the two.
    fn read_relation(&mut self, from: &Term, kind: Option<RelationId>, to: &Term) {
        if kind.is_none() || (*from != Term::Slot(0) && *to != Term::Slot(0)) {
            self.reads.others_relations.push(kind);
        }
        self.reads.far_relations |= kind.is_none() || (self.is_far(from) && self.is_far(to));
    }

    fn read_attribute(&mut self, owner: &Term, key: &str) {
        if self.is_far(owner) {
            self.reads.far_attributes.push(key.to_owned());
        }
        if let (Term::Slot(slot), "retired") = (owner, key) {
            self.reads.retirable |= 1 << slot;
        }
        match owner {
            Term::Slot(0) => {}
            Term::Named(id) => self.reads.attributes.push((Some(id.clone()), key.to_owned())),
            _ => self.reads.attributes.push((None, key.to_owned())),
        }
    }

    fn mind(&mut self, expression: &Expression) -> Result<Term> {
        let term = self.term(expression)?;
        self.reads.other_minds |= term != Term::Slot(0);
        Ok(term)
    }

    fn term(&mut self, expression: &Expression) -> Result<Term> {
        let name = match expression {
            Expression::Variable(name) if name == "?" && !self.fills_gap => return Ok(Term::Anyone),
            Expression::Variable(name) => name.clone(),
            _ => fold(word(expression)?).into_owned(),
        };
        if self.holds_news(&name) {
            return Err(Error::syntax(format!("`{name}` is news, so it cannot stand where an entity does")));
        }
        match expression {
            Expression::Variable(_) => self.slot(name).map(Term::Slot),
            Expression::Word(_) if self.slots.contains(&name) => self.slot(name).map(Term::Slot),
            _ if name == "_" => Ok(Term::Anyone),
            _ => {
                self.reads.entities.push(name.clone());
                Ok(Term::Named(name))
            }
        }
    }

    /// The slot of a role or variable, which is made if it is new.
    fn slot(&mut self, name: String) -> Result<u8> {
        let slot = self.slots.iter().position(|slot| *slot == name).unwrap_or_else(|| {
            self.slots.push(name);
            self.slots.len() - 1
        });
        if slot >= limits::VARIABLES + usize::from(self.slots.get(1).is_some_and(|name| name == "other")) {
            return Err(Error::limit(format!("a condition has at most {} roles and variables", limits::VARIABLES - 1)));
        }
        self.mentioned |= 1 << slot;
        self.reads.slots |= 1 << slot;
        Ok(slot as u8)
    }
}

fn word(expression: &Expression) -> Result<&str> {
    match expression {
        Expression::Word(text) | Expression::Quoted(text) => Ok(text),
        Expression::Variable(name) => {
            Err(Error::syntax(format!("`{name}` can stand only for an entity; write a name")))
        }
        _ => Err(Error::syntax("expected a name here, such as `me`, `guard` or `?x`")),
    }
}

fn positional<'e, const COUNT: usize>(
    name: &str,
    arguments: &'e Arguments,
    usage: [&str; COUNT],
) -> Result<[&'e Expression; COUNT]> {
    if arguments.len() != COUNT || arguments.iter().any(|(role, _)| role.is_some()) {
        return Err(Error::syntax(format!("write it as {name}({})", usage.join(", "))));
    }
    Ok(std::array::from_fn(|position| &arguments[position].1))
}

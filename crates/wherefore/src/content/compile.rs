//! Gives the names in a condition their meaning, and orders its parts so that indexes do the work.

use super::condition::{Formula, Kind, NewsTerm, Pattern, Query, Reads, SLOTS, Term, Test};
use super::rulebook::Rulebook;
use crate::ground::error::{Error, Result};
use crate::ground::ids::Sort;
use crate::ground::limits;
use crate::ground::names::fold;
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
    /// One bit for each slot that is bound by this point in the condition.
    bound: u32,
    /// One bit for each slot that has been mentioned since this was last cleared.
    mentioned: u32,
    fills_gap: bool,
}

impl<'a> Compiler<'a> {
    /// `roles` are bound beforehand, after `me`.
    pub(crate) fn new(book: &'a Rulebook, roles: &[String], defined: &'a [&'a str]) -> Compiler<'a> {
        let slots: Vec<String> = std::iter::once("me".to_owned()).chain(roles.iter().cloned()).collect();
        let bound = (1 << slots.len().min(SLOTS)) - 1;
        Compiler { book, defined, slots, reads: Reads::default(), bound, mentioned: 0, fills_gap: false }
    }

    /// A bare `?` is then a variable, whose filler is what is asked for.
    pub(crate) fn filling_gap(self) -> Compiler<'a> {
        Compiler { fills_gap: true, ..self }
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
        let pattern = match parse_expression(source)? {
            Expression::Call(name, arguments) => self.pattern(&name, &arguments),
            Expression::Word(name) => self.pattern(&name, &[]),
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
            Expression::Call(name, _) => TESTS.contains(&name.as_str()) || self.book.relations.get(name).is_some(),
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
                Test::Compare { left, comparison: *comparison, right, free: self.free() }
            }
            Expression::Call(name, arguments) if self.is_test(expression) => self.predicate(name, arguments)?,
            _ => match self.formula(expression)? {
                Formula::Entity(_) | Formula::Constant(Value::Text(_)) => {
                    return Err(Error::syntax("a name alone is not a condition; try one such as guard.asleep"));
                }
                formula => Test::Holds { formula, free: self.free() },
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
            Expression::Call(_, arguments) => arguments.iter().any(|(_, argument)| self.has_unbound(argument)),
            Expression::All(parts) | Expression::Any(parts) => parts.iter().any(|part| self.has_unbound(part)),
            Expression::Compare(left, _, right) | Expression::Calculate(left, _, right) => {
                self.has_unbound(left) || self.has_unbound(right)
            }
        }
    }

    /// In `me.job == cook`, `cook` may be text rather than an id, so it is not looked up.
    fn side(&mut self, side: &Expression, other: &Expression, equality: bool) -> Result<Formula> {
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
            self.reads.others_relations = true;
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
                self.reads.others_relations |= name == "within" || (from != Term::Slot(0) && to != Term::Slot(0));
                match self.book.relations.get(name) {
                    Some(kind) => Test::Related { kind, from, to },
                    None => Test::Within { member: from, group: to },
                }
            }
        })
    }

    fn formula(&mut self, expression: &Expression) -> Result<Formula> {
        if self.is_test(expression) {
            return Ok(Formula::Whether(Box::new(self.enclosed(expression)?)));
        }
        Ok(match expression {
            Expression::Word(word) if word.eq_ignore_ascii_case("true") => Formula::Constant(true.into()),
            Expression::Word(word) if word.eq_ignore_ascii_case("false") => Formula::Constant(false.into()),
            Expression::Word(word) => match word.parse::<f64>() {
                Ok(number) if number.is_finite() => Formula::Constant(number.into()),
                _ => Formula::Entity(self.term(expression)?),
            },
            Expression::Quoted(text) => Formula::Constant(text.as_str().into()),
            Expression::Field(owner, key) => {
                let owner = self.term(owner)?;
                self.read_attribute(&owner, key);
                Formula::Attribute(owner, key.clone())
            }
            Expression::Calculate(left, operator, right) => {
                let (left, right) = (self.side(left, right, false)?, self.side(right, left, false)?);
                Formula::Calculate(Box::new(left), *operator, Box::new(right))
            }
            Expression::Call(name, arguments) => self.function(name, arguments)?,
            _ => Formula::Entity(self.term(expression)?),
        })
    }

    fn read_attribute(&mut self, owner: &Term, key: &str) {
        match owner {
            Term::Slot(0) => {}
            Term::Named(id) => self.reads.attributes.push((Some(id.clone()), key.to_owned())),
            _ => self.reads.attributes.push((None, key.to_owned())),
        }
    }

    fn function(&mut self, name: &str, arguments: &Arguments) -> Result<Formula> {
        Ok(match name {
            "opinion" | "care" => {
                let [holder, target] = positional(name, arguments, ["A", "B"])?;
                let (holder, target) = (self.mind(holder)?, self.term(target)?);
                if name == "care" { Formula::Care(holder, target) } else { Formula::Opinion(holder, target) }
            }
            "hops" => {
                let [from, to] = positional(name, arguments, ["A", "B"])?;
                self.reads.others_relations = true;
                Formula::Hops(self.term(from)?, self.term(to)?)
            }
            "feels" | "recalls" | "recalls_max" => {
                let [feeler, dimension, subject] = positional(name, arguments, ["A", "DIMENSION", "ID"])?;
                let (feeler, subject) = (self.mind(feeler)?, self.term(subject)?);
                let dimension = self.book.dimensions.find(word(dimension)?)?;
                match name {
                    "feels" => Formula::Feels { feeler, dimension, subject },
                    _ => Formula::Recalls { feeler, dimension, subject, peak: name == "recalls_max" },
                }
            }
            "mood" => {
                let [feeler, dimension] = positional(name, arguments, ["A", "DIMENSION"])?;
                Formula::Mood(self.mind(feeler)?, self.book.dimensions.find(word(dimension)?)?)
            }
            "certainty" => {
                let [knower, news] = positional(name, arguments, ["A", "LABEL or EVENT(…)"])?;
                Formula::Certainty(self.mind(knower)?, self.news(news)?)
            }
            "strength" | "polarity" => {
                let [from, kind, to] = positional(name, arguments, ["A", "KIND", "B"])?;
                let kind = self.book.relations.find(word(kind)?)?;
                Formula::OfRelation { from: self.mind(from)?, kind, to: self.term(to)?, key: name.to_owned() }
            }
            "relation" => {
                let [from, kind, to, key] = positional(name, arguments, ["A", "KIND", "B", "KEY"])?;
                let (kind, key) = (self.book.relations.find(word(kind)?)?, fold(word(key)?).into_owned());
                self.reads.others_relations = true;
                Formula::OfRelation { from: self.term(from)?, kind, to: self.term(to)?, key }
            }
            "count" => {
                let [condition] = positional(name, arguments, ["CONDITION"])?;
                Formula::Count(Box::new(self.enclosed(condition)?))
            }
            _ => self.game_value(name, arguments)?,
        })
    }

    fn game_value(&mut self, name: &str, arguments: &Arguments) -> Result<Formula> {
        let book = self.book;
        let declared = book.predicates.get(name).map(|index| book.predicates[index]);
        if declared.is_none() && !self.defined.contains(&name) {
            if book.events.get(name).is_some() {
                return Err(Error::syntax(format!("`{name}` is an event; ask who knows of it: knows(me, {name}(…))")));
            }
            let known = TESTS.into_iter().chain(VALUES).chain(book.relations.names()).chain(book.predicates.names());
            return Err(Error::unknown("predicate", name, known.chain(self.defined.iter().copied())));
        }
        if let Some(count) = declared.filter(|count| *count != arguments.len()) {
            return Err(Error::syntax(format!("`{name}` takes {count} arguments, not {}", arguments.len())));
        }
        if arguments.len() > limits::ROLES {
            return Err(Error::limit(format!("`{name}` has more than the limit of {} arguments", limits::ROLES)));
        }
        self.reads.game = true;
        let arguments = arguments.iter().map(|(_, argument)| self.formula(argument));
        Ok(Formula::Game(name.to_owned(), arguments.collect::<Result<_>>()?))
    }

    fn news(&mut self, expression: &Expression) -> Result<NewsTerm> {
        if let Expression::Call(name, arguments) = expression {
            return self.pattern(name, arguments).map(NewsTerm::Pattern);
        }
        let label = fold(word(expression)?).into_owned();
        self.reads.labels.push(label.clone());
        Ok(NewsTerm::Label(label))
    }

    fn pattern(&mut self, name: &str, arguments: &Arguments) -> Result<Pattern> {
        let kind: Kind = self.book.find_kind(name)?;
        let mut roles = Vec::new();
        for (position, (role, argument)) in arguments.iter().enumerate() {
            let role = match role {
                Some(role) => self.book.find_role(kind, role, &[])?,
                None if position < self.book.roles(kind).len() => position,
                None => return Err(Error::syntax(format!("`{name}` has only {} roles", self.book.roles(kind).len()))),
            };
            // A role that is pinned down makes the match more specific.
            self.reads.specificity += u32::from(!matches!(argument, Expression::Variable(_)));
            roles.push((role, self.term(argument)?));
        }
        Ok(Pattern { kind, roles })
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
        let known = self.slots.iter().position(|slot| *slot == name);
        let slot = match (known, expression) {
            (Some(slot), Expression::Word(_) | Expression::Variable(_)) => slot,
            (None, Expression::Variable(_)) => {
                self.slots.push(name);
                self.slots.len() - 1
            }
            _ if name == "_" => return Ok(Term::Anyone),
            _ => {
                self.reads.entities.push(name.clone());
                return Ok(Term::Named(name));
            }
        };
        if slot >= limits::VARIABLES + usize::from(self.slots.get(1).is_some_and(|name| name == "other")) {
            return Err(Error::limit(format!("a condition has at most {} roles and variables", limits::VARIABLES - 1)));
        }
        self.mentioned |= 1 << slot;
        self.reads.slots |= 1 << slot;
        Ok(Term::Slot(slot as u8))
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

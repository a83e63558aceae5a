//! The values in a condition: constants, attributes, arithmetic and functions.

use super::{Arguments, Compiler, LATER_TESTS, LATER_VALUES, TESTS, VALUES, positional, word};
use crate::content::condition::Formula;
use crate::ground::error::{Error, Result};
use crate::ground::limits;
use crate::ground::names::fold;
use crate::ground::syntax::expression::Expression;
use crate::ground::time::{DAY, parse_duration};

impl Compiler<'_> {
    pub(super) fn formula(&mut self, expression: &Expression) -> Result<Formula> {
        if self.is_test(expression) {
            return Ok(Formula::Whether(Box::new(self.enclosed(expression)?)));
        }
        Ok(match expression {
            Expression::Word(word) if word.eq_ignore_ascii_case("true") => Formula::Constant(true.into()),
            Expression::Word(word) if word.eq_ignore_ascii_case("false") => Formula::Constant(false.into()),
            Expression::Word(word) => match word.parse::<f64>() {
                Ok(number) if number.is_finite() => Formula::Constant(number.into()),
                _ if let Some(formula) = self.clock_word(word) => formula,
                _ => Formula::Entity(self.term(expression)?),
            },
            Expression::Variable(name) if self.holds_news(name) => Formula::News(self.news(expression)?),
            Expression::As(..) => {
                return Err(Error::syntax("`as` can follow only news, as in knows(me, steal(actor=?x) as ?e)"));
            }
            Expression::For(..) => return Err(Error::syntax("`for` belongs in sum(VALUE for CONDITION) or mean(…)")),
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

    /// `day`, `hour`, or a duration as a number of days. A role of the same name wins.
    fn clock_word(&mut self, word: &str) -> Option<Formula> {
        let word = fold(word);
        if !self.book.edition.has_clock_words() || self.slots.iter().any(|slot| *slot == word) {
            return None;
        }
        self.reads.clock |= matches!(&*word, "day" | "hour");
        match &*word {
            "day" => Some(Formula::Day),
            "hour" => Some(Formula::Hour),
            _ => Some(Formula::Constant((parse_duration(&word).ok()?.as_millis() as f64 / DAY as f64).into())),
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
                let (from, to) = (self.term(from)?, self.term(to)?);
                self.read_relation(&from, None, &to);
                Formula::Hops(from, to)
            }
            "feels" | "recalls" | "recalls_max" => {
                let [feeler, dimension, subject] = positional(name, arguments, ["A", "DIMENSION", "ID"])?;
                let (feeler, subject) = (self.mind(feeler)?, self.subject(subject)?);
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
                let (from, to) = (self.term(from)?, self.term(to)?);
                self.read_relation(&from, Some(kind), &to);
                Formula::OfRelation { from, kind, to, key }
            }
            "count" => {
                let [condition] = positional(name, arguments, ["CONDITION"])?;
                Formula::Count(Box::new(self.enclosed(condition)?))
            }
            _ if self.is_games(name) => self.game_value(name, arguments)?,
            "age" => {
                let [news] = positional(name, arguments, ["NEWS"])?;
                self.reads.clock = true;
                Formula::Age(self.one_news(news)?)
            }
            "drive" => {
                let [owner, drive] = positional(name, arguments, ["A", "DRIVE"])?;
                self.book.vet_life("`drive`")?;
                self.reads.clock = true;
                Formula::Drive(self.mind(owner)?, self.book.drives.find(word(drive)?)?)
            }
            "judgement" => {
                let [judge, news] = positional(name, arguments, ["A", "NEWS"])?;
                Formula::Judgement(self.mind(judge)?, self.one_news(news)?)
            }
            "before" | "led_to" => {
                let [first, second] = positional(name, arguments, ["NEWS", "NEWS"])?;
                let (first, second) = (self.one_news(first)?, self.one_news(second)?);
                if name == "before" { Formula::Before(first, second) } else { Formula::LedTo(first, second) }
            }
            "chance" => {
                let [share] = positional(name, arguments, ["NUMBER"])?;
                self.reads.clock = true;
                Formula::Chance(Box::new(self.formula(share)?))
            }
            "sum" | "mean" => self.total(name, arguments)?,
            "reputation" => {
                let [subject, group] = positional(name, arguments, ["ID", "GROUP"])?;
                self.reads.truth = true;
                Formula::Reputation { subject: self.term(subject)?, group: self.term(group)? }
            }
            _ => self.game_value(name, arguments)?,
        })
    }

    /// The condition's new variables stay inside it, where the value can use them.
    fn total(&mut self, name: &str, arguments: &Arguments) -> Result<Formula> {
        let [(None, Expression::For(value, condition))] = arguments else {
            return Err(Error::syntax(format!("write it as {name}(VALUE for CONDITION)")));
        };
        let (bound, mentioned) = (self.bound, self.mentioned);
        let over = Box::new(self.test(condition)?);
        let value = Box::new(self.bound_formula(value)?);
        (self.bound, self.mentioned) = (bound, mentioned);
        Ok(Formula::Total { value, over, is_mean: name == "mean" })
    }

    fn game_value(&mut self, name: &str, arguments: &Arguments) -> Result<Formula> {
        let book = self.book;
        let declared = book.predicates.get(name).map(|index| book.predicates[index].arguments);
        if declared.is_none() && !self.defined.contains(&name) {
            if book.events.get(name).is_some() {
                return Err(Error::syntax(format!("`{name}` is an event; ask who knows of it: knows(me, {name}(…))")));
            }
            let known = TESTS
                .into_iter()
                .chain(VALUES)
                .chain(LATER_TESTS)
                .chain(LATER_VALUES)
                .chain(book.relations.names())
                .chain(book.predicates.names());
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
}

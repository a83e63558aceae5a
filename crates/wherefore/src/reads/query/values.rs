//! The values in a condition, and how they compare.

use crate::reads::game::Roster;
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::ControlFlow::{Break, Continue};

use smallvec::SmallVec;

use super::{RelationId, Solver};
use crate::content::condition::{Bindings, Formula, Term, Test};
use crate::content::vet::keys;
use crate::ground::chance::{Purpose, Roll};
use crate::ground::ids::Entity;
use crate::ground::limits;
use crate::ground::names::fold;
use crate::ground::numbers::ContentId;
use crate::ground::syntax::expression::{Comparison, Operator};
use crate::ground::time::{DAY, HOUR};
use crate::reads::game::Operand;
use crate::reads::network::Sight;
use crate::reads::{feelings, judgement, opinion, recall, reputation};
use crate::state::feeling::About;
use crate::state::thought::Thought;

impl<'a> Solver<'a> {
    #[inline]
    pub(crate) fn compare(&self, left: Operand<'_>, comparison: Comparison, right: Operand<'_>) -> bool {
        let order = match (left, right) {
            (Operand::Entity(one), Operand::Entity(other)) => (one == other).then_some(Ordering::Equal),
            (Operand::Unknown, _) | (_, Operand::Unknown) => return false,
            (Operand::Entity(entity), Operand::Text(id)) | (Operand::Text(id), Operand::Entity(entity)) => {
                (self.sight.state.cast().get(id) == Some(entity)).then_some(Ordering::Equal)
            }
            (Operand::Entity(entity), Operand::Number(id)) | (Operand::Number(id), Operand::Entity(entity)) => {
                (self.sight.state.cast().record(entity).id.parse() == Ok(id)).then_some(Ordering::Equal)
            }
            (Operand::Text(one), Operand::Text(other)) => Some(fold(one).cmp(&fold(other))),
            // Opinions are single precision, so 0.3 in one must equal the 0.3 that was typed.
            _ => left.number().zip(right.number()).and_then(|(one, other)| {
                let near = one.abs() <= 1.0 && one as f32 == other as f32;
                if near { Some(Ordering::Equal) } else { one.partial_cmp(&other) }
            }),
        };
        match comparison {
            Comparison::Unequal => order != Some(Ordering::Equal),
            Comparison::Equal => order == Some(Ordering::Equal),
            Comparison::Less => order == Some(Ordering::Less),
            Comparison::Greater => order == Some(Ordering::Greater),
            Comparison::AtMost => order.is_some_and(Ordering::is_le),
            Comparison::AtLeast => order.is_some_and(Ordering::is_ge),
        }
    }

    #[inline]
    pub(crate) fn value<'f>(&self, formula: &'f Formula, bindings: &Bindings) -> Operand<'f>
    where
        'a: 'f,
    {
        // The commonest are told apart here, since the rest need a large frame.
        let value = match formula {
            Formula::Constant(value) => Some(Operand::of(value)),
            Formula::Entity(term) => self.entity(term, bindings).map(Operand::Entity),
            Formula::Attribute(owner, key) => self.entity(owner, bindings).and_then(|owner| self.attribute(owner, key)),
            _ => self.try_value(formula, bindings),
        };
        value.unwrap_or(Operand::Unknown)
    }

    #[inline(never)]
    fn try_value<'f>(&self, formula: &'f Formula, bindings: &Bindings) -> Option<Operand<'f>>
    where
        'a: 'f,
    {
        let entity = |term| self.entity(term, bindings);
        let mind = |term| self.sight.inside(entity(term)?);
        let about = |term: &Term| match term {
            Term::Named(label) if self.entity(term, bindings).is_none() => {
                self.sight.state.events().labelled(label).map(|news| About::event(news.event))
            }
            Term::Slot(slot) if let Some(event) = bindings[usize::from(*slot)].as_event() => Some(About::event(event)),
            _ => self.entity(term, bindings).map(About::entity),
        };
        let now = self.sight.state.now();
        let number: f32 = match formula {
            Formula::Constant(_) | Formula::Entity(_) | Formula::Attribute(..) => {
                return Some(self.value(formula, bindings));
            }
            Formula::Whether(test) => return Some(Operand::Flag(self.holds(test, bindings))),
            Formula::OfRelation { from, kind, to, key } => {
                return self.of_relation(entity(from)?, *kind, entity(to)?, key);
            }
            Formula::Calculate(left, operator, right) => {
                let (left, right) = (self.value(left, bindings).number()?, self.value(right, bindings).number()?);
                return finite(match operator {
                    Operator::Add => left + right,
                    Operator::Subtract => left - right,
                    Operator::Multiply => left * right,
                    Operator::Divide => left / right,
                });
            }
            Formula::Game(name, arguments) => {
                let values: SmallVec<[Operand<'_>; limits::ROLES]> =
                    arguments.iter().map(|argument| self.value(argument, bindings)).collect();
                return finite(self.sight.game.0.get(name)?(&values, Roster(self.sight.state.cast())));
            }
            Formula::Opinion(holder, target) => opinion::opinion(&mind(holder)?, entity(target)?, &mut ()),
            Formula::Care(holder, target) => judgement::care(&mind(holder)?, entity(target)?),
            Formula::Feels { feeler, dimension, subject } => {
                feelings::felt(&mind(feeler)?, about(subject)?, *dimension)
            }
            Formula::Mood(feeler, dimension) => feelings::mood(&mind(feeler)?)[dimension.index()],
            Formula::Recalls { feeler, dimension, subject, peak } => {
                let recalled = recall::recall(&mind(feeler)?, about(subject)?, recall::ALL_TIME);
                (if *peak { recalled.max } else { recalled.mean })[dimension.index()]
            }
            Formula::Hops(from, to) => {
                self.spend(0).continue_value()?;
                let (path, work) = self.sight.path(entity(from)?, entity(to)?);
                self.spend(work).continue_value()?;
                path?.len() as f32
            }
            Formula::Certainty(knower, news) => {
                let mut most = 0.0_f32;
                let _ =
                    self.thoughts(&mind(knower)?, news, Thought::is_believed, &mut { *bindings }, &mut |thought, _| {
                        most = most.max(thought.certainty);
                        Continue(())
                    });
                most
            }
            Formula::Drive(owner, drive) => mind(owner).map(|view| view.mind.drive(view.book, *drive, view.now))?,
            Formula::Judgement(judge, news) => judgement::of_news(&mind(judge)?, self.named(news, bindings)?),
            Formula::Count(test) => self.matches(test, bindings).len() as f32,
            Formula::Total { value, over, is_mean } => {
                let rows = self.matches(over, bindings);
                let values: Vec<f64> = rows.iter().filter_map(|row| self.value(value, row).number()).collect();
                // A total with a part that cannot be known cannot be known either.
                let sum = (values.len() == rows.len()).then(|| values.iter().fold(0.0, |sum, value| sum + value))?;
                return finite(if *is_mean { sum / values.len().max(1) as f64 } else { sum });
            }
            Formula::News(news) => return finite(self.named(news, bindings)?.event().into()),
            Formula::Age(news) => {
                return finite((now.0 - self.heard_of(news, bindings)?.1.happened.0) as f64 / DAY as f64);
            }
            Formula::Before(first, second) => {
                let moment = |news| self.heard_of(news, bindings).map(|(id, event)| (event.happened, id));
                return Some(Operand::Flag(moment(first)? < moment(second)?));
            }
            Formula::LedTo(cause, effect) => {
                let (cause, effect) = (self.named(cause, bindings)?.event, self.named(effect, bindings)?.event);
                return self.led_to(cause, effect).map(Operand::Flag);
            }
            Formula::Day => return finite((now.0 / DAY + 1) as f64),
            Formula::Hour => (now.0 % DAY / HOUR) as f32,
            Formula::Chance(share) => {
                let roll =
                    Roll::new(self.sight.state.clock().seed, Purpose::Chance).and(now.0 as u64).and(bindings[0].0);
                return Some(Operand::Flag(f64::from(roll.fraction()) < self.value(share, bindings).number()?));
            }
            Formula::Reputation { subject, group } => {
                let (subject, group) = (entity(subject)?, entity(group).filter(|_| self.sight.viewer.is_none())?);
                let judges = reputation::judges(&self.sight, subject, group);
                self.spend(judges.len() as u64).continue_value()?;
                reputation::reputation(&self.sight, subject, &judges)?
            }
        };
        Some(Operand::Number(number.into()))
    }

    /// Each once, in order.
    fn matches(&self, test: &Test, bindings: &Bindings) -> BTreeSet<Bindings> {
        let mut rows = BTreeSet::new();
        let _ = self.solve(test, &mut { *bindings }, &mut |bindings| {
            rows.insert(*bindings);
            self.spend(40)
        });
        rows
    }

    fn attribute(&self, owner: Entity, key: &str) -> Option<Operand<'a>> {
        let book = self.sight.book;
        let record = self.sight.state.cast().record(owner);
        Some(match key {
            keys::NAME => Operand::Text(&record.name),
            keys::PRONOUNS => Operand::Text(record.pronouns(book).name()),
            keys::AT => record.place.map_or(Operand::Unset, Operand::Entity),
            keys::CLASS => record.class.map_or(Operand::Unset, |class| Operand::Text(book.classes.name(class))),
            "retired" if self.sight.is_gone(owner) => Operand::Flag(true),
            _ => {
                if self.is_private(key) {
                    self.sight.inside(owner)?;
                }
                record.attribute(key, book).map_or(Operand::Unset, Operand::of)
            }
        })
    }

    fn is_private(&self, key: &str) -> bool {
        let attributes = &self.sight.book.attributes;
        self.sight.viewer.is_some() && attributes.get(key).is_some_and(|index| attributes[index].private)
    }

    fn of_relation(&self, from: Entity, kind: RelationId, to: Entity, name: &str) -> Option<Operand<'a>> {
        let Sight { book, state, .. } = self.sight;
        if matches!(name, "strength" | "polarity") {
            let view = self.sight.inside(from)?;
            let perception = view
                .mind
                .perceptions_of(to)
                .iter()
                .find(|perception| perception.is_valid() && book.relations[perception.kind].is(kind));
            let value =
                perception.map(
                    |perception| {
                        if name == "strength" { perception.strength_at(view.now) } else { perception.polarity }
                    },
                );
            return Some(value.map_or(Operand::Unset, |value| Operand::Number(value.into())));
        }
        if self
            .related(
                kind,
                &Term::Slot(0),
                &Term::Slot(1),
                &mut crate::content::condition::bind(from, &[to]),
                &mut |_| Break(()),
            )
            .is_continue()
        {
            return Some(Operand::Unset);
        }
        let Some(description) = state.relations().description(from, to, book.relations[kind].root) else {
            return Some(Operand::Unset);
        };
        if self.is_private(name) {
            self.sight.inside(from)?;
        }
        let value = description.more.private[usize::from(from > to)]
            .get(name)
            .or_else(|| description.more.attributes.get(name));
        Some(match name {
            "regularity" => Operand::Number(description.regularity.into()),
            "origin" => Operand::Text(&description.more.origin),
            _ => value
                .or_else(|| book.attributes[book.attributes.get(name)?].default.as_ref())
                .map_or(Operand::Unset, Operand::of),
        })
    }
}

fn finite(number: f64) -> Option<Operand<'static>> {
    number.is_finite().then_some(Operand::Number(number))
}

/// A total order for `order by`: numbers, then texts, then entities, then the unknown.
pub(super) fn rank(one: Operand<'_>, other: Operand<'_>) -> Ordering {
    let key = |operand| match operand {
        Operand::Text(text) => (1, 0.0, fold(text)),
        Operand::Entity(entity) => (2, f64::from(entity.0), "".into()),
        _ => operand.number().map_or((3, 0.0, "".into()), |number| (0, number + 0.0, "".into())),
    };
    let (one, other) = (key(one), key(other));
    one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)).then(one.2.cmp(&other.2))
}

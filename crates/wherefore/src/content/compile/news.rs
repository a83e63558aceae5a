//! Labels, patterns and variables that stand for news.

use super::{Arguments, Compiler, word};
use crate::content::condition::{ActionPattern, Kind, NewsRolePattern, NewsTerm, Pattern, Term};
use crate::content::rulebook::{EventKind, Rulebook};
use crate::ground::error::{Error, Result};
use crate::ground::names::fold;
use crate::ground::syntax::expression::Expression;
use crate::ground::syntax::reader::Filler;

impl Compiler<'_> {
    pub(super) fn news(&mut self, expression: &Expression) -> Result<NewsTerm> {
        let (news, variable) = match expression {
            Expression::As(news, variable) => (&**news, Some(variable.as_str())),
            news => (news, None),
        };
        match news {
            Expression::Call(name, arguments) => self.pattern(name, arguments, variable).map(NewsTerm::Pattern),
            Expression::Variable(name) if variable.is_none() && name != "?" => self.news_slot(name).map(NewsTerm::Slot),
            _ => {
                let label = fold(word(news)?).into_owned();
                self.reads.labels.push(label.clone());
                Ok(NewsTerm::Label(label, variable.map(|name| self.news_slot(name)).transpose()?))
            }
        }
    }

    /// A label or a variable, which unlike a pattern names one piece of news.
    pub(super) fn one_news(&mut self, expression: &Expression) -> Result<NewsTerm> {
        match expression {
            Expression::Word(_) | Expression::Quoted(_) | Expression::Variable(_) => self.news(expression),
            _ => Err(Error::syntax("expected a label here, or a variable that `as ?e` has bound")),
        }
    }

    fn news_slot(&mut self, name: &str) -> Result<u8> {
        if self.slots.iter().any(|slot| slot == name) && !self.holds_news(name) {
            return Err(Error::syntax(format!("`{name}` stands for an entity, so it cannot be news too")));
        }
        let slot = self.slot(name.to_owned())?;
        self.news_slots |= 1 << slot;
        Ok(slot)
    }

    /// What a feeling is about: an entity, a label, or a variable that holds either.
    pub(super) fn subject(&mut self, expression: &Expression) -> Result<Term> {
        match expression {
            Expression::Variable(name) if self.holds_news(name) => self.news_slot(name).map(Term::Slot),
            _ => self.term(expression),
        }
    }

    fn news_role(&mut self, name: &str, argument: &Expression) -> Result<NewsRolePattern> {
        let (Expression::Call(called, _) | Expression::Word(called)) = argument else {
            return Ok(NewsRolePattern { name: name.to_owned(), news: Some(self.news(argument)?), action: None });
        };
        let (is_action, is_kind) = (self.book.actions.get(called).is_some(), self.book.find_kind(called).is_ok());
        let action = is_action.then(|| self.action_pattern(argument));
        let news = (!is_action || (is_kind && matches!(argument, Expression::Call(..)))).then(|| self.news(argument));
        match (news, action) {
            (Some(Err(error)), None | Some(Err(_))) | (None, Some(Err(error))) => Err(error),
            (news, action) => Ok(NewsRolePattern {
                name: name.to_owned(),
                news: news.and_then(Result::ok),
                action: action.and_then(Result::ok),
            }),
        }
    }

    /// `None` for `?`, which is any action.
    pub(super) fn any_action(&mut self, expression: &Expression) -> Result<Option<ActionPattern>> {
        if is_anything(expression) { Ok(None) } else { self.action_pattern(expression).map(Some) }
    }

    fn action_pattern(&mut self, expression: &Expression) -> Result<ActionPattern> {
        let (name, arguments) = match expression {
            Expression::Call(name, arguments) => (name, arguments.as_slice()),
            Expression::Word(name) => (name, &[][..]),
            _ => return Err(Error::syntax("expected an action here, such as lend_key(?x), or `?` for any")),
        };
        let (book, mut roles) = (self.book, Vec::new());
        let action = book.actions.find(name)?;
        let names = &book.actions[action].roles;
        for (position, (role, argument)) in arguments.iter().enumerate() {
            let found = match role {
                Some(role) => names.iter().position(|known| known == role),
                None => Some(position).filter(|position| *position < names.len()),
            };
            let wrong = || Error::syntax(format!("write it as {name}({})", names.join(", ")));
            roles.push((found.ok_or_else(wrong)?, self.term(argument)?));
        }
        Ok(ActionPattern { action, roles })
    }

    pub(super) fn pattern(&mut self, name: &str, arguments: &Arguments, variable: Option<&str>) -> Result<Pattern> {
        let book = self.book;
        let kind = book.find_kind(name)?;
        let (written, actor) = match kind {
            Kind::Event(kind) => (&book.events[kind].written_roles, book.events[kind].actor),
            Kind::Relation(_) => (&book.relation_roles, None),
        };
        let mut pattern = Pattern {
            kind,
            tags: [0; 4],
            parties: [None, None],
            roles: Vec::new(),
            news_roles: Vec::new(),
            slot: None,
        };
        for (position, (role, argument)) in arguments.iter().enumerate() {
            let Some(role) = role.as_ref().or(written.get(position)) else {
                return Err(Error::syntax(format!("`{name}` has only {} roles", written.len())));
            };
            // A role that is pinned down makes the match more specific.
            self.reads.specificity += u32::from(!matches!(argument, Expression::Variable(_)));
            if book.filler(kind, role) != Some(Filler::News) {
                let (role, term) = (book.find_role(kind, role, &[])?, self.term(argument)?);
                if let Term::Slot(slot) = term
                    && Some(role) != actor
                {
                    self.reads.retirable |= 1 << slot;
                }
                pattern.roles.push((role, term));
            } else if !is_anything(argument) {
                pattern.news_roles.push(self.news_role(role, argument)?);
            }
        }
        note_family(book, &mut pattern);
        pattern.slot = variable.map(|name| self.news_slot(name)).transpose()?;
        Ok(pattern)
    }
}

/// Notes what all the kinds that fit have in common, by which a mind is searched.
fn note_family(book: &Rulebook, pattern: &mut Pattern) {
    let family: Vec<_> = book.events.iter().filter(|(id, _)| book.kind_is(Kind::Event(*id), pattern.kind)).collect();
    for tag in family.iter().map(|(id, _)| Kind::Event(*id).tag()).chain([pattern.kind.tag()]) {
        pattern.tags[usize::from(tag / 64)] |= 1 << (tag % 64);
    }
    let party = |role_of: fn(&EventKind) -> Option<usize>| {
        let is_shared = |role: usize| !family.is_empty() && family.iter().all(|(_, kind)| role_of(kind) == Some(role));
        pattern.roles.iter().find(|(role, _)| is_shared(*role)).map(|(_, term)| term.clone())
    };
    pattern.parties = [party(|kind| kind.actor), party(|kind| kind.target)];
}

fn is_anything(expression: &Expression) -> bool {
    matches!(expression, Expression::Variable(any) | Expression::Word(any) if any == "?" || any == "_")
}

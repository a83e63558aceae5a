//! A writer's own line, where one fits the question.

use super::news::matter::Matter;
use super::question::{Focus, Question};
use super::reply::Reply;
use crate::content::condition::{Bindings, Kind, NewsTerm, Term, Test, bind};
use crate::content::rulebook::{Asked, Rulebook, WrittenLine};
use crate::ground::ids::Entity;
use crate::ground::meaning::{Clause, Line, Tense, Topic};
use crate::ground::numbers::ActionId;
use crate::reads::facts::deciding;
use crate::reads::query::Story;
use crate::state::plan::NodeId;
use crate::state::reason::{ChoiceReason, Fact};

/// The best that fits: by priority, then the most specific, then by name.
pub(super) fn line(
    reply: &Reply<'_>,
    question: &Question,
    subject: Option<Entity>,
    matter: Option<&Matter>,
    roll: u64,
) -> Option<Line> {
    let (view, book) = (&reply.view, reply.view.book);
    let mut lines: Vec<_> = book.lines.iter().filter(|(_, line)| line.asking == Some(question.asking)).collect();
    lines.sort_by(|(_, one), (_, other)| {
        other.offer.priority.total_cmp(&one.offer.priority).then(other.specificity.cmp(&one.specificity))
    });
    lines.into_iter().find_map(|(id, line)| {
        let given = fit(reply, line, question, subject, matter)?;
        // A line rests on no secret, unless it is written for the one who did the deed.
        let when = line.offer.when.as_ref();
        let is_for_doer = when.is_some_and(|when| names_own_deed(book, &when.test));
        let solver = reply.discreet_solver(|held| is_for_doer && held.actor == view.me);
        let row = match when {
            Some(when) => *solver.rows(when, &given).ok()?.first()?,
            None => given,
        };
        let start = if book.settings.speech.varied { roll >> 1 } else { 0 };
        let variant = (start + u64::from(question.take)).checked_rem(line.offer.says.len() as u64)? + 1;
        let roles = line
            .slots
            .iter()
            .zip(row)
            .map(|(slot, filler)| (slot.trim_start_matches('?').to_owned(), filler.as_entity()))
            .collect();
        let clause = Clause {
            topic: Topic::Line,
            name: format!("{}-{variant}", book.lines.name(id)),
            subject: Some(view.me),
            roles,
            tense: Tense::Present,
            negated: false,
            news: Vec::new(),
        };
        let causes = when.map(|when| deciding(solver.afresh(), view, &when.test, true, &row)).unwrap_or_default();
        Some(causes.into_iter().fold(Line::new("written").with("line", clause), |line, cause| match cause {
            ChoiceReason::Fact(Fact::Knows(belief)) if reply.may_tell(belief.news.event) => line.telling(belief.news),
            _ => line,
        }))
    })
}

/// Whether it says `knows(me, KIND(actor=me))` anywhere.
fn names_own_deed(book: &Rulebook, test: &Test) -> bool {
    match test {
        Test::All(parts) | Test::Any(parts) => parts.iter().any(|part| names_own_deed(book, part)),
        Test::Knows { news: NewsTerm::Pattern(pattern), .. } => {
            matches!(pattern.kind, Kind::Event(kind) if book.events[kind].actor.is_some_and(|actor| pattern.roles.contains(&(actor, Term::Slot(0)))))
        }
        _ => false,
    }
}

/// Who fills the variables of the line's own question, if that is what was asked.
fn fit(
    reply: &Reply<'_>,
    line: &WrittenLine,
    question: &Question,
    subject: Option<Entity>,
    matter: Option<&Matter>,
) -> Option<Bindings> {
    let (view, solver) = (&reply.view, reply.solver);
    let given = bind(view.me, reply.listener.as_slice());
    let accounts = || matter.map(|matter| matter.accounts(reply)).unwrap_or_default();
    match &line.about {
        Asked::Anything => Some(given),
        Asked::Subject(Term::Named(label)) if let (Some(matter), Some(news)) = (matter, view.labelled(label)) => {
            let is_it = matches!(matter, Matter::News(asked) if asked.event == news.event)
                || accounts().first().is_some_and(|held| held.event == news.event);
            is_it.then_some(given)
        }
        // "Who are you?" is not a question about just anyone.
        Asked::Subject(term) if subject == Some(view.me) && solver.entity(term, &given).is_none() => None,
        Asked::Subject(term) => solver.fit_terms(std::slice::from_ref(term), &[subject?], given),
        Asked::News(pattern) => {
            let fits = |story| solver.fit(pattern, story, given);
            let as_asked = || {
                if let Some(Matter::Like(wanted)) = matter {
                    fits(Story { news: None, kind: wanted.kind, roles: &wanted.roles })
                } else {
                    None
                }
            };
            accounts()
                .first()
                .filter(|held| !held.is_disbelieved())
                .and_then(|held| fits(Story::of(held, view.roles(held))))
                .or_else(as_asked)
        }
        Asked::Action(wanted, terms) => {
            let (action, roles) = action(reply, question)?;
            solver.fit_terms(terms, &roles, given).filter(|_| action == *wanted)
        }
    }
}

/// The action that the question names, or else the one that the answer is about.
fn action(reply: &Reply<'_>, question: &Question) -> Option<(ActionId, Vec<Entity>)> {
    if let Focus::Action(action) = &question.focus {
        return Some((reply.view.book.actions.get(&action.name)?, action.roles.to_vec()));
    }
    let (plan, node) = reply.answer.node?;
    let node = reply.view.mind.plans().iter().rev().nth(plan)?.node(NodeId(node as u16));
    Some((node.action, node.roles.to_vec()))
}

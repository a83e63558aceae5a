//! Norms, and the deeds of each action that they would judge.

use super::checks::{Checks, says, stirs};
use crate::content::compile::Compiler;
use crate::content::condition::{Kind, Term};
use crate::content::fields::Fields;
use crate::content::rulebook::{ActionKind, Norm, Rulebook};
use crate::ground::error::Error;
use crate::ground::names::fold;
use crate::ground::numbers::{ActionId, EventKindId};
use crate::ground::syntax::{Statement, Word};

/// The most actions that are looked through, below one action, for the deeds that it would bring about.
const STEPS: usize = 64;

pub(super) fn read(entries: &[Fields<'_>], checks: &Checks, book: &mut Rulebook) {
    for (index, fields) in book.norms.ids().zip(entries) {
        let mut compiler = Compiler::new(book, &[], &[]);
        let on = fields.parsed("on", |source| match compiler.trigger(source)? {
            pattern if book.has_actor(pattern.kind) && matches!(pattern.kind, Kind::Event(_)) => Ok(pattern),
            _ => Err(Error::invalid("a norm judges a deed, so `on` must be an event that has a doer")),
        });
        match fields.node("on") {
            Some(node) => {
                checks.reads(fields, node.location, &std::mem::take(&mut compiler.reads), &compiler.slots, true)
            }
            None => fields.report.error(fields.location, "a norm needs `on`, such as \"steal(actor=?x)\""),
        }
        let judged = on.as_ref().map(|pattern| pattern.kind);
        let norm = Norm {
            when: checks.condition(fields, "when", &mut compiler),
            weight: fields.number("weight"),
            excuses: fields.number("excuses"),
            stirs: stirs(&fields.table("stirs"), judged.map_or(&[], |kind| book.roles(kind)), "event", 1.0, book),
            says: says(fields, "says", &[]).unwrap_or_default(),
            on,
        };
        fields.finish();
        book.norms[index] = norm;
        for kind in book.events.ids() {
            if judged.is_some_and(|judged| book.kind_is(Kind::Event(kind), judged)) {
                book.events[kind].norms.push(index);
            }
        }
    }
    if book.norms.len() > 0 {
        for action in book.actions.ids() {
            book.actions[action].judged_deeds = judged_deeds(book, action);
        }
    }
}

/// An action is judged by its steps too, since it is chosen before they are. Its ways are chosen one by one.
fn judged_deeds(book: &Rulebook, action: ActionId) -> Vec<(EventKindId, Vec<Term>)> {
    let own: Vec<Term> = (1..=book.actions[action].roles.len() as u8).map(Term::Slot).collect();
    let (mut open, mut deeds, mut next) = (vec![(action, own)], Vec::new(), 0);
    while let Some((action, roles)) = open.get(next).filter(|_| next < STEPS).cloned() {
        next += 1;
        let kind = &book.actions[action];
        let outer = |term: &Term| match term {
            Term::Slot(slot @ 1..) => roles.get(usize::from(*slot) - 1).cloned().unwrap_or(Term::Anyone),
            other => other.clone(),
        };
        for (event, terms) in kind.effects.statements.iter().filter_map(|statement| deed(book, kind, statement)) {
            let deed = (event, terms.iter().map(outer).collect());
            if !book.events[event].norms.is_empty() && !deeds.contains(&deed) {
                deeds.push(deed);
            }
        }
        for step in kind.steps.iter().filter(|step| step.asking.is_none()).take(STEPS) {
            let step = (step.action, step.roles.iter().map(outer).collect());
            if !open.contains(&step) {
                open.push(step);
            }
        }
    }
    deeds
}

/// The event that a command would have the planner do. To tell a lie is to do what a liar is found out in.
fn deed(book: &Rulebook, action: &ActionKind, statement: &Statement) -> Option<(EventKindId, Vec<Term>)> {
    let term = |word: &Word| {
        let name = fold(&word.text()).into_owned();
        match action.roles.iter().position(|role| *role == name) {
            Some(role) => Term::Slot(role as u8 + 1),
            None if name == "me" => Term::Slot(0),
            None => Term::Named(name),
        }
    };
    let id = match statement.verb.as_str() {
        "event" => book.events.get(&statement.words.first()?.text())?,
        "lie" => book.found_out?,
        _ => return None,
    };
    let kind = &book.events[id];
    let word = |(role, name): (usize, &String)| match statement.verb.as_str() {
        "lie" => statement.words.get([kind.actor, kind.target].iter().position(|party| *party == Some(role))?),
        _ => statement.option(name),
    };
    let terms: Vec<Term> = kind.roles.iter().enumerate().map(|role| word(role).map_or(Term::Anyone, term)).collect();
    (terms[kind.actor?] == Term::Slot(0)).then_some((id, terms))
}

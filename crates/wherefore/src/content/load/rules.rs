//! Rules, reactions and quests.

use super::checks::{Checks, template};
use crate::content::compile::Compiler;
use crate::content::condition::Kind;
use crate::content::fields::Fields;
use crate::content::rulebook::{Offer, Rule, Rulebook};

pub(super) fn read(entries: &[Fields<'_>], checks: &Checks, book: &mut Rulebook) {
    book.triggers.by_event = vec![Vec::new(); book.events.len()];
    book.triggers.by_relation = vec![Vec::new(); book.relations.len()];
    for (index, fields) in (0..).zip(entries) {
        let mut compiler = Compiler::new(book, &[], &[]);
        let on = fields.parsed("on", |source| compiler.trigger(source));
        if let Some(node) = fields.node("on") {
            checks.reads(fields, node.location, &std::mem::take(&mut compiler.reads), &compiler.slots, true);
        }
        let when = checks.condition(fields, "when", &mut compiler);
        let written = [fields.node("on"), fields.node("when")].map(|node| node.is_some());
        let effects = checks.effects(fields, &compiler, written == [on.is_some(), when.is_some()], book);
        if written == [false; 2] {
            fields.report.error(fields.location, "a rule needs `on`, `when` or both");
        }
        if fields.node("do").is_none() {
            fields.report.error(fields.location, "a rule needs `do`, such as [\"relate me hates ?x\"]");
        }
        let rule = Rule { on, when, cooldown: fields.duration("cooldown").unwrap_or(0), effects };
        index_by_trigger(index, &rule, book);
        book.rules[index] = rule;
        fields.finish();
    }
}

fn index_by_trigger(index: u16, rule: &Rule, book: &mut Rulebook) {
    let triggers = &mut book.triggers;
    match (rule.on.as_ref().map(|pattern| pattern.kind), &rule.when) {
        (Some(Kind::Event(kind)), _) => triggers.by_event[usize::from(kind)].push(index),
        (Some(Kind::Relation(wanted)), _) => {
            for (kind, _) in book.relations.iter().filter(|(_, kind)| kind.is(wanted)) {
                triggers.by_relation[usize::from(kind)].push(index);
            }
        }
        (None, Some(when)) => {
            triggers.watching.push(index);
            triggers.rules_read_relations |= when.reads.others_relations;
            triggers.reads_game |= when.reads.game;
            for (owner, key) in &when.reads.attributes {
                triggers.rule_attributes.entry(key.clone()).or_default().push(owner.clone());
            }
        }
        (None, None) => {}
    }
}

pub(super) fn read_offer(fields: &Fields<'_>, roles: &[String], checks: &Checks, book: &Rulebook) -> Offer {
    let mut compiler = Compiler::new(book, roles, &[]);
    let when = checks.condition(fields, "when", &mut compiler);
    // After a broken condition the variables are unknown, and complaints about them would be noise.
    let judge = when.is_some() == fields.node("when").is_some();
    let bound: Vec<String> = compiler.slots.iter().filter(|slot| compiler.is_bound(slot)).cloned().collect();
    let lines = fields.texts("says").into_iter().filter(|_| judge);
    let says = lines.filter_map(|(text, location)| fields.check(location, template(text, &bound))).map(str::to_owned);
    let offer = Offer {
        says: says.collect(),
        when,
        cooldown: fields.duration("cooldown").unwrap_or(0),
        priority: fields.number("priority", -1000.0..=1000.0).unwrap_or(0.0),
    };
    if fields.items("says").is_empty() {
        fields.report.error(fields.location, "`says` is missing; give the line or lines to say");
    }
    if roles.is_empty() && offer.says.len() > 1 {
        fields.report.error(fields.location, "a quest has one line in `says`; only reactions have variants");
    }
    fields.finish();
    offer
}

//! Rules, reactions and quests.

use super::checks::{Checks, whole_line};
use crate::content::compile::Compiler;
use crate::content::condition::Kind;
use crate::content::fields::Fields;
use crate::content::rulebook::{Offer, Rule, Rulebook};
use crate::ground::numbers::{ContentId, RuleId};

pub(super) fn read(entries: &[Fields<'_>], checks: &Checks, book: &mut Rulebook) {
    book.triggers.by_event = vec![Vec::new(); book.events.len()];
    book.triggers.by_relation = vec![Vec::new(); book.relations.len()];
    for (index, fields) in book.rules.ids().zip(entries) {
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
        book.rules[index] =
            Rule { on, when, cooldown: fields.duration("cooldown"), priority: fields.number("priority"), effects };
        fields.finish();
    }
    let mut in_order: Vec<RuleId> = book.rules.ids().collect();
    in_order.sort_by(|one, other| (book.rules[*other].priority + 0.0).total_cmp(&(book.rules[*one].priority + 0.0)));
    for index in in_order {
        index_by_trigger(index, book);
    }
}

fn index_by_trigger(index: RuleId, book: &mut Rulebook) {
    let (rule, triggers) = (&book.rules[index], &mut book.triggers);
    match (rule.on.as_ref().map(|pattern| pattern.kind), &rule.when) {
        (Some(Kind::Event(kind)), _) => triggers.by_event[kind.index()].push(index),
        (Some(Kind::Relation(wanted)), _) => {
            for (kind, _) in book.relations.iter().filter(|(_, kind)| kind.is(wanted)) {
                triggers.by_relation[kind.index()].push(index);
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

/// `is_sound` says that `compiler` has met no mistake so far.
pub(super) fn read_offer(
    fields: &Fields<'_>,
    compiler: &mut Compiler<'_>,
    is_sound: bool,
    checks: &Checks,
    book: &Rulebook,
) -> Offer {
    let when = checks.condition(fields, "when", compiler);
    // After a broken condition the variables are unknown, and complaints about them would be noise.
    let judge = is_sound && when.is_some() == fields.node("when").is_some();
    let bound: Vec<String> = compiler.slots.iter().filter(|slot| compiler.is_bound(slot)).cloned().collect();
    let lines = fields.texts("says").into_iter().filter(|_| judge);
    let says =
        lines.filter_map(|(text, location)| fields.check(location, whole_line(text, &bound, book))).map(str::to_owned);
    let has_cooldown = fields.key_names().any(|key| key == "cooldown");
    let offer = Offer {
        says: says.collect(),
        when,
        cooldown: if has_cooldown { fields.duration("cooldown") } else { 0 },
        priority: fields.number("priority"),
    };
    if fields.items("says").is_empty() {
        fields.report.error(fields.location, "`says` is missing; give the line or lines to say");
    }
    if !bound.iter().any(|slot| slot == "other") && offer.says.len() > 1 {
        fields.report.error(fields.location, "a quest has one line in `says`; only reactions have variants");
    }
    fields.finish();
    offer
}

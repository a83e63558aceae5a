//! Rules, reactions and quests.

use super::checks::{Checks, whole_line};
use crate::content::compile::Compiler;
use crate::content::condition::Kind;
use crate::content::fields::Fields;
use crate::content::rulebook::{Offer, Rule, Rulebook};
use crate::ground::error::Error;
use crate::ground::names::fold;
use crate::ground::numbers::{ContentId, RuleId};

pub(super) fn read(entries: &[Fields<'_>], checks: &Checks, book: &mut Rulebook) {
    book.triggers.by_event = vec![Vec::new(); book.events.len()];
    book.triggers.by_relation = vec![Vec::new(); book.relations.len()];
    for (index, fields) in book.rules.ids().zip(entries) {
        let mut compiler = Compiler::new(book, &[], &[]);
        let on = fields.parsed("on", |source| compiler.trigger(source));
        let retirable_in_news = compiler.reads.retirable;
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
        let group = fields.given_text("group").map(|id| fold(id).into_owned());
        if let Some(node) = fields.node("group") {
            checks.group(fields, node.location, group.as_deref().unwrap_or_default(), book);
            if !written[0] {
                fields
                    .report
                    .error(node.location, "a group's rule needs `on`, since it runs when a member learns something");
            }
        }
        let retirable = retirable_in_news | retirable(fields, &compiler);
        book.triggers.by_groups |= group.is_some();
        book.rules[index] = Rule {
            on,
            when,
            cooldown: fields.duration("cooldown"),
            priority: fields.number("priority"),
            effects,
            group,
            retirable,
        };
        fields.finish();
    }
    let mut in_order: Vec<RuleId> = book.rules.ids().collect();
    in_order.sort_by(|one, other| (book.rules[*other].priority + 0.0).total_cmp(&(book.rules[*one].priority + 0.0)));
    for index in in_order {
        index_by_trigger(index, book);
    }
}

/// One bit for each slot that someone who is gone may fill.
fn retirable(fields: &Fields<'_>, compiler: &Compiler<'_>) -> u32 {
    let mut slots = compiler.reads.retirable;
    for (name, location) in fields.texts("may_be_retired") {
        let variable = format!("?{}", fold(name.trim_start_matches('?')));
        let slot = compiler.slots.iter().position(|slot| *slot == variable);
        let unknown = || Error::unknown("variable", &variable, compiler.slots.iter().map(String::as_str));
        slots |= fields.check(location, slot.ok_or_else(unknown)).map_or(0, |slot| 1 << slot);
    }
    slots
}

fn index_by_trigger(index: RuleId, book: &mut Rulebook) {
    let (rule, triggers) = (&book.rules[index], &mut book.triggers);
    match (rule.on.as_ref().map(|pattern| pattern.kind), &rule.when) {
        (Some(Kind::Event(wanted)), _) => {
            for (kind, _) in book.events.iter().filter(|(_, kind)| kind.lineage.contains(&wanted)) {
                triggers.by_event[kind.index()].push(index);
            }
        }
        (Some(Kind::Relation(wanted)), _) => {
            for (kind, _) in book.relations.iter().filter(|(_, kind)| kind.is(wanted)) {
                triggers.by_relation[kind.index()].push(index);
            }
        }
        (None, Some(when)) => triggers.add_watching(index, &when.reads),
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
    let bound: Vec<String> =
        compiler.slots.iter().filter(|slot| compiler.is_bound(slot) && !compiler.holds_news(slot)).cloned().collect();
    let lines = fields.texts("says").into_iter().filter(|_| judge);
    let says =
        lines.filter_map(|(text, location)| fields.check(location, whole_line(text, &bound, book))).map(str::to_owned);
    let has = |wanted: &str| fields.key_names().any(|key| key == wanted);
    let offer = Offer {
        says: says.collect(),
        when,
        retirable: if has("may_be_retired") { retirable(fields, compiler) } else { 0 },
        cooldown: if has("cooldown") { fields.duration("cooldown") } else { 0 },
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

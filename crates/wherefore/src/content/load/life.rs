//! Drives, aims and stories.

use super::actions::Reader;
use super::checks::{Checks, as_words, says, whole_line};
use crate::content::compile::Compiler;
use crate::content::fields::Fields;
use crate::content::life::{Aim, Drive, StoryPattern};
use crate::content::rulebook::Rulebook;
use crate::ground::syntax::Word;

fn vet_entry(fields: &Fields<'_>, section: &str, required: Option<(&'static str, &str)>, book: &Rulebook) {
    fields.check(fields.location, book.vet_life(&format!("[{section}.{}]", fields.name)));
    if let Some((key, example)) = required.filter(|(key, _)| fields.node(key).is_none()) {
        fields.report.error(fields.location, format!("`{key}` is missing; give one such as \"{example}\""));
    }
}

pub(super) fn drive(fields: &Fields<'_>, book: &Rulebook) -> Drive {
    vet_entry(fields, "drive", None, book);
    let drive =
        Drive { rises: fields.duration("rises"), says: says(fields, "says", &["a".to_owned()]).unwrap_or_default() };
    fields.finish();
    drive
}

pub(super) fn aim(fields: &Fields<'_>, checks: &Checks, book: &Rulebook) -> Aim {
    vet_entry(fields, "aim", Some(("goal", "call_on(?who)")), book);
    let (reader, mut scope) = (Reader { fields, checks, book, roles: &[] }, Compiler::new(book, &[], &[]));
    let when = checks.condition(fields, "when", &mut scope);
    // After a broken condition the variables are unknown, and complaints about them would be noise.
    let is_sound = when.is_some() == fields.node("when").is_some();
    let goal = fields
        .node("goal")
        .filter(|_| is_sound)
        .and_then(|node| fields.parsed("goal", |text| reader.call(&Word::new(text), node.location, &scope)));
    let aim = Aim {
        it: scope.slots.iter().position(|slot| scope.is_bound(slot) && scope.holds_news(slot)),
        consider: if is_sound { reader.considerations(&scope) } else { Vec::new() },
        weight: fields.number("weight"),
        cooldown: fields.duration("cooldown"),
        when,
        goal,
    };
    fields.finish();
    aim
}

pub(super) fn story(fields: &Fields<'_>, checks: &Checks, book: &Rulebook) -> StoryPattern {
    vet_entry(fields, "story", Some(("when", "happened(attack(actor=?x) as ?blow)")), book);
    let mut scope = Compiler::new(book, &[], &[]);
    let when = fields.parsed("when", |source| scope.query(source));
    let bound = |is_news| {
        scope.slots[1..]
            .iter()
            .filter(|slot| scope.is_bound(slot) && scope.holds_news(slot) == is_news)
            .cloned()
            .collect::<Vec<_>>()
    };
    if let Some((query, node)) = when.as_ref().zip(fields.node("when")) {
        checks.reads(fields, node.location, &query.reads, &query.slots, false);
        if bound(true).is_empty() || query.reads.slots & 1 != 0 {
            fields.report.error(
                node.location,
                "a story has no `me`, and binds its events, as in happened(attack(actor=?x) as ?blow)",
            );
        }
    }
    // After a broken condition the variables are unknown, and complaints about them would be noise.
    let title =
        fields.parsed("says", |text| if when.is_some() { whole_line(text, &bound(false), book) } else { Ok(text) });
    let story = StoryPattern { says: title.map_or_else(|| as_words(fields.name), str::to_owned), when };
    fields.finish();
    story
}

//! Notes where each phrase that may be spoken was written, so that a review of the English can point at it.

use crate::content::condition::{Formula, Test};
use crate::content::fields::Fields;
use crate::content::rulebook::{Rulebook, Spoken, ValueType};
use crate::content::tree::STANDARD_FILE;
use crate::ground::meaning::Topic;
use crate::ground::value::Value;

pub(super) fn note_phrases(root: &Fields<'_>, book: &mut Rulebook) {
    let sections = [
        ("action", Topic::Action),
        ("event", Topic::Event),
        ("relation", Topic::Relation),
        ("emotion", Topic::Emotion),
        ("attribute", Topic::Attribute),
        ("drive", Topic::Drive),
    ];
    let mut spoken = Vec::new();
    for (section, topic) in sections {
        for fields in root.section(section).tables() {
            let says = fields.entries().iter().find(|entry| entry.key == "says");
            let location = says.map_or(fields.location, |entry| entry.node.location);
            let place = root.report.problem(location, true, String::new());
            // An attribute is spoken only where a plan turns on it.
            if location.file != STANDARD_FILE && (topic != Topic::Attribute || says.is_some()) {
                spoken.push(Spoken {
                    topic,
                    name: fields.name.to_owned(),
                    is_written: says.is_some(),
                    place: place.clone(),
                });
            }
            let Some(action) =
                book.actions.get(fields.name).filter(|_| topic == Topic::Action).map(|action| &book.actions[action])
            else {
                continue;
            };
            let mut flags = Vec::new();
            action.needs.iter().for_each(|needs| flags_in_test(&needs.test, &mut flags));
            action.consider.iter().for_each(|considered| flags_in_formula(&considered.formula, &mut flags));
            for name in flags {
                let declared = book.attributes.get(name).map(|attribute| &book.attributes[attribute]);
                let is_noted =
                    spoken.iter().any(|other: &Spoken| other.topic == Topic::Attribute && other.name == name);
                if !is_noted && declared.is_none_or(|kind| kind.says.is_empty()) && is_flag(book, name) {
                    spoken.push(Spoken {
                        topic: Topic::Attribute,
                        name: name.to_owned(),
                        is_written: false,
                        place: place.clone(),
                    });
                }
            }
        }
    }
    book.spoken = spoken;
}

/// Unless content shows it to be a number or a text, which are spoken as amounts.
fn is_flag(book: &Rulebook, name: &str) -> bool {
    let declared = book.attributes.get(name).and_then(|attribute| book.attributes[attribute].value_type);
    let mut given = book.start.entities.iter().flat_map(|(entity, _)| &entity.settings).filter(|(key, _)| key == name);
    declared
        .map_or_else(|| given.all(|(_, value)| matches!(value, Value::Flag(_))), |declared| declared == ValueType::Flag)
}

fn flags_in_test<'t>(test: &'t Test, flags: &mut Vec<&'t str>) {
    match test {
        Test::All(parts) | Test::Any(parts) => parts.iter().for_each(|part| flags_in_test(part, flags)),
        Test::Not(inner) => flags_in_test(inner, flags),
        Test::Holds { formula, .. } => flags_in_formula(formula, flags),
        _ => {}
    }
}

fn flags_in_formula<'t>(formula: &'t Formula, flags: &mut Vec<&'t str>) {
    match formula {
        Formula::Attribute(_, key) => flags.push(key),
        Formula::Whether(test) => flags_in_test(test, flags),
        _ => {}
    }
}

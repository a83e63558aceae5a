//! Drops from a line what an answer has said already, in those words or as another kind of thing.

use crate::answers::phrasing::plain;
use crate::content::rulebook::Rulebook;
use crate::ground::meaning::{Argument, Clause, Line, Topic};

/// A relation and a feeling may have the same words: "I love her".
fn say_the_same(book: &Rulebook, one: &Clause, other: &Clause) -> bool {
    let is_fact = |clause: &Clause| matches!(clause.topic, Topic::Event | Topic::Relation | Topic::Emotion);
    is_fact(one)
        && is_fact(other)
        && (one.tense, one.negated, &one.roles) == (other.tense, other.negated, &other.roles)
        && book.says(one.topic, &one.name) == book.says(other.topic, &other.name)
}

fn is_said(book: &Rulebook, said: &[Line], clause: &Clause) -> bool {
    let mut found = false;
    for line in said {
        line.walk(&mut |argument| {
            found |= matches!(argument, Argument::Clause(other) if say_the_same(book, clause, other))
        });
    }
    found
}

/// `None` if nothing in it is new.
pub(in crate::answers) fn without(book: &Rulebook, said: &[Line], line: Line) -> Option<Line> {
    let part = |name: &str| match line.argument(name)? {
        Argument::Clause(clause) => (!is_said(book, said, clause)).then(|| plain(clause.clone())),
        Argument::Line(inner) => without(book, said, inner.clone()),
        _ => Some(line.clone()),
    };
    match line.id {
        _ if said.is_empty() => Some(line),
        "because" => match (part("what"), part("why")) {
            (Some(_), Some(_)) => Some(line),
            (what, why) => what.or(why),
        },
        "still" => part("reason").map(super::still),
        "clause" | "felt" => part("clause").and(Some(line)),
        id if id.starts_with("belief-") || id.starts_with("heard-") => part("event").and(Some(line)),
        _ => Some(line),
    }
}

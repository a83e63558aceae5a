//! The cast, content and lines that the tests share.

use std::borrow::Cow;

use crate::ground::ids::{Entity, Pronouns, Sort};
use crate::ground::meaning::{Argument, Clause, Line, Tense, Topic};
use crate::speech::{Bond, FluentFile, Names, Person, Setting, Wording};

pub(super) const HERO: Entity = Entity(0);
pub(super) const GUARD: Entity = Entity(1);
pub(super) const MARA: Entity = Entity(2);
pub(super) const SAM: Entity = Entity(3);
pub(super) const BANDITS: Entity = Entity(4);
pub(super) const JEWELLERY: Entity = Entity(5);
pub(super) const TOM: Entity = Entity(6);
pub(super) const INES: Entity = Entity(7);
pub(super) const ODD: Entity = Entity(8);

const PEOPLE: [(&str, &str, Pronouns, Sort); 9] = [
    ("hero", "Don Alonso", Pronouns::He, Sort::Character),
    ("guard", "the guard", Pronouns::He, Sort::Character),
    ("mara", "Mara", Pronouns::She, Sort::Character),
    ("sam", "Sam", Pronouns::They, Sort::Character),
    ("bandits", "the bandits", Pronouns::They, Sort::Group),
    ("jewellery", "the jewellery", Pronouns::It, Sort::Object),
    ("tom", "Tom", Pronouns::He, Sort::Character),
    ("inés", "Inés", Pronouns::She, Sort::Character),
    ("odd", "{a} { $x }", Pronouns::It, Sort::Character),
];

const LINES: &str = r#"
say = { $x }
ask = { QUESTION($x) }?
why = Why { QUESTION($x) }?
wish = I want to { TENSE($x, as: "infinitive") }
blame = I blame { OBJECT($x) }
fault = It is { POSSESSIVE($x) } fault
here = { $x } { VERB($x, "be") } here
because = { $x } because { $y }
reversed = { $y }, so { $x }
twice = { $x }. { $y }.
"#;

pub(super) struct Cast;

impl Names for Cast {
    fn belongs(&self, _: Entity, _: Entity) -> bool {
        false
    }

    fn value(&self, _: Option<Entity>, _: Entity, _: &str) -> Option<crate::speech::Quoted<'_>> {
        None
    }

    fn person(&self, entity: Entity) -> Person<'_> {
        let (id, name, pronouns, sort) = PEOPLE[entity.index()];
        Person { id, name, pronouns, sort }
    }

    fn bond(&self, speaker: Entity, entity: Entity) -> Option<Bond<'_>> {
        match (speaker, entity) {
            (MARA, TOM) => Some(Bond {
                is_late: false,
                relation: "sibling",
                reverse: false,
                is_only: true,
                is_close: true,
                noun: Some("brother"),
            }),
            (MARA, INES) => Some(Bond {
                is_late: false,
                relation: "parent",
                reverse: true,
                is_only: true,
                is_close: true,
                noun: Some("mother"),
            }),
            (MARA, JEWELLERY) => Some(Bond {
                is_late: false,
                relation: "owns",
                reverse: false,
                is_only: true,
                is_close: true,
                noun: None,
            }),
            _ => None,
        }
    }

    /// Any other name is its own template.
    fn says(&self, _: Topic, name: &str) -> Cow<'_, str> {
        match name {
            "sneak" => "sneak past {b}".into(),
            "sibling" => "{a} be {b}'s brother".into(),
            template => template.to_owned().into(),
        }
    }
}

pub(super) fn file(language: &str, text: &str) -> FluentFile {
    FluentFile { language: language.to_owned(), voice: None, name: "test.ftl".to_owned(), text: text.to_owned() }
}

pub(super) fn wording(files: &[FluentFile]) -> Wording {
    let (wording, faults) = Wording::new(&[&[file("en", LINES)], files].concat(), &[]);
    assert_eq!(faults, []);
    wording
}

pub(super) fn setting(language: &str, speaker: Option<Entity>, listener: Option<Entity>) -> Setting<'_> {
    Setting { language, speaker, listener, voice: None }
}

pub(super) fn roles(a: Entity, b: Entity) -> Vec<(String, Option<Entity>)> {
    vec![("a".to_owned(), a.known()), ("b".to_owned(), b.known())]
}

pub(super) fn act(name: &str, a: Entity, b: Entity, tense: Tense) -> Clause {
    Clause { topic: Topic::Action, subject: a.known(), ..fact(name, a, b, tense) }
}

pub(super) fn fact(name: &str, a: Entity, b: Entity, tense: Tense) -> Clause {
    Clause {
        news: Vec::new(),
        topic: Topic::Relation,
        name: name.to_owned(),
        subject: None,
        roles: roles(a, b),
        tense,
        negated: false,
    }
}

pub(super) fn not(clause: Clause) -> Clause {
    Clause { negated: true, ..clause }
}

pub(super) fn line(id: &'static str, x: impl Into<Argument>) -> Line {
    Line::new(id).with("x", x)
}

pub(super) fn say(x: impl Into<Argument>) -> Line {
    line("say", x)
}

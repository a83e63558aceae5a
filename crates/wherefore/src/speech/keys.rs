//! The ids under which things are found in Fluent files.

use crate::ground::meaning::{Tense, Topic};
use std::borrow::Cow;

const TENSES: [(&str, Tense); 14] = [
    ("present", Tense::Present),
    ("past", Tense::Past),
    ("progressive", Tense::Progressive),
    ("past-progressive", Tense::PastProgressive),
    ("past-perfect", Tense::PastPerfect),
    ("future", Tense::Future),
    ("can", Tense::Can),
    ("could", Tense::Could),
    ("was-able", Tense::WasAble),
    ("could-have", Tense::CouldHave),
    ("would-have", Tense::WouldHave),
    ("stopped", Tense::Stopped),
    ("infinitive", Tense::Infinitive),
    ("gerund", Tense::Gerund),
];

/// A language that lacks this tense says the past.
pub(super) const PERFECT: &str = "perfect";

pub(super) fn tense_name(tense: Tense) -> &'static str {
    if tense == Tense::Perfect {
        return PERFECT;
    }
    TENSES.iter().find(|(_, known)| *known == tense).map_or("present", |(name, _)| name)
}

pub(super) fn tense_named(name: &str) -> Option<Tense> {
    TENSES.iter().chain(&[(PERFECT, Tense::Perfect)]).find(|(known, _)| *known == name).map(|(_, tense)| *tense)
}

/// The messages without which a language cannot build a sentence.
pub(super) fn grammar() -> impl Iterator<Item = String> {
    ["grammar-and", "grammar-or", "grammar-someone", "grammar-pronoun", "case-subject", "case-object"]
        .into_iter()
        .map(str::to_owned)
        .chain(TENSES.iter().map(|(name, _)| format!("tense-{name}")))
}

/// Fluent ids are ASCII. Names are lower-cased, which leaves capitals free to spell the rest: `ñ` is `U00F1`.
pub(super) fn escape(key: &str) -> Cow<'_, str> {
    if key.bytes().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit() || matches!(letter, b'_' | b'-'))
    {
        return key.into();
    }
    let mut id = String::with_capacity(key.len());
    for letter in key.chars().flat_map(char::to_lowercase) {
        if letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-') {
            id.push(letter);
        } else {
            id.push_str(&format!("U{:04X}", u32::from(letter)));
        }
    }
    id.into()
}

pub(super) fn named(table: &str, name: &str) -> String {
    [table, "-", &escape(name)].concat()
}

pub(super) fn content(topic: Topic, name: &str) -> String {
    let table = match topic {
        Topic::Action => "action",
        Topic::Event => "event",
        Topic::Relation => "relation",
        Topic::Emotion => "emotion",
        Topic::Attribute => "attribute",
        Topic::Credit => "credit",
        Topic::Grudge => "grudge",
        Topic::Peak => "peak",
        Topic::Line => "line",
        Topic::Norm => "norm",
        Topic::Drive => "drive",
        Topic::Predicate => "predicate",
    };
    named(table, name)
}

/// "The moat's glowing!" is `text-the-moats-glowing`.
pub(super) fn text(text: &str) -> String {
    slug("text", text)
}

/// `{a} be afraid of {b}` is `phrase-a-be-afraid-of-b`. Content that rewords a phrase so leaves its shades behind.
pub(super) fn phrase(template: &str) -> String {
    slug("phrase", template)
}

fn slug(table: &str, text: &str) -> String {
    let text = text.replace(['\'', '’'], "");
    let words: Vec<&str> =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    named(table, &words.join("-"))
}

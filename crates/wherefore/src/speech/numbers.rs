//! Numbers in words that a game's values fill in.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// To two decimal places at most.
pub(super) fn digits(number: f64) -> String {
    let digits = format!("{number:.2}");
    let digits = digits.trim_end_matches('0').trim_end_matches('.');
    if digits == "-0" { "0" } else { digits }.to_owned()
}

/// The Unicode plural category of a number in a language, as Fluent names it.
pub(super) fn plural(language: &str, number: f64) -> &'static str {
    let primary = language.split('-').next().unwrap_or(language);
    let rules = |tag: &str| PluralRules::create(tag.parse::<LanguageIdentifier>().ok()?, PluralRuleType::CARDINAL).ok();
    let category =
        rules(language).or_else(|| rules(primary)).and_then(|rules| rules.select(digits(number).as_str()).ok());
    match category {
        Some(PluralCategory::ZERO) => "zero",
        Some(PluralCategory::ONE) => "one",
        Some(PluralCategory::TWO) => "two",
        Some(PluralCategory::FEW) => "few",
        Some(PluralCategory::MANY) => "many",
        Some(PluralCategory::OTHER) | None => "other",
    }
}

//! The forms of an English verb.

mod irregular;

use std::sync::LazyLock;

use std::collections::BTreeMap;

use irregular::{DOUBLING, DOUBLING_STEMS, FALSELY_PREFIXED, IRREGULAR, PREFIXES};

/// No verb has more, and it bounds the search.
const MAX_PREFIXES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Third,
    PresentParticiple,
    Past,
    PastParticiple,
    Base,
}

/// The rules, with content's overrides.
#[derive(Debug)]
pub(super) struct Verbs {
    overrides: BTreeMap<String, [Option<String>; 4]>,
}

impl Verbs {
    pub(super) fn new(overrides: &[(String, [Option<String>; 4])]) -> Verbs {
        Verbs { overrides: overrides.iter().map(|(lemma, forms)| (lemma.to_lowercase(), forms.clone())).collect() }
    }

    pub(super) fn form(&self, lemma: &str, form: Form) -> String {
        let index = form as usize;
        if form == Form::Base {
            return lemma.to_owned();
        }
        let overridden = self.overrides.get(&lemma.to_lowercase()).and_then(|forms| forms.get(index)?.clone());
        overridden.unwrap_or_else(|| english_form(lemma, form))
    }
}

/// Third person, present participle, past and past participle. A phrasal verb inflects its first word.
pub(crate) fn english_forms(lemma: &str) -> [String; 4] {
    [Form::Third, Form::PresentParticiple, Form::Past, Form::PastParticiple].map(|form| english_form(lemma, form))
}

fn english_form(lemma: &str, form: Form) -> String {
    if let Some((verb, particle)) = lemma.split_once(' ') {
        return [&english_form(verb, form), " ", particle].concat();
    }
    if lemma.is_empty() {
        return String::new();
    }
    let verb_start = lemma.rfind('-').map_or(0, |at| at + 1);
    let (prefix, stem) = lemma.split_at(verb_start + stem_start(&lemma[verb_start..], MAX_PREFIXES).unwrap_or(0));
    let mut inflected = match (form, irregular(stem)) {
        (Form::Base, _) => stem.to_owned(),
        (Form::Third, _) => third_person(stem),
        (Form::PresentParticiple, _) => present_participle(stem),
        (Form::Past, Some((past, _))) => past.to_owned(),
        (Form::PastParticiple, Some((_, participle))) => participle.to_owned(),
        (Form::Past | Form::PastParticiple, None) => regular_past(stem),
    };
    inflected.insert_str(0, prefix);
    inflected
}

pub(super) fn irregular(verb: &str) -> Option<(&'static str, &'static str)> {
    static FORMS: LazyLock<BTreeMap<&str, &str>> =
        LazyLock::new(|| IRREGULAR.split(", ").filter_map(|row| row.split_once(' ')).collect());
    let forms = *FORMS.get(verb)?;
    Some(forms.split_once(' ').unwrap_or((forms, forms)))
}

/// The verb of which this is an irregular past or participle.
pub(crate) fn irregular_lemma(form: &str) -> Option<&'static str> {
    static LEMMAS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
        let rows = IRREGULAR.split(", ").filter_map(|row| row.split_once(' '));
        rows.flat_map(|(lemma, forms)| forms.split(' ').map(move |form| (form, lemma))).collect()
    });
    LEMMAS.get(form).copied()
}

pub(super) fn is_irregular_participle(word: &str) -> bool {
    irregular_lemma(word).and_then(irregular).is_some_and(|(_, participle)| participle == word)
}

/// Where a stem with forms of its own begins, after any prefixes.
fn stem_start(verb: &str, prefixes: u8) -> Option<usize> {
    if irregular(verb).is_some() || among(verb, DOUBLING) || among(verb, DOUBLING_STEMS) {
        return Some(0);
    }
    if prefixes == 0 || among(verb, FALSELY_PREFIXED) {
        return None;
    }
    PREFIXES.split_ascii_whitespace().find_map(|prefix| {
        let stem = verb.strip_prefix(prefix).filter(|stem| *stem != "be")?;
        Some(prefix.len() + stem_start(stem, prefixes - 1)?)
    })
}

/// Whether a word, in any letter case, is in a list of lower-case words separated by spaces.
#[inline]
pub(crate) fn among(word: &str, list: &str) -> bool {
    // Most words are not in it, which a search for all but the first letter shows much sooner.
    let rest = word.get(1..).filter(|rest| !rest.bytes().any(|letter| letter.is_ascii_uppercase()));
    !word.is_empty()
        && rest.is_none_or(|rest| list.contains(if word.starts_with(char::is_lowercase) { word } else { rest }))
        && list.split_ascii_whitespace().any(|listed| listed.eq_ignore_ascii_case(word))
}

fn is_vowel(letter: char) -> bool {
    matches!(letter, 'a' | 'e' | 'i' | 'o' | 'u')
}

/// The verb without its last letter, if that is `last` and follows a consonant.
fn after_consonant(verb: &str, last: char) -> Option<&str> {
    verb.strip_suffix(last).filter(|stem| !stem.is_empty() && (!stem.ends_with(is_vowel) || stem.ends_with("qu")))
}

fn third_person(verb: &str) -> String {
    let hisses = ["s", "x", "z", "sh", "ch"].iter().any(|ending| verb.ends_with(ending)) && verb != "stomach";
    match verb {
        "be" => "is".to_owned(),
        "have" => "has".to_owned(),
        _ if verb.ends_with('z') => format!("{}es", before_vowel(verb)),
        _ if hisses || (after_consonant(verb, 'o').is_some() && !among(verb, "solo demo")) => format!("{verb}es"),
        _ => after_consonant(verb, 'y').map_or_else(|| format!("{verb}s"), |stem| format!("{stem}ies")),
    }
}

fn present_participle(verb: &str) -> String {
    let keeps_e = ["ee", "oe", "ye"].iter().any(|ending| verb.ends_with(ending)) || among(verb, "be singe binge");
    match (verb.strip_suffix("ie"), verb.strip_suffix('e')) {
        (Some(stem), _) => format!("{stem}ying"),
        (_, Some(stem)) if !keeps_e => format!("{stem}ing"),
        _ => format!("{}ing", before_vowel(verb)),
    }
}

fn regular_past(verb: &str) -> String {
    match after_consonant(verb, 'y') {
        Some(stem) => format!("{stem}ied"),
        None if verb.ends_with('e') => format!("{verb}d"),
        None => format!("{}ed", before_vowel(verb)),
    }
}

/// The stem as it is spelled before -ed and -ing: stopp, panick.
fn before_vowel(verb: &str) -> String {
    let Some(last) = verb.chars().last() else { return String::new() };
    if verb.strip_suffix('c').is_some_and(|stem| stem.ends_with(is_vowel)) {
        return format!("{verb}k");
    }
    // The u of "quit" is a consonant, and the y of "hyphen" a vowel.
    let sounds = verb.replace("qu", "q");
    let is_sounded = |(at, letter): &(usize, char)| is_vowel(*letter) || (*letter == 'y' && *at > 0);
    let vowels: Vec<usize> = sounds.char_indices().filter(is_sounded).map(|(at, _)| at).collect();
    let is_short = vowels.len() == 1 && vowels[0] + 2 == sounds.len() && "bdfgklmnprstvz".contains(last);
    if is_short || among(verb, DOUBLING) { format!("{verb}{last}") } else { verb.to_owned() }
}

//! Typed text as plain words: in lower case, with contractions undone, and each with its stem.

use std::sync::LazyLock;

use std::collections::{BTreeMap, BTreeSet};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::speech::{among, irregular_lemma};

pub(super) const ARTICLES: &str = "a an the any some";
pub(super) const AUXILIARIES: &str =
    "am is are was were do does did have has had will would can could shall should may might";
pub(super) const PARTICLES: &str = "up down in out off over away back on into after through";
pub(super) const PREPOSITIONS: &str = "about against at behind between by during for from in into near of on onto past through to toward towards under with";
pub(super) const QUESTION_WORDS: &str = "who whom whose what which when where why how";
pub(super) const PRONOUNS: &str = "i me my mine myself you your yours yourself he him his himself she her hers herself they them their themselves it its that this we us our someone somebody anyone anybody something anything";
const BEFORE_NOUNS: &str =
    "a an the any my your his their our whose 's new old first second last other missing real forged";
const JOINING: &str = "and or not if whether as be been being 's than so";
/// They change nothing that an answer turns on.
pub(super) const FILLERS: &str = "really actually ever just exactly still even now currently today tonight yesterday lately \
    recently earlier already yet please honestly truly anyway though then simply precisely personally definitely possibly \
    perhaps maybe quite very too also so badly here there again always such sir madam ma'am";
/// Shorthand and slips too short for spelling to be guessed.
const SHORTHAND: &str = "u=you ur=your ya=you r=are y=why wat=what wot=what wht=what hw=how abt=about wanna=want+to gonna=going+to \
    dr=doctor mr=mister capt=captain whats=what+is whos=who+is wheres=where+is hows=how+is whys=why+is thats=that+is im=i+am \
    youre=you+are dont=do+not doesnt=does+not didnt=did+not cant=can+not cannot=can+not wont=will+not couldnt=could+not \
    wouldnt=would+not isnt=is+not arent=are+not wasnt=was+not havent=have+not hasnt=has+not can't=can+not won't=will+not \
    let's=let+us d'you=do+you thx=thanks pls=please plz=please whatcha=what+are+you";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Word {
    pub(crate) text: String,
    pub(crate) stem: String,
    /// It was typed with a capital, and is not the first word.
    pub(super) is_capital: bool,
}

impl Word {
    pub(super) fn new(text: &str) -> Word {
        Word { text: text.to_owned(), stem: stem(text), is_capital: false }
    }

    /// "The will" and "a can" are nouns. In the plural they keep their stems, and are taken for no auxiliary.
    pub(super) fn after(mut self, before: &Word) -> Word {
        if self.is("will can") && before.is(BEFORE_NOUNS) {
            self.text.push('s');
        }
        self
    }

    pub(super) fn is(&self, list: &str) -> bool {
        among(&self.text, list)
    }

    /// Whether it only holds a sentence together.
    pub(crate) fn is_small(&self) -> bool {
        static SMALL: LazyLock<BTreeSet<&str>> = LazyLock::new(|| small_words().collect());
        SMALL.contains(self.text.as_str())
    }
}

pub(super) fn small_words() -> impl Iterator<Item = &'static str> {
    [ARTICLES, AUXILIARIES, PARTICLES, PREPOSITIONS, QUESTION_WORDS, PRONOUNS, JOINING, FILLERS]
        .into_iter()
        .flat_map(str::split_ascii_whitespace)
}

/// The words of a name or a phrase, as they stand. Accents are dropped, since players leave them out.
pub(crate) fn split(text: &str) -> Vec<Word> {
    let text: String = text
        .nfkd()
        .filter(|letter| !is_combining_mark(*letter))
        .map(|letter| if "’‘`´".contains(letter) { '\'' } else { letter })
        .collect();
    let mut words = Vec::new();
    for typed in text
        .split(|letter: char| !letter.is_alphanumeric() && letter != '\'')
        .filter(|typed| typed.contains(char::is_alphanumeric))
    {
        let (is_capital, lower) =
            (typed.starts_with(char::is_uppercase) && !words.is_empty(), typed.trim_start_matches('\'').to_lowercase());
        let owner = lower
            .strip_suffix("'s")
            .filter(|_| lower != "let's")
            .or_else(|| lower.strip_suffix('\'').filter(|owner| owner.ends_with('s')));
        words.push(Word { is_capital, ..Word::new(owner.unwrap_or(lower.trim_end_matches('\''))) });
        words.extend(owner.map(|_| Word::new("'s")));
    }
    for at in 1..words.len() {
        words[at] = words[at].clone().after(&words[at - 1]);
    }
    words
}

/// Undoes contractions and shorthand, but for words that `is_name`. `is_person` is true of people's proper names.
pub(super) fn expand(words: Vec<Word>, is_name: impl Fn(&str) -> bool, is_person: impl Fn(&str) -> bool) -> Vec<Word> {
    let mut expanded: Vec<Word> = Vec::new();
    for word in words {
        let listed = SHORTHAND
            .split_ascii_whitespace()
            .find_map(|row| row.strip_prefix(word.text.as_str())?.strip_prefix('='))
            .filter(|_| !is_name(&word.text));
        let endings = [("n't", "not"), ("'re", "are"), ("'ll", "will"), ("'ve", "have"), ("'m", "am"), ("'d", "did")];
        let contracted = endings.iter().find_map(|(ending, full)| Some([word.text.strip_suffix(ending)?, *full]));
        match (listed, contracted) {
            (Some(full), _) => expanded.extend(full.split('+').map(Word::new)),
            (_, Some(parts)) => expanded.extend(parts.map(Word::new)),
            // "Poppys mum" lacks its apostrophe.
            _ if !is_name(&word.text)
                && let Some(owner) = word.text.strip_suffix('s').filter(|owner| is_person(owner)) =>
            {
                expanded.extend([owner, "'s"].map(Word::new))
            }
            _ if word.text == "'s"
                && expanded.last().is_some_and(|last| last.is(QUESTION_WORDS) || last.is("he she it that there")) =>
            {
                expanded.push(Word::new("is"))
            }
            _ => expanded.push(word),
        }
    }
    expanded
}

/// "Cutting" and "cut" meet, as do "bribed" and "bribe", and "stole" and "steal".
pub(super) fn stem(word: &str) -> String {
    let word = match word {
        "is" | "are" | "am" | "were" | "being" => "be",
        "has" | "having" => "have",
        "does" | "doing" => "do",
        "goes" | "going" => "go",
        "lying" | "lied" | "lies" => "lie",
        "dying" | "died" | "dies" => "die",
        "owed" | "owing" => "owe",
        "used" | "using" => "use",
        "burnt" | "learnt" | "dreamt" | "spoilt" | "leapt" | "leant" | "spelt" | "spilt" | "smelt" => {
            &word[..word.len() - 1]
        }
        "news" | "wound" | "drunk" => word,
        _ => irregular_lemma(word).unwrap_or(word),
    };
    let strip = |word: &'_ str, ending: &str| {
        word.strip_suffix(ending)
            .filter(|stem| stem.len() > 2 && stem.contains(['a', 'e', 'i', 'o', 'u', 'y']))
            .map(str::to_owned)
    };
    let singular = strip(word, "s")
        .filter(|stem| !stem.ends_with(['s', 'u']) && word != "news")
        .unwrap_or_else(|| word.to_owned());
    let mut stem = ["ing", "ed", "e"].iter().find_map(|ending| strip(&singular, ending)).unwrap_or(singular);
    let mut last = stem.chars().rev();
    match (last.next(), last.next()) {
        (Some(one), Some(other)) if one == other && stem.len() > 3 => drop(stem.pop()),
        (Some('y'), _) => stem.replace_range(stem.len() - 1.., "i"),
        _ => {}
    }
    stem
}

/// For each stem, the stems that it may stand for.
static SYNONYMS: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
    let stems = |words: &str| -> Vec<String> {
        let compound = |word: &str| {
            word.split_once('_').map_or_else(|| stem(word), |(verb, particle)| format!("{}_{particle}", stem(verb)))
        };
        words.split_ascii_whitespace().map(compound).collect()
    };
    let mut synonyms: BTreeMap<String, Vec<String>> = BTreeMap::default();
    for row in synonym_rows() {
        let (general, particular) = row.split_once('>').unwrap_or((row, row));
        for word in stems(general) {
            synonyms.entry(word).or_default().extend(stems(particular));
        }
    }
    synonyms
});

pub(super) fn synonym_rows() -> impl Iterator<Item = &'static str> {
    include_str!("../../languages/en/synonyms.txt").lines().filter(|row| !row.starts_with('#'))
}

/// Whether one stem is the other, or a noun made from it: "killer", "betrayal".
pub(super) fn is_form_of(typed: &str, known: &str) -> bool {
    let is_noun_of = |noun: &str, verb: &str| {
        noun.len() > verb.len()
            && noun.get(..3) == verb.get(..3)
            && ["er", "or", "al", "ion", "ation", "ment", "eri"]
                .iter()
                .any(|ending| noun.strip_suffix(ending).is_some_and(|base| base.len() > 3 && stem(base) == verb))
    };
    typed == known || is_noun_of(typed, known) || is_noun_of(known, typed)
}

pub(super) fn stands_for(typed: &str, known: &str) -> bool {
    let base =
        ["er", "or", "al"].iter().find_map(|ending| typed.strip_suffix(ending)).filter(|base| base.len() > 3).map(stem);
    let listed = SYNONYMS.get(typed).or_else(|| SYNONYMS.get(&base?));
    listed.is_some_and(|synonyms| synonyms.iter().any(|synonym| synonym == known))
}

//! Mends small typing slips, and leaves alone whatever could be a word of its own.

use std::sync::LazyLock;

use std::collections::BTreeSet;

use super::{cues, mentions, phrases, trimming, words};

use super::words::{Word, is_form_of, stem};
use crate::speech::english_forms;

const KEYBOARD: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/// Every word that could be meant.
pub(super) struct Vocabulary {
    words: BTreeSet<String>,
    stems: BTreeSet<String>,
}

/// What is known of every world.
static BUILT_IN: LazyLock<Vocabulary> = LazyLock::new(|| {
    let built_in =
        words::small_words().chain(cues::vocabulary()).chain(trimming::vocabulary()).chain(phrases::vocabulary());
    let synonyms = words::synonym_rows().flat_map(|row| row.split([' ', '_'])).chain(mentions::HARMLESS.split(' '));
    Vocabulary::new(&built_in.chain(synonyms).map(Word::new).collect::<Vec<_>>())
});

impl Vocabulary {
    /// The built-in words are known besides these.
    pub(super) fn new<'w>(words: impl IntoIterator<Item = &'w Word>) -> Vocabulary {
        let (words, stems) = words.into_iter().map(|word| (word.text.clone(), word.stem.clone())).unzip();
        Vocabulary { words, stems }
    }

    pub(super) fn knows(&self, word: &Word) -> bool {
        [self, &BUILT_IN].iter().any(|known| {
            known.stems.contains(&word.stem) || known.stems.iter().any(|known| is_form_of(&word.stem, known))
        })
    }

    /// The known word of which this is a slip, if only one is.
    pub(super) fn mend(&self, word: Word) -> Word {
        if self.knows(&word) {
            return word;
        }
        let typed: Vec<char> = word.text.chars().collect();
        let near = self.words.iter().chain(&BUILT_IN.words).filter(|known| {
            known.chars().next().is_some_and(|first| typed.iter().take(2).any(|letter| *letter == first))
        });
        let forms = near.flat_map(|known| std::iter::once(known.clone()).chain(english_forms(known)));
        let mut found: Vec<(u8, String)> =
            forms.filter_map(|form| Some((slip(&typed, &form.chars().collect::<Vec<_>>())?, form))).collect();
        found.sort();
        match found.first() {
            Some((rank, best)) if found.iter().all(|(other, form)| other > rank || stem(form) == stem(best)) => {
                Word { is_capital: word.is_capital, ..Word::new(best) }
            }
            _ => word,
        }
    }
}

/// How unlikely it is that `typed` is a slip for `meant`, from 0. The shorter a word, the fewer slips it can bear.
fn slip(typed: &[char], meant: &[char]) -> Option<u8> {
    let start = typed.iter().zip(meant).take_while(|(one, other)| one == other).count();
    let end =
        typed[start..].iter().rev().zip(meant[start..].iter().rev()).take_while(|(one, other)| one == other).count();
    let is_doubled = |word: &[char], letter: char| start > 0 && word[start - 1] == letter;
    let is_brushed = |extra: char| {
        [typed.get(start.wrapping_sub(1)), typed.get(start + 1)]
            .into_iter()
            .flatten()
            .any(|key| are_neighbours(*key, extra))
    };
    match (&typed[start..typed.len() - end], &meant[start..meant.len() - end]) {
        ([one, two], [first, second]) if (one, two) == (second, first) && typed.len() >= 3 => Some(0),
        _ if start == 0 => None,
        ([extra], []) if is_doubled(typed, *extra) && meant.len() >= 3 => Some(0),
        ([], [missing]) if is_doubled(meant, *missing) && meant.len() >= 4 => Some(0),
        ([], [_]) if meant.len() >= 5 || (meant.len() == 4 && end > 0) => Some(1),
        // A stray letter is one that a finger brushed. "Cursed" is no slip for "cured".
        ([extra], []) if meant.len() >= 7 || (meant.len() >= 4 && is_brushed(*extra)) => Some(2),
        ([one], [other]) if meant.len() >= 4 && are_neighbours(*one, *other) => Some(2),
        ([one], [other])
            if meant.len() >= 5
                && ["aeiouy", "scz", "ck"].iter().any(|alike| alike.contains(*one) && alike.contains(*other)) =>
        {
            Some(2)
        }
        _ if meant.len() >= 8 && strsim::generic_damerau_levenshtein(typed, meant) <= 2 && start >= 3 => Some(3),
        _ => None,
    }
}

fn are_neighbours(one: char, other: char) -> bool {
    let place = |letter: char| KEYBOARD.iter().enumerate().find_map(|(row, keys)| Some((row, keys.find(letter)?)));
    place(one).zip(place(other)).is_some_and(|(one, other)| one.0 == other.0 && one.1.abs_diff(other.1) == 1)
}

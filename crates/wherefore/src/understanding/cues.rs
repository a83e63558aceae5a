//! Questions that are known by their own words, whatever the content.

use std::sync::LazyLock;

use super::mentions::{Piece, Referent};
use super::words::{ARTICLES, AUXILIARIES, FILLERS, stem};

const TABLE: &str = include_str!("../../languages/en/questions.txt");

/// One place in a pattern: the words that may fill it, each with its stem, and whether it may be left out.
struct Slot {
    words: Vec<(&'static str, String)>,
    is_optional: bool,
}

static PATTERNS: LazyLock<Vec<(&'static str, Vec<Slot>)>> = LazyLock::new(|| {
    let slot = |written: &'static str| Slot {
        words: written.trim_end_matches('?').split('|').map(|word| (word, stem(word))).collect(),
        is_optional: written.ends_with('?'),
    };
    let rows = TABLE.lines().filter(|row| !row.starts_with('#')).filter_map(|row| row.split_once(": "));
    rows.flat_map(|(name, patterns)| {
        patterns.split(" ; ").map(move |pattern| (name, pattern.split(' ').map(slot).collect()))
    })
    .collect()
});

pub(super) fn vocabulary() -> impl Iterator<Item = &'static str> {
    PATTERNS
        .iter()
        .flat_map(|(_, slots)| slots)
        .flat_map(|slot| &slot.words)
        .map(|(word, _)| *word)
        .filter(|word| word.starts_with(char::is_lowercase))
}

/// A pattern that fits, with what filled its X and its *.
pub(super) struct Cue<'p> {
    pub(super) name: &'static str,
    pub(super) named: Vec<&'p Piece>,
    pub(super) rest: &'p [Piece],
}

/// Every pattern that fits, in the table's order.
pub(super) fn find(pieces: &[Piece]) -> impl Iterator<Item = Cue<'_>> {
    let first_auxiliary = pieces.iter().position(|piece| piece.referent.is_none() && piece.is(AUXILIARIES));
    PATTERNS.iter().filter_map(move |(name, slots)| {
        let mut cue = Cue { name, named: Vec::new(), rest: &[] };
        Fitting { pieces, first_auxiliary }.fits(slots, 0, &mut cue).then_some(cue)
    })
}

#[derive(Clone, Copy)]
struct Fitting<'p> {
    pieces: &'p [Piece],
    first_auxiliary: Option<usize>,
}

impl<'p> Fitting<'p> {
    fn fits(self, slots: &[Slot], at: usize, cue: &mut Cue<'p>) -> bool {
        let Some(piece) = self.pieces.get(at) else { return slots.iter().all(|slot| slot.is_optional) };
        if let [slot, later @ ..] = slots {
            if slot.words[0].0 == "*" {
                let end = (at + 1..=self.pieces.len()).rev().find(|end| self.fits(later, *end, cue));
                cue.rest = end.map_or(&[], |end| &self.pieces[at..end]);
                return end.is_some();
            }
            let is_named = slot.words[0].0.starts_with('X');
            if slot.words.iter().any(|(word, stem)| fills(piece, word, stem)) {
                cue.named.extend(Some(piece).filter(|_| is_named));
                if self.fits(later, at + 1, cue) {
                    return true;
                }
                cue.named.truncate(cue.named.len() - usize::from(is_named));
            }
            if slot.is_optional && self.fits(later, at, cue) {
                return true;
            }
        }
        let is_idle = piece.entity().is_none()
            && (piece.is(ARTICLES) || piece.is(FILLERS) || piece.is("got 's") || self.first_auxiliary == Some(at));
        // "Your car" is the car.
        let owns_next = piece.is_owner && self.pieces.get(at + 1).is_some_and(|next| next.entity().is_some());
        (is_idle || owns_next) && self.fits(slots, at + 1, cue)
    }
}

fn fills(piece: &Piece, word: &str, stem: &str) -> bool {
    match word {
        "X" | "X's" => {
            matches!(piece.referent, Some(Referent::Is(_) | Referent::It(Some(_)) | Referent::Unnamed))
                && piece.is_owner == (word == "X's")
        }
        "IT" => matches!(piece.referent, Some(Referent::It(_))),
        _ if piece.words.len() > 1 => false,
        _ if let Some(exact) = word.strip_prefix('=') => piece.word().text == exact,
        // "Doing" is only that, but "do" is any form of the verb.
        _ => {
            piece.word().text == word || (piece.word().stem == stem && !word.ends_with("ing") && !word.ends_with("ed"))
        }
    }
}

//! Works out who has which role, from where each stands in the sentence.

use super::mentions::{Piece, Referent};
use super::phrases::{Fit, Meant, Phrase, Place};
use super::words::{ARTICLES, PREPOSITIONS};
use crate::content::condition::Kind;
use crate::ground::ids::Entity;
use crate::ground::ids::Sort;
use crate::reads::view::View;
use crate::speech::irregular_lemma;

/// A sentence with more mentions than this is not followed.
const MOST: usize = 5;

/// One way to share out the mentions.
#[derive(Clone)]
pub(super) struct Casting {
    /// Who stands in each of the phrase's places.
    pub(super) filled: Vec<Option<Referent>>,
    pub(super) cost: f32,
    /// It goes beyond the words, so it is believed only of something that the speaker knows.
    pub(super) is_guess: bool,
}

struct Sentence<'s> {
    view: &'s View<'s>,
    pieces: &'s [Piece],
    phrase: &'s Phrase,
    fit: &'s Fit,
    is_passive: bool,
}

pub(super) fn castings(view: &View<'_>, pieces: &[Piece], phrase: &Phrase, fit: &Fit) -> Vec<Casting> {
    let pivot = pieces[fit.pivot].word();
    let auxiliary = pieces[..fit.pivot]
        .iter()
        .rev()
        .find(|piece| piece.is("is are was were be been being am get got gets do does did have has had"));
    let is_inflected = pivot.text.ends_with("ed") || irregular_lemma(&pivot.text).is_some();
    let is_participle = is_inflected
        && !pieces[..fit.pivot].last().is_some_and(|before| before.is("to"))
        && phrase.nouns.iter().all(|noun| noun.stem != pivot.stem);
    let is_passive = !fit.is_noun
        && phrase.verb.text != "be"
        && is_participle
        && phrase.places.len() > 1
        && auxiliary.is_some_and(|auxiliary| {
            auxiliary.word().stem == "be" || (auxiliary.word().stem == "get" && phrase.verb.text != "get")
        });
    let mut found = Vec::new();
    if fit.fillers.len() <= MOST {
        let empty = Casting { filled: vec![None; phrase.places.len()], cost: 0.0, is_guess: false };
        Sentence { view, pieces, phrase, fit, is_passive }.share_out(&fit.fillers, empty, &mut found);
    }
    found
}

impl Sentence<'_> {
    fn share_out(&self, fillers: &[usize], casting: Casting, found: &mut Vec<Casting>) {
        let [at, rest @ ..] = fillers else { return found.push(casting) };
        for (position, place) in
            self.phrase.places.iter().enumerate().filter(|(position, _)| casting.filled[*position].is_none())
        {
            let Some(cost) = self.cost(*at, place) else { continue };
            let is_out_of_order =
                casting.filled[position..].iter().any(|later| later.is_some_and(|later| later != Referent::Gap));
            // "{actor} break {actor}'s promise" has one doer.
            let mut earlier =
                self.phrase.places.iter().zip(&casting.filled).filter(|(other, _)| other.role == place.role);
            if place.role.is_some() && earlier.any(|(_, filler)| filler.is_some() && !self.pieces[*at].is_owner) {
                continue;
            }
            let mut next = casting.clone();
            next.filled[position] = self.pieces[*at].referent;
            // "Lie about her" is not "lie to her".
            let typed = self.preposition(*at).filter(|_| *at > self.fit.pivot && !self.fit.is_noun && !self.is_passive);
            let kind = |preposition: &str| {
                ["at", "with", "to", "toward", "towards", "on", "of", "from", "in", "into"].contains(&preposition)
            };
            next.is_guess |= typed.is_some_and(|typed| place.preposition.as_deref() != Some(typed) && !kind(typed));
            next.is_guess |= self.pieces[*at].referent == Some(Referent::Unnamed);
            next.cost += cost + 0.05 * position as f32 + if is_out_of_order { 0.2 } else { 0.0 };
            self.share_out(rest, next.clone(), found);
            // "Who stole the locket?" may be a theft from its owner.
            if let Some(owner) = self.owner_of(*at).filter(|_| !place.is_subject) {
                (next.filled[position], next.is_guess, next.cost) = (Some(Referent::Is(owner)), true, next.cost + 0.5);
                self.share_out(rest, next, found);
            }
        }
        if let Some(cost) = self.cost_of_leaving(*at) {
            self.share_out(rest, Casting { cost: casting.cost + cost, ..casting }, found);
        }
    }

    fn sort(&self, at: usize) -> Option<Sort> {
        Some(self.view.cast().record(self.pieces.get(at)?.entity()?).sort)
    }

    fn owner_of(&self, at: usize) -> Option<Entity> {
        let thing = self.pieces[at].entity().filter(|_| self.sort(at) == Some(Sort::Object))?;
        self.view.owner(thing)
    }

    fn is_first_of_two_objects(&self, at: usize) -> bool {
        let next = self.fit.fillers.iter().find(|other| **other > at);
        at == self.fit.pivot + 1
            && next.is_some_and(|next| self.pieces[at + 1..*next].iter().all(|word| word.is(ARTICLES)))
    }

    /// The word before a mention, past any article or owner.
    fn preposition(&self, at: usize) -> Option<&str> {
        let before = self.pieces[..at].iter().rev().find(|piece| !piece.is(ARTICLES) && !piece.is_owner)?;
        Some(before.word().text.as_str()).filter(|_| before.is(PREPOSITIONS))
    }

    /// Some mentions need no role: where it happened, whose the thing is, and "what" in "what did you promise her?"
    fn cost_of_leaving(&self, at: usize) -> Option<f32> {
        let piece = &self.pieces[at];
        let is_setting = self.sort(at) == Some(Sort::Place) && self.preposition(at).is_some();
        let owns_next = piece.is_owner
            && self.pieces.get(at + 1).is_some_and(|next| next.referent.is_some() || at + 1 != self.fit.pivot);
        let is_owned = at > 0 && self.pieces[at - 1].is_owner && self.sort(at) == Some(Sort::Object);
        let is_taken = self.sort(at) == Some(Sort::Object)
            && self.fit.fillers.iter().any(|other| *other > at && self.preposition(*other) == Some("from"));
        match piece.referent {
            Some(Referent::Anyone | Referent::It(_)) => Some(0.4),
            Some(Referent::Gap) if piece.is("what") || self.phrase.places.is_empty() => Some(1.0),
            _ if !matches!(self.phrase.meant, Meant::Action(_) | Meant::News(Kind::Event(_)) | Meant::Labelled(_))
                && !self.pieces.get(at + 1).is_some_and(|next| piece.is_owner && next.entity().is_some()) =>
            {
                None
            }
            _ if piece.is("yourself himself herself") => Some(0.1),
            _ if self.phrase.places.is_empty() && self.fit.is_noun && piece.entity().is_some() && piece.is_owner => {
                Some(1.0)
            }
            _ => (is_setting || owns_next || is_owned || is_taken).then_some(0.7),
        }
    }

    /// `None` where the sentence cannot mean that: "did Ann hit Bo?" is never about a blow of Bo's.
    fn cost(&self, at: usize, place: &Place) -> Option<f32> {
        let (piece, pivot, preposition) = (&self.pieces[at], self.fit.pivot, self.preposition(at));
        let is_gap = piece.referent == Some(Referent::Gap);
        // A role that holds news cannot swallow someone who is named.
        if place.role.is_none() && !place.is_subject && piece.entity().is_some() {
            return None;
        }
        let has = self.phrase.is_noun_of_tie()
            && !is_gap
            && at < pivot
            && self.pieces[..pivot].iter().any(|piece| piece.word().stem == "hav" || piece.is("got"));
        let is_paired = |step: isize| {
            at.checked_add_signed(step).and_then(|next| self.pieces.get(next)).is_some_and(|next| next.is("and"))
        };
        if self.fit.is_noun {
            return match preposition {
                Some("by") => place.is_subject.then_some(0.0),
                // One who takes a bribe is not the one who bribes.
                None if at < pivot && !piece.is_owner => {
                    let receives = self.pieces[at..pivot]
                        .iter()
                        .any(|verb| ["tak", "accept", "receiv", "get", "suffer"].contains(&verb.word().stem.as_str()));
                    (place.is_subject
                        != (receives && self.phrase.places.len() > 1 && !matches!(self.phrase.meant, Meant::Action(_))))
                    .then_some(0.0)
                }
                _ => Some(if place.is_subject == (piece.is_owner || is_paired(1)) { 0.1 } else { 0.3 }),
            };
        }
        if piece.is_owner || has {
            let owns_next = self.pieces.get(at + 1).is_some_and(|next| next.referent.is_some());
            return if place.is_owner {
                Some(0.0)
            } else {
                (!place.is_subject && (at > pivot || owns_next || at + 1 == pivot)).then_some(0.6)
            };
        }
        if at < pivot && (is_paired(1) || is_paired(-1)) {
            return Some(0.1);
        }
        let stranded = self.pieces.last().filter(|last| last.is(PREPOSITIONS)).map(|last| last.word().text.as_str());
        let is_moved = is_gap
            && (preposition.is_some()
                || stranded == Some("by")
                || self
                    .fit
                    .fillers
                    .iter()
                    .any(|other| (at + 1..pivot).contains(other) && !self.pieces[*other].is_owner));
        let preposition = if is_moved { preposition.or(stranded) } else { preposition };
        match (at < pivot && !is_moved, self.is_passive) {
            (true, false) => place.is_subject.then_some(0.0),
            (true, true) => (!place.is_subject).then_some(0.0),
            (false, true) if preposition == Some("by") => place.is_subject.then_some(0.0),
            _ if place.is_subject => None,
            // To work for someone is not to work with them.
            _ if matches!(self.phrase.meant, Meant::News(Kind::Relation(_)))
                && [preposition, place.preposition.as_deref()].contains(&Some("for"))
                && preposition != place.preposition.as_deref()
                && preposition.and(place.preposition.as_deref()).is_some() =>
            {
                None
            }
            // "Sold you the falcon" is "sold the falcon to you".
            _ if preposition.is_none() && self.is_first_of_two_objects(at) && self.phrase.has_receiver() => {
                Some(if place.preposition.as_deref() == Some("to") { 0.0 } else { 0.9 })
            }
            _ => Some(if preposition == place.preposition.as_deref() { 0.0 } else { 0.4 }),
        }
    }
}

//! Finds whom "your brother" means.

use std::ops::ControlFlow;

use super::mentions::{Piece, Referent};
use super::phrases::{Meant, Phrase};
use super::words::{Word, is_form_of, stands_for};
use crate::answers::Reply;
use crate::content::condition::{Kind, Term, Test, bind};
use crate::ground::ids::Entity;
use crate::ground::ids::Pronouns;

/// Replaces each owner and noun by the one whom they describe, as far as the speaker would admit to knowing.
pub(super) fn resolve(reply: &Reply<'_>, phrases: &[Phrase], pieces: &[Piece]) -> Vec<Piece> {
    let mut resolved: Vec<Piece> = Vec::new();
    let mut rest = pieces;
    while let [piece, after @ ..] = rest {
        // "Your best friend" before "your friend".
        let owner = resolved
            .last()
            .filter(|last| last.is_owner)
            .and_then(Piece::entity)
            .filter(|_| piece.entity().is_none() && !piece.word().is_small());
        let of_two = owner
            .zip(after.first())
            .map(|(owner, second)| described(reply, phrases, owner, &[piece, second]))
            .unwrap_or_default();
        let (after, piece) = if of_two.is_empty() { (after, piece) } else { (&after[1..], &after[0]) };
        rest = after;
        let found = if of_two.is_empty() {
            owner.map(|owner| described(reply, phrases, owner, &[piece])).unwrap_or_default()
        } else {
            of_two
        };
        let is_owner = after.first().is_some_and(|next| next.is("'s"));
        match found.as_slice() {
            [] => resolved.push(piece.clone()),
            // "Your brother Wat".
            _ if after.first().and_then(Piece::entity).is_some_and(|named| found.contains(&named)) => {
                drop(resolved.pop())
            }
            [first, others @ ..] => {
                // Of two brothers, the one that something has happened to is the one asked after.
                let in_the_news = reply.tellable(|held| found.contains(&held.target)).first().map(|held| held.target);
                let referent = if others.is_empty() {
                    Referent::Is(*first)
                } else {
                    in_the_news.map_or(Referent::Unclear, Referent::Is)
                };
                resolved.pop();
                resolved.push(Piece {
                    words: vec![Word::new("someone")],
                    referent: Some(referent),
                    is_owner,
                    name: Vec::new(),
                });
                rest = &after[usize::from(is_owner)..];
            }
        }
    }
    resolved
}

/// Takes a noun for a tie that follows an owner as that noun, though it is part of a name: "your father" is not Father Okoro.
pub(super) fn unname(phrases: &[Phrase], mut pieces: Vec<Piece>) -> Vec<Piece> {
    for at in 1..pieces.len() {
        let (word, is_owned) = (pieces[at].word(), pieces[at - 1].is_owner);
        let is_noun =
            |phrase: &Phrase| phrase.is_noun_of_tie() && phrase.nouns.iter().any(|noun| noun.text == word.text);
        if is_owned
            && pieces[at].words.len() == 1
            && !pieces[at].is_owner
            && !word.is_capital
            && phrases.iter().any(is_noun)
        {
            pieces[at].referent = None;
        }
    }
    pieces
}

fn described(reply: &Reply<'_>, phrases: &[Phrase], owner: Entity, nouns: &[&Piece]) -> Vec<Entity> {
    let (view, solver, mut found) = (&reply.view, reply.discreet_solver(|_| false), Vec::new());
    let is_like = |(typed, known): (&&Piece, &Word)| {
        is_form_of(&typed.word().stem, &known.stem) || stands_for(&typed.word().stem, &known.stem)
    };
    for phrase in phrases.iter().filter(|phrase| {
        phrase.is_noun_of_tie() && phrase.nouns.len() == nouns.len() && nouns.iter().zip(&phrase.nouns).all(is_like)
    }) {
        let Meant::News(Kind::Relation(kind)) = phrase.meant else { continue };
        let owner_is_first = phrase.places.iter().any(|place| place.is_owner && place.role == Some(0));
        let (from, to) = if owner_is_first { (Term::Slot(1), Term::Slot(2)) } else { (Term::Slot(2), Term::Slot(1)) };
        let _ =
            solver.afresh().solve(&Test::Related { kind, from, to }, &mut bind(view.me, &[owner]), &mut |bindings| {
                let other = bindings[2];
                let pronouns = view.cast().record(other).pronouns(view.book);
                if !found.contains(&other)
                    && phrase.pronouns.is_none_or(|wanted| wanted == pronouns || pronouns == Pronouns::They)
                {
                    found.push(other);
                }
                ControlFlow::Continue(())
            });
    }
    found
}

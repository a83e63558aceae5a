//! Who the speaker is, and how it feels.

use super::regard::GRAVE;
use crate::answers::composing::feelings::{Felt, KEEN};
use crate::answers::composing::reasons::MIDDLING;
use crate::answers::composing::stories::{Sourcing, intensity};
use crate::answers::question::Question;
use crate::answers::reply::Reply;
use crate::answers::thoughts;
use crate::content::rulebook::Sides;
use crate::content::vet::keys;
use crate::ground::ids::{Entity, Sort};
use crate::ground::meaning::{Argument, Line};
use crate::ground::value::Value;
use crate::reads::judgement::care;
use crate::state::perception::Perception;
use crate::state::reason::Belief;

/// The most feelings and ties that are gone through, over all the parts of an answer.
const MOST: usize = 3;

pub(super) fn introduce(reply: &mut Reply<'_>) {
    let view = reply.view;
    let name = reply.phrasing.line("myself");
    match view.cast().record(view.me).attribute(keys::TITLE, view.book).filter(|_| reply.composes()) {
        Some(Value::Text(title)) => {
            reply.say(Line::new("titled").with("line", name).with("title", Argument::Text(title.clone())));
            reply.pause();
        }
        _ => reply.say(name),
    }
    if !reply.composes() {
        return feeling(reply);
    }
    let is_open = |held: &&Perception| {
        held.is_live(view.now)
            && !held.is_secret()
            && !reply.is_gone(held.target)
            && Some(held.target) != reply.listener
    };
    // What places someone is what they run or belong to, and then whom they serve.
    let rank = |held: &Perception| {
        let (kind, sort) = (&view.book.relations[held.kind], view.cast().record(held.target).sort);
        match (kind.sides, held.is_reverse(), sort) {
            (Sides::Directed, false, Sort::Group) => Some(u8::from(held.joins())),
            (Sides::Directed, false, Sort::Place) => Some(1),
            (Sides::Directed, true, Sort::Character | Sort::Group) if kind.nouns[1].is_none() && kind.care[0] > 0.0 => {
                Some(2)
            }
            _ => None,
        }
    };
    let mut ties: Vec<(u8, &Perception)> =
        view.mind.perceptions().iter().filter(is_open).filter_map(|held| Some((rank(held)?, held))).collect();
    ties.sort_by_key(|(rank, _)| *rank);
    let mut said: Vec<Entity> = Vec::new();
    for (_, held) in ties {
        if said.len() < MOST && !said.contains(&held.target) {
            said.push(held.target);
            let (from, to) = if held.is_reverse() { (held.target, view.me) } else { (view.me, held.target) };
            reply.say(reply.phrasing.tie(held.kind, from, to, MIDDLING));
        }
    }
}

pub(in crate::answers) fn feeling(reply: &mut Reply<'_>) {
    if !reply.composes() {
        let is_stirred = thoughts::is_stirred(&reply.view) && !reply.feigns();
        return match thoughts::strongest_feeling(&reply.view).and_then(|entry| reply.grounds(&entry, 1.0, false)) {
            Some(grounds) => reply.give(grounds, |line| line),
            None => reply.say(Line::new(if is_stirred { "preoccupied" } else { "calm" })),
        };
    }
    let mut feelings = reply.open_feelings(|_| true);
    feelings.sort_by(|one, other| urgency(reply, other).total_cmp(&urgency(reply, one)));
    let mut told = 0;
    while !feelings.is_empty() && told < MOST {
        let mut felt = feelings.remove(0);
        if felt.about.as_entity().is_some_and(|about| reply.is_gone(about) && care(&reply.view, about) >= 0.8) {
            felt.strength = 1.0;
        }
        let is_calamity = |belief: &Belief| {
            reply.view.book.parties(belief.kind, &belief.roles).1 == reply.view.me
                && reply.view.book.impact(belief.kind) <= GRAVE
        };
        if felt.strength >= KEEN && felt.because.as_ref().is_some_and(is_calamity) {
            felt.strength = 1.0;
        }
        feelings.retain(|other| felt.because.is_none() || other.because != felt.because);
        reply.say(if felt.because.is_some() && told == 0 {
            reply.phrasing.mood(&felt)
        } else {
            reply.phrasing.felt(&felt)
        });
        match &felt.because {
            Some(belief) => {
                let story = reply.story(std::slice::from_ref(belief), Sourcing::Owned);
                reply.say(story);
            }
            None if told == 0 => {
                reply.answer.next = felt.about.as_entity().filter(|other| *other != reply.view.me).map(Question::about)
            }
            None => {}
        }
        reply.pause();
        told += 1;
    }
    if told == 0 {
        let is_hiding = reply
            .view
            .all_feelings()
            .any(|(feeling, _)| !feeling.has_ended() && feeling.cause.is_some_and(|event| !reply.may_tell(event)));
        reply.answer.withheld = is_hiding;
        reply.say(Line::new(if is_hiding && !reply.feigns() { "preoccupied" } else { "calm" }));
    }
}

/// How much a feeling has to do with how I am: trouble before joy, my own before another's, and grief before all.
fn urgency(reply: &Reply<'_>, felt: &Felt) -> f32 {
    let Some(belief) = &felt.because else { return felt.strength * if felt.liking > 0.0 { 0.2 } else { 1.0 } };
    let (_, target) = reply.view.book.parties(belief.kind, &belief.roles);
    let factors = [
        (felt.liking > 0.0, 0.5),
        (belief.roles.contains(&reply.view.me), 1.5),
        (reply.is_gone(target), 2.0),
        (reply.is_gone(target) && felt.about.as_entity() == Some(target), 4.0),
    ];
    let factor: f32 = factors.iter().filter(|(applies, _)| *applies).map(|(_, factor)| factor).product();
    felt.strength * (0.5 + intensity(reply.view.book, belief.kind)) * factor
}

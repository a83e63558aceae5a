//! Everything that a character would tell someone, as separate facts.

use super::composing::reasons::MIDDLING;
use super::phrasing::NOTABLE;
use super::phrasing::plain;
use super::plans::Spot;
use super::reply::Reply;
use crate::content::rulebook::Sides;
use crate::ground::definitions::Subject;
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use crate::ground::standing::{Stage, Status};
use crate::state::reason::{Belief, keep_weightiest};

pub(crate) struct Item {
    pub(crate) kind: &'static str,
    pub(crate) line: Line,
    pub(crate) subject: Option<Subject>,
    /// The news that it tells, or that it comes of.
    pub(crate) belief: Option<Belief>,
}

pub(crate) fn items(reply: &Reply<'_>) -> Vec<Item> {
    let (view, phrasing) = (reply.view, reply.phrasing);
    let mut items = Vec::new();
    let mut add = |kind, line, subject: Option<Subject>, belief| items.push(Item { kind, line, subject, belief });
    let mut known: Vec<Entity> = view.mind.tallies().iter().map(|tally| tally.target).collect();
    for held in reply.tellable(|_| true) {
        let (belief, id) = (reply.as_told(&held), if held.is_disbelieved() { "untrue" } else { "belief-first-hand" });
        known.extend(held.actor.known());
        add(
            "news",
            Line::new(id).with("me", view.me).with("event", reply.event(&belief)),
            Some(held.news().into()),
            Some(belief),
        );
    }
    for held in view.mind.perceptions().iter().filter(|held| held.is_live(view.now)) {
        let is_hidden =
            reply.hides_tie(held.kind, view.me, held.target) || held.cause.is_some_and(|event| !reply.may_tell(event));
        if !is_hidden {
            let (from, to) = if held.is_reverse() { (held.target, view.me) } else { (view.me, held.target) };
            let phrasing = phrasing.in_past(reply.is_gone(held.target));
            let line = if view.book.relations[held.kind].sides == Sides::Felt {
                None
            } else {
                phrasing.kin(held.kind, from, to)
            };
            let line = line.unwrap_or_else(|| plain(phrasing.relation(held.kind, from, to)));
            known.push(held.target);
            add("relation", line, Some(held.target.into()), view.belief_in(held.cause).map(|belief| *belief));
        }
    }
    known.sort_unstable();
    known.dedup();
    for other in known.into_iter().filter(|other| *other != view.me) {
        let mut entries = reply.entries_of(other);
        entries.retain(|entry| reply.may_say(&entry.cause));
        keep_weightiest(&mut entries, usize::MAX);
        let value = entries.iter().map(|entry| entry.amount).sum::<f32>().clamp(-1.0, 1.0);
        if value.abs() >= NOTABLE {
            let belief = entries
                .iter()
                .filter(|entry| entry.amount * value > 0.0)
                .find_map(|entry| entry.cause.basis.belief().cloned());
            add(
                "opinion",
                phrasing.in_past(reply.is_gone(other)).verdict(other, value, &entries, value),
                Some(other.into()),
                belief,
            );
        }
    }
    for felt in reply.open_feelings(|_| true) {
        let line = phrasing.emotion(
            felt.emotion,
            felt.about.as_entity().unwrap_or(Entity::NOBODY),
            felt.strength.max(MIDDLING / 2.0),
        );
        add("feeling", line, Some(felt.about.subject()), felt.because);
    }
    for (position, plan) in view.mind.plans().iter().rev().enumerate().filter(|(_, plan)| plan.stage != Stage::Over) {
        let spots = plan.ids().map(|index| Spot { plan, position, index });
        for spot in spots.filter(|spot| spot.node().status == Status::InProgress && !reply.hides(*spot)) {
            add("plan", spot.standing(&phrasing), None, None);
        }
    }
    // Someone whom I distrust is told only what concerns them.
    if let Some(listener) = reply.listener.filter(|_| reply.is_guarded()) {
        items.retain(|item| {
            item.subject == Some(listener.into())
                || (item.kind == "news" && item.belief.as_ref().is_some_and(|belief| belief.roles.contains(&listener)))
        });
    }
    items
}

//! The one line that best stands for a reason.

use super::both;
use super::feelings::shade;
use super::stories::Sourcing;
use crate::answers::phrasing::Phrasing;
use crate::answers::question::Question;
use crate::answers::reply::Reply;
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use crate::ground::value::Value;
use crate::state::reason::{Basis, ChoiceReason, Circumstance, DealingReason, Fact, OpinionReason, Weighted};

/// The strength at which a phrase is said as it stands.
pub(in crate::answers) const MIDDLING: f32 = 0.5;

/// What spoke for a choice is told by the news behind it, and what spoke against by the feeling itself.
pub(in crate::answers) fn of_choice(
    reply: &mut Reply<'_>,
    phrasing: &Phrasing<'_>,
    entry: &Weighted,
    side: f32,
) -> Line {
    match &entry.cause {
        ChoiceReason::Feeling { because: Some(belief), subject, .. } if side > 0.0 || *subject == Entity::NOBODY => {
            reply.story(std::slice::from_ref(belief), Sourcing::Owned)
        }
        ChoiceReason::Fact(Fact::Knows(belief)) => reply.story(std::slice::from_ref(belief), Sourcing::Owned),
        ChoiceReason::Dealing(DealingReason::Favour(kept)) => phrasing
            .line("favour-owed")
            .with("who", reply.view.book.parties(kept.kind, &kept.roles).0)
            .telling(kept.news),
        ChoiceReason::Dealing(DealingReason::Unreliable(broken)) => {
            reply.story(std::slice::from_ref(broken), Sourcing::IfItMatters)
        }
        // What is still so is said in the present, however long ago it counted.
        ChoiceReason::Fact(Fact::Attribute { owner, key, holds })
            if owner.known().is_some_and(|owner| {
                let record = reply.view.cast().record(owner);
                owner == reply.view.me && record.attribute(key, reply.view.book).is_some_and(Value::is_true) == *holds
            }) =>
        {
            reply.phrasing.cause(entry)
        }
        ChoiceReason::Feeling { emotion, subject, .. } => phrasing.emotion(*emotion, *subject, MIDDLING),
        ChoiceReason::Fact(Fact::Relation { kind, from, to, holds: true })
            if ![from, to].contains(&&Entity::NOBODY) =>
        {
            let stands = if *from == reply.view.me { *to } else { *from };
            let is_held = reply
                .view
                .mind
                .perceptions_of(stands)
                .iter()
                .any(|held| held.is_valid() && reply.view.book.relations[held.kind].is(*kind));
            if is_held || (reply.view.book.relations[*kind].joins && reply.view.is_member(*from, *to)) {
                reply.phrasing.in_past(reply.is_gone(stands))
            } else {
                *phrasing
            }
            .tie(*kind, *from, *to, MIDDLING)
        }
        _ => phrasing.cause(entry),
    }
}

/// An opinion is told by its weightiest ground that leans the right way.
pub(in crate::answers) fn of_opinion(
    reply: &mut Reply<'_>,
    phrasing: &Phrasing<'_>,
    of: Entity,
    value: f32,
    entries: &[Weighted<OpinionReason>],
    leaning: f32,
) -> Line {
    // A faint tie is no reason against anything: it is the opinion that counts.
    let is_faint_tie = |entry: &&Weighted<OpinionReason>| {
        matches!(entry.cause.basis, Basis::Perception { because: None, .. })
            && entry.cause.through.is_none()
            && (-0.12..0.0).contains(&entry.amount)
    };
    let chosen = reply.sayable(entries, leaning, 1).pop().filter(|entry| !is_faint_tie(entry));
    if chosen.is_none() && reply.answer.withheld {
        return Line::new("my-reasons");
    }
    if chosen.is_none_or(|entry| entry.cause.basis.belief().is_none()) {
        reply.answer.next.get_or_insert(Question::about(of));
    }
    match chosen {
        Some(entry) => of_regard(reply, phrasing, of, entry),
        None => phrasing.verdict(of, value, entries, leaning),
    }
}

/// One entry of my opinion of `of`.
pub(in crate::answers) fn of_regard(
    reply: &mut Reply<'_>,
    phrasing: &Phrasing<'_>,
    of: Entity,
    entry: &Weighted<OpinionReason>,
) -> Line {
    let (me, through) = (reply.view.me, entry.cause.through);
    if through.is_some_and(|through| through.member != of) {
        return phrasing.regard(entry, of);
    }
    if let Some(through) = through.filter(|through| entry.amount > 0.0 && reply.view.is_member(me, through.group)) {
        return phrasing
            .line("one-of-us")
            .with("who", of)
            .with("clause", phrasing.relation(through.kind, of, through.group));
    }
    let line = match &entry.cause.basis {
        // Nobody who acts on a grudge adds what would excuse it.
        Basis::Judged(deed, Circumstance::Provocation(_)) if entry.amount < 0.0 => {
            reply.story(std::slice::from_ref(deed), Sourcing::IfItMatters)
        }
        Basis::Judged(deed, circumstance) => {
            let told = reply.story(std::slice::from_ref(deed), Sourcing::IfItMatters);
            reply.phrasing.judged(told, deed, circumstance, entry.amount)
        }
        Basis::Perception { kind, target, .. } if reply.view.inherited_from(*target, *kind).is_some() => {
            reply.phrasing.inherited(reply.phrasing.tie(*kind, me, *target, MIDDLING), *kind, *target)
        }
        Basis::Deed(belief) | Basis::Perception { because: Some(belief), .. } => {
            reply.story(std::slice::from_ref(belief), Sourcing::IfItMatters)
        }
        Basis::Perception { kind, target, reverse, .. } => {
            let stands =
                reply.view.mind.perceptions_of(*target).iter().any(|held| held.kind == *kind && held.is_valid());
            let (from, to) = if *reverse { (*target, me) } else { (me, *target) };
            reply.phrasing.in_past(!stands || reply.is_gone(*target)).tie(*kind, from, to, MIDDLING)
        }
        Basis::Stance { group, kind, toward } => {
            let stance = phrasing.relation(*kind, *group, *toward);
            phrasing.line("shared").with("group", *group).with("stance", stance).with("shade", shade(MIDDLING))
        }
        basis => phrasing.basis(basis, entry.amount),
    };
    match through {
        Some(through) => both(phrasing.tie(through.kind, of, through.group, MIDDLING), line),
        None => line,
    }
}

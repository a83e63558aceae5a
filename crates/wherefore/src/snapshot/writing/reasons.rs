//! Reasons into their saved types.

use crate::content::condition::Kind;
use crate::snapshot::format2::reasons as saved;
use crate::snapshot::legend::Numbering;
use crate::state::choice::Choice;
use crate::state::dealings::Act;
use crate::state::plan::Setback;
use crate::state::reason::{
    Association, Basis, Belief, ChoiceReason, Circumstance, DealingReason, Fact, OpinionReason, Weighted,
};

pub(super) fn choice(names: &mut impl Numbering, choice: &Choice) -> saved::Choice {
    saved::Choice {
        time: choice.time,
        action: names.number(choice.action),
        roles: choice.roles.clone(),
        reasons: weighted(names, &choice.reasons),
    }
}

pub(super) fn weighted(names: &mut impl Numbering, reasons: &[Weighted]) -> Vec<saved::Weighted<saved::ChoiceReason>> {
    reasons
        .iter()
        .map(|reason| saved::Weighted { amount: reason.amount, cause: of_choice(names, &reason.cause) })
        .collect()
}

pub(super) fn setback(names: &mut impl Numbering, setback: &Setback) -> saved::Setback {
    match setback {
        Setback::Reported(text) => saved::Setback::Reported(text.clone()),
        Setback::Unmet(reasons) => {
            saved::Setback::Unmet(reasons.iter().map(|reason| of_choice(names, reason)).collect())
        }
        Setback::Gone(entity) => saved::Setback::Gone(*entity),
        Setback::Circular => saved::Setback::Circular,
        Setback::GaveUp => saved::Setback::GaveUp,
        Setback::Part(node) => saved::Setback::Part(node.0),
        Setback::NoWay => saved::Setback::NoWay,
        Setback::Abandoned => saved::Setback::Abandoned,
        Setback::LetDown(how) => {
            saved::Setback::LetDown { doer: how.doer, act: act(names, &how.act), status: how.status, news: how.news }
        }
    }
}

pub(super) fn kind(names: &mut impl Numbering, kind: Kind) -> saved::Kind {
    match kind {
        Kind::Event(id) => saved::Kind::Event(names.number(id)),
        Kind::Relation(id) => saved::Kind::Relation(names.number(id)),
    }
}

pub(super) fn of_choice(names: &mut impl Numbering, reason: &ChoiceReason) -> saved::ChoiceReason {
    match *reason {
        ChoiceReason::Limit => saved::ChoiceReason::Limit,
        ChoiceReason::Weight => saved::ChoiceReason::Weight,
        ChoiceReason::Whim => saved::ChoiceReason::Whim,
        ChoiceReason::Feeling { emotion, subject, ref because, shared_in } => {
            let because = because.as_deref().map(|held| belief(names, held));
            saved::ChoiceReason::Feeling { emotion: names.number(emotion), subject, because, shared_in }
        }
        ChoiceReason::Recalled { dimension, subject, peak } => {
            saved::ChoiceReason::Recalled { dimension: names.number(dimension), subject, peak }
        }
        ChoiceReason::Opinion { of, value, ref entries } => {
            let entries = entries
                .iter()
                .map(|entry| saved::Weighted { amount: entry.amount, cause: of_opinion(names, &entry.cause) });
            saved::ChoiceReason::Opinion { of, value, entries: entries.collect() }
        }
        ChoiceReason::Company(other) => saved::ChoiceReason::Company(other),
        ChoiceReason::Norm(norm) => saved::ChoiceReason::Norm(names.number(norm)),
        ChoiceReason::Drive(drive) => saved::ChoiceReason::Drive(names.number(drive)),
        ChoiceReason::Words(ref words) => saved::ChoiceReason::Words(words.clone()),
        ChoiceReason::Dealing(ref reason) => saved::ChoiceReason::Dealing(of_dealing(names, reason)),
        ChoiceReason::Fact(ref held) => saved::ChoiceReason::Fact(fact(names, held)),
    }
}

pub(super) fn act(names: &mut impl Numbering, act: &Act) -> saved::Act {
    saved::Act { action: names.number(act.action), roles: act.roles.clone() }
}

fn of_dealing(names: &mut impl Numbering, reason: &DealingReason) -> saved::DealingReason {
    match reason {
        DealingReason::Cost => saved::DealingReason::Cost,
        DealingReason::Favour(held) => saved::DealingReason::Favour(belief(names, held)),
        DealingReason::Offer(who, offer) => saved::DealingReason::Offer(*who, act(names, offer)),
        DealingReason::Unreliable(held) => saved::DealingReason::Unreliable(belief(names, held)),
        DealingReason::Threat(who, held) => saved::DealingReason::Threat(*who, belief(names, held)),
        DealingReason::Word(to, was_asked, held) => {
            saved::DealingReason::Word(*to, *was_asked, held.as_deref().map(|held| belief(names, held)))
        }
    }
}

fn of_opinion(names: &mut impl Numbering, reason: &OpinionReason) -> saved::OpinionReason {
    let basis = match reason.basis {
        Basis::Perception { kind, target, reverse, secret, ref because } => {
            let because = because.as_deref().map(|held| belief(names, held));
            saved::Basis::Perception { kind: names.number(kind), target, reverse, secret, because }
        }
        Basis::Stance { group, kind, toward } => saved::Basis::Stance { group, kind: names.number(kind), toward },
        Basis::Deed(ref held) => saved::Basis::Deed(belief(names, held)),
        Basis::Tally { ref text, target } => saved::Basis::Tally { text: text.to_string(), target },
        Basis::Folded { kind, actor } => saved::Basis::Folded { kind: names.number(kind), actor },
        Basis::Limit => saved::Basis::Limit,
        Basis::Judged(ref deed, ref how) => saved::Basis::Judged(belief(names, deed), circumstance(names, how)),
    };
    let through = reason.through.map(|Association { member, kind, group }| saved::Association {
        member,
        kind: names.number(kind),
        group,
    });
    saved::OpinionReason { basis, through }
}

fn circumstance(names: &mut impl Numbering, circumstance: &Circumstance) -> saved::Circumstance {
    match circumstance {
        Circumstance::Enemy(group) => saved::Circumstance::Enemy(*group),
        Circumstance::Property(owner) => saved::Circumstance::Property(*owner),
        Circumstance::Desert(held) => saved::Circumstance::Desert(belief(names, held)),
        Circumstance::Provocation(held) => saved::Circumstance::Provocation(belief(names, held)),
        Circumstance::Norm(norm) => saved::Circumstance::Norm(names.number(*norm)),
        Circumstance::Amends(held) => saved::Circumstance::Amends(belief(names, held)),
        Circumstance::Forgiven(share) => saved::Circumstance::Forgiven(*share),
        Circumstance::Grave => saved::Circumstance::Grave,
    }
}

fn belief(names: &mut impl Numbering, held: &Belief) -> saved::Belief {
    let Belief { news, source, teller, certainty, .. } = *held;
    saved::Belief { news, kind: kind(names, held.kind), roles: held.roles.clone(), source, teller, certainty }
}

fn fact(names: &mut impl Numbering, fact: &Fact) -> saved::Fact {
    match fact.clone() {
        Fact::Attribute { owner, key, holds } => saved::Fact::Attribute { owner, key, holds },
        Fact::Amount { owner, key, too_much } => saved::Fact::Amount { owner, key, too_much },
        Fact::Relation { kind, from, to, holds } => saved::Fact::Relation { kind: names.number(kind), from, to, holds },
        Fact::Predicate { name, of, holds } => saved::Fact::Predicate { name, of, holds },
        Fact::Knows(held) => saved::Fact::Knows(belief(names, &held)),
        Fact::Ignorant => saved::Fact::Ignorant,
        Fact::Circumstance => saved::Fact::Circumstance,
        Fact::Unheard { kind: wanted, roles } => saved::Fact::Unheard { kind: kind(names, wanted), roles },
        Fact::Place { owner, place, holds } => saved::Fact::Place { owner, place, holds },
        Fact::Retired { who, holds } => saved::Fact::Retired { who, holds },
        Fact::Lukewarm { of, is_good } => saved::Fact::Lukewarm { of, is_good },
    }
}

//! Saved reasons into those in memory. One that rests on content which has gone is dropped.

use super::Vetter;
use crate::content::rulebook::Rulebook;
use crate::snapshot::format2::reasons as saved;
use crate::snapshot::legend::Incoming;
use crate::state::choice::Choice;
use crate::state::dealings::Act;
use crate::state::reason::{
    Association, Basis, Belief, ChoiceReason, Circumstance, DealingReason, Fact, OpinionReason, Weighted,
};

/// Checks the choices of decisions that come from outside.
pub(crate) struct ChoiceReader(Vetter);

impl ChoiceReader {
    pub(crate) fn new(book: &Rulebook, entities: usize) -> ChoiceReader {
        ChoiceReader(Vetter::new(Incoming::as_in_rulebook(book), entities))
    }

    /// `None` if it names what the world does not have.
    pub(crate) fn read(&self, saved: &saved::Choice) -> Option<Choice> {
        let choice = self.0.choice(saved.clone())?;
        (self.0.verdict().is_ok() && choice.roles == saved.roles).then_some(choice)
    }
}

impl Vetter {
    pub(super) fn choice(&self, choice: saved::Choice) -> Option<Choice> {
        let (action, roles) = self.with_roles(choice.action, &choice.roles)?;
        Some(Choice { time: self.time(choice.time), action, roles, reasons: self.weighted(choice.reasons) })
    }

    pub(super) fn weighted(&self, reasons: Vec<saved::Weighted<saved::ChoiceReason>>) -> Vec<Weighted> {
        reasons
            .into_iter()
            .filter_map(|reason| Some(Weighted { amount: reason.amount, cause: self.reason_for_choice(reason.cause)? }))
            .collect()
    }

    pub(super) fn reason_for_choice(&self, reason: saved::ChoiceReason) -> Option<ChoiceReason> {
        Some(match reason {
            saved::ChoiceReason::Limit => ChoiceReason::Limit,
            saved::ChoiceReason::Weight => ChoiceReason::Weight,
            saved::ChoiceReason::Whim => ChoiceReason::Whim,
            saved::ChoiceReason::Feeling { emotion, subject, because, shared_in } => ChoiceReason::Feeling {
                emotion: self.id(emotion)?,
                subject: self.role(subject),
                because: because.and_then(|belief| self.belief(belief)),
                shared_in: self.any_entity(shared_in),
            },
            saved::ChoiceReason::Recalled { dimension, subject, peak } => {
                ChoiceReason::Recalled { dimension: self.id(dimension)?, subject: self.entity(subject), peak }
            }
            saved::ChoiceReason::Opinion { of, value, entries } => {
                let entry = |entry: saved::Weighted<_>| {
                    Some(Weighted { amount: entry.amount, cause: self.reason_for_opinion(entry.cause)? })
                };
                ChoiceReason::Opinion {
                    of: self.entity(of),
                    value,
                    entries: entries.into_iter().filter_map(entry).collect(),
                }
            }
            saved::ChoiceReason::Company(other) => ChoiceReason::Company(self.entity(other)),
            saved::ChoiceReason::Norm(norm) => ChoiceReason::Norm(self.id(norm)?),
            saved::ChoiceReason::Fact(fact) => ChoiceReason::Fact(self.fact(fact)?),
            saved::ChoiceReason::Drive(drive) => ChoiceReason::Drive(self.id(drive)?),
            saved::ChoiceReason::Words(words) => ChoiceReason::Words(words),
            saved::ChoiceReason::Dealing(reason) => ChoiceReason::Dealing(self.reason_in_dealing(reason)?),
        })
    }

    pub(super) fn act(&self, act: &saved::Act) -> Option<Act> {
        self.with_roles(act.action, &act.roles).map(|(action, roles)| Act { action, roles })
    }

    fn reason_in_dealing(&self, reason: saved::DealingReason) -> Option<DealingReason> {
        Some(match reason {
            saved::DealingReason::Cost => DealingReason::Cost,
            saved::DealingReason::Favour(belief) => DealingReason::Favour(self.belief(belief)?),
            saved::DealingReason::Offer(who, act) => DealingReason::Offer(self.entity(who), self.act(&act)?),
            saved::DealingReason::Unreliable(belief) => DealingReason::Unreliable(self.belief(belief)?),
            saved::DealingReason::Threat(who, belief) => DealingReason::Threat(self.entity(who), self.belief(belief)?),
            saved::DealingReason::Word(to, was_asked, belief) => {
                DealingReason::Word(self.entity(to), was_asked, belief.and_then(|belief| self.belief(belief)))
            }
        })
    }

    fn reason_for_opinion(&self, reason: saved::OpinionReason) -> Option<OpinionReason> {
        let basis = match reason.basis {
            saved::Basis::Perception { kind, target, reverse, secret, because } => Basis::Perception {
                kind: self.id(kind)?,
                target: self.entity(target),
                reverse,
                secret,
                because: because.and_then(|belief| self.belief(belief)),
            },
            saved::Basis::Stance { group, kind, toward } => {
                Basis::Stance { group: self.entity(group), kind: self.id(kind)?, toward: self.entity(toward) }
            }
            saved::Basis::Deed(belief) => Basis::Deed(self.belief(belief)?),
            saved::Basis::Tally { text, target } => Basis::Tally { text: text.into(), target: self.entity(target) },
            saved::Basis::Folded { kind, actor } => Basis::Folded { kind: self.id(kind)?, actor: self.entity(actor) },
            saved::Basis::Limit => Basis::Limit,
            saved::Basis::Judged(deed, circumstance) => {
                Basis::Judged(self.belief(deed)?, self.circumstance(circumstance)?)
            }
        };
        let through = match reason.through {
            Some(saved::Association { member, kind, group }) => {
                Some(Association { member: self.entity(member), kind: self.id(kind)?, group: self.entity(group) })
            }
            None => None,
        };
        Some(OpinionReason { basis, through })
    }

    fn circumstance(&self, circumstance: saved::Circumstance) -> Option<Circumstance> {
        Some(match circumstance {
            saved::Circumstance::Enemy(group) => Circumstance::Enemy(self.entity(group)),
            saved::Circumstance::Property(owner) => Circumstance::Property(self.entity(owner)),
            saved::Circumstance::Desert(belief) => Circumstance::Desert(self.belief(belief)?),
            saved::Circumstance::Provocation(belief) => Circumstance::Provocation(self.belief(belief)?),
            saved::Circumstance::Norm(norm) => Circumstance::Norm(self.id(norm)?),
            saved::Circumstance::Amends(belief) => Circumstance::Amends(self.belief(belief)?),
            saved::Circumstance::Forgiven(share) => Circumstance::Forgiven(self.within(share, 0.0, 1.0)),
            saved::Circumstance::Grave => Circumstance::Grave,
        })
    }

    fn belief(&self, belief: saved::Belief) -> Option<Box<Belief>> {
        let saved::Belief { news, source, teller, certainty, .. } = belief;
        let (kind, roles) = self.news(belief.kind, &belief.roles)?;
        Some(Box::new(Belief { news, kind, roles, source, teller: self.any_entity(teller), certainty }))
    }

    fn fact(&self, fact: saved::Fact) -> Option<Fact> {
        Some(match fact {
            saved::Fact::Attribute { owner, key, holds } => Fact::Attribute { owner: self.entity(owner), key, holds },
            saved::Fact::Amount { owner, key, too_much } => Fact::Amount { owner: self.entity(owner), key, too_much },
            saved::Fact::Relation { kind, from, to, holds } => {
                Fact::Relation { kind: self.id(kind)?, from: self.role(from), to: self.role(to), holds }
            }
            saved::Fact::Predicate { name, of, holds } => {
                Fact::Predicate { name, of: of.map(|argument| self.role(argument)), holds }
            }
            saved::Fact::Knows(belief) => Fact::Knows(self.belief(belief)?),
            saved::Fact::Ignorant => Fact::Ignorant,
            saved::Fact::Circumstance => Fact::Circumstance,
            saved::Fact::Unheard { kind, roles } => {
                let (kind, roles) = self.news(kind, &roles)?;
                Fact::Unheard { kind, roles }
            }
            saved::Fact::Place { owner, place, holds } => {
                Fact::Place { owner: self.entity(owner), place: self.entity(place), holds }
            }
            saved::Fact::Retired { who, holds } => Fact::Retired { who: self.entity(who), holds },
            saved::Fact::Lukewarm { of, is_good } => Fact::Lukewarm { of: self.entity(of), is_good },
        })
    }
}

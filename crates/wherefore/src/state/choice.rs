//! A choice that was made outside any plan, kept so that the chooser can be asked about it.

use super::reason::{ChoiceReason, KEPT_REASONS, Weighted};
use crate::ground::definitions::Roles;
use crate::ground::ids::Entity;
use crate::ground::numbers::{ActionId, EmotionId};
use crate::ground::time::Time;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub(crate) time: Time,
    pub(crate) action: ActionId,
    pub(crate) roles: Roles,
    pub(crate) reasons: Vec<Weighted>,
}

/// The same in a third of the room, and with nothing to allocate, if its reasons are those that a crowd usually has.
#[derive(Clone, Debug)]
pub(crate) struct KeptChoice {
    time: Time,
    action: ActionId,
    roles: Roles,
    reasons: Reasons,
}

#[derive(Clone, Debug)]
enum Reasons {
    Brief([Option<(f32, Brief)>; KEPT_REASONS]),
    Full(Box<[Weighted]>),
}

/// A [`ChoiceReason`] that rests on no thought.
#[derive(Clone, Copy, Debug)]
enum Brief {
    Weight,
    Whim,
    Company(Entity),
    /// The last is the group that it is shared in, or nobody.
    Feeling(EmotionId, Entity, Entity),
}

impl Brief {
    #[inline]
    fn of(reason: &ChoiceReason) -> Option<Brief> {
        Some(match *reason {
            ChoiceReason::Weight => Brief::Weight,
            ChoiceReason::Whim => Brief::Whim,
            ChoiceReason::Company(other) => Brief::Company(other),
            ChoiceReason::Feeling { emotion, subject, because: None, shared_in } => {
                Brief::Feeling(emotion, subject, shared_in.unwrap_or(Entity::NOBODY))
            }
            _ => return None,
        })
    }

    fn in_full(self) -> ChoiceReason {
        match self {
            Brief::Weight => ChoiceReason::Weight,
            Brief::Whim => ChoiceReason::Whim,
            Brief::Company(other) => ChoiceReason::Company(other),
            Brief::Feeling(emotion, subject, group) => {
                ChoiceReason::Feeling { emotion, subject, because: None, shared_in: group.known() }
            }
        }
    }
}

impl KeptChoice {
    #[inline]
    pub(crate) fn new(time: Time, action: ActionId, roles: &[Entity], reasons: &[Weighted]) -> KeptChoice {
        let mut brief = [None; KEPT_REASONS];
        for (place, reason) in brief.iter_mut().zip(reasons) {
            *place = Brief::of(&reason.cause).map(|cause| (reason.amount, cause));
        }
        let is_brief = brief.iter().flatten().count() == reasons.len();
        let reasons = if is_brief { Reasons::Brief(brief) } else { Reasons::Full(reasons.into()) };
        KeptChoice { time, action, roles: Roles::from_slice(roles), reasons }
    }

    #[inline]
    pub(super) fn touch(&self) -> u32 {
        self.time.0 as u32 | self.roles.len() as u32 | u32::from(matches!(self.reasons, Reasons::Brief([.., None])))
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<KeptChoice>() + if let Reasons::Full(reasons) = &self.reasons { size_of_val(&**reasons) } else { 0 }
    }
}

impl From<&Choice> for KeptChoice {
    fn from(choice: &Choice) -> KeptChoice {
        KeptChoice::new(choice.time, choice.action, &choice.roles, &choice.reasons)
    }
}

impl From<&KeptChoice> for Choice {
    fn from(kept: &KeptChoice) -> Choice {
        let in_full = |&(amount, cause): &(f32, Brief)| Weighted { amount, cause: cause.in_full() };
        let reasons = match &kept.reasons {
            Reasons::Brief(brief) => brief.iter().flatten().map(in_full).collect(),
            Reasons::Full(reasons) => reasons.to_vec(),
        };
        Choice { time: kept.time, action: kept.action, roles: kept.roles.clone(), reasons }
    }
}

//! Why a number is what it is. A reason is a whole copy, so it still reads true after the thought behind it has gone.

use std::sync::Arc;

use crate::content::condition::Kind;
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::{DimensionId, EmotionId, EventKindId, RelationId};
use crate::ground::standing::Source;

/// One amount in a sum: of a choice's score by default, or with [`OpinionReason`], of an opinion.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Weighted<C = ChoiceReason> {
    pub(crate) amount: f32,
    pub(crate) cause: C,
}

/// Why an opinion is what it is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpinionReason {
    pub(crate) basis: Basis,
    /// Set when it is held of a group, and falls on a member.
    pub(crate) through: Option<Association>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Association {
    pub(crate) member: Entity,
    pub(crate) kind: RelationId,
    pub(crate) group: Entity,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Basis {
    Perception {
        kind: RelationId,
        target: Entity,
        reverse: bool,
        secret: bool,
        because: Option<Box<Belief>>,
    },
    Stance {
        group: Entity,
        kind: RelationId,
        toward: Entity,
    },
    Deed(Box<Belief>),
    Tally {
        text: Arc<str>,
        target: Entity,
    },
    Folded {
        kind: EventKindId,
        actor: Entity,
    },
    /// The sum went past the end of the scale.
    Limit,
}

impl From<Basis> for OpinionReason {
    fn from(basis: Basis) -> OpinionReason {
        OpinionReason { basis, through: None }
    }
}

impl Basis {
    pub(crate) fn belief(&self) -> Option<&Belief> {
        match self {
            Basis::Deed(belief) | Basis::Perception { because: Some(belief), .. } => Some(belief),
            _ => None,
        }
    }
}

/// Why an action scored as it did, or could not be done.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ChoiceReason {
    /// A dimension of feeling went past the end of its scale.
    Limit,
    /// An action's own weight.
    Weight,
    Whim,
    Feeling {
        emotion: EmotionId,
        subject: Entity,
        because: Option<Box<Belief>>,
        shared_in: Option<Entity>,
    },
    Recalled {
        dimension: DimensionId,
        subject: Entity,
        peak: bool,
    },
    /// With the entries of the opinion that mattered most.
    Opinion {
        of: Entity,
        value: f32,
        entries: Vec<Weighted<OpinionReason>>,
    },
    /// An opinion of someone who has chosen the same.
    Company(Entity),
    Fact(Fact),
}

impl ChoiceReason {
    /// The thoughts that it rests on.
    pub(crate) fn beliefs(&self) -> Vec<&Belief> {
        match self {
            ChoiceReason::Feeling { because: Some(belief), .. } | ChoiceReason::Fact(Fact::Knows(belief)) => {
                vec![belief]
            }
            ChoiceReason::Opinion { entries, .. } => {
                entries.iter().filter_map(|entry| entry.cause.basis.belief()).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// A thought, as it stood.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Belief {
    pub(crate) news: News,
    pub(crate) kind: Kind,
    pub(crate) roles: Roles,
    pub(crate) source: Source,
    pub(crate) teller: Option<Entity>,
    pub(crate) certainty: f32,
}

/// How one part of a condition stood.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fact {
    Attribute {
        owner: Entity,
        key: String,
        holds: bool,
    },
    /// A number or text that was not what it had to be, or that counted in a score.
    Amount {
        owner: Entity,
        key: String,
        too_much: Option<bool>,
    },
    Relation {
        kind: RelationId,
        from: Entity,
        to: Entity,
        holds: bool,
    },
    Knows(Box<Belief>),
    Ignorant,
    /// It has no words of its own.
    Circumstance,
    /// No such news was known. A role that anyone could have filled is nobody's.
    Unheard {
        kind: Kind,
        roles: Roles,
    },
    Place {
        owner: Entity,
        place: Entity,
        holds: bool,
    },
    Retired {
        who: Entity,
        holds: bool,
    },
    /// An opinion leaned the right way, but not far enough.
    Lukewarm {
        of: Entity,
        is_good: bool,
    },
}

/// Where a computation puts its reasons. With `()` they are never built, so a number and its explanation share one function.
pub(crate) trait Sink<C = ChoiceReason> {
    fn note(&mut self, amount: f32, cause: impl FnOnce() -> C);
}

impl<C> Sink<C> for () {
    #[inline]
    fn note(&mut self, _: f32, _: impl FnOnce() -> C) {}
}

impl<C> Sink<C> for Vec<Weighted<C>> {
    #[inline]
    fn note(&mut self, amount: f32, cause: impl FnOnce() -> C) {
        if amount != 0.0 {
            self.push(Weighted { amount, cause: cause() });
        }
    }
}

/// How many reasons a plan or a decision keeps for each choice.
const KEPT_REASONS: usize = 4;

/// Keeps only the weightiest reasons, in order, and builds no others.
#[derive(Default)]
pub(crate) struct Weightiest(pub(crate) Vec<Weighted>);

impl Sink for Weightiest {
    #[inline]
    fn note(&mut self, amount: f32, cause: impl FnOnce() -> ChoiceReason) {
        let position = self.0.iter().filter(|kept| kept.amount.abs() >= amount.abs()).count();
        if amount != 0.0 && position < KEPT_REASONS {
            self.0.truncate(KEPT_REASONS - 1);
            self.0.insert(position, Weighted { amount, cause: cause() });
        }
    }
}

/// Puts the weightiest first, and keeps `count` of them.
pub(crate) fn keep_weightiest<C>(entries: &mut Vec<Weighted<C>>, count: usize) {
    entries.sort_by(|one, other| other.amount.abs().total_cmp(&one.amount.abs()));
    entries.truncate(count);
}

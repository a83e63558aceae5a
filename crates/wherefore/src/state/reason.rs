//! Why a number is what it is. A reason is a whole copy, so it still reads true after the thought behind it has gone.

use std::sync::Arc;

use super::dealings::Act;
use crate::content::condition::Kind;
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::{DimensionId, DriveId, EmotionId, EventKindId, NormId, RelationId};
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
    /// What one circumstance of a deed adds to it, or takes from it.
    Judged(Box<Belief>, Circumstance),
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

/// Why a deed counts otherwise than its impact and a plain tie to its target would make it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Circumstance {
    /// Its target is in this group, which I or mine are against.
    Enemy(Entity),
    /// Its target belongs to this owner.
    Property(Entity),
    /// What its target has done.
    Desert(Box<Belief>),
    /// The harm that it answered.
    Provocation(Box<Belief>),
    Norm(NormId),
    /// What its doer has done to put it right.
    Amends(Box<Belief>),
    /// The share that I have forgiven.
    Forgiven(f32),
    /// It is too grave for small favours to make up for.
    Grave,
}

impl Circumstance {
    /// The other thought that it rests on.
    pub(crate) fn belief(&self) -> Option<&Belief> {
        match self {
            Circumstance::Desert(belief) | Circumstance::Provocation(belief) | Circumstance::Amends(belief) => {
                Some(belief)
            }
            _ => None,
        }
    }
}

impl From<Basis> for OpinionReason {
    fn from(basis: Basis) -> OpinionReason {
        OpinionReason { basis, through: None }
    }
}

impl Basis {
    pub(crate) fn belief(&self) -> Option<&Belief> {
        match self {
            Basis::Perception { because: Some(belief), .. } => Some(belief),
            _ => self.deed(),
        }
    }

    pub(crate) fn deed(&self) -> Option<&Belief> {
        match self {
            Basis::Deed(belief) | Basis::Judged(belief, _) => Some(belief),
            _ => None,
        }
    }

    pub(crate) fn circumstance(&self) -> Option<&Circumstance> {
        if let Basis::Judged(_, circumstance) = self { Some(circumstance) } else { None }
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
    /// A norm of my own, which would judge what the action does.
    Norm(NormId),
    Dealing(DealingReason),
    Drive(DriveId),
    /// The game's own words for why a deed that it reported was done.
    Words(String),
}

/// Why a request is agreed to or refused, or a promise is being kept.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DealingReason {
    /// What the action itself costs me.
    Cost,
    /// The greatest of the promises that the asker has kept to me, and that I have not repaid.
    Favour(Box<Belief>),
    Offer(Entity, Act),
    /// The asker has broken a promise, so its offer is worth less.
    Unreliable(Box<Belief>),
    /// Who would tell it, and what.
    Threat(Entity, Box<Belief>),
    /// I have given my word: to whom, whether I was asked to, and the promise if I remember it.
    Word(Entity, bool, Option<Box<Belief>>),
}

impl DealingReason {
    pub(crate) fn belief(&self) -> Option<&Belief> {
        match self {
            DealingReason::Favour(belief) | DealingReason::Unreliable(belief) | DealingReason::Threat(_, belief) => {
                Some(belief)
            }
            DealingReason::Word(_, _, promise) => promise.as_deref(),
            DealingReason::Cost | DealingReason::Offer(..) => None,
        }
    }
}

impl ChoiceReason {
    /// Whether it says anything of the chooser, as an action's own weight does not.
    pub(crate) fn is_telling(&self) -> bool {
        !matches!(
            self,
            ChoiceReason::Weight | ChoiceReason::Limit | ChoiceReason::Whim | ChoiceReason::Fact(Fact::Circumstance)
        )
    }

    /// Those of its thoughts that are causes of the choice: of an opinion's, the ones that did much to make it what it is.
    pub(crate) fn motives(&self) -> Vec<&Belief> {
        let ChoiceReason::Opinion { value, entries, .. } = self else { return self.beliefs() };
        let is_much = |entry: &&Weighted<OpinionReason>| {
            entry.amount * value > 0.0 && entry.amount.abs() >= TELLING * value.abs()
        };
        entries.iter().filter(is_much).filter_map(|entry| entry.cause.basis.belief()).collect()
    }

    /// The thoughts that it rests on.
    pub(crate) fn beliefs(&self) -> Vec<&Belief> {
        match self {
            ChoiceReason::Feeling { because: Some(belief), .. } | ChoiceReason::Fact(Fact::Knows(belief)) => {
                vec![belief]
            }
            ChoiceReason::Dealing(reason) => reason.belief().into_iter().collect(),
            ChoiceReason::Opinion { entries, .. } => {
                let bases = entries.iter().map(|entry| &entry.cause.basis);
                bases
                    .flat_map(|basis| [basis.belief(), basis.circumstance().and_then(Circumstance::belief)])
                    .flatten()
                    .collect()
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
    /// A value that the game supplies, with its first two arguments.
    Predicate {
        name: String,
        of: [Entity; 2],
        holds: bool,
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
pub(crate) const KEPT_REASONS: usize = 4;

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

/// A circumstance that moves a deed by less than this share of it is not what is said of the deed.
const TELLING: f32 = 0.25;

/// Makes one entry of each deed with its circumstances, under the one that moved it most.
pub(crate) fn net_deeds(entries: &mut Vec<Weighted<OpinionReason>>) {
    let mut netted: Vec<(Weighted<OpinionReason>, f32)> = Vec::with_capacity(entries.len());
    for entry in entries.drain(..) {
        let is_same = |(first, _): &&mut (Weighted<OpinionReason>, f32)| {
            first.cause.through == entry.cause.through && first.cause.basis.deed() == entry.cause.basis.deed()
        };
        let first = if entry.cause.basis.circumstance().is_some() { netted.iter_mut().rfind(is_same) } else { None };
        let Some((first, most)) = first else {
            let least = TELLING * entry.amount.abs();
            netted.push((entry, least));
            continue;
        };
        first.amount += entry.amount;
        // Forgiveness has the last word, however little was left for it to take off.
        let is_last_word = matches!(entry.cause.basis.circumstance(), Some(Circumstance::Forgiven(0.5..)));
        // "He started it" says more than "he deserved it", of the same blow.
        let rests_on =
            |reason: &OpinionReason| reason.basis.circumstance().and_then(Circumstance::belief).map(|cause| cause.news);
        let is_plainer = rests_on(&entry.cause).is_some() && rests_on(&entry.cause) == rests_on(&first.cause);
        if entry.amount.abs() >= *most || is_last_word || is_plainer {
            (first.cause, *most) = (entry.cause, if is_last_word { f32::MAX } else { entry.amount.abs() });
        }
    }
    entries.extend(netted.into_iter().map(|(entry, _)| entry));
}

//! The night's merging of group thoughts, while it is under way. A large group's takes several tasks.
//!
//! Nothing else changes the state between those tasks. So a save need not hold what has been gathered, which is found
//! again, and it holds the mergers as already made.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::history::Span;
use super::shared::{Share, SharedId, SharedThought};
use super::{Mind, State, map_minds};
use crate::ground::ids::Entity;
use crate::ground::numbers::{DimensionId, EmotionId};
use crate::ground::time::Time;

#[derive(Clone, Debug)]
pub(crate) struct Night {
    /// The first group whose mergers have not been found yet.
    pub(crate) next_group: Entity,
    pub(crate) gathering: Option<Box<Gathering>>,
    moving: Option<Moves>,
}

impl Default for Night {
    fn default() -> Night {
        Night { next_group: Entity(0), gathering: None, moving: None }
    }
}

impl Night {
    pub(crate) fn is_moving(&self) -> bool {
        self.moving.is_some()
    }
}

/// Who holds one of the parts that a group thought is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Holder {
    Shared(SharedId),
    Member(Entity),
}

/// One group's thoughts, sorted into those that are alike.
#[derive(Clone, Debug)]
pub(crate) struct Gathering {
    pub(crate) group: Entity,
    /// How many of those tied to the group have been looked at.
    pub(crate) seen: usize,
    /// In order of subject.
    pub(crate) subjects: Vec<Clusters>,
    pub(crate) blends: Vec<Blend>,
    /// Each part that is in a blend, with the position of that.
    pub(crate) parts: Vec<(Holder, u32)>,
}

/// What is felt about one subject.
#[derive(Clone, Debug)]
pub(crate) struct Clusters {
    pub(crate) subject: Entity,
    /// Members' own thoughts about it may merge.
    pub(crate) is_open: bool,
    /// The dimensions that are felt. Few are, so each has a lane.
    pub(crate) lanes: SmallVec<[DimensionId; 4]>,
    pub(crate) clusters: Vec<Cluster>,
}

/// Parts that are alike. All lie within one box no wider than the largest shift, so their mean moves nobody further.
#[derive(Clone, Debug)]
pub(crate) struct Cluster {
    /// Lanes past the end are 0.
    pub(crate) bounds: SmallVec<[Bounds; 1]>,
    pub(crate) first: Holder,
    /// Its position among the blends, once it has a second part.
    pub(crate) blend: Option<u32>,
}

/// Four lanes of a box.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bounds {
    /// Eight bits a lane, filled from the bottom like a thermometer, so that near values differ in few bits.
    pub(crate) signature: u32,
    pub(crate) lowest: [f32; 4],
    pub(crate) highest: [f32; 4],
}

/// The sums over the members of a cluster.
#[derive(Clone, Debug)]
pub(crate) struct Blend {
    pub(crate) subject: Entity,
    pub(crate) members: u32,
    /// In order of emotion.
    pub(crate) strengths: SmallVec<[(EmotionId, f64); 3]>,
    /// For each emotion in order: the time that it covers, its peak, and the sum and the count of its occasions.
    pub(crate) history: SmallVec<[(Span, f64, f64); 3]>,
    /// Whether it has no group thought in it yet, when it began, and with whom. The least stands.
    pub(crate) beginning: (bool, Time, Entity),
}

/// One group's thoughts as they are to be.
pub(crate) struct Mergers {
    pub(crate) group: Entity,
    pub(crate) thoughts: Vec<SharedThought>,
    /// Each part with the position of its thought. Of the group thoughts in one, the largest comes first.
    pub(crate) parts: Vec<(Holder, u32)>,
}

/// What is yet to change in the minds of one group's members.
#[derive(Clone, Debug)]
pub(super) struct Moves {
    pub(super) group: Entity,
    /// In order of member, from the last.
    pub(super) joins: Vec<(Entity, Share)>,
    /// Group thoughts that have become one with another: the old, and the new. In order.
    pub(super) redirects: Vec<(SharedId, SharedId)>,
    /// How many of those tied to the group have been moved.
    pub(super) moved: usize,
}

impl Moves {
    /// Moves at most `most` more of `members`. `minds` begin with that of the entity numbered `first`.
    fn make(&mut self, members: &[Entity], most: usize, minds: &mut [Mind], first: usize) {
        for member in members[self.moved..].iter().take(most) {
            let mind = &mut minds[member.index() - first];
            mind.redirect(&self.redirects);
            while let Some((_, share)) = self.joins.pop_if(|(joiner, _)| joiner == member) {
                mind.join(share);
            }
            self.moved += 1;
        }
    }
}

impl State {
    pub(crate) fn night(&self) -> &Night {
        &self.night
    }

    pub(crate) fn night_mut(&mut self) -> &mut Night {
        &mut self.night
    }

    /// Stores what alike thoughts have come to. A member that joins one must have no share in another about its subject.
    pub(crate) fn merge_thoughts(&mut self, found: Vec<Mergers>) {
        let State { minds, shared, relations, .. } = self;
        let jobs = found.into_iter().filter(|mergers| !mergers.thoughts.is_empty()).map(|mergers| {
            let members = relations.holders(mergers.group);
            let range =
                members.first().map_or(0, |first| first.index())..members.last().map_or(0, |last| last.index() + 1);
            (range, (members, shared.store(mergers)))
        });
        let redirects = map_minds(minds, jobs.collect(), |minds, first, (members, mut moves)| {
            moves.make(members, usize::MAX, minds, first);
            moves.redirects
        });
        for (old, _) in redirects.into_iter().flatten() {
            shared.remove(old);
        }
    }

    /// The same, but it leaves the members to [`State::move_members`].
    pub(crate) fn begin_merging_thoughts(&mut self, mergers: Mergers) {
        self.night.moving = Some(self.shared.store(mergers));
    }

    pub(crate) fn move_members(&mut self, most: usize) {
        let Some(moves) = &mut self.night.moving else { return };
        let members = self.relations.holders(moves.group);
        moves.make(members, most, &mut self.minds, 0);
        if let Some(done) = self.night.moving.take_if(|moves| moves.moved == members.len()) {
            done.redirects.into_iter().for_each(|(old, _)| self.shared.remove(old));
        }
    }

    /// The state with no member left to be moved.
    pub(crate) fn with_mergers_made(&self) -> Cow<'_, State> {
        let mut state = Cow::Borrowed(self);
        if self.night.is_moving() {
            state.to_mut().move_members(usize::MAX);
        }
        state
    }
}

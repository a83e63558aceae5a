//! Group thoughts: what several members feel alike about one subject, stored once.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use super::feeling::{About, Feeling};
use super::history::Span;
use super::rows::insert_in_order;
use super::{Mind, State, allocated, map_minds};
use crate::content::rulebook::Rulebook;
use crate::ground::ids::Entity;
use crate::ground::numbers::EmotionId;
use crate::ground::time::Time;

/// How much room for more rows a mind keeps when it joins a thought, since most split off from one again the next day.
const SPARE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SharedId(pub(crate) u32);

#[derive(Clone, Debug)]
pub(crate) struct SharedThought {
    pub(crate) group: Entity,
    pub(crate) subject: Entity,
    /// The member who felt it first.
    pub(crate) origin: Entity,
    pub(crate) began: Time,
    /// In order of emotion.
    pub(crate) feelings: SmallVec<[Feeling; 3]>,
    /// One span for each emotion, standing for a typical member's past.
    pub(crate) history: SmallVec<[Span; 3]>,
    /// The store counts them, whatever it is given.
    pub(crate) members: u32,
}

/// A mind's share in a group thought.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Share {
    pub(crate) subject: Entity,
    pub(crate) thought: SharedId,
}

const _: () = assert!(size_of::<Share>() == 8);

/// Who holds one of the parts that a group thought is made of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Holder {
    Shared(SharedId),
    Member(Entity),
}

/// One group's thoughts as they are to be.
pub(crate) struct Mergers {
    pub(crate) group: Entity,
    /// Each with how many of `holders` it is made of.
    pub(crate) thoughts: Vec<(SharedThought, usize)>,
    /// For each thought in turn, the largest first.
    pub(crate) holders: Vec<Holder>,
}

/// What is to change in the minds of one group's members.
struct Moves {
    joins: Vec<(Entity, Share)>,
    /// Group thoughts that have become one with another: the old, and the new.
    redirects: Vec<(SharedId, SharedId)>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SharedThoughts {
    slots: Vec<Option<SharedThought>>,
    /// The lowest is used first, so a loaded world fills slots as the saved one would have.
    free: BTreeSet<SharedId>,
    stopped: BTreeSet<(Entity, Entity)>,
}

impl SharedThoughts {
    #[inline]
    pub(crate) fn get(&self, id: SharedId) -> Option<&SharedThought> {
        self.slots.get(id.0 as usize)?.as_ref()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (SharedId, &SharedThought)> {
        (0..).map(SharedId).zip(&self.slots).filter_map(|(id, slot)| Some((id, slot.as_ref()?)))
    }

    /// Groups, each with a subject on which it no longer merges.
    pub(crate) fn stopped(&self) -> &BTreeSet<(Entity, Entity)> {
        &self.stopped
    }

    fn reserve(&mut self) -> SharedId {
        self.free.pop_first().unwrap_or_else(|| {
            self.slots.push(None);
            SharedId(self.slots.len() as u32 - 1)
        })
    }

    fn remove(&mut self, id: SharedId) {
        self.slots[id.0 as usize] = None;
        self.free.insert(id);
    }

    /// One member fewer. The thought goes with its last member.
    pub(super) fn release(&mut self, id: SharedId) {
        let Some(thought) = &mut self.slots[id.0 as usize] else { return };
        thought.members -= 1;
        if thought.members == 0 {
            self.remove(id);
        }
    }

    pub(super) fn drop_feelings(&mut self, subject: Entity, lapses: impl Fn(EmotionId) -> bool) {
        for thought in self.slots.iter_mut().flatten().filter(|thought| thought.subject == subject) {
            thought.feelings.retain(|feeling| !lapses(feeling.emotion));
        }
    }

    /// Each thought takes the slot of the largest one that it is made of, or else a new one.
    fn store(&mut self, mergers: Mergers) -> Moves {
        let mut moves = Moves { joins: Vec::with_capacity(mergers.holders.len()), redirects: Vec::new() };
        let mut rest = mergers.holders.as_slice();
        for (thought, count) in mergers.thoughts {
            let holders;
            (holders, rest) = rest.split_at(count);
            let largest =
                holders.iter().find_map(|holder| if let Holder::Shared(id) = holder { Some(*id) } else { None });
            let id = largest.unwrap_or_else(|| self.reserve());
            let mut members = 0;
            for holder in holders {
                match *holder {
                    Holder::Member(member) => {
                        members += 1;
                        moves.joins.push((member, Share { subject: thought.subject, thought: id }));
                    }
                    Holder::Shared(old) => {
                        members += self.get(old).map_or(0, |old| old.members);
                        if old != id {
                            moves.redirects.push((old, id));
                        }
                    }
                }
            }
            self.slots[id.0 as usize] = Some(SharedThought { members, ..thought });
        }
        moves
    }

    pub(super) fn is_free_list_in_step(&self) -> bool {
        let empty = (0..).map(SharedId).zip(&self.slots).filter(|(_, slot)| slot.is_none());
        empty.map(|(id, _)| id).eq(self.free.iter().copied())
    }

    pub(super) fn bytes(&self) -> usize {
        let rows = |thought: &SharedThought| spilled(&thought.feelings) + spilled(&thought.history);
        allocated(&self.slots) + self.slots.iter().flatten().map(rows).sum::<usize>()
    }
}

/// The bytes that `rows` has allocated beyond its own place.
fn spilled<T>(rows: &SmallVec<[T; 3]>) -> usize {
    if rows.spilled() { rows.capacity() * size_of::<T>() } else { 0 }
}

impl Mind {
    /// In order of subject.
    pub(crate) fn shares(&self) -> &[Share] {
        &self.shares
    }

    #[inline]
    pub(crate) fn share(&self, subject: Entity) -> Option<SharedId> {
        Some(self.shares[self.share_position(subject)?].thought)
    }

    #[inline]
    fn share_position(&self, subject: Entity) -> Option<usize> {
        self.shares.binary_search_by_key(&subject, |share| share.subject).ok()
    }

    /// Gives the mind its own copy of a group thought. Returns the thought, which has yet to be counted down.
    #[inline]
    pub(super) fn split_off(
        &mut self,
        book: &Rulebook,
        shared: &SharedThoughts,
        subject: Entity,
        now: Time,
    ) -> Option<SharedId> {
        let share = self.shares.remove(self.share_position(subject)?);
        let thought = shared.get(share.thought)?;
        for feeling in &thought.feelings {
            self.add_feeling(book, *feeling);
        }
        for span in &thought.history {
            self.history.add(*span, now, book.settings.memory.history);
        }
        Some(share.thought)
    }

    /// Gives up its own feelings about the subject for a share.
    fn join(&mut self, share: Share) {
        let about = About::entity(share.subject);
        self.feelings.retain(|feeling| feeling.about != about || !feeling.is_mergeable());
        if self.feelings.capacity() > self.feelings.len() + 2 * SPARE {
            self.feelings.shrink_to(self.feelings.len() + SPARE);
        }
        self.history.remove(about);
        self.history.trim(SPARE);
        insert_in_order(&mut self.shares, share, |share| share.subject);
    }
}

impl State {
    /// Stores what alike thoughts have come to. A member that joins one must have no share in another about its subject.
    pub(crate) fn merge_thoughts(&mut self, found: Vec<Mergers>) {
        let State { minds, shared, relations, .. } = self;
        let jobs = found.into_iter().map(|mergers| {
            let members = relations.holders(mergers.group);
            let range =
                members.first().map_or(0, |first| first.index())..members.last().map_or(0, |last| last.index() + 1);
            (range, (members, shared.store(mergers)))
        });
        let redirects = map_minds(minds, jobs.collect(), |minds, first, (members, moves)| {
            for (old, new) in &moves.redirects {
                for member in members {
                    for share in minds[member.index() - first].shares.iter_mut().filter(|share| share.thought == *old) {
                        share.thought = *new;
                    }
                }
            }
            for (member, share) in moves.joins {
                minds[member.index() - first].join(share);
            }
            moves.redirects
        });
        for (old, _) in redirects.into_iter().flatten() {
            shared.remove(old);
        }
    }

    /// Gives `member` its own copy of each group thought that it `leaves`.
    pub(crate) fn leave_thoughts(&mut self, book: &Rulebook, member: Entity, leaves: impl Fn(&SharedThought) -> bool) {
        let mind = &mut self.minds[member.index()];
        for share in mind.shares.clone() {
            if self.shared.get(share.thought).is_some_and(&leaves) {
                mind.split_off(book, &self.shared, share.subject, self.clock.now);
                self.shared.release(share.thought);
            }
        }
    }

    pub(crate) fn stop_merging(&mut self, group: Entity, subject: Entity) {
        self.shared.stopped.insert((group, subject));
    }

    /// Takes the slots of a save, and who shares in each. Returns whether every share was new and had its thought.
    pub(crate) fn restore_shared(
        &mut self,
        mut slots: Vec<Option<SharedThought>>,
        shares: &[(Entity, SharedId)],
    ) -> bool {
        for thought in slots.iter_mut().flatten() {
            thought.members = 0;
            thought.feelings.sort_by_key(|feeling| feeling.emotion);
            thought.history.sort_by_key(|span| span.emotion);
        }
        for &(member, id) in shares {
            let Some(Some(thought)) = slots.get_mut(id.0 as usize) else { return false };
            let mind = self.mind_mut(member);
            if mind.share(thought.subject).is_some() {
                return false;
            }
            thought.members += 1;
            insert_in_order(&mut mind.shares, Share { subject: thought.subject, thought: id }, |share| share.subject);
        }
        self.shared.slots = slots;
        for id in (0..self.shared.slots.len() as u32).map(SharedId) {
            if self.shared.get(id).is_none_or(|thought| thought.members == 0) {
                self.shared.remove(id);
            }
        }
        true
    }
}

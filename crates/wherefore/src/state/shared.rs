//! Group thoughts: what several members feel alike about one subject, stored once.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use smallvec::SmallVec;

use super::feeling::{About, Feeling};
use super::history::Span;
use super::night::{Holder, Mergers, Moves};
use super::rows::{insert_in_order, spilled, trim};
use super::{Mind, State, allocated};
use crate::content::rulebook::Rulebook;
use crate::ground::ids::Entity;
use crate::ground::numbers::EmotionId;
use crate::ground::time::Time;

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
    pub(crate) feelings: SmallVec<[Feeling; 2]>,
    /// One span for each emotion, standing for a typical member's past.
    pub(crate) history: SmallVec<[Span; 2]>,

    pub(crate) members: u32,
}

/// A mind's share in a group thought.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Share {
    pub(crate) subject: Entity,
    pub(crate) thought: SharedId,
}

const _: () = assert!(size_of::<Share>() == 8);

#[derive(Clone, Debug, Default)]
pub(crate) struct SharedThoughts {
    slots: Vec<Option<SharedThought>>,
    /// The lowest is used first, so a loaded world fills slots as the saved one would have.
    free: BTreeSet<SharedId>,
    by_group: BTreeSet<(Entity, SharedId)>,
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

    pub(crate) fn of_group(&self, group: Entity) -> impl Iterator<Item = (SharedId, &SharedThought)> {
        let ids = self.by_group.range((group, SharedId(0))..=(group, SharedId(u32::MAX)));
        ids.filter_map(|(_, id)| Some((*id, self.get(*id)?)))
    }

    /// Groups, each with a subject on which it no longer merges.
    pub(crate) fn stopped(&self) -> &BTreeSet<(Entity, Entity)> {
        &self.stopped
    }

    fn reserve(&mut self, group: Entity) -> SharedId {
        let id = self.free.pop_first().unwrap_or_else(|| {
            self.slots.push(None);
            SharedId(self.slots.len() as u32 - 1)
        });
        self.by_group.insert((group, id));
        id
    }

    pub(super) fn remove(&mut self, id: SharedId) {
        if let Some(thought) = self.slots[id.0 as usize].take() {
            self.by_group.remove(&(thought.group, id));
        }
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
    pub(super) fn store(&mut self, Mergers { group, thoughts, parts }: Mergers) -> Moves {
        let mut moves = Moves { group, joins: Vec::with_capacity(parts.len()), redirects: Vec::new(), moved: 0 };
        let mut ids: Vec<Option<SharedId>> = vec![None; thoughts.len()];
        for (holder, position) in parts {
            let id = &mut ids[position as usize];
            match (holder, *id) {
                (Holder::Shared(largest), None) => *id = Some(largest),
                (Holder::Shared(old), Some(new)) => moves.redirects.push((old, new)),
                (Holder::Member(member), _) => {
                    let (subject, thought) =
                        (thoughts[position as usize].subject, *id.get_or_insert_with(|| self.reserve(group)));
                    moves.joins.push((member, Share { subject, thought }));
                }
            }
        }
        for (id, thought) in ids.into_iter().flatten().zip(thoughts) {
            self.slots[id.0 as usize] = Some(thought);
        }
        moves.joins.sort_unstable_by_key(|(member, share)| Reverse((*member, share.subject)));
        moves.redirects.sort_unstable();
        moves
    }

    pub(super) fn are_indexes_in_step(&self) -> bool {
        let empty = (0..).map(SharedId).zip(&self.slots).filter(|(_, slot)| slot.is_none());
        empty.map(|(id, _)| id).eq(self.free.iter().copied())
            && self.by_group == self.iter().map(|(id, thought)| (thought.group, id)).collect()
    }

    pub(super) fn bytes(&self) -> usize {
        let rows = |thought: &SharedThought| spilled(&thought.feelings) + spilled(&thought.history);
        allocated(&self.slots) + self.slots.iter().flatten().map(rows).sum::<usize>()
    }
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
        // One more of each is about to be added.
        self.feelings.reserve_exact(thought.feelings.len() + 1);
        self.history.reserve(thought.history.len() + 1);
        for feeling in &thought.feelings {
            self.add_feeling(book, *feeling);
        }
        for span in &thought.history {
            self.history.add(*span, now, book.settings.memory.history);
        }
        Some(share.thought)
    }

    /// Each of `redirects` is an old thought with the one that it has become part of. They are in order.
    pub(super) fn redirect(&mut self, redirects: &[(SharedId, SharedId)]) {
        for share in self.shares.iter_mut().take_while(|_| !redirects.is_empty()) {
            if let Ok(position) = redirects.binary_search_by_key(&share.thought, |(old, _)| *old) {
                share.thought = redirects[position].1;
            }
        }
    }

    /// Gives up its own feelings about the subject for a share.
    pub(super) fn join(&mut self, share: Share) {
        let about = About::entity(share.subject);
        self.feelings.retain(|feeling| feeling.about != about || !feeling.is_mergeable());
        trim(&mut self.feelings);
        self.history.remove(about);
        self.history.trim();
        insert_in_order(&mut self.shares, share, |share| share.subject);
    }
}

impl State {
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
        self.shared.by_group = self.shared.iter().map(|(id, thought)| (thought.group, id)).collect();
        for id in (0..self.shared.slots.len() as u32).map(SharedId) {
            if self.shared.get(id).is_none_or(|thought| thought.members == 0) {
                self.shared.remove(id);
            }
        }
        true
    }
}

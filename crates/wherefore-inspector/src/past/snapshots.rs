//! Saves of the world, spaced so that going back is quick and their memory is bounded.
//!
//! A save is a quarter of the size of a copy of the world, so four times as many fit.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use wherefore::{Content, World};

use super::Position;
use crate::reply::Refusal;

const MOST_BYTES: usize = 256 << 20;
/// What one is taken to hold beside its save, in bytes: after a reload it has the content to itself.
const OVERHEAD: usize = 256 << 10;
/// Replaying this much is not worth a snapshot.
const LEAST_SPACING: Duration = Duration::from_millis(25);
/// The work between two snapshots is at least this many times the work of taking one.
const WORK_PER_SAVE: u32 = 8;

struct Snapshot {
    save: Vec<u8>,
    content: Arc<Content>,
    /// Whether it could not be had again by replaying.
    is_needed: bool,
}

#[derive(Default)]
pub(super) struct Snapshots {
    kept: BTreeMap<Position, Snapshot>,
    /// Real time spent changing the world since the last was taken.
    owed: Duration,
    /// How long the last took.
    cost: Duration,
    /// How often they have been thinned. Each time doubles their spacing.
    thinnings: u32,
}

impl Snapshots {
    /// A copy of `world`, with its functions and its language, in the state and content of the snapshot.
    pub fn open(&self, position: Position, world: &World) -> Result<World, Refusal> {
        let snapshot = self.kept.get(&position).ok_or_else(super::too_far)?;
        let mut copy = world.clone();
        if *copy.content() != *snapshot.content {
            copy.reload(&snapshot.content)?;
        }
        copy.load(&snapshot.save)?;
        Ok(copy)
    }

    /// The last within the moment of `position` that is not after it.
    pub fn latest(&self, position: Position) -> Option<Position> {
        let (found, _) = self.kept.range(..=position).next_back()?;
        (found.moment == position.moment).then_some(*found)
    }

    pub fn is_due_after(&mut self, work: Duration) -> bool {
        self.owed += work;
        self.owed >= LEAST_SPACING.max(self.cost * WORK_PER_SAVE) * (1 << self.thinnings.min(8))
    }

    /// Whether taking one now costs less than replaying up to here would.
    pub fn would_pay(&self) -> bool {
        self.owed > LEAST_SPACING.max(self.cost)
    }

    pub fn take(&mut self, position: Position, world: &World, is_needed: bool) {
        if self.kept.contains_key(&position) {
            return;
        }
        let began = Instant::now();
        let shared =
            self.kept.values().map(|kept| &kept.content).next_back().filter(|last| ***last == *world.content());
        let content = shared.map_or_else(|| Arc::new(world.content().clone()), Arc::clone);
        self.kept.insert(position, Snapshot { save: world.save(), content, is_needed });
        (self.owed, self.cost) = (Duration::ZERO, began.elapsed());
        // Two are kept whatever their size, so that the last command can always be undone.
        while self.kept.len() > 2
            && self.kept.values().map(|kept| kept.save.len() + OVERHEAD).sum::<usize>() > MOST_BYTES
        {
            self.make_room(position);
        }
    }

    /// Drops every other one that replaying could make again, or else the oldest.
    fn make_room(&mut self, newest: Position) {
        let others = || self.kept.iter().filter(|(position, _)| **position != newest);
        let spare = others().filter(|(_, kept)| !kept.is_needed).step_by(2);
        let mut dropped: Vec<Position> = spare.map(|(position, _)| *position).collect();
        if dropped.is_empty() {
            dropped.extend(others().next().map(|(position, _)| *position));
        } else {
            self.thinnings += 1;
        }
        for position in dropped {
            self.kept.remove(&position);
        }
    }
}

//! All that has been done to the world, as a tree of moments. Going back and acting anew starts a branch, so nothing is lost.
//!
//! A run is deterministic, so any moment can be had again from the snapshot before it and the commands in between.

mod snapshots;
mod timeline;

use std::time::{Duration, Instant};

use wherefore::syntax::{Statement, Word, parse_duration};
use wherefore::{Time, World, limits};
use wherefore_console::Console;

use crate::reply::Refusal;
use crate::scenes::Bookmark;
use snapshots::Snapshots;
pub(crate) use timeline::{Timeline, spell_duration};

/// Bytes of moments and commands that are remembered. Past this, the past starts afresh.
const MOST_BYTES: usize = 32 << 20;
/// Branches that are offered, the latest first.
const MOST_BRANCHES: usize = 50;
/// A wait is passed in this many slices, between which a snapshot may be taken.
const SLICES: i64 = 128;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Deed {
    /// The world as it was first seen, or as the game has changed it since. What came before cannot be gone back to.
    Game,
    Restart,
    Load,
    Reload,
    /// Time passes. Any time within it is a position too.
    Wait,
    /// A command that gives the same result whenever it is run on the same state.
    Change,
    /// A command that rests on a file or on the conversation, and so cannot be run again.
    Unrepeatable,
}

impl Deed {
    fn can_be_replayed(self) -> bool {
        matches!(self, Deed::Wait | Deed::Change)
    }

    /// Whether the state after it owes nothing to the state before.
    pub fn begins_anew(self) -> bool {
        matches!(self, Deed::Restart | Deed::Load)
    }
}

/// A state of the world: just after a moment, or part of the way through a wait.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    pub moment: usize,
    pub time: Time,
}

pub(crate) struct Moment {
    pub deed: Deed,
    /// The command. Empty if there was none, as for time that passed in play.
    pub line: String,
    /// Whether it was typed on the page, and not run by a scene or the game.
    pub is_typed: bool,
    /// The amendment in which the command has been kept.
    pub kept_in: Option<String>,
    /// Comments, and commands that changed nothing, which came after it. In order of time.
    pub asides: Vec<(Time, String)>,
    /// How far the open scene had got.
    pub scene: Option<Bookmark>,
    /// The real time that it took.
    pub cost: Duration,
    /// The state that it acted on. `None` for the first.
    pub from: Option<Position>,
    pub until: Time,
}

#[derive(Default)]
pub(crate) struct Past {
    /// One comes after the one that it acted on.
    moments: Vec<Moment>,
    /// The state that the world is in: `tip`, or on the way to it.
    present: Position,
    tip: Position,
    /// The tips of the branches that were left, oldest first.
    branches: Vec<Position>,
    snapshots: Snapshots,
    bytes: usize,
}

impl Past {
    pub fn is_empty(&self) -> bool {
        self.moments.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.bytes > MOST_BYTES
    }

    pub fn present(&self) -> Position {
        self.present
    }

    pub fn is_at_tip(&self) -> bool {
        self.present == self.tip
    }

    pub fn moment(&self, position: Position) -> &Moment {
        &self.moments[position.moment]
    }

    pub fn moment_mut(&mut self, position: Position) -> &mut Moment {
        &mut self.moments[position.moment]
    }

    pub fn branches(&self) -> &[Position] {
        &self.branches
    }

    /// `position`, and then each state that led to it.
    pub fn back_from(&self, position: Position) -> impl Iterator<Item = Position> {
        std::iter::successors(Some(position), |position| self.moment(*position).from)
    }

    /// The way to the present from the last moment whose deed `begins`, or else from the first of all.
    pub fn since(&self, begins: impl Fn(Deed) -> bool) -> Vec<Position> {
        let mut way = Vec::new();
        for position in self.back_from(self.present) {
            way.push(position);
            if begins(self.moment(position).deed) {
                break;
            }
        }
        way.reverse();
        way
    }

    pub fn before(&self) -> Option<Position> {
        let moment = self.moment(self.present);
        moment.from.filter(|_| moment.deed != Deed::Game)
    }

    pub fn after(&self) -> Option<Position> {
        self.back_from(self.tip).take_while(|position| *position > self.present).last()
    }

    /// Adds a moment at the present. `world` is as the deed has left it.
    pub fn add(&mut self, world: &World, deed: Deed, line: &str) -> &mut Moment {
        let from = Some(self.present).filter(|_| !self.is_empty());
        if deed == Deed::Game {
            (self.branches, self.snapshots) = Default::default();
        } else if !self.is_at_tip() || deed.begins_anew() {
            self.leave_branch();
        }
        self.bytes += size_of::<Moment>() + line.len();
        self.present = Position { moment: self.moments.len(), time: world.now() };
        self.tip = self.present;
        self.moments.push(Moment {
            deed,
            line: line.to_owned(),
            is_typed: false,
            kept_in: None,
            asides: Vec::new(),
            scene: None,
            cost: Duration::ZERO,
            from,
            until: world.now(),
        });
        if !deed.can_be_replayed() && deed != Deed::Game {
            self.snapshots.take(self.present, world, true);
        }
        self.moment_mut(self.present)
    }

    fn leave_branch(&mut self) {
        if self.moment(self.tip).from.is_some() && !self.branches.contains(&self.tip) {
            self.branches.push(self.tip);
        }
        if self.branches.len() > MOST_BRANCHES {
            self.branches.remove(0);
        }
    }

    pub fn add_aside(&mut self, line: &str) {
        self.bytes += size_of::<(Time, String)>() + line.len();
        let time = self.present.time;
        let asides = &mut self.moment_mut(self.present).asides;
        asides.insert(asides.partition_point(|(said, _)| *said <= time), (time, line.to_owned()));
    }

    /// Notes real time that the present moment took, and takes a snapshot if replaying would by now be slow.
    pub fn spend(&mut self, world: &World, cost: Duration) {
        self.moment_mut(self.present).cost += cost;
        if self.snapshots.is_due_after(cost) && self.route(self.present, None).is_some() {
            self.snapshots.take(self.present, world, false);
        }
    }

    /// Makes sure that the present can be come back to, and quickly if it is the tip.
    pub fn secure(&mut self, world: &World) {
        let is_needed = self.route(self.present, None).is_none();
        if is_needed || (self.is_at_tip() && self.snapshots.would_pay()) {
            self.snapshots.take(self.present, world, is_needed);
        }
    }

    /// Lets time pass as part of the wait that is at the tip.
    pub fn lengthen_wait(&mut self, world: &mut World, milliseconds: i64) -> wherefore::Result<()> {
        for slice in slices(milliseconds) {
            let began = Instant::now();
            world.advance(slice)?;
            self.present.time = world.now();
            (self.tip, self.moment_mut(self.present).until) = (self.present, world.now());
            self.spend(world, began.elapsed());
        }
        Ok(())
    }

    /// A copy of `world` as it was at `target`.
    pub fn rebuild(&mut self, world: &World, target: Position) -> Result<World, Refusal> {
        let (base, route) = self.route(target, None).ok_or_else(too_far)?;
        let mut world = self.snapshots.open(base, world)?;
        self.replay(&mut world, &route)?;
        Ok(world)
    }

    /// Carries the present world on to `target`, if that is the shortest way there. Returns whether it was.
    pub fn carry_on(&mut self, world: &mut World, target: Position) -> Result<bool, Refusal> {
        match self.route(target, Some(self.present)) {
            Some((base, route)) if base == self.present => self.replay(world, &route).map(|()| true),
            _ => Ok(false),
        }
    }

    /// The world has been put in the state at `target`.
    pub fn arrive(&mut self, target: Position) {
        self.present = target;
        if !self.back_from(self.tip).any(|passed| passed.moment == target.moment && passed.time >= target.time) {
            self.leave_branch();
            self.branches.retain(|branch| *branch != target);
            self.tip = target;
        }
    }

    /// The nearest state to start from, which is a snapshot or `at_hand`, and each position from there to `target`.
    fn route(&self, target: Position, at_hand: Option<Position>) -> Option<(Position, Vec<Position>)> {
        let mut route = Vec::new();
        for position in self.back_from(target) {
            route.push(position);
            let at_hand = at_hand.filter(|at_hand| at_hand.moment == position.moment && *at_hand <= position);
            if let Some(base) = self.snapshots.latest(position).max(at_hand) {
                route.reverse();
                return Some((base, route));
            }
            if !self.moment(position).deed.can_be_replayed() {
                break;
            }
        }
        None
    }

    /// `world` is already in the first moment of `route`, though perhaps not at the end of its wait.
    fn replay(&mut self, world: &mut World, route: &[Position]) -> Result<(), Refusal> {
        for (index, position) in route.iter().enumerate() {
            if self.moment(*position).deed == Deed::Wait {
                for slice in slices(position.time.milliseconds() - world.now().milliseconds()) {
                    let began = Instant::now();
                    world.advance(slice)?;
                    if self.snapshots.is_due_after(began.elapsed()) {
                        self.snapshots.take(Position { time: world.now(), ..*position }, world, false);
                    }
                }
            } else if index > 0 {
                Console::new().run(world, &self.moment(*position).line)?;
            }
        }
        // They were shown the first time.
        world.take_warnings();
        Ok(())
    }
}

fn too_far() -> Refusal {
    Refusal("That is too far back: its snapshot has made room for later ones.".to_owned())
}

/// In milliseconds. `None` for any other command, and for a wait that is empty or that the console will refuse.
pub(crate) fn length_of_wait(world: &World, statement: &Statement) -> Option<i64> {
    const LAST: i64 = limits::YEARS * 365 * 24 * 60 * 60 * 1000;
    if statement.verb != "wait" || !statement.options.is_empty() {
        return None;
    }
    let length = parse_duration(&statement.words.iter().map(Word::text).collect::<String>()).ok()?;
    i64::try_from(length.as_millis()).ok().filter(|length| (1..=LAST - world.now().milliseconds()).contains(length))
}

pub(crate) fn slices(milliseconds: i64) -> impl Iterator<Item = Duration> {
    const HOUR: u64 = 60 * 60 * 1000;
    let whole = milliseconds.max(0).unsigned_abs();
    let length = (milliseconds / SLICES).unsigned_abs().max(HOUR);
    (0..whole.div_ceil(length)).map(move |index| Duration::from_millis(length.min(whole - index * length)))
}

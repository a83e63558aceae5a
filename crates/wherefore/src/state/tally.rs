//! Tallies: many small causes of one kind, in one row.

use super::cast::{Cast, Marks};
use super::column::Column;
use super::rows::{allocated, make_room, touch};
use super::targets::Targets;
use super::texts::TextId;
use super::{Mind, Range, State};
use crate::content::rulebook::Rulebook;
use crate::ground::fading::Rate;
use crate::ground::ids::Entity;
use crate::ground::numbers::{ContentId, EventKindId};
use crate::ground::time::Time;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tally {
    /// When it had this amount.
    pub(crate) since: Time,
    pub(crate) target: Entity,
    pub(crate) cause: TallyCause,
    /// From -1 to 1.
    pub(crate) amount: f32,
    /// As content gives it for the cause.
    pub(crate) rate: Rate,
}

/// All of a tally but its target and its amount. Tallies that are nudged together share one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Stamp {
    since: Time,
    cause: TallyCause,
    rate: Rate,
}

#[derive(Clone, Debug, Default)]
#[repr(C)]
pub(crate) struct Tallies {
    /// It has had a tally on a group.
    has_groups: bool,
    stamps: Column<Stamp>,
    targets: Targets,
    amounts: Vec<f32>,
}

/// A [`Tallied`] in four bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TallyCause(u32);

/// What a tally counts.
pub(crate) enum Tallied {
    Nudges(TextId),
    /// What is left of forgotten events of one kind.
    Deeds(EventKindId),
}

impl TallyCause {
    const DEEDS_BIT: u32 = 1 << 31;

    pub(crate) fn nudges(text: TextId) -> TallyCause {
        TallyCause(text.0)
    }

    pub(crate) fn deeds(kind: EventKindId) -> TallyCause {
        TallyCause(kind.index() as u32 | TallyCause::DEEDS_BIT)
    }

    #[inline]
    pub(crate) fn unpacked(self) -> Tallied {
        match self.0.checked_sub(TallyCause::DEEDS_BIT) {
            Some(kind) => Tallied::Deeds(EventKindId::at(kind as usize)),
            None => Tallied::Nudges(TextId(self.0)),
        }
    }
}

impl Tally {
    #[inline]
    pub(crate) fn amount_at(&self, now: Time) -> f32 {
        self.amount * self.rate.left(self.since, now)
    }
}

impl Tallies {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.amounts.is_empty()
    }

    /// Whether it may have a tally on a group.
    #[inline]
    pub(crate) fn has_groups(&self) -> bool {
        self.has_groups
    }

    #[inline]
    fn at(&self, position: usize) -> Tally {
        let Stamp { since, cause, rate } = self.stamps.get(position);
        Tally { since, target: self.targets.get(position), cause, amount: self.amounts[position], rate }
    }

    /// In order of target.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Tally> {
        (0..self.amounts.len()).map(|position| self.at(position))
    }

    #[inline]
    pub(crate) fn on(&self, target: Entity) -> impl Iterator<Item = Tally> {
        self.range(target).map(|position| self.at(position))
    }

    /// The share that is left of them at `now`, if all have faded alike.
    #[inline]
    pub(crate) fn left(&self, now: Time) -> Option<f32> {
        self.stamps.same().map(|stamp| stamp.rate.left(stamp.since, now))
    }

    /// The amounts of those on `target`, as they were before they faded.
    #[inline]
    pub(crate) fn unfaded(&self, target: Entity) -> &[f32] {
        &self.amounts[self.range(target)]
    }

    #[inline]
    fn range(&self, target: Entity) -> Range<usize> {
        self.targets.range(target)
    }

    fn compact(&mut self) {
        self.stamps.compact();
        self.targets.compact();
        if self.targets.bytes() == 0 {
            self.amounts.shrink_to_fit();
        }
    }

    fn insert(&mut self, cast: &Cast, position: usize, Tally { since, target, cause, amount, rate }: Tally) {
        self.has_groups |= cast.marks(target).contains(Marks::GROUP);
        self.stamps.insert(position, Stamp { since, cause, rate }, self.amounts.len());
        self.targets.insert(position, target);
        make_room(&mut self.amounts);
        self.amounts.insert(position, amount);
    }

    fn remove(&mut self, position: usize) {
        self.stamps.remove(position);
        self.targets.remove(position);
        self.amounts.remove(position);
    }

    #[inline]
    pub(super) fn touch(&self) -> u32 {
        touch(&self.amounts, |amount| amount.to_bits())
    }

    pub(super) fn bytes(&self) -> usize {
        allocated(&self.amounts) + self.targets.bytes() + self.stamps.bytes()
    }

    fn add(&mut self, book: &Rulebook, cast: &Cast, more: Tally) -> f32 {
        let is_of_nudges = matches!(more.cause.unpacked(), Tallied::Nudges(_));
        let is_alike =
            |tally: Tally| tally.cause == more.cause && (is_of_nudges || (tally.amount < 0.0) == (more.amount < 0.0));
        let position = match self.range(more.target).find(|position| is_alike(self.at(*position))) {
            Some(position) => position,
            None if more.amount == 0.0 => return 0.0,
            None => {
                if self.amounts.len() >= book.settings.memory.tallies {
                    self.drop_faintest(more.since);
                }
                let position = self.range(more.target).end;
                self.insert(cast, position, Tally { amount: 0.0, ..more });
                position
            }
        };
        let before = self.at(position).amount_at(more.since);
        self.amounts[position] = (before + more.amount).clamp(-1.0, 1.0);
        self.stamps.set(position, Stamp { since: more.since, ..self.stamps.get(position) }, self.amounts.len());
        self.amounts[position] - before
    }

    /// Nudges them all with one multiplication each, if they have faded alike and `nudges` has just their targets.
    #[inline]
    fn nudge_all(&mut self, stamp: Stamp, nudges: &[(Entity, f32)]) -> bool {
        let Some(last) = self.stamps.same().filter(|last| last.cause == stamp.cause) else { return false };
        let left = last.rate.left(last.since, stamp.since);
        let is_in_step = self.targets.are_those_of(nudges);
        if is_in_step {
            for (amount, (_, nudge)) in self.amounts.iter_mut().zip(nudges) {
                *amount = (*amount * left + nudge).clamp(-1.0, 1.0);
            }
            self.stamps = Column::of(stamp);
        }
        is_in_step
    }

    fn drop_faintest(&mut self, now: Time) {
        let sizes = self.iter().map(|tally| tally.amount_at(now).abs()).enumerate();
        if let Some((faintest, _)) = sizes.min_by(|one, other| one.1.total_cmp(&other.1)) {
            self.remove(faintest);
        }
    }
}

impl Mind {
    #[inline]
    pub(crate) fn tallies(&self) -> &Tallies {
        &self.tallies
    }

    /// Adds each amount to the tally on its target.
    #[inline]
    pub(super) fn nudge_many(
        &mut self,
        book: &Rulebook,
        cast: &Cast,
        (cause, rate): (TallyCause, Rate),
        nudges: &[(Entity, f32)],
        now: Time,
    ) {
        let (tallies, stamp) = (&mut self.tallies, Stamp { since: now, cause, rate });
        if tallies.nudge_all(stamp, nudges) {
            return;
        }
        // Tallies that were last nudged together have faded alike.
        let mut faded = (now, 1.0);
        for &(target, amount) in nudges {
            let Some(position) = tallies.range(target).find(|position| tallies.stamps.get(*position).cause == cause)
            else {
                tallies.add(book, cast, Tally { since: now, target, cause, amount, rate });
                continue;
            };
            let since = tallies.stamps.get(position).since;
            if since != faded.0 {
                faded = (since, rate.left(since, now));
            }
            tallies.amounts[position] = (tallies.amounts[position] * faded.1 + amount).clamp(-1.0, 1.0);
            tallies.stamps.set(position, stamp, tallies.amounts.len());
        }
        // Only then is looking through them all no more than the work that has been done.
        if 2 * nudges.len() >= tallies.amounts.len() {
            tallies.compact();
        }
    }

    /// Drops the tallies on `target` that hold only what rounding has left, which would show as reasons.
    pub(crate) fn drop_spent_tallies(&mut self, target: Entity) {
        for position in self.tallies.range(target).rev() {
            let tally = self.tallies.at(position);
            if matches!(tally.cause.unpacked(), Tallied::Nudges(_)) && tally.amount.abs() < 1e-6 {
                self.tallies.remove(position);
            }
        }
    }
}
impl State {
    /// Takes rows from a save, whatever the cap now is.
    pub(crate) fn restore_tallies(&mut self, holder: Entity, mut saved: Vec<Tally>) {
        saved.sort_by_key(|tally| tally.target);
        let mut tallies = Tallies { amounts: Vec::with_capacity(saved.len()), ..Tallies::default() };
        saved.into_iter().enumerate().for_each(|(position, tally)| tallies.insert(&self.cast, position, tally));
        tallies.compact();
        self.mind_mut(holder).tallies = tallies;
    }

    /// Adds `more` to the tally with its target and cause. Forgotten deeds of opposite signs are kept apart.
    ///
    /// Returns how far the tally moved, which is less than the amount at the end of its range.
    pub(crate) fn add_to_tally(&mut self, book: &Rulebook, holder: Entity, more: Tally) -> f32 {
        self.minds[holder.index()].tallies.add(book, &self.cast, more)
    }
}

//! Tallies: many small causes of one kind, in one row.

use super::rows::{insert_in_order, run_of};
use super::texts::TextId;
use super::{Mind, Range};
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

const _: () = assert!(size_of::<Tally>() == 24);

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

impl Mind {
    /// In order of target.
    #[inline]
    pub(crate) fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    #[inline]
    pub(crate) fn tallies_on(&self, target: Entity) -> &[Tally] {
        &self.tallies[self.tally_range(target)]
    }

    #[inline]
    fn tally_range(&self, target: Entity) -> Range<usize> {
        run_of(&self.tallies, target, |tally| tally.target)
    }

    /// Takes rows from a save, whatever the cap now is.
    pub(crate) fn restore_tallies(&mut self, mut tallies: Vec<Tally>) {
        tallies.sort_by_key(|tally| tally.target);
        self.tallies = tallies;
    }

    /// Adds `more` to the tally with its target and cause. Forgotten deeds of opposite signs are kept apart.
    ///
    /// Returns how far the tally moved, which is less than the amount at the end of its range.
    pub(crate) fn add_to_tally(&mut self, book: &Rulebook, more: Tally) -> f32 {
        let is_of_nudges = matches!(more.cause.unpacked(), Tallied::Nudges(_));
        let is_alike =
            |tally: &Tally| tally.cause == more.cause && (is_of_nudges || (tally.amount < 0.0) == (more.amount < 0.0));
        let position = match self.tally_range(more.target).find(|position| is_alike(&self.tallies[*position])) {
            Some(position) => position,
            None if more.amount == 0.0 => return 0.0,
            None => {
                if self.tallies.len() >= book.settings.memory.tallies {
                    self.drop_faintest_tally(more.since);
                }
                insert_in_order(&mut self.tallies, Tally { amount: 0.0, ..more }, |tally| tally.target)
            }
        };
        let tally = &mut self.tallies[position];
        let before = tally.amount_at(more.since);
        (tally.amount, tally.since) = ((before + more.amount).clamp(-1.0, 1.0), more.since);
        tally.amount - before
    }

    /// Walks the tallies and the nudges side by side, and searches only when they fall out of step.
    pub(crate) fn nudge_many(
        &mut self,
        book: &Rulebook,
        (cause, rate): (TallyCause, Rate),
        nudges: &[(Entity, f32)],
        now: Time,
    ) {
        let mut position = 0;
        // Tallies that were last nudged together have faded alike.
        let mut faded = (now, 1.0);
        for &(target, amount) in nudges {
            while self.tallies.get(position).is_some_and(|tally| tally.target < target) {
                position += 1;
            }
            match self.tallies.get_mut(position) {
                Some(tally) if tally.target == target && tally.cause == cause => {
                    if tally.since != faded.0 {
                        faded = (tally.since, rate.left(tally.since, now));
                    }
                    (tally.amount, tally.since) = ((tally.amount * faded.1 + amount).clamp(-1.0, 1.0), now);
                    position += 1;
                }
                _ => {
                    self.add_to_tally(book, Tally { since: now, target, cause, amount, rate });
                    position = self.tally_range(target).end;
                }
            }
        }
    }

    /// Drops the tallies on `target` that hold only what rounding has left, which would show as reasons.
    pub(crate) fn drop_spent_tallies(&mut self, target: Entity) {
        let is_spent =
            |tally: &Tally| matches!(tally.cause.unpacked(), Tallied::Nudges(_)) && tally.amount.abs() < 1e-6;
        self.tallies.retain(|tally| tally.target != target || !is_spent(tally));
    }

    fn drop_faintest_tally(&mut self, now: Time) {
        let sizes = self.tallies.iter().map(|tally| tally.amount_at(now).abs()).enumerate();
        if let Some((faintest, _)) = sizes.min_by(|one, other| one.1.total_cmp(&other.1)) {
            self.tallies.remove(faintest);
        }
    }
}

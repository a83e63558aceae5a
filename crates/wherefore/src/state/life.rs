//! What a mind needs in order to live by itself: its drives, and when it last took up each aim.

use super::mind::Mind;
use super::rows::allocated;
use crate::content::rulebook::Rulebook;
use crate::ground::numbers::{AimId, DriveId};
use crate::ground::time::Time;

#[derive(Clone, Debug, Default)]
pub(crate) struct Life {
    /// When each drive was, or would have been, at 0. One that is not listed was at the start of time. In order.
    drives: Vec<(DriveId, Time)>,
    /// In order. Only aims with a cooldown are listed.
    taken: Vec<(AimId, Time)>,
    pub(super) next_think: Option<Time>,
    pub(super) next_finish: Option<Time>,
}

static EMPTY: Life = Life { drives: Vec::new(), taken: Vec::new(), next_think: None, next_finish: None };

fn get<I: Ord + Copy>(rows: &[(I, Time)], id: I) -> Option<Time> {
    rows.binary_search_by_key(&id, |(known, _)| *known).ok().map(|position| rows[position].1)
}

fn set<I: Ord + Copy>(rows: &mut Vec<(I, Time)>, id: I, time: Time) {
    match rows.binary_search_by_key(&id, |(known, _)| *known) {
        Ok(position) => rows[position].1 = time,
        Err(position) => rows.insert(position, (id, time)),
    }
}

impl Life {
    pub(crate) fn drives(&self) -> &[(DriveId, Time)] {
        &self.drives
    }

    pub(crate) fn all_taken(&self) -> &[(AimId, Time)] {
        &self.taken
    }

    pub(crate) fn taken(&self, aim: AimId) -> Option<Time> {
        get(&self.taken, aim)
    }

    pub(crate) fn set_taken(&mut self, aim: AimId, time: Time) {
        set(&mut self.taken, aim, time);
    }

    pub(crate) fn set_drive(&mut self, drive: DriveId, empty_at: Time) {
        set(&mut self.drives, drive, empty_at);
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Life>() + allocated(&self.drives) + allocated(&self.taken)
    }
}

impl Mind {
    #[inline]
    pub(crate) fn life(&self) -> &Life {
        self.life.as_deref().unwrap_or(&EMPTY)
    }

    pub(crate) fn life_mut(&mut self) -> &mut Life {
        self.life.get_or_insert_default()
    }

    /// From 0 to 1.
    pub(crate) fn drive(&self, book: &Rulebook, drive: DriveId, now: Time) -> f32 {
        let empty_at = get(&self.life().drives, drive).unwrap_or(Time(0));
        ((now.0 - empty_at.0) as f64 / book.drives[drive].rises as f64).clamp(0.0, 1.0) as f32
    }

    pub(crate) fn satisfy(&mut self, book: &Rulebook, drive: DriveId, amount: f32, now: Time) {
        let level = f64::from((self.drive(book, drive, now) - amount).clamp(0.0, 1.0));
        self.life_mut().set_drive(drive, Time(now.0 - (level * book.drives[drive].rises as f64) as i64));
    }
}

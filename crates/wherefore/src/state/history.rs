//! The history of what one mind has felt. Like a texture's mip levels, it is coarser the older it is.

use super::feeling::About;
use super::rows::{insert_in_order, trim};
use super::{Range, allocated};
use crate::ground::numbers::EmotionId;
use crate::ground::time::{SECOND, Time};

/// One or more occasions of one emotion about one subject.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub(crate) from: Time,
    pub(crate) seconds: u32,
    pub(crate) about: About,
    pub(crate) sum: f32,
    pub(crate) peak: f32,
    pub(crate) count: u32,
    pub(crate) emotion: EmotionId,
}

const _: () = assert!(size_of::<Span>() == 32);

impl Span {
    pub(crate) fn until(&self) -> Time {
        Time(self.from.0 + i64::from(self.seconds) * SECOND)
    }

    #[inline]
    pub(super) fn key(&self) -> (About, EmotionId) {
        (self.about, self.emotion)
    }

    pub(crate) fn cover(&mut self, other: &Span) {
        let until = self.until().max(other.until());
        self.from = self.from.min(other.from);
        self.seconds = u32::try_from((until.0 - self.from.0) / SECOND).unwrap_or(u32::MAX);
        self.peak = self.peak.max(other.peak);
    }

    /// Keeps the count, the sum and the peak, so the mean and the max over all time are unchanged.
    fn absorb(&mut self, other: &Span) {
        self.cover(other);
        self.sum += other.sum;
        self.count = self.count.saturating_add(other.count);
    }
}

/// Spans in order of subject, emotion and time.
#[derive(Clone, Debug, Default)]
pub(crate) struct History(Vec<Span>);

impl History {
    pub(crate) fn of(mut spans: Vec<Span>) -> History {
        spans.sort_by_key(|span| (span.key(), span.from));
        History(spans)
    }

    #[inline]
    pub(crate) fn spans(&self) -> &[Span] {
        &self.0
    }

    pub(crate) fn about(&self, about: About) -> &[Span] {
        &self.0[self.range(about)]
    }

    fn range(&self, about: About) -> Range<usize> {
        let start = self.0.partition_point(|span| span.about < about);
        start..start + self.0[start..].iter().take_while(|span| span.about == about).count()
    }

    pub(super) fn add(&mut self, span: Span, now: Time, cap: usize) {
        if self.0.len() >= cap {
            // Making room for several at once spreads the cost of the search.
            self.shrink(cap - cap.div_ceil(8), now);
        }
        insert_in_order(&mut self.0, span, |span| (span.key(), span.from));
    }

    pub(super) fn remove(&mut self, about: About) {
        self.0.drain(self.range(about));
    }

    /// Takes one occasion out again, unless it has been merged with others.
    pub(super) fn withdraw(&mut self, occasion: &Span) {
        if let Some(position) = self.0.iter().rposition(|span| span == occasion) {
            self.0.remove(position);
        }
    }

    pub(super) fn reserve(&mut self, more: usize) {
        self.0.reserve_exact(more);
    }

    pub(super) fn trim(&mut self) {
        trim(&mut self.0);
    }

    pub(super) fn bytes(&self) -> usize {
        allocated(&self.0)
    }

    /// Merges the neighbours that are shortest for their age, until `size` are left.
    fn shrink(&mut self, size: usize, now: Time) {
        let coarseness = |pair: &[Span]| {
            let (until, from) = (pair[1].until().max(pair[0].until()).0, pair[0].from.0);
            let by_time = (until - from) as f32 / (now.0 - until + 1).max(1) as f32;
            // Occasions at one moment differ only in their counts.
            (pair[0].key() == pair[1].key()).then(|| by_time + 1e-6 * (pair[0].count as f32 + pair[1].count as f32))
        };
        while self.0.len() > size {
            let mut costs: Vec<f32> = self.0.windows(2).filter_map(coarseness).collect();
            if costs.is_empty() {
                // Each span is the last of its kind, so the faintest goes and the peaks stay.
                let faintest = (0..self.0.len()).min_by(|one, other| self.0[*one].peak.total_cmp(&self.0[*other].peak));
                self.0.remove(faintest.unwrap_or(0));
                continue;
            }
            let mut wanted = (self.0.len() - size).min(costs.len());
            let most = *costs.select_nth_unstable_by(wanted - 1, f32::total_cmp).1;
            self.0.dedup_by(|later, earlier| {
                let merges = wanted > 0 && coarseness(&[*earlier, *later]).is_some_and(|cost| cost <= most);
                if merges {
                    earlier.absorb(later);
                    wanted -= 1;
                }
                merges
            });
        }
    }
}

//! Rows of feeling, and their history.

use serde::{Deserialize, Serialize};

use super::make_room;
use crate::ground::definitions::Subject;
use crate::ground::ids::{Entity, News};
use crate::ground::time::{SECOND, Time};

/// The subject of a feeling in four bytes: an entity, or with the top bit set, an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct About(u32);

impl About {
    pub(crate) const EVENT_BIT: u32 = 1 << 31;

    #[inline]
    pub(crate) fn entity(entity: Entity) -> About {
        About(entity.0)
    }

    pub(crate) fn event(event: u32) -> About {
        About(event | About::EVENT_BIT)
    }

    pub(crate) fn of(subject: Subject) -> About {
        match subject {
            Subject::Entity(entity) => About::entity(entity),
            Subject::News(news) => About::event(news.event),
        }
    }

    pub(crate) fn as_entity(self) -> Option<Entity> {
        (self.0 & About::EVENT_BIT == 0).then_some(Entity(self.0))
    }

    pub(crate) fn subject(self) -> Subject {
        self.as_entity().map_or(Subject::News(News::whole(self.0 & !About::EVENT_BIT)), Subject::Entity)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Feeling {
    /// When it had this strength.
    pub(crate) since: Time,
    pub(crate) about: About,
    /// The event that began it, or 0.
    pub(crate) cause: u32,
    /// The event that ended it, or 0.
    pub(crate) ended_by: u32,
    pub(crate) strength: f32,
    pub(crate) emotion: u16,
    pub(crate) ended: bool,
    /// Feelings that events stir stand for their own occasion, and enter the history only when they are dropped.
    pub(crate) in_history: bool,
}

impl Feeling {
    #[inline]
    pub(crate) fn new(about: About, emotion: u16, strength: f32, since: Time) -> Feeling {
        Feeling { since, about, cause: 0, ended_by: 0, strength, emotion, ended: false, in_history: true }
    }

    pub(crate) fn occasion(&self) -> Span {
        let Feeling { since: from, about, strength, emotion, .. } = *self;
        Span { from, seconds: 0, about, sum: strength, peak: strength, count: 1, emotion }
    }
}

/// One or more occasions of one emotion about one subject.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Span {
    pub(crate) from: Time,
    pub(crate) seconds: u32,
    pub(crate) about: About,
    pub(crate) sum: f32,
    pub(crate) peak: f32,
    pub(crate) count: u32,
    pub(crate) emotion: u16,
}

impl Span {
    pub(crate) fn until(&self) -> Time {
        Time(self.from.0 + i64::from(self.seconds) * SECOND)
    }

    #[inline]
    fn key(&self) -> (About, u16) {
        (self.about, self.emotion)
    }

    pub(crate) fn cover(&mut self, other: &Span) {
        let until = self.until().max(other.until());
        self.from = self.from.min(other.from);
        self.seconds = u32::try_from((until.0 - self.from.0) / SECOND).unwrap_or(u32::MAX);
        self.peak = self.peak.max(other.peak);
    }

    /// Keeps the count, the sum and the peak, so the mean and the max over all time are unchanged.
    pub(crate) fn absorb(&mut self, other: &Span) {
        self.cover(other);
        self.sum += other.sum;
        self.count = self.count.saturating_add(other.count);
    }
}

/// Spans in order of subject, emotion and time. Like a texture's mip levels, it is coarser the older it is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct History(pub(crate) Vec<Span>);

impl History {
    pub(crate) fn range(&self, about: About) -> std::ops::Range<usize> {
        let start = self.0.partition_point(|span| span.about < about);
        start..start + self.0[start..].iter().take_while(|span| span.about == about).count()
    }

    /// For after emotions have been renumbered.
    pub(crate) fn sort(&mut self) {
        self.0.sort_by_key(Span::key);
    }

    pub(crate) fn add(&mut self, span: Span, now: Time, cap: usize) {
        if self.0.len() >= cap {
            // Making room for several at once spreads the cost of the search.
            self.shrink(cap - cap.div_ceil(8), now);
        }
        make_room(&mut self.0);
        let position = self.0.partition_point(|other| (other.key(), other.from) <= (span.key(), span.from));
        self.0.insert(position, span);
    }

    /// Merges the neighbours that are shortest for their age, until `size` are left.
    pub(crate) fn shrink(&mut self, size: usize, now: Time) {
        while self.0.len() > size {
            let coarseness = |pair: &[Span]| {
                let (until, from) = (pair[1].until().max(pair[0].until()).0, pair[0].from.0);
                let by_time = (until - from) as f32 / (now.0 - until + 1).max(1) as f32;
                // Occasions at one moment differ only in their counts.
                (pair[0].key() == pair[1].key()).then(|| by_time + 1e-6 * (pair[0].count as f32 + pair[1].count as f32))
            };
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

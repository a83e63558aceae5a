//! What each mind feels, and what it felt before a belief set a feeling otherwise.

use bitflags::bitflags;
use smallvec::SmallVec;

use super::history::{History, Span};
use super::rows::{insert_in_order, run_of};
use super::shared::SharedId;
use super::thought::ThoughtFlags;
use super::{Mind, Range, SharedThoughts, State};
use crate::content::rulebook::Rulebook;
use crate::ground::definitions::Subject;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::{EmotionId, EventId};
use crate::ground::time::Time;

/// The subject of a feeling in four bytes: an entity, or with the top bit set, an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct About(u32);

impl About {
    pub(crate) const EVENT_BIT: u32 = 1 << 31;

    #[inline]
    pub(crate) fn entity(entity: Entity) -> About {
        About(entity.0)
    }

    pub(crate) fn event(event: EventId) -> About {
        About(event.number() | About::EVENT_BIT)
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

    pub(crate) fn as_event(self) -> Option<EventId> {
        (self.0 & About::EVENT_BIT != 0).then(|| EventId::from(self.0 & !About::EVENT_BIT))
    }

    pub(crate) fn subject(self) -> Subject {
        match self.as_event() {
            Some(event) => Subject::News(News::whole(event)),
            None => Subject::Entity(Entity(self.0)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
// Minds hold many, and its time would pad each by four bytes.
#[repr(Rust, packed(4))]
pub(crate) struct Feeling {
    /// When it had this strength.
    pub(crate) since: Time,
    pub(crate) about: About,
    /// The event that began it.
    pub(crate) cause: Option<EventId>,
    pub(crate) ended_by: Option<EventId>,
    pub(crate) strength: f32,
    pub(crate) emotion: EmotionId,
    pub(crate) flags: FeelingFlags,
}

const _: () = assert!(size_of::<Feeling>() == 28);

/// The feelings that one belief calls for, each with the mark that its thought bears once it has been begun.
pub(crate) type Stirrings = SmallVec<[(Feeling, ThoughtFlags); 4]>;

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct FeelingFlags: u8 {
        const ENDED = 1;
        /// It stands for its own occasion, which enters the history only when the row is dropped. So disproof can still
        /// take the occasion back.
        const OWN_OCCASION = 1 << 1;
        /// Its cause's kind stirs it, so it grows with the certainty of the belief.
        const STIRRED = 1 << 2;
        /// It has ended, and is kept out of sight in case the belief that ended it is disproved.
        const DISPLACED = 1 << 3;
    }
}

impl Feeling {
    #[inline]
    pub(crate) fn new(about: About, emotion: EmotionId, strength: f32, since: Time) -> Feeling {
        Feeling { since, about, cause: None, ended_by: None, strength, emotion, flags: FeelingFlags::empty() }
    }

    #[inline]
    pub(crate) fn has_ended(&self) -> bool {
        self.flags.contains(FeelingFlags::ENDED)
    }

    pub(crate) fn is_displaced(&self) -> bool {
        self.flags.contains(FeelingFlags::DISPLACED)
    }

    pub(crate) fn has_own_occasion(&self) -> bool {
        self.flags.contains(FeelingFlags::OWN_OCCASION)
    }

    /// Whether the event began it, or is what it is about.
    pub(crate) fn concerns(&self, event: EventId) -> bool {
        self.cause == Some(event) || self.about == About::event(event)
    }

    /// Only feelings that no event backs join group thoughts. So no secret is shared, and disproof stays exact.
    pub(crate) fn is_mergeable(&self) -> bool {
        self.cause.is_none() && !self.is_displaced()
    }

    pub(crate) fn occasion(&self) -> Span {
        let Feeling { since: from, about, strength, emotion, .. } = *self;
        Span { from, seconds: 0, about, sum: strength, peak: strength, count: 1, emotion }
    }

    fn end(&mut self, by: Option<EventId>) {
        self.flags.insert(FeelingFlags::ENDED);
        self.ended_by = by;
    }

    fn displace(&mut self, by: EventId) {
        self.end(Some(by));
        self.flags.insert(FeelingFlags::DISPLACED);
    }
}

impl Mind {
    /// Its own, in order of subject, ended ones too.
    #[inline]
    pub(crate) fn feelings(&self) -> &[Feeling] {
        &self.feelings
    }

    #[inline]
    pub(crate) fn feelings_about(&self, about: About) -> &[Feeling] {
        &self.feelings[self.feeling_range(about)]
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    #[inline]
    pub(super) fn feeling_range(&self, about: About) -> Range<usize> {
        run_of(&self.feelings, about, |feeling| feeling.about)
    }

    /// Takes rows from a save, whatever the caps now are. Those about events that it has not heard of are left out.
    pub(crate) fn restore_feelings(&mut self, mut feelings: Vec<Feeling>, mut spans: Vec<Span>) {
        let is_known = |about: About| about.as_event().is_none_or(|event| self.has_heard_of(event));
        feelings.retain(|feeling| is_known(feeling.about));
        feelings.sort_by_key(|feeling| feeling.about);
        spans.retain(|span| is_known(span.about));
        (self.feelings, self.history) = (feelings, History::of(spans));
    }

    /// Adds a feeling beside any others of its kind.
    #[inline]
    pub(crate) fn add_feeling(&mut self, book: &Rulebook, feeling: Feeling) {
        if self.feelings.len() >= book.settings.memory.feelings {
            self.drop_faintest(book, feeling.since);
        }
        // What events stir comes in numbers.
        if self.feelings.len() == self.feelings.capacity() && self.feelings.len() < 8 && feeling.cause.is_some() {
            self.feelings.reserve_exact(8);
        }
        insert_in_order(&mut self.feelings, feeling, |feeling| feeling.about);
    }

    /// Raises what the same cause has stirred of that emotion to the strength of `like`.
    pub(crate) fn strengthen(&mut self, like: &Feeling) {
        for position in self.feeling_range(like.about) {
            let feeling = &mut self.feelings[position];
            if feeling.flags.contains(FeelingFlags::STIRRED)
                && (feeling.cause, feeling.emotion) == (like.cause, like.emotion)
            {
                feeling.strength = feeling.strength.max(like.strength);
            }
        }
    }

    /// Sets what `event` has stirred to the strengths that are `wanted`, and takes out the rest as if never felt.
    /// Returns those that it had no row for. `roles` are the event's, whom such feelings can be about.
    pub(crate) fn restir(&mut self, event: EventId, roles: &[Entity], mut wanted: Stirrings) -> Stirrings {
        let subjects = roles.iter().enumerate().filter(|(position, role)| !roles[..*position].contains(role));
        for about in subjects.filter_map(|(_, role)| role.known().map(About::entity)).chain([About::event(event)]) {
            for position in self.feeling_range(about).rev() {
                let row = &mut self.feelings[position];
                if row.cause != Some(event) || !row.flags.contains(FeelingFlags::STIRRED) {
                    continue;
                }
                match wanted.iter().position(|(like, _)| (like.about, like.emotion) == (about, row.emotion)) {
                    Some(same) => row.strength = wanted.remove(same).0.strength,
                    None => drop(self.feelings.remove(position)),
                }
            }
        }
        wanted
    }

    /// Takes a share off what `event` has made it feel about `subject`, in the emotions that are `chosen`.
    pub(crate) fn soften(&mut self, event: EventId, subject: Entity, share: f32, chosen: impl Fn(EmotionId) -> bool) {
        for position in self.feeling_range(About::entity(subject)) {
            let row = &mut self.feelings[position];
            if row.cause == Some(event) && chosen(row.emotion) {
                row.strength *= 1.0 - share;
            }
        }
    }

    /// Ends for good its own feelings about `subject` that `lapse`. Returns whether any was live.
    pub(crate) fn end_feelings_about(&mut self, subject: Entity, lapses: impl Fn(EmotionId) -> bool) -> bool {
        let (range, mut has_changed) = (self.feeling_range(About::entity(subject)), false);
        for feeling in self.feelings[range].iter_mut().filter(|feeling| lapses(feeling.emotion)) {
            has_changed |= !feeling.has_ended();
            if !feeling.has_ended() || feeling.is_displaced() {
                feeling.end(None);
            }
        }
        has_changed
    }

    /// Returns the group thought that the mind has split off from, which has yet to be counted down.
    #[inline]
    pub(super) fn set_feeling(
        &mut self,
        book: &Rulebook,
        shared: &SharedThoughts,
        feeling: Feeling,
    ) -> Option<SharedId> {
        let left = feeling.about.as_entity().and_then(|subject| self.split_off(book, shared, subject, feeling.since));
        match feeling.cause {
            Some(cause) => self.displace_feelings(book, feeling, cause),
            None => self.replace_feelings(book, feeling),
        }
        left
    }

    #[inline]
    fn replace_feelings(&mut self, book: &Rulebook, feeling: Feeling) {
        let (now, cap) = (feeling.since, book.settings.memory.history);
        let mut kept: Option<usize> = None;
        for position in self.feeling_range(feeling.about).rev() {
            let old = self.feelings[position];
            if old.emotion != feeling.emotion {
                continue;
            }
            if old.has_own_occasion() {
                self.history.add(old.occasion(), now, cap);
            }
            if kept.is_none() && !old.is_displaced() {
                kept = Some(position);
            } else {
                self.feelings.remove(position);
                kept = kept.map(|kept| kept - 1);
            }
        }
        self.history.add(feeling.occasion(), now, cap);
        match kept.map(|position| &mut self.feelings[position]) {
            Some(old) if feeling.strength > 0.0 => *old = feeling,
            Some(old) => (old.flags, old.ended_by) = (FeelingFlags::ENDED, None),
            None if feeling.strength > 0.0 => self.add_feeling(book, feeling),
            None => {}
        }
    }

    /// As `replace_feelings`, but so that it can be taken back.
    fn displace_feelings(&mut self, book: &Rulebook, mut feeling: Feeling, cause: EventId) {
        let mut last: Option<Feeling> = None;
        for position in self.feeling_range(feeling.about).rev() {
            let old = &mut self.feelings[position];
            if old.emotion != feeling.emotion || old.is_displaced() {
                continue;
            }
            last = last.or(Some(*old));
            if !old.has_ended() {
                old.displace(cause);
            } else if old.has_own_occasion() {
                self.history.add(old.occasion(), feeling.since, book.settings.memory.history);
                self.feelings.remove(position);
            } else {
                self.feelings.remove(position);
            }
        }
        feeling.flags.insert(FeelingFlags::OWN_OCCASION);
        if feeling.strength == 0.0 {
            // What shows is the old feeling, ended. The new row is there for its occasion alone.
            feeling.displace(cause);
            if let Some(old) = last {
                self.add_feeling(book, Feeling { flags: FeelingFlags::ENDED, ended_by: Some(cause), ..old });
            }
        }
        self.add_feeling(book, feeling);
    }

    /// Ends the feelings that `event` began or that are about it, so that they are no longer recalled either, and brings
    /// back those that it displaced.
    pub(crate) fn take_back_feelings(&mut self, event: EventId) {
        // Where another belief has since set the same feeling, what was displaced now waits on that one.
        let is_overruled =
            |row: &&Feeling| row.cause == Some(event) && row.is_displaced() && row.ended_by != Some(event);
        let overruled: SmallVec<[Feeling; 2]> = self.feelings.iter().filter(is_overruled).copied().collect();
        self.feelings.retain_mut(|row| {
            if row.concerns(event) {
                if !row.has_ended() {
                    (row.flags, row.ended_by) = (FeelingFlags::ENDED, Some(event));
                }
                return !row.is_displaced();
            }
            if row.ended_by != Some(event) {
                return true;
            }
            let was_displaced = row.is_displaced();
            match overruled.iter().find(|later| (later.about, later.emotion) == (row.about, row.emotion)) {
                Some(later) => row.ended_by = later.ended_by,
                None => {
                    row.flags.remove(FeelingFlags::ENDED | FeelingFlags::DISPLACED);
                    row.ended_by = None;
                }
            }
            was_displaced
        });
    }

    /// Takes out a feeling with no cause that was set at `now`, as if it had not been.
    pub(crate) fn withdraw_feeling(&mut self, about: About, emotion: EmotionId, now: Time) {
        let is_it = |row: &Feeling| (row.emotion, row.since, row.cause) == (emotion, now, None) && !row.has_ended();
        if let Some(position) = self.feeling_range(about).find(|position| is_it(&self.feelings[*position])) {
            let feeling = self.feelings.remove(position);
            self.history.withdraw(&feeling.occasion());
        }
    }

    /// Drops an eighth of the cap at once, to spread the cost of the search. Their occasions stay in the history.
    fn drop_faintest(&mut self, book: &Rulebook, now: Time) {
        let memory = &book.settings.memory;
        let strength = |feeling: &Feeling| {
            if feeling.has_ended() {
                -1.0
            } else {
                feeling.strength * book.emotions[feeling.emotion].rate.left(feeling.since, now)
            }
        };
        let mut ranked: Vec<(f32, usize)> = self.feelings.iter().map(strength).zip(0..).collect();
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut dropped: Vec<usize> =
            ranked.drain(memory.feelings - memory.feelings.div_ceil(8)..).map(|(_, position)| position).collect();
        dropped.sort_unstable();
        for position in dropped.into_iter().rev() {
            let feeling = self.feelings.remove(position);
            if feeling.has_own_occasion() {
                self.history.add(feeling.occasion(), now, memory.history);
            }
        }
    }
}

impl State {
    /// Puts `feeling` in the place of any of that emotion about that subject, as one occasion. Strength 0 ends it.
    pub(crate) fn set_feeling(&mut self, book: &Rulebook, feeler: Entity, feeling: Feeling) {
        if let Some(left) = self.minds[feeler.index()].set_feeling(book, &self.shared, feeling) {
            self.shared.release(left);
        }
    }

    /// Ends for good everyone's feelings about `subject` that `lapse`. Returns those whose own have changed.
    pub(crate) fn end_feelings_about(&mut self, subject: Entity, lapses: impl Fn(EmotionId) -> bool) -> Vec<Entity> {
        let mut changed = Vec::new();
        for (feeler, mind) in self.cast.entities().zip(&mut self.minds) {
            if mind.end_feelings_about(subject, &lapses) {
                changed.push(feeler);
            }
        }
        self.shared.drop_feelings(subject, lapses);
        changed
    }
}

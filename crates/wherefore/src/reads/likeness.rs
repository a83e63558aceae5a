//! Finds the thoughts of a group's members that are alike, and what they come to as one.
//!
//! Only feelings that no event backs take part. So no secret is shared, and disproof stays exact.

use smallvec::SmallVec;

use crate::content::rulebook::Rulebook;
use crate::ground::ids::Entity;
use crate::ground::limits;
use crate::ground::numbers::{ContentId, EmotionId};
use crate::state::State;
use crate::state::cast::Marks;
use crate::state::feeling::{About, Feeling};
use crate::state::history::Span;
use crate::state::shared::{Holder, Mergers, SharedId, SharedThought};

/// One member's own thought about a subject, or a group thought that there already is.
struct Part<'a> {
    subject: Entity,
    holder: Holder,
    /// Each emotion, with its strength now.
    strengths: SmallVec<[(EmotionId, f32); 3]>,
    history: &'a [Span],
    weight: u32,
    cluster: u32,
}

/// Parts that are alike. All lie within one box no wider than the largest shift, so their mean moves nobody further.
///
/// Each lane is a dimension that is felt about the subject. Few are, so a short row usually does.
struct Cluster<const LANES: usize> {
    /// Eight bits a lane, filled from the bottom like a thermometer, so that near values differ in few bits.
    signature: [u8; LANES],
    lowest: [f32; LANES],
    highest: [f32; LANES],
}

impl<const LANES: usize> Cluster<LANES> {
    fn of(values: [f32; LANES]) -> Self {
        let level = |value: f32| (0xff_u16 >> (8 - ((value * 8.0 + 0.9) as u8).min(8))) as u8;
        Cluster { signature: values.map(level), lowest: values, highest: values }
    }

    /// Whether, of the bits that either has, at least `threshold` are the same.
    fn is_like(&self, other: &Self, threshold: f32) -> bool {
        let words = || {
            self.signature
                .as_chunks::<4>()
                .0
                .iter()
                .zip(other.signature.as_chunks::<4>().0)
                .map(|(one, other)| (u32::from_le_bytes(*one), u32::from_le_bytes(*other)))
        };
        let different: u32 = words().map(|(one, other)| (one ^ other).count_ones()).sum();
        let either: u32 = words().map(|(one, other)| (one | other).count_ones()).sum();
        (either - different) as f32 >= threshold * either as f32
    }

    fn has_room_for(&self, other: &Self, largest_shift: f32) -> bool {
        let near = |lane: usize| {
            (other.highest[lane] - self.lowest[lane] <= largest_shift)
                & (self.highest[lane] - other.lowest[lane] <= largest_shift)
        };
        (0..LANES).fold(true, |all, lane| all & near(lane))
    }

    fn widen(&mut self, other: &Self) {
        self.lowest = std::array::from_fn(|lane| self.lowest[lane].min(other.lowest[lane]));
        self.highest = std::array::from_fn(|lane| self.highest[lane].max(other.highest[lane]));
    }
}

/// The members who share thoughts in `group`. One in several such groups does so in the oldest.
fn members(state: &State, group: Entity) -> impl Iterator<Item = Entity> {
    state.relations().holders(group).iter().copied().filter(move |member| {
        let marks = state.cast().marks(*member);
        let mut open =
            state.relations().joined(*member).iter().filter(|joined| !joined.secret).map(|joined| joined.group);
        marks.intersects(Marks::ACTIVE)
            && !marks.intersects(Marks::PROTECTED | Marks::RECALLS_MEAN | Marks::RECALLS_MAX)
            && open.find(|joined| *joined == group || state.cast().merging().contains(joined)) == Some(group)
    })
}

fn parts<'a>(book: &Rulebook, state: &'a State, group: Entity, slots: &[SharedId]) -> Vec<Part<'a>> {
    let strengths = |feelings: &[Feeling]| {
        let mut strengths = SmallVec::new();
        for feeling in feelings.iter().filter(|feeling| feeling.is_mergeable() && !feeling.has_ended()) {
            strengths.push((
                feeling.emotion,
                feeling.strength * book.emotions[feeling.emotion].rate.left(feeling.since, state.now()),
            ));
        }
        strengths
    };
    let holders = state.relations().holders(group);
    holders.iter().for_each(|member| state.mind(*member).warm_up());
    let mut parts = Vec::with_capacity(slots.len() + 2 * holders.len());
    for (slot, thought) in slots.iter().filter_map(|slot| Some((*slot, state.shared().get(*slot)?))) {
        let SharedThought { subject, feelings, history, members, .. } = thought;
        parts.push(Part {
            subject: *subject,
            holder: Holder::Shared(slot),
            strengths: strengths(feelings),
            history,
            weight: *members,
            cluster: 0,
        });
    }
    for member in members(state, group) {
        let mind = state.mind(member);
        for feelings in mind.feelings().chunk_by(|one, other| one.about == other.about) {
            let is_open = |subject: &Entity| {
                // A feeling that disproof has brought back can stand beside a share in the same subject.
                *subject != member
                    && mind.share(*subject).is_none()
                    && !state.cast().marks(*subject).intersects(Marks::PROTECTED)
                    && !state.shared().stopped().contains(&(group, *subject))
            };
            let Some(subject) = feelings[0].about.as_entity().filter(is_open) else { continue };
            let (strengths, history) = (strengths(feelings), mind.history().about(feelings[0].about));
            if !strengths.is_empty() {
                parts.push(Part { subject, holder: Holder::Member(member), strengths, history, weight: 1, cluster: 0 });
            }
        }
    }
    parts
}

/// `slots` are the group thoughts that `group` has now.
pub(crate) fn find_mergers(book: &Rulebook, state: &State, group: Entity, slots: &[SharedId]) -> Mergers {
    let mut parts = parts(book, state, group, slots);
    // The largest thoughts come first, so that others gather round them. Parts are large, so only keys are sorted.
    let mut order: Vec<(u64, u32)> =
        parts.iter().map(|part| u64::from(part.subject.0) << 32 | u64::from(!part.weight)).zip(0..).collect();
    order.sort_unstable();
    let mut mergers =
        Mergers { group, thoughts: Vec::with_capacity(slots.len()), holders: Vec::with_capacity(parts.len()) };
    let (mut few, mut many) = (Vec::new(), Vec::new());
    for order in order.chunk_by_mut(|one, other| one.0 >> 32 == other.0 >> 32).filter(|order| order.len() > 1) {
        let felt = order.iter().flat_map(|(_, part)| &parts[*part as usize].strengths);
        let dimensions = felt
            .flat_map(|(emotion, _)| &book.emotions[*emotion].dimensions)
            .fold(0_u32, |bits, (dimension, _)| bits | 1 << (dimension.index() % 32));
        if dimensions.count_ones() <= 4 {
            cluster::<4>(book, &mut parts, order, dimensions, &mut few);
        } else {
            cluster::<{ limits::DIMENSIONS }>(book, &mut parts, order, dimensions, &mut many);
        }
        order.sort_by_key(|(_, part)| parts[*part as usize].cluster);
        for alike in order
            .chunk_by(|one, other| parts[one.1 as usize].cluster == parts[other.1 as usize].cluster)
            .filter(|alike| alike.len() > 1)
        {
            let alike: SmallVec<[&Part<'_>; 16]> = alike.iter().map(|(_, part)| &parts[*part as usize]).collect();
            mergers.holders.extend(alike.iter().map(|part| part.holder));
            mergers.thoughts.push((blend(state, group, &alike), alike.len()));
        }
    }
    mergers
}

/// Puts each part in `order` into the first cluster that it fits. `dimensions` has a bit for each lane.
fn cluster<const LANES: usize>(
    book: &Rulebook,
    parts: &mut [Part<'_>],
    order: &[(u64, u32)],
    dimensions: u32,
    clusters: &mut Vec<Cluster<LANES>>,
) {
    let settings = &book.settings.merging;
    clusters.clear();
    for (_, position) in order {
        let (part, mut values) = (&mut parts[*position as usize], [0.0; LANES]);
        for (emotion, strength) in &part.strengths {
            for (dimension, weight) in &book.emotions[*emotion].dimensions {
                values[(dimensions & ((1 << (dimension.index() % 32)) - 1)).count_ones() as usize % LANES] +=
                    weight * strength;
            }
        }
        let own = Cluster::of(values);
        let fitting = clusters.iter().position(|cluster| {
            cluster.has_room_for(&own, settings.largest_shift) && cluster.is_like(&own, settings.threshold)
        });
        part.cluster = fitting.unwrap_or(clusters.len()) as u32;
        match fitting {
            Some(position) => clusters[position].widen(&own),
            None => clusters.push(own),
        }
    }
}

/// The mean of the parts' feelings, and a history that stands for a typical member's and keeps every peak.
fn blend(state: &State, group: Entity, parts: &[&Part<'_>]) -> SharedThought {
    let (now, subject) = (state.now(), parts[0].subject);
    let members: u32 = parts.iter().map(|part| part.weight).sum();
    let mut feelings: SmallVec<[Feeling; 3]> = SmallVec::new();
    let mut history: SmallVec<[(Span, f32, f32); 4]> = SmallVec::new();
    for part in parts {
        let share = part.weight as f32 / members as f32;
        for &(emotion, strength) in &part.strengths {
            match feelings.binary_search_by_key(&emotion, |feeling| feeling.emotion) {
                Ok(position) => feelings[position].strength = (feelings[position].strength + strength * share).min(1.0),
                Err(position) => {
                    feelings.insert(position, Feeling::new(About::entity(subject), emotion, strength * share, now))
                }
            }
        }
        for span in part.history {
            let position =
                history.binary_search_by_key(&span.emotion, |(known, ..)| known.emotion).unwrap_or_else(|position| {
                    history.insert(position, (*span, 0.0, 0.0));
                    position
                });
            let (whole, sum, count) = &mut history[position];
            whole.cover(span);
            (*sum, *count) = (*sum + span.sum * share, *count + span.count as f32 * share);
        }
    }
    let typical = |(span, sum, count): (Span, f32, f32)| {
        let whole = ((count + 0.5) as u32).max(1);
        Span { count: whole, sum: sum / count.max(f32::MIN_POSITIVE) * whole as f32, ..span }
    };
    let beginning = |part: &&Part<'_>| match part.holder {
        Holder::Shared(slot) => state.shared().get(slot).map(|thought| (thought.began, thought.origin)),
        Holder::Member(member) => part.history.iter().map(|span| (span.from, member)).min().or(Some((now, member))),
    };
    // A trend that there already is keeps its origin, since members who split off from it carry copies of its past.
    let existing = parts.iter().filter(|part| matches!(part.holder, Holder::Shared(_))).filter_map(beginning).min();
    let (began, origin) = existing.or_else(|| parts.iter().filter_map(beginning).min()).unwrap_or((now, group));
    let history = history.into_iter().map(typical).collect();
    SharedThought { group, subject, origin, began, feelings, history, members }
}

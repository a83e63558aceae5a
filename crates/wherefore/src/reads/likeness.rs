//! Finds the thoughts of a group's members that are alike, and what they come to as one.
//!
//! Only feelings that no event backs take part. So no secret is shared, and disproof stays exact.

use std::cmp::Reverse;

use smallvec::SmallVec;

use crate::content::rulebook::Rulebook;
use crate::ground::ids::Entity;
use crate::ground::numbers::EmotionId;
use crate::ground::time::Time;
use crate::state::State;
use crate::state::cast::Marks;
use crate::state::feeling::{About, Feeling};
use crate::state::history::Span;
use crate::state::night::{Blend, Bounds, Cluster, Clusters, Gathering, Holder, Mergers};
use crate::state::shared::SharedThought;

/// Each emotion, with its strength now.
type Strengths = SmallVec<[(EmotionId, f32); 4]>;

/// Sorts the group thoughts that `group` has now. The largest come first, so that others gather round them.
pub(crate) fn begin(book: &Rulebook, state: &State, group: Entity) -> Gathering {
    let mut gathering = Gathering { group, seen: 0, subjects: Vec::new(), blends: Vec::new(), parts: Vec::new() };
    let mut thoughts: Vec<_> = state.shared().of_group(group).collect();
    thoughts.sort_by_key(|(_, thought)| (thought.subject, Reverse(thought.members)));
    for (id, thought) in thoughts {
        let subject = subject_of(state, &mut gathering, thought.subject);
        add(book, state, &mut gathering, subject, Holder::Shared(id), &thought.feelings);
    }
    gathering
}

/// Adds the own thoughts of at most `most` more members. Returns whether that was all of them.
pub(crate) fn gather(book: &Rulebook, state: &State, gathering: &mut Gathering, most: usize) -> bool {
    let (group, left) = (gathering.group, &state.relations().holders(gathering.group)[gathering.seen..]);
    let next = &left[..most.min(left.len())];
    next.iter().for_each(|member| state.mind(*member).warm_up());
    for &member in next.iter().filter(|member| shares_in(state, **member, group)) {
        let mind = state.mind(member);
        for feelings in mind.feelings().chunk_by(|one, other| one.about == other.about) {
            // A feeling that disproof has brought back can stand beside a share in the same subject.
            let is_own = |subject: &Entity| *subject != member && mind.share(*subject).is_none();
            let Some(subject) = feelings[0].about.as_entity().filter(is_own) else { continue };
            if !feelings.iter().any(takes_part) {
                continue;
            }
            let subject = subject_of(state, gathering, subject);
            if gathering.subjects[subject].is_open {
                add(book, state, gathering, subject, Holder::Member(member), feelings);
            }
        }
    }
    gathering.seen += next.len();
    next.len() == left.len()
}

/// The mean of each cluster's feelings, and a history that stands for a typical member's and keeps every peak.
pub(crate) fn finish(Gathering { group, blends, parts, .. }: Gathering, now: Time) -> Mergers {
    let thought = |Blend { subject, members, strengths, history, beginning: (_, began, origin) }| {
        let mean = |sum: f64| (sum / f64::from(members)) as f32;
        let feeling = |(emotion, sum)| Feeling::new(About::entity(subject), emotion, mean(sum).min(1.0), now);
        let typical = |(span, sum, count): (Span, f64, f64)| {
            let whole = ((mean(count) + 0.5) as u32).max(1);
            Span { count: whole, sum: (sum / count.max(f64::MIN_POSITIVE)) as f32 * whole as f32, ..span }
        };
        let (feelings, history) =
            (strengths.into_iter().map(feeling).collect(), history.into_iter().map(typical).collect());
        SharedThought { group, subject, origin, began, feelings, history, members }
    };
    Mergers { group, thoughts: blends.into_iter().map(thought).collect(), parts }
}

/// One in several groups that merge shares thoughts in the oldest.
fn shares_in(state: &State, member: Entity, group: Entity) -> bool {
    let marks = state.cast().marks(member);
    let mut open = state.relations().joined(member).iter().filter(|joined| !joined.secret).map(|joined| joined.group);
    marks.intersects(Marks::ACTIVE)
        && !marks.intersects(Marks::PROTECTED | Marks::RECALLS_MEAN | Marks::RECALLS_MAX)
        && open.find(|joined| *joined == group || state.cast().merging().contains(joined)) == Some(group)
}

fn takes_part(feeling: &Feeling) -> bool {
    feeling.is_mergeable() && !feeling.has_ended()
}

/// Its position among the subjects, to which it is added if it is new.
#[inline]
fn subject_of(state: &State, gathering: &mut Gathering, subject: Entity) -> usize {
    gathering.subjects.binary_search_by_key(&subject, |known| known.subject).unwrap_or_else(|position| {
        let is_open = !state.cast().marks(subject).intersects(Marks::PROTECTED)
            && !state.shared().stopped().contains(&(gathering.group, subject));
        gathering
            .subjects
            .insert(position, Clusters { subject, is_open, lanes: SmallVec::new(), clusters: Vec::new() });
        position
    })
}

#[inline]
fn strengths(book: &Rulebook, feelings: &[Feeling], now: Time) -> Strengths {
    let mut strengths = Strengths::new();
    for feeling in feelings.iter().filter(|feeling| takes_part(feeling)) {
        strengths
            .push((feeling.emotion, feeling.strength * book.emotions[feeling.emotion].rate.left(feeling.since, now)));
    }
    strengths
}

/// Puts a part into the first cluster that it fits, or else into one of its own.
fn add(
    book: &Rulebook,
    state: &State,
    gathering: &mut Gathering,
    subject: usize,
    holder: Holder,
    feelings: &[Feeling],
) {
    let Gathering { subjects, blends, parts, .. } = gathering;
    let Clusters { subject, lanes, clusters, .. } = &mut subjects[subject];
    let mut own: SmallVec<[Bounds; 1]> = SmallVec::from_buf([Bounds::default()]);
    let felt = strengths(book, feelings, state.now());
    for (emotion, strength) in &felt {
        for (dimension, weight) in &book.emotions[*emotion].dimensions {
            let lane = lanes.iter().position(|known| known == dimension).unwrap_or_else(|| {
                lanes.push(*dimension);
                lanes.len() - 1
            });
            if own.len() <= lane / 4 {
                own.resize(lane / 4 + 1, Bounds::default());
            }
            own[lane / 4].lowest[lane % 4] += weight * strength;
        }
    }
    own.iter_mut().for_each(|bounds| *bounds = point(bounds.lowest));
    let Some(cluster) = clusters.iter_mut().find(|cluster| fits(book, &cluster.bounds, &own)) else {
        return clusters.push(Cluster { bounds: own, first: holder, blend: None });
    };
    widen(&mut cluster.bounds, &own);
    let position = *cluster.blend.get_or_insert_with(|| {
        let (strengths, history) = Default::default();
        let mut blend = Blend {
            subject: *subject,
            members: 0,
            strengths,
            history,
            beginning: (true, Time(i64::MAX), Entity::NOBODY),
        };
        absorb(
            state,
            &mut blend,
            cluster.first,
            &self::strengths(book, feelings_of(state, cluster.first, *subject), state.now()),
        );
        parts.push((cluster.first, blends.len() as u32));
        blends.push(blend);
        blends.len() as u32 - 1
    });
    absorb(state, &mut blends[position as usize], holder, &felt);
    parts.push((holder, position));
}

fn feelings_of(state: &State, holder: Holder, subject: Entity) -> &[Feeling] {
    match holder {
        Holder::Shared(id) => state.shared().get(id).map_or(&[], |thought| &thought.feelings),
        Holder::Member(member) => state.mind(member).feelings_about(About::entity(subject)),
    }
}

#[inline]
fn point(values: [f32; 4]) -> Bounds {
    let level = |value: f32| (0xff_u16 >> (8 - ((value * 8.0 + 0.9) as u8).min(8))) as u8;
    Bounds { signature: u32::from_le_bytes(values.map(level)), lowest: values, highest: values }
}

/// Whether there is room in the box, and of the bits that either signature has, enough are the same.
#[inline]
fn fits(book: &Rulebook, cluster: &[Bounds], own: &[Bounds]) -> bool {
    let (settings, calm) = (&book.settings.merging, Bounds::default());
    let (mut same, mut either) = (0, 0);
    for block in 0..cluster.len().max(own.len()) {
        let (one, other) = (cluster.get(block).unwrap_or(&calm), own.get(block).unwrap_or(&calm));
        let is_near = |lane: usize| {
            (other.highest[lane] - one.lowest[lane] <= settings.largest_shift)
                & (one.highest[lane] - other.lowest[lane] <= settings.largest_shift)
        };
        if !(0..4).fold(true, |all, lane| all & is_near(lane)) {
            return false;
        }
        same += (one.signature & other.signature).count_ones();
        either += (one.signature | other.signature).count_ones();
    }
    same as f32 >= settings.threshold * either as f32
}

#[inline]
fn widen(cluster: &mut SmallVec<[Bounds; 1]>, own: &[Bounds]) {
    if cluster.len() < own.len() {
        cluster.resize(own.len(), Bounds::default());
    }
    for (block, bounds) in cluster.iter_mut().enumerate() {
        let other = own.get(block).copied().unwrap_or_default();
        bounds.lowest = std::array::from_fn(|lane| bounds.lowest[lane].min(other.lowest[lane]));
        bounds.highest = std::array::from_fn(|lane| bounds.highest[lane].max(other.highest[lane]));
    }
}

fn absorb(state: &State, blend: &mut Blend, holder: Holder, strengths: &[(EmotionId, f32)]) {
    let (members, history, beginning) = match holder {
        Holder::Shared(id) => {
            let Some(thought) = state.shared().get(id) else { return };
            // A trend that there already is keeps its origin, since members who split off from it carry copies of its past.
            (thought.members, &thought.history[..], (false, thought.began, thought.origin))
        }
        Holder::Member(member) => {
            let history = state.mind(member).history().about(About::entity(blend.subject));
            (1, history, (true, history.iter().map(|span| span.from).min().unwrap_or(state.now()), member))
        }
    };
    let weight = f64::from(members);
    (blend.members, blend.beginning) = (blend.members + members, blend.beginning.min(beginning));
    for &(emotion, strength) in strengths {
        let position = blend.strengths.iter().take_while(|(known, _)| *known < emotion).count();
        match blend.strengths.get_mut(position).filter(|(known, _)| *known == emotion) {
            Some((_, sum)) => *sum += f64::from(strength) * weight,
            None => blend.strengths.insert(position, (emotion, f64::from(strength) * weight)),
        }
    }
    for span in history {
        let (sum, count) = (f64::from(span.sum) * weight, f64::from(span.count) * weight);
        let position = blend.history.iter().take_while(|(known, ..)| known.emotion < span.emotion).count();
        match blend.history.get_mut(position).filter(|(known, ..)| known.emotion == span.emotion) {
            Some((whole, sums, counts)) => {
                whole.cover(span);
                (*sums, *counts) = (*sums + sum, *counts + count);
            }
            None => blend.history.insert(position, (*span, sum, count)),
        }
    }
}

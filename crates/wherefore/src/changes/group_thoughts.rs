//! At the end of a day, alike thoughts of a group's members collapse into one that they share.
//!
//! Only feelings that no event backs take part. So no secret is shared, and disproof stays exact.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::feelings::{leave_thoughts, schedule_merge};
use super::run::Run;
use super::threads;
use crate::content::rulebook::{Rulebook, Vector};
use crate::ground::error::Result;
use crate::ground::ids::{Entity, Sort};
use crate::ground::limits;
use crate::ground::time::Time;
use crate::reads::feelings::{CALM, accumulate};
use crate::state::State;
use crate::state::cast::Marks;
use crate::state::feeling::{About, Feeling, Span};
use crate::state::mind::Mind;
use crate::state::shared::{Share, SharedThought};
use crate::state::tie::{Tie, TieFlags};

/// Eight bits a dimension, filled from the bottom like a thermometer, so that near values differ in few bits.
#[derive(Clone, Copy)]
struct Signature([u64; limits::DIMENSIONS / 8]);

impl Signature {
    fn of(vector: &Vector) -> Signature {
        let level = |value: f32| (0xff_u16 >> (8 - ((value * 8.0 + 0.9) as u8).min(8))) as u8;
        Signature(std::array::from_fn(|word| {
            u64::from_le_bytes(std::array::from_fn(|byte| level(vector[word * 8 + byte])))
        }))
    }

    /// Whether, of the bits that either has, at least `threshold` are the same.
    fn is_like(self, other: Signature, threshold: f32) -> bool {
        let count = |combine: fn(u64, u64) -> u64| {
            self.0.iter().zip(other.0).map(|(one, other)| combine(*one, other).count_ones()).sum::<u32>()
        };
        let (different, either) = (count(|one, other| one ^ other), count(|one, other| one | other));
        (either - different) as f32 >= threshold * either as f32
    }
}

/// One member's own thought about a subject, or a group thought that there already is.
struct Part<'a> {
    subject: Entity,
    holder: Holder,
    feelings: &'a [Feeling],
    history: &'a [Span],
    weight: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Shared(u32),
    Member(Entity),
}

/// Parts that are alike. All lie within one box no wider than the largest shift, so their mean moves nobody further.
struct Cluster {
    signature: Signature,
    lowest: Vector,
    highest: Vector,
    parts: SmallVec<[usize; 8]>,
}

/// A group thought as it is to be, with the thoughts that it is made of.
struct Merger {
    thought: SharedThought,
    holders: SmallVec<[Holder; 8]>,
}

fn is_mergeable(feeling: &Feeling) -> bool {
    feeling.cause == 0
}

/// The members who share thoughts in `group`. One in several such groups does so in the oldest.
fn members(state: &State, group: Entity) -> impl Iterator<Item = Entity> {
    state.relations.holders(group).iter().copied().filter(move |member| {
        let marks = state.cast.marks(*member);
        let merges = |tie: &&Tie| {
            tie.is_membership() && !tie.flags.has(TieFlags::SECRET) && state.cast.merging().contains(&tie.target)
        };
        marks.has(Marks::ACTIVE)
            && !marks.has(Marks::PROTECTED | Marks::RECALLS_MEAN | Marks::RECALLS_MAX)
            && state.mind(*member).ties.iter().find(merges).is_some_and(|tie| tie.target == group)
    })
}

fn find_mergers(book: &Rulebook, state: &State, group: Entity, slots: &[u32]) -> Vec<Merger> {
    let mut parts: Vec<Part<'_>> = Vec::new();
    for (slot, thought) in slots.iter().filter_map(|slot| Some((*slot, state.shared.get(*slot)?))) {
        let SharedThought { subject, feelings, history, members, .. } = thought;
        parts.push(Part { subject: *subject, holder: Holder::Shared(slot), feelings, history, weight: *members });
    }
    for member in members(state, group) {
        let mind = state.mind(member);
        for feelings in mind.feelings.chunk_by(|one, other| one.about == other.about) {
            let is_open = |subject: &Entity| {
                *subject != member
                    && !state.cast.marks(*subject).has(Marks::PROTECTED)
                    && !state.shared.stopped.contains(&(group, *subject))
            };
            let subject = feelings[0].about.as_entity().filter(is_open);
            if let Some(subject) =
                subject.filter(|_| feelings.iter().any(|feeling| is_mergeable(feeling) && !feeling.ended))
            {
                let history = &mind.history.0[mind.history.range(feelings[0].about)];
                parts.push(Part { subject, holder: Holder::Member(member), feelings, history, weight: 1 });
            }
        }
    }
    // The largest thoughts come first, so that others gather round them.
    parts.sort_by_key(|part| (part.subject, std::cmp::Reverse(part.weight)));
    let mut mergers = Vec::new();
    let mut clusters = Vec::new();
    for parts in parts.chunk_by(|one, other| one.subject == other.subject).filter(|parts| parts.len() > 1) {
        cluster(book, state.clock.now, parts, &mut clusters);
        let merged = clusters.iter().filter(|cluster| cluster.parts.len() > 1);
        mergers.extend(merged.map(|cluster| {
            blend(book, state, group, &cluster.parts.iter().map(|part| &parts[*part]).collect::<SmallVec<[_; 8]>>())
        }));
    }
    mergers
}

fn strengths<'a>(book: &'a Rulebook, now: Time, part: &Part<'a>) -> impl Iterator<Item = (u16, f32)> + use<'a> {
    let live = part.feelings.iter().filter(|feeling| is_mergeable(feeling) && !feeling.ended);
    live.map(move |feeling| {
        (feeling.emotion, feeling.strength * book.emotions[feeling.emotion].rate.left(feeling.since, now))
    })
}

fn cluster(book: &Rulebook, now: Time, parts: &[Part<'_>], clusters: &mut Vec<Cluster>) {
    let settings = &book.settings.merging;
    clusters.clear();
    for (position, part) in parts.iter().enumerate() {
        let mut vector = CALM;
        strengths(book, now, part).for_each(|(emotion, strength)| accumulate(book, &mut vector, emotion, strength));
        let signature = Signature::of(&vector);
        let fits = |cluster: &&mut Cluster| {
            let near = |dimension: usize| {
                (vector[dimension] - cluster.lowest[dimension] <= settings.largest_shift)
                    & (cluster.highest[dimension] - vector[dimension] <= settings.largest_shift)
            };
            cluster.signature.is_like(signature, settings.threshold)
                && (0..limits::DIMENSIONS).fold(true, |all, dimension| all & near(dimension))
        };
        match clusters.iter_mut().find(fits) {
            Some(cluster) => {
                cluster.lowest = std::array::from_fn(|dimension| cluster.lowest[dimension].min(vector[dimension]));
                cluster.highest = std::array::from_fn(|dimension| cluster.highest[dimension].max(vector[dimension]));
                cluster.parts.push(position);
            }
            None => clusters.push(Cluster {
                signature,
                lowest: vector,
                highest: vector,
                parts: SmallVec::from_slice(&[position]),
            }),
        }
    }
}

/// The mean of the parts' feelings, and a history that stands for a typical member's and keeps every peak.
fn blend(book: &Rulebook, state: &State, group: Entity, parts: &[&Part<'_>]) -> Merger {
    let (now, subject) = (state.clock.now, parts[0].subject);
    let members: u32 = parts.iter().map(|part| part.weight).sum();
    let mut feelings: SmallVec<[Feeling; 4]> = SmallVec::new();
    let mut history: SmallVec<[(Span, f32, f32); 4]> = SmallVec::new();
    for part in parts {
        let share = part.weight as f32 / members as f32;
        for (emotion, strength) in strengths(book, now, part) {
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
        Holder::Shared(slot) => state.shared.get(slot).map(|thought| (thought.began, thought.origin)),
        Holder::Member(member) => part.history.iter().map(|span| (span.from, member)).min().or(Some((now, member))),
    };
    // A trend that there already is keeps its origin, since members who split off from it carry copies of its past.
    let existing = parts.iter().filter(|part| matches!(part.holder, Holder::Shared(_))).filter_map(beginning).min();
    let (began, origin) = existing.or_else(|| parts.iter().filter_map(beginning).min()).unwrap_or((now, group));
    let (feelings, history) = (feelings.to_vec(), history.into_iter().map(typical).collect());
    Merger {
        thought: SharedThought { group, subject, origin, began, feelings, history, members },
        holders: parts.iter().map(|part| part.holder).collect(),
    }
}

/// What is to change in the minds of one group's members.
#[derive(Default)]
struct Moves {
    joins: Vec<(Entity, Share)>,
    /// Group thoughts that have become one with another: the old slot, and the new.
    redirects: Vec<(u32, u32)>,
}

pub(super) fn merge(run: &mut Run<'_>) {
    let (book, state) = (run.book, &*run.state);
    let mut groups: BTreeMap<Entity, Vec<u32>> =
        state.cast.merging().iter().map(|group| (*group, Vec::new())).collect();
    for (slot, thought) in (0..).zip(&state.shared.slots) {
        if let Some(slots) = thought.as_ref().and_then(|thought| groups.get_mut(&thought.group)) {
            slots.push(slot);
        }
    }
    let found =
        threads::map(groups.into_iter().collect(), |(group, slots)| (group, find_mergers(book, state, group, &slots)));

    let State { minds, shared, relations, .. } = &mut *run.state;
    let (mut jobs, mut emptied) = (Vec::new(), Vec::new());
    for (group, mergers) in found.into_iter().filter(|(_, mergers)| !mergers.is_empty()) {
        let mut moves = Moves::default();
        for Merger { thought, holders } in mergers {
            let first =
                holders.iter().find_map(|holder| if let Holder::Shared(slot) = holder { Some(*slot) } else { None });
            let slot = first.unwrap_or_else(|| shared.reserve());
            for holder in holders {
                match holder {
                    Holder::Member(member) => {
                        moves.joins.push((member, Share { subject: thought.subject, thought: slot }))
                    }
                    Holder::Shared(old) if old != slot => moves.redirects.push((old, slot)),
                    Holder::Shared(_) => {}
                }
            }
            shared.put(slot, Some(thought));
        }
        emptied.extend(moves.redirects.iter().map(|(old, _)| *old));
        let members = relations.holders(group);
        let range = members.first().map_or(0, |first| first.index())..members.last().map_or(0, |last| last.index() + 1);
        jobs.push((range, (members, moves)));
    }
    let touched: Vec<Entity> = if book.triggers.watching.is_empty() && !book.triggers.plans_read {
        Vec::new()
    } else {
        jobs.iter().flat_map(|(_, (members, _))| *members).copied().collect()
    };
    threads::map_minds(minds, jobs, |minds, first, (members, moves)| {
        if !moves.redirects.is_empty() {
            members.iter().for_each(|member| redirect(&mut minds[member.index() - first], &moves.redirects));
        }
        moves.joins.into_iter().for_each(|(member, share)| join(&mut minds[member.index() - first], share));
    });
    emptied.into_iter().for_each(|slot| shared.put(slot, None));
    touched.into_iter().for_each(|member| run.touch(member, None));
}

fn redirect(mind: &mut Mind, redirects: &[(u32, u32)]) {
    for share in &mut mind.shares {
        share.thought = redirects.iter().find(|(old, _)| *old == share.thought).map_or(share.thought, |(_, new)| *new);
    }
}

fn join(mind: &mut Mind, share: Share) {
    let about = About::entity(share.subject);
    mind.feelings.retain(|feeling| feeling.about != about || !is_mergeable(feeling));
    mind.history.0.drain(mind.history.range(about));
    // A little room is kept, since most members split off from something again the next day.
    const SPARE: usize = 4;
    if mind.feelings.capacity() > mind.feelings.len() + 2 * SPARE {
        mind.feelings.shrink_to(mind.feelings.len() + SPARE);
    }
    if mind.history.0.capacity() > mind.history.0.len() + 2 * SPARE {
        mind.history.0.shrink_to(mind.history.0.len() + SPARE);
    }
    if let Err(position) = mind.share_position(share.subject) {
        crate::state::make_room(&mut mind.shares);
        mind.shares.insert(position, share);
    }
}

/// Each member keeps a copy of its own, and the group merges on that subject no more.
pub(crate) fn stop_trend(run: &mut Run<'_>, group: Entity, subject: Entity) -> Result<()> {
    run.state.cast.vet_sort(group, Sort::Group)?;
    run.state.cast.vet(subject)?;
    run.state.shared.stopped.insert((group, subject));
    for member in run.state.relations.holders(group).to_vec() {
        leave_thoughts(run, member, |of, about| (of, about) == (group, subject));
    }
    Ok(())
}

/// Dissolves what may no longer be shared, now that `entity` is protected, retired or has stopped merging.
pub(super) fn respect_protection(run: &mut Run<'_>, entity: Entity) {
    let cast = &run.state.cast;
    let protected = cast.marks(entity).has(Marks::PROTECTED);
    let (active, merging) = (cast.is_active(entity), cast.merging().contains(&entity));
    let is_barred =
        move |group: Entity, subject: Entity| (protected && subject == entity) || (group == entity && !merging);
    let mut groups: Vec<Entity> = run
        .state
        .shared
        .iter()
        .filter(|thought| is_barred(thought.group, thought.subject))
        .map(|thought| thought.group)
        .collect();
    groups.sort_unstable();
    groups.dedup();
    for member in groups.iter().flat_map(|group| run.state.relations.holders(*group)).copied().collect::<Vec<_>>() {
        leave_thoughts(run, member, is_barred);
    }
    leave_thoughts(run, entity, |_, _| protected || !active);
    schedule_merge(run);
}

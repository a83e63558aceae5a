//! At the end of a day, alike thoughts of a group's members collapse into one that they share.

use super::feelings::{leave_thoughts, schedule_merge};
use super::run::Run;
use super::threads;
use crate::ground::error::Result;
use crate::ground::ids::{Entity, Sort};
use crate::reads::likeness::{Holder, Mergers, find_mergers, is_mergeable};
use crate::state::State;
use crate::state::cast::Marks;
use crate::state::feeling::About;
use crate::state::mind::Mind;
use crate::state::shared::{Share, SharedThoughts};

/// Groups that are compared and then changed together, few enough for their members to stay in the cache.
const TOGETHER: usize = 32;

/// What is to change in the minds of one group's members.
struct Moves {
    joins: Vec<(Entity, Share)>,
    /// Group thoughts that have become one with another: the old slot, and the new.
    redirects: Vec<(u32, u32)>,
}

pub(super) fn merge(run: &mut Run<'_>) {
    let mut groups: Vec<(Entity, Vec<u32>)> =
        run.state.cast.merging().iter().map(|group| (*group, Vec::new())).collect();
    for (slot, thought) in (0..).zip(&run.state.shared.slots) {
        if let Some(Ok(position)) =
            thought.as_ref().map(|thought| groups.binary_search_by_key(&thought.group, |(group, _)| *group))
        {
            groups[position].1.push(slot);
        }
    }
    groups.chunks(TOGETHER).for_each(|groups| merge_some(run, groups));
}

fn merge_some(run: &mut Run<'_>, groups: &[(Entity, Vec<u32>)]) {
    let (book, state) = (run.book, &*run.state);
    let found =
        threads::map(groups.iter().collect(), |(group, slots)| (*group, find_mergers(book, state, *group, slots)));
    let changed: Vec<Entity> =
        found.iter().filter(|(_, mergers)| !mergers.thoughts.is_empty()).map(|(group, _)| *group).collect();

    let State { minds, shared, relations, .. } = &mut *run.state;
    let jobs = found.into_iter().map(|(group, mergers)| {
        let members = relations.holders(group);
        let range = members.first().map_or(0, |first| first.index())..members.last().map_or(0, |last| last.index() + 1);
        (range, (members, store(shared, mergers)))
    });
    let emptied = threads::map_minds(minds, jobs.collect(), |minds, first, (members, moves)| {
        if !moves.redirects.is_empty() {
            members.iter().for_each(|member| redirect(&mut minds[member.index() - first], &moves.redirects));
        }
        moves.joins.into_iter().for_each(|(member, share)| join(&mut minds[member.index() - first], share));
        moves.redirects
    });
    emptied.into_iter().flatten().for_each(|(slot, _)| shared.put(slot, None));
    for group in changed.into_iter().filter(|_| !book.triggers.watching.is_empty() || book.triggers.plans_read) {
        run.state.relations.holders(group).to_vec().into_iter().for_each(|member| run.touch(member, None));
    }
}

/// Each thought takes the slot of the largest one that it is made of, or else a new one.
fn store(shared: &mut SharedThoughts, mergers: Mergers) -> Moves {
    let mut moves = Moves { joins: Vec::with_capacity(mergers.holders.len()), redirects: Vec::new() };
    let mut rest = mergers.holders.as_slice();
    for (thought, count) in mergers.thoughts {
        let holders;
        (holders, rest) = rest.split_at(count);
        let largest =
            holders.iter().find_map(|holder| if let Holder::Shared(slot) = holder { Some(*slot) } else { None });
        let slot = largest.unwrap_or_else(|| shared.reserve());
        for holder in holders {
            match *holder {
                Holder::Member(member) => moves.joins.push((member, Share { subject: thought.subject, thought: slot })),
                Holder::Shared(old) if old != slot => moves.redirects.push((old, slot)),
                Holder::Shared(_) => {}
            }
        }
        shared.put(slot, Some(thought));
    }
    moves
}

fn redirect(mind: &mut Mind, redirects: &[(u32, u32)]) {
    for (old, new) in redirects {
        mind.shares
            .iter_mut()
            .for_each(|share| share.thought = if share.thought == *old { *new } else { share.thought });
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

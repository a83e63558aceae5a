//! At the end of a day, alike thoughts of a group's members collapse into one that they share.

use std::collections::BTreeSet;

use super::schedule_merge;
use crate::changes::update::Update;
use crate::ground::error::Result;
use crate::ground::ids::{Entity, Sort};
use crate::ground::threads;
use crate::reads::likeness::find_mergers;
use crate::state::cast::Marks;
use crate::state::shared::{SharedId, SharedThought};

/// Groups that are compared and then changed together, few enough for their members to stay in the cache.
const TOGETHER: usize = 32;

pub(crate) fn merge(update: &mut Update<'_>) {
    let mut groups: Vec<(Entity, Vec<SharedId>)> =
        update.state.cast().merging().iter().map(|group| (*group, Vec::new())).collect();
    for (id, thought) in update.state.shared().iter() {
        if let Ok(position) = groups.binary_search_by_key(&thought.group, |(group, _)| *group) {
            groups[position].1.push(id);
        }
    }
    for groups in groups.chunks(TOGETHER) {
        merge_some(update, groups);
    }
}

fn merge_some(update: &mut Update<'_>, groups: &[(Entity, Vec<SharedId>)]) {
    let (book, state) = (update.book, &*update.state);
    let mut found =
        threads::map(groups.iter().collect(), |(group, thoughts)| find_mergers(book, state, *group, thoughts));
    found.retain(|mergers| !mergers.thoughts.is_empty());
    let changed: Vec<Entity> = found.iter().map(|mergers| mergers.group).collect();
    update.state.merge_thoughts(found);
    if book.triggers.watching.is_empty() && !book.triggers.plans_read {
        return;
    }
    for group in changed {
        for member in update.state.relations().holders(group).to_vec() {
            update.recheck(member, None);
        }
    }
}

/// Each member keeps a copy of its own, and the group merges on that subject no more.
pub(crate) fn stop_trend(update: &mut Update<'_>, group: Entity, subject: Entity) -> Result<()> {
    update.state.cast().vet_sort(group, Sort::Group)?;
    update.state.cast().vet(subject)?;
    update.state.stop_merging(group, subject);
    for member in update.state.relations().holders(group).to_vec() {
        update
            .state
            .leave_thoughts(update.book, member, |thought| (thought.group, thought.subject) == (group, subject));
    }
    Ok(())
}

/// Dissolves what may no longer be shared, now that `entity` is protected, retired or has stopped merging.
pub(crate) fn respect_protection(update: &mut Update<'_>, entity: Entity) {
    let (state, cast) = (&*update.state, update.state.cast());
    let is_protected = cast.marks(entity).contains(Marks::PROTECTED);
    let (is_active, is_merging) = (cast.is_active(entity), cast.merging().contains(&entity));
    let is_barred = |thought: &SharedThought| {
        (is_protected && thought.subject == entity) || (thought.group == entity && !is_merging)
    };
    let groups: BTreeSet<Entity> =
        state.shared().iter().filter(|(_, thought)| is_barred(thought)).map(|(_, thought)| thought.group).collect();
    let members: Vec<Entity> = groups.iter().flat_map(|group| state.relations().holders(*group)).copied().collect();
    for member in members {
        update.state.leave_thoughts(update.book, member, is_barred);
    }
    update.state.leave_thoughts(update.book, entity, |_| is_protected || !is_active);
    schedule_merge(update);
}

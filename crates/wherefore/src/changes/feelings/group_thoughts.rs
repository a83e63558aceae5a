//! At the end of a day, alike thoughts of a group's members collapse into one that they share.

use std::collections::BTreeSet;

use super::schedule_merge;
use crate::changes::plans::watching;
use crate::changes::update::Update;
use crate::content::rulebook::Rulebook;
use crate::ground::error::Result;
use crate::ground::ids::{Entity, Sort};
use crate::ground::threads;
use crate::reads::likeness;
use crate::state::State;
use crate::state::agenda::Task;
use crate::state::cast::Marks;
use crate::state::shared::SharedThought;

/// The members that one task looks at. Those of small groups are compared and then changed while they are in the cache.
const TOGETHER: usize = 1024;

/// Does one task's share of the night's merging, and leaves the rest on the agenda.
pub(crate) fn merge(update: &mut Update<'_>) {
    let (book, now, state) = (update.book, update.now(), &mut *update.state);
    if state.night().is_moving() {
        state.move_members(TOGETHER);
    } else if let Some(mut gathering) = state.night_mut().gathering.take() {
        if likeness::gather(book, state, &mut gathering, TOGETHER) {
            state.night_mut().next_group = Entity(gathering.group.0 + 1);
            state.begin_merging_thoughts(likeness::finish(*gathering, now));
        } else {
            state.night_mut().gathering = Some(gathering);
        }
    } else {
        merge_next_groups(book, state);
    }
    if state.night().is_moving() || groups_left(state).next().is_some() {
        state.schedule(Task::Merge, now);
    } else {
        end_night(update);
    }
}

fn groups_left(state: &State) -> impl Iterator<Item = Entity> {
    state.cast().merging().range(state.night().next_group..).copied()
}

/// Merges as many groups as fit in one task, or else makes a start on the next.
fn merge_next_groups(book: &Rulebook, state: &mut State) {
    let mut members = 0;
    let fits = |group: &Entity| {
        members += state.relations().holders(*group).len().max(1);
        members <= TOGETHER
    };
    let groups: Vec<Entity> = groups_left(state).take_while(fits).collect();
    let Some(last) = groups.last() else {
        let gathering = groups_left(state).next().map(|large| Box::new(likeness::begin(book, state, large)));
        state.night_mut().gathering = gathering;
        return;
    };
    state.night_mut().next_group = Entity(last.0 + 1);
    let found = threads::map(groups, |group| {
        let mut gathering = likeness::begin(book, state, group);
        likeness::gather(book, state, &mut gathering, usize::MAX);
        likeness::finish(gathering, state.now())
    });
    state.merge_thoughts(found);
}

/// Those whose conditions may read what they now feel have them checked, each in a task of its own.
fn end_night(update: &mut Update<'_>) {
    update.state.night_mut().next_group = Entity(0);
    let (book, state) = (update.book, &*update.state);
    if book.triggers.watching.is_empty() && !book.triggers.plans_read {
        return;
    }
    let members = state.cast().merging().iter().flat_map(|group| state.relations().holders(*group));
    let is_watched = |member: &Entity| {
        let mind = state.mind(*member);
        !mind.shares().is_empty() && (!book.triggers.watching.is_empty() || watching::has_conditions(book, mind))
    };
    for member in members.copied().filter(is_watched).collect::<Vec<_>>() {
        update.schedule_check_at(member, update.now());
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
    let groups: BTreeSet<Entity> = if is_protected {
        state.shared().iter().filter(|(_, thought)| is_barred(thought)).map(|(_, thought)| thought.group).collect()
    } else {
        state.shared().of_group(entity).take(1).filter(|_| !is_merging).map(|_| entity).collect()
    };
    let members: Vec<Entity> = groups.iter().flat_map(|group| state.relations().holders(*group)).copied().collect();
    for member in members {
        update.state.leave_thoughts(update.book, member, is_barred);
    }
    update.state.leave_thoughts(update.book, entity, |_| is_protected || !is_active);
    schedule_merge(update);
}

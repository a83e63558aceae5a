//! Reporting events to their witnesses, finding out afterwards, and unmasking.

use smallvec::smallvec;

use super::learning::{reconsider, see_through, take_in, take_in_new, thought_of};
use super::relations::{contact, store, vet_label};
use super::run::Run;
use crate::content::condition::{Kind, bind};
use crate::content::vet;
use crate::ground::definitions::{EventDefinition, Roles};
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::time::{Time, milliseconds};
use crate::state::events::Event;
use crate::state::thought::{Source, Thought, ThoughtFlags};

/// Witnesses whose rows are fetched from memory together.
const WARMED: usize = 16;

/// `base` with some roles changed.
pub(super) fn fill(run: &Run<'_>, kind: Kind, mut base: Roles, changes: &[(String, Option<Entity>)]) -> Result<Roles> {
    for (role, entity) in changes {
        base[run.book.find_role(kind, role)?] =
            entity.map_or(Ok(Entity::NOBODY), |entity| run.state.cast.vet(entity))?;
    }
    Ok(base)
}

/// Checks a definition and makes the event, which is not yet stored.
pub(super) fn draft(run: &Run<'_>, kind: Kind, definition: &EventDefinition) -> Result<Event> {
    vet::event(definition)?;
    vet_label(run, definition.label.as_deref())?;
    let roles = fill(run, kind, smallvec![Entity::NOBODY; run.book.roles(kind).len()], &definition.roles)?;
    Ok(Event {
        happened: Time(run.now().0 - milliseconds(definition.ago)?),
        place: definition.place.map(|place| run.state.cast.vet(place)).transpose()?,
        scale: definition.scale,
        pinned: definition.pinned,
        ..Event::new(kind, roles, run.now())
    })
}

/// Returns `None` if the content's filter turns it away.
pub(crate) fn report(run: &mut Run<'_>, definition: &EventDefinition) -> Result<Option<News>> {
    if definition.retells.is_some() {
        return Err(Error::invalid("a version of other news can be told as a lie, but not reported"));
    }
    let (book, index) = (run.book, run.book.events.find(&definition.kind)?);
    let mut event = draft(run, Kind::Event(index), definition)?;
    let truth = event.versions[0].clone();
    let (actor, target) = book.parties(event.kind, &truth);
    if actor != Entity::NOBODY && definition.ago.is_zero() {
        run.state.cast.vet_present(actor)?;
    }
    let witnesses = witnesses(run, definition, &truth)?;
    let kind = &book.events[index];
    let passes = |filter: &crate::content::condition::Query| run.solver(None).holds(&filter.test, &bind(actor, &truth));
    if event.scale < kind.least_scale || !kind.filter.as_ref().is_none_or(passes) {
        return Ok(None);
    }

    let mask_of = |role: &Entity| run.state.cast.record(role.known()?).mask;
    event.masks = truth.iter().filter_map(|role| Some((mask_of(role)?, *role))).collect();
    let seeming: Roles = truth.iter().map(|role| mask_of(role).unwrap_or(*role)).collect();
    let disguised = !event.masks.is_empty();
    let version = event.version(&seeming)?;
    let seen = thought_of(book, 0, &event, version, run.now());
    let number = store(run, event, definition.label.as_deref());
    run.state.events.count_holders(number, witnesses.len() as i32);
    for (position, &witness) in witnesses.iter().enumerate() {
        if position % WARMED == 0 {
            witnesses[position..].iter().take(WARMED).for_each(|next| run.state.mind(*next).warm_up_for_news());
        }
        let source = if truth.contains(&witness) { Source::TookPart } else { Source::Saw };
        let thought = Thought { event: number, source, ..seen };
        if disguised {
            witness_disguise(run, witness, thought, &truth);
        } else {
            take_in_new(run, witness, thought, &truth);
        }
    }
    if !disguised && actor != target && [actor, target].iter().all(|party| witnesses.binary_search(party).is_ok()) {
        contact(run, actor, target, kind.impact, true);
    }
    Ok(Some(News::whole(number)))
}

/// The characters who notice, in order.
fn witnesses(run: &Run<'_>, definition: &EventDefinition, roles: &[Entity]) -> Result<Vec<Entity>> {
    let cast = &run.state.cast;
    let mut witnesses = Vec::with_capacity(definition.seen.len() + roles.len());
    for &witness in &definition.seen {
        if cast.is_active(witness) {
            witnesses.push(witness);
        } else {
            cast.vet_sort(witness, Sort::Character)?;
        }
    }
    let present = definition.place.into_iter().flat_map(|place| cast.occupants(place));
    witnesses.extend(present.chain(roles.iter().copied()).filter(|entity| cast.is_active(*entity)));
    // The stable sort merges the sorted runs that these lists usually are.
    witnesses.sort();
    witnesses.dedup();
    if !definition.unaware.is_empty() {
        let mut unaware = definition.unaware.iter().map(|entity| cast.vet(*entity)).collect::<Result<Vec<_>>>()?;
        unaware.sort_unstable();
        witnesses.retain(|witness| unaware.binary_search(witness).is_err());
    }
    Ok(witnesses)
}

/// Everyone knows their own part, and keeps it quiet if it was played in a mask. Nobody is fooled by their own likeness,
/// or by a mask that they have seen through.
fn witness_disguise(run: &mut Run<'_>, witness: Entity, mut thought: Thought, truth: &[Entity]) {
    if let Some(event) = run.state.events.get_mut(thought.event) {
        let own = |(seeming, real): (&Entity, &Entity)| match () {
            () if *real == witness => witness,
            () if *seeming == witness => Entity::NOBODY,
            () => *seeming,
        };
        thought.flags.set(ThoughtFlags::SECRET, event.masks.iter().any(|(_, wearer)| *wearer == witness));
        let roles: Roles = event.roles(thought.version).iter().zip(truth).map(own).collect();
        thought.version = event.version(&roles).unwrap_or(thought.version);
        (thought.actor, thought.target) = run.book.parties(thought.kind, &roles);
    }
    let thought = see_through(run, witness, thought);
    let roles: Roles = run.view(witness).roles(&thought).into();
    take_in_new(run, witness, thought, &roles);
}

pub(crate) fn learn(
    run: &mut Run<'_>,
    learner: Entity,
    news: News,
    changes: &[(String, Option<Entity>)],
) -> Result<()> {
    run.state.cast.vet_active(learner)?;
    let event = run.state.events.vet(news)?;
    let roles = fill(run, event.kind, event.roles(news.version.unwrap_or(0)).clone(), changes)?;
    let now = run.now();
    let Some(event) = run.state.events.get_mut(news.event) else { return Ok(()) };
    let version = event.version(&roles)?;
    let thought = thought_of(run.book, news.event, event, version, now);
    take_in(run, learner, thought);
    Ok(())
}

pub(crate) fn unmask(run: &mut Run<'_>, mask: Entity, audience: &[Entity]) -> Result<()> {
    let cast = &run.state.cast;
    let Some(wearer) = cast.record(cast.vet(mask)?).worn_by else {
        return Err(Error::invalid(format!("nobody has gone disguised as `{}`", run.id(mask))));
    };
    audience.iter().try_for_each(|shown| cast.vet_active(*shown).map(drop))?;
    for &shown in audience {
        let unmasked = &mut run.state.mind_mut(shown).rare_mut().unmasked;
        unmasked.retain(|(known, _)| *known != mask);
        unmasked.push((mask, wearer));
        let credible = |held: &Thought| !held.flags.has(ThoughtFlags::DISBELIEVED | ThoughtFlags::LYING);
        for old in run.state.mind(shown).thoughts.clone().into_iter().filter(credible) {
            let mut new = see_through(run, shown, old);
            if new.version == old.version {
                continue;
            }
            // The old version stays, unsure, so that it is taken back as any beaten rival is.
            let versions = run.state.mind_mut(shown).versions_mut(old.event);
            versions.iter_mut().filter(|held| held.version == old.version).for_each(|held| held.certainty = 0.0);
            new.flags.set(ThoughtFlags::BELIEVED | ThoughtFlags::EAGER, false);
            take_in(run, shown, Thought { learned: run.now(), ..new });
            reconsider(run, shown, old.event);
            let mind = run.state.mind_mut(shown);
            let beaten = mind
                .thought_range(old.event)
                .find(|held| mind.thoughts[*held].version == old.version && !mind.thoughts[*held].is_believed());
            if let Some(position) = beaten {
                mind.thoughts.remove(position);
                run.state.events.count_holders(old.event, -1);
            }
        }
        run.touch(shown, None);
    }
    Ok(())
}

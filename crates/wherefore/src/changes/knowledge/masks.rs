//! Disguises: whom witnesses take a wearer for, and what changes when they are shown who it was.

use super::learning::{note_revision, reconsider, take_in, take_in_new};
use crate::changes::update::Update;
use crate::ground::definitions::Roles;
use crate::ground::error::{Error, Result};
use crate::ground::ids::Entity;
use crate::state::cast::Edit;
use crate::state::events::Event;
use crate::state::thought::{Thought, ThoughtFlags};

pub(crate) fn disguise(update: &mut Update<'_>, wearer: Entity, mask: Option<Entity>) -> Result<()> {
    update.state.cast().vet_active(wearer)?;
    if let Some(mask) = mask {
        if update.state.cast().vet(mask)? == wearer {
            return Err(Error::invalid(format!("`{}` cannot go disguised as itself", update.id(wearer))));
        }
        update.state.edit_entity(update.book, mask, Edit::WornBy(wearer));
    }
    update.state.edit_entity(update.book, wearer, Edit::Mask(mask));
    Ok(())
}

/// Notes the masks that are worn in a new event. Returns the version that onlookers see.
pub(super) fn put_on(update: &Update<'_>, event: &mut Event) -> u16 {
    let mask_of = |role: &Entity| update.state.cast().record(role.known()?).mask;
    let masks: Vec<_> = event.roles(0).iter().filter_map(|role| Some((mask_of(role)?, *role))).collect();
    if masks.is_empty() {
        return 0;
    }
    event.more.write().masks = masks;
    let seeming: Roles = event.roles(0).iter().map(|role| mask_of(role).unwrap_or(*role)).collect();
    // A new event has room for another version.
    event.with_roles(0, &seeming).unwrap_or(0)
}

/// Everyone knows their own part, and keeps it quiet if it was played in a mask. Nobody is fooled by their own likeness,
/// or by a mask that they have seen through.
pub(super) fn witness(update: &mut Update<'_>, witness: Entity, mut thought: Thought, truth: &[Entity]) {
    let as_seen = |(seeming, real): (&Entity, &Entity)| {
        if *real == witness {
            witness
        } else if *seeming == witness {
            Entity::NOBODY
        } else {
            *seeming
        }
    };
    let roles: Roles = update.view(witness).roles(&thought).iter().zip(truth).map(as_seen).collect();
    if truth.contains(&witness) && update.state.cast().record(witness).mask.is_some() {
        thought.flags.insert(ThoughtFlags::SECRET | ThoughtFlags::BEHIND_MASK);
    }
    let thought = with_roles(update, thought, &roles);
    let thought = see_through(update, witness, thought);
    let roles: Roles = update.view(witness).roles(&thought).into();
    take_in_new(update, witness, thought, &roles);
}

/// The same thought, of the version with these roles if there is room for it.
fn with_roles(update: &mut Update<'_>, thought: Thought, roles: &[Entity]) -> Thought {
    let Ok(version) = update.state.events_mut().with_roles(thought.event, thought.version, roles) else {
        return thought;
    };
    let (actor, target) = update.book.parties(thought.kind, roles);
    Thought { version, actor, target, ..thought }
}

/// The thought as `me` understands it, with the masks that it has seen through taken off.
///
/// Only what a wearer that it was shown did in the mask moves. The one whose likeness was borrowed keeps their own
/// deeds, and so does the mask when someone else wears it.
pub(super) fn see_through(update: &mut Update<'_>, me: Entity, thought: Thought) -> Thought {
    let unmasked = update.state.mind(me).secrets().unmasked();
    if unmasked.is_empty() {
        return thought;
    }
    let Some(event) = update.state.events().get(thought.event) else { return thought };
    let unmask = |role: &Entity| {
        event.more.masks.iter().find(|worn| worn.0 == *role && unmasked.contains(worn)).map_or(*role, |worn| worn.1)
    };
    let seeming = event.roles(thought.version);
    let roles: Roles = seeming.iter().map(unmask).collect();
    if roles == *seeming {
        return thought;
    }
    with_roles(update, Thought { flags: thought.flags | ThoughtFlags::BEHIND_MASK, ..thought }, &roles)
}

pub(crate) fn unmask(update: &mut Update<'_>, mask: Entity, audience: &[Entity]) -> Result<()> {
    let cast = update.state.cast();
    let Some(wearer) = cast.record(cast.vet(mask)?).worn_by else {
        return Err(Error::invalid(format!("nobody has gone disguised as `{}`", update.id(mask))));
    };
    for shown in audience {
        cast.vet_active(*shown)?;
    }
    for &shown in audience {
        update.state.mind_mut(shown).note_unmasking(mask, wearer);
        for old in update.state.known(shown).all().filter(Thought::is_credible).collect::<Vec<_>>() {
            think_again(update, shown, &old);
        }
        update.recheck(shown, None);
    }
    Ok(())
}

fn think_again(update: &mut Update<'_>, me: Entity, old: &Thought) {
    // Taking in one new version can crowd out, or revise, what was held before.
    let Some(old) = update.state.known(me).held(old) else { return };
    let new = see_through(update, me, old);
    if new.version == old.version {
        return;
    }
    note_revision(update, me, &old);
    // The old version stays, unsure, so that it is taken back as any beaten rival is.
    update.state.revise_thought(me, Thought { certainty: 0.0, ..old });
    let flags = new.flags - ThoughtFlags::BELIEVED - ThoughtFlags::EAGER;
    take_in(update, me, Thought { learned: update.now(), flags, ..new });
    reconsider(update, me, old.event);
    if update.state.known(me).held(&old).is_some_and(|held| !held.is_believed()) {
        update.state.remove_thought(me, &old);
    }
}

//! Setting, ending and erasing relations.

pub(super) mod contact;
mod perceptions;
pub(crate) mod tallies;
pub(super) mod undoing;

use perceptions::{add_milestone, find, remove, write};

use super::knowledge::events::report_relation;
use super::update::Update;
use crate::content::rulebook::Sides;
use crate::content::vet;
use crate::ground::definitions::RelationDefinition;
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::names::fold;
use crate::ground::numbers::RelationId;
use crate::ground::standing::Turn;
use crate::ground::time::{Time, milliseconds};
use crate::state::perception::{Perception, PerceptionFlags};
use crate::state::relations::Pair;

/// Returns the news that it is, if it is secret or has a label.
pub(crate) fn relate(update: &mut Update<'_>, definition: &RelationDefinition) -> Result<Option<News>> {
    let (book, cast) = (update.book, update.state.cast());
    let (from, to) = (cast.vet_present(definition.from)?, cast.vet(definition.to)?);
    let id = vet::relation(book, definition)?;
    if from == to {
        return Err(Error::invalid(format!("`{}` cannot have a relation with itself", update.id(from))));
    }
    for knower in definition.known.iter().flatten() {
        cast.vet_sort(*knower, Sort::Character)?;
    }
    update.state.events().vet_new(definition.label.as_deref())?;

    let kind = &book.relations[id];
    let before = find(update, from, to, kind.root).filter(Perception::is_valid);
    let same = before.filter(|held| held.kind == id && !held.is_reverse() && !held.is_casual());
    let had = |flag| same.is_some_and(|held| held.flags.contains(flag));
    let mut mine = perceptions::new(update, to, id, definition.strength.unwrap_or(kind.strength));
    mine.polarity = definition.polarity.unwrap_or(kind.polarity[0]);
    mine.flags.set(PerceptionFlags::PINNED, definition.pinned.unwrap_or(had(PerceptionFlags::PINNED)));
    mine.flags.set(PerceptionFlags::SECRET, definition.known.is_some() || had(PerceptionFlags::SECRET));
    mine.flags.set(PerceptionFlags::OWN_POLARITY, definition.polarity.is_some());
    let turn = match (before, same) {
        (_, Some(_)) => Turn::Changed,
        (Some(_), None) => Turn::Replaced,
        (None, None) => Turn::Began,
    };
    end_rivals(update, from, id, to);
    write(update, from, mine);
    add_milestone(update, from, to, id, turn);
    write_description(update, definition, kind.root);
    write_far_side(update, from, &mine);
    Ok((definition.known.is_some() || definition.label.is_some()).then(|| report_relation(update, definition, id)))
}

fn write_description(update: &mut Update<'_>, definition: &RelationDefinition, root: RelationId) {
    let (book, now, side) = (update.book, update.now(), usize::from(definition.from > definition.to));
    // A rule that gives another its own character's feeling hands that on.
    let shares_it = |giver: &Entity| {
        let own = find(update, *giver, definition.to, root).filter(Perception::is_valid);
        let is_same = |held: Perception| {
            book.relations.get(&definition.kind) == Some(held.kind) && book.relations[held.kind].sides == Sides::Felt
        };
        *giver != definition.from && own.is_some_and(is_same)
    };
    let giver = update.firing.map(|(_, bindings)| bindings[0]).filter(shares_it);
    update.state.describe(book, Pair::new(definition.from, definition.to, root), |description| {
        if description.more.inherited[side] != giver {
            description.more.write().inherited[side] = giver;
        }
        if let Some(ago) = definition.ago {
            description.since = Time(now.0 - milliseconds(ago).unwrap_or(0));
        }
        description.regularity = definition.regularity.unwrap_or(description.regularity);
        if let Some(origin) = &definition.origin {
            description.more.write().origin.clone_from(origin);
        }
        for (key, value) in &definition.attributes {
            let is_private = book.attributes.get(key).is_some_and(|id| book.attributes[id].private);
            let attributes = if is_private {
                &mut description.more.write().private[side]
            } else {
                &mut description.more.write().attributes
            };
            attributes.insert(fold(key).into_owned(), value.clone());
        }
    });
}

/// Gives the other side its perception of a shared relation, but never overwrites how it already feels about it.
fn write_far_side(update: &mut Update<'_>, from: Entity, mine: &Perception) {
    let (book, to, now) = (update.book, mine.target, update.now());
    let kind = &book.relations[mine.kind];
    let stays = |theirs: &Perception| match kind.sides {
        Sides::Directed if !theirs.is_reverse() => book.relations[theirs.kind].sides != Sides::Mutual,
        _ => theirs.kind == mine.kind,
    };
    let standing = find(update, to, from, kind.root).filter(|theirs| theirs.is_live(now) && !theirs.is_casual());
    match (kind.sides, standing.filter(stays)) {
        (Sides::Felt, _) => {}
        (_, Some(theirs)) => {
            let shared = PerceptionFlags::SECRET | PerceptionFlags::PINNED;
            let flags = (theirs.flags - shared) | (mine.flags & shared);
            if theirs.kind == mine.kind && flags != theirs.flags {
                write(update, to, Perception { since: now, strength: theirs.strength_at(now), flags, ..theirs });
            }
        }
        (Sides::Mutual, None) => {
            end_rivals(update, to, mine.kind, from);
            write(update, to, Perception { target: from, ..*mine });
        }
        (Sides::Directed, None) if update.state.cast().record(to).sort == Sort::Character => {
            write(update, to, Perception { target: from, flags: mine.flags | PerceptionFlags::REVERSE, ..*mine });
        }
        (Sides::Directed, None) => remove(update, to, from, kind.root),
    }
}

/// Ends the holder's other relations of an exclusive kind.
fn end_rivals(update: &mut Update<'_>, holder: Entity, kind: RelationId, kept: Entity) {
    let kinds = &update.book.relations;
    let Some(exclusive) = kinds[kind].exclusive else { return };
    let is_rival = |held: &&Perception| {
        held.target != kept && held.is_valid() && !held.is_reverse() && kinds[held.kind].is(exclusive)
    };
    let rivals: Vec<Perception> = update.state.mind(holder).perceptions().iter().filter(is_rival).copied().collect();
    for rival in rivals {
        let is_widowed = update.book.settings.opinion.widowed && update.view(holder).is_gone(rival.target);
        let mark = if is_widowed { PerceptionFlags::OUTLIVED } else { PerceptionFlags::empty() };
        end_both_sides(update, holder, Perception { flags: rival.flags | mark, ..rival });
    }
}

/// The holder's perception of `kind` or of a kind below it.
fn held(update: &Update<'_>, from: Entity, kind: &str, to: Entity, even_ended: bool) -> Result<Perception> {
    let (cast, kinds) = (update.state.cast(), &update.book.relations);
    let id = kinds.find(kind)?;
    let fits = |held: &Perception| kinds[held.kind].is(id) && !held.is_reverse() && (even_ended || held.is_valid());
    update.state.mind(cast.vet(from)?).perceptions_of(cast.vet(to)?).iter().copied().find(fits).ok_or_else(|| {
        Error::refused(
            Refusal::NoSuchRelation,
            format!("`{}` has no `{kind}` relation to `{}`", update.id(from), update.id(to)),
        )
    })
}

/// The other side's perception, if it is of the very same relation.
fn counterpart(update: &Update<'_>, holder: Entity, mine: &Perception) -> Option<Perception> {
    let kind = &update.book.relations[mine.kind];
    find(update, mine.target, holder, kind.root)
        .filter(|theirs| theirs.kind == mine.kind && (kind.sides == Sides::Mutual || theirs.is_reverse()))
}

pub(crate) fn end(update: &mut Update<'_>, from: Entity, kind: &str, to: Entity) -> Result<()> {
    let mine = held(update, from, kind, to, false)?;
    end_both_sides(update, from, mine);
    Ok(())
}

fn end_both_sides(update: &mut Update<'_>, holder: Entity, mine: Perception) {
    let (now, cause) = (update.now(), update.cause.map(|(_, news)| news.event));
    let ended = |held: Perception| Perception {
        since: now,
        strength: held.strength_at(now),
        cause,
        flags: held.flags | PerceptionFlags::ENDED,
        ..held
    };
    add_milestone(update, holder, mine.target, mine.kind, Turn::Ended);
    let theirs = counterpart(update, holder, &mine);
    write(update, holder, ended(mine));
    if let Some(theirs) = theirs {
        write(update, mine.target, ended(theirs));
    }
}

pub(crate) fn erase(update: &mut Update<'_>, from: Entity, kind: &str, to: Entity) -> Result<()> {
    let mine = held(update, from, kind, to, true)?;
    let root = update.book.relations[mine.kind].root;
    // What the other side feels on its own account keeps the description alive, with only its own history.
    update.state.describe(update.book, Pair::new(from, to, root), |description| {
        description.history.retain(|milestone| milestone.by != from);
        if let Some(more) = description.more.written() {
            more.private[usize::from(from > to)].clear();
        }
    });
    if counterpart(update, from, &mine).is_some() {
        remove(update, to, from, root);
    }
    remove(update, from, to, root);
    Ok(())
}

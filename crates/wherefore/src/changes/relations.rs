//! Setting, ending and erasing relations, and the contact that keeps them fresh.

use super::learning;
use super::perceptions::{add_milestone, describe, find, write};
use super::run::Run;
use crate::content::condition::Kind;
use crate::content::rulebook::Sides;
use crate::content::vet;
use crate::ground::definitions::RelationDefinition;
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::names::fold;
use crate::ground::time::{Time, milliseconds};
use crate::state::events::Event;
use crate::state::relations::Turn;
use crate::state::thought::{Source, Thought};
use crate::state::tie::{Form, Tie, TieFlags};

/// How strongly two people know each other after merely meeting.
const CASUAL_STRENGTH: f32 = 0.2;

pub(super) fn vet_label(run: &Run<'_>, label: Option<&str>) -> Result<()> {
    run.state.events.vet_room()?;
    match label.filter(|label| run.state.events.labelled(label).is_some()) {
        Some(label) => Err(Error::invalid(format!("the label `{label}` is already in use"))),
        None => Ok(()),
    }
}

/// Stores an event under its label, if it has one.
pub(super) fn store(run: &mut Run<'_>, mut event: Event, label: Option<&str>) -> u32 {
    event.labels.extend(label.map(|label| (label.to_owned(), None)));
    let stale = Time(run.now().0 - run.book.settings.memory.unknown_events);
    run.state.events.add(event, stale)
}

fn perception(run: &Run<'_>, target: Entity, kind: u16, strength: f32, polarity: f32, flags: TieFlags) -> Tie {
    let cause = run.cause.map_or(0, |(_, news)| news.event);
    Tie {
        since: run.now(),
        target,
        cause,
        strength,
        polarity,
        rate: Default::default(),
        kind,
        form: Form::Perception,
        flags,
    }
}

/// Returns the news that it is, if it is secret or has a label.
pub(crate) fn relate(run: &mut Run<'_>, definition: &RelationDefinition) -> Result<Option<News>> {
    let (book, cast) = (run.book, &run.state.cast);
    let (from, to) = (cast.vet_present(definition.from)?, cast.vet(definition.to)?);
    let index = vet::relation(book, definition)?;
    if from == to {
        return Err(Error::invalid(format!("`{}` cannot have a relation with itself", run.id(from))));
    }
    definition.known.iter().flatten().try_for_each(|knower| cast.vet_sort(*knower, Sort::Character).map(drop))?;
    vet_label(run, definition.label.as_deref())?;

    let kind = &book.relations[index];
    let before = find(run, from, to, kind.root).filter(Tie::is_valid);
    let same = before.filter(|tie| tie.kind == index && !tie.flags.has(TieFlags::REVERSE | TieFlags::CASUAL));
    let had = |flag| same.is_some_and(|tie| tie.flags.has(flag));
    let mut flags = TieFlags::default();
    flags.set(TieFlags::PINNED, definition.pinned.unwrap_or(had(TieFlags::PINNED)));
    flags.set(TieFlags::SECRET, definition.known.is_some() || had(TieFlags::SECRET));
    flags.set(TieFlags::OWN_POLARITY, definition.polarity.is_some());
    let turn = match (before, same) {
        (_, Some(_)) => Turn::Changed,
        (Some(_), None) => Turn::Replaced,
        (None, None) => Turn::Began,
    };
    end_rivals(run, from, index, to);
    add_milestone(run, from, to, index, turn);
    write_description(run, definition, kind.root);

    let strength = definition.strength.unwrap_or(kind.strength);
    let mine = perception(run, to, index, strength, definition.polarity.unwrap_or(kind.polarity[0]), flags);
    write(run, from, to, kind.root, Some(mine));
    write_far_side(run, from, &mine, definition.regularity.is_some());
    Ok((definition.known.is_some() || definition.label.is_some()).then(|| make_news(run, definition, index)))
}

fn write_description(run: &mut Run<'_>, definition: &RelationDefinition, root: u16) {
    let (book, now) = (run.book, run.now());
    let description = describe(run, definition.from, definition.to, root);
    if let Some(ago) = definition.ago {
        description.since = Time(now.0 - milliseconds(ago).unwrap_or(0));
    }
    description.regularity = definition.regularity.unwrap_or(description.regularity);
    if let Some(origin) = &definition.origin {
        description.origin.clone_from(origin);
    }
    for (key, value) in &definition.attributes {
        let private = book.attributes.get(key).is_some_and(|index| book.attributes[index].private);
        let side = usize::from(definition.from > definition.to);
        let attributes = if private { &mut description.private[side] } else { &mut description.attributes };
        attributes.insert(fold(key).into_owned(), value.clone());
    }
}

/// Gives the other side its perception of a shared relation, but never overwrites how it already feels about it.
fn write_far_side(run: &mut Run<'_>, from: Entity, mine: &Tie, new_regularity: bool) {
    let (book, to, now) = (run.book, mine.target, run.now());
    let kind = &book.relations[mine.kind];
    let theirs = find(run, to, from, kind.root);
    let standing = theirs.filter(|tie| tie.is_live(now) && !tie.flags.has(TieFlags::CASUAL));
    let stays = standing.filter(|tie| match kind.sides {
        Sides::Felt => true,
        Sides::Mutual => tie.kind == mine.kind,
        Sides::Directed if tie.flags.has(TieFlags::REVERSE) => tie.kind == mine.kind,
        Sides::Directed => book.relations[tie.kind].sides != Sides::Mutual,
    });
    let after = match (stays, kind.sides) {
        (Some(tie), sides) => {
            let mut after = Tie { since: now, strength: tie.strength_at(now), ..tie };
            if sides != Sides::Felt && tie.kind == mine.kind {
                [TieFlags::SECRET, TieFlags::PINNED]
                    .into_iter()
                    .for_each(|flag| after.flags.set(flag, mine.flags.has(flag)));
            }
            if after.flags == tie.flags && !new_regularity {
                return;
            }
            Some(after)
        }
        (None, Sides::Felt) => return,
        (None, Sides::Mutual) => {
            end_rivals(run, to, mine.kind, from);
            Some(Tie { target: from, ..*mine })
        }
        (None, Sides::Directed) => (run.state.cast.record(to).sort == Sort::Character).then(|| Tie {
            target: from,
            polarity: kind.polarity[1],
            flags: mine.flags | TieFlags::REVERSE,
            ..*mine
        }),
    };
    write(run, to, from, kind.root, after);
}

/// Ends the holder's other relations of an exclusive kind.
fn end_rivals(run: &mut Run<'_>, holder: Entity, kind: u16, kept: Entity) {
    let Some(exclusive) = run.book.relations[kind].exclusive else { return };
    let is_rival = |tie: &&Tie| {
        tie.target != kept
            && tie.is_valid()
            && !tie.flags.has(TieFlags::REVERSE)
            && run.book.relations[tie.kind].is(exclusive)
    };
    let rivals: Vec<Tie> = run.state.mind(holder).ties.iter().filter(is_rival).copied().collect();
    rivals.into_iter().for_each(|tie| end_both_sides(run, holder, tie));
}

fn make_news(run: &mut Run<'_>, definition: &RelationDefinition, kind: u16) -> News {
    let RelationDefinition { from, to, .. } = *definition;
    let mut event = Event::new(Kind::Relation(kind), [from, to].as_slice().into(), run.now());
    event.pinned = definition.pinned == Some(true);
    let thought = learning::thought_of(run.book, 0, &event, 0, run.now());
    let number = store(run, event, definition.label.as_deref());
    let far_side = (run.book.relations[kind].sides != Sides::Felt).then_some(to);
    let parties = std::iter::once(from).chain(far_side).map(|party| (party, Source::TookPart));
    for (knower, source) in parties.chain(definition.known.iter().flatten().map(|knower| (*knower, Source::FoundOut))) {
        if run.state.cast.is_active(knower) {
            learning::take_in(run, knower, Thought { event: number, source, ..thought });
        }
    }
    News::whole(number)
}

/// The holder's perception of `kind` or of a kind below it.
fn held(run: &Run<'_>, from: Entity, kind: &str, to: Entity, even_ended: bool) -> Result<Tie> {
    let (cast, relations) = (&run.state.cast, &run.book.relations);
    let index = relations.find(kind)?;
    let fits = |tie: &Tie| {
        relations[tie.kind].is(index) && !tie.flags.has(TieFlags::REVERSE) && (even_ended || tie.is_valid())
    };
    find(run, cast.vet(from)?, cast.vet(to)?, relations[index].root)
        .filter(fits)
        .ok_or_else(|| Error::invalid(format!("`{}` has no `{kind}` relation to `{}`", run.id(from), run.id(to))))
}

/// The other side's perception, if it is of the very same relation.
fn counterpart(run: &Run<'_>, holder: Entity, tie: &Tie) -> Option<Tie> {
    let kind = &run.book.relations[tie.kind];
    let shared =
        |theirs: &Tie| theirs.kind == tie.kind && (kind.sides == Sides::Mutual || theirs.flags.has(TieFlags::REVERSE));
    find(run, tie.target, holder, kind.root).filter(shared)
}

pub(crate) fn end(run: &mut Run<'_>, from: Entity, kind: &str, to: Entity) -> Result<()> {
    held(run, from, kind, to, false).map(|tie| end_both_sides(run, from, tie))
}

fn end_both_sides(run: &mut Run<'_>, holder: Entity, tie: Tie) {
    let (now, root) = (run.now(), run.book.relations[tie.kind].root);
    add_milestone(run, holder, tie.target, tie.kind, Turn::Ended);
    let theirs = counterpart(run, holder, &tie).map(|theirs| (tie.target, theirs));
    for (side, tie) in std::iter::once((holder, tie)).chain(theirs) {
        let cause = run.cause.map_or(0, |(_, news)| news.event);
        let ended =
            Tie { since: now, strength: tie.strength_at(now), cause, flags: tie.flags | TieFlags::ENDED, ..tie };
        write(run, side, tie.target, root, Some(ended));
    }
}

pub(crate) fn erase(run: &mut Run<'_>, from: Entity, kind: &str, to: Entity) -> Result<()> {
    held(run, from, kind, to, true).map(|tie| erase_both_sides(run, from, tie))
}

fn erase_both_sides(run: &mut Run<'_>, holder: Entity, tie: Tie) {
    let root = run.book.relations[tie.kind].root;
    // What the other side feels on its own account keeps the description alive, with only its own history.
    let description = describe(run, holder, tie.target, root);
    description.history.retain(|milestone| milestone.by != holder);
    description.private[usize::from(holder > tie.target)].clear();
    if counterpart(run, holder, &tie).is_some() {
        write(run, tie.target, holder, root, None);
    }
    write(run, holder, tie.target, root, None);
}

/// Two characters deal with each other. It freshens the perceptions that agree with `tone`, and strangers meet.
pub(super) fn contact(run: &mut Run<'_>, one: Entity, other: Entity, tone: f32, meet: bool) {
    let (now, share) = (run.now(), f64::from(run.book.settings.opinion.contact));
    let mut strangers = true;
    for (holder, target) in [(one, other), (other, one)] {
        let mind = run.state.mind_mut(holder);
        let range = mind.tie_range(target);
        for tie in mind.ties[range].iter_mut().filter(|tie| tie.form == Form::Perception) {
            strangers = false;
            if tie.is_live(now) && tie.polarity * tone >= 0.0 {
                tie.since.0 += ((now.0 - tie.since.0) as f64 * share) as i64;
            }
        }
    }
    let Some(kind) = run.book.meeting.filter(|_| strangers && meet) else { return };
    let outer = run.cause.take();
    [one, other].into_iter().for_each(|holder| drop_oldest_acquaintance(run, holder));
    add_milestone(run, one, other, kind, Turn::Began);
    for (holder, target) in [(one, other), (other, one)] {
        let tie = perception(run, target, kind, CASUAL_STRENGTH, 0.0, TieFlags::CASUAL);
        write(run, holder, target, run.book.relations[kind].root, Some(tie));
    }
    run.cause = outer;
}

fn drop_oldest_acquaintance(run: &mut Run<'_>, holder: Entity) {
    let casual = || run.state.mind(holder).ties.iter().filter(|tie| tie.flags.has(TieFlags::CASUAL));
    if casual().count() >= run.book.settings.memory.acquaintances
        && let Some(oldest) = casual().min_by_key(|tie| tie.since).copied()
    {
        erase_both_sides(run, holder, oldest);
    }
}

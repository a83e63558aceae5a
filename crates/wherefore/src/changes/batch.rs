//! Many changes to many minds in one call, for crowds.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::run::Run;
use super::{feelings, tallies, threads};
use crate::content::rulebook::Rulebook;
use crate::ground::error::{Error, Result};
use crate::ground::fading::Rate;
use crate::ground::ids::Entity;
use crate::ground::time::Time;
use crate::ground::vetting::{vet_text, within};
use crate::state::State;
use crate::state::feeling::{About, Feeling};
use crate::state::mind::Mind;
use crate::state::plan::Choice;
use crate::state::texts::tally_rate;
use crate::state::tie::{Form, Tie};

/// What a character would choose, with its reasons, from [`World::decide`](crate::World::decide).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub(crate) chooser: Entity,
    pub(crate) option: u32,
    pub(crate) choice: Choice,
    /// How many entities its world had, and under what content, so that it is refused elsewhere.
    pub(crate) entities: u32,
    pub(crate) stamp: u64,
}

impl Decision {
    /// The position of the chosen action among the options.
    pub fn option(&self) -> usize {
        self.option as usize
    }
}

/// Feelings, nudges and decisions for [`World::apply`](crate::World::apply), which does them in the order given.
///
/// Keep one for each part of a crowd and reuse it. Nothing is checked until it is applied.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    items: Vec<(Entity, Item)>,
    /// The emotions and the causes of nudges, each once.
    names: Vec<String>,
    nudges: Vec<(Entity, f32)>,
    decisions: Vec<Decision>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Item {
    Feel { emotion: u32, subject: Entity, strength: f32 },
    Nudge { cause: u32, nudges: Range<u32> },
    Decide(u32),
}

impl Batch {
    /// An empty batch.
    pub fn new() -> Batch {
        Batch::default()
    }

    /// Empties it, keeping its memory.
    pub fn clear(&mut self) {
        self.items.clear();
        self.names.clear();
        self.nudges.clear();
        self.decisions.clear();
    }

    fn name(&mut self, name: &str) -> u32 {
        let known = self.names.iter().position(|known| known == name);
        known.unwrap_or_else(|| {
            self.names.push(name.to_owned());
            self.names.len() - 1
        }) as u32
    }

    /// As [`World::feel`](crate::World::feel). `strength` is from 0 to 1.
    pub fn feel(&mut self, feeler: Entity, emotion: &str, subject: Entity, strength: f32) {
        let emotion = self.name(emotion);
        self.items.push((feeler, Item::Feel { emotion, subject, strength }));
    }

    /// As [`World::nudge`](crate::World::nudge), for each target and amount. It is quickest with targets in order of creation.
    pub fn nudge(&mut self, holder: Entity, because: &str, nudges: impl IntoIterator<Item = (Entity, f32)>) {
        let (cause, start) = (self.name(because), self.nudges.len() as u32);
        self.nudges.extend(nudges);
        self.items.push((holder, Item::Nudge { cause, nudges: start..self.nudges.len() as u32 }));
    }

    /// Makes a decision the chooser's latest, so that it can be asked about it.
    pub fn commit(&mut self, decision: Decision) {
        self.items.push((decision.chooser, Item::Decide(self.decisions.len() as u32)));
        self.decisions.push(decision);
    }

    pub(crate) fn decisions(&self) -> &[Decision] {
        &self.decisions
    }

    fn nudges(&self, range: &Range<u32>) -> Option<&[(Entity, f32)]> {
        self.nudges.get(range.start as usize..range.end as usize)
    }
}

/// What each of a batch's names means: as an emotion, and as the cause of a tally.
#[derive(Clone, Copy, Default)]
struct Meaning {
    emotion: Option<u16>,
    tally: Option<(u32, Rate)>,
}

/// Checks a batch. Returns the range of minds that it changes, and the meaning of its names.
fn vet(book: &Rulebook, state: &State, batch: &Batch) -> Result<(Range<usize>, Vec<Meaning>)> {
    let damaged = || Error::invalid("the batch is damaged");
    let mut meanings = vec![Meaning::default(); batch.names.len()];
    let (mut lowest, mut highest) = (usize::MAX, 0);
    for (holder, item) in &batch.items {
        state.cast.vet_active(*holder)?;
        (lowest, highest) = (lowest.min(holder.index()), highest.max(holder.index() + 1));
        match item {
            Item::Feel { emotion, subject, strength } => {
                let meaning = meanings.get_mut(*emotion as usize).ok_or_else(damaged)?;
                if meaning.emotion.is_none() {
                    meaning.emotion = Some(book.emotions.find(&batch.names[*emotion as usize])?);
                }
                state.cast.vet(*subject)?;
                within("the strength", *strength, 0.0, 1.0)?;
            }
            Item::Nudge { cause, nudges } => {
                meanings.get_mut(*cause as usize).ok_or_else(damaged)?.tally = Some((0, Rate::NEVER));
                vet_text("the cause", &batch.names[*cause as usize])?;
                let (nudges, entities) = (batch.nudges(nudges).ok_or_else(damaged)?, state.cast.len() as u32);
                // One pass without branches finds whether there is anything to report.
                if !nudges
                    .iter()
                    .fold(true, |fine, (target, amount)| fine & (target.0 < entities) & (amount.abs() <= 2.0))
                {
                    nudges.iter().try_for_each(|(target, amount)| {
                        state.cast.vet(*target).and(within("the amount", *amount, -2.0, 2.0)).map(drop)
                    })?;
                }
            }
            Item::Decide(position) => {
                let decision = batch.decisions.get(*position as usize).ok_or_else(damaged)?;
                if decision.stamp != book.stamp || decision.entities as usize > state.cast.len() {
                    return Err(Error::invalid("the decision was made in another world or under other content"));
                }
            }
        }
    }
    Ok((lowest.min(highest)..highest, meanings))
}

pub(crate) fn apply(run: &mut Run<'_>, batches: &[Batch]) -> Result<()> {
    let (book, now) = (run.book, run.now());
    let filled: Vec<&Batch> = batches.iter().filter(|batch| !batch.items.is_empty()).collect();
    let state = &*run.state;
    let vetted =
        threads::map(filled, |batch| vet(book, state, batch).map(|(range, meanings)| (range, (batch, meanings))));
    let mut jobs = vetted.into_iter().collect::<Result<Vec<_>>>()?;

    let State { minds, texts, shared, .. } = &mut *run.state;
    texts.collect(minds);
    let mut felt = false;
    for (_, (batch, meanings)) in &mut jobs {
        for (meaning, name) in meanings.iter_mut().zip(&batch.names) {
            meaning.tally = meaning.tally.map(|_| (texts.intern(name), tally_rate(book, name)));
            felt |= meaning.emotion.is_some();
        }
    }
    let left = threads::map_minds(minds, jobs, |minds, first, (batch, meanings)| {
        let mut left = Vec::new();
        for (holder, item) in &batch.items {
            let mind = &mut minds[holder.index() - first];
            match item {
                Item::Feel { emotion, subject, strength } => {
                    let emotion = meanings[*emotion as usize].emotion.unwrap_or_default();
                    left.extend(feelings::set(
                        mind,
                        book,
                        shared,
                        Feeling::new(About::entity(*subject), emotion, *strength, now),
                    ));
                }
                Item::Nudge { cause, nudges } => {
                    let tally = meanings[*cause as usize].tally.unwrap_or_default();
                    nudge_many(mind, book, tally, batch.nudges(nudges).unwrap_or_default(), now);
                }
                Item::Decide(position) => {
                    let choice = &batch.decisions[*position as usize].choice;
                    match &mut mind.choice {
                        Some(last) => {
                            (last.time, last.action) = (choice.time, choice.action);
                            last.roles.clone_from(&choice.roles);
                            last.reasons.clone_from(&choice.reasons);
                        }
                        None => mind.choice = Some(Box::new(choice.clone())),
                    }
                }
            }
        }
        left
    });
    left.into_iter().flatten().for_each(|slot| shared.release(slot));
    if felt {
        feelings::schedule_merge(run);
    }
    if run.is_watched() {
        batches.iter().flat_map(|batch| &batch.items).for_each(|(holder, _)| run.touch(*holder, None));
    }
    Ok(())
}

/// Walks the ties and the nudges side by side, and searches only when they fall out of step.
fn nudge_many(mind: &mut Mind, book: &Rulebook, (cause, rate): (u32, Rate), nudges: &[(Entity, f32)], now: Time) {
    let mut position = 0;
    // Tallies that were last nudged together have faded alike.
    let mut faded = (now, 1.0);
    for &(target, amount) in nudges {
        while mind.ties.get(position).is_some_and(|tie| tie.target < target) {
            position += 1;
        }
        match mind.ties.get_mut(position) {
            Some(tie) if tie.target == target && tie.form == Form::Tally && tie.cause == cause => {
                if tie.since != faded.0 {
                    faded = (tie.since, rate.left(tie.since, now));
                }
                (tie.strength, tie.since) = ((tie.strength * faded.1 + amount).clamp(-1.0, 1.0), now);
                position += 1;
            }
            _ => {
                tallies::add(mind, book, Tie::tally(Form::Tally, target, cause, 0, rate, now), amount);
                position = mind.tie_range(target).end;
            }
        }
    }
}

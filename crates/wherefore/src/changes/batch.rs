//! Many changes to many minds in one call, for crowds.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::feelings;
use super::update::Update;
use crate::content::rulebook::Rulebook;
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::fading::Rate;
use crate::ground::ids::Entity;
use crate::ground::numbers::EmotionId;
use crate::ground::threads;
use crate::ground::time::Time;
use crate::ground::vetting::{vet_text, within};
use crate::snapshot;
use crate::snapshot::format2::crowd::{self, Item};
use crate::snapshot::format2::reasons;
use crate::state::cast::Cast;
use crate::state::choice::{Choice, KeptChoice};
use crate::state::feeling::{About, Feeling};
use crate::state::tally::TallyCause;
use crate::state::{Crowd, State};

/// What a character would choose, with its reasons, from [`World::decide`](crate::World::decide).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "crowd::Decision", into = "crowd::Decision")]
pub struct Decision {
    pub(crate) chooser: Entity,
    pub(crate) option: u32,
    pub(crate) choice: Chosen,
    /// How many entities its world had, and under what content, so that it is refused elsewhere.
    pub(crate) entities: u32,
    pub(crate) stamp: u64,
}

#[derive(Clone, Debug)]
pub(crate) enum Chosen {
    Made(KeptChoice),
    /// It was deserialised, and means nothing until it has been checked against a world.
    Read(Box<reasons::Choice>),
}

impl From<Decision> for crowd::Decision {
    fn from(Decision { chooser, option, choice, entities, stamp }: Decision) -> crowd::Decision {
        let choice = match choice {
            Chosen::Made(choice) => snapshot::write_choice(&Choice::from(&choice)),
            Chosen::Read(choice) => *choice,
        };
        crowd::Decision { chooser, option, choice, entities, stamp }
    }
}

impl From<crowd::Decision> for Decision {
    fn from(crowd::Decision { chooser, option, choice, entities, stamp }: crowd::Decision) -> Decision {
        Decision { chooser, option, choice: Chosen::Read(Box::new(choice)), entities, stamp }
    }
}

impl PartialEq for Decision {
    fn eq(&self, other: &Decision) -> bool {
        crowd::Decision::from(self.clone()) == crowd::Decision::from(other.clone())
    }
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
#[serde(from = "crowd::Batch", into = "crowd::Batch")]
pub struct Batch {
    items: Vec<(Entity, Item)>,
    /// The emotions and the causes of nudges, each once.
    names: Vec<String>,
    nudges: Vec<(Entity, f32)>,
    decisions: Vec<Decision>,
}

impl From<Batch> for crowd::Batch {
    fn from(Batch { items, names, nudges, decisions }: Batch) -> crowd::Batch {
        crowd::Batch { items, names, nudges, decisions: decisions.into_iter().map(Into::into).collect() }
    }
}

impl From<crowd::Batch> for Batch {
    fn from(crowd::Batch { items, names, nudges, decisions }: crowd::Batch) -> Batch {
        Batch { items, names, nudges, decisions: decisions.into_iter().map(Into::into).collect() }
    }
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

    fn nudges(&self, range: &Range<u32>) -> Option<&[(Entity, f32)]> {
        self.nudges.get(range.start as usize..range.end as usize)
    }
}

/// What one of a batch's names means: as an emotion, and as the cause of a tally.
#[derive(Clone, Copy, Default)]
struct Meaning {
    emotion: Option<EmotionId>,
    tally: Option<(TallyCause, Rate)>,
}

/// A batch that has been checked.
struct Vetted<'a> {
    batch: &'a Batch,
    meanings: Vec<Meaning>,
    /// The choices of the decisions that were deserialised, by the position of the decision.
    read: BTreeMap<u32, Choice>,
}

fn damaged() -> Error {
    Error::invalid("the batch is damaged")
}

/// Also returns the range of minds that the batch changes.
fn vet<'a>(book: &Rulebook, state: &State, batch: &'a Batch) -> Result<(Range<usize>, Vetted<'a>)> {
    let cast = state.cast();
    let mut vetted = Vetted { batch, meanings: vec![Meaning::default(); batch.names.len()], read: BTreeMap::new() };
    let (mut lowest, mut highest) = (usize::MAX, 0);
    let mut choices = None;
    for (holder, item) in &batch.items {
        cast.vet_active(*holder)?;
        (lowest, highest) = (lowest.min(holder.index()), highest.max(holder.index() + 1));
        match item {
            Item::Feel { emotion, subject, strength } => {
                let meaning = vetted.meanings.get_mut(*emotion as usize).ok_or_else(damaged)?;
                if meaning.emotion.is_none() {
                    meaning.emotion = Some(book.emotions.find(&batch.names[*emotion as usize])?);
                }
                cast.vet(*subject)?;
                within("the strength", *strength, 0.0, 1.0)?;
            }
            Item::Nudge { cause, nudges } => {
                vetted.meanings.get_mut(*cause as usize).ok_or_else(damaged)?.tally = Some(Default::default());
                vet_text("the cause", &batch.names[*cause as usize])?;
                vet_nudges(cast, batch.nudges(nudges).ok_or_else(damaged)?)?;
            }
            Item::Decide(position) => {
                let decision = batch.decisions.get(*position as usize).ok_or_else(damaged)?;
                if decision.stamp != book.stamp || decision.entities as usize > cast.len() {
                    return Err(Error::refused(
                        Refusal::Outdated,
                        "the decision was made in another world or under other content",
                    ));
                }
                if let Chosen::Read(choice) = &decision.choice {
                    let reader = choices.get_or_insert_with(|| snapshot::ChoiceReader::new(book, cast.len()));
                    vetted.read.insert(*position, reader.read(choice).ok_or_else(damaged)?);
                }
            }
        }
    }
    Ok((lowest.min(highest)..highest, vetted))
}

fn vet_nudges(cast: &Cast, nudges: &[(Entity, f32)]) -> Result<()> {
    // One pass without branches finds whether there is anything to report.
    let entities = cast.len() as u32;
    if nudges.iter().fold(true, |fine, (target, amount)| fine & (target.0 < entities) & (amount.abs() <= 2.0)) {
        return Ok(());
    }
    for (target, amount) in nudges {
        cast.vet(*target)?;
        within("the amount", *amount, -2.0, 2.0)?;
    }
    Ok(())
}

pub(crate) fn apply(update: &mut Update<'_>, batches: &[Batch]) -> Result<()> {
    let (book, now, state) = (update.book, update.now(), &*update.state);
    let filled: Vec<&Batch> = batches.iter().filter(|batch| !batch.items.is_empty()).collect();
    let mut jobs = threads::map(filled, |batch| vet(book, state, batch)).into_iter().collect::<Result<Vec<_>>>()?;
    update.state.collect_texts();
    let mut felt = false;
    for (_, Vetted { batch, meanings, .. }) in &mut jobs {
        for (meaning, name) in meanings.iter_mut().zip(&batch.names) {
            if let Some(tally) = &mut meaning.tally {
                *tally = (TallyCause::nudges(update.state.intern(name)), book.tally_rate(name));
            }
            felt |= meaning.emotion.is_some();
        }
    }
    update.state.edit_crowds(jobs, |crowd, vetted| carry_out(book, crowd, &vetted, now));
    if felt {
        feelings::schedule_merge(update);
    }
    if update.is_watched() {
        for (holder, _) in batches.iter().flat_map(|batch| &batch.items) {
            update.recheck(*holder, None);
        }
    }
    Ok(())
}

fn carry_out(book: &Rulebook, crowd: &mut Crowd<'_>, Vetted { batch, meanings, read }: &Vetted<'_>, now: Time) {
    for (holder, item) in &batch.items {
        match item {
            Item::Feel { emotion, subject, strength } => {
                let emotion = meanings[*emotion as usize].emotion.unwrap_or_default();
                crowd.set_feeling(book, *holder, Feeling::new(About::entity(*subject), emotion, *strength, now));
            }
            Item::Nudge { cause, nudges } => {
                let tally = meanings[*cause as usize].tally.unwrap_or_default();
                crowd.nudge(book, *holder, tally, batch.nudges(nudges).unwrap_or_default(), now);
            }
            Item::Decide(position) => {
                crowd.mind_mut(*holder).set_choice(match &batch.decisions[*position as usize].choice {
                    Chosen::Made(choice) => choice.clone(),
                    Chosen::Read(_) => KeptChoice::from(&read[position]),
                })
            }
        }
    }
}

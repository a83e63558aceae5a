//! Builds a state from a save: its rows under the present content, and the indexes that saves leave out.

use std::collections::BTreeSet;

use super::envelope::{self, corrupted, take};
use super::legend::{Incoming, Legend};
use super::translate::Translator;
use crate::content::rulebook::Rulebook;
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::ground::limits;
use crate::ground::names::fold;
use crate::ground::time::LONGEST;
use crate::ground::vetting::vet_name;
use crate::state::agenda::Phase;
use crate::state::cast::Record;
use crate::state::events::Event;
use crate::state::feeling::About;
use crate::state::mind::Mind;
use crate::state::plan::Stage;
use crate::state::relations::{Description, Key, key};
use crate::state::texts::tally_rate;
use crate::state::tie::Form;
use crate::state::{Clock, State};

pub(crate) struct Loaded {
    /// Its perceptions still lack what they derive from content.
    pub(crate) state: State,
    /// The content is not what it was saved under.
    pub(crate) patched: bool,
    pub(crate) warnings: Vec<String>,
}

struct Reader<'a> {
    book: &'a Rulebook,
    state: State,
    translator: Translator<Incoming>,
    warnings: BTreeSet<String>,
}

pub(crate) fn read(book: &Rulebook, bytes: &[u8]) -> Result<Loaded> {
    let body = &mut envelope::open(envelope::SAVE, bytes)?;
    let (stamp, legend): (u64, Legend) = take(body)?;
    let (clock, [entities, events, descriptions], last_number): (Clock, [u64; 3], u32) = take(body)?;
    let is_timely = 0 <= clock.now.0
        && clock.now <= clock.target
        && clock.target.0 <= LONGEST
        && clock.spare_nanoseconds < 1_000_000;
    if !is_timely
        || entities > limits::ENTITIES as u64
        || last_number >= About::EVENT_BIT
        || clock.tickets > u64::MAX / 2
    {
        return Err(corrupted("its clock or its counts are out of range"));
    }
    let mut state = State { clock, ..State::default() };
    state.events.last_number = last_number;
    let translator = Translator::new(Incoming::new(book, &legend, &mut state.texts), entities as usize);
    let mut reader = Reader { book, state, translator, warnings: BTreeSet::new() };

    let records = (0..entities).map(|_| take(body)).collect::<Result<Vec<Record>>>()?;
    reader.cast(records)?;
    for _ in 0..events {
        reader.event(take(body)?);
    }
    for _ in 0..descriptions {
        reader.description(take(body)?);
    }
    reader.state.shared = take(body)?;
    reader.translator.shared(&mut reader.state.shared);
    reader.state.minds.reserve_exact(entities as usize);
    for entity in reader.state.cast.entities() {
        reader.mind(entity, take(body)?);
    }
    reader.translator.require(body.is_empty());
    reader.finish(stamp != book.stamp)
}

impl Reader<'_> {
    fn cast(&mut self, records: Vec<Record>) -> Result<()> {
        let ids: BTreeSet<String> = records
            .iter()
            .filter(|_| !self.book.start.renamed.is_empty())
            .map(|record| fold(&record.id).into_owned())
            .collect();
        for mut record in records {
            self.translator.record(&mut record);
            let cast = &mut self.state.cast;
            let is_free = |id: &str| !ids.contains(&*fold(id)) && cast.get(id).is_none();
            if let Some((_, id)) =
                self.book.start.renamed.iter().find(|(former, id)| *former == fold(&record.id) && is_free(id))
            {
                record.id.clone_from(id);
            }
            rename_attributes(self.book, &mut record.attributes);
            if vet_name("", &record.id).is_err()
                || cast.get(&record.id).is_some()
                || cast.vet_handle(record.handle).is_err()
            {
                return Err(corrupted("two entities have one id or handle"));
            }
            cast.add(record, self.book);
        }
        Ok(())
    }

    fn event(&mut self, (number, mut event): (u32, Event)) {
        let events = &mut self.state.events;
        self.translator.require((1..=events.last_number).contains(&number) && events.get(number).is_none());
        if self.translator.event(&mut event).is_some() {
            events.insert(number, event);
        }
    }

    fn description(&mut self, (mut saved, mut description): (Key, Description)) {
        if self.translator.description(&mut saved, &mut description).is_some() {
            description
                .private
                .iter_mut()
                .chain([&mut description.attributes])
                .for_each(|attributes| rename_attributes(self.book, attributes));
            // A patch may have moved its kind under another top-level one.
            let kind = description.history.last().map_or(saved.2, |milestone| milestone.kind);
            self.state
                .relations
                .descriptions
                .entry(key(saved.0, saved.1, self.book.relations[kind].root))
                .or_insert(description);
        }
    }

    fn mind(&mut self, entity: Entity, mut mind: Mind) {
        self.translator.mind(&mut mind);
        self.ties(entity, &mut mind);
        self.thoughts(&mut mind);
        let State { shared, agenda, clock, .. } = &mut self.state;
        mind.history.sort();
        for share in &mind.shares {
            let thought = shared
                .slots
                .get_mut(share.thought as usize)
                .and_then(Option::as_mut)
                .filter(|thought| thought.subject == share.subject);
            self.translator.require(thought.map(|thought| thought.members += 1).is_some());
        }
        let next_check = mind.rare.as_ref().and_then(|rare| rare.next_check);
        for (time, phase) in [(mind.next_chat, Phase::Chat), (next_check, Phase::Check)] {
            self.translator.require(time.is_none_or(|time| time >= clock.now));
            time.into_iter().for_each(|time| agenda.add(time, phase, entity));
        }
        if mind.plans().iter().any(|plan| plan.stage != Stage::Over) {
            agenda.planners.insert(entity);
        }
        self.state.minds.push(mind);
    }

    fn ties(&mut self, entity: Entity, mind: &mut Mind) {
        let (book, state) = (self.book, &self.state);
        let mut last_tally = None;
        let mut roots: smallvec::SmallVec<[(Entity, u16); 4]> = smallvec::SmallVec::new();
        mind.ties.retain_mut(|tie| {
            match tie.form {
                Form::Tally => {
                    let known = last_tally.filter(|(cause, _)| *cause == tie.cause);
                    tie.rate = last_tally
                        .insert(known.unwrap_or_else(|| (tie.cause, tally_rate(book, state.texts.get(tie.cause)))))
                        .1;
                }
                Form::Folded => tie.rate = book.events[tie.kind].rate,
                Form::Perception => {
                    let root = book.relations[tie.kind].root;
                    roots.retain(|(target, _)| *target == tie.target);
                    if roots.contains(&(tie.target, root)) {
                        let (kind, root, id) =
                            (book.relations.name(tie.kind), book.relations.name(root), &state.cast.record(entity).id);
                        self.warnings.insert(format!(
                            "`{id}` lost a `{kind}` relation, since a pair can now have only one under `{root}`"
                        ));
                        return false;
                    }
                    roots.push((tie.target, root));
                }
            }
            true
        });
    }

    /// Gives each thought its copy of its event. What hung on an event that was dropped goes with it.
    fn thoughts(&mut self, mind: &mut Mind) {
        let events = &mut self.state.events;
        mind.thoughts.retain_mut(|thought| {
            let Some(event) = events.get(thought.event) else { return false };
            let is_sound =
                usize::from(thought.version) < event.versions.len() && thought.telling as usize <= event.tellings.len();
            self.translator.require(is_sound);
            if is_sound {
                (thought.happened, thought.scale, thought.kind) = (event.happened, event.scale, event.kind);
                (thought.actor, thought.target) = self.book.parties(event.kind, event.roles(thought.version));
                events.count_holders(thought.event, 1);
            }
            is_sound
        });
        let is_kept = |about: About| about.subject().news().is_none_or(|news| events.get(news.event).is_some());
        mind.feelings.retain(|feeling| is_kept(feeling.about));
        mind.history.0.retain(|span| is_kept(span.about));
        mind.index_actors();
    }

    fn finish(mut self, patched: bool) -> Result<Loaded> {
        let State { shared, clock, agenda, relations, minds, .. } = &mut self.state;
        for (slot, thought) in (0..).zip(&mut shared.slots) {
            thought.take_if(|thought| thought.members == 0);
            match thought {
                Some(thought) => thought.feelings.sort_by_key(|feeling| feeling.emotion),
                None => drop(shared.free.insert(slot)),
            }
        }
        for (time, phase) in [(clock.next_sweep, Phase::Sweep), (clock.next_merge, Phase::Merge)] {
            self.translator.require(time.is_none_or(|time| time >= clock.now));
            time.into_iter().for_each(|time| agenda.add(time, phase, Entity::NOBODY));
        }
        let losses = self.translator.finish()?.losses;
        if patched {
            let holds = |one: Entity, other, root| {
                minds[one.index()].perceptions_of(other).any(|tie| self.book.relations[tie.kind].root == root)
            };
            relations.descriptions.retain(|&(one, other, root), _| holds(one, other, root) || holds(other, one, root));
            for (holder, mind) in (0..).map(Entity).zip(minds) {
                for tie in mind.ties.iter().filter(|tie| tie.form == Form::Perception) {
                    let described =
                        relations.descriptions.entry(key(holder, tie.target, self.book.relations[tie.kind].root));
                    described.or_insert_with(|| Description { since: tie.since, ..Description::default() });
                }
            }
        }
        Ok(Loaded {
            state: self.state,
            patched,
            warnings: losses.into_iter().chain(self.warnings.into_iter().take(100)).collect(),
        })
    }
}

fn rename_attributes(book: &Rulebook, attributes: &mut crate::ground::value::Attributes) {
    let renamed = |key: &String| {
        book.attributes.get_saved(key).map(|index| book.attributes.name(index)).filter(|name| name != key)
    };
    if attributes.keys().any(|key| renamed(key).is_some()) {
        *attributes = std::mem::take(attributes)
            .into_iter()
            .map(|(key, value)| (renamed(&key).map_or(key, str::to_owned), value))
            .collect();
    }
}

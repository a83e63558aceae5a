//! Format 2 into the stores, under the present content. Rows go in through the stores' own methods, which rebuild
//! every index.

mod minds;
mod plans;
mod reasons;
mod values;

use std::collections::BTreeSet;

use smallvec::SmallVec;

use super::format2::{section, world};
use super::legend::Incoming;
use super::rows::{Sections, corrupted};
use crate::content::rulebook::Rulebook;
use crate::content::table::Table;
use crate::ground::command::{Deferred, Posted};
use crate::ground::error::Result;
use crate::ground::fading::Rate;
use crate::ground::ids::Entity;
use crate::ground::limits;
use crate::ground::names::fold;
use crate::ground::numbers::{ContentId, EventId};
use crate::ground::time::{LONGEST, Time};
use crate::ground::value::Attributes;
use crate::ground::vetting::vet_name;
use crate::state::State;
use crate::state::agenda::Task;
use crate::state::cast::Record;
use crate::state::clock::Clock;
use crate::state::events::{ActionRole, Deceit, Event, NewsRole, Particulars, Telling, TellingId, Version, Versions};
use crate::state::feeling::About;
use crate::state::motive::{Motive, Provenance};
use crate::state::rare::Rare;
use crate::state::relations::{self, Description, Milestone, Pair};
use crate::state::shared::{SharedId, SharedThought};
use crate::state::tally::TallyCause;
use values::Vetter;

pub(crate) use reasons::ChoiceReader;

/// The most warnings about single entities that one load gives.
const WARNINGS: usize = 100;

pub(crate) struct Loaded {
    pub(crate) state: State,
    /// The content is not what it was saved under.
    pub(crate) patched: bool,
    pub(crate) warnings: Vec<String>,
}

struct Reader<'a> {
    book: &'a Rulebook,
    state: State,
    vetter: Vetter,
    patched: bool,
    /// What each of the save's texts is as the cause of a tally.
    texts: Vec<(TallyCause, Rate)>,
    shares: Vec<(Entity, SharedId)>,
    warnings: BTreeSet<String>,
}

pub(super) fn read(book: &Rulebook, sections: &Sections<'_>) -> Result<Loaded> {
    let mut names = Incoming::default();
    for name in sections.rows(section::NAMES) {
        names.add(book, &name?);
    }
    let records: Vec<world::Record> =
        sections.rows(section::ENTITIES).take(limits::ENTITIES + 1).collect::<Result<_>>()?;
    let mut reader = Reader {
        book,
        state: State::default(),
        vetter: Vetter::new(names, records.len()),
        patched: sections.single::<u64>(section::CONTENT)? != book.stamp,
        texts: Vec::new(),
        shares: Vec::new(),
        warnings: BTreeSet::new(),
    };
    reader.clock(&sections.single(section::CLOCK)?)?;
    reader.texts(&sections.rows(section::TEXTS).collect::<Result<Vec<_>>>()?);
    reader.cast(records)?;
    for event in sections.rows(section::EVENTS) {
        reader.event(event?);
    }
    for description in sections.rows(section::RELATIONS) {
        reader.description(description?);
    }
    reader.vetter.verdict()?;
    let mut entities = reader.state.cast().entities();
    for mind in sections.rows(section::MINDS) {
        reader.mind(entities.next().ok_or_else(|| corrupted("it has more minds than entities"))?, mind?)?;
    }
    for delayed in sections.rows(section::DELAYED) {
        reader.delayed(delayed?);
    }
    for posted in sections.rows(section::POSTED) {
        reader.posted(posted?);
    }
    reader.group_thoughts(sections)?;
    reader.state.drop_unheld_descriptions(book);
    let warnings = reader.vetter.names.losses.into_iter().chain(reader.warnings.into_iter().take(WARNINGS)).collect();
    Ok(Loaded { state: reader.state, patched: reader.patched, warnings })
}

impl Reader<'_> {
    fn clock(&mut self, saved: &world::Clock) -> Result<()> {
        let world::Clock {
            seed,
            now,
            target,
            spare_nanoseconds,
            tickets,
            next_sweep,
            next_merge,
            last_event,
            merging_from,
        } = *saved;
        let is_timely = 0 <= now.0 && now <= target && target.0 <= LONGEST && spare_nanoseconds < 1_000_000;
        if !is_timely || last_event >= About::EVENT_BIT || tickets > u64::MAX / 2 {
            return Err(corrupted("its clock or its counts are out of range"));
        }
        self.state = State::new(Clock { seed, now, target, spare_nanoseconds, tickets }, last_event);
        self.schedule(Task::Sweep, next_sweep);
        self.schedule(Task::Merge, next_merge);
        self.state.night_mut().next_group = Entity(merging_from);
        Ok(())
    }

    fn schedule(&mut self, task: Task, time: Option<Time>) {
        if let Some(time) = time
            && self.vetter.require(time >= self.state.now())
        {
            self.state.schedule(task, self.vetter.time(time));
        }
    }

    fn delayed(&mut self, (due, command): (Time, Deferred)) {
        let vetter = &self.vetter;
        let is_whole = command.slots.len() == command.bindings.len() && command.slots.len() <= limits::VARIABLES + 1;
        let has_owner = command.bindings.first().is_none_or(|me| vetter.entity(*me) == *me);
        for binding in &command.bindings {
            vetter.binding(*binding);
        }
        if vetter.require(is_whole && has_owner && vetter.time(due) >= self.state.now()) {
            self.state.delay(due, command);
        }
    }

    /// What is in it is checked when its turn comes, as any call of the game's is.
    fn posted(&mut self, (due, change): (Time, Posted)) {
        let earliest = self.state.delayed().posted().next_back().map_or(self.state.now(), |(due, _)| *due);
        if self.vetter.require(earliest <= due && due <= self.state.clock().target) {
            self.state.post(due, change);
        }
    }

    /// What a patch has renamed `saved` to, unless that name `is_taken` already. Without a patch, every name means what
    /// it meant when it was saved.
    fn renamed<'t, I: ContentId, T>(
        &self,
        table: &'t Table<I, T>,
        saved: &str,
        is_taken: impl Fn(&str) -> bool,
    ) -> Option<&'t str> {
        let name = table.name(table.get_saved(saved)?);
        (self.patched && table.get(saved).is_none() && !is_taken(name)).then_some(name)
    }

    fn texts(&mut self, saved: &[String]) {
        for text in saved {
            let text =
                self.renamed(&self.book.tallies, text, |name| saved.iter().any(|other| other == name)).unwrap_or(text);
            self.texts.push((TallyCause::nudges(self.state.intern(text)), self.book.tally_rate(text)));
        }
    }

    fn attributes(&self, mut attributes: Attributes) -> Attributes {
        self.vetter.require(attributes.iter().all(|(key, value)| value.vet(key).is_ok()));
        for key in attributes.keys().filter(|_| self.patched).cloned().collect::<Vec<_>>() {
            if let Some(name) = self.renamed(&self.book.attributes, &key, |name| attributes.contains_key(name))
                && let Some(value) = attributes.remove(&key)
            {
                attributes.insert(name.to_owned(), value);
            }
        }
        attributes
    }

    fn cast(&mut self, records: Vec<world::Record>) -> Result<()> {
        let renames = if self.patched { self.book.start.renamed.as_slice() } else { &[] };
        let ids: BTreeSet<String> =
            records.iter().filter(|_| !renames.is_empty()).map(|record| fold(&record.id).into_owned()).collect();
        for world::Record {
            id,
            sort,
            name,
            pronouns,
            class,
            handle,
            place,
            mask,
            worn_by,
            retired,
            retired_by,
            attributes,
        } in records
        {
            let is_free = |id: &str| !ids.contains(&*fold(id)) && self.state.cast().get(id).is_none();
            let renamed = renames.iter().find(|(former, new)| *former == fold(&id) && is_free(new));
            let id = renamed.map_or(id, |(_, new)| new.clone());
            self.vetter.require(vet_name("an id", &id).is_ok());
            let [place, mask, worn_by] = [place, mask, worn_by].map(|entity| self.vetter.any_entity(entity));
            let (class, attributes) = (class.and_then(|class| self.vetter.id(class)), self.attributes(attributes));
            let record = Record {
                id,
                sort,
                name,
                pronouns,
                class,
                handle,
                place,
                mask,
                worn_by,
                retired,
                retired_by,
                attributes,
            };
            self.state.add_entity(self.book, record).map_err(|error| corrupted(&error.to_string()))?;
        }
        Ok(())
    }

    fn event(&mut self, saved: world::Event) {
        let (vetter, events, id) = (&self.vetter, self.state.events(), EventId::from(saved.number));
        let is_next = (1..=events.last_number()).contains(&saved.number) && events.ids().next_back() < Some(id);
        let labels: BTreeSet<_> = saved
            .labels
            .iter()
            .map(|(label, _)| fold(label))
            .filter(|label| events.labelled(label).is_none())
            .collect();
        let has_version = |(_, version): &(String, Option<u16>)| {
            version.is_none_or(|version| usize::from(version) < saved.versions.len())
        };
        vetter.require(is_next && labels.len() == saved.labels.len() && saved.labels.iter().all(has_version));
        vetter.require((1..=limits::VERSIONS).contains(&saved.versions.len()));
        // Each link points to an earlier one, so every chain ends.
        vetter.require((0..).zip(&saved.tellings.0).all(|(position, telling)| telling.previous <= position));
        vetter.require(saved.witnesses.is_sorted());
        let Some(versions) = self.versions(&saved) else { return };
        let motives = saved.motive.iter().flat_map(|(_, beliefs)| beliefs);
        let causes = saved.news_roles.0.iter().map(|role| &role.news).chain(motives).map(|news| news.event());
        vetter.require(causes.chain([saved.because]).all(|cause| cause < saved.number));
        let news_role = |role: world::NewsRole| {
            let (kind, roles) = vetter.news(role.kind, &role.roles)?;
            Some(NewsRole { name: role.name, news: role.news, kind, roles })
        };
        let telling = |saved: world::Telling| Telling {
            teller: vetter.entity(saved.teller),
            wearer: vetter.any_entity(saved.wearer),
            previous: TellingId::numbered(saved.previous),
            lie: saved.lie,
            drift: saved.drift,
        };
        let deceit = |(liar, dupe, number)| Deceit {
            liar: vetter.entity(liar),
            dupe: vetter.entity(dupe),
            event: EventId::from(number),
        };
        let provenance = |how: world::Provenance| Provenance {
            source: how.source,
            tellers: how.tellers.into_iter().map(|teller| vetter.entity(teller)).collect(),
            liar: vetter.any_entity(how.liar),
        };
        let motive = saved.motive.map(|(chooser, beliefs)| Motive {
            chooser: vetter.entity(chooser),
            chief: (beliefs.len().min(Motive::KEPT) as u8).saturating_sub(saved.lesser),
            beliefs,
            sources: saved.sources.into_iter().map(provenance).collect(),
            goal: saved.goal.and_then(|goal| vetter.act(&goal)),
            reason: saved.reason.and_then(|reason| vetter.reason_for_choice(reason)).map(Box::new),
        });
        let more = Particulars {
            news_roles: saved.news_roles.into_iter().filter_map(news_role).collect(),
            action_roles: saved
                .action_roles
                .into_iter()
                .filter_map(|(name, act, is_targets)| Some(ActionRole { name, act: vetter.act(&act)?, is_targets }))
                .collect(),
            motive,
            labels: saved.labels,
            masks: saved.masks.into_iter().map(|(mask, wearer)| (vetter.entity(mask), vetter.entity(wearer))).collect(),
            deceits: saved.deceits.into_iter().map(deceit).collect(),
        };
        let event = Event {
            because: (saved.because != 0).then(|| EventId::from(saved.because)),
            is_chronicled: saved.is_chronicled,
            happened: vetter.time(saved.happened),
            reported: vetter.time(saved.reported),
            place: vetter.any_entity(saved.place),
            pinned: saved.pinned,
            real: saved.real,
            versions,
            tellings: saved.tellings.into_iter().map(telling).collect(),
            more: more.into(),
            witnesses: saved.witnesses.into_iter().map(|witness| vetter.entity(witness)).collect(),
        };
        self.state.events_mut().restore(id, event);
    }

    /// `None` if the event's own kind has gone. A drifted version whose kind has goes back to the first.
    fn versions(&self, saved: &world::Event) -> Option<Versions> {
        let read = |kind, scale, roles: &[Entity]| {
            let (kind, roles) = self.vetter.news(kind, roles)?;
            Some(Version { kind, scale: self.vetter.within(scale, 0.0, 100.0), roles })
        };
        let first = read(saved.kind, saved.scale, saved.versions.first()?)?;
        let mut drifted = saved.drifted.0.iter().peekable();
        let mut versions = Versions::from_buf([first.clone()]);
        for (number, roles) in saved.versions.iter().enumerate().skip(1) {
            let own = drifted.next_if(|(which, ..)| usize::from(*which) == number);
            let (kind, scale) = own.map_or((saved.kind, saved.scale), |(_, kind, scale)| (*kind, *scale));
            versions.push(read(kind, scale, roles).unwrap_or_else(|| first.clone()));
        }
        Some(versions)
    }

    fn description(&mut self, saved: world::Description) {
        let vetter = &self.vetter;
        let milestone = |world::Milestone { time, by, kind, turn }| {
            Some(Milestone { time: vetter.time(time), by: vetter.entity(by), kind: vetter.id(kind)?, turn })
        };
        let history: SmallVec<[Milestone; 1]> = saved.history.into_iter().filter_map(milestone).collect();
        // A patch may have moved its kind under another top-level one.
        let Some(kind) = history.last().map(|milestone| milestone.kind).or(vetter.id(saved.root)) else { return };
        let [one, other] = saved.sides.map(|side| vetter.entity(side));
        let more = relations::Particulars {
            origin: saved.origin,
            attributes: self.attributes(saved.attributes),
            private: saved.private.map(|attributes| self.attributes(attributes)),
            inherited: saved.inherited.map(|giver| vetter.any_entity(giver)),
        };
        let description = Description {
            since: vetter.time(saved.since),
            regularity: vetter.within(saved.regularity, 0.0, 1.0),
            history,
            more: Rare::unless(more == relations::Particulars::default(), more),
        };
        self.state.restore_description(Pair::new(one, other, self.book.relations[kind].root), description);
    }

    fn group_thoughts(&mut self, sections: &Sections<'_>) -> Result<()> {
        let vetter = &self.vetter;
        let thought = |saved: world::GroupThought| {
            let [group, subject, origin] =
                [saved.group, saved.subject, saved.origin].map(|entity| vetter.entity(entity));
            vetter.require(
                saved.feelings.0.iter().all(|row| row.about == subject.0)
                    && saved.history.0.iter().all(|row| row.about == subject.0),
            );
            let feelings = saved.feelings.0.iter().filter_map(|feeling| vetter.feeling(feeling)).collect();
            let history = saved.history.0.iter().filter_map(|span| vetter.span(span)).collect();
            SharedThought { group, subject, origin, began: vetter.time(saved.began), feelings, history, members: 0 }
        };
        let slots = sections
            .rows::<Option<_>>(section::GROUP_THOUGHTS)
            .map(|slot| Ok(slot?.map(thought)))
            .collect::<Result<_>>()?;
        vetter.require(self.state.restore_shared(slots, &self.shares));
        for pair in sections.rows(section::STOPPED_TRENDS) {
            let (group, subject) = pair?;
            self.state.stop_merging(vetter.entity(group), vetter.entity(subject));
        }
        vetter.verdict()?;
        // A patch can take away the kind of relation that made someone a member.
        for &(member, id) in &self.shares {
            let Some(group) = self.state.shared().get(id).map(|thought| thought.group) else { continue };
            if self.state.relations().joined(member).iter().all(|joined| joined.group != group) {
                self.state.leave_thoughts(self.book, member, |thought| thought.group == group);
            }
        }
        Ok(())
    }
}

//! Checks every invariant of the stores, from their rows up. It is slow, and meant for tests.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::State;
use super::agenda::Task;
use super::cast::Marks;
use super::dealings::Dealing;
use super::feeling::About;
use super::relations::{Joined, Pair};
use super::shared::SharedId;
use super::tally::Tallied;
use super::thought::Thought;
use crate::content::rulebook::Rulebook;
use crate::ground::ids::Entity;
use crate::ground::numbers::EventId;
use crate::ground::standing::Stage;
use crate::ground::time::Time;

type Finding = Result<(), String>;

fn require(holds: bool, invariant: &str) -> Finding {
    if holds { Ok(()) } else { Err(format!("it does not hold that {invariant}")) }
}

impl State {
    /// Names the first invariant that is broken.
    pub(crate) fn audit(&self, book: &Rulebook) -> Finding {
        require(self.minds.len() == self.cast.len(), "each entity has a mind")?;
        require(self.cast.are_indexes_in_step(book), "the cast's indexes follow its records")?;
        require(self.clock.now <= self.clock.target, "the clock is not ahead of the game")?;
        for entity in self.cast.entities() {
            let found = self
                .audit_order(entity)
                .and_then(|()| self.audit_thoughts(book, entity))
                .and_then(|()| self.audit_relations(book, entity))
                .and_then(|()| self.audit_dealings(entity))
                .and_then(|()| self.audit_plans(entity));
            found.map_err(|finding| format!("in `{}`, {finding}", self.cast.record(entity).id))?;
        }
        self.audit_events()?;
        self.audit_descriptions(book)?;
        self.audit_shared()?;
        self.audit_agenda()
    }

    fn audit_order(&self, entity: Entity) -> Finding {
        let mind = self.mind(entity);
        require(mind.perceptions.is_sorted_by_key(|held| held.target), "perceptions are in order")?;
        require(mind.tallies.iter().is_sorted_by_key(|tally| tally.target), "tallies are in order")?;
        require(self.known(entity).all().is_sorted_by_key(|thought| thought.event), "thoughts are in order")?;
        require(mind.feelings.is_sorted_by_key(|feeling| feeling.about), "feelings are in order")?;
        require(mind.history.spans().is_sorted_by_key(|span| (span.key(), span.from)), "the history is in order")?;
        require(
            mind.shares.is_sorted_by(|one, other| one.subject < other.subject),
            "shares are in order, one to a subject",
        )
    }

    fn audit_thoughts(&self, book: &Rulebook, entity: Entity) -> Finding {
        let mind = self.mind(entity);
        let thoughts: Vec<Thought> = self.known(entity).all().collect();
        for thought in &thoughts {
            let Some(event) =
                self.events.get(thought.event).filter(|event| usize::from(thought.version) < event.versions.len())
            else {
                return require(false, "each thought's version is stored");
            };
            let copy = |held: &Thought| (held.happened, held.actor, held.target, held.scale, held.kind);
            let original = Thought::of(book, thought.event, event, thought.version, thought.learned);
            require(copy(thought) == copy(&original), "each thought's copy of its event is true")?;
            require(
                thought.telling.is_none_or(|last| last.index() < event.tellings.len()),
                "each thought's telling is stored",
            )?;
            require(
                self.known(entity).versions(thought.event).filter(|held| held.version == thought.version).count() == 1,
                "no version is held twice",
            )?;
            require(!thought.is_believed() || thought.is_credible(), "nothing is believed that is known to be false")?;
        }
        for versions in thoughts.chunk_by(|one, other| one.event == other.event) {
            require(versions.iter().filter(|held| held.is_believed()).count() <= 1, "at most one version is believed")?;
        }
        require(mind.thoughts.are_indexes_in_step(self.events.gists()), "the thoughts' tags follow them")?;
        require(
            mind.feelings.iter().all(|feeling| feeling.has_ended() || !feeling.is_displaced()),
            "displaced feelings have ended",
        )?;
        let felt =
            mind.feelings.iter().map(|feeling| feeling.about).chain(mind.history.spans().iter().map(|span| span.about));
        let (journal, consequences) = (mind.journal(), mind.rule_memory().consequences());
        require(
            consequences.iter().all(|done| mind.answers_for(done.cause.event)),
            "what can be undone has its cause",
        )?;
        require(journal.all_exchanges().is_sorted_by_key(|exchange| exchange.event), "exchanges are in order")?;
        let noted = journal
            .all_exchanges()
            .iter()
            .map(|exchange| exchange.event)
            .chain(journal.revisions().iter().map(|past| past.event));
        let confided = mind.secrets().confidences().iter().map(|(event, _)| *event);
        let mut traces = felt.filter_map(About::as_event).chain(noted).chain(confided);
        require(traces.all(|event| mind.has_heard_of(event)), "nothing hangs on a forgotten event")
    }

    fn audit_relations(&self, book: &Rulebook, entity: Entity) -> Finding {
        let mind = self.mind(entity);
        for held in &mind.perceptions {
            let root = book.relations[held.kind].root;
            let Some(description) = self.relations.description(entity, held.target, root) else {
                return require(false, "each perception has a description");
            };
            require(
                mind.perception(book, held.target, root) == Some(*held),
                "there is one perception for each target and top-level kind",
            )?;
            require(
                self.derived(book, entity, *held, description.regularity) == *held,
                "perceptions follow the content",
            )?;
            require(self.relations.holders(held.target).binary_search(&entity).is_ok(), "each holder is listed")?;
            let is_marked = self.cast.marks(entity).contains(Marks::JOINED)
                && self.cast.marks(held.target).contains(Marks::HAS_MEMBERS);
            require(is_marked || !held.is_membership(), "members and their groups are marked")?;
        }
        let holders = self.relations.holders(entity);
        require(holders.is_sorted_by(|one, other| one < other), "holders are in order")?;
        require(
            holders.iter().all(|holder| !self.mind(*holder).perceptions_of(entity).is_empty()),
            "only holders are listed",
        )?;
        require(self.is_hub_in_step(entity), "the relations of a hub are listed by kind")?;
        let memberships = mind.perceptions.iter().filter_map(Joined::of);
        require(
            memberships.eq(self.relations.joined(entity).iter().copied()),
            "the list of groups follows the perceptions",
        )?;
        for tally in mind.tallies.iter() {
            let rate = match tally.cause.unpacked() {
                Tallied::Nudges(text) => self.texts.holds(text).then(|| book.tally_rate(self.texts.get(text))),
                Tallied::Deeds(kind) => Some(book.events[kind].rate),
            };
            require(rate == Some(tally.rate), "each tally's cause is stored, and it fades as content says")?;
        }
        Ok(())
    }

    fn audit_dealings(&self, entity: Entity) -> Finding {
        let rows = self.mind(entity).dealings();
        require(rows.is_sorted_by(|one, other| one.event < other.event), "dealings are in order")?;
        for row in rows {
            require((row.giver == entity) != (row.taker == entity), "it is one party to each of its dealings")?;
            require(self.cast.is_active(entity) || !row.status.is_pending(), "the retired have no open dealings")?;
            let waits_for = row.after.and_then(|first| self.mind(entity).dealing(first));
            let will_end = row.due.is_some() || waits_for.is_some_and(|first| first.status.is_pending());
            require(will_end || !row.status.is_pending(), "each open dealing will end")?;
        }
        let first = rows.iter().filter_map(Dealing::deadline).min();
        require(first == self.due(Task::Deadline(entity)), "the first deadline is due")
    }

    fn audit_plans(&self, entity: Entity) -> Finding {
        let mind = self.mind(entity);

        require(mind.plans().iter().rev().skip(1).all(|plan| plan.stage != Stage::Running), "only the last plan runs")?;
        for plan in mind.plans() {
            require(plan.current.index() < plan.nodes().len(), "the current node exists")?;
            require(plan.ticket.is_none() || plan.stage == Stage::Running, "only a running plan has a ticket")?;
            require(plan.ticket.is_none_or(|ticket| ticket.0 <= self.clock.tickets), "each ticket was issued")?;
            let awaited = plan.awaited().and_then(|request| mind.dealing(request));
            let has_hope = awaited.is_some_and(|row| row.status.is_pending());
            require(has_hope || plan.stage != Stage::Awaiting, "a plan waits only for an open dealing")?;
        }
        Ok(())
    }

    fn audit_events(&self) -> Finding {
        let mut holders: BTreeMap<EventId, usize> = BTreeMap::new();
        for thought in self.cast.entities().flat_map(|holder| self.known(holder).all()) {
            *holders.entry(thought.event).or_default() += 1;
        }
        for (id, event) in self.events.iter() {
            require(
                self.events.holders(id) == holders.get(&id).copied().unwrap_or(0),
                "each event counts its holders",
            )?;
            let motives = event.more.motive.iter().flat_map(|motive| &motive.beliefs).map(|news| news.event);
            require(event.named().chain(motives).all(|cause| cause < id), "causes come before what they cause")?;
            let mut links = event.tellings.iter().enumerate();
            require(
                links.all(|(position, link)| link.previous.is_none_or(|previous| previous.index() < position)),
                "chains of tellings end",
            )?;
        }
        require(self.events.are_indexes_in_step(), "the events' indexes follow them")
    }

    fn audit_descriptions(&self, book: &Rulebook) -> Finding {
        let holds = |holder: Entity, target: Entity, root| self.mind(holder).perception(book, target, root).is_some();
        let is_held =
            |pair: &Pair| holds(pair.lower, pair.higher, pair.root) || holds(pair.higher, pair.lower, pair.root);
        require(self.relations.descriptions().keys().all(is_held), "each description has a perception")
    }

    fn audit_shared(&self) -> Finding {
        let mut members: BTreeMap<SharedId, u32> = BTreeMap::new();
        for (member, mind) in self.cast.entities().zip(&self.minds) {
            for share in &mind.shares {
                let thought = self.shared.get(share.thought).filter(|thought| thought.subject == share.subject);
                let is_member =
                    |group: Entity| self.relations.joined(member).iter().any(|joined| joined.group == group);
                require(
                    thought.is_some_and(|thought| is_member(thought.group)),
                    "each share is in a thought of the mind's own group",
                )?;
                *members.entry(share.thought).or_default() += 1;
            }
        }
        require(
            self.shared.iter().map(|(id, thought)| (id, thought.members)).eq(members),
            "each group thought counts its members",
        )?;
        require(self.shared.are_indexes_in_step(), "group thoughts and empty slots are listed")
    }

    fn audit_agenda(&self) -> Finding {
        require(
            self.delayed.iter().next().map(|(due, _)| due) == self.due(Task::Delayed),
            "the first delayed command is due",
        )?;
        require(
            self.delayed.posted().next().map(|(due, _)| *due) == self.due(Task::Posted),
            "the first posted change is due",
        )?;
        let queued: BTreeSet<(Time, Task)> = self.agenda.queue.iter().map(|Reverse(entry)| *entry).collect();
        let tasks = self
            .cast
            .entities()
            .flat_map(|entity| {
                [
                    Task::Chat(entity),
                    Task::Check(entity),
                    Task::Deadline(entity),
                    Task::Finish(entity),
                    Task::Think(entity),
                ]
            })
            .chain([Task::Sweep, Task::Merge, Task::Delayed, Task::Posted]);
        let mut due = tasks.filter_map(|task| Some((self.due(task)?, task)));
        require(
            due.all(|entry| entry.0 >= self.clock.now && queued.contains(&entry)),
            "each task that is due is queued, and none is overdue",
        )
    }
}

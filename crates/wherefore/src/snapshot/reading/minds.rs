//! Saved rows into one mind.

use std::mem::take;

use super::{Reader, Vetter};
use crate::ground::error::Result;
use crate::ground::fading::Rate;
use crate::ground::ids::{Entity, Ticket};
use crate::ground::numbers::EventId;
use crate::ground::standing::{DealingStatus, Stage};
use crate::ground::time::{LONGEST, Time};
use crate::snapshot::flags;
use crate::snapshot::format2::mind as saved;
use crate::snapshot::rows::Rows;
use crate::state::agenda::Task;
use crate::state::dealings::Dealing;
use crate::state::events::TellingId;
use crate::state::feeling::{About, Feeling};
use crate::state::history::Span;
use crate::state::journal::{Exchange, Revision};
use crate::state::mind::Mind;
use crate::state::offers::{Said, TakenQuest};
use crate::state::perception::Perception;
use crate::state::plan::Plan;
use crate::state::rule_memory::{Consequence, Latch, Undo};
use crate::state::shared::SharedId;
use crate::state::tally::{Tally, TallyCause};
use crate::state::thought::{Thought, ThoughtFlags};

pub(super) fn event(number: u32) -> Option<EventId> {
    (number != 0).then(|| EventId::from(number))
}

impl Reader<'_> {
    pub(super) fn mind(&mut self, me: Entity, mut saved: saved::Mind) -> Result<()> {
        self.perceptions(me, take(&mut saved.perceptions))?;
        self.thoughts(me, take(&mut saved.thoughts));
        self.journal(me, &mut saved);
        self.plans(me, take(&mut saved.plans));
        self.dealings(me, take(&mut saved.dealings));
        self.schedule(Task::Chat(me), saved.next_chat);
        self.schedule(Task::Check(me), saved.next_check);
        self.schedule(Task::Think(me), saved.next_think);
        self.schedule(Task::Finish(me), saved.next_finish);
        self.shares.extend(saved.shares.iter().map(|slot| (me, SharedId(*slot))));
        let tallies = take(&mut saved.tallies).into_iter().filter_map(|tally| self.tally(&tally)).collect();

        self.vetter.verdict()?;
        self.state.restore_tallies(me, tallies);
        let (vetter, mind) = (&self.vetter, self.state.mind_mut(me));
        let feelings = saved.feelings.0.iter().filter_map(|feeling| vetter.feeling(feeling)).collect();
        mind.restore_feelings(feelings, saved.history.0.iter().filter_map(|span| vetter.span(span)).collect());
        if let Some(choice) = saved.choice.0.pop().and_then(|choice| vetter.choice(choice)) {
            mind.set_choice((&choice).into());
        }
        vetter.rule_memory(mind, &mut saved);
        vetter.life(mind, &saved);
        for (number, unless) in saved.confidences {
            mind.set_confidence(EventId::from(number), Some(&unless));
        }
        for (mask, wearer) in saved.unmasked {
            mind.note_unmasking(vetter.entity(mask), vetter.entity(wearer));
        }
        vetter.offers(mind, saved.said, saved.quests);
        vetter.verdict()
    }

    fn perceptions(&mut self, me: Entity, saved: Rows<saved::Perception>) -> Result<()> {
        let kinds = &self.book.relations;
        for held in saved.into_iter().filter_map(|saved| self.vetter.perception(&saved)) {
            self.vetter.verdict()?;
            let root = kinds[held.kind].root;
            if self.state.mind(me).perception(self.book, held.target, root).is_none() {
                self.state.set_perception(self.book, me, held);
            } else {
                let (id, kind, root) = (&self.state.cast().record(me).id, kinds.name(held.kind), kinds.name(root));
                self.warnings.insert(format!(
                    "`{id}` lost a `{kind}` relation, since a pair can now have only one under `{root}`"
                ));
            }
        }
        Ok(())
    }

    fn tally(&self, saved: &saved::Tally) -> Option<Tally> {
        let vetter = &self.vetter;
        let (cause, rate) = match saved.cause {
            saved::Tallied::Nudges(text) => {
                vetter.require((text as usize) < self.texts.len());
                *self.texts.get(text as usize)?
            }
            saved::Tallied::Deeds(kind) => {
                vetter.id(kind).map(|kind| (TallyCause::deeds(kind), self.book.events[kind].rate))?
            }
        };
        Some(Tally {
            since: vetter.time(saved.since),
            target: vetter.entity(saved.target),
            cause,
            amount: vetter.within(saved.amount, -1.0, 1.0),
            rate,
        })
    }

    /// A thought is dropped if its event is: because a patch took its kind, or because the first release lost it.
    fn thoughts(&mut self, me: Entity, rows: Rows<saved::Thought>) {
        let vetter = &self.vetter;
        vetter.require(rows.0.is_sorted_by_key(|saved| saved.event));
        for saved in rows {
            let id = EventId::from(saved.event);
            let Some(event) = self.state.events().get(id) else { continue };
            if !vetter.require(
                usize::from(saved.version) < event.versions.len() && saved.telling as usize <= event.tellings.len(),
            ) {
                return;
            }
            let fresh = Thought::of(self.book, id, event, saved.version, vetter.time(saved.learned));
            let mut thought = Thought {
                turn: saved.turn,
                care: vetter.within(saved.care, -1.0, 1.0),
                forgiven: vetter.within(saved.forgiven, 0.0, 1.0),
                telling: TellingId::numbered(saved.telling),
                certainty: vetter.within(saved.certainty, 0.0, 1.0),
                source: saved.source,
                flags: vetter.flags(saved.flags, flags::OF_THOUGHT) | (fresh.flags & ThoughtFlags::NAMES_NEWS),
                ..fresh
            };
            let known = self.state.known(me);
            if !thought.is_credible() || known.belief(id).is_some() {
                thought.flags.remove(ThoughtFlags::BELIEVED);
            }
            if known.held(&thought).is_none() {
                self.state.add_thought(self.book, me, &thought);
            }
        }
    }

    fn journal(&mut self, me: Entity, saved: &mut saved::Mind) {
        let (vetter, events) = (&self.vetter, self.state.events());
        let exchange = |saved::Exchange { event, other, version, is_denial }| Exchange {
            event: EventId::from(event),
            other: vetter.entity(other),
            version,
            is_denial,
        };
        let revision = |past: saved::Revision| {
            let event = EventId::from(past.event);
            vetter.require(events.get(event).is_none_or(|stored| usize::from(past.version) < stored.versions.len()));
            Revision {
                event,
                version: past.version,
                source: past.source,
                teller: vetter.any_entity(past.teller),
                certainty: vetter.within(past.certainty, 0.0, 1.0),
                was_disbelieved: past.was_disbelieved,
                turn: past.turn,
                from: vetter.time(past.from),
                until: vetter.time(past.until),
            }
        };
        let exchanges = take(&mut saved.exchanges).into_iter().map(exchange).collect();
        let revisions = take(&mut saved.revisions).into_iter().map(revision).collect();
        let deaths = saved.deaths.0.iter().map(|(gone, event)| (vetter.entity(*gone), EventId::from(*event))).collect();
        self.state.mind_mut(me).restore_journal(saved.turns, exchanges, revisions, deaths);
    }

    /// A dealing whose action has gone is dropped, and what was offered for it is released.
    fn dealings(&mut self, me: Entity, rows: Rows<saved::Dealing>) {
        for saved in rows {
            let Some(mut row) = self.vetter.dealing(saved) else { continue };
            let awaited = row.after.and_then(|after| self.state.mind(me).dealing(after));
            let is_stranded = row.due.is_none() && !awaited.is_some_and(|awaited| awaited.status.is_pending());
            if row.status.is_pending() && (is_stranded || !self.state.cast().is_active(me)) {
                row.status = DealingStatus::Released;
            }
            let is_timely = !row.status.is_pending() || row.due.is_none_or(|due| due >= self.state.now());
            let is_known = row.event.number() <= self.state.events().last_number();
            if self.vetter.require((row.giver == me) != (row.taker == me) && is_timely && is_known) {
                self.state.restore_dealing(me, row);
            }
        }
    }

    fn plans(&mut self, me: Entity, saved: Rows<saved::Plan>) {
        let read: Vec<Plan> = saved.into_iter().filter_map(|plan| self.vetter.plan(plan)).collect();
        let issued = Some(Ticket(self.state.clock().tickets));
        self.vetter.require(
            read.iter().filter(|plan| plan.stage == Stage::Running).count() <= 1
                && read.iter().all(|plan| plan.ticket <= issued),
        );
        if !read.is_empty() {
            self.state.edit_plans(me, |_, plans| *plans = read);
        }
    }
}

impl Vetter {
    fn dealing(&self, saved: saved::Dealing) -> Option<Dealing> {
        let saved::Dealing { status, within, is_planned, is_forced, is_unable, .. } = saved;
        self.require((1..=LONGEST).contains(&within) && saved.event != 0);
        Some(Dealing {
            event: event(saved.event)?,
            answer: event(saved.answer),
            giver: self.entity(saved.giver),
            taker: self.entity(saved.taker),
            act: self.act(&saved.act)?,
            status,
            since: self.time(saved.since),
            due: saved.due.map(|due| self.time(due)),
            within,
            offer: saved.offer.and_then(|offer| self.act(&offer)),
            threat: saved.threat.and_then(|(news, threatening)| Some((news, event(threatening)?))),
            after: event(saved.after),
            plot: saved.plot.and_then(|plot| self.act(&plot)),
            is_planned,
            is_forced,
            is_unable,
            reasons: self.weighted(saved.reasons),
            words: saved.words,
        })
    }

    fn about(&self, about: u32) -> About {
        match about.checked_sub(1 << 31) {
            Some(number) => About::event(EventId::from(number)),
            None => About::entity(self.entity(Entity(about))),
        }
    }

    fn perception(&self, saved: &saved::Perception) -> Option<Perception> {
        Some(Perception {
            since: self.time(saved.since),
            target: self.entity(saved.target),
            cause: event(saved.cause),
            strength: self.within(saved.strength, 0.0, 1.0),
            polarity: self.within(saved.polarity, -1.0, 1.0),
            rate: Rate::NEVER,
            kind: self.id(saved.kind)?,
            flags: self.flags(saved.flags, flags::OF_PERCEPTION),
        })
    }

    pub(super) fn feeling(&self, saved: &saved::Feeling) -> Option<Feeling> {
        let feeling = Feeling {
            since: self.time(saved.since),
            about: self.about(saved.about),
            cause: event(saved.cause),
            ended_by: event(saved.ended_by),
            strength: self.within(saved.strength, 0.0, 1.0),
            emotion: self.id(saved.emotion)?,
            flags: self.flags(saved.flags, flags::OF_FEELING),
        };
        self.require(feeling.has_ended() || !feeling.is_displaced());
        Some(feeling)
    }

    pub(super) fn span(&self, saved: &saved::Span) -> Option<Span> {
        Some(Span {
            from: self.time(saved.from),
            seconds: saved.seconds,
            about: self.about(saved.about),
            sum: self.within(saved.sum, 0.0, f32::MAX),
            peak: self.within(saved.peak, 0.0, 1.0),
            count: saved.count,
            emotion: self.id(saved.emotion)?,
        })
    }

    fn life(&self, mind: &mut Mind, saved: &saved::Mind) {
        for (drive, time) in
            saved.drives.0.iter().filter_map(|(drive, time)| Some((self.id(*drive)?, self.time(*time))))
        {
            mind.life_mut().set_drive(drive, time);
        }
        for (aim, time) in saved.aims.0.iter().filter_map(|(aim, time)| Some((self.id(*aim)?, self.time(*time)))) {
            mind.life_mut().set_taken(aim, time);
        }
    }

    fn rule_memory(&self, mind: &mut Mind, saved: &mut saved::Mind) {
        if saved.last_stirred != Time(0) {
            mind.rule_memory_mut().stir(self.time(saved.last_stirred));
        }
        for latch in &saved.latches.0 {
            if let Some((rule, row)) = self.with_bindings(latch.rule, &latch.row) {
                mind.rule_memory_mut().add_latch(Latch {
                    rule,
                    row,
                    cause: latch.cause,
                    is_of_group: latch.is_of_group,
                });
            }
        }
        for (rule, time) in &saved.fired.0 {
            if let Some(rule) = self.id(*rule) {
                mind.rule_memory_mut().note_firing(rule, self.time(*time));
            }
        }
        for saved::Consequence { cause, holder, undo } in take(&mut saved.consequences) {
            if let Some(undo) = self.undo(undo) {
                mind.add_consequence(Consequence { cause, holder: self.entity(holder), undo });
            }
        }
    }

    fn undo(&self, undo: saved::Undo) -> Option<Undo> {
        let side =
            |rows: Rows<saved::Perception>| rows.0.first().map_or(Some(None), |saved| self.perception(saved).map(Some));
        Some(match undo {
            saved::Undo::Perception { before, after } => {
                Undo::Perception { before: side(before)?, after: side(after)? }
            }
            saved::Undo::Nudge { target, text, amount, time } => Undo::Nudge {
                target: self.entity(target),
                text,
                amount: self.within(amount, -2.0, 2.0),
                time: self.time(time),
            },
            saved::Undo::Set { key, before, after } => {
                self.require(before.iter().all(|value| value.vet(&key).is_ok()));
                Undo::Set { key, before, after }
            }
            saved::Undo::Increase { key, amount } => {
                self.require(amount.is_finite());
                Undo::Increase { key, amount }
            }
        })
    }

    fn offers(&self, mind: &mut Mind, said: Rows<saved::Said>, quests: Rows<saved::Quest>) {
        for saved::Said { reaction, time, count } in said {
            if let Some(reaction) = self.id(reaction) {
                mind.offers_mut().set_said(Said { reaction, time: self.time(time), count });
            }
        }
        for saved::Quest { quest, bindings, closed } in quests {
            let bindings = bindings.into_iter().map(|(name, entity)| (name, self.binding(entity))).collect();
            if let Some(quest) = self.id(quest) {
                mind.offers_mut().set_quest(TakenQuest { quest, bindings, closed: closed.map(|time| self.time(time)) });
            }
        }
    }
}

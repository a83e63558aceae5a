//! One mind into its rows.

use super::reasons;
use crate::ground::definitions::Subject;
use crate::ground::ids::{Entity, Ticket};
use crate::ground::numbers::EventId;
use crate::snapshot::flags::{self, pack};
use crate::snapshot::format2::mind as saved;
use crate::snapshot::legend::{Numbering, Outgoing};
use crate::state::State;
use crate::state::agenda::Task;
use crate::state::dealings::Dealing;
use crate::state::events::TellingId;
use crate::state::feeling::{About, Feeling};
use crate::state::history::Span;
use crate::state::journal::{Exchange, Revision};
use crate::state::offers::{Said, TakenQuest};
use crate::state::perception::Perception;
use crate::state::plan::{Node, Plan};
use crate::state::rule_memory::{Consequence, Latch, Undo};
use crate::state::tally::{Tallied, Tally};
use crate::state::thought::Thought;

pub(super) fn mind(names: &mut Outgoing, state: &State, entity: Entity) -> saved::Mind {
    let mind = state.mind(entity);
    let (memory, secrets, offers) = (mind.rule_memory(), mind.secrets(), mind.offers());
    saved::Mind {
        perceptions: mind.perceptions().iter().map(|held| perception(names, held)).collect(),
        tallies: mind.tallies().iter().map(|held| tally(names, &held)).collect(),
        thoughts: state.known_in(mind).all().map(|held| thought(&held)).collect(),
        feelings: mind.feelings().iter().map(|held| feeling(names, held)).collect(),
        history: mind.history().spans().iter().map(|held| span(names, held)).collect(),
        shares: mind.shares().iter().map(|share| share.thought.0).collect(),
        next_chat: state.due(Task::Chat(entity)),
        choice: mind.choice().into_iter().map(|choice| reasons::choice(names, &choice)).collect(),
        plans: mind.plans().iter().map(|held| plan(names, held)).collect(),
        next_check: state.due(Task::Check(entity)),
        last_stirred: memory.last_stirred(),
        latches: memory
            .latches()
            .iter()
            .cloned()
            .map(|Latch { rule, row, cause, is_of_group }| saved::Latch {
                rule: names.number(rule),
                row,
                cause,
                is_of_group,
            })
            .collect(),
        fired: memory.fired().iter().map(|(rule, time)| (names.number(*rule), *time)).collect(),
        consequences: memory.consequences().iter().map(|done| consequence(names, done)).collect(),
        confidences: secrets.confidences().iter().map(|(event, unless)| (event.number(), unless.clone())).collect(),
        unmasked: secrets.unmasked().iter().copied().collect(),
        said: offers
            .all_said()
            .iter()
            .map(|&Said { reaction, time, count }| saved::Said { reaction: names.number(reaction), time, count })
            .collect(),
        quests: offers.quests().iter().map(|taken| quest(names, taken)).collect(),
        turns: mind.turns(),
        exchanges: mind.journal().all_exchanges().iter().map(exchange).collect(),
        revisions: mind.journal().revisions().iter().map(revision).collect(),
        deaths: mind.journal().deaths().iter().map(|(gone, event)| (*gone, event.number())).collect(),
        dealings: mind.dealings().iter().map(|row| dealing(names, row)).collect(),
        drives: mind.life().drives().iter().map(|(drive, time)| (names.number(*drive), *time)).collect(),
        aims: mind.life().all_taken().iter().map(|(aim, time)| (names.number(*aim), *time)).collect(),
        next_think: state.due(Task::Think(entity)),
        next_finish: state.due(Task::Finish(entity)),
    }
}

fn dealing(names: &mut Outgoing, row: &Dealing) -> saved::Dealing {
    let Dealing { giver, taker, status, since, due, within, is_planned, is_forced, is_unable, .. } = *row;
    saved::Dealing {
        event: row.event.number(),
        answer: event(row.answer),
        giver,
        taker,
        act: reasons::act(names, &row.act),
        status,
        since,
        due,
        within,
        offer: row.offer.as_ref().map(|offer| reasons::act(names, offer)),
        threat: row.threat.map(|(news, threatening)| (news, threatening.number())),
        after: event(row.after),
        plot: row.plot.as_ref().map(|plot| reasons::act(names, plot)),
        is_planned,
        is_forced,
        is_unable,
        reasons: reasons::weighted(names, &row.reasons),
        words: row.words.clone(),
    }
}

fn exchange(&Exchange { event, other, version, is_denial }: &Exchange) -> saved::Exchange {
    saved::Exchange { event: event.number(), other, version, is_denial }
}

fn revision(past: &Revision) -> saved::Revision {
    let Revision { event, version, source, teller, certainty, was_disbelieved, turn, from, until } = *past;
    saved::Revision { event: event.number(), version, source, teller, certainty, was_disbelieved, turn, from, until }
}

fn event(event: Option<EventId>) -> u32 {
    event.map_or(0, EventId::number)
}

fn about(about: About) -> u32 {
    match about.subject() {
        Subject::Entity(entity) => entity.0,
        Subject::News(news) => news.event() | 1 << 31,
    }
}

fn perception(names: &mut Outgoing, held: &Perception) -> saved::Perception {
    let Perception { since, target, cause, strength, polarity, rate: _, kind, flags } = *held;
    saved::Perception {
        target,
        kind: names.number(kind),
        since,
        strength,
        polarity,
        flags: pack(flags, flags::OF_PERCEPTION),
        cause: event(cause),
    }
}

fn tally(names: &mut Outgoing, held: &Tally) -> saved::Tally {
    let Tally { since, target, cause, amount, rate: _ } = *held;
    let cause = match cause.unpacked() {
        Tallied::Nudges(text) => saved::Tallied::Nudges(names.text(text)),
        Tallied::Deeds(kind) => saved::Tallied::Deeds(names.number(kind)),
    };
    saved::Tally { target, since, amount, cause }
}

fn thought(held: &Thought) -> saved::Thought {
    let Thought { learned, event, telling, certainty, care, forgiven, turn, version, source, flags, .. } = *held;
    saved::Thought {
        event: event.number(),
        learned,
        certainty,
        flags: pack(flags, flags::OF_THOUGHT),
        source,
        telling: telling.map_or(0, TellingId::number),
        version,
        turn,
        care,
        forgiven,
    }
}

pub(super) fn feeling(names: &mut Outgoing, held: &Feeling) -> saved::Feeling {
    saved::Feeling {
        about: about(held.about),
        emotion: names.number(held.emotion),
        since: held.since,
        strength: held.strength,
        flags: pack(held.flags, flags::OF_FEELING),
        cause: event(held.cause),
        ended_by: event(held.ended_by),
    }
}

pub(super) fn span(names: &mut Outgoing, held: &Span) -> saved::Span {
    let Span { from, seconds, sum, peak, count, emotion, .. } = *held;
    saved::Span { from, seconds, about: about(held.about), sum, peak, count, emotion: names.number(emotion) }
}

fn plan(names: &mut Outgoing, plan: &Plan) -> saved::Plan {
    let node = |node: &Node| saved::Node {
        action: names.number(node.action),
        roles: node.roles.clone(),
        link: node.link,
        status: node.status,
        parent: node.parent().0,
        order: node.order,
        needless: node.needless,
        prompted_by: node.prompted_by,
        obstacle: node.obstacle.as_deref().map(|setback| reasons::setback(names, setback)),
        score: node.score,
        weighed: node.weighed,
        reasons: reasons::weighted(names, &node.reasons),
        setbacks: node.setbacks.iter().map(|setback| reasons::setback(names, setback)).collect(),
        errand: node.errand.as_deref().map(|errand| saved::Errand {
            doer: errand.doer,
            offer: errand.offer.as_ref().map(|offer| reasons::act(names, offer)),
            threat: errand.threat,
            request: event(errand.request),
        }),
        rounds: node.rounds,
    };
    let Plan { terms, stage, current, ticket, attempts, stopped, revivable, .. } = *plan;
    saved::Plan {
        nodes: plan.nodes().iter().map(node).collect(),
        terms,
        stage,
        current: current.0,
        ticket: ticket.map_or(0, Ticket::to_bits),
        attempts,
        stopped,
        revivable,
        promise: event(plan.promise),
        is_own: plan.is_own,
        it: plan.it,
    }
}

fn consequence(names: &mut Outgoing, done: &Consequence) -> saved::Consequence {
    let undo = match done.undo.clone() {
        Undo::Perception { before, after } => {
            let [before, after] = [before, after].map(|held| held.iter().map(|held| perception(names, held)).collect());
            saved::Undo::Perception { before, after }
        }
        Undo::Nudge { target, text, amount, time } => saved::Undo::Nudge { target, text, amount, time },
        Undo::Set { key, before, after } => saved::Undo::Set { key, before, after },
        Undo::Increase { key, amount } => saved::Undo::Increase { key, amount },
    };
    saved::Consequence { cause: done.cause, holder: done.holder, undo }
}

fn quest(names: &mut Outgoing, taken: &TakenQuest) -> saved::Quest {
    saved::Quest { quest: names.number(taken.quest), bindings: taken.bindings.clone(), closed: taken.closed }
}

//! How one mind takes in a version of an event, settles which version it believes, and takes a belief back.

use super::forgetting;
use super::masks::see_through;
use crate::changes::feelings::stirring::{self, Arrival, stir};
use crate::changes::outbox::{Change, Interest, Job};
use crate::changes::relations::undoing;
use crate::changes::update::Update;
use crate::changes::{cast, group_rules, life};
use crate::content::condition::Kind;
use crate::content::rulebook::EventKind;
use crate::ground::chance::{Purpose, Roll};
use crate::ground::definitions::Roles;
use crate::ground::ids::Entity;
use crate::ground::limits;
use crate::ground::numbers::EventId;
use crate::ground::standing::Source;
use crate::reads::care::care_to_keep;
use crate::reads::view::View;
use crate::state::agenda::Task;
use crate::state::cast::Marks;
use crate::state::events::Event;
use crate::state::journal::Revision;
use crate::state::thought::{Thought, ThoughtFlags};
use crate::state::thoughts::known::Place;

/// Adds a thought about an event that `me` has never heard of.
#[inline]
pub(super) fn take_in_new(update: &mut Update<'_>, me: Entity, mut thought: Thought, roles: &[Entity]) {
    thought.flags.insert(ThoughtFlags::BELIEVED);
    prepare_to_tell(update, me, &mut thought);
    if let Some(place) = remember(update, me, &mut thought) {
        believe(update, me, place, &thought, roles, update.state.is_weighed());
    }
}

/// Adds a version that `me` does not hold, and forgets others if there is no room.
#[inline]
pub(super) fn remember(update: &mut Update<'_>, me: Entity, thought: &mut Thought) -> Option<Place> {
    if update.state.mind(me).thought_count() >= update.book.settings.memory.thoughts {
        forgetting::make_room(update, me, thought.event);
    }
    if update.book.settings.opinion.keeps_care() {
        thought.care = care_to_keep(&update.view(me), thought);
    }
    thought.turn = update.state.mind_mut(me).take_turn();
    update.state.add_thought(update.book, me, thought)
}

/// Holds a version otherwise than before. What it meant when it was learned, and any forgiveness, stay as they were.
pub(super) fn revise(update: &mut Update<'_>, me: Entity, revised: Thought) {
    let Some(held) = update.state.known(me).held(&revised) else { return };
    note_revision(update, me, &held);
    let turn = update.state.mind_mut(me).take_turn();
    update.state.revise_thought(me, Thought { care: held.care, forgiven: held.forgiven, turn, ..revised });
}

/// Keeps how a thought has stood until now, for the journal.
pub(super) fn note_revision(update: &mut Update<'_>, me: Entity, held: &Thought) {
    let view = update.view(me);
    if held.is_lie() {
        return;
    }
    let revision = Revision {
        event: held.event,
        version: held.version,
        source: held.source,
        teller: view.tellers(held).next(),
        certainty: held.certainty,
        was_disbelieved: held.is_disbelieved(),
        turn: held.turn,
        from: view.mind.journal().standing_since(held),
        until: view.now,
    };
    update.state.mind_mut(me).note_revision(update.book, revision);
}

/// Takes in any version. Returns whether it was new to `me`.
pub(super) fn take_in(update: &mut Update<'_>, me: Entity, thought: Thought) -> bool {
    let mut thought = see_through(update, me, thought);
    let known = update.state.known(me);
    let held = known.held(&thought);
    if let Some(held) = held {
        hear_again(update, me, held, &thought);
    } else {
        for flag in [ThoughtFlags::SECRET, ThoughtFlags::ASHAMED] {
            thought.flags.set(flag, known.versions(thought.event).any(|held| held.flags.contains(flag)));
        }
        prepare_to_tell(update, me, &mut thought);
        remember(update, me, &mut thought);
    }
    if held.is_none() || thought.source != Source::Told || update.state.known(me).held(&thought) != held {
        reconsider(update, me, thought.event);
    }
    held.is_none()
}

/// Hearsay and weak evidence count only if they are surer, and hearsay only against a tentative disbelief. What is
/// known for certain at first hand always does.
fn hear_again(update: &mut Update<'_>, me: Entity, mut held: Thought, heard: &Thought) {
    let is_certain = heard.source != Source::Told && heard.certainty >= 1.0;
    let is_surer = heard.certainty > held.certainty;
    let yields = is_surer
        && (held.flags.contains(ThoughtFlags::TENTATIVE) || (heard.source != Source::Told && held.is_disbelieved()));
    if !is_certain && !held.is_credible() && !yields {
        return;
    }
    held.flags |= heard.flags & ThoughtFlags::BEHIND_MASK;
    let is_better = if is_certain { held.source == Source::Told || !held.is_credible() || is_surer } else { is_surer };
    if is_better {
        (held.certainty, held.source, held.telling) = (heard.certainty, heard.source, heard.telling);
    }
    held.flags.remove(ThoughtFlags::DISBELIEVED | ThoughtFlags::LYING | ThoughtFlags::TENTATIVE);
    if is_better {
        revise(update, me, held);
    } else {
        update.state.revise_thought(me, held);
    }
    // Among things known first-hand, the latest wins.
    if heard.source != Source::Told {
        update.state.make_latest(me, &held);
    }
}

/// Decides, once and for all, whether `me` keeps this to itself, and whether it finds it worth passing on.
#[inline]
fn prepare_to_tell(update: &mut Update<'_>, me: Entity, thought: &mut Thought) {
    let chance = match thought.kind {
        Kind::Event(kind) => {
            let kind = &update.book.events[kind];
            if thought.actor == me && !thought.is_secret() && is_shameful(update, thought, kind) {
                thought.flags.insert(ThoughtFlags::SECRET | ThoughtFlags::ASHAMED);
            }
            kind.gossip * thought.scale
        }
        Kind::Relation(kind) => {
            if thought.source == Source::TookPart {
                thought.flags.insert(ThoughtFlags::SECRET);
            }
            update.book.relations[kind].news
        }
    };
    // People are keener to tell what they saw than what they heard.
    let chance = if thought.source == Source::Told { chance } else { 2.0 * chance };
    let roll = || {
        Roll::new(update.state.clock().seed, Purpose::WorthTelling)
            .and(u64::from(thought.event.number()) << 32 | u64::from(me.0))
    };
    if !thought.is_secret() && (chance >= 1.0 || roll().fraction() < chance) {
        thought.flags.insert(ThoughtFlags::EAGER);
        schedule_chat(update, me);
    }
}

/// Whether its doer would hide a deed.
fn is_shameful(update: &Update<'_>, deed: &Thought, kind: &EventKind) -> bool {
    let settings = &update.book.settings.speech;
    let is_before_crowd = |event: &Event| {
        let onlookers = event.witnesses.iter().filter(|witness| !event.roles(0).contains(witness));
        settings.crowd > 0 && onlookers.take(settings.crowd).count() == settings.crowd
    };
    kind.impact < 0.0
        && -kind.impact * deed.scale >= settings.shame
        && !kind.open
        && !update.state.events().get(deed.event).is_some_and(is_before_crowd)
}

#[inline]
pub(crate) fn schedule_chat(update: &mut Update<'_>, me: Entity) {
    let (settings, state) = (&update.book.settings.gossip, &mut *update.state);
    if !settings.enabled || state.due(Task::Chat(me)).is_some() || state.cast().marks(me).contains(Marks::SILENT) {
        return;
    }
    let own_time = || Roll::new(state.clock().seed, Purpose::ChatTime).and(me.0).below(settings.interval as u64);
    let time = state.now().next_beat(settings.interval, if settings.stagger { own_time() as i64 } else { 0 });
    state.schedule(Task::Chat(me), time);
}

/// Settles which of the rival versions `me` believes. They compete, and never add up.
pub(super) fn reconsider(update: &mut Update<'_>, me: Entity, event: EventId) {
    let view = update.view(me);
    let (before, best) = (view.known().belief(event), best_version(&view, event));
    let roles: Roles = best.map(|best| view.copy_roles(&best)).unwrap_or_default();
    let after = best.map(|best| best.version);
    update.state.believe_version(me, event, after);
    let best = best.zip(update.state.known(me).place_of_belief(event));
    match (before, best) {
        (Some(before), Some((best, place))) if before.version == best.version => {
            stir(update, me, place, &roles, Arrival::Again);
            stirring::look_back(update, me, &best);
            update.recheck(me, Some(best.news()));
        }
        _ => {
            if let Some(before) = before {
                take_back(update, me, &before);
            }
            if let Some((best, place)) = best {
                believe(update, me, place, &best, &roles, false);
            }
        }
    }
}

fn best_version(view: &View<'_>, event: EventId) -> Option<Thought> {
    let credible = || view.known().versions(event).filter(|held| held.is_credible());
    let surer = |best: Thought, other: Thought| {
        let wins =
            other.certainty > best.certainty || (other.certainty == best.certainty && other.source != Source::Told);
        if wins { other } else { best }
    };
    let mut best = credible().reduce(surer)?;
    // A version that only adds to the best one is no rival to it. Two who swap masks could refine each other for ever.
    for _ in credible().skip(1).take(2 * limits::ROLES) {
        best = credible().filter(|other| view.is_refined_by(&best, other)).reduce(surer).unwrap_or(best);
    }
    Some(best)
}

/// Stirs feelings, and queues the rules that the belief sets off. `is_apart` says that it bears on no other.
#[inline]
fn believe(update: &mut Update<'_>, me: Entity, place: Place, thought: &Thought, roles: &[Entity], is_apart: bool) {
    stir(update, me, place, roles, Arrival::New);
    if !is_apart {
        stirring::look_back(update, me, thought);
    }
    if update.state.cast().has_retirements() {
        for gone in update.state.cast().retired_by(thought.event).collect::<Vec<_>>() {
            cast::notice_going(update, me, gone);
        }
    }
    if update.state.cast().control(me).chooses() {
        life::notice(update, me, thought);
    }
    let news = thought.news();
    if !update.book.triggers.on(thought.kind).is_empty() {
        update.queue(Job::Learned(me, news));
    }
    if update.outbox.wants(Interest::Knowledge) {
        let teller = update.view(me).tellers(thought).next();
        update.outbox.announce(Interest::Knowledge, || Change::Learned { who: me, news, teller });
    }
    update.recheck(me, Some(news));
}

/// Opinions are read from beliefs, so they need nothing here. What rules did is undone, and feelings end.
fn take_back(update: &mut Update<'_>, me: Entity, gone: &Thought) {
    undoing::undo(update, me, gone.news());
    stirring::take_back(update, me, gone);
    group_rules::on_doubting(update, me, gone.event);
    if update.state.cast().retired_by(gone.event).next().is_some() {
        update.queue(Job::Check(me, None));
    }
    update.recheck(me, None);
}

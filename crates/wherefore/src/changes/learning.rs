//! How one mind takes in a version of an event, settles which version it believes, and takes a belief back.

use super::outbox::{Change, Interest, Job};
use super::run::Run;
use super::{feelings, forgetting, perceptions};
use crate::content::condition::Kind;
use crate::content::rulebook::Rulebook;
use crate::ground::chance::{Purpose, Roll};
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News};
use crate::ground::limits;
use crate::ground::time::Time;
use crate::reads::opinion::{care_for_target, deed_rate, each_deed};
use crate::state::agenda::Phase;
use crate::state::cast::Marks;
use crate::state::events::Event;
use crate::state::feeling::{About, Feeling};
use crate::state::make_room;
use crate::state::thought::{Source, Thought, ThoughtFlags};

/// A first-hand thought of one version, for a caller to adjust.
pub(super) fn thought_of(book: &Rulebook, number: u32, event: &Event, version: u16, now: Time) -> Thought {
    let (actor, target) = book.parties(event.kind, event.roles(version));
    let mut flags = ThoughtFlags::default();
    flags.set(ThoughtFlags::PINNED, event.pinned);
    Thought {
        happened: event.happened,
        learned: now,
        event: number,
        actor,
        target,
        telling: 0,
        certainty: 1.0,
        scale: event.scale,
        kind: event.kind,
        version,
        source: Source::FoundOut,
        flags,
    }
}

/// The thought as `me` understands it, with the masks that it has seen through taken off.
pub(super) fn see_through(run: &mut Run<'_>, me: Entity, thought: Thought) -> Thought {
    let state = &mut *run.state;
    let unmasked = state.minds[me.index()].list(|rare| &rare.unmasked);
    let Some(event) = state.events.get_mut(thought.event).filter(|_| !unmasked.is_empty()) else { return thought };
    // Only what was done in the mask moves: the one whose likeness was borrowed keeps their own deeds.
    let wearer = |role: &Entity| {
        let is_mask = |(mask, _): &&(Entity, Entity)| mask == role;
        unmasked.iter().find(is_mask).and(event.masks.iter().find(is_mask)).map_or(*role, |(_, wearer)| *wearer)
    };
    let roles: Roles = event.roles(thought.version).iter().map(wearer).collect();
    let Ok(version) = event.version(&roles) else { return thought };
    let (actor, target) = run.book.parties(thought.kind, &roles);
    Thought { version, actor, target, ..thought }
}

/// Adds a thought about an event that `me` has never heard of. The caller counts it among the event's holders.
#[inline]
pub(super) fn take_in_new(run: &mut Run<'_>, me: Entity, mut thought: Thought, roles: &[Entity]) {
    thought.flags.set(ThoughtFlags::BELIEVED, true);
    prepare_to_tell(run, me, &mut thought);
    let familiar = run.state.mind(me).actors.may_hold(thought.actor);
    insert(run, me, thought);
    believe(run, me, &thought, roles, familiar);
}

#[inline]
pub(super) fn insert(run: &mut Run<'_>, me: Entity, thought: Thought) {
    if run.state.mind(me).thoughts.len() >= run.book.settings.memory.thoughts {
        forgetting::make_room(run, me, thought.event);
    }
    let mind = run.state.mind_mut(me);
    mind.actors.note(&thought);
    make_room(&mut mind.thoughts);
    mind.thoughts.insert(mind.thought_range(thought.event).end, thought);
}

/// Takes in any version. Returns whether it was new to `me`.
pub(super) fn take_in(run: &mut Run<'_>, me: Entity, thought: Thought) -> bool {
    let mut thought = see_through(run, me, thought);
    let versions = run.state.mind_mut(me).versions_mut(thought.event);
    let first_hand = thought.source != Source::Told;
    let is_secret = versions.iter().any(|held| held.flags.has(ThoughtFlags::SECRET));
    let is_new = match versions.iter().position(|held| held.version == thought.version) {
        Some(position) => {
            let held = &mut versions[position];
            let resists = held.flags.has(ThoughtFlags::DISBELIEVED | ThoughtFlags::LYING);
            if !first_hand && (resists || thought.certainty <= held.certainty) {
                return false;
            }
            held.flags.set(ThoughtFlags::DISBELIEVED | ThoughtFlags::LYING, false);
            if held.source == Source::Told || resists {
                (held.certainty, held.source, held.telling) = (thought.certainty, thought.source, thought.telling);
            }
            // Among things known first-hand, the latest wins.
            if first_hand {
                versions[position..].rotate_left(1);
            }
            false
        }
        None => {
            thought.flags.set(ThoughtFlags::SECRET, is_secret);
            prepare_to_tell(run, me, &mut thought);
            insert(run, me, thought);
            run.state.events.count_holders(thought.event, 1);
            true
        }
    };
    reconsider(run, me, thought.event);
    is_new
}

/// Decides, once and for all, whether `me` keeps this to itself, and whether it finds it worth passing on.
#[inline]
fn prepare_to_tell(run: &mut Run<'_>, me: Entity, thought: &mut Thought) {
    let (own_secret, chance) = match thought.kind {
        Kind::Event(kind) => {
            let kind = &run.book.events[kind];
            (thought.actor == me && kind.impact < 0.0, kind.gossip * thought.scale)
        }
        Kind::Relation(kind) => (thought.source == Source::TookPart, run.book.relations[kind].news),
    };
    if own_secret {
        thought.flags.set(ThoughtFlags::SECRET, true);
    }
    // People are keener to tell what they saw than what they heard.
    let chance = if thought.source == Source::Told { chance } else { 2.0 * chance };
    let roll =
        || Roll::new(run.state.clock.seed, Purpose::WorthTelling).and(u64::from(thought.event) << 32 | u64::from(me.0));
    if !thought.flags.has(ThoughtFlags::SECRET) && (chance >= 1.0 || roll().fraction() < chance) {
        thought.flags.set(ThoughtFlags::EAGER, true);
        schedule_chat(run, me);
    }
}

#[inline]
pub(super) fn schedule_chat(run: &mut Run<'_>, me: Entity) {
    let settings = &run.book.settings.gossip;
    if !settings.enabled || run.state.mind(me).next_chat.is_some() || run.state.cast.marks(me).has(Marks::SILENT) {
        return;
    }
    let own_time = || Roll::new(run.state.clock.seed, Purpose::ChatTime).and(me.0).below(settings.interval as u64);
    let time = run.now().next_beat(settings.interval, if settings.stagger { own_time() as i64 } else { 0 });
    run.state.mind_mut(me).next_chat = Some(time);
    run.state.agenda.add(time, Phase::Chat, me);
}

/// Settles which of the rival versions `me` believes. They compete, and never add up.
pub(super) fn reconsider(run: &mut Run<'_>, me: Entity, event: u32) {
    let view = run.view(me);
    let credible = || {
        view.mind.versions(event).iter().filter(|held| !held.flags.has(ThoughtFlags::DISBELIEVED | ThoughtFlags::LYING))
    };
    let surer = |best: &'_ Thought, other: &'_ Thought| {
        other.certainty > best.certainty || (other.certainty == best.certainty && other.source != Source::Told)
    };
    let mut best = credible().copied().reduce(|best, other| if surer(&best, &other) { other } else { best });
    // A version that only adds to the best one is no rival to it. Two who swap masks could refine each other for ever.
    for _ in credible().skip(1).take(2 * limits::ROLES) {
        let fuller = credible().filter(|other| best.is_some_and(|vague| view.is_refined_by(&vague, other)));
        best = fuller.copied().reduce(|best, other| if surer(&best, &other) { other } else { best }).or(best);
    }
    let roles: Roles = best.iter().flat_map(|best| view.roles(best)).copied().collect();
    let before = view.mind.belief(event).map(|thought| thought.version);
    let after = best.map(|thought| thought.version);
    for held in run.state.mind_mut(me).versions_mut(event) {
        held.flags.set(ThoughtFlags::BELIEVED, Some(held.version) == after);
    }
    if before.is_some() && before != after {
        take_back(run, me, News { event, version: before });
    }
    match best {
        Some(best) if before == after => {
            stir(run, me, &best, &roles, true, true);
            run.touch(me, Some(best.news()));
        }
        Some(best) => believe(run, me, &best, &roles, true),
        None => {}
    }
}

/// `familiar` says that `me` may know of other deeds of the actor.
#[inline]
fn believe(run: &mut Run<'_>, me: Entity, thought: &Thought, roles: &[Entity], familiar: bool) {
    stir(run, me, thought, roles, familiar, false);
    let (news, triggers) = (thought.news(), &run.book.triggers);
    let rules = match thought.kind {
        Kind::Event(kind) => &triggers.by_event[usize::from(kind)],
        Kind::Relation(kind) => &triggers.by_relation[usize::from(kind)],
    };
    if !rules.is_empty() {
        run.queue(Job::Learned(me, news));
    }
    if run.outbox.wants(Interest::Knowledge) {
        let teller = run.view(me).tellers(thought).next();
        run.outbox.announce(Interest::Knowledge, || Change::Learned { who: me, news, teller });
    }
    run.touch(me, Some(news));
}

/// Begins the feelings that a belief stirs. When it is heard `again`, it only strengthens those that still last.
#[inline]
fn stir(run: &mut Run<'_>, me: Entity, thought: &Thought, roles: &[Entity], familiar: bool, again: bool) {
    let Kind::Event(index) = thought.kind else { return };
    let (book, view) = (run.book, run.view(me));
    let kind = &book.events[index];
    if kind.stirs.is_empty() || thought.actor == me {
        return;
    }
    let mut force = kind.intensity * thought.scale * thought.certainty * care_for_target(&view, thought, kind);
    if familiar {
        each_deed(&view, thought.actor, |deed, _, novelty| {
            force *= if deed.event == thought.event { novelty } else { 1.0 }
        });
    }
    if force <= 0.0 {
        return;
    }
    // Old news stirs less. What one lived through long ago has been fading ever since.
    force *= deed_rate(thought, kind).left(thought.happened, thought.learned);
    let since = if matches!(thought.source, Source::Saw | Source::TookPart) { thought.happened } else { view.now };
    for stir in &kind.stirs {
        let subject = stir.role.and_then(|role| roles.get(role)?.known()).filter(|subject| *subject != me);
        let about = subject.map_or(About::event(thought.event), About::entity);
        let strength = (force * stir.strength).min(1.0);
        let mind = run.state.mind_mut(me);
        if again {
            let range = mind.feeling_range(about);
            let same = |feeling: &&mut Feeling| {
                (feeling.cause, feeling.emotion, feeling.in_history) == (thought.event, stir.emotion, false)
            };
            mind.feelings[range]
                .iter_mut()
                .filter(same)
                .for_each(|feeling| feeling.strength = feeling.strength.max(strength));
        } else {
            let feeling = Feeling {
                cause: thought.event,
                in_history: false,
                ..Feeling::new(about, stir.emotion, strength, since)
            };
            feelings::add(mind, book, feeling);
        }
    }
}

/// Opinions are read from beliefs, so they need nothing here. Feelings end, and what rules did is undone.
fn take_back(run: &mut Run<'_>, me: Entity, news: News) {
    let mind = run.state.mind_mut(me);
    feelings::end_those_of(mind, news.event);
    if let Some(rare) = &mut mind.rare {
        rare.latches.retain(|latch| latch.cause != Some(news));
    }
    perceptions::undo(run, me, news);
    // Later deeds of the same kind were dulled by this one, and are felt again without it.
    let view = run.view(me);
    let Some(gone) = view.mind.versions(news.event).iter().find(|held| held.is_of(news)).copied() else { return };
    let is_repeat = |held: &&Thought| {
        held.is_believed()
            && held.event > gone.event
            && (held.kind, held.actor, held.target) == (gone.kind, gone.actor, gone.target)
    };
    let repeats: Vec<(Thought, Roles)> =
        view.mind.thoughts.iter().filter(is_repeat).map(|held| (*held, view.roles(held).into())).collect();
    repeats.iter().for_each(|(repeat, roles)| stir(run, me, repeat, roles, true, true));
    run.touch(me, None);
}

//! The feelings that a belief stirs.

use smallvec::SmallVec;

use crate::changes::knowledge::weighing::reweigh;
use crate::changes::update::Update;
use crate::content::condition::Kind;
use crate::content::rulebook::Stir;
use crate::ground::definitions::Roles;
use crate::ground::ids::Entity;
use crate::ground::numbers::EmotionId;
use crate::ground::standing::Source;
use crate::ground::time::Time;
use crate::reads::conduct::{Deed, deed_rate};
use crate::reads::judgement::Judgement;
use crate::reads::view::View;
use crate::state::feeling::{About, Feeling, FeelingFlags, Stirrings};
use crate::state::mind::Mind;
use crate::state::thought::{Bearing, Thought, ThoughtFlags};
use crate::state::thoughts::known::Place;

/// How a belief comes to a mind.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Arrival {
    New,
    /// It only strengthens the feelings that still last.
    Again,
}

/// How strongly a norm with no weight stirs its feelings.
const WEIGHTLESS: f32 = 0.5;
/// What it costs to feel one earlier deed anew, in the steps of a condition.
const HINDSIGHT_WORK: u64 = 100;

#[inline]
pub(crate) fn stir(update: &mut Update<'_>, me: Entity, place: Place, roles: &[Entity], arrival: Arrival) {
    reweigh(update);
    let (book, view) = (update.book, update.view(me));
    let Some(deed) = Deed::as_kept(&view, place, view.known().at(place)) else { return };
    if deed.kind.norms.is_empty() && (deed.kind.stirs.is_empty() || deed.thought.actor == me) {
        return;
    }
    let stirred = stirrings(&view, &Judgement::of(&view, deed), roles, view.now);
    let mind = update.state.mind_mut(me);
    for (feeling, _) in &stirred {
        if arrival == Arrival::Again {
            mind.strengthen(feeling);
        } else {
            mind.add_feeling(book, *feeling);
        }
    }
    if book.settings.opinion.has_circumstances() && arrival != Arrival::Again {
        mark(mind, place, &stirred);
    }
}

/// Notes which way a belief has stirred me, so that a feeling which has since been ended is not begun again.
#[inline]
fn mark(mind: &mut Mind, place: Place, stirred: &Stirrings) {
    mind.flag_thought(place, ThoughtFlags::STIRRED | ThoughtFlags::STIRRED_CONTRARY, false);
    for (_, mark) in stirred {
        mind.flag_thought(place, *mark, true);
    }
}

/// `heard` is when it came to me, if I was not there.
#[inline]
fn stirrings(view: &View<'_>, judgement: &Judgement<'_>, roles: &[Entity], heard: Time) -> Stirrings {
    let (book, &Deed { ref thought, kind, bearing: Bearing { novelty, .. }, .. }) = (view.book, &judgement.deed);
    // Old news stirs less. What one lived through long ago has been fading ever since.
    let left = deed_rate(thought, kind).left(thought.happened, thought.learned);
    let force = |size: f32, care: f32| size * thought.scale * thought.certainty * care * novelty * left;
    let since = if matches!(thought.source, Source::Saw | Source::TookPart) { thought.happened } else { heard };

    let mut stirred = Stirrings::new();
    let mut add = |emotion: EmotionId, role: Option<usize>, strength: f32, mark: ThoughtFlags| {
        let subject = role.and_then(|role| roles.get(role)?.known()).filter(|subject| *subject != view.me);
        let about = subject.map_or(About::event(thought.event), About::entity);
        match stirred.iter_mut().find(|(other, _)| (other.about, other.emotion) == (about, emotion)) {
            Some((other, _)) => other.strength = (other.strength + strength).min(1.0),
            None => {
                let flags = FeelingFlags::STIRRED | FeelingFlags::OWN_OCCASION;
                stirred.push((
                    Feeling {
                        cause: Some(thought.event),
                        flags,
                        ..Feeling::new(about, emotion, strength.min(1.0), since)
                    },
                    mark,
                ));
            }
        }
    };
    let (felt, share) = (force(kind.intensity, judgement.care()), judgement.responsibility(view));
    let is_mine = thought.actor == view.me;
    for &Stir { emotion, role, strength } in kind.stirs.iter().filter(|_| felt > 0.0 && !is_mine) {
        // Grief for the target is no less for the doer's having an excuse.
        let share = if role == kind.actor { share } else { 1.0 };
        if share > 0.0 {
            add(emotion, role, felt * strength * share, ThoughtFlags::STIRRED);
        }
    }
    let contrary = if kind.impact < 0.0 { book.approval } else { book.resentment };
    if let Some(emotion) =
        contrary.filter(|_| felt * share < 0.0 && kind.impact != 0.0 && !kind.stirs.is_empty() && !is_mine)
    {
        add(emotion, kind.actor, -felt * share, ThoughtFlags::STIRRED_CONTRARY);
    }
    for norm in judgement.norms.iter().map(|norm| &book.norms[*norm]) {
        let felt = force(if norm.weight == 0.0 { WEIGHTLESS } else { norm.weight.abs() }, 1.0);
        let felt = if norm.weight < 0.0 { felt * judgement.unmended() } else { felt };
        for stir in norm.stirs.iter().filter(|_| felt > 0.0 && !is_mine) {
            add(stir.emotion, stir.role, felt * stir.strength, ThoughtFlags::empty());
        }
        if let Some(guilt) = book.guilt.filter(|_| felt > 0.0 && norm.weight < 0.0 && is_mine) {
            add(guilt, kind.target, felt, ThoughtFlags::empty());
        }
    }
    stirred
}

/// Now that `changed` is believed, or is no longer, the deeds that it bears on are felt as they now look.
#[inline]
pub(crate) fn look_back(update: &mut Update<'_>, me: Entity, changed: &Thought) {
    if !update.book.settings.opinion.has_circumstances() || changed.actor == Entity::NOBODY {
        return;
    }
    reweigh(update);
    let deeds = borne_on(&update.view(me), changed);
    if update.depth > 0 {
        update.outbox.cascade_work += HINDSIGHT_WORK * deeds.len() as u64;
    }
    for (_, place) in deeds {
        let view = update.view(me);
        let Some(deed) = Deed::as_kept(&view, place, view.known().at(place)) else { continue };
        let (Thought { event, learned, flags, .. }, kind) = (deed.thought, deed.kind);
        if kind.norms.is_empty() && (kind.stirs.is_empty() || deed.thought.actor == me) {
            continue;
        }
        let roles = view.copy_roles(&deed.thought);
        let stirred = stirrings(&view, &Judgement::in_hindsight(&view, deed), &roles, learned);
        let mind = update.state.mind_mut(me);
        mark(mind, place, &stirred);
        for (feeling, _) in mind.restir(event, &roles, stirred).into_iter().filter(|(_, mark)| !flags.contains(*mark)) {
            mind.add_feeling(update.book, feeling);
        }
    }
}

/// The thoughts whose judgement `changed` can alter, each after its actor, in order.
fn borne_on(view: &View<'_>, changed: &Thought) -> SmallVec<[(Entity, Place); 16]> {
    let (known, doer, target) = (view.known(), changed.actor, changed.target);
    let mut targets: SmallVec<[Entity; 8]> = SmallVec::from_slice(&[doer]);
    // It may be what the target's own deeds answered, and so change what the target deserves.
    targets.extend((target != view.me && known.by(target).next().is_some()).then_some(target));
    // A norm may excuse what was done to its doer, and so change what those who did that deserve.
    let is_under_norm =
        |held: &Thought| matches!(held.kind, Kind::Event(kind) if !view.book.events[kind].norms.is_empty());
    if view.book.norms.len() > 0 {
        targets.extend(known.to(doer).filter(|(_, held)| is_under_norm(held)).map(|(_, held)| held.actor));
    }
    targets.sort_unstable();
    targets.dedup();
    let doers =
        known.by(doer).filter(|(_, held)| held.target == target || changed.flags.contains(ThoughtFlags::NAMES_NEWS));
    let all = targets.iter().flat_map(|target| known.to(*target)).chain(doers);
    let mut found: SmallVec<_> =
        all.filter(|(_, held)| held.event != changed.event).map(|(place, held)| (held.actor, place)).collect();
    found.sort_unstable();
    found.dedup();
    found
}

/// Ends what `gone` stirred. Later deeds of the same kind were dulled by it, and are felt again without it.
pub(crate) fn take_back(update: &mut Update<'_>, me: Entity, gone: &Thought) {
    update.state.mind_mut(me).take_back_feelings(gone.event);
    let view = update.view(me);
    let is_repeat = |held: &Thought| held.event > gone.event && (held.kind, held.target) == (gone.kind, gone.target);
    let repeats = view.known().by(gone.actor).filter(|(_, held)| is_repeat(held));
    let repeats: Vec<(Place, Roles)> = repeats.map(|(place, held)| (place, view.copy_roles(&held))).collect();
    for (place, roles) in &repeats {
        stir(update, me, *place, roles, Arrival::Again);
    }
    look_back(update, me, gone);
}

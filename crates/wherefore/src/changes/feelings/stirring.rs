//! The feelings that a belief stirs.

use crate::changes::update::Update;
use crate::content::condition::Kind;
use crate::content::rulebook::Stir;
use crate::ground::ids::Entity;
use crate::ground::numbers::EmotionId;
use crate::ground::standing::Source;
use crate::ground::time::Time;
use crate::reads::conduct::{Deed, conduct, deed_rate};
use crate::reads::judgement::Judgement;
use crate::reads::view::View;
use crate::state::feeling::{About, Feeling, FeelingFlags, Stirrings};
use crate::state::thought::{Thought, ThoughtFlags};

/// How a belief comes to a mind.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Arrival {
    /// It is the first thing that the mind knows of its actor.
    OfStranger,
    New,
    /// It only strengthens the feelings that still last.
    Again,
}

/// How strongly a norm with no weight stirs its feelings.
const WEIGHTLESS: f32 = 0.5;

#[inline]
pub(crate) fn stir(update: &mut Update<'_>, me: Entity, thought: &Thought, roles: &[Entity], arrival: Arrival) {
    let Kind::Event(id) = thought.kind else { return };
    let (book, view) = (update.book, update.view(me));
    let (kind, has_circumstances) = (&book.events[id], book.settings.opinion.has_circumstances());
    if kind.norms.is_empty() && (kind.stirs.is_empty() || thought.actor == me) {
        return;
    }
    let is_alone =
        arrival == Arrival::OfStranger && !(has_circumstances && view.mind.actors().may_hold(thought.target));
    let known = if is_alone { None } else { deed_in(&view, thought) };
    let judgement = Judgement::of(&view, known.unwrap_or(Deed::alone(thought, kind)));
    let stirred = stirrings(&view, &judgement, roles, view.now);
    let mind = update.state.mind_mut(me);
    for (feeling, _) in &stirred {
        if arrival == Arrival::Again {
            mind.strengthen(feeling);
        } else {
            mind.add_feeling(book, *feeling);
        }
    }
    if has_circumstances && arrival != Arrival::Again {
        mark(update, me, thought, &stirred);
    }
}

fn deed_in<'a>(view: &View<'a>, thought: &Thought) -> Option<Deed<'a>> {
    conduct(view, thought.actor).into_iter().find(|deed| deed.thought.event == thought.event)
}

/// Notes which way a belief has stirred me, so that a feeling which has since been ended is not begun again.
fn mark(update: &mut Update<'_>, me: Entity, thought: &Thought, stirred: &Stirrings) {
    let mind = update.state.mind_mut(me);
    let Some(mut held) = mind.held(thought).copied() else { return };
    held.flags.remove(ThoughtFlags::STIRRED | ThoughtFlags::STIRRED_CONTRARY);
    for (_, mark) in stirred {
        held.flags.insert(*mark);
    }
    mind.revise_thought(held);
}

/// `heard` is when it came to me, if I was not there.
#[inline]
fn stirrings(view: &View<'_>, judgement: &Judgement<'_>, roles: &[Entity], heard: Time) -> Stirrings {
    let (book, Deed { thought, kind, novelty, .. }) = (view.book, judgement.deed);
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
    let mind = update.state.mind(me);
    let (doer, target) = (changed.actor, changed.target);
    // It may be what the target's own deeds answered, and so change what the target deserves.
    let moves_target = target != me && mind.actors().may_hold(target);
    // A norm may excuse what was done to its doer, and so change what those who did that deserve.
    let is_under_norm = |held: &&Thought| {
        held.target == doer && matches!(held.kind, Kind::Event(kind) if !update.book.events[kind].norms.is_empty())
    };
    let mut moved: Vec<Entity> = mind.thoughts().iter().filter(is_under_norm).map(|held| held.actor).collect();
    moved.extend(moves_target.then_some(target));
    let is_borne_on = |held: &&Thought| {
        let is_doers =
            held.actor == doer && (held.target == target || changed.flags.contains(ThoughtFlags::NAMES_NEWS));
        (held.target == doer || is_doers || moved.contains(&held.target))
            && held.event != changed.event
            && held.is_believed()
    };
    let mut doers: Vec<Entity> = mind.thoughts().iter().filter(is_borne_on).map(|held| held.actor).collect();
    doers.sort_unstable();
    doers.dedup();
    for doer in doers {
        let view = update.view(me);
        let deeds = conduct(&view, doer).into_iter().filter(|deed| is_borne_on(&deed.thought));
        let wanted = |deed: Deed<'_>| {
            let judgement = Judgement::in_hindsight(&view, deed);
            (*deed.thought, stirrings(&view, &judgement, view.roles(deed.thought), deed.thought.learned))
        };
        for (thought, stirred) in deeds.map(wanted).collect::<Vec<_>>() {
            mark(update, me, &thought, &stirred);
            let mind = update.state.mind_mut(me);
            for (feeling, _) in
                mind.restir(thought.event, stirred).into_iter().filter(|(_, mark)| !thought.flags.contains(*mark))
            {
                mind.add_feeling(update.book, feeling);
            }
        }
    }
}

/// Ends what `gone` stirred. Later deeds of the same kind were dulled by it, and are felt again without it.
pub(crate) fn take_back(update: &mut Update<'_>, me: Entity, gone: &Thought) {
    update.state.mind_mut(me).take_back_feelings(gone.event);
    let view = update.view(me);
    let is_repeat = |held: &&Thought| {
        held.is_believed()
            && held.event > gone.event
            && (held.kind, held.actor, held.target) == (gone.kind, gone.actor, gone.target)
    };
    let repeats: Vec<(Thought, Vec<Entity>)> =
        view.mind.thoughts().iter().filter(is_repeat).map(|held| (*held, view.roles(held).into())).collect();
    for (repeat, roles) in &repeats {
        stir(update, me, repeat, roles, Arrival::Again);
    }
    look_back(update, me, gone);
}

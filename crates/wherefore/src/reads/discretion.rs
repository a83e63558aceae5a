//! What a character is willing to say, and to whom.

use super::query::Solver;
use super::view::View;
use crate::content::condition::{Kind, bind};
use crate::content::rulebook::Sides;
use crate::content::vet::unless_condition;
use crate::ground::ids::Entity;
use crate::ground::numbers::{EventId, RelationId};
use crate::ground::standing::Source;
use crate::state::thought::{Thought, ThoughtFlags};

/// Whether I would pass this on to `listener`: a belief, a correction or my own lie, and no secret.
pub(crate) fn would_tell(solver: &Solver<'_>, view: &View<'_>, thought: &Thought, listener: Entity) -> bool {
    let stands = thought.flags.intersects(ThoughtFlags::BELIEVED | ThoughtFlags::DISBELIEVED | ThoughtFlags::LYING);
    let is_open = |event: EventId| {
        view.known().versions(event).all(|held| !held.is_secret()) || confides(solver, view, event, listener)
    };
    // To tell of an apology is to tell what it was for.
    let gives_nothing_away = || {
        !thought.flags.contains(ThoughtFlags::NAMES_NEWS)
            || view.news_roles(thought.event).iter().all(|role| is_open(role.news.event))
    };
    stands && (!thought.is_secret() || confides(solver, view, thought.event, listener)) && gives_nothing_away()
}

/// Whether I have reason to think that `other` has heard of an event, in any version.
pub(crate) fn thinks_has_heard(view: &View<'_>, event: EventId, other: Entity) -> bool {
    let is_teller = |held: &Thought| view.tellers(held).any(|teller| teller == other);
    view.saw_together(event, other)
        || view.mind.journal().exchanges(event).iter().any(|exchange| exchange.other == other)
        || view.known().versions(event).any(|held| other == view.me || is_teller(&held))
}

/// The same for this very version, or if I disbelieve it, for its being untrue.
pub(crate) fn thinks_knows(view: &View<'_>, thought: &Thought, other: Entity) -> bool {
    let last = view.mind.journal().exchanges(thought.event).iter().find(|exchange| exchange.other == other);
    if last.is_some_and(|last| (last.version, last.is_denial) == (thought.version, thought.is_disbelieved())) {
        return true;
    }
    // Those who were there saw no more than an onlooker could.
    let is_as_seen = matches!(thought.source, Source::Saw | Source::TookPart)
        && thought.is_believed()
        && !thought.flags.contains(ThoughtFlags::BEHIND_MASK);
    // The accused has its story from those who believe it.
    let stands_as_told = !thought.is_disbelieved() || thought.certainty > 0.0;
    other == view.me
        || (is_as_seen && view.saw_together(thought.event, other))
        || (stands_as_told && view.tellers(thought).any(|teller| teller == other))
}

/// Whether the `unless` of a secret holds for `listener`.
pub(crate) fn confides(solver: &Solver<'_>, view: &View<'_>, event: EventId, listener: Entity) -> bool {
    let unless = view.mind.secrets().confidences().iter().find(|(secret, _)| *secret == event);
    // It is kept as text, so that it follows patches to the content. One that no longer compiles keeps the secret.
    let query = unless.and_then(|(_, source)| unless_condition(view.book, source, &solver.sight.game.names()).ok());
    query.is_some_and(|query| solver.holds(&query.test, &bind(view.me, &[listener])))
}

/// Whom I take `other` for. Nobody takes someone else for themselves.
pub(crate) fn take_for(view: &View<'_>, other: Entity) -> Entity {
    let seen_through = |mask: &Entity| view.mind.secrets().unmasked().contains(&(*mask, other));
    view.cast()
        .record(other)
        .mask
        .filter(|mask| ![other, *mask].contains(&view.me) && !seen_through(mask))
        .unwrap_or(other)
}

/// How I would describe `other`: by which relation, whether from its far side, and with what noun. No noun is "my".
pub(crate) fn bond<'a>(view: &View<'a>, other: Entity) -> Option<(RelationId, bool, Option<&'a str>)> {
    let record = view.cast().record(other);
    let open =
        view.mind.perceptions_of(other).iter().filter(|perception| view.counts(perception) && !perception.is_secret());
    let described = open.filter_map(|perception| {
        let (kind, reverse) = (&view.book.relations[perception.kind], perception.is_reverse());
        let noun = kind.noun(reverse, record.pronouns(view.book));
        (noun.is_some() || (kind.possessive && !reverse))
            .then_some((kind.care[usize::from(reverse)], (perception.kind, reverse, noun)))
    });
    described.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, bond)| bond)
}

/// Whether I keep a relation from `listener`. It is no secret from its own sides, nor once the news of it may be told.
pub(crate) fn hides_relation(
    view: &View<'_>,
    kind: RelationId,
    from: Entity,
    to: Entity,
    listener: Option<Entity>,
    may_tell: impl Fn(EventId) -> bool,
) -> bool {
    let root = view.book.relations[kind].root;
    let is_it = |kind: RelationId| view.book.relations[kind].root == root;
    let is_pair = |held: &Thought| [(from, to), (to, from)].contains(&(held.actor, held.target));
    let mut heard =
        view.known().all().filter(is_pair).filter(|held| matches!(held.kind, Kind::Relation(kind) if is_it(kind)));
    let other = if from == view.me { to } else { from };
    if ![from, to].contains(&view.me) {
        return heard.any(|held| !may_tell(held.event));
    }
    let is_secret =
        view.mind.perceptions_of(other).iter().any(|perception| is_it(perception.kind) && perception.is_secret());
    let shares_it = listener == Some(other) && view.book.relations[kind].sides != Sides::Felt;
    is_secret && listener != Some(view.me) && !shares_it && !heard.any(|held| may_tell(held.event))
}

//! How a story changes in the telling, without anyone meaning to lie.

use smallvec::SmallVec;

use crate::changes::update::Update;
use crate::content::condition::Kind;
use crate::content::rulebook::{EventKind, Rulebook};
use crate::ground::chance::Roll;
use crate::ground::ids::{Entity, Sort};
use crate::ground::numbers::EventKindId;
use crate::ground::standing::Drift;
use crate::reads::opinion::opinion;
use crate::reads::view::View;
use crate::state::events::Version;
use crate::state::thought::{Thought, ThoughtFlags};

/// What one telling can multiply a story's scale by, and the most that all of them can.
const GROWTH: f32 = 1.5;
const GREATEST: f32 = 4.0;
/// A teller can come to blame someone of whom its opinion is below this.
const DISLIKED: f32 = -0.2;

/// What the teller says in place of its own thought, if this telling changes the story.
pub(super) fn drift(
    update: &mut Update<'_>,
    teller: Entity,
    listener: Entity,
    own: &Thought,
    roll: Roll,
) -> Option<(Thought, Drift)> {
    let (book, Kind::Event(id)) = (update.book, own.kind) else { return None };
    // Nobody gets wrong what they did or suffered themselves.
    let may_drift =
        own.is_believed() && !own.flags.contains(ThoughtFlags::PINNED) && ![own.actor, own.target].contains(&teller);
    if !may_drift || roll.fraction() >= book.settings.gossip.drift {
        return None;
    }
    let (view, kind, event) = (update.view(teller), &book.events[id], update.state.events().get(own.event)?);
    let held = event.version(own.version);
    let mut changes: SmallVec<[(Drift, Version); 4]> = SmallVec::new();
    let scale = held.scale * GROWTH;
    if kind.impact != 0.0 && scale <= (event.version(0).scale * GREATEST).min(100.0) && scale > 0.0 {
        changes.push((Drift::Grew, Version { scale, ..held.clone() }));
    }
    let filled: SmallVec<[usize; 4]> =
        (0..held.roles.len()).filter(|role| held.roles[*role] != Entity::NOBODY).collect();
    if filled.len() > 1 {
        changes.push((
            Drift::Blurred,
            with_role(held, filled[roll.and(1_u32).below(filled.len() as u64) as usize], Entity::NOBODY),
        ));
    }
    if let Some((role, scapegoat)) = kind.actor.filter(|_| kind.impact < 0.0).zip(scapegoat(&view, held, listener)) {
        changes.push((Drift::Blamed, with_role(held, role, scapegoat)));
    }
    if let Some(graver) = kind.grows_into.filter(|graver| *graver != id) {
        changes.push((Drift::Worsened, as_kind(book, held, kind, graver)));
    }
    let (change, version) = changes.get(roll.and(2_u32).below(changes.len() as u64) as usize)?.clone();
    let number = update.state.events_mut().add_version(own.event, version).ok()?;
    let changed = Thought::of(book, own.event, update.state.events().get(own.event)?, number, own.learned);
    Some((
        Thought { certainty: own.certainty, telling: own.telling, source: own.source, flags: own.flags, ..changed },
        change,
    ))
}

fn with_role(version: &Version, role: usize, filler: Entity) -> Version {
    let mut changed = version.clone();
    changed.roles[role] = filler;
    changed
}

/// The character whom I like least, of those who have no part in the story.
fn scapegoat(view: &View<'_>, story: &Version, listener: Entity) -> Option<Entity> {
    let tied = view
        .mind
        .perceptions()
        .iter()
        .map(|held| held.target)
        .chain(view.mind.tallies().iter().map(|tally| tally.target));
    let mut known: Vec<Entity> = tied.chain(view.known().all().filter_map(|held| held.actor.known())).collect();
    known.sort_unstable();
    known.dedup();
    known.retain(|other| {
        ![view.me, listener].contains(other)
            && !story.roles.contains(other)
            && view.cast().record(*other).sort == Sort::Character
            && !view.is_gone(*other)
    });
    let regarded =
        known.into_iter().map(|other| (other, opinion(view, other, &mut ()))).filter(|(_, regard)| *regard < DISLIKED);
    regarded.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(other, _)| other)
}

/// The doer and the target keep their parts, and any other role goes by its name.
fn as_kind(book: &Rulebook, version: &Version, old: &EventKind, kind: EventKindId) -> Version {
    let new = &book.events[kind];
    let filler = |(role, name): (usize, &String)| {
        let was = if Some(role) == new.actor {
            old.actor
        } else if Some(role) == new.target {
            old.target
        } else {
            old.roles.iter().position(|other| other == name)
        };
        was.map_or(Entity::NOBODY, |was| version.roles[was])
    };
    Version { kind: Kind::Event(kind), scale: version.scale, roles: new.roles.iter().enumerate().map(filler).collect() }
}

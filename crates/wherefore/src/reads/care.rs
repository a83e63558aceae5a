//! How much what happens to someone matters to a character, by its relations and its groups.

use std::hint::select_unpredictable;

use smallvec::SmallVec;

use super::view::View;
use crate::content::condition::Kind;
use crate::content::rulebook::EventKind;
use crate::ground::fixed::Fixed;
use crate::ground::ids::Entity;
use crate::state::cast::Marks;
use crate::state::perception::Perception;
use crate::state::thought::Thought;

/// What care comes through, where that is not a tie to the target itself.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Through {
    /// A group of the target's that I am against.
    Enemy(Entity),
    Owner(Entity),
}

/// The greatest goodwill and the greatest ill will towards one target.
#[derive(Clone, Copy, Default)]
struct Leanings {
    most: (f32, Option<Through>),
    least: (f32, Option<Through>),
}

impl Leanings {
    #[inline]
    fn add(&mut self, care: f32, through: Option<Through>) {
        self.most = select_unpredictable(care > self.most.0, (care, through), self.most);
        self.least = select_unpredictable(care < self.least.0, (care, through), self.least);
    }

    #[inline]
    fn sum(self) -> (f32, Option<Through>) {
        let sum = self.most.0 + self.least.0;
        (sum, if sum < 0.0 { self.least.1 } else { self.most.1 })
    }
}

/// What is the same for all the targets that one character cares about.
pub(crate) struct Carer<'v, 'a> {
    pub(super) view: &'v View<'a>,
    /// Each group that I am in, with the care that goes to its other members.
    fellowships: SmallVec<[(Entity, f32); 4]>,
    is_unaligned: bool,
}

impl<'v, 'a> Carer<'v, 'a> {
    #[inline]
    pub(crate) fn new(view: &'v View<'a>) -> Self {
        let mut fellowships = SmallVec::new();
        for groups in view.joined().chunk_by(|one, other| one.group == other.group) {
            for held in view.mind.perceptions_of(groups[0].group).iter().filter(|held| held.is_membership()) {
                fellowships.push((held.target, of_perception(view, held) * view.book.settings.opinion.fellow_care));
            }
        }
        Carer { view, fellowships, is_unaligned: view.is_unaligned() }
    }

    /// For the target of a deed, by what it meant then as well as now. A deed done to nobody matters to everybody.
    #[inline(always)]
    pub(crate) fn for_target(&self, thought: &Thought, kind: &EventKind) -> (f32, Option<Through>) {
        if kind.target.is_none() {
            return (1.0, None);
        }
        let (now, through) = self.by_relations(thought.target);
        let kept = thought.care * self.view.book.settings.opinion.kept_care;
        let mut leanings = Leanings::default();
        leanings.add(now, through);
        leanings.add(kept, through.filter(|_| now * thought.care > 0.0));
        let (care, through) = leanings.sum();
        (with_stranger_care(self.view, care), through)
    }

    #[inline(always)]
    fn by_relations(&self, target: Entity) -> (f32, Option<Through>) {
        let mut leanings = self.leanings(target);
        if thing(self.view, target).is_some() {
            leanings = self.with_owner(target, leanings);
        }
        leanings.sum()
    }

    #[inline(never)]
    fn with_owner(&self, thing: Entity, mut leanings: Leanings) -> Leanings {
        let (view, share) = (self.view, self.view.book.settings.opinion.property_care);
        if let Some((owner, kind)) = view.ownership(thing).filter(|(owner, _)| share > 0.0 && *owner != view.me) {
            let care = self.leanings(owner).sum().0 * view.book.relations[kind].care[0] * share;
            leanings.add(care, Some(Through::Owner(owner)));
        }
        leanings
    }

    #[inline(always)]
    fn leanings(&self, target: Entity) -> Leanings {
        let (view, mut leanings) = (self.view, Leanings::default());
        if target == view.me {
            leanings.add(1.0, None);
            return leanings;
        }
        for held in view.mind.perceptions_of(target).iter().filter(|held| view.counts(held)) {
            leanings.add(of_perception(view, held), None);
        }
        if target == Entity::NOBODY {
            return leanings;
        }
        for &(group, care) in &self.fellowships {
            if care > leanings.most.0 && view.is_member(target, group) {
                leanings.add(care, None);
            }
        }

        if view.book.settings.opinion.stance_care > 0.0 && !self.is_unaligned {
            with_groups(view, target, leanings)
        } else {
            leanings
        }
    }
}

/// From -1 to 1, by how things stand now, and before anything that the target has done.
#[inline]
pub(crate) fn base_care(view: &View<'_>, target: Entity) -> f32 {
    with_stranger_care(view, Carer::new(view).by_relations(target).0)
}

/// For the target of a deed, by what the thought has kept alone.
#[inline]
pub(super) fn care_as_kept(view: &View<'_>, thought: &Thought, kind: &EventKind) -> f32 {
    if kind.target.is_some() { with_stranger_care(view, thought.care) } else { 1.0 }
}

/// The same with what beliefs have made of the target. It is what a feeling about an old deed goes by, since a feeling
/// does not follow the relations that have come and gone after it.
pub(super) fn care_in_hindsight(view: &View<'_>, thought: &Thought, kind: &EventKind) -> f32 {
    if kind.target.is_none() || !view.book.settings.opinion.keeps_care() {
        return Carer::new(view).for_target(thought, kind).0;
    }
    let mut leanings = Leanings::default();
    leanings.add(thought.care, None);
    for held in view.mind.perceptions_of(thought.target).iter().filter(|held| held.is_valid() && held.cause.is_some()) {
        leanings.add(of_perception(view, held), None);
    }
    with_stranger_care(view, leanings.sum().0)
}

/// What a thought that is learned now keeps. Nothing in it rests on a belief, so no disproof has to reach it.
pub(crate) fn care_to_keep(view: &View<'_>, thought: &Thought) -> f32 {
    match thought.kind {
        Kind::Event(kind) if view.book.events[kind].target.is_some() => {
            Fixed::of(Carer::new(&view.first_hand()).by_relations(thought.target).0).value()
        }
        _ => 0.0,
    }
}

#[inline]
fn with_stranger_care(view: &View<'_>, care: f32) -> f32 {
    care + view.book.settings.opinion.stranger_care * (1.0 - care.abs())
}

/// `target`, if it is an object or a place.
#[inline]
pub(super) fn thing(view: &View<'_>, target: Entity) -> Option<Entity> {
    view.cast().marks(target).intersects(Marks::THING).then_some(target)
}

#[inline]
fn of_perception(view: &View<'_>, held: &Perception) -> f32 {
    if view.is_first_hand && held.cause.is_some() && held.is_valid() {
        return 0.0;
    }
    view.book.relations[held.kind].care[usize::from(held.is_reverse())] * held.strength_at(view.now)
}

/// Adds what I hold of the target's groups, and what my groups hold of it and of them.
#[inline(never)]
fn with_groups(view: &View<'_>, target: Entity, mut leanings: Leanings) -> Leanings {
    let settings = &view.book.settings.opinion;
    // An ally's member is no dearer than a fellow.
    let mut add = |care: f32, through| {
        leanings.add(care * settings.stance_care * if care > 0.0 { settings.fellow_care } else { 1.0 }, through);
    };
    let theirs = if view.may_have_groups(target) { view.groups(target) } else { Default::default() };
    let enemy = |care: f32, group: Entity| (care < 0.0 && group != target).then_some(Through::Enemy(group));
    let stands_alone = has_own_relation(view, view.mind.perceptions_of(target));
    for group in theirs.iter().map(|membership| membership.group).filter(|_| !stands_alone) {
        for held in view.mind.perceptions_of(group).iter().filter(|held| held.is_valid() && !held.joins()) {
            let care = of_perception(view, held);
            add(care, enemy(care, group));
        }
    }
    if stands_alone || !view.marks().intersects(Marks::JOINED) || !view.may_have_stance() {
        return leanings;
    }
    let towards = || std::iter::once(target).chain(theirs.iter().map(|membership| membership.group));
    for mine in view.groups(view.me) {
        for toward in towards().filter(|toward| !has_own_relation(view, view.mind.perceptions_of(*toward))) {
            for held in view.stance(mine.group, toward) {
                let (care, owns) = (of_perception(view, held), view.book.relations[held.kind].possessive);
                add(
                    care,
                    if owns && toward == target { Some(Through::Owner(mine.group)) } else { enemy(care, toward) },
                );
            }
        }
    }
    leanings
}

/// Whether any of my perceptions of someone takes the place of what my groups hold.
pub(super) fn has_own_relation(view: &View<'_>, perceptions: &[Perception]) -> bool {
    let counts = |held: &Perception| !(view.is_first_hand && held.cause.is_some());
    perceptions.iter().any(|held| !held.is_casual() && held.is_live(view.now) && counts(held))
}

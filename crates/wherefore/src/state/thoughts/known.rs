//! Reading one mind's thoughts.

use super::tags::{BLOCK, Plane};
use super::{Thoughts, entity_tag};
use crate::content::condition::Kind;
use crate::ground::ids::Entity;
use crate::ground::numbers::EventId;
use crate::state::events::gists::Gist;
use crate::state::thought::{Bearing, Thought, ThoughtFlags};
use crate::state::{Mind, State};

/// Every list that it gives is in order of event.
#[derive(Clone, Copy)]
pub(crate) struct Known<'a> {
    thoughts: &'a Thoughts,
    gists: &'a [Gist],
}

/// Where a thought is in its mind. It holds until one is added or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place(pub(super) usize);

#[derive(Clone, Copy)]
struct Wanted<'a> {
    actor: Option<Entity>,
    target: Option<Entity>,
    kinds: Option<&'a [u64; 4]>,
}

/// What a search of a mind finds, in order.
pub(crate) struct Places<'a> {
    known: Known<'a>,
    wanted: Wanted<'a>,
    /// One bit for each that is left in the block before `next`.
    found: u128,
    next: usize,
}

impl Iterator for Places<'_> {
    type Item = Place;

    #[inline(always)]
    fn next(&mut self) -> Option<Place> {
        while self.found == 0 {
            if self.next >= self.known.len() {
                return None;
            }
            self.found = self.known.search(self.wanted, self.next);
            self.next += BLOCK;
        }
        let place = Place(self.next - BLOCK + self.found.trailing_zeros() as usize);
        self.found &= self.found - 1;
        Some(place)
    }
}

/// Those of `bits` whose offsets pass.
#[inline(always)]
fn keep(bits: u128, passes: impl Fn(usize) -> bool) -> u128 {
    let half = |mut left: u64, start: usize| {
        let mut kept = 0;
        while left != 0 {
            kept |= u64::from(passes(start + left.trailing_zeros() as usize)) << left.trailing_zeros();
            left &= left - 1;
        }
        u128::from(kept)
    };
    half(bits as u64, 0) | half((bits >> 64) as u64, 64) << 64
}

impl State {
    #[inline]
    pub(crate) fn known(&self, holder: Entity) -> Known<'_> {
        self.known_in(self.mind(holder))
    }

    #[inline]
    pub(crate) fn known_in<'a>(&'a self, mind: &'a Mind) -> Known<'a> {
        Known { thoughts: &mind.thoughts, gists: self.events.gists() }
    }
}

impl<'a> Known<'a> {
    #[inline]
    pub(crate) fn len(self) -> usize {
        self.thoughts.rows.len()
    }

    #[inline(always)]
    pub(crate) fn at(self, place: Place) -> Thought {
        self.thoughts.unpack(place.0, self.gists)
    }

    #[inline]
    pub(crate) fn places(self) -> impl Iterator<Item = Place> + use<> {
        (0..self.len()).map(Place)
    }

    #[inline]
    pub(crate) fn all(self) -> impl DoubleEndedIterator<Item = Thought> + ExactSizeIterator + Clone + use<'a> {
        (0..self.len()).map(move |position| self.at(Place(position)))
    }

    #[inline]
    pub(crate) fn versions(
        self,
        event: EventId,
    ) -> impl DoubleEndedIterator<Item = Thought> + ExactSizeIterator + Clone + use<'a> {
        self.thoughts.range(event).map(move |position| self.at(Place(position)))
    }

    /// My own thought of the same version.
    pub(crate) fn held(self, like: &Thought) -> Option<Thought> {
        self.versions(like.event).find(|held| held.version == like.version)
    }

    #[inline]
    pub(crate) fn place_of_belief(self, event: EventId) -> Option<Place> {
        self.thoughts.range(event).find(|position| self.thoughts.rows[*position].is_believed()).map(Place)
    }

    #[inline]
    pub(crate) fn belief(self, event: EventId) -> Option<Thought> {
        Some(self.at(self.place_of_belief(event)?))
    }

    /// Those that have any of `flags`.
    #[inline]
    pub(crate) fn flagged(self, flags: ThoughtFlags) -> impl Iterator<Item = Thought> + use<'a> {
        let rows = self.thoughts.rows.iter().enumerate();
        rows.filter(move |(_, row)| row.flags.intersects(flags)).map(move |(position, _)| self.at(Place(position)))
    }

    /// The places of those that have this actor and this target, where either is given.
    #[inline(always)]
    pub(crate) fn with(self, actor: Option<Entity>, target: Option<Entity>) -> Places<'a> {
        Places { known: self, wanted: Wanted { actor, target, kinds: None }, found: 0, next: 0 }
    }

    /// The same, but only those that may be of one of some kinds, which have one bit for each tag.
    #[inline]
    pub(crate) fn of_kinds(self, kinds: &'a [u64; 4], actor: Option<Entity>, target: Option<Entity>) -> Places<'a> {
        Places { known: self, wanted: Wanted { actor, target, kinds: Some(kinds) }, found: 0, next: 0 }
    }

    /// Those whose actor it is.
    #[inline(always)]
    pub(crate) fn by(self, actor: Entity) -> impl Iterator<Item = (Place, Thought)> + use<'a> {
        self.with(Some(actor), None).map(move |place| (place, self.at(place)))
    }

    /// Those whose target it is.
    #[inline(always)]
    pub(crate) fn to(self, target: Entity) -> impl Iterator<Item = (Place, Thought)> + use<'a> {
        self.with(None, Some(target)).map(move |place| (place, self.at(place)))
    }

    /// Those that are about a relation.
    #[inline]
    pub(crate) fn relations(self) -> impl Iterator<Item = Thought> + use<'a> {
        let next = if self.has_relations() { 0 } else { self.len() };
        Places { next, ..self.of_kinds(&Kind::RELATION_TAGS, None, None) }.map(move |place| self.at(place))
    }

    /// One bit for each thought that is wanted, in the block that begins at `start`.
    #[inline(never)]
    fn search(self, Wanted { actor, target, kinds }: Wanted<'_>, start: usize) -> u128 {
        let (Thoughts { rows, tags, .. }, count) = (self.thoughts, BLOCK.min(self.len() - start));
        let mut found = u128::MAX >> (BLOCK - count);
        for (plane, party) in [(Plane::Actor, actor), (Plane::Target, target)] {
            found &= party.map_or(u128::MAX, |party| tags.find(plane, entity_tag(party), start, rows.len()));
        }
        if let Some(kinds) = kinds {
            found = keep(found, |offset| {
                let tag = tags.get(Plane::Kind, start + offset);
                kinds[usize::from(tag / 64)] >> (tag % 64) & 1 != 0
            });
        }
        // No branch hangs on what is loaded, so rows and gists that are not in the cache are all fetched together.
        keep(found, |offset| {
            let row = &rows[start + offset];
            let gist = &self.gists[row.gist.index()];
            // A row can lie across two lines of the cache.
            std::hint::black_box(row.is_entangled);
            actor.is_none_or(|actor| gist.actor == actor) & target.is_none_or(|target| gist.target == target)
        })
    }

    #[inline]
    pub(crate) fn has_relations(self) -> bool {
        self.thoughts.rare.relations > 0
    }

    /// Whether it has ever held that a group did something.
    #[inline]
    pub(crate) fn may_blame_groups(self) -> bool {
        self.thoughts.rare.has_blamed_group
    }

    /// As it was last worked out.
    #[inline(always)]
    pub(crate) fn bearing(self, place: Place) -> Bearing {
        self.thoughts.bearing(place.0)
    }

    /// The same for what its target deserved. `None` if that has to be worked out on each read.
    #[inline(always)]
    pub(crate) fn desert(self, place: Place) -> Option<f32> {
        self.thoughts.rows[place.0].desert.known()
    }
}

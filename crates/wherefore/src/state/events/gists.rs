//! What each version that anyone holds says, in the few bytes that opinions and searches need.

use crate::content::condition::Kind;
use crate::ground::ids::Entity;
use crate::ground::time::Time;
use crate::state::rows::allocated;
use crate::state::thought::Thought;

/// The slot of a gist. Nothing that happens depends on which that is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GistId(u32);

impl GistId {
    pub(super) const NONE: GistId = GistId(u32::MAX);

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// It has nothing that says whether it is true.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(crate) struct Gist {
    pub(crate) happened: Time,
    pub(crate) actor: Entity,
    pub(crate) target: Entity,
    pub(crate) scale: f32,
    pub(crate) kind: Kind,
    pub(crate) version: u16,
    /// That of another version of the same event, or if the slot is free, another that is.
    next: GistId,
}

const _: () = assert!(size_of::<Gist>() == 32);

#[derive(Clone, Debug)]
pub(super) struct Gists {
    pub(super) slots: Vec<Gist>,
    free: GistId,
}

impl Default for Gists {
    fn default() -> Gists {
        Gists { slots: Vec::new(), free: GistId::NONE }
    }
}

impl Gists {
    /// The gist of a thought's version, among those of its event that begin at `first`. It is added if it is new.
    #[inline]
    pub(super) fn find_or_add(&mut self, first: &mut GistId, thought: &Thought) -> GistId {
        let mut id = *first;
        while let Some(gist) = self.slots.get(id.index()) {
            if gist.version == thought.version {
                return id;
            }
            id = gist.next;
        }
        let &Thought { happened, actor, target, scale, kind, version, .. } = thought;
        let gist = Gist { happened, actor, target, scale, kind, version, next: *first };
        *first = match self.slots.get_mut(self.free.index()) {
            Some(slot) => std::mem::replace(&mut self.free, std::mem::replace(slot, gist).next),
            None => {
                self.slots.push(gist);
                GistId(self.slots.len() as u32 - 1)
            }
        };
        *first
    }

    /// Frees all those of one event.
    pub(super) fn release(&mut self, first: &mut GistId) {
        while let Some(gist) = self.slots.get_mut(first.index()) {
            let next = std::mem::replace(&mut gist.next, self.free);
            self.free = std::mem::replace(first, next);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        allocated(&self.slots)
    }
}

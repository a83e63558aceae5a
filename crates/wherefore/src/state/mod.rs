//! The stores. They keep their own indexes in step, and decide nothing.

pub(crate) mod agenda;
pub(crate) mod cast;
pub(crate) mod events;
pub(crate) mod feeling;
pub(crate) mod mind;
pub(crate) mod plan;
pub(crate) mod reason;
pub(crate) mod relations;
pub(crate) mod shared;
pub(crate) mod texts;
pub(crate) mod thought;
pub(crate) mod tie;

use serde::{Deserialize, Serialize};

use crate::ground::ids::Entity;
use crate::ground::time::Time;

#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    pub(crate) clock: Clock,
    pub(crate) cast: cast::Cast,
    /// One for each entity, in the same order. Groups and things have only ties.
    pub(crate) minds: Vec<mind::Mind>,
    pub(crate) relations: relations::Relations,
    pub(crate) events: events::Events,
    pub(crate) shared: shared::SharedThoughts,
    pub(crate) texts: texts::Texts,
    pub(crate) agenda: agenda::Agenda,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub(crate) seed: u64,
    /// The moment up to which work is done.
    pub(crate) now: Time,
    /// The moment that the game has reached. It is ahead of `now` while a work budget holds things up.
    pub(crate) target: Time,
    /// What the game has advanced beyond `target`, less than a millisecond.
    pub(crate) spare_nanoseconds: u32,
    pub(crate) tickets: u64,
    pub(crate) next_sweep: Option<Time>,
    pub(crate) next_merge: Option<Time>,
}

impl State {
    #[inline]
    pub(crate) fn mind(&self, entity: Entity) -> &mind::Mind {
        &self.minds[entity.index()]
    }

    #[inline]
    pub(crate) fn mind_mut(&mut self, entity: Entity) -> &mut mind::Mind {
        &mut self.minds[entity.index()]
    }
}

/// Makes room for one more row. Minds are many and small, so they grow by a half and not by doubling.
#[inline]
pub(crate) fn make_room<T>(rows: &mut Vec<T>) {
    if rows.len() == rows.capacity() {
        rows.reserve_exact((rows.len() / 2).max(4));
    }
}

/// The bytes that `rows` has allocated.
pub(crate) fn allocated<T>(rows: &Vec<T>) -> usize {
    rows.capacity() * size_of::<T>()
}

/// Defines a small set of named bits.
macro_rules! flags {
    ($(#[$about:meta])* $name:ident { $($(#[$meaning:meta])* $flag:ident = $bit:expr,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub(crate) struct $name(u8);

        impl $name {
            $($(#[$meaning])* pub(crate) const $flag: $name = $name(1 << $bit);)*

            /// Whether any of `flags` is set.
            #[inline]
            pub(crate) fn has(self, flags: $name) -> bool {
                self.0 & flags.0 != 0
            }

            #[inline]
            pub(crate) fn set(&mut self, flags: $name, on: bool) {
                self.0 = if on { self.0 | flags.0 } else { self.0 & !flags.0 };
            }
        }

        impl std::ops::BitOr for $name {
            type Output = $name;

            #[inline]
            fn bitor(self, other: $name) -> $name {
                $name(self.0 | other.0)
            }
        }
    };
}
use flags;

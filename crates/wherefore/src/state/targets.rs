//! Whom a mind's tallies are on. A crowd's are on everyone else in a group, which takes no list.

use std::ops::Range;

use super::rows::{allocated, make_room, run_of};
use crate::ground::ids::Entity;

/// In order. One may come more than once.
#[derive(Clone, Debug)]
pub(super) enum Targets {
    List(Vec<Entity>),
    /// Entities that were made one after another, with one left out before the position `gap`.
    Span {
        first: Entity,
        gap: u32,
        count: u32,
    },
}

impl Default for Targets {
    fn default() -> Targets {
        Targets::List(Vec::new())
    }
}

impl Targets {
    #[inline]
    pub(super) fn get(&self, position: usize) -> Entity {
        match *self {
            Targets::List(ref list) => list[position],
            Targets::Span { first, gap, .. } => in_span(first, gap, position as u32),
        }
    }

    /// Where `target` is, or would be.
    #[inline]
    pub(super) fn range(&self, target: Entity) -> Range<usize> {
        match *self {
            Targets::List(ref list) => run_of(list, target, |known| *known),
            Targets::Span { first, gap, count } => {
                let offset = target.0.saturating_sub(first.0);
                let position = (offset - u32::from(offset > gap)).min(count);
                let is_there = (position < count) & (in_span(first, gap, position) == target);
                position as usize..position as usize + usize::from(is_there)
            }
        }
    }

    /// Whether they are the first of each pair, and no others.
    #[inline]
    pub(super) fn are_those_of(&self, pairs: &[(Entity, f32)]) -> bool {
        match *self {
            Targets::List(ref list) => list.iter().eq(pairs.iter().map(|(target, _)| target)),
            Targets::Span { first, gap, count } => {
                let agrees = |same: bool, ((target, _), position): (&(Entity, f32), u32)| {
                    same & (*target == in_span(first, gap, position))
                };
                pairs.len() == count as usize && pairs.iter().zip(0..).fold(true, agrees)
            }
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Vec<Entity>)) {
        let mut list = match std::mem::take(self) {
            Targets::List(list) => list,
            Targets::Span { first, gap, count } => (0..count).map(|position| in_span(first, gap, position)).collect(),
        };
        change(&mut list);
        *self = Targets::List(list);
    }

    pub(super) fn insert(&mut self, position: usize, target: Entity) {
        self.edit(|list| {
            make_room(list);
            list.insert(position, target);
        });
    }

    pub(super) fn remove(&mut self, position: usize) {
        self.edit(|list| _ = list.remove(position));
    }

    /// Frees the list, if they make a span.
    pub(super) fn compact(&mut self) {
        let Targets::List(list) = self else { return };
        let Some(&first) = list.first() else { return };
        let gap = list.iter().zip(first.0..).take_while(|(target, next)| target.0 == *next).count() as u32;
        if list.iter().zip(0..).all(|(target, position)| *target == in_span(first, gap, position)) {
            *self = Targets::Span { first, gap, count: list.len() as u32 };
        }
    }

    pub(super) fn bytes(&self) -> usize {
        if let Targets::List(list) = self { allocated(list) } else { 0 }
    }
}

#[inline]
fn in_span(first: Entity, gap: u32, position: u32) -> Entity {
    Entity(first.0 + position + u32::from(position >= gap))
}

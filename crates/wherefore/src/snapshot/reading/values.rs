//! Checks single values from a save, and finds its names in today's content.

use std::cell::Cell;

use crate::content::condition::Kind;
use crate::ground::definitions::Roles;
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::ground::numbers::RuleId;
use crate::ground::time::{LONGEST, Time};
use crate::snapshot::flags::unpack;
use crate::snapshot::format2::reasons as saved;
use crate::snapshot::legend::{Found, Incoming, Listed};
use crate::snapshot::rows::corrupted;

/// A value that the engine could not have written is noted and passed on, so [`Vetter::verdict`] must be asked before
/// anything read is used. A method that returns `None` has met content that is gone.
pub(super) struct Vetter {
    pub(super) names: Incoming,
    entities: usize,
    is_sound: Cell<bool>,
}

impl Vetter {
    pub(super) fn new(names: Incoming, entities: usize) -> Vetter {
        Vetter { names, entities, is_sound: Cell::new(true) }
    }

    pub(super) fn verdict(&self) -> Result<()> {
        if self.is_sound.get() { Ok(()) } else { Err(corrupted("it holds a value that is out of range")) }
    }

    #[inline]
    pub(super) fn require(&self, holds: bool) -> bool {
        self.is_sound.set(self.is_sound.get() && holds);
        holds
    }

    #[inline]
    pub(super) fn entity(&self, entity: Entity) -> Entity {
        self.require(entity.index() < self.entities);
        entity
    }

    pub(super) fn any_entity(&self, entity: Option<Entity>) -> Option<Entity> {
        entity.map(|entity| self.entity(entity))
    }

    /// An entity, or nobody.
    pub(super) fn role(&self, role: Entity) -> Entity {
        self.any_entity(role.known()).unwrap_or(Entity::NOBODY)
    }

    /// What a variable holds: an entity, news, or nothing yet.
    pub(super) fn binding(&self, binding: Entity) -> Entity {
        self.any_entity(binding.as_entity());
        binding
    }

    #[inline]
    pub(super) fn time(&self, time: Time) -> Time {
        self.require((-2 * LONGEST..=4 * LONGEST).contains(&time.milliseconds()));
        time
    }

    #[inline]
    pub(super) fn within(&self, value: f32, least: f32, most: f32) -> f32 {
        self.require((least..=most).contains(&value));
        value
    }

    #[inline]
    pub(super) fn flags<F: bitflags::Flags + Copy>(&self, bits: u32, order: &[F]) -> F {
        let flags = unpack(bits, order);
        self.require(flags.is_some());
        flags.unwrap_or(F::empty())
    }

    #[inline]
    fn found<I: Listed>(&self, number: u16) -> Option<&Found> {
        let name = self.names.get(I::LIST, number);
        self.require(name.is_some());
        name?.as_ref()
    }

    #[inline]
    pub(super) fn id<I: Listed>(&self, number: u16) -> Option<I> {
        Some(I::at(self.found::<I>(number)?.position))
    }

    /// With `roles` in the order that the content now has them.
    pub(super) fn with_roles<I: Listed>(&self, number: u16, roles: &[Entity]) -> Option<(I, Roles)> {
        self.reordered(number, roles, |role| self.role(role))
    }

    /// The same for the variables of a rule.
    pub(super) fn with_bindings(&self, number: u16, row: &[Entity]) -> Option<(RuleId, Roles)> {
        self.reordered(number, row, |binding| self.binding(binding))
    }

    fn reordered<I: Listed>(
        &self,
        number: u16,
        roles: &[Entity],
        vet: impl Fn(Entity) -> Entity,
    ) -> Option<(I, Roles)> {
        let found = self.found::<I>(number)?;
        let filler =
            |saved: &Option<usize>| saved.and_then(|saved| roles.get(saved)).map_or(Entity::NOBODY, |role| vet(*role));
        Some((I::at(found.position), found.roles.iter().map(filler).collect()))
    }

    pub(super) fn news(&self, kind: saved::Kind, roles: &[Entity]) -> Option<(Kind, Roles)> {
        match kind {
            saved::Kind::Event(number) => self.with_roles(number, roles).map(|(id, roles)| (Kind::Event(id), roles)),
            saved::Kind::Relation(number) => {
                self.with_roles(number, roles).map(|(id, roles)| (Kind::Relation(id), roles))
            }
        }
    }
}

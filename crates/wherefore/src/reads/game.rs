//! Values that a game's own code supplies to conditions.

use crate::state::cast::Cast;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::ground::ids::Entity;
use crate::ground::value::Value;

/// A value in a condition, as it is passed to a function given to [`World::define`](crate::World::define).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Operand<'a> {
    /// An attribute that was never set. It counts as false and as 0.
    Unset,
    /// Something that the character cannot know, or an id that names nothing. Every comparison with it is false.
    Unknown,
    /// True or false.
    Flag(bool),
    /// A number.
    Number(f64),
    /// Text.
    Text(&'a str),
    /// An entity.
    Entity(Entity),
}

impl<'a> Operand<'a> {
    pub(crate) fn of(value: &'a Value) -> Operand<'a> {
        match value {
            Value::Flag(flag) => Operand::Flag(*flag),
            Value::Number(number) => Operand::Number(*number),
            Value::Text(text) => Operand::Text(text),
        }
    }

    /// The entity, if it is one.
    pub fn entity(self) -> Option<Entity> {
        if let Operand::Entity(entity) = self { Some(entity) } else { None }
    }

    /// The number, if it is one. True is 1, and false or unset is 0.
    pub fn number(self) -> Option<f64> {
        match self {
            Operand::Number(number) => Some(number),
            Operand::Flag(flag) => Some(f64::from(u8::from(flag))),
            Operand::Unset => Some(0.0),
            _ => None,
        }
    }

    pub(crate) fn is_true(self) -> bool {
        match self {
            Operand::Text(text) => !text.is_empty(),
            Operand::Entity(_) => true,
            _ => self.number().is_some_and(|number| number != 0.0),
        }
    }
}

/// Says who the entities are, to a function given to [`World::define_with`](crate::World::define_with).
#[derive(Clone, Copy)]
pub struct Roster<'a>(pub(crate) &'a Cast);

impl<'a> Roster<'a> {
    /// How commands and conditions name an entity. `None` if it is from another world.
    pub fn id(self, entity: Entity) -> Option<&'a str> {
        Some(&self.0.record(self.0.vet(entity).ok()?).id)
    }

    /// The game's own handle for an entity, if it has one.
    pub fn handle(self, entity: Entity) -> Option<u64> {
        self.0.record(self.0.vet(entity).ok()?).handle
    }
}

pub(crate) type Function = dyn Fn(&[Operand<'_>], Roster<'_>) -> f64 + Send + Sync;

#[derive(Clone, Default)]
pub(crate) struct GameValues(pub(crate) BTreeMap<String, Arc<Function>>);

impl GameValues {
    pub(crate) fn names(&self) -> Vec<&str> {
        self.0.keys().map(String::as_str).collect()
    }
}

//! Conditions that call the game's own code.

use std::ffi::{c_char, c_void};

use wherefore::{Operand, Roster, limits};

use crate::arguments::text;
use crate::host::{IN_PREDICATE, WORLDS, WhereforeWorld};
use crate::status::{Refusal, WhereforeStatus, guard};
use crate::store::Store;
use crate::values::{
    WHEREFORE_VALUE_ENTITY, WHEREFORE_VALUE_FLAG, WHEREFORE_VALUE_NUMBER, WHEREFORE_VALUE_TEXT,
    WHEREFORE_VALUE_UNKNOWN, WhereforeValue, entity_out,
};

/// The game's value for these arguments, which last until it returns. 0 is false, and NaN is not known.
pub type WhereforePredicate =
    Option<unsafe extern "C" fn(context: *mut c_void, arguments: *const WhereforeValue, argument_count: usize) -> f64>;

struct Context(*mut c_void);

// The header says that a predicate is called on whichever thread calls the world.
unsafe impl Send for Context {}
unsafe impl Sync for Context {}

impl Context {
    fn pointer(&self) -> *mut c_void {
        self.0
    }
}

fn argument(store: &Store<'_>, roster: Roster<'_>, operand: Operand<'_>) -> WhereforeValue {
    let unset = WhereforeValue::UNSET;
    match operand {
        Operand::Unset => unset,
        Operand::Flag(flag) => WhereforeValue { kind: WHEREFORE_VALUE_FLAG, flag, ..unset },
        Operand::Number(number) => WhereforeValue { kind: WHEREFORE_VALUE_NUMBER, number, ..unset },
        Operand::Text(text) => WhereforeValue { kind: WHEREFORE_VALUE_TEXT, text: store.text(text), ..unset },
        Operand::Entity(entity) => WhereforeValue {
            kind: WHEREFORE_VALUE_ENTITY,
            entity: entity_out(entity),
            text: store.name(roster.id(entity).unwrap_or_default()),
            handle: roster.handle(entity).unwrap_or_default(),
            has_handle: roster.handle(entity).is_some(),
            ..unset
        },
        _ => WhereforeValue { kind: WHEREFORE_VALUE_UNKNOWN, ..unset },
    }
}

/// Lets conditions call the game's own code, as `distance(me, ?x) < 5` or `carries(me, key)`.
///
/// Content that uses it declares it as `[predicate.NAME]`. For one result each run, it must be a function of its
/// arguments and of the game's state alone. Saves do not hold it. It runs on whichever thread calls the world, and any
/// call that it makes to a world is refused. It must return: no exception or longjmp may leave it. `context` is passed
/// to it, and must last until the world is freed or the name is defined again.
///
/// Refused: The name is no id, or already has a meaning in conditions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_define(
    world: *mut WhereforeWorld,
    name: *const c_char,
    predicate: WhereforePredicate,
    context: *mut c_void,
) -> WhereforeStatus {
    guard(|| {
        let name = unsafe { text("name", name) }?;
        let predicate = predicate.ok_or_else(|| Refusal::argument("`predicate` is null".to_owned()))?;
        let host = WORLDS.get(world)?;
        let (names, context) = (host.names.clone(), Context(context));
        let function = move |operands: &[Operand<'_>], roster: Roster<'_>| {
            let store = Store::new(&names);
            let mut few = [WhereforeValue::UNSET; limits::ROLES];
            let arguments = match few.get_mut(..operands.len()) {
                Some(few) => few,
                None => store.arena.alloc_slice_fill_copy(operands.len(), WhereforeValue::UNSET),
            };
            for (slot, operand) in arguments.iter_mut().zip(operands) {
                *slot = argument(&store, roster, *operand);
            }
            IN_PREDICATE.set(true);
            let value = unsafe { predicate(context.pointer(), arguments.as_ptr(), arguments.len()) };
            IN_PREDICATE.set(false);
            value
        };
        Ok(host.write()?.define_with(name, function)?)
    })
}

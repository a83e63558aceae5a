//! Conditions: compiled once, tested often.

use std::ffi::c_char;

use wherefore::Condition;

use crate::arguments::{Output, text};
use crate::cast::{WhereforeEntity, optional_entity};
use crate::handles::Registry;
use crate::reply::{Item, WhereforeReply};
use crate::status::{WhereforeStatus, guard};
use crate::world::{WhereforeWorld, read};

/// A compiled condition.
pub struct WhereforeCondition(Condition);

static CONDITIONS: Registry<WhereforeCondition> = Registry::new("condition");

/// Compiles a condition, such as "opinion(me, other) < 0". It may name entities and labels that do not exist yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_condition_new(
    world: *const WhereforeWorld,
    source: *const c_char,
    condition: *mut *mut WhereforeCondition,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, source) = (Output::handle("condition", condition)?, text("source", source)?);
        output.put(CONDITIONS.insert(WhereforeCondition(read(world, |world| world.compile(source))?)))
    })
}

/// Frees a condition.
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_condition_free(condition: *mut WhereforeCondition) -> WhereforeStatus {
    guard(|| CONDITIONS.remove(condition))
}

/// Whether it holds, from what `me` may know. With nobody as `me` it is all-seeing. `other` may be nobody too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_holds(
    world: *const WhereforeWorld,
    condition: *const WhereforeCondition,
    me: WhereforeEntity,
    other: WhereforeEntity,
    holds: *mut bool,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, condition) = (Output::required("holds", holds)?, CONDITIONS.get(condition)?);
        output.put(read(world, |world| world.holds(&condition.0, optional_entity(me), optional_entity(other)))?)
    })
}

/// As `wherefore_holds`, but gives each distinct match as an item with `bindings`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_find(
    world: *const WhereforeWorld,
    condition: *const WhereforeCondition,
    me: WhereforeEntity,
    other: WhereforeEntity,
    reply: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, condition) = (Output::handle("reply", reply)?, CONDITIONS.get(condition)?);
        let rows = read(world, |world| world.find(&condition.0, optional_entity(me), optional_entity(other)))?;
        WhereforeReply::of_items(rows.iter().map(|row| Item::new("", "").with_bindings(row)).collect()).give(&output)
    })
}

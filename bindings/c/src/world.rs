//! Making and freeing a world, and the calls whose shape is their own.

use crate::arguments::growing;
use crate::generated::calls::wherefore_relate_with;
use crate::generated::types::WhereforeRelationDefinition;
use crate::values::WhereforeOptional;
use std::ffi::c_char;

use wherefore::{World, limits};

use crate::arguments::{Growing, Output, position};
use crate::generated::calls::wherefore_assign_handle;
use crate::generated::types::{REFUSAL_WORDS, WhereforeRefusal};
use crate::host::{WORLDS, WhereforeWorld};
use crate::status::{LAST_CAUSE, WhereforeStatus, guard};
use crate::values::{
    WHEREFORE_NOBODY, WhereforeEntity, WhereforeFile, WhereforeTicket, content, entity_in, entity_out,
};

/// Makes a world from the standard library and `files`, in order. `seed` decides every roll of chance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_world_new(
    files: *const WhereforeFile,
    file_count: usize,
    seed: u64,
    world: *mut *mut WhereforeWorld,
) -> WhereforeStatus {
    guard(|| unsafe {
        let output = Output::handle("world", world)?;
        output.put(WORLDS.insert(WhereforeWorld::new(World::new(&content(files, file_count)?, seed)?)));
        Ok(())
    })
}

/// Frees a world. Its other handles and its replies are freed on their own, before or after.
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_world_free(world: *mut WhereforeWorld) -> WhereforeStatus {
    guard(|| WORLDS.remove(world))
}

/// Whether the last refused call on this thread had a cause that a game may want to handle. If so, and `refusal` is
/// not NULL, the cause is written there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_last_refusal(refusal: *mut WhereforeRefusal) -> bool {
    let Some(cause) = LAST_CAUSE.get() else { return false };
    unsafe { Output::optional(refusal) }.put(position(&cause, REFUSAL_WORDS));
    true
}

/// As `wherefore_assign_handle`. NULL takes the handle away.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_set_handle(
    world: *mut WhereforeWorld,
    entity: WhereforeEntity,
    handle: *const u64,
) -> WhereforeStatus {
    unsafe {
        let given = if handle.is_null() { 0 } else { handle.read_unaligned() };
        wherefore_assign_handle(world, entity, given, !handle.is_null())
    }
}

/// The room for roles in a `WhereforeWant`.
pub const WHEREFORE_MAX_ROLES: usize = 16;
const _: () = assert!(limits::ROLES <= WHEREFORE_MAX_ROLES);

/// An action that a character wants the game to perform.
#[repr(C)]
pub struct WhereforeWant {
    /// The sizeof this struct.
    pub size: usize,
    /// The action's name in content, or empty.
    pub action: *const c_char,
    /// To report back with. 0 if nothing is wanted.
    pub ticket: WhereforeTicket,
    /// Who fills each role, in the order that content gives them.
    pub roles: [WhereforeEntity; WHEREFORE_MAX_ROLES],
    /// How many `roles`.
    pub role_count: usize,
}

unsafe impl Growing for WhereforeWant {}

/// What a character wants performed now. It needs no reply, so that it can be called each frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_next(
    world: *const WhereforeWorld,
    planner: WhereforeEntity,
    want: *mut WhereforeWant,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, planner) = (Output::growing("want", want)?, entity_in("planner", planner)?);
        let host = WORLDS.get(world)?;
        let world = host.read()?;
        let want = world.next(planner)?;
        let roles = want.map_or(&[][..], |want| want.roles);
        output.put(WhereforeWant {
            size: 0,
            action: host.names.keep(want.map_or("", |want| want.name)),
            ticket: want.map_or(0, |want| want.ticket.to_bits()),
            roles: std::array::from_fn(|role| roles.get(role).map_or(WHEREFORE_NOBODY, |who| entity_out(*who))),
            role_count: roles.len(),
        });
        Ok(())
    })
}

/// The usual keys of a relation. `WhereforeRelationDefinition` has them all.
#[repr(C)]
pub struct WhereforeRelation {
    /// The sizeof this struct.
    pub size: usize,
    /// Its kind in content.
    pub kind: *const c_char,
    /// Who holds it.
    pub from: WhereforeEntity,
    /// To whom.
    pub to: WhereforeEntity,
    /// 0 to 1. By default, the kind's.
    pub strength: WhereforeOptional,
    /// -1 to 1. By default, the kind's.
    pub polarity: WhereforeOptional,
}

unsafe impl Growing for WhereforeRelation {}

/// Sets a relation, replacing any of the same top-level kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_relate(
    world: *mut WhereforeWorld,
    relation: *const WhereforeRelation,
) -> WhereforeStatus {
    let mut given = None;
    let status = guard(|| unsafe {
        given = Some(growing("relation", relation)?);
        Ok(())
    });
    let Some(WhereforeRelation { kind, from, to, strength, polarity, .. }) = given else { return status };
    let size = size_of::<WhereforeRelationDefinition>();
    // All zeroes is a valid value of each struct that grows.
    let unset: WhereforeRelationDefinition = unsafe { std::mem::zeroed() };
    unsafe {
        wherefore_relate_with(world, &WhereforeRelationDefinition { size, kind, from, to, strength, polarity, ..unset })
    }
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;
    use crate::generated::calls::wherefore_hash;
    use crate::status::{WHEREFORE_ERROR_INTERNAL, WHEREFORE_OK, wherefore_last_error};

    #[test]
    fn a_panic_becomes_an_error_and_its_world_can_only_be_freed() {
        let (mut world, mut hash) = (std::ptr::null_mut(), 0);
        assert_eq!(unsafe { wherefore_world_new(std::ptr::null(), 0, 1, &mut world) }, WHEREFORE_OK);
        let status = guard(|| {
            let host = WORLDS.get(world)?;
            let _changing = host.write()?;
            panic!("the moat glows")
        });
        assert_eq!(status, WHEREFORE_ERROR_INTERNAL);
        assert_eq!(unsafe { CStr::from_ptr(wherefore_last_error()) }, c"internal error: the moat glows");
        assert_eq!(unsafe { wherefore_hash(world, &mut hash) }, WHEREFORE_ERROR_INTERNAL);
        assert_eq!(wherefore_world_free(world), WHEREFORE_OK);
    }
}

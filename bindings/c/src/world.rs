//! Making, saving and freeing a world, and its console.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char};
use std::sync::{Mutex, PoisonError, RwLock};

use wherefore::{Content, Section, World};
use wherefore_console::Console;

use crate::arguments::{Output, array, constant, text, utf8};
use crate::handles::Registry;
use crate::reply::{Item, WhereforeReply};
use crate::status::{Refusal, Result, WHEREFORE_ERROR_COMMAND, WhereforeStatus, c_string, guard};

/// A society: its content, and everything that its characters know, feel and plan.
pub struct WhereforeWorld {
    world: RwLock<World>,
    console: Mutex<Console>,
    /// Names that have been handed out, so that per-frame calls return text that nobody has to free.
    names: Mutex<BTreeMap<String, CString>>,
}

pub(crate) static WORLDS: Registry<WhereforeWorld> = Registry::new("world");

impl WhereforeWorld {
    pub(crate) fn read<T>(&self, work: impl FnOnce(&World) -> wherefore::Result<T>) -> Result<T> {
        Ok(work(&*self.world.read().map_err(|_| Refusal::broken())?)?)
    }

    pub(crate) fn write<T>(&self, work: impl FnOnce(&mut World) -> wherefore::Result<T>) -> Result<T> {
        Ok(work(&mut *self.world.write().map_err(|_| Refusal::broken())?)?)
    }

    /// The same name always gives the same address.
    pub(crate) fn keep(&self, name: &str) -> *const c_char {
        let mut names = self.names.lock().unwrap_or_else(PoisonError::into_inner);
        match names.get(name) {
            Some(kept) => kept.as_ptr(),
            None => names.entry(name.to_owned()).or_insert(c_string(name)).as_ptr(),
        }
    }
}

pub(crate) fn read<T>(world: *const WhereforeWorld, work: impl FnOnce(&World) -> wherefore::Result<T>) -> Result<T> {
    WORLDS.get(world)?.read(work)
}

pub(crate) fn write<T>(world: *mut WhereforeWorld, work: impl FnOnce(&mut World) -> wherefore::Result<T>) -> Result<T> {
    WORLDS.get(world)?.write(work)
}

/// One file of content, from wherever the game keeps its assets.
#[repr(C)]
pub struct WhereforeFile {
    /// It appears in error messages. A name that ends in `.ftl` is Fluent, and any other is TOML.
    pub name: *const c_char,
    /// UTF-8, which need not end in NUL.
    pub bytes: *const u8,
    /// In bytes.
    pub length: usize,
}

/// A list of names in content: one of `WHEREFORE_SECTION_*`.
pub type WhereforeSection = u32;
/// Blend shapes, in the order of `wherefore_express`.
pub const WHEREFORE_SECTION_BLEND_SHAPES: WhereforeSection = 0;
/// Posture values, in the order of `wherefore_express`.
pub const WHEREFORE_SECTION_POSTURES: WhereforeSection = 1;
/// Feeling dimensions.
pub const WHEREFORE_SECTION_DIMENSIONS: WhereforeSection = 2;
/// Actions.
pub const WHEREFORE_SECTION_ACTIONS: WhereforeSection = 3;

unsafe fn content(files: *const WhereforeFile, count: usize) -> Result<Content> {
    unsafe {
        array("files", files, count)?.iter().try_fold(Content::new(), |content, file| {
            let name = text("file.name", file.name)?;
            Ok(content.file(name, utf8(name, array("file.bytes", file.bytes, file.length)?)?))
        })
    }
}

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
        let world = RwLock::new(World::new(&content(files, file_count)?, seed)?);
        output.put(WORLDS.insert(WhereforeWorld { world, console: Console::new().into(), names: Mutex::default() }))
    })
}

/// Frees a world. Its conditions and replies are freed on their own, before or after.
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_world_free(world: *mut WhereforeWorld) -> WhereforeStatus {
    guard(|| WORLDS.remove(world))
}

/// The whole state, as the reply's bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_save(
    world: *const WhereforeWorld,
    reply: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let output = Output::handle("reply", reply)?;
        WhereforeReply::of_bytes(read(world, |world| Ok(world.save()))?).give(&output)
    })
}

/// Replaces the state with a save's. Each item of `warnings` has the `text` of something that could not be kept.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_load(
    world: *mut WhereforeWorld,
    bytes: *const u8,
    length: usize,
    warnings: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, bytes) = (Output::handle("warnings", warnings)?, array("bytes", bytes, length)?);
        WhereforeReply::of_warnings(&write(world, |world| world.load(bytes))?).give(&output)
    })
}

/// Carries the running state over to patched content. `warnings` is as for `wherefore_load`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_reload(
    world: *mut WhereforeWorld,
    files: *const WhereforeFile,
    file_count: usize,
    warnings: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, content) = (Output::handle("warnings", warnings)?, content(files, file_count)?);
        WhereforeReply::of_warnings(&write(world, |world| world.reload(&content))?).give(&output)
    })
}

/// A hash of the logical state. The same content, seed and calls give the same hash through every binding.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_hash(world: *const WhereforeWorld, hash: *mut u64) -> WhereforeStatus {
    guard(|| unsafe { Output::required("hash", hash)?.put(read(world, |world| Ok(world.hash()))?) })
}

/// Sets the language of all text from now on, by a tag such as "es" or "en-AU".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_set_language(world: *mut WhereforeWorld, tag: *const c_char) -> WhereforeStatus {
    guard(|| {
        let tag = unsafe { text("tag", tag) }?;
        write(world, |world| world.set_language(tag))
    })
}

/// The names in one list of content, each as the `key` of an item.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_names(
    world: *const WhereforeWorld,
    section: WhereforeSection,
    reply: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let output = Output::handle("reply", reply)?;
        let sections = [Section::BlendShapes, Section::Postures, Section::Dimensions, Section::Actions];
        let section = constant("section", section, &sections)?;
        let names = |world: &World| Ok(world.names(section).iter().map(|name| Item::new(name, "")).collect());
        WhereforeReply::of_items(read(world, names)?).give(&output)
    })
}

/// Runs one line of the console, which has no access to files. The reply has text and JSON, both empty for a comment,
/// and an item with the `text` of each warning.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_run(
    world: *mut WhereforeWorld,
    line: *const c_char,
    reply: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, line, host) = (Output::handle("reply", reply)?, text("line", line)?, WORLDS.get(world)?);
        let mut console = host.console.lock().map_err(|_| Refusal::broken())?;
        let outcome = host.write(|world| Ok(console.run(world, line)))?;
        let reply = outcome.map_err(|error| Refusal(WHEREFORE_ERROR_COMMAND, error.to_string()))?;
        reply.as_ref().map_or_else(|| WhereforeReply::of_text(""), WhereforeReply::of_command).give(&output)
    })
}

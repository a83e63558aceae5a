//! A world with what the library keeps beside it, and the locks that let any thread call.

use std::cell::Cell;
use std::sync::{Arc, Mutex, MutexGuard, RwLock, RwLockReadGuard, RwLockWriteGuard};

use wherefore::World;
use wherefore_console::Console;

use crate::handles::Registry;
use crate::status::{Refusal, Result, WHEREFORE_ERROR_INVALID};
use crate::store::Names;

/// A society: its content, and everything that its characters know, feel and plan.
pub struct WhereforeWorld {
    world: RwLock<World>,
    console: Mutex<Console>,
    pub(crate) names: Arc<Names>,
}

pub(crate) static WORLDS: Registry<WhereforeWorld> = Registry::new("world");

thread_local! {
    /// The game's own code is running, inside a call that holds a world's lock.
    pub(crate) static IN_PREDICATE: Cell<bool> = const { Cell::new(false) };
}

/// A predicate that called in would wait for ever for the call that it is part of.
fn vet_caller() -> Result<()> {
    if IN_PREDICATE.get() {
        return Err(Refusal::new(WHEREFORE_ERROR_INVALID, "a predicate cannot call a world".to_owned()));
    }
    Ok(())
}

pub(crate) fn unlocked<T>(lock: &RwLock<T>) -> Result<RwLockReadGuard<'_, T>> {
    vet_caller()?;
    lock.read().map_err(|_| Refusal::broken())
}

pub(crate) fn locked<T>(lock: &RwLock<T>) -> Result<RwLockWriteGuard<'_, T>> {
    vet_caller()?;
    lock.write().map_err(|_| Refusal::broken())
}

impl WhereforeWorld {
    pub(crate) fn new(world: World) -> WhereforeWorld {
        WhereforeWorld { world: world.into(), console: Console::new().into(), names: Arc::default() }
    }

    pub(crate) fn read(&self) -> Result<RwLockReadGuard<'_, World>> {
        unlocked(&self.world)
    }

    pub(crate) fn write(&self) -> Result<RwLockWriteGuard<'_, World>> {
        locked(&self.world)
    }

    pub(crate) fn console(&self) -> Result<MutexGuard<'_, Console>> {
        self.console.lock().map_err(|_| Refusal::broken())
    }
}

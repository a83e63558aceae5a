//! Saves, patches and the hash.

use super::World;
use crate::changes::knowledge::weighing;
use crate::changes::{cascade, patching};
use crate::content::Content;
use crate::ground::error::Result;
use crate::snapshot;
use crate::snapshot::Loaded;
use crate::snapshot::format2::recording::Call;

impl World {
    /// The whole state as bytes, with a format version and a checksum. It refers to content by name.
    pub fn save(&self) -> Vec<u8> {
        snapshot::write(&self.book, &self.state)
    }

    /// Replaces the state with a save's, under this world's content. Returns what could not be kept.
    ///
    /// If the content has changed since, entities that it has gained are added, with their `relations`. Handles from
    /// before the load mean what they meant in the saved world. Queued changes are dropped, and plans that wait for the
    /// game are announced again.
    ///
    /// # Errors
    /// The bytes are cut short, damaged, not a save, or from a newer release.
    pub fn load(&mut self, bytes: &[u8]) -> Result<Vec<String>> {
        let loaded = snapshot::read(&self.book, bytes)?;
        self.outbox.changes.clear();
        self.take_up(loaded, || Call::Load(bytes.to_vec()))
    }

    /// Carries the running state over to patched content, as a save and a load would. Returns what could not be kept.
    ///
    /// # Errors
    /// The content has mistakes.
    pub fn reload(&mut self, content: &Content) -> Result<Vec<String>> {
        let patched = World::new(content, self.seed())?;
        let loaded = snapshot::read(&patched.book, &self.save())?;
        (self.book, self.wording, self.content) = (patched.book, patched.wording, patched.content);
        self.language = self.wording.resolve(&self.language).unwrap_or(patched.language);
        let (queued, is_patched) = (self.outbox.changes.len(), loaded.patched);
        let warnings = self.take_up(loaded, || Call::Reload(content.clone()))?;
        if is_patched {
            self.outbox.uses = Default::default();
        } else {
            // The game has been told all this already.
            self.outbox.changes.truncate(queued);
        }
        Ok(warnings)
    }

    fn take_up(
        &mut self,
        Loaded { state, patched, mut warnings }: Loaded,
        call: impl FnOnce() -> Call,
    ) -> Result<Vec<String>> {
        self.recorded(call, |update| {
            *update.state = state;
            update.outbox.announced_quests.clear();
            patching::resume(update, patched, &mut warnings);
            cascade::settle(update);
            Ok(warnings)
        })
    }

    /// A hash of the logical state. It leaves out the language, caches, subscriptions and unused content.
    pub fn hash(&self) -> u64 {
        snapshot::hash(&self.book, &self.state)
    }

    /// Names the first invariant of the stores that is broken. It is for this project's own tests, and no promise.
    #[doc(hidden)]
    pub fn audit(&self) -> Result<(), String> {
        self.state.with_mergers_made().audit(&self.book)?;
        match self.entities().find(|me| !self.view(*me).is_ok_and(|view| weighing::is_in_step(&view))) {
            Some(me) => {
                Err(format!("in `{}`, deeds are not weighed as they would be afresh", self.state.cast().record(me).id))
            }
            None => Ok(()),
        }
    }

    /// How many jobs and tasks have been done so far. It is for this project's own tests, and no promise.
    #[doc(hidden)]
    pub fn work(&self) -> u64 {
        self.outbox.work
    }
}

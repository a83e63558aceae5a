//! Saves, patches and the hash.

use super::World;
use super::recording::Call;
use crate::changes::{cascade, patching};
use crate::content::Content;
use crate::ground::error::Result;
use crate::snapshot;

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
        let mut warnings = loaded.warnings;
        self.recorded(
            || Call::Load(bytes.to_vec()),
            |run| {
                *run.state = loaded.state;
                run.outbox.changes.clear();
                run.outbox.announced_quests.clear();
                patching::resume(run, loaded.patched, &mut warnings);
                cascade::settle(run);
                Ok(())
            },
        )?;
        Ok(warnings)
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
        let mut warnings = loaded.warnings;
        self.recorded(
            || Call::Reload(content.clone()),
            |run| {
                *run.state = loaded.state;
                run.outbox.announced_quests.clear();
                if loaded.patched {
                    patching::resume(run, true, &mut warnings);
                }
                cascade::settle(run);
                Ok(())
            },
        )?;
        Ok(warnings)
    }

    /// A hash of the logical state. It leaves out the language, caches, subscriptions and unused content.
    pub fn hash(&self) -> u64 {
        snapshot::hash(&self.book, &self.state)
    }
}

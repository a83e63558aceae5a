//! Runs one line at a time.

use std::path::PathBuf;

use wherefore::World;
use wherefore::syntax::Statement;

use crate::commands::{self, Context};
use crate::reply::{Error, Reply};
use crate::settings::{Access, Conversation, Settings};

/// Runs commands on a world. It touches no file unless it is given leave to.
#[derive(Clone, Debug, Default)]
pub struct Console {
    settings: Settings,
    conversation: Conversation,
}

impl Console {
    /// A console that refuses `save`, `load`, `import` and `export`.
    pub fn new() -> Console {
        Console::default()
    }

    /// Lets commands read and write any file, relative to the working directory.
    #[must_use]
    pub fn with_files(mut self) -> Console {
        self.settings.access = Access::Anywhere;
        self
    }

    /// Lets commands read and write files in one folder, relative to it. Links that lead out of it are refused.
    #[must_use]
    pub fn with_files_within(mut self, folder: impl Into<PathBuf>) -> Console {
        self.settings.access = Access::Within(folder.into());
        self
    }

    /// The folder or file from which `reload` reads the content. Without one, the content stays as it is.
    #[must_use]
    pub fn with_source(mut self, path: impl Into<PathBuf>) -> Console {
        self.settings.source = Some(path.into());
        self
    }

    /// Names the folder of the scene that is being run. Under [`Console::with_files`], `load` and `import` look there,
    /// and then in the world's folder, for a file that is not in the working directory.
    pub fn set_scene_folder(&mut self, folder: impl Into<PathBuf>) {
        self.settings.scene_folder = Some(folder.into());
    }

    /// Makes `wait` work in slices of so many tasks, from 1, as a game would over frames. The result is the same.
    #[must_use]
    pub fn with_budget(mut self, tasks: u64) -> Console {
        self.settings.budget = Some(tasks.max(1));
        self
    }

    /// Runs one command or plainly typed question. A blank line or a comment gives `None`.
    ///
    /// # Errors
    /// The command was refused, or was an `expect` that did not hold. Either way nothing has changed.
    pub fn run(&mut self, world: &mut World, line: &str) -> Result<Option<Reply>, Error> {
        let line = Statement::without_comment(line)?;
        if line.is_empty() {
            return Ok(None);
        }
        let mut context = Context { world, settings: &self.settings, conversation: &mut self.conversation };
        let reply = commands::run(&mut context, line)?;
        Ok(Some(reply.warned(world.take_warnings())))
    }

    /// Where the last word of an unfinished line starts, in bytes, and the words that could complete it.
    pub fn complete(&self, world: &World, line: &str) -> (usize, Vec<String>) {
        crate::completion::complete(world, line)
    }
}

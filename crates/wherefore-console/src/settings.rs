//! What a console is allowed, and what it remembers between commands.

use std::path::PathBuf;

use wherefore::Entity;

/// Which files the commands may read and write.
#[derive(Clone, Debug, Default)]
#[cfg_attr(not(feature = "files"), allow(dead_code, reason = "without the feature, every file command is refused"))]
pub(crate) enum Access {
    #[default]
    None,
    Within(PathBuf),
    Anywhere,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub(crate) access: Access,
    /// Where `reload` reads the content.
    pub(crate) source: Option<PathBuf>,
    /// The folder of the scene that is being run.
    pub(crate) scene_folder: Option<PathBuf>,
    /// Tasks in each slice of a `wait`.
    pub(crate) budget: Option<u64>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Conversation {
    /// For `expect says`.
    pub(crate) last_text: String,
    /// Whom a plainly typed question goes to, and who asks it.
    pub(crate) addressee: Option<Entity>,
    pub(crate) asker: Option<Entity>,
    /// What "him", "why?" and "go on" refer to.
    pub(crate) context: String,
}

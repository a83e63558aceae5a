//! What a console is allowed, and what it remembers between commands.

use std::path::PathBuf;

use wherefore::{Entity, News, Question};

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
    pub(crate) thread: Option<Thread>,
}

/// Where the last answer leads, for "why?" and "who told you?".
#[derive(Clone, Debug)]
pub(crate) struct Thread {
    pub(crate) speaker: Entity,
    /// It is dropped once the world has moved on from this revision.
    pub(crate) revision: u64,
    pub(crate) next: Option<Question>,
    pub(crate) news: Option<News>,
}

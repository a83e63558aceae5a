//! The world's changes, as Bevy messages.

use bevy_ecs::prelude::*;
use wherefore::{DealingStatus, News, Ticket};

/// An entity in a message, by both of its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Who {
    /// To pass to the [`Society`](crate::Society).
    pub entity: wherefore::Entity,
    /// The Bevy entity that is [linked](crate::Link) to it, if one is.
    pub body: Option<Entity>,
}

/// A character has come to believe a version of something.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Learned {
    /// Who learned it.
    pub who: Who,
    /// The version that it now believes.
    pub news: News,
    /// Who told it, unless it knows first-hand.
    pub teller: Option<Who>,
}

/// A character has come to disbelieve a version of something.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Disbelieved {
    /// Who disbelieves it.
    pub who: Who,
    /// The version.
    pub news: News,
}

/// One side's perception of a relation has begun, changed or ended.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Related {
    /// Whose perception it is.
    pub who: Who,
    /// Of whom.
    pub target: Who,
}

/// A character wants an action performed. Report back with `done` or `fail`.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wants {
    /// Who wants it.
    pub who: Who,
    /// The action's name in content.
    pub action: String,
    /// Who fills each of its roles.
    pub roles: Vec<Who>,
    /// To report back with.
    pub ticket: Ticket,
}

/// A plan has ended, or a standing goal has begun to wait.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlanEnded {
    /// Whose plan it was.
    pub who: Who,
    /// Whether the goal was reached.
    pub successful: bool,
}

/// A character has a quest to offer that it did not have before.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct QuestOffered {
    /// Who offers it.
    pub who: Who,
    /// Its name in content.
    pub quest: String,
}

/// A request has been made or answered, or a promise has been given or has ended.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DealingChanged {
    /// Who is asked, or has promised.
    pub giver: Who,
    /// Who asks, or has been promised.
    pub taker: Who,
    /// The request, or the promise if nobody asked.
    pub news: News,
    /// How it stands now.
    pub status: DealingStatus,
}

/// An event has happened, on stage or off. A lie is none.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Happened {
    /// The event.
    pub news: News,
}

/// Something for the game's log: a link that names nobody, or a command in a rule that was refused.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Warning(pub String);

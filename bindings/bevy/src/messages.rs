//! The world's changes, as Bevy messages.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use wherefore::{Change, News, Ticket};

use crate::society::Society;

/// An entity in a message, by both of its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Who {
    /// To pass to the [`Society`].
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

/// Something for the game's log: a link that names nobody, or a command in a rule that was refused.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Warning(pub String);

#[derive(SystemParam)]
pub(crate) struct Writers<'w> {
    learned: MessageWriter<'w, Learned>,
    disbelieved: MessageWriter<'w, Disbelieved>,
    related: MessageWriter<'w, Related>,
    wants: MessageWriter<'w, Wants>,
    plan_ended: MessageWriter<'w, PlanEnded>,
    quest_offered: MessageWriter<'w, QuestOffered>,
    warnings: MessageWriter<'w, Warning>,
}

impl Writers<'_> {
    fn write(&mut self, society: &Society, change: Change) {
        let both = |entity| society.who(entity);
        match change {
            Change::Learned { who, news, teller, .. } => {
                self.learned.write(Learned { who: both(who), news, teller: teller.map(both) });
            }
            Change::Disbelieved { who, news, .. } => {
                self.disbelieved.write(Disbelieved { who: both(who), news });
            }
            Change::Related { who, target, .. } => {
                self.related.write(Related { who: both(who), target: both(target) });
            }
            Change::Wants { who, ticket, .. } => {
                // The plan may have moved on since, and then there is nothing to perform.
                if let Some(want) = society.next(who).ok().flatten().filter(|want| want.ticket == ticket) {
                    let roles = want.roles.iter().copied().map(both).collect();
                    self.wants.write(Wants { who: both(who), action: want.name.to_owned(), roles, ticket });
                }
            }
            Change::PlanEnded { who, successful, .. } => {
                self.plan_ended.write(PlanEnded { who: both(who), successful });
            }
            Change::Quest { who, quest, .. } => {
                self.quest_offered.write(QuestOffered { who: both(who), quest });
            }
            _ => {}
        }
    }
}

pub(crate) fn announce(mut society: ResMut<Society>, mut writers: Writers) {
    for change in society.drain().collect::<Vec<_>>() {
        writers.write(&society, change);
    }
    writers.warnings.write_batch(society.take_warnings().into_iter().map(Warning));
}

//! What a change leaves behind: work for rules and plans, and news for the game.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::Serialize;

use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News, Ticket};
use crate::ground::limits;
use crate::ground::numbers::{ActionId, ContentId, EventId, QuestId};
use crate::ground::standing::DealingStatus;
use crate::reads::offers::Match;
use crate::state::dealings::Act;
use crate::state::motive::Motive;

/// Something that has changed, which the game can [drain](crate::World::drain).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "change", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Change {
    /// A character has come to believe a version of something.
    #[non_exhaustive]
    Learned {
        /// Who learned it.
        who: Entity,
        /// The version that it now believes.
        news: News,
        /// Who told it, unless it knows first-hand.
        teller: Option<Entity>,
    },
    /// A character has come to disbelieve a version of something.
    #[non_exhaustive]
    Disbelieved {
        /// Who disbelieves it.
        who: Entity,
        /// The version.
        news: News,
    },
    /// One side's perception of a relation has begun, changed or ended.
    #[non_exhaustive]
    Related {
        /// Whose perception it is.
        who: Entity,
        /// Of whom.
        target: Entity,
    },
    /// A character wants an action performed; [`World::next`](crate::World::next) says which.
    #[non_exhaustive]
    Wants {
        /// Who wants it.
        who: Entity,
        /// To report back with.
        ticket: Ticket,
    },
    /// A plan has ended, or a standing goal has begun to wait.
    #[non_exhaustive]
    PlanEnded {
        /// Whose plan it was.
        who: Entity,
        /// Whether the goal was reached.
        successful: bool,
    },
    /// A character has a quest to offer that it did not have before.
    #[non_exhaustive]
    Quest {
        /// Who offers it.
        who: Entity,
        /// Its name in content.
        quest: String,
    },
    /// A request has been made or answered, or a promise has been given or has ended.
    #[non_exhaustive]
    Dealing {
        /// Who is asked, or has promised.
        giver: Entity,
        /// Who asks, or has been promised.
        taker: Entity,
        /// The request, or the promise if nobody asked: the `news` of a [`Dealing`](crate::Dealing).
        news: News,
        /// How it stands now.
        status: DealingStatus,
    },
    /// An event has happened, on stage or off. A lie is none.
    #[non_exhaustive]
    Happened {
        /// The event.
        news: News,
    },
}

/// A kind of [`Change`] that a game can [subscribe](crate::World::subscribe) to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interest {
    /// [`Change::Learned`] and [`Change::Disbelieved`].
    Knowledge,
    /// [`Change::Related`].
    Relations,
    /// [`Change::Wants`] and [`Change::PlanEnded`].
    Plans,
    /// [`Change::Quest`].
    Quests,
    /// [`Change::Dealing`].
    Dealings,
    /// [`Change::Happened`].
    Happenings,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Job {
    /// Few still remember this event, so most of its tellings can go.
    Thin(EventId),
    /// Run the rules that are set off by this belief.
    Learned(Entity, News),
    /// Check watching rules and the plan, perhaps because of this belief.
    Check(Entity, Option<News>),
    /// The same, because time has passed.
    Due(Entity),
    /// Run the `do` of an action that has succeeded, with the news that its plan is about.
    Succeeded(Entity, Act, Option<Motive>, Option<News>),
    /// Undo the rules that this group ran for news which no member believes any more.
    Review(Entity, EventId),
    /// Run the rules of its groups for all that this member already believes.
    Joined(Entity),
    /// Take back a request that this planner has no more use for.
    Unwanted(Entity, EventId),
}

/// What a change in the world can do to a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Upset {
    Cut,
    Woken,
}

/// The sections of content whose use is counted.
#[derive(Clone, Copy)]
pub(crate) enum Used {
    Event,
    Action,
    Aim,
    Rule,
}

/// None of this is state: it is not saved, and it never changes what happens.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outbox {
    /// Each with the number of rules in the chain that led to it. Empty between calls.
    pub(crate) jobs: VecDeque<(Job, u32)>,
    /// Actions that have succeeded for someone who has promised something. They count once their commands have run.
    pub(crate) finished: VecDeque<(Entity, Act, Option<Motive>, u32)>,
    /// Plans grow only once rules have settled, so that they see the result.
    pub(crate) growing: VecDeque<(Entity, u32)>,
    /// Free characters think only once plans have grown, and choose once in a cascade.
    pub(crate) thinking: VecDeque<Entity>,
    pub(crate) have_chosen: BTreeSet<Entity>,
    /// How often each entry has been used under the present content.
    pub(crate) uses: [Vec<u64>; 4],
    /// In the present cascade, the rules that other rules have set off.
    pub(crate) chained_rules: u32,
    /// What the rules of the present cascade have cost, in the steps of a condition.
    pub(crate) cascade_work: u64,
    /// How often each planner's goal has been upset in it.
    pub(crate) upsets: BTreeMap<(Entity, ActionId, Roles, Upset), u32>,
    /// Jobs and tasks done so far, by which tests bound the cost of a call.
    pub(crate) work: u64,
    pub(crate) quest_givers: Vec<Entity>,
    pub(crate) announced_quests: BTreeMap<Entity, Vec<Match<QuestId>>>,
    pub(crate) changes: VecDeque<Change>,
    pub(crate) warnings: Vec<String>,
    pub(crate) interests: u8,
}

impl Outbox {
    #[inline]
    pub(crate) fn count(&mut self, section: Used, entry: impl ContentId) {
        let counts = &mut self.uses[section as usize];
        if counts.len() <= entry.index() {
            counts.resize(entry.index() + 1, 0);
        }
        counts[entry.index()] += 1;
    }

    pub(crate) fn subscribe(&mut self, interest: Interest, on: bool) {
        self.interests = self.interests & !(1 << interest as u8) | u8::from(on) << interest as u8;
    }

    #[inline]
    pub(crate) fn wants(&self, interest: Interest) -> bool {
        self.interests & 1 << interest as u8 != 0
    }

    #[inline]
    pub(crate) fn announce(&mut self, interest: Interest, change: impl FnOnce() -> Change) {
        if !self.wants(interest) {
            return;
        }
        if self.changes.len() >= limits::CHANGES {
            self.changes.drain(..limits::CHANGES / 2);
            self.warn("changes were dropped, because they are subscribed to and not drained".to_owned());
        }
        self.changes.push_back(change());
    }

    /// Keeps the first hundred that differ, since one faulty rule can fail for every character.
    pub(crate) fn warn(&mut self, warning: String) {
        if self.warnings.len() < 100 && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

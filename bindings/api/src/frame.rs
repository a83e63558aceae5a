//! What a game does each frame, and the console.

use std::borrow::Cow;

use wherefore::syntax::Statement;
use wherefore::{DealingStatus, Entity, News, Outcome, Ticket, World};
use wherefore_console::Console;

use crate::arguments::duration;
use crate::error::{Error, Result};

/// Lets `seconds` of game time pass, doing at most `budget` tasks, and returns whether that was all of them.
///
/// A task is one character's chat, check, choice or deed off stage. The rest wait for the next call, so the budget
/// never alters a result. The largest budget never runs out.
///
/// # Errors
/// `seconds` is below 0, or time would pass its limit.
pub fn advance(world: &mut World, seconds: f64, budget: u32) -> Result<bool> {
    let elapsed = duration(world, "seconds", seconds)?;
    Ok(world.advance_within(elapsed, if budget == u32::MAX { u64::MAX } else { budget.into() })?)
}

/// A number that changes with every call that may change the state, so that a tool can tell when to look again.
pub fn revision(world: &World) -> u32 {
    // 30 bits, which JavaScript holds without making garbage.
    (world.revision() & 0x3fff_ffff) as u32
}

/// What has changed, and so which fields of a [`Change`] are set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeKind {
    /// The queue is empty.
    None,
    /// `who` has come to believe `news`. `other` told it, unless it knows first-hand.
    Learned,
    /// `who` has come to disbelieve `news`.
    Disbelieved,
    /// A relation that `who` has to `other` has begun, changed or ended.
    Related,
    /// `who` wants an action performed, under `ticket`. [`World::next`] says which.
    Wants,
    /// A plan of `who` has ended, `successful` or not, or a standing goal has begun to wait.
    PlanEnded,
    /// `who` has `quest` to offer, and did not before.
    Quest,
    /// `news`, which is a request to `who` from `other` or a promise by `who` to `other`, now has `status`.
    Dealing,
    /// The event `news` has happened, on stage or off. A lie is none.
    Happened,
}

/// Something that has changed. Fields that its kind does not name are empty.
pub struct Change<'a> {
    /// What has changed.
    pub kind: ChangeKind,
    /// For whom.
    pub who: Option<Entity>,
    /// The teller, or the far side of the relation or the dealing.
    pub other: Option<Entity>,
    /// The version that is believed or disbelieved, the dealing, or the event.
    pub news: Option<News>,
    /// To report back with.
    pub ticket: Option<Ticket>,
    /// Whether the goal was reached.
    pub successful: bool,
    /// The quest's name in content.
    pub quest: Cow<'a, str>,
    /// How the dealing stands now.
    pub status: Option<DealingStatus>,
}

impl Change<'_> {
    fn new(kind: ChangeKind, who: impl Into<Option<Entity>>) -> Self {
        let (who, quest) = (who.into(), Cow::Borrowed(""));
        Change { kind, who, other: None, news: None, ticket: None, successful: false, quest, status: None }
    }

    fn of(change: wherefore::Change) -> Option<Self> {
        Some(match change {
            wherefore::Change::Learned { who, news, teller, .. } => {
                Change { news: Some(news), other: teller, ..Change::new(ChangeKind::Learned, who) }
            }
            wherefore::Change::Disbelieved { who, news, .. } => {
                Change { news: Some(news), ..Change::new(ChangeKind::Disbelieved, who) }
            }
            wherefore::Change::Related { who, target, .. } => {
                Change { other: Some(target), ..Change::new(ChangeKind::Related, who) }
            }
            wherefore::Change::Wants { who, ticket, .. } => {
                Change { ticket: Some(ticket), ..Change::new(ChangeKind::Wants, who) }
            }
            wherefore::Change::PlanEnded { who, successful, .. } => {
                Change { successful, ..Change::new(ChangeKind::PlanEnded, who) }
            }
            wherefore::Change::Quest { who, quest, .. } => {
                Change { quest: quest.into(), ..Change::new(ChangeKind::Quest, who) }
            }
            wherefore::Change::Dealing { giver, taker, news, status, .. } => {
                let (other, news, status) = (Some(taker), Some(news), Some(status));
                Change { other, news, status, ..Change::new(ChangeKind::Dealing, giver) }
            }
            wherefore::Change::Happened { news, .. } => {
                Change { news: Some(news), ..Change::new(ChangeKind::Happened, None) }
            }
            _ => return None,
        })
    }
}

/// Takes the oldest queued change. Its `kind` says when the queue is empty.
pub fn drain(world: &mut World) -> Change<'static> {
    world.drain().find_map(Change::of).unwrap_or_else(|| Change::new(ChangeKind::None, None))
}

/// Runs one of the commands that rules can run, such as `tell ann bo theft`.
///
/// # Errors
/// It is no such command, or the call that it stands for is refused.
pub fn perform(world: &mut World, command: &str) -> Result<Outcome> {
    let statement = Statement::parse(command)?.ok_or_else(|| Error::Invalid("`command` is empty".to_owned()))?;
    Ok(world.perform(&statement)?)
}

/// What the console said.
pub struct ConsoleReply {
    /// For people.
    pub text: String,
    /// For programs: one JSON object. Empty for a blank line or a comment.
    pub json: String,
    /// What went wrong in rules that the command set off.
    pub warnings: Vec<String>,
}

/// Runs one line of the console, which has no access to files.
pub fn run(world: &mut World, console: &mut Console, line: &str) -> Result<ConsoleReply> {
    let Some(reply) = console.run(world, line).map_err(Error::Command)? else {
        return Ok(ConsoleReply { text: String::new(), json: String::new(), warnings: Vec::new() });
    };
    let warnings = reply.warnings().map(str::to_owned).collect();
    Ok(ConsoleReply { text: reply.text().to_owned(), json: reply.json().to_string(), warnings })
}

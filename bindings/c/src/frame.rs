//! What a game does each frame: move time on, and drain what has changed.

use std::ffi::c_char;

use wherefore::{Change, Interest};

use crate::arguments::{Growing, Output, constant, duration};
use crate::cast::{WHEREFORE_NOBODY, WhereforeEntity, entity_out};
use crate::events::WhereforeNews;
use crate::plans::WhereforeTicket;
use crate::reply::WhereforeReply;
use crate::status::{WhereforeStatus, guard};
use crate::world::{WORLDS, WhereforeWorld, read, write};

/// A budget that never runs out.
pub const WHEREFORE_UNLIMITED: u32 = 0xffff_ffff;

/// What a game can subscribe to: one of `WHEREFORE_INTEREST_*`.
pub type WhereforeInterest = u32;
/// `WHEREFORE_CHANGE_LEARNED` and `WHEREFORE_CHANGE_DISBELIEVED`.
pub const WHEREFORE_INTEREST_KNOWLEDGE: WhereforeInterest = 0;
/// `WHEREFORE_CHANGE_RELATED`.
pub const WHEREFORE_INTEREST_RELATIONS: WhereforeInterest = 1;
/// `WHEREFORE_CHANGE_WANTS` and `WHEREFORE_CHANGE_PLAN_ENDED`.
pub const WHEREFORE_INTEREST_PLANS: WhereforeInterest = 2;
/// `WHEREFORE_CHANGE_QUEST`.
pub const WHEREFORE_INTEREST_QUESTS: WhereforeInterest = 3;

/// What has changed: one of `WHEREFORE_CHANGE_*`.
pub type WhereforeChangeKind = u32;
/// The queue is empty.
pub const WHEREFORE_CHANGE_NONE: WhereforeChangeKind = 0;
/// `who` has come to believe `news`. `other` told it, or is nobody for what it knows first-hand.
pub const WHEREFORE_CHANGE_LEARNED: WhereforeChangeKind = 1;
/// `who` has come to disbelieve `news`.
pub const WHEREFORE_CHANGE_DISBELIEVED: WhereforeChangeKind = 2;
/// A relation that `who` has to `other` has begun, changed or ended.
pub const WHEREFORE_CHANGE_RELATED: WhereforeChangeKind = 3;
/// `who` wants an action performed, under `ticket`. `wherefore_next` says which.
pub const WHEREFORE_CHANGE_WANTS: WhereforeChangeKind = 4;
/// A plan of `who` has ended, `successful` or not, or a standing goal has begun to wait.
pub const WHEREFORE_CHANGE_PLAN_ENDED: WhereforeChangeKind = 5;
/// `who` has `quest` to offer, and did not before.
pub const WHEREFORE_CHANGE_QUEST: WhereforeChangeKind = 6;

/// Something that has changed. Fields that its kind does not name are zero or empty.
#[repr(C)]
pub struct WhereforeChange {
    /// The sizeof this struct.
    pub size: usize,
    /// The quest's name in content.
    pub quest: *const c_char,
    /// The version that is believed or disbelieved.
    pub news: WhereforeNews,
    /// To report back with.
    pub ticket: WhereforeTicket,
    /// What has changed.
    pub kind: WhereforeChangeKind,
    /// For whom.
    pub who: WhereforeEntity,
    /// The teller, or the far side of the relation.
    pub other: WhereforeEntity,
    /// Whether the goal was reached.
    pub successful: bool,
}

unsafe impl Growing for WhereforeChange {}

impl WhereforeChange {
    fn new(kind: WhereforeChangeKind, who: WhereforeEntity) -> Self {
        let (quest, other) = (c"".as_ptr(), WHEREFORE_NOBODY);
        WhereforeChange { size: 0, quest, news: 0, ticket: 0, kind, who, other, successful: false }
    }

    fn of(host: &WhereforeWorld, change: Change) -> Option<Self> {
        let new = |kind, who| Self::new(kind, entity_out(who));
        Some(match change {
            Change::Learned { who, news, teller, .. } => {
                Self { news: news.to_bits(), other: entity_out(teller), ..new(WHEREFORE_CHANGE_LEARNED, who) }
            }
            Change::Disbelieved { who, news, .. } => {
                Self { news: news.to_bits(), ..new(WHEREFORE_CHANGE_DISBELIEVED, who) }
            }
            Change::Related { who, target, .. } => {
                Self { other: entity_out(target), ..new(WHEREFORE_CHANGE_RELATED, who) }
            }
            Change::Wants { who, ticket, .. } => Self { ticket: ticket.to_bits(), ..new(WHEREFORE_CHANGE_WANTS, who) },
            Change::PlanEnded { who, successful, .. } => Self { successful, ..new(WHEREFORE_CHANGE_PLAN_ENDED, who) },
            Change::Quest { who, quest, .. } => Self { quest: host.keep(&quest), ..new(WHEREFORE_CHANGE_QUEST, who) },
            _ => return None,
        })
    }
}

/// Lets `seconds` of game time pass, doing at most `budget` tasks, each one character's chat or check. The rest wait
/// for the next call, so the budget never alters a result. `finished`, which may be NULL, is whether none wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_advance(
    world: *mut WhereforeWorld,
    seconds: f64,
    budget: u32,
    finished: *mut bool,
) -> WhereforeStatus {
    guard(|| unsafe {
        let elapsed = duration("seconds", seconds)?;
        let budget = if budget == WHEREFORE_UNLIMITED { u64::MAX } else { budget.into() };
        Output::optional(finished).put(write(world, |world| world.advance_within(elapsed, budget))?)
    })
}

/// The game time up to which all work is done, in seconds since the world began.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_now(world: *const WhereforeWorld, seconds: *mut f64) -> WhereforeStatus {
    guard(|| unsafe {
        Output::required("seconds", seconds)?.put(read(world, |world| Ok(world.now().milliseconds()))? as f64 / 1000.0)
    })
}

/// Starts or stops queueing one kind of change for `wherefore_drain`. None is queued at first.
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_subscribe(
    world: *mut WhereforeWorld,
    interest: WhereforeInterest,
    on: bool,
) -> WhereforeStatus {
    guard(|| {
        let interests = [Interest::Knowledge, Interest::Relations, Interest::Plans, Interest::Quests];
        let interest = constant("interest", interest, &interests)?;
        write(world, |world| {
            world.subscribe(interest, on);
            Ok(())
        })
    })
}

/// Takes the oldest queued change. Call it until `kind` is `WHEREFORE_CHANGE_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_drain(world: *mut WhereforeWorld, change: *mut WhereforeChange) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, host) = (Output::growing("change", change)?, WORLDS.get(world)?);
        let oldest = host.write(|world| Ok(world.drain().find_map(|change| WhereforeChange::of(&host, change))))?;
        output.put(oldest.unwrap_or(WhereforeChange::new(WHEREFORE_CHANGE_NONE, WHEREFORE_NOBODY)))
    })
}

/// Takes the warnings so far, such as commands in rules that were refused, each as the `text` of an item.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_take_warnings(
    world: *mut WhereforeWorld,
    warnings: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let output = Output::handle("warnings", warnings)?;
        WhereforeReply::of_warnings(&write(world, |world| Ok(world.take_warnings()))?).give(&output)
    })
}

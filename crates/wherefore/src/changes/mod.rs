//! Everything that changes the state. Each change checks its input first, so a refused one changes nothing.

pub(crate) mod batch;
pub(crate) mod cascade;
pub(crate) mod cast;
pub(crate) mod clock;
pub(crate) mod effects;
pub(crate) mod events;
pub(crate) mod feelings;
mod forgetting;
pub(crate) mod goals;
pub(crate) mod gossip;
pub(crate) mod group_thoughts;
mod learning;
pub(crate) mod offers;
pub(crate) mod outbox;
pub(crate) mod patching;
mod perceptions;
mod planner;
pub(crate) mod relations;
pub(crate) mod run;
pub(crate) mod tallies;
pub(crate) mod telling;
mod threads;

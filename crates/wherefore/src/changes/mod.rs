//! Everything that changes the state. Each change checks its input first, so a refused one changes nothing.
//!
//! An event runs down this path: `knowledge::events::report` stores it and gives each witness a thought;
//! `knowledge::learning::believe` stirs feelings and queues a job; `cascade::settle` hands that to `rules::on_learning`;
//! and a rule that fires has its commands read by `scope` and carried out by `effects::perform`.

pub(crate) mod batch;
pub(crate) mod cascade;
pub(crate) mod cast;
pub(crate) mod clock;
pub(crate) mod dealings;
pub(crate) mod delayed;
pub(crate) mod effects;
pub(crate) mod feelings;
mod group_rules;
pub(crate) mod knowledge;
pub(crate) mod life;
pub(crate) mod offers;
pub(crate) mod outbox;
pub(crate) mod patching;
pub(crate) mod plans;
mod rechecks;
pub(crate) mod relations;
mod rules;
pub(crate) mod scope;
pub(crate) mod update;

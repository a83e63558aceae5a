//! Format 1, which the first release wrote, and the way from it to format 2. Its types must never change.
//!
//! A save's body is postcard: the content's stamp, the legend, the clock, three counts and the last event's number; then
//! the records, the events, the descriptions, the group thoughts, and a mind for each record.

mod calls;
mod plain;
mod reasons;
mod state;
mod upgrade;

pub(super) use upgrade::{upgrade, upgrade_recording};

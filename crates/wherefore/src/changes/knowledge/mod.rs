//! Events, and how knowledge of them is gained, passed on, disproved and forgotten.

pub(crate) mod disproof;
pub(crate) mod events;
mod forgetting;
pub(super) mod gossip;
pub(super) mod learning;
pub(crate) mod lies;
pub(crate) mod masks;
pub(crate) mod telling;

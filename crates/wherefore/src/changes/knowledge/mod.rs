//! Events, and how knowledge of them is gained, passed on, disproved and forgotten.

pub(crate) mod confronting;
pub(crate) mod disproof;
mod drift;
pub(crate) mod events;
mod forgetting;
pub(crate) mod forgiving;
pub(super) mod gossip;
pub(super) mod learning;
pub(crate) mod lies;
pub(crate) mod masks;
pub(crate) mod telling;
pub(crate) mod weighing;

//! The crate as its users call it.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[cfg(unix)]
mod crashes;
#[cfg(feature = "sqlite")]
mod database;
mod folders;
mod networks;
mod published;
mod saves;
mod village;

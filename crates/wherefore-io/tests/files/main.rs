//! The crate as its users call it.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[cfg(unix)]
mod converting;
mod crashes;
#[cfg(feature = "sqlite")]
mod database;
mod folders;
mod formats;
mod networks;
mod published;
mod saves;
mod village;
mod words;
mod workbooks;

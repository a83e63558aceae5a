//! What the generator writes from the engine's public API.

#![allow(clippy::all, unused_unsafe, unused_variables, unused_mut, dead_code, reason = "one pattern serves every call")]

pub mod calls;
pub(crate) mod conversions;
pub mod types;

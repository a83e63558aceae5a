//! What the generator writes from the engine's public API.

#![allow(clippy::all, unused_parens, unused_variables, unused_mut, dead_code, reason = "one pattern serves every call")]

mod calls;
pub(crate) mod types;

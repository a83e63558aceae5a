//! The C interface. `include/wherefore.h` is generated from these files, and opens with the rules that all calls share.
//!
//! Each `unsafe` block here relies on one promise from that header: a pointer is null, or valid for its type and count.

#![expect(clippy::missing_safety_doc, reason = "the header states the one contract that all functions share")]

mod arguments;
mod handles;
#[cfg(target_family = "wasm")]
mod memory;

// The header lists the calls in this order.
pub mod status;

pub mod world;

pub mod frame;

pub mod cast;

pub mod events;

pub mod opinions;

pub mod feelings;

pub mod conditions;

pub mod plans;

pub mod dialogue;

pub mod reply;

#[cfg(feature = "inspector")]
pub mod inspector;

//! The C interface. `include/wherefore.h` is generated from these files, and opens with the rules that all calls share.
//!
//! Each `unsafe` block here relies on one promise from that header: a pointer is null, or valid for its type and count.

#![expect(clippy::missing_safety_doc, reason = "the header states the one contract that all functions share")]

mod arguments;
mod handles;
mod items;
mod store;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod web;

// The header lists the calls in this order.
pub mod status;

pub mod values;

pub mod host;

pub mod world;

pub mod predicates;

pub mod generated;

pub mod reply;

#[cfg(feature = "inspector")]
pub mod inspector;

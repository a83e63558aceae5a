//! English, which content writes as plain templates: `{a} teach {b}`.

mod auxiliaries;
mod clause;
pub(super) mod nouns;
pub(super) mod review;
pub(super) mod template;
mod written;

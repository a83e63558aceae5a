//! Text into a checked, immutable rulebook, with names resolved to small indexes.

pub(crate) mod compile;
pub(crate) mod condition;
pub(crate) mod edition;
mod fields;
mod keys;
pub(crate) mod life;
mod load;
pub(crate) mod phrases;
pub(crate) mod rulebook;
pub(crate) mod settings;
pub(crate) mod sieve;
mod source;
pub(crate) mod table;
mod tree;
pub(crate) mod triggers;
pub(crate) mod vet;

pub(crate) use load::load;
pub use source::Content;

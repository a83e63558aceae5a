//! The ground that everything stands on: handles, time, chance, fading and syntax. It knows nothing of content or state.

pub(crate) mod asking;
pub(crate) mod chance;
pub(crate) mod command;
pub(crate) mod definitions;
pub(crate) mod error;
pub(crate) mod fading;
pub(crate) mod fixed;
pub(crate) mod ids;
pub(crate) mod languages;
pub mod limits;
pub(crate) mod meaning;
pub(crate) mod names;
pub(crate) mod numbers;
pub(crate) mod standing;
pub mod syntax;
pub(crate) mod threads;
pub(crate) mod time;
pub(crate) mod value;
pub(crate) mod vetting;

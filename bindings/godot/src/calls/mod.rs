//! The calls of the world node whose shape is their own. The rest are generated.

mod cast;
mod crowds;
mod dictionaries;
mod events;
mod plans;
mod state;

//! What other languages see in another shape than Rust does.
//!
//! The bindings are generated from the public methods of [`wherefore::World`], with their comments. A function here
//! takes the place of the method of the same name, or adds a call. `description.toml` holds the names and defaults.
//! Where a type here has the name of one of the engine's, write the engine's in full, as `wherefore::Reason`.

pub mod arguments;
pub mod asking;
pub mod cast;
pub mod choosing;
pub mod dealings;
pub mod error;
pub mod feelings;
pub mod frame;
pub mod knowledge;
pub mod opinions;
pub mod plans;
pub mod relations;
pub mod results;
pub mod saving;

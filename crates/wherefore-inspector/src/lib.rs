//! A web page, served from a running game, for seeing a society and asking it why.
//!
//! ```
//! # let mut world = wherefore::World::new(&wherefore::Content::new(), 0)?;
//! let mut inspector = wherefore_inspector::Inspector::bind(0)?;
//! println!("Open http://{}", inspector.address());
//! // Once a frame:
//! inspector.poll(&mut world);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! It uses only the engine's public calls. Any program on the same computer can reach it, so leave it out of the
//! builds that players get.

mod courses;
mod drafts;
mod folder;
mod inspector;
mod namesakes;
mod past;
mod query;
mod reply;
mod scenes;
mod server;
mod session;
mod transcript;
mod views;
mod watcher;

pub use inspector::Inspector;

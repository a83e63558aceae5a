//! The GDExtension. Scripts name entities by id, and hold news and tickets as integers.

mod content;
mod conversion;
mod links;
mod predicates;
mod world;

// These add to the world node.
mod calls;
mod character;
mod editor;
mod frame;
mod generated;

use godot::prelude::*;

struct Extension;

#[gdextension(entry_symbol = wherefore_init)]
unsafe impl ExtensionLibrary for Extension {}

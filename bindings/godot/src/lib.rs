//! The GDExtension. Scripts name entities by id, and hold news and tickets as integers.

mod character;
mod condition;
mod content;
mod conversion;
mod world;

use godot::prelude::*;

struct Extension;

#[gdextension(entry_symbol = wherefore_init)]
unsafe impl ExtensionLibrary for Extension {}

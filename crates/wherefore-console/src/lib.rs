//! The command language of Wherefore, for prompts, scene files and in-game consoles. It uses only the public API.
//!
//! ```
//! use wherefore::{Content, World};
//! use wherefore_console::Console;
//!
//! let (mut world, mut console) = (World::new(&Content::new(), 1)?, Console::new());
//! for line in ["add character ana", "add character bo", "event insult actor=bo target=ana"] {
//!     console.run(&mut world, line)?;
//! }
//! let reply = console.run(&mut world, "ask ana about bo by=bo")?.expect("the line is not blank");
//! assert!(reply.text().contains("You insulted me."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod addressing;
mod commands;
mod completion;
mod console;
mod help;
mod json;
mod reply;
mod settings;

pub use console::Console;
pub use reply::{Error, Reply};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/programming.md")]
struct ProgrammersGuide;

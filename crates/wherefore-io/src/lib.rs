//! Files for Wherefore: text as people save it, writes that survive a crash, and tables and graphs of ties.

mod atomic;
mod error;
#[allow(dead_code, reason = "nothing connects networks to a world yet")]
mod network;
mod text;

pub use atomic::{replace_atomically, write_atomically};
pub use error::{Error, Location};
pub use text::{TEXT_LIMIT, decode_text, read_bytes, read_text};

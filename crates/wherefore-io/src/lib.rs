//! Files for Wherefore: world folders, saves that survive a crash, and tables and graphs of ties.
//!
//! ```
//! # let folder = tempfile::tempdir()?;
//! # let (village, slot) = (folder.path().join("village.toml"), folder.path().join("slot.save"));
//! # std::fs::write(&village, "[character.mara]")?;
//! let mut world = wherefore::World::new(&wherefore_io::read_world(&village)?, 7)?;
//! wherefore_io::save(&world, &slot)?;
//! let warnings = wherefore_io::load(&mut world, &slot)?;
//! assert!(warnings.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod atomic;
#[cfg(feature = "sqlite")]
mod database;
mod error;
mod export;
mod folder;
mod import;
mod network;
mod saves;
mod sheet;
mod text;

pub use atomic::{replace_atomically, write_atomically};
pub use error::{Error, Location};
pub use export::{Exported, export};
pub use folder::{read_world, world_files};
pub use import::{Converted, ImportOptions, Imported, convert, import, import_all};
pub use network::{Links, Scale, Table};
pub use saves::{is_save, load, save};
pub use sheet::write_csv;
pub use text::{TEXT_LIMIT, decode_text, read_bytes, read_text};

//! A save as an SQLite database: the snapshot, which is what loads, and tables derived from it for a designer to query.

mod reading;
mod rows;
mod tables;
mod threads;

use crate::atomic::remove_companions;
use std::io;
use std::path::Path;

pub(crate) use reading::read;
use rusqlite::{Connection, OpenFlags};
use wherefore::{SAVE_FORMAT, World};

use crate::{Error, replace_atomically};

/// `WHRF`, in the header of every database that we write.
const APPLICATION_ID: u32 = u32::from_be_bytes(*crate::saves::APPLICATION_ID.0);
/// SQLite holds no value above a gigabyte, so the snapshot is stored in parts.
const PART_BYTES: usize = 16 << 20;

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Engine(#[from] wherefore::Error),
}

pub(crate) fn write(world: &World, path: &Path) -> Result<(), Error> {
    replace_atomically(path, |draft| {
        fill(world, draft).map_err(|failure| Error::system(path, "write", io::Error::other(failure)))?;
        // A viewer's journal belongs to the old database, and SQLite would play it into the new one.
        remove_companions(path, &["-wal", "-shm", "-journal"]).map_err(|cause| Error::system(path, "write", cause))
    })
}

fn fill(world: &World, draft: &Path) -> Result<(), Failure> {
    let database = open(draft, "", OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // The draft is synced and renamed when it is whole, so SQLite's own journal would only cost time.
    database.execute_batch(&format!(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -65536; PRAGMA foreign_keys = OFF;
         PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {SAVE_FORMAT}; BEGIN;"
    ))?;
    database.execute_batch(include_str!("tables.sql"))?;
    for (part, bytes) in (0_u32..).zip(world.save().chunks(PART_BYTES)) {
        database.execute("INSERT INTO snapshot VALUES (?, ?)", (part, bytes))?;
    }
    tables::fill(world, &database)?;
    // Indexes are quicker to build once than to keep up row by row.
    database.execute_batch(include_str!("indexes.sql"))?;
    database.execute_batch("COMMIT")?;
    Ok(database.close().map_err(|(_, cause)| cause)?)
}

/// Opens by URI with the whole path escaped, so that no file name is taken for options.
fn open(path: &Path, options: &str, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    Connection::open_with_flags(format!("file:{escaped}?{options}"), flags | OpenFlags::SQLITE_OPEN_URI)
}

//! Gets the snapshot out of a database that may be damaged, or not ours.

use std::path::Path;

use rusqlite::OpenFlags;
use rusqlite::config::DbConfig;
use wherefore::SAVE_FORMAT;

use super::{APPLICATION_ID, open};
use crate::Error;
use crate::saves::SNAPSHOT_LIMIT;

/// `header` is the start of the file, and `length` its size in bytes.
pub(crate) fn read(path: &Path, header: &[u8], length: u64) -> Result<Vec<u8>, Error> {
    check_header(header, length).map_err(|cause| Error::invalid(None, cause))?;
    let corrupted = |cause: String| Error::invalid(None, format!("the database is corrupted: {cause}"));
    snapshot(path).map_err(|cause| corrupted(cause.to_string()))?.map_err(corrupted)
}

/// The offsets are those of SQLite's file format.
fn check_header(header: &[u8], length: u64) -> Result<(), String> {
    if header.len() < 100 {
        return Err(format!("the database is truncated: it has only {length} bytes"));
    }
    let number = |offset: usize, width: usize| {
        header[offset..offset + width].iter().fold(0_u64, |number, byte| number << 8 | u64::from(*byte))
    };
    if number(68, 4) != u64::from(APPLICATION_ID) {
        return Err("this is an SQLite database, but not a Wherefore save".to_owned());
    }
    let format = number(60, 4);
    if format > u64::from(SAVE_FORMAT) {
        return Err(format!(
            "the database has format {format}, from a newer release; this one opens up to format {SAVE_FORMAT}"
        ));
    }
    let page_bytes = if number(16, 2) == 1 { 65_536 } else { number(16, 2) };
    let expected = page_bytes * number(28, 4);
    if length < expected {
        return Err(format!("the database is truncated: it has {length} of its {expected} bytes"));
    }
    Ok(())
}

/// The inner error is damage that SQLite itself does not refuse.
fn snapshot(path: &Path) -> rusqlite::Result<Result<Vec<u8>, String>> {
    // Without `immutable`, even a reader may create a journal or a lock file beside the database.
    let database = open(path, "immutable=1", OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // A view named `snapshot` could run for ever.
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
    let verdict: String = database.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Ok(Err(verdict.lines().last().unwrap_or_default().to_owned()));
    }
    let mut statement = database.prepare("SELECT bytes FROM snapshot ORDER BY part")?;
    let mut parts = statement.query([])?;
    let mut snapshot = Vec::new();
    while let Some(part) = parts.next()? {
        let Ok(bytes) = part.get_ref(0)?.as_blob() else {
            return Ok(Err("a part of its snapshot is not a blob".to_owned()));
        };
        if (snapshot.len() + bytes.len()) as u64 > SNAPSHOT_LIMIT {
            return Ok(Err("its snapshot is larger than any save".to_owned()));
        }
        snapshot.extend_from_slice(bytes);
    }
    Ok(Ok(snapshot))
}

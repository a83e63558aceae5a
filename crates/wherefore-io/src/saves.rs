//! Saves as files, flat or SQLite.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use wherefore::World;

#[cfg(feature = "sqlite")]
use crate::database;
use crate::folder::has_extension;
use crate::{Error, read_bytes, write_atomically};

/// The most bytes that a snapshot may hold: 4 GiB.
pub(crate) const SNAPSHOT_LIMIT: u64 = 4 << 30;
const SQLITE_SIGNATURE: &[u8] = b"SQLite format 3\0";
const FLAT_SIGNATURE: &[u8] = b"WHRFSAVE";
/// What every database that we write has as its application id, and where in the header that is.
pub(crate) const APPLICATION_ID: (&[u8; 4], usize) = (b"WHRF", 68);
/// The length of SQLite's header, which is also enough to tell a flat save from any other file.
const HEADER_BYTES: u64 = 100;

/// Saves the world. A name that ends in `.sqlite` or `.db` makes a database; any other gets the bytes of
/// [`World::save`]. A kill or a full disk leaves the previous file whole.
///
/// # Errors
/// The file cannot be written, or it is a database and the `sqlite` feature is off.
pub fn save(world: &World, path: impl AsRef<Path>) -> Result<(), Error> {
    let path = path.as_ref();
    if has_extension(path, &["sqlite", "db"]) {
        database::write(world, path).map_err(|error| error.in_file(path))
    } else {
        write_atomically(path, &world.save())
    }
}

/// Loads a save of either format, whatever its name, as [`World::load`] does. Returns what could not be kept.
///
/// It never creates or alters a file.
///
/// # Errors
/// The file is missing, truncated, corrupted, foreign or from a newer release. The world is then untouched.
pub fn load(world: &mut World, path: impl AsRef<Path>) -> Result<Vec<String>, Error> {
    let path = path.as_ref();
    let snapshot = read_snapshot(path).map_err(|error| error.in_file(path))?;
    world.load(&snapshot).map_err(|cause| Error::from(cause).in_file(path))
}

/// Whether a file begins as a save of either format does. It may still be damaged further on.
pub fn is_save(path: impl AsRef<Path>) -> bool {
    let (id, position) = APPLICATION_ID;
    read_header(path.as_ref()).is_ok_and(|(header, _)| {
        let has_id = header.get(position..).is_some_and(|rest| rest.starts_with(id));
        header.starts_with(FLAT_SIGNATURE) || (header.starts_with(SQLITE_SIGNATURE) && has_id)
    })
}

/// With the length of the whole file.
fn read_header(path: &Path) -> Result<(Vec<u8>, u64), Error> {
    let failed = |cause| Error::system(path, "read", cause);
    // Opening a pipe blocks until someone writes to it, so look first.
    let metadata = fs::metadata(path).map_err(failed)?;
    if !metadata.is_file() {
        return Err(Error::not_a_file(path, &metadata));
    }
    let mut header = Vec::new();
    File::open(path).map_err(failed)?.take(HEADER_BYTES).read_to_end(&mut header).map_err(failed)?;
    Ok((header, metadata.len()))
}

fn read_snapshot(path: &Path) -> Result<Vec<u8>, Error> {
    let (header, length) = read_header(path)?;
    if header.starts_with(SQLITE_SIGNATURE) {
        database::read(path, &header, length)
    } else if header.starts_with(FLAT_SIGNATURE) {
        read_bytes(path, SNAPSHOT_LIMIT)
    } else {
        // The opening is enough for the engine to say what is wrong, however large the file is.
        Ok(header)
    }
}

#[cfg(not(feature = "sqlite"))]
mod database {
    use super::{Error, Path, World};

    const ABSENT: &str = "this build has no SQLite; use a flat save, or turn on the `sqlite` feature of wherefore-io";

    pub(super) fn write(_: &World, _: &Path) -> Result<(), Error> {
        Err(Error::invalid(None, ABSENT))
    }

    pub(super) fn read(_: &Path, _: &[u8], _: u64) -> Result<Vec<u8>, Error> {
        Err(Error::invalid(None, ABSENT))
    }
}

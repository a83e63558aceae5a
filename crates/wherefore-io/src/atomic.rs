//! Replaces a file so that a reader finds the old one or the new one, whole, whenever the writer dies.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempPath;

use crate::Error;

const DRAFT_PREFIX: &str = ".wherefore-";
const DRAFT_SUFFIX: &str = ".draft";

/// Writes `bytes` to `path`. A kill, a power cut or a full disk leaves the previous file whole.
///
/// The file keeps its permissions. A symbolic link stays a link, and its target is replaced.
pub fn write_atomically(path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), Error> {
    let path = path.as_ref();
    replace_atomically(path, |draft| fs::write(draft, bytes).map_err(|cause| Error::system(path, "write", cause)))
}

/// Like [`write_atomically`], for writers that need a path, such as SQLite.
///
/// `fill` gets an empty file beside the target, and must close it before it returns. If `fill` fails, that file is
/// removed and the target is untouched.
pub fn replace_atomically<T, E: From<Error>>(
    path: impl AsRef<Path>,
    fill: impl FnOnce(&Path) -> Result<T, E>,
) -> Result<T, E> {
    let path = path.as_ref();
    let failed = |cause| Error::system(path, "write", cause);
    let target = follow_links(path).map_err(failed)?;
    let permissions = match fs::metadata(&target) {
        Ok(metadata) if metadata.is_file() => Some(metadata.permissions()),
        Ok(metadata) => return Err(Error::not_a_file(path, &metadata).into()),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
        Err(cause) => return Err(failed(cause).into()),
    };
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    remove_abandoned_drafts(folder);

    let mut draft = create_draft(folder, permissions.is_some()).map_err(failed)?;
    let value = fill(&draft)?;
    let file = patiently(is_held, || OpenOptions::new().write(true).open(&draft)).map_err(failed)?;
    if let Some(permissions) = permissions {
        // FAT and some network shares have no permissions to set, which is no reason to lose a save.
        let _ = file.set_permissions(permissions);
    }
    file.sync_all().map_err(failed)?;
    drop(file);
    patiently(is_held, || fs::rename(&draft, &target)).map_err(failed)?;
    draft.disable_cleanup(true);
    // The new file is in place, so a system that cannot sync folders has not made the write fail.
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(value)
}

/// Windows refuses to replace or remove a file while an antivirus, an indexer or a viewer has it open.
fn is_held(error: &io::Error) -> bool {
    // Access denied, a sharing violation, a lock violation, and a file that is mapped into memory.
    cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33 | 1224))
}

/// Tries again for about two seconds, while the failure is one that `will_pass`.
fn patiently<T>(will_pass: fn(&io::Error) -> bool, mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for milliseconds in [5, 10, 20, 40, 80, 160, 320, 640, 725] {
        match attempt() {
            Err(error) if will_pass(&error) => std::thread::sleep(Duration::from_millis(milliseconds)),
            result => return result,
        }
    }
    attempt().map_err(|error| io::Error::new(error.kind(), format!("{error}; is it open in another program?")))
}

/// Removes the files that are named as `path` is, with each of `endings` added.
#[cfg(feature = "sqlite")]
pub(crate) fn remove_companions(path: &Path, endings: &[&str]) -> io::Result<()> {
    let target = follow_links(path)?;
    for ending in endings {
        let mut companion = target.clone().into_os_string();
        companion.push(ending);
        if fs::symlink_metadata(&companion).is_ok() {
            patiently(is_held, || fs::remove_file(&companion))?;
        }
    }
    Ok(())
}

/// Unlike `canonicalize`, this also follows a link whose target does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// A draft that will inherit permissions is private until then; any other gets those of a new file.
fn create_draft(folder: &Path, private: bool) -> io::Result<TempPath> {
    let mut options = OpenOptions::new();
    options.write(true).create_new(true);
    if private {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let mut builder = tempfile::Builder::new();
    let draft = builder.prefix(DRAFT_PREFIX).suffix(DRAFT_SUFFIX).make_in(folder, |path| options.open(path))?;
    Ok(draft.into_temp_path())
}

/// A killed writer leaves its draft behind. One untouched for a day belongs to no living writer.
fn remove_abandoned_drafts(folder: &Path) {
    const DAY: Duration = Duration::from_secs(24 * 60 * 60);
    let age = |entry: &fs::DirEntry| entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_draft = name.to_str().is_some_and(|name| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX));
        if is_draft && age(&entry).is_some_and(|age| age > DAY) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::process::{Command, Stdio};
    use std::time::{Instant, SystemTime};

    use super::*;

    #[test]
    fn a_failed_write_leaves_the_previous_file_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save");
        write_atomically(&path, b"old").unwrap();
        let result: Result<(), Error> = replace_atomically(&path, |draft| {
            fs::write(draft, b"ha").unwrap();
            Err(Error::system(&path, "write", io::ErrorKind::StorageFull.into()))
        });
        assert!(result.is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        assert!(matches!(write_atomically(folder.path(), b""), Err(Error::NotAFile { .. })));
    }

    #[test]
    fn a_file_that_is_held_is_tried_again_and_any_other_failure_is_not() {
        let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::ResourceBusy;
        for (kind, failures, expected) in [
            (io::ErrorKind::ResourceBusy, 3, (true, 4)),
            (io::ErrorKind::ResourceBusy, 99, (false, 10)),
            (io::ErrorKind::StorageFull, 3, (false, 1)),
        ] {
            let mut attempts = 0;
            let result = patiently(is_busy, || {
                attempts += 1;
                if attempts > failures { Ok(()) } else { Err(kind.into()) }
            });
            assert_eq!((result.is_ok(), attempts), expected);
        }
    }

    #[test]
    fn only_old_drafts_are_removed() {
        let folder = tempfile::tempdir().unwrap();
        let [old, fresh, other] =
            [".wherefore-a.draft", ".wherefore-b.draft", "novel.draft"].map(|name| folder.path().join(name));
        for path in [&old, &other] {
            fs::File::create(path).unwrap().set_modified(SystemTime::now() - Duration::from_secs(200_000)).unwrap();
        }
        fs::write(&fresh, b"").unwrap();
        write_atomically(folder.path().join("save"), b"").unwrap();
        assert_eq!([old.exists(), fresh.exists(), other.exists()], [false, true, true]);
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_are_kept() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [link, target, cycle] = ["link", "target", "cycle"].map(|name| folder.path().join(name));
        symlink("target", &link).unwrap();
        write_atomically(&link, b"old").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&target).unwrap(), b"new");
        assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);
        symlink("cycle", &cycle).unwrap();
        assert!(write_atomically(&cycle, b"").is_err());
    }

    /// Runs itself as a child that saves without pause, and kills the child at varying moments.
    #[test]
    fn a_kill_leaves_a_whole_file() {
        const SIZE: usize = 1 << 20;
        const VARIABLE: &str = "WHEREFORE_SAVE_UNTIL_KILLED";
        if let Some(path) = std::env::var_os(VARIABLE) {
            return (0..10_000).for_each(|round| write_atomically(&path, &vec![round as u8; SIZE]).unwrap());
        }
        let folder = tempfile::tempdir().unwrap();
        for round in 0..12 {
            let path = folder.path().join(format!("save-{round}"));
            let mut command = Command::new(std::env::current_exe().unwrap());
            command.args(["--exact", "atomic::tests::a_kill_leaves_a_whole_file"]).env(VARIABLE, &path);
            let mut child = command.stdout(Stdio::null()).spawn().unwrap();
            let start = Instant::now();
            while !path.exists() && start.elapsed() < Duration::from_secs(30) {
                std::thread::sleep(Duration::from_millis(1));
            }
            std::thread::sleep(Duration::from_micros(round * 700));
            child.kill().unwrap();
            child.wait().unwrap();
            let bytes = fs::read(&path).unwrap();
            assert!(bytes.len() == SIZE && bytes.iter().all(|&byte| byte == bytes[0]));
        }
    }
}

//! Rereads a world's files when they change, on a thread of its own, so that the game never waits for the disk.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

use wherefore::Content;

/// Between looks at the files. Looking works on every system and network share, which notifications do not.
const INTERVAL: Duration = Duration::from_millis(300);

pub(crate) type Reading = Result<Content, String>;
/// A file's length and the time of its last change.
pub(crate) type Stamp = Option<(u64, SystemTime)>;

pub(crate) struct Watcher {
    latest: Arc<Mutex<Option<Reading>>>,
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Watcher {
    pub fn start(path: PathBuf) -> Self {
        let (latest, (stop, stopped)) = (Arc::new(Mutex::new(None)), mpsc::channel());
        let (shared, mut read) = (Arc::clone(&latest), fingerprint(&path));
        let watch = move || {
            let mut seen = read.clone();
            while stopped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let before = std::mem::replace(&mut seen, fingerprint(&path));
                // An editor may save in several steps, and half a file would drop what the world has built on it.
                if seen == before && seen != read {
                    read.clone_from(&seen);
                    let reading = wherefore_io::read_world(&path).map_err(|error| error.to_string());
                    let _ = shared.lock().map(|mut latest| *latest = Some(reading));
                }
            }
        };
        let thread = thread::Builder::new().name("wherefore-watcher".into()).spawn(watch);
        if let (Err(cause), Ok(mut latest)) = (&thread, latest.lock()) {
            *latest = Some(Err(format!("cannot watch the world's files: {cause}")));
        }
        Self { latest, stop, thread: thread.ok() }
    }

    /// The content, if the files have changed since the last call. It never blocks.
    pub fn take(&self) -> Option<Reading> {
        self.latest.try_lock().ok()?.take()
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

pub(crate) fn stamp(file: &Path) -> Stamp {
    fs::metadata(file).and_then(|found| Ok((found.len(), found.modified()?))).ok()
}

fn fingerprint(path: &Path) -> Vec<(PathBuf, Stamp)> {
    wherefore_io::world_files(path).unwrap_or_default().into_iter().map(|file| (file.clone(), stamp(&file))).collect()
}

//! What a game holds and calls.

use std::net::SocketAddr;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fmt, io};

use wherefore::World;
use wherefore_console::{Console, Error, Reply};

use crate::query::Pace;
use crate::server::Server;
use crate::session::{Author, Session};

/// Queries answered in one poll at most.
const MOST_QUERIES: usize = 4;
/// A poll begins no further query once it has run for this long.
const SLICE: Duration = Duration::from_millis(1);

/// Serves the page on loopback from threads of its own. The world is touched only inside [`Inspector::poll`].
///
/// Dropping it closes the port and ends its threads.
pub struct Inspector {
    server: Server,
    session: Session,
}

impl Inspector {
    /// Listens on `127.0.0.1`. Port 0 picks a free one.
    ///
    /// # Errors
    /// The port is taken or not allowed.
    pub fn bind(port: u16) -> io::Result<Inspector> {
        Ok(Inspector { server: Server::bind(port)?, session: Session::default() })
    }

    /// Where the page is: open `http://` and this.
    pub fn address(&self) -> SocketAddr {
        self.server.address()
    }

    /// Names the world's folder, or its one `.toml` file. Without this, the page can use no files.
    ///
    /// The world reloads when that content changes, unless that would drop some of its state: then the page asks. The
    /// page can step through the folder's scenes, and its commands can read and write files there, and nowhere else.
    #[must_use]
    pub fn with_folder(mut self, path: impl AsRef<Path>) -> Inspector {
        self.session.use_folder(path.as_ref());
        self
    }

    /// Offers a scene for the page to step through, for games whose assets are not files.
    #[must_use]
    pub fn with_scene(mut self, name: &str, text: &str) -> Inspector {
        self.session.scenes.offer(name, text);
        self
    }

    /// Offers a scene file from outside the world's folder. It is read when it is opened, and again when it changes.
    #[must_use]
    pub fn with_scene_file(mut self, path: impl AsRef<Path>) -> Inspector {
        self.session.scenes.offer_file(path.as_ref());
        self
    }

    /// Gives the bytes of [`World::save`] that the world begins from, for Restart and for the scenes that are kept.
    #[must_use]
    pub fn with_save(mut self, save: Vec<u8>) -> Inspector {
        self.session.opening_save = Some(save);
        self
    }

    /// Gives the page buttons to pause and step the game, which heeds them through [`Inspector::may_step`].
    #[must_use]
    pub fn with_pause(mut self) -> Inspector {
        self.session.pace = Some(Pace::Running);
        self
    }

    /// Whether the game should take its next step: false while the page has paused it, but for once after each Step.
    pub fn may_step(&mut self) -> bool {
        let stepping = self.session.pace == Some(Pace::Step);
        if stepping {
            self.session.pace = Some(Pace::Paused);
        }
        stepping || self.session.pace != Some(Pace::Paused)
    }

    /// Tells the page that the game will take no more steps, so that it does not look frozen. Go on polling.
    pub fn finish(&mut self) {
        self.session.pace = Some(Pace::Finished);
    }

    /// Answers what the page has asked, and runs what was typed there. Call it once a frame, even while paused.
    ///
    /// It never waits for the network. It answers at most four queries, and begins none after its first millisecond.
    /// Views are limited in size; a typed command takes as long as it would if the game made the call.
    pub fn poll(&mut self, world: &mut World) {
        let began = Instant::now();
        self.session.keep_up(world);
        for _ in 0..MOST_QUERIES {
            let Some(job) = self.server.next_job(None) else { break };
            job.answer(|query| self.session.answer(world, query));
            if began.elapsed() > SLICE {
                break;
            }
        }
    }

    /// Runs a line on the game's own console, so that the page shows it and the opinions that it moved.
    ///
    /// # Errors
    /// As for [`Console::run`].
    pub fn run(&mut self, world: &mut World, console: &mut Console, line: &str) -> Result<Option<Reply>, Error> {
        self.session.run(world, line, Author::Game(console))
    }

    /// Serves a world that no game is running, until the process ends. The page can then also play and restart it.
    pub fn serve(mut self, mut world: World) -> ! {
        self.session.owns_world = true;
        loop {
            self.session.keep_up(&mut world);
            let patience = Duration::from_millis(if self.session.is_playing() { 4 } else { 100 });
            // The page asks for several things in a row, and none should wait for a turn of play.
            for _ in 0..MOST_QUERIES {
                let Some(job) = self.server.next_job(Some(patience)) else { break };
                job.answer(|query| self.session.answer(&mut world, query));
            }
        }
    }
}

impl fmt::Debug for Inspector {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Inspector").field("address", &self.address()).finish_non_exhaustive()
    }
}

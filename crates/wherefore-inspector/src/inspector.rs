//! What a game holds and calls.

use std::net::SocketAddr;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fmt, io};

use wherefore::World;
use wherefore_console::{Console, Error, Reply};

use crate::query::Pace;
use crate::server::Server;
use crate::session::Session;
use crate::transcript::Author;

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
    /// The world reloads when that content changes. The page can step through the folder's scenes, and its commands
    /// can read and write files in the folder, and nowhere else.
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
        self.session.run(world, Some(console), line, Author::Scene)
    }

    /// Serves a world that no game is running, until the process ends. The page can then also restart it.
    pub fn serve(mut self, mut world: World) -> ! {
        self.session.may_restart = true;
        loop {
            self.session.keep_up(&mut world);
            if let Some(job) = self.server.next_job(Some(Duration::from_millis(100))) {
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

//! A small HTTP server on threads of its own, so that no client can hold up the game.
//!
//! It serves the page and lays out graphs by itself. Whatever needs the world waits in a queue for the game to poll.

mod assets;
mod guard;
mod layout;
mod message;

use std::collections::BTreeMap;
use std::io;
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use message::{Request, Response};
use serde::de::DeserializeOwned;

use crate::query::Query;
use crate::reply::Reply;

/// Open connections. A browser uses six; past this, the oldest is closed to make room.
const MOST_CONNECTIONS: usize = 32;
/// How long a query waits for a game that does not poll, as when it is stopped in a debugger.
const PATIENCE: Duration = Duration::from_secs(5);
/// How often a waiting thread looks whether the server has stopped.
const GLANCE: Duration = Duration::from_millis(50);

/// A query on its way to the game.
pub(crate) struct Job {
    query: Query,
    reply: SyncSender<Reply>,
    /// Set by whichever comes first: the game, to run it, or the connection, to give it up.
    claimed: Arc<AtomicBool>,
}

impl Job {
    /// Does nothing if the page has been told that the game is not answering, so no command runs late.
    pub fn answer(self, work: impl FnOnce(Query) -> Reply) {
        if !self.claimed.swap(true, Ordering::SeqCst) {
            let _ = self.reply.send(work(self.query));
        }
    }
}

/// Dropping it closes the port and ends its threads.
pub(crate) struct Server {
    address: SocketAddr,
    /// In a mutex only so that the inspector is `Sync`.
    jobs: Mutex<Receiver<Job>>,
    stopped: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let address = listener.local_addr()?;
        let (queue, jobs) = mpsc::sync_channel(MOST_CONNECTIONS);
        let stopped = Arc::new(AtomicBool::new(false));
        let desk = Desk { queue, stopped: Arc::clone(&stopped), open: Mutex::default() };
        let thread = thread::Builder::new().name("wherefore-inspector".into()).spawn(move || desk.accept(&listener))?;
        Ok(Self { address, jobs: Mutex::new(jobs), stopped, thread: Some(thread) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// With `None` it never blocks.
    pub fn next_job(&mut self, wait: Option<Duration>) -> Option<Job> {
        let jobs = self.jobs.get_mut().unwrap_or_else(PoisonError::into_inner);
        wait.map_or_else(|| jobs.try_recv().ok(), |wait| jobs.recv_timeout(wait).ok())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::SeqCst);
        // Only a connection wakes `accept`. The threads are joined because an engine may unload this library next.
        if TcpStream::connect_timeout(&self.address, Duration::from_secs(1)).is_ok() {
            let _ = self.thread.take().map(JoinHandle::join);
        }
    }
}

/// What the server's threads share.
struct Desk {
    queue: SyncSender<Job>,
    stopped: Arc<AtomicBool>,
    /// By order of arrival.
    open: Mutex<BTreeMap<u64, Arc<TcpStream>>>,
}

impl Desk {
    fn accept(&self, listener: &TcpListener) {
        let open = || self.open.lock().unwrap_or_else(PoisonError::into_inner);
        let close = |stream: &TcpStream| drop(stream.shutdown(Shutdown::Both));
        thread::scope(|scope| {
            for (number, stream) in (0..).zip(listener.incoming()).take_while(|_| !self.is_stopped()) {
                let Ok(stream) = stream.map(Arc::new) else {
                    thread::sleep(GLANCE);
                    continue;
                };
                // An evicted connection keeps its place until its thread ends, which bounds the threads too.
                while open().len() >= MOST_CONNECTIONS && !self.is_stopped() {
                    open().values().take(1).for_each(|oldest| close(oldest));
                    thread::sleep(Duration::from_millis(1));
                }
                open().insert(number, Arc::clone(&stream));
                let converse = move || {
                    // A fault in one request must not cost the server a place for good.
                    let _ = std::panic::catch_unwind(|| self.converse(&stream));
                    open().remove(&number);
                };
                if thread::Builder::new().spawn_scoped(scope, converse).is_err() {
                    open().remove(&number);
                }
            }
            open().values().for_each(|stream| close(stream));
        });
    }

    fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::SeqCst)
    }

    /// One request to a connection.
    fn converse(&self, stream: &TcpStream) {
        let response = Request::read(stream).and_then(|request| self.route(&request));
        response.unwrap_or_else(|refusal| refusal).send(stream);
    }

    fn route(&self, request: &Request) -> Result<Response, Response> {
        guard::check(request)?;
        match (request.method.as_str(), request.path.as_str()) {
            ("POST", "/query") => self.ask(parse(request)?),
            ("POST", "/layout") => Ok(Response::reply(layout::arrange(&parse(request)?))),
            ("GET", path) => assets::find(path).ok_or_else(|| Response::refusal(404, "there is no such page")),
            _ => Err(Response::refusal(405, "this address does not take that method")),
        }
    }

    fn ask(&self, query: Query) -> Result<Response, Response> {
        let silent = || Response::refusal(503, "the game is not polling the inspector");
        let (reply, answer) = mpsc::sync_channel(1);
        let (claimed, asked) = (Arc::new(AtomicBool::new(false)), Instant::now());
        self.queue.try_send(Job { query, reply, claimed: Arc::clone(&claimed) }).map_err(|_| silent())?;
        while !self.is_stopped() {
            match answer.recv_timeout(GLANCE) {
                Ok(reply) => return Ok(Response::reply(reply)),
                // Once the game has begun on it, the answer is worth waiting for.
                Err(RecvTimeoutError::Timeout)
                    if asked.elapsed() < PATIENCE || claimed.swap(true, Ordering::SeqCst) => {}
                Err(_) => break,
            }
        }
        Err(silent())
    }
}

fn parse<T: DeserializeOwned>(request: &Request) -> Result<T, Response> {
    serde_json::from_slice(&request.body).map_err(|cause| Response::refusal(400, &format!("bad request: {cause}")))
}

//! A stand-in for a game's frame loop.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use wherefore::{Content, World};
use wherefore_inspector::Inspector;

pub const CAST: &str = "[character.ann]\n[character.bob]\n[character.cy]\n[world]\nstart = ['relate ann friend bob']";

pub struct Game {
    pub world: World,
    pub inspector: Inspector,
}

/// The whole response.
pub fn exchange(address: SocketAddr, request: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), String::new());
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

pub fn post(path: &str, body: &Value) -> String {
    let (body, headers) = (body.to_string(), "Host: localhost\r\nContent-Type: application/json");
    format!("POST {path} HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

impl Game {
    pub fn new(set_up: impl FnOnce(Inspector) -> Inspector) -> Self {
        let world = World::new(&Content::new().toml("cast.toml", CAST), 0).unwrap();
        Self { world, inspector: set_up(Inspector::bind(0).unwrap()) }
    }

    /// Runs frames until the client has its response.
    pub fn send(&mut self, request: &str) -> String {
        let address = self.inspector.address();
        thread::scope(|scope| {
            let client = scope.spawn(|| exchange(address, request));
            while !client.is_finished() {
                self.inspector.poll(&mut self.world);
                thread::sleep(Duration::from_micros(200));
            }
            client.join().unwrap()
        })
    }

    pub fn ask(&mut self, query: Value) -> Value {
        serde_json::from_str(self.send(&post("/query", &query)).split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    /// Whether every line went through.
    pub fn type_in(&mut self, lines: &str) -> bool {
        lines.lines().all(|line| self.ask(json!({ "query": "run", "line": line }))["ok"] == true)
    }

    /// Asks for the status until it is as wanted.
    pub fn await_status(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut statuses = (0..3000).map(|_| {
            thread::sleep(Duration::from_millis(20));
            self.ask(json!({ "query": "status", "after": 0 }))
        });
        statuses.find(wanted).unwrap()
    }
}

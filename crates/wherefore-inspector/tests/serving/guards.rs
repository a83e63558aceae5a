use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use serde_json::json;
use wherefore_inspector::Inspector;

use crate::game::{Game, exchange, post};

fn command() -> String {
    post("/query", &json!({ "query": "run", "line": "add character intruder" }))
}

#[test]
fn only_the_inspectors_own_page_can_drive_it() {
    let mut game = Game::new(|inspector| inspector);
    assert!(game.inspector.address().ip().is_loopback());
    for (from, to, status) in [
        ("Host: localhost", "Host: elsewhere.test", 403),
        ("Host: localhost", "Host: localhost.elsewhere.test", 403),
        ("Host: localhost", "Host: localhost:80@elsewhere.test", 403),
        ("Host: localhost\r\n", "", 403),
        ("Host: localhost", "Host: localhost\r\nOrigin: http://elsewhere.test", 403),
        ("Host: localhost", "Host: localhost\r\nOrigin: http://localhost:3000", 403),
        ("Host: localhost", "Host: localhost\r\nOrigin: null", 403),
        ("Host: localhost", "Host: localhost\r\nSec-Fetch-Site: same-site", 403),
        ("application/json", "text/plain", 415),
        ("POST", "GET", 404),
        ("POST", "OPTIONS", 405),
    ] {
        let response = game.send(&command().replace(from, to));
        assert!(response.starts_with(&format!("HTTP/1.1 {status}")), "{to}: {response}");
        assert!(!response.contains("Access-Control"));
    }
    assert_eq!(game.world.entity_by_id("intruder"), None);
    game.send(&command().replace("Host: localhost", "Host: LocalHost:9\r\nOrigin: http://localhost:9"));
    assert!(game.world.entity_by_id("intruder").is_some());
}

#[test]
fn bad_and_oversized_requests_are_refused_with_the_cause() {
    let mut game = Game::new(|inspector| inspector);
    let layout = |nodes, links| post("/layout", &json!({ "nodes": nodes, "links": links }));
    for (request, cause) in [
        (post("/query", &json!({ "query": "run", "line": "x".repeat(300_000) })), "limit of 256 KiB"),
        (format!("GET / HTTP/1.1\r\nCookie: {}", "x".repeat(50_000)), "limit of 32 KiB"),
        (command().replace("Content-Length: ", "Content-Length: -"), "state its length"),
        ("\0\0\0\r\n\r\n".to_owned(), "bad request"),
        (post("/query", &json!({ "query": "mind" })), "missing field `who`"),
        ("GET /../Cargo.toml HTTP/1.1\r\nHost: localhost\r\n\r\n".to_owned(), "no such page"),
        (layout(json!([null]), json!([[0, 5]])), "links between them"),
        (layout(json!([[1e300, 0], null]), json!([[0, 1]])), "near the origin"),
    ] {
        let response = game.send(&request);
        assert!(response.contains(cause), "{cause}: {response}");
    }
    assert!(game.send(&layout(json!([[0, 0], [0, 0], null]), json!([[0, 1]]))).contains("positions"));
}

#[test]
fn stalled_clients_hold_up_neither_the_game_nor_the_page_nor_the_shutdown() {
    let mut game = Game::new(|inspector| inspector);
    let address = game.inspector.address();
    let stall = |_| {
        let mut stream = TcpStream::connect(address).unwrap();
        stream.write_all(&command().as_bytes()[..100]).unwrap();
        stream
    };
    let mut stalled: Vec<TcpStream> = (0..80).map(stall).collect();
    assert!(game.type_in("add character dee"));
    // The last is still waiting, so the command did not get through by outlasting them.
    stalled[79].set_nonblocking(true).unwrap();
    assert_eq!(stalled[79].read(&mut [0]).unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
    assert!(Inspector::bind(address.port()).is_err());
    drop(game);
    assert!(TcpListener::bind(address).is_ok());
}

#[test]
fn a_command_that_the_game_did_not_take_in_time_never_runs() {
    let mut game = Game::new(|inspector| inspector);
    assert!(
        exchange(game.inspector.address(), "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").contains("<!doctype html>")
    );
    assert!(exchange(game.inspector.address(), &command()).contains("the game is not polling"));
    assert!(game.type_in("add character dee"));
    assert_eq!(game.world.entity_by_id("intruder"), None);
}

#[test]
fn a_game_decides_whether_it_can_be_paused_and_is_never_restarted() {
    fn crosses_threads<T: Send + Sync>(_: &T) {}
    let mut game = Game::new(|inspector| inspector);
    crosses_threads(&game.inspector);
    assert!(game.ask(json!({ "query": "pace", "pace": "paused" }))["error"].is_string());
    assert!(game.ask(json!({ "query": "restart" }))["error"].is_string());
    assert!(game.inspector.may_step());

    let mut game = Game::new(Inspector::with_pause);
    for (pace, steps) in [("paused", [false, false]), ("step", [true, false]), ("running", [true, true])] {
        game.ask(json!({ "query": "pace", "pace": pace }));
        assert_eq!([game.inspector.may_step(), game.inspector.may_step()], steps);
    }
}

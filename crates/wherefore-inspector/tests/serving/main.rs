//! A game polls an inspector while a client talks to it over a socket. The page itself is tested in `browser/`.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod files;
mod game;
mod guards;
mod keeping;
mod talk;
mod time;
mod views;
mod workbench;

//! How the program ends when it does not succeed.

use std::process::ExitCode;

use serde_json::json;

use crate::output;

#[derive(Debug)]
pub enum Failure {
    /// Bad input that has not been reported yet.
    Input(String),
    /// It has been reported, and this is the exit status: 1 for an `expect` that did not hold, 2 for bad input.
    Reported(u8),
    /// Whoever read the output has stopped, as `head` does.
    Unread,
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure::Input(error.to_string())
    }
}

impl Failure {
    pub fn report(self, json: bool) -> ExitCode {
        match self {
            Failure::Input(message) => {
                if json {
                    let _ = output::print(json!({ "ok": false, "error": message }).to_string());
                }
                output::complain(&message);
                ExitCode::from(2)
            }
            Failure::Reported(status) => ExitCode::from(status),
            Failure::Unread => ExitCode::SUCCESS,
        }
    }
}

//! Writing to the terminal, without a panic when it has gone.

use std::io::{ErrorKind, Write};

use wherefore_console::Reply;

use crate::failure::Failure;

/// Names and texts come from files, and must not be able to drive the terminal.
fn harmless(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n' && letter != '\t', "\u{fffd}")
}

pub fn print(text: impl AsRef<str>) -> Result<(), Failure> {
    writeln!(std::io::stdout().lock(), "{}", harmless(text.as_ref())).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::Unread,
        _ => Failure::Input(format!("cannot write the output: {error}")),
    })
}

pub fn complain(text: &str) {
    let _ = writeln!(std::io::stderr().lock(), "{}", harmless(text));
}

/// Prints a reply as JSON, or as text with each line after `indent`.
pub fn reply(reply: &Reply, json: bool, indent: &str) -> Result<(), Failure> {
    if json {
        return print(reply.json().to_string());
    }
    let speaker = reply.speaker().map(|name| format!("{name}: ")).unwrap_or_default();
    reply.text().lines().try_for_each(|line| print(format!("{indent}{speaker}{line}")))?;
    reply.warnings().for_each(|warning| complain(&format!("warning: {warning}")));
    Ok(())
}

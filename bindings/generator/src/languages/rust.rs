//! What the two layers that are written in Rust share.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::source::Source;

/// A source that starts with its module's comment.
pub fn module(about: &str) -> Source {
    let mut source = Source::new("//", 4);
    source.line(format!("\n//! {about}\n"));
    source
}

pub fn formatted(source: Source) -> Result<String> {
    let mut rustfmt = Command::new("rustfmt")
        .args(["--edition", "2024"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("rustfmt cannot be run")?;
    // It reads all of its input before it writes, so neither side waits for the other.
    rustfmt.stdin.take().context("no input")?.write_all(source.text.as_bytes())?;
    let output = rustfmt.wait_with_output()?;
    ensure!(output.status.success(), "rustfmt refused what was generated");
    Ok(String::from_utf8(output.stdout)?.replace("\r\n", "\n"))
}

/// What a reference refers to.
pub fn copied(reference: &str) -> String {
    reference.strip_prefix('&').map_or_else(|| format!("*{reference}"), str::to_owned)
}

/// A reference as what comes before a dot.
pub fn receiver(reference: &str) -> &str {
    reference.trim_start_matches('&')
}

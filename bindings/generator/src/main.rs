//! Writes the bindings and their reference from the engine's public API, `api/src` and `api/description.toml`.
//!
//! `reading` makes a [`model::Api`] of those, `slots` says how each of its types lies in C, and each module in
//! `languages` writes one layer.

mod languages;
mod model;
mod names;
mod reading;
mod settings;
mod slots;
mod source;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

const HEADER: &str = "c/include/wherefore.h";

fn bindings() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The C header, from the library's source as it is on disk.
fn header() -> Result<String> {
    let source = bindings().join("c");
    let config = cbindgen::Config::from_file(source.join("cbindgen.toml")).map_err(anyhow::Error::msg)?;
    let mut header = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src(source.join("src/lib.rs")).generate()?.write(&mut header);
    Ok(String::from_utf8(header)?)
}

fn is_current(path: &str, text: &str) -> bool {
    fs::read_to_string(bindings().join(path)).is_ok_and(|old| old.replace("\r\n", "\n") == text)
}

/// A file that has not changed keeps its date, so that nothing is built again for it.
fn write(path: &str, text: &str) -> Result<()> {
    if !is_current(path, text) {
        let file = bindings().join(path);
        fs::create_dir_all(file.parent().context("no folder")?)?;
        fs::write(file, text).with_context(|| format!("{path} cannot be written"))?;
        println!("{path}");
    }
    Ok(())
}

fn main() -> Result<()> {
    let api = reading::read(&reading::Sources::on_disk(&bindings())?)?;
    for (path, text) in languages::write_all(&api)? {
        write(path, &text)?;
    }
    write(HEADER, &header()?)?;
    languages::vet_by_hand(&api, &bindings())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_public_call_is_in_every_binding() {
        let api = reading::read(&reading::Sources::on_disk(&bindings()).unwrap()).unwrap();
        let mut files = languages::write_all(&api).unwrap();
        files.push((HEADER, header().unwrap()));
        let stale: Vec<_> = files.iter().filter(|(path, text)| !is_current(path, text)).map(|(path, _)| path).collect();
        assert!(stale.is_empty(), "run `cargo run --bin generate` in bindings/ for {stale:?}");
        languages::vet_by_hand(&api, &bindings()).unwrap();
    }

    fn with_call(call: &str) -> Result<model::Api> {
        let mut sources = reading::Sources::on_disk(&bindings())?;
        sources.add_to_engine("world/cast.rs", &format!("impl World {{ {call} }}"))?;
        reading::read(&sources)
    }

    #[test]
    fn a_new_call_of_the_engine_reaches_every_layer() {
        let api = with_call("/// Dances.\npub fn waltz(&self, lead: Entity) -> Result<Vec<Rumour>> {}").unwrap();
        let files = languages::write_all(&api).unwrap();
        let calls = files.iter().filter(|(path, _)| path.to_lowercase().contains("calls"));
        assert_eq!(
            calls.filter(|(_, text)| text.to_lowercase().contains("waltz") && text.contains("Dances.")).count(),
            7
        );
    }

    #[test]
    fn a_call_that_cannot_cross_is_refused_by_name() {
        let error = with_call("/// Dances.\npub fn waltz(&self, steps: BTreeMap<u8, u8>) {}").err().unwrap();
        assert!(format!("{error:#}").contains("`waltz`"), "{error:#}");
    }
}

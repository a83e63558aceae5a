//! Runs the examples in the README and the manual. `WHEREFORE_UPDATE=1` pastes the real output into them.
//!
//! A `toml` block adds a file to the page's world, `toml new` starts a fresh one, and `toml fragment` is not run.
//! A `console` block has commands after `> `, each followed by its output; `console tavern` starts that world first.

use std::path::{Path, PathBuf};

use wherefore::{Content, World};
use wherefore_console::Console;

struct Page {
    content: Content,
    /// Made when the first command runs.
    world: Option<World>,
    console: Console,
}

impl Page {
    fn of(content: Content) -> Page {
        Page { content, world: None, console: Console::new() }
    }

    fn add(&mut self, text: &str) {
        self.content = self.content.clone().toml("example.toml", text);
        World::new(&self.content, 0).unwrap_or_else(|error| panic!("{error}\nin:\n{text}"));
        self.world.iter_mut().for_each(|world| drop(world.reload(&self.content).unwrap()));
    }

    fn transcript(&mut self, block: &str) -> String {
        let world = self.world.get_or_insert_with(|| World::new(&self.content, 0).unwrap());
        let mut transcript = String::new();
        for command in block.lines().filter_map(|line| line.strip_prefix("> ")) {
            transcript += &format!("> {command}\n");
            match self.console.run(world, command) {
                Ok(None) => {}
                Ok(Some(reply)) => {
                    let speaker = reply.speaker().map(|name| format!("{name}: ")).unwrap_or_default();
                    transcript.extend(reply.text().lines().map(|line| format!("{speaker}{line}\n")));
                    transcript.extend(reply.warnings().map(|warning| format!("warning: {warning}\n")));
                }
                Err(error) => transcript += &format!("{error}\n"),
            }
        }
        transcript
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages() -> Vec<PathBuf> {
    let manual = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    manual
        .chain([root().join("README.md")])
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .collect()
}

fn with_real_output(text: &str) -> String {
    let mut page = Page::of(Content::new());
    let parts = text.split("```").enumerate().map(|(position, part)| {
        let Some((fence, block)) = part.split_once('\n').filter(|_| position % 2 == 1) else { return part.to_owned() };
        match fence.split_once(' ').unwrap_or((fence, "")) {
            ("toml", "new") | ("console", "empty") => page = Page::of(Content::new()),
            ("console", sample @ ("tavern" | "quest" | "mystery" | "valley")) => {
                page = Page::of(
                    wherefore_io::read_world(root().join("crates/wherefore-cli/worlds").join(sample)).unwrap(),
                );
            }
            _ => {}
        }
        if matches!(fence, "toml" | "toml new") {
            page.add(block);
        }
        if fence.starts_with("console") { format!("{fence}\n{}", page.transcript(block)) } else { part.to_owned() }
    });
    parts.collect::<Vec<_>>().join("```")
}

#[test]
fn the_examples_print_what_the_manual_says() {
    for path in pages() {
        let written = std::fs::read_to_string(&path).unwrap();
        let real = with_real_output(&written);
        if crate::is_updating() {
            std::fs::write(&path, &real).unwrap();
        } else if let Some((written, real)) = written.lines().zip(real.lines()).find(|(written, real)| written != real)
        {
            panic!("{} says:\n{written}\nbut the output is:\n{real}", path.display());
        }
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_in_it() {
    let anchor = |heading: &str| {
        let kept = heading.trim().chars().filter(|letter| letter.is_alphanumeric() || " -_".contains(*letter));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    for path in pages() {
        let text = std::fs::read_to_string(&path).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.parent().unwrap().join(file) };
            assert!(target.exists(), "{}: {link}", path.display());
            if !heading.is_empty() {
                let page = std::fs::read_to_string(target).unwrap();
                let mut headings = page.lines().filter(|line| line.starts_with('#'));
                let is_there = headings.any(|line| anchor(line.trim_start_matches('#')) == heading);
                assert!(is_there, "{}: {link}", path.display());
            }
        }
    }
}

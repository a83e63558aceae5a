//! `check CRATE…` or `record CRATE…`, from the root of the repository, after rustdoc has written its JSON.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;

const HEADER: &str = "bindings/c/include/wherefore.h";
const RELEASED_HEADER: &str = "promises/baseline/wherefore.h";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (mode, crates) = arguments.split_first().ok_or("write it as: check|record CRATE…")?;
    let read = |path: &str| {
        fs::read_to_string(path).or_else(|error| if mode == "record" { Ok(String::new()) } else { Err(error) })
    };

    let header = fs::read_to_string(HEADER)?;
    let mut broken = broken_in_c(&read(RELEASED_HEADER)?, &header);
    let mut baselines = vec![(RELEASED_HEADER.to_owned(), header)];
    for name in crates {
        let json = format!("target/api/doc/{}.json", name.replace('-', "_"));
        let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
        let items: BTreeSet<String> = api.items().map(|item| without_private_paths(&item.to_string())).collect();
        let path = format!("promises/baseline/{name}.txt");
        broken.extend(read(&path)?.lines().filter(|item| !items.contains(*item)).map(str::to_owned));
        baselines.push((path, items.into_iter().map(|item| item + "\n").collect()));
    }
    if !broken.is_empty() {
        eprintln!("These were released, and have gone or changed:\n{}", broken.join("\n"));
        std::process::exit(1);
    }
    for (path, text) in baselines.iter().filter(|_| mode == "record") {
        fs::write(path, text)?;
    }
    println!("The promises hold.");
    Ok(())
}

/// `wherefore::world::World` is `wherefore::World`: where a type lives inside a crate is no promise.
fn without_private_paths(item: &str) -> String {
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let shorten = |piece: &str| {
        let segments: Vec<&str> = piece.split("::").collect();
        match segments.iter().position(|segment| segment.starts_with(char::is_uppercase)) {
            Some(first_type @ 2..) if !["syntax", "limits"].contains(&segments[1]) => {
                format!("{}::{}", segments[0], segments[first_type..].join("::"))
            }
            _ => piece.to_owned(),
        }
    };
    item.split_inclusive(|letter| !is_in_path(letter)).map(shorten).collect()
}

/// Each definition and declaration, without comments and with single spaces.
fn declarations(header: &str) -> Vec<String> {
    let mut pieces = header.split("/*");
    let bare: String = pieces
        .next()
        .into_iter()
        .chain(pieces.map(|piece| piece.split_once("*/").map_or("", |(_, code)| code)))
        .collect();
    let (mut found, mut current, mut depth) = (Vec::new(), String::new(), 0);
    for line in bare.lines().map(|line| line.split("//").next().unwrap_or_default().trim()) {
        if line.starts_with("#define") {
            found.push(line.to_owned());
        } else if !(line.starts_with('#') || line.starts_with("extern \"C\"") || (depth == 0 && line == "}")) {
            depth = depth + line.matches('{').count() - line.matches('}').count();
            current += &format!("{line} ");
            if depth == 0 && line.ends_with(';') {
                found.push(std::mem::take(&mut current).split_whitespace().collect::<Vec<_>>().join(" "));
            }
        }
    }
    found
}

/// A struct or an enum may grow at its end.
fn broken_in_c(released: &str, header: &str) -> Vec<String> {
    let now = declarations(header);
    let holds = |then: &String| match then.rsplit_once('}') {
        Some((body, name)) => now.iter().any(|now| now.starts_with(body) && now.ends_with(name)),
        None => now.contains(then),
    };
    declarations(released).into_iter().filter(|then| !holds(then)).collect()
}

#[test]
fn a_header_may_grow_and_not_change() {
    let released =
        "#define OK 0\n/* A point. */\ntypedef struct P {\n  int x;\n  int y;\n} P;\nint move(P *p,\n  int by);\n";
    for (from, to, breaks) in [
        ("int y;", "int y;\n  int z;", 0),
        ("A point.", "A place.", 0),
        ("int by);", "int by);\nint stop(void);", 0),
        ("int x;", "int w;\n  int x;", 1),
        ("int by", "long by", 1),
        ("OK 0", "OK 1", 1),
    ] {
        assert_eq!(broken_in_c(released, &released.replace(from, to)).len(), breaks, "{to}");
    }
}

//! No crate of the bindings has an import circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Uses = BTreeMap<String, BTreeSet<String>>;

/// Each file's module, as `calls::cast`, with its code but not its comments or tests.
fn modules(folder: &Path, prefix: &str, found: &mut BTreeMap<String, String>) {
    for entry in fs::read_dir(folder).expect("a folder of sources").flatten() {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().replace(".rs", ""));
        if path.is_dir() {
            modules(&path, &format!("{prefix}{name}::"), found);
        } else if !["lib", "main", "mod"].contains(&name.as_str()) {
            let text = fs::read_to_string(&path).expect("a source");
            let code = text.split("#[cfg(test)]").next().unwrap_or_default().lines();
            let imports: Vec<_> = code.filter(|line| line.starts_with("use ")).collect();
            found.insert(format!("{prefix}{name}"), imports.join("\n").replace("super::", &format!("crate::{prefix}")));
        }
    }
}

/// Those that are left when every module that uses none of the others has been taken away, again and again.
fn in_circles(mut uses: Uses) -> Vec<String> {
    while let Some(free) = uses.keys().find(|name| uses[*name].iter().all(|used| !uses.contains_key(used))).cloned() {
        uses.remove(&free);
    }
    uses.into_keys().collect()
}

#[test]
fn no_module_uses_one_that_uses_it() {
    for name in ["api", "bevy", "c", "generator", "godot"] {
        let mut sources = BTreeMap::new();
        modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src"), "", &mut sources);
        let used_by = |code: &String| {
            let is_used =
                |other: &&String| ["::", ";"].iter().any(|end| code.contains(&format!("crate::{other}{end}")));
            sources.keys().filter(is_used).cloned().collect()
        };
        let uses: Uses = sources.iter().map(|(module, code)| (module.clone(), used_by(code))).collect();
        assert!(uses.values().any(|used| !used.is_empty()), "no import was found in {name}");
        assert_eq!(in_circles(uses), [""; 0], "in {name}");
    }
}

#[test]
fn a_circle_is_found() {
    let uses = [("a", "b"), ("b", "a"), ("c", "d")].map(|(one, other)| (one.to_owned(), [other.to_owned()].into()));
    assert_eq!(in_circles(uses.into()), ["a", "b"]);
}

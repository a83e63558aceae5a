//! TOML, and after a line of `---`, Fluent.
#![no_main]

use wherefore::{Content, World};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (rules, wording) = text.split_once("\n---\n").unwrap_or((text, ""));
    if let Ok(mut world) = World::new(&Content::new().toml("world.toml", rules).fluent("es.ftl", wording), 0) {
        world.set_language(if wording.is_empty() { "en" } else { "es" }).unwrap();
        wherefore_fuzz::exercise(world);
    }
});

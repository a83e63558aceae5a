//! Commands and conditions, in edition 1 if the scene starts with a comment. A refused one must change nothing.
#![no_main]

use wherefore_console::Console;

libfuzzer_sys::fuzz_target!(|scene: &str| {
    let start = if scene.starts_with('#') { &wherefore_fuzz::FIRST } else { &wherefore_fuzz::SECOND };
    let (mut world, mut console) = (wherefore::World::clone(start), Console::new());
    for line in scene.lines() {
        let hash = world.hash();
        console.complete(&world, line);
        if console.run(&mut world, line).is_err() {
            assert_eq!(world.hash(), hash);
        }
    }
    wherefore_fuzz::exercise(world);
});

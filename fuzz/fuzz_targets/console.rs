//! Commands, conditions and typed questions. A refused one must change nothing.
#![no_main]

use wherefore_console::Console;

libfuzzer_sys::fuzz_target!(|scene: &str| {
    let (mut world, mut console) = (wherefore_fuzz::START.clone(), Console::new());
    for line in scene.lines() {
        let hash = world.hash();
        console.complete(&world, line);
        if console.run(&mut world, line).is_err() {
            assert_eq!(world.hash(), hash);
        }
    }
    wherefore_fuzz::exercise(world);
});

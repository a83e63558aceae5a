//! What every target does with a world that it has got past the checks.

use std::sync::LazyLock;
use std::time::Duration;

use wherefore::{Content, World};

/// A little of everything.
pub static START: LazyLock<World> = LazyLock::new(|| {
    let text = include_str!("../../crates/wherefore-cli/tests/released/0.1/everything/world.toml");
    World::new(&Content::new().toml("world.toml", text), 0).unwrap()
});

/// Reads it, plays it on, and checks that its save opens.
pub fn exercise(mut world: World) {
    for entity in world.entities().take(4) {
        let _ = (
            world.thoughts(entity),
            world.plans(entity),
            world.relations_of(entity),
            world.face(entity),
            world.quests(entity),
        );
        for prompt in world.questions(entity, None).unwrap_or_default() {
            let _ = world.ask(entity, &prompt.question, None);
        }
        let _ = (world.done(entity, None), world.fail(entity, None, ""));
    }
    let _ = world.advance_within(Duration::from_secs(100_000), 200);
    world.load(&world.save()).unwrap();
}

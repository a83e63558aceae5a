//! A small world with something of everything in flight.

use wherefore::syntax::Statement;
use wherefore::{Content, World};

/// A name for a save in each format of this build.
pub const SAVES: &[&str] = if cfg!(feature = "sqlite") { &["slot.save", "slot.SQLite"] } else { &["slot.save"] };

pub const CONTENT: &str = r#"
[action.enter]
says = "get in"
ways = ["knock", "climb"]
[action.knock]
says = "knock"
[action.climb]
says = "climb the wall"
"#;

pub fn empty() -> World {
    World::new(&Content::new().toml("village.toml", CONTENT), 7).unwrap()
}

pub fn perform(world: &mut World, lines: &str) {
    for statement in lines.lines().filter_map(|line| Statement::parse(line).unwrap()) {
        world.perform(&statement).unwrap();
    }
}

pub fn village() -> World {
    let mut world = empty();
    perform(
        &mut world,
        r#"
        add place inn
        add group guild
        add character mara pronouns=she age=31 at=inn
        add character tom name="Robert'); DROP TABLE entities;--"
        add character cook
        add character brute
        relate mara sibling tom origin=birth
        relate mara member guild
        relate cook loves mara strength=0.5 known=tom
        relate cook coworker brute
        end cook coworker brute
        nudge mara cook 0.25 because="we hunt well together"
        event kill actor=brute target=tom seen=cook as=murder
        tell cook mara murder
        goal mara enter
        "#,
    );
    world.fail(world.entity("mara").unwrap(), None, "nobody is home").unwrap();
    world
}

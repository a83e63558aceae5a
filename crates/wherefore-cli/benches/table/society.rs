//! A town that lives by itself, off stage, with the `society` library.

use wherefore::RelationDefinition;

use crate::calls::{DAY, crowd};
use crate::yardsticks::{floor_day, next};
use crate::{Result, Target, duration, row, time};

const CONTENT: &str = r#"world = { edition = 2, include = ["society"] }"#;
/// Days that pass before any is timed, and days that are timed.
const DAYS: (u32, u32) = (20, 10);

/// Nanoseconds. Each starts with two friends and a coworker among the next twenty, and is as many others' too.
fn day_of(count: usize) -> Result<f64> {
    let ((mut world, people), mut luck) = (crowd(CONTENT, count)?, 5);
    for (position, person) in people.iter().enumerate() {
        for kind in ["friend", "friend", "coworker"] {
            let other = people[(position + 1 + next(&mut luck) as usize % 20) % count];
            world.relate(&RelationDefinition::new(*person, kind, other))?;
        }
        world.set(*person, "control", "offstage")?;
    }
    world.advance(DAY * DAYS.0)?;
    Ok(time(|| Ok(world.advance(DAY * DAYS.1)?))? / f64::from(DAYS.1))
}

pub fn day() -> Result {
    let (small, large) = (day_of(1000)?, day_of(10_000)?);
    let workload = "A day of 1,000 off-stage people with `society`";
    row(workload, &duration(small), small / floor_day(), "floor days", Target::AtMost(30.0));
    row("Ten times the people", &duration(large), large / small, "×", Target::AtMost(12.0));
    Ok(())
}

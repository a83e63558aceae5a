//! `wherefore villages`, run as a user runs it, and its world saved and loaded.

use std::process::Command;

use serde_json::Value;
use wherefore::World;

use crate::yardsticks::floor_day;
use crate::{Result, Target, duration, median, row, time};

struct Figures {
    /// Nanoseconds.
    day: f64,
    /// Bytes, where the system says.
    peak: f64,
    hash: Value,
}

fn simulate(arguments: &[&str]) -> Result<Figures> {
    let output = Command::new(env!("CARGO_BIN_EXE_wherefore")).args(["villages", "--json"]).args(arguments).output()?;
    let figures: Value = serde_json::from_slice(&output.stdout)?;
    let number = |key: &str| figures[key].as_f64().unwrap_or(f64::NAN);
    Ok(Figures { day: number("ms_per_day") * 1e6, peak: number("peak_bytes"), hash: figures["hash"].clone() })
}

pub fn run() -> Result {
    let folder = tempfile::tempdir()?;
    let one = simulate(&["--threads", "1"])?;
    row(
        "A day of `villages`, on one thread",
        &duration(one.day),
        one.day / floor_day(),
        "floor days",
        Target::AtMost(8.0),
    );
    let two = simulate(&["--threads", "2", "--keep", &folder.path().to_string_lossy()])?;
    if one.hash != two.hash {
        return Err("one thread and two gave different hashes".into());
    }
    row(
        "The same on two threads, with the same hash",
        &duration(two.day),
        one.day / two.day,
        "× faster",
        Target::AtLeast(1.7),
    );
    row(
        "Peak memory of the process, on one thread",
        &format!("{:.0} MB", one.peak / 1e6),
        one.peak / 50e6,
        "kB a villager",
        Target::AtMost(2.5),
    );

    let mut world = World::new(&wherefore_io::read_world(folder.path())?, 0)?;
    let bytes = std::fs::read(folder.path().join("villages.save"))?;
    let load = median(3, || time(|| Ok(world.load(&bytes)?)))?;
    let save = median(3, || time(|| Ok(world.save())))?;
    for (workload, cost) in
        [(format!("Save the 50,000 to {} MB", bytes.len() / 1_000_000), save), ("Load them".to_owned(), load)]
    {
        row(&workload, &duration(cost), cost / floor_day(), "floor days", Target::AtMost(60.0));
    }
    Ok(())
}

pub fn tenfold() -> Result {
    let (usual, large) = (simulate(&["--threads", "1"])?, simulate(&["--threads", "1", "--villages", "10000"])?);
    row("Ten times the villages: time", &duration(large.day), large.day / usual.day, "×", Target::AtMost(12.0));
    row(
        "Ten times the villages: memory",
        &format!("{:.0} MB", large.peak / 1e6),
        large.peak / usual.peak,
        "×",
        Target::AtMost(12.0),
    );
    Ok(())
}

//! `wherefore villages`: the foraging simulation of Jake Kolb's article on creature feelings, on the public API alone.

mod land;
mod measures;
mod picture;
mod setup;
pub mod simulation;
mod village;

use std::path::Path;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use wherefore::{Asking, Question};
use wherefore_console::Console;

use crate::arguments::Villages;
use crate::failure::Failure;
use crate::inspect::Onlooker;
use crate::output::print;
use crate::run::{Manner, perform};
use crate::stage::Scene;
use measures::Measures;
use simulation::Simulation;

pub fn villages(arguments: &Villages) -> Result<(), Failure> {
    arguments.common.start_threads();
    let scenes = Scene::read_all(&arguments.scene)?;
    let mut simulation = Simulation::new(arguments)?;
    let mut onlooker = arguments.inspect.then(|| Onlooker::new(arguments.port)).transpose()?;
    let progress = if arguments.common.json { ProgressBar::hidden() } else { ProgressBar::new(arguments.days.into()) };
    progress.set_style(ProgressStyle::with_template("day {pos} of {len} {wide_bar} {eta} left")?);
    let mut table = "day,food_per_villager,hurt_per_villager,alone_per_villager\n".to_owned();
    let mut start = Instant::now();
    for day in 1..=arguments.days {
        // Time spent being watched is not the simulation's.
        start += onlooker.as_mut().map(|onlooker| onlooker.await_step(&mut simulation.world)).unwrap_or_default();
        let [food, hurt, alone] = simulation.live_one_day()?.map(|count| count as f64 / simulation.villagers() as f64);
        table += &format!("{day},{food:.4},{hurt:.4},{alone:.4}\n");
        progress.inc(1);
    }
    let ms_per_day = start.elapsed().as_secs_f64() * 1000.0 / f64::from(arguments.days);
    progress.finish_and_clear();

    let write = |path: &Path, text: &str| wherefore_io::write_atomically(path, text.as_bytes());
    arguments.csv.iter().try_for_each(|path| write(path, &table))?;
    arguments.svg.iter().try_for_each(|path| write(path, &picture::draw(&simulation)))?;
    if let Some(folder) = &arguments.keep {
        std::fs::create_dir_all(folder)?;
        write(&folder.join("villages.toml"), &setup::content(arguments))?;
        wherefore_io::save(&simulation.world, folder.join("villages.save"))?;
    }
    report(arguments, &simulation, ms_per_day)?;
    perform(
        &mut simulation.world,
        &mut Console::new().with_files(),
        &scenes,
        Manner { json: arguments.common.json, keep_going: false, hides_set_up: false },
    )?;
    onlooker.map_or(Ok(()), |onlooker| onlooker.linger(&mut simulation.world))
}

fn report(arguments: &Villages, simulation: &Simulation, ms_per_day: f64) -> Result<(), Failure> {
    let (world, villagers) = (&simulation.world, simulation.villagers());
    let (stats, hash, technique) = (world.stats(), format!("{:016x}", world.hash()), arguments.technique.name());
    let Measures { food, in_packs, packs, lone_wolves, days_shunned, difference } = Measures::of(simulation)?;
    if arguments.common.json {
        let figures = json!({
            "ok": true,
            "technique": technique,
            "villagers": villagers,
            "days": arguments.days,
            "food_per_villager_day": food,
            "ms_per_day": ms_per_day,
            "thought_bytes": stats.thought_bytes,
            "total_bytes": stats.bytes,
            "peak_bytes": peak_bytes(),
            "group_thoughts": stats.group_thoughts,
            "packs_per_village": packs,
            "share_in_packs": in_packs,
            "share_lone_wolves": lone_wolves,
            "days_shunned": days_shunned,
            "difference": difference,
            "hash": hash,
        });
        return print(figures.to_string());
    }
    print(format!("{villagers} villagers foraged for {} days by the technique `{technique}`.", arguments.days))?;
    print(format!("  Food        {food:.3} a villager a day"))?;
    print(format!(
        "  Packs       {packs:.1} a village, holding {:.0}% of villagers; {:.1}% are lone wolves",
        in_packs * 100.0,
        lone_wolves * 100.0
    ))?;
    print(format!("  Danger      a place that hurt them is shunned for {days_shunned:.1} days"))?;
    print(format!("  Difference  two neighbours' liking for a place is {difference:.2} apart"))?;
    print(format!(
        "  Memory      {} bytes of thoughts a villager, {} in all; {} group thoughts",
        stats.thought_bytes / villagers,
        stats.bytes / villagers,
        stats.group_thoughts
    ))?;
    print(format!("  Speed       {ms_per_day:.1} ms a day; hash {hash}\n\n\"Why did you hunt there today?\""))?;
    for villager in simulation.villages.iter().flat_map(|village| village.people.iter().rev()).take(3) {
        let (profile, answer) = (world.profile(*villager)?, world.ask(*villager, &Question::new(Asking::Why), None)?);
        print(format!("  {} ({}): {}", profile.name, profile.id, answer.text))?;
    }
    Ok(())
}

/// The most memory that the process has held, where the system says.
fn peak_bytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? * 1024)
}

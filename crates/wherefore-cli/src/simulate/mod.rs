//! `wherefore simulate`: lets a world live by itself under many seeds, and reports what came of it.

mod page;
mod run;
mod summary;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::arguments::Simulate;
use crate::failure::Failure;
use crate::output::{complain, print};
use crate::stage::{Scene, Stage};
use run::Run;
use summary::Summary;

pub fn simulate(arguments: &Simulate) -> Result<(), Failure> {
    arguments.common.start_threads();
    let (stage, scenes) = (Stage::open(&arguments.world)?, Scene::read_all(&arguments.scenes)?);
    let first = stage.world(arguments.common.seed)?;
    if first.edition() < 2 {
        return Err(Failure::Input(
            "`simulate` needs edition 2; set `edition = 2` under [world], or try `--edition 2`".to_owned(),
        ));
    }
    for condition in &arguments.expect {
        first.compile(condition).map_err(|error| Failure::Input(format!("--expect \"{condition}\": {error}")))?;
    }
    arguments.keep.iter().try_for_each(std::fs::create_dir_all)?;
    let days = u64::from(arguments.days) * u64::from(arguments.seeds);
    let progress = if arguments.common.json { ProgressBar::hidden() } else { ProgressBar::new(days) };
    progress.set_style(ProgressStyle::with_template("{pos} of {len} days {wide_bar} {eta} left")?);
    let seeds = (0..arguments.seeds).into_par_iter().map(|number| arguments.common.seed.wrapping_add(number.into()));
    let runs: Vec<Result<Run, Failure>> =
        seeds.map(|seed| Run::play(arguments, &stage, &scenes, seed, &progress)).collect();
    progress.finish_and_clear();
    let summary = Summary::new(arguments, runs.into_iter().collect::<Result<_, _>>()?)?;
    if let Some(path) = &arguments.html {
        wherefore_io::write_atomically(path, page::write(&summary).as_bytes())?;
    }
    if arguments.common.json {
        return print(summary.json().to_string());
    }
    summary.warnings().for_each(|warning| complain(&format!("warning: {warning}")));
    print(summary.text())
}

//! One seed, from its scenes to its last day.

use std::time::Duration;

use indicatif::ProgressBar;
use wherefore::{Entity, Section, Sort, Story, Usage, Value, World};

use crate::arguments::Simulate;
use crate::failure::Failure;
use crate::stage::{Scene, Stage};

/// The most times that a run is looked at on its way, for the charts.
const SAMPLES: u32 = 60;
/// The most people whose opinions of one another are read each time.
const SAMPLED_PEOPLE: usize = 40;
/// An opinion beyond this, either way, counts as a warm or a cold one.
const MARKED: f32 = 0.15;

pub struct Run {
    pub seed: u64,
    pub hash: u64,
    pub usage: Vec<Usage>,
    pub retired: usize,
    pub stories: Vec<Story>,
    /// The name of each `[story]`.
    pub patterns: Vec<String>,
    /// Whether each `--expect` held at the end.
    pub held: Vec<bool>,
    pub samples: Vec<Sample>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub day: u32,
    /// Since the last sample.
    pub events_a_day: f64,
    /// Shares of all pairs, from 0 to 1.
    pub warm: f64,
    pub cold: f64,
    pub bytes: usize,
}

fn characters(world: &World, retired: bool) -> Vec<Entity> {
    let is_wanted = |entity: &Entity| {
        world.profile(*entity).is_ok_and(|found| found.sort == Sort::Character && found.retired == retired)
    };
    world.entities().filter(is_wanted).collect()
}

fn events(world: &World) -> u64 {
    world.usage().iter().filter(|used| used.section == "event").map(|used| used.count).sum()
}

/// A character is the player by its `control`, or if it has none, by its id.
fn is_player(world: &World, character: Entity) -> bool {
    match world.attribute(character, "control") {
        Ok(Some(Value::Text(control))) => control.eq_ignore_ascii_case("player"),
        _ => world.entity_by_id("player") == Some(character),
    }
}

fn sample(world: &World, day: u32, events_a_day: f64) -> Result<Sample, Failure> {
    let people: Vec<Entity> =
        characters(world, false).into_iter().filter(|person| !is_player(world, *person)).take(SAMPLED_PEOPLE).collect();
    let mut opinions = Vec::new();
    for (holder, target) in people
        .iter()
        .flat_map(|holder| people.iter().map(move |target| (holder, target)))
        .filter(|(one, other)| one != other)
    {
        opinions.push(world.opinion(*holder, *target)?);
    }
    let share = |side: f32| {
        opinions.iter().filter(|opinion| **opinion * side > MARKED).count() as f64 / opinions.len().max(1) as f64
    };
    Ok(Sample { day, events_a_day, warm: share(1.0), cold: share(-1.0), bytes: world.stats().bytes })
}

impl Run {
    pub fn play(
        arguments: &Simulate,
        stage: &Stage,
        scenes: &[Scene],
        seed: u64,
        progress: &ProgressBar,
    ) -> Result<Run, Failure> {
        let (mut world, mut console, mut warnings) = (stage.world(seed)?, stage.console(), Vec::new());
        for scene in scenes {
            console.set_scene_folder(scene.folder());
            for (line, number) in scene.text.lines().zip(1..) {
                let refused = |error| Failure::Input(format!("{}:{number}: with seed {seed}: {error}", scene.name));
                let reply = console.run(&mut world, line.trim()).map_err(refused)?;
                warnings.extend(reply.iter().flat_map(|reply| reply.warnings().map(str::to_owned)));
            }
        }
        for character in characters(&world, false) {
            if !is_player(&world, character) {
                world.set(character, "control", "offstage")?;
            }
        }
        let (mut samples, mut last) = (vec![sample(&world, 0, 0.0)?], (0, events(&world)));
        for day in 1..=arguments.days {
            world.advance(Duration::from_secs(24 * 60 * 60))?;
            progress.inc(1);
            if day % arguments.days.div_ceil(SAMPLES) == 0 || day == arguments.days {
                let before = std::mem::replace(&mut last, (day, events(&world)));
                samples.push(sample(&world, day, last.1.saturating_sub(before.1) as f64 / f64::from(day - before.0))?);
            }
        }
        if let Some(folder) = &arguments.keep {
            wherefore_io::save(&world, folder.join(format!("seed-{seed}.save")))?;
        }
        let holds = |condition: &String| world.holds(&world.compile(condition)?, None, None);
        let held = arguments.expect.iter().map(holds).collect::<wherefore::Result<_>>()?;
        warnings.extend(world.take_warnings());
        Ok(Run {
            seed,
            hash: world.hash(),
            usage: world.usage(),
            retired: characters(&world, true).len(),
            stories: world.stories(None)?,
            patterns: world.names(Section::Stories).into_iter().map(str::to_owned).collect(),
            held,
            samples,
            warnings,
        })
    }

    /// The kinds that happened, each with how often.
    pub fn events(&self) -> impl Iterator<Item = (&str, u64)> {
        self.usage
            .iter()
            .filter(|used| used.section == "event" && used.count > 0)
            .map(|used| (used.name.as_str(), used.count))
    }
}

//! What came of a run: food, packs, lone wolves, shunned places and variety.

use wherefore::{Result, World};

use super::simulation::Simulation;
use super::village::{REMEMBERED_DAYS, Village};

/// The villages in which pairs are compared, since that takes longer than living a day.
const SAMPLED: usize = 50;

pub struct Measures {
    /// For each villager and day.
    pub food: f64,
    /// In each village.
    pub packs: f64,
    /// Shares of the villagers.
    pub in_packs: f64,
    pub lone_wolves: f64,
    /// From the first hurt to the next visit to that place, or to the end of the run.
    pub days_shunned: f64,
    /// The mean gap between two neighbours' liking for one place, 0 to 2.
    pub difference: f64,
}

/// Who keeps company with whom, over the remembered days.
pub struct Society {
    /// Three or more, each of whom hunts with another of them on most days.
    pub packs: Vec<Vec<usize>>,
    /// Those who hunt alone on most days.
    pub lone_wolves: Vec<usize>,
}

impl Society {
    pub fn of(village: &Village, days_lived: u32) -> Society {
        let (days, trails) = ((days_lived as usize).min(REMEMBERED_DAYS), &village.trails);
        let are_mates = |one: usize, other: usize| {
            2 * (0..days).filter(|day| trails[one][*day] == trails[other][*day]).count() > days
        };
        let mut left: Vec<usize> = (0..trails.len()).rev().collect();
        let mut packs = Vec::new();
        while let Some(first) = left.pop() {
            let (mut pack, mut next) = (vec![first], 0);
            while let Some(&member) = pack.get(next) {
                pack.extend(left.extract_if(.., |other| are_mates(member, *other)));
                next += 1;
            }
            packs.extend((pack.len() >= 3).then_some(pack));
        }
        let is_alone =
            |person: usize, day: usize| trails.iter().filter(|trail| trail[day] == trails[person][day]).count() == 1;
        let lone_wolves =
            (0..trails.len()).filter(|person| 2 * (0..days).filter(|day| is_alone(*person, *day)).count() > days);
        Society { packs, lone_wolves: lone_wolves.collect() }
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0_u32), |(sum, count), value| (sum + value, count + 1));
    sum / f64::from(count.max(1))
}

fn difference(world: &World, village: &Village) -> Result<f64> {
    let mut gaps = Vec::new();
    for place in &village.places {
        let likes = village
            .people
            .iter()
            .map(|person| Ok(world.feelings(*person, *place)?.like))
            .collect::<Result<Vec<f32>>>()?;
        gaps.extend(likes.windows(2).map(|pair| f64::from(pair[0] - pair[1]).abs()));
    }
    Ok(mean(gaps.into_iter()))
}

impl Measures {
    pub fn of(simulation: &Simulation) -> Result<Measures> {
        let sample = &simulation.villages[..simulation.villages.len().min(SAMPLED)];
        let societies: Vec<Society> = sample.iter().map(|village| Society::of(village, simulation.day)).collect();
        let people = sample[0].people.len() as f64;
        let wounds = simulation.villages.iter().flat_map(|village| village.wounds.iter().flatten());
        let differences =
            sample.iter().map(|village| difference(&simulation.world, village)).collect::<Result<Vec<_>>>()?;
        Ok(Measures {
            food: simulation.food as f64 / (simulation.villagers() as f64 * f64::from(simulation.day)),
            packs: mean(societies.iter().map(|society| society.packs.len() as f64)),
            in_packs: mean(
                societies.iter().map(|society| society.packs.iter().map(Vec::len).sum::<usize>() as f64 / people),
            ),
            lone_wolves: mean(societies.iter().map(|society| society.lone_wolves.len() as f64 / people)),
            days_shunned: mean(wounds.map(|wound| f64::from(wound.returned.unwrap_or(simulation.day) - wound.day))),
            difference: mean(differences.into_iter()),
        })
    }
}

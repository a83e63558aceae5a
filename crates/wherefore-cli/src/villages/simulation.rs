//! All the villages, a day at a time.

use std::time::Duration;

use rayon::prelude::*;
use wherefore::{Batch, Content, World};

use super::setup;
use super::village::{Customs, Village};
use crate::arguments::Villages;
use crate::failure::Failure;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// Villages for each thread that are read and then written together, few enough to stay in its cache.
const TOGETHER: usize = 8;
/// Pairs of neighbours in all villages. Each is a tally.
const MOST_TIES: u64 = 250_000_000;
const MOST_VILLAGERS: u64 = 2_000_000;

pub struct Simulation {
    pub world: World,
    /// Days lived so far.
    pub day: u32,
    pub(super) villages: Vec<Village>,
    pub(super) food: u64,
    customs: Customs,
    batches: Vec<Batch>,
}

impl Simulation {
    pub fn new(arguments: &Villages) -> Result<Simulation, Failure> {
        let villagers = u64::from(arguments.villages) * u64::from(arguments.people);
        if villagers > MOST_VILLAGERS || villagers * u64::from(arguments.people) > MOST_TIES {
            let message =
                format!("that is past the limit of {MOST_VILLAGERS} villagers, or of {MOST_TIES} pairs of neighbours");
            return Err(Failure::Input(message));
        }
        let mut world =
            World::new(&Content::new().toml("villages.toml", &setup::content(arguments)), arguments.common.seed)?;
        let villages = (0..arguments.villages)
            .map(|number| setup::found(&mut world, arguments, number))
            .collect::<Result<_, _>>()?;
        let customs = Customs { technique: arguments.technique, jealousy: !arguments.no_jealousy };
        let batches = vec![Batch::new(); TOGETHER * rayon::current_num_threads()];
        Ok(Simulation { world, day: 0, villages, food: 0, customs, batches })
    }

    pub fn villagers(&self) -> usize {
        self.villages.iter().map(|village| village.people.len()).sum()
    }

    /// Returns how many found food, were hurt, and hunted alone.
    pub fn live_one_day(&mut self) -> wherefore::Result<[u64; 3]> {
        let Simulation { world, villages, batches, customs, day, .. } = self;
        let add = |one: [u64; 3], other: [u64; 3]| std::array::from_fn(|part| one[part] + other[part]);
        // Inside the pool, handing work to its threads does not put this one to sleep.
        let totals = rayon::scope(|_| {
            let mut totals = [0; 3];
            for villages in villages.chunks_mut(batches.len()) {
                let batches = &mut batches[..villages.len()];
                let days = villages
                    .par_iter_mut()
                    .zip(&mut *batches)
                    .map(|(village, batch)| village.live_one_day(world, batch, *customs, *day));
                totals = add(totals, days.try_reduce(|| [0; 3], |one, other| Ok(add(one, other)))?);
                world.apply(batches)?;
            }
            world.advance(DAY).map(|()| totals)
        })?;
        (self.day, self.food) = (self.day + 1, self.food + totals[0]);
        Ok(totals)
    }
}

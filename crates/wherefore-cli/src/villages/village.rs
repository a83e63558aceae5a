//! One village's day: everyone picks a place, hunts, and revises their feelings and their liking for each neighbour.

use wherefore::{Batch, Entity, Options, Result, World};

use super::land::{Hunt, Land, PLACES};
use crate::arguments::Technique;

/// The days over which packs are measured.
pub const REMEMBERED_DAYS: usize = 30;
/// How far a feeling moves towards full after a find, and after an empty day, 0 to 1.
const LEARNING: [f32; 2] = [0.4, 0.25];
/// On the one scale, the share of that which an empty day or a hurt takes off, 0 to 1.
const LETDOWN: f32 = 0.5;
/// What a neighbour's find adds to one's liking: beside one, and away from one.
const CREDIT: f32 = 0.07;
const JEALOUSY: f32 = -0.03;

#[derive(Clone, Copy)]
pub struct Customs {
    pub technique: Technique,
    pub jealousy: bool,
}

/// The first place that hurt a villager.
#[derive(Clone, Copy)]
pub struct Wound {
    pub place: usize,
    pub day: u32,
    pub returned: Option<u32>,
}

pub struct Village {
    pub people: Vec<Entity>,
    pub places: Vec<Entity>,
    /// Where each villager went on each remembered day.
    pub trails: Vec<[u8; REMEMBERED_DAYS]>,
    pub wounds: Vec<Option<Wound>>,
    options: Options,
    land: Land,
}

impl Village {
    pub fn new(people: Vec<Entity>, places: Vec<Entity>, options: Options, land: Land) -> Village {
        Village {
            trails: vec![[0; REMEMBERED_DAYS]; people.len()],
            wounds: vec![None; people.len()],
            people,
            places,
            options,
            land,
        }
    }

    /// Reads the world and fills `batch`. Returns how many found food, were hurt, and hunted alone.
    pub fn live_one_day(&mut self, world: &World, batch: &mut Batch, customs: Customs, day: u32) -> Result<[u64; 3]> {
        batch.clear();
        let count = self.people.len();
        let (mut hunts, mut hunters) = (vec![(0, Hunt::Nothing); count], [0_u32; PLACES]);
        // They take turns at setting out first.
        let first = day as usize % count;
        let decisions =
            world.decide_together(&[&self.people[first..], &self.people[..first]].concat(), &self.options)?;
        for (person, decision) in (first..count).chain(0..first).zip(decisions) {
            let place = decision.option();
            batch.commit(decision);
            hunts[person] = (place, self.land.hunt(place));
            hunters[place] += 1;
            self.revise_feelings(world, batch, customs.technique, person, hunts[person])?;
            self.note(person, hunts[person], day);
        }
        let away = if customs.jealousy { JEALOUSY } else { 0.0 };
        // All who hunted at one place think alike of the rest.
        let mut changes = Vec::with_capacity(count);
        for place in (0..PLACES).filter(|place| hunters[*place] > 0) {
            let change = |&(theirs, hunt): &(usize, Hunt)| {
                f32::from(hunt == Hunt::Food) * if theirs == place { CREDIT } else { away }
            };
            changes.clear();
            changes.extend(self.people.iter().copied().zip(hunts.iter().map(change)));
            for person in (0..count).filter(|person| hunts[*person].0 == place) {
                batch.nudge(
                    self.people[person],
                    "hunting",
                    changes[..person].iter().chain(&changes[person + 1..]).copied(),
                );
            }
        }
        self.land.pass_night(&hunters);
        let total = |wanted| hunts.iter().filter(|(_, hunt)| *hunt == wanted).count() as u64;
        Ok([total(Hunt::Food), total(Hunt::Hurt), hunters.iter().filter(|hunters| **hunters == 1).count() as u64])
    }

    fn revise_feelings(
        &self,
        world: &World,
        batch: &mut Batch,
        technique: Technique,
        person: usize,
        (place, hunt): (usize, Hunt),
    ) -> Result<()> {
        let (me, place) = (self.people[person], self.places[place]);
        let (emotion, learning) = match hunt {
            Hunt::Food => ("joy", LEARNING[0]),
            Hunt::Nothing => ("boredom", LEARNING[1]),
            Hunt::Hurt => ("fear", 1.0),
        };
        if technique == Technique::Like {
            let like = world.felt(me, "joy", place)? - world.felt(me, "boredom", place)?;
            let revised = if hunt == Hunt::Food { like + learning * (1.0 - like) } else { like - LETDOWN * learning };
            for (emotion, sign) in [("joy", 1.0), ("boredom", -1.0)]
                .into_iter()
                .filter(|(_, sign)| like * sign > 0.0 || revised * sign > 0.0)
            {
                batch.feel(me, emotion, place, (revised * sign).clamp(0.0, 1.0));
            }
        } else {
            let felt = world.felt(me, emotion, place)?;
            batch.feel(me, emotion, place, (felt + learning * (1.0 - felt)).min(1.0));
        }
        Ok(())
    }

    fn note(&mut self, person: usize, (place, hunt): (usize, Hunt), day: u32) {
        self.trails[person][day as usize % REMEMBERED_DAYS] = place as u8;
        match &mut self.wounds[person] {
            Some(wound) if wound.place == place => wound.returned = wound.returned.or(Some(day)),
            unhurt @ None if hunt == Hunt::Hurt => *unhurt = Some(Wound { place, day, returned: None }),
            _ => {}
        }
    }
}

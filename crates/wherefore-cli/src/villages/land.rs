//! The game's own side of a village: the pastures, the grazers and the luck of the hunt.

pub const PLACES: usize = 16;

/// The share of a place's grazers that each hunter drives off in a day, 0 to 1.
const FLIGHT: f32 = 0.012;
/// The share of all grazers that wander each day towards good pasture, 0 to 1.
const WANDERING: f32 = 0.15;
/// The chance of being hurt on a hunt: at most places, and at one in four.
const DANGER: [f32; 2] = [0.002, 0.03];

#[derive(Clone, Copy, PartialEq)]
pub enum Hunt {
    Food,
    Nothing,
    Hurt,
}

pub struct Land {
    /// Where grazers would settle if left alone, as a chance of finding one.
    pasture: [f32; PLACES],
    grazers: [f32; PLACES],
    danger: [f32; PLACES],
    luck: u64,
}

/// From 0 up to 1, by SplitMix64.
fn roll(luck: &mut u64) -> f32 {
    *luck = luck.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (*luck ^ (*luck >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    ((bits ^ (bits >> 31)) >> 40) as f32 / (1 << 24) as f32
}

impl Land {
    pub fn new(seed: u64, village: u32) -> Land {
        let mut luck = (seed ^ 0x5bd1_e995).wrapping_mul(0xd134_2543_de82_ef95)
            ^ u64::from(village).wrapping_mul(0xa076_1d64_78bd_642f);
        // Most places are poor, and a few are rich.
        let pasture = std::array::from_fn(|_| roll(&mut luck)).map(|richness: f32| 0.05 + 0.85 * richness * richness);
        let danger = std::array::from_fn(|_| DANGER[usize::from(roll(&mut luck) < 0.25)]);
        Land { pasture, grazers: pasture, danger, luck }
    }

    pub fn hunt(&mut self, place: usize) -> Hunt {
        match roll(&mut self.luck) {
            roll if roll >= 1.0 - self.danger[place] => Hunt::Hurt,
            roll if roll < self.grazers[place] => Hunt::Food,
            _ => Hunt::Nothing,
        }
    }

    /// Grazers leave the places that were hunted, and settle anywhere by its pasture.
    pub fn pass_night(&mut self, hunters: &[u32; PLACES]) {
        let mut moving = 0.0;
        for (grazers, hunters) in self.grazers.iter_mut().zip(hunters) {
            let leaving = *grazers * (WANDERING + FLIGHT * *hunters as f32).min(1.0);
            (*grazers, moving) = (*grazers - leaving, moving + leaving);
        }
        let all_pasture: f32 = self.pasture.iter().sum();
        self.grazers
            .iter_mut()
            .zip(self.pasture)
            .for_each(|(grazers, pasture)| *grazers += moving * pasture / all_pasture);
    }
}

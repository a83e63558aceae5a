//! What the same work costs with no reasons, no fading and no API.

use std::collections::HashMap;
use std::hint::black_box;

use crate::{median, time};

/// The next number of a SplitMix64 sequence.
pub fn next(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// 1,000 characters, each tied to the next 8, in a scattered order.
pub fn scattered_ties() -> Vec<(u32, u32)> {
    (0..8000).map(|step| step * 7919 % 8000).map(|tie| (tie / 8, (tie / 8 + 1 + tie % 8) % 1000)).collect()
}

/// Nanoseconds for one lookup in a standard `HashMap` of 8,000 pairs.
pub fn read() -> f64 {
    let ties = scattered_ties();
    let map: HashMap<(u32, u32), f32> = ties.iter().map(|tie| (*tie, 0.5)).collect();
    let pass = || time(|| Ok((0..50).flat_map(|_| black_box(&ties)).map(|tie| map[tie]).sum::<f32>()));
    median(9, pass).unwrap_or(f64::NAN) / (50 * ties.len()) as f64
}

const PEOPLE: usize = 50;
const PLACES: usize = 16;

#[derive(Clone)]
struct FlatVillage {
    feelings: [[[u8; 16]; PLACES]; PEOPLE],
    liking: [[i8; PEOPLE]; PEOPLE],
}

impl FlatVillage {
    /// Choosing, hunting, revising, and comparing every pair's signature.
    fn day(&mut self, appeal: &[i16; 16], luck: &mut u64) -> usize {
        let (mut places, mut finds, mut signatures) = ([0_u8; PEOPLE], [0_i8; PEOPLE], [0_u64; PEOPLE]);
        for person in 0..PEOPLE {
            let dot = |felt: &[u8; 16]| {
                (0..16).map(|dimension| i32::from(felt[dimension]) * i32::from(appeal[dimension])).sum::<i32>()
            };
            let mut scores = self.feelings[person].each_ref().map(dot);
            signatures[person] = scores.iter().fold(0, |bits, score| bits << 1 | u64::from(*score > 0));
            places[..person]
                .iter()
                .zip(self.liking[person])
                .for_each(|(place, liking)| scores[usize::from(*place)] += i32::from(liking));
            let noise = next(luck);
            let place =
                (0..PLACES).max_by_key(|place| scores[*place] + (noise >> (4 * place) & 15) as i32).unwrap_or(0);
            (places[person], finds[person]) = (place as u8, i8::from(next(luck).is_multiple_of(3)));
            let felt = &mut self.feelings[person][place][finds[person] as usize];
            *felt = felt.saturating_add(8);
        }
        let mut alike = 0;
        for (person, likings) in self.liking.iter_mut().enumerate() {
            for (other, liking) in likings.iter_mut().enumerate() {
                *liking = liking.saturating_add(finds[other] * if places[other] == places[person] { 2 } else { -1 });
                alike += usize::from((signatures[person] ^ signatures[other]).count_ones() < 7);
            }
        }
        alike
    }
}

/// Nanoseconds for one day of 1,000 villages on flat arrays.
pub fn floor_day() -> f64 {
    let mut villages = vec![FlatVillage { feelings: [[[0; 16]; PLACES]; PEOPLE], liking: [[0; PEOPLE]; PEOPLE] }; 1000];
    let (appeal, mut luck) = (black_box(std::array::from_fn(|dimension| dimension as i16 % 5 - 2)), 1);
    let day = || time(|| Ok(villages.iter_mut().map(|village| village.day(&appeal, &mut luck)).sum::<usize>()));
    median(41, day).unwrap_or(f64::NAN)
}

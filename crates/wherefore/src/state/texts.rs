//! The causes of tallies, each stored once however many tallies name it.

use std::collections::HashMap;
use std::sync::Arc;

use super::mind::Mind;
use super::tie::Form;
use crate::content::rulebook::Rulebook;
use crate::ground::fading::Rate;
use crate::ground::time::DAY;

/// Below this many, unused texts are not worth looking for.
const FEW: usize = 4096;

/// Their numbers mean nothing outside one run: saves hold the texts themselves.
#[derive(Clone, Debug, Default)]
pub(crate) struct Texts {
    texts: Vec<Arc<str>>,
    numbers: HashMap<Arc<str>, u32>,
    free: Vec<u32>,
    kept_last_time: usize,
}

impl Texts {
    pub(crate) fn get(&self, number: u32) -> &Arc<str> {
        &self.texts[number as usize]
    }

    pub(crate) fn intern(&mut self, text: &str) -> u32 {
        if let Some(number) = self.numbers.get(text) {
            return *number;
        }
        let text: Arc<str> = text.into();
        let number = self.free.pop().unwrap_or_else(|| {
            self.texts.push(text.clone());
            self.texts.len() as u32 - 1
        });
        self.texts[number as usize] = text.clone();
        self.numbers.insert(text, number);
        number
    }

    /// Frees the texts that no tally names, each time that their number has doubled.
    pub(crate) fn collect(&mut self, minds: &[Mind]) {
        if self.numbers.len() < FEW.max(2 * self.kept_last_time) {
            return;
        }
        let mut used = vec![false; self.texts.len()];
        let tallies = minds.iter().flat_map(|mind| &mind.ties).filter(|tie| tie.form == Form::Tally);
        tallies.for_each(|tally| used[tally.cause as usize] = true);
        self.numbers.retain(|_, number| used[*number as usize]);
        self.free = (0..).zip(&used).filter(|(_, used)| !**used).map(|(number, _)| number).collect();
        self.kept_last_time = self.numbers.len();
    }
}

/// How fast a tally with this cause fades: as content says if it names the cause, else by half in 90 days.
pub(crate) fn tally_rate(book: &Rulebook, text: &str) -> Rate {
    book.tallies.get_saved(text).map_or(Rate::of_half_life(90 * DAY), |kind| book.tallies[kind].rate)
}

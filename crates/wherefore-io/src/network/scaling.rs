//! Brings weights of any size into the range of a strength.

use super::Scale;

/// A scaled weight is never weaker than this, so that the tie still counts beside a huge one.
const WEAKEST: f64 = 0.05;

pub(super) struct Scaling {
    /// `None` keeps them as they are.
    scale: Option<Scale>,
    /// Without their signs, each once, in order.
    sizes: Vec<f64>,
}

impl Scaling {
    pub fn new(scale: Scale, amounts: impl Iterator<Item = f64>) -> Scaling {
        let mut sizes: Vec<f64> = amounts.map(f64::abs).collect();
        sizes.sort_by(f64::total_cmp);
        sizes.dedup();
        let least = if scale == Scale::Linear { 1.0 } else { 0.0 };
        Scaling { scale: sizes.last().filter(|largest| **largest > least).map(|_| scale), sizes }
    }

    fn largest(&self) -> f64 {
        self.sizes.last().copied().unwrap_or(1.0)
    }

    pub fn apply(&self, amount: f64) -> f32 {
        let share = match self.scale {
            None => return amount as f32,
            Some(Scale::Linear) => amount.abs() / self.largest(),
            // Platforms differ in the last digit of a logarithm.
            Some(Scale::Log) => (amount.abs().ln_1p() / self.largest().ln_1p() * 1e4).round() / 1e4,
            Some(Scale::Rank) => {
                let steps = self.sizes.partition_point(|size| *size < amount.abs()) + 1;
                WEAKEST + (1.0 - WEAKEST) * steps as f64 / self.sizes.len() as f64
            }
        };
        share.max(WEAKEST).copysign(amount) as f32
    }

    /// What was done, if anything. `what` is a plural with a capital.
    pub fn describe(&self, what: &str) -> Option<String> {
        let largest = self.largest();
        Some(match self.scale? {
            Scale::Linear => {
                format!("{what} were divided by the largest, {largest}, and raised to at least {WEAKEST}.")
            }
            Scale::Log => format!("{what} were scaled by their logarithms, so that the largest, {largest}, is 1."),
            Scale::Rank => format!("{what} were put in order, and spread evenly up to 1."),
        })
    }

    /// A word of advice, if weights that differ have all come to the least strength.
    pub fn crowding(&self, amounts: impl Iterator<Item = f64>) -> Option<String> {
        let is_least = |size: f64| size / self.largest() <= WEAKEST;
        if self.scale != Some(Scale::Linear) || !is_least(*self.sizes.get(1)?) {
            return None;
        }
        let (least, all) =
            amounts.fold((0, 0), |(least, all), amount| (least + usize::from(is_least(amount.abs())), all + 1));
        Some(format!(
            "So {least} of {all} ties have the lowest strength; `scale=log` or `scale=rank` keeps them apart."
        ))
    }
}

//! Fading is computed on reading, with plain arithmetic that rounds alike on every platform.

use super::time::Time;

/// Below this, a relation or feeling has faded away.
pub(crate) const FAINT: f32 = 0.01;

/// Halvings in each millisecond. 0 never fades.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rate(pub(crate) f32);

impl Rate {
    pub(crate) const NEVER: Rate = Rate(0.0);

    pub(crate) fn of_half_life(milliseconds: i64) -> Rate {
        Rate((1.0 / milliseconds.max(1) as f64) as f32)
    }

    /// The share that is left at `now` of what was whole at `since`.
    #[inline]
    pub(crate) fn left(self, since: Time, now: Time) -> f32 {
        halve((now.0 - since.0) as f32 * self.0)
    }
}

/// One half to the power of `times`, within two parts in ten million, and exact for whole numbers.
#[inline]
pub(crate) fn halve(times: f32) -> f32 {
    // Adding this leaves the nearest whole number in the low bits of the float.
    const ROUNDER: f32 = 12_582_912.0;
    // Stopping at 60 halvings keeps products of faded values clear of the slow subnormal range.
    let times = if times > 0.0 { times } else { 0.0 };
    let times = if times < 60.0 { times } else { 60.0 };
    let shifted = times + ROUNDER;
    let part = (shifted - ROUNDER) - times;
    let square = part * part;
    let low = 1.0 + std::f32::consts::LN_2 * part;
    let middle = 0.240_226_5 + 0.055_503_27 * part;
    let high = 0.009_618_057 + 0.001_340_043 * part + 0.000_154_614 * square;
    let whole = f32::from_bits((127 - (shifted.to_bits() & 0x3f)) << 23);
    (low + square * (middle + square * high)) * whole
}

#[cfg(test)]
mod tests {
    use super::halve;

    #[test]
    fn halving_follows_the_true_curve() {
        for step in 0..40_000 {
            let times = step as f32 / 1000.0;
            let ratio = f64::from(halve(times)) / 0.5_f64.powf(f64::from(times));
            assert!((ratio - 1.0).abs() < 2e-7, "{times}: {ratio}");
        }
        assert_eq!([halve(0.0), halve(1.0), halve(3.0), halve(-5.0)], [1.0, 0.5, 0.125, 1.0]);
    }
}

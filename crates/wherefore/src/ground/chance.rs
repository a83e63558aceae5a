//! Chance is a hash of the seed and of what is being decided, so no roll depends on the rolls before it.

/// What a roll decides. The numbers are part of every run's result.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    ChatTime = 1,
    Partner = 2,
    WorthTelling = 3,
    Telling = 4,
    LoseInterest = 5,
    Whim = 6,
    CheckTime = 7,
    Drift = 8,
    Chance = 9,
    Aim = 10,
    Risk = 11,
    ThinkTime = 12,
}

#[derive(Clone, Copy)]
pub(crate) struct Roll(u64);

impl Roll {
    #[inline]
    pub(crate) fn new(seed: u64, purpose: Purpose) -> Roll {
        Roll(seed.wrapping_mul(0xd134_2543_de82_ef95)).and(purpose as u64)
    }

    /// Stirs in one more fact about what is being decided (the SplitMix64 finaliser).
    #[inline]
    pub(crate) fn and(self, fact: impl Into<u64>) -> Roll {
        let mut bits = (self.0 ^ fact.into()).wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Roll(bits ^ (bits >> 31))
    }

    /// From 0 up to, but not including, 1.
    #[inline]
    pub(crate) fn fraction(self) -> f32 {
        (self.0 >> 40) as i32 as f32 / (1 << 24) as f32
    }

    #[inline]
    pub(crate) fn below(self, count: u64) -> u64 {
        ((u128::from(self.0) * u128::from(count)) >> 64) as u64
    }
}

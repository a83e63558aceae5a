//! A number from -3 to 3 in two bytes, for rows of which a mind has many.

/// Ten thousandths, so that what a designer types is kept exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fixed(i16);

impl Fixed {
    pub(crate) const ZERO: Fixed = Fixed(0);
    pub(crate) const UNKNOWN: Fixed = Fixed(i16::MIN);

    #[inline]
    pub(crate) fn of(value: f32) -> Fixed {
        Fixed((value.clamp(-3.0, 3.0) * 10_000.0 + 0.5_f32.copysign(value)) as i16)
    }

    #[inline]
    pub(crate) fn value(self) -> f32 {
        f32::from(self.0) / 10_000.0
    }

    #[inline]
    pub(crate) fn known(self) -> Option<f32> {
        (self != Fixed::UNKNOWN).then(|| self.value())
    }
}

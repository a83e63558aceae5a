//! Which bit of a saved number each flag is. The lists only ever grow at their ends.

use bitflags::Flags;

use crate::state::feeling::FeelingFlags;
use crate::state::perception::PerceptionFlags;
use crate::state::thought::ThoughtFlags;

pub(super) const OF_THOUGHT: &[ThoughtFlags] = &[
    ThoughtFlags::BELIEVED,
    ThoughtFlags::DISBELIEVED,
    ThoughtFlags::LYING,
    ThoughtFlags::PINNED,
    ThoughtFlags::EAGER,
    ThoughtFlags::SECRET,
    ThoughtFlags::BEHIND_MASK,
    ThoughtFlags::ASHAMED,
    ThoughtFlags::TENTATIVE,
    ThoughtFlags::STIRRED,
    ThoughtFlags::STIRRED_CONTRARY,
    ThoughtFlags::OWNED_UP,
];

pub(super) const OF_PERCEPTION: &[PerceptionFlags] = &[
    PerceptionFlags::ENDED,
    PerceptionFlags::REVERSE,
    PerceptionFlags::PINNED,
    PerceptionFlags::SECRET,
    PerceptionFlags::CASUAL,
    PerceptionFlags::JOINS,
    PerceptionFlags::OWN_POLARITY,
    PerceptionFlags::OUTLIVED,
];

pub(super) const OF_FEELING: &[FeelingFlags] =
    &[FeelingFlags::ENDED, FeelingFlags::OWN_OCCASION, FeelingFlags::STIRRED, FeelingFlags::DISPLACED];

#[inline]
pub(super) fn pack<F: Flags + Copy>(flags: F, order: &[F]) -> u32 {
    order.iter().enumerate().fold(0, |bits, (bit, flag)| bits | u32::from(flags.contains(*flag)) << bit)
}

/// `None` if a bit is set that has no flag.
#[inline]
pub(super) fn unpack<F: Flags + Copy>(bits: u32, order: &[F]) -> Option<F> {
    let set = order.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 != 0);
    (bits >> order.len() == 0).then(|| set.fold(F::empty(), |flags, (_, flag)| flags.union(*flag)))
}

//! Game time. The game supplies it; nothing here reads a clock.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::error::{Error, Result};
use super::limits;
use super::names::shorten;

pub(crate) const SECOND: i64 = 1000;
pub(crate) const MINUTE: i64 = 60 * SECOND;
pub(crate) const HOUR: i64 = 60 * MINUTE;
pub(crate) const DAY: i64 = 24 * HOUR;
pub(crate) const YEAR: i64 = 365 * DAY;
pub(crate) const LONGEST: i64 = limits::YEARS * YEAR;

const UNITS: [(&str, i64); 7] =
    [("y", YEAR), ("w", 7 * DAY), ("d", DAY), ("h", HOUR), ("m", MINUTE), ("s", SECOND), ("ms", 1)];

/// A moment of game time. A new world starts at 0, and backstory lies before that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Time(pub(crate) i64);

impl Time {
    /// Milliseconds since the world began.
    pub fn milliseconds(self) -> i64 {
        self.0
    }

    /// The moment so many milliseconds after the world began, kept within [`limits::YEARS`] of it.
    pub fn from_milliseconds(milliseconds: i64) -> Time {
        Time(milliseconds.clamp(-LONGEST, LONGEST))
    }

    #[inline]
    pub(crate) fn after(self, milliseconds: i64) -> Time {
        Time(self.0 + milliseconds)
    }

    /// The first moment after this one that is `offset` past a whole number of `period`s.
    pub(crate) fn next_beat(self, period: i64, offset: i64) -> Time {
        Time(((self.0 - offset).div_euclid(period) + 1) * period + offset)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 < 0 {
            let (unit, length) = if self.0 <= -DAY { ("day", DAY) } else { ("hour", HOUR) };
            let count = self.0.unsigned_abs().div_ceil(length as u64);
            return write!(formatter, "{count} {unit}{} before the start", if count == 1 { "" } else { "s" });
        }
        write!(formatter, "day {}, {:02}:{:02}", self.0 / DAY + 1, self.0 % DAY / HOUR, self.0 % HOUR / MINUTE)
    }
}

/// Whole milliseconds, if they are within the limit.
pub(crate) fn milliseconds(duration: Duration) -> Result<i64> {
    i64::try_from(duration.as_millis()).ok().filter(|length| *length <= LONGEST).ok_or_else(too_long)
}

pub(crate) fn too_long() -> Error {
    Error::limit(format!("game time cannot pass the limit of {} years", limits::YEARS))
}

/// Reads `30s`, `15m`, `3h`, `2d`, `1w`, `1y`, `1.5h` or `1d12h`.
///
/// # Errors
/// The text is no duration, or is longer than [`limits::YEARS`].
pub fn parse_duration(text: &str) -> Result<Duration> {
    let unreadable = || Error::syntax(format!("`{}` is not a duration such as 30s, 15m, 3h, 2d or 1y", shorten(text)));
    let lowered = text.trim().to_ascii_lowercase();
    let mut rest = lowered.as_str();
    let mut total = 0.0;
    loop {
        let (number, tail) = rest.split_at(rest.find(|letter: char| letter.is_alphabetic()).ok_or_else(unreadable)?);
        let (unit, tail) = tail.split_at(tail.find(|letter: char| !letter.is_alphabetic()).unwrap_or(tail.len()));
        let number = number.trim().parse::<f64>().ok().filter(|number| *number >= 0.0).ok_or_else(unreadable)?;
        total += number * UNITS.iter().find(|(name, _)| *name == unit).ok_or_else(unreadable)?.1 as f64;
        rest = tail;
        if rest.is_empty() {
            break;
        }
    }
    if total > LONGEST as f64 {
        return Err(too_long());
    }
    Ok(Duration::from_millis(total.round() as u64))
}

//! The present run as a row of stops, for a slider: one for each command, and several for each wait.

use serde_json::{Value, json};
use wherefore::Time;

use super::{Deed, Past, Position};

const MINUTE: i64 = 60 * 1000;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;
/// Game time between the stops of a wait: the first of these that makes no more than `MOST_TIME_STOPS`.
const SPACINGS: [i64; 7] = [10 * MINUTE, HOUR, 6 * HOUR, DAY, 7 * DAY, 30 * DAY, 365 * DAY];
const MOST_TIME_STOPS: i64 = 400;
/// Commands that are marked on the slider, the latest first.
const MOST_MARKS: usize = 200;

pub(crate) struct Timeline<'a> {
    past: &'a Past,
    /// The end of each moment, from the run's beginning to the tip or the next run.
    way: Vec<Position>,
    spacing: i64,
}

impl<'a> Timeline<'a> {
    pub fn of(past: &'a Past) -> Self {
        let mut way = Vec::new();
        for position in past.back_from(past.tip) {
            way.push(position);
            let deed = past.moment(position).deed;
            if deed.begins_anew() || deed == Deed::Game {
                if position.moment <= past.present.moment {
                    break;
                }
                way.clear();
            }
        }
        way.reverse();
        let span = way.last().zip(way.first()).map_or(0, |(last, first)| between(first.time, last.time));
        let fitting = SPACINGS.into_iter().find(|spacing| span / spacing <= MOST_TIME_STOPS);
        Self { past, way, spacing: fitting.unwrap_or(span / MOST_TIME_STOPS) }
    }

    /// How many stops lie in a moment up to `end`.
    fn stops(&self, end: Position) -> i64 {
        let moment = self.past.moment(end);
        match moment.from.filter(|_| moment.deed == Deed::Wait) {
            Some(from) => ((between(from.time, end.time) + self.spacing - 1) / self.spacing).max(1),
            None => 1,
        }
    }

    /// The first is 0. One past the last gives the last.
    pub fn stop(&self, number: i64) -> Position {
        let (mut reached, mut left) = (self.way[0], number);
        for &end in &self.way[1..] {
            if left <= 0 {
                break;
            }
            if left < self.stops(end) {
                return Position { time: later(reached.time, left * self.spacing), ..end };
            }
            (reached, left) = (end, left - self.stops(end));
        }
        reached
    }

    /// Where playing on from the present for so long ends, or the last stop.
    pub fn played_for(&self, milliseconds: i64) -> Position {
        let time = later(self.past.present.time, milliseconds);
        let ahead = self.way.iter().find(|end| **end > self.past.present && end.time >= time);
        ahead.map_or(self.stop(i64::MAX), |end| Position { time, ..*end })
    }

    pub fn drawn(&self) -> Value {
        let (mut length, mut at, mut marks) = (0, 0, Vec::new());
        for &end in &self.way[1..] {
            if end.moment == self.past.present.moment {
                at = length + self.stops(self.past.present);
            }
            length += self.stops(end);
            marks.extend((self.past.moment(end).deed != Deed::Wait).then_some(length));
        }
        let marks = &marks[marks.len().saturating_sub(MOST_MARKS)..];
        let [from, until] = [self.way[0], self.stop(i64::MAX)].map(|end| end.time.to_string());
        json!({ "length": length, "at": at, "marks": marks, "from": from, "until": until })
    }
}

fn between(from: Time, until: Time) -> i64 {
    until.milliseconds() - from.milliseconds()
}

fn later(time: Time, milliseconds: i64) -> Time {
    Time::from_milliseconds(time.milliseconds() + milliseconds)
}

/// As `wait` reads it: `2d6h`.
pub(crate) fn spell_duration(from: Time, until: Time) -> String {
    let (mut left, mut spelled) = (between(from, until), String::new());
    for (unit, length) in [("d", DAY), ("h", HOUR), ("m", MINUTE), ("s", 1000), ("ms", 1)] {
        if left >= length {
            spelled += &format!("{}{unit}", left / length);
            left %= length;
        }
    }
    if spelled.is_empty() { "0s".to_owned() } else { spelled }
}

//! The past of opinions. The engine keeps none, so the inspector samples them as the world changes.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde_json::{Value, json};
use wherefore::{Entity, Time, World};

use crate::past::Position;
use crate::views::rounded;

/// Up to this many entities, every pair is followed from the start. Past it, only those that the page has shown.
const SMALL_CAST: usize = 48;
/// Pairs followed because the page has shown them. The oldest go first.
const MOST_WATCHED: usize = 2000;
/// Samples kept for one pair. The one that alters the line least goes first.
const MOST_SAMPLES: usize = 48;
/// So many of the latest are never dropped, since the page lists them.
const LATEST: usize = 4;
/// A smaller change in an opinion, on its scale of -1 to 1, makes no sample.
const LEAST_CHANGE: f32 = 0.002;

type Pair = (Entity, Entity);

struct Sample {
    at: Position,
    value: f32,
    /// What its cause alone did, whichever samples have been dropped since.
    change: f32,
    /// The command that had just run, if any.
    cause: Option<Arc<str>>,
}

#[derive(Default)]
struct Course {
    /// Those on the way to the present, in order.
    samples: Vec<Sample>,
    /// Those that have been undone or scrubbed past, and may be come back to.
    shelved: Vec<Sample>,
    /// The opinion when it was last looked at.
    seen: f32,
}

#[derive(Default)]
pub(crate) struct Courses {
    courses: BTreeMap<Pair, Course>,
    watched: VecDeque<Pair>,
    latest: Time,
    /// How many entities there were when every pair was last taken up.
    cast: usize,
}

impl Courses {
    /// `moment` is the present one of the past, here and below.
    pub fn watch(&mut self, world: &World, moment: usize, pair: Pair) {
        if self.courses.contains_key(&pair) {
            return;
        }
        self.watched.push_back(pair);
        if self.watched.len() > MOST_WATCHED {
            self.watched.pop_front().map(|oldest| self.courses.remove(&oldest));
        }
        self.courses.entry(pair).or_default().record(world, moment, pair, None);
    }

    pub fn sample(&mut self, world: &World, moment: usize, cause: Option<&str>) {
        // The game has loaded a save, and this past is not that world's.
        if world.now() < self.latest {
            *self = Self::default();
        }
        self.latest = world.now();
        let before = std::mem::replace(&mut self.cast, world.entities().len());
        if self.cast <= SMALL_CAST && self.cast != before {
            for holder in world.entities() {
                for target in world.entities().filter(|target| *target != holder) {
                    self.courses.entry((holder, target)).or_default();
                }
            }
        }
        let cause = cause.map(|line| Arc::from(line.chars().take(120).collect::<String>()));
        for (pair, course) in &mut self.courses {
            course.record(world, moment, *pair, cause.as_ref());
        }
    }

    /// The world has been moved to another position, and the samples that count are those that it `is_passed`.
    pub fn follow(&mut self, world: &World, moment: usize, is_passed: impl Fn(Position) -> bool) {
        self.latest = world.now();
        for (pair, course) in &mut self.courses {
            let all = course.shelved.drain(..).chain(course.samples.drain(..));
            (course.samples, course.shelved) = all.partition(|sample| is_passed(sample.at));
            course.samples.sort_by_key(|sample| sample.at);
            course.shelved.drain(..course.shelved.len().saturating_sub(2 * MOST_SAMPLES));
            course.seen = world.opinion(pair.0, pair.1).unwrap_or(0.0);
            if course.samples.is_empty() {
                course.record(world, moment, *pair, None);
            }
        }
    }

    /// It ends with the opinion as it is now.
    pub fn course(&self, world: &World, pair: Pair) -> Vec<Value> {
        let samples = self.courses.get(&pair).map_or(&[][..], |course| &course.samples);
        let at = Position { moment: 0, time: world.now() };
        let since = samples.last().zip(world.opinion(pair.0, pair.1).ok());
        let since = since.map(|(last, value)| Sample { at, value, change: value - last.value, cause: None });
        let entry = |Sample { at, value, change, cause }: &Sample| json!({ "time": at.time.to_string(), "value": rounded(*value), "change": rounded(*change), "cause": cause.as_deref() });
        samples.iter().chain(&since.filter(|since| since.change.abs() >= LEAST_CHANGE)).map(entry).collect()
    }
}

impl Course {
    fn record(&mut self, world: &World, moment: usize, (holder, target): Pair, cause: Option<&Arc<str>>) {
        let Ok(value) = world.opinion(holder, target) else { return };
        let step = value - std::mem::replace(&mut self.seen, value);
        let (change, cause) = match self.samples.last() {
            None => (0.0, None),
            Some(_) if step.abs() >= LEAST_CHANGE => (step, cause.cloned()),
            // Fading has added up.
            Some(last) if (value - last.value).abs() >= LEAST_CHANGE => (value - last.value, None),
            Some(_) => return,
        };
        let samples = &mut self.samples;
        samples.push(Sample { at: Position { moment, time: world.now() }, value, change, cause });
        while samples.len() > MOST_SAMPLES {
            let bend = |index: &usize| {
                (samples[index - 1].value + samples[index + 1].value - 2.0 * samples[*index].value).abs()
            };
            let flattest = (1..samples.len() - LATEST).min_by(|one, other| bend(one).total_cmp(&bend(other)));
            samples.remove(flattest.unwrap_or(1));
        }
    }
}

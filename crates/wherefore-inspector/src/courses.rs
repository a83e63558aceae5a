//! The past of opinions. The engine keeps none, so the inspector samples them as the world changes.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde_json::{Value, json};
use wherefore::{Entity, Time, World};

use crate::views::rounded;

/// Up to this many entities, every pair is followed from the start. Past it, only those that the page has shown.
const SMALL_CAST: usize = 48;
/// Pairs followed because the page has shown them. The oldest go first.
const MOST_WATCHED: usize = 2000;
/// Samples kept for one pair. The one that alters the line least goes first.
const MOST_SAMPLES: usize = 48;
/// A smaller change in an opinion, on its scale of -1 to 1, makes no sample.
const LEAST_CHANGE: f32 = 0.002;

type Pair = (Entity, Entity);

struct Sample {
    time: Time,
    value: f32,
    /// The command that had just run, if any.
    cause: Option<Arc<str>>,
}

#[derive(Default)]
pub(crate) struct Courses {
    samples: BTreeMap<Pair, Vec<Sample>>,
    watched: VecDeque<Pair>,
    latest: Time,
    /// How many entities there were when every pair was last taken up.
    cast: usize,
}

impl Courses {
    pub fn watch(&mut self, world: &World, holder: Entity, target: Entity) {
        let pair = (holder, target);
        if !self.samples.contains_key(&pair) {
            self.watched.push_back(pair);
        }
        if self.watched.len() > MOST_WATCHED {
            self.watched.pop_front().map(|oldest| self.samples.remove(&oldest));
        }
        record(self.samples.entry(pair).or_default(), world, pair, None);
    }

    pub fn sample(&mut self, world: &World, cause: Option<&str>) {
        // Time runs backward only when a save is loaded, and then this past is not that world's.
        if world.now() < self.latest {
            *self = Self::default();
        }
        self.latest = world.now();
        let before = std::mem::replace(&mut self.cast, world.entities().len());
        if self.cast <= SMALL_CAST && self.cast != before {
            for holder in world.entities() {
                for target in world.entities().filter(|target| *target != holder) {
                    self.samples.entry((holder, target)).or_default();
                }
            }
        }
        let cause = cause.map(|line| Arc::from(line.chars().take(120).collect::<String>()));
        for (pair, samples) in &mut self.samples {
            record(samples, world, *pair, cause.as_ref());
        }
    }

    pub fn course(&self, holder: Entity, target: Entity) -> Vec<Value> {
        let samples = self.samples.get(&(holder, target)).into_iter().flatten();
        let entry = |sample: &Sample| json!({ "time": sample.time.to_string(), "value": rounded(sample.value), "cause": sample.cause.as_deref() });
        samples.map(entry).collect()
    }
}

fn record(samples: &mut Vec<Sample>, world: &World, (holder, target): Pair, cause: Option<&Arc<str>>) {
    let Ok(value) = world.opinion(holder, target) else { return };
    if samples.last().is_some_and(|last| (last.value - value).abs() < LEAST_CHANGE) {
        return;
    }
    // Nothing was seen to cause the first sample.
    samples.push(Sample { time: world.now(), value, cause: cause.filter(|_| !samples.is_empty()).cloned() });
    if samples.len() > MOST_SAMPLES {
        let bend =
            |index: &usize| (samples[index - 1].value + samples[index + 1].value - 2.0 * samples[*index].value).abs();
        let flattest = (1..samples.len() - 1).min_by(|one, other| bend(one).total_cmp(&bend(other)));
        samples.remove(flattest.unwrap_or(1));
    }
}

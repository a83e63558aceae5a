//! What the runs come to, as text and as JSON.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};
use wherefore::{Content, Story, World};

use super::run::Run;
use crate::arguments::Simulate;
use crate::failure::Failure;

/// How many stories are shown, each from another seed.
const STORIES: usize = 5;
/// The most seeds that are named in one line.
const NAMED: usize = 12;

pub struct Summary<'a> {
    pub arguments: &'a Simulate,
    pub runs: Vec<Run>,
    /// The commonest first.
    pub kinds: Vec<Frequency>,
    /// Each as `section.name`.
    pub unused: Vec<String>,
}

pub struct Frequency {
    pub kind: String,
    /// In one run.
    pub mean: f64,
    /// How many it happened in.
    pub seeds: usize,
}

impl<'a> Summary<'a> {
    pub fn new(arguments: &'a Simulate, runs: Vec<Run>) -> Result<Summary<'a>, Failure> {
        let mut totals: BTreeMap<&str, (u64, usize)> = BTreeMap::new();
        for (kind, count) in runs.iter().flat_map(Run::events) {
            let total = totals.entry(kind).or_default();
            *total = (total.0 + count, total.1 + 1);
        }
        let frequency = |(kind, (count, seeds)): (&str, (u64, usize))| Frequency {
            kind: kind.to_owned(),
            mean: count as f64 / runs.len() as f64,
            seeds,
        };
        let mut kinds: Vec<Frequency> = totals.into_iter().map(frequency).collect();
        kinds.sort_by(|one, other| other.mean.total_cmp(&one.mean));
        Ok(Summary { arguments, kinds, unused: unused(&runs)?, runs })
    }

    /// Each `--expect`, with the seeds in which it held.
    pub fn expected(&self) -> impl Iterator<Item = (&str, Vec<u64>)> {
        let seeds = |position: usize| self.runs.iter().filter(|run| run.held[position]).map(|run| run.seed).collect();
        self.arguments.expect.iter().enumerate().map(move |(position, condition)| (condition.as_str(), seeds(position)))
    }

    /// The best of each seed, the weightiest first.
    pub fn stories(&self) -> Vec<(u64, &Story)> {
        let mut best: Vec<(u64, &Story)> =
            self.runs.iter().filter_map(|run| Some((run.seed, run.stories.first()?))).collect();
        best.sort_by(|one, other| other.1.weight.total_cmp(&one.1.weight));
        best
    }

    pub fn warnings(&self) -> impl Iterator<Item = &String> {
        self.runs.iter().flat_map(|run| &run.warnings).collect::<BTreeSet<_>>().into_iter().take(20)
    }

    pub fn headline(&self) -> String {
        let (events, retired) = (
            self.kinds.iter().fold(0.0, |sum, kind| sum + kind.mean),
            self.runs.iter().map(|run| run.retired).sum::<usize>(),
        );
        format!(
            "{} seeds of {} days. In one run there are {events:.0} events of {} kinds, and {:.1} characters are retired.",
            self.runs.len(),
            self.arguments.days,
            self.runs.iter().map(|run| run.events().count()).sum::<usize>() / self.runs.len(),
            retired as f64 / self.runs.len() as f64
        )
    }

    pub fn held_in(&self, seeds: &[u64]) -> String {
        let named: Vec<String> = seeds.iter().take(NAMED).map(u64::to_string).collect();
        let more = if seeds.len() > NAMED { "…" } else { "" };
        let which = if seeds.is_empty() { String::new() } else { format!(": {}{more}", named.join(", ")) };
        format!("{} of {} seeds{which}", seeds.len(), self.runs.len())
    }

    pub fn text(&self) -> String {
        let mut lines = vec![self.headline()];
        lines.extend(
            self.expected().map(|(condition, seeds)| format!("\n{condition}\n  held in {}", self.held_in(&seeds))),
        );
        let width = self.kinds.iter().map(|kind| kind.kind.chars().count()).fold(5, usize::max);
        lines.extend(self.kinds.first().map(|_| format!("\n  {:width$}  In a run  Seeds", "Event")));
        lines.extend(
            self.kinds.iter().map(|kind| format!("  {:width$}  {:8.1}  {:5}", kind.kind, kind.mean, kind.seeds)),
        );
        lines.extend(self.unused.first().map(|_| format!("\nNever used: {}", self.unused.join(", "))));
        let told = self.stories().into_iter().take(STORIES);
        lines.extend(told.map(|(seed, story)| format!("\nSeed {seed}: {}\n  {}", story.title, story.text)));
        lines.join("\n")
    }

    pub fn json(&self) -> Value {
        let story = |story: &Story| {
            let events: Vec<String> = story.events.iter().map(|news| format!("@{}", news.to_bits())).collect();
            json!({ "name": story.name, "title": story.title, "text": story.text, "events": events, "weight": story.weight })
        };
        let run = |run: &Run| {
            json!({
                "seed": run.seed,
                "hash": format!("{:016x}", run.hash),
                "events": run.events().map(|(kind, count)| (kind.to_owned(), count.into())).collect::<Map<_, _>>(),
                "retired": run.retired,
                "stories": run.stories.iter().map(story).collect::<Value>(),
                "samples": run.samples.iter().map(|at| json!({ "day": at.day, "warm": at.warm, "cold": at.cold, "bytes": at.bytes })).collect::<Value>(),
            })
        };
        let expected = self
            .expected()
            .map(|(condition, seeds)| json!({ "condition": condition, "held": seeds.len(), "seeds": seeds }));
        json!({
            "ok": true,
            "runs": self.runs.iter().map(run).collect::<Value>(),
            "expected": expected.collect::<Value>(),
            "unused": self.unused,
            "warnings": self.warnings().collect::<Vec<_>>(),
        })
    }
}

/// What no run used. The standard library is left out, since no world is expected to use all of it.
fn unused(runs: &[Run]) -> Result<Vec<String>, Failure> {
    let standard = World::new(&Content::new().edition(2), 0)?.usage();
    let usage = || runs.iter().flat_map(|run| &run.usage);
    let used: BTreeSet<(&str, &str)> = usage()
        .filter(|entry| entry.count > 0)
        .chain(&standard)
        .map(|entry| (entry.section, entry.name.as_str()))
        .collect();
    let unused: BTreeSet<(&str, &str)> =
        usage().map(|entry| (entry.section, entry.name.as_str())).filter(|entry| !used.contains(entry)).collect();
    let is_told =
        |name: &&String| runs.iter().flat_map(|run| &run.stories).any(|story| story.name.as_ref() == Some(name));
    let untold = runs.iter().take(1).flat_map(|run| &run.patterns).filter(|name| !is_told(name));
    let unused = unused.into_iter().chain(untold.map(|name| ("story", name.as_str())));
    Ok(unused.map(|(section, name)| format!("{section}.{name}")).collect())
}

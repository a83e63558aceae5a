//! Prints the table of `docs/performance.md`: `cargo bench -p wherefore-cli [-- NAME…]`.
//!
//! Times drift from run to run, so each is given as a ratio to a yardstick that is measured beside it.

mod calls;
mod full_mind;
mod plans;
mod shapes;
mod society;
mod town;
mod villages;
mod yardsticks;

use std::time::Instant;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
type Benchmark = fn() -> Result;

const BENCHMARKS: [(&str, Benchmark); 15] = [
    ("opinion", calls::opinion),
    ("full_mind", full_mind::run),
    ("event", calls::event),
    ("telling", calls::telling),
    ("scaling", calls::scaling),
    ("plan", plans::plan),
    ("partner", plans::partner),
    ("reputation", calls::reputation),
    ("shapes", shapes::run),
    ("database", full_mind::database),
    ("society", society::day),
    ("villages", villages::run),
    ("tenfold", villages::tenfold),
    ("town", town::frames),
    ("decade", town::decade),
];

fn main() -> Result {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("A read is {:.1} ns, and a floor day {:.1} ms.\n", yardsticks::read(), yardsticks::floor_day() / 1e6);
    println!("| Workload | Measured | Ratio | Target | |\n|---|---|---|---|---|");
    let chosen = BENCHMARKS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name));
    chosen.into_iter().try_for_each(|(_, benchmark)| benchmark())
}

/// Nanoseconds.
fn time<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    let result = std::hint::black_box(work()?);
    let elapsed = start.elapsed();
    drop(result);
    Ok(elapsed.as_secs_f64() * 1e9)
}

fn median(samples: usize, mut sample: impl FnMut() -> Result<f64>) -> Result<f64> {
    let mut samples = (0..samples).map(|_| sample()).collect::<Result<Vec<f64>>>()?;
    samples.sort_by(f64::total_cmp);
    Ok(samples[samples.len() / 2])
}

fn duration(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{nanoseconds:.1} ns"),
        ..1e6 => format!("{:.2} µs", nanoseconds / 1e3),
        _ => format!("{:.1} ms", nanoseconds / 1e6),
    }
}

enum Target {
    AtMost(f64),
    AtLeast(f64),
    None,
}

fn row(workload: &str, measured: &str, ratio: f64, unit: &str, target: Target) {
    let (target, met) = match target {
        Target::AtMost(most) => (format!("≤ {most}"), if ratio <= most { "met" } else { "missed" }),
        Target::AtLeast(least) => (format!("≥ {least}"), if ratio >= least { "met" } else { "missed" }),
        Target::None => (String::new(), ""),
    };
    println!("| {workload} | {measured} | {ratio:.*} {unit} | {target} | {met} |", if ratio < 20.0 { 2 } else { 0 });
}

/// One operation's cost.
#[derive(Clone, Copy)]
struct Cost {
    nanoseconds: f64,
    reads: f64,
}

impl Cost {
    /// Of something that was timed just now.
    fn of(nanoseconds: f64) -> Cost {
        Cost { nanoseconds, reads: nanoseconds / yardsticks::read() }
    }

    /// The median by reads. Each sample has a yardstick of its own, since the machine's speed drifts within seconds.
    fn sampled(samples: usize, operations: usize, mut sample: impl FnMut() -> Result<f64>) -> Result<Cost> {
        let costs = (0..samples).map(|_| Ok(Cost::of(sample()? / operations as f64)));
        let mut costs = costs.collect::<Result<Vec<Cost>>>()?;
        costs.sort_by(|one, other| one.reads.total_cmp(&other.reads));
        Ok(costs[costs.len() / 2])
    }
}

fn row_in_reads(workload: &str, cost: Cost, target: Target) {
    row(workload, &duration(cost.nanoseconds), cost.reads, "reads", target);
}

//! Plays hundreds of random commands on random content with tiny caps, twice over: once plainly, and once with saves,
//! reloads, budgets and reads mixed in. `PLAYS=N` plays more seeds, and `PLAY=N` prints and plays one.

mod commands;
mod content;
mod truthfulness;
mod words;

use std::collections::BTreeSet;
use std::time::Duration;

use fastrand::Rng;
use wherefore::syntax::parse_duration;
use wherefore::{Batch, Content, Entity, Interest, World};
use wherefore_console::{Console, Error, Reply};

const COMMANDS_IN_A_PLAY: usize = 300;
/// The most jobs that one call may take, and the most that each game hour in it may add.
const WORK: (u64, u64) = (250_000, 2_000);

struct Table {
    world: World,
    console: Console,
}

impl Table {
    fn new(content: &Content, seed: u64) -> Table {
        let mut world = World::new(content, seed).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        world.take_warnings();
        Table { world, console: Console::new() }
    }

    fn run(&mut self, line: &str) -> Result<Option<Reply>, Error> {
        self.console.run(&mut self.world, line)
    }

    /// Does something that must make no difference.
    fn meddle(&mut self, rng: &mut Rng) {
        match rng.usize(..12) {
            0 => {
                let bytes = self.world.save();
                assert_eq!(self.world.load(&bytes).unwrap(), [""; 0]);
            }
            1 => assert_eq!(self.world.reload(&self.world.content().clone()).unwrap(), [""; 0]),
            2 => self
                .world
                .subscribe(*rng.choice(&[Interest::Knowledge, Interest::Plans, Interest::Quests]).unwrap(), rng.bool()),
            3 => self.world.drain().for_each(drop),
            4 => drop(Console::new().run(&mut self.world.clone(), &commands::any(rng))),
            5..8 => {
                let (line, warnings) = (commands::read(rng), self.world.clone().take_warnings());
                if warnings.is_empty() {
                    drop(Console::new().run(&mut self.world, &line));
                }
            }
            _ => {}
        }
    }

    /// Passes time in uneven slices under a small budget, with meddling while work is still waiting.
    fn wait_in_slices(&mut self, length: Duration, rng: &mut Rng) {
        let first = length.mul_f64(rng.f64());
        for slice in [first, length - first] {
            self.world.advance_within(slice, rng.u64(..4)).unwrap();
            self.meddle(rng);
        }
    }
}

/// Feelings, nudges and a decision in one call, which no console command makes.
fn batch(world: &World, rng: &mut Rng) -> Batch {
    let mut anyone = || Entity::from_bits(rng.u32(..6));
    let mut batch = Batch::new();
    batch.feel(anyone(), "fear", anyone(), 0.5);
    batch.nudge(anyone(), "luck", [(anyone(), 0.25), (anyone(), -0.5)]);
    let options = ["act0(a)", "act1(b)", "act2(c)"].map(|action| world.action(action).unwrap());
    if let Ok(decision) = world.decide(anyone(), &world.options(&options).unwrap(), &[(anyone(), 1)]) {
        batch.commit(decision);
    }
    batch
}

/// Returns the verbs that went through.
fn play(seed: u64, is_shown: bool) -> BTreeSet<String> {
    println!("seed {seed}");
    let (rng, meddling) = (&mut Rng::with_seed(seed), &mut Rng::with_seed(!seed));
    let written = |rng: &mut Rng| {
        let text = content::any(rng);
        if is_shown {
            println!("{text}");
        }
        Content::new().toml("world.toml", &text)
    };
    let content = written(rng);
    let (mut plain, mut mixed) = (Table::new(&content, seed), Table::new(&content, seed));
    plain.world.start_recording();
    let mut verbs = BTreeSet::new();
    for _ in 0..COMMANDS_IN_A_PLAY {
        match rng.usize(..150) {
            0 => {
                let patch = written(rng);
                assert_eq!(plain.world.reload(&patch), mixed.world.reload(&patch), "seed {seed}");
            }
            1..6 => {
                let made = batch(&plain.world, rng);
                let sent: Batch = serde_json::from_str(&serde_json::to_string(&made).unwrap()).unwrap();
                assert_eq!(plain.world.apply(&[made]), mixed.world.apply(&[sent]), "seed {seed}");
            }
            _ => {}
        }
        let line = commands::any(rng);
        if is_shown {
            println!("{line}");
        }
        let place = format!("seed {seed}, `{line}`");
        let (hash, work) = (plain.world.hash(), plain.world.work());
        let reply = plain.run(&line);
        let length = line.strip_prefix("wait ").map(|length| parse_duration(length).unwrap());
        assert!(
            plain.world.work() - work <= WORK.0 + WORK.1 * length.unwrap_or_default().as_secs() / 3600,
            "{place}: too much work"
        );
        assert!(reply.is_ok() || plain.world.hash() == hash, "{place}: it was refused, and changed something");
        if reply.is_ok() {
            verbs.extend(line.split(' ').next().map(str::to_owned));
        }

        mixed.meddle(meddling);
        if let Some(length) = length {
            mixed.wait_in_slices(length, meddling);
        }
        let echo = mixed.run(if length.is_some() { "wait 0s" } else { &line });
        assert_eq!(echo, reply, "{place}");
        assert_eq!((plain.world.audit(), mixed.world.audit()), (Ok(()), Ok(())), "{place}");
        assert_eq!(plain.world.hash(), mixed.world.hash(), "{place}");
    }
    assert_eq!(World::replay(&plain.world.recording().unwrap()).unwrap().hash(), plain.world.hash(), "seed {seed}");
    verbs
}

#[test]
fn saves_reloads_budgets_and_reads_make_no_difference_to_any_play() {
    let number = |name| std::env::var(name).ok().map(|number| number.parse::<u64>().unwrap());
    if let Some(seed) = number("PLAY") {
        return drop(play(seed, true));
    }
    let played: BTreeSet<String> = (0..number("PLAYS").unwrap_or(30)).flat_map(|seed| play(seed, false)).collect();
    let (_, verbs) = Console::new().complete(&World::new(&Content::new(), 0).unwrap(), "");
    let unplayed: Vec<&String> =
        verbs.iter().filter(|verb| !played.contains(*verb) && !commands::LEFT_OUT.contains(&verb.as_str())).collect();
    assert!(unplayed.is_empty(), "add these to the random commands: {unplayed:?}");
}

//! A lived-in world: 1,000 characters, each with 20 friends, 2 groups and 128 thoughts.

use std::hint::black_box;

use wherefore::{Entity, Question, RelationDefinition, World};

use crate::calls::{DAY, EDITIONS, crowd, deed, join_groups, read_all};
use crate::yardsticks::next;
use crate::{Cost, Result, Target, duration, median, row, row_in_reads, time};

const DEEDS: [&str; 5] = ["help", "insult", "gift", "steal", "rescue"];

/// Two hundred, of four sorts. Few fit, so most calls try them all and end at the greeting.
fn reactions() -> String {
    let condition = |number: usize| {
        let (kind, step) = (DEEDS[number / 4 % 5], (number / 4) as f32 / 50.0);
        match number % 4 {
            0 => format!("knows(me, {kind}(actor=other, target=me)) and opinion(me, other) < {}", step - 1.0),
            1 => format!("knows(me, {kind}(actor=other, target=?victim)) and spouse(me, ?victim)"),
            2 => format!("friend(me, other) and other.rank > {number}"),
            _ => format!("feels(me, fear, other) > {} and not friend(me, other)", step / 2.0),
        }
    };
    let entry =
        |number| format!("reaction.r{number} = {{ when = \"{}\", says = \"Well, now.\" }}\n", condition(number));
    (1..200).map(entry).collect::<String>() + "reaction.greeting.says = \"Good day, {other}.\"\n"
}

/// With each character's ties to the next ten, in a scattered order.
pub fn lived_in(content: &str) -> Result<(World, Vec<(Entity, Entity)>)> {
    let (mut world, people) = crowd(&format!("{content}gossip.enabled = false\n{}", reactions()), 1000)?;
    let (at, mut luck) = (|position: usize| people[position % 1000], 3);
    let mut pairs: Vec<_> = (0..10_000).map(|tie| (at(tie / 10), at(tie / 10 + 1 + tie % 10))).collect();
    for (one, other) in &pairs {
        world.relate(&RelationDefinition::new(*one, "friend", *other))?;
    }
    join_groups(&mut world, &people)?;
    for day in 0..16 {
        for doer in 0..1000 {
            let kind = DEEDS[next(&mut luck) as usize % 5];
            let witnesses: Vec<Entity> = (0..6).map(|seat| at(doer + 999 - (day + seat) % 10)).collect();
            world.report(&deed(kind, at(doer), at(doer + 1 + day % 10)).seen(&witnesses))?;
        }
        world.advance(DAY)?;
    }
    pairs.sort_by_cached_key(|_| next(&mut luck));
    Ok((world, pairs))
}

fn each_pair<T>(pairs: &[(Entity, Entity)], call: impl Fn(Entity, Entity) -> wherefore::Result<T>) -> Result<Cost> {
    let all = || pairs.iter().try_for_each(|(one, other)| Ok(call(*one, *other).map(black_box).map(drop)?));
    Cost::sampled(9, pairs.len(), || time(all))
}

pub fn run() -> Result {
    for (edition, content) in EDITIONS {
        let (mut world, pairs) = lived_in(content)?;
        let named = |workload: &str| format!("{workload}, in edition {edition}");
        row_in_reads(&named("An opinion in a full mind"), read_all(&mut world, &pairs, 2)?, Target::AtMost(12.0));
        let ask = each_pair(&pairs, |speaker, subject| world.ask(speaker, &Question::about(subject), None))?;
        row_in_reads(&named("`ask about`, with its words"), ask, Target::AtMost(1500.0));
        let react = each_pair(&pairs, |speaker, other| world.react(speaker, other))?;
        row_in_reads(&named("`react` among 200 reactions"), react, Target::AtMost(600.0));
        let kilobytes = world.stats().bytes as f64 / 1e6;
        row(&named("Heap for a full mind"), &format!("{kilobytes:.1} kB"), kilobytes, "kB", Target::AtMost(10.0));
    }
    Ok(())
}

pub fn database() -> Result {
    let folder = tempfile::tempdir()?;
    for (edition, content) in EDITIONS {
        let (world, _) = lived_in(content)?;
        let save = |name: &str| median(3, || time(|| Ok(wherefore_io::save(&world, folder.path().join(name))?)));
        let (flat, database) = (save("world.save")?, save("world.db")?);
        let workload = format!("Saving 1,000 full minds flat and as SQLite, in edition {edition}");
        let measured = format!("{}, then {}", duration(flat), duration(database));
        row(&workload, &measured, database / flat, "×", Target::AtMost(30.0));
    }
    Ok(())
}

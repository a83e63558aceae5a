//! Single calls: an opinion, an event, a telling, a query and an idle frame.

use std::hint::black_box;
use std::time::Duration;

use wherefore::{Content, Entity, EntityDefinition, EventDefinition, RelationDefinition, Sort, World};

use crate::yardsticks::{next, scattered_ties};
use crate::{Cost, Result, Target, duration, median, row, row_in_reads, time};

pub const DAY: Duration = Duration::from_secs(86_400);

/// What a workload's content begins with.
pub const EDITIONS: [(u8, &str); 2] = [(1, "world.edition = 1\n"), (2, "world.edition = 2\n")];

pub fn crowd(content: &str, count: usize) -> Result<(World, Vec<Entity>)> {
    let mut world = World::new(&Content::new().toml("benchmark.toml", content), 1)?;
    let people = (0..count).map(|number| world.add(&EntityDefinition::character(&format!("p{number}"))));
    let people = people.collect::<wherefore::Result<_>>()?;
    Ok((world, people))
}

/// Gives each four friends at random, and so eight on average.
pub fn befriend(world: &mut World, people: &[Entity]) -> Result {
    let mut luck = 7;
    for (position, person) in people.iter().enumerate().flat_map(|person| [person; 4]) {
        let other = (position + 1 + next(&mut luck) as usize % (people.len() - 1)) % people.len();
        world.relate(&RelationDefinition::new(*person, "friend", people[other]))?;
    }
    Ok(())
}

pub fn deed(kind: &str, actor: Entity, target: Entity) -> EventDefinition {
    EventDefinition::new(kind).role("actor", actor).role("target", target)
}

/// Puts each of 1,000 in two of 20 groups.
pub fn join_groups(world: &mut World, people: &[Entity]) -> Result {
    let groups = (0..20)
        .map(|number| world.add(&EntityDefinition::new(Sort::Group, &format!("g{number}"))))
        .collect::<wherefore::Result<Vec<_>>>()?;
    for (position, person) in people.iter().enumerate() {
        for group in [position % 10, 10 + position / 100] {
            world.relate(&RelationDefinition::new(*person, "member", groups[group]))?;
        }
    }
    Ok(())
}

/// Of each opinion. Time moves on before each pass, as it does between a game's frames.
pub fn read_all(world: &mut World, pairs: &[(Entity, Entity)], passes: usize) -> Result<Cost> {
    let mut pass = |sum: f32| -> Result<f32> {
        world.advance(Duration::from_millis(16))?;
        black_box(pairs).iter().try_fold(sum, |sum, (holder, target)| Ok(sum + world.opinion(*holder, *target)?))
    };
    Cost::sampled(9, passes * pairs.len(), || time(|| (0..passes).try_fold(0.0, |sum, _| pass(sum))))
}

pub fn opinion() -> Result {
    for (edition, content) in EDITIONS {
        let (mut world, people) = crowd(&format!("{content}gossip.enabled = false"), 1000)?;
        let pairs: Vec<_> =
            scattered_ties().iter().map(|(one, other)| (people[*one as usize], people[*other as usize])).collect();
        for (holder, target) in &pairs {
            world.relate(&RelationDefinition::new(*holder, "likes", *target))?;
        }
        world.advance(DAY)?;
        let workload = format!("An opinion in an empty mind, in edition {edition}");
        row_in_reads(&workload, read_all(&mut world, &pairs, 50)?, Target::AtMost(1.0));
    }
    Ok(())
}

pub fn event() -> Result {
    for ((count, most), (edition, content)) in
        [(1000, 5.0), (50_000, 8.0)].into_iter().flat_map(|size| EDITIONS.map(|edition| (size, edition)))
    {
        let (mut world, people) = crowd(content, count + 11)?;
        let (victim, attackers, witnesses) = (people[0], &people[1..11], &people[11..]);
        witnesses
            .iter()
            .try_for_each(|witness| world.relate(&RelationDefinition::new(*witness, "friend", victim)).map(drop))?;
        let events: Vec<_> =
            attackers.iter().map(|attacker| deed("attack", *attacker, victim).seen(witnesses)).collect();
        let each = Cost::sampled(9, events.len() * count, || {
            let mut world = world.clone();
            time(|| events.iter().try_for_each(|event| Ok(world.report(event).map(drop)?)))
        })?;
        row_in_reads(&format!("Each of {count} witnesses, in edition {edition}"), each, Target::AtMost(most));
    }
    Ok(())
}

pub fn telling() -> Result {
    let (mut world, people) = crowd("", 10_000)?;
    befriend(&mut world, &people)?;
    let news =
        world.report(&deed("kill", people[0], people[1]).seen(&people[2..7]))?.ok_or("the event was filtered out")?;
    let mut counted = world.clone();
    let (mut chats, mut elapsed) = (1, 30 * DAY);
    while !counted.advance_within(std::mem::take(&mut elapsed), 1)? {
        chats += 1;
    }
    let reached = counted.spread(news)?.len();
    let each = |operations: usize| {
        Cost::sampled(5, operations, || {
            let mut world = world.clone();
            time(|| Ok(world.advance(30 * DAY)?))
        })
    };
    row_in_reads(&format!("One telling, of {chats} as a rumour crosses 10,000"), each(chats)?, Target::AtMost(30.0));
    row_in_reads(&format!("The same, for each of the {reached} whom it reached"), each(reached)?, Target::None);
    Ok(())
}

/// The same hundred characters act in both worlds, so that only the size of the world differs.
pub fn scaling() -> Result {
    let mut costs = Vec::new();
    for count in [100, 100_000] {
        let (mut world, people) = crowd("", count)?;
        befriend(&mut world, &people)?;
        let (active, query) = (&people[..100], world.compile("friend(me, ?one) and friend(?one, ?other)")?);
        let events: Vec<_> = (0..2000)
            .map(|step| &active[step * 7 % 93..])
            .map(|near| deed("insult", near[0], near[1]).seen(&near[2..7]))
            .collect();
        let event = median(5, || {
            let mut world = world.clone();
            time(|| events.iter().try_for_each(|event| Ok(world.report(event).map(drop)?)))
        })?;
        let query = median(9, || {
            time(|| active.iter().try_for_each(|me| Ok(world.find(&query, Some(*me), None).map(drop)?)))
        })?;
        let idle = median(9, || {
            time(|| (0..10_000).try_for_each(|_| Ok(black_box(&mut world).advance(Duration::from_millis(16))?)))
        })?;
        costs.push([event / 2000.0, query / 100.0, idle / 10_000.0]);
    }
    for (position, workload) in
        ["An event with five witnesses", "A two-hop query", "An idle frame"].into_iter().enumerate()
    {
        let (small, large) = (costs[0][position], costs[1][position]);
        let measured = format!("{}, then {}", duration(small), duration(large));
        row(&format!("{workload}, among 100 and 100,000"), &measured, large / small, "×", Target::AtMost(2.0));
    }
    Ok(())
}

/// A group of 1,000 have each seen some of 20 deeds of one person, among as many of others.
pub fn reputation() -> Result {
    let (mut world, people) = crowd("world.edition = 2\ngossip.enabled = false\ngroup.town = {}", 1001)?;
    let (town, subject) = (world.entity("town")?, people[1000]);
    for member in &people[..1000] {
        world.relate(&RelationDefinition::new(*member, "member", town))?;
    }
    for number in 0..40 {
        let doer = if number % 2 == 0 { subject } else { people[number] };
        let witnesses: Vec<Entity> = people[..1000].iter().skip(number % 5).step_by(5).copied().collect();
        world.report(&deed(["help", "steal", "insult"][number % 3], doer, people[500 + number]).seen(&witnesses))?;
    }
    let nanoseconds = median(101, || time(|| Ok(black_box(world.reputation(subject, town)?))))?;
    row_in_reads("A reputation with a group of 1,000", Cost::of(nanoseconds), Target::None);
    Ok(())
}

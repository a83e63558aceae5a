//! Single calls: an opinion, an event, a telling, a query, an idle frame and a plan.

use std::hint::black_box;
use std::time::Duration;

use wherefore::{Action, Content, Entity, EntityDefinition, EventDefinition, RelationDefinition, Sort, Terms, World};

use crate::yardsticks::{next, scattered_ties};
use crate::{Result, Target, duration, median, row, row_in_reads, time};

pub const DAY: Duration = Duration::from_secs(86_400);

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

fn deed(kind: &str, actor: Entity, target: Entity) -> EventDefinition {
    EventDefinition::new(kind).role("actor", actor).role("target", target)
}

/// Puts each of 1,000 in two of 20 groups.
fn join_groups(world: &mut World, people: &[Entity]) -> Result {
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

/// Nanoseconds for each opinion.
fn read_all(world: &World, pairs: &[(Entity, Entity)], passes: usize) -> Result<f64> {
    let all = || {
        (0..passes)
            .flat_map(|_| black_box(pairs))
            .try_fold(0.0, |sum, (holder, target)| Ok(sum + world.opinion(*holder, *target)?))
    };
    median(9, || Ok(time(all)? / (passes * pairs.len()) as f64))
}

/// Each has 20 friends, 2 groups and 128 thoughts.
pub fn full_mind() -> Result {
    for edition in [1, 2] {
        let (mut world, people) = crowd(&format!("world.edition = {edition}\ngossip.enabled = false"), 1000)?;
        let (at, mut luck) = (|position: usize| people[position % 1000], 3);
        let mut pairs: Vec<_> = (0..10_000).map(|tie| (at(tie / 10), at(tie / 10 + 1 + tie % 10))).collect();
        for (one, other) in &pairs {
            world.relate(&RelationDefinition::new(*one, "friend", *other))?;
        }
        join_groups(&mut world, &people)?;
        for day in 0..16 {
            for doer in 0..1000 {
                let kind = ["help", "insult", "gift", "steal", "rescue"][next(&mut luck) as usize % 5];
                let witnesses: Vec<Entity> = (0..6).map(|seat| at(doer + 999 - (day + seat) % 10)).collect();
                world.report(&deed(kind, at(doer), at(doer + 1 + day % 10)).seen(&witnesses))?;
            }
            world.advance(DAY)?;
        }
        pairs.sort_by_cached_key(|_| next(&mut luck));
        let workload = format!("An opinion in a full mind, in edition {edition}");
        row_in_reads(&workload, read_all(&world, &pairs, 2)?, Target::AtMost(12.0));
    }
    Ok(())
}

pub fn opinion() -> Result {
    let (mut world, people) = crowd("gossip.enabled = false", 1000)?;
    let pairs: Vec<_> =
        scattered_ties().iter().map(|(one, other)| (people[*one as usize], people[*other as usize])).collect();
    pairs
        .iter()
        .try_for_each(|(holder, target)| world.relate(&RelationDefinition::new(*holder, "likes", *target)).map(drop))?;
    let measure = |world: &mut World, passes: usize| {
        world.advance(DAY)?;
        read_all(world, &pairs, passes)
    };
    row_in_reads("Read an opinion", measure(&mut world, 50)?, Target::AtMost(1.0));

    join_groups(&mut world, &people)?;
    for kind in ["help", "insult", "gift", "steal", "rescue"] {
        pairs.iter().try_for_each(|(holder, target)| {
            world.report(&deed(kind, *target, *holder).unaware(&[*target])).map(drop)
        })?;
    }
    row_in_reads("The same, with 5 memories and 2 groups behind it", measure(&mut world, 5)?, Target::None);
    Ok(())
}

pub fn event() -> Result {
    for count in [1000, 50_000] {
        let (mut world, people) = crowd("", count + 11)?;
        let (victim, attackers, witnesses) = (people[0], &people[1..11], &people[11..]);
        witnesses
            .iter()
            .try_for_each(|witness| world.relate(&RelationDefinition::new(*witness, "friend", victim)).map(drop))?;
        let events: Vec<_> =
            attackers.iter().map(|attacker| deed("attack", *attacker, victim).seen(witnesses)).collect();
        let each = median(9, || {
            let mut world = world.clone();
            Ok(time(|| events.iter().try_for_each(|event| Ok(world.report(event).map(drop)?)))?
                / (events.len() * count) as f64)
        })?;
        row_in_reads(&format!("One event, for each of {count} witnesses"), each, Target::AtMost(5.0));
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
    let all = median(9, || {
        let mut world = world.clone();
        time(|| Ok(world.advance(30 * DAY)?))
    })?;
    row_in_reads(
        &format!("One telling, of {chats} as a rumour crosses 10,000"),
        all / f64::from(chats),
        Target::AtMost(30.0),
    );
    row_in_reads(&format!("The same, for each of the {reached} whom it reached"), all / reached as f64, Target::None);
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

const DOMAIN: &str = r#"
    action.errand = { steps = ["prepare", "enter(p1)", "fetch", "leave"] }
    action.enter = { roles = ["who"], ways = ["ask(who)", "sneak(who)", "bribe(who)", "fight(who)"] }
    action.ask = { roles = ["who"], weight = 0.4, consider = [{ value = "opinion(me, who)", weight = 0.5 }] }
    action.sneak = { roles = ["who"], weight = 0.3, appeal = { fear = 0.1 } }
    action.bribe = { roles = ["who"], weight = 0.2 }
    action.fight = { roles = ["who"], weight = 0.1, appeal = { anger = 1.0, fear = -1.0 } }
    action.prepare = {}
    action.fetch = {}
    action.leave = {}
    action.rest = {}
"#;

pub fn plan() -> Result {
    let (mut world, people) = crowd(DOMAIN, 2)?;
    let (hero, errand) = (people[0], Action::new("errand", &[]));
    world.relate(&RelationDefinition::new(hero, "likes", people[1]))?;
    world.feel(hero, "fear", people[1], 0.3, None)?;
    let mut carry_through = || {
        world.goal(hero, &errand, Terms::Once)?;
        for fails in [false, true, true, false, false, false] {
            let ticket = Some(world.next(hero)?.ok_or("the plan ended early")?.ticket);
            if fails { world.fail(hero, ticket, "it was no use")? } else { world.done(hero, ticket)? }
        }
        Ok(())
    };
    let each = median(9, || time(|| (0..10_000).try_for_each(|_| carry_through())))? / 10_000.0;
    row_in_reads("A plan of 6 actions with 2 failed ways", each, Target::AtMost(120.0));
    Ok(())
}

const COURTSHIP: &str = r#"
world.edition = 2
gossip.enabled = false
place.hall = {}
action.find_partner = { ways = ["dance(?who) for character(?who) and ?who.at == me.at and ?who != me"] }
action.dance = { roles = ["who"], consider = [{ value = "opinion(me, who)" }] }
"#;

/// Each of 1,000 in one hall chooses among all the rest, three times over.
pub fn partner() -> Result {
    let ((mut world, people), goal) = (crowd(COURTSHIP, 1000)?, Action::new("find_partner", &[]));
    befriend(&mut world, &people)?;
    people.iter().try_for_each(|person| world.set(*person, "at", "hall"))?;
    let before = world.stats().bytes;
    let mut carry_through = |chooser: &Entity| -> Result {
        world.goal(*chooser, &goal, Terms::Once)?;
        let ticket = world.next(*chooser)?.ok_or("nobody was chosen")?.ticket;
        Ok(world.done(*chooser, Some(ticket))?)
    };
    let each = time(|| people.iter().cycle().take(3000).try_for_each(&mut carry_through))? / 3000.0;
    row_in_reads("A goal whose ways are any of 1,000 people present", each, Target::AtMost(8000.0));
    let megabytes = (world.stats().bytes - before) as f64 / 1e6;
    row("What 3,000 of them leave behind", &format!("{megabytes:.1} MB"), megabytes, "MB", Target::AtMost(20.0));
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
    row_in_reads("A reputation with a group of 1,000", nanoseconds, Target::None);
    Ok(())
}

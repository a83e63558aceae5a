//! Worlds that are shaped to make one call dear. Each is timed at two sizes, to see how its cost grows.

use std::time::Duration;

use wherefore::{Action, Content, EntityDefinition, RelationDefinition, Sort, Terms, World};

use crate::calls::{DAY, befriend, crowd, deed};
use crate::{Result, Target, duration, median, row, time};

/// Gives nanoseconds, for a size.
type Shape = fn(usize) -> Result<f64>;

/// Ten times the world may cost this many times as much, since it no longer fits the same cache.
const AS_THE_WORLD: f64 = 15.0;
/// The same for what should not grow at all.
const LEVEL: f64 = 2.0;

const SHAPES: [(&str, Shape, usize, f64); 11] = [
    ("One `talk`, where all are the player's friends and a rule reads relations", talk, 1000, AS_THE_WORLD),
    ("Starting that world", start, 1000, AS_THE_WORLD),
    ("An attack that a rule answers with an attack, with all present", |count| brawl(1, count), 300, AS_THE_WORLD),
    ("The same in edition 2", |count| brawl(2, count), 300, AS_THE_WORLD),
    ("A goal whose ways all fail their `needs`", shut_ways, 200, AS_THE_WORLD),
    ("`set X.at`, among planners who do not involve X", moving, 1000, LEVEL),
    ("The longest task at midnight, in one merging group", midnight, 1000, LEVEL),
    ("Posting an event after a jump of 30 days", jump, 1000, LEVEL),
    ("Refusing content with unknown ids", unknown_ids, 500, AS_THE_WORLD),
    ("`path` between two at random", path, 1000, AS_THE_WORLD),
    ("`retire … because`", retiring, 1000, LEVEL),
];

pub fn run() -> Result {
    for (workload, shape, size, most) in SHAPES {
        let (small, large) = (shape(size)?, shape(10 * size)?);
        let measured = format!("{}, then {}", duration(small), duration(large));
        row(&format!("{workload}: {size} and {}", 10 * size), &measured, large / small, "×", Target::AtMost(most));
    }
    Ok(())
}

/// Everyone is married, and is the player's friend.
fn players_friends(count: usize) -> Content {
    let cast = (0..count).map(|number| format!("character.p{number} = {{}}\n"));
    let friends = (0..count).map(|number| format!("\"relate p{number} friend player\",\n"));
    let couples = (0..count / 2).map(|pair| format!("\"relate p{} spouse p{}\",\n", 2 * pair, 2 * pair + 1));
    let rule = r#"rule.torn = { when = "friend(me, ?x) and spouse(?x, ?y) and hates(me, ?y)", do = ["feel me sorrow ?x 0.5"] }"#;
    let (cast, ties): (String, String) = (cast.collect(), friends.chain(couples).collect());
    Content::new().toml("benchmark.toml", &format!("character.player = {{}}\n{cast}{rule}\nworld.start = [\n{ties}]\n"))
}

fn start(count: usize) -> Result<f64> {
    let content = players_friends(count);
    median(3, || time(|| Ok(World::new(&content, 1)?)))
}

/// Between two strangers, who so become acquainted.
fn talk(count: usize) -> Result<f64> {
    let (mut world, mut next) = (World::new(&players_friends(count), 1)?, 0);
    median(21, || {
        next += 4;
        let (one, other) = (world.entity(&format!("p{next}"))?, world.entity(&format!("p{}", next + 2))?);
        time(|| Ok(world.talk(one, other)?))
    })
}

fn brawl(edition: u8, count: usize) -> Result<f64> {
    let rule = r#"rule.answer = { on = "attack(actor=?x)", when = "?x != me", do = ["event attack actor=me target=?x at=inn"] }"#;
    let (mut world, people) = crowd(&format!("world.edition = {edition}\nplace.inn = {{}}\n{rule}"), count)?;
    people.iter().try_for_each(|person| world.set(*person, "at", "inn"))?;
    let blow = deed("attack", people[0], people[1]).at(world.entity("inn")?);
    time(|| Ok(world.report(&blow)?))
}

fn shut_ways(count: usize) -> Result<f64> {
    let ways: Vec<String> = (0..count).map(|number| format!("\"way{number}\"")).collect();
    let actions: String = (0..count).map(|number| format!("action.way{number}.needs = \"me.able\"\n")).collect();
    let (mut world, people) = crowd(&format!("{actions}action.try.ways = [{}]", ways.join(", ")), 1)?;
    median(5, || time(|| Ok(world.goal(people[0], &Action::new("try", &[]), Terms::Once)?)))
}

fn moving(count: usize) -> Result<f64> {
    let content = "place = { inn = {}, mill = {} }\naction.greet = { roles = [\"who\"], needs = \"who.at == me.at\" }";
    let (mut world, people) = crowd(content, count + 1)?;
    people.iter().try_for_each(|person| world.set(*person, "at", "inn"))?;
    for (position, planner) in people[..count].iter().enumerate() {
        world.goal(*planner, &Action::new("greet", &[people[(position + 1) % count]]), Terms::Once)?;
    }
    let mut places = ["mill", "inn"].into_iter().cycle();
    median(101, || time(|| Ok(world.set(people[count], "at", places.next().unwrap_or_default())?)))
}

/// Each member has feelings about eight of 16 places. The median is of five nights.
fn midnight(count: usize) -> Result<f64> {
    let (mut world, people) = crowd("gossip.enabled = false\ngroup.town.merge = true", count)?;
    let places = (0..16).map(|number| world.add(&EntityDefinition::new(Sort::Place, &format!("place{number}"))));
    let (places, town) = (places.collect::<wherefore::Result<Vec<_>>>()?, world.entity("town")?);
    for person in &people {
        world.relate(&RelationDefinition::new(*person, "member", town))?;
    }
    let mut luck = 9;
    median(5, || {
        for (person, _) in people.iter().flat_map(|person| (0..8).map(move |turn| (person, turn))) {
            let roll = crate::yardsticks::next(&mut luck) as usize;
            world.feel(
                *person,
                ["joy", "fear"][roll % 2],
                places[roll / 2 % 16],
                (roll / 32 % 100) as f32 / 100.0,
                None,
            )?;
        }
        let (mut longest, mut elapsed, mut is_done) = (0.0_f64, DAY, false);
        while !is_done {
            let task = || Ok(world.advance_within(std::mem::take(&mut elapsed), 1).map(|done| is_done = done)?);
            longest = longest.max(time(task)?);
        }
        Ok(longest)
    })
}

/// A rumour has 30 days of travelling before it.
fn jump(count: usize) -> Result<f64> {
    let (mut world, people) = crowd("", count)?;
    befriend(&mut world, &people)?;
    world.report(&deed("kill", people[0], people[1]).seen(&people[2..7]))?;
    world.advance_within(30 * DAY, 16)?;
    let event = deed("insult", people[2], people[3]);
    median(101, || {
        world.advance_within(Duration::from_millis(16), 1)?;
        time(|| Ok(world.post_event(&event)?))
    })
}

/// As many characters, and as many relations to ids that are one letter off theirs.
fn unknown_ids(count: usize) -> Result<f64> {
    let cast: String = (0..count).map(|number| format!("character.person{number} = {{}}\n")).collect();
    let ties: String = (0..count).map(|number| format!("\"relate person0 friend persen{number}\",\n")).collect();
    let content = Content::new().toml("benchmark.toml", &format!("{cast}world.start = [\n{ties}]\n"));
    median(3, || time(|| World::new(&content, 1).err().ok_or_else(|| "the content was not refused".into())))
}

fn path(count: usize) -> Result<f64> {
    let (mut world, people) = crowd("", count)?;
    befriend(&mut world, &people)?;
    let all =
        || (0..100).try_for_each(|step| Ok(world.path(people[step], people[count - 1 - step], None).map(drop)?));
    Ok(median(5, || time(all))? / 100.0)
}

/// Five saw it.
fn retiring(count: usize) -> Result<f64> {
    let (mut world, people) = crowd("world.edition = 2", count)?;
    let mut victims = people[10..].iter();
    median(101, || {
        let victim = *victims.next().ok_or("nobody is left")?;
        let news = world.report(&deed("kill", people[0], victim).seen(&people[1..6]))?.ok_or("nothing happened")?;
        time(|| Ok(world.retire_because(victim, news)?))
    })
}

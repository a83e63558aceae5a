//! Work follows what a change concerns, and the shortcuts that make it so lose nothing. Work is counted, not timed.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::time::Duration;

use wherefore::{Action, Content, Entity, EntityDefinition, EventDefinition, RelationDefinition, Terms, World};

fn crowd(content: &str, count: usize) -> (World, Vec<Entity>) {
    let mut world = World::new(&Content::new().toml("world.toml", content), 3).unwrap();
    let people = (0..count).map(|number| world.add(&EntityDefinition::character(&format!("p{number}"))).unwrap());
    let people = people.collect();
    (world, people)
}

fn relate(world: &mut World, one: Entity, kind: &str, other: Entity) {
    world.relate(&RelationDefinition::new(one, kind, other)).unwrap();
}

fn deed(kind: &str, actor: Entity, target: Entity) -> EventDefinition {
    EventDefinition::new(kind).role("actor", actor).role("target", target)
}

fn work_of(world: &mut World, change: impl FnOnce(&mut World)) -> u64 {
    let before = world.work();
    change(world);
    world.work() - before
}

/// A number below `bound`, from a fixed sequence.
fn roll(luck: &mut u64, bound: usize) -> usize {
    *luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    (*luck >> 33) as usize % bound
}

#[test]
fn a_rule_that_reads_relations_is_checked_for_those_kinds_alone_and_still_fires() {
    let rule =
        r#"rule.torn = { when = "friend(me, ?x) and spouse(?x, ?y) and hates(me, ?y)", do = ["set me.torn true"] }"#;
    let talk = |count: usize| {
        let (mut world, people) = crowd(rule, count);
        people[1..].iter().for_each(|person| relate(&mut world, *person, "friend", people[0]));
        let work = work_of(&mut world, |world| world.talk(people[1], people[2]).map(drop).unwrap());
        relate(&mut world, people[3], "hates", people[4]);
        relate(&mut world, people[0], "hates", people[6]);
        relate(&mut world, people[0], "spouse", people[4]);
        relate(&mut world, people[5], "spouse", people[6]);
        let torn = world.find(&world.compile("character(?who) and ?who.torn").unwrap(), None, None).unwrap();
        assert_eq!(torn.iter().map(|row| row[0].1).collect::<Vec<_>>(), [people[0], people[3]]);
        work
    };
    assert_eq!(talk(20), talk(400));
}

#[test]
fn moving_someone_wakes_only_the_planners_who_involve_them() {
    let content = r#"
        place = { inn = {}, mill = {} }
        action.greet = { roles = ["who"], needs = "who.at == me.at" }
    "#;
    let moving = |count: usize| {
        let (mut world, people) = crowd(content, count);
        people.iter().for_each(|person| world.set(*person, "at", "inn").unwrap());
        for pair in people.windows(2) {
            world.goal(pair[1], &Action::new("greet", &[pair[0]]), Terms::Once).unwrap();
        }
        let work = work_of(&mut world, |world| world.set(people[0], "at", "mill").unwrap());
        assert_eq!([1, 2].map(|planner| world.next(people[planner]).unwrap().is_some()), [false, true]);
        work
    };
    assert_eq!(moving(10), moving(200));
}

#[test]
fn a_brawl_in_a_full_room_is_stopped_by_its_work() {
    let content = r#"
        place.inn = {}
        rule.answer = { on = "attack(actor=?x)", when = "?x != me", do = ["event attack actor=me target=?x at=inn"] }
    "#;
    // In edition 2 each blow also changes how the earlier ones look.
    for (edition, expected) in [(1, 150..2000), (2, 50..150)] {
        let (mut world, people) = crowd(&format!("world.edition = {edition}{content}"), 150);
        people.iter().for_each(|person| world.set(*person, "at", "inn").unwrap());
        let inn = world.entity("inn").unwrap();
        let first = world.report(&deed("attack", people[0], people[1]).at(inn)).unwrap().unwrap();
        assert!(world.take_warnings()[0].contains("limit of a cascade"));
        let next = world.report(&deed("help", people[0], people[1])).unwrap().unwrap();
        let blows = next.event() - first.event();
        assert!(expected.contains(&blows), "{blows}");
        world.audit().unwrap();
    }
}

#[test]
fn a_path_is_as_short_as_any() {
    let ((mut world, people), mut luck) = (crowd("", 80), 1);
    let mut distances = vec![[usize::MAX / 2; 80]; 80];
    for (one, other) in (0..90).map(|_| (roll(&mut luck, 80), roll(&mut luck, 80))).filter(|(one, other)| one != other)
    {
        relate(&mut world, people[one], "friend", people[other]);
        (distances[one][other], distances[other][one]) = (1, 1);
    }
    let pairs = || (0..80).flat_map(|from| (0..80).map(move |to| (from, to)));
    for (through, (from, to)) in (0..80).flat_map(|through| pairs().map(move |pair| (through, pair))) {
        distances[from][to] = distances[from][to].min(distances[from][through] + distances[through][to]);
    }
    for (from, to) in pairs().filter(|(from, to)| from != to) {
        let found = world.path(people[from], people[to], None).unwrap().map(|path| path.len());
        assert_eq!(found, Some(distances[from][to]).filter(|distance| *distance < 80), "from {from} to {to}");
    }
}

#[test]
fn every_unknown_id_is_reported_and_the_first_hundred_get_a_suggestion() {
    let cast: String = (0..130).map(|number| format!("character.person{number} = {{}}\n")).collect();
    let ties: String = (1..130).map(|number| format!("\"relate person0 friend persen{number}\",\n")).collect();
    let problems = World::check(&Content::new().toml("world.toml", &format!("{cast}world.start = [\n{ties}]\n")));
    let suggested = problems.iter().filter(|problem| problem.message.contains("`person")).count();
    assert_eq!((problems.len(), suggested), (129, 100));
}

/// Each does a deed a day to one of the next ten, before six others.
fn live(world: &mut World, people: &[Entity], days: usize) {
    let (at, mut luck) = (|position: usize| people[position % people.len()], 2);
    for _ in 0..days {
        for doer in 0..people.len() {
            let kind = ["help", "insult", "gift", "steal", "rescue"][roll(&mut luck, 5)];
            let witnesses: Vec<Entity> = (0..6).map(|_| at(roll(&mut luck, people.len()))).collect();
            world.report(&deed(kind, at(doer), at(doer + 1 + roll(&mut luck, 10))).seen(&witnesses)).unwrap();
        }
        world.advance(Duration::from_secs(86_400)).unwrap();
    }
}

#[test]
fn the_reaction_given_is_the_first_whose_whole_condition_holds() {
    let conditions = [
        "knows(me, steal(actor=other, target=me)) and opinion(me, other) < -0.2",
        "knows(me, insult(actor=other, target=?victim)) and friend(me, ?victim)",
        "friend(me, other) and not knows(me, insult(actor=other)) and other.rank > 3",
        "feels(me, anger, other) > 0.05 or (other.rank == 2 and opinion(me, other) > 0)",
        "not friend(me, ?anyone) and other.rank < 2",
        "knows(me, rescue(actor=other, target=?saved)) and ?saved.rank >= other.rank",
    ];
    let entry = |(number, when)| {
        format!("reaction.r{number} = {{ when = \"{when}\", priority = -{number}, says = \"Well.\" }}\n")
    };
    let content: String = conditions.iter().enumerate().map(entry).collect();
    let (mut world, people) = crowd(&format!("gossip.enabled = false\n{content}"), 30);
    for (number, person) in people.iter().enumerate() {
        world.set(*person, "rank", number as i32 % 6).unwrap();
        if number < 20 {
            relate(&mut world, *person, "friend", people[(number + 1) % 20]);
        }
    }
    live(&mut world, &people, 4);
    let (compiled, mut given) = (conditions.map(|source| world.compile(source).unwrap()), [false; 6]);
    for (&me, &other) in
        people.iter().flat_map(|me| people.iter().map(move |other| (me, other))).filter(|(me, other)| me != other)
    {
        let first = compiled.iter().position(|condition| world.holds(condition, Some(me), Some(other)).unwrap());
        assert_eq!(world.react(me, other).unwrap().map(|offer| offer.name), first.map(|number| format!("r{number}")));
        first.into_iter().for_each(|number| given[number] = true);
    }
    assert_eq!(given, [true; 6]);
}

#[test]
fn a_mind_of_hundreds_of_deeds_by_hundreds_of_doers_keeps_them_apart() {
    for edition in [1, 2] {
        let content = format!("world.edition = {edition}\ngossip.enabled = false\nmemory.thoughts = 1000");
        let (mut world, people) = crowd(&content, 601);
        let (me, doers) = (people[0], &people[1..]);
        let kind = |number: usize| ["help", "insult"][usize::from(number.is_multiple_of(3))];
        for (number, doer) in doers.iter().enumerate() {
            world.report(&deed(kind(number), *doer, me)).unwrap();
        }
        for (number, doer) in doers.iter().enumerate() {
            let (opinion, explained) = (world.opinion(me, *doer).unwrap(), world.explain(me, *doer).unwrap());
            assert_eq!(opinion < 0.0, kind(number) == "insult");
            assert!(
                explained.reasons.iter().all(|reason| reason.text.to_lowercase().contains(&format!("p{}", number + 1)))
            );
        }
        world.audit().unwrap();
    }
}

#[test]
fn the_bytes_that_a_world_reports_are_those_that_it_holds() {
    let (mut world, people) = crowd("world.edition = 2\ngossip.enabled = false", 100);
    let before = world.stats().bytes as f64;
    let allocated = allocation_counter::measure(|| live(&mut world, &people, 16));
    let share = (world.stats().bytes as f64 - before) / allocated.bytes_current as f64;
    assert!((0.95..1.05).contains(&share), "{share}");
}

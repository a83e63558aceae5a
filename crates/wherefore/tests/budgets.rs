//! Work that is spread over frames, or done for many at once, gives what it gives when done plainly.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::time::Duration;

use wherefore::{
    Action, Batch, Content, Entity, EntityDefinition, ErrorKind, EventDefinition, RelationDefinition, World,
};

const DAY: Duration = Duration::from_secs(86_400);

/// Each is a friend of the next two.
fn crowd(content: &str, count: usize) -> (World, Vec<Entity>) {
    let mut world = World::new(&Content::new().toml("world.toml", content), 3).unwrap();
    let people: Vec<Entity> =
        (0..count).map(|number| world.add(&EntityDefinition::character(&format!("p{number}"))).unwrap()).collect();
    for (position, step) in (0..count).flat_map(|position| [(position, 1), (position, 2)]) {
        world.relate(&RelationDefinition::new(people[position], "friend", people[(position + step) % count])).unwrap();
    }
    (world, people)
}

fn deed(kind: &str, actor: Entity, target: Entity) -> EventDefinition {
    EventDefinition::new(kind).role("actor", actor).role("target", target)
}

/// A rumour has a month of travelling before it, of which five tasks are done.
fn held_up(content: &str) -> (World, Vec<Entity>) {
    let (mut world, people) = crowd(content, 60);
    world.report(&deed("kill", people[0], people[1]).seen(&people[2..6])).unwrap();
    assert!(!world.advance_within(30 * DAY, 5).unwrap());
    (world, people)
}

#[test]
fn what_is_posted_waits_its_turn_and_ends_as_if_it_had_not() {
    for content in ["world.edition = 1", "world.edition = 2"] {
        let (mut posted, people) = held_up(content);
        let (mut plain, insult) = (posted.clone(), deed("insult", people[7], people[8]));
        plain.report(&insult).unwrap();
        plain.set(people[9], "rank", 3).unwrap();
        plain.advance(DAY).unwrap();

        posted.start_recording();
        let (work, now) = (posted.work(), posted.now());
        posted.post_event(&insult).unwrap();
        posted.post("set p9.rank 3").unwrap();
        assert_eq!((posted.work(), posted.now()), (work, now));
        posted.advance_within(DAY, 1).unwrap();
        let (mut loaded, _) = crowd(content, 60);
        loaded.load(&posted.save()).unwrap();
        while !posted.advance_within(Duration::ZERO, 7).unwrap() {}
        loaded.advance(Duration::ZERO).unwrap();
        let replayed = World::replay(&posted.recording().unwrap()).unwrap();
        assert_eq!([posted.hash(), loaded.hash(), replayed.hash()], [plain.hash(); 3]);
    }
}

#[test]
fn with_nothing_waiting_a_post_is_done_at_once() {
    let (mut world, people) = crowd("", 4);
    let before = world.opinion(people[1], people[0]).unwrap();
    world.post_event(&deed("attack", people[0], people[1])).unwrap();
    assert!(world.opinion(people[1], people[0]).unwrap() < before);
}

#[test]
fn a_bad_post_is_refused_at_once_or_warned_of_in_its_turn() {
    let (mut world, people) = held_up("memory.delayed = 2");
    let hash = world.hash();
    assert!(world.post("").is_err() && world.post("wait 3d").is_err());
    assert!(world.post_event(&deed("insalt", people[0], people[1])).unwrap_err().to_string().contains("insult"));
    assert_eq!(world.hash(), hash);
    world.post("set nobody_at_all.rank 3").unwrap();
    world.post("set p9.rank 3").unwrap();
    assert_eq!(world.post("set p9.rank 4").unwrap_err().kind(), ErrorKind::Limit);
    world.advance(Duration::ZERO).unwrap();
    let warnings = world.take_warnings();
    assert!(matches!(&warnings[..], [warning] if warning.contains("nobody_at_all")), "{warnings:?}");
    assert!(world.holds(&world.compile("p9.rank == 3").unwrap(), None, None).unwrap());
}

#[test]
fn a_large_group_merges_in_slices_and_can_be_saved_between_them() {
    let content = "gossip.enabled = false\ngroup.town.merge = true\nplace = { lake = {}, wood = {}, moor = {} }";
    let (mut plain, people) = crowd(content, 2500);
    let [town, places @ ..] = ["town", "lake", "wood", "moor"].map(|id| plain.entity(id).unwrap());
    for (number, person) in people.iter().enumerate() {
        plain.relate(&RelationDefinition::new(*person, "member", town)).unwrap();
        let strength = 0.3 + (number % 7) as f32 / 10.0;
        plain.feel(*person, ["joy", "fear"][number % 2], places[number % 3], strength, None).unwrap();
    }
    let mut sliced = plain.clone();
    plain.advance(DAY).unwrap();
    assert!(!plain.trends(town).unwrap().is_empty());

    let (mut slices, mut elapsed) = (1, DAY);
    while !sliced.advance_within(std::mem::take(&mut elapsed), 1).unwrap() {
        slices += 1;
        sliced.audit().unwrap();
        let mut loaded = plain.clone();
        loaded.load(&sliced.save()).unwrap();
        loaded.advance(Duration::ZERO).unwrap();
        assert_eq!(loaded.hash(), plain.hash(), "saved after {slices} slices");
    }
    assert!(slices >= 3, "{slices}");
    assert_eq!(sliced.hash(), plain.hash());
}

#[test]
fn deciding_together_is_deciding_in_turn() {
    let content = r#"
        place = { lake = {}, wood = {}, moor = {} }
        action.visit = { roles = ["where"], appeal = { joy = 1.0, fear = -1.0 }, company = 0.1, whim = 0.2 }
    "#;
    let (mut together, people) = crowd(content, 150);
    let places = ["lake", "wood", "moor"].map(|id| together.entity(id).unwrap());
    for (number, person) in people.iter().enumerate() {
        together.feel(*person, ["joy", "fear"][number % 2], places[number % 3], 0.6, None).unwrap();
        together.nudge(*person, people[(number * 7 + 1) % 150], 0.3 - (number % 3) as f32 * 0.25, "hunting").unwrap();
    }
    let options = together.options(&places.map(|place| Action::new("visit", &[place]))).unwrap();
    let shuffled: Vec<Entity> = (0..150).map(|step| people[step * 37 % 150]).collect();
    for choosers in [people, shuffled] {
        let (mut in_turn, mut company, mut batches) = (together.clone(), Vec::new(), [Batch::new(), Batch::new()]);
        for (chooser, decision) in choosers.iter().zip(together.decide_together(&choosers, &options).unwrap()) {
            let alone = in_turn.decide(*chooser, &options, &company).unwrap();
            company.push((*chooser, alone.option()));
            batches[0].commit(decision);
            batches[1].commit(alone);
        }
        assert!((0..3).all(|option| company.iter().any(|(_, chosen)| *chosen == option)));
        together.apply(&batches[..1]).unwrap();
        in_turn.apply(&batches[1..]).unwrap();
        assert_eq!(together.hash(), in_turn.hash());
    }
}

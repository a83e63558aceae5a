//! Crowds and years: things die down, memory levels off, and work has its limits.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::time::Duration;

use wherefore::{Content, Entity, EntityDefinition, ErrorKind, EventDefinition, RelationDefinition, World};

const DAY: Duration = Duration::from_secs(86_400);

/// Each is friends with the next three.
fn friends(content: &str, count: usize) -> (World, Vec<Entity>) {
    let mut world = World::new(&Content::new().toml("world.toml", content), 5).unwrap();
    let people: Vec<Entity> =
        (0..count).map(|number| world.add(&EntityDefinition::character(&format!("p{number}"))).unwrap()).collect();
    for (position, step) in (0..count).flat_map(|position| (1..4).map(move |step| (position, step))) {
        world.relate(&RelationDefinition::new(people[position], "friend", people[(position + step) % count])).unwrap();
    }
    (world, people)
}

fn deed(kind: &str, actor: Entity, target: Entity) -> EventDefinition {
    EventDefinition::new(kind).role("actor", actor).role("target", target)
}

fn count(world: &World, condition: &str) -> usize {
    world.find(&world.compile(condition).unwrap(), None, None).unwrap().len()
}

#[test]
fn memory_levels_off_over_ten_years_and_pinned_history_survives() {
    let (mut world, people) = friends("memory = { thoughts = 32, feelings = 32, history = 32 }", 20);
    let oath = world.report(&deed("rescue", people[0], people[1]).pinned(true)).unwrap().unwrap();
    let mut sizes = Vec::new();
    for day in 0..3650 {
        let kind = ["insult", "help", "steal", "gift", "attack"][day % 5];
        world.report(&deed(kind, people[day * 7 % 19], people[day * 3 % 17 + 3]).seen(&[people[day % 20]])).unwrap();
        world.nudge(people[day % 20], people[day % 13], 0.01, &format!("cause {}", day % 3)).unwrap();
        world.advance(DAY).unwrap();
        sizes.extend((day % 365 == 364).then(|| world.stats().bytes));
    }
    assert!(sizes[9] < sizes[4] * 11 / 10, "{sizes:?}");
    assert!(world.knows(people[1], oath).unwrap());
    assert!(world.explain(people[1], people[0]).unwrap().reasons.iter().any(|reason| reason.amount == 0.8));
}

#[test]
fn a_rumour_that_few_remember_keeps_only_their_chains_of_tellers() {
    let (mut world, people) = friends("gossip.enabled = false\nmemory.thoughts = 1\nevent.omen.roles = []", 400);
    let (seer, crowd, keepers) = (people[0], &people[1..301], &people[301..]);
    let (mut rumours, mut sizes) = (Vec::new(), Vec::new());
    for (round, keeper) in keepers[..20].iter().enumerate() {
        let news = world.report(&EventDefinition::new("omen").seen(&[seer])).unwrap().unwrap();
        for pair in crowd.chunks(2) {
            assert!(world.tell(seer, pair[0], news).unwrap() && world.tell(pair[0], pair[1], news).unwrap());
        }
        world.tell(crowd[10 * round + 1], *keeper, news).unwrap();
        rumours.push((news, *keeper, [crowd[10 * round + 1], crowd[10 * round], seer]));
        sizes.push(world.stats().bytes);
    }
    assert!((sizes[19] - sizes[9]) / 10 < 3000, "301 tellings take twice that: {sizes:?}");
    world.load(&world.save()).unwrap();
    for (news, keeper, tellers) in rumours {
        assert_eq!(world.knowledge(keeper, news).unwrap().unwrap().via, tellers);
    }
}

#[test]
fn a_brawl_among_200_friends_dies_down_and_the_protected_hold() {
    let content = r#"
        group.fort = { merge = true }
        rule.hit_back = { on = "attack(actor=?x, target=me)", when = "feels(me, anger, ?x) > 0.3", cooldown = "1d", do = ["event attack actor=me target=?x"] }
    "#;
    let (mut world, people) = friends(content, 200);
    let fort = world.entity("fort").unwrap();
    world.set(people[7], "protected", true).unwrap();
    for (position, person) in people.iter().enumerate() {
        world.relate(&RelationDefinition::new(*person, "member", fort)).unwrap();
        world.feel(*person, "fear", fort, if position == 7 { 0.5 } else { 0.6 }, None).unwrap();
    }
    for pair in people[..40].chunks(2) {
        world.report(&deed("attack", pair[0], pair[1]).seen(&people)).unwrap();
    }
    assert!(count(&world, "mood(?who, anger) > 0.5") > 100);
    world.advance(7 * DAY).unwrap();
    assert_eq!((world.felt(people[7], "fear", fort), world.trends(fort).unwrap()[0].members), (Ok(0.25), 199));
    world.advance(60 * DAY).unwrap();
    assert_eq!(count(&world, "mood(?who, anger) > 0.05"), 0);
    assert_eq!(world.take_warnings(), [""; 0]);
}

#[test]
fn rules_that_set_one_another_off_stop_with_a_warning() {
    let echo = "rule.echo = { on = \"insult(actor=?x, target=me)\", do = [\"event insult actor=me target=?x\", \"event insult actor=me target=?x\"] }";
    let (mut world, people) = friends(echo, 4);
    world.report(&deed("insult", people[0], people[1])).unwrap();
    assert!(world.take_warnings()[0].contains("limit of a cascade"));
}

#[test]
fn a_query_past_its_limits_gives_up_and_says_so() {
    let (world, _) = friends("", 300);
    let endless = world.compile("?a != ?b and ?c != ?d and ?a.x + ?b.x + ?c.x + ?d.x > 0").unwrap();
    assert_eq!(world.holds(&endless, None, None).unwrap_err().kind(), ErrorKind::Limit);
    for source in
        ["(".repeat(100) + "p0.x" + &")".repeat(100), "not ".repeat(100) + "p0.x", vec!["p0.x"; 1000].join(" and ")]
    {
        assert_eq!(world.compile(&source).unwrap_err().kind(), ErrorKind::Limit);
    }
}

//! The ordinary scheduler, tuned to textbook models, gives their known results; and the defaults behave as described.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::time::Duration;

use wherefore::{Content, Entity, EntityDefinition, EventDefinition, News, RelationDefinition, World};

const HOUR: Duration = Duration::from_secs(3600);

fn crowd(content: &str, count: usize, seed: u64) -> (World, Vec<Entity>) {
    let mut world = World::new(&Content::new().toml("world.toml", content), seed).unwrap();
    let people =
        (0..count).map(|number| world.add(&EntityDefinition::character(&format!("p{number}"))).unwrap()).collect();
    (world, people)
}

/// Everyone can meet everyone, and one has the news.
fn complete_graph(lose_interest: f64, in_rounds: bool, count: usize, seed: u64) -> (World, News) {
    let content = format!(
        "gossip = {{ interval = \"1h\", stagger = {}, lose_interest = {lose_interest}, retention = 1, trust = 1, fresh_for = \"9y\" }}
        relation.member.gossip = 1
        event.omen = {{ roles = [], gossip = 1 }}
        group.all = {{}}",
        !in_rounds
    );
    let (mut world, people) = crowd(&content, count, seed);
    let all = world.entity("all").unwrap();
    for person in &people {
        world.relate(&RelationDefinition::new(*person, "member", all)).unwrap();
    }
    let news = world.report(&EventDefinition::new("omen").seen(&people[..1])).unwrap().unwrap();
    (world, news)
}

/// Maki and Thompson's model is k = 1; the others are from Demers and others (1987).
#[test]
fn the_share_who_never_hear_matches_the_theory() {
    for (k, expected) in [(1.0, 0.2032), (2.0, 0.0595), (3.0, 0.0198)] {
        let never_heard = |seed| {
            let (mut world, news) = complete_graph(1.0 / k, false, 2000, seed);
            world.advance(1000 * HOUR).unwrap();
            1.0 - world.spread(news).unwrap().len() as f64 / 2000.0
        };
        let shares: Vec<f64> = (0..20).map(never_heard).collect();
        let mean = shares.iter().sum::<f64>() / 20.0;
        let standard_error = (shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / 19.0 / 20.0).sqrt();
        println!("k = {k}: {mean:.4} ± {standard_error:.4}");
        assert!(
            (mean - expected).abs() < 3.0 * standard_error && standard_error < 0.005,
            "k = {k}: {mean} ± {standard_error}"
        );
    }
}

/// Frieze and Grimmett (1985): log2 n + ln n + O(1).
#[test]
fn tellers_who_never_stop_reach_1024_in_about_18_rounds() {
    let rounds = |seed| {
        let (mut world, news) = complete_graph(0.0, true, 1024, seed);
        (1..40).find(|_| world.advance(HOUR).is_ok() && world.spread(news).unwrap().len() == 1024).unwrap()
    };
    let mean = f64::from((0..10).map(rounds).sum::<i32>()) / 10.0;
    assert!((16.0..=20.0).contains(&mean), "{mean}");
}

/// How many friends deep an event goes along a line of friends in five days, on average.
fn depth(kind: &str) -> f64 {
    let reached = |seed| {
        let (mut world, people) = crowd("", 32, seed);
        for pair in people[2..].windows(2) {
            world.relate(&RelationDefinition::new(pair[0], "friend", pair[1])).unwrap();
        }
        let event = EventDefinition::new(kind).role("actor", people[0]).role("target", people[1]).seen(&people[2..3]);
        let news = world.report(&event).unwrap().unwrap();
        world.advance(120 * HOUR).unwrap();
        world.spread(news).unwrap().len() - 3
    };
    (0..30).map(reached).sum::<usize>() as f64 / 30.0
}

#[test]
fn by_default_a_killing_travels_far_and_an_insult_hardly_at_all() {
    assert!(depth("kill") > 5.0, "{}", depth("kill"));
    assert!(depth("insult") < 0.2, "{}", depth("insult"));
}

#[test]
fn under_a_budget_none_of_10000_starves() {
    let (mut at_once, news) = complete_graph(0.2, false, 10_000, 1);
    let mut by_frames = at_once.clone();
    at_once.advance(30 * 24 * HOUR).unwrap();
    for _ in 0..30 {
        let mut elapsed = 24 * HOUR;
        while !by_frames.advance_within(std::mem::take(&mut elapsed), 50).unwrap() {}
    }
    assert_eq!(by_frames.hash(), at_once.hash());
    assert!(by_frames.spread(news).unwrap().len() > 9900);
}

//! Results that must not depend on the size or the shape of a crowd.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::time::Duration;

use wherefore::{Change, Content, EntityDefinition, EventDefinition, Interest, World};

#[test]
fn a_limit_is_met_however_many_would_match() {
    let mut world = World::new(&Content::new(), 0).unwrap();
    let cast: Vec<_> = (0..1000)
        .map(|number| world.add(&EntityDefinition::character(&format!("p{number}")).attribute("rank", number)).unwrap())
        .collect();
    let found = |source: &str| {
        let rows = world.find(&world.compile(source).unwrap(), None, None).unwrap();
        rows.iter().map(|row| row.iter().map(|(_, entity)| *entity).collect::<Vec<_>>()).collect::<Vec<_>>()
    };
    assert_eq!(
        found("character(?a) and character(?b) and character(?c) limit 2"),
        [[cast[0]; 3], [cast[0], cast[0], cast[1]]]
    );
    assert_eq!(
        found("character(?a) and character(?b) order by ?a.rank - ?b.rank desc limit 1"),
        [[cast[999], cast[0]]]
    );
}

#[test]
fn equal_friends_are_equally_likely_to_hear_first_whatever_the_tallies() {
    let content = "character = { ann = { relations = [\"friend bob\", \"friend cat\", \"friend dan\"] }, bob = {}, cat = {}, dan = {} }";
    let first_to_hear = |seed: u64, tallies: usize| {
        let mut world = World::new(&Content::new().toml("world.toml", content), seed).unwrap();
        let [ann, bob] = ["ann", "bob"].map(|id| world.entity(id).unwrap());
        for number in 0..tallies {
            world.nudge(ann, bob, 1e-4, &format!("cause {number}")).unwrap();
        }
        world.report(&EventDefinition::new("kill").seen(&[ann])).unwrap();
        world.subscribe(Interest::Knowledge, true);
        world.advance(Duration::from_secs(5 * 86_400)).unwrap();
        world
            .drain()
            .find_map(|change| if let Change::Learned { who, .. } = change { Some(who.to_bits()) } else { None })
    };
    let firsts: Vec<_> = (0..60).map(|seed| first_to_hear(seed, 40)).collect();
    assert_eq!(firsts, (0..60).map(|seed| first_to_hear(seed, 0)).collect::<Vec<_>>());
    for friend in 1..=3 {
        assert!(firsts.iter().filter(|first| **first == Some(friend)).count() >= 10, "{firsts:?}");
    }
}

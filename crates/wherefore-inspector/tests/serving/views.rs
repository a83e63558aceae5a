use serde_json::{Value, json};
use wherefore::{EntityDefinition, RelationDefinition};
use wherefore_console::Console;

use crate::game::Game;

/// Each link as its kind and how many of its sides are shown.
fn links(network: &Value) -> Vec<String> {
    let link = |link: &Value| format!("{} {}", link["kind"].as_str().unwrap(), link["sides"].as_array().unwrap().len());
    let mut links: Vec<String> = network["links"].as_array().unwrap().iter().map(link).collect();
    links.sort();
    links
}

#[test]
fn a_characters_view_shows_no_secret_and_nobody_elses_feelings() {
    let mut game = Game::new(|inspector| inspector);
    assert!(
        game.type_in("relate bob loves ann\nrelate ann dislikes bob\nrelate bob spouse cy known=cy\nset bob.spy true")
    );
    let mut view = |viewer| game.ask(json!({ "query": "network", "size": 50, "focus": "bob", "viewer": viewer }));
    assert_eq!(links(&view(None)), ["friend 2", "loves 2", "spouse 2"]);
    assert_eq!(links(&view(Some("ann"))), ["dislikes 1", "friend 1"]);
    assert_eq!(links(&view(Some("cy"))), ["friend 0", "spouse 1"]);
    assert!(view(None).to_string().contains("spy") && !view(Some("ann")).to_string().contains("spy"));
}

#[test]
fn looking_changes_nothing_and_stays_small_in_a_crowd() {
    let mut game = Game::new(|inspector| inspector);
    let ann = game.world.entity("ann").unwrap();
    for number in 0..5000 {
        let fan = game.world.add(&EntityDefinition::character(&format!("fan_{number}"))).unwrap();
        game.world.relate(&RelationDefinition::new(fan, "friend", ann)).unwrap();
    }
    assert!(game.type_in("event kill actor=cy target=bob seen=ann\nwait 30d"));
    let before = game.world.hash();
    for query in [
        json!({ "query": "cast", "text": "FAN" }),
        json!({ "query": "network", "size": 1_000_000 }),
        json!({ "query": "network", "size": 200, "viewer": "ann", "opinions": true }),
        json!({ "query": "mind", "who": "ann" }),
        json!({ "query": "rumour", "news": 999 }),
        json!({ "query": "plan", "who": "ann", "plan": 9, "node": 9, "asking": "why" }),
    ] {
        let reply = game.ask(query.clone());
        assert!(reply["error"].is_null() && reply.to_string().len() < 150_000, "{query}: {}", reply["error"]);
    }
    assert_eq!(game.world.hash(), before);
}

#[test]
fn a_course_keeps_its_start_its_end_and_its_sharpest_turn() {
    let Game { mut world, mut inspector } = Game::new(|inspector| inspector);
    let drift = || std::iter::repeat_n("nudge cy ann 0.004", 100);
    for line in drift().chain(["nudge cy ann -0.9"]).chain(drift()) {
        inspector.run(&mut world, &mut Console::new(), line).unwrap();
    }
    let mind = Game { world, inspector }.ask(json!({ "query": "mind", "who": "cy", "of": "ann" }));
    let course = mind["opened"]["course"].as_array().unwrap();
    assert_eq!((course.len(), &course[0]["value"], &course[47]["value"]), (48, &json!(0.0), &json!(-0.1)));
    assert!(course.iter().any(|sample| sample["cause"] == "nudge cy ann -0.9" && sample["value"] == -0.5));
}

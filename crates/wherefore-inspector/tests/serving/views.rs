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
        json!({ "query": "story", "event": 1, "until": 999, "story": [1, 999] }),
        json!({ "query": "stories", "who": "ann" }),
        json!({ "query": "talk", "who": "ann", "by": "fan_7" }),
        json!({ "query": "say", "who": "ann", "voice": "blunt", "text": "who killed Bob?" }),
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

#[test]
fn each_change_of_a_long_course_keeps_its_own_amount() {
    let Game { mut world, mut inspector } = Game::new(|inspector| inspector);
    for line in ["nudge cy ann 0.3", "nudge cy ann -0.3"].repeat(40).into_iter().chain(["nudge cy ann 0.1"; 2]) {
        inspector.run(&mut world, &mut Console::new(), line).unwrap();
    }
    let mind = Game { world, inspector }.ask(json!({ "query": "mind", "who": "cy", "of": "ann" }));
    let course = mind["opened"]["course"].as_array().unwrap();
    for sample in &course[1..] {
        assert_eq!(sample["cause"], format!("nudge cy ann {}", sample["change"]));
    }
    assert_eq!([&course[46]["change"], &course[47]["change"]], [0.1, 0.1]);
}

#[test]
fn a_number_rounds_on_the_page_as_it_does_in_the_console() {
    let mut game = Game::new(|inspector| inspector);
    let [ann, cy] = ["ann", "cy"].map(|id| game.world.entity(id).unwrap());
    game.world.nudge(cy, ann, -1.0, "").unwrap();
    for _ in 0..80 {
        game.world.nudge(cy, ann, 0.025, "").unwrap();
        let sent = game.ask(json!({ "query": "mind", "who": "cy", "of": "ann" }))["opened"]["value"].as_f64().unwrap();
        let printed: f64 = format!("{:.2}", game.world.opinion(cy, ann).unwrap()).parse().unwrap();
        assert!((sent - printed).abs() < 0.004_95, "{sent} is printed as {printed}");
    }
}

#[test]
fn a_search_ignores_accents_and_namesakes_get_their_ids() {
    let mut game = Game::new(|inspector| inspector);
    assert!(
        game.type_in(
            "add place p name=\"Old Ångström\"\nadd character q name=\"Ångström\"\nadd character r name=Søren"
        )
    );
    assert!(game.type_in("add character s name=Ann\nrelate s likes ann"));
    let mut names = |text| {
        let found = game.ask(json!({ "query": "cast", "text": text }))["entities"].take();
        found.as_array().unwrap().iter().map(|entity| entity["name"].clone()).collect::<Value>()
    };
    assert_eq!(names("angstrom"), json!(["Ångström", "Old Ångström"]));
    assert_eq!(names("SOREN"), json!(["Søren"]));
    assert_eq!(names("ann"), json!(["Ann (ann)", "Ann (s)"]));
}

#[test]
fn a_characters_view_holds_no_death_and_no_stranger_that_it_has_not_heard_of() {
    let mut game = Game::new(|inspector| inspector);
    assert!(
        game.type_in("add character hermit\nevent kill actor=ann target=bob seen=ann as=deed\nretire bob because=deed")
    );
    let mut nodes = |viewer| {
        let nodes = game.ask(json!({ "query": "network", "size": 50, "viewer": viewer }))["nodes"].take();
        nodes.as_array().unwrap().iter().map(|node| json!([node["id"], node["retired"]])).collect::<Value>()
    };
    assert_eq!(nodes("ann"), json!([["ann", false], ["bob", true]]));
    assert_eq!(nodes("cy"), json!([["ann", false], ["bob", false], ["cy", false]]));
}

#[test]
fn the_stretches_of_a_long_history_cover_each_event_once() {
    let bench = crate::workbench::Workbench::new(crate::workbench::TOWN);
    bench.type_in("wait 200d");
    let (mut until, mut seen) = (Value::Null, Vec::new());
    let count = loop {
        let mut history = bench.ask(json!({ "query": "story", "until": until }));
        seen.extend(history["events"].as_array().unwrap().iter().map(|event| event["news"].as_u64().unwrap()));
        until = history["stretch"]["earlier"].take();
        if until.is_null() {
            break history["eventCount"].as_u64().unwrap() as usize;
        }
    };
    assert!(count > 100 && seen.len() == count, "{count}");
    assert_eq!(seen.into_iter().collect::<std::collections::BTreeSet<_>>().len(), count);
}

//! Undo, scrubbing and play, in a world of the inspector's own and in a game's.

use std::time::Duration;

use serde_json::{Value, json};
use wherefore::Interest;

use crate::game::Game;
use crate::workbench::{TOWN, Workbench};

fn changes(step: usize) -> [String; 9] {
    [
        format!("add character guest_{step}"),
        "wait 7h".to_owned(),
        "wait 3d".to_owned(),
        "event sink actor=bo target=ana seen=cleo".to_owned(),
        "nudge ana cleo -0.1".to_owned(),
        "talk ana bo".to_owned(),
        "hear cleo news by=ana".to_owned(),
        "load slot.save".to_owned(),
        "reload".to_owned(),
    ]
}

#[test]
fn in_any_order_a_change_can_be_undone_and_the_scene_gives_the_world_on_show() {
    for seed in 1..=6_u64 {
        let bench = Workbench::new(TOWN);
        bench.type_in("wait 1d\nsave slot.save");
        let mut chance = seed;
        let mut roll = |sides: usize| {
            chance = chance.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (chance >> 33) as usize % sides
        };
        for step in 0..40 {
            let (before, past) = (bench.state(), bench.status()["past"].take());
            let change = match roll(10) {
                0 => json!({ "query": "restart" }),
                1 | 2 => json!({ "query": "go", "to": "stop", "number": roll(60) }),
                3 if past["undo"].is_string() => json!({ "query": "go", "to": "undo" }),
                4 if past["branches"][0].is_object() => {
                    json!({ "query": "go", "to": "branch", "moment": past["branches"][0]["moment"] })
                }
                _ => json!({ "query": "run", "line": changes(step)[roll(9)] }),
            };
            assert_ne!(bench.ask(change.clone())["ok"], false, "{change}");
            if change["query"] != "go" {
                let after = bench.state();
                bench.go("undo");
                assert!(bench.state() == before, "seed {seed}: undoing {change}");
                bench.go("redo");
                assert!(bench.state() == after, "seed {seed}: redoing {change}");
            }
            let (hash, name) = (bench.hash(), format!("step {step}"));
            bench.keep("scene", &name);
            assert_eq!(bench.run_elsewhere(&bench.read(&format!("{name}.scene"))), hash, "seed {seed}, step {step}");
        }
    }
}

#[test]
fn acting_in_the_past_leaves_a_branch_to_come_back_to() {
    let bench = Workbench::new(TOWN);
    bench.type_in("wait 10d\nadd character dora");
    let tip = bench.state();
    bench.ask(json!({ "query": "go", "to": "stop", "number": 36 }));
    assert_eq!(bench.hash(), bench.run_elsewhere("wait 36h"));
    assert_eq!(bench.status()["past"]["branches"], json!([]));

    bench.type_in("add character finn");
    let branch = bench.status()["past"]["branches"][0].take();
    assert_eq!(branch["last"], "add character dora");
    bench.ask(json!({ "query": "go", "to": "branch", "moment": branch["moment"] }));
    assert_eq!(bench.state(), tip);
    assert_eq!(bench.status()["past"]["branches"][0]["last"], "add character finn");
}

#[test]
fn play_follows_the_timeline_and_then_lengthens_it() {
    let bench = Workbench::new(TOWN);
    bench.type_in("wait 1d\nadd character dora\nwait 1d");
    bench.ask(json!({ "query": "go", "to": "stop", "number": 0 }));
    bench.ask(json!({ "query": "play", "speed": 10_080 }));
    let day =
        |status: &Value| status["now"].as_str().unwrap().split([' ', ',']).nth(1).unwrap().parse::<u32>().unwrap();
    bench.await_status(|status| day(status) > 4);
    bench.ask(json!({ "query": "play" }));
    let (status, hash) = (bench.status(), bench.hash());
    assert_eq!((&status["entityCount"], &status["past"]["branches"]), (&json!(5), &json!([])));
    bench.keep("scene", "played");
    assert_eq!(bench.run_elsewhere(&bench.read("played.scene")), hash);
    bench.go("undo");
    assert_eq!(day(&bench.status()), 3);
    assert!(bench.try_to(json!({ "query": "play", "speed": 0 }))["error"].is_string());
}

#[test]
fn undo_takes_back_the_scenes_step_and_the_course_of_an_opinion() {
    let bench = Workbench::new(TOWN);
    bench.write("story.scene", "nudge cleo bo 0.2\n# And then:\nnudge cleo bo 0.3");
    bench.ask(json!({ "query": "open_scene", "name": "story.scene" }));
    let standing = || {
        let mind = bench.ask(json!({ "query": "mind", "who": "cleo", "of": "bo" }));
        let changes = mind["opened"]["course"].as_array().unwrap().iter().map(|sample| sample["change"].clone());
        json!([bench.status()["scene"]["position"], changes.collect::<Value>()])
    };
    bench.ask(json!({ "query": "step" }));
    bench.ask(json!({ "query": "step" }));
    bench.go("undo");
    assert_eq!(standing(), json!([1, [0.0, 0.2]]));
    bench.go("redo");
    assert_eq!(standing(), json!([3, [0.0, 0.2, 0.3]]));
    bench.ask(json!({ "query": "restart" }));
    assert_eq!(standing(), json!([0, [0.0]]));
    bench.go("undo");
    assert_eq!(standing(), json!([3, [0.0, 0.2, 0.3]]));
}

#[test]
fn a_game_keeps_what_it_did_and_what_it_set_up() {
    let (mut game, undo) = (Game::new(|inspector| inspector), json!({ "query": "go", "to": "undo" }));
    assert!(game.type_in("add character dee"));
    game.world.advance(Duration::from_secs(60)).unwrap();
    assert!(game.ask(undo.clone())["error"].is_string());

    let before = game.world.hash();
    assert!(game.type_in("event insult actor=ann target=dee"));
    // A paused game goes on with its frames.
    game.world.advance(Duration::ZERO).unwrap();
    game.world.subscribe(Interest::Knowledge, true);
    let revision = game.world.revision();
    assert!(game.ask(undo.clone())["error"].is_null());
    assert_eq!(game.world.hash(), before);
    assert!(game.world.revision() > revision);
    assert!(game.ask(undo.clone())["error"].is_string());

    assert!(game.type_in("event insult actor=bob target=dee"));
    assert_ne!(game.world.drain().count(), 0);
    game.world.set(game.world.entity("dee").unwrap(), "coin", 1.0).unwrap();
    assert!(game.ask(undo)["error"].is_string());
    for query in [json!({ "query": "restart" }), json!({ "query": "play", "speed": 60 })] {
        assert!(game.ask(query)["error"].is_string());
    }
}

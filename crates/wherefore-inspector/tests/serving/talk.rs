//! Conversation, the reasons behind it, and a writer's lines.

use serde_json::{Value, json};

use crate::workbench::{TOWN, Workbench};

fn spoken(turn: &Value) -> String {
    turn["sentences"].as_array().unwrap().iter().map(|sentence| sentence["text"].as_str().unwrap()).collect()
}

#[test]
fn a_sentence_names_the_belief_behind_it_and_talking_changes_nothing() {
    let bench = Workbench::new(TOWN);
    bench.type_in("event sink actor=bo target=cleo as=sinking\ntell cleo ana sinking");
    let state = bench.state();
    let say =
        |voice| bench.ask(json!({ "query": "say", "who": "ana", "voice": voice, "text": "what do you think of Bo?" }));
    let turn = say(None);
    let ground = &turn["sentences"][0]["grounds"][0];
    assert_eq!((&turn["question"], &ground["text"]), (&json!("about bo"), &json!("Bo sank Cleo's boat.")));
    assert_eq!(ground["belief"]["teller"]["id"], "cleo");
    assert_ne!(spoken(&say(Some("formal"))), spoken(&turn));
    assert_eq!(bench.state(), state);
}

#[test]
fn a_line_that_is_started_from_any_answer_is_said_in_its_place() {
    let bench = Workbench::new(TOWN);
    bench.type_in("add character \"odd \\\"one\\\"\" name=\"{Odd}\"\nevent insult actor=\"odd \\\"one\\\"\" target=bo");
    bench.type_in("event sink actor=ana target=cleo seen=bo\nlie ana bo sink actor=cleo target=ana\nwait 2d\nlang es");
    for (who, by) in [("bo", "cleo"), ("cleo", "ana"), ("ana", "ana"), ("bo", "ana"), ("bo", "bo")] {
        let menu = bench.ask(json!({ "query": "talk", "who": who, "by": by }))["menu"].take();
        assert!(menu.as_array().unwrap().len() > 1, "{menu}");
        for question in menu.as_array().unwrap().iter().map(|prompt| &prompt["question"]) {
            let draft = bench.ask(json!({ "query": "draft_line", "who": who, "by": by, "question": question }));
            let (head, _) = draft["text"].as_str().unwrap().split_once("says = ").unwrap();
            bench.ask(json!({ "query": "keep_line", "text": format!("{head}says = ['Mine.']") }));
            let turn = bench.ask(json!({ "query": "say", "who": who, "by": by, "question": question }));
            assert_eq!(spoken(&turn), "Mine.", "{question}: {head}");
            assert_eq!(turn["sentences"][0]["grounds"].to_string().matches("\"line\"").count(), 1);
            bench.go("undo");
            std::fs::remove_file(bench.path("lines.toml")).unwrap();
        }
    }
}

#[test]
fn a_line_with_a_mistake_changes_no_file() {
    let bench = Workbench::set_up(TOWN, "world.toml", |_, inspector| inspector);
    for text in ["[line.bad]\nquestion = 'abuot bo'\nsays = ['No.']", "gossip.enabled = false"] {
        assert!(bench.try_to(json!({ "query": "keep_line", "text": text }))["error"].is_string());
        assert_eq!(bench.read("world.toml"), TOWN);
    }
}

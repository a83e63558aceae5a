//! The sample worlds' stories, and that nothing in them is scripted.

use serde_json::{Value, json};

use crate::{replies, wherefore};

const TAVERN: &str = include_str!("../../worlds/tavern/story.scene");
const TELLING: &str = "tell cook waitress killing";

fn last_text(replies: &[Value]) -> &str {
    replies.last().unwrap()["text"].as_str().unwrap()
}

#[test]
fn the_waitress_explains_herself() {
    let answer = "Mara: I could have asked the bouncer for help, but I don't trust him any more. \
        He runs with the Fat Dragon Mercenaries, and the cook told me that they killed my brother.\n";
    assert!(wherefore(&["run", "tavern"], "").output.ends_with(answer));
    assert!(!TAVERN.lines().any(|line| line.starts_with("feel") || line.starts_with("nudge")));
}

#[test]
fn another_teller_changes_her_answer() {
    let replies = replies("tavern", &TAVERN.replace(TELLING, "tell girlfriend waitress killing"));
    assert!(last_text(&replies).ends_with("and Lena told me that they killed my brother."));
}

#[test]
fn untold_she_asks_the_bouncer() {
    assert_eq!(last_text(&replies("tavern", &TAVERN.replace(TELLING, ""))), "But I asked the bouncer for help.");
}

#[test]
fn each_why_leads_on_to_the_teller() {
    let (mut scene, mut question) = (TAVERN.to_owned(), json!("why-not ask_help(bouncer)"));
    let mut chain = Vec::new();
    while let Some(asked) = question.as_str() {
        scene += &format!("ask waitress {asked}\n");
        let answer = replies("tavern", &scene).pop().unwrap()["answer"].take();
        chain.push(json!([answer["question"], answer["revealed"][0], answer["teller"]]));
        question = answer["next"].clone();
    }
    let links =
        ["why-not ask_help(bouncer)", "about bouncer", "about killing"].map(|asked| json!([asked, "killing", "cook"]));
    assert_eq!(chain, links);
}

#[test]
fn in_the_quest_bribing_and_fighting_end_up_moot() {
    let story = wherefore(&["run", "quest", "--json"], "").json();
    let nodes = story.iter().find_map(|reply| reply["nodes"].as_array()).unwrap();
    let with = |status: &str| {
        nodes
            .iter()
            .filter(|node| node["status"] == status)
            .map(|node| node["action"].as_str().unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(with("failed"), ["demand(baron, princess)", "sneak(guard)"]);
    assert_eq!(with("moot"), ["bribe(guard)", "attack(guard)", "wear_hood"]);
    assert!(with("successful").contains(&"cut_tail") && last_text(&story).starts_with("Podría haber"));
}

#[test]
fn in_the_mystery_the_price_recovers_exactly() {
    let story = wherefore(&["run", "mystery", "--json"], "").json();
    let prices: Vec<f64> = story.iter().filter_map(|reply| reply["value"].as_f64()).collect();
    assert!(prices[0] > 12.0);
    assert_eq!(prices[1], 10.0 - 10.0 * f64::from(0.1_f32));
}

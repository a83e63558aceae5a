//! The test bench, and what the `society` library and the valley must show in it.

use serde_json::Value;

use crate::{replies_in, wherefore, wherefore_in};

const TOWN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/worlds/town");

fn report(arguments: &[&str]) -> Value {
    let ran = wherefore(&[&["simulate", "--json"], arguments].concat(), "");
    assert_eq!(ran.status, 0, "{}{}", ran.output, ran.errors);
    ran.json().remove(0)
}

#[test]
fn a_bare_cast_makes_varied_stories_and_ends_feuds() {
    let report = report(&[TOWN, "--seeds", "10", "--expect", "happened(make_peace()) or happened(mediate())"]);
    let runs = report["runs"].as_array().unwrap();
    let is_long = |story: &Value| story["events"].as_array().unwrap().len() >= 4;
    assert!(runs.iter().filter(|run| run["stories"].as_array().unwrap().iter().any(is_long)).count() >= 9);
    for run in runs {
        let counts: Vec<u64> = run["events"].as_object().unwrap().values().filter_map(Value::as_u64).collect();
        assert!(counts.len() >= 12 && 2 * counts.iter().max().unwrap() < counts.iter().sum(), "{}", run["events"]);
    }
    assert!(report["expected"][0]["held"].as_u64().unwrap() >= 8);
    assert_eq!(report["warnings"], serde_json::json!([]));
}

#[test]
fn threads_make_no_difference_and_seeds_do() {
    let [one, two] = ["1", "2"].map(|threads| report(&[TOWN, "--seeds", "2", "--days", "8", "--threads", threads]));
    assert_eq!(one, two);
    assert_ne!(one["runs"][0]["events"], one["runs"][1]["events"]);
    let unused = one["unused"].as_array().unwrap();
    assert!(unused.contains(&"action.murder".into()) && unused.contains(&"story.affair".into()));
    assert!(!unused.contains(&"event.chat".into()) && !unused.contains(&"event.wrong".into()));
}

#[test]
fn a_kept_seed_opens_and_the_page_keeps_text_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let cast = std::fs::read_to_string(format!("{TOWN}/world.toml")).unwrap();
    std::fs::write(folder.path().join("town.toml"), cast.replace("pronouns =", "name = \"<i>X\", pronouns =")).unwrap();
    let arguments = "simulate town.toml --seeds 1 --days 20 --keep kept --html page.html --json";
    let report = wherefore_in(folder.path(), &arguments.split(' ').collect::<Vec<_>>(), "").json().remove(0);
    let loaded = replies_in(folder.path(), "town.toml", "load kept/seed-0.save\nhash");
    assert_eq!(loaded[1]["hash"], report["runs"][0]["hash"]);
    let page = std::fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(page.contains("&lt;i&gt;X") && !page.contains("<i>X") && page.contains("<svg"));
}

#[test]
fn bad_arguments_are_refused_before_any_run() {
    for (arguments, cause) in [(["tavern", "--days", "1"], "edition 2"), ([TOWN, "--expect", "hapened(x)"], "hapened")]
    {
        let ran = wherefore(&[&["simulate"], &arguments[..]].concat(), "");
        assert!(ran.status == 2 && ran.errors.contains(cause), "{}", ran.errors);
    }
}

#[test]
fn the_society_library_has_all_its_spanish() {
    let folder = tempfile::tempdir().unwrap();
    let cast = std::fs::read_to_string(format!("{TOWN}/world.toml")).unwrap();
    std::fs::write(folder.path().join("town.toml"), cast.replace("pronouns =", "control = \"offstage\", pronouns ="))
        .unwrap();
    let replies = replies_in(folder.path(), "town.toml", "lang es\nwait 30d\nhistory\nstories");
    assert!(replies.iter().all(|reply| reply["warnings"].as_array().is_none_or(Vec::is_empty)));
    for reply in &replies[2..] {
        let text = reply["text"].as_str().unwrap();
        assert!(
            text.len() > 200 && ![" the ", " to ", " with ", " and "].iter().any(|word| text.contains(word)),
            "{text}"
        );
    }
}

#[test]
fn the_valleys_case_differs_with_the_seed_and_can_be_closed() {
    let culprits = ["1", "2"].map(|seed| {
        let played = wherefore(&["play", "valley", "--json", "--seed", seed], "journal player\naccuse aldous").json();
        assert!(played[played.len() - 2]["text"].as_str().unwrap().contains("someone"));
        let verdict = played.last().unwrap();
        assert_eq!(verdict["story"]["events"].as_array().unwrap().last().unwrap(), "mystery");
        verdict["story"]["text"].clone()
    });
    assert_ne!(culprits[0], culprits[1]);
    assert_eq!(wherefore(&["run", "valley"], "").status, 0);
}

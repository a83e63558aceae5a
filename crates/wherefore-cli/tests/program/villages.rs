//! What the techniques come to, over five seeds.

use serde_json::Value;

use crate::{wherefore, wherefore_in};

fn simulate(arguments: &str) -> Value {
    let arguments: Vec<&str> =
        ["villages", "--json", "--villages", "4"].into_iter().chain(arguments.split(' ')).collect();
    wherefore(&arguments, "").json().remove(0)
}

/// A function that gives the mean of any figure over the seeds.
fn over_seeds(technique: &str) -> impl Fn(&str) -> f64 {
    let runs: Vec<Value> = (1..=5).map(|seed| simulate(&format!("--seed {seed} --technique {technique}"))).collect();
    move |figure| runs.iter().map(|run| run[figure].as_f64().unwrap()).sum::<f64>() / 5.0
}

#[test]
fn liking_finds_more_food_and_jealousy_makes_packs_and_lone_wolves() {
    let (random, like, content) = (over_seeds("random"), over_seeds("like"), over_seeds("like --no-jealousy"));
    assert!(like("food_per_villager_day") > 1.1 * random("food_per_villager_day"));
    assert_eq!([random("packs_per_village"), random("share_lone_wolves")], [0.0; 2]);
    assert!(like("packs_per_village") > content("packs_per_village") && content("packs_per_village") > 1.0);
    assert!(like("share_lone_wolves") > 2.0 * content("share_lone_wolves") && like("share_lone_wolves") > 0.01);
}

#[test]
fn merging_halves_the_bytes_and_memory_shuns_for_longer() {
    let (vector, meme, memory) = (over_seeds("vector"), over_seeds("meme"), over_seeds("memory"));
    assert!(meme("thought_bytes") <= 0.5 * vector("thought_bytes"));
    assert!((meme("food_per_villager_day") / vector("food_per_villager_day") - 1.0).abs() < 0.1);
    assert!(meme("difference") > 0.5 * vector("difference"));
    assert!(memory("days_shunned") > 1.1 * vector("days_shunned"));
}

#[test]
fn threads_change_nothing() {
    let hash = |threads| {
        wherefore(
            &["villages", "--json", "--villages", "40", "--people", "12", "--days", "15", "--threads", threads],
            "",
        )
        .json()[0]["hash"]
            .take()
    };
    assert_eq!([hash("2"), hash("5")], [hash("1"), hash("1")]);
}

#[test]
fn a_villager_can_be_asked_why_during_the_run_or_from_its_save() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = "villages --json --villages 1 --days 20 --keep kept --csv days.csv --svg packs.svg --scene -";
    let asked =
        wherefore_in(folder.path(), &arguments.split(' ').collect::<Vec<_>>(), "ask ula_0 why").json().remove(1);
    assert!(asked["text"].as_str().unwrap().starts_with("I chose to hunt at the "));
    assert_eq!(crate::replies_in(folder.path(), "kept", "load kept/villages.save\nask ula_0 why")[1], asked);
    let written = |file| std::fs::read_to_string(folder.path().join(file)).unwrap();
    assert_eq!((written("days.csv").lines().count(), written("packs.svg").matches("<circle").count()), (21, 16 + 50));
}

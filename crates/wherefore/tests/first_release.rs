//! What the first release wrote still opens. The files in `format1` are its own bytes.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::time::Duration;

use wherefore::{Asking, Batch, Content, Decision, Entity, Question, Refusal, SAVE_FORMAT, World};

const SAVE: &[u8] = include_bytes!("format1/state.save");
const DECISION: &str = include_str!("format1/decision.json");

fn loaded() -> World {
    let mut world = World::new(&Content::new().toml("world.toml", include_str!("format1/world.toml")), 0).unwrap();
    assert_eq!(world.load(SAVE).unwrap(), [""; 0]);
    assert_eq!(world.audit(), Ok(()));
    world
}

fn ids<const COUNT: usize>(world: &World, ids: [&str; COUNT]) -> [Entity; COUNT] {
    ids.map(|id| world.entity(id).unwrap())
}

#[test]
fn a_save_opens_whole_and_is_written_again_in_the_new_format() {
    let mut world = loaded();
    let [ann, bob, cat, dan] = ids(&world, ["ann", "bob", "cat", "dan"]);
    let amounts: Vec<String> =
        world.explain(ann, dan).unwrap().reasons.iter().map(|reason| format!("{:.2}", reason.amount)).collect();
    assert_eq!(amounts, ["-0.75", "-0.70", "0.70", "-0.25"]);
    assert_eq!(world.next(bob).unwrap().map(|want| (want.name, want.roles)), Some(("visit", &[cat][..])));
    let (bytes, hash) = (world.save(), world.hash());
    assert_eq!((SAVE[8], u32::from(bytes[8])), (1, SAVE_FORMAT));
    world.load(&bytes).unwrap();
    assert_eq!(world.hash(), hash);
}

#[test]
fn a_save_with_a_belief_about_a_deleted_event_opens_with_all_else() {
    let content = Content::new().toml("world.toml", "gossip.enabled = false\nmemory.thoughts = 1\n");
    let mut world = World::new(&content, 0).unwrap();
    assert_eq!(world.load(include_bytes!("format1/dangling.save")).unwrap(), [""; 0]);
    assert_eq!(world.audit(), Ok(()));
    let [ann, killer] = ids(&world, ["ann", "x"]);
    assert!((world.opinion(ann, killer).unwrap() + 0.10).abs() < 0.005);
    world.advance(Duration::from_secs(86_400)).unwrap();
    assert_eq!(world.audit(), Ok(()));
}

#[test]
fn a_recording_of_every_call_plays_to_its_end() {
    let bytes = include_bytes!("format1/every_call.recording");
    let replay = World::play_back(bytes).unwrap();
    assert!(replay.from_another_release && replay.difference().unwrap().contains("another release"));
    let mut played = World::replay(bytes).unwrap();
    assert!(played.take_warnings()[0].contains("another release"));
    let mut saved = played.clone();
    saved.load(include_bytes!("format1/every_call.save")).unwrap();
    assert_eq!((played.now(), played.entities().len()), (saved.now(), saved.entities().len()));
    for holder in saved.entities() {
        assert_eq!((played.thoughts(holder), played.plans(holder)), (saved.thoughts(holder), saved.plans(holder)));
        for target in saved.entities() {
            assert_eq!(played.opinion(holder, target), saved.opinion(holder, target));
        }
    }
}

#[test]
fn batches_and_decisions_keep_their_serialised_form() {
    let (json, bytes) = (include_str!("format1/batch.json").trim(), include_bytes!("format1/batch.postcard"));
    let batch: Batch = serde_json::from_str(json).unwrap();
    assert_eq!(postcard::from_bytes::<Batch>(bytes).unwrap(), batch);
    assert_eq!(
        (serde_json::to_string(&batch).unwrap().as_str(), &postcard::to_stdvec(&batch).unwrap()[..]),
        (json, &bytes[..])
    );
    assert_eq!(serde_json::from_str::<Decision>(DECISION).unwrap().option(), 1);
    let mut world = loaded();
    world.apply(&[batch]).unwrap();
    let [ann] = ids(&world, ["ann"]);
    let why = Question::of_action(Asking::Why, world.action("visit(dan)").unwrap());
    assert!(world.ask(ann, &why, None).unwrap().text.contains("stole from me"));
}

#[test]
fn a_forged_decision_is_refused_and_changes_nothing() {
    let mut world = loaded();
    let hash = world.hash();
    let forgeries = [
        ("\"action\":1", "\"action\":900"),
        ("\"roles\":[3],", "\"roles\":[3,3],"),
        ("\"Company\":1", "\"Company\":77"),
        ("\"emotion\":0", "\"emotion\":900"),
        ("\"Event\":9", "\"Event\":900"),
        ("\"entities\":9", "\"entities\":10"),
    ];
    for (real, forged) in forgeries {
        let mut batch = Batch::new();
        batch.commit(serde_json::from_str(&DECISION.replace(real, forged)).unwrap());
        let error = world.apply(&[batch]).unwrap_err();
        assert_eq!(error.refusal(), forged.contains("entities").then_some(Refusal::Outdated), "{forged}");
        assert_eq!(world.hash(), hash);
    }
}

//! Saves under patched content, and files that are not whole.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use wherefore::{Content, ErrorKind, World};
use wherefore_console::Console;

const BASE: &str = r#"
    character = { hero = { pronouns = "he" }, guard = { pronouns = "he" }, pedro = {} }
    relation.mentor = { polarity = 0.5, says = "{a} teach {b}" }
    event.poison = { impact = -0.8, stirs = { dread = "actor" } }
    emotion.dread = { dimensions = { fear = 0.9 } }
    action.bypass = { roles = ["who"], says = "get past {who}", ways = ["sneak(who)", "bribe(who)", "fight(who)"] }
    action.sneak = { roles = ["who"], says = "sneak past {who}" }
    action.bribe = { roles = ["who"] }
    action.fight = { roles = ["who"], appeal = { fear = -1.0 } }
"#;
const STORY: &str = "relate hero mentor pedro; event poison actor=guard target=pedro seen=hero as=poisoning; \
    goal hero bypass(guard); fail hero because=\"the moat glows\"; wait 1d";
const READS: &str = "opinion hero pedro; opinion hero guard; knows hero poisoning; next hero; ask hero why; \
    ask hero why-not fight(guard); ask hero about guard; plan hero";

fn world(text: &str) -> World {
    World::new(&Content::new().toml("world.toml", text), 3).unwrap()
}

fn run(world: &mut World, script: &str) -> Vec<String> {
    let mut console = Console::new();
    script.split(';').map(|line| console.run(world, line).unwrap().unwrap().text().to_owned()).collect()
}

fn played() -> World {
    let mut world = world(BASE);
    run(&mut world, STORY);
    world
}

/// The story's save under the base content with each `from` replaced, and the load's warnings.
fn patched(changes: &[(&str, &str)]) -> (World, Vec<String>) {
    let text = changes.iter().fold(BASE.to_owned(), |text, (from, to)| {
        assert!(text.contains(from), "{from}");
        text.replace(from, to)
    });
    let (mut loaded, mut reloaded) = (world(&text), played());
    let warnings = loaded.load(&played().save()).unwrap();
    assert_eq!(reloaded.reload(loaded.content()).unwrap(), warnings);
    assert_eq!(reloaded.hash(), loaded.hash());
    (loaded, warnings)
}

#[test]
fn additions_ahead_of_the_rest_change_no_meaning() {
    let more = "relation.aaa = {}\nemotion.aah = { dimensions = { joy = 1.0 } }\nevent.aab = {}\naction.argue = {}\naction.sneak =";
    let (mut loaded, warnings) =
        patched(&[("action.sneak =", more), ("[\"sneak(who)\"", "[\"argue\", \"sneak(who)\"")]);
    assert_eq!(warnings, [""; 0]);
    assert_eq!(run(&mut loaded, READS), run(&mut played(), READS));
    assert_eq!(loaded.hash(), played().hash());
}

#[test]
fn renamed_content_is_found_by_its_former_name() {
    let (mut loaded, warnings) = patched(&[
        ("relation.mentor = {", "relation.tutor = { was = \"mentor\","),
        ("event.poison = {", "event.drug = { was = \"poison\", says = \"{actor} poison {target}\","),
        ("dread = \"actor\"", "angst = \"actor\""),
        ("emotion.dread = {", "emotion.angst = { was = \"dread\","),
        ("bribe(who)", "pay(who)"),
        ("action.bribe = {", "action.pay = { was = \"bribe\","),
        ("pedro = {}", "sancho = { was = \"pedro\" }"),
    ]);
    assert_eq!(warnings, [""; 0]);
    assert_eq!(loaded.entities().len(), 3);
    run(
        &mut loaded,
        "expect tutor(hero, sancho) and knows(hero, drug(actor=guard, target=sancho)) and feels(hero, fear, guard) > 0.1",
    );
    assert_eq!(loaded.next(loaded.entity("hero").unwrap()).unwrap().unwrap().name, "pay");
}

#[test]
fn reordered_roles_keep_their_fillers() {
    let (mut loaded, _) =
        patched(&[("event.poison = {", "event.poison = { roles = [\"cup\", \"target\", \"actor\"],")]);
    run(&mut loaded, "expect knows(hero, poison(actor=guard, target=pedro)) and not knows(hero, poison(cup=?any))");
}

#[test]
fn a_retuning_reaches_an_old_save() {
    let (mut loaded, _) = patched(&[("polarity = 0.5", "polarity = -0.5"), ("impact = -0.8", "impact = 0.8")]);
    run(&mut loaded, "expect opinion(hero, pedro) == -0.5 and opinion(hero, guard) > 0");
    let (mut loaded, _) = patched(&[("polarity = 0.5", "polarity = 0.5, half_life = \"1d\"")]);
    run(&mut loaded, "expect opinion(hero, pedro) == 0.25");
}

#[test]
fn a_character_whose_action_was_deleted_plans_again() {
    let (mut loaded, warnings) = patched(&[("\"bribe(who)\", ", ""), ("action.bribe = { roles = [\"who\"] }", "")]);
    assert!(matches!(&warnings[..], [warning] if warning.contains("action `bribe`")), "{warnings:?}");
    let said = run(&mut loaded, "next hero; ask hero why-not sneak(guard); done hero");
    assert_eq!(
        said,
        [
            "Hero is fighting the guard.",
            "I couldn't sneak past the guard, because the moat glows.",
            "Hero got past the guard."
        ]
        .map(|line| line.replace("the guard", "Guard"))
    );
}

#[test]
fn removed_content_takes_only_what_used_it() {
    let (mut loaded, warnings) = patched(&[("event.poison", "event.other"), ("relation.mentor", "relation.other")]);
    assert_eq!(warnings.len(), 2, "{warnings:?}");
    let said = run(
        &mut loaded,
        "expect opinion(hero, pedro) == 0 and opinion(hero, guard) == 0; wait 9d; ask hero why-not fight(guard)",
    );
    assert!(said[2].contains("dread"), "{said:?}");
}

#[test]
fn an_entity_that_a_patch_adds_joins_an_old_save() {
    let (mut loaded, _) = patched(&[(
        "pedro = {}",
        "pedro = { relations = [\"hates guard\"] }, ines = { relations = [\"sibling pedro\"] }",
    )]);
    run(&mut loaded, "expect sibling(pedro, ines) and not hates(pedro, guard)");
}

#[test]
fn a_patch_with_mistakes_leaves_the_running_world_alone() {
    let mut world = played();
    let error =
        world.reload(&Content::new().toml("world.toml", &BASE.replace("emotion.dread", "emotion.fright"))).unwrap_err();
    assert_eq!((error.kind(), error.problems()[0].line), (ErrorKind::Content, 4));
    assert_eq!(run(&mut world, READS), run(&mut played(), READS));
}

#[test]
fn a_file_that_is_not_a_whole_save_is_refused_with_the_reason() {
    let mut world = played();
    let (bytes, hash) = (world.save(), world.hash());
    let mut refusal = |bytes: &[u8]| {
        let error = world.load(bytes).unwrap_err();
        assert_eq!((error.kind(), world.hash()), (ErrorKind::Save, hash));
        error.to_string()
    };
    for length in 0..bytes.len() {
        assert!(refusal(&bytes[..length]).contains("truncated"));
    }
    for position in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[position] ^= 0x10;
        let wanted = match position {
            0..8 => "not a Wherefore save",
            8..12 => "newer release",
            12..20 => "the save is",
            _ => "checksum",
        };
        assert!(refusal(&flipped).contains(wanted), "{position}");
    }
    assert!(refusal(&[&bytes[..], &[0]].concat()).contains("corrupted"));
}

//! Exit statuses, and the fields that programs read.

use serde_json::json;

use crate::{replies, replies_in, wherefore, wherefore_in};

#[test]
fn the_exit_status_tells_an_unmet_expectation_from_bad_input() {
    for (scene, keep_going, status, lines) in [
        ("# nothing\n\nhash", false, 0, 1),
        ("expect friend(waitress, patron)\nhash", false, 1, 1),
        ("expect friend(waitress, patron)\nhash", true, 1, 2),
        ("opinion waitres cook\nhash", false, 2, 1),
        ("opinion waitres cook\nexpect friend(waitress, patron)\nhash", true, 2, 3),
    ] {
        let ran = wherefore(&["run", "tavern", "-", "--json", "--keep-going"][..4 + usize::from(keep_going)], scene);
        assert_eq!(
            (ran.status, ran.json().len(), &ran.json()[0]["ok"]),
            (status, lines, &json!(status == 0)),
            "{scene}"
        );
    }
    assert!(
        wherefore(&["run", "tavern", "-"], "\nopinion waitres cook")
            .errors
            .contains(":2: unknown entity `waitres`; did you mean `waitress`?")
    );
    for arguments in [
        &["run", "tavrn"][..],
        &["run", "empty"],
        &["run", "tavern", "missing.scene"],
        &["villages", "--people", "0"],
        &["fly"],
    ] {
        assert_eq!(wherefore(arguments, "").status, 2, "{arguments:?}");
    }
}

#[test]
fn each_command_has_its_fields() {
    let checks = [
        ("relation waitress cook", "relations", "kind full valid strength polarity origin regularity history"),
        ("opinion waitress cook", "", "value reasons"),
        ("opinion waitress cook", "reasons", "amount text"),
        ("find sibling(waitress, ?brother) and loves(?brother, ?girl)", "rows", "brother girl"),
        ("react waitress cook", "", "reaction text"),
        ("event kill actor=patron target=brother seen=waitress as=deed", "", "news"),
        ("quests waitress", "quests", "quest text bindings"),
        ("knows waitress deed", "", "knows certainty via roles"),
        ("feelings waitress patron", "", "dimensions like"),
        ("recall waitress anger patron max 1d", "", "value"),
        ("thoughts waitress", "thoughts", "about text salience"),
        ("face waitress", "", "bubble blendshapes posture"),
        ("choose waitress ask_help(cook) ask_help(patron)", "scores", "action score reasons"),
        ("goal waitress get_home", "", "action ticket"),
        ("plan waitress", "nodes", "id parent action status"),
        ("ask waitress why by=player", "", "text answer"),
        ("questions waitress", "questions", "question text"),
        ("save game.db", "", "warnings"),
        ("load game.db", "", "warnings"),
        ("reload", "", "warnings"),
        ("export ties.csv", "", "entities relations"),
        ("import ties.csv", "", "entities relations"),
        ("hash", "", "hash"),
        ("stats", "", "entities relations thoughts group_thoughts bytes"),
    ];
    for ((line, list, fields), reply) in checks.iter().zip(replies("tavern", &checks.map(|check| check.0).join("\n"))) {
        let object = if list.is_empty() { &reply } else { &reply[list][0] };
        assert!(fields.split(' ').all(|field| object.get(field).is_some()), "{line}: {reply}");
    }
}

#[test]
fn entities_appear_by_id_and_numbers_with_a_point() {
    let scene = "add character \"Old Tom\" purse=2.5\nADD Character Åsa\nrelate åSA likes \"old tom\" strength=0.6\n\
        opinion åsa \"Old Tom\"\nfind likes(?Who, ?whom) and ?whom.purse == 2.5\nnext åsa";
    let replies = replies("empty", scene);
    assert_eq!(
        (&replies[3]["value"], &replies[4]["rows"]),
        (&json!(0.3), &json!([{ "who": "Åsa", "whom": "Old Tom" }]))
    );
    assert_eq!((&replies[5]["action"], &replies[5]["ticket"]), (&json!(null), &json!(null)));
}

#[test]
fn a_new_world_checks_and_runs_and_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| wherefore_in(folder.path(), arguments, "");
    assert_eq!([run(&["new", "mine"]).status, run(&["run", "mine"]).status, run(&["new", "mine"]).status], [0, 0, 2]);
    for world in ["mine", "mine/world.toml", "empty", "tavern", "quest", "mystery"] {
        assert_eq!(run(&["check", world]).output, "0 mistakes, 0 warnings.\n", "{world}");
    }
    std::fs::write(folder.path().join("mine/more.toml"), "[event.x]\nimpcat = 1").unwrap();
    let checked = run(&["check", "mine"]);
    assert!(
        checked.status == 2 && checked.output.contains("more.toml:2: unknown key `impcat`; did you mean `impact`?"),
        "{}",
        checked.output
    );
}

#[test]
fn a_recorded_run_replays_to_the_same_hash() {
    let folder = tempfile::tempdir().unwrap();
    let scene = "event kill actor=patron target=guard seen=cook\nwait 9d\nhash";
    let recorded = wherefore_in(
        folder.path(),
        &["run", "tavern", "-", "--json", "--seed", "4", "--budget", "2", "--record", "bug"],
        scene,
    )
    .json();
    assert_eq!(wherefore_in(folder.path(), &["replay", "bug", "--json"], "").json()[0]["hash"], recorded[2]["hash"]);
    assert_ne!(replies("tavern", scene)[2]["hash"], recorded[2]["hash"]);
}

#[test]
fn play_goes_on_after_a_mistake() {
    let ran = wherefore(
        &["play", "quest"],
        "gaol hero rescue(princess)\ngoal hero rescue(princess)\nwhat are you doing?\nquit\nhash\n",
    );
    assert!(ran.status == 0 && ran.errors.contains("did you mean `goal`"));
    assert!(ran.output.ends_with("Don Alonso: I'm making the baron release the princess.\n"), "{}", ran.output);
}

#[test]
fn the_schema_and_completions_are_printed() {
    let schema: serde_json::Value = serde_json::from_str(&wherefore(&["schema"], "").output).unwrap();
    // The loader lists its sections when it meets one that is like none of them.
    let listed =
        wherefore::World::check(&wherefore::Content::new().toml("", "[zzzzzzzzzzzzzzzzzzzz]")).remove(0).message;
    let mut described: Vec<&str> = schema["properties"].as_object().unwrap().keys().map(String::as_str).collect();
    described.sort_unstable();
    assert_eq!(listed.split_once("one of ").unwrap().1, described.join(", "));
    assert!(wherefore(&["completions", "bash"], "").output.contains("--keep-going"));
}

#[test]
fn a_script_lists_each_spoken_line_once_and_holds_no_formula() {
    let folder = tempfile::tempdir().unwrap();
    let world = "world.edition = 2\ncharacter = { ann = {}, bo = {} }\nreaction.sum.says = '=1+1, {other}'";
    std::fs::write(folder.path().join("world.toml"), world).unwrap();
    let scene = "ask ann feeling\nask ann feeling\nask bo feeling\nreact ann bo\n";
    let ran = wherefore_in(folder.path(), &["script", "world.toml", "-"], scene);
    let rows: Vec<&str> = ran.output.lines().collect();
    assert_eq!((ran.status, rows.len(), rows[0]), (0, 4, "key,speaker,language,line,text,cue"));
    let key = &replies_in(folder.path(), "world.toml", scene)[0]["answer"]["lines"][0]["key"];
    assert!(
        rows[1].starts_with(&format!("{},ann,en,calm,", key.as_str().unwrap()))
            && !rows[2].contains(key.as_str().unwrap())
    );
    assert!(rows[3].contains("\"'=1+1, Bo.\""), "{}", rows[3]);
    assert_eq!(wherefore_in(folder.path(), &["script", "world.toml", "-"], "ask cy feeling").output, "");
}

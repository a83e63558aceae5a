//! Nothing that is typed, kept or reloaded is lost, and what is kept runs.

use serde_json::json;
use wherefore_console::Console;

use crate::workbench::{TOWN, Workbench};

#[test]
fn what_is_kept_runs_in_the_order_of_keeping_whatever_its_files_are_called() {
    for source in ["", "world.toml"] {
        let bench = Workbench::set_up(TOWN, source, |_, inspector| inspector);
        let rounds = [
            ("kept", "add character dora\nset bo.name \"Bob\"\nend bo dislikes cleo"),
            ("kept 2", "add character finn\nrelate finn friend dora\nincrease finn.coin 2"),
            ("fixes", "set bo.name \"Robert\"\nnudge dora finn 0.25"),
        ];
        for (name, lines) in rounds {
            bench.type_in(lines);
            bench.keep("content", name);
        }
        for round in 0..10 {
            bench.type_in(&format!("set ana.round {round}"));
            bench.keep("content", &format!("a{}", 9 - round));
        }
        let checks = "expect friend(finn, dora) and finn.coin == 2 and ana.round == 9 and not dislikes(bo, cleo)\n\
            opinion dora bo\nexpect says \"Robert\"\nexpect opinion(dora, finn) > 0.25";
        bench.run_elsewhere(checks);
        bench.ask(json!({ "query": "restart" }));
        bench.type_in(checks);
    }
}

#[test]
fn keeping_warns_of_what_it_leaves_out_and_of_a_result_that_would_change() {
    let bench = Workbench::new(TOWN);
    bench.type_in("add character dora");
    assert_eq!(bench.warnings("content"), "[]");
    bench.type_in("event sink actor=bo target=dora seen=cleo as=sinking\ntell cleo ana sinking\nrelate ana loves dora");
    assert_eq!(bench.warnings("scene"), "[]");
    let warnings = bench.warnings("content");
    assert!(warnings.contains("Left out") && warnings.contains("tell cleo ana sinking"), "{warnings}");
    assert!(warnings.contains("come before"), "{warnings}");
    bench.keep("content", "kept");
    assert!(bench.warnings("scene").contains("Run from the start"));
}

#[test]
fn scenes_go_on_working_when_their_commands_become_content() {
    let bench = Workbench::new(TOWN);
    bench.write("apart.scene", "set ana.coin 1\r\n");
    bench
        .type_in("add character dora\nset ana.coin 1\nincrease ana.coin 2\nend bo dislikes cleo\nexpect ana.coin == 3");
    bench.keep("scene", "first");
    let draft = bench.ask(json!({ "query": "draft", "form": "content" }));
    assert!(draft["edits"][0].as_str().unwrap().starts_with("first.scene: add character dora"), "{draft}");
    bench.keep("content", "kept");
    let first = bench.run_elsewhere(&bench.read("first.scene"));
    assert_eq!(bench.read("apart.scene"), "set ana.coin 1\r\n");
    bench.keep("scene", "second");
    assert_eq!(bench.run_elsewhere(&bench.read("second.scene")), first);
}

#[test]
fn commands_can_be_kept_again_once_their_file_is_deleted() {
    let bench = Workbench::new(TOWN);
    bench.type_in("add character dora");
    bench.keep("content", "kept");
    assert!(bench.try_to(json!({ "query": "keep", "form": "content", "name": "twice" }))["error"].is_string());
    std::fs::remove_file(bench.path("kept.toml")).unwrap();
    bench.keep("content", "again");
    bench.run_elsewhere("show dora");
}

#[test]
fn a_scene_that_follows_a_save_brings_it_along() {
    let bench = Workbench::set_up(TOWN, "", |world, inspector| {
        Console::new().run(world, "add character saved").unwrap();
        inspector.with_save(world.save())
    });
    bench.type_in("relate saved likes ana\nwait 2d");
    bench.keep("scene", "opened");
    assert_eq!(bench.run_elsewhere(&bench.read("opened.scene")), bench.hash());

    bench.ask(json!({ "query": "restart" }));
    bench.type_in("expect not likes(saved, ana)");
}

#[test]
fn a_scene_that_follows_a_load_outlasts_the_slot_and_later_content() {
    let bench = Workbench::new(TOWN);
    bench.type_in("wait 2d\nsave slot.save\nwait 1d\nload slot.save\nadd character dora");
    bench.keep("scene", "after load");
    assert_eq!(bench.run_elsewhere(&bench.read("after load.scene")), bench.hash());
    bench.type_in("save slot.save");
    bench.keep("content", "kept");
    bench.run_elsewhere(&(bench.read("after load.scene") + "show dora"));
}

#[test]
fn a_reload_that_would_drop_state_waits_and_can_be_undone() {
    let bench = Workbench::new(TOWN);
    bench.type_in("set ana.control game\ngoal ana row\nevent sink actor=bo target=ana");
    let state = bench.state();
    for slip in [TOWN.replace("[action.row]", "[action.rwo]"), String::new()] {
        bench.write("world.toml", &slip);
        let status = bench.await_status(|status| status["losses"].is_array());
        assert_ne!(status["losses"], json!([]));
        assert_eq!(bench.state(), state);

        bench.ask(json!({ "query": "reload", "anyway": true }));
        assert_ne!(bench.state(), state);
        bench.go("undo");
        assert_eq!(bench.state(), state);

        bench.write("world.toml", TOWN);
        bench.await_status(|status| status["losses"].is_null());
        assert_eq!(bench.state(), state);
    }
}

#[test]
fn a_save_replaces_only_a_save() {
    let bench = Workbench::new(TOWN);
    bench.write("wherefore.schema.json", "{}");
    assert_eq!(bench.ask(json!({ "query": "run", "line": "save wherefore.schema.json" }))["ok"], false);
    assert_eq!(bench.read("wherefore.schema.json"), "{}");
    bench.type_in("save slot.json\nwait 1h\nsave slot.json");
}

#[test]
fn a_report_needs_the_ticket_of_the_wanted_action() {
    let bench = Workbench::new(TOWN);
    bench.type_in("set ana.control game\ngoal ana row standing=true");
    let ticket = bench.ask(json!({ "query": "plan", "who": "ana", "asking": "why" }))["ticket"].take();
    let report = json!({ "query": "report", "who": "ana", "ticket": ticket, "verdict": "fail" });
    bench.ask(report.clone());
    let state = bench.state();
    assert!(bench.try_to(report)["error"].is_string());
    assert_eq!(bench.state(), state);
}

#[test]
fn a_scene_is_listed_once_and_follows_its_file() {
    let bench = Workbench::set_up(TOWN, "", |world, inspector| {
        let folder = serde_json::to_value(world.content()).unwrap()["rules"][0]["name"].take();
        let scene = std::path::Path::new(folder.as_str().unwrap()).with_file_name("story.scene");
        std::fs::write(&scene, "set ana.coin 1").unwrap();
        inspector.with_scene_file(scene)
    });
    assert_eq!(bench.ask(json!({ "query": "scenes" }))["names"], json!(["story.scene"]));
    bench.ask(json!({ "query": "open_scene", "name": "story.scene" }));
    bench.ask(json!({ "query": "step" }));
    bench.write("story.scene", "set ana.coin 22");
    bench.ask(json!({ "query": "restart" }));
    bench.ask(json!({ "query": "step" }));
    bench.type_in("expect ana.coin == 22");
}

#[test]
fn a_scene_that_would_stop_working_is_named_first_and_left_as_it_is() {
    let bench = Workbench::new(TOWN);
    let scene = "expect opinion(cleo, bo) > -0.1\nnudge cleo bo -0.5\n";
    bench.write("act.scene", scene);
    bench.write("already broken.scene", "expect friend(bo, cleo)");
    bench.write("spared.scene", "nudge cleo bo -0.5");
    bench.type_in("nudge cleo bo -0.5");
    let warnings = bench.warnings("content");
    assert!(warnings.contains("act.scene will stop") && !warnings.contains("already"), "{warnings}");
    bench.ask(json!({ "query": "keep", "form": "content", "name": "kept", "spare_scenes": true }));
    assert_eq!([bench.read("act.scene"), bench.read("spared.scene")], [scene, "nudge cleo bo -0.5"]);
}

#[test]
fn an_edit_of_wording_leaves_the_future_as_it_was() {
    let fickle =
        TOWN.replace("dislikes(me, ?who)", "dislikes(me, ?who) and chance(0.5)").replace("cooldown = \"1d\"", "");
    for minutes in [7, 307, 611, 1013] {
        let bench = Workbench::new(&fickle);
        bench.type_in(&format!("wait {minutes}m"));
        bench.ask(json!({ "query": "keep_line", "text": "[line.hello]\nquestion = 'news'\nsays = ['None.']" }));
        bench.type_in("wait 2d");
        assert_eq!(bench.hash(), bench.run_elsewhere(&format!("wait {minutes}m\nwait 2d")));
    }
}

#[test]
fn a_scene_that_is_edited_goes_on_after_the_last_line_that_ran() {
    let bench = Workbench::new(TOWN);
    bench.write("story.scene", "add character dora\nadd character finn\nadd character gus");
    bench.ask(json!({ "query": "open_scene", "name": "story.scene" }));
    bench.ask(json!({ "query": "step" }));
    bench.ask(json!({ "query": "step" }));
    bench.write("story.scene", "# New.\nadd character dora\nwait 1h\nadd character finn\nadd character gus");
    assert_eq!(bench.ask(json!({ "query": "step" })), json!({ "ok": true, "more": false }));
    bench.type_in("show gus");
}

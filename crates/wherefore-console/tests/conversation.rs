//! Plainly typed questions, completion, and the bounds on files.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use wherefore::World;
use wherefore_console::Console;

fn sample(name: &str) -> World {
    World::new(
        &wherefore_io::read_world(format!("{}/../wherefore-cli/worlds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap(),
        0,
    )
    .unwrap()
}

/// Types each line, and checks which question it was taken for.
fn converse(mut world: World, lines: &[(&str, &str)]) {
    let mut console = Console::new();
    for (line, meant) in lines {
        let reply = console.run(&mut world, line).unwrap().unwrap();
        assert_eq!(reply.json()["answer"]["question"].as_str().unwrap_or_default(), *meant, "{line}");
    }
}

#[test]
fn typed_questions_find_their_node_and_follow_on() {
    converse(
        sample("quest"),
        &[
            ("goal hero rescue(princess)", ""),
            ("fail hero", ""),
            ("fail hero", ""),
            ("what are you doing?", "what"),
            ("Why are you cutting the tail?", "why cut_tail"),
            ("why?", "why dress_up"),
            ("and why?", "why fool(guard)"),
            ("how will you get past the guard", "how bypass(guard)"),
            ("why didn't you sneak past him?", "why-not sneak(guard)"),
            ("could you have fought him?", "could-have attack(guard)"),
            ("Can you bribe the baron?", "could bribe(baron)"),
            ("ask hero did you rescue her?", "did rescue(princess)"),
            ("Pedro, what do you think of Don Alonso?", "about hero"),
            ("lang es", ""),
            ("Alonso, ¿por qué estás rescatando a la princesa?", "why rescue(princess)"),
        ],
    );
}

#[test]
fn a_question_that_fits_nothing_is_not_answered_as_another() {
    let (mut world, mut console) = (sample("quest"), Console::new());
    console.run(&mut world, "goal hero rescue(princess)").unwrap();
    for line in ["Did you bewitch the princess?", "Could you tickle Pedro?"] {
        let reply = console.run(&mut world, line).unwrap().unwrap();
        assert!(reply.json()["understood"].is_null() && reply.json()["suggestions"][0].is_object(), "{line}");
    }
    assert!(console.run(&mut world, "Sancho, what are you doing?").is_err());
}

#[test]
fn the_mystery_can_be_solved_by_asking() {
    let (mut world, mut console) = (sample("mystery"), Console::new());
    for (line, clue) in [
        ("Finch, what do you think of me?", "Elsie told me that you robbed me"),
        ("who told you?", "Elsie told me"),
        ("Mrs Ash, what do you know about Elsie?", "at the mill"),
        ("Bram, what do you know about Elsie?", "an affair with Mr Crane"),
        ("Finch, what do you know about the robbery?", "fox mask"),
        ("Ash, any news?", "Mr Crane bought a fox mask"),
        ("Crane, any news?", "I haven't heard anything"),
        ("event accuse actor=player target=widow", ""),
        ("react widow player", "How dare you"),
        ("event accuse actor=player target=steward", ""),
        ("react steward player", "It was me"),
    ] {
        let reply = console.run(&mut world, line).unwrap().unwrap();
        assert!(reply.text().contains(clue), "{line}: {}", reply.text());
    }
}

#[test]
fn completion_offers_what_fits_the_place_in_the_line() {
    let (world, console) = (sample("tavern"), Console::new());
    for (line, wanted) in [
        ("opi", "opinion"),
        ("opinion wai", "waitress"),
        ("relate cook sib", "sibling"),
        ("event throw_out tro", "troublemaker="),
        ("event kill actor=Cow", "cowboy"),
        ("ask cook why-n", "why-not"),
        ("goal cook ask_help(bou", "bouncer"),
    ] {
        assert_eq!(console.complete(&world, line).1, [wanted], "{line}");
    }
}

#[test]
fn a_console_uses_only_the_files_that_it_was_given() {
    let (mut world, root) = (sample("quest"), tempfile::tempdir().unwrap());
    let folder = root.path().join("world");
    std::fs::create_dir(&folder).unwrap();
    assert!(Console::new().run(&mut world, "save anywhere").is_err());
    let mut console = Console::new().with_files_within(&folder);
    let mut outside = vec!["../out".to_owned(), root.path().join("out").display().to_string(), "world.toml".to_owned()];
    #[cfg(unix)]
    for (link, target) in [("up", ".."), ("dangling", "../out")] {
        std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
        outside.extend([link.to_owned(), format!("{link}/out")]);
    }
    for file in outside {
        assert!(console.run(&mut world, &format!("save {}", wherefore::syntax::quote(&file))).is_err(), "{file}");
    }
    assert_eq!(root.path().read_dir().unwrap().count(), 1);
    for line in ["save inside", "load inside"] {
        console.run(&mut world, line).unwrap();
    }
}

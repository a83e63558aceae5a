//! A game's Fluent files: where they lie, which serves a reader, and what is wrong with them.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use wherefore::{Asking, Content, EventDefinition, Question, World};

fn content(files: &[(&str, &str)]) -> Content {
    files
        .iter()
        .fold(Content::new().toml("world.toml", "character.ann = {}"), |content, (name, text)| content.file(name, text))
}

fn no_news(files: &[(&str, &str)], language: &str) -> String {
    let mut world = World::new(&content(files), 0).unwrap();
    world.set_language(language).unwrap();
    world.ask(world.entity("ann").unwrap(), &Question::new(Asking::News), None).unwrap().text
}

#[test]
fn a_reader_gets_their_own_script_and_the_nearest_region() {
    for (tags, wanted, expected) in [
        (&["zh-Hans", "zh-Hant"][..], "zh-TW", "zh-Hant"),
        (&["zh-Hans", "zh-Hant"], "zh", "zh-Hans"),
        (&["zh", "zh-TW"], "zh_HK", "zh-TW"),
        (&["zh-Hant", "zh-CN"], "zh-SG", "zh-CN"),
        (&["zh-Hans"], "zh-TW", "zh-Hans"),
        (&["sr-Cyrl", "sr-Latn"], "sr-ME", "sr-Latn"),
        (&["pt-AO", "pt-BR"], "pt", "pt-BR"),
        (&["fr", "fr-CA"], "fr-BE", "fr"),
    ] {
        let files: Vec<_> = tags.iter().map(|tag| (format!("{tag}.ftl"), format!("no-news = In {tag}"))).collect();
        let files: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
        assert_eq!(no_news(&files, wanted), format!("In {expected}."), "{wanted} among {tags:?}");
    }
    let layered =
        [("zh.ftl", "no-news = simplified"), ("zh-Hant.ftl", "no-news = traditional"), ("zh-TW.ftl", "guarded = x")];
    assert_eq!(no_news(&layered, "zh-TW"), "Traditional.");
}

#[test]
fn a_language_may_have_a_folder() {
    let files = [
        ("w/fr/ui.ftl", "-rien = rien"),
        ("w/fr/war.ftl", "no-news = { -rien } de neuf"),
        ("my/de.ftl", "no-news = nichts"),
        ("inn/elvish.ftl", "no-news = lá"),
    ];
    assert_eq!(World::new(&content(&files), 0).unwrap().languages(), ["de", "elvish", "en", "es", "fr"]);
    assert_eq!(no_news(&files, "fr-CA"), "Rien de neuf.");
    assert_eq!(no_news(&[("en/lines.ann.ftl", "no-news = nowt")], "en"), "Nowt.");
}

#[test]
fn what_is_not_defined_is_a_mistake_and_what_is_given_twice_a_warning() {
    let first = "-town = Ys\nguarded = { -town } { OBJECT($speaker) } { grammar-and } { INDIRECT($speaker) }\n\
        no-news = { -twon }\n    .or = { NAEM($speaker) }\n    .or = { $speaker-gender ->\n *[other] { nothing } { guarded.or9 }\n }\nguarded = no\n";
    let files = [
        ("en/a.ftl", first),
        ("en/b.ftl", "no-news =\n    .or2 = fine\n-town = Is\n"),
        ("en.gruff.ftl", "guarded = { -town }"),
    ];
    let problems: Vec<String> = World::check(&content(&files)).iter().map(ToString::to_string).collect();
    let expected = [
        "en/a.ftl:3: unknown term `-twon`",
        "en/a.ftl:4: unknown function `NAEM`; did you mean `NAME`?",
        "en/a.ftl:6: unknown message `nothing`",
        "en/a.ftl:6: unknown message `guarded.or9`",
        "en/a.ftl:5: warning: `no-news.or` is also given at line 4",
        "en/a.ftl:8: warning: `guarded` is also given at line 2",
        "en/b.ftl:3: warning: `-town` is also given at en/a.ftl:1",
    ];
    assert!(
        problems.len() == expected.len()
            && problems.iter().zip(expected).all(|(found, start)| found.starts_with(start)),
        "{problems:#?}"
    );
    assert!(World::new(&content(&files), 0).is_ok() && World::new(&content(&files).edition(2), 0).is_err());
    assert!(World::check(&content(&[("en.ftl", "no-news = one\n\ttwo\n")]))[0].message.contains("tab"));
}

#[test]
fn a_name_is_spoken_as_it_looks_and_sounds() {
    let cast = "character = { ann.relations = [\"owns boat\"], bo = {} }\nobject.boat.name = \"the\u{a0}boat\"";
    let mut world = World::new(&Content::new().toml("world.toml", cast), 0).unwrap();
    let [ann, bo, boat] = ["ann", "bo", "boat"].map(|id| world.entity(id).unwrap());
    world.report(&EventDefinition::new("damage").role("actor", bo).role("target", boat).seen(&[ann])).unwrap();
    assert!(world.ask(ann, &Question::about(bo), None).unwrap().text.contains("my boat"));
    let names = "no-news = Ana y Hidalgo y Íñigo y Yglesias y Yolanda y Hierro o Horacio o Óscar o Hugo";
    let spoken = "Ana e Hidalgo e Íñigo e Yglesias y Yolanda y Hierro u Horacio u Óscar o Hugo.";
    assert_eq!(no_news(&[("es.ftl", names)], "es"), spoken);
}

use super::cast::*;
use crate::ground::meaning::Tense::*;
use crate::ground::meaning::{Argument, Line};
use crate::speech::{FluentFile, Setting, Wording};

#[test]
fn a_wording_can_be_shared_between_threads() {
    fn shared(_: impl Send + Sync) {}
    shared(wording(&[]));
}

#[test]
fn tags_fall_back() {
    let wording = wording(&[file("pt_br", "say = { $x }"), file("en-GB", "")]);
    assert_eq!(wording.languages(), ["en", "en-GB", "es", "pt-BR"]);
    for (asked, found) in [("en-AU", "en"), ("EN_gb", "en-GB"), ("es-419", "es"), ("pt", "pt-BR")] {
        assert_eq!(wording.resolve(asked).as_deref(), Some(found));
    }
    for unknown in ["fr", "", "not a tag"] {
        assert_eq!(wording.resolve(unknown), None);
    }
    assert_eq!(wording.speak(&[line("here", BANDITS)], &setting("en-GB", None, None), &Cast), "The bandits are here.");
    assert!(wording.missing("en-GB", &["action-sneak".to_owned()]).is_empty());
}

#[test]
fn a_voice_overrides_the_game_which_overrides_the_engine() {
    let pirate = file("en", "say = Arr, { $x }\naction-sneak = creep by { POSSESSIVE($b) } ship");
    let wording = wording(&[FluentFile { voice: Some("Pirate".to_owned()), ..pirate }, file("en", "say = So { $x }")]);
    let lines = [say(act("sneak", MARA, GUARD, Past))];
    let plain = setting("en", Some(MARA), None);
    assert_eq!(wording.speak(&lines, &plain, &Cast), "So I snuck past the guard.");
    let voiced = Setting {
        voice: Some(crate::speech::Voice { name: "pirate", built_in: crate::speech::BuiltIn::Never }),
        ..plain
    };
    assert_eq!(wording.speak(&lines, &voiced, &Cast), "Arr, I crept by the guard's ship.");
}

#[test]
fn content_overrides_a_verb_form() {
    let (wording, _) = Wording::new(&[], &[("sneak".to_owned(), [None, None, Some("sneaked".to_owned()), None])]);
    let lines = [Past, CouldHave].map(|tense| Line::new("clause").with("clause", act("sneak", MARA, GUARD, tense)));
    let spoken = wording.speak(&lines, &setting("en", Some(MARA), None), &Cast);
    assert_eq!(spoken, "I sneaked past the guard. I could have snuck past him.");
}

#[test]
fn faults_give_their_line() {
    let lines =
        |text: &str| Wording::new(&[file("en", text)], &[]).1.iter().map(|fault| fault.line).collect::<Vec<_>>();
    assert_eq!(lines("a = é\r\n\r\nb = { $x\r\nc = fine\r\nd e\r\n"), [3, 5]);
    assert_eq!(lines("a = fine\nb = { \"\\u00é\" }"), [2]);
    assert_eq!(lines(&format!("a = {}", "{".repeat(100_000))), [1]);
    assert_eq!(lines(&format!("a = {}x{}", "{".repeat(256), "}".repeat(256))), [0_u32; 0]);
    assert_eq!(Wording::new(&[file("no such tag", "")], &[]).1.len(), 1);
}

#[test]
fn endless_messages_end() {
    let looping = "say = { say }{ say }ha\ncase-subject = { $speaker }{ $speaker }\nhere = { $x }";
    let wording = wording(&[file("en", looping)]);
    for line in [say(TOM), line("here", TOM)] {
        assert!(wording.speak(&[line], &setting("en", Some(MARA), None), &Cast).len() < 1 << 21);
    }
    let deep = (0..500).fold(Argument::from(TOM), |inner, _| Argument::All(vec![inner, SAM.into()]));
    assert!(!super::cast::wording(&[]).speak(&[line("here", deep)], &setting("en", None, None), &Cast).is_empty());
}

#[test]
fn odd_templates_do_not_panic() {
    let wording = wording(&[]);
    let setting = setting("en", Some(MARA), Some(HERO));
    let parts = ["", "{a}", "{b}'s", "{", "}", " ", " and ", "be", "*", "é", "not ", "is ", "the ", "-", "{c}", ". "];
    for index in (0..parts.len().pow(4)).step_by(7) {
        let template: String = (0..4).map(|place| parts[index / parts.len().pow(place) % parts.len()]).collect();
        let lines = [say(fact(&template, MARA, SAM, Past)), line("ask", act(&template, HERO, SAM, Progressive))];
        wording.speak(&lines, &setting, &Cast);
        wording.fill("", &template, &roles(MARA, SAM), &setting, &Cast);
    }
}

#[test]
fn spanish_has_every_line_and_each_later_line_has_a_stand_in() {
    let ids = |text: &'static str| {
        text.lines()
            .filter_map(|line| line.split_once(" ="))
            .map(|(id, _)| id)
            .filter(|id| id.starts_with(char::is_alphabetic))
            .collect::<std::collections::BTreeSet<_>>()
    };
    let english = crate::ENGLISH_LINES;
    assert_eq!(ids(include_str!("../../../languages/es/lines.ftl")), ids(english));
    assert_eq!(
        ids(include_str!("../../../languages/stand_ins.ftl")),
        ids(english.split_once("## Composing").unwrap().1)
    );
}

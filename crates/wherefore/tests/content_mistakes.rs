//! Every mistake in content is listed, with its file, its line and a suggestion.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use wherefore::{Content, World};

fn problems(files: &[(&str, &str)]) -> Vec<String> {
    let content = files.iter().fold(Content::new(), |content, (name, text)| content.file(name, text));
    World::check(&content).iter().map(ToString::to_string).collect()
}

fn assert_listed(problems: &[String], wanted: &[(&str, &str)]) {
    assert_eq!(problems.len(), wanted.len(), "{problems:#?}");
    for (problem, (place, words)) in problems.iter().zip(wanted) {
        assert!(problem.starts_with(place) && problem.contains(words), "{problem}");
    }
}

#[test]
fn one_check_lists_every_mistake() {
    let one = "[relation.mentor]\npolarty = 0.5\nis = \"leadershp\"\ncare = 7\n[event.poison]\nsays = \"{actr} poison {target}\"";
    let two =
        "[rule.r]\non = \"poisn(actor=?x)\"\ndo = [\"relate me hatse ?x\"]\n[action.a]\nways = [\"gone\"]\n[rel.x]";
    assert_listed(
        &problems(&[("one.toml", one), ("two.toml", two)]),
        &[
            ("one.toml:2:", "did you mean `polarity`"),
            ("one.toml:3:", "did you mean `leadership`"),
            ("one.toml:4:", "from -1 to 1"),
            ("one.toml:6:", "did you mean `actor`"),
            ("two.toml:2:", "did you mean `poison`"),
            ("two.toml:3:", "did you mean `hates`"),
            ("two.toml:5:", "unknown action `gone`"),
            ("two.toml:6:", "unknown section `rel`"),
        ],
    );
}

#[test]
fn circles_doubles_and_settings_that_would_do_nothing_are_refused() {
    for (text, words) in [
        ("relation.a.is = \"a\"", "circle"),
        ("[character.a]\n[group.A]", "already an entity"),
        ("class.c.relations = \"friend a\"", "a class cannot set"),
        ("quest.q.says = [\"One.\", \"Two.\"]", "one line"),
        ("rule.r = { when = \"me.x\", do = [\"wait 1d\"] }", "cannot use `wait`"),
        ("character.a.relations = [\"friend nobody\"]", "unknown entity `nobody`"),
        ("event.e.impact = nan", "must be from"),
        ("[character", "not valid TOML"),
    ] {
        let error = World::new(&Content::new().toml("world.toml", text), 0).unwrap_err();
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn missing_translations_are_warnings() {
    let world = ("world.toml", "action.dance = {}\naction.sing = {}\nobject.harp = {}");
    let listed = problems(&[world, ("es.ftl", "action-dance = { VERB(\"bailar\") }")]);
    assert_listed(&listed, &[("es.ftl:1: warning", "`action-sing`"), ("es.ftl:1: warning", "`entity-harp`")]);
    assert_listed(&problems(&[world, ("es.ftl", "\naction-dance = { VERB(")]), &[("es.ftl:2:", "")]);
}

#[test]
fn a_variable_that_a_line_does_not_have_is_a_warning() {
    let voice = "opinion-good = { $who-gender ->\n *[other] { $who }\n} is fine\nopinion-distrust = { NAME($target) }? Bad news.";
    assert_listed(
        &problems(&[("en.terse.ftl", voice)]),
        &[("en.terse.ftl:4: warning", "no `$target`; it has $listener, $me, $speaker, $who")],
    );
}

#[test]
fn the_standard_library_can_be_left_out() {
    let world =
        World::new(&Content::new().toml("world.toml", "world.standard = false\nrelation.rival = {}"), 0).unwrap();
    assert_eq!(world.names(wherefore::Section::Relations), ["rival"]);
}

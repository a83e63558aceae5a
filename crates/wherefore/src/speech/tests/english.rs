use super::cast::*;
use crate::ground::ids::Entity;
use crate::ground::meaning::Tense::*;
use crate::ground::meaning::{Argument, Line};

fn narrated(lines: &[Line]) -> String {
    wording(&[]).speak(lines, &setting("en", None, None), &Cast)
}

/// Mara speaks to Don Alonso.
fn spoken(lines: &[Line]) -> String {
    wording(&[]).speak(lines, &setting("en", Some(MARA), Some(HERO)), &Cast)
}

#[test]
fn every_tense_is_stated_denied_and_asked() {
    let rows = [
        (Present, "Don Alonso sneaks", "I don't sneak", "Do you sneak"),
        (Past, "Don Alonso snuck", "I didn't sneak", "Did you sneak"),
        (Progressive, "Don Alonso is sneaking", "I'm not sneaking", "Are you sneaking"),
        (PastProgressive, "Don Alonso was sneaking", "I wasn't sneaking", "Were you sneaking"),
        (PastPerfect, "Don Alonso had snuck", "I hadn't snuck", "Had you snuck"),
        (Future, "Don Alonso will sneak", "I won't sneak", "Will you sneak"),
        (Can, "Don Alonso can sneak", "I can't sneak", "Can you sneak"),
        (Could, "Don Alonso could sneak", "I couldn't sneak", "Could you sneak"),
        (WasAble, "Don Alonso was able to sneak", "I couldn't sneak", "Were you able to sneak"),
        (CouldHave, "Don Alonso could have snuck", "I couldn't have snuck", "Could you have snuck"),
        (WouldHave, "Don Alonso would have snuck", "I wouldn't have snuck", "Would you have snuck"),
        (Stopped, "Don Alonso stopped sneaking", "I didn't stop sneaking", "Did you stop sneaking"),
        (Infinitive, "Sneak", "Not sneak", "Sneak"),
        (Gerund, "Sneaking", "Not sneaking", "Sneaking"),
    ];
    for (tense, stated, denied, asked) in rows {
        assert_eq!(narrated(&[say(act("sneak", HERO, GUARD, tense))]), format!("{stated} past the guard."));
        assert_eq!(spoken(&[say(not(act("sneak", MARA, GUARD, tense)))]), format!("{denied} past the guard."));
        assert_eq!(spoken(&[line("ask", act("sneak", HERO, GUARD, tense))]), format!("{asked} past the guard?"));
    }
}

#[test]
fn templates_of_many_shapes() {
    let rows = [
        (act("give up", MARA, TOM, CouldHave), "I could have given up."),
        (act("go home", GUARD, TOM, Past), "The guard went home."),
        (act("be quiet", HERO, TOM, Progressive), "You're being quiet."),
        (act("cut the tail off my donkey", GUARD, TOM, Future), "The guard will cut the tail off his donkey."),
        (act("hide myself in the gold mine", SAM, TOM, Past), "Sam hid themselves in the gold mine."),
        (act("take what is mine", HERO, TOM, Future), "You'll take what is yours."),
        (act("grab {b} and run", GUARD, SAM, Past), "The guard grabbed Sam and ran."),
        (act("buy bread and wine", GUARD, SAM, Past), "The guard bought bread and wine."),
        (act("eat bread and *drink wine", GUARD, SAM, Past), "The guard ate bread and drank wine."),
        (act("quietly rob {b}", GUARD, BANDITS, Past), "The guard quietly robbed the bandits."),
        (act("pick up {b}", GUARD, MARA, Past), "The guard picked me up."),
        (act("climb up {b}", GUARD, MARA, Past), "The guard climbed up me."),
        (fact("{a} be afraid of {b}", MARA, HERO, Progressive), "I'm afraid of you."),
        (not(fact("{a} be afraid of {b}", BANDITS, SAM, Past)), "The bandits weren't afraid of Sam."),
        (
            not(fact("{a} have a grudge against {b}", GUARD, SAM, Present)),
            "The guard doesn't have a grudge against Sam.",
        ),
        (fact("{a} still love {b}", GUARD, MARA, Present), "The guard still loves me."),
        (not(fact("{a} still love {b}", GUARD, MARA, Present)), "The guard no longer loves me."),
        (fact("{a} never trust {b}", MARA, HERO, WouldHave), "I would never have trusted you."),
        (fact("{b} be always dangerous", MARA, GUARD, Future), "The guard will always be dangerous."),
        (fact("{a} not trust {b}", GUARD, SAM, Present), "The guard doesn't trust Sam."),
        (fact("{a} can swim", GUARD, SAM, Past), "The guard could swim."),
        (fact("{a} and {b} be friends", MARA, SAM, Present), "Sam and I are friends."),
        (fact("{a}'s house burn down", BANDITS, SAM, Past), "The bandits' house burned down."),
        (fact("a fire break out near {b}", MARA, SAM, Past), "A fire broke out near Sam."),
        (fact("the old bells *toll for {b}", MARA, SAM, Present), "The old bells toll for Sam."),
        (fact("{a} poison {b}", Entity::NOBODY, GUARD, Past), "Someone poisoned the guard."),
        (fact("{a} poison {b}", GUARD, GUARD, Past), "The guard poisoned himself."),
        (fact("{a} burn {b}'s barn", GUARD, GUARD, Past), "The guard burned his barn."),
        (fact("{a} burn {b}'s barn", HERO, MARA, Past), "You burned my barn."),
        (fact("{a} steal {b}", TOM, JEWELLERY, Past), "My brother stole my jewellery."),
        (fact("sibling", TOM, MARA, Present), "Tom is my brother."),
        (fact("{a} see {b}", ODD, SAM, Past), "{A} { $x } saw Sam."),
    ];
    for (clause, expected) in rows {
        assert_eq!(spoken(&[say(clause)]), expected);
    }
}

#[test]
fn a_pronoun_is_used_only_where_it_is_clear() {
    let twice = |a, b| [say(fact("{a} rob {b}", a, b, Past)), say(fact("{b} be angry with {a}", a, b, Present))];
    assert_eq!(narrated(&twice(GUARD, MARA)), "The guard robbed Mara. She is angry with him.");
    assert_eq!(narrated(&twice(GUARD, HERO)), "The guard robbed Don Alonso. Don Alonso is angry with him.");
    assert_eq!(spoken(&twice(GUARD, SAM)), "The guard robbed Sam. They're angry with him.");
    assert_eq!(spoken(&twice(BANDITS, SAM)), "The bandits robbed Sam. Sam is angry with them.");
    assert_eq!(spoken(&[line("here", SAM), line("here", SAM)]), "Sam is here. They are here.");
}

#[test]
fn the_name_comes_first_in_the_order_spoken() {
    let both = |id| line(id, fact("{a} sleep", GUARD, TOM, Past)).with("y", say(fact("{a} drink", GUARD, TOM, Past)));
    assert_eq!(narrated(&[both("because")]), "The guard slept because he drank.");
    assert_eq!(narrated(&[both("reversed")]), "The guard drank, so he slept.");
    assert_eq!(narrated(&[both("twice")]), "The guard slept. He drank.");
}

#[test]
fn lists_share_what_they_can() {
    let options =
        |tense| vec![act("bribe {b}", MARA, GUARD, tense).into(), act("fight {b}", MARA, GUARD, tense).into()];
    assert_eq!(spoken(&[say(Argument::Any(options(Could)))]), "I could bribe the guard or fight him.");
    assert_eq!(spoken(&[say(Argument::Any(options(CouldHave)))]), "I could have bribed the guard or fought him.");
    assert_eq!(spoken(&[line("ask", Argument::All(options(Past)))]), "Did I bribe the guard and fight him?");
    assert_eq!(spoken(&[line("wish", Argument::All(options(Past)))]), "I want to bribe the guard and fight him.");
    let feelings = |a, first, second| {
        say(Argument::All(vec![fact(first, a, GUARD, Present).into(), fact(second, a, GUARD, Present).into()]))
    };
    assert_eq!(spoken(&[feelings(SAM, "{a} hate {b}", "{a} fear {b}")]), "Sam hates the guard and fears him.");
    assert_eq!(spoken(&[feelings(MARA, "{a} hate {b}", "{a} be sad")]), "I hate the guard and I'm sad.");
    assert_eq!(spoken(&[feelings(MARA, "{a} be tired", "{a} be sad")]), "I'm tired and sad.");
    let people = Argument::All(vec![MARA.into(), SAM.into(), GUARD.into()]);
    assert_eq!(spoken(&[line("here", people)]), "Sam, the guard and I are here.");
}

#[test]
fn lines_choose_cases() {
    assert_eq!(spoken(&[line("blame", MARA), line("blame", HERO)]), "I blame myself. I blame you.");
    assert_eq!(spoken(&[line("fault", TOM), line("fault", TOM)]), "It is my brother's fault. It is his fault.");
    assert_eq!(spoken(&[line("why", not(act("ask {b}", HERO, SAM, Past)))]), "Why didn't you ask Sam?");
    let text = |text: &str| Argument::Text(text.to_owned());
    assert_eq!(spoken(&[line("twice", text("it glows!")).with("y", text("see { $x }"))]), "It glows! See { $x }.");
}

#[test]
fn written_sentences_get_the_right_case() {
    let rows = [
        ("I heard you robbed {a}.", MARA, TOM, "I heard you robbed me."),
        ("I heard you robbed {a}.", HERO, TOM, "I heard you robbed yourself."),
        ("Make {a} pay for {b}.", GUARD, INES, "Make the guard pay for my mother."),
        ("I heard {a} robbed {b}!", MARA, SAM, "I heard I robbed Sam!"),
        ("{a} is a thief. {a} owes {b}'s cousin.", GUARD, MARA, "The guard is a thief. He owes my cousin."),
        ("{a} is a thief. {a} owes {b}.", HERO, MARA, "You are a thief. You owe me."),
        ("Is {a} here? Tell {a} that {b} has left.", SAM, MARA, "Is Sam here? Tell them that I have left."),
        ("Does {a} know?", HERO, MARA, "Do you know?"),
    ];
    for (english, a, b, expected) in rows {
        let setting = setting("en", Some(MARA), Some(HERO));
        assert_eq!(wording(&[]).fill("reaction-test-1", english, &roles(a, b), &setting, &Cast), expected);
    }
}

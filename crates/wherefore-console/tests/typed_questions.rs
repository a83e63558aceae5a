//! What `say` takes each text for, and what `check` makes of phrases that will speak badly.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use fastrand::Rng;
use wherefore::{Content, World};
use wherefore_console::Console;

const STORY: [&str; 6] = [
    "event flog actor=cai target=ben seen=ada at=deck as=flogging",
    "event drown actor=dov target=eve seen=ada",
    "retire eve",
    "event sabotage actor=cai target=pump as=crime",
    "learn ada crime actor=?",
    "goal ada open_hatch",
];

fn world() -> World {
    let content = wherefore_io::read_world(format!("{}/tests/scenes/composed", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let (mut world, mut console) = (World::new(&content, 0).unwrap(), Console::new());
    STORY.iter().for_each(|line| drop(console.run(&mut world, line).unwrap()));
    world
}

/// Puts each text to Ada in turn. `""` is for one that must not be taken for any question.
fn converse(lines: &[(&str, &str)]) {
    let (world, mut context) = (world(), String::new());
    let taken = lines.iter().map(|(text, _)| {
        let exchange = world.say(world.entity("ada").unwrap(), text, world.entity("player").ok(), &context).unwrap();
        context = exchange.context;
        (*text, exchange.understood.map(|question| world.write_question(&question)).unwrap_or_default())
    });
    let wrong: Vec<_> = taken.zip(lines).filter(|((_, taken), (_, meant))| taken != meant).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn deeds_are_asked_after_in_any_tense_and_voice() {
    converse(&[
        ("Did Cai flog Ben?", "whether flog(actor=cai, target=ben)"),
        ("did ben flog cai", "whether flog(actor=ben, target=cai)"),
        ("Was Ben flogged by the purser?", "whether flog(actor=cai, target=ben)"),
        ("do you still think Cai flogged Ben?", "whether flog(actor=cai, target=ben)"),
        ("anything I should know about Cai?", "about cai"),
        ("were you flogged?", "whether flog(target=ada)"),
        ("Did you see Cai whipping your brother?", "whether flog(actor=cai, target=ben)"),
        ("who did Cai lash", "who flog(actor=cai, target=?)"),
        ("Do you know who sabotaged the pump?", "who sabotage(actor=?, target=pump)"),
        ("who killed Eve?", "who drown(actor=?, target=eve)"),
        ("When was Ben floged?", "when flog(target=ben)"),
        ("how do you know that Cai flogged Ben", "source flog(actor=cai, target=ben)"),
        ("why would Dov drown Eve?", "why-did drown(actor=dov, target=eve)"),
        ("what do you know about the crime?", "about crime"),
    ]);
}

#[test]
fn people_ties_and_plans_are_asked_after() {
    converse(&[
        ("Ada, who are you?", "about ada"),
        ("are you all right?", "feeling"),
        ("waht do you make of the purser", "about cai"),
        ("who is your brother?", "who sibling(me, ?) and ?.pronouns != \"she\""),
        ("tell me about your brother", "about ben"),
        ("who does Eve work for?", "who employs(?, eve)"),
        ("are you afraid of Dov?", "whether fears(me, dov)"),
        ("have you seen Fay?", "whereabouts fay"),
        ("is Eve dead", "whether retired(eve)"),
        ("do you have the key?", "whether me.has_key"),
        ("are you going to open the hatch?", "will open_hatch"),
        ("why are you asking Cai for the key?", "why ask_key(cai)"),
    ]);
}

#[test]
fn a_conversation_follows_on() {
    converse(&[
        ("who flogged Ben?", "who flog(actor=?, target=ben)"),
        ("where?", "where flogging"),
        ("how do you know?", "source flogging"),
        ("what do you think of Cai?", "about cai"),
        ("go on", "about cai more=1"),
        ("lovely weather", ""),
        ("did he sabotage the pump?", "whether sabotage(actor=cai, target=pump)"),
        ("was it Dov?", "whether sabotage(actor=dov, target=pump)"),
    ]);
}

#[test]
fn a_word_that_matches_nothing_is_never_passed_over() {
    converse(&[
        ("who stole the dragon egg?", ""),
        ("did Cai bless Ben?", ""),
        ("what does Cai think of Ben?", ""),
        ("did Cai promise to flog Ben?", ""),
        ("do you regret the flogging?", ""),
        ("what do you think of Zebedee?", ""),
        ("why didn't you ask Dov?", ""),
        ("", ""),
    ]);
}

#[test]
fn no_text_is_refused_or_changes_anything() {
    let (world, mut rng) = (world(), Rng::with_seed(1));
    let words: Vec<&str> = "who what did you him it 's ' the and to by Cai Ben your brother flog flogged key ? , . ¿ \" ñ 字 not about which go on".split(' ').collect();
    let (hash, mut context) = (world.hash(), String::new());
    for round in 0..600 {
        let text: Vec<&str> = (0..rng.usize(..9)).map(|_| *rng.choice(&words).unwrap()).collect();
        let text = text.join(if round % 7 == 0 { "" } else { " " });
        let exchange = world
            .say(world.entity("ada").unwrap(), &text, None, if round % 5 == 0 { &text } else { &context })
            .unwrap();
        assert!(!exchange.answer.text.is_empty(), "{text}");
        context = exchange.context;
    }
    assert_eq!(world.hash(), hash);
}

#[test]
fn check_warns_of_phrases_that_will_speak_badly() {
    let warnings = |toml: &str| {
        World::check(&Content::new().toml("world.toml", toml))
            .into_iter()
            .map(|problem| problem.message)
            .collect::<Vec<_>>()
            .join("\n")
    };
    for (toml, wanted) in [
        ("action.enter.needs = 'me.key'", "\"he wasn't key\""),
        ("event.rob.says = '{actor} robbed {target}'", "write the bare verb"),
        ("event.rob.says = '{actor} steals from {target}'", "write the bare verb"),
        ("action.wash.says = 'wash his hands'", "write \"my\""),
        ("action.wash.says = 'Wash up'", "capital"),
        ("event.fatal_flogging = {}", "has no `says`"),
    ] {
        assert!(warnings(toml).contains(wanted), "{toml}: {}", warnings(toml));
    }
    assert_eq!(
        warnings("action.enter.needs = 'me.has_key and me.awake and not me.wounded and me.coin > 1'\nevent.wound = {}"),
        ""
    );
}

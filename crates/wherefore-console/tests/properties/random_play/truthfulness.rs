//! Whatever is asked on a random world, every clause is true of the speaker's mind or is a lie that it chose.

use fastrand::Rng;
use wherefore::{Answer, Argument, Clause, Content, Entity, Knowledge, Line, Question, Status, Tense, Topic, World};
use wherefore_console::Console;

use super::words::one_of;
use super::{commands, content};

const OF_THE_MIND: &[&str] = &[
    "about $X",
    "about $X",
    "about $X",
    "news",
    "feeling",
    "whereabouts $X",
    "$W $L",
    "$W $V(actor=$P)",
    "$W $V(actor=?, target=$X)",
    "whether $K($P, $X)",
    "whether $K(me, $X)",
    "who $K(me, ?)",
    "whether feels(me, $D, $X) > 0.2",
];
const OF_PLANS: &[&str] = &["$Q", "$Q act$I($P)"];
/// These lines deny their event, or say only that it is not known.
const DENYING: [&str; 8] =
    ["blamed", "no-truth-in-it", "untrue", "wronged", "put-about", "denial", "no-such-deed", "not-heard-that"];

fn played(seed: u64, more: &str) -> (World, Rng) {
    let mut rng = Rng::with_seed(seed);
    // Reasons outlive the thoughts behind them, so minds here have room for all that they learn.
    let text: String = content::in_edition(if seed.is_multiple_of(2) { 2 } else { 1 }, &mut rng)
        .lines()
        .filter(|line| !line.starts_with("memory."))
        .flat_map(|line| [line, "\n"])
        .collect();
    let (mut world, mut console) =
        (World::new(&Content::new().toml("world.toml", &text).toml("more.toml", more), seed).unwrap(), Console::new());
    for _ in 0..120 {
        let line = commands::any(&mut rng);
        if !line.starts_with("wait") || rng.usize(..4) == 0 {
            let _ = console.run(&mut world, &line);
        }
    }
    (world, rng)
}

/// Each clause, with the id of the line that holds it.
fn clauses<'l>(line: &'l Line, found: &mut Vec<(&'static str, &'l Clause)>) {
    // What someone else said is not vouched for.
    let own = line.arguments.iter().filter(|_| line.id != "their-reason");
    let mut left: Vec<&Argument> = own.map(|(_, argument)| argument).collect();
    while let Some(argument) = left.pop() {
        match argument {
            Argument::Clause(clause) => found.push((line.id, clause)),
            Argument::Line(inner) => clauses(inner, found),
            Argument::All(items) | Argument::Any(items) => left.extend(items),
            _ => {}
        }
    }
}

/// Whether the speaker may say this. `is_recalled` allows what it once believed, as a reason for a past choice.
fn is_honest(world: &World, speaker: Entity, id: &str, clause: &Clause, is_recalled: bool) -> bool {
    let held: Vec<Knowledge> =
        world.thoughts(speaker).unwrap().into_iter().filter_map(|thought| thought.knowledge).collect();
    let mut alike =
        held.iter().filter(|held| held.roles == clause.roles && world.rumour(held.news).unwrap().kind == clause.name);
    let role = |position: usize| clause.roles[position].1;
    match clause.topic {
        // Two events can have the same people in them, and only one of them be a lie.
        Topic::Event
            if (id == "untrue" || (DENYING.contains(&id) && !clause.news.is_empty()))
                && alike.clone().any(|held| held.disbelieved) =>
        {
            true
        }
        Topic::Event if DENYING.contains(&id) || clause.negated => {
            is_recalled || alike.all(|held| !held.believed || held.secret)
        }
        Topic::Event if id == "folded" => true,
        // One who hides its own deed may tell it as others know it: as its mask's, or as someone's.
        Topic::Event
            if role(0) != Some(speaker)
                && held.iter().any(|own| {
                    own.secret
                        && (own.kind == clause.name || id.starts_with("heard-"))
                        && own.roles[0].1 == Some(speaker)
                        && [role(1), Some(speaker)].contains(&own.roles[1].1)
                }) =>
        {
            true
        }
        // Whoever keeps a deed secret may pass on the talk of it that names no doer.
        Topic::Event if role(0).is_none() && held.iter().any(|own| own.secret && own.kind == clause.name) => true,
        // A culprit may pass on the talk that blames another.
        Topic::Event => {
            is_recalled
                || alike.any(|held| {
                    held.believed || held.lying || (held.secret && !held.via.is_empty() && !held.disbelieved)
                })
        }
        Topic::Emotion if !clause.negated && !is_recalled && id != "usually" => role(1).is_none_or(|subject| {
            world
                .feelings(speaker, subject)
                .unwrap()
                .feelings
                .iter()
                .any(|feeling| feeling.emotion == clause.name && !feeling.ended)
        }),
        Topic::Relation
            if clause.tense == Tense::Present && !clause.negated && !is_recalled && !DENYING.contains(&id) =>
        {
            let [from, to] = [role(0), role(1)].map(|side| side.map_or("?", |side| world.profile(side).unwrap().id));
            let condition = world.compile(&format!("{}({from}, {to})", clause.name)).unwrap();
            world.holds(&condition, Some(speaker), None).unwrap()
                || alike.any(|held| held.believed || held.lying || held.secret)
        }
        // Its line also holds the keeping of the promise, which is checked as any event is.
        Topic::Action if id == "as-promised" => true,
        Topic::Action if clause.tense == Tense::Past && !clause.negated => {
            // In "I got her to open it", the step in the plan is the opening.
            let name = match clause.news.first() {
                Some((_, Argument::Clause(deed))) if clause.name == "get-to" => &deed.name,
                _ => &clause.name,
            };
            let is_it = |node: &wherefore::Node| node.action.name() == name && node.status == Status::Successful;
            world.plans(speaker).unwrap().iter().any(|plan| plan.nodes.iter().any(is_it))
        }
        _ => true,
    }
}

fn sentences(answer: &Answer) -> usize {
    let counted = answer
        .lines
        .iter()
        .filter(|line| !matches!((line.id, line.arguments.len()), ("echo" | "slander", _) | ("yes" | "no", 0)));
    counted.map(|line| line.text.matches(['.', '?', '!']).count()).sum()
}

/// Puts random questions, and goes through every part of each answer.
fn interview(world: &World, rng: &mut Rng, mut check: impl FnMut(Entity, Entity, &Question, &Answer)) {
    for _ in 0..150 {
        let [speaker, asker] = [0; 2].map(|_| Entity::from_bits(rng.u32(..6)));
        let Ok(question) = world.question(&one_of(if rng.usize(..4) == 0 { OF_PLANS } else { OF_THE_MIND }, rng))
        else {
            continue;
        };
        for part in 0.. {
            let Ok(answer) = world.ask(speaker, &question.clone().more(part), Some(asker)) else { break };
            check(speaker, asker, &question.clone().more(part), &answer);
            assert!(part < 40, "the answer does not end");
            if !answer.more {
                break;
            }
        }
    }
}

#[test]
fn every_clause_is_true_of_the_mind_or_a_chosen_lie() {
    let mut checked = 0;
    for seed in 0..std::env::var("PLAYS").map_or(40, |plays| plays.parse().unwrap()) {
        let (world, mut rng) = played(seed, "");
        let (hash, budget) = (world.hash(), if seed % 2 == 0 { 2 } else { usize::MAX });
        interview(&world, &mut rng, |speaker, asker, question, answer| {
            let place =
                format!("seed {seed}, {speaker:?} to {asker:?}, `{}`: {}", world.write_question(question), answer.text);
            let written = world.write_question(question);
            let is_recalled = answer.node.is_some()
                || written.starts_with("why")
                || written.contains("act") && !written.contains("actor");
            let mut found = Vec::new();
            answer.lines.iter().for_each(|line| clauses(line, &mut found));
            for (id, clause) in found {
                assert!(is_honest(&world, speaker, id, clause, is_recalled), "{place}: `{id}` has {clause:?}");
                checked += 1;
            }
            for held in answer.revealed.iter().filter_map(|news| {
                world
                    .thoughts(speaker)
                    .unwrap()
                    .into_iter()
                    .filter_map(|thought| thought.knowledge)
                    .find(|held| held.news == *news)
            }) {
                let is_let_in = asker == speaker
                    || world.knowledge(asker, held.news).unwrap().is_some()
                    || !world.relations(speaker, asker).unwrap().is_empty();
                assert!(
                    !(held.secret && held.believed && !held.lying)
                        || is_let_in
                        || world.spread(held.news).unwrap().iter().any(|other| other.holder == asker)
                        || held.roles[0].1 == Some(speaker),
                    "{place}: a secret"
                );
            }
            let texts: Vec<&str> = answer.lines.iter().map(|line| line.text.as_str()).collect();
            assert_eq!(texts.join(" "), answer.text, "{place}");
            assert!(
                !answer.text.is_empty() && !answer.text.contains(['{', '}', '$', '_']) && sentences(answer) <= budget,
                "{place}"
            );

            let retaken = world.ask(speaker, &question.clone().take(1), Some(asker)).unwrap();
            assert_eq!((&retaken.lines, retaken.verdict), (&answer.lines, answer.verdict), "{place}");
        });
        assert_eq!(world.hash(), hash);
    }
    assert!(checked > 1000, "only {checked} clauses were checked");
}

#[test]
fn an_unseen_misdeed_changes_nothing_that_its_doer_says() {
    let mut compared = 0;
    for seed in 0..30 {
        let (before, mut rng) = played(seed, "speech.feigns = true\nevent.forge = { impact = -0.9 }\nobject.deed = {}");
        let mut after = before.clone();
        if Console::new().run(&mut after, "event forge actor=a target=deed").is_err() {
            continue;
        }
        let (culprit, asker) = (before.entity("a").unwrap(), before.entity("e").ok());
        let direct = [
            "whether forge(actor=a)",
            "who forge(actor=?)",
            "when forge",
            "about deed",
            "whether knows(me, forge(actor=me))",
        ]
        .map(str::to_owned);
        for asked in direct
            .into_iter()
            .chain((0..40).map(|_| one_of(OF_THE_MIND, &mut rng)))
            .filter(|asked| !asked.contains('@'))
        {
            let Ok(question) = before.question(&asked) else { continue };
            let said = |world: &World| {
                world.ask(culprit, &question, asker).map(|answer| (answer.text, answer.verdict, answer.more)).ok()
            };
            assert_eq!(said(&before), said(&after), "seed {seed}, `{asked}`");
            compared += 1;
        }
    }
    assert!(compared > 500);
}

#[test]
fn a_translation_of_the_first_lines_alone_never_speaks_english() {
    let spanish = |file: &str| {
        std::fs::read_to_string(format!("{}/../wherefore/languages/es/{file}.ftl", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let lines = spanish("lines");
    let names = "entity-guild = el gremio\nentity-town = el pueblo\nentity-ring = el anillo\nentity-inn = la posada\nline-grudge-1 = Lo pagará.\n";
    let own = "event-curse = { VERB($actor, \"insultar\") } { OBJECT($target) }\nrelation-sworn = { VERB($a, \"servir\") } { OBJECT($b) }\n\
        event-atone = { VERB($actor, \"pagar\") } su deuda\nnorm-custom = eso no se hace\n\
        attribute-armed = { VERB($a, \"llevar\") } armas\nattribute-tired = { VERB($a, \"bostezar\") }\n";
    let actions: String =
        (0..5).map(|number| format!("action-act{number} = {{ VERB(\"tratar\") }} con {{ $who }}\n")).collect();
    let translation = [
        &spanish("grammar"),
        &spanish("verbs"),
        &spanish("standard"),
        lines.split_once("## Composing").unwrap().0,
        names,
        own,
        &actions,
    ]
    .join("\n");
    for seed in 0..20 {
        let (mut world, mut rng) = played(seed, "");
        world.reload(&world.content().clone().edition(2).fluent("gl.ftl", &translation)).unwrap();
        for language in ["gl", "es"] {
            world.set_language(language).unwrap();
            interview(&world, &mut rng, |_, _, _, answer| {
                let is_own_content = language == "es";
                let is_english =
                    |word: &str| ["I", "I'm", "I've", "that", "not", "don't", "you", "is", "was"].contains(&word);
                let mut own_words = Vec::new();
                answer.lines.iter().for_each(|line| clauses(line, &mut own_words));
                // A cause or a motive that the game gave is said in the game's own words.
                let quotes_game =
                    ["it is late", "it had to be done"].iter().any(|words| answer.text.to_lowercase().contains(words));
                let is_checked = (!is_own_content || own_words.is_empty()) && !quotes_game;
                assert!(
                    !answer.text.is_empty()
                        && answer.text.split([' ', '.', ',']).all(|word| !is_checked || !is_english(word)),
                    "seed {seed}, {language}: {answer:?}"
                );
            });
        }
    }
}

//! What must hold after any sequence of calls.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod judgement;
mod random_play;
mod session;

use std::time::Duration;

use proptest::prelude::*;
use session::{PEOPLE, config, lines, played, world};
use wherefore::{Entity, Question, Source, World};
use wherefore_console::Console;

fn people(world: &World) -> impl Iterator<Item = Entity> {
    PEOPLE.iter().map(|id| world.entity(id).unwrap())
}

/// Everything that one character thinks, can find out and would say.
fn view_of(world: &World, me: Entity) -> String {
    let found = ["emotional(?x, ?y)", "social(?x, ?y)", "opinion(?x, ?y) < 0", "feels(?x, fear, ?y) > 0"]
        .map(|source| world.find(&world.compile(source).unwrap(), Some(me), None));
    let of_each: Vec<_> = world
        .entities()
        .map(|other| (world.explain(me, other), world.ask(me, &Question::about(other), None)))
        .collect();
    format!("{found:?} {of_each:?} {:?}", world.thoughts(me))
}

/// Makes the checksum of a save fit its body again.
fn reseal(bytes: &mut [u8]) {
    let checksum = xxhash_rust::xxh3::xxh3_64_with_seed(&bytes[28..], wherefore::SAVE_FORMAT.into());
    bytes[20..28].copy_from_slice(&checksum.to_le_bytes());
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn reasons_add_up(lines in lines(120)) {
        let world = played(world(), &lines);
        for (holder, target) in world.entities().flat_map(|holder| world.entities().map(move |target| (holder, target))) {
            let opinion = world.explain(holder, target).unwrap();
            prop_assert_eq!(opinion.value, world.opinion(holder, target).unwrap());
            prop_assert!(opinion.value.abs() <= 1.0);
            prop_assert!((opinion.reasons.iter().map(|reason| reason.amount).sum::<f32>() - opinion.value).abs() < 1e-5);
        }
        let options = ["fight(b)", "plead(c)", "flee"].map(|action| world.action(action).unwrap());
        for score in people(&world).filter_map(|chooser| world.choose(chooser, &options).ok()).flat_map(|ranking| ranking.scores) {
            prop_assert!((score.reasons.iter().map(|reason| reason.amount).sum::<f32>() - score.score).abs() < 1e-5);
        }
    }

    #[test]
    fn nobody_knows_what_nobody_could_have_told_them(lines in lines(120)) {
        // The hermit has no ties, is never addressed and is never anywhere.
        let start = ["add character hermit".to_owned(), "event kill actor=a target=ring seen=b as=deed pinned=true".to_owned()];
        let lines: Vec<String> = lines.into_iter().filter(|line| !line.starts_with("disguise")).collect();
        let world = played(played(world(), &start), &lines);
        prop_assert_eq!(world.thoughts(world.entity("hermit").unwrap()).unwrap(), []);
        let spread = world.spread(world.news("deed").unwrap()).unwrap();
        for held in &spread {
            let first = held.via.last().unwrap_or(&held.holder);
            prop_assert!(["a", "b"].contains(&world.profile(*first).unwrap().id));
            prop_assert_eq!(held.via.is_empty(), held.source != Source::Told);
            for teller in &held.via {
                let theirs = spread.iter().find(|other| other.holder == *teller).unwrap();
                prop_assert!(theirs.certainty > held.certainty);
            }
        }
    }

    #[test]
    fn what_one_feels_in_private_changes_no_other_view(lines in lines(100), target in 0..6_usize, kind in prop::sample::select(&["loves", "hates"][..])) {
        let before = played(world(), &lines);
        let private = [format!("relate b {kind} {} strength=0.7", PEOPLE[target]), "nudge b a -0.5".to_owned(), "feel b fear a 0.9".to_owned()];
        let after = played(before.clone(), &private);
        let me = before.entity("a").unwrap();
        prop_assert_eq!(view_of(&before, me), view_of(&after, me));
    }

    #[test]
    fn one_long_wait_equals_many_short_ones(lines in lines(80), slices in prop::collection::vec((0..400_000_000_u64, 0..4_u64), 1..20)) {
        let mut long = played(world(), &lines);
        let mut short = long.clone();
        long.advance(Duration::from_millis(slices.iter().map(|(length, _)| length).sum())).unwrap();
        for (length, budget) in slices {
            short.advance_within(Duration::from_millis(length), budget).unwrap();
        }
        short.advance(Duration::ZERO).unwrap();
        prop_assert_eq!(long.hash(), short.hash());
    }

    #[test]
    fn saving_changes_nothing_and_nor_does_a_refusal(lines in lines(250)) {
        let blank = world();
        let (mut plain, mut saved, mut console) = (blank.clone(), blank.clone(), Console::new());
        plain.start_recording();
        for line in &lines {
            let before = plain.hash();
            let reply = console.run(&mut plain, line);
            prop_assert!(reply.is_ok() || plain.hash() == before, "`{}` was refused and changed something", line);
            prop_assert_eq!(console.run(&mut saved, line), reply);
            let bytes = saved.save();
            saved = blank.clone();
            saved.load(&bytes).unwrap();
            prop_assert_eq!(saved.hash(), plain.hash(), "after `{}`", line);
        }
        prop_assert_eq!(World::replay(&plain.recording().unwrap()).unwrap().hash(), plain.hash());
    }

    #[test]
    fn every_question_on_the_menu_is_answered_in_plain_words(lines in lines(120), language in prop::sample::select(&["en", "es"][..])) {
        let mut world = played(world(), &lines);
        world.set_language(language).unwrap();
        let asker = world.entity("f").ok();
        for speaker in people(&world) {
            for prompt in world.questions(speaker, asker).unwrap_or_default() {
                let mut question = Some(prompt.question);
                for _ in 0..12 {
                    let Some(asked) = question else { break };
                    let answer = world.ask(speaker, &world.question(&world.write_question(&asked)).unwrap(), asker).unwrap();
                    let is_plain = !answer.text.contains(|letter: char| letter.is_ascii_digit() || "_{}$".contains(letter));
                    prop_assert!(is_plain && answer.text.ends_with('.'), "{}", answer.text);
                    question = answer.next;
                }
                prop_assert_eq!(question, None, "the chain of whys does not end");
            }
        }
    }

    #[test]
    fn a_forged_save_is_refused_or_safe_to_play(lines in lines(80), flips in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 40)) {
        let mut world = played(world(), &lines);
        let (bytes, hash) = (world.save(), world.hash());
        for (position, value) in flips {
            let mut forged = bytes.clone();
            forged[28 + position.index(bytes.len() - 28)] = value;
            reseal(&mut forged);
            let mut opened = world.clone();
            match opened.load(&forged) {
                Ok(_) => {
                    prop_assert_eq!(opened.audit(), Ok(()));
                    opened.entities().for_each(|entity| drop((opened.thoughts(entity), opened.plans(entity))));
                }
                Err(_) => prop_assert_eq!(opened.hash(), hash),
            }
            let opened = played(opened, &lines[..lines.len().min(20)]);
            world.load(&opened.save()).unwrap();
            world.load(&bytes).unwrap();
        }
    }
}

//! Random sequences of commands over the world in `world.toml`. Many are refused, which is part of the test.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wherefore::{Content, World};
use wherefore_console::Console;

pub const PEOPLE: [&str; 6] = ["a", "b", "c", "d", "e", "f"];

/// P is a person, X any entity, G a group, L a label, K a relation kind, V an event kind and N a number from 0 to 1.
const FORMS: &str = "relate P K X; relate P K P strength=N regularity=N; relate P K P known=P as=L; relate P member G; \
    relate G hostile X; relate guild member town; relate P friend P; end P K X; erase P K X; nudge P X -N because=luck; \
    event V actor=P target=X seen=P,P as=L; event V actor=X target=P at=inn; event V actor=P target=P scale=N ago=3d; \
    event V actor=P target=P unaware=P as=L; learn P L actor=X; learn P L actor=?; tell P P L; tell P P L; talk P P; \
    secret P L; secret P L unless=\"friend(me, other)\"; lie P P V actor=X target=P as=L; lie P P L actor=X; \
    disprove L to=P,P; disprove L to=P by=P; disguise P as=X; disguise P off; unmask X to=P; set P.at inn; \
    feel P fear X N; feel P joy inn N; feel P fear inn 0.5; feel P anger L N; feel P hope X N because=L; \
    stop-trend guild X; set P.protected true; wait 5h; wait 2d; wait 40d; goal P settle(P); \
    goal P settle(P) standing=true; force P flee; done P; done P; fail P because=\"it rained\"; abandon P; \
    set P.armed false; said P thief; quest accept P avenge; quest close P avenge";

pub fn config(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(2005), failure_persistence: None, ..Config::default() }
}

fn fill(form: &str, picks: &[usize]) -> String {
    let mut picks = picks.iter();
    let mut line = String::new();
    for letter in form.trim().chars() {
        let choices = match letter {
            'P' => "a b c d e f",
            'X' => "a b c d e f guild town ring inn",
            'G' => "guild town",
            'L' => "one two three four",
            'K' => "likes hates loves friend sibling spouse parent owns employs",
            'V' => "insult kill steal betray help rescue",
            'N' => "0 0.1 0.45 0.5 0.9 1",
            _ => {
                line.push(letter);
                continue;
            }
        };
        let choices: Vec<&str> = choices.split(' ').collect();
        line += choices[picks.next().unwrap() % choices.len()];
    }
    line
}

pub fn lines(most: usize) -> impl Strategy<Value = Vec<String>> {
    let form = prop_oneof![200 => prop::sample::select(FORMS.split(';').collect::<Vec<_>>()), 1 => Just("retire X")];
    prop::collection::vec(
        (form, prop::array::uniform8(0..630_usize)).prop_map(|(form, picks)| fill(form, &picks)),
        1..most,
    )
}

pub fn world() -> World {
    World::new(&Content::new().toml("world.toml", include_str!("world.toml")), 9).unwrap()
}

pub fn played(mut world: World, lines: &[String]) -> World {
    let mut console = Console::new();
    lines.iter().for_each(|line| drop(console.run(&mut world, line)));
    world
}

//! Fills the blanks in a form at random. A blank is a capital letter after `$`.

use fastrand::Rng;

fn choices(blank: char) -> &'static str {
    match blank {
        'P' => "a b c d e f",
        'X' => "a b c d e f guild town ring inn",
        'G' => "guild town",
        'L' => "one two three four five @3 @9 @20",
        'K' => "likes hates loves friend sibling spouse parent owns employs member hostile sworn",
        'V' => "insult kill steal betray help rescue attack curse whip",
        'E' => "fear anger joy hope sorrow",
        'D' => "fear anger joy",
        'N' => "0 0.1 0.45 0.5 0.9 1",
        'I' => "0 1 2 3 4",
        'T' => "1s 20m 5h 5h 1d 2d 9d 40d",
        // An action may start itself again, and one of a second would then be done millions of times.
        'U' => "1m 20m 5h 5h 1d 2d 9d 40d",
        'C' => "game game player free offstage offstage",
        'B' => "true false",
        'A' => "armed tired",
        'Q' => "what why how could could-have why-not did will",
        'W' => "whether who when where source why-did about",
        _ => panic!("there is no blank ${blank}"),
    }
}

pub fn fill(form: &str, rng: &mut Rng) -> String {
    let mut parts = form.split('$');
    let mut filled = parts.next().unwrap().to_owned();
    for part in parts {
        let choices: Vec<&str> = choices(part.chars().next().unwrap()).split(' ').collect();
        filled += rng.choice(choices).unwrap();
        filled += &part[1..];
    }
    filled
}

pub fn one_of(forms: &[&str], rng: &mut Rng) -> String {
    fill(rng.choice(forms).unwrap(), rng)
}

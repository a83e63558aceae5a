//! Tries a scene before it is kept, and says how its world differs from the one on show.

use std::time::{Duration, Instant};

use wherefore::World;
use wherefore::syntax::Statement;
use wherefore_console::Console;

use super::script::Script;
use crate::past::{length_of_wait, slices};

/// Real time that trying one script, or all the folder's scenes, may take.
const LONGEST: Duration = Duration::from_secs(5);
/// Characters whose opinions are compared, to name a difference.
const MOST_COMPARED: usize = 200;

#[derive(PartialEq)]
pub(crate) enum Trial {
    Passes,
    /// With the line and its error.
    Fails(String),
    /// The time was up.
    Unfinished,
}

/// When a trial that begins now must end.
pub(crate) fn deadline() -> Instant {
    Instant::now() + LONGEST
}

/// Runs the lines, but for those that write files.
pub(crate) fn try_lines<'a>(
    lines: impl Iterator<Item = &'a str>,
    world: &mut World,
    mut console: Console,
    deadline: Instant,
) -> Trial {
    for line in lines.map(str::trim) {
        let statement = Statement::parse(line).ok().flatten();
        if let Some(length) = statement.as_ref().and_then(|statement| length_of_wait(world, statement)) {
            let mut slices = slices(length);
            if !slices.all(|slice| Instant::now() < deadline && world.advance(slice).is_ok()) {
                return Trial::Unfinished;
            }
            // An `expect says` may follow.
            let _ = console.run(world, "wait 0s");
        } else if Instant::now() >= deadline {
            return Trial::Unfinished;
        } else if !statement.is_some_and(|statement| ["save", "export"].contains(&statement.verb.as_str()))
            && let Err(error) = console.run(world, line)
        {
            return Trial::Fails(format!("`{line}` fails: {error}"));
        }
    }
    Trial::Passes
}

/// The end of a sentence that says what is amiss. `None` if running `script` on `start` gives `shown`.
pub(crate) fn rehearse(script: &Script, mut start: World, console: Console, shown: &World) -> Option<String> {
    if let Some(Err(error)) = script.save.as_ref().map(|save| start.load(save)) {
        return Some(format!("the save does not open: {error}"));
    }
    let lines = script.lines.iter().map(String::as_str);
    match if script.cost > LONGEST { Trial::Unfinished } else { try_lines(lines, &mut start, console, deadline()) } {
        Trial::Passes => {}
        Trial::Fails(cause) => return Some(cause),
        Trial::Unfinished => {
            return Some("the world may turn out otherwise. The commands take too long to try.".to_owned());
        }
    }
    (start.hash() != shown.hash())
        .then(|| widest_gap(&start, shown).unwrap_or("the world is not quite the one that you see now.".to_owned()))
}

/// The opinion that differs most, if one differs enough to show.
fn widest_gap(tried: &World, shown: &World) -> Option<String> {
    let twin = |entity| tried.entity_by_id(shown.profile(entity).ok()?.id);
    let mut gaps = Vec::new();
    for holder in shown.entities().take(MOST_COMPARED) {
        for target in shown.regarded(holder).unwrap_or_default().into_iter().take(MOST_COMPARED) {
            let then = twin(holder).zip(twin(target)).and_then(|(holder, target)| tried.opinion(holder, target).ok());
            gaps.extend(then.zip(shown.opinion(holder, target).ok()).map(|(then, now)| (holder, target, then, now)));
        }
    }
    let (holder, target, then, now) =
        gaps.into_iter().max_by(|one, other| (one.2 - one.3).abs().total_cmp(&(other.2 - other.3).abs()))?;
    let (holder, target) = (shown.profile(holder).ok()?.name, shown.profile(target).ok()?.name);
    ((then - now).abs() >= 0.01).then(|| {
        format!(
            "the world turns out otherwise: the opinion that {holder} has of {target} is {then:+.2}, not {now:+.2}."
        )
    })
}

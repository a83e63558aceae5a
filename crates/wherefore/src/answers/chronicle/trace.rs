//! An event followed back through every mind that had a part in it.

use std::collections::BTreeSet;

use super::{Narrator, is_false};
use crate::answers::phrasing::because;
use crate::ground::meaning::{Argument, Line};
use crate::ground::numbers::EventId;
use crate::ground::standing::Source;
use crate::ground::time::DAY;
use crate::state::events::Event;
use crate::state::motive::Motive;

/// The most events that one trace goes through.
const MOST: usize = 48;

pub(crate) struct Step {
    pub(crate) line: Line,
    pub(crate) event: Option<EventId>,
    /// How many causes lie between it and the first step.
    pub(crate) depth: usize,
}

/// Each event is followed by why it was chosen, and then by each of its causes in turn.
pub(crate) fn trace(narrator: &Narrator<'_>, last: EventId) -> Vec<Step> {
    let (mut steps, mut seen) = (Vec::new(), BTreeSet::new());
    let mut open: Vec<(EventId, Vec<Line>, usize)> = vec![(last, Vec::new(), 0)];
    while let Some((id, known, depth)) = open.pop().filter(|_| seen.len() < MOST) {
        let Some(event) = narrator.state.events().get(id) else {
            steps.push(Step { line: Line::new("lost-to-history"), event: None, depth });
            continue;
        };
        steps.extend(known.into_iter().map(|line| Step { line, event: None, depth: depth.saturating_sub(1) }));
        if !seen.insert(id) {
            continue;
        }
        let when = Line::new("on-day").with("count", Argument::Number((event.happened.0.max(0) / DAY + 1) as f64));
        steps.push(Step {
            line: Line::new("tale-next").with("when", when).with("event", narrator.happening(id, event)),
            event: Some(id),
            depth,
        });
        steps.extend(event.more.motive.iter().filter_map(|motive| choice(narrator, motive)).map(|line| Step {
            line,
            event: None,
            depth,
        }));
        let mut causes: Vec<EventId> = Vec::new();
        event.causes().for_each(|cause| causes.extend(Some(cause).filter(|cause| !causes.contains(cause))));
        open.extend(causes.into_iter().rev().map(|cause| (cause, knowledge(narrator, event, cause), depth + 1)));
    }
    steps
}

fn choice(narrator: &Narrator<'_>, motive: &Motive) -> Option<Line> {
    let phrasing = narrator.phrasing(motive.chooser);
    let wanted = motive
        .goal
        .as_ref()
        .map(|goal| phrasing.line("goal-wanted").with("action", phrasing.deed(motive.chooser, goal)));
    match (wanted, narrator.reason(motive)) {
        (Some(wanted), Some(reason)) => Some(because(wanted, reason)),
        (wanted, reason) => wanted.or(reason),
    }
}

/// What the chooser of `effect` believed of one of its causes, and who had told it.
fn knowledge(narrator: &Narrator<'_>, effect: &Event, cause: EventId) -> Vec<Line> {
    let Some((motive, event)) = effect.more.motive.as_ref().zip(narrator.state.events().get(cause)) else {
        return Vec::new();
    };
    let Some((news, how)) = motive.beliefs.iter().zip(&motive.sources).find(|(news, _)| news.event == cause) else {
        return Vec::new();
    };
    let id = match how.source {
        Source::Told => "belief-told",
        Source::Saw => "belief-seen",
        _ if is_false(event, *news) => "believed-wrongly",
        Source::FoundOut => "belief-found-out",
        _ => return Vec::new(),
    };
    let held = Line::new(id).with("me", motive.chooser).with("teller", Argument::Entity(how.tellers.first().copied()));
    let mut lines = vec![held.with("event", narrator.clause(cause, event, news.version.unwrap_or(0)))];
    lines.extend(
        how.tellers.windows(2).map(|pair| Line::new("had-it-from").with("teller", pair[0]).with("source", pair[1])),
    );
    match how.liar {
        Some(liar) => lines.push(Line::new("was-lying").with("who", liar)),
        None if how.source == Source::Told && is_false(event, *news) => lines.push(Line::new("was-not-so")),
        None => {}
    }
    lines
}

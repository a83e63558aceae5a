//! Where the speaker last saw someone, or heard of them.

use crate::answers::composing::stories::Sourcing;
use crate::answers::news::details::with_age;
use crate::answers::reply::Reply;
use crate::ground::ids::{Entity, Sort};
use crate::ground::meaning::Line;
use crate::ground::standing::Source;
use crate::state::thought::Thought;

pub(in crate::answers) fn whereabouts(reply: &mut Reply<'_>, subject: Entity) {
    let (view, phrasing) = (reply.view, reply.phrasing);
    let here = view.cast().record(view.me).place;
    if reply.is_gone(subject) {
        return reply.say(Line::new("setback-gone").with("who", subject));
    }
    let record = view.cast().record(subject);
    if let Some(place) = here.filter(|here| record.place == Some(*here) && record.mask.is_none() && !record.retired) {
        return reply.say(phrasing.line("here").with("who", subject).with("place", place));
    }
    // Where a thing was is no answer once something has been done to it.
    let latest = reply
        .tellable(|held| !held.is_disbelieved() && view.copy_roles(held).contains(&subject))
        .into_iter()
        .max_by_key(|held| (held.happened, held.event));
    if let Some(held) = latest.filter(|_| view.cast().record(subject).sort == Sort::Object) {
        let story = reply.story(&[reply.as_told(&held)], Sourcing::IfItMatters);
        return reply.say(story);
    }
    let was_there = |held: &Thought| {
        view.puts_at_scene(held, subject) || (!held.is_lie() && view.saw_together(held.event, subject))
    };
    let sightings = reply.tellable(|held| {
        !held.is_disbelieved() && view.place_of(held).is_some_and(|place| place != subject) && was_there(held)
    });
    let Some((held, place)) = sightings
        .into_iter()
        .max_by_key(|held| (held.happened, held.event))
        .and_then(|held| Some((held, view.place_of(&held)?)))
    else {
        return reply.say(phrasing.line("whereabouts-unknown").with("who", subject));
    };
    let has_seen = matches!(reply.as_told(&held).source, Source::Saw | Source::TookPart);
    let line =
        phrasing.line(if has_seen { "last-seen" } else { "last-heard" }).with("who", subject).with("place", place);
    reply.say(with_age(line, view.now.0 - held.happened.0));
}

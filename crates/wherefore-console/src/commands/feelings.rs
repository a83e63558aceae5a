//! Reading feelings, their history, faces and trends.

use serde_json::{Value, json};
use wherefore::syntax::{Word, parse_duration};
use wherefore::{Entity, Feeling, Feelings, Subject, Time, World};

use crate::help::misused;
use crate::json::{self, number};
use crate::reply::{Reply, Result};

/// Those that would not print as 0.00, strongest first.
fn visible(named: &[(String, f32)]) -> Option<String> {
    let mut shown: Vec<_> = named.iter().filter(|(_, value)| value.abs() >= 0.005).collect();
    shown.sort_by(|one, other| other.1.abs().total_cmp(&one.1.abs()));
    (!shown.is_empty())
        .then(|| shown.iter().map(|(name, value)| format!("{name} {value:.2}")).collect::<Vec<_>>().join(", "))
}

fn listed(world: &World, feelings: &[Feeling]) -> Value {
    let fields = |feeling: &Feeling| {
        json!({
            "emotion": feeling.emotion,
            "about": json::subject(world, feeling.subject),
            "strength": number(feeling.strength),
            "since": feeling.since,
            "began_by": feeling.began_by.map(|news| json::label(world, news)),
            "ended_by": feeling.ended_by.map(|news| json::label(world, news)),
            "ended": feeling.ended,
            "group": json::maybe_id(world, feeling.group),
        })
    };
    feelings.iter().map(fields).collect()
}

pub(super) fn summed(world: &World, feelings: &Feelings) -> Reply {
    let text = visible(&feelings.dimensions).map(|shown| format!("{shown}; like {:+.2}", feelings.like));
    Reply::listing(text, "Nothing is felt.")
        .with("dimensions", json::numbers(&feelings.dimensions))
        .with("like", number(feelings.like))
        .with("feelings", listed(world, &feelings.feelings))
}

/// `span` is its length, and how long ago it ended.
pub(super) fn recall(
    world: &World,
    feeler: Entity,
    dimension: &str,
    subject: Subject,
    filter: &Word,
    span: [Option<&Word>; 2],
) -> Result<Reply> {
    let [length, ago] = span
        .map(|word| word.map(|word| parse_duration(&word.text()).map(|length| length.as_millis() as i64)).transpose());
    let until = world.now().milliseconds() - ago?.unwrap_or(0);
    let from = length?.map_or(i64::MIN, |length| until - length);
    let recalled = world.recall(
        feeler,
        dimension,
        subject,
        Some((Time::from_milliseconds(from), Time::from_milliseconds(until))),
    )?;
    let value = match filter.text().to_lowercase().as_str() {
        "mean" => recalled.mean,
        "max" => recalled.max,
        _ => return Err(misused("recall")),
    };
    Ok(Reply::new(format!("{value:.2} (occasions: {:.0})", recalled.occasions))
        .with("value", number(value))
        .with("occasions", number(recalled.occasions)))
}

pub(super) fn face(world: &World, feeler: Entity) -> Result<Reply> {
    let face = world.face(feeler)?;
    let bubble = (!face.bubble.is_empty()).then(|| format!("({})", face.bubble));
    let parts = [("face", &face.blendshapes), ("posture", &face.posture)]
        .map(|(part, values)| Some(format!("{part}: {}", visible(values)?)));
    Ok(Reply::listing(bubble.into_iter().chain(parts.into_iter().flatten()), "The face is calm.")
        .with("bubble", face.bubble.as_str())
        .with("blendshapes", json::numbers(&face.blendshapes))
        .with("posture", json::numbers(&face.posture)))
}

pub(super) fn trends(world: &World, group: Entity) -> Result<Reply> {
    let trends = world.trends(group)?;
    let lines = trends.iter().map(|trend| {
        let felt: Vec<_> = trend.feelings.iter().map(|feeling| (feeling.emotion.clone(), feeling.strength)).collect();
        let (subject, origin) = (json::name(world, trend.subject), json::name(world, trend.origin));
        format!(
            "{} feel alike about {subject}: {}. It began with {origin}, {}.",
            trend.members,
            visible(&felt).unwrap_or("almost nothing".to_owned()),
            trend.began
        )
    });
    let fields = trends.iter().map(|trend| {
        json!({
            "subject": json::id(world, trend.subject),
            "members": trend.members,
            "origin": json::id(world, trend.origin),
            "began": trend.began,
            "feelings": listed(world, &trend.feelings),
        })
    });
    Ok(Reply::listing(lines, "Nothing is trending.").with("trends", fields.collect::<Value>()))
}

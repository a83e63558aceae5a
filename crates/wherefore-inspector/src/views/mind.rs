//! One character's thoughts, feelings, face and opinions.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::{Map, Value, json};
use wherefore::{Entity, Feeling, Knowledge, Question, Result, Section, Sort, Subject, Thought, World};

use super::{is, mention, reasons, rounded, subject, talk};
use crate::courses::Courses;
use crate::reply::{Refusal, Reply};

/// Rows in each list.
const MOST_LISTED: usize = 100;
/// Entities that are tried for an opinion that rests only on groups.
const MOST_TRIED: usize = 5000;
/// The forecast runs this many days ahead, a day at a time.
const FORECAST_DAYS: u64 = 90;

/// `of` is the entity whose opinion is opened. Without one, it is the weightiest. `moment` is the past's present one.
pub(crate) fn mind(world: &World, courses: &mut Courses, moment: usize, who: &str, of: Option<&str>) -> Reply {
    let me = world.entity(who)?;
    if is(world, me, Sort::Group) {
        return super::reputation::reputations(world, me, of);
    }
    if !is(world, me, Sort::Character) {
        return Err(Refusal(format!("Only characters have minds, and `{who}` is not one.")));
    }
    let (face, mood, thoughts) = (world.face(me)?, world.mood(me)?, world.thoughts(me)?);
    let opinions = opinions(world, me, &thoughts)?;
    let opened = of.and_then(|id| world.entity_by_id(id)).or(opinions.first().map(|(target, _)| *target));
    let opinion =
        |&(target, value): &(Entity, f32)| json!({ "target": mention(world, target), "value": rounded(value) });
    for target in opinions.iter().take(MOST_LISTED).map(|(target, _)| *target).chain(opened) {
        courses.watch(world, moment, (me, target));
    }
    Ok(json!({
        "who": mention(world, me),
        "bubble": face.bubble,
        "shapes": weights(face.blendshapes),
        "posture": weights(face.posture),
        "mood": weights(mood.dimensions),
        "feelings": mood.feelings.iter().take(MOST_LISTED).map(|held| feeling(world, held)).collect::<Vec<_>>(),
        "thoughts": thoughts.iter().take(MOST_LISTED).map(|held| thought(world, held)).collect::<Vec<_>>(),
        "thoughtCount": thoughts.len(),
        "opinions": opinions.iter().take(MOST_LISTED).map(opinion).collect::<Vec<_>>(),
        "opinionCount": opinions.len(),
        "opened": opened.map(|target| explained(world, courses, me, target)).transpose()?,
    }))
}

/// Without those at 0.
fn weights(named: Vec<(String, f32)>) -> Map<String, Value> {
    let weights = named.into_iter().map(|(name, weight)| (name, rounded(weight)));
    weights.filter(|(_, weight)| *weight != 0.0).map(|(name, weight)| (name, weight.into())).collect()
}

pub(super) fn feeling(world: &World, feeling: &Feeling) -> Value {
    json!({
        "emotion": feeling.emotion, "about": subject(world, feeling.subject), "strength": rounded(feeling.strength),
        "ended": feeling.ended, "group": mention(world, feeling.group),
    })
}

pub(super) fn belief(world: &World, held: &Knowledge) -> Value {
    json!({
        "news": held.news.event(), "certainty": rounded(held.certainty), "source": held.source,
        "teller": mention(world, held.via.first().copied()), "believed": held.believed, "disbelieved": held.disbelieved,
        "corrected": is_corrected(held), "lying": held.lying, "secret": held.secret, "forgiven": rounded(held.forgiven),
    })
}

/// One who is accused of what it did not do disbelieves it unprompted, and the engine marks that with no certainty.
pub(super) fn is_corrected(held: &Knowledge) -> bool {
    held.disbelieved && held.certainty > 0.0
}

fn thought(world: &World, thought: &Thought) -> Value {
    let key = match thought.subject {
        Subject::Entity(entity) => world.profile(entity).map_or(String::new(), |profile| profile.id.to_owned()),
        _ => thought.knowledge.as_ref().map_or(String::new(), |held| format!("@{}", held.news.to_bits())),
    };
    json!({
        "key": key, "text": thought.text, "salience": rounded(thought.salience), "group": mention(world, thought.group),
        "knowledge": thought.knowledge.as_ref().map(|held| belief(world, held)),
    })
}

/// Weightiest first. One that has come to 0 stays listed while there is a relation or a thought behind it.
fn opinions(world: &World, me: Entity, thoughts: &[Thought]) -> Result<Vec<(Entity, f32)>> {
    let mut targets: BTreeSet<Entity> = world.regarded(me)?.into_iter().collect();
    for thought in thoughts {
        targets.extend(thought.knowledge.iter().flat_map(|held| &held.roles).filter_map(|(_, entity)| *entity));
        if let Subject::Entity(entity) = thought.subject {
            targets.insert(entity);
        }
    }
    let counts = |target: &Entity| world.opinion(me, *target).is_ok_and(|value| value != 0.0);
    targets.extend(world.entities().take(MOST_TRIED).filter(counts));
    targets.remove(&me);
    let mut opinions =
        targets.into_iter().map(|target| Ok((target, world.opinion(me, target)?))).collect::<Result<Vec<_>>>()?;
    opinions.sort_by(|one, other| other.1.abs().total_cmp(&one.1.abs()));
    Ok(opinions)
}

fn explained(world: &World, courses: &Courses, me: Entity, target: Entity) -> Result<Value> {
    let opinion = world.explain(me, target)?;
    let [inwardly, aloud] = [Some(me), None].map(|by| world.ask(me, &Question::about(target), by).ok());
    let says = aloud.map(
        |answer| json!({ "lies": talk::lies(world, me, &answer), "withheld": answer.withheld, "text": answer.text }),
    );
    let ahead = |days| world.forecast(me, target, Duration::from_secs(days * 24 * 60 * 60)).map(rounded);
    Ok(json!({
        "target": mention(world, target),
        "value": rounded(opinion.value),
        "care": rounded(world.care(me, target)?),
        "reasons": reasons::listed(world, Some(me), &opinion.reasons),
        "thinks": inwardly.map(|answer| answer.text),
        "says": says,
        "course": courses.course(world, (me, target)),
        "forecast": (0..=FORECAST_DAYS).map(ahead).collect::<Result<Vec<_>>>()?,
        "history": history(world, me, target)?,
    }))
}

/// Each dimension that was ever felt about `target`: now, and its mean and max over the occasions.
fn history(world: &World, me: Entity, target: Entity) -> Result<Vec<Value>> {
    let mut rows = Vec::new();
    for dimension in world.names(Section::Dimensions) {
        let (past, now) = (world.recall(me, dimension, target, None)?, world.felt(me, dimension, target)?);
        if past.max > 0.0 || now > 0.0 {
            rows.push(json!({
                "dimension": dimension, "now": rounded(now), "mean": rounded(past.mean), "max": rounded(past.max),
                "occasions": past.occasions.round(),
            }));
        }
    }
    Ok(rows)
}

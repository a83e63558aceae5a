//! How one piece of news has travelled, and what is trending in each group.

use serde_json::{Value, json};
use wherefore::{Entity, Knowledge, News, Result, Sort, World};

use super::mind::feeling;
use super::{MOST_SCANNED, is, mention, rounded};
use crate::reply::Reply;

/// Of the latest news, and again of labelled news.
const MOST_LISTED: usize = 60;
/// The earliest holders are drawn. The counts cover everyone.
const MOST_DRAWN: usize = 250;
const MOST_VERSIONS: usize = 26;
const MOST_GROUPS: usize = 12;
const MOST_TRENDS: usize = 5;

/// `chosen` is the key of an event. Without one, or if it has been forgotten, the first listed is opened.
/// The trends of `group` come first.
pub(crate) fn rumours(world: &World, chosen: Option<u32>, group: Option<&str>) -> Reply {
    let labelled = world.labels().take(MOST_LISTED).filter_map(|label| world.news(label).ok());
    let mut keys: Vec<u32> =
        labelled.chain(world.all_news().rev().take(MOST_LISTED)).map(wherefore::News::event).collect();
    keys.sort_unstable_by(|one, other| other.cmp(one));
    keys.dedup();
    let whole = |key: u32| News::from_bits(key.into());
    let mut listed = Vec::new();
    for &key in &keys {
        let rumour = world.rumour(whole(key))?;
        listed.push(json!({
            "news": key, "label": rumour.label, "text": rumour.text, "real": rumour.real,
            "happened": rumour.happened.to_string(), "versions": rumour.versions.len(),
        }));
    }
    let opened = chosen.filter(|key| world.rumour(whole(*key)).is_ok()).or(keys.first().copied());
    let opened = opened.map(|key| spread(world, whole(key))).transpose()?;
    Ok(
        json!({ "listed": listed, "opened": opened, "trends": trends(world, group.and_then(|id| world.entity_by_id(id)))? }),
    )
}

fn spread(world: &World, news: News) -> Result<Value> {
    let (rumour, mut held) = (world.rumour(news)?, world.spread(news)?);
    let mut versions = Vec::new();
    for &version in rumour.versions.iter().take(MOST_VERSIONS) {
        let told = world.rumour(version)?;
        let count =
            |counts: fn(&Knowledge) -> bool| held.iter().filter(|held| held.news == version && counts(held)).count();
        versions.push(json!({
            "text": told.text, "real": told.real,
            "believers": count(|held| held.believed), "corrected": count(|held| held.disbelieved),
        }));
    }
    held.sort_by_key(|held| (held.learned, held.via.len()));
    let holding = |held: &Knowledge| {
        json!({
            "holder": mention(world, held.holder), "teller": mention(world, held.via.first().copied()),
            "version": rumour.versions.iter().position(|version| *version == held.news).unwrap_or(0),
            "believed": held.believed, "disbelieved": held.disbelieved, "lying": held.lying, "secret": held.secret,
            "certainty": rounded(held.certainty), "source": held.source, "learned": held.learned.to_string(),
        })
    };
    Ok(json!({
        "news": news.event(), "label": rumour.label, "text": rumour.text, "happened": rumour.happened.to_string(),
        "place": mention(world, rumour.place), "versions": versions,
        "holdings": held.iter().take(MOST_DRAWN).map(holding).collect::<Vec<_>>(), "holdingCount": held.len(),
    }))
}

fn trends(world: &World, first: Option<Entity>) -> Result<Vec<Value>> {
    let mut groups = Vec::new();
    let others = world.entities().take(MOST_SCANNED).filter(|entity| Some(*entity) != first);
    for group in first.into_iter().chain(others).filter(|entity| is(world, *entity, Sort::Group)).take(1000) {
        let trends = world.trends(group)?.into_iter().take(MOST_TRENDS).map(|trend| {
            json!({
                "subject": mention(world, trend.subject), "members": trend.members,
                "origin": mention(world, trend.origin), "began": trend.began.to_string(),
                "feelings": trend.feelings.iter().take(3).map(|held| feeling(world, held)).collect::<Vec<_>>(),
            })
        });
        let trends: Vec<Value> = trends.collect();
        if !trends.is_empty() {
            groups.push(json!({ "group": mention(world, group), "trends": trends }));
        }
        if groups.len() == MOST_GROUPS {
            break;
        }
    }
    Ok(groups)
}

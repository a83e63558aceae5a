//! How one piece of news has travelled, and what is trending in each group.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use wherefore::{Entity, Knowledge, News, Result, Sort, World};

use super::mind::{belief, feeling, is_corrected};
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
        let holders = || held.iter().filter(|held| held.news == version);
        let changed = holders().filter(|held| held.drift.is_some()).min_by_key(|held| (held.learned, held.via.len()));
        versions.push(json!({
            "text": told.text, "real": told.real, "scale": rounded(told.scale),
            "believers": count(|held| held.believed), "corrected": count(is_corrected),
            "liar": mention(world, holders().find(|held| held.lying).map(|held| held.holder)),
            "changedBy": mention(world, changed.and_then(|held| held.changed_by)),
            "drift": changed.and_then(|held| held.drift),
        }));
    }
    held.sort_by_key(|held| (held.learned, held.via.len()));
    // A mind keeps only so many revisions, but whoever it passed the story to still has the whole chain.
    let pairs = held.iter().filter(|held| !is_corrected(held)).flat_map(|held| held.via.windows(2));
    let tellers: BTreeMap<Entity, Entity> = pairs.map(|pair| (pair[0], pair[1])).collect();
    let holding = |held: &Knowledge| {
        let mut holding = belief(world, held);
        let misled_by = held.misled_by.or_else(|| tellers.get(&held.holder).copied());
        holding["holder"] = mention(world, held.holder);
        holding["misledBy"] = mention(world, misled_by.filter(|_| is_corrected(held)));
        holding["chain"] = json!([mention(world, held.via.last().copied())["id"], held.via.len()]);
        holding["version"] = rumour.versions.iter().position(|version| *version == held.news).unwrap_or(0).into();
        holding["learned"] = held.learned.to_string().into();
        holding
    };
    Ok(json!({
        "real": rumour.real, "news": news.event(), "label": rumour.label, "text": rumour.text, "happened": rumour.happened.to_string(),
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

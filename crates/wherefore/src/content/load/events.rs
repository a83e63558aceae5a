//! Kinds of event.

use super::checks::{Checks, as_words, roles, says, stirs, words};
use super::lineages;
use crate::content::compile::Compiler;
use crate::content::fields::Fields;
use crate::content::rulebook::{EventKind, Rulebook};
use crate::ground::error::Error;
use crate::ground::names::fold;
use crate::ground::numbers::ContentId;
use crate::ground::syntax::reader::EVENT_KEYS;

/// The roles as written, then those that entities fill and those that hold news. A parent's come first in each, so that
/// a pattern on the parent fits the kinds below it.
fn sorted_roles(fields: &Fields<'_>, parent: Option<&EventKind>) -> [Vec<String>; 3] {
    let written = match fields.node("roles") {
        Some(_) => roles(fields, &EVENT_KEYS),
        None => vec!["actor".to_owned(), "target".to_owned()],
    };
    let (mut entities, mut news) =
        parent.map(|parent| (parent.roles.clone(), parent.news_roles.clone())).unwrap_or_default();
    if let Some(lost) = entities.iter().chain(&news).find(|role| !written.contains(role)) {
        fields.report.error(fields.location, format!("`roles` must have `{lost}`, since the kind above has it"));
    }
    for (name, location) in fields.texts("news") {
        let role = fold(name).into_owned();
        if !written.contains(&role) {
            fields.report.error(location, Error::unknown("role", name, written.iter().map(String::as_str)));
        } else if entities.contains(&role) {
            fields
                .report
                .error(location, format!("`{name}` holds an entity in the kind above, so it cannot hold news"));
        } else if !news.contains(&role) {
            news.push(role);
        }
    }
    for role in &written {
        if !entities.contains(role) && !news.contains(role) {
            entities.push(role.clone());
        }
    }
    [written, entities, news]
}

pub(super) fn read(entries: &[Fields<'_>], book: &mut Rulebook) {
    for (index, lineage) in lineages(entries, &book.events) {
        let own = &entries[index.index()];
        let fields = &own.inheriting(lineage[1..].iter().map(|above| &entries[above.index()]));
        let [written_roles, roles, news_roles] =
            sorted_roles(fields, lineage.get(1).map(|parent| &book.events[*parent]));
        let position = |name: &str| roles.iter().position(|role| *role == fold(name));
        let find =
            |name: &str| position(name).ok_or_else(|| Error::unknown("role", name, roles.iter().map(String::as_str)));
        let named = |key| fields.parsed(key, |name| if name.is_empty() { Ok(None) } else { find(name).map(Some) });
        let (named_actor, given_target) = (named("actor"), named("target"));
        let named_target = given_target.unwrap_or_else(|| position("target"));
        let actor = named_actor
            .unwrap_or_else(|| position("actor").or_else(|| (0..roles.len()).find(|role| Some(*role) != named_target)));
        let target =
            given_target.unwrap_or_else(|| named_target.or((0..roles.len()).find(|role| Some(*role) != actor)));
        let slot = |role: Option<usize>| role.map_or(String::new(), |role| format!("{{{}}}", roles[role]));
        let plain = format!("{} {} {}", slot(actor), as_words(fields.name), slot(target));

        let impact = fields.number("impact");
        let intensity = fields.given_number("intensity").unwrap_or(if impact == 0.0 { 0.5 } else { impact.abs() });
        let recolours = fields.table("recolours");
        let recoloured = recolours.entries().iter().filter_map(|entry| {
            let find = |name| recolours.check(entry.node.location, book.emotions.find(name));
            find(&entry.key).zip(recolours.text_of(&entry.key, &entry.node).and_then(find))
        });
        book.events[index] = EventKind {
            actor,
            target,
            says: says(fields, "says", &written_roles).unwrap_or_else(|| plain.trim().to_owned()),
            words: words(own, &roles),
            norms: Vec::new(),
            grows_into: own.parsed("grows_into", |name| book.events.find(name)),
            open: fields.flag("open"),
            impact,
            intensity,
            stirs: stirs(&fields.table("stirs"), &roles, "event", 1.0, book),
            repeat: fields.number("repeat"),
            rate: fields.half_life(),
            // Small doings are hardly worth repeating, and grave ones always are.
            gossip: fields.given_number("gossip").unwrap_or((1.6 * intensity * intensity).min(1.0)),
            least_scale: fields.number("least_scale"),
            obvious: fields.flag("obvious"),
            filter: None,
            recolours: recoloured.collect(),
            roles,
            news_roles,
            written_roles,
            lineage,
        };
    }
}

/// Filters are conditions, which may name any event, so they are read once all events have their roles.
pub(super) fn read_filters(entries: &[Fields<'_>], checks: &Checks, book: &mut Rulebook) {
    for (index, fields) in book.events.ids().zip(entries) {
        let inheriting = fields.inheriting(book.events[index].lineage[1..].iter().map(|above| &entries[above.index()]));
        let filter = checks.condition(&inheriting, "filter", &mut Compiler::new(book, &book.events[index].roles, &[]));
        book.events[index].filter = filter;
        fields.finish();
    }
}

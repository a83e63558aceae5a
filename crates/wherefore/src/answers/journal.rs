//! What a character has learned, in order, each thing as it stood then.

use super::phrasing::Phrasing;
use crate::ground::ids::{Entity, News};
use crate::ground::meaning::Line;
use crate::ground::time::Time;
use crate::reads::view::View;
use crate::state::reason::Belief;
use crate::state::thought::Thought;

pub(crate) struct Entry {
    pub(crate) time: Time,
    turn: u32,
    pub(crate) belief: Belief,
    /// It says that its news is untrue.
    pub(crate) is_correction: bool,
    is_own_lie: bool,
    /// The character still holds what it says.
    pub(crate) stands: bool,
}

pub(crate) fn entries(view: &View<'_>, about: Option<Entity>) -> Vec<Entry> {
    let (journal, mut entries) = (view.mind.journal(), Vec::new());
    let stands = |news: News, is_correction: bool| {
        let held = view.known().versions(news.event).find(|held| held.is_of(news));
        let is_borne_out = |held: &Thought| {
            let reads_alike = |other: &Thought| other.kind == held.kind && view.roles(other) == view.roles(held);
            view.known().belief(news.event).is_some_and(|now| reads_alike(&now) || view.is_refined_by(held, &now))
        };
        held.is_some_and(|held| {
            if is_correction {
                held.is_disbelieved()
            } else {
                held.is_believed() || held.is_lie() || is_borne_out(&held)
            }
        })
    };
    for past in journal.revisions() {
        let Some((kind, roles)) = view.as_held(past.event, past.version) else { continue };
        let news = News { event: past.event, version: Some(past.version) };
        entries.push(Entry {
            time: past.from,
            turn: past.turn,
            belief: Belief {
                news,
                kind,
                roles: roles.into(),
                source: past.source,
                teller: past.teller,
                certainty: past.certainty,
            },
            is_correction: past.was_disbelieved,
            is_own_lie: false,
            stands: stands(news, past.was_disbelieved),
        });
    }
    for held in view.known().all() {
        entries.push(Entry {
            time: journal.standing_since(&held),
            turn: held.turn,
            belief: *view.belief(&held),
            is_correction: held.is_disbelieved(),
            is_own_lie: held.is_lie(),
            stands: stands(held.news(), held.is_disbelieved()),
        });
    }
    if let Some(subject) = about {
        entries.retain(|Entry { belief, .. }| {
            let place = view.known().versions(belief.news.event).next().and_then(|held| view.place_of(&held));
            belief.roles.contains(&subject) || [belief.teller, place].contains(&Some(subject))
        });
    }
    entries.sort_by_key(|entry| (entry.time, entry.turn, entry.belief.news));
    entries
}

impl Entry {
    pub(crate) fn lines(&self, phrasing: &Phrasing<'_>) -> Vec<Line> {
        let said = |id| Line::new(id).with("event", phrasing.event(&self.belief));
        match self.belief.teller {
            _ if self.is_own_lie => vec![said("my-lie")],
            _ if !self.is_correction => vec![phrasing.belief(&self.belief)],
            _ if self.belief.certainty == 0.0 => vec![said("put-about")],
            Some(teller) => vec![said("untrue"), Line::new("corrected-by").with("teller", teller)],
            None => vec![said("untrue")],
        }
    }
}

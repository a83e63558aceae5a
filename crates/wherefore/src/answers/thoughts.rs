//! What is on a character's mind, for itself alone or for a thought bubble.

use super::phrasing::Phrasing;
use crate::ground::definitions::Subject;
use crate::ground::fading::FAINT;
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use crate::ground::numbers::EventId;
use crate::reads::feelings::tempered_strength;
use crate::reads::salience::saliences;
use crate::reads::view::View;
use crate::state::feeling::Feeling;
use crate::state::reason::{ChoiceReason, Weighted};
use crate::state::thought::Thought;

/// A feeling fainter than this does not show.
const SHOWS: f32 = 0.05;

pub(crate) struct OnMind {
    pub(crate) subject: Subject,
    pub(crate) salience: f32,
    pub(crate) line: Line,
    pub(crate) held: Option<Thought>,
    pub(crate) group: Option<Entity>,
}

fn entry(view: &View<'_>, feeling: &Feeling, shared_in: Option<Entity>) -> Weighted {
    let event = feeling.about.as_event().or(feeling.cause);
    let subject = feeling.about.as_entity().unwrap_or(Entity::NOBODY);
    Weighted {
        amount: tempered_strength(view, feeling),
        cause: ChoiceReason::Feeling { emotion: feeling.emotion, subject, because: view.belief_in(event), shared_in },
    }
}

/// Most salient first.
pub(crate) fn on_mind(phrasing: &Phrasing<'_>) -> Vec<OnMind> {
    let view = phrasing.view;
    let mut all = Vec::new();
    for (held, salience) in view.known().all().zip(saliences(&view)) {
        let is_refined = |fuller: Thought| fuller.is_believed() && view.is_refined_by(&held, &fuller);
        if held.is_credible() && view.known().versions(held.event).any(is_refined) {
            continue;
        }
        let belief = view.belief(&held);
        let line = if held.is_lie() {
            Line::new("my-lie").with("event", phrasing.event(&belief))
        } else if held.is_disbelieved() {
            Line::new("untrue").with("event", phrasing.event(&belief))
        } else if held.is_believed() {
            phrasing.belief(&belief)
        } else {
            Line::new("doubted").with("reason", phrasing.belief(&belief))
        };
        all.push(OnMind { subject: held.news().into(), salience, line, held: Some(held), group: None });
    }
    let live =
        view.all_feelings().filter(|(feeling, _)| !feeling.has_ended() && tempered_strength(&view, feeling) >= FAINT);
    let mut felt: Vec<_> = live
        .filter_map(|(feeling, group)| Some((feeling.about.as_entity()?, group, entry(&view, feeling, group))))
        .collect();
    felt.sort_by(|one, other| one.0.cmp(&other.0).then(other.2.amount.total_cmp(&one.2.amount)));
    for feelings in felt.chunk_by(|one, other| one.0 == other.0) {
        let ((subject, group, strongest), salience) =
            (&feelings[0], feelings.iter().map(|(.., entry)| entry.amount).sum());
        all.push(OnMind {
            subject: (*subject).into(),
            salience,
            line: phrasing.cause(&without_cause(strongest)),
            held: None,
            group: *group,
        });
    }
    all.sort_by(|one, other| other.salience.total_cmp(&one.salience));
    all
}

fn without_cause(entry: &Weighted) -> Weighted {
    let mut entry = entry.clone();
    if let ChoiceReason::Feeling { subject, because, .. } = &mut entry.cause
        && *subject != Entity::NOBODY
    {
        *because = None;
    }
    entry
}

/// Leaves out what a secret has stirred.
pub(super) fn strongest_feeling(view: &View<'_>) -> Option<Weighted> {
    let is_open = |event: EventId| view.known().versions(event).all(|held| !held.is_secret());
    let shows = |feeling: &Feeling| {
        !feeling.has_ended() && feeling.cause.is_none_or(is_open) && feeling.about.as_event().is_none_or(is_open)
    };
    let ranked = view
        .all_feelings()
        .filter(|(feeling, _)| shows(feeling))
        .map(|(feeling, group)| (tempered_strength(view, feeling), feeling, group));
    let (_, feeling, group) =
        ranked.filter(|(strength, ..)| *strength >= SHOWS).max_by(|one, other| one.0.total_cmp(&other.0))?;
    Some(entry(view, feeling, group))
}

/// Whether any feeling shows, whatever stirred it.
pub(super) fn is_stirred(view: &View<'_>) -> bool {
    view.all_feelings().any(|(feeling, _)| !feeling.has_ended() && tempered_strength(view, feeling) >= SHOWS)
}

pub(crate) fn bubble(phrasing: &Phrasing<'_>) -> Option<Line> {
    let open = strongest_feeling(&phrasing.view).map(|entry| phrasing.cause(&without_cause(&entry)));
    open.or_else(|| is_stirred(&phrasing.view).then(|| Line::new("preoccupied")))
}

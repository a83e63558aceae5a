//! Feeling history, sampled over any span of the past by mean or by max.

use smallvec::SmallVec;

use super::care::Carer;
use super::feelings::{CALM, temper};
use super::view::View;
use crate::content::condition::Kind;
use crate::content::rulebook::Vector;
use crate::ground::numbers::{ContentId, EmotionId};
use crate::ground::time::Time;
use crate::state::feeling::About;
use crate::state::history::Span;

pub(crate) const ALL_TIME: (Time, Time) = (Time(i64::MIN / 4), Time(i64::MAX / 4));

pub(crate) struct Recollection {
    pub(crate) mean: Vector,
    pub(crate) max: Vector,
    pub(crate) occasions: f32,
}

/// Visits every occasion or span of occasions on which I felt anything about `about`.
pub(crate) fn each_span(view: &View<'_>, about: About, mut visit: impl FnMut(&Span)) {
    let mind = view.mind;
    mind.history().about(about).iter().for_each(&mut visit);
    for feeling in mind.feelings_about(about).iter().filter(|feeling| feeling.has_own_occasion()) {
        visit(&feeling.occasion());
    }
    if let Some(shared) = about.as_entity().and_then(|subject| view.shared(subject)) {
        shared.history.iter().for_each(visit);
    }
}

/// Both ends of `window` count. A merged span that straddles an end counts in part, and with its whole peak.
pub(crate) fn recall(view: &View<'_>, about: About, window: (Time, Time)) -> Recollection {
    let hindsight = hindsight(view, about);
    let (mut sum, mut max, mut occasions) = (CALM, CALM, 0.0);
    each_span(view, about, |span| {
        let overlap = span.until().min(window.1).0 - span.from.max(window.0).0;
        if overlap < 0 {
            return;
        }
        let part = (overlap + 1) as f32 / (span.until().0 - span.from.0 + 1) as f32;
        occasions += span.count as f32 * part;
        let recoloured = hindsight.iter().find(|later| later.from == span.emotion && span.from <= later.learned);
        let (other, doubt) = recoloured.map_or((span.emotion, 0.0), |later| (later.to, later.certainty));
        for (emotion, share) in
            [(span.emotion, 1.0 - doubt), (other, doubt)].into_iter().filter(|(_, share)| *share > 0.0)
        {
            for (dimension, weight) in &view.book.emotions[emotion].dimensions {
                let dimension = dimension.index();
                sum[dimension] += span.sum * part * weight * share;
                max[dimension] = max[dimension].max(span.peak * weight * share);
            }
        }
    });
    let mean = if occasions > 0.0 { sum.map(|sum| sum / occasions) } else { CALM };
    Recollection { mean: temper(view, mean), max: temper(view, max), occasions }
}

struct Recolouring {
    from: EmotionId,
    to: EmotionId,
    learned: Time,
    certainty: f32,
}

/// It is read from what I believe now, so disproof gives the old colours back.
fn hindsight(view: &View<'_>, about: About) -> SmallVec<[Recolouring; 2]> {
    let mut found = SmallVec::new();
    let Some(actor) = about.as_entity() else { return found };
    for (_, thought) in view.known().by(actor).filter(|(_, thought)| thought.is_believed()) {
        if let Kind::Event(kind) = thought.kind {
            let kind = &view.book.events[kind];
            let care = Carer::new(view).for_target(&thought, kind).0.max(0.0);
            let (learned, certainty) = (thought.learned, thought.certainty * care);
            found.insert_many(0, kind.recolours.iter().map(|&(from, to)| Recolouring { from, to, learned, certainty }));
        }
    }
    found
}

//! What someone says on being confronted, and why it owns up or does not.

use super::phrasing::Phrasing;
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use crate::ground::standing::Source;
use crate::reads::confession::{Pressure, Verdict};
use crate::reads::view::View;
use crate::state::reason::{Belief, Weighted};

/// The guilty deny it in just the words that the innocent do.
pub(crate) fn reply(view: View<'_>, verdict: &Verdict, roll: u64) -> Vec<Line> {
    let (phrasing, Verdict { charge, lie, truth, .. }) = (Phrasing::spoken(view), verdict);
    let said = |id, belief: &Belief| phrasing.line(id).with("event", phrasing.event(belief)).telling(belief.news);
    let doer = |belief: &Belief| view.book.parties(belief.kind, &belief.roles).0;
    let differs = |own: &&Belief| {
        let mut pairs = own.roles.iter().zip(&charge.version.roles);
        if charge.is_denial {
            own.news == charge.version.news
        } else {
            pairs.any(|(one, other)| one != other && ![one, other].contains(&&Entity::NOBODY))
        }
    };
    let mut lines = match (verdict.score > 0.0, lie, truth) {
        (true, Some(_), Some(truth)) => vec![Line::new("i-lied"), said("belief-first-hand", truth)],
        (true, Some(lie), None) => vec![
            Line::new("i-lied"),
            said(if view.book.settings.speech.joined { "denial" } else { "never-happened" }, lie),
        ],
        (true, None, Some(truth))
            if truth.roles.contains(&charge.accuser) && charge.version.source == Source::TookPart =>
        {
            vec![Line::new("you-know-i-did").with("event", phrasing.event(truth)).telling(truth.news)]
        }
        (true, None, Some(truth)) => vec![Line::new("own-up"), said("belief-first-hand", truth)],
        _ if !charge.is_denial && doer(&charge.version) == view.me => {
            vec![Line::new("slander"), said("denial", &charge.version)]
        }
        _ => match (lie.as_ref().filter(differs), truth.as_ref().filter(differs)) {
            (None, Some(own)) if own.source == Source::Told => vec![Line::new("only-hearsay")],
            (Some(own), _) | (None, Some(own)) => vec![Line::new("know-what-i-saw"), said("belief-first-hand", own)],
            (None, None) => vec![Line::new("not-my-affair")],
        },
    };
    super::parts::deliver(&view, &mut lines, roll, 0, [None; 2]);
    lines
}

/// One reason, in the third person.
pub(crate) fn pressure(view: View<'_>, accusers: View<'_>, verdict: &Verdict, entry: &Weighted<Pressure>) -> Line {
    let (phrasing, charge) = (Phrasing::narrated(view), &verdict.charge);
    match entry.cause {
        Pressure::Evidence if charge.is_denial => {
            Line::new("knows-untrue").with("who", charge.accuser).with("event", phrasing.event(&charge.version))
        }
        Pressure::Evidence => Phrasing::narrated(accusers).belief(&charge.version),
        Pressure::Stakes => phrasing.line("much-to-lose"),
        Pressure::Regard => phrasing
            .line(if entry.amount > 0.0 { "opinion-good" } else { "opinion-distrust" })
            .with("who", charge.accuser),
        Pressure::Guilt => phrasing.line("conscience"),
        Pressure::Norm(norm) => phrasing.norm(norm),
        Pressure::Innocence => phrasing.line("nothing-to-own"),
        Pressure::Openness => phrasing.line("never-hid-it"),
    }
}

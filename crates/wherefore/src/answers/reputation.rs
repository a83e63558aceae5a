//! The reasons of many judges, with those that are alike counted as one.

use std::collections::BTreeMap;

use super::phrasing::{Phrasing, plain};
use crate::content::condition::Kind;
use crate::content::rulebook::Rulebook;
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News};
use crate::ground::meaning::{Argument, Line};
use crate::ground::numbers::{EventId, EventKindId, NormId, RelationId};
use crate::reads::opinion::opinion;
use crate::reads::view::View;
use crate::state::reason::{Basis, Belief, Circumstance, OpinionReason, Weighted};

/// What makes two judges' reasons the same.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Perception(RelationId, Entity, bool),
    Stance(Entity, RelationId, Entity),
    Deed(Wording),
    /// With the sort of circumstance, and the norm if it is one.
    Judged(Wording, u8, Option<NormId>),
    Tally(String, Entity),
    Folded(EventKindId, Entity),
    Limit,
}

/// Deeds that would be said in the same words: their kind and roles, and the event itself if its roles hold news.
type Wording = (Kind, Roles, Option<EventId>);

impl Likeness {
    fn of(book: &Rulebook, basis: &Basis) -> Likeness {
        let wording = |deed: &Belief| {
            (deed.kind, deed.roles.clone(), (!book.news_roles(deed.kind).is_empty()).then_some(deed.news.event))
        };
        match basis {
            Basis::Perception { kind, target, reverse, .. } => Likeness::Perception(*kind, *target, *reverse),
            Basis::Stance { group, kind, toward } => Likeness::Stance(*group, *kind, *toward),
            Basis::Deed(deed) | Basis::Judged(deed, Circumstance::Enemy(_) | Circumstance::Property(_)) => {
                Likeness::Deed(wording(deed))
            }
            Basis::Judged(deed, circumstance) => match circumstance {
                Circumstance::Norm(norm) => Likeness::Judged(wording(deed), 0, Some(*norm)),
                Circumstance::Provocation(_) => Likeness::Judged(wording(deed), 1, None),
                Circumstance::Amends(_) => Likeness::Judged(wording(deed), 2, None),
                Circumstance::Forgiven(_) => Likeness::Judged(wording(deed), 3, None),
                Circumstance::Grave => Likeness::Judged(wording(deed), 4, None),
                _ => Likeness::Judged(wording(deed), 5, None),
            },
            Basis::Tally { text, target } => Likeness::Tally(text.to_string(), *target),
            Basis::Folded { kind, actor } => Likeness::Folded(*kind, *actor),
            Basis::Limit => Likeness::Limit,
        }
    }
}

/// Each with its share of the mean, and the news that it rests on. The first judge who has a reason speaks for the rest.
pub(crate) fn reasons(judges: &[View<'_>], subject: Entity) -> Vec<Weighted<(Line, Option<News>)>> {
    let (mut alike, mut entries) = (BTreeMap::new(), Vec::new());
    for judge in judges {
        opinion(judge, subject, &mut entries);
        for entry in entries.drain(..) {
            let Weighted { amount, cause: OpinionReason { basis, through } } = &entry;
            let (amount, key) =
                (f64::from(*amount), (Likeness::of(judge.book, basis), through.map(|through| through.group)));
            let (sum, count, last, ..) = alike.entry(key).or_insert((0.0, 0_u32, Entity::NOBODY, judge, entry));
            (*sum, *count, *last) = (*sum + amount, *count + u32::from(*last != judge.me), judge.me);
        }
    }
    let total = judges.len() as f64;
    let reason = |(sum, count, _, judge, entry): (f64, u32, Entity, &View<'_>, Weighted<OpinionReason>)| {
        let phrasing = Phrasing::narrated(*judge);
        let line = match &entry.cause {
            OpinionReason { basis: Basis::Deed(deed), through: None } => plain(phrasing.event(deed)),
            OpinionReason { basis: Basis::Judged(deed, circumstance), through: None } => {
                phrasing.judged(plain(phrasing.event(deed)), deed, circumstance, entry.amount)
            }
            _ => phrasing.regard(&entry, subject),
        };
        let line = Line::new("held-by")
            .with("reason", line)
            .with("count", Argument::Number(count.into()))
            .with("total", Argument::Number(total));
        Weighted { amount: (sum / total) as f32, cause: (line, entry.cause.basis.belief().map(|belief| belief.news)) }
    };
    alike.into_values().map(reason).collect()
}

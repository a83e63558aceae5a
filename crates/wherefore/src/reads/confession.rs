//! Whether someone who is confronted owns up.

use super::discretion::thinks_knows;
use super::feelings::felt;
use super::norms::judging;
use super::opinion::opinion;
use super::query::Story;
use super::view::View;
use crate::content::condition::Kind;
use crate::ground::definitions::Roles;
use crate::ground::ids::Entity;
use crate::ground::numbers::NormId;
use crate::state::feeling::About;
use crate::state::reason::{Belief, Sink, Weighted};
use crate::state::thought::{Thought, ThoughtFlags};

/// What each of these counts for at full strength, against an accuser who is certain.
const HARM: f32 = 0.5;
const REGARD: f32 = 0.3;
const GUILT: f32 = 0.5;

/// What an accuser puts to someone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Charge {
    pub(crate) accuser: Entity,
    pub(crate) version: Belief,
    /// The accuser says that this version is untrue.
    pub(crate) is_denial: bool,
}

/// One reason to own up, or with an amount below 0, not to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pressure {
    /// The accuser's version, as surely as it is held.
    Evidence,

    /// What I stand to lose.
    Stakes,
    Regard,
    Guilt,
    /// A norm of mine against lying.
    Norm(NormId),
    /// I have nothing to own up to.
    Innocence,
    /// I have never hidden it.
    Openness,
}

/// What came of a confrontation, as things stood in it.
pub(crate) struct Verdict {
    pub(crate) charge: Charge,
    /// Above 0, the accused has owned up.
    pub(crate) score: f32,
    pub(crate) reasons: Vec<Weighted<Pressure>>,
    /// The lie that it has told of this, and what it believes, unless it still keeps that secret.
    pub(crate) lie: Option<Belief>,
    pub(crate) truth: Option<Belief>,
}

/// What I have to own up to.
#[derive(Clone, Copy)]
pub(crate) struct Conscience {
    pub(crate) deed: Option<Thought>,
    pub(crate) lie: Option<Thought>,
}

impl Conscience {
    pub(crate) fn of(view: &View<'_>, charge: &Charge) -> Conscience {
        let (event, versions) = (charge.version.news.event, view.known().versions(charge.version.news.event));
        let lies = || versions.clone().rev().filter(|held| held.is_lie());
        Conscience {
            deed: view.known().belief(event).filter(|held| held.actor == view.me),
            lie: lies().find(|held| held.is_of(charge.version.news)).or_else(|| lies().next()),
        }
    }
}

/// The amounts given to `sink` add up to the score. Above 0, I own up.
pub(crate) fn weigh(view: &View<'_>, charge: &Charge, sink: &mut impl Sink<Pressure>) -> f32 {
    let (book, Conscience { deed, lie }, mut sum) = (view.book, Conscience::of(view, charge), 0.0);
    let mut add = |amount: f32, pressure: Pressure| {
        sink.note(amount, || pressure);
        sum += amount;
    };
    let is_known = |deed: &Thought| {
        !deed.is_secret() || view.saw_together(deed.event, charge.accuser) || has_owned_up(view, deed, charge.accuser)
    };
    match (deed, lie) {
        (None, None) => add(-1.0, Pressure::Innocence),
        (Some(deed), None) if is_known(&deed) => add(1.0, Pressure::Openness),
        _ => {
            add(evidence(view, charge, Conscience { deed, lie }), Pressure::Evidence);
            let harm = |held: &Thought| {
                if let Kind::Event(kind) = held.kind {
                    (-book.events[kind].impact * held.scale).clamp(0.0, 1.0)
                } else {
                    0.5
                }
            };
            // A slander costs less to own than the deed itself would.
            let stakes = deed.as_ref().map(harm).or(lie.as_ref().map(|lie| harm(lie) / 2.0)).unwrap_or(0.0);
            add(-book.settings.opinion.denial - HARM * stakes, Pressure::Stakes);
            add(REGARD * opinion(view, charge.accuser, &mut ()), Pressure::Regard);
            if let Some((dimension, _)) = book.guilt.and_then(|guilt| book.emotions[guilt].dimensions.first()) {
                add(GUILT * felt(view, About::event(charge.version.news.event), *dimension), Pressure::Guilt);
            }
            if let Some(lying) = book.found_out {
                let (kind, parties) = (&book.events[lying], [view.me, charge.accuser]);
                let party = |role| [kind.actor, kind.target].iter().position(|party| *party == Some(role));
                let roles: Roles = (0..kind.roles.len())
                    .map(|role| party(role).map_or(Entity::NOBODY, |party| parties[party]))
                    .collect();
                for norm in judging(view, Story { news: None, kind: Kind::Event(lying), roles: &roles }) {
                    add(-book.norms[norm].weight, Pressure::Norm(norm));
                }
            }
        }
    }
    sum
}

pub(crate) fn has_owned_up(view: &View<'_>, deed: &Thought, to: Entity) -> bool {
    deed.flags.contains(ThoughtFlags::OWNED_UP) && thinks_knows(view, deed, to)
}

/// How surely the charge names me for my deed, or gives my story the lie.
fn evidence(view: &View<'_>, charge: &Charge, Conscience { deed, lie }: Conscience) -> f32 {
    let version = &charge.version;
    let names_me = deed.is_some() && view.book.parties(version.kind, &version.roles).0 == view.me;
    let contradicts = |lie: &Thought| {
        let mut pairs = version.roles.iter().zip(view.roles(lie));
        pairs.any(|(said, mine)| said != mine && ![said, mine].contains(&&Entity::NOBODY))
    };
    match lie {
        // One who is slandered knows it for certain, though that is no proof to others.
        Some(lie) if charge.is_denial && lie.is_of(version.news) => {
            if version.certainty == 0.0 {
                1.0
            } else {
                version.certainty
            }
        }
        _ if !charge.is_denial && (names_me || lie.as_ref().is_some_and(contradicts)) => version.certainty,
        _ => 0.0,
    }
}

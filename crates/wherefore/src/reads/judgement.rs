//! What one deed counts for with one judge: by what its target meant, what led to it, and what has been done since.

use super::care::{Carer, Through, base_care, care_as_kept, care_in_hindsight, thing};
use super::conduct::{Deed, bears, conduct, deed_rate};
use super::norms::{Norms, judging};
use super::query::Story;
use super::view::View;
use crate::ground::fixed::Fixed;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::EventId;
use crate::ground::time::Time;
use crate::state::reason::{Basis, Belief, Circumstance, OpinionReason, Sink};
use crate::state::thought::{Bearing, Thought};
use crate::state::thoughts::known::Place;

pub(crate) struct Judgement<'a> {
    pub(crate) deed: Deed<'a>,
    /// For its target, from -1 to 1, before what the target has done.
    base_care: f32,
    through: Option<Through>,
    /// What all that the target has done adds to that care.
    deserved: f32,
    /// Less than 1 for what the doer did to itself or to its own.
    anothers_business: f32,
    pub(crate) norms: Norms,
}

impl<'a> Judgement<'a> {
    #[inline]
    pub(crate) fn of(view: &View<'a>, deed: Deed<'a>) -> Judgement<'a> {
        Judgement::by(&Carer::new(view), deed)
    }

    /// The same, for one of many.
    #[inline(always)]
    pub(crate) fn by(carer: &Carer<'_, 'a>, deed: Deed<'a>) -> Judgement<'a> {
        let (base_care, through) = carer.for_target(&deed.thought, deed.kind);
        Judgement { through, ..Judgement::with_desert(carer.view, deed, base_care) }
    }

    /// As it would have been judged when it was learned, had I believed then what I do now.
    pub(crate) fn in_hindsight(view: &View<'a>, deed: Deed<'a>) -> Judgement<'a> {
        Judgement::with_desert(view, deed, care_in_hindsight(view, &deed.thought, deed.kind))
    }

    #[inline(always)]
    fn with_desert(view: &View<'a>, deed: Deed<'a>, base_care: f32) -> Judgement<'a> {
        let mut judgement = Judgement::by_care(view, deed, base_care);
        if view.book.settings.opinion.desert > 0.0 {
            let kept = view.known().desert(deed.place).filter(|_| view.is_weighed());
            let sum = kept.unwrap_or_else(|| desert_for(view, deed.place).sum);
            // A slight earns no murder: it counts in full only against a deed no greater than itself.
            let share = if sum.abs() < deed.size().abs() { sum.abs() / deed.size().abs() } else { 1.0 };
            judgement.deserved = (base_care + sum * share).clamp(-1.0, 1.0) - base_care;
        }
        judgement
    }

    #[inline(always)]
    fn by_care(view: &View<'a>, deed: Deed<'a>, base_care: f32) -> Judgement<'a> {
        let (Thought { actor, target, .. }, share) = (deed.thought, view.book.settings.opinion.self_harm);
        let is_own = || {
            actor != Entity::NOBODY
                && (target == actor || thing(view, target).and_then(|thing| view.owner(thing)) == Some(actor))
        };
        let norms = if deed.kind.norms.is_empty() { Norms::new() } else { norms_of(view, deed.place) };
        let anothers_business = if share < 1.0 && is_own() { share } else { 1.0 };
        Judgement { deed, base_care, through: None, deserved: 0.0, anothers_business, norms }
    }

    /// For its target, all told.
    #[inline]
    pub(crate) fn care(&self) -> f32 {
        self.base_care + self.deserved
    }

    /// The share of its impact for which its doer is thanked, or still blamed.
    #[inline]
    pub(crate) fn responsibility(&self, view: &View<'_>) -> f32 {
        let unexcused: f32 = self.norms.iter().map(|norm| 1.0 - view.book.norms[*norm].excuses).product();
        if self.deed.size() * self.care() >= 0.0 {
            return self.anothers_business * unexcused;
        }
        self.anothers_business * unexcused * (1.0 - self.provoked(view)) * self.unmended()
    }

    /// The share of a wrong that has been neither put right nor forgiven.
    pub(crate) fn unmended(&self) -> f32 {
        (1.0 - self.deed.bearing.amends.map_or(0.0, |(_, share)| share)) * (1.0 - self.deed.thought.forgiven)
    }

    fn provoked(&self, view: &View<'_>) -> f32 {
        self.deed.bearing.provocation.map_or(0.0, |(_, share)| share * view.book.settings.opinion.provocation)
    }

    /// What `share` of it adds to the opinion of its doer at `time`. The amounts given to `sink` add up to that.
    #[inline(always)]
    pub(crate) fn amount<S: Sink<OpinionReason>>(&self, view: &View<'_>, time: Time, share: f32, sink: &mut S) -> f32 {
        let Deed { ref thought, kind, bearing: Bearing { novelty, provocation, amends }, .. } = self.deed;
        let left = deed_rate(thought, kind).left(thought.happened, time);
        let weighed = |size: f32, care: f32| size * thought.scale * thought.certainty * care * left * novelty * share;
        let judged = |circumstance| Basis::Judged(view.belief(thought), circumstance).into();
        let other =
            |event: Option<EventId>| -> Box<Belief> { view.belief_in(event).unwrap_or_else(|| view.belief(thought)) };

        let mut sum = weighed(kind.impact, self.base_care) * self.anothers_business;
        sink.note(sum, || match self.through {
            None => Basis::Deed(view.belief(thought)).into(),
            Some(Through::Enemy(group)) => judged(Circumstance::Enemy(group)),
            Some(Through::Owner(owner)) => judged(Circumstance::Property(owner)),
        });
        let mut add = |sum: &mut f32, amount: f32, circumstance: &dyn Fn() -> Circumstance| {
            sink.note(amount, || judged(circumstance()));
            *sum += amount;
        };
        if view.book.settings.opinion.desert > 0.0 {
            add(&mut sum, weighed(kind.impact, self.deserved) * self.anothers_business, &|| {
                Circumstance::Desert(other(desert_for(view, self.deed.place).weightiest))
            });
        }
        if let Some((first, _)) = provocation.filter(|_| sum < 0.0) {
            let excused = -sum * self.provoked(view);
            add(&mut sum, excused, &|| Circumstance::Provocation(other(Some(first))));
        }
        let mut own = sum;
        for &id in &self.norms {
            let norm = &view.book.norms[id];
            add(&mut sum, weighed(norm.weight, 1.0) - own * norm.excuses, &|| Circumstance::Norm(id));
            own *= 1.0 - norm.excuses;
        }
        if let Some((good, mended)) = amends.filter(|_| sum < 0.0) {
            let mended = -sum * mended;
            add(&mut sum, mended, &|| Circumstance::Amends(other(Some(good))));
        }
        if thought.forgiven > 0.0 && sum < 0.0 {
            let forgiven = -sum * thought.forgiven;
            add(&mut sum, forgiven, &|| Circumstance::Forgiven(thought.forgiven));
        }
        sum
    }
}

#[inline(never)]
fn norms_of(view: &View<'_>, deed: Place) -> Norms {
    let deed = view.known().at(deed);
    judging(view, Story::of(&deed, &view.copy_roles(&deed)))
}

/// What someone's own deeds add to my care for it.
#[derive(Default)]
struct Desert {
    sum: f32,
    /// The weightiest of those that lean that way.
    weightiest: Option<EventId>,
    /// It also hangs on a norm or on who owns what, and so can change while my thoughts do not.
    is_unsettled: bool,
}

/// The deeds are weighed by the care that their thoughts have kept, so this goes one level deep and never in a circle.
/// With a deed `to` it they count as they stood then, and without what it did to that doer afterwards.
#[inline(never)]
fn desert(view: &View<'_>, target: Entity, to: Option<&Thought>) -> Desert {
    let (settings, mut desert) = (&view.book.settings.opinion, Desert::default());
    if settings.desert == 0.0 || [view.me, Entity::NOBODY].contains(&target) {
        return desert;
    }
    let (time, moment) = (to.map_or(view.now, |deed| deed.happened), |held: &Thought| (held.happened, held.event));
    let is_reply = |own: &Thought| to.is_some_and(|deed| own.target == deed.actor && moment(own) > moment(deed));
    let (mut sum, mut best, mut worst) = (0.0, (None, 0.0), (None, 0.0));
    conduct(view, target, |&own| {
        if !bears(view, &own.thought) || is_reply(&own.thought) {
            return;
        }
        let care = care_as_kept(view, &own.thought, own.kind);
        let amount = Judgement::by_care(view, own, care).amount(view, time, 1.0, &mut ());
        sum += amount;
        if amount > best.1 {
            best = (Some(own.thought.event), amount);
        } else if amount < worst.1 {
            worst = (Some(own.thought.event), amount);
        }
        desert.is_unsettled |= !own.kind.norms.is_empty() || thing(view, own.thought.target).is_some();
    });
    desert.sum = Fixed::of((sum * settings.desert).clamp(-2.0, 2.0)).value();
    Desert { weightiest: if sum < 0.0 { worst.0 } else { best.0 }, ..desert }
}

/// That of a deed's target.
#[inline(never)]
fn desert_for(view: &View<'_>, deed: Place) -> Desert {
    let deed = view.known().at(deed);
    if deed.target == deed.actor { Desert::default() } else { desert(view, deed.target, Some(&deed)) }
}

/// What a deed's target deserved, if that will stay as it is for as long as my thoughts do.
pub(crate) fn settled_desert(view: &View<'_>, deed: &Deed<'_>) -> Option<f32> {
    // Where there is a norm the sum is of no use, so none is tested.
    let desert = desert_for(&view.within_norm(), deed.place);
    (!desert.is_unsettled).then_some(desert.sum)
}

/// From -1 to 1: how much what happens to `target` matters to me. Below 0, I am glad of its troubles.
#[inline]
pub(crate) fn care(view: &View<'_>, target: Entity) -> f32 {
    (base_care(view, target) + desert(view, target, None).sum).clamp(-1.0, 1.0)
}

/// What one deed now adds to my opinion of its doer. It is 0 for what I do not believe.
pub(crate) fn of_news(view: &View<'_>, news: News) -> f32 {
    let deed = Deed::of(view, news.event).filter(|deed| deed.thought.is_of(news));
    deed.map_or(0.0, |deed| Judgement::of(view, deed).amount(view, view.now, 1.0, &mut ()))
}

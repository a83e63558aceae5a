//! What one deed counts for with one judge: by what its target meant, what led to it, and what has been done since.

use super::care::{Through, base_care, care_as_kept, care_for_target, care_in_hindsight, thing};
use super::conduct::{Deed, bears, conduct, deed_rate};
use super::norms::{Norms, judging};
use super::query::Story;
use super::view::View;
use crate::ground::ids::{Entity, News};
use crate::ground::time::Time;
use crate::state::reason::{Basis, Circumstance, OpinionReason, Sink};
use crate::state::thought::Thought;

pub(crate) struct Judgement<'a> {
    pub(crate) deed: Deed<'a>,
    /// For its target, from -1 to 1, before what the target has done.
    base_care: f32,
    through: Option<Through>,
    /// The weightiest thing that the target has done, and what all its deeds add to that care.
    desert: Option<(&'a Thought, f32)>,
    /// Less than 1 for what the doer did to itself or to its own.
    anothers_business: f32,
    pub(crate) norms: Norms,
}

impl<'a> Judgement<'a> {
    #[inline]
    pub(crate) fn of(view: &View<'a>, deed: Deed<'a>) -> Judgement<'a> {
        let (base_care, through) = care_for_target(view, deed.thought);
        Judgement { through, ..Judgement::with_desert(view, deed, base_care) }
    }

    /// As it would have been judged when it was learned, had I believed then what I do now.
    pub(crate) fn in_hindsight(view: &View<'a>, deed: Deed<'a>) -> Judgement<'a> {
        Judgement::with_desert(view, deed, care_in_hindsight(view, deed.thought))
    }

    #[inline]
    fn with_desert(view: &View<'a>, deed: Deed<'a>, base_care: f32) -> Judgement<'a> {
        let mut judgement = Judgement::by_care(view, deed, base_care);
        if view.book.settings.opinion.desert > 0.0 && deed.thought.target != deed.thought.actor {
            judgement.desert = desert(view, deed.thought.target, Some(&deed)).map(|(weightiest, sum)| {
                // A slight earns no murder: it counts in full only against a deed no greater than itself.
                let share = if sum.abs() < deed.size().abs() { sum.abs() / deed.size().abs() } else { 1.0 };
                (weightiest, (base_care + sum * share).clamp(-1.0, 1.0) - base_care)
            });
        }
        judgement
    }

    #[inline]
    fn by_care(view: &View<'a>, deed: Deed<'a>, base_care: f32) -> Judgement<'a> {
        let (thought, share) = (deed.thought, view.book.settings.opinion.self_harm);
        let is_own = || {
            thought.actor != Entity::NOBODY
                && (thought.target == thought.actor
                    || thing(view, thought.target).and_then(|thing| view.owner(thing)) == Some(thought.actor))
        };
        let norms = if deed.kind.norms.is_empty() { Norms::new() } else { judging(view, Story::of(view, thought)) };
        Judgement {
            deed,
            base_care,
            through: None,
            desert: None,
            anothers_business: if share < 1.0 && is_own() { share } else { 1.0 },
            norms,
        }
    }

    /// For its target, all told.
    #[inline]
    pub(crate) fn care(&self) -> f32 {
        self.desert.map_or(self.base_care, |(_, more)| self.base_care + more)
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
        (1.0 - self.deed.amends.map_or(0.0, |(_, share)| share)) * (1.0 - self.deed.thought.forgiven)
    }

    fn provoked(&self, view: &View<'_>) -> f32 {
        self.deed.provocation.map_or(0.0, |(_, share)| share * view.book.settings.opinion.provocation)
    }

    /// What `share` of it adds to the opinion of its doer at `time`. The amounts given to `sink` add up to that.
    #[inline]
    pub(crate) fn amount<S: Sink<OpinionReason>>(&self, view: &View<'_>, time: Time, share: f32, sink: &mut S) -> f32 {
        let Deed { thought, kind, novelty, provocation, amends } = self.deed;
        let left = deed_rate(thought, kind).left(thought.happened, time);
        let weighed = |size: f32, care: f32| size * thought.scale * thought.certainty * care * left * novelty * share;
        let judged = |circumstance| Basis::Judged(view.belief(thought), circumstance).into();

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
        if let Some((deserving, care)) = self.desert {
            add(&mut sum, weighed(kind.impact, care) * self.anothers_business, &|| {
                Circumstance::Desert(view.belief(deserving))
            });
        }
        if let Some((first, _)) = provocation.filter(|_| sum < 0.0) {
            let excused = -sum * self.provoked(view);
            add(&mut sum, excused, &|| Circumstance::Provocation(view.belief(first)));
        }
        let mut own = sum;
        for &id in &self.norms {
            let norm = &view.book.norms[id];
            add(&mut sum, weighed(norm.weight, 1.0) - own * norm.excuses, &|| Circumstance::Norm(id));
            own *= 1.0 - norm.excuses;
        }
        if let Some((good, mended)) = amends.filter(|_| sum < 0.0) {
            let mended = -sum * mended;
            add(&mut sum, mended, &|| Circumstance::Amends(view.belief(good)));
        }
        if thought.forgiven > 0.0 && sum < 0.0 {
            let forgiven = -sum * thought.forgiven;
            add(&mut sum, forgiven, &|| Circumstance::Forgiven(thought.forgiven));
        }
        sum
    }
}

/// What `target`'s own deeds add to my care for it, and the weightiest of those that lean that way.
///
/// They are weighed by the care that their thoughts have kept, so this goes one level deep and never in a circle. With
/// a deed `to` it they count as they stood then, and without what it did to that doer afterwards.
#[inline(never)]
fn desert<'a>(view: &View<'a>, target: Entity, to: Option<&Deed<'_>>) -> Option<(&'a Thought, f32)> {
    if [view.me, Entity::NOBODY].contains(&target) {
        return None;
    }
    let (time, moment) =
        (to.map_or(view.now, |deed| deed.thought.happened), |held: &Thought| (held.happened, held.event));
    let is_reply =
        |own: &Thought| to.is_some_and(|deed| own.target == deed.thought.actor && moment(own) > moment(deed.thought));
    let (mut sum, mut best, mut worst) = (0.0, (None, 0.0), (None, 0.0));
    for own in conduct(view, target).into_iter().filter(|own| bears(view, own.thought) && !is_reply(own.thought)) {
        let amount = Judgement::by_care(view, own, care_as_kept(view, own.thought)).amount(view, time, 1.0, &mut ());
        sum += amount;
        if amount > best.1 {
            best = (Some(own.thought), amount);
        } else if amount < worst.1 {
            worst = (Some(own.thought), amount);
        }
    }
    let weightiest = if sum < 0.0 { worst.0 } else { best.0 };
    Some((weightiest?, (sum * view.book.settings.opinion.desert).clamp(-2.0, 2.0)))
}

/// From -1 to 1: how much what happens to `target` matters to me. Below 0, I am glad of its troubles.
#[inline]
pub(crate) fn care(view: &View<'_>, target: Entity) -> f32 {
    let deserved = if view.book.settings.opinion.desert > 0.0 { desert(view, target, None) } else { None };
    deserved.map_or_else(|| base_care(view, target), |(_, sum)| (base_care(view, target) + sum).clamp(-1.0, 1.0))
}

/// What one deed now adds to my opinion of its doer. It is 0 for what I do not believe.
pub(crate) fn of_news(view: &View<'_>, news: News) -> f32 {
    let Some(held) = view.mind.belief(news.event).filter(|held| held.is_of(news)) else { return 0.0 };
    let deed = conduct(view, held.actor).into_iter().find(|deed| deed.thought.event == news.event);
    deed.map_or(0.0, |deed| Judgement::of(view, deed).amount(view, view.now, 1.0, &mut ()))
}

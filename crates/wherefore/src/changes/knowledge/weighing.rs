//! Keeps up to date how the deeds in a mind bear on one another, so that reading an opinion need not work that out.

use smallvec::SmallVec;

use crate::changes::update::Update;
use crate::ground::ids::Entity;
use crate::reads::conduct::{Deed, weigh};
use crate::reads::judgement::settled_desert;
use crate::reads::view::View;
use crate::state::thought::{Bearing, ThoughtFlags};
use crate::state::thoughts::Unweighed;
use crate::state::thoughts::known::Place;

type Entities = SmallVec<[Entity; 8]>;

/// Weighs again all that the beliefs which have changed bear on. Until then, reads work it out for themselves.
#[inline]
pub(crate) fn reweigh(update: &mut Update<'_>) {
    if update.state.is_weighed() {
        return;
    }
    let mut changed: SmallVec<[Unweighed; 4]> = update.state.take_unweighed().collect();
    changed.sort_unstable();
    for changed in changed.chunk_by(|one, other| one.holder == other.holder) {
        reweigh_mind(update, changed[0].holder, changed);
    }
}

fn reweigh_mind(update: &mut Update<'_>, me: Entity, changed: &[Unweighed]) {
    let mut moved: Entities = changed.iter().map(|belief| belief.actor).collect();
    for doer in doers(&update.view(me), changed) {
        let view = update.view(me);
        let differs = |deed: &Deed<'_>| deed.bearing != view.known().bearing(deed.place);
        let bearings: SmallVec<[(Place, Bearing); 4]> =
            weigh(&view, doer).into_iter().filter(differs).map(|deed| (deed.place, deed.bearing)).collect();
        moved.extend((!bearings.is_empty()).then_some(doer));
        for (place, bearing) in bearings {
            update.state.mind_mut(me).set_bearing(place, bearing);
        }
    }
    if update.book.settings.opinion.desert == 0.0 {
        return;
    }
    let (view, mut places) = (update.view(me), SmallVec::<[Place; 16]>::new());
    for target in distinct(moved).into_iter().filter(|target| *target != me) {
        places.extend(view.known().with(None, Some(target)));
    }
    for belief in changed {
        places.extend(view.known().with(Some(belief.actor), Some(belief.target)));
    }
    places.sort_unstable();
    places.dedup();
    let deeds = places.into_iter().filter_map(|place| Deed::as_kept(&view, place, view.known().at(place)));
    let deserts: SmallVec<[_; 16]> = deeds.map(|deed| (deed.place, settled_desert(&view, &deed))).collect();
    for (place, desert) in deserts {
        update.state.mind_mut(me).set_desert(place, desert);
    }
}

/// Those whose conduct the changes can bear on: their doers, and whoever may have answered those.
fn doers(view: &View<'_>, changed: &[Unweighed]) -> Entities {
    let mut doers: Entities = changed.iter().map(|belief| belief.actor).collect();
    if view.book.settings.opinion.provocation > 0.0 {
        for belief in changed {
            let answers = view.known().to(belief.actor).map(|(_, held)| held);
            let answers =
                answers.filter(|held| held.actor == belief.target || held.flags.contains(ThoughtFlags::NAMES_NEWS));
            doers.extend(answers.map(|held| held.actor));
        }
    }
    distinct(doers)
}

fn distinct(mut entities: Entities) -> Entities {
    entities.sort_unstable();
    entities.dedup();
    entities
}

/// Whether all that a mind keeps is what would be worked out afresh. It is slow, and meant for tests.
pub(crate) fn is_in_step(view: &View<'_>) -> bool {
    let is_kept = |deed: &Deed<'_>| {
        deed.bearing == view.known().bearing(deed.place)
            && settled_desert(view, deed) == view.known().desert(deed.place)
    };
    let doers = distinct(view.known().all().map(|thought| thought.actor).collect());
    view.is_weighed() && doers.into_iter().all(|doer| weigh(view, doer).iter().all(is_kept))
}

//! Which of a character's norms a deed falls under.

use smallvec::SmallVec;

use super::network::Sight;
use super::query::{Solver, Story};
use super::view::View;
use crate::content::condition::{Kind, bind};
use crate::ground::ids::Entity;
use crate::ground::limits;
use crate::ground::numbers::NormId;

pub(crate) type Norms = SmallVec<[NormId; 2]>;

/// Those that I hold, in order of name.
#[inline]
pub(crate) fn judging(view: &View<'_>, deed: Story<'_>) -> Norms {
    judging_for(view, view.me, deed)
}

/// Those that `holder` holds, as far as I can see.
#[inline]
pub(super) fn judging_for(view: &View<'_>, holder: Entity, deed: Story<'_>) -> Norms {
    match deed.kind {
        Kind::Event(kind) if !view.book.events[kind].norms.is_empty() && !view.is_within_norm => {
            held(view, holder, &view.book.events[kind].norms, deed)
        }
        _ => Norms::new(),
    }
}

#[inline(never)]
fn held(view: &View<'_>, holder: Entity, norms: &[NormId], deed: Story<'_>) -> Norms {
    let solver = Solver::new(Sight::of(view.within_norm()), limits::NORM_WORK);
    let holds = |id: &NormId| {
        let norm = &view.book.norms[*id];
        let fitted = norm.on.as_ref().and_then(|on| solver.afresh().fit(on, deed, bind(holder, &[])));
        fitted.is_some_and(|bindings| norm.when.as_ref().is_none_or(|when| solver.holds(&when.test, &bindings)))
    };
    norms.iter().copied().filter(holds).collect()
}

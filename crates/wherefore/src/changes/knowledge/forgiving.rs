//! Holding a deed less against its doer, without forgetting it.

use crate::changes::feelings::stirring::look_back;
use crate::changes::relations::tallies;
use crate::changes::update::Update;
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::vetting::within;
use crate::reads::feelings::liking;
use crate::reads::reputation::members;
use crate::state::thought::Thought;

/// For a group, each member who believes it forgives.
pub(crate) fn forgive(update: &mut Update<'_>, forgiver: Entity, news: News, share: f32) -> Result<()> {
    let cast = update.state.cast();
    within("the share", share, 0.0, 1.0)?;
    update.state.events().vet(news)?;
    let is_group = cast.record(cast.vet_present(forgiver)?).sort == Sort::Group;
    let forgivers = if is_group { members(update.state, forgiver) } else { vec![cast.vet_active(forgiver)?] };
    let believed = |me: Entity| Some((me, update.state.known(me).belief(news.event)?));
    let wrongs: Vec<(Entity, Thought)> = forgivers.into_iter().filter_map(believed).collect();
    if wrongs.is_empty() && !is_group {
        let message = format!("`{}` does not believe that, so has nothing to forgive", update.id(forgiver));
        return Err(Error::refused(Refusal::NotHeard, message));
    }
    for (me, wrong) in wrongs {
        update.state.revise_thought(me, Thought { forgiven: wrong.forgiven + (1.0 - wrong.forgiven) * share, ..wrong });
        let (book, mind) = (update.book, update.state.mind_mut(me));
        if let Some(doer) = wrong.actor.known() {
            mind.soften(wrong.event, doer, share, |emotion| liking(book, emotion) < 0.0);
            tallies::soften(update, me, doer, wrong.event, share);
        }
        look_back(update, me, &wrong);
        update.recheck(me, None);
    }
    Ok(())
}

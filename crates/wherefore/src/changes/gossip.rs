//! News travelling by itself. Only those with something to tell are on the agenda.

use smallvec::SmallVec;

use super::learning::schedule_chat;
use super::run::Run;
use super::telling::{Hearing, pass_on};
use crate::ground::chance::{Purpose, Roll};
use crate::ground::ids::{Entity, Sort};
use crate::reads::discretion::would_tell;
use crate::reads::salience::salience;
use crate::state::cast::Marks;
use crate::state::thought::{Thought, ThoughtFlags};
use crate::state::tie::Tie;

/// How many of its ties a teller tries before giving up on finding company this time.
const TRIES: u32 = 4;

/// The teller meets one person, and offers the news that it is still eager to tell.
pub(super) fn chat(run: &mut Run<'_>, teller: Entity) {
    let (now, settings) = (run.now(), &run.book.settings.gossip);
    let silent = run.state.cast.marks(teller).has(Marks::SILENT);
    let mind = run.state.mind_mut(teller);
    mind.next_chat = None;
    let mut news: SmallVec<[Thought; 4]> = SmallVec::new();
    for thought in mind.thoughts.iter_mut().filter(|thought| thought.flags.has(ThoughtFlags::EAGER)) {
        if silent
            || now.0 - thought.learned.0 > settings.fresh_for
            || !(thought.is_believed() || thought.is_disbelieved())
        {
            thought.flags.set(ThoughtFlags::EAGER, false);
        } else {
            news.push(*thought);
        }
    }
    let mut eager = news.len();
    let roll = |purpose| Roll::new(run.state.clock.seed, purpose).and(now.0 as u64).and(teller.0);
    let (whom, whether, weariness) = (roll(Purpose::Partner), roll(Purpose::Telling), roll(Purpose::LoseInterest));
    if let Some((listener, readiness)) =
        (0..TRIES).take_while(|_| eager > 0).find_map(|attempt| partner(run, teller, whom.and(attempt)))
    {
        let (view, solver) = (run.view(teller), run.solver(Some(teller)));
        let unhurried = readiness >= 1.0 || whether.fraction() < readiness;
        // Nobody tells a thing back to the one who told them.
        news.retain(|told| {
            unhurried && view.tellers(told).next() != Some(listener) && would_tell(&solver, &view, told, listener)
        });
        if news.len() > settings.topics {
            let mut ranked: Vec<(f32, Thought)> = news.iter().map(|told| (salience(&view, told), *told)).collect();
            ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
            news = ranked.into_iter().take(settings.topics).map(|(_, told)| told).collect();
        }
        for told in news {
            if pass_on(run, teller, listener, &told) != Hearing::New
                && weariness.and(told.event).fraction() < settings.lose_interest
            {
                let versions = run.state.mind_mut(teller).versions_mut(told.event).iter_mut();
                versions
                    .filter(|held| held.version == told.version)
                    .for_each(|held| held.flags.set(ThoughtFlags::EAGER, false));
                eager -= 1;
            }
        }
    }
    if eager > 0 {
        schedule_chat(run, teller);
    }
}

/// Someone at the far end of one of the teller's relations, with how readily news travels along it.
fn partner(run: &Run<'_>, teller: Entity, roll: Roll) -> Option<(Entity, f32)> {
    let (state, ties) = (&*run.state, &run.state.mind(teller).ties);
    let start = roll.below(ties.len() as u64) as usize;
    // Tallies are passed over, so that a mind full of them still finds its friends.
    let tie = ties[start..].iter().chain(&ties[..start]).find(|tie| tie.is_valid())?;
    let listener = if tie.is_membership() && state.cast.record(tie.target).sort != Sort::Character {
        let members = state.relations.holders(tie.target);
        let fellow = *members.get(roll.and(1_u32).below(members.len() as u64) as usize)?;
        state.mind(fellow).ties_to(tie.target).iter().any(Tie::is_membership).then_some(fellow)?
    } else {
        tie.target
    };
    let marks = state.cast.marks(listener);
    // Even a slight tie carries news half as well as a strong one.
    let readiness = run.book.relations[tie.kind].gossip * (0.5 + 0.5 * tie.strength_at(run.now()));
    let available =
        listener != teller && marks.has(Marks::ACTIVE) && !marks.has(Marks::SILENT) && tie.is_live(run.now());
    (available && readiness > 0.0).then_some((listener, readiness))
}

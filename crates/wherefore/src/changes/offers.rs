//! Cooldowns of reactions, and quests taken and closed.

use super::outbox::{Change, Interest};
use super::run::Run;
use crate::ground::error::{Error, Result};
use crate::ground::ids::Entity;
use crate::reads::offers::quests;
use crate::state::mind::{Said, TakenQuest};

/// How many closed quests a character remembers, so as not to offer them again.
const KEPT_CLOSED: usize = 256;

pub(crate) fn said(run: &mut Run<'_>, speaker: Entity, reaction: &str) -> Result<()> {
    run.state.cast.vet_active(speaker)?;
    let (reaction, time) = (run.book.reactions.find(reaction)?, run.now());
    let all = &mut run.state.mind_mut(speaker).rare_mut().said;
    match all.iter_mut().find(|said| said.reaction == reaction) {
        Some(said) => (said.time, said.count) = (time, said.count.wrapping_add(1)),
        None => all.push(Said { reaction, time, count: 1 }),
    }
    Ok(())
}

/// Accepts or closes the first match of a quest that agrees with `wanted`. One on offer can be closed unaccepted.
pub(crate) fn turn_quest(
    run: &mut Run<'_>,
    giver: Entity,
    name: &str,
    wanted: &[(String, Entity)],
    close: bool,
) -> Result<()> {
    let (quest, now) = (run.book.quests.find(name)?, run.now());
    let mind = run.state.mind(if close { run.state.cast.vet(giver)? } else { run.state.cast.vet_active(giver)? });
    let agrees = |index: u16, bindings: &[(String, Entity)]| {
        index == quest && wanted.iter().all(|binding| bindings.contains(binding))
    };
    let accepted = mind
        .list(|rare| &rare.quests)
        .iter()
        .find(|taken| close && taken.closed.is_none() && agrees(taken.quest, &taken.bindings));
    let bindings = match accepted {
        Some(taken) => taken.bindings.clone(),
        None => {
            let offered = quests(&run.solver(Some(giver)), &run.view(giver))?
                .into_iter()
                .find(|found| agrees(found.offer, &found.bindings));
            offered
                .ok_or_else(|| Error::invalid(format!("`{}` has no such quest `{name}` open", run.id(giver))))?
                .bindings
        }
    };
    let all = &mut run.state.mind_mut(giver).rare_mut().quests;
    all.retain(|taken| taken.quest != quest || taken.bindings != bindings);
    all.push(TakenQuest { quest, bindings, closed: close.then_some(now) });
    if all.iter().filter(|taken| taken.closed.is_some()).count() > KEPT_CLOSED {
        all.remove(all.iter().position(|taken| taken.closed.is_some()).unwrap_or(0));
    }
    Ok(())
}

pub(super) fn announce_quests(run: &mut Run<'_>) {
    let mut givers = std::mem::take(&mut run.outbox.quest_givers);
    givers.sort_unstable();
    givers.dedup();
    for giver in givers {
        let found = run.state.cast.is_active(giver).then(|| quests(&run.solver(Some(giver)), &run.view(giver)));
        let open: Vec<_> = found.and_then(Result::ok).into_iter().flatten().collect();
        let before = run.outbox.announced_quests.remove(&giver).unwrap_or_default();
        for found in open.iter().filter(|found| !before.contains(found)) {
            run.outbox.announce(Interest::Quests, || Change::Quest {
                who: giver,
                quest: run.book.quests.name(found.offer).to_owned(),
            });
        }
        if !open.is_empty() {
            run.outbox.announced_quests.insert(giver, open);
        }
    }
}

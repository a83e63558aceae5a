//! Cooldowns of reactions, and quests taken and closed.

use super::outbox::{Change, Interest};
use super::update::Update;
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::Entity;
use crate::ground::numbers::QuestId;
use crate::reads::offers::quests;
use crate::state::offers::{Said, TakenQuest};

pub(crate) fn said(update: &mut Update<'_>, speaker: Entity, reaction: &str) -> Result<()> {
    update.state.cast().vet_active(speaker)?;
    let (reaction, time) = (update.book.reactions.find(reaction)?, update.now());
    let offers = update.state.mind_mut(speaker).offers_mut();
    let count = offers.said(reaction).map_or(1, |said| said.count.wrapping_add(1));
    offers.set_said(Said { reaction, time, count });
    Ok(())
}

/// Accepts or closes the first match of a quest that agrees with `wanted`. One on offer can be closed unaccepted.
pub(crate) fn turn_quest(
    update: &mut Update<'_>,
    giver: Entity,
    name: &str,
    wanted: &[(String, Entity)],
    close: bool,
) -> Result<()> {
    let (quest, now, cast) = (update.book.quests.find(name)?, update.now(), update.state.cast());
    let mind = update.state.mind(if close { cast.vet(giver)? } else { cast.vet_active(giver)? });
    let agrees = |id: QuestId, bindings: &[(String, Entity)]| {
        id == quest && wanted.iter().all(|binding| bindings.contains(binding))
    };
    let accepted = mind
        .offers()
        .quests()
        .iter()
        .find(|taken| close && taken.closed.is_none() && agrees(taken.quest, &taken.bindings));
    let bindings = match accepted {
        Some(taken) => taken.bindings.clone(),
        None => {
            let offered = quests(&update.solver(Some(giver)), &update.view(giver))?;
            let missing = || {
                Error::refused(Refusal::NoSuchQuest, format!("`{}` has no such quest `{name}` open", update.id(giver)))
            };
            offered.into_iter().find(|found| agrees(found.offer, &found.bindings)).ok_or_else(missing)?.bindings
        }
    };
    update.state.mind_mut(giver).offers_mut().set_quest(TakenQuest { quest, bindings, closed: close.then_some(now) });
    Ok(())
}

pub(super) fn announce_quests(update: &mut Update<'_>) {
    let mut givers = std::mem::take(&mut update.outbox.quest_givers);
    givers.sort_unstable();
    givers.dedup();
    for giver in givers {
        let before = update.outbox.announced_quests.remove(&giver).unwrap_or_default();
        if !update.state.cast().is_active(giver) {
            continue;
        }
        let open = quests(&update.solver(Some(giver)), &update.view(giver)).unwrap_or_default();
        for found in open.iter().filter(|found| !before.contains(found)) {
            update.outbox.announce(Interest::Quests, || Change::Quest {
                who: giver,
                quest: update.book.quests.name(found.offer).to_owned(),
            });
        }
        if !open.is_empty() {
            update.outbox.announced_quests.insert(giver, open);
        }
    }
}

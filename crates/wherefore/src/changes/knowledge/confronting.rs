//! Putting one's own version to someone, who owns up or denies it.

use super::learning::revise;
use super::telling::{account, pass_on, vet_pair};
use crate::changes::relations::contact::contact;
use crate::changes::update::Update;
use crate::ground::error::Result;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::EventId;
use crate::reads::confession::{Charge, Conscience, Verdict, weigh};
use crate::reads::discretion::take_for;
use crate::state::thought::{Thought, ThoughtFlags};

pub(crate) fn confront(update: &mut Update<'_>, accused: Entity, news: News, accuser: Entity) -> Result<Verdict> {
    vet_pair(update, accuser, accused)?;
    let put = accusers_version(update, accuser, accused, news)?;
    let view = update.view(accused);
    let charge = Charge {
        accuser: take_for(&view, accuser),
        version: *update.view(accuser).belief(&put),
        is_denial: put.is_disbelieved(),
    };
    let mut reasons = Vec::new();
    let score = weigh(&view, &charge, &mut reasons);
    let (lie, truth) = (Conscience::of(&view, &charge).lie, view.known().belief(news.event));
    let [told_lie, believed] =
        [lie, truth.filter(|truth| score > 0.0 || !truth.is_secret())].map(|held| held.map(|held| *view.belief(&held)));

    contact(update, accuser, accused, -1.0, true);
    if score > 0.0 {
        own_up(update, accused, accuser, news.event, lie, truth);
    } else if lie.is_none() && truth.is_none_or(|truth| truth.actor != accused) {
        // Only one who has nothing to hide can learn anything from it.
        pass_on(update, accuser, accused, &put, None);
    }
    Ok(Verdict { charge, score, reasons, lie: told_lie, truth: believed })
}

/// The accuser's strongest card: that a story of the accused's is false, or else what it believes itself.
fn accusers_version(update: &Update<'_>, accuser: Entity, accused: Entity, news: News) -> Result<Thought> {
    let (usual, view) = (account(update, accuser, news)?, update.view(accuser));
    let versions = view.known().versions(news.event);
    let was_theirs = |held: &Thought| {
        let mut past = view.mind.journal().revisions().iter();
        past.any(|past| (past.event, past.version, past.teller) == (held.event, held.version, Some(accused)))
    };
    let believed = view.known().belief(news.event).filter(|held| held.actor == accused);
    let refuted = versions.clone().filter(|held| held.is_disbelieved()).rfind(was_theirs);
    Ok([refuted, believed]
        .into_iter()
        .flatten()
        .max_by(|one, other| one.certainty.total_cmp(&other.certainty))
        .unwrap_or(usual))
}

/// The liar gives up every lie about it for good. The truth stays a secret from everyone else.
fn own_up(
    update: &mut Update<'_>,
    me: Entity,
    accuser: Entity,
    event: EventId,
    lie: Option<Thought>,
    truth: Option<Thought>,
) {
    let give_up = |lie: Thought| Thought {
        flags: (lie.flags - ThoughtFlags::LYING) | ThoughtFlags::DISBELIEVED | ThoughtFlags::SECRET,
        ..lie
    };
    let lies: Vec<Thought> = update.state.known(me).versions(event).filter(|held| held.is_lie()).collect();
    for lie in lies {
        revise(update, me, give_up(lie));
    }
    let given_up = lie.map(give_up);
    update.state.mind_mut(me).flag_event(event, ThoughtFlags::OWNED_UP, true);
    for told in [given_up, truth].into_iter().flatten() {
        pass_on(update, me, accuser, &told, Some(told.certainty));
    }
}

//! Passing news on, and keeping it back.

use super::disproof::disbelieve;
use super::learning::{schedule_chat, take_in, take_in_new};
use crate::changes::relations::contact::contact;
use crate::changes::update::Update;
use crate::content::condition::Kind;
use crate::content::vet;
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::{Entity, News};
use crate::ground::standing::Control;
use crate::ground::standing::Drift;
use crate::ground::standing::Source;
use crate::reads::conduct::deed_rate;
use crate::reads::discretion::{take_for, thinks_knows, would_tell};
use crate::reads::opinion::opinion;
use crate::reads::salience::most_salient;
use crate::reads::view::View;
use crate::state::events::Telling;
use crate::state::journal::Exchange;
use crate::state::thought::{Thought, ThoughtFlags};

/// What came of one telling.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hearing {
    New,
    /// The listener had heard it, or knows better.
    Stale,
    /// The listener put too little trust in it to take it in.
    Doubted,
}

/// Tells the teller's own thought `told`, be it a belief, a lie or a correction. `proof` is how sure the listener is
/// made by what is shown with it, whatever it thinks of the teller.
pub(super) fn pass_on(
    update: &mut Update<'_>,
    teller: Entity,
    listener: Entity,
    told: &Thought,
    proof: Option<f32>,
) -> Hearing {
    pass_on_changed(update, teller, listener, told, proof, None)
}

/// The same, where `told` may be a version into which the teller's own has drifted. Both note what was said.
pub(super) fn pass_on_changed(
    update: &mut Update<'_>,
    teller: Entity,
    listener: Entity,
    told: &Thought,
    proof: Option<f32>,
    drift: Option<Drift>,
) -> Hearing {
    let hearing = hear(update, teller, listener, told, proof, drift);
    for (me, other) in [(teller, listener), (listener, teller)] {
        let other = take_for(&update.view(me), other);
        let exchange = Exchange { event: told.event, other, version: told.version, is_denial: told.is_disbelieved() };
        update.state.mind_mut(me).note_exchange(update.book, exchange);
    }
    hearing
}

/// The share of a teller's certainty that I take over.
fn credence(view: &View<'_>, teller: Entity, told: &Thought) -> f32 {
    let (book, settings, regard) = (view.book, &view.book.settings.gossip, opinion(view, teller, &mut ()));
    let mut credence = settings.trust + regard * if regard > 0.0 { 1.0 - settings.trust } else { settings.trust };
    if let Some(lying) = book.found_out.filter(|_| settings.distrust > 0.0) {
        let is_caught = |held: &Thought| held.is_believed() && book.kind_is(held.kind, Kind::Event(lying));
        let fresh = |held: &Thought| {
            held.certainty * (1.0 - held.forgiven) * deed_rate(held, &book.events[lying]).left(held.happened, view.now)
        };
        credence *= 1.0
            - settings.distrust
                * view
                    .known()
                    .by(teller)
                    .filter(|(_, held)| is_caught(held))
                    .map(|(_, held)| fresh(&held))
                    .fold(0.0, f32::max);
    }
    let is_charge = matches!(told.kind, Kind::Event(kind) if book.events[kind].impact < 0.0) && !told.is_disbelieved();
    // Nobody doubts a confession.
    if settings.loyalty > 0.0 && is_charge && ![teller, view.me, Entity::NOBODY].contains(&told.actor) {
        credence *= 1.0 - settings.loyalty * opinion(view, told.actor, &mut ()).max(0.0);
    }
    credence
}

fn hear(
    update: &mut Update<'_>,
    teller: Entity,
    listener: Entity,
    told: &Thought,
    proof: Option<f32>,
    drift: Option<Drift>,
) -> Hearing {
    let (settings, view) = (&update.book.settings.gossip, update.view(listener));
    let (held, has_heard) = (view.known().held(told), view.mind.has_heard_of(told.event));
    let behind_mask = told.flags & ThoughtFlags::BEHIND_MASK;
    let adds_nothing = |certainty: f32| {
        !told.is_disbelieved()
            && held.is_some_and(|held| held.certainty >= certainty && held.flags.contains(behind_mask))
    };
    let at_best = proof.unwrap_or(told.certainty * settings.retention);
    let is_settled = |held: &Thought| {
        if held.is_disbelieved() {
            !held.flags.contains(ThoughtFlags::TENTATIVE)
        } else {
            held.source != Source::Told && held.certainty >= 1.0
        }
    };
    // One who was there has no use for the same story told larger.
    let is_retelling = |own: &Thought| {
        own.source == Source::TookPart && own.actor == told.actor && (own.kind, own.scale) != (told.kind, told.scale)
    };
    if held.as_ref().is_some_and(is_settled)
        || adds_nothing(at_best)
        || view.known().belief(told.event).as_ref().is_some_and(is_retelling)
    {
        return Hearing::Stale;
    }
    let seeming = take_for(&view, teller);
    let certainty = proof.unwrap_or_else(|| at_best * credence(&view, seeming, told));
    if adds_nothing(certainty) {
        return Hearing::Stale;
    }
    if (certainty < settings.least_certainty && proof.is_none()) || certainty <= 0.0 {
        return Hearing::Doubted;
    }
    let Some(event) = update.state.events().get(told.event) else { return Hearing::Stale };

    // People know what they did not do, and what they could not have missed.
    let is_obvious = !has_heard && matches!(told.kind, Kind::Event(kind) if update.book.events[kind].obvious);
    let is_accused = held.is_none() && (told.actor == listener || (told.target == listener && is_obvious));
    let is_own_deed = view.known().belief(told.event).is_some_and(|own| {
        own.actor == listener && (own.kind, own.scale) == (told.kind, told.scale) && view.is_refined_by(told, &own)
    });
    let knows_better = is_accused && !is_own_deed && !(event.real && told.version == 0);
    let is_simple = !has_heard && view.mind.secrets().unmasked().is_empty();
    let (fresh, roles) =
        (Thought::of(update.book, told.event, event, told.version, view.now), event.roles(told.version).clone());
    let link = Telling {
        teller: seeming,
        wearer: (seeming != teller).then_some(teller),
        previous: told.telling,
        lie: told.is_lie(),
        drift,
    };
    let telling = update.state.events_mut().add_telling(told.event, link);
    let heard = Thought { certainty, telling, source: Source::Told, flags: fresh.flags | behind_mask, ..fresh };
    if told.is_disbelieved() {
        let is_tentative = told.flags.contains(ThoughtFlags::TENTATIVE) || proof.is_some_and(|proof| proof < 1.0);
        let flags = if is_tentative { heard.flags | ThoughtFlags::TENTATIVE } else { heard.flags };
        if !disbelieve(update, listener, Thought { flags, ..heard }) {
            return Hearing::Doubted;
        }
    } else if knows_better {
        // Their own denial is no proof to anyone else, so it carries no certainty.
        disbelieve(update, listener, Thought { certainty: 0.0, ..heard });
        return Hearing::Stale;
    } else if is_simple {
        take_in_new(update, listener, heard, &roles);
    } else if !take_in(update, listener, heard) {
        return Hearing::Stale;
    }
    Hearing::New
}

pub(super) fn vet_pair(update: &Update<'_>, one: Entity, other: Entity) -> Result<()> {
    if update.state.cast().vet_active(one)? == update.state.cast().vet_active(other)? {
        return Err(Error::invalid(format!("`{}` needs someone else to talk to", update.id(one))));
    }
    Ok(())
}

/// What `teller` would say of `news`: its lie, else its belief, else its disbelief.
pub(super) fn account(update: &Update<'_>, teller: Entity, news: News) -> Result<Thought> {
    update.state.events().vet(news)?;
    let versions = || update.state.known(teller).versions(news.event).rev();
    let lie = versions().find(|held| held.is_lie() && held.is_of(news));
    let correction = versions().find(|held| held.is_disbelieved() && news == held.news());
    let found = lie
        .or(correction)
        .or_else(|| versions().find(|held| held.is_believed()))
        .or_else(|| versions().find(|held| held.is_disbelieved()));
    found.ok_or_else(|| {
        let message =
            format!("`{}` does not know of that; it must see it, `learn` it or be told first", update.id(teller));
        Error::refused(Refusal::NotHeard, message)
    })
}

/// Returns the version that was told, if it was news to the listener.
pub(crate) fn tell(
    update: &mut Update<'_>,
    teller: Entity,
    listener: Entity,
    news: News,
    certainty: Option<f32>,
) -> Result<Option<News>> {
    vet::certainty(certainty)?;
    vet_pair(update, teller, listener)?;
    let told = account(update, teller, news)?;
    contact(update, teller, listener, 0.0, false);
    Ok((pass_on(update, teller, listener, &told, certainty) == Hearing::New).then_some(told.news()))
}

/// Tells just the versions that were said, which need not be those that the teller believes.
pub(crate) fn relay(update: &mut Update<'_>, teller: Entity, listener: Entity, said: &[News]) -> Result<()> {
    vet_pair(update, teller, listener)?;
    contact(update, teller, listener, 0.0, false);
    for news in said {
        let held = update.state.known(teller).versions(news.event).find(|held| held.is_of(*news));
        if let Some(told) = held {
            pass_on(update, teller, listener, &told, None);
        }
    }
    Ok(())
}

/// Returns what was passed on, each with its teller.
pub(crate) fn talk(update: &mut Update<'_>, one: Entity, other: Entity) -> Result<Vec<(Entity, News)>> {
    vet_pair(update, one, other)?;
    let offers =
        [(one, other), (other, one)].map(|(teller, listener)| (teller, listener, best_news(update, teller, listener)));
    contact(update, one, other, 0.0, true);
    let mut passed = Vec::new();
    // A player who is talked to only listens.
    let tellers = if update.state.cast().control(other) == Control::Player { 1 } else { 2 };
    for (teller, listener, thoughts) in offers.into_iter().take(tellers) {
        for told in thoughts {
            if pass_on(update, teller, listener, &told, None) == Hearing::New {
                passed.push((teller, told.news()));
            }
        }
    }
    Ok(passed)
}

/// The most salient things that the teller would say and the listener has not heard.
fn best_news(update: &Update<'_>, teller: Entity, listener: Entity) -> Vec<Thought> {
    let (view, solver) = (update.view(teller), update.solver(Some(teller)));
    let seeming = take_for(&view, listener);
    let is_news = |told: &Thought| {
        if update.book.settings.gossip.tracked {
            return !thinks_knows(&view, told, seeming);
        }
        update.state.known(listener).held(told).is_none_or(|held| told.is_disbelieved() && !held.is_disbelieved())
    };
    let is_offered =
        |told: &Thought| told.certainty > 0.0 && is_news(told) && would_tell(&solver, &view, told, listener);
    let mut ranked = most_salient(&view, is_offered);
    ranked.truncate(update.book.settings.gossip.topics);
    ranked
}

pub(crate) fn keep_secret(update: &mut Update<'_>, keeper: Entity, news: News, unless: Option<&str>) -> Result<()> {
    update.state.cast().vet_active(keeper)?;
    account(update, keeper, news)?;
    if let Some(source) = unless {
        vet::unless_condition(update.book, source, &update.game.names())?;
    }
    let mind = update.state.mind_mut(keeper);
    mind.keep_secret(news.event);
    mind.flag_event(news.event, ThoughtFlags::EAGER, unless.is_some());
    mind.set_confidence(news.event, unless);
    if unless.is_some() {
        schedule_chat(update, keeper);
    }
    Ok(())
}

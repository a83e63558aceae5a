//! Passing news on: telling, talking, secrets, lies and disproof.

use super::events::{draft, fill};
use super::learning::{insert, reconsider, schedule_chat, take_in, take_in_new, thought_of};
use super::outbox::{Change, Interest};
use super::relations::{contact, store, vet_label};
use super::run::Run;
use crate::content::condition::Kind;
use crate::content::vet;
use crate::ground::definitions::{EventDefinition, Roles};
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News};
use crate::reads::discretion::{take_for, would_tell};
use crate::reads::opinion::opinion;
use crate::reads::salience::saliences;
use crate::state::events::{Event, Telling};
use crate::state::thought::{Source, Thought, ThoughtFlags};

/// What came of one telling.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hearing {
    New,
    /// The listener had heard it, or knows better.
    Stale,
    /// The listener put too little trust in it to take it in.
    Doubted,
}

/// Tells the teller's own thought `told`, be it a belief, a lie or a correction.
pub(super) fn pass_on(run: &mut Run<'_>, teller: Entity, listener: Entity, told: &Thought) -> Hearing {
    let settings = &run.book.settings.gossip;
    let view = run.view(listener);
    let versions = view.mind.versions(told.event);
    let held = versions.iter().find(|held| held.version == told.version);
    let settled = held.is_some_and(|held| held.source != Source::Told || held.is_disbelieved());
    let at_best = told.certainty * settings.retention;
    if settled || (!told.is_disbelieved() && held.is_some_and(|held| held.certainty >= at_best)) {
        return Hearing::Stale;
    }
    let seeming = take_for(&view, teller);
    // People know what they did not do, and what they could not have missed.
    let is_obvious = || versions.is_empty() && matches!(told.kind, Kind::Event(kind) if run.book.events[kind].obvious);
    let is_accused = held.is_none()
        && !told.is_disbelieved()
        && (told.actor == listener || (told.target == listener && is_obvious()));
    let regard = opinion(&view, seeming, &mut ());
    let trust = settings.trust + regard * if regard > 0.0 { 1.0 - settings.trust } else { settings.trust };
    let certainty = at_best * trust;
    if !told.is_disbelieved() && held.is_some_and(|held| held.certainty >= certainty) {
        return Hearing::Stale;
    }
    if certainty < settings.least_certainty || certainty <= 0.0 {
        return Hearing::Doubted;
    }

    let simple = versions.is_empty() && view.mind.list(|rare| &rare.unmasked).is_empty();
    let (now, lie) = (run.now(), told.flags.has(ThoughtFlags::LYING));
    let Some(event) = run.state.events.get_mut(told.event) else { return Hearing::Stale };
    let telling = event.add_telling(Telling {
        teller: seeming,
        wearer: (seeming != teller).then_some(teller),
        previous: told.telling,
        lie,
    });
    let heard = Thought {
        certainty,
        telling,
        source: Source::Told,
        ..thought_of(run.book, told.event, event, told.version, now)
    };
    if told.is_disbelieved() {
        disbelieve(run, listener, heard);
    } else if is_accused && !(event.real && told.version == 0) {
        // Their own denial is no proof to anyone else, so it carries no certainty.
        disbelieve(run, listener, Thought { certainty: 0.0, ..heard });
        return Hearing::Stale;
    } else if simple {
        // The teller holds it too, so the event's standing as known does not change.
        event.holders += 1;
        let roles = event.roles(told.version).clone();
        take_in_new(run, listener, heard, &roles);
    } else if !take_in(run, listener, heard) {
        return Hearing::Stale;
    }
    Hearing::New
}

fn vet_pair(run: &Run<'_>, one: Entity, other: Entity) -> Result<()> {
    if run.state.cast.vet_active(one)? == run.state.cast.vet_active(other)? {
        return Err(Error::invalid(format!("`{}` needs someone else to talk to", run.id(one))));
    }
    Ok(())
}

/// What `teller` would say of `news`: its lie, else its belief, else its disbelief.
fn account(run: &Run<'_>, teller: Entity, news: News) -> Result<Thought> {
    run.state.events.vet(news)?;
    let versions = run.state.mind(teller).versions(news.event);
    let with =
        |flags, exact: bool| versions.iter().rev().find(|held| held.flags.has(flags) && (!exact || held.is_of(news)));
    let correction = news.version.and_then(|_| with(ThoughtFlags::DISBELIEVED, true));
    let found = with(ThoughtFlags::LYING, true).or(correction).or_else(|| with(ThoughtFlags::BELIEVED, false));
    found.or_else(|| with(ThoughtFlags::DISBELIEVED, false)).copied().ok_or_else(|| {
        Error::invalid(format!(
            "`{}` does not know of that; it must see it, `learn` it or be told first",
            run.id(teller)
        ))
    })
}

/// Returns whether it was news to the listener.
pub(crate) fn tell(run: &mut Run<'_>, teller: Entity, listener: Entity, news: News) -> Result<bool> {
    vet_pair(run, teller, listener)?;
    let told = account(run, teller, news)?;
    contact(run, teller, listener, 0.0, false);
    Ok(pass_on(run, teller, listener, &told) == Hearing::New)
}

/// Returns what was passed on, each with its teller.
pub(crate) fn talk(run: &mut Run<'_>, one: Entity, other: Entity) -> Result<Vec<(Entity, News)>> {
    vet_pair(run, one, other)?;
    let offers =
        [(one, other), (other, one)].map(|(teller, listener)| (teller, listener, best_news(run, teller, listener)));
    contact(run, one, other, 0.0, true);
    let mut passed = Vec::new();
    for (teller, listener, thoughts) in offers {
        for told in thoughts {
            if pass_on(run, teller, listener, &told) == Hearing::New {
                passed.push((teller, told.news()));
            }
        }
    }
    Ok(passed)
}

/// The most salient things that the teller would say and the listener has not heard.
fn best_news(run: &Run<'_>, teller: Entity, listener: Entity) -> Vec<Thought> {
    let (view, solver) = (run.view(teller), run.solver(Some(teller)));
    let is_news = |told: &Thought| {
        let held = run.state.mind(listener).versions(told.event).iter().find(|held| held.version == told.version);
        held.is_none_or(|held| told.is_disbelieved() && !held.is_disbelieved())
    };
    let offered = |told: &Thought| told.certainty > 0.0 && is_news(told) && would_tell(&solver, &view, told, listener);
    let mut ranked: Vec<(&Thought, f32)> =
        view.mind.thoughts.iter().zip(saliences(&view)).filter(|(told, _)| offered(told)).collect();
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    ranked.into_iter().take(run.book.settings.gossip.topics).map(|(told, _)| *told).collect()
}

pub(crate) fn keep_secret(run: &mut Run<'_>, keeper: Entity, news: News, unless: Option<&str>) -> Result<()> {
    run.state.cast.vet_active(keeper)?;
    account(run, keeper, news)?;
    unless.map(|source| vet::unless_condition(run.book, source, &run.game.names())).transpose()?;
    let mind = run.state.mind_mut(keeper);
    for held in mind.versions_mut(news.event) {
        held.flags.set(ThoughtFlags::SECRET, true);
        held.flags.set(ThoughtFlags::EAGER, unless.is_some());
    }
    if let Some(rare) = &mut mind.rare {
        rare.confidences.retain(|(event, _)| *event != news.event);
    }
    if let Some(unless) = unless {
        mind.rare_mut().confidences.push((news.event, unless.to_owned()));
        schedule_chat(run, keeper);
    }
    Ok(())
}

/// Returns the news of the lie: a new event, or a version of the one that it retells.
pub(crate) fn lie(run: &mut Run<'_>, liar: Entity, listener: Entity, story: &EventDefinition) -> Result<News> {
    vet_pair(run, liar, listener)?;
    story.seen.iter().try_for_each(|other| vet_pair(run, liar, *other))?;
    let news = match story.retells {
        Some(news) => false_version(run, liar, news, story)?,
        None => {
            let event = Event { real: false, ..draft(run, run.book.find_kind(&story.kind)?, story)? };
            News::whole(store(run, event, story.label.as_deref()))
        }
    };
    let version = news.version.unwrap_or(0);
    let mut told = thought_of(run.book, news.event, run.state.events.vet(news)?, version, run.now());
    told.flags.set(ThoughtFlags::LYING, true);
    let mind = run.state.mind_mut(liar);
    // To stick to a lie is to keep the truth to oneself.
    mind.versions_mut(news.event).iter_mut().for_each(|held| held.flags.set(ThoughtFlags::SECRET, true));
    match mind.versions_mut(news.event).iter_mut().find(|held| held.version == version) {
        Some(held) => *held = told,
        None => {
            insert(run, liar, told);
            run.state.events.count_holders(news.event, 1);
        }
    }
    for &listener in std::iter::once(&listener).chain(&story.seen) {
        contact(run, liar, listener, 0.0, false);
        pass_on(run, liar, listener, &told);
    }
    Ok(news)
}

fn false_version(run: &mut Run<'_>, liar: Entity, news: News, story: &EventDefinition) -> Result<News> {
    vet::event(story)?;
    vet_label(run, story.label.as_deref())?;
    let event = run.state.events.vet(news)?;
    if story.place.is_some() || story.scale != 1.0 || story.pinned || !story.ago.is_zero() {
        return Err(Error::invalid("a false version can change only who had each role"));
    }
    let belief = run.state.mind(liar).belief(news.event).map(|belief| belief.version);
    let roles: Roles = fill(run, event.kind, event.roles(news.version.or(belief).unwrap_or(0)).clone(), &story.roles)?;
    if belief.is_some_and(|belief| *event.roles(belief) == roles) {
        return Err(Error::invalid(format!(
            "that is what `{}` believes, so it is no lie; change a role",
            run.id(liar)
        )));
    }
    let version = run.state.events.get_mut(news.event).map(|event| event.version(&roles)).transpose()?;
    let news = News { event: news.event, version };
    story.label.iter().for_each(|label| run.state.events.add_label(label, news));
    Ok(news)
}

pub(crate) fn disprove(run: &mut Run<'_>, news: News, audience: &[Entity], by: Option<Entity>) -> Result<()> {
    let event = run.state.events.vet(news)?;
    audience.iter().chain(&by).try_for_each(|shown| run.state.cast.vet_active(*shown).map(drop))?;
    // To someone who has not heard it, "it" is the latest rumour about a real event, or else the event itself.
    let rumour = event.tellings.iter().any(|telling| telling.lie).then(|| event.versions.len() as u16 - 1);
    for &shown in audience {
        let held = run.state.mind(shown).versions(news.event);
        let current = held.iter().find(|held| held.is_believed()).or(held.iter().find(|held| held.is_disbelieved()));
        let version = news.version.or(current.map(|held| held.version)).or(rumour).unwrap_or(0);
        let now = run.now();
        let Some(event) = run.state.events.get_mut(news.event) else { break };
        let mut doubt = thought_of(run.book, news.event, event, version, now);
        if let Some(teller) = by.filter(|teller| *teller != shown) {
            (doubt.source, doubt.telling) =
                (Source::Told, event.add_telling(Telling { teller, wearer: None, previous: 0, lie: false }));
        }
        disbelieve(run, shown, doubt);
    }
    Ok(())
}

/// Stores disbelief in one version, takes back what came of believing it, and finds out any liar behind it.
fn disbelieve(run: &mut Run<'_>, me: Entity, mut doubt: Thought) {
    doubt.flags.set(ThoughtFlags::DISBELIEVED, true);
    doubt.flags.set(ThoughtFlags::EAGER, doubt.certainty > 0.0);
    let held = run.state.mind_mut(me).versions_mut(doubt.event).iter_mut().find(|held| held.version == doubt.version);
    let heard_by = match held {
        Some(held) if held.flags.has(ThoughtFlags::LYING) || (held.is_disbelieved() && held.certainty > 0.0) => return,
        Some(held) => {
            // It stays marked as believed until `reconsider` has taken it back.
            doubt.flags.set(ThoughtFlags::BELIEVED, held.is_believed());
            std::mem::replace(held, doubt).telling
        }
        None => {
            insert(run, me, doubt);
            run.state.events.count_holders(doubt.event, 1);
            // Only the accused has heard the story and disbelieved it in one breath.
            if doubt.certainty > 0.0 { 0 } else { doubt.telling }
        }
    };
    reconsider(run, me, doubt.event);
    schedule_chat(run, me);
    run.outbox.announce(Interest::Knowledge, || Change::Disbelieved { who: me, news: doubt.news() });
    run.touch(me, None);
    find_out_liar(run, me, doubt.event, heard_by);
}

/// Each lie told is one deceit, however many come to know of it.
fn find_out_liar(run: &mut Run<'_>, me: Entity, number: u32, telling: u32) -> Option<()> {
    let (kind, now) = (run.book.found_out?, run.now());
    let event = run.state.events.get(number)?;
    let listeners = std::iter::once(me).chain(event.chain(telling).map(|link| link.teller));
    let (link, dupe) = event.chain(telling).zip(listeners).find(|(link, _)| link.lie)?;
    let (liar, masks) = (link.teller, link.wearer.map(|wearer| (link.teller, wearer)).into_iter().collect());
    let known = event.deceits.iter().find(|deceit| (deceit.0, deceit.1) == (liar, dupe)).map(|deceit| deceit.2);
    let deceit = match known.filter(|deceit| run.state.events.get(*deceit).is_some()) {
        Some(deceit) => deceit,
        None => {
            run.state.events.vet_room().ok()?;
            let content = &run.book.events[kind];
            let filler = |role| {
                if Some(role) == content.actor {
                    liar
                } else if Some(role) == content.target {
                    dupe
                } else {
                    Entity::NOBODY
                }
            };
            let deceit = store(
                run,
                Event { masks, ..Event::new(Kind::Event(kind), (0..content.roles.len()).map(filler).collect(), now) },
                None,
            );
            let deceits = &mut run.state.events.get_mut(number)?.deceits;
            deceits.retain(|old| (old.0, old.1) != (liar, dupe));
            deceits.push((liar, dupe, deceit));
            deceit
        }
    };
    let thought = thought_of(run.book, deceit, run.state.events.get(deceit)?, 0, now);
    take_in(run, me, thought);
    Some(())
}

//! Coming to disbelieve a version, and finding out the liar behind it.

use super::events::{first_hand, store};
use super::learning::{reconsider, remember, revise, schedule_chat, take_in};
use crate::changes::outbox::{Change, Interest};
use crate::changes::update::Update;
use crate::content::condition::Kind;
use crate::content::vet;
use crate::ground::error::Result;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::EventId;
use crate::ground::numbers::EventKindId;
use crate::ground::standing::Source;
use crate::state::events::{Deceit, Event, Telling, TellingId};
use crate::state::thought::{Thought, ThoughtFlags};

pub(crate) fn disprove(
    update: &mut Update<'_>,
    news: News,
    audience: &[Entity],
    by: Option<Entity>,
    certainty: Option<f32>,
) -> Result<()> {
    vet::certainty(certainty)?;
    let event = update.state.events().vet(news)?;
    for shown in audience.iter().chain(&by) {
        update.state.cast().vet_active(*shown)?;
    }
    // To someone who has not heard it, "it" is the latest rumour about a real event, or else the event itself.
    let rumour = event.tellings.iter().any(|telling| telling.lie).then(|| event.versions.len() as u16 - 1);
    for &shown in audience {
        let held = || update.state.known(shown).versions(news.event);
        let current = held().find(|held| held.is_believed()).or(held().find(|held| held.is_disbelieved()));
        let version = news.version.or(current.map(|held| held.version)).or(rumour);
        let Ok(mut doubt) = first_hand(update, News { version, ..news }) else { break };
        if let Some(teller) = by.filter(|teller| *teller != shown) {
            let link = Telling { teller, wearer: None, previous: None, lie: false, drift: None };
            (doubt.source, doubt.telling) = (Source::Told, update.state.events_mut().add_telling(news.event, link));
        }
        doubt.certainty = certainty.unwrap_or(1.0);
        doubt.flags.set(ThoughtFlags::TENTATIVE, doubt.certainty < 1.0);
        // A story that has only grown or lost a detail in the telling is the same story, and is nothing to fall back on.
        let roles = |thought: &Thought| update.state.events().get(news.event).map(|event| event.roles(thought.version));
        let is_retelling = |other: &Thought| {
            let mut pairs = roles(other).into_iter().flatten().zip(roles(&doubt).into_iter().flatten());
            let agrees = pairs.all(|(theirs, disproved)| theirs == disproved || *theirs == Entity::NOBODY);
            news.version.is_none() && other.version != doubt.version && other.actor == doubt.actor && agrees
        };
        let retellings: Vec<Thought> = update.state.known(shown).versions(news.event).filter(is_retelling).collect();
        disbelieve(update, shown, doubt);
        for retelling in retellings {
            let Ok(same) = first_hand(update, retelling.news()) else { continue };
            let Thought { source, telling, certainty, flags, .. } = doubt;
            disbelieve(update, shown, Thought { source, telling, certainty, flags, ..same });
        }
    }
    Ok(())
}

/// Stores disbelief in one version, takes back what came of believing it, and finds out any liar behind it.
/// Returns whether that changed anything.
pub(super) fn disbelieve(update: &mut Update<'_>, me: Entity, mut doubt: Thought) -> bool {
    let is_tentative = |thought: &Thought| thought.flags.contains(ThoughtFlags::TENTATIVE);
    doubt.flags.insert(ThoughtFlags::DISBELIEVED);
    doubt.flags.set(ThoughtFlags::EAGER, doubt.certainty > 0.0);
    let heard_by = match update.state.known(me).held(&doubt) {
        Some(held) if held.is_lie() || (held.is_disbelieved() && held.certainty > 0.0 && !is_tentative(&held)) => {
            return false;
        }
        Some(held) if (is_tentative(&doubt) || is_tentative(&held)) && held.certainty >= doubt.certainty => {
            return false;
        }
        Some(held) => {
            // It stays marked as believed until `reconsider` has taken it back.
            doubt.flags.set(ThoughtFlags::BELIEVED, held.is_believed());
            revise(update, me, doubt);
            held.telling
        }
        None => {
            remember(update, me, &mut doubt);
            // Only the accused has heard the story and disbelieved it in one breath.
            doubt.telling.filter(|_| doubt.certainty == 0.0)
        }
    };
    reconsider(update, me, doubt.event);
    schedule_chat(update, me);
    update.outbox.announce(Interest::Knowledge, || Change::Disbelieved { who: me, news: doubt.news() });
    update.recheck(me, None);
    for deceit in deceits_behind(update, me, &doubt, heard_by) {
        take_in(update, me, Thought { certainty: if is_tentative(&doubt) { doubt.certainty } else { 1.0 }, ..deceit });
    }
    true
}

/// Thoughts of the lying that a chain of tellings began with: a deceit of the one who was told it, and a slander of
/// whoever it blamed. To all but that dupe, the slander is the whole of it.
fn deceits_behind(update: &mut Update<'_>, me: Entity, doubt: &Thought, last: Option<TellingId>) -> Vec<Thought> {
    let Some((link, dupe)) = first_lie(update, me, doubt.event, last) else { return Vec::new() };
    let (book, blamed) = (update.book, doubt.actor);
    let slander = book.slandering.filter(|_| {
        let is_innocent = update
            .state
            .events()
            .get(doubt.event)
            .is_some_and(|event| !event.real || book.parties(event.version(0).kind, event.roles(0)).0 != blamed);
        is_innocent && book.impact(doubt.kind) < 0.0 && ![Entity::NOBODY, link.teller, dupe].contains(&blamed)
    });
    let deceit = book.found_out.filter(|_| me == dupe || slander.is_none());
    let wrongs = [deceit.zip(Some(dupe)), slander.zip(Some(blamed))].into_iter().flatten();
    wrongs.filter_map(|(kind, victim)| deceit_of(update, doubt.event, &link, kind, victim)).collect()
}

/// The telling in which a story was made up, and whom it was told to.
fn first_lie(update: &Update<'_>, me: Entity, id: EventId, last: Option<TellingId>) -> Option<(Telling, Entity)> {
    let event = update.state.events().get(id)?;
    let listeners = std::iter::once(me).chain(event.chain(last).map(|link| link.teller));
    // What has changed since it left the liar's mouth is not the liar's.
    let (link, dupe) = event
        .chain(last)
        .zip(listeners)
        .find(|(link, _)| link.lie || link.drift.is_some())
        .filter(|(link, _)| link.lie)?;
    Some((*link, dupe))
}

/// Each lie is one wrong to each of its victims, however many find it out.
fn deceit_of(update: &mut Update<'_>, id: EventId, link: &Telling, kind: EventKindId, dupe: Entity) -> Option<Thought> {
    let (liar, deceits) = (link.teller, &update.state.events().get(id)?.more.deceits);
    let known = deceits.iter().filter(|deceit| (deceit.liar, deceit.dupe) == (liar, dupe));
    let mut thoughts = known.filter_map(|deceit| first_hand(update, News::whole(deceit.event)).ok());
    if let Some(thought) = thoughts.find(|thought| thought.kind == Kind::Event(kind)) {
        return Some(thought);
    }
    update.state.events().vet_new(None).ok()?;
    let content = &update.book.events[kind];
    let filler = |role| {
        if Some(role) == content.actor {
            liar
        } else if Some(role) == content.target {
            dupe
        } else {
            Entity::NOBODY
        }
    };
    let mut deceit = Event::new(Kind::Event(kind), (0..content.roles.len()).map(filler).collect(), update.now());
    if let Some(wearer) = link.wearer {
        deceit.more.write().masks.push((liar, wearer));
    }
    let thought = store(update, deceit, 0, None);
    update.state.events_mut().set_deceit(id, Deceit { liar, dupe, event: thought.event });
    Some(thought)
}

//! Storing events, reporting them to their witnesses, and finding out afterwards.

use smallvec::smallvec;

use super::learning::{take_in, take_in_new};
use super::masks;
use super::telling::account;
use crate::changes::outbox::{Change, Interest, Used};
use crate::changes::relations::contact::contact;
use crate::changes::update::Update;
use crate::content::condition::{Kind, Query, bind};
use crate::content::rulebook::Sides;
use crate::content::vet;
use crate::ground::definitions::{EventDefinition, RelationDefinition, Roles};
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::names::fold;
use crate::ground::numbers::{EventId, RelationId};
use crate::ground::standing::Source;
use crate::ground::time::{Time, milliseconds};
use crate::ground::vetting::vet_name;
use crate::reads::bargaining::vet_act;
use crate::reads::care::base_care;
use crate::reads::facts::of_care;
use crate::state::events::{ActionRole, Event, NewsRole, Particulars};
use crate::state::motive::{Motive, Provenance};
use crate::state::reason::ChoiceReason;
use crate::state::thought::Thought;
use crate::syntax::reader::EVENT_KEYS;

/// Witnesses whose rows are fetched from memory together.
const WARMED: usize = 16;

/// What one witness costs, in the steps of a condition.
const WITNESS_WORK: u64 = 50;

/// Returns `None` if the content's filter turns it away.
pub(crate) fn report(update: &mut Update<'_>, definition: &EventDefinition) -> Result<Option<News>> {
    if definition.retells.is_some() {
        return Err(Error::invalid("a version of other news can be told as a lie, but not reported"));
    }
    let (book, id) = (update.book, update.book.events.find(&definition.kind)?);
    let mut event = draft(update, Kind::Event(id), definition)?;
    let truth = event.roles(0).clone();
    let (actor, _) = book.parties(Kind::Event(id), &truth);
    if actor != Entity::NOBODY && definition.ago.is_zero() {
        update.state.cast().vet_present(actor)?;
    }
    if let Some(words) = definition.motive.as_deref().filter(|words| !words.trim().is_empty()) {
        let doer = actor.known().ok_or_else(|| Error::invalid("an event with a motive needs a doer"))?;
        let motive = &mut event.more.write().motive;
        let chosen = motive.take().filter(|chosen| chosen.chooser == doer).unwrap_or_else(|| Motive::new(doer, []));
        *motive = Some(Motive { reason: Some(Box::new(ChoiceReason::Words(words.to_owned()))), ..chosen });
    }
    let witnesses = witnesses(update, definition, &truth)?;
    let kind = &book.events[id];
    let passes = |filter: &Query| update.solver(None).holds(&filter.test, &bind(actor, &truth));
    if definition.scale < kind.least_scale || !kind.filter.as_ref().is_none_or(passes) {
        return Ok(None);
    }
    Ok(Some(News::whole(publish(update, event, &witnesses, definition.label.as_deref()))))
}

/// Stores a new event of a kind from content, and gives each of the `witnesses`, who are in order, a thought of it.
pub(crate) fn publish(update: &mut Update<'_>, mut event: Event, witnesses: &[Entity], label: Option<&str>) -> EventId {
    let (kind, truth) = (event.version(0).kind, event.roles(0).clone());
    let (actor, target) = update.book.parties(kind, &truth);
    let seeming = masks::put_on(update, &mut event);
    let is_masked = !event.more.masks.is_empty();
    // Whoever was there in a mask was not seen to be.
    let is_seen = |witness: &Entity| event.more.masks.iter().all(|(_, wearer)| wearer != witness);
    event.witnesses = if is_masked { witnesses.iter().copied().filter(is_seen).collect() } else { witnesses.into() };
    let seen = store(update, event, seeming, label);
    if update.depth > 0 {
        update.outbox.cascade_work += WITNESS_WORK * witnesses.len() as u64;
    }
    for (position, &witness) in witnesses.iter().enumerate() {
        if position % WARMED == 0 {
            for next in witnesses[position..].iter().take(WARMED) {
                update.state.mind(*next).warm_up_for_news();
            }
        }
        let thought = Thought { source: if truth.contains(&witness) { Source::TookPart } else { Source::Saw }, ..seen };
        if is_masked {
            masks::witness(update, witness, thought, &truth);
        } else {
            take_in_new(update, witness, thought, &truth);
        }
    }
    if !is_masked && actor != target && [actor, target].iter().all(|party| witnesses.binary_search(party).is_ok()) {
        let tone = update.book.impact(kind);
        contact(update, actor, target, tone, true);
    }
    seen.event
}

/// Checks a definition and makes the event, which is not yet stored.
pub(super) fn draft(update: &Update<'_>, kind: Kind, definition: &EventDefinition) -> Result<Event> {
    vet::event(definition)?;
    update.state.events().vet_new(definition.label.as_deref())?;
    let roles = fill(update, kind, smallvec![Entity::NOBODY; update.book.roles(kind).len()], &definition.roles)?;
    let mut news_roles: Vec<NewsRole> = Vec::new();
    for (name, news) in &definition.news_roles {
        update.book.vet_news_role(kind, name)?;
        // Amends are made for what one really did, whatever one has put about.
        let doer = update.book.parties(kind, &roles).0.known().filter(|_| update.book.impact(kind) > 0.0);
        let own = doer.and_then(|doer| update.state.known(doer).belief(news.event).filter(|held| held.actor == doer));
        let news = own.filter(|_| news.version.is_none()).map_or(*news, |own| own.news());
        let role = news_role(update, fold(name).into_owned(), news, &roles)?;
        news_roles.retain(|other| other.name != role.name);
        news_roles.push(role);
    }
    let mut action_roles: Vec<ActionRole> = Vec::new();
    for (name, action) in &definition.action_roles {
        update.book.vet_news_role(kind, name)?;
        let is_request =
            update.book.dealings.is_some_and(|kinds| update.book.kind_is(kind, Kind::Event(kinds.request)));
        let (name, act) = (fold(name).into_owned(), vet_act(update.book, update.state, action)?);
        news_roles.retain(|other| other.name != name);
        action_roles.retain(|other| other.name != name);
        action_roles.push(ActionRole { name, act, is_targets: is_request });
    }
    let mut event = Event {
        happened: Time(update.now().0 - milliseconds(definition.ago)?),
        place: definition.place.map(|place| update.state.cast().vet(place)).transpose()?,
        pinned: definition.pinned,
        because: definition.because.map(|news| update.state.events().vet(news).map(|_| news.event)).transpose()?,
        more: Particulars { news_roles, action_roles, motive: update.motive(), ..Particulars::default() }.into(),
        ..Event::new(kind, roles, update.now())
    };
    event.versions[0].scale = definition.scale;
    Ok(event)
}

/// News that names no version is meant as the first of the `parties` to have heard of it would tell it.
fn news_role(update: &Update<'_>, name: String, news: News, parties: &[Entity]) -> Result<NewsRole> {
    let event = update.state.events().vet(news)?;
    let accounts = parties.iter().filter_map(|party| account(update, party.known()?, news).ok());
    let number = news.version.or_else(|| accounts.map(|held| held.version).next()).unwrap_or(0);
    let version = event.version(number);
    Ok(NewsRole {
        name,
        news: News { version: Some(number), ..news },
        kind: version.kind,
        roles: version.roles.clone(),
    })
}

/// `base` with some roles changed.
pub(super) fn fill(
    update: &Update<'_>,
    kind: Kind,
    mut base: Roles,
    changes: &[(String, Option<Entity>)],
) -> Result<Roles> {
    for (role, entity) in changes {
        let position = update.book.find_role(kind, role, &EVENT_KEYS)?;
        base[position] = entity.map_or(Ok(Entity::NOBODY), |entity| update.state.cast().vet(entity))?;
    }
    Ok(base)
}

/// Stores an event, under its label if it has one. Returns a first-hand thought of one version, which nobody has yet.
pub(super) fn store(update: &mut Update<'_>, mut event: Event, version: u16, label: Option<&str>) -> Thought {
    if let Some(label) = label {
        event.more.write().labels.push((label.to_owned(), None));
    }
    let (book, now) = (update.book, update.now());
    let thought = Thought::of(book, EventId::from(0), &event, version, now);
    let (is_kept, kind, is_real) = (book.settings.memory.chronicle > 0, event.version(0).kind, event.real);
    if is_kept {
        note_sources(update, &mut event);
    }
    let id = update.state.events_mut().add(event, Time(now.0 - book.settings.memory.unknown_events));
    if is_kept {
        update.state.events_mut().add_to_chronicle(book, id, now);
    }
    if let (Kind::Event(kind), true) = (kind, is_real) {
        update.outbox.count(Used::Event, kind);
        update.outbox.announce(Interest::Happenings, || Change::Happened { news: News::whole(id) });
    }
    Thought { event: id, ..thought }
}

/// Copies into the event how its doer knew of each of its causes, for when that has been forgotten.
fn note_sources(update: &Update<'_>, event: &mut Event) {
    let doer = update.book.parties(event.version(0).kind, event.roles(0)).0;
    let Some(chooser) = event.more.motive.as_ref().map(|motive| motive.chooser).or(doer.known().filter(|_| event.real))
    else {
        return;
    };
    let known = update.state.known(chooser);
    let named = event.named().filter_map(|cause| known.belief(cause)).map(|held| held.news());
    let own = event.more.motive.iter().flat_map(|motive| &motive.beliefs).copied();
    let beliefs = Motive::new(chooser, own.chain(named)).beliefs;
    let provenance = |news: &News| {
        let held = known
            .versions(news.event)
            .rfind(|held| held.is_of(*news) && (held.is_believed() || news.version.is_some()));
        let chain = || {
            held.zip(update.state.events().get(news.event))
                .into_iter()
                .flat_map(|(held, cause)| cause.chain(held.telling))
        };
        Provenance {
            source: held.map_or(Source::TookPart, |held| held.source),
            tellers: chain().take(Motive::KEPT).map(|link| link.wearer.unwrap_or(link.teller)).collect(),
            liar: chain().find(|link| link.lie).map(|link| link.wearer.unwrap_or(link.teller)),
        }
    };
    let Some(first) = beliefs.first() else { return };
    let is_chief = event.chief_causes().any(|cause| cause == first.event);
    let victim = known
        .belief(first.event)
        .filter(|_| is_chief)
        .and_then(|held| held.target.known().filter(|victim| ![*victim, held.actor].contains(&chooser)));
    let tie = victim
        .and_then(|victim| of_care(&update.view(chooser), victim))
        .filter(|_| victim.is_some_and(|victim| base_care(&update.view(chooser), victim) > 0.5));
    let motive = event.more.write().motive.get_or_insert_with(|| Motive::new(chooser, []));
    motive.reason = tie.map(Box::new).or(motive.reason.take());
    (motive.sources, motive.beliefs) = (beliefs.iter().map(provenance).collect(), beliefs);
}

/// The characters who notice, in order.
fn witnesses(update: &Update<'_>, definition: &EventDefinition, roles: &[Entity]) -> Result<Vec<Entity>> {
    let cast = update.state.cast();
    let mut witnesses = Vec::with_capacity(definition.seen.len() + roles.len());
    for &witness in &definition.seen {
        if cast.is_active(witness) {
            witnesses.push(witness);
        } else {
            cast.vet_sort(witness, Sort::Character)?;
        }
    }
    if let Some(place) = definition.place {
        witnesses.extend(cast.occupants(place).filter(|present| cast.is_active(*present)));
    }
    witnesses.extend(roles.iter().filter(|role| cast.is_active(**role)));
    // The stable sort merges the sorted runs that these lists usually are.
    witnesses.sort();
    witnesses.dedup();
    if !definition.unaware.is_empty() {
        let mut unaware = definition.unaware.iter().map(|entity| cast.vet(*entity)).collect::<Result<Vec<_>>>()?;
        unaware.sort_unstable();
        witnesses.retain(|witness| unaware.binary_search(witness).is_err());
    }
    Ok(witnesses)
}

/// Makes a secret or labelled relation into news, which its sides and those let in on it know.
pub(crate) fn report_relation(update: &mut Update<'_>, definition: &RelationDefinition, kind: RelationId) -> News {
    let RelationDefinition { from, to, .. } = *definition;
    let far_side = (update.book.relations[kind].sides != Sides::Felt).then_some(to);
    let mut witnesses: Vec<Entity> = std::iter::once(from).chain(far_side).collect();
    witnesses.sort_unstable();
    let event = Event {
        pinned: definition.pinned == Some(true),
        witnesses: witnesses.into(),
        ..Event::new(Kind::Relation(kind), smallvec![from, to], update.now())
    };
    let thought = store(update, event, 0, definition.label.as_deref());
    let parties = std::iter::once(from).chain(far_side).map(|party| (party, Source::TookPart));
    for (knower, source) in parties.chain(definition.known.iter().flatten().map(|knower| (*knower, Source::FoundOut))) {
        if update.state.cast().is_active(knower) {
            take_in(update, knower, Thought { source, ..thought });
        }
    }
    News::whole(thought.event)
}

pub(crate) fn learn(
    update: &mut Update<'_>,
    learner: Entity,
    news: News,
    changes: &[(String, Option<Entity>)],
    certainty: Option<f32>,
) -> Result<()> {
    update.state.cast().vet_active(learner)?;
    vet::certainty(certainty)?;
    let base = news.version.unwrap_or(0);
    let version = update.state.events().vet(news)?.version(base);
    let roles = fill(update, version.kind, version.roles.clone(), changes)?;
    let version = update.state.events_mut().with_roles(news.event, base, &roles)?;
    let thought = first_hand(update, News { version: Some(version), ..news })?;
    take_in(update, learner, Thought { certainty: certainty.unwrap_or(1.0), ..thought });
    Ok(())
}

/// A thought of stored news, as someone who has just found it out would have it.
pub(super) fn first_hand(update: &Update<'_>, news: News) -> Result<Thought> {
    let event = update.state.events().vet(news)?;
    Ok(Thought::of(update.book, news.event, event, news.version.unwrap_or(0), update.now()))
}

pub(crate) fn label(update: &mut Update<'_>, news: News, label: &str) -> Result<()> {
    update.state.events().vet(news)?;
    vet_name("the label", label)?;
    update.state.events().vet_new(Some(label))?;
    update.state.events_mut().add_label(label, news);
    Ok(())
}

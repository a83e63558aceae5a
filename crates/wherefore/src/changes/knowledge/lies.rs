//! Inventing an event, or a false version of one, and telling it.

use super::events::{draft, fill, first_hand, store};
use super::learning::{remember, revise};
use super::telling::{pass_on, vet_pair};
use crate::changes::relations::contact::contact;
use crate::changes::update::Update;
use crate::content::vet;
use crate::ground::definitions::EventDefinition;
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News};
use crate::state::events::Event;
use crate::state::thought::ThoughtFlags;

/// Returns the news of the lie: a new event, or a version of the one that it retells.
pub(crate) fn lie(update: &mut Update<'_>, liar: Entity, listener: Entity, story: &EventDefinition) -> Result<News> {
    let listeners = || std::iter::once(listener).chain(story.seen.iter().copied());
    for listener in listeners() {
        vet_pair(update, liar, listener)?;
    }
    if story.motive.is_some() {
        return Err(Error::invalid("a lie has no motive of its own to give"));
    }
    let news = match story.retells {
        Some(news) => false_version(update, liar, news, story)?,
        None => {
            let event = Event { real: false, ..draft(update, update.book.find_kind(&story.kind)?, story)? };
            News::whole(store(update, event, 0, story.label.as_deref()).event)
        }
    };
    let mut told = first_hand(update, news)?;
    told.flags.insert(ThoughtFlags::LYING);

    // To stick to a lie is to keep the truth to oneself.
    update.state.mind_mut(liar).keep_secret(news.event);
    if update.state.known(liar).held(&told).is_some() {
        revise(update, liar, told);
    } else {
        remember(update, liar, &mut told);
    }
    for listener in listeners() {
        contact(update, liar, listener, 0.0, false);
        pass_on(update, liar, listener, &told, None);
    }
    Ok(news)
}

fn false_version(update: &mut Update<'_>, liar: Entity, news: News, story: &EventDefinition) -> Result<News> {
    vet::event(story)?;
    update.state.events().vet_new(story.label.as_deref())?;
    let event = update.state.events().vet(news)?;
    if story.place.is_some()
        || story.scale != 1.0
        || story.pinned
        || !story.ago.is_zero()
        || story.because.is_some()
        || !story.news_roles.is_empty()
        || !story.action_roles.is_empty()
    {
        return Err(Error::invalid("a false version can change only who had each role"));
    }
    let belief = update.state.known(liar).belief(news.event).map(|belief| belief.version);
    let base = news.version.or(belief).unwrap_or(0);
    let roles = fill(update, event.version(base).kind, event.roles(base).clone(), &story.roles)?;
    if belief.is_some_and(|belief| *event.roles(belief) == roles) {
        return Err(Error::invalid(format!(
            "that is what `{}` believes, so it is no lie; change a role",
            update.id(liar)
        )));
    }
    let events = update.state.events_mut();
    let news = News { event: news.event, version: Some(events.with_roles(news.event, base, &roles)?) };
    if let Some(label) = &story.label {
        events.add_label(label, news);
    }
    Ok(news)
}

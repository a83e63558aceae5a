//! What really happened, why, and the stories in it. None of this is for a character's ears.

use std::time::Duration;

use serde::Serialize;

use super::World;
use crate::answers::chronicle::{self, Narrator};
use crate::ground::error::Result;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::EventId;
use crate::ground::time::Time;
use crate::reads::stories::{self, Found};
use crate::state::events::Event;

/// One event in the history.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Happening {
    /// The event.
    pub news: News,
    /// The name of its kind.
    pub kind: String,
    /// Who really had each role.
    pub roles: Vec<(String, Option<Entity>)>,
    /// Whoever is to be blamed or thanked.
    pub doer: Option<Entity>,
    /// When it happened.
    pub time: Time,
    /// Where it happened.
    pub place: Option<Entity>,
    /// The events and lies that led to it, the chief of them first.
    pub because: Vec<News>,
    /// In the third person.
    pub text: String,
}

/// One step on the way back from an event to its causes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// In the third person.
    pub text: String,
    /// Set if the step is an event or a lie, and not a choice or a telling.
    pub news: Option<News>,
    /// How many causes back it lies.
    pub depth: usize,
}

/// A chain of events, told.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Story {
    /// The `[story]` that it matches, if any.
    pub name: Option<String>,
    /// With no full stop.
    pub title: String,
    /// One paragraph.
    pub text: String,
    /// Oldest first.
    pub events: Vec<News>,
    /// Higher for a chain of more, weightier and more varied events.
    pub weight: f32,
}

/// How often an entry of content has been used.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Usage {
    /// `event`, `action`, `aim` or `rule`.
    pub section: &'static str,
    /// Its name in content.
    pub name: String,
    /// How often it has happened, succeeded, been taken up or fired.
    pub count: u64,
}

impl World {
    /// What really happened, oldest first, whether or not anyone remembers: all that `[memory] chronicle` has kept.
    ///
    /// With `about`, only what that entity had a role in or was the place of. With `within`, only what is that recent.
    ///
    /// # Errors
    /// The world is in edition 1.
    pub fn chronicle(&self, about: Option<Entity>, within: Option<Duration>) -> Result<Vec<Happening>> {
        let (narrator, about) = (self.narrator()?, self.vet_viewer(about)?);
        let is_wanted = |(_, event): &(EventId, &Event)| {
            let is_recent = within.is_none_or(|within| (self.now().0 - event.happened.0) as u128 <= within.as_millis());
            event.real
                && is_recent
                && about.is_none_or(|about| event.roles(0).contains(&about) || event.place == Some(about))
        };
        let mut all: Vec<Happening> = self
            .state
            .events()
            .chronicle()
            .filter(is_wanted)
            .map(|(id, event)| self.happening_of(&narrator, id, event))
            .collect();
        all.sort_by_key(|happening| happening.time);
        Ok(all)
    }

    /// One event as it really happened, or a lie as it was told.
    ///
    /// # Errors
    /// The world is in edition 1.
    pub fn happening(&self, news: News) -> Result<Happening> {
        Ok(self.happening_of(&self.narrator()?, news.event, self.state.events().vet(news)?))
    }

    /// An event's causes, back through every mind: who chose it, what they believed, and who had told them.
    ///
    /// # Errors
    /// The world is in edition 1.
    pub fn trace(&self, news: News) -> Result<Vec<Step>> {
        let (narrator, _) = (self.narrator()?, self.state.events().vet(news)?);
        let steps = chronicle::trace(&narrator, news.event).into_iter();
        Ok(steps
            .map(|step| Step { text: self.narration(&step.line), news: step.event.map(News::whole), depth: step.depth })
            .collect())
    }

    /// The best three matches of each `[story]`, and the five weightiest chains of cause. The weightiest comes first.
    ///
    /// # Errors
    /// The world is in edition 1, or a story's condition is too much work.
    pub fn stories(&self, about: Option<Entity>) -> Result<Vec<Story>> {
        let narrator = self.narrator()?;
        Ok(stories::find(&self.solver(None), self.vet_viewer(about)?)?
            .into_iter()
            .map(|found| self.told(&narrator, found))
            .collect())
    }

    /// The chain of causes that led to one event.
    ///
    /// # Errors
    /// The world is in edition 1.
    pub fn story(&self, news: News) -> Result<Story> {
        let (narrator, _) = (self.narrator()?, self.state.events().vet(news)?);
        Ok(self.told(&narrator, stories::leading_to(&self.book, self.state.events(), news.event)))
    }

    /// The gravest wrong in the history whose doer is still about. One that is still hidden counts for twice as much.
    ///
    /// # Errors
    /// The world is in edition 1.
    pub fn mystery(&self) -> Result<Option<News>> {
        self.narrator().map(|_| stories::gravest(&self.book, &self.state).map(News::whole))
    }

    /// How often each event kind, action, aim and rule has been used since this world was made or patched. It is not saved.
    ///
    /// An event kind that has only ever stood for the kinds under it is left out.
    pub fn usage(&self) -> Vec<Usage> {
        let book = &self.book;
        let sections: [(&'static str, Vec<&str>); 4] = [
            ("event", book.events.names().collect()),
            ("action", book.actions.names().collect()),
            ("aim", book.aims.names().collect()),
            ("rule", book.rules.names().collect()),
        ];
        let mut all = Vec::new();
        for ((section, names), counts) in sections.into_iter().zip(&self.outbox.uses) {
            let counts = counts.iter().copied().chain(std::iter::repeat(0));
            all.extend(names.into_iter().zip(counts).map(|(name, count)| Usage {
                section,
                name: name.to_owned(),
                count,
            }));
        }
        let parents = book.events.iter().flat_map(|(_, kind)| kind.lineage.iter().skip(1));
        let parents: Vec<&str> = parents.map(|parent| book.events.name(*parent)).collect();
        all.retain(|used| used.count > 0 || used.section != "event" || !parents.contains(&used.name.as_str()));
        all
    }

    fn narrator(&self) -> Result<Narrator<'_>> {
        self.book.vet_life("the history").map(|()| Narrator { book: &self.book, state: &self.state, game: &self.game })
    }

    fn happening_of(&self, narrator: &Narrator<'_>, id: EventId, event: &Event) -> Happening {
        let (kind, mut because) = (event.version(0).kind, Vec::new());
        for cause in event.causes().filter(|cause| self.state.events().get(*cause).is_some()).map(News::whole) {
            because.extend(Some(cause).filter(|cause| !because.contains(cause)));
        }
        Happening {
            news: News::whole(id),
            kind: self.book.kind_name(kind).to_owned(),
            roles: self.book.roles(kind).iter().cloned().zip(event.roles(0).iter().map(|role| role.known())).collect(),
            doer: self.book.parties(kind, event.roles(0)).0.known(),
            time: event.happened,
            place: event.place,
            because,
            text: self.narration(&narrator.happening(id, event)),
        }
    }

    fn told(&self, narrator: &Narrator<'_>, Found { pattern, events, weight }: Found) -> Story {
        let title = pattern.and_then(|(id, row)| {
            let (story, name) = (&self.book.stories[id], self.book.stories.name(id));
            let mut named = story.when.as_ref()?.variables(&row);
            named.retain(|(_, filler)| filler.as_event().is_none());
            Some(self.fill_narrated(&format!("story-{name}"), &story.says, &named))
        });
        let title = title.unwrap_or_else(|| self.narration(&chronicle::cast_of(narrator, &events)));
        Story {
            name: pattern.map(|(id, _)| self.book.stories.name(id).to_owned()),
            title: title.trim_end_matches(['.', '。']).to_owned(),
            text: self.speak(&chronicle::tale(narrator, &events), None, None),
            events: events.into_iter().map(News::whole).collect(),
            weight,
        }
    }
}

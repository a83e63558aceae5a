//! Events, and who knows of them.

use wherefore::{Entity, News, World};

use crate::arguments::duration;
use crate::error::{Error, Result};

/// An event to report, or the story in a lie.
pub struct EventDefinition<'a> {
    /// Its kind in content. Leave it out if `version_of` is given.
    pub kind: Option<&'a str>,
    /// Who fills each role. One that is left out, or `None`, is unknown.
    pub roles: Vec<(&'a str, Option<Entity>)>,
    /// Where it happens. The characters there see it.
    pub at: Option<Entity>,
    /// A new label by which commands and conditions name it.
    pub label: Option<&'a str>,
    /// Witnesses, besides those in its roles and at its place.
    pub seen: Vec<Entity>,
    /// Those who do not notice, even in a role.
    pub unaware: Vec<Entity>,
    /// How long ago it happened, in game seconds from 0 up.
    pub seconds_ago: f64,
    /// How big it is of its kind, 0 to 100. By default 1.
    pub scale: Option<f32>,
    /// A pinned event never fades and is never forgotten.
    pub pinned: bool,
    /// For a lie: the news that this retells with some roles changed.
    pub version_of: Option<News>,
    /// Names its cause openly. Those who know of both see the link.
    pub because: Option<News>,
    /// Why its doer did it, as a clause that the doer would say: "the gang was slacking". Nobody else knows it.
    pub motive: Option<&'a str>,
    /// Fills roles that its kind lists under `news`: what an apology is for, or a quarrel over.
    pub news_roles: Vec<(&'a str, News)>,
    /// Fills such roles with actions, as the console writes them: what was asked for, or promised.
    pub action_roles: Vec<(&'a str, &'a str)>,
}

impl EventDefinition<'_> {
    fn made(&self, world: &World) -> Result<wherefore::EventDefinition> {
        let mut event = match (self.kind, self.version_of) {
            (Some(kind), None) => wherefore::EventDefinition::new(kind),
            (None, Some(news)) => wherefore::EventDefinition::version_of(news),
            _ => return Err(Error::Argument("an event needs a `kind` or a `version_of`, not both".to_owned())),
        };
        for (role, entity) in &self.roles {
            event = event.role(role, *entity);
        }
        for (role, news) in &self.news_roles {
            event = event.news_role(role, *news);
        }
        for (role, action) in &self.action_roles {
            event = event.action_role(role, &world.action(action)?);
        }
        if let Some(place) = self.at {
            event = event.at(place);
        }
        if let Some(label) = self.label {
            event = event.label(label);
        }
        if let Some(scale) = self.scale {
            event = event.scale(scale);
        }
        if let Some(motive) = self.motive {
            event = event.motive(motive);
        }
        if let Some(cause) = self.because {
            event = event.because(cause);
        }
        let ago = duration(world, "seconds_ago", self.seconds_ago)?;
        Ok(event.seen(&self.seen).unaware(&self.unaware).ago(ago).pinned(self.pinned))
    }
}

/// Reports an event to those in its roles and its witnesses. Returns `None` if content filters it out.
///
/// # Errors
/// The kind or a role is unknown, the actor is retired, the label is taken, or the scale is out of range.
pub fn report(world: &mut World, event: &EventDefinition<'_>) -> Result<Option<News>> {
    let event = event.made(world)?;
    Ok(world.report(&event)?)
}

/// As [`World::report`], without doing the tasks that a budget has held up. It waits behind them as one more, and the
/// result is the same as if it had been reported at once.
///
/// # Errors
/// Its kind is unknown, a number in it is out of range, or too many are waiting.
pub fn post_event(world: &mut World, event: &EventDefinition<'_>) -> Result<()> {
    let event = event.made(world)?;
    Ok(world.post_event(&event)?)
}

/// Tells of an event that never happened, or a false version of one that did.
///
/// # Errors
/// As for [`World::report`], or the story is what the liar believes.
pub fn lie(world: &mut World, liar: Entity, listener: Entity, story: &EventDefinition<'_>) -> Result<News> {
    let story = story.made(world)?;
    Ok(world.lie(liar, listener, &story)?)
}

/// One version of some news, in the third person.
pub fn describe(world: &World, news: News) -> Result<String> {
    Ok(world.rumour(news)?.text)
}

/// The number of the event that some news is, which all its versions share.
pub fn event_number(_world: &World, news: News) -> u32 {
    news.event()
}

/// The two swap their best news.
pub fn talk(world: &mut World, one: Entity, other: Entity) -> Result<()> {
    Ok(world.talk(one, other).map(drop)?)
}

/// As [`World::talk`], and returns what was new to its listener.
pub fn talk_for_news(world: &mut World, one: Entity, other: Entity) -> Result<Vec<(Entity, News)>> {
    Ok(world.talk(one, other)?)
}

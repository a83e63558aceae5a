//! What a game fills in to add an entity, set a relation, report an event or give a goal.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::ids::{Entity, News, Pronouns, Sort};
use super::value::Value;

/// A new entity, for [`World::add`](crate::World::add).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct EntityDefinition {
    pub(crate) sort: Sort,
    pub(crate) id: String,
    pub(crate) handle: Option<u64>,
    pub(crate) settings: Vec<(String, Value)>,
}

impl EntityDefinition {
    /// `id` is how commands and conditions name it. It must be new, whatever its letter case.
    pub fn new(sort: Sort, id: &str) -> Self {
        EntityDefinition { sort, id: id.to_owned(), handle: None, settings: Vec::new() }
    }

    /// A character.
    pub fn character(id: &str) -> Self {
        Self::new(Sort::Character, id)
    }

    /// What it is called in speech, such as "Mara" or "the guard". By default, its id made readable.
    pub fn name(self, name: &str) -> Self {
        self.attribute("name", name)
    }

    /// By default `they` for characters and groups, and `it` for objects and places.
    pub fn pronouns(self, pronouns: Pronouns) -> Self {
        self.attribute("pronouns", pronouns.name())
    }

    /// A class from content, which supplies defaults.
    pub fn class(self, class: &str) -> Self {
        self.attribute("class", class)
    }

    /// The game's own handle for it, which must be new.
    pub fn handle(mut self, handle: u64) -> Self {
        self.handle = Some(handle);
        self
    }

    /// Any key that [`World::set`](crate::World::set) takes.
    pub fn attribute(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.settings.push((key.to_owned(), value.into()));
        self
    }

    pub(crate) fn without(&self, key: &str) -> Self {
        Self { settings: self.settings.iter().filter(|(other, _)| other != key).cloned().collect(), ..self.clone() }
    }
}

/// A relation, for [`World::relate`](crate::World::relate).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct RelationDefinition {
    pub(crate) from: Entity,
    pub(crate) kind: String,
    pub(crate) to: Entity,
    pub(crate) strength: Option<f32>,
    pub(crate) polarity: Option<f32>,
    pub(crate) origin: Option<String>,
    pub(crate) regularity: Option<f32>,
    pub(crate) ago: Option<Duration>,
    pub(crate) pinned: Option<bool>,
    pub(crate) known: Option<Vec<Entity>>,
    pub(crate) label: Option<String>,
    pub(crate) attributes: Vec<(String, Value)>,
}

impl RelationDefinition {
    /// Reads as a sentence: `from` loves `to`.
    pub fn new(from: Entity, kind: &str, to: Entity) -> Self {
        RelationDefinition {
            from,
            kind: kind.to_owned(),
            to,
            strength: None,
            polarity: None,
            origin: None,
            regularity: None,
            ago: None,
            pinned: None,
            known: None,
            label: None,
            attributes: Vec::new(),
        }
    }

    /// 0 to 1. By default, the kind's.
    pub fn strength(self, strength: f32) -> Self {
        Self { strength: Some(strength), ..self }
    }

    /// -1 to 1. By default, the kind's.
    pub fn polarity(self, polarity: f32) -> Self {
        Self { polarity: Some(polarity), ..self }
    }

    /// How it came about.
    pub fn origin(self, origin: &str) -> Self {
        Self { origin: Some(origin.to_owned()), ..self }
    }

    /// The share of days on which the two meet, 0 to 1. It slows fading.
    pub fn regularity(self, regularity: f32) -> Self {
        Self { regularity: Some(regularity), ..self }
    }

    /// How long ago it began. Its strength is still as of now.
    pub fn ago(self, ago: Duration) -> Self {
        Self { ago: Some(ago), ..self }
    }

    /// A pinned relation never fades.
    pub fn pinned(self, pinned: bool) -> Self {
        Self { pinned: Some(pinned), ..self }
    }

    /// Makes it a secret, known only to those who hold it and to these.
    pub fn known(self, known: &[Entity]) -> Self {
        Self { known: Some(known.to_vec()), ..self }
    }

    /// Names it as news, so that it can be told.
    pub fn label(self, label: &str) -> Self {
        Self { label: Some(label.to_owned()), ..self }
    }

    /// A custom attribute: shared, unless content declares it private to a perception.
    pub fn attribute(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.attributes.push((key.to_owned(), value.into()));
        self
    }
}

/// An event, for [`World::report`](crate::World::report), or the story in a [`World::lie`](crate::World::lie).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct EventDefinition {
    pub(crate) kind: String,
    pub(crate) retells: Option<News>,
    pub(crate) roles: Vec<(String, Option<Entity>)>,
    pub(crate) place: Option<Entity>,
    pub(crate) seen: Vec<Entity>,
    pub(crate) unaware: Vec<Entity>,
    pub(crate) ago: Duration,
    pub(crate) scale: f32,
    pub(crate) pinned: bool,
    pub(crate) label: Option<String>,
    #[serde(default)]
    pub(crate) because: Option<News>,
    #[serde(default)]
    pub(crate) news_roles: Vec<(String, News)>,
    #[serde(default)]
    pub(crate) action_roles: Vec<(String, Action)>,
    #[serde(default)]
    pub(crate) motive: Option<String>,
}

impl EventDefinition {
    /// An event of a kind from content.
    pub fn new(kind: &str) -> Self {
        EventDefinition {
            kind: kind.to_owned(),
            retells: None,
            roles: Vec::new(),
            place: None,
            seen: Vec::new(),
            unaware: Vec::new(),
            ago: Duration::ZERO,
            scale: 1.0,
            pinned: false,
            label: None,
            because: None,
            news_roles: Vec::new(),
            action_roles: Vec::new(),
            motive: None,
        }
    }

    /// For a lie: a version of `news` with some roles changed.
    pub fn version_of(news: News) -> Self {
        Self { retells: Some(news), ..Self::new("") }
    }

    /// Fills a role. One that is left out, or `None`, is unknown.
    pub fn role(mut self, role: &str, entity: impl Into<Option<Entity>>) -> Self {
        self.roles.push((role.to_owned(), entity.into()));
        self
    }

    /// Fills a role that its kind lists under `news`: what an apology is for, or a quarrel over.
    pub fn news_role(mut self, role: &str, news: News) -> Self {
        self.news_roles.push((role.to_owned(), news));
        self
    }

    /// Fills such a role with an action: what was asked for, or promised.
    pub fn action_role(mut self, role: &str, action: &Action) -> Self {
        self.action_roles.push((role.to_owned(), action.clone()));
        self
    }

    /// Names its cause openly. Those who know of both see the link; hearing of the one does not tell them the other.
    pub fn because(self, cause: News) -> Self {
        Self { because: Some(cause), ..self }
    }

    /// Why its doer did it, as a clause that the doer would say: "the gang was slacking". Nobody else knows it.
    pub fn motive(self, motive: &str) -> Self {
        Self { motive: Some(motive.to_owned()), ..self }
    }

    /// Where it happens. The characters there see it.
    pub fn at(self, place: Entity) -> Self {
        Self { place: Some(place), ..self }
    }

    /// More witnesses.
    pub fn seen(mut self, witnesses: &[Entity]) -> Self {
        self.seen.extend_from_slice(witnesses);
        self
    }

    /// Those who do not notice, even in a role.
    pub fn unaware(mut self, unaware: &[Entity]) -> Self {
        self.unaware.extend_from_slice(unaware);
        self
    }

    /// How long ago it happened. It has faded by that much.
    pub fn ago(self, ago: Duration) -> Self {
        Self { ago, ..self }
    }

    /// How big it is of its kind, 0 to 100. By default 1.
    pub fn scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// A pinned event never fades and is never forgotten.
    pub fn pinned(self, pinned: bool) -> Self {
        Self { pinned, ..self }
    }

    /// Names it for commands and conditions. The label must be new.
    pub fn label(self, label: &str) -> Self {
        Self { label: Some(label.to_owned()), ..self }
    }
}

/// One character asking something of another, for [`World::request`](crate::World::request) and
/// [`World::would`](crate::World::would).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct RequestDefinition {
    pub(crate) giver: Entity,
    pub(crate) action: Action,
    pub(crate) asker: Entity,
    pub(crate) offer: Option<Action>,
    pub(crate) threat: Option<News>,
    pub(crate) within: Option<Duration>,
    pub(crate) label: Option<String>,
}

impl RequestDefinition {
    /// `by` asks that `giver` do `action`.
    pub fn new(giver: Entity, action: &Action, by: Entity) -> Self {
        let action = action.clone();
        RequestDefinition { giver, action, asker: by, offer: None, threat: None, within: None, label: None }
    }

    /// What the asker promises to do afterwards.
    pub fn offer(self, offer: &Action) -> Self {
        Self { offer: Some(offer.clone()), ..self }
    }

    /// News that the asker holds, and threatens to tell.
    pub fn threat(self, threat: News) -> Self {
        Self { threat: Some(threat), ..self }
    }

    /// The time allowed for the answer, and again for each deed. At least a second; by default `[dealings] within`.
    pub fn within(self, within: Duration) -> Self {
        Self { within: Some(within), ..self }
    }

    /// Names the request as news. The label must be new.
    pub fn label(self, label: &str) -> Self {
        Self { label: Some(label.to_owned()), ..self }
    }
}

/// One character's word to another, for [`World::promise`](crate::World::promise).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct PromiseDefinition {
    pub(crate) giver: Entity,
    pub(crate) action: Action,
    pub(crate) taker: Entity,
    pub(crate) within: Option<Duration>,
    pub(crate) label: Option<String>,
}

impl PromiseDefinition {
    /// `giver` promises `to` that it will do `action`.
    pub fn new(giver: Entity, action: &Action, to: Entity) -> Self {
        PromiseDefinition { giver, action: action.clone(), taker: to, within: None, label: None }
    }

    /// The time allowed. At least a second; by default `[dealings] within`.
    pub fn within(self, within: Duration) -> Self {
        Self { within: Some(within), ..self }
    }

    /// Names the promise as news. The label must be new.
    pub fn label(self, label: &str) -> Self {
        Self { label: Some(label.to_owned()), ..self }
    }
}

pub(crate) type Roles = SmallVec<[Entity; 4]>;

/// An action from content with its roles filled, such as `bribe(guard)`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub(crate) name: String,
    pub(crate) roles: Roles,
}

impl Action {
    /// `roles` are in the order that content gives them.
    pub fn new(name: &str, roles: &[Entity]) -> Action {
        Action { name: name.to_owned(), roles: roles.into() }
    }

    /// Its name in content.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Who fills each role.
    pub fn roles(&self) -> &[Entity] {
        &self.roles
    }
}

/// On what terms a character takes up a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Terms {
    /// It tries until it succeeds or runs out of ways.
    #[default]
    Once,
    /// When every way is shut it waits, and takes the goal up again when one opens.
    Standing,
    /// It obeys whatever the goal's own `needs` say, and claims no motive.
    Forced,
}

/// What a feeling is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Subject {
    /// A character, group, object or place.
    Entity(Entity),
    /// An event or a secret relation.
    News(News),
}

impl From<Entity> for Subject {
    fn from(entity: Entity) -> Subject {
        Subject::Entity(entity)
    }
}

impl From<News> for Subject {
    fn from(news: News) -> Subject {
        Subject::News(news)
    }
}

impl Subject {
    pub(crate) fn news(self) -> Option<News> {
        match self {
            Subject::News(news) => Some(news),
            Subject::Entity(_) => None,
        }
    }
}

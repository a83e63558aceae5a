//! Events, and who knows of them.

use serde::Serialize;

use super::World;
use crate::answers::{Phrasing, full_clause, thoughts};
use crate::changes::knowledge::{events, lies, telling};
use crate::ground::command::Command;
use crate::ground::definitions::{EventDefinition, Subject};
use crate::ground::error::Result;
use crate::ground::ids::{Entity, News};
use crate::ground::meaning::Line;
use crate::ground::standing::{Drift, Source};
use crate::ground::time::Time;
use crate::reads::view::View;
use crate::snapshot::format2::recording::Call;
use crate::state::thought;

/// One version of an event or secret relation, as one character holds it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Knowledge {
    /// Who holds it.
    pub holder: Entity,
    /// The version.
    pub news: News,
    /// Of the versions in this mind, it is the one that counts.
    pub believed: bool,
    /// It has been disproved to the holder.
    pub disbelieved: bool,
    /// The holder made it up.
    pub lying: bool,
    /// The holder keeps it out of gossip and answers.
    pub secret: bool,
    /// From 0 to 1.
    pub certainty: f32,
    /// How the holder came by it.
    pub source: Source,
    /// From the holder's teller back to the first. Empty for a witness.
    pub via: Vec<Entity>,
    /// Who has each role in this version. `None` is unknown.
    pub roles: Vec<(String, Option<Entity>)>,
    /// When the holder came by it.
    pub learned: Time,
    /// The kind of this version in content, which drift may have changed.
    pub kind: String,
    /// The scale of this version.
    pub scale: f32,
    /// Who last changed the story on its way to the holder.
    pub changed_by: Option<Entity>,
    /// How they changed it.
    pub drift: Option<Drift>,
    /// The share of it that the holder has forgiven, from 0 to 1.
    pub forgiven: f32,
    /// Who had told the holder this version before it was disproved, if that is remembered. `via` is the correction's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub misled_by: Option<Entity>,
}

/// An event or secret relation, seen by the all-seeing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rumour {
    /// Its kind in content.
    pub kind: String,
    /// Its label, or that of the version asked for.
    pub label: Option<String>,
    /// The version asked for, or else the first, in the third person.
    pub text: String,
    /// Who has each role in that version.
    pub roles: Vec<(String, Option<Entity>)>,
    /// Whether that version is what really happened.
    pub real: bool,
    /// When it happened, or is said to have.
    pub happened: Time,
    /// Where.
    pub place: Option<Entity>,
    /// Every version, the original first.
    pub versions: Vec<News>,
    /// The scale of that version.
    pub scale: f32,
    /// The cause that was named for it. The handle may have gone stale.
    pub because: Option<News>,
    /// The news in each role that holds some. The handles may have gone stale.
    pub news_roles: Vec<(String, News)>,
}

/// Something on a character's mind.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Thought {
    /// A version of some news, or an entity that it has feelings about.
    pub subject: Subject,
    /// From 0 up. It decides what is told first and forgotten last.
    pub salience: f32,
    /// In the first person. It keeps no secrets.
    pub text: String,
    /// The meaning of `text`.
    pub line: Line,
    /// Set for news.
    pub knowledge: Option<Knowledge>,
    /// The group that it shares this thought with.
    pub group: Option<Entity>,
}

impl World {
    /// Reports an event to those in its roles and its witnesses. Returns `None` if content filters it out.
    ///
    /// # Errors
    /// The kind or a role is unknown, the actor is retired, the label is taken, or the scale is out of range.
    pub fn report(&mut self, event: &EventDefinition) -> Result<Option<News>> {
        self.change(|| Call::Command(Command::Report(event.clone())), |update| events::report(update, event))
    }

    /// The news with this label, or for `@NUMBER`, the news with those [bits](News::to_bits).
    ///
    /// # Errors
    /// There is none. The message suggests the closest label.
    pub fn news(&self, label: &str) -> Result<News> {
        self.state.events().find(label)
    }

    /// Gives a label to news that has come about by itself, so that commands and conditions can name it. It is then kept.
    ///
    /// # Errors
    /// The label is in use, or is no fit name.
    pub fn label(&mut self, news: News, label: &str) -> Result<()> {
        self.change(|| Call::Label(news, label.to_owned()), |update| events::label(update, news, label))
    }

    /// Every event and secret relation that is still stored, oldest first.
    pub fn all_news(&self) -> impl DoubleEndedIterator<Item = News> {
        self.state.events().ids().map(News::whole)
    }

    /// Every label, in order.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.state.events().labels()
    }

    /// A character finds out for itself, with any `roles` wrong or, for `None`, unknown.
    pub fn learn(&mut self, learner: Entity, news: News, roles: &[(&str, Option<Entity>)]) -> Result<()> {
        self.command(&Command::Learn { learner, news, roles: owned(roles), certainty: None }).map(drop)
    }

    /// As [`World::learn`], from evidence that makes it only so sure, from 0.01 to 1. It loses to a surer belief.
    pub fn learn_with(
        &mut self,
        learner: Entity,
        news: News,
        roles: &[(&str, Option<Entity>)],
        certainty: f32,
    ) -> Result<()> {
        self.command(&Command::Learn { learner, news, roles: owned(roles), certainty: Some(certainty) }).map(drop)
    }

    /// `teller` gives its own version, even of a secret. Returns whether the listener took it in as new.
    ///
    /// # Errors
    /// The teller has not heard of it.
    pub fn tell(&mut self, teller: Entity, listener: Entity, news: News) -> Result<bool> {
        self.change(
            || Call::Command(Command::Tell { teller, listener, news, certainty: None }),
            |update| Ok(telling::tell(update, teller, listener, news, None)?.is_some()),
        )
    }

    /// As [`World::tell`], with evidence that makes the listener just so sure, from 0.01 to 1, whatever it thinks of the teller.
    pub fn tell_with(&mut self, teller: Entity, listener: Entity, news: News, certainty: f32) -> Result<bool> {
        self.command(&Command::Tell { teller, listener, news, certainty: Some(certainty) })
            .map(|outcome| !outcome.told.is_empty())
    }

    /// The two swap their best news. Returns what was new to its listener, each with its teller.
    pub fn talk(&mut self, one: Entity, other: Entity) -> Result<Vec<(Entity, News)>> {
        self.command(&Command::Talk(one, other)).map(|outcome| outcome.told)
    }

    /// `keeper` leaves it out of gossip and answers, `unless` a condition holds in which `other` is the listener.
    ///
    /// # Errors
    /// The keeper has not heard of it, or the condition cannot be read.
    pub fn keep_secret(&mut self, keeper: Entity, news: News, unless: Option<&str>) -> Result<()> {
        self.command(&Command::Secret { keeper, news, unless: unless.map(str::to_owned) }).map(drop)
    }

    /// Tells of an event that never happened, or a [false version](EventDefinition::version_of) of one that did.
    ///
    /// # Errors
    /// As for [`World::report`], or the story is what the liar believes.
    pub fn lie(&mut self, liar: Entity, listener: Entity, story: &EventDefinition) -> Result<News> {
        let call = || Call::Command(Command::Lie { liar, listener, story: story.clone() });
        self.change(call, |update| lies::lie(update, liar, listener, story))
    }

    /// Those shown now disbelieve it. What it did to their opinions, feelings and relations is taken back.
    pub fn disprove(&mut self, news: News, to: &[Entity], by: Option<Entity>) -> Result<()> {
        self.command(&Command::Disprove { news, to: to.to_vec(), by, certainty: None }).map(drop)
    }

    /// As [`World::disprove`], by evidence of this certainty, from 0.01 to 1. Whoever is surer of the story keeps to it.
    pub fn disprove_with(&mut self, news: News, to: &[Entity], by: Option<Entity>, certainty: f32) -> Result<()> {
        self.command(&Command::Disprove { news, to: to.to_vec(), by, certainty: Some(certainty) }).map(drop)
    }

    /// Whether a character believes it: any version, or the one that `news` names. It allocates nothing.
    pub fn knows(&self, knower: Entity, news: News) -> Result<bool> {
        self.state.events().vet(news)?;
        Ok(self.view(knower)?.known().belief(news.event).is_some_and(|thought| thought.is_of(news)))
    }

    /// What a character holds of it: the version that it believes, or else the last that it came by.
    pub fn knowledge(&self, knower: Entity, news: News) -> Result<Option<Knowledge>> {
        self.state.events().vet(news)?;
        let view = self.view(knower)?;
        let held = view.known().versions(news.event).filter(|thought| thought.is_of(news));
        Ok(held.max_by_key(|thought| thought.is_believed()).map(|thought| self.held(&view, &thought)))
    }

    /// Every version of it in every mind, in order of holder. This visits every mind.
    pub fn spread(&self, news: News) -> Result<Vec<Knowledge>> {
        self.state.events().vet(news)?;
        let views = self.entities().map(|entity| View::new(&self.book, &self.state, &self.game, entity));
        Ok(views
            .flat_map(|view| view.known().versions(news.event).map(move |thought| self.held(&view, &thought)))
            .collect())
    }

    /// What the news is, as the all-seeing know it: its kind, roles, time and place, whether it really happened, and
    /// every version that there is of it.
    pub fn rumour(&self, news: News) -> Result<Rumour> {
        let (event, version) = (self.state.events().vet(news)?, news.version.unwrap_or(0));
        let told = event.version(version);
        let clause = full_clause(&self.book, &self.state, news.event, told.kind, &told.roles);
        let labelled =
            |wanted| event.more.labels.iter().find(|(_, version)| *version == wanted).map(|(label, _)| label.clone());
        Ok(Rumour {
            kind: clause.name.clone(),
            label: labelled(news.version).or_else(|| labelled(None)),
            roles: clause.roles.clone(),
            text: self.narration(&Line::new("clause").with("clause", clause)),
            real: event.real && version == 0,
            happened: event.happened,
            place: event.place,
            scale: told.scale,
            because: event.because.map(News::whole),
            news_roles: event.more.news_roles.iter().map(|role| (role.name.clone(), role.news)).collect(),
            versions: (0..event.versions.len() as u16).map(|version| News { version: Some(version), ..news }).collect(),
        })
    }

    /// What is on a character's mind, most salient first.
    pub fn thoughts(&self, thinker: Entity) -> Result<Vec<Thought>> {
        let view = self.view(thinker)?;
        let thoughts = thoughts::on_mind(&Phrasing::spoken(view)).into_iter().map(|thought| Thought {
            subject: thought.subject,
            salience: thought.salience,
            text: self.speak(std::slice::from_ref(&thought.line), Some(thinker), None),
            line: thought.line,
            knowledge: thought.held.map(|held| self.held(&view, &held)),
            group: thought.group,
        });
        Ok(thoughts.collect())
    }

    fn held(&self, view: &View<'_>, thought: &thought::Thought) -> Knowledge {
        let event = self.state.events().get(thought.event);
        let change = event.and_then(|event| event.chain(thought.telling).find(|link| link.drift.is_some()));
        let roles =
            view.book.roles(thought.kind).iter().cloned().zip(view.roles(thought).iter().map(|role| role.known()));
        Knowledge {
            holder: view.me,
            news: thought.news(),
            believed: thought.is_believed(),
            disbelieved: thought.is_disbelieved(),
            lying: thought.is_lie(),
            secret: thought.is_secret(),
            certainty: thought.certainty,
            source: thought.source,
            via: view.tellers(thought).collect(),
            roles: roles.collect(),
            learned: thought.learned,
            kind: self.book.kind_name(thought.kind).to_owned(),
            scale: thought.scale,
            changed_by: change.map(|link| link.wearer.unwrap_or(link.teller)),
            drift: change.and_then(|link| link.drift),
            forgiven: thought.forgiven,
            misled_by: thought.is_disbelieved().then(|| view.mind.journal().last_teller(thought)).flatten(),
        }
    }
}

fn owned(roles: &[(&str, Option<Entity>)]) -> Vec<(String, Option<Entity>)> {
    roles.iter().map(|(role, entity)| ((*role).to_owned(), *entity)).collect()
}

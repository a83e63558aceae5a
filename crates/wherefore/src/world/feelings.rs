//! Feelings, their history, faces and trends.

use serde::Serialize;

use super::World;
use crate::answers::{Phrasing, thoughts};
use crate::changes::feelings::feel;
use crate::content::rulebook::Vector;
use crate::ground::command::Command;
use crate::ground::definitions::Subject;
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::numbers::ContentId;
use crate::ground::time::Time;
use crate::reads::{feelings, recall};
use crate::snapshot::format2::recording::Call;
use crate::state::feeling::{self, About};

/// What some feelings come to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Feelings {
    /// Every dimension, from 0 to 1, after temperament.
    pub dimensions: Vec<(String, f32)>,
    /// Their projection on one scale, from -1 for dislike to 1.
    pub like: f32,
    /// The feelings themselves, ended ones too, strongest first.
    pub feelings: Vec<Feeling>,
}

/// One emotion about one subject.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Feeling {
    /// Its name in content.
    pub emotion: String,
    /// What it is about.
    pub subject: Subject,
    /// Now, from 0 to 1, before temperament. 0 once it has ended.
    pub strength: f32,
    /// When it was last at full strength.
    pub since: Time,
    /// The thought that began it. The handle may have gone stale.
    pub began_by: Option<News>,
    /// The thought that ended it.
    pub ended_by: Option<News>,
    /// It has ended.
    pub ended: bool,
    /// The group that it is shared with.
    pub group: Option<Entity>,
}

/// One dimension of the past, over the occasions on which anything was felt about a subject.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Recollection {
    /// From 0 to 1.
    pub mean: f32,
    /// From 0 to 1.
    pub max: f32,
    /// How many occasions. Merged ones that straddle an end of the span count in part.
    pub occasions: f32,
}

/// One or more occasions of one emotion, as history keeps them: the older, the more are merged.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Occasions {
    /// Its name in content.
    pub emotion: String,
    /// The first.
    pub from: Time,
    /// The last.
    pub until: Time,
    /// How many.
    pub count: u32,
    /// From 0 to 1.
    pub mean: f32,
    /// From 0 to 1.
    pub max: f32,
}

/// How a mood shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Face {
    /// What it feels most, in the first person, or empty. It keeps secrets.
    pub bubble: String,
    /// Each blend shape, from 0 to 1.
    pub blendshapes: Vec<(String, f32)>,
    /// Each posture value, from -1 to 1.
    pub posture: Vec<(String, f32)>,
}

/// A thought that members of a group share.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Trend {
    /// What it is about.
    pub subject: Entity,
    /// How many share it.
    pub members: u32,
    /// The member who felt it first.
    pub origin: Entity,
    /// When that was.
    pub began: Time,
    /// Strongest first.
    pub feelings: Vec<Feeling>,
}

impl World {
    /// Sets one feeling, from 0 to 1, and counts as one occasion. 0 ends it.
    ///
    /// # Errors
    /// The emotion is unknown, the strength is out of range, or the feeler has not heard of the news.
    pub fn feel(
        &mut self,
        feeler: Entity,
        emotion: &str,
        subject: impl Into<Subject>,
        strength: f32,
        because: Option<News>,
    ) -> Result<()> {
        let subject = subject.into();
        let call = || Call::Command(Command::Feel { feeler, emotion: emotion.to_owned(), subject, strength, because });
        self.change(call, |update| feel(update, feeler, emotion, subject, strength, because))
    }

    /// One dimension of what `feeler` feels about a subject, from 0 to 1. It allocates nothing.
    pub fn felt(&self, feeler: Entity, dimension: &str, subject: impl Into<Subject>) -> Result<f32> {
        Ok(feelings::felt(&self.view(feeler)?, self.about(subject.into())?, self.book.dimensions.find(dimension)?))
    }

    /// What `feeler` feels about a subject. For news, the feelings that it stirred count too.
    pub fn feelings(&self, feeler: Entity, subject: impl Into<Subject>) -> Result<Feelings> {
        let (view, about) = (self.view(feeler)?, self.about(subject.into())?);
        let concerns = |held: &feeling::Feeling| {
            held.about == about || held.cause.is_some_and(|cause| About::event(cause) == about)
        };
        let own = view.mind.feelings().iter().filter(|held| concerns(held) && !held.is_displaced());
        let shared = about.as_entity().and_then(|subject| view.shared(subject));
        let shared =
            shared.into_iter().flat_map(|shared| shared.feelings.iter().map(|held| (held, Some(shared.group))));
        Ok(self.summed(&feelings::vector(&view, about), own.map(|held| (held, None)).chain(shared)))
    }

    /// What all of a character's feelings come to.
    pub fn mood(&self, feeler: Entity) -> Result<Feelings> {
        let view = self.view(feeler)?;
        Ok(self.summed(&feelings::mood(&view), view.all_feelings()))
    }

    /// Samples the past, in hindsight, between two times that both count. `None` is all of it.
    ///
    /// # Errors
    /// The dimension is unknown.
    pub fn recall(
        &self,
        feeler: Entity,
        dimension: &str,
        subject: impl Into<Subject>,
        span: Option<(Time, Time)>,
    ) -> Result<Recollection> {
        let dimension = self.book.dimensions.find(dimension)?.index();
        let recalled =
            recall::recall(&self.view(feeler)?, self.about(subject.into())?, span.unwrap_or(recall::ALL_TIME));
        Ok(Recollection { mean: recalled.mean[dimension], max: recalled.max[dimension], occasions: recalled.occasions })
    }

    /// The history of feeling about a subject as it is stored, oldest first, without hindsight or temperament.
    pub fn history(&self, feeler: Entity, subject: impl Into<Subject>) -> Result<Vec<Occasions>> {
        let mut history = Vec::new();
        recall::each_span(&self.view(feeler)?, self.about(subject.into())?, |span| {
            let (emotion, mean) =
                (self.book.emotions.name(span.emotion).to_owned(), span.sum / span.count.max(1) as f32);
            history.push(Occasions {
                emotion,
                from: span.from,
                until: span.until(),
                count: span.count,
                mean,
                max: span.peak,
            });
        });
        history.sort_by_key(|occasions| occasions.from);
        Ok(history)
    }

    /// A thought bubble, blend shapes and posture for the character's mood.
    pub fn face(&self, feeler: Entity) -> Result<Face> {
        let names = &self.book.expression;
        let (mut shapes, mut posture) = (vec![0.0; names.shapes.len()], vec![0.0; names.postures.len()]);
        self.express(feeler, &mut shapes, &mut posture)?;
        let bubble = thoughts::bubble(&Phrasing::spoken(self.view(feeler)?));
        Ok(Face {
            bubble: self.speak(bubble.as_slice(), Some(feeler), None),
            blendshapes: names.shapes.iter().cloned().zip(shapes).collect(),
            posture: names.postures.iter().cloned().zip(posture).collect(),
        })
    }

    /// The numbers of [`World::face`], in the order of [`World::names`]. It allocates nothing.
    ///
    /// # Errors
    /// A slice is too short.
    pub fn express(&self, feeler: Entity, blendshapes: &mut [f32], posture: &mut [f32]) -> Result<()> {
        let wanted = (self.book.expression.shapes.len(), self.book.expression.postures.len());
        if blendshapes.len() < wanted.0 || posture.len() < wanted.1 {
            return Err(Error::invalid(format!(
                "a face needs room for {} blend shapes and {} posture values",
                wanted.0, wanted.1
            )));
        }
        feelings::express(&self.book, &feelings::mood(&self.view(feeler)?), blendshapes, posture);
        Ok(())
    }

    /// The thoughts that members of a group share, the most widely shared first.
    pub fn trends(&self, group: Entity) -> Result<Vec<Trend>> {
        self.state.cast().vet_sort(group, Sort::Group)?;
        let trends = self.state.shared().of_group(group).map(|(_, shared)| Trend {
            subject: shared.subject,
            members: shared.members,
            origin: shared.origin,
            began: shared.began,
            feelings: self.listed(shared.feelings.iter().map(|held| (held, Some(group)))),
        });
        let mut trends: Vec<Trend> = trends.collect();
        trends.sort_by_key(|trend| (std::cmp::Reverse(trend.members), trend.subject));
        Ok(trends)
    }

    /// Stops a trend for good. Each member keeps a copy of its own, and the group merges on that subject no more.
    pub fn stop_trend(&mut self, group: Entity, subject: Entity) -> Result<()> {
        self.command(&Command::StopTrend { group, subject }).map(drop)
    }

    fn about(&self, subject: Subject) -> Result<About> {
        match subject {
            Subject::Entity(entity) => self.state.cast().vet(entity).map(About::entity),
            Subject::News(news) => self.state.events().vet(news).map(|_| About::event(news.event)),
        }
    }

    fn summed<'a>(
        &self,
        vector: &Vector,
        held: impl Iterator<Item = (&'a feeling::Feeling, Option<Entity>)>,
    ) -> Feelings {
        let dimensions = self.book.dimensions.names().map(str::to_owned).zip(*vector).collect();
        Feelings { dimensions, like: feelings::like(&self.book, vector), feelings: self.listed(held) }
    }

    fn listed<'a>(&self, held: impl Iterator<Item = (&'a feeling::Feeling, Option<Entity>)>) -> Vec<Feeling> {
        let listed = held.map(|(held, group)| Feeling {
            emotion: self.book.emotions.name(held.emotion).to_owned(),
            subject: held.about.subject(),
            strength: if held.has_ended() {
                0.0
            } else {
                held.strength * self.book.emotions[held.emotion].rate.left(held.since, self.now())
            },
            since: held.since,
            began_by: held.cause.map(News::whole),
            ended_by: held.ended_by.map(News::whole),
            ended: held.has_ended(),
            group,
        });
        let mut listed: Vec<Feeling> = listed.collect();
        listed.sort_by(|one, other| other.strength.total_cmp(&one.strength));
        listed
    }
}

//! Why an event was brought about. Only the chooser and the all-seeing know.

use smallvec::SmallVec;

use super::dealings::Act;
use super::reason::ChoiceReason;
use crate::ground::ids::{Entity, News};
use crate::ground::standing::Source;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Motive {
    pub(crate) chooser: Entity,
    /// All earlier than the event, the weightiest first.
    pub(crate) beliefs: Vec<News>,
    /// How many of them, from the first, it was about. The rest only coloured an opinion or a feeling.
    pub(crate) chief: u8,
    /// How the chooser had come by each. They are copies, since it may forget. Empty where no history is kept.
    pub(crate) sources: Vec<Provenance>,
    /// The goal of the plan that it was a part of.
    pub(crate) goal: Option<Act>,
    /// The weightiest reason that is no belief: a tie, a drive, a trait or a norm.
    pub(crate) reason: Option<Box<ChoiceReason>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Provenance {
    pub(crate) source: Source,
    /// From the chooser's own teller back.
    pub(crate) tellers: SmallVec<[Entity; 4]>,
    /// Whoever along the way knew it to be false.
    pub(crate) liar: Option<Entity>,
}

impl Motive {
    /// The most beliefs that one keeps, and the most tellers of each.
    pub(crate) const KEPT: usize = 4;

    /// Keeps the first few beliefs that differ.
    pub(crate) fn new(chooser: Entity, all: impl IntoIterator<Item = News>) -> Motive {
        let mut beliefs: Vec<News> = Vec::new();
        for news in all {
            if beliefs.len() < Motive::KEPT && beliefs.iter().all(|known| known.event != news.event) {
                beliefs.push(news);
            }
        }
        Motive { chooser, chief: beliefs.len() as u8, beliefs, sources: Vec::new(), goal: None, reason: None }
    }

    /// Adds the beliefs behind some reasons.
    pub(crate) fn and_reasons<'r>(self, reasons: impl Iterator<Item = &'r ChoiceReason>) -> Motive {
        let (lesser, chief): (Vec<_>, Vec<_>) =
            reasons.partition(|cause| matches!(cause, ChoiceReason::Opinion { .. }));
        let news = |causes: Vec<&'r ChoiceReason>| {
            causes.into_iter().flat_map(ChoiceReason::motives).map(|belief| belief.news)
        };
        let first = Motive::new(self.chooser, self.beliefs.into_iter().chain(news(chief)));
        Motive { chief: first.chief, ..Motive::new(self.chooser, first.beliefs.into_iter().chain(news(lesser))) }
    }

    /// `None` if there are no beliefs.
    pub(crate) fn of(chooser: Entity, all: impl IntoIterator<Item = News>) -> Option<Motive> {
        Some(Motive::new(chooser, all)).filter(|motive| !motive.beliefs.is_empty())
    }
}

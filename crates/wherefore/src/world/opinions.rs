//! How one entity regards another, and why.

use std::time::Duration;

use serde::Serialize;

use super::World;
use crate::answers::{self, Phrasing};
use crate::changes::relations::tallies;
use crate::ground::command::Command;
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::meaning::Line;
use crate::ground::time::{Time, milliseconds};
use crate::reads::judgement::care;
use crate::reads::opinion::opinion;
use crate::reads::reputation::{judges, reputation};
use crate::snapshot::format2::recording::Call;
use crate::state::reason::{Weighted, keep_weightiest};

/// An opinion with its reasons.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Opinion {
    /// From -1 to 1.
    pub value: f32,
    /// Weightiest first. The amounts add up to the value, since a limit that was hit is itself a reason.
    pub reasons: Vec<Reason>,
}

/// One amount in an opinion or a score.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Reason {
    /// What it adds.
    pub amount: f32,
    /// In the third person, for a designer. It keeps no secrets.
    pub text: String,
    /// The meaning of `text`.
    pub line: Line,
    /// The thought that it rests on, if any.
    pub news: Option<News>,
}

impl World {
    /// How `holder` regards `target`, from -1 to 1. It allocates nothing.
    #[inline]
    pub fn opinion(&self, holder: Entity, target: Entity) -> Result<f32> {
        Ok(opinion(&self.view(holder)?, self.state.cast().vet(target)?, &mut ()))
    }

    /// [`World::opinion`] for each holder and target, written to `values`.
    ///
    /// # Errors
    /// The two slices differ in length.
    pub fn opinions(&self, pairs: &[(Entity, Entity)], values: &mut [f32]) -> Result<()> {
        if pairs.len() != values.len() {
            return Err(Error::invalid(format!(
                "there are {} pairs but room for {} opinions",
                pairs.len(),
                values.len()
            )));
        }
        pairs
            .iter()
            .zip(values)
            .try_for_each(|((holder, target), value)| self.opinion(*holder, *target).map(|read| *value = read))
    }

    /// [`World::opinion`] with its reasons.
    pub fn explain(&self, holder: Entity, target: Entity) -> Result<Opinion> {
        let (view, mut entries) = (self.view(holder)?, Vec::new());
        let value = opinion(&view, self.state.cast().vet(target)?, &mut entries);
        keep_weightiest(&mut entries, usize::MAX);
        let phrasing = Phrasing::narrated(view);
        let reasons = entries.iter().map(|entry| {
            let line = phrasing.regard(entry, target);
            Reason {
                amount: entry.amount,
                text: self.narration(&line),
                line,
                news: entry.cause.basis.belief().map(|belief| belief.news),
            }
        });
        Ok(Opinion { value, reasons: reasons.collect() })
    }

    /// The mean of the opinions that a group's members have of `subject`, from -1 to 1, or 0 if it has none.
    ///
    /// Members of the groups within it count, and so do secret ones. The retired and `subject` itself do not.
    pub fn reputation(&self, subject: Entity, group: Entity) -> Result<f32> {
        Ok(reputation(&self.sight(None), subject, &self.judges(subject, group)?).unwrap_or(0.0))
    }

    /// [`World::reputation`] with its reasons. One that several members have is given once, with how many do.
    pub fn explain_reputation(&self, subject: Entity, group: Entity) -> Result<Opinion> {
        let judges = self.judges(subject, group)?;
        let views = judges.iter().map(|judge| self.view(*judge)).collect::<Result<Vec<_>>>()?;
        let mut entries = answers::reputation::reasons(&views, subject);
        keep_weightiest(&mut entries, usize::MAX);
        let reasons = entries.into_iter().map(|Weighted { amount, cause: (line, news) }| Reason {
            amount,
            text: self.narration(&line),
            line,
            news,
        });
        Ok(Opinion {
            value: reputation(&self.sight(None), subject, &judges).unwrap_or(0.0),
            reasons: reasons.collect(),
        })
    }

    fn judges(&self, subject: Entity, group: Entity) -> Result<Vec<Entity>> {
        let cast = self.state.cast();
        Ok(judges(&self.sight(None), cast.vet(subject)?, cast.vet_sort(group, Sort::Group)?))
    }

    /// `forgiver` remembers a deed, and holds `share` less of it against the doer. For a group, each member does.
    ///
    /// # Errors
    /// `share` is not from 0 to 1, or the forgiver is a character who does not believe the news.
    pub fn forgive(&mut self, forgiver: Entity, news: News, share: f32) -> Result<()> {
        self.command(&Command::Forgive { forgiver, news, share }).map(drop)
    }

    /// Those of whom `holder` has a perception or a tally, or believes a deed, in order of creation.
    pub fn regarded(&self, holder: Entity) -> Result<Vec<Entity>> {
        let (mind, known) = self.view(holder).map(|view| (view.mind, view.known()))?;
        let actors = known.all().filter(|thought| thought.is_believed()).filter_map(|thought| thought.actor.known());
        let mut regarded: Vec<Entity> = mind
            .perceptions()
            .iter()
            .map(|held| held.target)
            .chain(mind.tallies().iter().map(|tally| tally.target))
            .chain(actors)
            .filter(|other| *other != holder)
            .collect();
        regarded.sort_unstable();
        regarded.dedup();
        Ok(regarded)
    }

    /// What the opinion will be after `ahead`, if nothing but fading happens.
    pub fn forecast(&self, holder: Entity, target: Entity, ahead: Duration) -> Result<f32> {
        let view = self.view(holder)?.at(Time(self.now().0 + milliseconds(ahead)?));
        Ok(opinion(&view, self.state.cast().vet(target)?, &mut ()))
    }

    /// How much what happens to `target` matters to `holder`, from -1 to 1. Below 0 it is glad of their troubles.
    pub fn care(&self, holder: Entity, target: Entity) -> Result<f32> {
        Ok(care(&self.view(holder)?, self.state.cast().vet(target)?))
    }

    /// Adds to a tally in `holder`'s opinion of `target`. `because` is a tally from content, a clause to say, or empty.
    ///
    /// # Errors
    /// `amount` is not from -2 to 2. The tally itself stays within -1 to 1.
    pub fn nudge(&mut self, holder: Entity, target: Entity, amount: f32, because: &str) -> Result<()> {
        let call = || Call::Command(Command::Nudge { holder, target, amount, because: because.to_owned() });
        self.change(call, |update| tallies::nudge(update, holder, target, amount, because))
    }
}

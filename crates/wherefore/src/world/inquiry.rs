//! What a character has learned, and putting it to someone.

use serde::Serialize;

use super::World;
use super::opinions::Reason;
use crate::answers::{Phrasing, confession, journal};
use crate::changes::knowledge::confronting::confront;
use crate::ground::command::Command;
use crate::ground::error::Result;
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::meaning::Line;
use crate::ground::standing::Source;
use crate::ground::time::Time;
use crate::snapshot::format2::recording::Call;
use crate::state::reason::keep_weightiest;

/// One thing that a character has learned, as it stood then.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct JournalEntry {
    /// When it was learned.
    pub time: Time,
    /// In the first person. It keeps no secrets.
    pub text: String,
    /// The meaning of `text`.
    pub lines: Vec<Line>,
    /// The version that it tells of.
    pub news: News,
    /// How it was come by.
    pub source: Source,
    /// Who told it.
    pub teller: Option<Entity>,
    /// How sure the character was, from 0 to 1.
    pub certainty: f32,
    /// It says that the version is untrue.
    pub correction: bool,
    /// The character still holds what it says.
    pub stands: bool,
}

/// What came of [`World::confront`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Confrontation {
    /// The accused has owned up.
    pub admits: bool,
    /// What it says. The guilty deny a thing in the same words as the innocent.
    pub text: String,
    /// The meaning of `text`.
    pub lines: Vec<Line>,
    /// The sum of the reasons' amounts. It owns up above 0.
    pub score: f32,
    /// Weightiest first. They give the truth away, so they are for the game and not for the player.
    pub reasons: Vec<Reason>,
}

impl World {
    /// What a character has learned and still remembers, oldest first, with each later correction as an entry of its own.
    ///
    /// With `about`, only what that entity had a role in, told, or was the place of.
    pub fn journal(&self, keeper: Entity, about: Option<Entity>) -> Result<Vec<JournalEntry>> {
        let view = self.view(self.state.cast().vet_sort(keeper, Sort::Character)?)?;
        let worded = |entry: journal::Entry| {
            let lines = entry.lines(&Phrasing::spoken(view));
            JournalEntry {
                time: entry.time,
                text: self.speak(&lines, Some(keeper), None),
                lines,
                news: entry.belief.news,
                source: entry.belief.source,
                teller: entry.belief.teller,
                certainty: entry.belief.certainty,
                correction: entry.is_correction,
                stands: entry.stands,
            }
        };
        Ok(journal::entries(&view, self.vet_viewer(about)?).into_iter().map(worded).collect())
    }

    /// `by` puts its own version of the news to `accused`, who weighs owning up against denying it.
    ///
    /// One who owns up gives up any lie about it, and `by` learns the truth and finds the lie out.
    ///
    /// # Errors
    /// `by` has not heard of the news, or the two are not two characters.
    pub fn confront(&mut self, accused: Entity, news: News, by: Entity) -> Result<Confrontation> {
        let call = || Call::Command(Command::Confront { accused, news, by });
        let mut verdict = self.change(call, |update| confront(update, accused, news, by))?;
        keep_weightiest(&mut verdict.reasons, usize::MAX);
        let (view, accusers) = (self.view(accused)?, self.view(by)?);
        let mut lines = confession::reply(view, &verdict, self.roll(accused, "confront"));
        let reasons = verdict.reasons.iter().map(|entry| {
            let line = confession::pressure(view, accusers, &verdict, entry);
            Reason { amount: entry.amount, text: self.narration(&line), line, news: None }
        });
        Ok(Confrontation {
            admits: verdict.score > 0.0,
            text: self.word(&mut lines, accused, Some(verdict.charge.accuser)),
            lines,
            score: verdict.score,
            reasons: reasons.collect(),
        })
    }
}

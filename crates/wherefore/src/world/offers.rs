//! Reactions and quests.

use serde::Serialize;

use super::World;
use super::queries::{Row, entities_in};
use crate::changes::offers::{said, turn_quest};
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::ground::names::fold;
use crate::ground::numbers::QuestId;
use crate::reads::discretion::take_for;
use crate::reads::offers;
use crate::snapshot::format2::recording::Call;

/// A reaction or a quest that fits.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Offer {
    /// Its name in content.
    pub name: String,
    /// Its stable line id, which is also its Fluent key, such as `reaction-thief-1`.
    pub line: String,
    /// What the character says.
    pub text: String,
    /// Names a recording: it is the same whenever the same speaker says the same `text`.
    pub key: String,
    /// Who fills each variable of its condition. Those that hold news are left out.
    pub bindings: Row,
}

impl World {
    /// The best-fitting reaction to whomever `speaker` takes `other` for. Call [`World::said`] if the game uses it.
    pub fn react(&self, speaker: Entity, other: Entity) -> Result<Option<Offer>> {
        let view = self.view(self.state.cast().vet_active(speaker)?)?;
        let other = take_for(&view, self.state.cast().vet(other)?);
        let Some(found) = offers::reaction(&self.solver(Some(speaker)), &view, other)? else { return Ok(None) };
        let (name, says) = (self.book.reactions.name(found.offer), &self.book.reactions[found.offer].says);
        let uses = view.mind.offers().said(found.offer).map_or(0, |said| said.count);
        let variant = uses as usize % says.len();
        let line = format!("reaction-{name}-{}", variant + 1);
        let bindings = entities_in(found.bindings);
        let text = self.fill(&line, &says[variant], &bindings, speaker, Some(other));
        Ok(Some(Offer { name: name.to_owned(), line, key: self.recording_key(speaker, &text), text, bindings }))
    }

    /// The game has used a reaction. Its cooldown starts, and its next variant comes up.
    ///
    /// # Errors
    /// The reaction is unknown.
    pub fn said(&mut self, speaker: Entity, reaction: &str) -> Result<()> {
        self.change(|| Call::Said(speaker, reaction.to_owned()), |update| said(update, speaker, reaction))
    }

    /// The quests that `giver` could offer now, best first.
    pub fn quests(&self, giver: Entity) -> Result<Vec<Offer>> {
        let view = self.view(self.state.cast().vet_active(giver)?)?;
        let open = offers::quests(&self.solver(Some(giver)), &view)?;
        Ok(open.into_iter().map(|found| self.quest(giver, found.offer, found.bindings)).collect())
    }

    /// The quests of `giver` that are accepted and not yet closed.
    pub fn accepted_quests(&self, giver: Entity) -> Result<Vec<Offer>> {
        let accepted = self.view(giver)?.mind.offers().quests().iter().filter(|taken| taken.closed.is_none());
        Ok(accepted.map(|taken| self.quest(giver, taken.quest, taken.bindings.clone())).collect())
    }

    /// Accepts the first match of a quest that agrees with `bindings`, which may be empty. It is no longer offered.
    ///
    /// # Errors
    /// No such quest is on offer.
    pub fn accept_quest(&mut self, giver: Entity, quest: &str, bindings: &[(String, Entity)]) -> Result<()> {
        self.turn_quest(giver, quest, bindings, false)
    }

    /// Closes a quest that is accepted or on offer. It comes back only if it has a cooldown.
    ///
    /// # Errors
    /// No such quest is accepted or on offer.
    pub fn close_quest(&mut self, giver: Entity, quest: &str, bindings: &[(String, Entity)]) -> Result<()> {
        self.turn_quest(giver, quest, bindings, true)
    }

    pub(super) fn turn_quest(
        &mut self,
        giver: Entity,
        quest: &str,
        bindings: &[(String, Entity)],
        close: bool,
    ) -> Result<()> {
        let wanted: Row = bindings.iter().map(|(name, entity)| (fold(name).into_owned(), *entity)).collect();
        let call = || Call::Quest { giver, quest: quest.to_owned(), bindings: wanted.clone(), close };
        self.change(call, |update| turn_quest(update, giver, quest, &wanted, close))
    }

    fn quest(&self, giver: Entity, id: QuestId, bindings: Row) -> Offer {
        let name = self.book.quests.name(id);
        let (line, bindings) = (format!("quest-{name}"), entities_in(bindings));
        let text = self.fill(&line, &self.book.quests[id].says[0], &bindings, giver, None);
        Offer { name: name.to_owned(), line, key: self.recording_key(giver, &text), text, bindings }
    }
}
